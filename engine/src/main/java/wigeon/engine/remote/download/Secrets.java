package wigeon.engine.remote.download;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Signatures, keys and passwords in the query of a web address. */
final class Secrets {
    private static final Pattern TELLTALE = Pattern.compile("(?i)sig|token|key|secret|pass|pwd|auth|jwt|credential");
    // A doubtful name counts as a secret's, which costs only the Refresh button.
    private static final Pattern EVERYDAY = Pattern.compile(
            "(?i)passenger|passage|compass|author(?!i[sz])|design|assign|signal|sight|sigma|keyword|hockey|turkey");
    private static final int ROUNDS = 50_000;

    private Secrets() {}

    static boolean anyIn(String query) {
        return Arrays.stream(query.split("&"))
                .filter(parameter -> parameter.contains("="))
                .map(parameter -> parameter.substring(0, parameter.indexOf('=')))
                .anyMatch(name ->
                        TELLTALE.matcher(EVERYDAY.matcher(name).replaceAll(" ")).find());
    }

    /** Tells one secret from another and may be stored: it is slow to make, so a password is slow to guess from it. */
    static String digest(String secret, String salt) {
        try {
            PBEKeySpec spec = new PBEKeySpec(secret.toCharArray(), salt.getBytes(StandardCharsets.UTF_8), ROUNDS, 128);
            return HexFormat.of()
                    .formatHex(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                            .generateSecret(spec)
                            .getEncoded());
        } catch (GeneralSecurityException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }
}
