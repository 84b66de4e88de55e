package wigeon.engine.render.script;

import java.util.Locale;

/** Something that a language cannot do as Wigeon does. {@link Pipes} adds the step and the language. */
public final class Inexpressible extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** {@code why} is one or more whole sentences. */
    public Inexpressible(String why) {
        super(why);
    }

    /** For an operation or a figure that has no line in a language's table. */
    public static Inexpressible of(Enum<?> what) {
        return new Inexpressible("It has nothing that works out “"
                + what.name().toLowerCase(Locale.ROOT).replace('_', ' ') + "” as Wigeon does.");
    }
}
