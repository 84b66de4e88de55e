package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** Joins columns into one text, skipping missing values; missing if all are. */
public record CombineText(List<String> columns, String separator) implements Recipe {
    public CombineText {
        columns = List.copyOf(columns);
        Objects.requireNonNull(separator, "separator");
    }

    @Override
    public String title() {
        return "Combine text";
    }

    @Override
    public Expression value(Input input) {
        Unfinished.unless(columns.size() > 1, "Choose two or more columns.");
        Stream<Expression> texts = input.columns(columns).stream().map(Reference::new);
        return Operation.JOIN_TEXT.of(
                Stream.concat(Stream.of(Literal.of(separator)), texts).toList());
    }

    @Override
    public String sentence() {
        return Phrases.few(columns) + ", joined by " + Words.quoted(separator);
    }

    @Override
    public String suggestedName() {
        return "combined";
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new CombineText(rename.apply(columns), separator);
    }
}
