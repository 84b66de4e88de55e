package wigeon.engine.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.TestCharts;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.pivot.PivotField;
import wigeon.engine.pivot.PivotFigures;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.pivot.PivotValue;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.profile.Profile;
import wigeon.engine.profile.Profiler;
import wigeon.engine.project.Project;
import wigeon.engine.remote.Relay;
import wigeon.engine.remote.server.FetchNeeded;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.remote.server.ServerLink;
import wigeon.engine.remote.server.TestPostgres;
import wigeon.engine.remote.server.TestTrino;
import wigeon.engine.result.Result;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.ColumnTrials;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.Join;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.TypedFormula;

/** A table that is too large to fetch unasked, on each kind of real server, beside the same rows in a file. */
class ServerWorkTest {
    private static final int ROWS = 110_000;
    private static final Engine ENGINE = TestEngine.engine();
    private static final Step SUMMARY = Summarise.by(List.of("shop"), Measure.of("total", Statistic.SUM, "amount"));
    private static final Map<ServerKind, SourceSpec> TABLES = new EnumMap<>(ServerKind.class);

    @TempDir
    static Path folder;

    private Relay relay;
    private SourceSpec trips;

    private static final String SELECT =
            "SELECT CAST(n AS bigint) AS id, 'shop ' || (n % 7) AS shop, CAST(n % 1000 / 4.0 AS decimal(10, 2)) AS amount,"
                    + " CAST(n % 91 AS double precision) AS miles, DATE '2020-01-01' + CAST(n % 400 AS integer) AS sold FROM "
                    + "generate_series(1, " + ROWS + ") AS given (n)";

    private static SourceSpec file() {
        Path file = folder.resolve("trips.parquet");
        return SourceSpec.of(Files.exists(file) ? file : TestEngine.parquet(file, SELECT));
    }

    /** Each test has a port of its own, so it starts with no agreement and no answers. */
    private void connect(ServerKind kind) throws Exception {
        if (!TABLES.containsKey(kind)) {
            TABLES.put(
                    kind,
                    kind == ServerKind.TRINO
                            ? SourceSpec.on(
                                    TestTrino.server(),
                                    TestTrino.table(
                                            "id bigint, shop varchar, amount decimal(10, 2), miles double, sold date",
                                            SELECT))
                            : SourceSpec.on(
                                    TestPostgres.database("CREATE TABLE trips AS " + SELECT + "; ANALYZE trips"),
                                    "trips"));
        }
        Server real = TABLES.get(kind).server();
        relay = new Relay(real.port());
        Server server = new Server(kind, real.host(), relay.port(), real.database(), real.user(), real.sslMode());
        trips = SourceSpec.on(server, TABLES.get(kind).table());
        ENGINE.sources()
                .servers()
                .agree(Login.of(server, kind == ServerKind.TRINO ? "" : TestPostgres.PASSWORD, Map.of()));
    }

    @AfterEach
    void disconnect() throws IOException {
        if (relay != null) {
            relay.close();
        }
    }

    private static Plan plan(SourceSpec source, Step... steps) {
        return ENGINE.planner().plan(Project.of(source, steps).pipelines(), new Job());
    }

    private static Result result(SourceSpec source, Step... steps) {
        return ENGINE.results().compute(plan(source, steps), steps.length, new Job());
    }

    @ParameterizedTest
    @EnumSource(ServerKind.class)
    void aSummaryIsPaidForOnceAndOnlyItsRowsComeBack(ServerKind kind) throws Exception {
        connect(kind);

        assertThat(result(trips, SUMMARY).firstRows())
                .hasSize(7)
                .isEqualTo(result(file(), SUMMARY).firstRows());
        long sent = relay.relayed();
        assertThat(sent).isLessThan(200_000);

        assertThat(result(trips, SUMMARY, new FirstRows(3)).firstRows()).hasSize(3);
        assertThat(relay.relayed()).isEqualTo(sent);
    }

    @ParameterizedTest
    @EnumSource(ServerKind.class)
    void chartsProfilesAndPivotsAreAggregatedThere(ServerKind kind) throws Exception {
        connect(kind);
        Result there = result(trips);
        Result here = result(file());
        Database database = ENGINE.database();

        for (ChartSpec chart : List.of(
                ChartSpec.of(ChartKind.BAR, "shop", "amount"),
                ChartSpec.of(ChartKind.HISTOGRAM, "miles", null),
                ChartSpec.of(ChartKind.LINE, "sold", "amount")
                        .with(Role.COLOUR, "shop")
                        .with(Combine.SUM),
                ChartSpec.of(ChartKind.HEAT_MAP, "miles", "amount"))) {
            assertThat(TestCharts.chart(chart, there.cheapest()).marks(Mark.class))
                    .isNotEmpty()
                    .usingRecursiveComparison()
                    .withComparatorForType(new DoubleComparator(1e-9), Double.class)
                    .isEqualTo(TestCharts.chart(chart, here.cheapest()).marks(Mark.class));
        }
        assertThat(TestCharts.chart(ChartSpec.of(ChartKind.BOX, "shop", "amount"), there.cheapest())
                        .marks(Mark.class))
                .hasSize(7);
        assertThat(TestCharts.chart(ChartSpec.of(ChartKind.SCATTER, "miles", "amount"), there.cheapest())
                        .marks(Mark.class))
                .isNotEmpty();

        Profiler profiler = new Profiler(database);
        List<Profile> profiles = profiler.profiles(there, there.schema().columns(), new Job());
        assertThat(profiles).extracting(Profile::rows).containsOnly((long) ROWS);
        assertThat(profiles.get(1))
                .isEqualTo(profiler.profiles(here, here.schema().columns(), new Job())
                        .get(1));
        assertThat(profiler.details(there, profiles.get(2), new Job()))
                .isEqualTo(profiler.details(here, profiles.get(2), new Job()));

        PivotSpec pivot = PivotSpec.of(
                List.of(PivotField.of("shop")),
                List.of(new PivotField("sold", PivotField.By.MONTH)),
                PivotValue.of(Statistic.MEDIAN, "amount"));
        assertThat(PivotFigures.compute(database, there.cheapest(), pivot, new Job()))
                .usingRecursiveComparison()
                .comparingOnlyFields("figures")
                .isEqualTo(PivotFigures.compute(database, here.cheapest(), pivot, new Job()));
        assertThat(relay.relayed()).isLessThan(2_000_000);
    }

    @ParameterizedTest
    @EnumSource(ServerKind.class)
    void aJoinWithAFileIsPointedOutAndAsksBeforeFetchingManyRows(ServerKind kind) throws Exception {
        connect(kind);
        SourceSpec towns = SourceSpec.of(TestEngine.write(folder.resolve("towns.csv"), "shop,town\nshop 1,Oslo\n"));
        Step[] steps = {
            new Join(
                    towns, Join.Kind.INNER, List.of(new Join.Key("shop", "shop")), List.of(new Rename("town", "town"))),
            SUMMARY
        };

        assertThat(plan(trips, steps).notes())
                .containsExactly(
                        "Step 1 (Join): From here the work is done on this computer, because it brings in local data.");
        FetchNeeded question = catchThrowableOfType(FetchNeeded.class, () -> result(trips, steps));
        assertThat(question)
                .hasMessageStartingWith("Step 1 runs on this computer")
                .hasMessageContaining("about 110,000 rows");

        question.agree();
        assertThat(result(trips, steps).firstRows())
                .hasSize(1)
                .isEqualTo(result(file(), steps).firstRows());
    }

    @ParameterizedTest
    @EnumSource(ServerKind.class)
    void onlyTheColumnsThatLaterStepsUseAreFetchedAndTheirRowsAreAgreedToOnce(ServerKind kind) throws Exception {
        connect(kind);
        Step proper = new NewColumn("name", new TypedFormula("PROPER([shop])"));
        Step totals = Summarise.by(List.of("name"), Measure.of("total", Statistic.SUM, "amount"));
        Step counts = Summarise.by(List.of("name"), Measure.of("shops", Statistic.FILLED, "shop"));
        Step miles = Summarise.by(List.of("name"), Measure.of("total", Statistic.SUM, "miles"));
        assertThat(fetchedColumns(proper, totals)).containsExactly("shop", "amount");
        catchThrowableOfType(FetchNeeded.class, () -> result(trips, proper, totals))
                .agree();

        assertThat(result(trips, proper, totals).firstRows())
                .hasSize(7)
                .isEqualTo(result(file(), proper, totals).firstRows());
        long sent = relay.relayed();
        assertThat(result(trips, proper, counts).firstRows())
                .isEqualTo(result(file(), proper, counts).firstRows());
        assertThat(relay.relayed()).isEqualTo(sent);
        assertThat(result(trips, proper, miles).firstRows())
                .isEqualTo(result(file(), proper, miles).firstRows());

        // Trino's rows would come in another order with other columns.
        assertThat(fetchedColumns(proper, new FirstRows(5), totals)).hasSize(kind == ServerKind.TRINO ? 5 : 2);
    }

    private List<String> fetchedColumns(Step... steps) {
        return ServerWork.queries(plan(trips, steps).finished())
                .get(0)
                .request()
                .schema()
                .names();
    }

    @Test
    void theFirstRowsNeedNoOthersEvenThroughAFormulaThatOnlyRunsHere() throws Exception {
        connect(ServerKind.POSTGRESQL);
        Step proper = new NewColumn("name", new TypedFormula("PROPER([shop])"));
        Result rows = result(trips, proper);

        assertThat(rows.firstRows().get(0).cells()).endsWith("Shop 1");
        assertThat(result(trips, new FirstRows(2), SUMMARY).firstRows()).hasSize(2);
        assertThat(relay.relayed()).isLessThan(200_000);
        assertThatThrownBy(() -> rows.page(5000, 10, rows.schema().columns(), new Job()))
                .isInstanceOf(FetchNeeded.class)
                .hasMessageStartingWith("Only the first 1,000 rows are here");
    }

    @Test
    void aDroppedConnectionCostsOnlyTheQueryThatItCut() throws Exception {
        connect(ServerKind.POSTGRESQL);
        Plan plan = plan(trips);
        relay.cutAfter(relay.relayed() + 10_000);

        assertThatThrownBy(() -> ENGINE.results().compute(plan, 0, new Job())).hasMessageContaining("was lost");

        relay.cutAfter(Long.MAX_VALUE);
        assertThat(ENGINE.results().compute(plan, 0, new Job()).firstRows()).hasSize(Result.PAGE_ROWS);
    }

    @Test
    void numbersOfAnyLengthAndTheEditsOfATextFileAreReadAsInACopy() throws Exception {
        Server server = TestPostgres.database("CREATE TABLE t (price numeric, code text, pad char(3), tags int[]);"
                + "INSERT INTO t VALUES (1.5, '007', 'a', '{1,2}'), (0.125, 'NA', NULL, NULL)");
        ServerLink link = ENGINE.sources().servers().agree(Login.of(server, TestPostgres.PASSWORD, Map.of()));
        SourceSpec marked = SourceSpec.on(server, "t").withColumn("code", edit -> edit.withMissing("NA"));

        assertThat(TestEngine.lines(result(marked).firstRows())).containsExactly("1.500|007|a  |[1, 2]", "0.125|∅|∅|∅");
        ColumnTrials trials = new ColumnTrials(ENGINE.sources());
        Dataset plain = ENGINE.sources().open(SourceSpec.on(server, "t"), new Job());
        assertThat(trials.examples(plain, new Job()).get("code")).containsExactly("007", "NA");
        assertThat(trials.misfits(
                                plain, ColumnEdit.of("code").withMissing().withType(ColumnType.WHOLE_NUMBER), new Job())
                        .examples())
                .containsExactly("NA");
        assertThat(result(marked.withColumn("code", edit -> edit.withType(ColumnType.WHOLE_NUMBER)))
                        .firstRows()
                        .get(0)
                        .cell(1))
                .isEqualTo("7");

        TestPostgres.execute(server, "INSERT INTO t VALUES (0.0001)");
        Step total = Summarise.by(List.of(), Measure.of("total", Statistic.SUM, "price"));
        assertThatThrownBy(() -> result(SourceSpec.on(server, "t"), total))
                .hasMessageContaining("Refresh to read them");
        link.refresh();
        assertThat(TestEngine.lines(result(SourceSpec.on(server, "t"), total).firstRows()))
                .containsExactly("1.6251");
    }

    @ParameterizedTest
    @EnumSource(ServerKind.class)
    void cancelStopsTheQueryOnTheServer(ServerKind kind) throws Exception {
        connect(kind);
        boolean trino = kind == ServerKind.TRINO;
        String view = trino ? TestTrino.newName() : "slow";
        String table = (trino ? "hive." : "") + trips.table();
        String create = "CREATE VIEW " + (trino ? "hive." : "") + view + " AS SELECT sum(a.miles * b.id) AS n FROM "
                + table + " a, " + table + " b";
        Server real = TABLES.get(kind).server();
        if (trino) {
            TestTrino.execute(create);
        } else {
            TestPostgres.execute(real, create);
        }
        String running = trino
                ? "SELECT count(*) FROM system.runtime.queries WHERE source = 'Wigeon' AND state = 'RUNNING' AND query LIKE '%"
                        + view.substring(5) + "%'"
                : "SELECT count(*) FROM pg_stat_activity WHERE state = 'active' AND query LIKE 'COPY%slow%'";
        Callable<Boolean> isRunning =
                () -> !(trino ? TestTrino.execute(running) : TestPostgres.execute(real, running)).equals(List.of("0"));
        Plan plan = plan(trips.withTable(view));
        Job job = new Job();
        CompletableFuture<Result> answer =
                CompletableFuture.supplyAsync(() -> ENGINE.results().compute(plan, 0, job));

        await(isRunning);
        job.cancel();

        assertThatThrownBy(answer::join).hasCauseInstanceOf(Cancelled.class);
        await(() -> !isRunning.call());
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).isLessThan(200);
            Thread.sleep(50);
        }
    }
}
