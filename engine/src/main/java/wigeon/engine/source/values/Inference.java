package wigeon.engine.source.values;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.ColumnType;

/**
 * Decides one text column's type from its evidence.
 *
 * @param chosenMarkers the values that the user calls missing; null for the usual ones, among numbers and dates only
 */
public record Inference(
        Evidence evidence,
        FileConventions conventions,
        @Nullable Set<String> chosenMarkers,
        boolean keepsSpaces) {
    public Verdict automatic() {
        return decide(null);
    }

    /**
     * The user's type: read at full speed if every value is known to fit, and otherwise behind a guard.
     *
     * @param numbers gives a number of each shape in the column, where the evidence has not kept count of their places
     */
    public Typing chosen(TypeChoice choice, Supplier<List<String>> numbers) {
        if (choice.type() == ColumnType.TEXT) {
            return text(null).typing();
        }
        Typing proven = decide(choice).typing();
        if (proven.type() == choice.type() && choice.datePattern() == null && !choice.misfitsMissing()) {
            return proven;
        }
        Spelling spelling = ChosenSpellings.of(choice, evidence, conventions);
        if (spelling instanceof NumberSpelling written
                && choice.type() == ColumnType.DECIMAL_NUMBER
                && (evidence.isFreeText() || evidence.isEmpty())) {
            NumberEvidence all = new NumberEvidence();
            numbers.get().forEach(all::add);
            spelling = written.holding(all);
        }
        return new Typing(
                spelling,
                markers(),
                true,
                true,
                choice.misfitsMissing() ? Typing.Misfits.BECOME_MISSING : Typing.Misfits.STOP_THE_QUERY);
    }

    private Verdict decide(@Nullable TypeChoice choice) {
        if (evidence.isFreeText() || !markers().containsAll(evidence.markers())) {
            return text(null);
        }
        List<Stray> strays = evidence.strays().stream()
                .filter(stray -> !markers().contains(stray.text()))
                .toList();
        long numbers = evidence.numbers.count();
        long moments = evidence.moments.count();
        if (numbers + moments == 0) {
            boolean yesNo = !strays.isEmpty()
                    && !evidence.numbers.isFloating()
                    && strays.stream().allMatch(Evidence::isTrueOrFalse);
            return yesNo ? typed(new Spelling.YesNo(false), null) : text(null);
        }
        Verdict verdict = numbers > moments ? asNumbers(choice) : asMoments(choice);
        ColumnType type = verdict.typing().type();
        if (!strays.isEmpty()) {
            boolean few = strays.stream().mapToLong(Stray::count).sum() <= Math.max(numbers, moments);
            return text(few && type != ColumnType.TEXT ? new Doubt.FewStrays(type, strays) : null);
        }
        boolean both = moments > 0 && (numbers > 0 || evidence.numbers.isFloating());
        return both ? text(type == ColumnType.TEXT ? null : new Doubt.Mixed(type)) : verdict;
    }

    private Verdict asNumbers(@Nullable TypeChoice choice) {
        NumberEvidence numbers = evidence.numbers;
        List<DecimalMark> possible = numbers.possibleMarks();
        DecimalMark wanted = choice == null ? null : choice.decimalMark();
        boolean slips = wanted == null && !conventions.separator().equals(";") && numbers.hasFewDecimalCommas();
        if (possible.isEmpty() || slips || (wanted != null && !possible.contains(wanted))) {
            return text(new Doubt.Mixed(ColumnType.DECIMAL_NUMBER));
        }
        boolean open = wanted == null && possible.size() > 1;
        DecimalMark mark =
                open ? conventions.settle(numbers).orElse(null) : Objects.requireNonNullElse(wanted, possible.get(0));
        if (mark == null) {
            return text(new Doubt.WhichMark(numbers.twoWayExample, null));
        }
        if (numbers.looksLikeCodes(mark)) {
            return text(null);
        }
        boolean asDecimal = choice != null && choice.type() == ColumnType.DECIMAL_NUMBER;
        Optional<String> sqlType = numbers.sqlType(mark, asDecimal);
        if (sqlType.isEmpty() || numbers.hasUnclearSigns(mark)) {
            return text(sqlType.isEmpty() && !numbers.isFloating() ? null : new Doubt.Mixed(ColumnType.DECIMAL_NUMBER));
        }
        boolean worthSaying = open
                && (mark == DecimalMark.COMMA
                        || (numbers.point.grouped > 0
                                && numbers.units.isEmpty()
                                && (numbers.point.grouped == 1
                                        || !conventions.separator().equals(","))));
        return typed(
                NumberSpelling.of(numbers, mark, sqlType.get(), false),
                worthSaying ? new Doubt.WhichMark(numbers.twoWayExample, mark) : null);
    }

    private Verdict asMoments(@Nullable TypeChoice choice) {
        MomentEvidence moments = evidence.moments;
        List<DateOrder> possible = moments.possibleOrders();
        DateOrder wanted = choice == null ? null : choice.dateOrder();
        String sqlType = moments.sqlType().orElse(null);
        if (sqlType == null && moments.isTooFine()) {
            return text(new Doubt.TooFine());
        }
        if (sqlType == null || possible.isEmpty() || (wanted != null && !possible.contains(wanted))) {
            return text(new Doubt.Mixed(sqlType == null ? ColumnType.DATE_AND_TIME : ColumnType.ofSql(sqlType)));
        }
        if (wanted != null || possible.size() == 1 || moments.twoWayExample.isEmpty()) {
            return typed(
                    MomentSpelling.of(sqlType, moments.patterns, Objects.requireNonNullElse(wanted, possible.get(0))),
                    null);
        }
        DateOrder assumed = conventions.settle(moments).orElse(null);
        Doubt doubt = new Doubt.WhichOrder(moments.twoWayExample, ColumnType.ofSql(sqlType), possible, assumed);
        return assumed == null ? text(doubt) : typed(MomentSpelling.of(sqlType, moments.patterns, assumed), doubt);
    }

    private Verdict typed(Spelling spelling, @Nullable Doubt doubt) {
        boolean spaces = evidence.hasSpaces();
        return new Verdict(
                new Typing(spelling, markers(), spaces, spaces || evidence.hasEmptyText(), Typing.Misfits.NONE), doubt);
    }

    private Verdict text(@Nullable Doubt doubt) {
        boolean trims = evidence.hasOnlyPadding() && !keepsSpaces;
        List<String> markers = chosenMarkers == null ? List.of() : markers();
        return new Verdict(
                new Typing(
                        Spelling.Stored.TEXT, markers, trims, trims && !evidence.hasEmptyText(), Typing.Misfits.NONE),
                doubt);
    }

    private List<String> markers() {
        return chosenMarkers == null ? evidence.markers() : List.copyOf(chosenMarkers);
    }
}
