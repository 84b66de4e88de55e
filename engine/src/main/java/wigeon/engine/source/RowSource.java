package wigeon.engine.source;

/** Where a table's rows, or those that a step brings in, come from: data, or another table of the project. */
public sealed interface RowSource permits SourceSpec, TableReference {
    /** What to call it in titles and messages. */
    String name();
}
