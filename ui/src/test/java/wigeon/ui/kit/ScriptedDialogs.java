package wigeon.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import wigeon.engine.problem.Problem;

/** Answers dialogs from a script, and cancels them once the script has run out. */
public final class ScriptedDialogs implements Dialogs {
    public final Deque<Path> paths = new ArrayDeque<>();
    public final Deque<String> answers = new ArrayDeque<>();
    public final List<String> questions = new ArrayList<>();
    public final List<Problem> problems = new ArrayList<>();

    @Override
    public List<Path> chooseFiles(String title, String kind, List<String> extensions) {
        return chooseFolder(title).stream().toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return Optional.ofNullable(paths.poll());
    }

    @Override
    public Optional<Path> chooseFileToSave(String title, Path suggestion) {
        return chooseFolder(title);
    }

    @Override
    public Optional<String> ask(String question, String explanation, List<String> offered) {
        Optional<String> answer = askText(question, "");
        answer.ifPresent(chosen -> assertThat(offered).contains(chosen));
        return answer;
    }

    @Override
    public Optional<String> askText(String question, String initial) {
        questions.add(question);
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<String> askSecret(String question, String explanation, String name) {
        return askText(question, "");
    }

    @Override
    public void show(Problem problem) {
        problems.add(problem);
    }
}
