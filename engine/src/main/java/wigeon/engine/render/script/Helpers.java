package wigeon.engine.render.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The small functions that a script defines where its language's own would give other answers than Wigeon. */
public final class Helpers {
    private static final Pattern DEFINITION = Pattern.compile("(?m)^(?:def )?(\\w+)(?: <- |\\()");
    private static final Pattern CALL =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|`(?:[^`\\\\]++|\\\\.)*+`|#.*|(?<![\\w.])([\\w.]+)\\(");

    private final Map<String, String> byName = new LinkedHashMap<>();

    /** From a resource in which each definition starts with a comment, after an empty line. */
    public Helpers(Class<?> owner, String resource) {
        try (InputStream content = Objects.requireNonNull(owner.getResourceAsStream(resource))) {
            String text = new String(content.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
            for (String block : text.strip().split("\n\n+(?=#)", -1)) {
                byName.put(
                        DEFINITION
                                .matcher(block)
                                .results()
                                .findFirst()
                                .orElseThrow()
                                .group(1),
                        block);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Set<String> names() {
        return byName.keySet();
    }

    /** The definitions of those that the code calls, and of those that they call, each after an empty line. */
    public String usedBy(String code) {
        Set<String> used = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(code));
        while (!waiting.isEmpty()) {
            calls(waiting.pop()).stream()
                    .filter(used::add)
                    .map(byName::get)
                    .filter(Objects::nonNull)
                    .forEach(waiting::add);
        }
        return byName.entrySet().stream()
                .filter(helper -> used.contains(helper.getKey()))
                .map(helper -> "\n" + helper.getValue() + "\n")
                .collect(Collectors.joining());
    }

    /** Those of the libraries that the code calls. Each comes with a pattern for the names of its functions. */
    public static Stream<String> needed(List<Map.Entry<String, String>> libraries, String code) {
        Set<String> calls = calls(code);
        return libraries.stream()
                .filter(library -> calls.stream().anyMatch(call -> call.matches(library.getValue())))
                .map(Map.Entry::getKey);
    }

    /** The names of the functions that some code calls, outside its texts and comments. */
    public static Set<String> calls(String code) {
        return CALL.matcher(code)
                .results()
                .map(call -> call.group(1))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }
}
