package wigeon.engine.source.values;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands before and after a number's digits.
 *
 * @param unit a currency or the percent sign; empty if there is none
 * @param accounting whether the number is made negative by brackets or a minus after it
 */
record Affixes(String unit, boolean plus, boolean accounting) {
    static final String SPACES = " \t\u00A0\u202F\u2009";
    static final Affixes NONE = new Affixes("", false, false);

    private static final String CURRENCY = "(?:US|R|AU?|CA?|NZ|HK|MX|S)?\\p{Sc}|kr\\.?|zł|Kč"
            + "|CHF|EUR|USD|GBP|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|JPY|CNY|INR|BRL|MXN|ZAR";
    private static final Pattern FORM =
            Pattern.compile("([-+−–(]?)(" + CURRENCY + "|)([-−(]?)#(\\)?)(" + CURRENCY + "|%|)([-)]?)");
    private static final Pattern SPACE = Pattern.compile("[" + SPACES + "]");
    private static final Set<String> SIGNS = Set.of("#", "+#", "-#", "−#", "–#", "(#)", "#-");

    /** Reads a value whose digits have been replaced by one #. */
    static Optional<Affixes> of(String outline) {
        Matcher form = FORM.matcher(SPACE.matcher(outline).replaceAll(""));
        if (!form.matches()) {
            return Optional.empty();
        }
        String before = form.group(2);
        String after = form.group(5);
        String sign = form.group(1) + form.group(3) + "#" + form.group(4) + form.group(6);
        // EUR12 is more often a code than a price.
        boolean code = !before.isEmpty() && Character.isLetter(outline.charAt(outline.indexOf('#') - 1));
        if (code || !SIGNS.contains(sign) || (!before.isEmpty() && !after.isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(new Affixes(before + after, sign.equals("+#"), !sign.endsWith("#")));
    }
}
