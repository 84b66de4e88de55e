package wigeon.app;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.chart.ChartTab;
import wigeon.ui.code.CodeTab;
import wigeon.ui.columns.ColumnsTab;
import wigeon.ui.columns.ReadingNotices;
import wigeon.ui.compare.CompareWindow;
import wigeon.ui.connect.ConnectMenu;
import wigeon.ui.connect.OriginNotices;
import wigeon.ui.convert.ConvertWindows;
import wigeon.ui.document.Document;
import wigeon.ui.fastcopy.FastCopyModel;
import wigeon.ui.files.FilesTab;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Shell;
import wigeon.ui.pivot.PivotTab;
import wigeon.ui.practice.PracticeWindow;
import wigeon.ui.report.ReportFeature;
import wigeon.ui.settings.SettingsWindow;
import wigeon.ui.start.Guide;
import wigeon.ui.start.PastedCells;
import wigeon.ui.start.StartView;
import wigeon.ui.steps.card.StepsView;
import wigeon.ui.table.TableTab;
import wigeon.ui.tables.InheritedColumns;
import wigeon.ui.tables.SheetChooser;
import wigeon.ui.tables.TableStrip;
import wigeon.ui.window.Features;
import wigeon.ui.window.WindowModel;
import wigeon.ui.window.Workbench;
import wigeon.ui.window.Workspace;

/** The one place that knows every feature of the window. */
record AllFeatures(Workspace workspace) implements Features {

    @Override
    public Node startScreen(WindowModel model, Shell shell) {
        StartView.Actions actions = new StartView.Actions(
                model::chooseFiles,
                model::chooseFolder,
                path -> model.open(List.of(path)),
                () -> showPracticeData(model.jobs(), shell),
                otherSources(model.jobs(), shell));
        return new StartView(
                actions,
                workspace.preferences(),
                workspace.examples(),
                workspace.drafts(),
                model.jobs().lane(Urgency.PATIENT));
    }

    @Override
    public Workbench workbench(Document document, Shell shell) {
        StepsView steps = new StepsView(document, shell);
        TableTab table = new TableTab(document, shell);
        CompareWindow compare = new CompareWindow(document, shell);
        Guide.post(document, workspace.preferences().guideDismissed, workspace.examples());
        OriginNotices.post(document, shell);
        ReadingNotices.post(document, shell);
        PastedCells.post(document);
        FastCopyModel.post(document, workspace.preferences().fastCopyBytes, () -> showSettings(document.jobs(), shell));
        ReportFeature report = new ReportFeature(document, shell);
        TableStrip tables = new TableStrip(document, shell.dialogs());
        return new Workbench(
                tables,
                steps,
                new SheetChooser(document),
                report::cards,
                report.addButton(),
                tab -> switch (tab) {
                    case TABLE -> table;

                    case COLUMNS -> InheritedColumns.or(new ColumnsTab(document, shell), document);
                    case CHART -> new ChartTab(document, shell);
                    case PIVOT -> new PivotTab(document, shell);
                    case CODE -> new CodeTab(document);
                    case FILES -> new FilesTab(document);
                    case REPORT -> report.page();
                },
                table.menuItems(),
                tables.menuItems(),
                steps.menuItems(),
                () -> ConvertWindows.convert(document, shell, compare::add, compare::race),
                () -> ConvertWindows.export(document, shell),
                report::export,
                compare::show);
    }

    @Override
    public List<MenuItem> otherSources(Jobs jobs, Shell shell) {
        return Stream.concat(
                        Stream.of(PastedCells.item(jobs, shell)),
                        ConnectMenu.items(workspace.engine(), jobs, shell).stream())
                .toList();
    }

    @Override
    public void chooseOnServer(ServerKind kind, Jobs jobs, Shell shell, Consumer<SourceSpec> chosen) {
        ConnectMenu.chooseTable(kind, workspace.engine(), jobs, shell, chosen);
    }

    @Override
    public void showSettings(Jobs jobs, Shell shell) {
        SettingsWindow.show(workspace.preferences(), workspace.engine(), jobs, shell);
    }

    @Override
    public void showPracticeData(Jobs jobs, Shell shell) {
        PracticeWindow.show(workspace.engine(), jobs, shell);
    }
}
