package wigeon.engine.step;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Names;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/**
 * One SELECT that the user wrote, over the table {@code previous}.
 *
 * @param renamed columns renamed since; the SQL goes on seeing them under their old names, so it is never rewritten
 */
public record SqlStep(
        String sql,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Rename> renamed) implements Step {
    public SqlStep {
        Objects.requireNonNull(sql, "sql");
        renamed = List.copyOf(renamed);
    }

    public static SqlStep of(String sql) {
        return new SqlStep(sql, List.of());
    }

    @Override
    public String title() {
        return "SQL";
    }

    @Override
    public String sentence() {
        return sql.strip().replaceAll("\\s+", " ");
    }

    @Override
    public Relation apply(Input input) {
        Unfinished.unless(!sql.isBlank(), "Type a SELECT that reads from the table “previous”.");
        Relation previous =
                renamed(input.rows(), renamed.stream().map(Rename::reversed).toList());
        Names.requireUsable(previous.schema().names());
        for (String old : previous.schema().names()) {
            String name = Rename.applyAll(renamed, old);
            if (!name.equals(old) && input.schema().find(name).isPresent()) {
                input.note("In this SQL, " + Words.quoted(name) + " is still called " + Words.quoted(old) + ".");
            }
        }
        return renamed(input.lookups().typedSql(sql, previous), renamed);
    }

    private static Relation renamed(Relation rows, List<Rename> renames) {
        List<Output> outputs = rows.schema().columns().stream()
                .map(column -> Output.copy(column, Rename.applyAll(renames, column.name())))
                .toList();
        return outputs.stream().allMatch(Output::isUntouched) ? rows : new ProjectNode(rows, outputs);
    }

    /** The SELECT keeps its own names, and the replacement already has one there. */
    @Override
    public Step replaced(Rename rename) {
        return this;
    }

    @Override
    public Step renamed(Rename rename) {
        return new SqlStep(sql, rename.after(renamed));
    }
}
