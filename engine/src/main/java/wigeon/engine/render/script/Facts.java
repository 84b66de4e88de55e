package wigeon.engine.render.script;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cast;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.Output;
import wigeon.engine.render.script.reading.ReadCall;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** What is known of a script's columns beyond their types. It goes by name, and errs on the careful side. */
public final class Facts {
    private final Set<String> small = new HashSet<>();
    private final Set<String> overlong = new HashSet<>();
    private boolean infinities;
    private boolean longNumbers;

    void learn(ReadCall reading) {
        overlong.addAll(reading.overlong());
        infinities |= reading.infinities();
        longNumbers |= reading.longNumbers();
    }

    void learn(List<Output> outputs) {
        for (Output output : outputs) {
            boolean constant = output.value().kind() == ColumnType.WHOLE_NUMBER && output.value() instanceof Literal;
            if (constant || isSmall(output.value())) {
                small.add(output.name());
            }
            if (output.copied().filter(this::isOverlong).isPresent()) {
                overlong.add(output.name());
            }
        }
    }

    /** Whether it may be a count or a part of a date, which both languages keep in narrow integers. */
    public boolean isSmall(Expression value) {
        if (value instanceof Cast cast) {
            return cast.kind().isNumber() && isSmall(cast.value());
        }
        if (value instanceof Reference reference) {
            return value.kind().isNumber() && small.contains(reference.column().name());
        }
        if (value instanceof Case choice && choice.kind() == ColumnType.WHOLE_NUMBER) {
            return true;
        }
        if (value instanceof Window window) {
            return isSmall(window.figure());
        }
        boolean counted = value.kind() == ColumnType.WHOLE_NUMBER
                && (value instanceof Aggregate
                        || (value instanceof Call call && call.operation() != Operation.READ_WHOLE))
                && (value.children().isEmpty()
                        || !value.children().get(0).kind().isNumber()
                        || (value instanceof Aggregate && value.type().equals(DataType.WHOLE)));
        return counted || (value.kind().isNumber() && value.children().stream().anyMatch(this::isSmall));
    }

    /** Whether it holds whole numbers with more digits than the language's own, and so is kept as text. */
    public boolean isOverlong(Column column) {
        return column.type().isNumber() && overlong.contains(column.name());
    }

    /** Whether any data may hold infinity, from which arithmetic can make NaN. */
    public boolean hasInfinities() {
        return infinities;
    }

    /** Whether any data may hold whole numbers whose sums and products pass 64 bits. */
    public boolean hasLongNumbers() {
        return longNumbers;
    }
}
