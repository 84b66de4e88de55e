package wigeon.engine.expression;

import java.util.List;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** Brings values of different types together, or refuses to. */
public final class Coercion {
    private Coercion() {}

    /** The type that holds all the values; a {@link Problem} if they are of different kinds. */
    public static DataType common(List<? extends Expression> values) {
        List<Expression> typed = values.stream()
                .filter(value -> !value.type().equals(DataType.NONE))
                .map(Expression.class::cast)
                .toList();
        if (typed.isEmpty()) {
            return DataType.NONE;
        }
        Expression first = typed.get(0);
        for (Expression value : typed) {
            if (!first.kind().goesWith(value.kind())) {
                throw new Problem("“" + first.kind().label() + "” and “"
                        + value.kind().label() + "” cannot be mixed here. Change the type of one of them first.");
            }
        }
        if (first.kind() == ColumnType.TEXT) {
            return commonText(typed);
        }
        if (typed.stream()
                .allMatch(value -> value.type().sqlName().equals(first.type().sqlName()))) {
            return first.type();
        }
        if (first.kind().isNumber()) {
            return NumberTypes.common(typed);
        }
        return first.kind().hasDate()
                ? DataType.DATE_AND_TIME
                : first.kind() == ColumnType.TIME ? DataType.TIME : DataType.TEXT;
    }

    /** The values, each in their {@link #common} type. */
    public static List<Expression> alike(List<? extends Expression> values) {
        DataType type = common(values);
        return values.stream().map(value -> value.as(type)).toList();
    }

    /** Like {@link #alike}, but values of different kinds all become text. */
    public static List<Expression> alikeOrText(List<? extends Expression> values) {
        boolean fit = values.stream().allMatch(value -> values.get(0).kind().goesWith(value.kind()));
        return alike(fit ? values : values.stream().map(Expression::asText).toList());
    }

    /** Names such as the months' keep their order while no other text joins them. */
    private static DataType commonText(List<Expression> texts) {
        DataType ordered = texts.stream()
                .map(Expression::type)
                .filter(type -> !type.order().isEmpty())
                .findFirst()
                .orElse(DataType.TEXT);
        boolean fit = texts.stream()
                .allMatch(text -> text.type().equals(ordered)
                        || Literal.text(text).filter(ordered.order()::contains).isPresent());
        return fit ? ordered : DataType.TEXT;
    }
}
