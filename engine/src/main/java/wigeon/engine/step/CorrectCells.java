package wigeon.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.arrow.c.Data;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.step.change.Correction;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Probe;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** Gives single cells other values. Every correction looks at the rows as they reach the step. */
public record CorrectCells(List<Correction> corrections) implements Step {

    public CorrectCells {
        corrections = List.copyOf(corrections);
    }

    /** This step with a correction to the rows that it gives; empty if that must be a step of its own. */
    public Optional<CorrectCells> then(Correction next) {
        List<Correction> all = new ArrayList<>(corrections);
        for (int place = 0; place < all.size(); place++) {
            Correction earlier = all.get(place);
            if (earlier.row().equals(next.row()) && earlier.column().equals(next.column()) && next.follows(earlier)) {
                all.set(place, earlier.withTo(next.to()));
                return Optional.of(new CorrectCells(all));
            }
        }
        all.add(next);
        return corrections.stream().anyMatch(next::follows) ? Optional.empty() : Optional.of(new CorrectCells(all));
    }

    @Override
    public String title() {
        return corrections.size() > 1 ? "Correct cells" : "Correct a cell";
    }

    @Override
    public String sentence() {
        return corrections.size() == 1
                ? corrections.get(0).sentence()
                : Words.count(corrections.size(), "cell") + " in "
                        + Phrases.few(corrections.stream()
                                .map(Correction::column)
                                .distinct()
                                .toList());
    }

    @Override
    public Relation apply(Input input) {
        Unfinished.unless(!corrections.isEmpty(), "Double-click a cell in the table, and type its right value.");
        List<Expression> tests =
                corrections.stream().map(each -> each.test(input)).toList();
        input.probe(new Matches(input.rows(), corrections, tests));
        return input.select(input.schema().columns().stream()
                .map(column -> corrected(column, tests))
                .toList());
    }

    private Output corrected(Column column, List<Expression> allTests) {
        List<Expression> tests = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        for (int place = 0; place < corrections.size(); place++) {
            String to = corrections.get(place).to();
            if (corrections.get(place).column().equalsIgnoreCase(column.name())) {
                tests.add(allTests.get(place));
                values.add(Correction.constant(to, column));
            }
        }
        values.add(new Reference(column));
        return tests.isEmpty() ? Output.of(column) : new Output(column.name(), Case.of(tests, values));
    }

    @Override
    public Step renamed(Rename rename) {
        return new CorrectCells(
                corrections.stream().map(each -> each.renamed(rename)).toList());
    }

    private record Matches(Relation rows, List<Correction> corrections, List<Expression> tests) implements Probe {
        @Override
        public List<Finding> run(Data data) {
            Row counts = data.onlyRow(new AggregateNode(
                    rows,
                    List.of(),
                    IntStream.range(0, tests.size())
                            .mapToObj(place -> new Output(
                                    "rows" + place, AggregateFunction.ROWS.of().where(tests.get(place))))
                            .toList()));
            return IntStream.range(0, tests.size())
                    .filter(place -> counts.whole(place) != 1)
                    .mapToObj(place -> finding(corrections.get(place), tests.get(place), counts.whole(place)))
                    .toList();
        }

        private Finding finding(Correction correction, Expression test, long found) {
            String cell = Phrases.value(correction.from()) + " in " + correction.place();
            return found == 0
                    ? new Finding(Finding.Severity.DOUBT, "No row has " + cell + ", so that correction does nothing.")
                    : new Finding(
                            Finding.Severity.DOUBT,
                            Words.count(found, "row") + " have " + cell + ", and all of them are changed.",
                            new FilterNode(rows, test));
        }

        @Override
        public String caution() {
            return "A correction may find no row, or several.";
        }
    }
}
