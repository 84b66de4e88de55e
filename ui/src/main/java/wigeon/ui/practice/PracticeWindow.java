package wigeon.ui.practice;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import wigeon.engine.Engine;
import wigeon.engine.practice.PracticeKind;
import wigeon.engine.practice.PracticeSize;
import wigeon.ui.job.Jobs;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.LaneProgress;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.Shell;

/** Asks which practice data to make, then makes and opens it. */
public final class PracticeWindow {
    private PracticeWindow() {}

    public static void show(Supplier<Engine> engine, Jobs jobs, Shell shell) {
        PracticeModel model = new PracticeModel(engine, jobs);
        Button cancel = Controls.button("Cancel", () -> {});
        Button make = Controls.button("Make and open", () -> {});
        make.setDefaultButton(true);
        make.disableProperty().bind(model.lane.busy().or(model.folder.isEqualTo(Optional.empty())));
        Stage window = shell.popup(
                "Practice data",
                new Sheet(
                        "Practice data",
                        "Made-up data in the shape of well-known large datasets. It is the same every time, so a whole class gets the same answers.",
                        form(model, shell),
                        new LaneProgress(model.lane),
                        cancel,
                        make),
                600,
                500);
        cancel.setOnAction(event -> window.close());
        window.setOnHidden(event -> model.lane.abandon());
        make.setOnAction(event -> model.make(made -> {
            window.close();
            shell.open(List.of(made));
        }));
        window.show();
    }

    private static Node form(PracticeModel model, Shell shell) {
        VBox trouble = new VBox();
        model.problem.subscribe(problem ->
                trouble.getChildren().setAll(problem.map(Banner::of).stream().toList()));
        VBox form = Controls.column(trouble);
        ToggleGroup kinds = new ToggleGroup();
        for (PracticeKind kind : PracticeKind.values()) {
            RadioButton choice = Controls.styled(new RadioButton(kind.label()), "strong");
            choice.setToggleGroup(kinds);
            choice.setSelected(kind == model.kind.get());
            choice.selectedProperty().addListener((property, before, selected) -> {
                if (selected) {
                    model.kind.set(kind);
                }
            });
            form.getChildren()
                    .add(new VBox(choice, Controls.paragraph(kind.description(), Styles.TEXT_MUTED, "under-choice")));
        }
        Label folder = Controls.growing(Controls.label(""));
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        folder.textProperty()
                .bind(model.folder.map(chosen -> chosen.map(Path::toString).orElse("")));
        form.getChildren()
                .addAll(
                        Controls.label("Size", "strong", "section"),
                        new Picker<>("Size", List.of(PracticeSize.values()), PracticeSize::label)
                                .showing(model.size.get())
                                .onPick(model.size::set),
                        Controls.label("Save in", "strong", "section"),
                        Controls.row(
                                folder,
                                Controls.button(
                                        "Choose…",
                                        () -> shell.dialogs()
                                                .chooseFolder("Save practice data in")
                                                .ifPresent(chosen -> model.folder.set(Optional.of(chosen))))));
        form.disableProperty().bind(model.lane.busy());
        return form;
    }
}
