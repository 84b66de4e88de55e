package wigeon.engine.source.dataset;

import java.util.List;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;

/** One of a dataset's files as other programs find it, and what Wigeon found in it. */
public record Original(FoundFile file, Part part) {
    /** In the order of their rows. */
    public static List<Original> of(Dataset dataset) {
        return dataset.parts().sql().members().stream()
                .map(member -> new Original(member.file(), member.part()))
                .toList();
    }

    /** Whether it is a file of its own, and not one that had to be unpacked. */
    public boolean standsAlone() {
        return file.path().equals(file.place());
    }
}
