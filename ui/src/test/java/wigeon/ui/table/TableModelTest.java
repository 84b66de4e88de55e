package wigeon.ui.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.profile.Profile;
import wigeon.engine.project.Project;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.FormatColumns;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.TestJobs;
import wigeon.ui.kit.ScriptedDialogs;
import wigeon.ui.table.profile.ProfileWords;
import wigeon.ui.table.profile.ProfilesModel;
import wigeon.ui.table.rowpanel.RowModel;
import wigeon.ui.table.rows.Pages;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.ShownRows;
import wigeon.ui.table.rows.TableModel;

/** The table's view models together, on real documents. */
class TableModelTest {
    private static final Column ID = new Column("id", "BIGINT");
    private static final Column KIND = new Column("kind", "BIGINT");

    private final TestJobs jobs = new TestJobs();
    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final List<Clip.Copied> clipboard = new ArrayList<>();
    private Document document;
    private TableModel table;
    private QuickStepsModel steps;
    private CopyModel copying;

    @TempDir
    Path folder;

    private void open(String select) {
        document = jobs.open(Project.of(SourceSpec.of(TestEngine.parquet(folder.resolve("data.parquet"), select))));
        table = new TableModel(document);
        steps = new QuickStepsModel(document, dialogs);
        copying = new CopyModel(document, table, dialogs, clipboard::add);
    }

    private void openNumbers(int rows) {
        open("SELECT range AS id, range % 7 AS kind FROM range(" + rows + ")");
    }

    private ShownRows sheet() {
        jobs.settle();
        return table.sheet().get().orElseThrow();
    }

    private Clip.Copied copy(Selection selection) {
        table.select(selection);
        copying.copy(true);
        jobs.settle();
        return clipboard.get(clipboard.size() - 1);
    }

    @Test
    void farRowsArePlaceholdersUntilTheirPageArrives() {
        openNumbers(50_000);
        table.goToRow("40,001");
        assertThat(table.describeFocus()).isEqualTo("Row 40,001, id: loading");
        sheet().pages().want(39_990, 40_020, List.of(0, 1), true);
        jobs.settle();
        assertThat(table.describeFocus()).isEqualTo("Row 40,001, id: 40000");
    }

    @Test
    void pagesLongOutOfViewAreForgotten() {
        openNumbers(50_000);
        for (int row = 1000; row < 7000; row += Pages.TILE_ROWS) {
            sheet().pages().want(row, row + 20, List.of(0), true);
        }
        assertThat(sheet().pages().has(6900, 0)).isTrue();
        assertThat(sheet().pages().has(1000, 0)).isFalse();
    }

    @Test
    void aPageAskedForBeforeAnEditNeverShowsAfterIt() {
        openNumbers(50_000);
        sheet().pages().want(1000, 1020, List.of(0), true);
        steps.sort(ID, true);
        assertThat(sheet().pages().has(1000, 0)).isFalse();
        sheet().pages().want(1000, 1020, List.of(0), true);
        assertThat(sheet().pages().value(1000, 0)).isEqualTo("48999");
    }

    @Test
    void rowsOfAFileThatHasChangedAreNotShownAndTheTableSaysWhy() {
        open("SELECT range AS id, hash(range) AS noise FROM range(400000)");
        TestEngine.parquet(folder.resolve("data.parquet"), "SELECT -range AS id, 0 AS noise FROM range(400000)");
        sheet().pages().want(9000, 9020, List.of(0), true);
        assertThat(sheet().pages().has(9000, 0)).isFalse();
        assertThat(table.problem().get()).get().asString().contains("changed on disk");
        table.retry();
        assertThat(sheet().pages().value(1, 0)).isEqualTo("-1");
        assertThat(table.problem().get()).isEmpty();
    }

    @Test
    void untilTheRowsAreCountedTheTableGrowsAsItIsScrolled() {
        open("SELECT range AS id, hash(range) AS noise FROM range(400000)");
        document.preview().paused().set(true);
        steps.filter(ID, "0", false);
        jobs.settle();
        document.preview().refresh();
        sheet().pages().want(200, 299, List.of(0), true);
        jobs.settle();
        assertThat(table.counted()).isFalse();
        assertThat(table.rows().get()).isEqualTo(400);
        table.whenCounted(() -> table.goToRow("1000000"));
        jobs.settle();
        assertThat(table.selection().get().row()).isEqualTo(399_998);
        assertThat(document.rowCounts().known()).containsEntry(1, 399_999L);
    }

    @Test
    void goingPastTheEndStopsAtTheLastRowAndNonsenseIsRefused() {
        openNumbers(10);
        table.goToRow("999");
        assertThat(table.selection().get().row()).isEqualTo(9);
        assertThatThrownBy(() -> table.goToRow("-1")).hasMessageContaining("not a row number");
    }

    @Test
    void theFocusKeepsItsPlaceWhenAColumnGoesButReturnsToTheTopAfterASort() {
        openNumbers(1000);
        table.select(Selection.cell(500, 1));
        steps.hide(List.of(ID));
        jobs.settle();
        assertThat(table.selection().get()).isEqualTo(Selection.cell(500, 0));
        steps.sort(KIND, true);
        jobs.settle();
        assertThat(table.selection().get()).isEqualTo(Selection.cell(0, 0));
    }

    @Test
    void sortingTheOtherWayTurnsTheSameStepRound() {
        openNumbers(10);
        steps.sort(ID, false);
        steps.sort(ID, true);
        assertThat(sheet().pages().value(0, 0)).isEqualTo("9");
        assertThat(document.project().get().steps()).hasSize(1);
    }

    @Test
    void renamingBeforeOtherStepsKeepsThemWorkingAndATakenNameIsRefused() {
        openNumbers(10);
        steps.countBy(KIND);
        jobs.settle();
        document.select(0);
        dialogs.answers.addAll(List.of("ID", "sort"));
        steps.rename(KIND);
        assertThat(dialogs.problems).singleElement().asString().contains("already a column");
        steps.rename(KIND);
        jobs.settle();
        document.select(2);
        assertThat(sheet().result().schema().names()).containsExactly("sort", "rows");
    }

    @Test
    void keepingALongValueUsesAllOfIt() {
        open("SELECT repeat('x', 400) || range % 2 AS long FROM range(6)");
        steps.filter(sheet(), 1, 0, true);
        assertThat(sheet().result().knownRows()).hasValue(3);
    }

    @Test
    void aCopyHasHeadersEveryDigitAndQuotesWhereSpreadsheetsNeedThem() {
        open("SELECT 2 / 3 AS mean, 'a' || chr(10) || '\"b\"' AS note, CAST(NULL AS INTEGER) AS gap, true AS flag");
        assertThat(copy(Selection.columns(0, 3)).plain())
                .isEqualTo("mean\tnote\tgap\tflag\n0.6666666666666666\t\"a\n\"\"b\"\"\"\t\tTRUE");
        assertThat(copy(Selection.cell(0, 1)).plain()).isEqualTo("a\n\"b\"");
    }

    @Test
    void textAndLongIdsAreMarkedAsTextForSpreadsheets() {
        open("SELECT '007' AS \"=a\", '=1+1' AS b, '<b>' AS c, 1234567890123456789 AS d, 42 AS e");
        String html = copy(Selection.columns(0, 4)).html();
        assertThat(Pattern.compile("mso-number-format[^>]*>([^<]*)")
                        .matcher(html)
                        .results()
                        .map(cell -> cell.group(1)))
                .containsExactly("=a", "b", "c", "d", "e", "007", "=1+1", "&lt;b&gt;", "1234567890123456789");
        assertThat(html).contains("<td>42</td>");
    }

    @Test
    void copyingTooMuchIsRefusedAtOnceAndPointsToExport() {
        openNumbers(Clip.MOST_CELLS / 2 + 1);
        table.selectAll();
        copying.copy(true);
        assertThat(dialogs.problems).singleElement().asString().contains("500,000 cells", "Export result");
        assertThat(copy(new Selection(200_000, 0, 200_001, 0)).plain()).isEqualTo("id\n200000\n200001");
    }

    @Test
    void theRowPanelFollowsTheFocusWithWholeValues() {
        open("SELECT range AS id, repeat('x', 1000) AS long FROM range(3)");
        RowModel row = new RowModel(document, table);
        row.open().set(true);
        table.select(Selection.cell(2, 0));
        jobs.settle();
        assertThat(row.shown().get().title()).isEqualTo("Row 3");
        assertThat(row.shown().get().fields()).map(RowModel.Field::text).containsExactly("2", "x".repeat(1000));
    }

    @Test
    void profilesCoverTheColumnsInViewAndOnlyWhileTheTableShows() {
        openNumbers(700);
        ProfilesModel profiles = new ProfilesModel(document);
        document.tab().set(TabName.CODE);
        profiles.show(List.of(KIND));
        jobs.settle();
        assertThat(profiles.of(KIND)).isEmpty();
        document.tab().set(TabName.TABLE);
        jobs.settle();
        assertThat(profiles.of(KIND).map(profile -> ProfileWords.caption(profile, false)))
                .contains("0 – 6");
        assertThat(profiles.of(ID)).isEmpty();
    }

    @Test
    void profilesOutlastASortAndAnUndoButNotAFilter() {
        openNumbers(700);
        ProfilesModel profiles = new ProfilesModel(document);
        profiles.show(List.of(KIND));
        jobs.settle();
        Profile profile = profiles.of(KIND).orElseThrow();
        steps.sort(ID, true);
        jobs.settle();
        assertThat(profiles.of(KIND)).containsSame(profile);
        steps.keep(KIND, profile.chosen(2, 4));
        assertThat(sheet().result().knownRows()).hasValue(300);
        assertThat(profiles.of(KIND)).isEmpty();
        document.history().undo();
        jobs.settle();
        assertThat(profiles.of(KIND)).containsSame(profile);
    }

    private String summary(Selection selection) {
        table.select(selection);
        jobs.settle();
        return document.notices().status(TabName.TABLE).get();
    }

    @Test
    void aSelectionIsAddedUpExactlyWhereverItLies() {
        open(
                "SELECT range AS id, CASE WHEN range > 0 THEN 0.1::DOUBLE END AS tenth, 'a' AS word, 'inf'::DOUBLE AS far FROM range(50000)");
        new SelectionSummary(document, table);

        assertThat(summary(Selection.columns(0, 0))).isEqualTo("Sum 1,249,975,000 · Average 24,999.5 · Count 50,000");
        assertThat(summary(new Selection(49_999, 0, 30_000, 0)))
                .isEqualTo("Sum 799,990,000 · Average 39,999.5 · Count 20,000");
        assertThat(summary(new Selection(1, 0, 20_000, 0))).startsWith("Sum 200,010,000 ·");
        assertThat(summary(new Selection(0, 1, 3, 2))).isEqualTo("Sum 0.3 · Average 0.1 · Count 7 (3 numbers)");
        assertThat(summary(new Selection(0, 2, 1, 3))).isEqualTo("Count 4");
        assertThat(summary(Selection.cell(1, 1))).isEmpty();
    }

    @Test
    void formatsFromTheHeaderShareOneStepAndReachTheCellsAndTheirSum() {
        openNumbers(2000);
        new SelectionSummary(document, table);
        ColumnFormat pounds = ColumnFormat.Numeric.currency("£").withDecimals(2);
        steps.format(List.of(ID), ColumnFormat.Numeric.percent(0));
        steps.format(List.of(sheet().columns().get(0)), pounds);
        steps.format(List.of(KIND), pounds);

        assertThat(document.project().get().steps()).containsExactly(new FormatColumns(List.of("id", "kind"), pounds));
        assertThat(sheet().format(0).brief("1234")).isEqualTo("£1,234.00");
        assertThat(summary(Selection.columns(0, 0))).isEqualTo("Sum £1,999,000.00 · Average £999.50 · Count 2,000");
        assertThat(copy(Selection.cell(1234, 0)).plain()).isEqualTo("1234");
    }
}
