package io.rewardstock.domain.refusal;

/** Carries a refusal out of code that cannot return one: a parser, a lock, a lost connection. */
public class RefusalException extends RuntimeException {
    private final Refusal refusal;

    public RefusalException(Refusal refusal) {
        super(refusal.detail(), null, false, false);
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }

    public static RefusalException invalid(String field, String message) {
        return new RefusalException(Refusal.invalid(field, message));
    }
}
