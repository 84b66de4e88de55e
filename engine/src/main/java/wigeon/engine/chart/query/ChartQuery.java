package wigeon.engine.chart.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Measured;
import wigeon.engine.chart.Scale;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;

/** What is settled about a chart before its marks are worked out. */
record ChartQuery(Database database, Job job, ChartRows chart, FirstLook survey, Groupings groupings) {
    ChartSpec spec() {
        return chart.spec();
    }

    /** The rows of a relation that begins with the groupings' keys, without those of hidden categories. */
    List<Row> marks(Relation relation) {
        return rows(relation).stream().filter(groupings::shows).toList();
    }

    List<Row> rows(Relation relation) {
        return Queries.rows(database, relation, job);
    }

    /** The small print so far, in a list that the caller may add to. */
    List<String> notes() {
        List<String> notes = new ArrayList<>(groupings.notes());
        chart.fields().stream()
                .map(Field::column)
                .filter(Column::isInstant)
                .distinct()
                .forEach(column -> notes.add(column.name() + " is in the time zone " + column.zone() + "."));
        notes.addAll(survey.notes());
        return notes;
    }

    Aggregate combined(Field measure, Combine combine) {
        return switch (combine) {
            case SUM -> AggregateFunction.SUM.of(measure.number());
            case AVERAGE -> AggregateFunction.AVERAGE.of(measure.number());
            case MEDIAN ->
                survey.percentiles(AggregateFunction.PERCENTILE, measure, "0.5").get(0);
            case MINIMUM -> AggregateFunction.MINIMUM.of(measure.number());
            case MAXIMUM -> AggregateFunction.MAXIMUM.of(measure.number());
            case COUNT -> AggregateFunction.COUNT.of(measure.number());
        };
    }

    /** With no field, the rows are counted. Sums and counts of years are no years, and counts of pounds no pounds. */
    Measured measured(Optional<Field> field, Combine combine, boolean combined, boolean line) {
        Scale.Numbers numbers = field.filter(measure -> combine != Combine.COUNT)
                .map(survey::numbers)
                .orElse(Scale.Numbers.COUNTS);
        boolean whole = numbers.whole() && !(combined && (combine == Combine.AVERAGE || combine == Combine.MEDIAN));
        return new Measured(
                field.map(Field::name).orElse(null),
                combine,
                combined,
                field.filter(chart::isStatistic).isPresent(),
                line,
                new Scale.Numbers(
                        whole,
                        numbers.plain() && combine != Combine.SUM,
                        spec().has(ChartOption.LOG_Y),
                        numbers.format()));
    }

    /** For a chart that draws its measure's values as they are. */
    Measured uncombined() {
        return measured(chart.measure(), Combine.AVERAGE, false, false);
    }
}
