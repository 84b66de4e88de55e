package wigeon.engine.remote;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;
import wigeon.engine.os.OperatingSystem;
import wigeon.engine.problem.Problem;

/** Java's own certificate authorities and the system's, among which an office puts that of its proxy. */
public final class TrustedCertificates {
    private static final Map<String, SSLSocketFactory> LOADED = new ConcurrentHashMap<>();

    private TrustedCertificates() {}

    /** As for other tools, the variable {@code SSL_CERT_FILE} names a file of more. */
    static SSLSocketFactory sockets(Map<String, String> environment) {
        return LOADED.computeIfAbsent(environment.getOrDefault("SSL_CERT_FILE", ""), TrustedCertificates::load);
    }

    /** The same authorities as a PEM file, for a client that takes nothing else. The caller deletes it. */
    public static Path asFile(Map<String, String> environment) throws IOException {
        StringBuilder text = new StringBuilder();
        try {
            for (Certificate certificate : all(environment.getOrDefault("SSL_CERT_FILE", ""))) {
                text.append("-----BEGIN CERTIFICATE-----\n")
                        .append(Base64.getMimeEncoder().encodeToString(certificate.getEncoded()))
                        .append("\n-----END CERTIFICATE-----\n");
            }
        } catch (GeneralSecurityException everyJavaHasThese) {
            throw new IllegalStateException(everyJavaHasThese);
        }
        return Files.writeString(Files.createTempFile("wigeon-authorities", ".pem"), text);
    }

    private static Set<Certificate> all(String extraFile) throws GeneralSecurityException {
        Set<Certificate> trusted = ofSystem(OperatingSystem.current());
        trusted.addAll(List.of(manager(null).getAcceptedIssuers()));
        trusted.addAll(extraFile.isEmpty() ? List.of() : named(extraFile));
        return trusted;
    }

    private static SSLSocketFactory load(String extraFile) {
        try {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate certificate : all(extraFile)) {
                store.setCertificateEntry(String.valueOf(store.size()), certificate);
            }
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, new X509TrustManager[] {manager(store)}, null);
            return context.getSocketFactory();
        } catch (GeneralSecurityException | IOException everyJavaHasThese) {
            throw new IllegalStateException(everyJavaHasThese);
        }
    }

    /** With no store, Java's own. */
    private static X509TrustManager manager(@Nullable KeyStore store) throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return (X509TrustManager) factory.getTrustManagers()[0];
    }

    private static Set<Certificate> ofSystem(OperatingSystem system) {
        Set<Certificate> trusted = new HashSet<>();
        try {
            if (system.certificateStore().isPresent()) {
                trusted.addAll(inStore(system.certificateStore().get()));
            }
            for (String bundle : system.certificateBundles()) {
                trusted.addAll(Files.exists(Path.of(bundle)) ? inFile(bundle) : List.of());
            }
        } catch (GeneralSecurityException | IOException javasOwnRemain) {
            Logger.getLogger("wigeon").log(Level.WARNING, "Unreadable system certificates", javasOwnRemain);
        }
        return trusted;
    }

    private static List<Certificate> inStore(String type) throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance(type);
        store.load(null, null);
        List<Certificate> trusted = new ArrayList<>();
        for (String alias : Collections.list(store.aliases())) {
            // The others are the user's own identities.
            if (store.isCertificateEntry(alias)) {
                trusted.add(store.getCertificate(alias));
            }
        }
        return trusted;
    }

    private static Collection<? extends Certificate> named(String file) {
        try {
            return inFile(file);
        } catch (GeneralSecurityException | IOException failure) {
            throw new Problem(
                    "The variable SSL_CERT_FILE names " + file + ", which cannot be read as a list of certificates.",
                    failure);
        }
    }

    private static Collection<? extends Certificate> inFile(String file) throws GeneralSecurityException, IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(Path.of(file)))) {
            return CertificateFactory.getInstance("X.509").generateCertificates(in);
        }
    }
}
