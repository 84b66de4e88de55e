package wigeon.ui.connect;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.remote.server.PasswordNeeded;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.remote.server.TestPostgres;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Append;
import wigeon.ui.document.Document;
import wigeon.ui.job.TestJobs;
import wigeon.ui.kit.ScriptedDialogs;

class ServerModelTest {
    private final TestJobs jobs = new TestJobs();
    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final List<Path> copies = new ArrayList<>();
    private Server server;
    private ServerModel model;

    @BeforeEach
    void fillInTheForm(@TempDir Path folder) throws Exception {
        server = TestPostgres.database("CREATE TABLE orders AS SELECT 1 AS id, 'tea' AS item");
        model = new ServerModel(ServerKind.POSTGRESQL, TestEngine::engine, jobs.jobs(), dialogs, folder, Map.of());
        model.host.set(TestPostgres.address(server).replace("@", ":" + TestPostgres.PASSWORD + "@"));
    }

    private void connectAndCopy() {
        model.connect();
        jobs.settle();
        model.columns.get(0).wanted().set(false);
        model.copy(copies::add);
        jobs.settle();
    }

    @Test
    void aPastedAddressFillsTheFieldsAndOnlyTickedColumnsAreCopied() {
        connectAndCopy();
        assertThat(model.host.get()).isEqualTo("127.0.0.1");
        assertThat(model.database.get()).isEqualTo(server.database());
        assertThat(TestEngine.lines(TestEngine.open(copies.get(0)).query().sql()))
                .containsExactly("tea");
    }

    @Test
    void aTableOpensWhereItIsAndShowsNewRowsOnlyOnceRefreshed() throws SQLException {
        List<SourceSpec> opened = new ArrayList<>();
        model.connect();
        jobs.settle();
        model.columns.get(0).wanted().set(false);
        model.open(opened::add);
        jobs.settle();
        Document document = jobs.open(Project.of(opened.get(0)));
        ServerNoticesModel.post(document, dialogs, Map.of(), login -> {});
        TestPostgres.execute(server, "INSERT INTO orders VALUES (2, 'cake')");
        assertThat(shown(document)).containsExactly("tea");
        assertThat(document.scansAllowed().get()).isFalse();

        press(document, "Refresh");
        assertThat(shown(document)).containsExactly("tea", "cake");
    }

    @Test
    void aServerThatAStepNamesIsReachedOnlyOnceTheUserAgreesAndSignsIn(@TempDir Path folder) {
        SourceSpec file = SourceSpec.of(TestEngine.write(folder.resolve("more.csv"), "id,item\n2,cake\n"));
        Document document = jobs.open(Project.of(file, new Append(SourceSpec.on(server, "orders"), List.of())));
        ServerNoticesModel.post(document, dialogs, Map.of(), login -> {});

        press(document, "Connect…");
        assertThat(dialogs.questions).containsExactly("Connect to " + server.place() + "?");
        assertThat(TestEngine.engine().sources().servers().find(server)).isEmpty();

        dialogs.answers.addAll(List.of("Connect", TestPostgres.PASSWORD));
        press(document, "Connect…");
        assertThat(shown(document)).containsExactly("2|cake", "1|tea");
    }

    private void press(Document document, String button) {
        document.notices().board().get().shown().get(0).actions().stream()
                .filter(action -> action.label().equals(button))
                .findFirst()
                .orElseThrow()
                .run()
                .run();
        jobs.settle();
    }

    private static List<String> shown(Document document) {
        return TestEngine.lines(
                document.state().get().currentRows().orElseThrow().firstRows());
    }

    @Test
    void anExistingFileIsReplacedOnlyIfTheUserSaysSo() {
        connectAndCopy();
        connectAndCopy();
        assertThat(dialogs.questions).containsExactly("orders.parquet already exists");
        dialogs.answers.addAll(List.of("Keep both", "Replace"));
        connectAndCopy();
        connectAndCopy();
        assertThat(copies)
                .extracting(path -> path.getFileName().toString())
                .containsExactly("orders.parquet", "orders 2.parquet", "orders.parquet");
    }

    @Test
    void aCopyIsRefreshedOnlyAfterTheUserAgreesToTheHostAndGivesThePassword() throws SQLException {
        connectAndCopy();
        TestPostgres.execute(server, "INSERT INTO orders VALUES (2, 'cake')");
        Document document = jobs.open(Project.of(SourceSpec.of(copies.get(0))));
        OriginModel origin = new OriginModel(document, dialogs, Map.of());
        jobs.settle();

        origin.refresh();
        assertThat(dialogs.questions).containsExactly("Connect to " + server.place() + "?");
        assertThat(jobs.jobs().running()).isEmpty();

        dialogs.answers.add("Connect");
        origin.refresh();
        jobs.settle();
        assertThat(origin.trouble.get()).containsInstanceOf(PasswordNeeded.class);

        dialogs.answers.addAll(List.of("Connect", "a guess", TestPostgres.PASSWORD));
        origin.refresh();
        jobs.settle();
        assertThat(origin.trouble.get()).isEmpty();
        assertThat(document.source().dataset().get().rows()).hasValue(2);
    }
}
