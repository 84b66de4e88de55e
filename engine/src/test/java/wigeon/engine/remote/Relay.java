package wigeon.engine.remote;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;

/** Passes connections on to a loopback server, and can cut or stall them as a bad network does. */
public final class Relay implements AutoCloseable {
    private final ServerSocket listener;
    private final AtomicLong relayed = new AtomicLong();
    private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
    private volatile long limit = Long.MAX_VALUE;
    private volatile Runnable stall;

    public Relay(int serverPort) throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        listener = new ServerSocket(0, 50, loopback);
        inBackground(() -> {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(loopback, serverPort);
                sockets.addAll(List.of(client, server));
                inBackground(() -> client.getInputStream().transferTo(server.getOutputStream()));
                inBackground(() -> answer(server, client));
            }
        });
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** The bytes that the server has sent through. */
    public long relayed() {
        return relayed.get();
    }

    /** Drops every connection once the server has sent this many bytes in all. */
    public void cutAfter(long bytes) {
        limit = bytes;
    }

    /** Goes silent instead, and runs {@code then}. */
    public void stallAfter(long bytes, Runnable then) {
        stall = then;
        limit = bytes;
    }

    private long answer(Socket server, Socket client) throws IOException {
        byte[] buffer = new byte[8192];
        int count;
        while ((count = server.getInputStream().read(buffer)) >= 0 && relayed.get() < limit) {
            relayed.addAndGet(count);
            client.getOutputStream().write(buffer, 0, count);
        }
        if (stall != null && count >= 0) {
            stall.run();
        } else {
            client.close();
            server.close();
        }
        return 0;
    }

    private static void inBackground(Callable<Long> work) {
        Thread thread = new Thread(new FutureTask<>(work));
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
