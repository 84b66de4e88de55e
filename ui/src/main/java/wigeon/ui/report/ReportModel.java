package wigeon.ui.report;

import com.ibm.icu.lang.UCharacter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import wigeon.engine.chart.Suggestions;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectTable;
import wigeon.engine.report.ChartCard;
import wigeon.engine.report.DataCard;
import wigeon.engine.report.PivotCard;
import wigeon.engine.report.ReportCard;
import wigeon.engine.report.TableCard;
import wigeon.engine.report.TextCard;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.report.content.ReportBuilder;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.content.RowLimit;
import wigeon.ui.report.content.Section;

/** The report's cards, which of them is selected, and what they come to. It works only while the report is visible. */
final class ReportModel {
    private final Document document;
    private final Dialogs dialogs;
    private final ReportBuilder builder;
    private final Lane lane;
    private final ReadOnlyIntegerWrapper selected = new ReadOnlyIntegerWrapper(-1);
    private final ReadOnlyObjectWrapper<Optional<ReportContent>> content =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObjectProperty<Optional<Message>> news = new SimpleObjectProperty<>(Optional.empty());
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper(true);

    ReportModel(Document document, Dialogs dialogs) {
        this.document = document;
        this.dialogs = dialogs;
        builder = new ReportBuilder(document.engine(), RowLimit.WINDOW);
        lane = document.lane(Urgency.URGENT);
        document.notices().post(() -> news.get().stream().toList(), news);
        document.notices().status(TabName.REPORT).bind(Bindings.createStringBinding(this::status, content, stale));
        document.tab().subscribe((before, tab) -> {
            news.set(Optional.empty());
            refresh();
        });
        document.project().subscribe((before, project) -> {
            if (!before.current().equals(project.current()) || document.tab().get() == TabName.REPORT) {
                news.set(Optional.empty());
            }
            boolean wentToATable = before.report().equals(project.report())
                    && (!before.current().equals(project.current())
                            || !before.steps().equals(project.steps()));
            if (wentToATable && document.tab().get() == TabName.REPORT) {
                document.tab().set(TabName.TABLE);
            }
            selected.set(Math.min(selected.get(), project.report().size() - 1));
            refresh();
        });
        document.source().dataset().subscribe((before, dataset) -> refresh());
    }

    List<ReportCard> cards() {
        return document.project().get().report();
    }

    /** The selected card's index; -1 for none. */
    ReadOnlyIntegerProperty selected() {
        return selected.getReadOnlyProperty();
    }

    /** It is out of date while {@link #stale} holds. */
    ReadOnlyObjectProperty<Optional<ReportContent>> content() {
        return content.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty stale() {
        return stale.getReadOnlyProperty();
    }

    void select(int index) {
        selected.set(Math.min(cards().size() - 1, Math.max(0, index)));
    }

    /** Adds what the visible tab shows. */
    void addShown() {
        Project project = document.project().get();
        int steps = project.steps().size();
        if (document.selected().get() < steps) {
            if (dialogs.confirm(
                    "Show the final result first?",
                    "A report shows a table after all its steps, and an earlier step is selected.",
                    "Show final result")) {
                document.select(steps);
            }
            return;
        }
        TabName tab = document.tab().get();
        Optional<DataCard> card = cardOf(project.table(), tab)
                .or(() -> document.preview()
                        .result()
                        .get()
                        .filter(result -> tab == TabName.CHART)
                        .map(result -> new ChartCard(
                                project.current(), new Suggestions(result.relation()).best(), "", false)));
        card.ifPresentOrElse(
                found -> {
                    add(found, cards().size());
                    tell(Message.of(Message.Rank.REQUESTED, "Added to the report, as card " + cards().size() + ".")
                            .with("Show the report", () -> document.tab().set(TabName.REPORT)));
                },
                () -> tell(Message.of(Message.Rank.REQUESTED, "Choose the pivot table’s rows or columns first.")));
    }

    /** Adds what a tab shows of a table, or goes to that tab if nothing has been made there yet. */
    void add(String table, TabName tab) {
        cardOf(document.project().get().table(table), tab).ifPresentOrElse(card -> add(card, afterSelected()), () -> {
            show(table, tab);
            tell(Message.of(Message.Rank.REQUESTED, "Make the " + noun(tab) + " here, then choose “Add to report”."));
        });
    }

    void addText() {
        add(new TextCard("", "", false), afterSelected());
    }

    /** Changes in a row with an equal {@code gesture} undo as one. */
    void change(int index, Object gesture, UnaryOperator<ReportCard> change) {
        List<ReportCard> changed = edited(cards -> cards.set(index, change.apply(cards.get(index))));
        document.edit(gesture, project -> project.withReport(changed));
    }

    void move(int index, int by) {
        if (index + by >= 0 && index + by < cards().size()) {
            save(edited(cards -> cards.add(index + by, cards.remove(index))));
            select(index + by);
        }
    }

    void duplicate(int index) {
        add(cards().get(index), index + 1);
    }

    void delete(int index) {
        save(edited(cards -> cards.remove(index)));
    }

    /** Goes to where a card was made. A pivot or a chart is put into its tab, from which it can be taken back. */
    void edit(int index) {
        if (!(cards().get(index) instanceof DataCard card)
                || document.project().get().find(card.table()).isEmpty()) {
            return;
        }
        TabName tab =
                card instanceof PivotCard ? TabName.PIVOT : card instanceof ChartCard ? TabName.CHART : TabName.TABLE;
        document.edit(project -> project.editing(
                card.table(),
                table -> card instanceof PivotCard pivot
                        ? table.withPivot(pivot.pivot())
                        : card instanceof ChartCard chart ? table.withChart(chart.chart()) : table));
        show(card.table(), tab);
        if (tab != TabName.TABLE) {
            tell(Message.of(
                            Message.Rank.HELD_UP,
                            "This is the " + noun(tab) + " of card " + (index + 1)
                                    + ". Change it, then update the report.")
                    .with("Update the report", () -> takeBack(index, tab)));
        }
    }

    /** Shows a message until the user dismisses it or goes elsewhere. */
    void tell(Message message) {
        news.set(Optional.of(message.onDismiss(() -> news.set(Optional.empty()))));
    }

    private String status() {
        return content.get()
                .filter(report -> !stale.get() && !report.sections().isEmpty())
                .map(report -> {
                    long failed = report.sections().stream()
                            .filter(section -> section.body() instanceof Section.Failed)
                            .count();
                    return Words.count(report.sections().size(), "card")
                            + (failed == 0
                                    ? ", up to date · Export as Excel, PDF or a web page"
                                    : ", of which " + failed + " cannot be made");
                })
                .orElse("");
    }

    private void takeBack(int index, TabName tab) {
        Project project = document.project().get();
        if (index < cards().size() && cards().get(index) instanceof DataCard old) {
            cardOf(project.table(), tab)
                    .filter(card -> card.name().equals(old.name()))
                    .ifPresent(card -> change(index, new Object(), before -> card.with(old.title(), old.half())));
        }
        document.tab().set(TabName.REPORT);
    }

    private static Optional<DataCard> cardOf(ProjectTable table, TabName tab) {
        if (tab == TabName.PIVOT) {
            return Optional.ofNullable(table.pivot()).map(pivot -> new PivotCard(table.name(), pivot, "", false));
        }
        return tab == TabName.CHART
                ? Optional.ofNullable(table.chart()).map(chart -> new ChartCard(table.name(), chart, "", false))
                : Optional.of(new TableCard(table.name(), "", false));
    }

    private static String noun(TabName tab) {
        return tab == TabName.PIVOT ? "pivot table" : "chart";
    }

    /** A new report gets a title, so that it is plain where to change that. */
    private void add(ReportCard wanted, int index) {
        ReportCard card =
                wanted instanceof ChartCard && hasRoomBeside(index) ? wanted.with(wanted.title(), true) : wanted;
        boolean first = cards().isEmpty();
        String name = document.project().get().tables().get(0).name();
        ReportCard title = new TextCard(
                UCharacter.toTitleCase(Locale.ROOT, name, null, UCharacter.TITLECASE_NO_LOWERCASE) + " report",
                "",
                false);
        save(
                !first
                        ? edited(cards -> cards.add(index, card))
                        : card instanceof TextCard ? List.of(title) : List.of(title, card));
        select(first ? cards().size() - 1 : index);
    }

    /** Whether the card before that place is of half width and stands alone. */
    private boolean hasRoomBeside(int index) {
        return IntStream.iterate(
                                        index - 1,
                                        before -> before >= 0
                                                && cards().get(before).half(),
                                        before -> before - 1)
                                .count()
                        % 2
                == 1;
    }

    private int afterSelected() {
        return selected.get() < 0 ? cards().size() : selected.get() + 1;
    }

    private void show(String table, TabName tab) {
        document.showTable(table);
        document.select(document.project().get().steps().size());
        document.tab().set(tab);
    }

    private List<ReportCard> edited(Consumer<List<ReportCard>> edit) {
        List<ReportCard> cards = new ArrayList<>(cards());
        edit.accept(cards);
        return cards;
    }

    private void save(List<ReportCard> cards) {
        document.edit(project -> project.withReport(cards));
    }

    private void refresh() {
        stale.set(true);
        if (document.tab().get() != TabName.REPORT) {
            lane.abandon();
            content.set(Optional.empty());
            return;
        }
        Project project = document.project().get();
        lane.runSoon(
                "Working out the report",
                job -> builder.build(project, job),
                report -> {
                    content.set(Optional.of(report));
                    stale.set(false);
                },
                failure -> tell(Message.of(failure, () -> {
                    news.set(Optional.empty());
                    refresh();
                })));
    }
}
