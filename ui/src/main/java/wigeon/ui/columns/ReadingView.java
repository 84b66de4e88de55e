package wigeon.ui.columns;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.format.csv.Dialect;
import wigeon.engine.format.csv.RawLines;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;

/** The reading options, beside the raw lines that they apply to. */
final class ReadingView extends BorderPane {
    private static final int SKIPPED_LINES_IN_VIEW = 6;
    private static final List<Choice<String>> SEPARATORS = List.of(
            new Choice<>("Comma", ","),
            new Choice<>("Semicolon", ";"),
            new Choice<>("Tab", "\t"),
            new Choice<>("Vertical bar", "|"),
            new Choice<>("Spaces", " "),
            new Choice<>("Aligned columns", ReadOptions.ALIGNED),
            new Choice<>("Colon", ":"),
            new Choice<>("Tilde", "~"),
            new Choice<>("Caret", "^"),
            new Choice<>("None: one column", ""));
    private static final List<Choice<String>> ENCODINGS = EncodingChooser.ENCODINGS.stream()
            .map(encoding -> new Choice<>(encoding.label(), encoding.name()))
            .toList();
    private static final List<Choice<Quoting>> QUOTINGS = Stream.of(Quoting.values())
            .map(quoting -> new Choice<>(quoting.label(), quoting))
            .toList();
    private static final List<Choice<Boolean>> HEADERS =
            List.of(new Choice<>("Column names", true), new Choice<>("Data", false));

    /** A null value leaves it to Wigeon. */
    private record Choice<T>(String label, @Nullable T value) {}

    private final ReadingModel model;

    ReadingView(ReadingModel model) {
        this.model = model;
        ListView<RawLines.Line> lines = Controls.growing(new ListView<>());
        lines.setId("raw-lines");
        lines.setAccessibleText("The first lines of the file");
        lines.getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, "raw-lines");
        lines.setCellFactory(list -> new LineCell());
        Label caption = Controls.paragraph("", Styles.TEXT_MUTED, "raw-caption");
        Runnable show = () -> {
            lines.getItems().setAll(model.lines().get().map(RawLines::lines).orElse(List.of()));
            lines.scrollTo(
                    Math.max(0, model.lines().get().map(RawLines::titleRows).orElse(0) - SKIPPED_LINES_IN_VIEW));
            caption.setText(model.caption());
        };
        model.lines().addListener((property, before, after) -> show.run());
        model.showing.subscribe(showing -> show.run());
        setCenter(new VBox(caption, lines));
        setRight(new SidePanel(this::form, model.lines(), model.problem(), model.project(), model.showing));
    }

    private List<Node> form() {
        ReadOptions options = model.options();
        Optional<RawLines> found = model.lines().get();
        Optional<Dialect> dialect = found.map(RawLines::dialect);
        List<Node> form = new ArrayList<>();
        model.problem().get().ifPresent(problem -> form.add(Banner.of(problem)));
        if (model.isText()) {
            form.add(choice(
                    "Separator",
                    SEPARATORS,
                    options.separator(),
                    dialect.map(Dialect::separator),
                    (now, picked) -> now.withSeparator(picked.value())));
            form.add(choice(
                    "Quotes",
                    QUOTINGS,
                    options.quoting(),
                    dialect.map(Dialect::quoting),
                    (now, picked) -> now.withQuoting(picked.value())));
            Optional<String> encoding = dialect.map(each -> each.encoding().replace("US-ASCII", "UTF-8"));
            form.add(choice(
                    "Encoding",
                    ENCODINGS,
                    options.encoding(),
                    encoding,
                    (now, picked) -> now.withEncoding(picked.value())));
        }
        if (model.hasLayout()) {
            String skipped = "Automatic"
                    + found.filter(lines -> options.titleRows() == null)
                            .map(lines -> ": " + lines.titleRows())
                            .orElse("");
            form.add(Forms.beside(
                    "Rows to skip",
                    Forms.field(
                            "reading-title-rows",
                            Objects.toString(options.titleRows(), ""),
                            skipped,
                            model::setTitleRows)));
            form.add(choice(
                    "First row holds",
                    HEADERS,
                    options.header(),
                    found.map(RawLines::header),
                    (now, picked) -> now.withHeader(picked.value())));
            form.add(Controls.column(
                    tick("Keep blank rows", ReadOptions.Switch.KEEP_BLANK_ROWS),
                    tick("Read all below the table as data", ReadOptions.Switch.KEEP_FOOTER),
                    tick("Read a row of units as data", ReadOptions.Switch.KEEP_UNITS_ROW),
                    tick("Read repeats of the header as data", ReadOptions.Switch.KEEP_REPEATED_HEADERS),
                    tick("Keep spaces around text", ReadOptions.Switch.KEEP_SPACES),
                    tick("Leave out a last row of totals", ReadOptions.Switch.LEAVE_OUT_TOTAL),
                    tick("Set aside rows that cannot be read", ReadOptions.Switch.SET_ASIDE_BAD_ROWS)));
        }
        form.add(tick("Add a column with the file's name", ReadOptions.Switch.FILE_NAME_COLUMN));
        if (!options.equals(ReadOptions.AUTOMATIC)) {
            form.add(Controls.link("Reset the reading options", () -> model.change(now -> ReadOptions.AUTOMATIC)));
        }
        return form;
    }

    private <T> Node choice(
            String label,
            List<Choice<T>> choices,
            @Nullable T chosen,
            Optional<T> found,
            BiFunction<ReadOptions, Choice<T>, ReadOptions> change) {
        Function<T, Choice<T>> choiceOf = value -> choices.stream()
                .filter(choice -> value.equals(choice.value()))
                .findFirst()
                .orElseGet(() -> new Choice<>(String.valueOf(value), value));
        Choice<T> automatic = new Choice<>(
                "Automatic"
                        + found.filter(value -> chosen == null)
                                .map(value -> ": " + choiceOf.apply(value).label())
                                .orElse(""),
                null);
        return Forms.beside(
                label,
                Forms.picker(
                        "reading-" + label.toLowerCase(Locale.ROOT).replace(' ', '-'),
                        label,
                        Stream.concat(Stream.of(automatic), choices.stream()).toList(),
                        Choice::label,
                        chosen == null ? automatic : choiceOf.apply(chosen),
                        picked -> model.change(now -> change.apply(now, picked))));
    }

    private Node tick(String label, ReadOptions.Switch which) {
        return Forms.tick(
                "reading-" + which, label, model.options().has(which), on -> model.change(now -> now.with(which, on)));
    }

    private static final class LineCell extends ListCell<RawLines.Line> {
        @Override
        protected void updateItem(RawLines.@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            if (empty || line == null) {
                setGraphic(null);
                return;
            }
            String role = switch (line.role()) {
                case SKIPPED -> "skipped";
                case NAMES -> "names";
                case DATA -> "";
            };
            setGraphic(Controls.styled(
                    Controls.row(
                            Controls.label(String.valueOf(line.number()), "line-number"),
                            Controls.label(role, "line-role"),
                            Controls.label(line.text().replace("\t", " ⇥ ").replaceAll("\\R", " ↵ "), "code")),
                    "role-" + line.role().name().toLowerCase(Locale.ROOT)));
        }
    }
}
