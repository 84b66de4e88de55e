package wigeon.engine.source.values;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.DataType;
import wigeon.engine.sql.Sql;

/**
 * How a column's numbers are written.
 *
 * @param units currencies or the percent sign, which are left out of the value
 * @param decorations the spaces, apostrophes, brackets and unusual signs that occur
 * @param floating whether exponents occur, or in a DOUBLE infinities
 * @param chosen whether the user asked for numbers, so that 007 and 1E5 are numbers too
 */
public record NumberSpelling(
        String sqlType,
        DecimalMark mark,
        boolean grouped,
        List<String> units,
        String decorations,
        boolean trailingMinus,
        boolean dashForZero,
        boolean floating,
        boolean chosen)
        implements Spelling {
    static NumberSpelling of(NumberEvidence numbers, DecimalMark mark, String sqlType, boolean chosen) {
        return new NumberSpelling(
                sqlType,
                mark,
                chosen || numbers.under(mark).grouped > 0,
                numbers.units.stream()
                        .sorted(Comparator.comparing(String::length).reversed())
                        .toList(),
                numbers.decorations,
                numbers.trailingMinus,
                numbers.dashForZero,
                numbers.isFloating() || (chosen && sqlType.equals("DOUBLE")),
                chosen);
    }

    /** The same spelling for a decimal type that holds the given numbers. */
    NumberSpelling holding(NumberEvidence numbers) {
        String type = numbers.sqlType(mark, true).orElse("DOUBLE");
        return new NumberSpelling(
                type,
                mark,
                grouped,
                units,
                decorations,
                trailingMinus,
                dashForZero,
                numbers.isFloating() || type.equals("DOUBLE"),
                chosen);
    }

    /** The currency or percent sign that the numbers are written with, if they have just one. */
    public Optional<ColumnFormat> format() {
        return units.size() == 1
                ? Optional.of(
                        units.get(0).equals("%")
                                ? ColumnFormat.PERCENT_SIGN
                                : ColumnFormat.Numeric.currency(units.get(0)))
                : Optional.empty();
    }

    /** Whether it reads exact numbers with a fraction, of which only so many places fit. */
    boolean hasFixedPlaces() {
        return DataType.of(sqlType).places() > 0;
    }

    @Override
    public String convert(String text) {
        // DuckDB refuses some exponents in a cast to a decimal. Such columns have no more digits than a double holds.
        return Spelling.cast(floating && hasFixedPlaces() ? Spelling.cast(bare(text), "DOUBLE") : bare(text), sqlType);
    }

    private String withoutUnits(String text) {
        String rest = text;
        for (String unit : units) {
            rest = replace(rest, unit, "");
        }
        return rest;
    }

    /** The number as SQL would write it. */
    private String bare(String text) {
        String bare =
                withoutUnits(dashForZero ? "regexp_replace(" + text + ", '^(\\p{Sc} *-|- +\\p{Sc})$', '0')" : text);
        if (grouped) {
            bare = replace(bare, String.valueOf(mark.thousands()), "");
        }
        if (mark == DecimalMark.COMMA) {
            bare = replace(bare, ",", ".");
        }
        for (String decoration :
                decorations.chars().mapToObj(Character::toString).toList()) {
            bare = replace(bare, decoration, "(−–".contains(decoration) ? "-" : "");
        }
        return trailingMinus ? "regexp_replace(" + bare + ", '^(.*)-$', '-\\1')" : bare;
    }

    private static String replace(String text, String from, String to) {
        return "replace(" + text + ", " + Sql.text(from) + ", " + Sql.text(to) + ")";
    }

    @Override
    public String fits(String text) {
        String bare = bare(text);
        String whole = chosen ? "[-+]?\\d*" : "-?(0|[1-9]\\d*)?";
        String value = "TRY_CAST(" + bare + " AS " + sqlType + ")";
        List<String> tests = new ArrayList<>();
        if (!bare.equals(text)) {
            String group = "[^\\d" + mark.mark() + "]";
            String digits = "(\\d*|[1-9]\\d{0,2}(" + group + "\\d{2,3})*" + group + "\\d{3})";
            tests.add(matches(
                    withoutUnits(text),
                    "[^\\d.,]*" + digits + "([" + mark.mark() + "]\\d*)?([eE][-+]?\\d+)?[^\\d.,]*"));
        }
        if (sqlType.equals("DOUBLE")) {
            String special = floating ? "([eE][-+]?\\d\\d?)?|[-+]?(?i:inf|infinity)" : "";
            tests.add(matches(bare, whole + "(\\.\\d*)?" + special));
            tests.add("(length(trim(regexp_replace(" + bare + ", '\\D', '', 'g'), '0')) <= 15 OR " + bare
                    + " ILIKE '%e%' OR CAST(" + value + " AS VARCHAR) = " + bare + ")");
            tests.add(value + " IS NOT NULL");
        } else {
            DataType type = DataType.of(sqlType);
            String plain = type.places() == 0 && !chosen ? whole : whole + "(\\.\\d{0," + type.places() + "}0*)?";
            if (floating && hasFixedPlaces()) {
                String number = "TRY_CAST(" + bare + " AS DOUBLE)";
                tests.add(matches(bare, plain + "|" + whole + "(\\.\\d{0,14}0*)?[eE][-+]?\\d\\d?"));
                tests.add("abs(" + number + ") < " + type.safeSize());
                tests.add("CAST(TRY_CAST(" + number + " AS " + sqlType + ") AS DOUBLE) = " + number);
            } else {
                tests.add(matches(bare, plain));
                tests.add(value + " IS NOT NULL");
            }
        }
        if (chosen) {
            tests.add("regexp_matches(" + bare + ", '[\\diI]')");
        }
        return String.join(" AND ", tests);
    }

    private static String matches(String text, String regex) {
        return "regexp_full_match(" + text + ", " + Sql.text(regex) + ")";
    }
}
