package wigeon.engine.remote.download;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wigeon.engine.disk.Digest;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.LocalNames;
import wigeon.engine.words.Words;

/**
 * Where files are: {@code s3://bucket/prefix}, or the web address of one file.
 *
 * @param profile for S3, the AWS profile to sign in with; empty to stay anonymous
 * @param endpoint for S3, the address of a service other than Amazon's; empty for Amazon's
 */
public record Address(String location, String profile, String endpoint) {
    private static final Pattern S3 = Pattern.compile("(?is)s3a?://([a-z0-9][\\w.-]*)(?:/(.*))?");
    private static final Pattern PARTS = Pattern.compile("(?s)([^/?#]*//[^/?#]*)([^#]*).*");
    private static final Pattern UNESCAPED = Pattern.compile("[\\p{Z}\\p{Cc}\"<>\\\\^`{|}\\[\\]]|%(?!\\p{XDigit}{2})");

    public Address {
        location = location.strip();
        profile = profile.strip();
        endpoint = endpoint.strip();
        if (!S3.matcher(location).matches()) {
            web(location, "Paste an address that starts with https:// or s3://, such as s3://bucket/folder/.");
            profile = "";
            endpoint = "";
        } else if (!endpoint.isEmpty()) {
            web(endpoint, "The endpoint must be a web address, such as https://storage.example.org.");
        }
    }

    public static boolean isAddress(String text) {
        return text.strip().matches("(?is)(s3a?|https?)://.*");
    }

    /** With the profile and endpoint that the AWS tools' own variables name. */
    public static Address of(String location, Map<String, String> environment) {
        return new Address(location, environment.getOrDefault("AWS_PROFILE", ""), endpointIn(environment));
    }

    public static String endpointIn(Map<String, String> environment) {
        return environment.getOrDefault("AWS_ENDPOINT_URL_S3", environment.getOrDefault("AWS_ENDPOINT_URL", ""));
    }

    static URI web(String text, String advice) {
        try {
            URI uri = new URI(escaped(text));
            if (uri.getRawUserInfo() != null) {
                throw new Problem("Wigeon does not send user names or passwords to web addresses."
                        + " Download the file in a browser, then open it.");
            }
            if (uri.getHost() == null || !String.valueOf(uri.getScheme()).matches("(?i)https?")) {
                throw new Problem(advice);
            }
            return uri;
        } catch (URISyntaxException malformed) {
            throw new Problem(advice);
        }
    }

    /** Escapes what a browser shows, and sends, but URI refuses. The part after "#" is never sent. */
    private static String escaped(String text) {
        Matcher parts = PARTS.matcher(text);
        if (!parts.matches()) {
            return text;
        }
        return parts.group(1)
                + UNESCAPED
                        .matcher(parts.group(2))
                        .replaceAll(letter -> URLEncoder.encode(letter.group(), StandardCharsets.UTF_8)
                                .replace("+", "%20"));
    }

    public boolean onS3() {
        return S3.matcher(location).matches();
    }

    /** The server that would be contacted, for the user to agree to. */
    public String host() {
        if (onS3() && endpoint.isEmpty()) {
            return profile.isEmpty() ? "Amazon S3" : "the S3 service of your profile " + Words.quoted(profile);
        }
        return (onS3() ? web(endpoint, "") : uri()).getRawAuthority();
    }

    /** The address without its query, which may hold a secret. */
    public String shown() {
        return onS3() ? location : location.replaceFirst("(?s)[?#].*", "");
    }

    /** Whether this is a signed link or the like, which must not be stored. */
    boolean holdsSecret() {
        return !onS3()
                && Secrets.anyIn(Objects.requireNonNullElse(web(location, "").getRawQuery(), ""));
    }

    /** The form that may be stored. */
    Address storable() {
        return holdsSecret() ? new Address(shown(), "", "") : this;
    }

    /** A short name for the address. Every part of a query counts, as even a key can choose the rows. */
    public String digest() {
        return holdsSecret()
                ? Secrets.digest(location, shown())
                : Digest.of(List.of(location.replaceFirst("/+$", ""), String.valueOf(endpoint)));
    }

    /** A name for the local folder. */
    public String folderName() {
        if (ShareLinks.isSheet(location)) {
            return "Google sheet";
        }
        String path = onS3() ? bucket() + "/" + key() : uri().getHost() + uri().getPath();
        String[] parts = path.split("/");
        String last = parts[parts.length - 1];
        boolean file = parts.length > 1 && !path.endsWith("/") && !last.contains("=");
        String name = (file ? last.replaceFirst("(\\.[A-Za-z]\\w{1,7}){1,2}$", "") : last).replaceFirst("^[._]+", "");
        return name.isEmpty() ? "download" : LocalNames.safe(name);
    }

    /** Makes no connection yet. */
    public Store store(Map<String, String> environment) {
        return onS3() ? new S3Store(this, environment) : new WebStore(this, environment);
    }

    boolean isShareLink() {
        return !ShareLinks.direct(location).equals(location);
    }

    /** What is asked for, which for a share link is the file behind the page. */
    URI uri() {
        return web(ShareLinks.direct(location), "");
    }

    String bucket() {
        return S3.matcher(location).replaceFirst("$1");
    }

    String key() {
        return S3.matcher(location).replaceFirst("$2");
    }

    @Override
    public String toString() {
        return shown();
    }
}
