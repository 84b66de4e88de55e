package wigeon.ui.tables;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectTable;
import wigeon.engine.project.TableEdits;
import wigeon.engine.report.DataCard;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** What the user can do to a project's tables. Each of them is one edit, which can be undone. */
public final class TablesModel {
    private final Document document;
    private final Dialogs dialogs;
    private final Lane opening;

    public TablesModel(Document document, Dialogs dialogs) {
        this.document = document;
        this.dialogs = dialogs;
        opening = document.lane(Urgency.URGENT);
    }

    Project project() {
        return document.project().get();
    }

    void addData(boolean folder) {
        List<Path> paths = folder
                ? dialogs.chooseFolder("Add a table").stream().toList()
                : dialogs.chooseFiles(
                        "Add a table", "Data", document.engine().sources().extensions());
        if (!paths.isEmpty()) {
            SourceSpec data = new SourceSpec(paths, null);
            opening.run(
                    "Opening " + data.name(),
                    job -> document.engine().sources().open(data, job),
                    opened -> edit(project -> TableEdits.add(project, data)),
                    dialogs::show);
        }
    }

    void addFrom(String table) {
        edit(project -> TableEdits.add(project, new TableReference(table)));
    }

    void duplicate(String table) {
        edit(project -> TableEdits.duplicate(project, table));
    }

    void rename(String table) {
        dialogs.askText("New name for the table " + Words.quoted(table), table)
                .ifPresent(name -> edit(project -> project.renaming(table, name.strip())));
    }

    void delete(String table) {
        List<String> gone = TableEdits.deletedWith(project(), table);
        List<String> branches = gone.subList(1, gone.size());
        if (gone.size() == project().tables().size()) {
            dialogs.show(new Problem(
                    branches.isEmpty()
                            ? "A project needs at least one table."
                            : quoted(branches) + " cannot be without " + Words.quoted(table)
                                    + ", and a project needs at least one table."));
            return;
        }
        List<String> users = project().tables().stream()
                .filter(other -> !gone.contains(other.name()) && gone.stream().anyMatch(other::uses))
                .map(ProjectTable::name)
                .toList();
        String effects = (branches.isEmpty() ? "" : "What starts from it is deleted too: " + quoted(branches) + ". ")
                + (users.isEmpty() ? "" : "A step will need another table in " + quoted(users) + ". ");
        if (project().report().stream()
                .anyMatch(card -> card instanceof DataCard data && gone.stream().anyMatch(data::isOn))) {
            effects += "The report shows it, and cannot be exported until those cards are deleted too. ";
        }
        if (effects.isEmpty()
                || dialogs.confirm(
                        "Delete the table " + Words.quoted(table) + "?", effects + "No file is deleted.", "Delete")) {
            edit(project -> TableEdits.delete(project, table));
        }
    }

    /** Goes to the table so many places along the strip, round its end. */
    void showNeighbour(int offset) {
        List<ProjectTable> tables = project().tables();
        document.showTable(tables.get(Math.floorMod(tables.indexOf(project().table()) + offset, tables.size()))
                .name());
    }

    private void edit(UnaryOperator<Project> change) {
        Project edited;
        try {
            edited = change.apply(project());
        } catch (Problem refused) {
            dialogs.show(refused);
            return;
        }
        document.edit(project -> edited);
    }

    private static String quoted(List<String> names) {
        return Words.list(names.stream().map(Words::quoted).toList());
    }
}
