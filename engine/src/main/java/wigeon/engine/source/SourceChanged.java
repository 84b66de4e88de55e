package wigeon.engine.source;

import wigeon.engine.problem.Problem;

/** Rows read from files that were being changed may be neither the old ones nor the new ones. */
public final class SourceChanged extends Problem {
    public SourceChanged(String name) {
        super(name + " has changed on disk since Wigeon began to read it. Try again when nothing is writing to it.");
    }
}
