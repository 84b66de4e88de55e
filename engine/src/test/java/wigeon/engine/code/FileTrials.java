package wigeon.engine.code;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.TestTable;
import wigeon.engine.step.change.ChangeType;
import wigeon.engine.step.recipe.TypedFormula;

/** Files as people save them, and the example projects. */
final class FileTrials {
    private static final Map<String, String> TEXTS = new TreeMap<>(Map.ofEntries(
            Map.entry("markers.csv", "country,people,code\nNA,NA,007\nUK,5,010\nDE,-,\nFR,7,NA\n"),
            Map.entry("german.csv", "Tag;Betrag;Anteil\r\n31.12.2020;1.234,50 €;5%\r\n01.02.2021;-0,25 €;12,5%\r\n"),
            Map.entry(
                    "titled.csv",
                    "Sales report\n\nshop,sold,sold\nLeeds,1,2\nYork,3,4\nHull,5,6\n\nSource: the tills\n"),
            Map.entry("blank rows.csv", "a,b\n1,x\n,\nNA,NA\n\n2,y\n\n"),
            Map.entry("empty text.csv", "id,note\n1,\"\"\n2,\n3,\"two\nlines, \"\"quoted\"\"\"\n"),
            Map.entry("all quoted.csv", "\"id\",\"note\"\n\"1\",\"\"\n\"\",\"x\"\n\"3\",\"y\"\n"),
            Map.entry("padded.tsv", "name\tn\tok\n Ann \t 1\tTRUE\nBo\t2 \tfalse\n"),
            Map.entry(
                    "times.csv",
                    "day,at,clock,moment\n1 Mar 69,3/25/2020 1:05 PM,07:30,2020-01-01T10:00:00+02:00\n25 Dec 21,12/1/2020 12:00 AM,23:59,2020-06-01T10:00:00.25Z\n"),
            Map.entry(
                    "iso.csv",
                    "day,at,moment\n2020-1-5,2020-1-5 3:04,2020-01-01 10:00:00+02\n2020-12-31,2020-12-31 23:59,2020-06-01 10:00:00-05:30\n"),
            Map.entry("no header.csv", "1,2.5\n2,3.25\n3,1e3\n"),
            Map.entry("long.csv", "id,n\n9007199254740993,1\n9007199254740992,2\n"),
            Map.entry("odd [1] `name`.csv", "\uFEFFa`b,c\\d,é\n1,x,ü\n2,y,ß\n"),
            Map.entry("short.csv", "a,b,c\n1,2,3\n4,5\n6,7,8\n9,10,11\n")));

    private FileTrials() {}

    static List<ScriptTrial> readings(Path folder) throws IOException {
        List<Path> own = new ArrayList<>();
        TEXTS.forEach((name, text) -> own.add(TestEngine.write(folder.resolve(name), text)));
        own.add(Files.writeString(
                folder.resolve("latin.csv"),
                "town,price\nZürich,£5\nMálaga,£6\nBesançon café,£7\n",
                Charset.forName("windows-1252")));
        for (int month : List.of(1, 2, 10, 11)) {
            TestEngine.write(
                    folder.resolve("months/year=2020/month=" + month + "/rows.csv"),
                    month == 10 ? "b,a\nx,1\n" : "a,b\n" + month + ",y\n");
            TestEngine.parquet(
                    folder.resolve("keyed/month=" + month + "/rows.parquet"), "SELECT " + month + " AS a, 1.5 AS b");
            TestEngine.parquet(
                    folder.resolve("towns/town="
                            + (month == 1 ? "St%20Ives" : month == 2 ? "__HIVE_DEFAULT_PARTITION__" : "T" + month)
                            + "/rows.parquet"),
                    "SELECT " + month + " AS a");
        }
        Stream.of("months", "keyed", "towns").map(folder::resolve).forEach(own::add);
        own.add(TestEngine.sample("practice-rides"));
        own.add(TestEngine.sample("airports.csv"));
        List<ScriptTrial> trials =
                new ArrayList<>(own.stream().map(path -> trial("files", path)).toList());
        Path workbook = folder.resolve("book.xlsx");
        TestEngine.engine()
                .converter()
                .export(Project.of(SourceSpec.of(folder.resolve("german.csv"))), workbook, false, new Job());
        trials.add(trial("exports", workbook));
        trials.add(trial("exports", TestEngine.write(folder.resolve("headers.csv"), "a,b\n1,2\na,b\n3,4\n")));
        trials.add(trial(
                "exports",
                TestEngine.write(folder.resolve("french.csv"), "jour,n\n1 février 2020,1\n3 août 2020,2\n")));
        return trials;
    }

    /** The last moment of a day, in a file that only declares nanoseconds and in text that a step reads. */
    static List<ScriptTrial> endsOfDays(Path folder) {
        TestTable table = TestTable.of(
                folder,
                "seen, written",
                "(TIMESTAMP_NS '2020-12-31 23:59:59.999999', '2020-12-31 23:59:59.999999999'), (NULL, NULL), (NULL, '1.5')");
        Relation rows = table.plan(
                        new NewColumn("day", new TypedFormula("TODATE(seen)")),
                        new NewColumn("written_day", new TypedFormula("TODATE(written)")),
                        ChangeColumns.of(new ChangeType(ColumnType.DATE_AND_TIME, true), "written"),
                        new NewColumn("year", new TypedFormula("YEAR(written)")))
                .finished();
        return List.of(new ScriptTrial("files", "ends of days", rows));
    }

    private static ScriptTrial trial(String group, Path path) {
        return new ScriptTrial(group, path.getFileName().toString(), new ScanNode(TestEngine.open(path)));
    }

    /** On a copy of the samples, since some of the scripts start from exports. */
    static List<ScriptTrial> examples(Path folder) throws IOException {
        Path samples = TestEngine.sample("");
        Path copy = folder.resolve("samples");
        try (Stream<Path> files = Files.walk(samples)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(samples.relativize(file)));
            }
        }
        try (Stream<Path> files = Files.list(copy.resolve("examples"))) {
            return files.filter(ProjectFile::isProject)
                    .sorted()
                    .flatMap(file -> tables("examples", file))
                    .toList();
        }
    }

    static Stream<ScriptTrial> tables(String group, Path file) {
        Project project = ProjectFile.load(file);
        return project.tables().stream()
                .map(table -> new ScriptTrial(
                        group,
                        file.getFileName() + ": " + table.name(),
                        TestEngine.engine()
                                .planner()
                                .plan(project.showing(table.name()).pipelines(), new Job())
                                .finished(),
                        table.chart()));
    }
}
