package wigeon.engine.render.sql;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.TimeSpan;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.Lineage;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DatePart;
import wigeon.engine.schema.Derivation;
import wigeon.engine.schema.Schema;

/**
 * Adds to a filter the conditions on folder columns that follow from its range of the date they came from. They change
 * no result. Each names one column, because DuckDB skips no files for a test of two.
 */
record FolderHints(Schema columns, List<Derivation> derivations) {
    private static final int DAYS_IN_A_YEAR = 366;

    static Expression addedTo(FilterNode filter) {
        List<Derivation> derivations = Lineage.folderDerivations(filter.input());
        return derivations.isEmpty()
                ? filter.test()
                : new FolderHints(filter.schema(), derivations).hinted(filter.test());
    }

    private Expression hinted(Expression test) {
        if (test instanceof Call any && any.operation() == Operation.OR) {
            return Operation.OR.of(any.arguments().stream().map(this::hinted).toList());
        }
        List<Expression> tests = conjuncts(test)
                .map(part -> part instanceof Call any && any.operation() == Operation.OR ? hinted(part) : part)
                .toList();
        List<Expression> all = new ArrayList<>(tests);
        derivations.forEach(derivation -> all.addAll(implied(derivation, tests)));
        return all.size() == 1 ? test : Operation.AND.of(all);
    }

    private static Stream<Expression> conjuncts(Expression test) {
        return test instanceof Call all && all.operation() == Operation.AND
                ? all.arguments().stream().flatMap(FolderHints::conjuncts)
                : Stream.of(test);
    }

    private List<Expression> implied(Derivation derivation, List<Expression> tests) {
        Expression folder = new Reference(columns.find(derivation.column()).orElseThrow());
        Column date = columns.find(derivation.dateColumn()).orElseThrow();
        if (folder.kind() != ColumnType.WHOLE_NUMBER || !date.type().hasDate()) {
            return List.of();
        }
        ZoneId zone = ZoneId.of(date.isInstant() ? derivation.zone() : Column.UTC);
        Optional<LocalDate> from = limits(date, tests, Operation.EQUAL, Operation.MORE, Operation.AT_LEAST)
                .max(Comparator.naturalOrder())
                .map(first -> day(first, zone, -1));
        Optional<LocalDate> to = Stream.concat(
                        limits(date, tests, Operation.EQUAL, Operation.AT_MOST),
                        limits(date, tests, Operation.LESS).map(end -> end.minusNanos(1)))
                .min(Comparator.naturalOrder())
                .map(last -> day(last, zone, 1));
        if (derivation.part() == DatePart.YEAR) {
            return Stream.<Optional<Expression>>of(
                            from.map(day -> Operation.AT_LEAST.of(folder, Literal.of(day.getYear()))),
                            to.map(day -> Operation.AT_MOST.of(folder, Literal.of(day.getYear()))))
                    .flatMap(Optional::stream)
                    .toList();
        }
        if (from.isEmpty()
                || to.isEmpty()
                || from.get().isAfter(to.get())
                || ChronoUnit.DAYS.between(from.get(), to.get()) >= DAYS_IN_A_YEAR) {
            return List.of();
        }
        Stream<Literal> values = from.get()
                .datesUntil(to.get().plusDays(1))
                .map(day -> Literal.of(part(day, derivation.part())))
                .distinct();
        return List.of(
                Operation.ONE_OF.of(Stream.concat(Stream.of(folder), values).toList()));
    }

    /** The constants that the tests compare the date with, in any of these ways. */
    private static Stream<ZonedDateTime> limits(Column date, List<Expression> tests, Operation... signs) {
        return tests.stream()
                .flatMap(test -> test instanceof Call call
                                && List.of(signs).contains(call.operation())
                                && ComparisonOperators.uncast(call.argument(0)).equals(new Reference(date))
                                && call.argument(1) instanceof Literal limit
                        ? TimeSpan.start(limit).stream()
                        : Stream.empty());
    }

    /** Clocks that go back over midnight revisit a date, so near a change the range grows by a day {@code outwards}. */
    private static LocalDate day(ZonedDateTime moment, ZoneId zone, int outwards) {
        ZonedDateTime local = moment.withZoneSameInstant(zone);
        boolean steady =
                local.minusHours(24).getOffset().equals(local.plusHours(24).getOffset());
        return local.toLocalDate().plusDays(steady ? 0 : outwards);
    }

    private static int part(LocalDate day, DatePart part) {
        return switch (part) {
            case YEAR -> day.getYear();
            case MONTH -> day.getMonthValue();
            case DAY -> day.getDayOfMonth();
            case DAY_OF_YEAR -> day.getDayOfYear();
        };
    }
}
