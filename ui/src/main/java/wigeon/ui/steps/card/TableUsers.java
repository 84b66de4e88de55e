package wigeon.ui.steps.card;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.scene.layout.FlowPane;
import wigeon.engine.project.ProjectTable;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;

/** Says which tables use the current one, with a link to each. */
final class TableUsers extends FlowPane {
    TableUsers(Document document) {
        getStyleClass().add("table-users");
        Controls.shownWhen(this, Bindings.isNotEmpty(getChildren()));
        document.project()
                .map(project -> project.usersOf(project.current()).stream()
                        .map(ProjectTable::name)
                        .toList())
                .subscribe(names -> {
                    getChildren().clear();
                    for (int index = 0; index < names.size(); index++) {
                        String name = names.get(index);
                        String before = index == 0 ? "Used by " : index == names.size() - 1 ? " and " : ", ";
                        getChildren()
                                .addAll(
                                        Controls.label(before, Styles.TEXT_MUTED),
                                        Controls.link(name, () -> document.showTable(name)));
                    }
                });
    }
}
