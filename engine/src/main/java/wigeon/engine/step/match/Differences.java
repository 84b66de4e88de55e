package wigeon.engine.step.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Coercion;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Names;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;

/** Builds the rows that differ between two tables, from a full join in which a missing key equals a missing key. */
public final class Differences {
    private final Input input;
    private final List<JoinNode.Key> keys;
    private final Names names = new Names(List.of());
    private final Side mine;
    private final Side theirs;
    private final Side old;
    private final Side fresh;

    private Differences(Input input, OtherRows other, List<JoinNode.Key> keys, boolean otherIsOlder) {
        this.input = input;
        this.keys = keys;
        mine = new Side(input.lookups().tableName(), input.rows(), 0, otherIsOlder ? "_new" : "_old");
        theirs = new Side(other.name(), other.rows(), 1, otherIsOlder ? "_old" : "_new");
        old = otherIsOlder ? theirs : mine;
        fresh = otherIsOlder ? mine : theirs;
    }

    /** {@code ignored} are the columns that are neither compared nor shown. */
    public static Relation of(
            Input input, OtherRows other, List<JoinNode.Key> keys, List<String> ignored, boolean otherIsOlder) {
        return new Differences(input, other, keys, otherIsOlder).rows(ignored);
    }

    private Relation rows(List<String> ignored) {
        List<String> keyNames =
                keys.stream().map(key -> names.claim(key.left().name())).toList();
        String change = names.claim("change");
        String changedColumns = names.claim("changed_columns");
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        seen.addAll(ignored);
        List<String> compared =
                Stream.concat(mine.values(), theirs.values()).filter(seen::add).toList();

        List<Output> shown = new ArrayList<>();
        List<Expression> changes = new ArrayList<>(List.of(Literal.of(", ")));
        List<String> alone = new ArrayList<>();
        List<String> asText = new ArrayList<>();
        for (String name : compared) {
            List<Expression> both = Stream.of(old, fresh)
                    .flatMap(side -> side.carry(name).stream())
                    .toList();
            both.forEach(value -> shown.add(Output.of(((Reference) value).column())));
            if (both.size() == 1) {
                alone.add(name);
                continue;
            }
            if (!both.get(0).kind().goesWith(both.get(1).kind())) {
                asText.add(name);
            }
            changes.add(Case.when(differ(Coercion.alikeOrText(both)), Literal.of(name)));
        }
        note("In only one of the two, so not compared: ", alone);
        note("Compared as text, because the two have different types: ", asText);

        Expression inOld = old.carry("in", Literal.YES);
        Expression inNew = fresh.carry("in", Literal.YES);
        List<Output> outputs = new ArrayList<>();
        Expression which = changes.size() == 1
                ? Literal.missing(DataType.TEXT)
                : Case.when(Operation.AND.of(inOld, inNew), Operation.JOIN_TEXT.of(changes));
        outputs.add(new Output(
                change,
                Case.of(
                        List.of(
                                Operation.IS_MISSING.of(inOld),
                                Operation.IS_MISSING.of(inNew),
                                Operation.NOT.of(Operation.IS_MISSING.of(which))),
                        List.of(Literal.of("added"), Literal.of("removed"), Literal.of("changed"), Literal.MISSING))));
        for (int index = 0; index < keys.size(); index++) {
            JoinNode.Key key = keys.get(index);
            String name = keyNames.get(index);
            outputs.add(new Output(
                    name,
                    Operation.FIRST_FILLED.of(
                            mine.carry(name, key.sides().get(0)),
                            theirs.carry(name, key.sides().get(1)))));
        }
        outputs.add(new Output(changedColumns, which));
        outputs.addAll(shown);

        List<Column> left = mine.pairing();
        List<Column> right = theirs.pairing();
        Relation joined = new JoinNode(
                mine.projected(),
                theirs.projected(),
                JoinNode.Kind.FULL,
                IntStream.range(0, left.size())
                        .mapToObj(index -> new JoinNode.Key(left.get(index), right.get(index)))
                        .toList(),
                Output.all(theirs.projected().schema()).stream()
                        .filter(output -> !right.contains(output.column()))
                        .toList());
        return new FilterNode(
                new ProjectNode(joined, outputs),
                Operation.NOT.of(
                        Operation.IS_MISSING.of(new Reference(outputs.get(0).column()))));
    }

    private static Expression differ(List<Expression> pair) {
        return Operation.NOT.of(Operation.OR.of(
                Operation.EQUAL.of(pair),
                Operation.AND.of(Operation.IS_MISSING.of(pair.get(0)), Operation.IS_MISSING.of(pair.get(1)))));
    }

    private void note(String start, List<String> columns) {
        if (!columns.isEmpty()) {
            input.note(start + Phrases.few(columns) + ".");
        }
    }

    /** Any value of its type in place of missing. */
    private static Expression filled(Expression key) {
        return switch (key.kind()) {
            case TEXT, OTHER -> Operation.FIRST_FILLED.of(key.asText(), Literal.of(""));
            case WHOLE_NUMBER, DECIMAL_NUMBER -> Operation.FIRST_FILLED.of(key, Literal.of(0));
            case YES_NO -> Operation.FIRST_FILLED.of(key, Literal.NO);
            case DATE, DATE_AND_TIME -> Operation.FIRST_FILLED.of(key, Literals.of("2000-01-01", key.type()));
            case TIME -> Operation.FIRST_FILLED.of(key, Literals.of("00:00", key.type()));
        };
    }

    /** One of the two tables, and what it carries into the join under names that the other does not use. */
    private final class Side {
        private final Relation rows;
        private final int place;
        private final String suffix;
        private final List<Column> ownKeys;
        private final List<Output> carried = new ArrayList<>();

        Side(String table, Relation rows, int place, String suffix) {
            this.rows = rows;
            this.place = place;
            this.suffix = suffix;
            ownKeys = keys.stream()
                    .map(key -> place == 0 ? key.left() : key.right())
                    .distinct()
                    .toList();
            input.probe(new RepeatedKeys(table, rows, ownKeys));
        }

        Stream<String> values() {
            return rows.schema().columns().stream()
                    .filter(column -> !ownKeys.contains(column))
                    .map(Column::name);
        }

        Optional<Expression> carry(String name) {
            return rows.schema()
                    .find(name)
                    .filter(column -> !ownKeys.contains(column))
                    .map(column -> carry(name, new Reference(column)));
        }

        Expression carry(String name, Expression value) {
            Output output = new Output(names.claim(name + suffix), value);
            carried.add(output);
            return new Reference(output.column());
        }

        /** The columns to join on. The second row with a key goes with the other table's second. */
        List<Column> pairing() {
            List<Expression> values = new ArrayList<>();
            for (JoinNode.Key key : keys) {
                Expression value = key.sides().get(place);
                values.add(carry("key", filled(value)));
                values.add(carry("key_is_missing", Operation.IS_MISSING.of(value)));
            }
            values.add(carry(
                    "occurrence",
                    new Window(AggregateFunction.ROW_NUMBER.of(), ownKeys, List.of(), Window.Frame.SO_FAR)));
            return values.stream().map(value -> ((Reference) value).column()).toList();
        }

        Relation projected() {
            return new ProjectNode(rows, carried);
        }
    }
}
