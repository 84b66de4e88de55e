package wigeon.engine.remote.download;

import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AnonymousCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.Profile;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import wigeon.engine.disk.FileKinds;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.HttpConnections;
import wigeon.engine.words.Words;

/**
 * Whom to ask and as whom. All of it is settled here, because the SDK's own look-ups would use the user's keys unasked
 * and probe the network for a cloud machine's.
 */
record S3Access(AwsCredentialsProvider credentials, String region, Optional<URI> endpoint) {
    /** Any region will do to start with: S3 answers with the bucket's own. */
    private static final String FIRST_REGION = "us-east-1";

    static S3Access of(Address address, Map<String, String> environment) {
        Map<String, String> profile = address.profile().isEmpty() ? Map.of() : profile(address.profile(), environment);
        String endpoint = address.endpoint().isEmpty() ? profile.getOrDefault("endpoint_url", "") : address.endpoint();
        return new S3Access(
                address.profile().isEmpty() ? AnonymousCredentialsProvider.create() : keys(address.profile(), profile),
                environment.getOrDefault("AWS_REGION", profile.getOrDefault("region", FIRST_REGION)),
                endpoint.isEmpty()
                        ? Optional.empty()
                        : Optional.of(Address.web(endpoint, "The profile's endpoint_url is not a web address.")));
    }

    S3Client client(HttpConnections connections) {
        S3ClientBuilder builder = S3Client.builder()
                .httpClient(UrlConnectionHttpClient.create(connections::open))
                .defaultsMode(DefaultsMode.STANDARD)
                .overrideConfiguration(settings ->
                        settings.defaultProfileFile(ProfileFile.aggregator().build()))
                .credentialsProvider(credentials)
                .region(Region.of(region))
                .crossRegionAccessEnabled(true);
        // Other services may refuse a request that asks for Amazon's checksums.
        endpoint.ifPresent(uri -> builder.endpointOverride(uri)
                .forcePathStyle(true)
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED));
        return builder.build();
    }

    private static Map<String, String> profile(String name, Map<String, String> environment) {
        ProfileFile.Aggregator files = ProfileFile.aggregator();
        add(files, ProfileFile.Type.CREDENTIALS, environment.get("AWS_SHARED_CREDENTIALS_FILE"), "credentials");
        add(files, ProfileFile.Type.CONFIGURATION, environment.get("AWS_CONFIG_FILE"), "config");
        return files.build()
                .profile(name)
                .map(Profile::properties)
                .orElseThrow(() -> new Problem("There is no AWS profile called " + Words.quoted(name)
                        + " on this computer. Check its spelling, or name none for public data."));
    }

    private static void add(
            ProfileFile.Aggregator files, ProfileFile.Type type, @Nullable String chosen, String usual) {
        Path file = chosen == null ? Path.of(System.getProperty("user.home"), ".aws", usual) : Path.of(chosen);
        if (FileKinds.isFile(file)) {
            try {
                files.addFile(ProfileFile.builder().content(file).type(type).build());
            } catch (IllegalArgumentException | UncheckedIOException malformed) {
                // The cause is left out, as it may quote a key.
                throw new Problem(file + " could not be read as a list of AWS profiles. Check it for typing slips.");
            }
        }
    }

    private static AwsCredentialsProvider keys(String name, Map<String, String> profile) {
        String id = profile.getOrDefault("aws_access_key_id", "");
        String secret = profile.getOrDefault("aws_secret_access_key", "");
        String token = profile.getOrDefault("aws_session_token", "");
        if (id.isEmpty() || secret.isEmpty()) {
            throw new Problem("The AWS profile " + Words.quoted(name) + " has no access keys. Wigeon cannot use"
                    + " single sign-on or roles: add aws_access_key_id and aws_secret_access_key to the profile.");
        }
        return StaticCredentialsProvider.create(
                token.isEmpty()
                        ? AwsBasicCredentials.create(id, secret)
                        : AwsSessionCredentials.create(id, secret, token));
    }
}
