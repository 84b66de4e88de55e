package wigeon.engine.formula;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Term;
import wigeon.engine.words.Words;

/** One function that formulas can call, with its help. */
public final class FormulaFunction {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(\\d)");

    private final String usage;
    private final String help;
    private final List<Parameter> parameters;
    private final Function<List<Term>, Term> body;

    /** In {@code usage}, a parameter in square brackets may be left out, and "…" lets the last one repeat. */
    FormulaFunction(String usage, String help, List<Parameter> parameters, Function<List<Term>, Term> body) {
        this.usage = usage;
        this.help = help;
        this.parameters = parameters;
        this.body = body;
    }

    /** A function that is one piece of SQL, in which $1 and so on stand for its arguments. */
    static FormulaFunction template(
            String usage, String help, String template, ColumnType result, Parameter... parameters) {
        return new FormulaFunction(
                usage, help, List.of(parameters), arguments -> new Term(fill(template, arguments), result));
    }

    static String fill(String template, List<Term> arguments) {
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(place -> Matcher.quoteReplacement(arguments
                        .get(Integer.parseInt(place.group(1)) - 1)
                        .local()
                        .sql()));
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

    Term call(List<Term> arguments) {
        int fewest = parameters.size() - (usage.contains("[") ? 1 : 0);
        if (arguments.size() < fewest || (arguments.size() > parameters.size() && !usage.contains("…"))) {
            throw new Problem(name() + " is written " + usage + ", but here it has "
                    + Words.count(arguments.size(), "value") + ".");
        }
        return body.apply(IntStream.range(0, arguments.size())
                .mapToObj(place ->
                        parameters.get(Math.min(place, parameters.size() - 1)).accept(arguments.get(place), name()))
                .toList());
    }
}
