package wigeon.ui.steps.cleaning;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.relation.Relation;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.spelling.SimilarSpellings;
import wigeon.engine.spelling.ValueCount;
import wigeon.engine.step.change.ReplaceValues;
import wigeon.ui.document.Document;
import wigeon.ui.job.TestJobs;

class SpellingsModelTest {
    @Test
    void onlyTheTickedSpellingsAreSavedWithAllThatWereSeen(@TempDir Path folder) {
        TestJobs jobs = new TestJobs();
        Document document = jobs.open(Project.of(SourceSpec.of(TestEngine.write(
                folder.resolve("a.csv"), "id,town\n1,Bolton\n2,Bolton\n3,BOLTON\n4,Boston\n5,Boltn\n6,York\n"))));
        Relation rows = document.plan().get().after(0);
        SpellingsModel model =
                SpellingsModel.among(document, rows, rows.schema().columns().subList(1, 2), ReplaceValues.of());
        jobs.settle();
        assertThat(model.moreWithTypos.get()).isEqualTo(2);

        model.likeness.set(SimilarSpellings.Likeness.TYPOS);
        model.tick(model.proposals.get(0), new ValueCount("Boston", 1), false);

        assertThat(model.summary.get()).isEqualTo("3 spellings become 1; 2 rows change");
        ReplaceValues agreed = model.agreed(ReplaceValues.of());
        assertThat(agreed.pairs())
                .containsExactlyInAnyOrder(
                        new ReplaceValues.Pair("BOLTON", "Bolton"), new ReplaceValues.Pair("Boltn", "Bolton"));
        assertThat(agreed.seen()).contains("Boston", "York");
    }
}
