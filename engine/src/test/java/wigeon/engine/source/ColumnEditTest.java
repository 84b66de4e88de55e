package wigeon.engine.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.file;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.dataset.ColumnTrials;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.values.DateOrder;
import wigeon.engine.source.values.TypeChoice;

class ColumnEditTest {
    @TempDir
    Path folder;

    private final ColumnTrials trials = new ColumnTrials(Reading.sources());

    @Test
    void columnsAreRenamedAndHiddenByTheirNamesInTheFile() {
        SourceSpec spec = SourceSpec.of(file(folder, "a,b,c\n1,x,2\n"))
                .with(ColumnEdit.of("A").named("c"))
                .with(ColumnEdit.of("b").withHidden(true))
                .with(ColumnEdit.of("c").named("a'\""))
                .with(ColumnEdit.of("gone").named("z"));

        assertThat(read(spec).schema().names()).containsExactly("c", "a'\"");
        assertThat(rows(read(spec))).containsExactly("1|2");
    }

    @Test
    void aTypeThatSomeValuesDoNotFitCountsThemAndNeverRoundsThem() {
        Dataset dataset = read(folder, "k,v\na,007\nb,2.5\nc,x\nd,x\ne,NA\nf,3.0\ng,\"1,000\"\nh,\n");
        ColumnEdit whole = ColumnEdit.of("v").withType(ColumnType.WHOLE_NUMBER);

        assertThat(trials.misfits(dataset, whole, new Job()))
                .isEqualTo(new ColumnTrials.Misfits(3, List.of("x", "2.5")));
        assertThatThrownBy(() -> rows(read(dataset.spec().with(whole))))
                .hasMessageContaining("“2.5” in the column “v”");
        assertThat(rows(read(dataset.spec()
                        .with(whole.withType(
                                TypeChoice.of(ColumnType.WHOLE_NUMBER).makingMisfitsMissing())))))
                .containsExactly("a|7", "b|∅", "c|∅", "d|∅", "e|∅", "f|3", "g|1000", "h|∅");
    }

    @Test
    void numbersTurnedIntoTextKeepTheirSpelling() {
        SourceSpec spec = SourceSpec.of(file(folder, "v\n1.50\nNA\n"))
                .with(ColumnEdit.of("v").withType(ColumnType.TEXT));

        assertThat(rows(read(spec))).containsExactly("1.50", "NA");
    }

    @Test
    void aPatternReadsDatesThatLookLikeSomethingElse() {
        SourceSpec spec = SourceSpec.of(file(folder, "day,month\n20240131,Jan 2024\n"))
                .with(ColumnEdit.of("day")
                        .withType(TypeChoice.of(ColumnType.DATE).withPattern("yyyymmdd")))
                .with(ColumnEdit.of("month")
                        .withType(TypeChoice.of(ColumnType.DATE).withPattern("mmm yyyy")));

        assertThat(rows(read(spec))).containsExactly("2024-01-31|2024-01-01");
        assertThatThrownBy(() -> TypeChoice.of(ColumnType.DATE).withPattern("soon"))
                .hasMessageContaining("not a date pattern");
    }

    @Test
    void aDateThatWouldLoseItsTimeOrNeedsAnOrderDoesNotFit() {
        Dataset dataset = read(folder, "a,b\n2020-01-01 00:00:00,03/04/2022\n2020-01-01 09:30:00,05/06/2022\n");

        assertThat(trials.misfits(dataset, ColumnEdit.of("a").withType(ColumnType.DATE), new Job())
                        .examples())
                .containsExactly("2020-01-01 09:30:00");
        assertThat(trials.misfits(dataset, ColumnEdit.of("b").withType(ColumnType.DATE), new Job())
                        .count())
                .isEqualTo(2);
    }

    @Test
    void theUsersMarkersReplaceTheUsualOnes() {
        SourceSpec spec = SourceSpec.of(file(folder, "k,v\na,-999\nb,-999.0\nc,unknown\nd,1.5\n"));

        assertThat(rows(read(spec.with(ColumnEdit.of("v").withMissing("-999", "unknown")))))
                .containsExactly("a|∅", "b|∅", "c|∅", "d|1.5");
    }

    @Test
    void storedTypesCanBeEditedToo() {
        Path path = TestEngine.parquet(
                folder.resolve("a.parquet"),
                "SELECT '12' AS a, 3.0::DOUBLE AS b, -999 AS c, TIMESTAMPTZ '2020-01-01 10:00:00Z' AS d, TIMESTAMP '2020-01-01' AS e, [1] AS f");
        Dataset dataset = read(SourceSpec.of(path)
                .with(ColumnEdit.of("a").withType(ColumnType.DECIMAL_NUMBER))
                .with(ColumnEdit.of("b").withType(ColumnType.WHOLE_NUMBER))
                .with(ColumnEdit.of("c").withMissing("-999"))
                .with(ColumnEdit.of("d").withZone("Europe/Oslo"))
                .with(ColumnEdit.of("e").withType(ColumnType.DATE))
                .with(ColumnEdit.of("f").withType(ColumnType.TEXT)));

        assertThat(rows(dataset)).containsExactly("12.0|3|∅|2020-01-01 10:00:00+00|2020-01-01|[1]");
        assertThat(dataset.schema().columns().get(3).typeLabel()).isEqualTo("Date and time (Europe/Oslo)");
        try (Session session = TestEngine.engine().database().session(new Job())) {
            assertThat(session.describe(dataset.query().sql()).columns())
                    .extracting(Column::sqlType)
                    .isEqualTo(Reading.types(dataset));
        }
    }

    @Test
    void examplesAreTheValuesAsWritten() {
        Dataset dataset = read(folder, "a,b\n$1.50,x\n$1.50,\n$2,y\n");

        assertThat(trials.examples(dataset, new Job()))
                .isEqualTo(Map.of("a", List.of("$1.50", "$2"), "b", List.of("x", "y")));
    }

    @Test
    void editsAndOptionsSurviveTheProjectFileAndDefaultsStayOutOfIt() throws IOException {
        SourceSpec plain = SourceSpec.of(folder.resolve("a.csv"));
        SourceSpec edited = plain.withReading(options -> options.withSeparator("")
                        .withHeader(false)
                        .withTitleRows(0)
                        .with(ReadOptions.Switch.KEEP_FOOTER, true))
                .with(ColumnEdit.of("a").withMissing().withHidden(true))
                .with(ColumnEdit.of("b").named("c").withMissing("NA").withZone("Asia/Tokyo"))
                .with(ColumnEdit.of("d").withType(TypeChoice.of(ColumnType.TEXT)))
                .with(ColumnEdit.of("e")
                        .withType(TypeChoice.of(ColumnType.DATE)
                                .with(DateOrder.DAY_FIRST)
                                .makingMisfitsMissing()));
        Path file = folder.resolve("p.wigeon");

        for (SourceSpec spec : List.of(edited, plain)) {
            ProjectFile.save(Project.of(spec), file);
            assertThat(ProjectFile.load(file).source()).isEqualTo(spec);
        }
        assertThat(Files.readString(file)).doesNotContain("reading", "columns");
    }
}
