package wigeon.engine.source.folder;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wigeon.engine.source.values.Evidence;

/** Finds and names the columns that a set of files keeps in its folder names. */
public final class FolderColumns {
    private static final Pattern YEAR = Pattern.compile("(18|19|20|21)\\d\\d");
    private static final Pattern MONTH = Pattern.compile("0?[1-9]|1[0-2]");
    private static final Pattern DAY = Pattern.compile("0?[1-9]|[12]\\d|3[01]");
    private static final Pattern DATE_PART = Pattern.compile(
            "(.*[_ ])?(year|quarter|month|week|day|hour|minute|day[_ ]?of[_ ]?year|doy|mm|dd|hh)",
            Pattern.CASE_INSENSITIVE);

    private FolderColumns() {}

    public static boolean countsWhenOpened(String folder) {
        return !FolderColumn.prefix(folder).isEmpty() || YEAR.matcher(folder).matches();
    }

    /** Outermost first. A column of the files themselves, for which {@code isReal} holds, wins over a folder. */
    public static List<FolderColumn> of(List<FoundFile> files, Predicate<String> isReal) {
        Map<String, FolderColumn> levels = new LinkedHashMap<>();
        for (List<String> folders :
                files.stream().map(FoundFile::folders).distinct().toList()) {
            int bare = 0;
            for (String folder : folders) {
                if (FolderColumn.prefix(folder).isEmpty()) {
                    levels.putIfAbsent("/" + bare, new FolderColumn("", null, bare));
                    bare++;
                } else {
                    String key = FolderColumn.keyOf(folder);
                    levels.putIfAbsent("=" + key.toLowerCase(Locale.ROOT), new FolderColumn(key, key, 0));
                }
            }
        }
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        levels.values().forEach(level -> taken.add(level.name()));
        List<FolderColumn> columns = new ArrayList<>();
        String above = "";
        for (FolderColumn level : levels.values()) {
            String name = level.key() != null ? level.name() : bareName(level, files, above, taken, isReal);
            taken.add(name);
            above = name;
            if (!isReal.test(name)) {
                columns.add(new FolderColumn(name, level.key(), level.level()));
            }
        }
        return columns;
    }

    private static String bareName(
            FolderColumn level, List<FoundFile> files, String above, Set<String> taken, Predicate<String> isReal) {
        Set<String> values =
                files.stream().flatMap(file -> level.valueIn(file).stream()).collect(Collectors.toSet());
        String part = above.equalsIgnoreCase("year") ? "month" : above.equalsIgnoreCase("month") ? "day" : "year";
        Pattern look = part.equals("month") ? MONTH : part.equals("day") ? DAY : YEAR;
        if (!taken.contains(part) && values.stream().allMatch(look.asMatchPredicate())) {
            return part;
        }
        String name = "folder";
        for (int number = 2; taken.contains(name) || isReal.test(name); number++) {
            name = "folder_" + number;
        }
        return name;
    }

    /** What the column's values show. In a part of a date, a leading zero is only padding. */
    public static Evidence evidence(FolderColumn column, List<FoundFile> files) {
        boolean datePart = DATE_PART.matcher(column.name()).matches();
        Evidence evidence = new Evidence();
        files.stream()
                .flatMap(file -> column.valueIn(file).stream())
                .distinct()
                .forEach(value -> evidence.add(datePart ? value.replaceFirst("^0+(?=\\d+$)", "") : value));
        return evidence;
    }
}
