package wigeon.engine.source.values;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.ColumnType;

/** Why the user should look at a column's type. */
public sealed interface Doubt {
    /** Numbers such as 1,234. If {@code assumed} is null they stay text; otherwise other columns settled it. */
    record WhichMark(String example, @Nullable DecimalMark assumed) implements Doubt {}

    /** Dates such as 03/04/2022. If {@code assumed} is null they stay text; otherwise other columns settled it. */
    record WhichOrder(
            String example,
            ColumnType type,
            List<DateOrder> possible,
            @Nullable DateOrder assumed) implements Doubt {}

    /** Whole numbers under a name that speaks of dates, which a spreadsheet may have saved in place of the dates. */
    record DayNumbers() implements Doubt {}

    /** A few values keep the column from having the type. */
    record FewStrays(ColumnType type, List<Stray> strays) implements Doubt {}

    /** Times with more digits after the second than any type keeps beside an offset or a distant year. */
    record TooFine() implements Doubt {}

    /** All are numbers or dates, but no one type and spelling keeps what each says. */
    record Mixed(ColumnType type) implements Doubt {}
}
