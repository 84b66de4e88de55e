package wigeon.engine.source.values;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.ColumnType;

/** Why the user should look at a column's type. */
public sealed interface Doubt {
    /** Numbers such as 1,234. If {@code assumed} is null they stay text; otherwise other columns settled it. */
    record WhichMark(String example, @Nullable DecimalMark assumed) implements Doubt {}

    /** Dates such as 03/04/2022. If {@code assumed} is null they stay text; otherwise other dates settled it. */
    record WhichOrder(
            String example,
            ColumnType type,
            List<DateOrder> possible,
            @Nullable DateOrder assumed) implements Doubt {}

    /** Numbers such as $1.990, which are read with decimals and may well have thousands. */
    record MaybeThousands(String example) implements Doubt {}

    /** Values such as 2,10 in a file that otherwise uses a decimal point. */
    record MaybeLists(String example) implements Doubt {}

    /** One number written in two ways, as the codes 250.10 and 250.1 would be. They are numbers. */
    record MaybeCodes(String one, String other) implements Doubt {}

    /** A two-digit year that would be the given one, far in the future, if read by the choice. */
    record WhichCentury(int year, TypeChoice choice) implements Doubt {}

    /** A value that its own file leaves open, and that is read as the other files' are. */
    record AsOtherFiles(String example, String file, TypeChoice reading) implements Doubt {}

    /** The files spell their numbers or dates in different ways, and each is read in its own. */
    record EachFileItsOwn(ColumnType type) implements Doubt {}

    /** Whole numbers under a name that speaks of dates, which a spreadsheet may have saved in place of the dates. */
    record DayNumbers() implements Doubt {}

    /** A few values keep the column from having the type. */
    record FewStrays(ColumnType type, List<Stray> strays) implements Doubt {}

    /** Times with more digits after the second than any type keeps beside an offset or a distant year. */
    record TooFine() implements Doubt {}

    /** All are numbers or dates, but no one type and spelling keeps what each says. */
    record Mixed(ColumnType type) implements Doubt {}
}
