package wigeon.engine.remote.download;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    private static final Pattern SECRET =
            Pattern.compile("(?i)(^|&)[^=&]*(sig|token|key|secret|pass|auth|credential)[^=&]*=");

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
            URI uri = new URI(text.replace(" ", "%20"));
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

    public boolean onS3() {
        return S3.matcher(location).matches();
    }

    /** The server that would be contacted, for the user to agree to. */
    public String host() {
        if (onS3() && endpoint.isEmpty()) {
            return profile.isEmpty() ? "Amazon S3" : "the S3 service of your profile " + Words.quoted(profile);
        }
        return web(onS3() ? endpoint : location, "").getRawAuthority();
    }

    /** The address without its query, which may hold a secret. */
    public String shown() {
        return onS3() ? location : location.replaceFirst("(?s)[?#].*", "");
    }

    /** Whether this is a signed link or the like, which must not be stored. */
    boolean holdsSecret() {
        return !onS3()
                && SECRET.matcher(Objects.requireNonNullElse(uri().getRawQuery(), ""))
                        .find();
    }

    /** The form that may be stored. */
    Address storable() {
        return holdsSecret() ? new Address(shown(), "", "") : this;
    }

    /** A short name that is the same for addresses of the same files. */
    public String digest() {
        return Digest.of(List.of(storable().location.replaceFirst("/+$", ""), String.valueOf(endpoint)));
    }

    /** A name for the local folder. */
    public String folderName() {
        String path = onS3() ? bucket() + "/" + key() : uri().getHost() + uri().getPath();
        String[] parts = path.split("/");
        String last = parts[parts.length - 1];
        boolean file = parts.length > 1 && !path.endsWith("/") && !last.contains("=");
        String name = (file ? last.replaceFirst("(\\.[A-Za-z]\\w{1,7}){1,2}$", "") : last).replaceFirst("^[._]+", "");
        return name.isEmpty() ? "download" : LocalNames.safe(name);
    }

    /** Makes no connection yet. */
    public Store store(Map<String, String> environment) {
        return onS3() ? S3Store.of(this, environment) : new WebStore(this);
    }

    URI uri() {
        return web(location, "");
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
