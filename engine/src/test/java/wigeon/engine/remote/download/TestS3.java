package wigeon.engine.remote.download;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.gaul.s3proxy.AuthenticationType;
import org.gaul.s3proxy.S3Proxy;
import org.jclouds.ContextBuilder;
import org.jclouds.blobstore.BlobStore;
import org.jclouds.blobstore.BlobStoreContext;

/** A new bucket on one real S3 server, which runs on loopback for all the tests of a run. */
public final class TestS3 {
    public static final String KEY_ID = "test-key";
    public static final String SECRET = "test-secret";
    private static final BlobStore BLOBS = ContextBuilder.newBuilder(new org.jclouds.blobstore.TransientApiMetadata())
            .credentials(KEY_ID, SECRET)
            .build(BlobStoreContext.class)
            .getBlobStore();
    public static final int PORT = start(AuthenticationType.NONE);
    public static final String ENDPOINT = "http://127.0.0.1:" + PORT;

    /** A second door to the same buckets, which checks keys. */
    public static final String GUARDED_ENDPOINT = "http://127.0.0.1:" + start(AuthenticationType.AWS_V2_OR_V4);

    private final String bucket = "b" + UUID.randomUUID().toString().substring(0, 8);

    public TestS3() {
        BLOBS.createContainerInLocation(null, bucket);
    }

    private static int start(AuthenticationType authentication) {
        boolean open = authentication == AuthenticationType.NONE;
        S3Proxy server = S3Proxy.builder()
                .blobStore(BLOBS)
                .endpoint(URI.create("http://127.0.0.1:0"))
                .awsAuthentication(authentication, open ? null : KEY_ID, open ? null : SECRET)
                .build();
        try {
            server.start();
            return server.getPort();
        } catch (Exception failure) {
            throw new AssertionError(failure);
        }
    }

    public String location(String key) {
        return "s3://" + bucket + "/" + key;
    }

    public TestS3 put(String key, String text) {
        return put(key, text.getBytes(StandardCharsets.UTF_8));
    }

    public TestS3 put(String key, byte[] content) {
        BLOBS.putBlob(bucket, BLOBS.blobBuilder(key).payload(content).build());
        return this;
    }

    /** Stores packed content, to be sent with that Content-Encoding. */
    TestS3 putGzipped(String key, byte[] packed) {
        BLOBS.putBlob(
                bucket,
                BLOBS.blobBuilder(key).payload(packed).contentEncoding("gzip").build());
        return this;
    }

    public void remove(String key) {
        BLOBS.removeBlob(bucket, key);
    }
}
