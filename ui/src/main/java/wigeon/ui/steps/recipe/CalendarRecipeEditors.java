package wigeon.ui.steps.recipe;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Periods;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.DateFromParts;
import wigeon.engine.step.recipe.EarlierPeriod;
import wigeon.engine.step.recipe.InSequence;
import wigeon.engine.step.recipe.MovingFigure;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.step.recipe.Recipe;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;
import wigeon.ui.steps.form.OperandBox;
import wigeon.ui.steps.form.PeriodFields;

/** The forms for new columns that go by the calendar. */
final class CalendarRecipeEditors {
    private CalendarRecipeEditors() {}

    static EarlierPeriod blankEarlier(Schema columns) {
        return new EarlierPeriod(
                EarlierPeriod.Figure.VALUE,
                onlyNumber(columns),
                Periods.among(columns),
                1,
                GroupKey.Unit.YEAR,
                List.of());
    }

    static MovingFigure blankMoving(Schema columns) {
        Periods periods = Periods.among(columns);
        int count = periods.unit() == GroupKey.Unit.DAY ? 7 : periods.unit() == GroupKey.Unit.QUARTER ? 4 : 3;
        return new MovingFigure(Statistic.AVERAGE, onlyNumber(columns), periods, count, List.of());
    }

    private static String onlyNumber(Schema columns) {
        List<Column> numbers = columns.columns().stream()
                .filter(column -> column.type().isNumber())
                .toList();
        return numbers.size() == 1 ? numbers.get(0).name() : "";
    }

    static Node earlier(Draft<EarlierPeriod> recipe, Form form) {
        EarlierPeriod now = recipe.get();
        Draft<EarlierPeriod.Figure> figure = recipe.part(
                EarlierPeriod::figure,
                (old, picked) ->
                        new EarlierPeriod(picked, old.column(), old.periods(), old.count(), old.back(), old.groups()));
        Draft<String> column = recipe.part(
                EarlierPeriod::column,
                (old, picked) ->
                        new EarlierPeriod(old.figure(), picked, old.periods(), old.count(), old.back(), old.groups()));
        Draft<Periods> periods = recipe.part(
                EarlierPeriod::periods,
                (old, picked) -> new EarlierPeriod(
                        old.figure(),
                        old.column(),
                        picked,
                        old.count(),
                        picked.unitsBack().contains(old.back()) ? old.back() : picked.unit(),
                        old.groups()));
        Draft<Long> count = recipe.part(
                EarlierPeriod::count,
                (old, typed) ->
                        new EarlierPeriod(old.figure(), old.column(), old.periods(), typed, old.back(), old.groups()));
        Draft<GroupKey.Unit> back = recipe.part(
                EarlierPeriod::back,
                (old, picked) -> new EarlierPeriod(
                        old.figure(), old.column(), old.periods(), old.count(), picked, old.groups()));
        Draft<List<String>> groups = recipe.part(
                EarlierPeriod::groups,
                (old, picked) ->
                        new EarlierPeriod(old.figure(), old.column(), old.periods(), old.count(), old.back(), picked));
        boolean value = now.figure() == EarlierPeriod.Figure.VALUE;
        return Controls.column(
                new Line(
                        Form.choice(
                                "Figure", figure, List.of(EarlierPeriod.Figure.values()), EarlierPeriod.Figure::label),
                        Form.word(value ? "of" : "in"),
                        form.column(column, now.figure()::fits)),
                new Line(
                        Form.word((value ? "in the" : "since the")
                                + (now.back() == now.periods().unit() ? "" : " same")),
                        Controls.growing(PeriodFields.unit(periods, form, GroupKey.Unit::label))),
                new Line(
                        counter("How many", count),
                        Controls.growing(
                                Form.choice("Unit", back, now.periods().unitsBack(), unit -> unit.label() + "(s)")),
                        Form.word("before")),
                new Line(Form.word("by the dates in"), PeriodFields.dates(periods, form)),
                form.groups(groups));
    }

    static Node moving(Draft<MovingFigure> recipe, Form form) {
        Draft<Statistic> statistic = recipe.part(
                MovingFigure::statistic,
                (old, picked) -> new MovingFigure(picked, old.column(), old.periods(), old.count(), old.groups()));
        Draft<String> column = recipe.part(
                MovingFigure::column,
                (old, picked) -> new MovingFigure(old.statistic(), picked, old.periods(), old.count(), old.groups()));
        Draft<Periods> periods = recipe.part(
                MovingFigure::periods,
                (old, picked) -> new MovingFigure(old.statistic(), old.column(), picked, old.count(), old.groups()));
        Draft<Long> count = recipe.part(
                MovingFigure::count,
                (old, typed) -> new MovingFigure(old.statistic(), old.column(), old.periods(), typed, old.groups()));
        Draft<List<String>> groups = recipe.part(
                MovingFigure::groups,
                (old, picked) -> new MovingFigure(old.statistic(), old.column(), old.periods(), old.count(), picked));
        return Controls.column(
                new Line(
                        Form.choice("Measure", statistic, MovingFigure.STATISTICS, Statistic::label),
                        Form.word("of"),
                        form.column(column, recipe.get().statistic()::fits)),
                new Line(
                        Form.word("over the last"),
                        counter("How many", count),
                        Controls.growing(PeriodFields.unit(periods, form, unit -> unit.label() + "s"))),
                new Line(Form.word("by the dates in"), PeriodFields.dates(periods, form)),
                form.groups(groups));
    }

    private static TextField counter(String prompt, Draft<Long> count) {
        TextField field = Form.wholeNumber(prompt, count);
        field.setPrefColumnCount(3);
        HBox.setHgrow(field, Priority.NEVER);
        return field;
    }

    static Node fromParts(Draft<DateFromParts> recipe, Form form) {
        Draft<List<Operand>> parts = recipe.part(DateFromParts::parts, (old, changed) -> new DateFromParts(changed));
        GridPane grid = new GridPane(6, 6);
        List<DateFromParts.Part> all = List.of(DateFromParts.Part.values());
        for (int row = 0; row < all.size(); row++) {
            DateFromParts.Part part = all.get(row);
            Label name = Form.word(part.label());
            name.setMinWidth(Region.USE_PREF_SIZE);
            OperandBox box = new OperandBox(
                    form,
                    part == DateFromParts.Part.YEAR ? "A column or a year" : "Optional",
                    Draft.item(parts, row),
                    null,
                    form.columns(ColumnType.WHOLE_NUMBER::equals));
            GridPane.setHgrow(box, Priority.ALWAYS);
            grid.addRow(row, name, box);
        }
        return grid;
    }

    /** From the value in the row before to that in the period before; nothing if the table has no dates. */
    static Optional<Node> fromSequence(InSequence sequence, Form form) {
        boolean change = sequence.figure() == InSequence.Figure.CHANGE;
        if ((!change && sequence.figure() != InSequence.Figure.PREVIOUS_VALUE)
                || form.columns(ColumnType::hasDate).isEmpty()) {
            return Optional.empty();
        }
        Periods periods = Optional.ofNullable(sequence.order())
                .flatMap(key -> form.schema().find(key.column()))
                .filter(column -> column.type().hasDate())
                .map(Periods::of)
                .orElseGet(() -> Periods.among(form.schema()));
        Recipe recipe = new EarlierPeriod(
                change ? EarlierPeriod.Figure.CHANGE : EarlierPeriod.Figure.VALUE,
                sequence.column(),
                periods,
                1,
                periods.unit(),
                sequence.groups());
        return Optional.of(Controls.described(
                Controls.link("Go by the calendar instead", () -> {
                    if (form.model().steps().get(form.index()) instanceof NewColumn step) {
                        form.model().replace(form.index(), new NewColumn(step.name(), recipe), new Object());
                    }
                }),
                "Go by the calendar instead: use the period before, even where it has no row"));
    }
}
