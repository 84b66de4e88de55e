package wigeon.engine.remote.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPOutputStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;

class WebDownloadTest {
    private static final String CONTENT = "n\n" + "12345\n".repeat(1000);

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final Map<String, String> headers = new ConcurrentHashMap<>(Map.of("ETag", "\"1\""));
    private volatile boolean ranges = true;
    private volatile int mostBytes = Integer.MAX_VALUE;
    private volatile boolean lengthOnHead = true;
    private final Map<String, String> environment = new HashMap<>();
    private HttpServer server;

    @TempDir
    Path parent;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/data", this::answer);
        server.createContext("/moved", exchange -> {
            exchange.getResponseHeaders().add("Location", "/data/a.csv");
            exchange.sendResponseHeaders(302, -1);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String range = exchange.getRequestHeaders().getFirst("Range");
        requests.add(exchange.getRequestMethod() + (range == null ? "" : " " + range));
        headers.forEach(exchange.getResponseHeaders()::add);
        int from = ranges && range != null ? Integer.parseInt(range.replaceAll("\\D", "")) : 0;
        int length = CONTENT.length() - from;
        if (exchange.getRequestMethod().equals("HEAD")) {
            if (lengthOnHead) {
                exchange.getResponseHeaders().add("Content-Length", "" + length);
            }
            exchange.sendResponseHeaders(200, -1);
        } else {
            exchange.getResponseHeaders().add("Content-Range", "bytes " + from + "-" + (CONTENT.length() - 1) + "/*");
            exchange.sendResponseHeaders(from > 0 ? 206 : 200, length);
            exchange.getResponseBody()
                    .write(CONTENT.getBytes(StandardCharsets.UTF_8), from, Math.min(length, mostBytes));
            exchange.getResponseBody().flush();
        }
        exchange.getResponseBody().close();
    }

    private Address address(String path) {
        String scheme = server instanceof HttpsServer ? "https" : "http";
        return Address.of(scheme + "://127.0.0.1:" + server.getAddress().getPort() + path, Map.of());
    }

    private Path download(String path) {
        return Download.mirror(address(path), List.of(""), parent.resolve("out"), environment, new Job());
    }

    private Path cached(String path) {
        return Download.mirror(
                address(path), List.of(""), new DownloadCache(parent).folderFor(address(path)), environment, new Job());
    }

    private static void send(HttpExchange exchange, int status, String body) throws IOException {
        send(exchange, status, body.getBytes(StandardCharsets.UTF_8));
    }

    private static void send(HttpExchange exchange, int status, byte[] body) throws IOException {
        boolean empty = exchange.getRequestMethod().equals("HEAD") || body.length == 0;
        exchange.sendResponseHeaders(status, empty ? -1 : body.length);
        exchange.getResponseBody().write(body, 0, empty ? 0 : body.length);
        exchange.close();
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return packed.toByteArray();
    }

    private void echoQueries() {
        server.createContext("/rows", exchange -> {
            exchange.getResponseHeaders().add("ETag", "\"same\"");
            send(exchange, 200, exchange.getRequestURI().getQuery());
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"passenger_count", "key"})
    void eachQueryKeepsItsOwnRows(String name) {
        echoQueries();
        Path one = cached("/rows.csv?" + name + "=1");
        assertThat(cached("/rows.csv?" + name + "=6")).hasContent(name + "=6");
        assertThat(one).hasContent(name + "=1");
        assertThat(cached("/rows.csv?" + name + "=1")).isEqualTo(one);
    }

    @Test
    void anAddressMayBeTypedAsABrowserShowsIt() {
        echoQueries();
        assertThat(download("/rows/my 100% [new].csv?where=a > 5|\"b\" é#a b#c"))
                .hasFileName("my 100% [new].csv")
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent("where=a > 5|\"b\" é");
    }

    @ParameterizedTest
    @ValueSource(strings = {"filename=my rows.csv; size=1", "filename*=UTF-8''my%20rows.csv"})
    void anOfferedNameMayHoldSpaces(String offer) {
        headers.put("Content-Disposition", "attachment; " + offer);
        assertThat(download("/data")).hasFileName("my rows.csv");
    }

    private Path version1Download(String path, boolean refreshable) throws IOException {
        Path folder = new DownloadCache(parent).folderFor(address(path));
        Path file = TestEngine.write(folder.resolve("a.csv"), "x".repeat(CONTENT.length()));
        Files.writeString(folder.resolve(DownloadNote.FILE_NAME), """
    {"address": {"location": "%s", "profile": "", "endpoint": ""}, "refreshable": %s, "choices": [""],
     "fetched": "2026-01-02T03:04:05Z", "remarks": [], "files": [
       {"remote": {"path": "a.csv", "bytes": 6002, "version": "\\"1\\""}, "bytes": 6002, "modified": %d}]}
    """.formatted(
                        address(path).location(),
                        refreshable,
                        Files.getLastModifiedTime(file).toMillis()));
        return file;
    }

    @Test
    void aVersion1DownloadIsStillUpToDate() throws IOException {
        Path file = version1Download("/data/a.csv?year=2020", true);
        assertThat(cached("/data/a.csv?year=2020")).isEqualTo(file);
        assertThat(requests).containsExactly("HEAD");
    }

    @Test
    void aVersion1DownloadThatLostItsQueryOpensButAnswersNoOther() throws IOException {
        Path file = version1Download("/data/a.csv", false);
        assertThat(DownloadNote.folderOf(file)).contains(file.getParent());
        assertThat(cached("/data/a.csv")).hasContent(CONTENT).isNotEqualTo(file);
    }

    @Test
    void aCutIsNoticedWhenOnlyGetGivesTheLength() {
        lengthOnHead = false;
        mostBytes = 2500;
        assertThatThrownBy(() -> download("/data/a.csv")).hasMessageContaining("was lost while downloading");
        assertThat(parent.resolve("out")).doesNotExist();
    }

    @Test
    void aBusyServerIsAskedAgainButNotForEver() {
        Queue<Integer> failures = new ConcurrentLinkedQueue<>(List.of(429, 503, 502, 429));
        server.createContext("/busy", exchange -> {
            exchange.getResponseHeaders().add("Retry-After", "0");
            send(exchange, Objects.requireNonNullElse(failures.poll(), 200), CONTENT);
        });
        assertThat(download("/busy.csv")).hasContent(CONTENT);
        failures.addAll(Collections.nCopies(9, 500));
        assertThatThrownBy(() -> download("/busy.csv")).hasMessageContaining("error 500");
        assertThat(failures).hasSize(4);
    }

    @Test
    void aRedirectsCookieIsSentBack() {
        server.createContext("/gate", exchange -> {
            boolean known = "seen=yes".equals(exchange.getRequestHeaders().getFirst("Cookie"));
            exchange.getResponseHeaders().add("Set-Cookie", "seen=yes; Max-Age=60; Path=/; HttpOnly");
            exchange.getResponseHeaders().add("Set-Cookie", "foreign=1; Domain=example.org; Path=/");
            exchange.getResponseHeaders().add("Location", "?again");
            send(exchange, known ? 200 : 302, known ? CONTENT : "");
        });
        assertThat(download("/gate.csv")).hasContent(CONTENT);
    }

    @Test
    void aGzippedAnswerIsUnpackedWholeOrNotAtAll() throws IOException {
        ByteArrayOutputStream twoParts = new ByteArrayOutputStream();
        twoParts.write(gzip(CONTENT));
        int first = twoParts.size();
        twoParts.write(gzip("6\n"));
        server.createContext("/packed", exchange -> {
            if (exchange.getRequestMethod().equals("HEAD")) {
                send(exchange, 200, "");
                return;
            }
            exchange.getResponseHeaders().add("Content-Encoding", "gzip");
            exchange.sendResponseHeaders(200, twoParts.size());
            exchange.getResponseBody().write(twoParts.toByteArray(), 0, Math.min(mostBytes, twoParts.size()));
            exchange.getResponseBody().flush();
            exchange.getResponseBody().close();
        });
        assertThat(cached("/packed.csv")).hasFileName("packed.csv").hasContent(CONTENT + "6\n");
        assertThat(cached("/packed.csv.gz")).hasBinaryContent(twoParts.toByteArray());
        mostBytes = first;
        assertThatThrownBy(() -> download("/packed.csv")).hasMessageContaining("was lost while downloading");
    }

    @Test
    void theProxyInTheVariablesIsUsedWithItsPasswordUnlessTheHostIsExempt() throws IOException {
        try (TestProxy proxy = new TestProxy("ann:hush")) {
            environment.put("HTTP_PROXY", "http://ann:hush@" + proxy.place());
            assertThat(cached("/data/local.csv")).hasContent(CONTENT);
            assertThat(proxy.requests()).isEmpty();

            environment.put("no_proxy", ".example.org");
            assertThat(cached("/data/a.csv")).hasContent(CONTENT);
            assertThat(proxy.requests()).containsExactly("HEAD", "GET");

            environment.put("HTTP_PROXY", "ann:slip@" + proxy.place());
            assertThatThrownBy(() -> cached("/data/b.csv"))
                    .hasMessageContaining("Your proxy did not let Wigeon through");
            assertThat(proxy.requests()).containsOnlyOnce("wrong password");
        }
        assertThatThrownBy(() -> cached("/data/b.csv")).hasMessageContaining("could not reach your proxy, 127.0.0.1:");
    }

    @Test
    void aFileIsFetchedAgainOnlyOnceItHasChanged() {
        assertThat(download("/moved/a.csv")).hasFileName("a.csv").hasContent(CONTENT);
        download("/moved/a.csv");
        assertThat(requests).containsExactly("HEAD", "GET", "HEAD");
        headers.put("ETag", "\"2\"");
        download("/moved/a.csv");
        assertThat(requests).endsWith("HEAD", "HEAD", "GET");
    }

    @Test
    void aConnectionThatKeepsDroppingIsResumed() {
        mostBytes = 2500;
        assertThat(download("/data/a.csv")).hasContent(CONTENT);
        assertThat(requests).containsExactly("HEAD", "GET", "GET bytes=2500-", "GET bytes=5000-");
    }

    @Test
    void aTruncatedFileThatCannotBeResumedLeavesNoData() {
        mostBytes = 2500;
        ranges = false;
        assertThatThrownBy(() -> download("/data/a.csv")).hasMessageContaining("was lost while downloading “a.csv”");
        assertThat(parent.resolve("out")).doesNotExist();
        mostBytes = Integer.MAX_VALUE;
        assertThat(download("/data/a.csv")).hasContent(CONTENT);
    }

    @Test
    void theServersFileNameStaysInsideTheFolderAndASignatureIsNotStored() {
        headers.put("Content-Disposition", "attachment; filename=\"../../rows.csv\"");
        assertThat(download("/data?X-Amz-Signature=hush")).isEqualTo(parent.resolve("out/rows.csv"));
        assertThat(parent.resolve("out").resolve(DownloadNote.FILE_NAME))
                .content()
                .doesNotContain("hush");
        assertThat(DownloadNote.read(parent.resolve("out")).orElseThrow().refreshable())
                .isFalse();
    }

    @Test
    void aMissingFileAndAWebPageGetPlainMessages() {
        assertThatThrownBy(() -> download("/gone.csv?token=hush"))
                .hasMessageContaining("There is no file at")
                .hasMessageNotContaining("hush");
        headers.put("Content-Type", "text/html; charset=utf-8");
        assertThatThrownBy(() -> download("/data/a.csv")).hasMessageContaining("is a web page, not a data file");
    }

    @Test
    void httpsWorksOnlyWithATrustedCertificate() throws Exception {
        SSLContext tls = selfSigned();
        server.stop(0);
        HttpsServer secure = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        secure.setHttpsConfigurator(new HttpsConfigurator(tls));
        secure.createContext("/data", this::answer);
        secure.start();
        server = secure;
        assertThatThrownBy(() -> download("/data/a.csv")).hasMessageContaining("could not make a trusted connection");

        environment.put("SSL_CERT_FILE", parent.resolve("office.pem").toString());
        assertThat(download("/data/a.csv")).hasContent(CONTENT);

        try (TestProxy proxy = new TestProxy("")) {
            environment.putAll(Map.of("https_proxy", proxy.place(), "no_proxy", ""));
            assertThat(cached("/data/b.csv")).hasContent(CONTENT);
            assertThat(proxy.requests()).containsOnly("CONNECT");
        }
        try (TestProxy guarded = new TestProxy("ann:hush")) {
            environment.put("https_proxy", guarded.place());
            assertThatThrownBy(() -> cached("/data/c.csv"))
                    .hasMessageContaining("Your proxy did not let Wigeon through");
        }
    }

    private SSLContext selfSigned() throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
        command.addAll(
                List.of("-genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1 -keystore keys -storepass changeit"
                        .split(" ")));
        assertThat(new ProcessBuilder(command)
                        .directory(parent.toFile())
                        .start()
                        .waitFor())
                .isZero();
        KeyStore store = KeyStore.getInstance(parent.resolve("keys").toFile(), "changeit".toCharArray());
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(store, "changeit".toCharArray());
        Files.writeString(
                parent.resolve("office.pem"),
                "-----BEGIN CERTIFICATE-----\n"
                        + Base64.getMimeEncoder()
                                .encodeToString(store.getCertificate("mykey").getEncoded())
                        + "\n-----END CERTIFICATE-----\n");
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), null, null);
        return context;
    }
}
