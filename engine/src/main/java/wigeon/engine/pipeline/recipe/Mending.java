package wigeon.engine.pipeline.recipe;

/** A recipe whose values usually take the place of the column that they are made from. */
public sealed interface Mending extends Recipe permits CleanText, ReplaceText, ChangeType, FillMissing {
    String column();

    @Override
    default String suggestedName() {
        return column();
    }
}
