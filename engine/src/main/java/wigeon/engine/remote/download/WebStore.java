package wigeon.engine.remote.download;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.Network;

/** One file at a web address. */
record WebStore(Address address) implements Store {
    private static final int TIMEOUT_MILLIS = 60_000;
    private static final int MOST_REDIRECTS = 10;
    private static final Pattern FILE_NAME = Pattern.compile("(?i)filename=(?:\"([^\"]+)\"|([^;\\s]+))");
    private static final Map<String, String> ENDINGS =
            Map.of("text/csv", ".csv", "application/json", ".json", "application/x-ndjson", ".jsonl");

    @Override
    public List<RemoteFile> list(Job job) {
        try {
            return List.of(Network.await(job, () -> {
                HttpURLConnection answer = request("HEAD", Map.of());
                // Signed links, and some servers, answer only to GET.
                if (answer.getResponseCode() != HttpURLConnection.HTTP_OK || answer.getContentLengthLong() == 0) {
                    answer.disconnect();
                    answer = request("GET", Map.of());
                }
                try {
                    return describe(answer);
                } finally {
                    answer.disconnect();
                }
            }));
        } catch (IOException failure) {
            throw Network.unreachable(address.host(), failure);
        }
    }

    @Override
    public Body read(RemoteFile file, long offset, Job job) throws IOException {
        Map<String, String> range =
                offset == 0 ? Map.of() : Map.of("Range", "bytes=" + offset + "-", "If-Range", file.version());
        return Network.await(job, () -> {
            HttpURLConnection answer = request("GET", range);
            boolean resumed = answer.getResponseCode() == HttpURLConnection.HTTP_PARTIAL
                    && header(answer, "Content-Range").startsWith("bytes " + offset + "-");
            if (!resumed) {
                requireSuccess(answer);
            }
            // Servers that make a file on request give each answer a new version; only its size can be held to.
            boolean changed = resumed
                    ? !version(answer).equals(file.version())
                    : file.bytes() >= 0
                            && answer.getContentLengthLong() >= 0
                            && answer.getContentLengthLong() != file.bytes();
            if (changed) {
                answer.disconnect();
                throw Download.changedMeanwhile(file);
            }
            return new Body(answer.getInputStream(), resumed ? offset : 0, answer::disconnect);
        });
    }

    private HttpURLConnection request(String method, Map<String, String> headers) throws IOException {
        URI target = address.uri();
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            HttpURLConnection connection = (HttpURLConnection)
                    URI.create(target.toASCIIString()).toURL().openConnection();
            connection.setRequestMethod(method);
            connection.setConnectTimeout(TIMEOUT_MILLIS);
            connection.setReadTimeout(TIMEOUT_MILLIS);
            connection.setInstanceFollowRedirects(false);
            connection.setRequestProperty("User-Agent", "Wigeon");
            connection.setRequestProperty("Accept", "*/*");
            connection.setRequestProperty("Accept-Encoding", "identity");
            headers.forEach(connection::setRequestProperty);
            String next = connection.getResponseCode() / 100 == 3 ? header(connection, "Location") : "";
            if (next.isEmpty()) {
                return connection;
            }
            connection.disconnect();
            target = redirected(target, next);
        }
        throw new Problem(address.host() + " keeps redirecting. Download the file in a browser, then open it.");
    }

    static URI redirected(URI from, String location) throws MalformedURLException {
        URI to = Address.web(
                new URL(from.toURL(), location).toString(),
                from.getHost() + " redirected to something that is not a web address.");
        if (from.getScheme().equalsIgnoreCase("https") && !to.getScheme().equalsIgnoreCase("https")) {
            throw new Problem(from.getHost() + " redirected to an address that is not encrypted, so Wigeon stopped.");
        }
        return to;
    }

    private RemoteFile describe(HttpURLConnection answer) throws IOException {
        requireSuccess(answer);
        String type = header(answer, "Content-Type").split(";", -1)[0].strip().toLowerCase(Locale.ROOT);
        Matcher offered = FILE_NAME.matcher(header(answer, "Content-Disposition"));
        boolean attached = offered.find();
        if (type.equals("text/html") && !attached) {
            throw new Problem(address.shown() + " is a web page, not a data file."
                    + " Copy the address of its “Download” or “Raw” link instead.");
        }
        String path = attached
                ? Objects.requireNonNullElse(offered.group(1), offered.group(2))
                : address.uri().getPath();
        // Readers skip names that start with a dot or an underscore.
        String name = path.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("^[._]+", "");
        name = name.isEmpty() ? "data" : name;
        name += name.contains(".") ? "" : ENDINGS.getOrDefault(type, "");
        name += header(answer, "Content-Encoding").equals("gzip") && !name.endsWith(".gz") ? ".gz" : "";
        return new RemoteFile(name, answer.getContentLengthLong(), version(answer));
    }

    private void requireSuccess(HttpURLConnection answer) throws IOException {
        int status = answer.getResponseCode();
        if (status != HttpURLConnection.HTTP_OK) {
            answer.disconnect();
            throw new Problem(
                    switch (status) {
                        case 404, 410 -> "There is no file at " + address.shown() + ". Check the address.";
                        case 401, 403 ->
                            address.host() + " does not let Wigeon have this file."
                                    + " If it needs signing in, download it in a browser, then open it.";
                        default -> address.host() + " could not send the file (error " + status + "). Try again later.";
                    });
        }
    }

    /** A weak tag does not promise the same bytes, so it is no use for resuming. */
    private static String version(HttpURLConnection answer) {
        String tag = header(answer, "ETag");
        return tag.isEmpty() || tag.startsWith("W/") ? header(answer, "Last-Modified") : tag;
    }

    private static String header(HttpURLConnection answer, String name) {
        return Objects.requireNonNullElse(answer.getHeaderField(name), "");
    }

    @Override
    public void close() {}
}
