package wigeon.engine.remote.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.job.Job;

class WebDownloadTest {
    private static final String CONTENT = "n\n" + "12345\n".repeat(1000);

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final Map<String, String> headers = new ConcurrentHashMap<>(Map.of("ETag", "\"1\""));
    private volatile boolean ranges = true;
    private volatile int mostBytes = Integer.MAX_VALUE;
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
            exchange.getResponseHeaders().add("Content-Length", "" + length);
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

    private Path download(String path) {
        String scheme = server instanceof HttpsServer ? "https" : "http";
        Address address =
                Address.of(scheme + "://127.0.0.1:" + server.getAddress().getPort() + path, Map.of());
        try (Store store = address.store(Map.of())) {
            DownloadPlan plan = DownloadPlan.of(address, store.list(new Job()), List.of(""), parent.resolve("out"));
            new Download(store, plan).run(new Job());
            return plan.data();
        }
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

        SSLSocketFactory usual = HttpsURLConnection.getDefaultSSLSocketFactory();
        HttpsURLConnection.setDefaultSSLSocketFactory(tls.getSocketFactory());
        try {
            assertThat(download("/data/a.csv")).hasContent(CONTENT);
        } finally {
            HttpsURLConnection.setDefaultSSLSocketFactory(usual);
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
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
        return context;
    }
}
