package wigeon.engine.remote.download;

import static wigeon.engine.remote.download.WebRequests.header;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.HttpConnections;
import wigeon.engine.remote.Network;

/** One file at a web address. */
final class WebStore implements Store {
    private static final Pattern FILE_NAME = Pattern.compile("(?i)filename=(?:\"([^\"]+)\"|([^;\"]+))");
    private static final Pattern UNICODE_FILE_NAME =
            Pattern.compile("(?i)filename\\*=UTF-8'[^']*'((?:[^;%]|%\\p{XDigit}{2})++)");
    private static final Map<String, String> ENDINGS =
            Map.of("text/csv", ".csv", "application/json", ".json", "application/x-ndjson", ".jsonl");

    private final Address address;
    private final HttpConnections connections;
    private final WebRequests requests;

    WebStore(Address address, Map<String, String> environment) {
        this.address = address;
        connections = new HttpConnections(environment);
        requests = new WebRequests(address, connections);
    }

    @Override
    public Address address() {
        return address;
    }

    @Override
    public List<RemoteFile> list(Job job) {
        try {
            return List.of(Network.await(job, () -> {
                HttpURLConnection answer = requests.send("HEAD", Map.of(), job);
                // Signed links, and some servers, answer only to GET.
                int status = answer.getResponseCode();
                if (status == HttpURLConnection.HTTP_OK
                        ? answer.getContentLengthLong() == 0
                        : status != HttpURLConnection.HTTP_PROXY_AUTH) {
                    answer.disconnect();
                    answer = requests.send("GET", Map.of(), job);
                }
                try {
                    return describe(answer);
                } finally {
                    answer.disconnect();
                }
            }));
        } catch (IOException failure) {
            throw connections.unreachable(address.host(), failure);
        }
    }

    @Override
    public Body read(RemoteFile file, long offset, Job job) throws IOException {
        return Network.await(job, () -> get(file, offset, job));
    }

    private Body get(RemoteFile file, long offset, Job job) throws IOException {
        Map<String, String> range =
                offset == 0 ? Map.of() : Map.of("Range", "bytes=" + offset + "-", "If-Range", file.version());
        HttpURLConnection answer = requests.send("GET", range, job);
        boolean gzip = Body.needsDecoding(file.path(), answer.getContentEncoding());
        boolean resumed = answer.getResponseCode() == HttpURLConnection.HTTP_PARTIAL
                && header(answer, "Content-Range").startsWith("bytes " + offset + "-");
        if (resumed && gzip && offset > 0) {
            answer.disconnect();
            return get(file, 0, job);
        }
        if (!resumed) {
            requireData(answer);
        }
        long length = answer.getContentLengthLong();
        // Servers that make a file on request give each answer a new version; only its size can be held to.
        boolean changed = resumed
                ? !version(answer).equals(file.version())
                : !gzip && file.bytes() >= 0 && length >= 0 && length != file.bytes();
        if (changed) {
            answer.disconnect();
            throw Download.changedMeanwhile(file);
        }
        return Body.of(answer.getInputStream(), length, resumed ? offset : 0, gzip, answer::disconnect);
    }

    private RemoteFile describe(HttpURLConnection answer) throws IOException {
        requireData(answer);
        String path = offeredName(answer).orElse(address.uri().getPath());
        // Readers skip names that start with a dot or an underscore.
        String name = path.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("^[._]+", "");
        name = name.isEmpty() ? "data" : name;
        name += name.contains(".") ? "" : ENDINGS.getOrDefault(type(answer), "");
        boolean gzip = Body.needsDecoding(name, answer.getContentEncoding());
        return new RemoteFile(name, gzip ? -1 : answer.getContentLengthLong(), version(answer));
    }

    /** The plain name comes first, as earlier downloads were saved under it. */
    private static Optional<String> offeredName(HttpURLConnection answer) {
        String disposition = header(answer, "Content-Disposition");
        Matcher plain = FILE_NAME.matcher(disposition);
        if (plain.find()) {
            return Optional.of(
                    Objects.requireNonNullElse(plain.group(1), plain.group(2)).strip());
        }
        Matcher unicode = UNICODE_FILE_NAME.matcher(disposition);
        return unicode.find()
                ? Optional.of(URLDecoder.decode(unicode.group(1).replace("+", "%2B"), StandardCharsets.UTF_8)
                        .strip())
                : Optional.empty();
    }

    private void requireData(HttpURLConnection answer) throws IOException {
        int status = answer.getResponseCode();
        if (status != HttpURLConnection.HTTP_OK) {
            answer.disconnect();
            throw new Problem(
                    switch (status) {
                        case 404, 410 -> "There is no file at " + address.shown() + ". Check the address.";
                        case 401, 403 ->
                            address.host() + " does not let Wigeon have this file."
                                    + " If it needs signing in, download it in a browser, then open it.";
                        case 407 -> HttpConnections.refusedByProxy(address.host());
                        default -> address.host() + " could not send the file (error " + status + "). Try again later.";
                    });
        }
        if (type(answer).equals("text/html") && offeredName(answer).isEmpty()) {
            answer.disconnect();
            throw new Problem(address.shown() + " is a web page, not a data file. "
                    + (address.isShareLink()
                            ? "Check that it is shared with anyone who has the link."
                            : "Copy the address of its “Download” or “Raw” link instead."));
        }
    }

    private static String type(HttpURLConnection answer) {
        return header(answer, "Content-Type").split(";", -1)[0].strip().toLowerCase(Locale.ROOT);
    }

    /** A weak tag does not promise the same bytes, so it is no use for resuming. */
    private static String version(HttpURLConnection answer) {
        String tag = header(answer, "ETag");
        return tag.isEmpty() || tag.startsWith("W/") ? header(answer, "Last-Modified") : tag;
    }

    @Override
    public void close() {}
}
