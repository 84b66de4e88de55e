package wigeon.ui.connect;

import java.util.ArrayList;
import java.util.List;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.kit.Shell;

/** Tells where fetched data came from, and offers to fetch it again. */
public final class OriginNotices {
    private final OriginModel model;

    private OriginNotices(Document document, Shell shell) {

        model = new OriginModel(document, shell.dialogs(), System.getenv());
    }

    public static void post(Document document, Shell shell) {
        OriginNotices notices = new OriginNotices(document, shell);
        OriginModel model = notices.model;
        ServerNoticesModel.post(
                document, shell.dialogs(), System.getenv(), login -> ConnectMenu.addTable(login, document, shell));
        document.notices().post(notices::messages, model.origin, model.trouble, model.refreshing.busy());
    }

    private List<Message> messages() {
        List<Message> messages = new ArrayList<>();
        model.trouble
                .get()
                .map(problem -> Message.of(problem).onDismiss(model.trouble::clear))
                .ifPresent(messages::add);
        model.origin.get().ifPresent(origin -> {
            origin.remarks().forEach(remark -> messages.add(Message.of(Message.Rank.NOTE, remark)));
            Message description = Message.of(Message.Rank.OFFER, origin.description());
            messages.add(
                    origin.fetch().isEmpty() || model.refreshing.busy().get()
                            ? description
                            : description.with("Refresh from " + origin.host() + "…", model::refresh));
        });
        return messages;
    }
}
