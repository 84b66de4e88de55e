package wigeon.ui.steps.card;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Status;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.TableReference;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;

/** The first card: what was opened and whether every row of it has been checked, or the table that this one starts from. */
final class SourceCard extends Card {
    private final Document document;
    private final Label name = Controls.label("", "strong");
    private final Label facts = Controls.paragraph("", Styles.TEXT_MUTED);
    private final Hyperlink check;
    private final Hyperlink goThere;

    SourceCard(Document document) {
        super(document, 0);
        this.document = document;
        check = Controls.link("Check now", document.source()::check);
        check.managedProperty().bind(check.visibleProperty());
        goThere = Controls.link(
                "Go there",
                () -> document.showTable(
                        document.project().get().table().start().name()));
        goThere.managedProperty().bind(goThere.visibleProperty());
        getChildren().addAll(Controls.row(name, Controls.spacer(), rowCount()), Controls.row(facts, check, goThere));
        Stream.of(
                        document.source().dataset(),
                        document.source().checking(),
                        document.source().opening())
                .forEach(input -> input.addListener((property, before, after) -> refresh()));
    }

    void refresh() {
        RowSource start = document.project().get().table().start();
        goThere.setVisible(start instanceof TableReference);
        if (start instanceof TableReference) {
            Plan plan = document.plan().get();
            name.setText("From " + start.name());
            facts.setText(
                    plan.status(0) instanceof Status.Broken ? "That table cannot run yet." : "That table’s result ·");
            check.setVisible(false);
        } else {
            name.setText(start.name());
            describeData();
        }
        setAccessibleText(name.getText() + ", " + facts.getText());
        showState("");
    }

    private void describeData() {
        Dataset dataset = document.source().dataset().get();
        boolean opening = document.source().opening().get();
        boolean checking = document.source().checking().get();
        List<String> parts = new ArrayList<>(List.of(dataset.remote()
                .map(table -> dataset.format() + " on " + table.link().server().place())
                .orElse(dataset.format())));
        if (dataset.files().size() > 1) {
            parts.add(Words.count(dataset.files().size(), "file"));
        }
        if (!dataset.stackedSheets().isEmpty()) {
            parts.add(Words.count(dataset.stackedSheets().size(), "sheet") + ", stacked");
        }
        parts.add(Words.count(dataset.schema().size(), "column"));
        if (opening || checking) {
            parts.add(opening ? "opening…" : "checking…");
        } else if (dataset.checked() && dataset.remote().isEmpty()) {
            // Parquet files state their types, so nobody has read every row of them.
            parts.add(dataset.isParquet() ? Words.size(dataset.bytes()) : "every row checked ✓");
        }
        boolean stale =
                !dataset.spec().paths().equals(document.project().get().source().paths());
        facts.setText(stale ? (opening ? "opening…" : "not opened") : String.join(" · ", parts));
        check.setVisible(!dataset.checked() && !checking && !opening && !stale);
    }
}
