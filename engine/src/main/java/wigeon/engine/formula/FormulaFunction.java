package wigeon.engine.formula;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Parameter;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** One function that formulas can call, with its help. */
public final class FormulaFunction {
    private final String usage;
    private final String help;
    private final List<Parameter> parameters;
    private final Function<List<Expression>, Expression> body;

    /** In {@code usage}, a parameter in square brackets may be left out, and "…" lets the last one repeat. */
    FormulaFunction(String usage, String help, Function<List<Expression>, Expression> body, Parameter... parameters) {
        this.usage = usage;
        this.help = help;
        this.parameters = List.of(parameters);
        this.body = body;
    }

    /** A function that is one operation. */
    FormulaFunction(String usage, String help, Operation operation) {
        this(usage, help, operation::of, operation.parameters().toArray(Parameter[]::new));
    }

    /** A function of one value. */
    static FormulaFunction ofOne(String usage, String help, UnaryOperator<Expression> body, Parameter parameter) {
        return new FormulaFunction(usage, help, given -> body.apply(given.get(0)), parameter);
    }

    /** The argument at a place, or the number that stands for it when it is left out. */
    static Expression orElse(List<Expression> given, int place, long usual) {
        return place < given.size() ? given.get(place) : Literal.of(usual);
    }

    public String name() {
        return usage.substring(0, usage.indexOf('('));
    }

    /** Such as "ROUND(number, [digits])". */
    public String usage() {
        return usage;
    }

    public String help() {
        return help;
    }

    Expression call(List<Expression> arguments) {
        int fewest = parameters.size() - (usage.contains("[") ? 1 : 0);
        if (arguments.size() < fewest || (arguments.size() > parameters.size() && !usage.contains("…"))) {
            throw new Problem(name() + " is written " + usage + ", but here it has "
                    + Words.count(arguments.size(), "value") + "."
                    + (arguments.size() == 1 ? OtherNames.acrossRows(name()) : ""));
        }
        return body.apply(IntStream.range(0, arguments.size())
                .mapToObj(place ->
                        parameters.get(Math.min(place, parameters.size() - 1)).accept(arguments.get(place), name()))
                .toList());
    }
}
