package wigeon.ui.columns;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wigeon.engine.format.csv.Encodings;
import wigeon.engine.source.Notice;
import wigeon.engine.source.Unreadable;
import wigeon.ui.document.Document;
import wigeon.ui.document.DocumentState;
import wigeon.ui.document.Message;
import wigeon.ui.kit.Shell;

/** Tells what the readers set aside or need decided, with their fixes. */
public final class ReadingNotices {
    private final Document document;
    private final Consumer<Notice> showDetails;
    private final Consumer<Encodings.Choice> chooseEncoding;

    ReadingNotices(Document document, Consumer<Notice> showDetails, Consumer<Encodings.Choice> chooseEncoding) {
        this.chooseEncoding = chooseEncoding;
        this.document = document;
        this.showDetails = showDetails;
        document.notices().post(this::refusal, document.state().map(DocumentState::dataProblem));
        document.notices().post(this::notices, document.source().dataset(), document.plan());
    }

    public static void post(Document document, Shell shell) {
        new ReadingNotices(
                document,
                notice -> shell.popup("Details", new NoticeDetails(notice), 760, 400)
                        .show(),
                choice -> EncodingWindow.show(choice, document, shell));
    }

    private List<Message> refusal() {
        return document.state().get().dataProblem().orElse(null) instanceof Unreadable unreadable
                ? List.of(withFixes(Message.of(Message.Rank.PROBLEM, unreadable.fault()), unreadable.fixes())
                        .with("Try again", document::retry))
                : List.of();
    }

    private List<Message> notices() {
        // Fixes change the main source, so those of a file that a step brings in are left off.
        Stream<Notice> broughtIn = document.plan().get().datasets().stream()
                .skip(1)
                .flatMap(other -> other.notices().stream()
                        .map(notice -> new Notice(
                                notice.kind(),
                                "In " + other.spec().name() + ": " + notice.message(),
                                List.of(),
                                notice.details())));
        return Stream.concat(document.source().dataset().get().notices().stream(), broughtIn)
                .map(this::message)
                .toList();
    }

    private Message message(Notice notice) {
        Message.Rank rank = switch (notice.kind()) {
            case ROWS_LEFT_OUT -> Message.Rank.ROWS_LEFT_OUT;
            case QUESTION -> Message.Rank.QUESTION;
            case WARNING -> Message.Rank.WARNING;
            case NOTE -> Message.Rank.NOTE;
        };
        Message message = withFixes(Message.of(rank, notice.message()), notice.fixes());
        return notice.details().size() > 1 || rank == Message.Rank.ROWS_LEFT_OUT
                ? message.with("See them", () -> showDetails.accept(notice))
                : message;
    }

    private Message withFixes(Message plain, List<Notice.Fix> fixes) {
        Message message = plain;
        for (Notice.Fix fix : fixes) {
            message = message.with(
                    fix.label(),
                    fix.change() instanceof Encodings.Choice choice
                            ? () -> chooseEncoding.accept(choice)
                            : () -> document.edit(
                                    project -> project.withSource(fix.change().apply(project.source()))));
        }
        return message;
    }
}
