package wigeon.engine.source.dataset;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import wigeon.engine.job.Job;
import wigeon.engine.source.Contents;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.survey.Survey;

/** What a check will find if the rest of the data is like its first rows. */
public final class FirstGuess {
    private FirstGuess() {}

    /**
     * A dataset that reads at full speed and may bend values, so nothing computed from it may be used until the check
     * has given the same query. Empty if the data is checked already, or cannot be read to its end until it is.
     */
    public static Optional<Dataset> of(Dataset unchecked, Sources sources, Job job) {
        Survey seen = unchecked.parts().survey();
        Contents first = seen.contents();
        List<Part> parts = first.parts().stream()
                .flatMap(part -> part.scan().trusting().stream()
                        .map(scan -> new Part(
                                part.path(),
                                part.columns(),
                                OptionalLong.empty(),
                                scan,
                                part.conventions(),
                                part.text())))
                .toList();
        boolean inPlace = parts.stream()
                .map(Part::path)
                .toList()
                .equals(seen.files().stream().map(FoundFile::path).toList());
        // A chosen type can have the files asked about their values, and the answer remembered.
        if (unchecked.checked()
                || !inPlace
                || unchecked.columns().stream().anyMatch(column -> column.edit().type() != null)) {
            return Optional.empty();
        }
        Contents all = new Contents(parts, first.evidence(), first.separator(), true, first.notices(), first.tables());
        return Optional.of(sources.assemble(
                new Survey(
                        seen.format(),
                        seen.files(),
                        seen.tables(),
                        all,
                        seen.stamp(),
                        seen.manifest(),
                        seen.skipped(),
                        seen.copies()),
                unchecked.spec(),
                job));
    }
}
