package wigeon.engine.step.match;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.arrow.c.Data;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.input.Probe;
import wigeon.engine.words.Words;

/** Finds the rows that a join leaves unmatched or multiplies. */
public record JoinProbe(Relation mine, Relation theirs, List<JoinNode.Key> keys, JoinNode.Kind kind, String otherName)
        implements Probe {

    @Override
    public List<Finding> run(Data data) {
        JoinReport report = JoinReport.of(mine, theirs, keys, data);
        List<Finding> findings = new ArrayList<>();
        if (report.unmatched() == 0) {
            boolean clean = report.multiplied() == 0 || !kind.multiplies();
            findings.add(
                    new Finding(clean ? Finding.Severity.GOOD : Finding.Severity.DETAIL, "Every row has a match."));
        } else {
            findings.add(new Finding(
                    Finding.Severity.DETAIL, "With a match: " + Words.count(report.matched(), "row") + "."));
            // To tell matched rows from unmatched ones is the whole purpose of the kinds that bring no columns.
            findings.add(new Finding(
                    kind.multiplies() ? Finding.Severity.DOUBT : Finding.Severity.DETAIL,
                    "Without a match: " + Words.count(report.unmatched(), "row") + ", such as "
                            + report.examples().stream().map(Words::quoted).collect(Collectors.joining(", ")) + ".",
                    new JoinNode(mine, theirs, JoinNode.Kind.ANTI, keys, List.of())));
        }
        if (report.multiplied() > 0 && kind.multiplies()) {
            findings.add(new Finding(
                    Finding.Severity.DOUBT,
                    "Several matches: " + Words.count(report.multiplied(), "row") + ". They are repeated, which adds "
                            + Words.count(report.extra(), "row") + " and inflates totals."));
        }
        if (report.otherUnmatched() > 0) {
            findings.add(new Finding(
                    Finding.Severity.DETAIL,
                    "Not matched in " + otherName + ": " + Words.count(report.otherUnmatched(), "row") + "."));
        }
        return findings;
    }

    @Override
    public String caution() {
        return kind.multiplies() ? "Rows with several matches would inflate totals." : "The matches are not counted.";
    }
}
