package wigeon.engine.profile;

import java.util.List;
import java.util.Optional;

/**
 * What an opened profile adds. Quartiles and mean leave out NaN and the infinities.
 *
 * @param quartiles lower quartile, median and upper quartile; none unless the column holds numbers, dates or times
 * @param approximate whether all but the mean and the counts of rows are estimates
 */
public record Details(
        long distinct, List<String> quartiles, Optional<String> mean, List<Bar.Value> frequent, boolean approximate) {
    public Details {
        quartiles = List.copyOf(quartiles);
        frequent = List.copyOf(frequent);
    }
}
