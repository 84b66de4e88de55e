package wigeon.engine.source.archive;

import wigeon.engine.problem.Problem;

/** How far packed bytes may grow, so that a few kilobytes cannot fill the disk. */
public final class GrowthLimit {
    /** Real tables shrink to about a tenth, and the most repetitive to a fiftieth. */
    private static final int MOST_GROWTH = 300;

    private static final long ALWAYS_ALLOWED_BYTES = 20_000_000;

    private GrowthLimit() {}

    /** {@code wayRound} completes "If you trust it, …". */
    public static void require(long packedBytes, long unpackedBytes, String label, String wayRound) {
        if (unpackedBytes > Math.max(ALWAYS_ALLOWED_BYTES, MOST_GROWTH * packedBytes)) {
            throw new Problem(label + " unpacks to over " + MOST_GROWTH
                    + " times its size, which real data seldom does. If you trust it, " + wayRound + ".");
        }
    }
}
