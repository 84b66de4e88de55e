package wigeon.engine.source.values;

import org.jspecify.annotations.Nullable;

/** The conversion that every value seen survives, and what is doubtful about it. */
public record Verdict(Typing typing, @Nullable Doubt doubt) {}
