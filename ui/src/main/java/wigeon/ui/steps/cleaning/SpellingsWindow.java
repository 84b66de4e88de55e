package wigeon.ui.steps.cleaning;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.spelling.SimilarSpellings;
import wigeon.engine.spelling.ValueCount;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.change.ReplaceValues;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.LaneProgress;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.WrappingRow;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.ValueList;

/** Shows groups of similar spellings for the user to agree to. */
public final class SpellingsWindow {
    private SpellingsWindow() {}

    /** {@code agreed} runs if the user agrees. The window closes with the editor that opened it. */
    static void show(String heading, SpellingsModel model, Form form, Runnable agreed) {
        ListView<SpellingsModel.Proposal> groups =
                Controls.styled(Controls.growing(new ListView<>(model.proposals)), "spellings");
        groups.setAccessibleText("Groups of spellings");
        groups.setFocusTraversable(false);
        groups.setCellFactory(view -> new GroupCell(model));
        groups.placeholderProperty()
                .bind(Bindings.createObjectBinding(() -> placeholder(model), model.lane.busy(), model.problem));
        Label summary = Controls.paragraph("", Styles.TEXT_MUTED);
        summary.textProperty().bind(model.summary);
        Button cancel = new Button("Cancel");
        Button replace = Controls.styled(new Button("Replace"), Styles.ACCENT);
        Stream.of(cancel, replace).forEach(button -> button.setMinWidth(Region.USE_PREF_SIZE));
        replace.setDefaultButton(true);
        replace.disableProperty().bind(model.lane.busy().or(model.problem.isNotEqualTo(Optional.empty())));
        // Agreeing to no change still records the values as seen.
        replace.textProperty().bind(model.summary.map(text -> text.isEmpty() ? "Keep as they are" : "Replace"));
        Sheet sheet = new Sheet(
                heading,
                "Nothing changes until you agree. Untick what does not belong.",
                new Region(),
                summary,
                cancel,
                replace);
        sheet.setCenter(new VBox(tools(model), groups));
        sheet.getStylesheets()
                .add(Objects.requireNonNull(SpellingsWindow.class.getResource("spellings.css"))
                        .toExternalForm());
        Stage window = form.tools().shell().popup("Similar spellings", sheet, 700, 600);
        cancel.setOnAction(event -> window.close());
        replace.setOnAction(event -> {
            window.close();
            agreed.run();
        });
        window.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> model.stop());
        form.onClose(window::close);
        window.show();
    }

    /** For a join's editor: a link for each key of text, once some rows are known to have no match. */
    public static Node joinLinks(Form form) {
        VBox links = Controls.column();
        Function<JoinNode, Stream<Node>> forKeys = join -> join.keys().stream()
                .filter(key -> key.left().type() == ColumnType.TEXT)
                .map(key -> Controls.link(
                        "Find similar spellings"
                                + (join.keys().size() > 1 ? " of " + key.left().name() : "") + "…",
                        () -> forJoin(join, key, form)));
        ObjectProperty<Optional<JoinNode>> unmatched = new SimpleObjectProperty<>(Optional.empty());
        unmatched.subscribe(join ->
                links.getChildren().setAll(join.stream().flatMap(forKeys).toList()));
        form.onPlanned(status -> unmatched.set(form.tools().findings().about(form.index()).stream()
                .flatMap(finding -> finding.rows() instanceof JoinNode rows && rows.kind() == JoinNode.Kind.ANTI
                        ? Stream.of(rows)
                        : Stream.empty())
                .findFirst()));
        return Controls.shownWhen(links, Bindings.isNotEmpty(links.getChildren()));
    }

    /** Proposes the other side's spellings for the unmatched keys, and puts the agreed list before the join. */
    private static void forJoin(JoinNode join, JoinNode.Key key, Form form) {
        SpellingsModel model = SpellingsModel.towards(form.tools().document(), join, key);
        show("Unmatched values of " + key.left().name(), model, form, () -> {
            ReplaceValues list = model.agreed(ReplaceValues.of());
            if (!list.pairs().isEmpty()) {
                form.model()
                        .insert(form.index(), ChangeColumns.of(list, key.left().name()));
                form.model().select(form.index() + 1);
            }
        });
    }

    private static Node tools(SpellingsModel model) {
        Picker<SimilarSpellings.Likeness> likeness = new Picker<>(
                        "Match", List.of(SimilarSpellings.Likeness.values()), SimilarSpellings.Likeness::label)
                .onPick(model.likeness::set);
        model.likeness.subscribe(now -> likeness.showing(now));
        Hyperlink more = Controls.link("", () -> model.likeness.set(SimilarSpellings.Likeness.TYPOS));
        more.textProperty()
                .bind(model.moreWithTypos.map(
                        count -> "Include " + Words.count(count.longValue(), "likely typing mistake")));
        Hyperlink all =
                Controls.link("", () -> model.tickAll(model.summary.get().isEmpty()));
        all.textProperty().bind(model.summary.map(text -> text.isEmpty() ? "Tick all" : "Untick all"));
        return Controls.styled(
                new WrappingRow(
                        Controls.row(Controls.label("Match", Styles.TEXT_MUTED), likeness),
                        Controls.shownWhen(
                                more,
                                model.moreWithTypos
                                        .greaterThan(0)
                                        .and(model.likeness.isEqualTo(SimilarSpellings.Likeness.FORM))),
                        Controls.shownWhen(all, Bindings.isNotEmpty(model.proposals))),
                "spelling-tools");
    }

    private static Node placeholder(SpellingsModel model) {
        if (model.lane.busy().get()) {
            VBox waiting = Controls.column(
                    Controls.label("Comparing spellings…", Styles.TEXT_MUTED), new LaneProgress(model.lane));
            waiting.setAlignment(Pos.CENTER);
            return waiting;
        }
        return model.problem
                .get()
                .<Node>map(Banner::of)
                .orElseGet(() -> Controls.label("No similar spellings were found.", Styles.TEXT_MUTED));
    }

    private static final class GroupCell extends ListCell<SpellingsModel.Proposal> {
        private final SpellingsModel model;

        GroupCell(SpellingsModel model) {
            this.model = model;
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(SpellingsModel.@Nullable Proposal proposal, boolean empty) {
            super.updateItem(proposal, empty);
            setGraphic(proposal == null ? null : group(proposal));
        }

        private Node group(SpellingsModel.Proposal proposal) {
            VBox spellings = Controls.growing(Controls.column());
            for (ValueCount spelling : proposal.spellings()) {
                CheckBox box = new CheckBox(ValueList.shown(spelling.value()));
                box.setMnemonicParsing(false);
                box.setSelected(proposal.isTicked(spelling));
                box.setOnAction(event -> model.tick(proposal, spelling, box.isSelected()));
                Label rows = Controls.label(Words.count(spelling.rows(), "row"), Styles.TEXT_MUTED);
                rows.setMinWidth(USE_PREF_SIZE);
                spellings.getChildren().add(Controls.row(box, rows));
            }
            TextField target = Controls.styled(new TextField(proposal.target()), "spelling-target");
            target.setAccessibleText("They become");
            target.textProperty().subscribe((before, text) -> model.retarget(proposal, text));
            Label become = Controls.label("become", Styles.TEXT_MUTED);
            become.setMinWidth(USE_PREF_SIZE);
            HBox group = Controls.styled(new HBox(spellings, Controls.row(become, target)), "spelling-group");
            group.setFillHeight(false);
            return group;
        }
    }
}
