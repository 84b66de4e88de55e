package wigeon.engine.source;

import java.util.List;
import wigeon.engine.problem.Problem;

/** Data that cannot be read as it stands, with the changes that might let it be. */
public final class Unreadable extends Problem {
    private final transient List<Notice.Fix> fixes;

    private final String fault;

    public Unreadable(String fault, String advice, List<Notice.Fix> fixes) {
        super(fault + " " + advice);
        this.fault = fault;
        this.fixes = List.copyOf(fixes);
    }

    public static Problem damaged(String label, Exception cause) {
        return new Problem(
                label
                        + " is damaged or cut short, as after an unfinished copy or download. Replace it with a whole copy.",
                cause);
    }

    /** What is wrong, without the advice, for where the fixes are shown as buttons. */
    public String fault() {
        return fault;
    }

    public List<Notice.Fix> fixes() {
        return fixes;
    }
}
