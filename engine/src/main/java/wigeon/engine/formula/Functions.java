package wigeon.engine.formula;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The table of functions. One with the name of Excel's gives Excel's answer, except that blanks and errors are missing. */
public final class Functions {
    private static final List<FormulaFunction> ALL = Stream.of(
                    LogicFunctions.ALL, NumberFunctions.ALL, TextFunctions.ALL, DateFunctions.ALL, TypeFunctions.ALL)
            .flatMap(List::stream)
            .toList();

    private Functions() {}

    public static List<FormulaFunction> all() {
        return ALL;
    }

    public static Optional<FormulaFunction> find(String name) {
        return ALL.stream()
                .filter(function -> function.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
