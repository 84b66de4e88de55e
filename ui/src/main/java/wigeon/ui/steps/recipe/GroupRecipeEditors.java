package wigeon.ui.steps.recipe;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.GroupFigure;
import wigeon.engine.step.recipe.InSequence;
import wigeon.engine.step.recipe.Rank;
import wigeon.engine.step.recipe.RowNumber;
import wigeon.engine.step.recipe.ShareOfTotal;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;

/** The forms for new columns that look at the other rows of a row's group. */
final class GroupRecipeEditors {
    private GroupRecipeEditors() {}

    static Node figure(Draft<GroupFigure> figure, Form form) {
        Statistic statistic = figure.get().statistic();
        Draft<Statistic> how = figure.part(
                GroupFigure::statistic,
                (old, picked) -> new GroupFigure(
                        picked,
                        picked.needsColumn() && picked.fits(form.typeOf(old.column())) ? old.column() : "",
                        old.groups()));
        Line what = new Line(Controls.growing(Form.choice("Measure", how, Statistic.simple(), Statistic::label)));
        if (statistic.needsColumn()) {
            what.add(
                    Form.word("of"),
                    form.column(
                            figure.part(
                                    GroupFigure::column,
                                    (old, column) -> new GroupFigure(statistic, column, old.groups())),
                            statistic::fits));
        }
        return Controls.column(
                what,
                form.groups(figure.part(
                        GroupFigure::groups, (old, groups) -> new GroupFigure(statistic, old.column(), groups))));
    }

    static Node share(Draft<ShareOfTotal> share, Form form) {
        return Controls.column(
                new Line(
                        form.column(
                                share.part(
                                        ShareOfTotal::column, (old, column) -> new ShareOfTotal(column, old.groups())),
                                ColumnType::isNumber),
                        Form.word("as a percentage of the total")),
                form.groups(share.part(ShareOfTotal::groups, (old, groups) -> new ShareOfTotal(old.column(), groups))));
    }

    static Node rank(Draft<Rank> rank, Form form) {
        return Controls.column(
                form.sortKey(rank.part(Rank::by, (old, by) -> new Rank(by, old.groups()))),
                form.groups(rank.part(Rank::groups, (old, groups) -> new Rank(old.by(), groups))));
    }

    static Node sequence(Draft<InSequence> sequence, Form form) {
        InSequence.Figure figure = sequence.get().figure();
        Draft<InSequence.Figure> which = sequence.part(
                InSequence::figure, (old, picked) -> new InSequence(picked, old.column(), old.order(), old.groups()));
        Line what = new Line(
                Controls.growing(
                        Form.choice("Figure", which, List.of(InSequence.Figure.values()), InSequence.Figure::label)),
                Form.word("of"),
                form.column(
                        sequence.part(
                                InSequence::column,
                                (old, column) -> new InSequence(figure, column, old.order(), old.groups())),
                        figure::fits));
        Draft<Optional<SortKey>> order = sequence.part(
                now -> Optional.ofNullable(now.order()),
                (old, key) -> new InSequence(figure, old.column(), key.orElse(null), old.groups()));
        VBox fields = Controls.column(
                what,
                inOrder(order, form),
                form.groups(sequence.part(
                        InSequence::groups,
                        (old, groups) -> new InSequence(figure, old.column(), old.order(), groups))));
        CalendarRecipeEditors.fromSequence(sequence.get(), form).ifPresent(fields.getChildren()::add);
        return fields;
    }

    static Node rowNumber(Draft<RowNumber> number, Form form) {
        return Controls.column(
                inOrder(
                        number.part(
                                now -> Optional.ofNullable(now.order()),
                                (old, key) -> new RowNumber(key.orElse(null), old.groups())),
                        form),
                form.groups(number.part(RowNumber::groups, (old, groups) -> new RowNumber(old.order(), groups))));
    }

    private static Node inOrder(Draft<Optional<SortKey>> order, Form form) {
        return order.get().isPresent()
                ? Controls.column(
                        Form.word("in order of"),
                        Form.removable(
                                form.sortKey(order.part(Optional::orElseThrow, (old, key) -> Optional.of(key))),
                                "order",
                                () -> order.set(Optional.empty())))
                : new Line(
                        Form.word("in order of"),
                        Controls.growing(form.columnAdder(
                                "the rows as they are",
                                form.schema().columns(),
                                column -> order.set(Optional.of(new SortKey(column, false))))));
    }
}
