package wigeon.engine.source;

import java.util.List;
import wigeon.engine.problem.Problem;

/** Data that cannot be read as it stands, with the changes that might let it be. */
public final class Unreadable extends Problem {
    private final transient List<Notice.Fix> fixes;

    public Unreadable(String message, List<Notice.Fix> fixes) {
        super(message);
        this.fixes = List.copyOf(fixes);
    }

    public List<Notice.Fix> fixes() {
        return fixes;
    }
}
