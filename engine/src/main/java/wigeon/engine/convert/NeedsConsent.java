package wigeon.engine.convert;

import wigeon.engine.problem.Problem;

/** A conversion that stopped, having changed nothing, to ask a question. */
public final class NeedsConsent extends Problem {
    private final Consent consent;
    private final String question;

    NeedsConsent(Consent consent, String question, String explanation) {
        super(explanation);
        this.consent = consent;
        this.question = question;
    }

    public Consent consent() {
        return consent;
    }

    public String question() {
        return question;
    }
}
