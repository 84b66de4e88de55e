package wigeon.ui.compare;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import wigeon.ui.kit.Controls;

/** Hundreds of small squares, drawn as two shapes: styling a node for each would slow the race that they show. */
final class TileGrid extends Region {
    record Tile(String place, boolean read) {
        String description() {
            return place + (read ? ": read" : ": skipped");
        }
    }

    private static final int GAP = 2;

    private final List<Tile> tiles;
    private final Region sample = Controls.styled(new Region(), "tile-size");
    private final SVGPath read = Controls.styled(new SVGPath(), "tiles-read");
    private final SVGPath skipped = Controls.styled(new SVGPath(), "tiles-skipped");

    TileGrid(List<Tile> tiles) {
        this.tiles = List.copyOf(tiles);
        read.setManaged(false);
        skipped.setManaged(false);
        getChildren().addAll(sample, read, skipped);
        Tooltip tip = new Tooltip();
        Tooltip.install(this, tip);
        setOnMouseMoved(mouse -> {
            int across = across(getWidth());
            int index = (int) mouse.getY() / pitch() * across + Math.min(across - 1, (int) mouse.getX() / pitch());
            tip.setText(tiles.get(Math.min(index, tiles.size() - 1)).description());
        });
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return pitch() * Math.ceil((double) tiles.size() / across(width < 0 ? getWidth() : width));
    }

    @Override
    protected void layoutChildren() {
        read.setContent(squares(true));
        skipped.setContent(squares(false));
    }

    private String squares(boolean wasRead) {
        int across = across(getWidth());
        int pitch = pitch();
        int side = pitch - GAP;
        return IntStream.range(0, tiles.size())
                .filter(index -> tiles.get(index).read() == wasRead)
                .mapToObj(index -> "M" + index % across * pitch + " " + index / across * pitch + "h" + side + "v" + side
                        + "h-" + side + "z")
                .collect(Collectors.joining());
    }

    private int pitch() {
        return (int) Math.round(sample.prefWidth(-1)) + GAP;
    }

    private int across(double width) {
        return Math.max(1, (int) width / pitch());
    }
}
