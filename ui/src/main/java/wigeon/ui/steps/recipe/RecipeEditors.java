package wigeon.ui.steps.recipe;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.recipe.Arithmetic;
import wigeon.engine.step.recipe.Bins;
import wigeon.engine.step.recipe.CombineText;
import wigeon.engine.step.recipe.IfThen;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.step.recipe.PartOfDate;
import wigeon.engine.step.recipe.TimeBetween;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.form.ConditionsEditor;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;
import wigeon.ui.steps.form.OperandBox;

/** The forms for new columns of numbers, dates and choices. */
final class RecipeEditors {
    private RecipeEditors() {}

    static Node arithmetic(Draft<Arithmetic> sum, Form form) {
        List<Column> columns = form.columns(type -> type.isNumber() || type.hasDate());
        Function<Draft<Operand>, OperandBox> box =
                operand -> new OperandBox(form, "Column or number", operand, null, columns).required();
        Draft<List<Arithmetic.Next>> then =
                sum.part(Arithmetic::then, (old, changed) -> new Arithmetic(old.first(), changed));
        List<Arithmetic.Sign> signs = List.of(Arithmetic.Sign.values());
        HBox more = Controls.styled(Controls.row(Form.word("then")), "signs");
        signs.forEach(sign -> more.getChildren()
                .add(Controls.described(
                        Controls.button(sign.label(), () -> Draft.add(then, new Arithmetic.Next(sign, Operand.BLANK))),
                        inWords(sign) + " something more")));
        VBox editor = Controls.column(
                box.apply(sum.part(Arithmetic::first, (old, first) -> new Arithmetic(first, old.then()))),
                Form.each(
                        then,
                        1,
                        "part",
                        next -> new Line(
                                Form.choice(
                                        "Operation",
                                        next.part(
                                                Arithmetic.Next::sign,
                                                (old, sign) -> new Arithmetic.Next(sign, old.operand())),
                                        signs,
                                        sign -> sign.label() + " " + inWords(sign)),
                                box.apply(next.part(
                                        Arithmetic.Next::operand,
                                        (old, operand) -> new Arithmetic.Next(old.sign(), operand))))),
                more);
        if (then.get().stream()
                        .map(next -> next.sign() == Arithmetic.Sign.PLUS || next.sign() == Arithmetic.Sign.MINUS)
                        .distinct()
                        .count()
                > 1) {
            editor.getChildren()
                    .add(Controls.paragraph(
                            "× and ÷ come before + and −. For brackets, use a Formula.", Styles.TEXT_MUTED));
        }
        return editor;
    }

    private static String inWords(Arithmetic.Sign sign) {
        return sign.name().replace('_', ' ').toLowerCase(Locale.ROOT);
    }

    static Node ifThen(Draft<IfThen> choice, Form form) {
        Draft<List<IfThen.Branch>> cases =
                choice.part(IfThen::cases, (old, changed) -> new IfThen(changed, old.otherwise()));
        List<Column> columns = form.schema().columns();
        VBox rows = Form.each(
                cases,
                1,
                "case",
                each -> Controls.styled(
                        Controls.column(
                                ConditionsEditor.after(
                                        "If",
                                        each.part(
                                                IfThen.Branch::when,
                                                (old, when) -> new IfThen.Branch(when, old.then())),
                                        form),
                                new Line(
                                        Form.word("then"),
                                        new OperandBox(
                                                        form,
                                                        "Value or column",
                                                        each.part(
                                                                IfThen.Branch::then,
                                                                (old, then) -> new IfThen.Branch(old.when(), then)),
                                                        null,
                                                        columns)
                                                .required())),
                        "nested"));
        return Controls.column(
                rows,
                Controls.link(
                        "+ Otherwise, if",
                        () -> Draft.add(cases, new IfThen.Branch(Conditions.all(Comparison.BLANK), Operand.BLANK))),
                new Line(
                        Form.word("Otherwise"),
                        new OperandBox(
                                form,
                                "missing",
                                choice.part(IfThen::otherwise, (old, otherwise) -> new IfThen(old.cases(), otherwise)),
                                null,
                                columns)));
    }

    static Node bins(Draft<Bins> bins, Form form) {
        boolean byWidth = bins.get().cut() == Bins.Cut.WIDTH;
        TextField numbers = Form.text(
                byWidth ? "10" : "0, 15, 60",
                bins.part(Bins::numbers, (old, text) -> new Bins(old.column(), old.cut(), text)));
        return Controls.column(
                form.column(
                        bins.part(Bins::column, (old, column) -> new Bins(column, old.cut(), old.numbers())),
                        ColumnType::isNumber),
                new Line(
                        Form.choice(
                                "How to cut",
                                bins.part(Bins::cut, (old, cut) -> new Bins(old.column(), cut, "")),
                                List.of(Bins.Cut.values()),
                                cut -> cut == Bins.Cut.WIDTH ? "in bins of width" : "cut at"),
                        Form.blankIf(numbers.getLength() == 0, numbers)));
    }

    static Node partOfDate(Draft<PartOfDate> date, Form form) {
        return new Line(
                Controls.growing(Form.choice(
                        "Part",
                        date.part(PartOfDate::part, (old, part) -> new PartOfDate(part, old.column())),
                        List.of(PartOfDate.Part.values()),
                        PartOfDate.Part::label)),
                Form.word("of"),
                form.column(
                        date.part(PartOfDate::column, (old, column) -> new PartOfDate(old.part(), column)),
                        date.get().part()::fits));
    }

    static Node timeBetween(Draft<TimeBetween> time, Form form) {
        return Controls.column(
                new Line(
                        Form.word("From"),
                        form.column(
                                time.part(
                                        TimeBetween::start,
                                        (old, start) -> new TimeBetween(old.unit(), start, old.end())),
                                TimeBetween::fits)),
                new Line(
                        Form.word("to"),
                        form.column(
                                time.part(
                                        TimeBetween::end, (old, end) -> new TimeBetween(old.unit(), old.start(), end)),
                                TimeBetween::fits),
                        Form.word("in"),
                        Form.choice(
                                "Unit",
                                time.part(
                                        TimeBetween::unit,
                                        (old, unit) -> new TimeBetween(unit, old.start(), old.end())),
                                List.of(TimeBetween.Unit.values()),
                                TimeBetween.Unit::label)));
    }

    static Node combine(Draft<CombineText> combine, Form form) {
        return Controls.column(
                form.columnList(
                        "Combine",
                        combine.part(CombineText::columns, (old, columns) -> new CombineText(columns, old.separator())),
                        "Column"),
                new Line(
                        Form.word("with"),
                        Form.blankIf(
                                false,
                                Form.mark(
                                        "Separator",
                                        combine.part(
                                                CombineText::separator,
                                                (old, text) -> new CombineText(old.columns(), text)))),
                        Form.word("between them")));
    }
}
