package wigeon.ui.steps.editor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Option;
import wigeon.ui.kit.Picker;
import wigeon.ui.steps.form.ConditionsEditor;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;
import wigeon.ui.steps.form.NameField;
import wigeon.ui.steps.form.Synonyms;

/** Edits the keys and measures of a summary. */
final class SummariseEditor {
    private SummariseEditor() {}

    static Node of(Draft<Summarise> step, Form form) {
        Draft<List<GroupKey>> keys =
                step.part(Summarise::keys, (old, changed) -> new Summarise(changed, old.measures()));
        Draft<List<Measure>> measures =
                step.part(Summarise::measures, (old, changed) -> new Summarise(old.keys(), changed));
        Supplier<List<String>> taken = () -> Stream.of(
                        keys.get().stream().map(GroupKey::column),
                        step.get().newNames().stream(),
                        form.laterNames().stream())
                .flatMap(names -> names)
                .toList();
        Picker<Column> addKey =
                form.columnAdder("+ Group by", form.schema().columns(), column -> Draft.add(keys, keyOn(column, form)));
        Option<Runnable> together = Option.<Runnable>of(() -> keys.set(List.of()), "All rows together")
                .alsoCalled("none, no groups, everything, overall, grand total")
                .inSection(-1);
        Picker<Statistic> addMeasure = new Picker<>("+ Measure", List.of(Statistic.values()), Statistic::label)
                .alsoCalled(Synonyms::of)
                .onPick(statistic -> Draft.add(
                        measures,
                        withStatistic(
                                Measure.rows(new Names(taken.get()).claim(statistic.nameFor(""))), statistic, form)));
        VBox figures = Form.each(measures, 0, "measure", measure -> measure(selfNaming(measure, taken), taken, form));
        return Controls.column(
                Form.word(keys.get().isEmpty() ? "For all rows together" : "For each"),
                Form.each(
                        keys,
                        0,
                        "group",
                        key -> key(key, form, keys.get().size() == 1 ? List.of(together) : List.of())),
                Controls.styled(addKey, "as-link"),
                Form.word("work out"),
                Controls.styled(figures, "measures"),
                Controls.styled(addMeasure, "as-link"));
    }

    /** Grouping moments one by one is rarely the wish, so they start by day. */
    private static GroupKey keyOn(String column, Form form) {
        return new GroupKey(column, form.typeOf(column) == ColumnType.DATE_AND_TIME ? GroupKey.Unit.DAY : null);
    }

    private static Region key(Draft<GroupKey> key, Form form, List<Option<Runnable>> offers) {
        Line line = new Line(form.column(key.part(GroupKey::column, (old, column) -> keyOn(column, form)))
                .offering(() -> offers));
        ColumnType type = form.typeOf(key.get().column());
        if (type.hasDate() || key.get().by() != null) {
            List<Optional<GroupKey.Unit>> units = Stream.concat(
                            Stream.of(GroupKey.Unit.values())
                                    .filter(unit -> unit.fits(type))
                                    .map(Optional::of),
                            Stream.of(Optional.<GroupKey.Unit>empty()))
                    .toList();
            Draft<Optional<GroupKey.Unit>> unit = key.part(
                    now -> Optional.ofNullable(now.by()),
                    (old, picked) -> new GroupKey(old.column(), picked.orElse(null)));
            line.add(Form.choice(
                    "Stretch of time",
                    unit,
                    units,
                    picked -> "by " + picked.map(GroupKey.Unit::label).orElse("exact value")));
        }
        return line;
    }

    /** Until the user names a measure, its name follows what it measures. */
    private static Draft<Measure> selfNaming(Draft<Measure> measure, Supplier<List<String>> taken) {
        return measure.part(Function.identity(), (old, changed) -> {
            String before = old.statistic().nameFor(old.column());
            String after = changed.statistic().nameFor(changed.column());
            return !before.equals(after) && NameField.isSuggested(old.name(), before)
                    ? changed.named(new Names(taken.get()).claim(after))
                    : changed;
        });
    }

    private static Measure withStatistic(Measure old, Statistic statistic, Form form) {
        String column = statistic.needsColumn() && statistic.fits(form.typeOf(old.column())) ? old.column() : "";
        Conditions where = old.where() == null && statistic == Statistic.PERCENT_OF_GROUP
                ? Conditions.all(Comparison.BLANK)
                : old.where();
        return new Measure(old.name(), statistic, column, statistic == Statistic.PERCENTILE ? "90" : null, where);
    }

    private static Region measure(Draft<Measure> measure, Supplier<List<String>> taken, Form form) {
        Statistic statistic = measure.get().statistic();
        Line what = new Line(Controls.growing(Form.choice(
                "Measure",
                measure.part(Measure::statistic, (old, picked) -> withStatistic(old, picked, form)),
                List.of(Statistic.values()),
                Statistic::label)));
        if (statistic == Statistic.PERCENTILE) {
            what.add(Form.text(
                    "0 to 100",
                    measure.part(
                            now -> Objects.requireNonNullElse(now.percentile(), ""),
                            (old, text) -> new Measure(old.name(), statistic, old.column(), text, old.where()))));
        }
        if (statistic.needsColumn()) {
            what.add(Form.word("of"), form.column(measure.part(Measure::column, Measure::ofColumn), statistic::fits));
        }
        if (statistic == Statistic.CORRELATION) {
            what.add(
                    Form.word("with"),
                    form.column(
                            measure.part(now -> Objects.requireNonNullElse(now.other(), ""), Measure::against),
                            statistic::fits));
        } else if (statistic == Statistic.FIRST || statistic == Statistic.LAST) {
            what.add(Form.word("in the rows’ order; sort first to change it"));
        }
        NameField name = new NameField(form, "called", measure.part(Measure::name, Measure::named), taken, List.of());
        if (measure.get().where() == null) {
            name.followedBy(Controls.described(
                    Controls.link(
                            "Only if…", () -> measure.set(measure.get().onlyWhere(Conditions.all(Comparison.BLANK)))),
                    "Use only the rows that pass a condition"));
            return Controls.column(what, name);
        }
        VBox where = ConditionsEditor.after(
                "Only if", measure.part(now -> Objects.requireNonNull(now.where()), Measure::onlyWhere), form);
        return Controls.column(
                what,
                Controls.styled(
                        Form.removable(
                                where,
                                "condition",
                                () -> measure.set(measure.get().onlyWhere(null))),
                        "nested"),
                name);
    }
}
