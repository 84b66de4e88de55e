package wigeon.engine.problem;

import java.util.Optional;

/** Work that stopped because it was asked to. */
public final class Cancelled extends Problem {
    public Cancelled() {
        super("Cancelled.");
    }

    @Override
    public Optional<Problem> unlessCancelled() {
        return Optional.empty();
    }
}
