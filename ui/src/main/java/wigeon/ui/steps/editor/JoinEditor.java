package wigeon.ui.steps.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.Append;
import wigeon.engine.step.CompareWith;
import wigeon.engine.step.Join;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.match.EveryPairing;
import wigeon.engine.step.match.JoinMatch;
import wigeon.engine.step.match.NearestEarlier;
import wigeon.engine.step.match.WithinRange;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.JoinModel;
import wigeon.ui.steps.cleaning.SpellingsWindow;
import wigeon.ui.steps.form.ColumnTicks;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;

/** Edits the steps that bring in another table. */
final class JoinEditor {
    private static final List<JoinMatch> MATCHES = List.of(
            new JoinMatch.Every(),
            new JoinMatch.First(),
            new NearestEarlier("", ""),
            new WithinRange("", "", "", false),
            new EveryPairing(false));
    private static final List<String> MATCH_LABELS = List.of(
            "Every match",
            "First match only, as VLOOKUP",
            "Nearest earlier value",
            "Value within a range",
            "Every pairing of rows");

    private JoinEditor() {}

    static Node append(Draft<Append> step, Form form) {
        return OtherTableChooser.with(
                step.get().other(), form, choice -> step.get().withOther(choice.other()), theirs -> {
                    List<Node> nodes = new ArrayList<>(List.of(
                            Form.word("Columns are matched by name."),
                            Form.tick(
                                    "Name each row’s table in a column",
                                    step.part(
                                            now -> now.origin() != null,
                                            (old, on) -> old.withOrigin(on ? originName(form) : null)))));
                    if (step.get().origin() != null) {
                        nodes.add(new Line(
                                Form.word("called"),
                                Form.text(
                                        "Name of the column",
                                        step.part(
                                                now -> Objects.requireNonNullElse(now.origin(), ""),
                                                Append::withOrigin))));
                    }
                    return nodes;
                });
    }

    /** A further append goes on filling the column that an earlier one made. */
    private static String originName(Form form) {
        return form.model().steps().stream()
                .limit(form.index())
                .flatMap(step -> step instanceof Append earlier ? Stream.ofNullable(earlier.origin()) : Stream.empty())
                .findFirst()
                .orElse(form.schema().unusedName("origin"));
    }

    static Node compare(Draft<CompareWith> step, Form form) {
        return OtherTableChooser.with(
                step.get().other(),
                form,
                choice -> step.get().withOther(choice.other()).withKeys(choice.keys()),
                theirs -> {
                    List<Node> nodes = keys(step.part(CompareWith::keys, CompareWith::withKeys), 1, theirs, form);
                    nodes.add(Controls.growing(Form.choice(
                            "Which is older",
                            step.part(
                                    CompareWith::otherIsOlder,
                                    (old, older) -> new CompareWith(old.other(), old.keys(), older, old.ignored())),
                            List.of(false, true),
                            older -> older ? "This table is the newer one" : "This table is the older one")));
                    nodes.add(form.columnList(
                            "ignoring",
                            step.part(
                                    CompareWith::ignored,
                                    (old, names) ->
                                            new CompareWith(old.other(), old.keys(), old.otherIsOlder(), names)),
                            "no column"));
                    return nodes;
                });
    }

    static Node join(Draft<Join> step, Form form) {
        return OtherTableChooser.with(
                step.get().other(), form, choice -> chosen(step.get(), choice), theirs -> details(step, theirs, form));
    }

    /** Choices that still fit are kept, as later steps rely on the names that the columns were given. */
    private static Join chosen(Join old, JoinModel.Choice choice) {
        boolean fits = !old.columns().isEmpty()
                && Stream.concat(
                                old.keys().stream().map(Join.Key::otherColumn),
                                old.columns().stream().map(Rename::from))
                        .allMatch(name -> choice.theirs().find(name).isPresent());
        Join fresh = new Join(choice.other(), old.kind(), choice.keys(), List.of());
        return fits ? old.withOther(choice.other()) : fresh.withColumns(fresh.brought(choice.mine(), choice.theirs()));
    }

    private static List<Node> details(Draft<Join> step, Schema theirs, Form form) {
        JoinMatch match = step.get().match();
        Draft<Integer> matchKind = step.part(
                now -> MATCHES.stream()
                        .map(JoinMatch::getClass)
                        .toList()
                        .indexOf(now.match().getClass()),
                (old, picked) -> old.match().getClass().isInstance(MATCHES.get(picked))
                        ? old
                        : old.matching(MATCHES.get(picked), form.schema(), theirs));
        List<Node> nodes = new ArrayList<>();
        Node matches = Controls.growing(Form.choice(
                "Matches to take",
                matchKind,
                IntStream.range(0, MATCHES.size()).boxed().toList(),
                MATCH_LABELS::get));
        Draft<JoinMatch> rule = step.part(Join::match, Join::withMatch);
        if (match instanceof EveryPairing) {
            nodes.add(matches);
            nodes.add(Form.tick(
                    "Allow over a million rows",
                    rule.as(EveryPairing.class).part(EveryPairing::large, (old, on) -> new EveryPairing(on))));
        } else {
            nodes.addAll(keys(step.part(Join::keys, Join::withKeys), match.fewestKeys(), theirs, form));
            // The buttons that mend the keys then come straight below them.
            if (step.get().keys().stream()
                    .anyMatch(key -> theirs.find(key.otherColumn())
                            .flatMap(other -> form.schema()
                                    .find(key.column())
                                    .filter(mine -> !mine.type().goesWith(other.type())))
                            .isPresent())) {
                return nodes;
            }
            nodes.add(matches);
            if (match instanceof NearestEarlier) {
                nodes.add(nearest(rule.as(NearestEarlier.class), theirs, form));
            } else if (match instanceof WithinRange) {
                nodes.addAll(range(rule.as(WithinRange.class), theirs, form));
            }
            nodes.add(Controls.growing(Form.choice(
                    "Rows to keep",
                    step.part(Join::kind, Join::withKind),
                    Stream.of(Join.Kind.values())
                            .filter(kind -> kind != Join.Kind.FULL || !(match instanceof NearestEarlier))
                            .toList(),
                    Join.Kind::label)));
        }
        if (step.get().kind().bringsColumns()) {
            // No columns at all would mean every column, so the last choice stands until another is ticked.
            Draft<List<Rename>> brought = step.part(
                    now -> now.brought(form.schema(), theirs),
                    (old, columns) -> columns.isEmpty() ? old : old.withColumns(columns));
            nodes.add(Form.word("Bring in"));
            nodes.add(new ColumnTicks(theirs, brought)
                    .withRenamingAndMoving(form.schema().names()));
        }
        nodes.add(SpellingsWindow.joinLinks(form));
        return nodes;
    }

    private static Node nearest(Draft<NearestEarlier> match, Schema theirs, Form form) {
        return Controls.column(
                new Line(
                        Form.word("the greatest of its"),
                        Form.columnAmong(
                                match.part(
                                        NearestEarlier::otherColumn,
                                        (old, name) -> new NearestEarlier(old.column(), name)),
                                theirs.columns())),
                new Line(
                        Form.word("that is not after my"),
                        form.column(
                                match.part(
                                        NearestEarlier::column,
                                        (old, name) -> new NearestEarlier(name, old.otherColumn())),
                                JoinNode.Test::orders)));
    }

    private static List<Node> range(Draft<WithinRange> match, Schema theirs, Form form) {
        return List.of(
                new Line(
                        form.column(
                                match.part(
                                        WithinRange::column,
                                        (old, name) -> new WithinRange(name, old.from(), old.to(), old.toExcluded())),
                                JoinNode.Test::orders),
                        Form.word("is from its"),
                        Form.columnAmong(
                                match.part(
                                        WithinRange::from,
                                        (old, name) -> new WithinRange(old.column(), name, old.to(), old.toExcluded())),
                                theirs.columns())),
                new Line(
                        Form.choice(
                                "The upper end",
                                match.part(
                                        WithinRange::toExcluded,
                                        (old, excluded) ->
                                                new WithinRange(old.column(), old.from(), old.to(), excluded)),
                                List.of(false, true),
                                excluded -> excluded ? "to just below its" : "up to and including its"),
                        Form.columnAmong(
                                match.part(
                                        WithinRange::to,
                                        (old, name) ->
                                                new WithinRange(old.column(), old.from(), name, old.toExcluded())),
                                theirs.columns())));
    }

    private static List<Node> keys(Draft<List<Join.Key>> keys, int fewest, Schema theirs, Form form) {
        return new ArrayList<>(List.of(
                Form.each(
                        keys,
                        fewest,
                        "key",
                        key -> new Line(
                                Form.word("where"),
                                form.column(key.part(
                                        Join.Key::column,
                                        (old, column) -> new Join.Key(
                                                column,
                                                old.otherColumn().isEmpty()
                                                        ? theirs.find(column)
                                                                .map(Column::name)
                                                                .orElse("")
                                                        : old.otherColumn()))),
                                Form.word("equals its"),
                                Form.columnAmong(
                                        key.part(
                                                Join.Key::otherColumn,
                                                (old, column) -> new Join.Key(old.column(), column)),
                                        theirs.columns()))),
                Controls.link(
                        keys.get().isEmpty() ? "+ A column that must also be equal" : "+ Another column to match",
                        () -> Draft.add(keys, new Join.Key("", "")))));
    }
}
