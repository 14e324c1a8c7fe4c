package io.rewardstock.domain.query;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.waitingroom.Turn;
import java.time.Instant;
import java.util.UUID;

/** Asking for one's turn, which takes no lock. */
public interface TurnQueries {

    /** Also counts as a sign that the waiter is still there. */
    Outcome<Turn> ask(ProjectScope scope, UUID fundingId, Caller caller);

    /** Records that the waiter is still there, without touching the database. It is for a poll that had to be refused. */
    void noteAsked(UUID fundingId, UUID userId);

    /** Counts the waiters that this page made as present until then. */
    void excuse(Caller page, Instant until);

    /** Stores the recorded polls, and a heartbeat that shows that the service is answering. */
    void flush();
}
