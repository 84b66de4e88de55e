package wigeon.engine.remote.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.auth.credentials.AnonymousCredentialsProvider;
import wigeon.engine.problem.Problem;

/** Pure values: nothing here connects. */
class AddressTest {
    private static Address at(String location) {
        return Address.of(location, Map.of());
    }

    @Test
    void withoutAProfileS3IsAskedAnonymouslyEvenIfKeysAreAtHand() {
        S3Access access =
                S3Access.of(at("s3://bucket/a"), Map.of("AWS_ACCESS_KEY_ID", "a", "AWS_SECRET_ACCESS_KEY", "b"));
        assertThat(access.credentials()).isInstanceOf(AnonymousCredentialsProvider.class);
        assertThat(access.region()).isEqualTo("us-east-1");
        assertThat(access.endpoint()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "s3://bucket, bucket",
        "s3://bucket/taxi/year=2019/, year=2019",
        "s3://bucket/a/trips.csv.gz, trips",
        "s3://bucket/.., download",
        "https://example.org/a/my%20data.xlsx?x=1, my data",
        "https://example.org, example.org"
    })
    void theFolderIsNamedAfterTheAddress(String location, String name) {
        assertThat(at(location).folderName()).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({
        "../../a.csv, .%2E/.%2E/a.csv",
        "/etc//a.csv, etc/a.csv",
        "..\\a.csv, ..%5Ca.csv",
        "C:/a.csv, C%3A/a.csv",
        "at=10:30/nul.csv, at=10%3A30/%6Eul.csv",
        "null=1/./a, null=1/%2E/a"
    })
    void noKeyLeadsOutOfTheFolderOnAnySystem(String key, String local) {
        assertThat(new RemoteFile(key, 1, "").localPath()).isEqualTo(local);
    }

    @Test
    void keysThatWouldCollideOnWindowsAreRefused(@TempDir Path folder) {
        List<RemoteFile> files = List.of(new RemoteFile("c=Oslo/1.csv", 1, ""), new RemoteFile("c=OSLO/2.csv", 1, ""));
        assertThatThrownBy(() -> DownloadPlan.of(at("s3://bucket"), files, List.of(""), folder))
                .hasMessageContaining("“c=Oslo/” and “c=OSLO/” would have the same name");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file:///a.csv",
                "ftp://example.org/a",
                "https://ann:hush@example.org/a",
                "s3://",
                "example.org/a.csv"
            })
    void otherAddressesAreRefused(String location) {
        assertThatThrownBy(() -> at(location)).isInstanceOf(Problem.class).hasMessageNotContaining("hush");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
    https://github.com/o/r/blob/main/d/a.csv?plain=1#L3 https://github.com/o/r/raw/main/d/a.csv
    https://github.com/o/r/releases/download/v1/a.csv https://github.com/o/r/releases/download/v1/a.csv
    https://github.com.example.org/o/r/blob/main/a.csv https://github.com.example.org/o/r/blob/main/a.csv
    https://www.dropbox.com/s/x1/a.csv https://www.dropbox.com/s/x1/a.csv?dl=1
    https://dropbox.com/scl/fi/x1/a.csv?dl=0&rlkey=k&st=s https://www.dropbox.com/scl/fi/x1/a.csv?rlkey=k&st=s&dl=1
    https://docs.google.com/spreadsheets/d/1a-B/edit?usp=sharing https://docs.google.com/spreadsheets/d/1a-B/export?format=xlsx
    https://docs.google.com/spreadsheets/u/1/d/1a/edit?gid=0#gid=42 https://docs.google.com/spreadsheets/d/1a/export?format=csv&gid=42
    https://docs.google.com/spreadsheets/d/e/2P/pubhtml https://docs.google.com/spreadsheets/d/e/2P/pub?output=xlsx
    https://docs.google.com/spreadsheets/d/e/2P/pub?output=csv https://docs.google.com/spreadsheets/d/e/2P/pub?output=csv
    https://docs.google.com/spreadsheets/d/1a/export?format=tsv https://docs.google.com/spreadsheets/d/1a/export?format=tsv
    """)
    void aShareLinkLeadsToItsFile(String link, String file) {
        assertThat(at(link).uri()).hasToString(file);
    }

    @ParameterizedTest
    @CsvSource({
        "passenger_count=6&author=Ann&keyword=design, false",
        "q=token, false",
        "a=1&apikey=k, true",
        "X-Amz-Signature=s, true",
        "authorization=b, true",
        "passenger_token=t, true"
    })
    void everydayWordsAreNoSecrets(String query, boolean secret) {
        assertThat(at("https://example.org/a.csv?" + query).holdsSecret()).isEqualTo(secret);
    }

    @Test
    void aRedirectMayNotLeaveTheWebOrDropEncryption() throws IOException {
        URI from = URI.create("https://example.org/a/b.csv");
        assertThat(WebRequests.redirected(from, "../c d.csv")).hasToString("https://example.org/c%20d.csv");
        assertThatThrownBy(() -> WebRequests.redirected(from, "http://example.org/b.csv"))
                .hasMessageContaining("not encrypted");
        assertThatThrownBy(() -> WebRequests.redirected(from, "file:///b.csv"))
                .hasMessageContaining("not a web address");
    }
}
