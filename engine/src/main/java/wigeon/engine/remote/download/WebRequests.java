package wigeon.engine.remote.download;

import java.io.IOException;
import java.net.CookieManager;
import java.net.HttpCookie;
import java.net.HttpURLConnection;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.HttpConnections;

/** Asks for one address as a browser would: following redirects, with their cookies, and again if the server is busy. */
final class WebRequests {
    private static final int MOST_REDIRECTS = 10;
    private static final int MOST_TRIES = 4;
    private static final int TOO_MANY_REQUESTS = 429;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(500);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(60);

    private final Address address;
    private final HttpConnections connections;
    private final CookieManager cookies = new CookieManager(null, WebRequests::accept);

    WebRequests(Address address, HttpConnections connections) {
        this.address = address;
        this.connections = connections;
    }

    /** Returns the last answer, whatever its status. */
    HttpURLConnection send(String method, Map<String, String> headers, Job job) throws IOException {
        for (int tries = 1; ; tries++) {
            HttpURLConnection answer = follow(method, headers);
            int status = answer.getResponseCode();
            // Some servers fail every HEAD, and a GET comes next anyway.
            boolean busy = status == TOO_MANY_REQUESTS || (status / 100 == 5 && method.equals("GET"));
            Duration pause = pauseAskedBy(answer, FIRST_PAUSE.multipliedBy(1L << (tries - 1)));
            if (!busy || tries == MOST_TRIES || pause.compareTo(LONGEST_PAUSE) > 0) {
                return answer;
            }
            answer.disconnect();
            job.pause(pause);
        }
    }

    private static Duration pauseAskedBy(HttpURLConnection answer, Duration otherwise) {
        long seconds = answer.getHeaderFieldLong("Retry-After", -1);
        if (seconds >= 0) {
            return Duration.ofSeconds(seconds);
        }
        long until = answer.getHeaderFieldDate("Retry-After", 0);
        return until > 0 ? Duration.ofMillis(until - answer.getDate()) : otherwise;
    }

    private HttpURLConnection follow(String method, Map<String, String> headers) throws IOException {
        URI target = address.uri();
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            HttpURLConnection connection = connections.open(target);
            connection.setRequestMethod(method);
            connection.setRequestProperty("User-Agent", "Wigeon");
            connection.setRequestProperty("Accept", "*/*");
            // A packed answer cannot be resumed, nor its size told beforehand.
            connection.setRequestProperty("Accept-Encoding", "identity");
            List<String> kept = cookies.get(target, Map.of()).getOrDefault("Cookie", List.of());
            if (!kept.isEmpty()) {
                connection.setRequestProperty("Cookie", String.join("; ", kept));
            }
            headers.forEach(connection::setRequestProperty);
            String next = connection.getResponseCode() / 100 == 3 ? header(connection, "Location") : "";
            cookies.put(target, connection.getHeaderFields());
            if (next.isEmpty()) {
                return connection;
            }
            connection.disconnect();
            target = redirected(target, next);
        }
        throw new Problem(address.host() + " keeps redirecting. Download the file in a browser, then open it.");
    }

    /** Takes a cookie from its own server only, and in today's form: Java's default is a standard that none follows. */
    private static boolean accept(URI from, HttpCookie cookie) {
        String host = "." + from.getHost().toLowerCase(Locale.ROOT);
        String domain = "." + cookie.getDomain().replaceFirst("^\\.", "");
        boolean parent = host.endsWith(domain) && !host.equals(domain);
        cookie.setVersion(0);
        if (parent) {
            cookie.setDomain(domain);
        }
        return parent || host.equals(domain) || domain.equals(host + ".local");
    }

    static URI redirected(URI from, String location) throws MalformedURLException {
        // URL would resolve a bare query against the folder, and not the file.
        String relative = location.startsWith("?") ? from.getRawPath() + location : location;
        URI to = Address.web(
                new URL(from.toURL(), relative).toString(),
                from.getHost() + " redirected to something that is not a web address.");
        if (from.getScheme().equalsIgnoreCase("https") && !to.getScheme().equalsIgnoreCase("https")) {
            throw new Problem(from.getHost() + " redirected to an address that is not encrypted, so Wigeon stopped.");
        }
        return to;
    }

    static String header(HttpURLConnection answer, String name) {
        return Objects.requireNonNullElse(answer.getHeaderField(name), "");
    }
}
