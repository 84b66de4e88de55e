package wigeon.engine.source.column;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Notice;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.values.MomentSpelling;
import wigeon.engine.source.values.NumberSpelling;
import wigeon.engine.source.values.Typing;
import wigeon.engine.words.Words;

/** What to tell or ask the user about the columns' types. */
public final class ColumnNotices {
    private static final int MOST_NAMED = 8;

    private ColumnNotices() {}

    public static List<Notice> of(List<SourceColumn> all) {
        List<SourceColumn> columns =
                all.stream().filter(column -> !column.hidden()).toList();
        Map<Object, List<SourceColumn>> byDoubt = new LinkedHashMap<>();
        columns.forEach(column -> column.notice()
                .ifPresent(notice -> byDoubt.computeIfAbsent(
                                List.of(Objects.requireNonNull(column.doubt()).getClass(), notice.kind()),
                                kind -> new ArrayList<>())
                        .add(column)));
        List<Notice> notices =
                byDoubt.values().stream().map(ColumnNotices::merged).collect(Collectors.toCollection(ArrayList::new));
        markerQuestion(all, columns).ifPresent(notices::add);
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

    /** The first column's notice stands for all, with the answers that they share. Each keeps its own in the Columns tab. */
    private static Notice merged(List<SourceColumn> columns) {
        List<Notice> each =
                columns.stream().map(column -> column.notice().orElseThrow()).toList();
        Notice first = each.get(0);
        if (each.size() == 1) {
            return first;
        }
        List<Notice.Fix> fixes = new ArrayList<>();
        for (Notice.Fix fix : first.fixes()) {
            List<Notice.Fix> alike = each.stream()
                    .flatMap(notice -> notice.fixes().stream())
                    .filter(other -> answer(other).equals(answer(fix)))
                    .toList();
            if (alike.size() == each.size()) {
                fixes.add(new Notice.Fix(answer(fix), spec -> {
                    SourceSpec changed = spec;
                    for (Notice.Fix one : alike) {
                        changed = one.change().apply(changed);
                    }
                    return changed;
                }));
            }
        }
        List<String> others = columns.stream()
                .skip(1)
                .map(column -> Words.quoted(column.column().name()))
                .toList();
        return new Notice(
                        first.kind(),
                        first.message() + " The same goes for " + Words.few(others, MOST_NAMED) + ".",
                        fixes,
                        List.of())
                .about(each.stream().map(Notice::message).toList());
    }

    /** The label without what is particular to one column. */
    private static String answer(Notice.Fix fix) {
        return fix.label().replaceFirst(":.*", "").replace(" it ", " them ");
    }

    private static Optional<Notice> markerQuestion(List<SourceColumn> all, List<SourceColumn> shown) {
        Set<String> known = all.stream()
                .filter(column -> column.typing().type() != ColumnType.TEXT)
                .flatMap(column -> column.typing().markers().stream())
                .collect(Collectors.toSet());
        Function<SourceColumn, List<String>> unread = column ->
                column.unreadMarkers().stream().filter(known::contains).toList();
        List<SourceColumn> open = shown.stream()
                .filter(column ->
                        column.doubt() == null && !unread.apply(column).isEmpty())
                .toList();
        List<String> markers =
                open.stream().map(unread).flatMap(List::stream).distinct().toList();
        List<String> originals = open.stream().map(SourceColumn::original).toList();
        Map<String, List<String>> own =
                open.stream().collect(Collectors.toMap(column -> Contents.key(column.original()), unread));
        return open.isEmpty()
                ? Optional.empty()
                : Optional.of(Notice.of(
                        Notice.Kind.QUESTION,
                        "Does " + markers.stream().map(Words::quoted).collect(Collectors.joining(" or "))
                                + " mean missing in " + names(open)
                                + ", as it does in other columns? For now it is text there.",
                        new Notice.Fix(
                                "Yes, missing",
                                spec -> spec.withColumns(
                                        originals,
                                        edit -> edit.withMissing(
                                                Set.copyOf(own.getOrDefault(Contents.key(edit.column()), markers))))),
                        new Notice.Fix(
                                "No, text", spec -> spec.withColumns(originals, edit -> edit.withMissing(Set.of())))));
    }

    /** About the columns whose type the first rows did not foretell. */
    public static List<Notice> widened(List<SourceColumn> before, List<SourceColumn> after) {
        Map<String, ColumnType> earlier = new HashMap<>();
        before.forEach(column -> earlier.put(column.original(), column.column().type()));
        List<String> changes = after.stream()
                .filter(column -> !column.hidden() && column.doubt() == null)
                .filter(column ->
                        earlier.getOrDefault(column.original(), column.column().type())
                                != column.column().type())
                .map(column ->
                        names(List.of(column)) + " is " + column.column().type().label() + ", not "
                                + Objects.requireNonNull(earlier.get(column.original()))
                                        .label() + " as its first rows suggested.")
                .toList();
        return changes.stream()
                .limit(1)
                .map(first -> new Notice(first
                                + (changes.size() == 1
                                        ? ""
                                        : " Later rows changed the type of "
                                                + Words.count(changes.size() - 1L, "other column") + " too.")
                                + " No value was changed.")
                        .about(changes))
                .toList();
    }

    private static String names(List<SourceColumn> columns) {
        return Notice.firstFew(columns.stream()
                .map(column -> Words.quoted(column.column().name()))
                .toList());
    }
}
