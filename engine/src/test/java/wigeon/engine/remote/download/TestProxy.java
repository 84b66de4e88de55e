package wigeon.engine.remote.download;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An HTTP proxy on loopback. Whatever host it is asked for, it goes only to that port on loopback. */
final class TestProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final String login;

    /** {@code login} is "name:password", or empty to let anyone through. */
    TestProxy(String login) throws IOException {
        this.login = Base64.getEncoder().encodeToString(login.getBytes(StandardCharsets.UTF_8));
        var unused = threads.submit(() -> {
            while (true) {
                Socket client = listener.accept();
                var unusedAnswer = threads.submit(() -> serve(client));
            }
        });
    }

    String place() {
        return "127.0.0.1:" + listener.getLocalPort();
    }

    /** The method of each request that was let through, and each "wrong password". */
    List<String> requests() {
        return requests;
    }

    private long serve(Socket client) throws IOException {
        try (client) {
            String head = head(client.getInputStream());
            if (!head.contains(login)) {
                if (head.contains(": Basic ")) {
                    requests.add("wrong password");
                }
                write(
                        client,
                        "HTTP/1.1 407 Who?\r\nProxy-Authenticate: Basic realm=\"office\"\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
                return 0;
            }
            String[] words = head.split(" ", 3);
            requests.add(words[0]);
            boolean tunnel = words[0].equals("CONNECT");
            URI target = URI.create(tunnel ? "//" + words[1] : words[1]);
            try (Socket server = new Socket(InetAddress.getLoopbackAddress(), target.getPort())) {
                if (tunnel) {
                    write(client, "HTTP/1.1 200 OK\r\n\r\n");
                    var unused = threads.submit(() -> client.getInputStream().transferTo(server.getOutputStream()));
                } else {
                    write(
                            server,
                            head.replaceFirst("http://[^/]*", "").replaceFirst("\r\n", "\r\nConnection: close\r\n"));
                }
                return server.getInputStream().transferTo(client.getOutputStream());
            }
        }
    }

    private static String head(InputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) in.readNBytes(1)[0]);
        }
        return head.toString();
    }

    private static void write(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdown();
    }
}
