package wigeon.engine.convert;

/** What a conversion does only once the user has agreed to it. */
public enum Consent {
    REPLACE("Replace"),
    MANY_FILES("Write them anyway"),
    ADD_AGAIN("Add it again");

    private final String answer;

    Consent(String answer) {
        this.answer = answer;
    }

    /** The words on the button that gives it. */
    public String answer() {
        return answer;
    }
}
