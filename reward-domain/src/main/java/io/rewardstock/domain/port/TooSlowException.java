package io.rewardstock.domain.port;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;

/** A statement ran out of time. One command may be the cause, so a batch narrows it down before anyone is refused. */
public class TooSlowException extends RefusalException {
    public TooSlowException() {
        super(Code.UNAVAILABLE.because("PostgreSQL did not complete the request in time"));
    }
}
