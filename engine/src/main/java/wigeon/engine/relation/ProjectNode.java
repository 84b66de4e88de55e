package wigeon.engine.relation;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wigeon.engine.expression.Window;
import wigeon.engine.schema.Schema;

/** The same rows with other columns, which may be worked out over windows. */
public record ProjectNode(Relation input, List<Output> outputs) implements UnaryNode {
    public ProjectNode {
        outputs = List.copyOf(outputs);
    }

    public Stream<Window> windows() {
        return outputs.stream().flatMap(output -> output.value().parts(Window.class));
    }

    @Override
    public Schema schema() {
        return Output.schema(outputs);
    }

    @Override
    public RowBounds bounds() {
        return input.bounds();
    }

    @Override
    public boolean streams() {
        return input.streams() && windows().findAny().isEmpty();
    }

    @Override
    public Map<String, String> copies() {
        return Output.copies(outputs);
    }

    @Override
    public Relation withInput(Relation other) {
        return new ProjectNode(other, outputs);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.project(this);
    }
}
