package wigeon.engine.convert;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import wigeon.engine.job.Job;
import wigeon.engine.job.Subtask;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.FirstGuess;
import wigeon.engine.source.dataset.Sources;

/**
 * Output that was written on the first guess at a text file's types, while its rows were being checked. It counts only
 * if the check then leads to the very same statement.
 */
record EarlyWrite<T>(Target guessed, T written) {
    /**
     * Empty if the guess was wrong or writing failed; the work is then to be done on the checked data, which explains
     * any failure that is real. Throws what the check throws.
     */
    static <T> Optional<EarlyWrite<T>> attempt(
            Conversion conversion,
            Dataset glimpsed,
            Sources sources,
            Function<Dataset, Target> targetOf,
            BiFunction<Target, Job, T> write,
            Job job) {
        // Steps may look at the rows to be planned, and doing two things at once would take more cores than were
        // allowed.
        boolean suitable = !glimpsed.checked()
                && conversion.project().tables().stream()
                        .allMatch(table -> table.steps().isEmpty())
                && conversion.layout().format().splits()
                && sources.database().limits().threads() >= Runtime.getRuntime().availableProcessors();
        Optional<Dataset> guess = suitable ? FirstGuess.of(glimpsed, sources, job.quiet()) : Optional.empty();
        Optional<Target> target = guess.flatMap(dataset -> unlessRefused(() -> targetOf.apply(dataset)));
        if (target.isEmpty()) {
            return Optional.empty();
        }
        Target guessed = target.get();
        Job writing = job.branch();
        try (Subtask<Boolean> check = new Subtask<>("check", job.quiet(), checking -> {
            boolean holds = false;
            try {
                holds = writeTheSame(guessed, targetOf.apply(sources.openChecked(glimpsed.spec(), checking)));
                return holds;
            } finally {
                if (!holds) {
                    writing.cancel();
                }
            }
        })) {
            Optional<T> written = unlessRefused(() -> write.apply(guessed, writing));
            return check.join() ? written.map(outcome -> new EarlyWrite<>(guessed, outcome)) : Optional.empty();
        }
    }

    boolean standsFor(Target checked) {
        return writeTheSame(guessed, checked);
    }

    private static boolean writeTheSame(Target guessed, Target checked) {
        return guessed.plan()
                        .dataset()
                        .fingerprint()
                        .equals(checked.plan().dataset().fingerprint())
                && guessed.split().equals(checked.split())
                && guessed.plainNumbers().equals(checked.plainNumbers());
    }

    private static <T> Optional<T> unlessRefused(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Problem onAGuess) {
            return Optional.empty();
        }
    }
}
