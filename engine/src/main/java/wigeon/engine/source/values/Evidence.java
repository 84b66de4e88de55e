package wigeon.engine.source.values;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import wigeon.engine.schema.DataType;

/** What the values of one text column have shown so far, in a space that does not grow with their number. */
public final class Evidence {
    private static final Pattern TRUE_OR_FALSE = Pattern.compile("true|false", Pattern.CASE_INSENSITIVE);

    final NumberEvidence numbers = new NumberEvidence();
    final MomentEvidence moments = new MomentEvidence();
    private final Strays strays = new Strays();

    /** Where there are several files: the same again, for each group of those with equal conventions. */
    final List<Share> shares = new ArrayList<>();

    private long markers;
    private boolean quotedMarkers;
    /** Whether there are too many different words, or a code, for the column to be anything but text. */
    private boolean freeText;

    private boolean emptyText;
    private boolean padded;
    private boolean paddedInQuotes;

    /** {@code twoWayFile} names the first of the files with a value that can be read in two ways. */
    record Share(FileConventions conventions, Evidence evidence, String twoWayFile) {}

    /** What one value shows. */
    public static Evidence of(String value) {
        Evidence evidence = new Evidence();
        evidence.add(value);
        return evidence;
    }

    public void add(String value) {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        add(bytes, 0, bytes.length, true, 0);
    }

    /** Adds a value in UTF-8. Spaces in quotes belong to a text; outside them they are padding. */
    public void add(byte[] bytes, int start, int end, boolean quoted, long line) {
        if (start == end) {
            emptyText |= quoted;
        } else if (bytes[start] == ' ' || bytes[end - 1] == ' ') {
            addPadded(bytes, start, end, quoted, line);
        } else if (freeText) {
            markers |= Markers.bitOf(bytes, start, end);
        } else if (!numbers.addPlain(bytes, start, end) && !strays.repeat(bytes, start, end)) {
            classify(bytes, start, end, quoted, line);
        }
    }

    private void addPadded(byte[] bytes, int start, int end, boolean quoted, long line) {
        padded |= !quoted;
        paddedInQuotes |= quoted;
        int from = start;
        int to = end;
        while (from < to && bytes[from] == ' ') {
            from++;
        }
        while (from < to && bytes[to - 1] == ' ') {
            to--;
        }
        add(bytes, from, to, false, line);
    }

    private void classify(byte[] bytes, int start, int end, boolean quoted, long line) {
        long marker = Markers.bitOf(bytes, start, end);
        markers |= marker;
        quotedMarkers |= quoted && marker != 0;
        if (marker != 0 || moments.add(bytes, start, end)) {
            return;
        }
        if (!numbers.add(new String(bytes, start, end - start, StandardCharsets.UTF_8))) {
            freeText = !strays.add(Arrays.copyOfRange(bytes, start, end), 1, "", line);
        }
        freeText |= numbers.hasCodes();
    }

    /** Takes in what later rows have shown; their lines are counted from {@code linesBefore}. */
    public void merge(Evidence later, String file, long linesBefore) {
        numbers.merge(later.numbers);
        moments.merge(later.moments);
        markers |= later.markers;
        quotedMarkers |= later.quotedMarkers;
        freeText |= later.freeText || !strays.merge(later.strays, file, linesBefore);
        emptyText |= later.emptyText;
        padded |= later.padded;
        paddedInQuotes |= later.paddedInQuotes;
    }

    /** Takes in what one of several files has shown. */
    public void addFile(Evidence whole, String file, FileConventions conventions) {
        whole.numbers.twins.forget();
        merge(whole, file, 0);
        if (freeText || !whole.hasNumbersOrDates()) {
            return;
        }
        Share before = shares.stream()
                .filter(share -> share.conventions().equals(conventions))
                .findFirst()
                .orElseGet(() -> new Share(conventions, new Evidence(), file));
        Evidence alike = before.evidence();
        boolean firstTwoWay = alike.numbers.twoWayExample.isEmpty() && alike.moments.twoWayExample.isEmpty();
        alike.merge(whole, file, 0);
        shares.remove(before);
        shares.add(new Share(conventions, alike, firstTwoWay ? file : before.twoWayFile()));
    }

    /** Drops the words that no decision or notice needs, so that they are not stored. */
    public void forgetWords() {
        if (!hasNumbersOrDates() && strays.list().stream().noneMatch(Evidence::isTrueOrFalse)) {
            freeText |= !strays.list().isEmpty();
        }
        numbers.twins.forget();
        shares.forEach(share -> share.evidence().strays.clear());
        if (freeText) {
            strays.clear();
            shares.clear();
            numbers.forgetExamples();
        }
    }

    /** For values that were read from a copy, whose lines are not those of the user's file. */
    public void forgetLines() {
        strays.forgetLines();
    }

    public boolean isEmpty() {
        return !freeText
                && markers == 0
                && !hasNumbersOrDates()
                && strays.list().isEmpty();
    }

    public boolean hasNumbersOrDates() {
        return numbers.count() + moments.count() > 0 || numbers.hasCodes();
    }

    public boolean hasInfinities() {
        return numbers.isFloating();
    }

    /** Whether a decimal type holds the numbers, read with a decimal point, without rounding. */
    public boolean fits(DataType type) {
        return numbers.point.fit(type);
    }

    /** The most digits that a number has before its decimal mark, whichever that is. */
    public int mostWholeDigits() {
        return Math.max(numbers.point.mostWholeDigits(), numbers.comma.mostWholeDigits());
    }

    public boolean hasDates() {
        return moments.count() > 0;
    }

    /** Whether its numbers are of the size with which spreadsheets count the days from 1927 to 2173. */
    public boolean looksLikeDayNumbers() {
        return numbers.point.mostWholeDigits() == 5
                && !numbers.point.fraction
                && numbers.point.grouped == 0
                && numbers.units.isEmpty();
    }

    public boolean hasWords() {
        return (freeText && !numbers.hasCodes()) || !strays.list().isEmpty();
    }

    /** The usual markers for a missing value that occur. */
    public List<String> markers() {
        return Markers.among(markers);
    }

    /** Whether a marker stands in quotes; only known for a column that is not plainly text. */
    public boolean hasQuotedMarkers() {
        return quotedMarkers;
    }

    /** Whether values have spaces around them, and none has them in quotes, where they would be meant. */
    public boolean hasOnlyPadding() {
        return padded && !paddedInQuotes;
    }

    boolean hasSpaces() {
        return padded || paddedInQuotes;
    }

    public boolean hasEmptyText() {
        return emptyText;
    }

    boolean isFreeText() {
        return freeText;
    }

    List<Stray> strays() {
        return strays.list();
    }

    static boolean isTrueOrFalse(Stray stray) {
        return TRUE_OR_FALSE.matcher(stray.text()).matches();
    }
}
