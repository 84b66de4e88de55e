package wigeon.engine.remote.download;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.GetObjectRequest;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.HttpConnections;
import wigeon.engine.remote.Network;
import wigeon.engine.words.Words;

/** The objects below a prefix in a bucket, or one object. */
final class S3Store implements Store {
    private static final int MOST_FILES = 100_000;
    private static final int SUGGESTED_FOLDERS = 30;
    private static final int FORBIDDEN = 403;
    private static final int NOT_FOUND = 404;
    private static final int CHANGED = 412;

    private final Address address;
    private final HttpConnections connections;
    private final S3Client client;
    /** What the listed paths are relative to. */
    private String prefix = "";

    S3Store(Address address, Map<String, String> environment) {
        this.address = address;
        connections = new HttpConnections(environment);
        client = S3Access.of(address, environment).client(connections);
    }

    @Override
    public Address address() {
        return address;
    }

    @Override
    public List<RemoteFile> list(Job job) {
        String key = address.key();
        try {
            Optional<RemoteFile> object = key.isEmpty() || key.endsWith("/") ? Optional.empty() : object(key, job);
            if (object.isPresent()) {
                prefix = key.substring(0, key.lastIndexOf('/') + 1);
                return List.of(object.get());
            }
            prefix = key.isEmpty() || key.endsWith("/") ? key : key + "/";
            List<RemoteFile> files = listPrefix(job);
            if (files.isEmpty()) {
                throw new Problem("There are no files at " + address.shown() + ". Check the address: capitals matter.");
            }
            return files;
        } catch (SdkException failure) {
            throw explain(failure);
        }
    }

    /** Asked for by name, because a bucket can let people read an object without letting them list. */
    private Optional<RemoteFile> object(String key, Job job) {
        try {
            HeadObjectResponse head = Network.await(
                    job,
                    () -> client.headObject(
                            request -> request.bucket(address.bucket()).key(key)));
            String name = key.substring(key.lastIndexOf('/') + 1);
            // Some tools mark a folder with an empty object of its name.
            return head.contentLength() == 0
                    ? Optional.empty()
                    : Optional.of(file(name, head.contentLength(), head.eTag()));
        } catch (S3Exception failure) {
            if (failure.statusCode() == NOT_FOUND || failure.statusCode() == FORBIDDEN) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    private List<RemoteFile> listPrefix(Job job) {
        List<RemoteFile> files = new ArrayList<>();
        Iterator<ListObjectsV2Response> pages = client.listObjectsV2Paginator(request ->
                        request.bucket(address.bucket()).prefix(prefix).encodingType(EncodingType.URL))
                .iterator();
        while (pages.hasNext()) {
            job.stage(files.isEmpty() ? "Listing files" : "Listing " + Words.count(files.size(), "file"), 0, 1);
            for (S3Object object : Network.await(job, pages::next).contents()) {
                String key = object.key();
                if (key.startsWith(prefix) && !key.endsWith("/") && !key.endsWith("_$folder$")) {
                    files.add(file(key.substring(prefix.length()), object.size(), object.eTag()));
                }
            }
            if (files.size() > MOST_FILES) {
                throw new Problem(address.shown() + " holds more than " + Words.count(MOST_FILES, "file")
                        + ", which is the most that Wigeon opens." + narrower(job));
            }
        }
        return files;
    }

    private String narrower(Job job) {
        List<String> folders = Network.await(
                        job,
                        () -> client.listObjectsV2(request ->
                                request.bucket(address.bucket()).prefix(prefix).delimiter("/")))
                .commonPrefixes()
                .stream()
                .limit(SUGGESTED_FOLDERS)
                .map(folder -> folder.prefix().substring(prefix.length()))
                .toList();
        return folders.isEmpty()
                ? ""
                : " Add one of its folders to the address: " + String.join(", ", folders)
                        + (folders.size() == SUGGESTED_FOLDERS ? " and so on." : "");
    }

    private static RemoteFile file(String path, long bytes, @Nullable String tag) {
        return new RemoteFile(path, bytes, Objects.requireNonNullElse(tag, "").replace("\"", ""));
    }

    @Override
    public Body read(RemoteFile file, long offset, Job job) throws IOException {
        GetObjectRequest request = GetObjectRequest.builder()
                .bucket(address.bucket())
                .key(prefix + file.path())
                .ifMatch(file.version().isEmpty() ? null : '"' + file.version() + '"')
                .range(offset == 0 ? null : "bytes=" + offset + "-")
                .build();
        try {
            ResponseInputStream<GetObjectResponse> stream = Network.await(job, () -> client.getObject(request));
            GetObjectResponse answer = stream.response();
            boolean gzip = Body.needsDecoding(file.path(), answer.contentEncoding());
            if (gzip && offset > 0) {
                stream.abort();
                return read(file, 0, job);
            }
            long length = Objects.requireNonNullElse(answer.contentLength(), -1L);
            return Network.await(
                    job,
                    () -> Body.of(stream, length, answer.contentRange() == null ? 0 : offset, gzip, () -> {
                        stream.abort();
                        stream.close();
                    }));
        } catch (S3Exception failure) {
            throw failure.statusCode() == CHANGED || failure.statusCode() == NOT_FOUND
                    ? Download.changedMeanwhile(file)
                    : explain(failure);
        } catch (SdkClientException failure) {
            throw new IOException(failure);
        }
    }

    private Problem explain(SdkException failure) {
        if (!(failure instanceof S3Exception refusal)) {
            return connections.unreachable(address.host(), failure);
        }
        String bucket = Words.quoted(address.bucket());
        return new Problem(
                switch (refusal.statusCode()) {
                    case NOT_FOUND ->
                        "There is no bucket called " + bucket + " on " + address.host() + ". Check the address.";
                    case HttpURLConnection.HTTP_PROXY_AUTH -> HttpConnections.refusedByProxy(address.host());
                    case FORBIDDEN ->
                        address.profile().isEmpty()
                                ? "This part of the bucket " + bucket
                                        + " is not public. Name an AWS profile that may read it."
                                : "The AWS profile " + Words.quoted(address.profile())
                                        + " may not read this part of the bucket " + bucket
                                        + ". Check its keys and permissions.";
                    default ->
                        "The request to " + address.host() + " failed (error " + refusal.statusCode()
                                + "). Check the address, or try again later.";
                },
                failure);
    }

    @Override
    public void close() {
        client.close();
    }
}
