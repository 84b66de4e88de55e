package wigeon.ui.steps.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.FormatColumns;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.PivotLonger;
import wigeon.engine.step.PivotWider;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Statistic;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.FormatFields;
import wigeon.ui.steps.form.ColumnTicks;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;
import wigeon.ui.steps.form.NameField;
import wigeon.ui.steps.recipe.FormulaEditor;

/** Edits the steps that choose, rename or reshape columns. */
final class ColumnEditors {
    private ColumnEditors() {}

    static Node choose(Draft<ChooseColumns> step, Form form) {
        Draft<List<Rename>> chosen = step.part(
                now -> now.columns().stream()
                        .map(choice -> new Rename(choice.column(), choice.name()))
                        .toList(),
                (old, columns) -> new ChooseColumns(columns.stream()
                        .map(column -> new ChooseColumns.Choice(
                                column.from(), column.from().equals(column.to()) ? null : column.to()))
                        .toList()));
        return new ColumnTicks(form.schema(), chosen).withRenamingAndMoving(List.of());
    }

    static Node hide(Draft<HideColumns> step, Form form) {
        return form.columnList(
                "Hide", step.part(HideColumns::columns, (old, columns) -> new HideColumns(columns)), "Column");
    }

    /** Columns that join the first must be of its kind, since they share a format. */
    static Node format(Draft<FormatColumns> step, Form form) {
        Optional<ColumnType> type = step.get().columns().stream().findFirst().map(form::typeOf);
        Draft<List<String>> columns = step.part(
                FormatColumns::columns,
                (old, changed) -> new FormatColumns(changed, changed.isEmpty() ? null : old.format()));
        VBox fields = Controls.column(form.columnList(
                "Show",
                columns,
                "Column",
                other -> type.map(other::goesWith).orElseGet(() -> FormatFields.suits(other))));
        type.filter(FormatFields::suits)
                .ifPresent(suited -> fields.getChildren()
                        .add(new FormatFields(suited, step.get().format(), (format, typing) -> {
                            FormatColumns changed = new FormatColumns(step.get().columns(), format);
                            if (typing == null) {
                                step.set(changed);
                            } else {
                                step.type(changed, typing);
                            }
                        })));
        return fields;
    }

    static Node rename(Draft<RenameColumn> step, Form form) {
        Supplier<List<String>> taken = () -> Stream.concat(
                        form.schema().names().stream()
                                .filter(name ->
                                        !name.equalsIgnoreCase(step.get().column())),
                        form.laterNames().stream())
                .toList();
        return Controls.column(
                form.column(step.part(RenameColumn::column, (old, column) -> new RenameColumn(column, old.newName()))),
                new NameField(
                        form,
                        "becomes",
                        step.part(RenameColumn::newName, (old, name) -> new RenameColumn(old.column(), name)),
                        taken,
                        List.of()));
    }

    static Node wider(Draft<PivotWider> step, Form form) {
        Statistic statistic = step.get().statistic();
        Draft<Statistic> how = step.part(
                PivotWider::statistic,
                (old, picked) -> old.withFigure(
                        picked,
                        picked.needsColumn() && picked.fits(form.typeOf(old.valuesFrom())) ? old.valuesFrom() : ""));
        Line cells = new Line(
                Form.word("In each cell"),
                Controls.growing(Form.choice("Measure", how, Statistic.simple(), Statistic::label)));
        if (statistic.needsColumn()) {
            cells.add(
                    Form.word("of"),
                    form.column(
                            step.part(PivotWider::valuesFrom, (old, column) -> old.withFigure(statistic, column)),
                            statistic::fits));
        }
        return Controls.column(
                new Line(
                        Form.word("A column for each"),
                        form.column(step.part(
                                PivotWider::namesFrom, (old, column) -> old.withLayout(old.groups(), column)))),
                form.columnList(
                        "A row for each",
                        step.part(PivotWider::groups, (old, groups) -> old.withLayout(groups, old.namesFrom())),
                        "Column"),
                cells,
                Form.tick("Add a total column", step.part(PivotWider::total, PivotWider::withTotal)),
                Form.tick("Put 0 in blank cells", step.part(PivotWider::zeros, PivotWider::withZeros)));
    }

    static Node longer(Draft<PivotLonger> step, Form form) {
        Draft<List<Rename>> ticked = step.part(
                now -> now.columns().stream()
                        .map(name -> new Rename(name, name))
                        .toList(),
                (old, columns) ->
                        new PivotLonger(columns.stream().map(Rename::from).toList(), old.namesTo(), old.valuesTo()));
        Supplier<List<String>> taken =
                () -> Stream.of(form.schema().names(), step.get().newNames(), form.laterNames())
                        .flatMap(List::stream)
                        .toList();
        return Controls.column(
                Form.word("Turn these columns into rows"),
                new ColumnTicks(form.schema(), ticked),
                new NameField(
                        form,
                        "Their names go in",
                        step.part(
                                PivotLonger::namesTo,
                                (old, name) -> new PivotLonger(old.columns(), name, old.valuesTo())),
                        taken,
                        List.of()),
                new NameField(
                        form,
                        "Their values go in",
                        step.part(
                                PivotLonger::valuesTo,
                                (old, name) -> new PivotLonger(old.columns(), old.namesTo(), name)),
                        taken,
                        List.of()));
    }

    static Node sql(Draft<SqlStep> step, Form form) {
        TextArea text = Controls.styled(new TextArea(step.get().sql()), "code");
        text.setPrefRowCount(6);
        text.setWrapText(true);
        text.setAccessibleText("SQL");
        text.textProperty()
                .addListener((property, before, sql) ->
                        step.type(new SqlStep(sql, step.get().renamed()), text));
        FormulaEditor.tabLeaves(text);
        return Controls.column(
                text,
                Controls.paragraph(
                        "One SELECT. The table “previous” holds the rows of the step before.", Styles.TEXT_MUTED));
    }
}
