package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.plan.Status;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.TableReference;
import wigeon.engine.step.Append;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.Check;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.CompareWith;
import wigeon.engine.step.CorrectCells;
import wigeon.engine.step.Expand;
import wigeon.engine.step.FillPeriods;
import wigeon.engine.step.Filter;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.FormatColumns;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.Join;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.PivotLonger;
import wigeon.engine.step.PivotWider;
import wigeon.engine.step.RandomSample;
import wigeon.engine.step.RemoveDuplicates;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.ShowDuplicates;
import wigeon.engine.step.Sort;
import wigeon.engine.step.SplitColumn;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.TopRows;
import wigeon.engine.step.change.ChangeType;
import wigeon.engine.step.change.CleanText;
import wigeon.engine.step.change.FillMissing;
import wigeon.engine.step.change.ReplaceText;
import wigeon.engine.step.change.ReplaceValues;
import wigeon.engine.step.check.Rule;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Periods;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.Arithmetic;
import wigeon.engine.step.recipe.Bins;
import wigeon.engine.step.recipe.CombineText;
import wigeon.engine.step.recipe.DateFromParts;
import wigeon.engine.step.recipe.EarlierPeriod;
import wigeon.engine.step.recipe.ExtractText;
import wigeon.engine.step.recipe.GroupFigure;
import wigeon.engine.step.recipe.IfThen;
import wigeon.engine.step.recipe.InSequence;
import wigeon.engine.step.recipe.MovingFigure;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.step.recipe.PartOfDate;
import wigeon.engine.step.recipe.Rank;
import wigeon.engine.step.recipe.Recipe;
import wigeon.engine.step.recipe.RowNumber;
import wigeon.engine.step.recipe.ShareOfTotal;
import wigeon.engine.step.recipe.TimeBetween;
import wigeon.engine.step.recipe.TypedFormula;
import wigeon.ui.document.Document;
import wigeon.ui.kit.DropDown;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.TickList;
import wigeon.ui.steps.editor.StepKinds;
import wigeon.ui.steps.form.EditorGroup;
import wigeon.ui.steps.form.EditorKind;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.recipe.RecipeKinds;

/** Adds every kind of step from its button, answers each field of its editor in turn, and compares the step. */
class EveryEditorJourneyTest extends Journey {
    /**
     * An answer is typed into the next field, picked from its list or ticked in it. One that starts with "!" presses
     * that button instead, and then picks what follows a ">".
     */
    private record Case(String kind, Step expected, List<String> answers) {}

    private static Case step(String kind, Step expected, String... answers) {
        return new Case(kind, expected, List.of(answers));
    }

    /** The last field of each is its name. */
    private static Case column(String kind, Recipe expected, String... answers) {
        return new Case(
                kind,
                new NewColumn("made", expected),
                Stream.concat(Stream.of(answers), Stream.of("made")).toList());
    }

    private List<Case> cases() {
        Conditions big = Conditions.all(Comparison.of("sold", Operator.MORE_THAN, "1"));
        return List.of(
                step(
                        "Filter",
                        new Filter(
                                Filter.Action.REMOVE,
                                Conditions.any(
                                        new Comparison("shop", Operator.CONTAINS, List.of("b"), null, true),
                                        Comparison.of("sold", Operator.BETWEEN, "1", "5"))),
                        "!+ Condition",
                        "Remove rows",
                        "if any",
                        "shop",
                        "includes",
                        "b",
                        "tick",
                        "sold",
                        "range",
                        "1",
                        "5"),
                step(
                        "Group and summarise",
                        new Summarise(
                                List.of(new GroupKey("day", GroupKey.Unit.MONTH)),
                                List.of(
                                        new Measure("high", Statistic.PERCENTILE, "price", "75", big),
                                        Measure.of("usual", Statistic.AVERAGE, "sold"))),
                        "!Only if…",
                        "day",
                        "by month",
                        "quantile",
                        "75",
                        "price",
                        "sold",
                        "greater",
                        "1",
                        "high",
                        "!+ Measure>Sum",
                        "mean",
                        "sold",
                        "usual"),
                column(
                        "New column",
                        new Arithmetic(
                                Operand.ofValue("2"),
                                List.of(new Arithmetic.Next(Arithmetic.Sign.PLUS, Operand.ofColumn("sold")))),
                        "2",
                        "add",
                        "sold"),
                step(
                        "Sort",
                        new Sort(List.of(new SortKey("sold", true), new SortKey("price", true))),
                        "sold",
                        "largest",
                        "!+ Then by>shop",
                        "price",
                        "largest"),
                step("First rows", new FirstRows(7), "7"),
                step(
                        "Top rows of each group",
                        new TopRows(2, new SortKey("sold", false), List.of("shop"), true),
                        "2",
                        "sold",
                        "smallest",
                        "!all rows, or choose a group>shop",
                        "tick"),
                step("Random sample", new RandomSample(3, 2), "3", "!Pick others"),
                step(
                        "Remove duplicates",
                        new RemoveDuplicates(List.of("day")),
                        "!every column>shop",
                        "!+ Column>day",
                        "!shop"),
                step(
                        "Fill in missing periods",
                        new FillPeriods(new Periods("day", GroupKey.Unit.DAY), List.of("shop"), List.of("sold"), true),
                        "week",
                        "day",
                        "!all rows, or choose a group>shop",
                        "!nothing, or choose a column>sold",
                        "tick"),
                step("Choose, reorder or rename columns", ChooseColumns.of(List.of("sold")), "!None", "sold"),
                step("Hide columns", new HideColumns(List.of("price")), "!Column>price"),
                step("Rename a column", new RenameColumn("sold", "units"), "sold", "units"),
                step(
                        "Format numbers or dates",
                        new FormatColumns(List.of("price"), new ColumnFormat.Numeric(3, false, "€", " each", false)),
                        "!Column>price",
                        "Currency",
                        "€",
                        " each",
                        "3 decimals",
                        "tick"),
                step(
                        "Join a file or table",
                        new Join(
                                new TableReference("towns"),
                                Join.Kind.INNER,
                                List.of(new Join.Key("item", "town")),
                                List.of(new Rename("size", "size"))),
                        "!Choose a file…",
                        "towns",
                        "item",
                        "town",
                        "every match",
                        "inner",
                        "town"),
                step(
                        "Append a file or table",
                        new Append(new TableReference("towns"), List.of(), "from"),
                        "towns",
                        "tick",
                        "from"),
                step(
                        "Compare with a file or table",
                        new CompareWith(
                                new TableReference("towns"),
                                List.of(new Join.Key("item", "town")),
                                true,
                                List.of("sold")),
                        "towns",
                        "item",
                        "town",
                        "newer",
                        "!no column>sold"),
                step(
                        "Pivot wider: values into columns",
                        new PivotWider(List.of("day"), "shop", Statistic.SUM, "sold", true, true),
                        "shop",
                        "!Column>day",
                        "total",
                        "sold",
                        "tick",
                        "tick"),
                step(
                        "Pivot longer: columns into rows",
                        new PivotLonger(List.of("price"), "what", "amount"),
                        "price",
                        "what",
                        "amount"),
                step("SQL", SqlStep.of("SELECT shop FROM previous"), "SELECT shop FROM previous"),
                column(
                        "Arithmetic",
                        new Arithmetic(
                                Operand.ofColumn("sold"),
                                List.of(
                                        new Arithmetic.Next(Arithmetic.Sign.MINUS, Operand.ofValue("1")),
                                        new Arithmetic.Next(Arithmetic.Sign.TIMES, Operand.ofColumn("price")))),
                        "!÷",
                        "sold",
                        "subtract",
                        "1",
                        "*",
                        "price"),
                column(
                        "If … then …",
                        new IfThen(List.of(new IfThen.Branch(big, Operand.ofValue("many"))), Operand.ofValue("few")),
                        "sold",
                        ">",
                        "1",
                        "many",
                        "few"),
                column(
                        "Bins: ranges of a number",
                        new Bins("price", Bins.Cut.LIMITS, "1, 2"),
                        "price",
                        "cut at",
                        "1, 2"),
                column("Part of a date", new PartOfDate(PartOfDate.Part.MONTH, "paid"), "Month", "paid"),
                column(
                        "Time between two dates",
                        new TimeBetween(TimeBetween.Unit.HOURS, "day", "paid"),
                        "day",
                        "paid",
                        "hours"),
                column(
                        "Date from its parts",
                        new DateFromParts(List.of(
                                Operand.ofValue("2021"),
                                Operand.ofColumn("sold"),
                                Operand.ofValue("3"),
                                Operand.ofValue("4"),
                                Operand.ofValue("5"),
                                Operand.ofValue("6"))),
                        "2021",
                        "sold",
                        "3",
                        "4",
                        "5",
                        "6"),
                column(
                        "Same period before",
                        new EarlierPeriod(
                                EarlierPeriod.Figure.CHANGE,
                                "sold",
                                new Periods("paid", GroupKey.Unit.DAY),
                                2,
                                GroupKey.Unit.WEEK,
                                List.of("shop")),
                        "change",
                        "sold",
                        "day",
                        "2",
                        "week",
                        "paid",
                        "!all rows, or choose a group>shop"),
                column(
                        "Moving average or sum",
                        new MovingFigure(
                                Statistic.SUM, "sold", new Periods("paid", GroupKey.Unit.DAY), 5, List.of("shop")),
                        "Sum",
                        "sold",
                        "5",
                        "days",
                        "paid",
                        "!all rows, or choose a group>shop"),
                step(
                        "Clean up text",
                        ChangeColumns.of(new CleanText(CleanText.Cleaning.UPPER), "item"),
                        "item",
                        "upper case"),
                step(
                        "Find and replace",
                        new ChangeColumns(List.of("item"), new ReplaceText("e", "o"), "made"),
                        "item",
                        "e",
                        "o",
                        "!Keep the original too",
                        "made"),
                step("Replace values", ChangeColumns.of(ReplaceValues.of(), "item"), "item"),
                step("Correct a cell", new CorrectCells(List.of())),
                step(
                        "Check",
                        new Check(new Rule.Meets(Conditions.all(
                                new Comparison("price", Operator.BETWEEN, List.of("1", ""), null, false, "sold")))),
                        "range",
                        "price",
                        "between",
                        "1",
                        "sold"),
                step("Show duplicates", new ShowDuplicates(List.of("shop"), "times"), "!every column>shop", "times"),
                step("Split into columns", new SplitColumn("item", " ", SplitColumn.Into.ROWS), "item", " ", "rows"),
                step("Split into rows", new SplitColumn("item", "e", SplitColumn.Into.COLUMNS), "item", "e", "columns"),
                step("Expand lists and records", new Expand("tags"), "tags"),
                column(
                        "Extract text",
                        new ExtractText("item", ExtractText.Piece.PART, " ", "", -1),
                        "item",
                        "one part",
                        " ",
                        "last"),
                column(
                        "Combine text",
                        new CombineText(List.of("item", "shop"), "-"),
                        "!Column>item",
                        "!+ Column>shop",
                        "-"),
                step(
                        "Change type",
                        ChangeColumns.of(new ChangeType(ColumnType.WHOLE_NUMBER, true), "item"),
                        "item",
                        "integer",
                        "tick"),
                step(
                        "Fill missing values",
                        ChangeColumns.of(new FillMissing(Operand.ofValue("0")), "sold"),
                        "sold",
                        "0"),
                column(
                        "Group average or total",
                        new GroupFigure(Statistic.MAXIMUM, "sold", List.of("shop")),
                        "max",
                        "sold",
                        "!all rows, or choose a group>shop"),
                column(
                        "Share of total",
                        new ShareOfTotal("sold", List.of("shop")),
                        "sold",
                        "!all rows, or choose a group>shop"),
                column(
                        "Rank",
                        new Rank(new SortKey("sold", false), List.of("shop")),
                        "sold",
                        "smallest",
                        "!all rows, or choose a group>shop"),
                column(
                        "Row number",
                        new RowNumber(new SortKey("price", true), List.of("shop")),
                        "!the rows as they are>day",
                        "price",
                        "largest",
                        "!all rows, or choose a group>shop"),
                column(
                        "Running total",
                        new InSequence(
                                InSequence.Figure.RUNNING_TOTAL, "sold", new SortKey("price", true), List.of("shop")),
                        "Running total",
                        "sold",
                        "!the rows as they are>day",
                        "price",
                        "largest",
                        "!all rows, or choose a group>shop"),
                column(
                        "Previous value",
                        new InSequence(InSequence.Figure.CHANGE, "sold", null, List.of()),
                        "change",
                        "sold"),
                column("Formula", new TypedFormula("sold * 2"), "sold * 2"));
    }

    @Test
    void everyFieldOfEveryEditorWritesItsPartOfTheStep() {
        open(TestEngine.write(
                folder.resolve("sales.csv"),
                "shop,item,sold,price,day,paid,tags\nb,red pen,2,1.5,2021-03-31,2021-04-02,[1]\n"));
        Path towns = TestEngine.write(folder.resolve("towns.csv"), "shop,town,size\nb,Ely,3\n");
        Document document = document();
        List<Case> cases = cases();
        assertThat(cases)
                .extracting(Case::kind)
                .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                EditorGroup.kinds(StepKinds.ALL).map(EditorKind::label),
                                EditorGroup.kinds(RecipeKinds.ALL).map(EditorKind::label))
                        .toList());

        for (Case each : cases) {
            onUi(() -> press(".add-buttons", "More>" + each.kind()));
            int answered = 0;
            for (String answer : each.answers()) {
                int place = answered;
                if (answer.equals("!Choose a file…")) {
                    dialogs.paths.add(towns);
                    onUi(() -> press("#card-1", answer.substring(1)));
                    settle();
                } else if (answer.startsWith("!")) {
                    onUi(() -> press("#card-1", answer.substring(1)));
                } else {
                    onUi(() -> answer(fields().get(place), answer));
                    answered++;
                    if (answer.equals("towns")) {
                        settle();
                    }
                }
            }
            assertThat(onUi(() -> document.project().get().steps())).containsExactly(each.expected());
            assertThat(onUi(this::fields)).as(each.kind()).hasSize(answered);
            assertThat(unnamedControls()).as(each.kind()).isEmpty();
            waitUntil(() -> document.plan().get().steps().equals(List.of(each.expected())));
            waitUntil(() -> !document.plan().get().isPending());
            // These two are filled in from the data's own values.
            boolean needsValues = List.of("Replace values", "Correct a cell").contains(each.kind());
            assertThat(onUi(() -> document.plan().get().status(1)))
                    .as(each.kind())
                    .isInstanceOf(needsValues ? Status.Incomplete.class : Status.Fine.class);
            onUi(() -> {
                document.edit(project -> project.withSteps(List.of()));
                return true;
            });
            waitUntil(() -> document.plan().get().steps().isEmpty());
        }

        List<Step> steps = cases.stream().map(Case::expected).toList();
        Path file = folder.resolve("all.wigeon");
        ProjectFile.save(onUi(() -> document.project().get()).withSteps(steps), file);
        assertThat(ProjectFile.load(file).steps()).isEqualTo(steps);
    }

    /** The controls that hold a part of the step, in the order of the Tab key. */
    private List<Control> fields() {
        return controlsIn(lookup("#card-1").query())
                .filter(control -> control instanceof Picker<?> picker
                        ? Form.isBlank(picker)
                                || (picker.value().isPresent()
                                        && !picker.getAccessibleText().startsWith("Kind of column"))
                        : control instanceof TextInputControl
                                ? !control.getStyleClass().contains("clearable-field")
                                : control instanceof CheckBox
                                        || control instanceof ToggleButton
                                        || control instanceof TickList)
                .toList();
    }

    private static Stream<Control> controlsIn(Node node) {
        if (node instanceof Control control) {
            return Stream.of(control);
        }
        return node instanceof Parent parent && node.isVisible()
                ? parent.getChildrenUnmodifiable().stream().flatMap(EveryEditorJourneyTest::controlsIn)
                : Stream.empty();
    }

    private boolean press(String where, String what) {
        String[] parts = what.split(">", 2);
        ButtonBase button = controlsIn(lookup(where).query())
                .filter(ButtonBase.class::isInstance)
                .map(ButtonBase.class::cast)
                .filter(each -> parts[0].equals(each instanceof Picker ? each.getAccessibleText() : each.getText()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No button " + parts[0]));
        return answer(button, parts[parts.length - 1]);
    }

    private boolean answer(Control field, String answer) {
        // The list of the next blank opens by itself.
        List.copyOf(Window.getWindows()).stream()
                .filter(DropDown.class::isInstance)
                .forEach(Window::hide);
        if (field instanceof TextInputControl text) {
            text.replaceText(0, text.getLength(), answer);
        } else if (field instanceof TickList<?> ticks) {
            ticks.toggle(ticks.getItems().indexOf(answer));
        } else {
            ((ButtonBase) field).fire();
        }
        if (field instanceof Picker) {
            TextInputControl search = lookup(".picker-popup .text-field").queryTextInputControl();
            search.setText(answer);
            search.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
        }
        return true;
    }
}
