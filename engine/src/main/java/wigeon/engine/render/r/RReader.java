package wigeon.engine.render.r;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Cast;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Demand;
import wigeon.engine.render.script.Expressions;
import wigeon.engine.render.script.reading.FileList;
import wigeon.engine.render.script.reading.ReadCall;
import wigeon.engine.render.script.reading.ReaderAbilities;
import wigeon.engine.schema.Column;
import wigeon.engine.source.scan.SeparatedText;

/** Reads text with readr, and Parquet and Feather with arrow. */
record RReader(RExpressions r) implements ReaderAbilities {
    @Override
    public boolean skipsEmptyLines() {
        return true;
    }

    @Override
    public boolean takesTimePatterns() {
        return true;
    }

    @Override
    public boolean hasShortNumbers() {
        return true;
    }

    @Override
    public boolean isEager() {
        return true;
    }

    @Override
    public boolean readsMany(SeparatedText text, boolean keepsEmptyText) {
        return !keepsEmptyText;
    }

    /** A dataset's rows come in no set order. */
    @Override
    public boolean readsFolderNames(FileList files, boolean keyed, boolean ordered) {
        return !ordered && files.fillsFolder();
    }

    List<String> read(ReadCall reading, Demand demand) {
        if (reading.form() instanceof ReadCall.Text text) {
            return List.of(text(reading, text));
        }
        List<String> verbs = new ArrayList<>();
        boolean parquet = reading.form() instanceof ReadCall.Parquet;
        if (parquet && !demand.ordered() && reading.pathColumn() == null) {
            verbs.addAll(dataset(reading, demand));
        } else {
            String function = parquet ? "read_parquet" : "read_feather";
            if (reading.files().paths().size() == 1) {
                verbs.add(function + "(" + files(reading.files()) + ")");
            } else {
                String path = reading.pathColumn() == null
                        ? ""
                        : " |> mutate(" + RSyntax.name(reading.pathColumn()) + " = !!file)";
                verbs.add(RSyntax.call(
                        "lapply", List.of(files(reading.files()), "\\(file) " + function + "(file)" + path)));
                verbs.add("bind_rows()");
            }
            boolean fewer = demand.columns() != null;
            if (fewer) {
                verbs.add(RSyntax.call("select", RSyntax.names(reading.schema().columns())));
            }
        }
        Map<String, List<Column>> byChange = new LinkedHashMap<>();
        reading.schema().columns().stream()
                .filter(column -> !column.name().equals(reading.pathColumn()))
                .forEach(column -> settled(column)
                        .ifPresent(change -> byChange.computeIfAbsent(change, key -> new ArrayList<>())
                                .add(column)));
        if (!byChange.isEmpty()) {
            verbs.add(RSyntax.call(
                    "mutate",
                    byChange.entrySet().stream()
                            .map(change -> RSyntax.call(
                                    "across",
                                    List.of(RSyntax.call("c", RSyntax.names(change.getValue())), change.getKey())))
                            .toList()));
        }
        return verbs;
    }

    /** arrow gives factors, 64-bit integers, NaN, and times on the computer's own clocks. */
    private static Optional<String> settled(Column column) {
        return Optional.ofNullable(
                switch (column.type()) {
                    case TEXT -> "as.character";
                    case WHOLE_NUMBER -> "\\(x) as_number(x)";
                    case DECIMAL_NUMBER ->
                        column.dataType().isFloating()
                                ? "\\(x) nan_as_na(x)"
                                : "\\(x) round(x, " + column.dataType().places() + ")";
                    case DATE_AND_TIME -> "\\(x) with_tz(x, " + Code.quoted(column.zone()) + ")";
                    case YES_NO, DATE, TIME, OTHER -> null;
                });
    }

    /** Only the rows and columns that the steps need are brought into memory. */
    private List<String> dataset(ReadCall reading, Demand demand) {
        List<String> types = reading.folders().stream()
                .map(folder ->
                        RSyntax.name(folder.name()) + " = " + (folder.type().isNumber() ? "int64()" : "utf8()"))
                .toList();
        boolean keyed = reading.form().equals(new ReadCall.Parquet(true));
        List<String> verbs = new ArrayList<>(List.of(RSyntax.call(
                "open_dataset",
                types.isEmpty()
                        ? List.of(files(reading.files()))
                        : List.of(
                                Code.quoted(FileList.spelled(reading.files().folder())),
                                "partitioning = " + RSyntax.call(keyed ? "hive_partition" : "schema", types)))));
        List<String> early = demand.tests().stream()
                .filter(test -> isPlainComparison(test, reading))
                .map(test -> r.test(test).text())
                .toList();
        if (!early.isEmpty()) {
            verbs.add(RSyntax.call("filter", early));
        }
        if (demand.columns() != null) {
            verbs.add(RSyntax.call("select", RSyntax.names(reading.schema().columns())));
        }
        verbs.add("collect()");
        return verbs;
    }

    /** Whether arrow picks the same rows by it as R would. */
    private static boolean isPlainComparison(Expression test, ReadCall reading) {
        if (!(test instanceof Call call
                && Expressions.SIGNS.containsKey(call.operation())
                && call.argument(1) instanceof Literal constant)) {
            return false;
        }
        Expression subject =
                call.argument(0) instanceof Cast cast && cast.kind().isNumber() ? cast.value() : call.argument(0);
        boolean plain = subject.kind().isNumber()
                ? Literal.number(constant).isPresent() && !subject.type().isDecimal()
                : call.operation() == Operation.EQUAL && Literal.text(constant).isPresent();
        return plain
                && subject instanceof Reference reference
                && reading.outputs().stream()
                        .anyMatch(output -> output.isUntouched()
                                && output.name().equals(reference.column().name()));
    }

    private static String files(FileList files) {
        if (files.paths().size() == 1) {
            return Code.quoted(FileList.spelled(files.paths().get(0)));
        }
        return files.pattern()
                .map(pattern -> "Sys.glob(" + Code.quoted(pattern) + ")")
                .map(found -> files.isAlphabetical() ? found : "str_sort(" + found + ", numeric = TRUE)")
                .orElseGet(() -> RSyntax.call(
                        "file.path",
                        List.of(Code.quoted(FileList.spelled(files.folder())), RSyntax.texts(files.names()))));
    }

    private static String text(ReadCall reading, ReadCall.Text text) {
        SeparatedText layout = text.layout();
        boolean commas = layout.separator().equals(",");
        List<String> arguments = new ArrayList<>(List.of(files(reading.files())));
        if (!commas) {
            arguments.add("delim = " + Code.quoted(layout.separator()));
        }
        if (!layout.quote().equals("\"")) {
            arguments.add("quote = " + Code.quoted(layout.quote()));
        }
        if (!layout.encoding().equals("UTF-8")) {
            arguments.add("locale = locale(encoding = " + Code.quoted(layout.encoding()) + ")");
        }
        if (!text.plainHeader()) {
            if (layout.linesAbove() > 0) {
                arguments.add("skip = " + layout.linesAbove());
            }
            arguments.add("col_names = " + RSyntax.texts(layout.names()));
        }
        if (!text.blankRows()) {
            layout.rows().ifPresent(rows -> arguments.add("n_max = " + rows));
        }
        arguments.add("col_types = " + types(reading));
        arguments.add("na = " + RSyntax.texts(text.keepsEmptyText() ? List.of("") : text.missing()));
        if (text.keepsEmptyText()) {
            arguments.add("quoted_na = FALSE");
        }
        arguments.add("trim_ws = FALSE");
        if (reading.pathColumn() != null) {
            arguments.add("id = " + Code.quoted(reading.pathColumn()));
        }
        String call = RSyntax.call(commas ? "read_csv" : "read_delim", arguments);
        // Only readr's first edition tells two quotes from nothing.
        String reader = text.keepsEmptyText() ? "with_edition(1, " + call + ")" : call;
        boolean ragged = layout.has(SeparatedText.Trait.SHORT_ROWS)
                || (text.blankRows() && layout.rows().isPresent());
        return ragged ? "suppressWarnings(" + reader + ")" : reader;
    }

    private static String types(ReadCall reading) {
        List<Column> fields = reading.fields();
        Function<Column, String> type = field -> switch (field.type()) {
            case WHOLE_NUMBER, DECIMAL_NUMBER -> "\"d\"";
            case DATE -> "col_date(\"%Y-%m-%d\")";
            case DATE_AND_TIME -> "col_datetime(\"" + reading.timePatterns().get(field.name()) + "\")";
            case TEXT, YES_NO, TIME, OTHER -> "\"c\"";
        };
        String usual = fields.stream().filter(field -> field.type().isNumber()).count() * 2 > fields.size()
                ? "\"d\""
                : "\"c\"";
        Stream<String> others = fields.stream()
                .filter(field -> !type.apply(field).equals(usual))
                .map(field -> RSyntax.name(field.name()) + " = " + type.apply(field));
        return RSyntax.call(
                "cols", Stream.concat(others, Stream.of(".default = " + usual)).toList());
    }
}
