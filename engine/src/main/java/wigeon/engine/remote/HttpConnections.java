package wigeon.engine.remote;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URL;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.HttpsURLConnection;
import wigeon.engine.problem.Problem;

/** Opens connections as the user's other programs do: through their proxy, trusting their system's certificates. */
public final class HttpConnections {
    private static final int CONNECT_MILLIS = 20_000;
    private static final int READ_MILLIS = 60_000;

    private final Map<String, String> environment;
    private final ProxyVariables variables;
    private volatile Proxy lastProxy = Proxy.NO_PROXY;

    public HttpConnections(Map<String, String> environment) {
        this.environment = environment;
        variables = new ProxyVariables(environment);
    }

    /** Java reads these settings once, so this must come before the first connection of any kind. */
    public static void followSystemProxy() {
        System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
        // Otherwise the password that the user put in https_proxy is withheld from that proxy.
        System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
    }

    /** Sends nothing yet, and follows no redirect. */
    public HttpURLConnection open(URI target) {
        try {
            return prepare(target);
        } catch (IOException notAWebAddress) {
            throw new UncheckedIOException(notAWebAddress);
        }
    }

    private HttpURLConnection prepare(URI target) throws IOException {
        URL url = URI.create(target.toASCIIString()).toURL();
        Optional<Proxy> named = variables.proxyFor(target);
        lastProxy =
                named.orElseGet(() -> ProxySelector.getDefault().select(target).get(0));
        // Left to itself, Java goes on to the system's next proxy if the first is down.
        HttpURLConnection connection =
                (HttpURLConnection) (named.isPresent() ? url.openConnection(named.get()) : url.openConnection());
        variables.loginFor(target).ifPresent(connection::setAuthenticator);
        if (connection instanceof HttpsURLConnection secure) {
            secure.setSSLSocketFactory(TrustedCertificates.sockets(environment));
        }
        connection.setConnectTimeout(CONNECT_MILLIS);
        connection.setReadTimeout(READ_MILLIS);
        connection.setInstanceFollowRedirects(false);
        return connection;
    }

    /** Explains why the last connection failed, blaming the proxy if it was that which did not answer or refused. */
    public Problem unreachable(String host, Exception failure) {
        if (lastProxy.address() instanceof InetSocketAddress proxy) {
            String name = proxy.getHostString() + ":" + proxy.getPort();
            if (Network.causes(failure)
                    .anyMatch(cause -> String.valueOf(cause.getMessage()).startsWith("Unable to tunnel"))) {
                return new Problem(refusedByProxy(host), failure);
            }
            if (Network.causes(failure)
                    .anyMatch(cause -> cause instanceof ConnectException || cause instanceof UnknownHostException)) {
                return new Problem(
                        "Wigeon could not reach your proxy, " + name
                                + ". Check your proxy settings, and that you are online.",
                        failure);
            }
        }
        return Network.unreachable(host, failure);
    }

    public static String refusedByProxy(String host) {
        return "Your proxy did not let Wigeon through to " + host
                + ". Check the address and the proxy’s password, or download the file in a browser and open it.";
    }
}
