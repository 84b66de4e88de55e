package wigeon.engine.remote.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.disk.TestLinks;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.remote.Relay;

class S3DownloadTest {
    private final TestS3 bucket = new TestS3();
    private Map<String, String> environment = Map.of();

    @TempDir
    Path parent;

    private Path folder() {
        return parent.resolve("trips");
    }

    private Address address(String key) {
        return new Address(bucket.location(key), "", TestS3.ENDPOINT);
    }

    private DownloadPlan download(Address address, Job job, String... chosen) {
        try (Store store = address.store(environment)) {
            DownloadPlan plan = DownloadPlan.of(address, store.list(job), List.of(chosen), folder());
            new Download(store, plan).run(job);
            return plan;
        }
    }

    private DownloadPlan download(String key, String... chosen) {
        return download(address(key), new Job(), chosen);
    }

    private List<String> files() throws IOException {
        try (Stream<Path> tree = Files.walk(parent)) {
            return tree.filter(Files::isRegularFile)
                    .map(file -> folder().relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(name -> !name.equals(DownloadNote.FILE_NAME))
                    .map(name -> name.replaceFirst("^_set-aside/[^/]*", "aside"))
                    .toList();
        }
    }

    @Test
    void onlyTheTickedYearIsFetchedAndOnlyOnce() throws IOException {
        bucket.put("trips/year=2019/a b+c.csv", "n\n1\n")
                .put("trips/year=2020/a.csv", "n\n2\n")
                .put("trips-old/a.csv", "n\n3\n");
        assertThat(download("trips", "year=2019/").bytes()).isEqualTo(4);
        assertThat(files()).containsExactly("year=2019/a b+c.csv");
        assertThat(download("trips/", "year=2019/").wanted()).isEmpty();

        assertThat(download("trips", "year=2020/").wanted()).hasSize(1);
        assertThat(files()).containsExactlyInAnyOrder("year=2019/a b+c.csv", "year=2020/a.csv");
        assertThat(DownloadNote.folderOf(folder().resolve("year=2020"))).contains(folder());
    }

    @Test
    void anObjectThatIsSentGzippedIsUnpacked() throws IOException {
        bucket.putGzipped("a.csv", WebDownloadTest.gzip("n\n1\n"));
        assertThat(download("a.csv", "").data()).hasContent("n\n1\n");
    }

    @Test
    void theProxyCarriesS3Too() throws IOException {
        bucket.put("a.csv", "n\n1\n");
        try (TestProxy proxy = new TestProxy("")) {
            environment = Map.of("http_proxy", proxy.place(), "no_proxy", "");
            assertThat(download("a.csv", "").data()).hasContent("n\n1\n");
            assertThat(proxy.requests()).containsExactly("HEAD", "GET");
        }
    }

    @Test
    void anAddressOfOneObjectGivesThatFile() {
        bucket.put("trips/a.csv", "n\n1\n").put("trips/a.csv.bak", "old");
        assertThat(download("trips/a.csv", "").data()).hasFileName("a.csv").hasContent("n\n1\n");
    }

    @Test
    void aListingOfSeveralPagesIsComplete() {
        IntStream.range(0, 2100).forEach(n -> bucket.put("many/" + n + ".csv", "n"));
        try (Store store = address("many/").store(environment)) {
            assertThat(store.list(new Job()).stream().map(RemoteFile::path).distinct())
                    .hasSize(2100);
        }
    }

    @Test
    void aRefreshFollowsTheServerButLosesNoFile() throws IOException {
        bucket.put("same.csv", "1")
                .put("changed.csv", "1")
                .put("edited.csv", "1")
                .put("removed.csv", "1");
        download("", "");
        bucket.put("changed.csv", "2").put("added.csv", "1").remove("removed.csv");
        Files.writeString(folder().resolve("edited.csv"), "my work");

        assertThat(download("", "").unchanged()).hasSize(1);

        assertThat(folder().resolve("changed.csv")).hasContent("2");
        assertThat(files())
                .containsExactlyInAnyOrder(
                        "same.csv", "changed.csv", "edited.csv", "added.csv", "aside/edited.csv", "aside/removed.csv");
    }

    @Test
    void aDroppedConnectionLeavesNoDataAndTheNextTryFetchesOnlyTheRest() throws IOException {
        byte[] content = new byte[2_000_000];
        new Random(1).nextBytes(content);
        bucket.put("a.csv", "small").put("b.bin", content);
        try (Relay relay = new Relay(TestS3.PORT)) {
            Address address = new Address(bucket.location(""), "", "http://127.0.0.1:" + relay.port());
            relay.cutAfter(1_500_000);
            assertThatThrownBy(() -> download(address, new Job(), ""))
                    .hasMessageContaining("was lost while downloading “b.bin”");
            assertThat(folder()).doesNotExist();

            relay.cutAfter(Long.MAX_VALUE);
            download(address, new Job(), "");
            assertThat(relay.relayed()).isLessThan(2_200_000);
        }
        assertThat(folder().resolve("b.bin")).hasBinaryContent(content);
        assertThat(files()).containsExactlyInAnyOrder("a.csv", "b.bin");
    }

    @Test
    void cancelStopsADownloadWhoseServerHasGoneSilent() throws IOException {
        bucket.put("b.bin", new byte[1_000_000]);
        Job job = new Job();
        try (Relay relay = new Relay(TestS3.PORT)) {
            relay.stallAfter(300_000, job::cancel);
            assertThatThrownBy(() ->
                            download(new Address(bucket.location(""), "", "http://127.0.0.1:" + relay.port()), job, ""))
                    .isInstanceOf(Cancelled.class);
        }
        assertThat(folder()).doesNotExist();
    }

    @Test
    void aFileThatChangesAfterTheListingIsNotMixedIn() {
        bucket.put("a.csv", "1");
        try (Store store = address("").store(environment)) {
            DownloadPlan plan = DownloadPlan.of(address(""), store.list(new Job()), List.of(""), folder());
            bucket.put("a.csv", "2");
            assertThatThrownBy(() -> new Download(store, plan).run(new Job()))
                    .hasMessageContaining("changed on the server");
            assertThat(parent).isEmptyDirectory();
        }
    }

    @Test
    void someoneElsesFolderAndLinksOutOfTheFolderAreRefused() throws IOException {
        bucket.put("a.csv", "1");
        Path mine = TestEngine.write(folder().resolve("a.csv"), "mine");
        assertThatThrownBy(() -> download("", "")).hasMessageContaining("already holds other files");
        Files.delete(mine);

        download("", "");
        Path elsewhere = Files.createDirectory(parent.resolve("elsewhere"));
        TestLinks.create(folder().resolve("sub"), elsewhere);
        bucket.put("sub/b.csv", "2");
        assertThatThrownBy(() -> download("", "")).hasMessageContaining("is a link");
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void aPrivateBucketOpensOnlyWithANamedProfile() {
        String location = bucket.put("a.csv", "private").location("");
        useProfiles();
        Function<String, DownloadPlan> as =
                profile -> download(new Address(location, profile, TestS3.GUARDED_ENDPOINT), new Job(), "");

        assertThatThrownBy(() -> as.apply("")).hasMessageContaining("is not public");
        assertThatThrownBy(() -> as.apply("typo")).hasMessageContaining("no AWS profile called “typo”");
        assertThatThrownBy(() -> as.apply("sso")).hasMessageContaining("has no access keys");
        assertThat(as.apply("work").data()).hasContent("private");
        assertThat(folder().resolve(DownloadNote.FILE_NAME))
                .content()
                .contains("work")
                .doesNotContain(TestS3.SECRET);
    }

    /** S3Proxy has no regions and would take minutes to fill, so a stub answers as S3 documents. */
    @Test
    void aBucketIsFollowedToItsRegionAndOneWithTooManyFilesNamesItsFolders() throws IOException {
        HttpServer stub = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        stub.createContext("/", exchange -> {
            boolean rightRegion =
                    exchange.getRequestHeaders().getFirst("Authorization").contains("/eu-north-1/");
            String found = exchange.getRequestURI().getQuery().contains("delimiter")
                    ? "<CommonPrefixes><Prefix>a/</Prefix></CommonPrefixes><CommonPrefixes><Prefix>b/</Prefix></CommonPrefixes>"
                    : "<Contents><Key>a/1</Key><Size>1</Size></Contents>".repeat(100_001);
            byte[] answer = (rightRegion
                            ? "<ListBucketResult>" + found + "</ListBucketResult>"
                            : "<Error><Code>PermanentRedirect</Code></Error>")
                    .getBytes(StandardCharsets.UTF_8);
            exchange.getResponseHeaders().add("x-amz-bucket-region", "eu-north-1");
            exchange.sendResponseHeaders(rightRegion ? 200 : 301, answer.length);
            exchange.getResponseBody().write(answer);
            exchange.close();
        });
        stub.start();
        try {
            useProfiles();
            Address address = new Address(
                    "s3://bucket",
                    "work",
                    "http://127.0.0.1:" + stub.getAddress().getPort());
            assertThatThrownBy(() -> download(address, new Job(), ""))
                    .hasMessageContaining("more than 100,000 files")
                    .hasMessageEndingWith("address: a/, b/");
        } finally {
            stub.stop(0);
        }
    }

    private void useProfiles() {
        String keys = "aws_access_key_id=" + TestS3.KEY_ID + "\naws_secret_access_key=" + TestS3.SECRET + "\n";
        Path profiles = TestEngine.write(
                parent.resolve("profiles"), "[default]\n" + keys + "[work]\n" + keys + "[sso]\nsso_session=x\n");
        environment = Map.of(
                "AWS_SHARED_CREDENTIALS_FILE",
                profiles.toString(),
                "AWS_CONFIG_FILE",
                parent.resolve("none").toString());
    }

    @Test
    void anAddressWithNothingAtItSaysSo() {
        assertThatThrownBy(() -> download("nothing", "")).hasMessageContaining("There are no files at s3://");
    }
}
