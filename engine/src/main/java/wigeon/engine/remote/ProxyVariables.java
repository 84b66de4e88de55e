package wigeon.engine.remote;

import java.net.Authenticator;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;

/** The variables {@code https_proxy}, {@code http_proxy}, {@code all_proxy} and {@code no_proxy}, which Java ignores. */
record ProxyVariables(Map<String, String> environment) {
    private static final String THIS_COMPUTER = "localhost,127.0.0.1,[::1]";

    /** Empty if the variables leave the choice to the system's settings. */
    Optional<Proxy> proxyFor(URI target) {
        return server(target).map(server -> {
            if (isExempt(target)) {
                return Proxy.NO_PROXY;
            }
            boolean socks = server.getScheme().startsWith("socks");
            int port = server.getPort() < 0 ? (socks ? 1080 : 80) : server.getPort();
            return new Proxy(
                    socks ? Proxy.Type.SOCKS : Proxy.Type.HTTP,
                    InetSocketAddress.createUnresolved(server.getHost(), port));
        });
    }

    /** Gives the name and password in the proxy's address to the proxy alone. */
    Optional<Authenticator> loginFor(URI target) {
        return server(target).map(URI::getUserInfo).map(login -> new Authenticator() {
            private boolean given;

            @Override
            protected @Nullable PasswordAuthentication getPasswordAuthentication() {
                String[] parts = login.split(":", 2);
                // Java would send a wrong password twenty times, which locks an office account.
                if (given || getRequestorType() != RequestorType.PROXY || parts.length < 2) {
                    return null;
                }
                given = true;
                return new PasswordAuthentication(parts[0], parts[1].toCharArray());
            }
        });
    }

    private Optional<URI> server(URI target) {
        return Stream.of(target.getScheme().toLowerCase(Locale.ROOT) + "_proxy", "all_proxy")
                .flatMap(name -> variable(name).filter(text -> !text.isEmpty()).map(text -> parse(name, text)).stream())
                .findFirst();
    }

    private static URI parse(String name, String text) {
        // The text is not quoted, nor the cause kept, as it may hold a password.
        Problem malformed = new Problem("The variable " + name + " must be an address such as http://proxy:8080.");
        try {
            URI server = URI.create(text.contains("://") ? text : "http://" + text);
            if (server.getHost() == null || server.getScheme() == null || server.getPort() > 0xFFFF) {
                throw malformed;
            }
            return server;
        } catch (IllegalArgumentException notAnAddress) {
            throw malformed;
        }
    }

    private boolean isExempt(URI target) {
        String host = "." + target.getHost().toLowerCase(Locale.ROOT);
        return Arrays.stream(variable("no_proxy").orElse(THIS_COMPUTER).split("[,\\s]+"))
                .map(entry -> "." + entry.toLowerCase(Locale.ROOT).replaceFirst("^\\*?\\.", ""))
                .anyMatch(entry ->
                        entry.equals(".*") || host.endsWith(entry) || (host + ":" + target.getPort()).endsWith(entry));
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(environment.getOrDefault(name, environment.get(name.toUpperCase(Locale.ROOT))))
                .map(String::strip);
    }
}
