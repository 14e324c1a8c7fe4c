package io.rewardstock.domain.port;

/** Another transaction changed what this one had read. It rolls back, and its commands are decided again. */
public class LostRaceException extends RuntimeException {
    public LostRaceException(String what) {
        super(what, null, false, false);
    }
}
