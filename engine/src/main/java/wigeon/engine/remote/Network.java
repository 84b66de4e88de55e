package wigeon.engine.remote;

import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;

/** Waits for servers in a way that can be cancelled, which a blocked socket cannot. */
public final class Network {
    private static final long LOOK_MILLIS = 50;
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "wigeon-network");
        thread.setDaemon(true);
        return thread;
    });

    private Network() {}

    /** Work that blocks on a server. */
    public interface Call<T, E extends Exception> {
        T run() throws E;
    }

    /** Makes the call on another thread. If the job is cancelled, the call is left to end by itself. */
    @SuppressWarnings("unchecked") // A call can throw no checked exception but E.
    public static <T, E extends Exception> T await(Job job, Call<T, E> call) throws E {
        job.stopIfCancelled();
        Future<T> answer = THREADS.submit(call::run);
        try {
            while (true) {
                try {
                    return answer.get(LOOK_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException notYet) {
                    job.stopIfCancelled();
                }
            }
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw (E) Objects.requireNonNull(failure.getCause());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new Cancelled();
        }
    }

    /** Closes a connection without waiting, as that too can block. */
    public static void hangUp(AutoCloseable connection) {
        hangUp(connection, Duration.ZERO);
    }

    /** Waits up to that long, for a last word that must reach the server even if the program is about to end. */
    public static void hangUp(AutoCloseable connection, Duration patience) {
        Runnable closing = () -> {
            try {
                connection.close();
            } catch (Exception alreadyGone) {
                Logger.getLogger("wigeon").log(Level.FINE, "Could not close a connection", alreadyGone);
            }
        };
        CompletableFuture.runAsync(closing, THREADS)
                .completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    public static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(10);
    }

    /** Explains why a server could not be reached. */
    public static Problem unreachable(String host, Exception failure) {

        Predicate<Class<?>> causedBy = kind -> causes(failure).anyMatch(kind::isInstance);
        String message;
        if (causedBy.test(UnknownHostException.class)) {
            message = "There is no server called " + host + ". Check the spelling, and that you are online.";
        } else if (causedBy.test(javax.net.ssl.SSLHandshakeException.class)) {
            message = "Wigeon could not make a trusted connection to " + host
                    + ". Its certificate may be out of date, or one that this computer does not trust: ask whoever runs it.";
        } else if (causedBy.test(SocketTimeoutException.class)) {
            message = host + " did not answer in time. Check that you are online, then try again.";
        } else {
            message = "Wigeon could not reach " + host + ". Check the address, and that you are online.";
        }
        return new Problem(message, failure);
    }
}
