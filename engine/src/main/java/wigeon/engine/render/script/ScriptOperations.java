package wigeon.engine.render.script;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;

/** What each language's table of operations needs in order to write one call. */
public abstract class ScriptOperations {
    protected final Call call;
    private final Expressions language;

    protected ScriptOperations(Call call, Expressions language) {
        this.call = call;
        this.language = language;
    }

    /** The call of a function on arguments that are written already. */
    protected abstract String calling(String function, List<String> arguments);

    protected final Expression first() {
        return call.argument(0);
    }

    protected final Expression second() {
        return call.argument(1);
    }

    protected final Code argument(int index) {
        return language.value(call.argument(index));
    }

    protected final List<String> texts() {
        return call.arguments().stream().map(this::text).toList();
    }

    protected final Code function(String name) {
        return Code.closed(calling(name, texts()));
    }

    protected final Code template(String template) {
        return language.fill(template, call.arguments());
    }

    /** Reads a time by the patterns after the first argument, each spelled in the language's way. */
    protected final Code byPatterns(UnaryOperator<String> spelled) {
        Stream<String> patterns = call.arguments().stream()
                .skip(1)
                .map(pattern -> Code.quoted(spelled.apply(Literal.text(pattern).orElseThrow())));
        return Code.closed(calling(
                "read_time", Stream.concat(Stream.of(text(first())), patterns).toList()));
    }

    private String text(Expression value) {
        return language.lifted(language.value(value)).text();
    }
}
