package wigeon.engine.words;

import java.text.Normalizer;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The months' names in every language that Java knows, in any letter case and with or without accents. */
public final class MonthNames {
    private static final Pattern IGNORED = Pattern.compile("[\\u0300-\\u036F.]");
    private static final List<String> REGIONS = List.of("de-AT", "es-PE", "fr-CA", "sr-Latn");

    /** For each language, its names. Loading them takes a moment, so this class waits for the first such date. */
    private static final List<Map<String, Month>> LANGUAGES = Stream.concat(
                    Stream.of(Locale.getAvailableLocales()).map(Locale::getLanguage), REGIONS.stream())
            .distinct()
            .map(MonthNames::in)
            .toList();

    private static final Map<String, Set<Month>> MEANINGS = LANGUAGES.stream()
            .flatMap(names -> names.entrySet().stream())
            .collect(Collectors.groupingBy(
                    Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toSet())));

    private MonthNames() {}

    private static Map<String, Month> in(String language) {
        Map<String, Set<Month>> meanings = new HashMap<>();
        for (Month month : Month.values()) {
            for (TextStyle style :
                    List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT, TextStyle.SHORT_STANDALONE)) {
                String name = month.getDisplayName(style, Locale.forLanguageTag(language));
                // Catalan's names come with their "de".
                meanings.computeIfAbsent(key(name.replaceFirst("^d(e |’)", "")), first -> new HashSet<>())
                        .add(month);
            }
        }
        Map<String, Month> names = new HashMap<>();
        meanings.entrySet().stream()
                .filter(name -> name.getValue().size() == 1)
                .forEach(name ->
                        names.put(name.getKey(), name.getValue().iterator().next()));
        if (language.startsWith("de")) {
            // As Excel shortens it.
            names.put("mrz", Month.MARCH);
        }
        return names;
    }

    private static String key(String name) {
        return IGNORED.matcher(Normalizer.normalize(name, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** The months that the word names in some language. */
    public static Set<Month> meanings(String word) {
        return MEANINGS.getOrDefault(key(word), Set.of());
    }

    /** Each way in which one language reads all the words. Listopad is October in Croatian and November in Polish. */
    public static Set<Map<String, Month>> readings(Set<String> words) {
        Map<String, String> keys = words.stream().collect(Collectors.toMap(word -> word, MonthNames::key));
        return LANGUAGES.stream()
                .filter(names -> names.keySet().containsAll(keys.values()))
                .map(names -> words.stream()
                        .collect(Collectors.toMap(
                                word -> word, word -> Objects.requireNonNull(names.get(keys.get(word))))))
                .collect(Collectors.toSet());
    }
}
