package wigeon.engine.step.check;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Objects;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** What must hold for every row. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Rule.Unique.class, name = "unique"),
    @JsonSubTypes.Type(value = Rule.Filled.class, name = "never_missing"),
    @JsonSubTypes.Type(value = Rule.Meets.class, name = "meets")
})
public sealed interface Rule {

    String sentence();

    /** The rows that break the rule. */
    Relation failing(Input input);

    Rule renamed(Rename rename);

    /** No two rows agree in these columns, or in all columns if none is listed. */
    record Unique(List<String> columns) implements Rule {
        public Unique {
            columns = List.copyOf(columns);
        }

        @Override
        public String sentence() {
            return "no two rows are the same in " + (columns.isEmpty() ? "every column" : Phrases.few(columns));
        }

        @Override
        public Relation failing(Input input) {
            return Duplicates.rows(
                    input.rows(),
                    Duplicates.keys(columns, input),
                    input.schema().unusedName("copies"));
        }

        @Override
        public Rule renamed(Rename rename) {
            return new Unique(rename.apply(columns));
        }
    }

    /** Each of these columns has a value. */
    record Filled(List<String> columns) implements Rule {
        public Filled {
            columns = List.copyOf(columns);
        }

        @Override
        public String sentence() {
            return Phrases.few(columns) + (columns.size() > 1 ? " are" : " is") + " never missing";
        }

        @Override
        public Relation failing(Input input) {
            Unfinished.unless(!columns.isEmpty(), "Choose a column.");
            return new FilterNode(
                    input.rows(),
                    Comparisons.any(columns.stream()
                            .<Expression>map(column -> Operation.IS_MISSING.of(input.value(column)))
                            .toList()));
        }

        @Override
        public Rule renamed(Rename rename) {
            return new Filled(rename.apply(columns));
        }
    }

    /** A filter with these conditions would keep every row. */
    record Meets(Conditions where) implements Rule {
        public Meets {
            Objects.requireNonNull(where, "where");
        }

        @Override
        public String sentence() {
            return where.sentence();
        }

        @Override
        public Relation failing(Input input) {
            return new FilterNode(input.rows(), Operation.NOT.of(where.test(input)));
        }

        @Override
        public Rule renamed(Rename rename) {
            return new Meets(where.renamed(rename));
        }
    }
}
