package wigeon.ui.columns;

import atlantafx.base.theme.Styles;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;

/** The encodings, each with the lines of the file that read differently in it. */
final class EncodingChooser extends VBox {
    record Encoding(String label, String name) {}

    record Sample(Encoding encoding, List<String> lines) {}

    static final List<Encoding> ENCODINGS = List.of(
            new Encoding("UTF-8", "UTF-8"),
            new Encoding("Western (Windows-1252)", "windows-1252"),
            new Encoding("Western (Mac)", "x-MacRoman"),
            new Encoding("Western (DOS)", "IBM850"),
            new Encoding("Central European (Windows)", "windows-1250"),
            new Encoding("Central European (ISO)", "ISO-8859-2"),
            new Encoding("Cyrillic (Windows)", "windows-1251"),
            new Encoding("Cyrillic (KOI8-R)", "KOI8-R"),
            new Encoding("Greek", "windows-1253"),
            new Encoding("Turkish", "windows-1254"),
            new Encoding("Hebrew", "windows-1255"),
            new Encoding("Arabic", "windows-1256"),
            new Encoding("Baltic", "windows-1257"),
            new Encoding("Vietnamese", "windows-1258"),
            new Encoding("Thai", "x-windows-874"),
            new Encoding("Japanese (Shift JIS)", "windows-31j"),
            new Encoding("Japanese (EUC)", "EUC-JP"),
            new Encoding("Chinese (GB 18030)", "GB18030"),
            new Encoding("Chinese (Big5)", "Big5"),
            new Encoding("Korean", "x-windows-949"),
            new Encoding("UTF-16, little-endian", "UTF-16LE"),
            new Encoding("UTF-16, big-endian", "UTF-16BE"));

    private final ListView<Sample> list = Controls.growing(new ListView<>());

    EncodingChooser(Consumer<Encoding> chosen, Runnable cancel) {
        Theme.style(this, "columns.css");
        getStyleClass().addAll("stack", "encoding-chooser");
        list.setId("encodings");
        list.setAccessibleText("Encodings");
        list.setPlaceholder(Controls.label("Looking for the lines that differ…", Styles.TEXT_MUTED));
        list.setCellFactory(view -> new SampleCell());
        Button use = Controls.button(
                "Use this encoding",
                () -> chosen.accept(list.getSelectionModel().getSelectedItem().encoding()),
                Styles.ACCENT);
        use.setDefaultButton(true);
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                use.fire();
            }
        });
        use.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        getChildren()
                .addAll(
                        Controls.paragraph(
                                "The file does not say how it stores accents and signs. Choose the encoding in which its lines read right."),
                        list,
                        Controls.row(Controls.spacer(), Controls.button("Cancel", cancel), use));
    }

    /** Those in which the lines cannot be read at all come last. */
    static List<Sample> samples(List<byte[]> lines) {
        return ENCODINGS.stream()
                .filter(encoding -> Charset.isSupported(encoding.name()))
                .map(encoding -> new Sample(
                        encoding,
                        lines.stream()
                                .map(line -> new String(line, Charset.forName(encoding.name())).replace('\t', ' '))
                                .toList()))
                .sorted(Comparator.comparing(
                        sample -> String.join("", sample.lines()).contains("\uFFFD")))
                .toList();
    }

    void fill(List<Sample> samples, String current) {
        list.getItems().setAll(samples);
        list.getSelectionModel()
                .select(samples.stream()
                        .filter(sample -> sample.encoding().name().equals(current) && !current.equals("UTF-8"))
                        .findFirst()
                        .orElse(samples.get(0)));
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 4));
        list.requestFocus();
    }

    private static final class SampleCell extends ListCell<Sample> {
        @Override
        protected void updateItem(@Nullable Sample sample, boolean empty) {
            super.updateItem(sample, empty);
            setPrefWidth(0);
            if (empty || sample == null) {
                setGraphic(null);
                setAccessibleText(null);
                return;
            }
            VBox lines = new VBox(sample.lines().stream()
                    .map(line -> Controls.label(line, "code"))
                    .toArray(Label[]::new));
            setGraphic(
                    Controls.row(Controls.label(sample.encoding().label(), "encoding-name"), Controls.growing(lines)));
            setAccessibleText(sample.encoding().label() + ": " + String.join(", ", sample.lines()));
        }
    }
}
