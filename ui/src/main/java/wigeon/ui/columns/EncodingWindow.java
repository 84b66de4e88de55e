package wigeon.ui.columns;

import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import wigeon.engine.format.csv.Encodings;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;

/** Reads the lines that depend on the encoding, shows them for choosing, and applies the choice. */
final class EncodingWindow {
    private EncodingWindow() {}

    static void show(Encodings.Choice choice, Document document, Shell shell) {
        VBox content = new VBox();
        Stage window = shell.popup("Choose the encoding", content, 720, 560);
        EncodingChooser chooser = new EncodingChooser(
                encoding -> {
                    window.close();
                    document.edit(project -> project.withSource(
                            project.source().withReading(options -> options.withEncoding(encoding.name()))));
                },
                window::close);
        content.getChildren().add(Controls.growing(chooser));
        Lane lane = document.lane(Urgency.URGENT);
        window.showingProperty().subscribe((before, showing) -> {
            if (!showing) {
                lane.abandon();
            }
        });
        window.show();
        lane.run(
                "Reading the lines with accents",
                job -> EncodingChooser.samples(Encodings.affectedLines(choice.file(), job)),
                samples -> chooser.fill(samples, choice.current()),
                problem -> {
                    window.close();
                    shell.dialogs().show(problem);
                });
    }
}
