package wigeon.engine.render.script;

import java.util.ArrayList;
import java.util.List;

/** A table and the verbs that follow it, with the comments between them. */
public final class Pipe {
    /** A verb, or a comment on those after it. */
    public record Link(String text, boolean comment, int step) {}

    private final String start;
    private final List<Link> links = new ArrayList<>();
    private int stepStart;

    Pipe(String start) {
        this.start = start;
    }

    public String start() {
        return start;
    }

    public List<Link> links() {
        return links;
    }

    List<String> verbs() {
        return links.stream().filter(link -> !link.comment).map(Link::text).toList();
    }

    Pipe then(List<String> verbs) {
        verbs.forEach(verb -> links.add(new Link(verb, false, 0)));
        return this;
    }

    Pipe then(String verb) {
        return then(List.of(verb));
    }

    /** Puts a comment above the verbs since the last one. */
    Pipe endStep(String words, int step) {
        links.add(stepStart, new Link(Code.comment(words), true, step));
        links.subList(stepStart, links.size()).replaceAll(link -> new Link(link.text, link.comment, step));
        stepStart = links.size();
        return this;
    }
}
