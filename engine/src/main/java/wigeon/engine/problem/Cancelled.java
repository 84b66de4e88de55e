package wigeon.engine.problem;

/** Work that stopped because it was asked to. */
public final class Cancelled extends Problem {
    public Cancelled() {
        super("Cancelled.");
    }
}
