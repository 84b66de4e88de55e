package wigeon.engine.render.script;

import java.util.Map;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Window;

/** What writing an {@link Aggregate} has in common in both languages. */
public abstract class ScriptFigures {
    protected final Aggregate figure;
    private final Expressions language;

    protected ScriptFigures(Aggregate figure, Expressions language) {
        this.figure = figure;
        this.language = language;
    }

    protected abstract Code ofGroup();

    /** Over a range, the figure has no filter. */
    protected abstract Code over(Window window);

    protected final Expression value() {
        return figure.arguments().get(0);
    }

    /** The figure's own among the templates for figures of the rows so far. */
    protected final String runningTemplate(Map<AggregateFunction, String> templates) {
        String template = templates.get(figure.function());
        if (template == null || figure.filter() != null) {
            throw Inexpressible.of(figure.function());
        }
        return template;
    }

    /** A figure that adds values up, so that infinities may give NaN and decimals stray digits. */
    protected final Code summed(Code sum) {
        return value().type().isFloating() && language.facts.hasInfinities()
                ? language.withoutNaN(sum)
                : language.inPlaces(sum, figure.type().places());
    }

    /** A median or a percentile. Between two decimals, it has their places and those of its fraction. */
    protected final Code quantile(Code quantile) {
        int ofFraction = figure.function() == AggregateFunction.MEDIAN
                ? 1
                : figure.arguments().get(1).type().places();
        return value().type().places() > 0
                ? language.inPlaces(quantile, value().type().places() + ofFraction)
                : summed(quantile);
    }
}
