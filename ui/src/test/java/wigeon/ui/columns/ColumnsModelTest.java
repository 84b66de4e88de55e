package wigeon.ui.columns;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.format.csv.Encodings;
import wigeon.engine.format.csv.RawLines;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.dataset.ColumnTrials;
import wigeon.engine.source.values.DateOrder;
import wigeon.engine.step.Sort;
import wigeon.engine.step.input.SortKey;
import wigeon.ui.document.Document;
import wigeon.ui.document.Notices;
import wigeon.ui.document.TabName;
import wigeon.ui.job.TestJobs;

class ColumnsModelTest {
    private final TestJobs jobs = new TestJobs();

    @TempDir
    Path folder;

    private Document open(String text) {
        return jobs.open(Project.of(SourceSpec.of(TestEngine.write(folder.resolve("data.csv"), text))));
    }

    private List<String> rows(Document document) {
        jobs.settle();
        return TestEngine.lines(document.source().dataset().get().query().sql());
    }

    private static SourceColumn column(ColumnsModel model, int position) {
        return model.list.matching().get(position);
    }

    @Test
    void aTypeThatEveryValueFitsAppliesWithoutAQuestion() {
        Document document = open("k,zip\na,007\n");
        ColumnsModel model = new ColumnsModel(document);

        model.setType(column(model, 1), ColumnType.WHOLE_NUMBER);

        assertThat(rows(document)).containsExactly("a|7");
        assertThat(model.trial().get()).isEmpty();
    }

    @Test
    void aTypeWithMisfitsWaitsForTheUserAndCanBeUndone() {
        Document document = open("k,v\na,1\nb,2.5\n");
        ColumnsModel model = new ColumnsModel(document);

        model.setType(column(model, 1), ColumnType.WHOLE_NUMBER);

        assertThat(rows(document)).containsExactly("a|1.0", "b|2.5");
        assertThat(model.trial().get().orElseThrow().misfits()).contains(new ColumnTrials.Misfits(1, List.of("2.5")));
        model.makeMisfitsMissing();
        assertThat(rows(document)).containsExactly("a|1", "b|∅");
        document.history().undo();
        assertThat(rows(document)).containsExactly("a|1.0", "b|2.5");
    }

    @Test
    void choosingTheOrderSettlesATypeOnTrial() {
        Document document = open("day\n03/04/2022\n");
        ColumnsModel model = new ColumnsModel(document);
        model.setType(column(model, 0), ColumnType.DATE);
        jobs.settle();

        model.setSpelling(column(model, 0), choice -> choice.with(DateOrder.MONTH_FIRST));

        assertThat(rows(document)).containsExactly("2022-03-04");
    }

    @Test
    void stepsFollowARenameAndATakenNameIsRefused() {
        Document document = open("k,v\na,1\nb,2\n");
        document.addStep(new Sort(List.of(new SortKey("v", true))));
        ColumnsModel model = new ColumnsModel(document);

        model.rename(column(model, 1), "K");
        assertThat(model.problem().get().orElseThrow()).hasMessageContaining("Another column is called");
        model.rename(column(model, 1), "first");
        model.rename(column(model, 1), " amount ");
        jobs.settle();

        Relation result = document.plan().get().finished();
        assertThat(result.schema().names()).containsExactly("k", "amount");
        assertThat(TestEngine.lines(result)).containsExactly("b|2", "a|1");
        model.reset(column(model, 1));
        jobs.settle();
        assertThat(document.plan().get().finished().schema().names()).containsExactly("k", "v");
    }

    @Test
    void searchNarrowsWhatIsHiddenAndOneColumnAlwaysStays() {
        Document document = open("name,dep_time,arr_time\na,1,2\n");
        ColumnsModel model = new ColumnsModel(document);

        model.list.search.set("TIME");
        model.setMatchingHidden(true);

        assertThat(rows(document)).containsExactly("a");
        assertThat(model.list.summary()).isEqualTo("2 of 3 columns, 2 hidden");
        model.list.search.set("");
        model.setHidden(column(model, 0), true);
        assertThat(model.problem().get()).isPresent();
        assertThat(rows(document)).containsExactly("a");
    }

    @Test
    void examplesAreReadOnlyOnceTheTabIsShown() {
        Document document = open("v\n-999\n5\n");
        ColumnsModel model = new ColumnsModel(document);
        model.setMissing(column(model, 0), "-999, NA");
        assertThat(rows(document)).containsExactly("∅", "5");
        assertThat(model.list.examples().get()).isEmpty();

        document.tab().set(TabName.COLUMNS);
        jobs.settle();

        assertThat(model.list.examples().get()).containsEntry("v", List.of("-999", "5"));
    }

    @Test
    void theRawLinesFollowTheReadingOptions() {
        Document document = open("a;b\nc;d\n1;2\n");
        ReadingModel model = new ReadingModel(document);
        document.tab().set(TabName.COLUMNS);
        model.showing.set(true);

        model.setTitleRows("1");

        assertThat(rows(document)).containsExactly("1|2");
        assertThat(model.lines().get().orElseThrow().lines())
                .extracting(RawLines.Line::role)
                .containsExactly(RawLines.Role.SKIPPED, RawLines.Role.NAMES, RawLines.Role.DATA);
        model.setTitleRows("many");
        assertThat(model.problem().get()).isPresent();
    }

    @Test
    void theCountOfRowsSetAsideStaysOnShowAndOtherNoticesFold() {
        Document document = open("Title\nk,v\n1,x\n2,y,z\n,\n3,w\n");
        new ReadingNotices(document, notice -> {}, choice -> {});

        document.notices().board().get().shown().get(0).actions().get(0).run().run();
        jobs.settle();

        Notices.Board board = document.notices().board().get();
        assertThat(board.hidden()).hasSize(2);
        assertThat(board.shown()).singleElement().satisfies(message -> {
            assertThat(message.text()).startsWith("1 row that could not be read");
            assertThat(message.canDismiss()).isFalse();
        });
    }

    @Test
    void theNoticeOnAnEncodingLeadsToTheAffectedLinesInEach() throws IOException {
        byte[] text = ("town;n\n" + "Oslo;1\n".repeat(500) + "Łódź;12\nKraków;5\nŚwinoujście;3\n")
                .getBytes(Charset.forName("windows-1250"));
        Document document = jobs.open(Project.of(SourceSpec.of(Files.write(folder.resolve("data.csv"), text))));
        List<Encodings.Choice> asked = new ArrayList<>();
        new ReadingNotices(document, notice -> {}, asked::add);
        jobs.settle();

        document.notices().board().get().shown().get(0).actions().get(0).run().run();

        Map<String, String> firstLines =
                EncodingChooser.samples(Encodings.affectedLines(asked.get(0).file(), new Job())).stream()
                        .collect(Collectors.toMap(
                                sample -> sample.encoding().name(),
                                sample -> sample.lines().get(0)));
        assertThat(firstLines).containsEntry("windows-1250", "Łódź;12").containsEntry("windows-1252", "£ódŸ;12");
    }

    @Test
    void examplesComeFromTheWholeFile() {
        Document document = open("n,isbn,none\n" + "1,,\n".repeat(3000) + "2,0306406152,\n");
        ColumnsModel model = new ColumnsModel(document);

        document.tab().set(TabName.COLUMNS);
        jobs.settle();

        assertThat(model.list.examples().get())
                .containsEntry("n", List.of("1", "2"))
                .containsEntry("isbn", List.of("0306406152"))
                .containsEntry("none", List.of());
        assertThat(model.list.searched().get()).isTrue();
    }

    @Test
    void aRangeOfColumnsIsHiddenAtOnce() {
        Document document = open("a,b,c,d,e\n1,2,3,4,5\n");
        ColumnsModel model = new ColumnsModel(document);

        model.setHidden(column(model, 3), true);
        model.setHiddenUpTo(column(model, 1), true);

        assertThat(rows(document)).containsExactly("1|5");
    }

    @Test
    void aCurrencyFromTheFileCanBeChangedOrTakenAwayAndNoValueChanges() {
        Document document = open("k,price\na,£1200.50\n");
        ColumnsModel model = new ColumnsModel(document);
        ColumnFormat euros = ColumnFormat.Numeric.currency("€").withDecimals(0);
        assertThat(model.formatOf(column(model, 1))).isEqualTo(ColumnFormat.Numeric.currency("£"));

        model.setFormat(column(model, 1), euros, null);
        assertThat(rows(document)).containsExactly("a|1200.50");
        assertThat(column(model, 1).column().format()).isEqualTo(euros);

        model.setFormat(column(model, 1), null, null);
        jobs.settle();
        assertThat(column(model, 1).column().format()).isNull();
    }
}
