package wigeon.ui.steps.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.condition.AnyColumn;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Condition;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.recipe.Operand;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Option;

/** Edits conditions, for a filter, a measure or an if/then column. */
public final class ConditionsEditor {
    private ConditionsEditor() {}

    /** Conditions that may hold groups. {@code offers} gives more lines for the list of columns of a comparison. */
    public static VBox withGroups(
            Draft<Conditions> group, Form form, Function<Comparison, List<Option<Runnable>>> offers) {
        return list(group, form, true, offers);
    }

    /** The conditions under a word such as "If". */
    public static VBox after(String word, Draft<Conditions> group, Form form) {
        Node start = group.get().conditions().size() > 1 ? Controls.row(match(group, word + " ")) : Form.word(word);
        return Controls.column(start, list(group, form, false, comparison -> List.of()));
    }

    /** Picks whether all or any must hold. */
    public static Node match(Draft<Conditions> group, String before) {
        Draft<Conditions.Match> match =
                group.part(Conditions::match, (old, picked) -> new Conditions(picked, old.conditions()));
        return Controls.styled(
                Form.choice(
                        "All or any",
                        match,
                        List.of(Conditions.Match.values()),
                        picked -> before
                                + (before.isEmpty() ? "if " : "")
                                + (picked == Conditions.Match.ALL ? "all" : "any")
                                + (before.isEmpty() ? "" : " of these")),
                "inline");
    }

    private static VBox list(
            Draft<Conditions> group, Form form, boolean mayNest, Function<Comparison, List<Option<Runnable>>> offers) {
        Draft<List<Condition>> items =
                group.part(Conditions::conditions, (old, conditions) -> new Conditions(old.match(), conditions));
        VBox rows = Form.each(
                items,
                1,
                "condition",
                item -> item.get() instanceof Conditions
                        ? Controls.styled(after("If", item.as(Conditions.class), form), "nested")
                        : item.get() instanceof AnyColumn
                                ? anyColumn(item.as(AnyColumn.class))
                                : comparison(
                                        item.as(Comparison.class),
                                        form,
                                        now -> Stream.concat(
                                                        offers.apply(now).stream(),
                                                        Stream.of(Option.<Runnable>of(
                                                                        () -> item.set(new AnyColumn("")), "Any column")
                                                                .alsoCalled("search, find")
                                                                .inSection(3)))
                                                .toList()));
        Line links = Controls.styled(
                new Line(Controls.link("+ Condition", () -> Draft.add(items, Comparison.BLANK))), "links");
        if (mayNest) {
            Conditions.Match opposite =
                    group.get().match() == Conditions.Match.ALL ? Conditions.Match.ANY : Conditions.Match.ALL;
            links.add(Controls.link(
                    opposite == Conditions.Match.ANY ? "+ Either/or group" : "+ Group",
                    () -> Draft.add(items, new Conditions(opposite, List.of(Comparison.BLANK, Comparison.BLANK)))));
        }
        return Controls.column(rows, links);
    }

    private static Region anyColumn(Draft<AnyColumn> draft) {
        TextField text =
                Form.text("Text", draft.part(AnyColumn::anyColumnContains, (old, typed) -> new AnyColumn(typed)));
        return new Line(Form.word("Any column contains"), Form.blankIf(text.getLength() == 0, text));
    }

    private static Region comparison(
            Draft<Comparison> draft, Form form, Function<Comparison, List<Option<Runnable>>> offers) {
        Comparison now = draft.get();
        ColumnType type = form.typeOf(now.column());
        Line line = new Line(form.column(draft.part(Comparison::column, (old, column) -> onColumn(old, column, form)))
                .offering(() -> offers.apply(draft.get())));
        Column column = form.schema().find(now.column()).orElse(null);
        if (column == null) {
            return line;
        }
        boolean times = type.hasDate() || type == ColumnType.TIME;
        line.add(Controls.growing(Form.choice(
                "Comparison",
                draft.part(Comparison::operator, ConditionsEditor::withOperator),
                Operator.fitting(type),
                operator -> operator.label(times))));
        return line.add(
                switch (now.operator().takes()) {
                    case NOTHING -> new Node[0];
                    case ONE -> oneValue(draft, column, form);
                    case TWO ->
                        new Node[] {
                            new Line(bound(draft, 0, column, form), Form.word("and"), bound(draft, 1, column, form))
                                    .onItsOwnRow()
                        };
                    case LIST -> new Node[] {ticks(draft, column, form)};
                });
    }

    private static Comparison onColumn(Comparison old, String column, Form form) {
        ColumnType type = form.typeOf(column);
        boolean sameKind = !old.column().isEmpty() && type.goesWith(form.typeOf(old.column()));
        if (sameKind) {
            return new Comparison(
                    column, old.operator(), old.values(), old.otherColumn(), old.matchCase(), old.upperColumn());
        }
        boolean chosenFirst = old.column().isEmpty()
                && old.operator() != Operator.IS
                && old.operator().fits(type);
        return chosenFirst ? Comparison.of(column, old.operator()) : usualFor(column, type);
    }

    /** The comparison that people most often want for such a column, with its value left blank. */
    public static Comparison usualFor(String column, ColumnType type) {
        Operator usual = type.hasDate()
                ? Operator.BETWEEN
                : type == ColumnType.DECIMAL_NUMBER ? Operator.MORE_THAN : Operator.IS;
        return type == ColumnType.YES_NO ? Comparison.of(column, Operator.IS, "yes") : Comparison.of(column, usual);
    }

    private static Comparison withOperator(Comparison old, Operator operator) {
        int most = switch (operator.takes()) {
            case NOTHING -> 0;
            case ONE -> 1;
            case TWO -> 2;
            case LIST -> Integer.MAX_VALUE;
        };
        boolean bothLists =
                operator.takes() == Operator.Takes.LIST && old.operator().takes() == Operator.Takes.LIST;
        List<@Nullable String> values = new ArrayList<>(old.values());
        values.removeIf(value -> !bothLists
                && (value == null || value.isEmpty() || (old.operator().searchesText() && most > 2)));
        return new Comparison(
                old.column(),
                operator,
                values.subList(0, Math.min(most, values.size())),
                most == 1 || most == 2 ? old.otherColumn() : null,
                old.matchCase() && operator.searchesText());
    }

    private static Node[] oneValue(Draft<Comparison> draft, Column column, Form form) {
        Operator operator = draft.get().operator();
        if (column.type() == ColumnType.YES_NO && draft.get().otherColumn() == null) {
            Draft<String> value = draft.part(
                    now -> now.value(0).matches("(?i)no|false") ? "no" : "yes",
                    (old, picked) -> Comparison.of(old.column(), operator, picked));
            return new Node[] {Form.choice("Yes or no", value, List.of("yes", "no"), Function.identity())};
        }
        Draft<Operand> operand = draft.part(
                now -> now.otherColumn() == null ? Operand.ofValue(now.value(0)) : Operand.ofColumn(now.otherColumn()),
                (old, picked) -> new Comparison(
                        old.column(),
                        operator,
                        Stream.ofNullable(picked.value()).toList(),
                        picked.column(),
                        old.matchCase()));
        boolean exact = operator == Operator.IS || operator == Operator.IS_NOT;
        OperandBox box = new OperandBox(
                        form,
                        OperandBox.promptFor(column.type()),
                        operand,
                        exact || operator.searchesText() ? column : null,
                        others(column, form))
                .required();
        if (column.type().hasDate()) {
            Button calendar = DayChooser.button(
                    form, column, () -> draft.get().value(0), day -> operand.set(Operand.ofValue(day)));
            return new Node[] {Controls.growing(Controls.row(box, calendar))};
        }
        if (!operator.searchesText()) {
            return new Node[] {box};
        }
        ToggleButton matchCase =
                Controls.described(Controls.styled(new ToggleButton("Aa"), "match-case"), "Match capitals exactly");
        matchCase.setSelected(draft.get().matchCase());
        matchCase.setOnAction(event -> draft.set(new Comparison(
                column.name(), operator, draft.get().values(), draft.get().otherColumn(), matchCase.isSelected())));
        return new Node[] {Controls.growing(Controls.row(box, matchCase))};
    }

    private static Node bound(Draft<Comparison> draft, int place, Column column, Form form) {
        Draft<Operand> operand = draft.part(now -> boundAt(now, place), (old, picked) -> {
            Operand low = place == 0 ? picked : boundAt(old, 0);
            Operand high = place == 1 ? picked : boundAt(old, 1);
            return new Comparison(
                    old.column(),
                    old.operator(),
                    List.of(Objects.toString(low.value(), ""), Objects.toString(high.value(), "")),
                    low.column(),
                    false,
                    high.column());
        });
        OperandBox box = new OperandBox(form, OperandBox.promptFor(column.type()), operand, null, others(column, form))
                .required();
        if (!column.type().hasDate()) {
            return box;
        }
        Supplier<String> near = () -> draft.get().value(draft.get().value(place).isEmpty() ? 1 - place : place);
        return box.withButton(DayChooser.button(form, column, near, box::type));
    }

    private static Operand boundAt(Comparison comparison, int place) {
        String column = comparison.columnAt(place);
        return column == null ? Operand.ofValue(comparison.value(place)) : Operand.ofColumn(column);
    }

    private static List<Column> others(Column column, Form form) {
        return form.columns(type -> type.goesWith(column.type())).stream()
                .filter(other -> !other.equals(column))
                .toList();
    }

    private static Button ticks(Draft<Comparison> draft, Column column, Form form) {
        Button button = Controls.styled(Controls.growing(new Button(tickedText(draft.get()))), "value-list");
        button.setMnemonicParsing(false);
        button.setAccessibleHelp("Opens the list of values");
        button.setOnAction(event ->
                ValueList.tickMany(form, button, column, () -> draft.get().values(), values -> {
                    draft.type(new Comparison(column.name(), draft.get().operator(), values, null, false), button);
                    button.setText(tickedText(draft.get()));
                    Form.blankIf(values.isEmpty(), button);
                }));
        return Form.blankIf(draft.get().values().isEmpty(), button);
    }

    private static String tickedText(Comparison comparison) {
        return comparison.values().isEmpty()
                ? "Choose values…"
                : comparison.values().stream().limit(30).map(ValueList::shown).collect(Collectors.joining(", "));
    }
}
