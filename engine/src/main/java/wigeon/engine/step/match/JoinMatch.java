package wigeon.engine.step.match;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.function.UnaryOperator;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.input.Input;

/** Which of the other rows a row of a join is set beside, of those that have its keys. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = JoinMatch.Every.class, name = "every"),
    @JsonSubTypes.Type(value = JoinMatch.First.class, name = "first"),
    @JsonSubTypes.Type(value = NearestEarlier.class, name = "nearest_earlier"),
    @JsonSubTypes.Type(value = WithinRange.class, name = "within_range"),
    @JsonSubTypes.Type(value = EveryPairing.class, name = "every_pairing")
})
public sealed interface JoinMatch permits JoinMatch.Every, JoinMatch.First, NearestEarlier, WithinRange, EveryPairing {
    /** The right side of a join, perhaps with fewer rows or more columns than the other table, and the keys. */
    record Sides(Relation right, List<JoinNode.Key> keys) {}

    /** {@code equal} are the keys that the user chose. */
    Sides sides(Input input, OtherRows other, List<JoinNode.Key> equal, JoinNode.Kind kind);

    /** Words for the card; empty for the usual match. */
    String phrase();

    /** The fewest equal keys that it needs. */
    default int fewestKeys() {
        return 1;
    }

    /** With the new names of my columns and of the other table's. */
    default JoinMatch renamed(UnaryOperator<String> mine, UnaryOperator<String> theirs) {
        return this;
    }

    /** All of them, so a row with several matches is repeated. */
    record Every() implements JoinMatch {
        @Override
        public Sides sides(Input input, OtherRows other, List<JoinNode.Key> equal, JoinNode.Kind kind) {
            return new Sides(other.rows(), equal);
        }

        @Override
        public String phrase() {
            return "";
        }
    }

    /** The first in the other table's order, as VLOOKUP takes. */
    record First() implements JoinMatch {
        @Override
        public Sides sides(Input input, OtherRows other, List<JoinNode.Key> equal, JoinNode.Kind kind) {
            return Compared.firstOfEach(other.rows(), equal);
        }

        @Override
        public String phrase() {
            return "first match only";
        }
    }
}
