package wigeon.engine.expression;

import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** One value for each row or group. Whoever builds one has checked its types, so every expression can be rendered. */
public sealed interface Expression permits Reference, Literal, Call, Case, Cast, Aggregate, Window {
    /** Does something for each kind of expression. It has no defaults, so that a new kind cannot be missed. */
    interface Visitor<R> {
        R reference(Reference reference);

        R literal(Literal literal);

        R call(Call call);

        R choice(Case choice);

        R cast(Cast cast);

        R aggregate(Aggregate aggregate);

        R window(Window window);
    }

    DataType type();

    List<Expression> children();

    <R> R accept(Visitor<R> visitor);

    default ColumnType kind() {
        return type().kind();
    }

    /** This expression and all those within it. */
    default Stream<Expression> parts() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Expression::parts));
    }

    default <T extends Expression> Stream<T> parts(Class<T> kind) {
        return parts().filter(kind::isInstance).map(kind::cast);
    }

    /** The value in another type: see {@link Cast}. */
    default Expression as(DataType other) {
        return type().equals(other) ? this : new Cast(this, other);
    }

    default Expression asText() {
        return type().isPlainText() ? this : as(DataType.TEXT);
    }
}
