package wigeon.engine.source.column;

import java.time.Year;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.Notice;
import wigeon.engine.source.values.DateOrder;
import wigeon.engine.source.values.DecimalMark;
import wigeon.engine.source.values.Doubt;
import wigeon.engine.source.values.Stray;
import wigeon.engine.source.values.TypeChoice;
import wigeon.engine.words.Words;

/** Puts the doubt about one column's type into words, with its answers. */
final class DoubtNotices {
    private DoubtNotices() {}

    static Notice of(SourceColumn column, Doubt doubt) {
        String name = Words.quoted(column.column().name());
        if (doubt instanceof Doubt.WhichMark numbers) {
            return whichMark(column, name, numbers);
        }
        if (doubt instanceof Doubt.WhichOrder dates) {
            return whichOrder(column, name, dates);
        }
        if (doubt instanceof Doubt.MaybeThousands numbers) {
            String digits = numbers.example().replaceAll("[^0-9.]", "");
            return Notice.of(
                    Notice.Kind.QUESTION,
                    "Is " + Words.quoted(numbers.example()) + " in " + name
                            + " a number with thousands or with decimals? For now it has decimals.",
                    fix(
                            "Thousands: " + digits.replace(".", ""),
                            column,
                            TypeChoice.of(ColumnType.WHOLE_NUMBER).with(DecimalMark.COMMA)),
                    fix(
                            "Decimals: " + digits,
                            column,
                            TypeChoice.of(ColumnType.DECIMAL_NUMBER).with(DecimalMark.POINT)));
        }
        if (doubt instanceof Doubt.MaybeLists lists) {
            return Notice.of(
                    Notice.Kind.QUESTION,
                    "Is " + Words.quoted(lists.example()) + " in " + name
                            + " one number? Other columns use a decimal point, "
                            + (column.typing().type() == ColumnType.TEXT
                                    ? "so for now it is text."
                                    : "but for now it is one."),
                    fix(
                            "Yes, a number",
                            column,
                            TypeChoice.of(ColumnType.DECIMAL_NUMBER).with(DecimalMark.COMMA)),
                    keepAsText(column));
        }
        if (doubt instanceof Doubt.MaybeCodes codes) {
            return Notice.of(
                    Notice.Kind.QUESTION,
                    "Are " + Words.quoted(codes.one()) + " and " + Words.quoted(codes.other()) + " in " + name
                            + " the same number, or different codes? For now they are one number.",
                    fix("The same number", column, TypeChoice.of(ColumnType.DECIMAL_NUMBER)),
                    fix("Different codes", column, TypeChoice.of(ColumnType.TEXT)));
        }
        if (doubt instanceof Doubt.WhichCentury years) {
            return whichCentury(column, name, years);
        }
        if (doubt instanceof Doubt.AsOtherFiles open) {
            return asOtherFiles(column, name, open);
        }
        if (doubt instanceof Doubt.EachFileItsOwn each) {
            return new Notice("The files write the " + (each.type().isNumber() ? "numbers" : "dates") + " in " + name
                    + " in different ways. Each file is read in its own.");
        }
        if (doubt instanceof Doubt.FewStrays few) {
            return fewStrays(column, name, few);
        }
        if (doubt instanceof Doubt.DayNumbers) {
            return Notice.of(
                    Notice.Kind.QUESTION,
                    "Are the numbers in " + name
                            + " dates, as spreadsheets count them (45322 is 31 January 2024)? For now they are numbers.",
                    fix("Yes, dates", column, TypeChoice.of(ColumnType.DATE).withPattern(TypeChoice.SERIAL)),
                    fix("No, numbers", column, TypeChoice.of(column.foundType())));
        }
        if (doubt instanceof Doubt.TooFine) {
            return Notice.of(
                    Notice.Kind.WARNING,
                    name
                            + " is kept as text, because its times have more than six digits after the second, and reading them as times would round them.",
                    keepAsText(column));
        }
        String kind = ((Doubt.Mixed) doubt).type().isNumber() ? "numbers" : "dates or times";
        return Notice.of(
                Notice.Kind.WARNING,
                name + " is kept as text, because its " + kind
                        + " are written in different ways or with signs that are unclear. The Columns tab can give it a type.",
                keepAsText(column));
    }

    private static Notice whichMark(SourceColumn column, String name, Doubt.WhichMark doubt) {
        String digits = doubt.example().replaceAll("[^0-9.,]", "");
        DecimalMark written = digits.contains(",") ? DecimalMark.COMMA : DecimalMark.POINT;
        DecimalMark other = written == DecimalMark.COMMA ? DecimalMark.POINT : DecimalMark.COMMA;
        String large = digits.replaceAll("[.,]", "");
        Notice.Fix thousands = fix(
                "Thousands: " + large,
                column,
                TypeChoice.of(ColumnType.WHOLE_NUMBER).with(other));
        Notice.Fix decimals = fix(
                "Decimals: " + digits.replace(',', '.'),
                column,
                TypeChoice.of(ColumnType.DECIMAL_NUMBER).with(written));
        String example = Words.quoted(doubt.example());
        if (doubt.assumed() == null) {
            return Notice.of(
                    Notice.Kind.QUESTION,
                    "Is " + example + " in " + name
                            + " a number with thousands or with decimals? For now the column is text.",
                    thousands,
                    decimals,
                    keepAsText(column));
        }
        boolean asDecimals = doubt.assumed() == written;
        return Notice.of(
                Notice.Kind.NOTE,
                example + " in " + name + " is read as " + (asDecimals ? digits.replace(',', '.') : large)
                        + ", going by how other columns write numbers.",
                asDecimals ? thousands : decimals);
    }

    private static Notice whichOrder(SourceColumn column, String name, Doubt.WhichOrder doubt) {
        List<Notice.Fix> fixes = doubt.possible().stream()
                .filter(order -> order != doubt.assumed())
                .map(order ->
                        fix(order.label(), column, TypeChoice.of(doubt.type()).with(order)))
                .collect(Collectors.toCollection(ArrayList::new));
        String example = Words.quoted(doubt.example());
        if (doubt.assumed() != null) {
            String message = example + " in " + name + " is read "
                    + doubt.assumed().label().toLowerCase(Locale.ROOT) + ", going by the other dates in the data.";
            return new Notice(Notice.Kind.NOTE, message, fixes, List.of());
        }
        fixes.add(keepAsText(column));
        String readings = doubt.possible().stream()
                .map(order -> order.inWords(doubt.example()))
                .distinct()
                .collect(Collectors.joining(" or "));
        return new Notice(
                Notice.Kind.QUESTION,
                "Is " + example + " in " + name + " " + readings + "? For now the column is text.",
                fixes,
                List.of());
    }

    private static Notice whichCentury(SourceColumn column, String name, Doubt.WhichCentury doubt) {
        String future = String.valueOf(doubt.year());
        String past = String.valueOf(doubt.year() - 100);
        return Notice.of(
                Notice.Kind.QUESTION,
                "Is the year " + Words.quoted(future.substring(2)) + " in " + name + " " + past + " or " + future
                        + "? For now "
                        + (column.typing().type() == ColumnType.TEXT ? "the column is text." : "it is " + future + "."),
                fix(
                        "Past: " + past,
                        column,
                        doubt.choice()
                                .withLatestYear(Math.min(
                                        doubt.year() - 1,
                                        Year.now(ZoneOffset.UTC).getValue()))),
                fix("Future: " + future, column, doubt.choice().withLatestYear(TypeChoice.USUAL_LATEST_YEAR)),
                keepAsText(column));
    }

    private static Notice asOtherFiles(SourceColumn column, String name, Doubt.AsOtherFiles doubt) {
        DateOrder order = doubt.reading().dateOrder();
        String digits = doubt.example().replaceAll("[^0-9.,]", "");
        boolean decimals = digits.contains(",") == (doubt.reading().decimalMark() == DecimalMark.COMMA);
        String reading = order != null
                ? order.inWords(doubt.example())
                : decimals ? digits.replace(',', '.') : digits.replaceAll("[.,]", "");
        return Notice.of(
                Notice.Kind.QUESTION,
                "Is " + Words.quoted(doubt.example()) + " in " + name + " " + reading + "? " + doubt.file()
                        + " does not show it, so for now it is read as the other files are.",
                fix("Yes", column, doubt.reading()),
                keepAsText(column));
    }

    private static Notice fewStrays(SourceColumn column, String name, Doubt.FewStrays doubt) {
        List<Stray> strays = doubt.strays();
        long count = strays.stream().mapToLong(Stray::count).sum();
        String type = doubt.type().label().toLowerCase(Locale.ROOT);
        Set<String> markers = new TreeSet<>(column.unreadMarkers());
        markers.addAll(column.typing().markers());
        strays.forEach(stray -> markers.add(stray.text()));
        return Notice.of(
                        Notice.Kind.WARNING,
                        name + " is kept as text, because "
                                + (count == 1 ? "one value is" : Words.number(count) + " values are") + " not a "
                                + (doubt.type().isNumber() ? "number" : type) + (count == 1 ? ": " : ", such as ")
                                + describe(strays.get(0)) + ".",
                        Notice.Fix.ofColumn(
                                count == 1 ? "Make it missing" : "Make them missing",
                                column.original(),
                                edit -> edit.withMissing(markers)),
                        keepAsText(column))
                .about(
                        strays.size() == 1
                                ? List.of()
                                : strays.stream()
                                        .map(stray -> describe(stray) + ", " + Words.count(stray.count(), "time"))
                                        .toList());
    }

    private static String describe(Stray stray) {
        return Words.quoted(stray.text())
                + (stray.line() == 0 ? "" : " on line " + stray.line() + " of " + stray.file());
    }

    private static Notice.Fix keepAsText(SourceColumn column) {
        return fix("Keep as text", column, TypeChoice.of(ColumnType.TEXT));
    }

    private static Notice.Fix fix(String label, SourceColumn column, TypeChoice choice) {
        return Notice.Fix.ofColumn(label, column.original(), edit -> edit.withType(choice));
    }
}
