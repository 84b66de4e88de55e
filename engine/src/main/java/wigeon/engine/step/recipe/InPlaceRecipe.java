package wigeon.engine.step.recipe;

/** A recipe whose values usually take the place of the column that they are made from. */
public sealed interface InPlaceRecipe extends Recipe permits CleanText, ReplaceText, ChangeType, FillMissing {
    String column();

    @Override
    default String suggestedName() {
        return column();
    }
}
