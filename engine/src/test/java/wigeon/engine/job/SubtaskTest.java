package wigeon.engine.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import wigeon.engine.problem.Problem;

class SubtaskTest {
    private final AtomicBoolean stopped = new AtomicBoolean();

    private String waitForCancel(Job job) {
        try {
            while (true) {
                job.pause(Duration.ofMillis(1));
            }
        } finally {
            stopped.set(true);
        }
    }

    @Test
    void closingStopsTheWorkButNotItsParent() {
        Job parent = new Job();

        new Subtask<>("test", parent, this::waitForCancel).close();

        assertThat(stopped).isTrue();
        assertThat(parent.isCancelled()).isFalse();
    }

    @Test
    void outcomesComeInTheOrderOfTheWork() {
        CountDownLatch second = new CountDownLatch(1);

        List<String> outcomes = Subtask.all(
                "test",
                new Job(),
                List.of(
                        job -> {
                            while (second.getCount() > 0) {
                                job.pause(Duration.ofMillis(1));
                            }
                            return "first";
                        },
                        job -> {
                            second.countDown();
                            return "second";
                        }));

        assertThat(outcomes).containsExactly("first", "second");
    }

    @Test
    void theFirstFailureIsThrownOnceTheOthersHaveStopped() {
        Problem problem = new Problem("The disk is full.");

        assertThatThrownBy(() -> Subtask.all("test", new Job(), List.of(this::waitForCancel, job -> {
                    throw problem;
                })))
                .isSameAs(problem);
        assertThat(stopped).isTrue();
    }
}
