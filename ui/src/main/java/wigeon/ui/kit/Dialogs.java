package wigeon.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.server.FetchNeeded;

/** The questions that view models ask the user. Tests answer them with a script. */
public interface Dialogs {

    /** Empty if the user cancels. Extensions have no dot. */
    List<Path> chooseFiles(String title, String kind, List<String> extensions);

    Optional<Path> chooseFolder(String title);

    /** The system's dialog asks before the user picks a file that exists. */
    Optional<Path> chooseFileToSave(String title, Path suggestion);

    /** Returns the chosen one of {@code answers}, the first being the default; empty for Cancel, which is added. */
    Optional<String> ask(String question, String explanation, List<String> answers);

    Optional<String> askText(String question, String initial);

    /** Like {@link #askText}, without showing what is typed; {@code name} is what the secret is called. */
    Optional<String> askSecret(String question, String explanation, String name);

    /** Shows nothing if the work was only cancelled. */
    void show(Problem problem);

    /** Like {@link #show(Problem)}, but a question about fetching a server's rows is asked, and yes starts the work again. */
    default void show(Problem problem, Runnable retry) {
        if (!(problem instanceof FetchNeeded question)) {
            show(problem);
        } else if (confirm(FetchNeeded.QUESTION, question.getMessage(), FetchNeeded.ANSWER)) {
            question.agree();
            retry.run();
        }
    }

    default boolean confirm(String question, String explanation, String yes) {
        return ask(question, explanation, List.of(yes)).isPresent();
    }
}
