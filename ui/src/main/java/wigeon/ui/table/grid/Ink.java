package wigeon.ui.table.grid;

/** The colours that the grid is drawn in. The style sheet gives each its value, so that they follow the theme. */
enum Ink {
    PAPER,
    TEXT,
    MUTED,
    FAINT,
    LINE,
    RULE,
    SHADE,
    SELECTED,
    FOUND,
    ACCENT,
    TYPE,
    BAR,
    MISSING
}
