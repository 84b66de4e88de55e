package wigeon.ui.job;

/** How a piece of work gets along with the rest. */
public enum Urgency {
    /** The user is waiting for it. */
    URGENT,
    /** Over in a moment, like a page of rows: it starts at once and disturbs nothing. */
    BRIEF,
    /** Nice to have, like a row count: it stops while other work runs, and starts again afterwards. */
    PATIENT,
    /** It writes files: it outlives its document, and closing the window asks before stopping it. */
    WRITING;

    boolean isPressing() {
        return this == URGENT || this == WRITING;
    }
}
