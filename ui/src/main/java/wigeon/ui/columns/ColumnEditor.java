package wigeon.ui.columns;

import atlantafx.base.theme.Styles;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.Notice;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.dataset.ColumnTrials;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.values.DateOrder;
import wigeon.engine.source.values.DecimalMark;
import wigeon.engine.source.values.MomentSpelling;
import wigeon.engine.source.values.NumberSpelling;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.TypeChoice;
import wigeon.engine.source.values.Typing;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.FormatFields;
import wigeon.ui.kit.LaneProgress;

/** The form for the selected column. */
final class ColumnEditor {
    private static final List<String> ZONES = Stream.concat(
                    Stream.of(Column.UTC),
                    ZoneId.getAvailableZoneIds().stream()
                            .filter(zone -> zone.matches(
                                    "(Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.*"))
                            .sorted())
            .toList();

    private final ColumnsModel model;

    private ColumnEditor(ColumnsModel model) {
        this.model = model;
    }

    static SidePanel of(ColumnsModel model) {
        ColumnEditor editor = new ColumnEditor(model);
        return new SidePanel(
                () -> model.list.selected().get().map(editor::form).orElse(List.of()),
                model.list.selected(),
                model.trial(),
                model.problem(),
                model.list.examples());
    }

    private List<Node> form(SourceColumn column) {
        ColumnEdit edit = model.editOf(column);
        ColumnType type =
                edit.type() == null ? column.column().type() : edit.type().type();
        List<Node> form = new ArrayList<>();
        model.problem().get().ifPresent(problem -> form.add(Banner.of(problem)));
        form.add(Forms.labelled(
                "Name",
                Forms.field(
                        "column-name", column.column().name(), column.original(), name -> model.rename(column, name)),
                origin(column)));
        List<ColumnType> types = Stream.of(ColumnType.values())
                .filter(each -> each != ColumnType.OTHER || each == column.foundType())
                .toList();
        Node picker = Forms.labelled(
                "Type",
                Forms.picker(
                        "column-type",
                        "Type",
                        types,
                        ColumnType::label,
                        type,
                        picked -> model.setType(column, picked)));
        Node remark = model.trial()
                .get()
                .map(trial -> trial(trial, type))
                .or(() -> column.notice().map(this::question))
                .orElseGet(() -> Forms.hint(typeHint(column)));
        form.add(Controls.styled(new VBox(picker, remark), "form-field"));
        if (column.found().type() == ColumnType.TEXT || (column.found().type().isNumber() && type.hasDate())) {
            form.addAll(spellings(column, edit.type(), type));
        }
        if (FormatFields.suits(column.column().type())) {
            form.add(Forms.labelled(
                    "Shown as",
                    new FormatFields(
                            column.column().type(),
                            model.formatOf(column),
                            (format, typing) -> model.setFormat(column, format, typing))));
        }
        if (column.column().isInstant()) {
            form.add(Forms.labelled(
                    "Time zone",
                    Forms.picker(
                            "column-zone",
                            "Time zone",
                            ZONES,
                            zone -> zone.replace('_', ' '),
                            column.column().zone(),
                            zone -> model.setZone(column, zone)),
                    "Times are shown, filtered and grouped by this zone's clocks."));
        }
        String unread = column.unreadMarkers().isEmpty()
                ? ""
                : " This column holds "
                        + Words.list(column.unreadMarkers().stream()
                                .map(Words::quoted)
                                .toList()) + " as text.";
        form.add(Forms.labelled(
                "Values that mean missing",
                Forms.field(
                        "column-missing",
                        String.join(", ", model.markersOf(column)),
                        "For example NA, -999",
                        typed -> model.setMissing(column, typed)),
                "Put commas between them. Empty cells are always missing." + unread));
        List<String> examples = model.list.examples().get().getOrDefault(column.original(), List.of());
        if (!examples.isEmpty()) {
            form.add(Forms.labelled(
                    "Examples, as written", Controls.paragraph(ColumnList.inOneLine(examples), Styles.TEXT_MUTED)));
        }
        if (column.edit().changesAnything()) {
            form.add(Controls.link("Reset this column", () -> model.reset(column)));
        }
        return form;
    }

    private List<Node> spellings(SourceColumn column, @Nullable TypeChoice choice, ColumnType type) {
        Spelling spelling = column.typing().spelling();
        if (type.isNumber()) {
            DecimalMark found = spelling instanceof NumberSpelling numbers ? numbers.mark() : DecimalMark.POINT;
            DecimalMark mark = choice == null || choice.decimalMark() == null ? found : choice.decimalMark();
            return List.of(Forms.labelled(
                    "Numbers are written like",
                    Forms.picker(
                            "column-mark",
                            "Number format",
                            List.of(DecimalMark.values()),
                            DecimalMark::example,
                            mark,
                            picked -> model.setMark(column, picked))));
        }
        if (!type.hasDate() && type != ColumnType.TIME) {
            return List.of();
        }
        String pattern = choice == null || choice.datePattern() == null ? "" : choice.datePattern();
        Node patternField = Forms.labelled(
                type.hasDate() ? "Or a pattern" : "Pattern",
                Forms.field(
                        "column-pattern",
                        pattern,
                        spelling instanceof MomentSpelling written ? written.description() : "",
                        typed -> model.setSpelling(
                                column, now -> typed.isBlank() ? TypeChoice.of(type) : now.withPattern(typed.strip()))),
                type.hasDate()
                        ? "Such as yyyymmdd or dd.mm.yy hh:mm. Type serial for a spreadsheet's day numbers."
                        : "Such as hhmm or hh.mm.ss.");
        if (!type.hasDate()) {
            return List.of(patternField);
        }
        DateOrder found = spelling instanceof MomentSpelling dates && pattern.isEmpty() ? dates.order() : null;
        DateOrder order = choice == null || choice.dateOrder() == null ? found : choice.dateOrder();
        return List.of(
                Forms.labelled(
                        "Dates are written",
                        Forms.picker(
                                "column-order",
                                "Choose the order",
                                List.of(DateOrder.values()),
                                DateOrder::label,
                                order,
                                picked -> model.setSpelling(column, now -> now.with(picked)))),
                patternField);
    }

    private Node trial(ColumnsModel.Trial trial, ColumnType type) {
        Button cancel = Controls.button("Cancel", model::cancelTrial);
        if (trial.misfits().isEmpty()) {
            return Controls.column(
                    Forms.hint("Trying this on every row…"), Controls.row(new LaneProgress(model.trying()), cancel));
        }
        ColumnTrials.Misfits misfits = trial.misfits().get();
        Banner banner = new Banner(
                Banner.Tone.WARNING,
                Words.count(misfits.count(), "value") + " would not fit " + type.label()
                        + (misfits.count() == 1 ? ": " : ", such as ")
                        + Words.list(
                                misfits.examples().stream().map(Words::quoted).toList())
                        + ". Nothing has changed yet.");
        banner.getChildren()
                .add(Controls.row(
                        Controls.button(
                                misfits.count() == 1 ? "Make it missing" : "Make them missing",
                                model::makeMisfitsMissing),
                        cancel));
        return banner;
    }

    private Node question(Notice notice) {
        Banner banner = new Banner(
                notice.kind() == Notice.Kind.NOTE ? Banner.Tone.INFO : Banner.Tone.WARNING, notice.message());
        FlowPane answers = Controls.styled(new FlowPane(), "answers");
        notice.fixes().forEach(fix -> answers.getChildren().add(Controls.button(fix.label(), () -> model.answer(fix))));
        banner.getChildren().add(answers);
        return banner;
    }

    private static String origin(SourceColumn column) {
        if (column.origin() instanceof SourceColumn.Origin.InFolderNames) {
            return "Taken from the names of folders. A filter on it skips whole files.";
        }
        if (column.origin() instanceof SourceColumn.Origin.SheetName) {
            return "The name of the sheet that each row comes from.";
        }
        if (column.origin() instanceof SourceColumn.Origin.FileName) {
            return "The name of the file that each row comes from.";
        }
        return column.original().equals(column.column().name())
                ? "Steps and the chart follow a new name."
                : "Called " + Words.quoted(column.original()) + " in the file.";
    }

    private static String typeHint(SourceColumn column) {
        if (column.typing().misfits() == Typing.Misfits.BECOME_MISSING) {
            return "Your choice. Values that do not fit are read as missing.";
        }
        if (column.edit().type() != null) {
            return "Your choice. Wigeon found " + column.foundType().label() + ".";
        }
        if (column.typing().misfits() == Typing.Misfits.STOP_THE_QUERY) {
            return "Going by the first rows, until every row has been checked.";
        }
        Spelling spelling = column.typing().spelling();
        if (spelling instanceof NumberSpelling numbers && !numbers.units().isEmpty()) {
            return "Every value fits. The sign " + Words.list(numbers.units()) + " is no part of the value.";
        }
        return column.column().type() == ColumnType.TEXT
                ? "Text keeps codes and leading zeros as they are."
                : spelling instanceof Spelling.Stored ? "As stored in the file." : "Every value fits.";
    }
}
