package wigeon.engine.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.values.MomentSpelling;
import wigeon.engine.source.values.NumberSpelling;
import wigeon.engine.source.values.Typing;
import wigeon.engine.words.Words;

/** What to tell or ask the user about the columns' types. */
final class ColumnNotices {
    private static final int MOST_SEPARATE_QUESTIONS = 3;

    private ColumnNotices() {}

    static List<Notice> of(List<SourceColumn> all) {
        List<SourceColumn> columns =
                all.stream().filter(column -> !column.hidden()).toList();
        List<Notice> notices = new ArrayList<>();
        columns.forEach(column -> column.notice().ifPresent(notices::add));
        all.stream()
                .filter(column -> column.typing().type() != ColumnType.TEXT)
                .flatMap(column -> column.typing().markers().stream())
                .distinct()
                .forEach(marker -> notices.addAll(markerQuestions(marker, columns)));
        note(
                notices,
                columns,
                column -> column.typing().type() == ColumnType.TEXT
                        && column.typing().trims(),
                names -> Notice.of(
                        Notice.Kind.NOTE,
                        "Spaces around the values in " + names + " were removed.",
                        Notice.Fix.ofSwitch("Keep the spaces", ReadOptions.Switch.KEEP_SPACES, true)));
        note(
                notices,
                columns,
                column -> column.typing().spelling() instanceof MomentSpelling dates && dates.hasTwoDigitYears(),
                names -> new Notice("Two-digit years in " + names + " are read as 1969 to 2068."));
        note(
                notices,
                columns,
                column -> column.typing().spelling() instanceof NumberSpelling numbers
                        && numbers.units().contains("%"),
                names -> new Notice("Percentages in " + names + " are read as they are written: 12% is 12."));
        note(
                notices,
                columns,
                column -> column.edit().missing() == null
                        && column.typing().markers().stream().anyMatch(marker -> marker.endsWith("!")),
                names -> new Notice("Spreadsheet errors such as #DIV/0! in " + names + " are read as missing."));
        note(
                notices,
                columns,
                column -> column.typing().misfits() == Typing.Misfits.BECOME_MISSING,
                names -> new Notice("Values in " + names + " that do not fit the type you chose are read as missing."));
        return notices;
    }

    private static void note(
            List<Notice> notices,
            List<SourceColumn> columns,
            Predicate<SourceColumn> test,
            Function<String, Notice> notice) {
        List<SourceColumn> concerned = columns.stream().filter(test).toList();
        if (!concerned.isEmpty()) {
            notices.add(notice.apply(names(concerned)));
        }
    }

    private static List<Notice> markerQuestions(String marker, List<SourceColumn> columns) {
        List<SourceColumn> open = columns.stream()
                .filter(column ->
                        column.doubt() == null && column.unreadMarkers().contains(marker))
                .toList();
        return open.size() > MOST_SEPARATE_QUESTIONS
                ? List.of(markerQuestion(marker, open))
                : open.stream()
                        .map(column -> markerQuestion(marker, List.of(column)))
                        .toList();
    }

    private static Notice markerQuestion(String marker, List<SourceColumn> columns) {
        return Notice.of(
                Notice.Kind.QUESTION,
                "Does " + Words.quoted(marker) + " mean missing in " + names(columns)
                        + ", as it does in other columns? For now it is text there.",
                new Notice.Fix("Yes, missing", spec -> withMissing(spec, columns, marker)),
                new Notice.Fix("No, text", spec -> withMissing(spec, columns)));
    }

    private static SourceSpec withMissing(SourceSpec spec, List<SourceColumn> columns, String... markers) {
        return spec.withColumns(
                columns.stream().map(SourceColumn::original).toList(), edit -> edit.withMissing(markers));
    }

    /** About the columns whose type the first rows did not foretell. */
    static List<Notice> widened(List<SourceColumn> before, List<SourceColumn> after) {
        Map<String, ColumnType> earlier = new HashMap<>();
        before.forEach(column -> earlier.put(column.original(), column.column().type()));
        return after.stream()
                .filter(column -> !column.hidden() && column.doubt() == null)
                .filter(column ->
                        earlier.getOrDefault(column.original(), column.column().type())
                                != column.column().type())
                .map(column -> new Notice(
                        names(List.of(column)) + " is " + column.column().type().label() + ", not "
                                + Objects.requireNonNull(earlier.get(column.original()))
                                        .label() + " as its first rows suggested. No value was changed."))
                .toList();
    }

    private static String names(List<SourceColumn> columns) {
        return Notice.firstFew(columns.stream()
                .map(column -> Words.quoted(column.column().name()))
                .toList());
    }
}
