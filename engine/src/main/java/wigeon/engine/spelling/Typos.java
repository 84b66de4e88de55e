package wigeon.engine.spelling;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import wigeon.engine.job.Job;

/**
 * Finds which of some texts are a typing mistake away from another, without comparing all pairs. Two texts that are one
 * mistake apart become equal when at most one character is taken out of each, so those shortened texts are indexed.
 */
final class Typos {
    private static final int SHORTEST = 5;
    private static final int SHORTEST_WORD = 4;
    private static final int LONGEST = 100;
    private static final int PLACE_BITS = 24;
    private static final long PLACE = (1L << PLACE_BITS) - 1;

    private final List<List<String>> words;
    private final List<String> texts;

    /** Each entry is the hash of a shortened text, and in its low bits that text's place. */
    private final long[] index;

    /** Each text is given as its {@link Fingerprints#words}. */
    Typos(List<List<String>> words, Job job) {
        this.words = words;
        texts = words.stream().map(each -> String.join("", each)).toList();
        index = IntStream.range(0, texts.size())
                .boxed()
                .flatMapToLong(place -> {
                    job.stopIfCancelled();
                    return Arrays.stream(hashes(texts.get(place))).map(hash -> hash | place);
                })
                .sorted()
                .toArray();
    }

    /** The first of the texts that are {@code eligible} and one mistake away from the one at this place. */
    OptionalInt nearest(int place, IntPredicate eligible) {
        int best = Integer.MAX_VALUE;
        for (long hash : hashes(texts.get(place))) {
            // No entry has all its low bits set, so this finds where those with the hash start.
            for (int entry = -Arrays.binarySearch(index, hash - 1) - 1;
                    entry < index.length && (index[entry] & ~PLACE) == hash && (index[entry] & PLACE) < best;
                    entry++) {
                int other = (int) (index[entry] & PLACE);
                if (other != place && eligible.test(other) && isTypo(place, other)) {
                    best = other;
                }
            }
        }
        return best == Integer.MAX_VALUE ? OptionalInt.empty() : OptionalInt.of(best);
    }

    /** Of the text, and of the text without each of its letters. A different digit is a different thing. */
    private static long[] hashes(String text) {
        if (text.length() < SHORTEST - 1 || text.length() > LONGEST) {
            return new long[0];
        }
        return IntStream.range(-1, text.length())
                .filter(left -> left < 0 || Character.isLetter(text.charAt(left)))
                .mapToLong(left -> {
                    long hash = 0;
                    for (int place = 0; place < text.length(); place++) {
                        hash = place == left ? hash : (hash + text.charAt(place)) * 0x9E3779B97F4A7C15L;
                    }
                    return hash & ~PLACE;
                })
                .toArray();
    }

    /** One letter is wrong, missing or extra, or two are swapped; but not in a short word: Grade A is not Grade B. */
    private boolean isTypo(int one, int other) {
        boolean longer = texts.get(one).length() >= texts.get(other).length();
        String first = texts.get(longer ? one : other);
        String second = texts.get(longer ? other : one);
        int at = 0;
        while (at < second.length() && first.charAt(at) == second.charAt(at)) {
            at++;
        }
        if (first.length() < SHORTEST || at == first.length() || !Character.isLetter(first.charAt(at))) {
            return false;
        }
        boolean sameLength = first.length() == second.length();
        boolean swapped = sameLength
                && at + 1 < first.length()
                && first.charAt(at) == second.charAt(at + 1)
                && first.charAt(at + 1) == second.charAt(at)
                && first.substring(at + 2).equals(second.substring(at + 2));
        return (swapped || first.substring(at + 1).equals(second.substring(sameLength ? at + 1 : at)))
                && isLongWord(words.get(longer ? one : other), at);
    }

    /** Of the word that has the character at this place. One with digits is a code, in which every letter counts. */
    private static boolean isLongWord(List<String> words, int at) {
        int end = 0;
        for (String word : words) {
            end += word.length();
            if (at < end) {
                return word.length() >= SHORTEST_WORD && word.chars().noneMatch(Character::isDigit);
            }
        }
        return false;
    }
}
