package io.rewardstock.infra.postgres.room;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.waitingroom.Waiter;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.jdbc.core.JdbcTemplate;

/** Keeps when waiters last asked and when the service last answered. Asks that no place depends on yet are gathered, and stored many at a time. */
final class WaiterPresence {
    private static final int MAX_NOTES = 200_000;
    private static final int NOTES_A_STATEMENT = 5_000;

    private record Ask(UUID fundingId, UUID userId) {}

    private final JdbcTemplate jdbc;
    private final Clock clock;
    private final Set<Ask> notes = ConcurrentHashMap.newKeySet();

    WaiterPresence(JdbcTemplate jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    void note(UUID fundingId, UUID userId) {
        if (notes.size() < MAX_NOTES) {
            notes.add(new Ask(fundingId, userId));
        }
    }

    void store(UUID fundingId, UUID userId) {
        store(List.of(new Ask(fundingId, userId)));
    }

    void excuse(Caller page, Instant until) {
        jdbc.update("""
                update waiter set asked_at = greatest(asked_at, ?)
                where funding_id = any(array(select funding_id from reservation where user_id = ? and page_project_id = ?))""", Sql.time(until), page.userId(), page.pageProjectId());
    }

    synchronized void flush() {
        List<Ask> asks = List.copyOf(notes);
        for (int from = 0; from < asks.size(); from += NOTES_A_STATEMENT) {
            List<Ask> part = asks.subList(from, Math.min(asks.size(), from + NOTES_A_STATEMENT));
            store(part);
            part.forEach(notes::remove);
        }
        Instant now = clock.instant();
        jdbc.update("""
                update heartbeat
                set answering_since = case when beat_at < ? then ? else answering_since end, beat_at = greatest(beat_at, ?)
                where exists (select from reward where has_waiters)""", Sql.time(now.minus(Waiter.SILENCE)), Sql.time(now), Sql.time(now));
    }

    /**
     * A locked row is leaving the room or being stamped by another node, so skipping it loses nothing and cannot deadlock. The commit does
     * not wait for the disk: a crash of PostgreSQL is an outage, after which every grace starts again.
     */
    private void store(List<Ask> asks) {
        jdbc.update("""
                update waiter set asked_at = greatest(asked_at, ?)
                where set_config('synchronous_commit', 'off', true) = 'off' and funding_id = any(array(
                    select w.funding_id from unnest(?::uuid[], ?::uuid[]) ask (funding_id, user_id),
                         lateral (select funding_id from waiter
                                  where funding_id = ask.funding_id and (user_id = ask.user_id) is true
                                  for no key update skip locked) w))""", Sql.time(clock.instant()), Sql.ids(asks, Ask::fundingId), Sql.ids(asks, Ask::userId));
    }
}
