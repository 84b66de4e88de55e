package wigeon.engine.render.sql.server;

import java.util.Objects;

/** A server cannot give exactly the answer that this computer would. The message completes "because …". */
final class Unsupported extends RuntimeException {
    Unsupported(String reason) {
        super(reason, null, false, false);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
