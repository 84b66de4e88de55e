package wigeon.ui.table.grid;

import javafx.geometry.Point2D;

/** What clicks and keys in the grid ask for, beyond moving and selecting. */
public interface GridCommands {
    void showRow();

    void toggleRow();

    /** Lets the user change the focused cell's value, or replace it by what starts with {@code typed} if that is not empty. */
    void editCell(String typed);

    void keepBars(Spot.Bars bars);

    void openProfile(int column);

    void hideMenu();

    void showColumnMenu(int column);

    /** For the keyboard: the menu of the focused cell, or of its column if that is selected or has no rows. */
    void showFocusMenu();

    void showCellMenu(long row, int column, Point2D where);
}
