package wigeon.engine.render.script;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Names;

/**
 * Turns projections and summaries into the verbs that a person would use. In dplyr a new column hides an old one of its
 * name at once, and windows share one grouping, so some values go through spare columns.
 */
final class Projections {
    private final Verbs verbs;
    private final Pipe pipe;
    private final List<String> present;
    private final Names names;

    Projections(Verbs verbs, Pipe pipe, List<String> columns) {
        this.verbs = verbs;
        this.pipe = pipe;
        present = new ArrayList<>(columns);
        names = new Names(columns);
    }

    Pipe project(List<Output> outputs) {
        reserve(outputs);
        Set<String> moved = outputs.stream()
                .filter(Output::isUntouched)
                .map(Output::name)
                .collect(Collectors.toCollection(HashSet::new));
        List<Output> made = new ArrayList<>();
        List<Output> picked = new ArrayList<>();
        for (Output output : outputs) {
            if (output.isUntouched()
                    || output.copied()
                            .filter(column -> moved.add(column.name()))
                            .isPresent()) {
                picked.add(output);
            } else {
                Output working = working(output, outputs);
                made.add(working);
                picked.add(Output.copy(working.column(), output.name()));
            }
        }
        mutate(made);
        pick(picked);
        return pipe;
    }

    Pipe summarise(AggregateNode node, boolean ordered) {
        List<Output> outputs = node.outputs();
        reserve(outputs);
        List<Output> keys = node.keys().stream()
                .map(key -> key.isUntouched() ? key : working(key, outputs))
                .toList();
        mutate(keys.stream().filter(key -> !key.isUntouched()).toList());
        List<Output> figures = new ArrayList<>();
        List<Output> after = new ArrayList<>();
        for (int index = 0; index < keys.size(); index++) {
            after.add(
                    Output.copy(keys.get(index).column(), node.keys().get(index).name()));
        }
        for (Output figure : node.figures()) {
            if (figure.value().parts(Window.class).findAny().isEmpty()) {
                Output working = working(figure, outputs.subList(outputs.indexOf(figure), outputs.size()));
                figures.add(working);
                after.add(Output.copy(working.column(), figure.name()));
            } else {
                after.add(new Output(
                        figure.name(), hoisted(figure.value(), Aggregate.class::isInstance, "count", figures)));
            }
        }
        List<Column> groups = keys.stream().map(Output::column).toList();
        pipe.then(verbs.summarise(groups, figures, ordered));
        verbs.facts().learn(figures);
        return new Projections(
                        verbs,
                        pipe,
                        Stream.concat(keys.stream(), figures.stream())
                                .map(Output::name)
                                .toList())
                .project(after);
    }

    private void reserve(List<Output> outputs) {
        outputs.forEach(output -> names.claim(output.name()));
    }

    /** Under its own name, unless another output still needs the column that has it. */
    private Output working(Output output, List<Output> others) {
        boolean needed = others.stream()
                .filter(other -> !other.name().equals(output.name()))
                .flatMap(other -> other.value().parts(Reference.class))
                .anyMatch(used -> used.column().name().equals(output.name()));
        return needed ? new Output(names.claim("new_" + output.name()), output.value()) : output;
    }

    private void mutate(List<Output> outputs) {
        Set<Expression> positions = windows(outputs)
                .flatMap(window -> Stream.ofNullable(window.range()))
                .map(Window.Range::position)
                .filter(position -> !(position instanceof Reference)
                        && position.parts(Window.class).findAny().isEmpty())
                .collect(Collectors.toSet());
        List<Output> ready = prepared(outputs, positions::contains, "period");
        boolean tangled = windows(ready).map(Window::groups).distinct().count() > 1
                || windows(ready).count() > windows(ready).distinct().count()
                || (ready.size() > 1
                        && windows(ready)
                                .flatMap(window -> window.groups().stream())
                                .anyMatch(group -> outputs.stream()
                                        .anyMatch(output -> output.name().equals(group.name()))));
        add(tangled ? prepared(ready, Window.class::isInstance, "figure") : ready);
    }

    private static Stream<Window> windows(List<Output> outputs) {
        return outputs.stream().flatMap(output -> output.value().parts(Window.class));
    }

    /** The outputs, once those of their parts have columns of their own. */
    private List<Output> prepared(List<Output> outputs, Predicate<Expression> parts, String name) {
        List<Output> spares = new ArrayList<>();
        List<Output> ready = outputs.stream()
                .map(output -> new Output(output.name(), hoisted(output.value(), parts, name, spares)))
                .toList();
        spares.forEach(spare -> add(List.of(spare)));
        return ready;
    }

    private void add(List<Output> outputs) {
        if (!outputs.isEmpty()) {
            pipe.then(verbs.mutate(outputs));
            verbs.facts().learn(outputs);
            outputs.stream()
                    .map(Output::name)
                    .filter(name -> !present.contains(name))
                    .forEach(present::add);
        }
    }

    /** The value with each part of that kind worked out beforehand, as one of {@code spares}. */
    private Expression hoisted(Expression value, Predicate<Expression> kind, String name, List<Output> spares) {
        return Rewriting.replace(value, part -> {
            if (!kind.test(part)) {
                return Optional.empty();
            }
            if (spares.stream().noneMatch(spare -> spare.value().equals(part))) {
                spares.add(new Output(names.claim(name), part));
            }
            return spares.stream()
                    .filter(spare -> spare.value().equals(part))
                    .findFirst()
                    .map(spare -> new Reference(spare.column()));
        });
    }

    private void pick(List<Output> copies) {
        verbs.facts().learn(copies);
        List<String> from =
                copies.stream().map(copy -> copy.copied().orElseThrow().name()).toList();
        List<Output> renamed =
                copies.stream().filter(copy -> !copy.isUntouched()).toList();
        List<String> dropped =
                present.stream().filter(name -> !from.contains(name)).toList();
        boolean inOrder = present.stream().filter(from::contains).toList().equals(from);
        if (!inOrder || dropped.size() >= copies.size() || (renamed.size() == copies.size() && !dropped.isEmpty())) {
            pipe.then(verbs.select(copies));
            return;
        }
        if (!dropped.isEmpty()) {
            pipe.then(verbs.drop(dropped));
        }
        if (!renamed.isEmpty()) {
            pipe.then(verbs.rename(renamed));
        }
    }
}
