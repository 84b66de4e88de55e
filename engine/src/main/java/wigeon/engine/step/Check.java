package wigeon.engine.step;

import java.util.List;
import java.util.Objects;
import org.apache.arrow.c.Data;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.check.Rule;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Probe;
import wigeon.engine.step.input.Rename;
import wigeon.engine.words.Words;

/** Passes its rows on unchanged, and stops exports while any of them breaks its rule. */
public record Check(Rule that) implements Step {

    public Check {
        Objects.requireNonNull(that, "that");
    }

    @Override
    public String title() {
        return "Check";
    }

    @Override
    public String sentence() {
        return that.sentence();
    }

    @Override
    public Relation apply(Input input) {
        input.probe(new Failures(that.failing(input), sentence()));
        return input.rows();
    }

    @Override
    public Step renamed(Rename rename) {
        return new Check(that.renamed(rename));
    }

    private record Failures(Relation failing, String rule) implements Probe {
        @Override
        public List<Finding> run(Data data) {
            long rows = data.onlyRow(new AggregateNode(
                            failing, List.of(), List.of(new Output("rows", AggregateFunction.ROWS.of()))))
                    .whole(0);
            return List.of(
                    rows == 0
                            ? new Finding(Finding.Severity.GOOD, "Every row passes.")
                            : new Finding(
                                    Finding.Severity.FAILURE,
                                    Words.count(rows, "row") + (rows == 1 ? " fails" : " fail") + " the check that "
                                            + rule + ".",
                                    failing));
        }

        @Override
        public boolean canFail() {
            return true;
        }

        @Override
        public String caution() {
            return "The rows will be checked before any export.";
        }
    }
}
