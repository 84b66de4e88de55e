package wigeon.engine.project;

import wigeon.engine.problem.Problem;

/** A project names a network share. Merely looking at one makes Windows connect and offer the user's login. */
public final class UnapprovedShare extends Problem {
    private final String share;

    UnapprovedShare(String share) {
        super("This project reads data from " + share + ", on another computer. If you know it, add --connect.");
        this.share = share;
    }

    /** As in {@code \\server\share\}. */
    public String share() {
        return share;
    }
}
