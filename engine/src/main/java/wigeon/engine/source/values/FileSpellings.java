package wigeon.engine.source.values;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.ColumnType;

/**
 * Holds what was decided for all of a column's files against what each of them says by itself. The answers are empty
 * where that changes nothing.
 *
 * @param together the spelling for all the files; that of text if they have none
 */
record FileSpellings(Evidence evidence, Spelling together) {
    record Settled(Spelling spelling, @Nullable Doubt doubt) {}

    Optional<Settled> ofNumbers(boolean asDecimal) {
        DecimalMark common = together instanceof NumberSpelling numbers ? numbers.mark() : null;
        Map<Evidence.Share, DecimalMark> marks = new LinkedHashMap<>();
        Digits digits = new Digits();
        for (Evidence.Share share : evidence.shares) {
            NumberEvidence numbers = share.evidence().numbers;
            Optional<DecimalMark> own = ownMark(share);
            if (own.isEmpty()) {
                return Optional.ofNullable(common)
                        .filter(mark -> !numbers.twoWayExample.isEmpty())
                        .map(mark -> borrowed(
                                share,
                                numbers.twoWayExample,
                                TypeChoice.of(ColumnType.ofSql(together.sqlType()))
                                        .with(mark)));
            }
            digits.merge(numbers.under(own.get()));
            if (numbers.possibleMarks().size() == 1 || !numbers.twoWayExample.isEmpty()) {
                marks.put(share, own.get());
            }
        }
        if (marks.values().stream().allMatch(mark -> mark == common || evidence.numbers.looksLikeCodes(mark))
                || marks.values().stream().anyMatch(evidence.numbers::hasUnclearSigns)) {
            return Optional.empty();
        }
        return evidence.numbers
                .sqlType(digits, asDecimal)
                .map(type -> byFile(marks, mark -> NumberSpelling.of(evidence.numbers, mark, type, false), type));
    }

    /** Empty if the files leave it open, or only guess otherwise than files of the same make show. */
    private Optional<DecimalMark> ownMark(Evidence.Share share) {
        NumberEvidence numbers = share.evidence().numbers;
        FileConventions own = share.conventions();
        List<DecimalMark> possible = numbers.possibleMarks();
        if (possible.size() < 2) {
            return possible.stream().findFirst().filter(mark -> !own.contradicts(numbers) && !own.hasSlips(numbers));
        }
        return own.settle(numbers)
                .filter(mark -> numbers.twoWayExample.isEmpty()
                        || !own.marks().isEmpty()
                        || evidence.shares.stream()
                                .noneMatch(
                                        other -> other.conventions().separator().equals(own.separator())
                                                && !other.evidence().numbers.under(mark).possible));
    }

    Optional<Settled> ofMoments() {
        Map<Evidence.Share, DateOrder> orders = new LinkedHashMap<>();
        for (Evidence.Share share : evidence.shares) {
            MomentEvidence moments = share.evidence().moments;
            List<DateOrder> possible = moments.possibleOrders();
            if (moments.twoWayExample.isEmpty()) {
                continue;
            }
            Optional<DateOrder> own = possible.size() == 1
                    ? Optional.of(possible.get(0))
                    : share.conventions().settle(moments);
            if (own.isEmpty() || moments.farYear(own.get()).isPresent()) {
                return together instanceof MomentSpelling dates
                        ? Optional.of(borrowed(
                                share,
                                moments.twoWayExample,
                                TypeChoice.of(ColumnType.ofSql(dates.sqlType())).with(dates.digitOrder())))
                        : Optional.empty();
            }
            orders.put(share, own.get());
        }
        DateOrder common = together instanceof MomentSpelling dates ? dates.digitOrder() : null;
        return orders.values().stream().allMatch(order -> order == common)
                ? Optional.empty()
                : evidence.moments
                        .sqlType()
                        .map(type -> byFile(
                                orders,
                                order -> MomentSpelling.of(
                                        type, evidence.moments.patterns, order, evidence.moments, null),
                                type));
    }

    private Settled borrowed(Evidence.Share share, String example, TypeChoice reading) {
        return new Settled(together, new Doubt.AsOtherFiles(example, share.twoWayFile(), reading));
    }

    private static <T> Settled byFile(Map<Evidence.Share, T> ways, Function<T, Spelling> spelling, String sqlType) {
        Map<FileConventions, Spelling> spellings = new HashMap<>();
        ways.forEach((share, way) -> spellings.put(share.conventions(), spelling.apply(way)));
        Spelling usual = spelling.apply(ways.values().iterator().next());
        return Set.copyOf(ways.values()).size() == 1
                ? new Settled(usual, null)
                : new Settled(
                        new Spelling.ByFile(usual, spellings), new Doubt.EachFileItsOwn(ColumnType.ofSql(sqlType)));
    }
}
