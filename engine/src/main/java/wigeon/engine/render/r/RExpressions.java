package wigeon.engine.render.r;

import java.time.Month;
import java.time.format.TextStyle;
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
import wigeon.engine.render.script.Inexpressible;
import wigeon.engine.render.script.ScriptFigures;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.words.Words;

/** Writes expressions as R. Every number is a double there, but for counts and parts of dates. */
final class RExpressions extends Expressions {
    @Override
    protected Code operation(Call call) {
        return new ROperations(call, this).code();
    }

    @Override
    protected Code rounded(Code number, int places) {
        return fill("round($1, " + places + ")", number);
    }

    @Override
    protected Code withoutNaN(Code number) {
        return fill("nan_as_na($1)", number);
    }

    @Override
    public Code lifted(Code code) {
        return code;
    }

    /** A yes/no value where it picks rows, so that no and missing come to the same. */
    Code test(Expression test) {
        return test instanceof Call call ? new ROperations(call, this).test() : value(test);
    }

    /** As a double: integers overflow early, and older versions of dplyr refuse to mix the two. */
    Code wide(Expression value) {
        return facts.isSmall(value) ? fill("as.numeric($1)", value(value)) : value(value);
    }

    /** The value where it is only told from others, which even a long number that is kept as text can be. */
    Code identity(Expression value) {
        return value instanceof Reference reference
                ? Code.closed(RSyntax.name(reference.column().name()))
                : value(value);
    }

    /** What a value is sorted by. */
    Code sortKey(Expression value) {
        requireSortable(value.type());
        List<String> order = value.type().order();
        if (value.kind() != ColumnType.TEXT) {
            return value(value);
        }
        String names = order.equals(RTimes.names(Month.values(), TextStyle.FULL)) ? "month.name" : RSyntax.texts(order);
        return order.isEmpty()
                ? fill("alphabetical($1)", value(value))
                : fill("match($1, $2)", value(value), Code.closed(names));
    }

    String sortKey(OrderKey key) {
        String value = sortKey(new Reference(key.column())).text();
        return key.descending() ? "desc(" + value + ")" : value;
    }

    @Override
    public Code reference(Reference reference) {
        if (facts.isOverlong(reference.column())) {
            throw new Inexpressible(
                    Words.quoted(reference.column().name())
                            + " has numbers of more than 15 digits, which R cannot hold. If they are codes, change its type to Text.");
        }
        return identity(reference);
    }

    @Override
    public Code literal(Literal literal) {
        return RSyntax.literal(literal);
    }

    @Override
    public Code choice(Case choice) {
        Optional<Window> rank = plainRank(choice);
        if (rank.isPresent()) {
            return Code.closed("min_rank(" + sortKey(rank.get().order().get(0)) + ")");
        }
        List<String> branches = new ArrayList<>();
        for (Case.Branch branch : choice.branches()) {
            Code test = test(branch.test());
            branches.add(failure(branch)
                    .map(message -> fill(
                                    "stop_where($1, $2) ~ $3",
                                    test(taking(choice, branch)),
                                    value(message),
                                    literal(Literal.missing(choice.type())))
                            .text())
                    .orElseGet(() -> test.text() + " ~ " + wide(branch.value()).text()));
        }
        if (!choice.otherwise().equals(Literal.missing(choice.type()))) {
            branches.add("TRUE ~ " + wide(choice.otherwise()).text());
        }
        return Code.closed(RSyntax.call("case_when", branches));
    }

    @Override
    protected Code converted(Cast cast) {
        Expression value = cast.value();
        DataType from = value.type();
        DataType to = cast.type();
        if (from.kind().hasDate() || from.kind() == ColumnType.TIME) {
            return RTimes.cast(cast, this);
        }
        if (to.kind() == ColumnType.TEXT) {
            return fill(
                    from.kind() == ColumnType.TEXT
                            ? "$1"
                            : from.kind() == ColumnType.YES_NO
                                    ? "tolower($1)"
                                    : from.isFloating()
                                            ? "number_text($1)"
                                            : from.places() > 0
                                                    ? "decimal_text($1, " + from.places() + ")"
                                                    : "fixed_point($1, 0)",
                    asWritten(value));
        }
        if (from.kind() == ColumnType.YES_NO) {
            return fill("as.numeric($1)", value(value));
        }
        boolean loses = from.isFloating() ? !to.isFloating() : !to.isFloating() && to.places() < from.places();
        return loses ? fill("round_half_up($1, " + to.places() + ")", value(value)) : value(value);
    }

    /** A float of 32 bits as the decimal that it stands for. */
    Code asWritten(Expression number) {
        return number.type().equals(DataType.SINGLE_FLOATING) ? fill("signif($1, 7)", value(number)) : value(number);
    }

    @Override
    protected ScriptFigures figures(Aggregate figure) {
        return new RFigures(figure, this);
    }
}
