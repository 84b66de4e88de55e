package wigeon.engine.source.values;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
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
    private static final List<String> NOT_A_NUMBER = List.of("NaN", "nan");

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
        boolean unseen = evidence.isEmpty() && chosenMarkers == null;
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
                unseen && choice.type().isNumber() ? NOT_A_NUMBER : markers(),
                true,
                true,
                choice.misfitsMissing() ? Typing.Misfits.BECOME_MISSING : Typing.Misfits.STOP_THE_QUERY);
    }

    /** What the user's choice leaves open. */
    public Optional<Doubt> doubtAfter(TypeChoice choice) {
        return choice.type().hasDate() && choice.datePattern() == null
                ? Optional.ofNullable(decide(choice).doubt()).filter(Doubt.WhichCentury.class::isInstance)
                : Optional.empty();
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
        if (both) {
            return text(type == ColumnType.TEXT ? null : new Doubt.Mixed(type));
        }
        if (choice != null
                && (choice.decimalMark() != null || choice.dateOrder() != null || choice.latestYear() != null)) {
            return verdict;
        }
        FileSpellings files = new FileSpellings(evidence, verdict.typing().spelling());
        return (numbers > 0 ? files.ofNumbers(isDecimal(choice)) : files.ofMoments())
                .map(settled -> typed(settled.spelling(), settled.doubt()))
                .orElse(verdict);
    }

    private static boolean isDecimal(@Nullable TypeChoice choice) {
        return choice != null && choice.type() == ColumnType.DECIMAL_NUMBER;
    }

    private Verdict asNumbers(@Nullable TypeChoice choice) {
        NumberEvidence numbers = evidence.numbers;
        List<DecimalMark> possible = numbers.possibleMarks();
        DecimalMark wanted = choice == null ? null : choice.decimalMark();
        boolean slips = wanted == null && conventions.hasSlips(numbers);
        if (possible.isEmpty() || slips || (wanted != null && !possible.contains(wanted))) {
            return text(new Doubt.Mixed(ColumnType.DECIMAL_NUMBER));
        }
        if (choice == null && conventions.contradicts(numbers)) {
            return text(new Doubt.MaybeLists(numbers.commaExample));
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
        Optional<String> sqlType = numbers.sqlType(mark, isDecimal(choice));
        if (sqlType.isEmpty() || numbers.hasUnclearSigns(mark)) {
            return text(sqlType.isEmpty() && !numbers.isFloating() ? null : new Doubt.Mixed(ColumnType.DECIMAL_NUMBER));
        }
        return typed(
                NumberSpelling.of(numbers, mark, sqlType.get(), false),
                open
                        ? doubtAbout(mark)
                        : conventions.mayBeLists(numbers) ? new Doubt.MaybeLists(numbers.commaExample) : twins(mark));
    }

    /** For numbers that both marks can read. */
    private @Nullable Doubt doubtAbout(DecimalMark assumed) {
        NumberEvidence numbers = evidence.numbers;
        if (assumed == DecimalMark.POINT && conventions.marks().isEmpty() && numbers.pointsLookLikeThousands()) {
            return new Doubt.MaybeThousands(numbers.twoWayExample);
        }
        boolean unusualGroups = numbers.point.grouped > 0
                && numbers.units.isEmpty()
                && (numbers.point.grouped == 1 || !conventions.separator().equals(","));
        return assumed == DecimalMark.COMMA || unusualGroups
                ? new Doubt.WhichMark(numbers.twoWayExample, assumed)
                : null;
    }

    private @Nullable Doubt twins(DecimalMark mark) {
        NumberEvidence numbers = evidence.numbers;
        List<String> twins = numbers.twins.found.stream()
                .map(number -> number.replace('.', mark.mark()))
                .toList();
        return twins.isEmpty() || numbers.isSignedOrFloating() || !numbers.units.isEmpty()
                ? null
                : new Doubt.MaybeCodes(twins.get(0), twins.get(1));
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
            return dates(sqlType, Objects.requireNonNullElse(wanted, possible.get(0)), choice, null);
        }
        DateOrder assumed = conventions.settle(moments).orElse(null);
        Doubt doubt = new Doubt.WhichOrder(moments.twoWayExample, ColumnType.ofSql(sqlType), possible, assumed);
        return assumed == null ? text(doubt) : dates(sqlType, assumed, choice, doubt);
    }

    private Verdict dates(String sqlType, DateOrder order, @Nullable TypeChoice choice, @Nullable Doubt doubt) {
        MomentEvidence moments = evidence.moments;
        Integer latestYear = choice == null ? null : choice.latestYear();
        Spelling spelling = MomentSpelling.of(sqlType, moments.patterns, order, moments, latestYear);
        OptionalInt far = latestYear == null ? moments.farYear(order) : OptionalInt.empty();
        if (far.isEmpty()) {
            return typed(spelling, doubt);
        }
        return choice == null
                ? text(new Doubt.WhichCentury(
                        far.getAsInt(), TypeChoice.of(ColumnType.ofSql(sqlType)).with(order)))
                : typed(spelling, new Doubt.WhichCentury(far.getAsInt(), choice));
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
