package wigeon.engine.render.python;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cast;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Expressions;
import wigeon.engine.render.script.ScriptFigures;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** Writes expressions for Polars. Whole numbers have 64 bits there, or 128 where they may need them. */
final class PythonExpressions extends Expressions {
    @Override
    protected Code operation(Call call) {
        return new PythonOperations(call, this).code();
    }

    @Override
    protected Code rounded(Code number, int places) {
        return fill("$1.round(" + places + ")", number);
    }

    @Override
    protected Code withoutNaN(Code number) {
        return fill("$1.fill_nan(None)", number);
    }

    @Override
    public Code lifted(Code code) {
        return code.binding() == Code.Binding.CONSTANT ? Code.closed("pl.lit(" + code.text() + ")") : code;
    }

    String text(Expression value) {
        return lifted(value(value)).text();
    }

    /** A number in a type in which it can become a {@code result}: Polars lets integers wrap round. */
    Code widened(Code code, Expression number, DataType result) {
        boolean whole = result.kind() == ColumnType.WHOLE_NUMBER;
        boolean huge = whole && !result.fitsWhole() && facts.hasLongNumbers();
        boolean narrow = number.type().equals(DataType.SINGLE_FLOATING)
                || (whole
                        && (facts.isSmall(number)
                                || number.parts(Reference.class).findAny().isEmpty()));
        return huge || narrow
                ? fill("$1.cast(" + (huge ? "pl.Int128" : whole ? "pl.Int64" : "pl.Float64") + ")", code)
                : code;
    }

    /** What a value is sorted by. */
    Code sortKey(Expression value) {
        return sortKey(value(value), value.type());
    }

    Code sortKey(Code value, DataType type) {
        requireSortable(type);
        if (type.kind() != ColumnType.TEXT) {
            return value;
        }
        return type.order().isEmpty()
                ? fill("alphabetical($1)", value)
                : fill(
                        "$1.cast(pl.Enum($2), strict=False).to_physical()",
                        value,
                        Code.closed(PythonSyntax.texts(type.order())));
    }

    /** The keys of a sort, then their directions if any is descending. */
    List<String> sortArguments(List<OrderKey> keys) {
        List<String> arguments = new ArrayList<>();
        for (OrderKey key : keys) {
            Reference column = new Reference(key.column());
            arguments.add(
                    sortKey(column).equals(value(column))
                            ? PythonSyntax.name(key.column().name())
                            : sortKey(column).text());
        }
        if (keys.stream().anyMatch(OrderKey::descending)) {
            arguments.add("descending="
                    + (keys.stream().allMatch(OrderKey::descending)
                            ? "True"
                            : PythonSyntax.list(keys.stream()
                                    .map(key -> key.descending() ? "True" : "False")
                                    .toList())));
        }
        return arguments;
    }

    @Override
    public Code reference(Reference reference) {
        return Code.closed("pl.col(" + PythonSyntax.name(reference.column().name()) + ")");
    }

    @Override
    public Code literal(Literal literal) {
        return PythonSyntax.literal(literal);
    }

    @Override
    public Code choice(Case choice) {
        Optional<Window> rank = plainRank(choice);
        if (rank.isPresent()) {
            return new PythonFigures(rank.get().figure(), this).rankOfFilled(rank.get());
        }
        List<String> links = new ArrayList<>();
        for (Case.Branch branch : choice.branches()) {
            links.add(failure(branch)
                    .map(message -> fill(
                                    ".when(stop_where($1, $2)).then(None)", List.of(taking(choice, branch), message))
                            .text())
                    .orElseGet(() -> ".when(" + text(branch.test()) + ").then(" + outcome(branch.value()) + ")"));
        }
        if (!choice.otherwise().equals(Literal.missing(choice.type()))) {
            links.add(".otherwise(" + outcome(choice.otherwise()) + ")");
        }
        String line = "pl" + String.join("", links);
        return Code.closed(line.length() <= 80 ? line : "pl" + String.join("\n", links));
    }

    /** A bare text would be taken for the name of a column. */
    private String outcome(Expression value) {
        return value.kind() == ColumnType.TEXT ? text(value) : value(value).text();
    }

    @Override
    protected Code converted(Cast cast) {
        Expression value = cast.value();
        DataType from = value.type();
        DataType to = cast.type();
        if (from.isInstant()) {
            return to.isInstant()
                    ? fill("$1.dt.convert_time_zone($2)", value(value), Code.closed(Code.quoted(to.zone())))
                    : changed(fill("$1.dt.replace_time_zone(None)", value(value)), DataType.DATE_AND_TIME, to);
        }
        if (to.isInstant()) {
            return fill(
                    "on_clocks($1, $2)", value(value.as(DataType.DATE_AND_TIME)), Code.closed(Code.quoted(to.zone())));
        }
        return changed(to.kind() == ColumnType.TEXT ? asWritten(value) : value(value), from, to);
    }

    private Code changed(Code value, DataType from, DataType to) {
        if (to.kind() == ColumnType.TEXT) {
            return fill(
                    switch (from.kind()) {
                        case TEXT, OTHER -> "#1";
                        case WHOLE_NUMBER, YES_NO, DATE -> "$1.cast(pl.String)";
                        case DECIMAL_NUMBER ->
                            from.isFloating() ? "number_text($1)" : "decimal_text($1, " + from.places() + ")";
                        case TIME -> "time_text($1, \"%H:%M:%S\")";
                        case DATE_AND_TIME -> "time_text($1, \"%Y-%m-%d %H:%M:%S\")";
                    },
                    lifted(value));
        }
        if (from.kind() == ColumnType.DECIMAL_NUMBER && to.kind() == ColumnType.WHOLE_NUMBER) {
            return fill("round_half_up($1, 0).cast(" + PythonSyntax.type(to) + ", strict=False)", value);
        }
        if (to.isDecimal() && to.places() > 0 && (from.isFloating() || from.places() > to.places())) {
            return fill("round_half_up($1.cast(pl.Float64), " + to.places() + ")", value);
        }
        boolean same = PythonSyntax.type(from).equals(PythonSyntax.type(to))
                || (from.kind() == ColumnType.WHOLE_NUMBER && to.kind() == from.kind());
        return same ? value : fill("$1.cast(" + PythonSyntax.type(to) + ")", value);
    }

    /** A float of 32 bits as the decimal that it stands for. */
    Code asWritten(Expression number) {
        return number.type().equals(DataType.SINGLE_FLOATING) ? fill("as_written($1)", value(number)) : value(number);
    }

    @Override
    protected ScriptFigures figures(Aggregate figure) {
        return new PythonFigures(figure, this);
    }
}
