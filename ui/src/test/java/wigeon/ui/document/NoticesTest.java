package wigeon.ui.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import wigeon.engine.problem.Problem;

class NoticesTest {
    private final Notices notices = new Notices();
    private final ObjectProperty<List<Message>> said = new SimpleObjectProperty<>(List.of());

    @BeforeEach
    void post() {
        notices.post(() -> List.of(Message.of(Message.Rank.NOTE, "note"), Message.of(Message.Rank.GUIDE, "guide")));
        notices.post(said::get, said);
    }

    private List<String> shown() {
        return notices.board().get().shown().stream().map(Message::text).toList();
    }

    @Test
    void theMostSeriousShowsAloneForAsLongAsItHolds() {
        said.set(List.of(Message.of(new Problem("broken"))));
        assertThat(shown()).containsExactly("broken");
        assertThat(notices.board().get().hidden()).map(Message::text).containsExactly("guide", "note");

        said.set(List.of());
        assertThat(shown()).containsExactly("guide");
    }

    @Test
    void aDismissedMessageMakesWayForTheNextAndStaysBehindTheCount() {
        notices.dismiss(notices.board().get().shown().get(0));
        assertThat(shown()).containsExactly("note");

        notices.expand(true);
        assertThat(shown()).containsExactly("guide", "note");
    }
}
