package wigeon.engine.render.script;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.GroupingSetsNode;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.RepeatNode;
import wigeon.engine.relation.SampleNode;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.relation.TypedSqlNode;
import wigeon.engine.relation.UnionNode;
import wigeon.engine.relation.UnnestNode;
import wigeon.engine.relation.UnpivotNode;
import wigeon.engine.render.script.reading.Export;
import wigeon.engine.render.script.reading.ReadCall;
import wigeon.engine.render.script.reading.ReadCalls;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;

/** Writes a relation as one pipe a table, each defined before it is used. */
public final class Pipes {
    private static final long MIXER = 0xd6e8feb86659fd93L;

    private final Verbs verbs;
    private final Names names;
    private final List<Script.Line> lines = new ArrayList<>();
    private final List<Export> exports = new ArrayList<>();
    private final Map<Object, String> defined = new HashMap<>();
    private final Set<Relation> shared = new HashSet<>();

    public Pipes(Verbs verbs) {
        this.verbs = verbs;
        names = new Names(verbs.reserved());
    }

    /** The definitions of the tables, ending with that of {@code result}. A {@link Problem} names what cannot be written. */
    public Script write(Relation result) {
        findShared(result, new HashSet<>());
        try {
            Pipe pipe = result.accept(new Writer(Demand.ALL, ""));
            lines.addAll(verbs.define("result", pipe, true));
        } catch (Inexpressible refusal) {
            throw refused("The data", refusal);
        }
        return new Script(lines, exports);
    }

    /** A further table, whose {@code rows} are made from the {@code result} that has been written. */
    public List<Script.Line> continued(String name, Relation result, Relation rows) {
        defined.put(result, verbs.resumed("result"));
        try {
            return verbs.define(name, rows.accept(new Writer(Demand.ALL, "")), true);
        } catch (Inexpressible refusal) {
            throw refused("The chart", refusal);
        }
    }

    /** Rows that are used twice get a name. Data and tables have theirs already. */
    private void findShared(Relation rows, Set<Relation> seen) {
        if (seen.add(rows)) {
            rows.inputs().forEach(input -> findShared(input, seen));
        } else if (!(rows instanceof ScanNode || rows instanceof TableNode)) {
            shared.add(rows);
        }
    }

    private Problem refused(String what, Inexpressible why) {
        return new Problem(what + " cannot be written in " + verbs.language() + ". " + why.getMessage());
    }

    private String define(String wanted, List<String> comments, Pipe pipe) {
        String plain = Normalizer.normalize(wanted, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9]+", "_")
                .replaceAll("^_|_$", "");
        String name = names.claim(plain.matches("[a-z].*") ? plain : ("data_" + plain).replaceFirst("_$", ""));
        comments.forEach(comment -> lines.add(new Script.Line(Code.comment(comment), 0)));
        lines.addAll(verbs.define(name, pipe, false));
        lines.add(new Script.Line("", 0));
        return name;
    }

    private Pipe project(Pipe pipe, Schema columns, List<Output> outputs) {
        return new Projections(verbs, pipe, columns.names()).project(outputs);
    }

    private Pipe read(ReadCall reading, Demand demand) {
        verbs.facts().learn(reading);
        List<String> calls = verbs.read(reading, demand);
        Pipe pipe = new Pipe(calls.get(0)).then(calls.subList(1, calls.size()));
        reading.filled().ifPresent(test -> {
            pipe.then(verbs.filter(test));
            reading.rows().ifPresent(rows -> pipe.then(verbs.limit(rows, List.of(), false)));
        });
        return project(pipe, reading.schema(), reading.outputs());
    }

    private String inline(Pipe pipe) {
        return verbs.inline(pipe.start(), pipe.verbs());
    }

    /** DuckDB's hash of a whole number. */
    private static long hash(long number) {
        long mixed = (number ^ (number >>> 32)) * MIXER;
        mixed = (mixed ^ (mixed >>> 32)) * MIXER;
        return mixed ^ (mixed >>> 32);
    }

    private final class Writer implements Relation.Visitor<Pipe> {
        private final Demand demand;
        /** Empty for the wanted table. */
        private final String table;

        Writer(Demand demand, String table) {
            this.demand = demand;
            this.table = table;
        }

        private Pipe pipe(Relation input, Demand needed) {
            if (shared.contains(input) && !defined.containsKey(input)) {
                String name = input instanceof StepNode step ? "after_step_" + step.number() : "prepared";
                defined.put(input, define(name, List.of(), input.accept(new Writer(Demand.ALL, table))));
            }
            String name = defined.get(input);
            return name == null ? input.accept(new Writer(needed, table)) : new Pipe(name);
        }

        @Override
        public Pipe scan(ScanNode node) {
            Set<String> needed = demand.columns();
            node.schema().columns().stream()
                    .filter(column -> needed == null || needed.contains(column.name()))
                    .forEach(column -> verbs.requireHeld(node, column));
            Dataset dataset = node.dataset();
            Optional<List<ReadCall>> own = ReadCalls.of(dataset, verbs.reader(), demand.ordered(), needed);
            Export export = Export.of(dataset);
            List<Pipe> parts = own.orElseGet(() -> List.of(ReadCalls.of(export, dataset))).stream()
                    .map(reading -> read(reading, demand))
                    .toList();
            Pipe pipe = parts.get(0);
            if (parts.size() > 1) {
                pipe.then(verbs.append(
                        parts.stream().skip(1).map(Pipes.this::inline).toList()));
            }
            if (own.isEmpty()) {
                exports.add(export);
            }
            String code = inline(pipe);
            if (!defined.containsKey(code)) {
                String file = String.valueOf(dataset.spec().paths().get(0).getFileName());
                defined.put(
                        code,
                        define(
                                file.replaceFirst("(?<=.)\\..*", ""),
                                own.isEmpty()
                                        ? export.explanation(verbs.language())
                                        : List.of(dataset.spec().name()),
                                pipe));
            }
            return new Pipe(Objects.requireNonNull(defined.get(code)));
        }

        @Override
        public Pipe stored(StoredNode node) {
            throw new Inexpressible("It cannot reach rows that only Wigeon holds.");
        }

        @Override
        public Pipe table(TableNode node) {
            String name = define(
                    node.name(),
                    List.of("The table " + Words.quoted(node.name())),
                    node.input().accept(new Writer(Demand.ALL, node.name())));
            defined.put(node, name);
            return new Pipe(name);
        }

        @Override
        public Pipe step(StepNode node) {
            try {
                return pipe(node.input(), demand)
                        .endStep(node.number() + ". " + node.description(), table.isEmpty() ? node.number() : 0);
            } catch (Inexpressible refusal) {
                throw refused("Step " + node.number() + (table.isEmpty() ? "" : " of " + Words.quoted(table)), refusal);
            }
        }

        @Override
        public Pipe filter(FilterNode node) {
            return pipe(node.input(), demand.passing(node.test())).then(verbs.filter(node.test()));
        }

        @Override
        public Pipe project(ProjectNode node) {
            return Pipes.this.project(
                    pipe(node.input(), demand.before(node)), node.input().schema(), node.outputs());
        }

        @Override
        public Pipe aggregate(AggregateNode node) {
            Optional<WideTable> wide = WideTable.of(node);
            if (wide.isPresent()) {
                Pipe tall = wide.get().tall().accept(new Writer(new Demand(false, null, List.of()), table));
                verbs.facts().learn(node.figures());
                tall.then(verbs.widen(wide.get()));
                return demand.ordered() ? tall.then(verbs.sort(node.ordering().keys())) : tall;
            }
            Pipe pipe = pipe(node.input(), Demand.toSummarise(node.outputs()));
            boolean windowed = node.figures().stream()
                    .flatMap(figure -> figure.value().parts(Window.class))
                    .anyMatch(window -> window.frame() != Window.Frame.GROUP);
            return new Projections(verbs, pipe, node.input().schema().names())
                    .summarise(node, demand.ordered() || windowed);
        }

        @Override
        public Pipe groupingSets(GroupingSetsNode node) {
            return node.asUnion().accept(this);
        }

        @Override
        public Pipe sort(SortNode node) {
            List<Column> keys = node.keys().stream().map(OrderKey::column).toList();
            Relation before = node.input() instanceof StepNode step ? step.input() : node.input();
            boolean leavesNoTies = before instanceof AggregateNode summary
                    && summary.keys().stream().map(Output::column).allMatch(keys::contains);
            Demand needed = (leavesNoTies ? new Demand(false, null, List.of()) : demand)
                    .using(keys.stream().map(Reference::new));
            return pipe(node.input(), needed).then(verbs.sort(node.keys()));
        }

        @Override
        public Pipe limit(LimitNode node) {
            return pipe(node.input(), Demand.ALL)
                    .then(verbs.limit(
                            node.count(),
                            node.groups(),
                            node.groups().size() == node.schema().size()));
        }

        @Override
        public Pipe sample(SampleNode node) {
            return pipe(node.input(), Demand.ALL).then(verbs.sample(node.count(), hash(node.seed())));
        }

        @Override
        public Pipe join(JoinNode node) {
            if (ComparingJoin.isNeeded(node)) {
                Relation plain = new ComparingJoin(node).plain();
                findShared(plain, new HashSet<>());
                return plain.accept(this);
            }
            Pipe left = pipe(node.left(), Demand.ALL);
            return new Joining(verbs, node).write(left, pipe(node.right(), Demand.ALL));
        }

        @Override
        public Pipe union(UnionNode node) {
            List<Pipe> parts =
                    node.inputs().stream().map(input -> pipe(input, Demand.ALL)).toList();
            return parts.get(0)
                    .then(verbs.append(
                            parts.stream().skip(1).map(Pipes.this::inline).toList()));
        }

        @Override
        public Pipe unpivot(UnpivotNode node) {
            Pipe pipe = pipe(node.input(), Demand.ALL);
            List<Output> wanted = Output.all(new Schema(node.kept()));
            wanted.addAll(node.stacked());
            List<String> order = node.input().schema().names();
            List<String> kept = node.kept().stream().map(Column::name).toList();
            if (order.stream().filter(kept::contains).toList().equals(kept)) {
                wanted.sort(Comparator.comparing(output -> order.indexOf(output.name())));
            }
            Names taken = new Names(order);
            node.schema().names().forEach(taken::claim);
            Pipes.this.project(pipe, node.input().schema(), wanted);
            verbs.facts()
                    .learn(node.stacked().stream()
                            .map(value -> new Output(node.valuesTo(), value.value()))
                            .toList());
            return pipe.then(verbs.unpivot(
                    kept,
                    node.stacked().stream().map(Output::name).toList(),
                    node.namesTo(),
                    node.valuesTo(),
                    taken.claim("row")));
        }

        @Override
        public Pipe repeat(RepeatNode node) {
            return pipe(node.input(), Demand.ALL).then(verbs.repeat(node.times(), node.counter()));
        }

        @Override
        public Pipe unnest(UnnestNode node) {
            return pipe(node.input(), Demand.ALL).then(verbs.unnest(node));
        }

        @Override
        public Pipe typedSql(TypedSqlNode node) {
            throw new Inexpressible(
                    "It is typed SQL, which only DuckDB runs. Make it from other steps, or switch it off.");
        }
    }
}
