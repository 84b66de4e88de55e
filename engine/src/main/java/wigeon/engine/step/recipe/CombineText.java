package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;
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
    public Term term(Input input) {
        Unfinished.unless(columns.size() > 1, "Choose two or more columns.");
        String texts = Terms.list(input.columns(columns).stream()
                .map(column -> Term.of(column).asText())
                .toList());
        return new Term(
                "CASE WHEN coalesce(" + texts + ") IS NOT NULL THEN concat_ws(" + Sql.text(separator) + ", " + texts
                        + ") END",
                ColumnType.TEXT);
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
