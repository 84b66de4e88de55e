package wigeon.ui.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wigeon.engine.remote.download.Entry;
import wigeon.engine.remote.download.RemoteFile;

class TicksTest {
    private final Entry root = Entry.treeOf(Stream.of("y=2019/m=10/a", "y=2019/m=2/a", "y=2020/m=1/a", "notes")
            .map(path -> new RemoteFile(path, 5, ""))
            .toList());
    private final Entry year = root.children().get(0);

    @Test
    void foldersComeFirstInNumberOrderWithTheirSizes() {
        assertThat(root.children())
                .extracting(Entry::name, Entry::bytes)
                .containsExactly(tuple("y=2019", 10L), tuple("y=2020", 5L), tuple("notes", 5L));
        assertThat(year.children()).extracting(Entry::name).containsExactly("m=2", "m=10");
    }

    @Test
    void untickingInsideATickedFolderKeepsTheRestAndTickingItBackRestoresTheWhole() {
        Entry february = year.children().get(0);
        Ticks most = Ticks.NONE.toggled(root, root).toggled(root, february);
        assertThat(most.paths()).containsExactlyInAnyOrder("y=2019/m=10/", "y=2020/", "notes");
        assertThat(most.covers(year)).isFalse();
        assertThat(most.touches(year)).isTrue();
        assertThat(most.toggled(root, february).paths()).containsExactly("");
    }
}
