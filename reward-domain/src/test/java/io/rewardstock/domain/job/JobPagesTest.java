package io.rewardstock.domain.job;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobPagesTest extends Sale implements Backlog {
    private final UUID hog = reward(9_999);
    private final UUID record = reward(9);
    private long nanos;
    private final Sweeps sweeps = new Sweeps(this, service, clock, new ExpiryGrace(clock), () -> nanos);

    @Test
    void aPageThatTheDatabaseGivesUpOnGetsSmallerUntilItFits() {
        crowd(400);
        pass(60);
        memory.beforeWrite = writes -> {
            if (writes.transitions().size() > 60) {
                throw new RefusalException(Code.UNAVAILABLE.because("The transaction timed out"));
            }
        };

        IntStream.range(0, 30).forEach(run -> sweep());
        assertThat(stock(hog)).isEqualTo("9999/0/0");
    }

    @Test
    void aRewardThatKeepsFailingIsSetAsideAndReportedWhileOthersExpire() {
        crowd(1_100);
        Backer bystander = backer().holding(units(record, 1));
        pass(60);
        memory.beforeWrite = writes -> {
            if (writes.transitions().stream()
                    .anyMatch(step -> step.after().rewardIds().contains(hog))) {
                throw new IllegalStateException("A trigger refuses it");
            }
        };

        sweep();
        sweep();
        assertThat(sweep()).contains("1000 reservation(s) keep failing and are set aside");
        assertThat(bystander.status()).isEqualTo("EXPIRED");

        memory.beforeWrite = writes -> {};
        nanos += SECONDS.toNanos(2);
        assertThat(sweep()).isNull();
        assertThat(stock(hog)).isEqualTo("9999/0/0");
    }

    @Test
    void aLongBacklogLetsAnotherRewardsHoldInAfterASecond() {
        crowd(2_000);
        Backer bystander = backer().holding(units(record, 1));
        pass(60);
        memory.commits.clear();
        memory.afterCommit = () -> nanos += MILLISECONDS.toNanos(600);

        sweep();
        assertThat(memory.commits).extracting(List::size).startsWith(1_000, 500, 1);
        assertThat(List.of(bystander.status(), stock(hog))).containsExactly("EXPIRED", "9999/0/0");
    }

    /** What it reports, or null. */
    private String sweep() {
        try {
            sweeps.expireDueHolds();
            return null;
        } catch (JobFailedException failure) {
            return failure.getMessage();
        }
    }

    private void crowd(int size) {
        together(Stream.generate(() -> backer().reserve(units(hog, 1)))
                .limit(size)
                .toArray(Command<?>[]::new));
    }

    @Override
    public List<UUID> dueHolds(Instant at, Set<UUID> except, int limit) {
        return memory.reservations.values().stream()
                .filter(stored -> stored.dueAt(at)
                        && !except.contains(stored.fundingId())
                        && Collections.disjoint(except, stored.rewardIds()))
                .map(Reservation::fundingId)
                .limit(limit)
                .toList();
    }

    @Override
    public List<UUID> dueAmong(Collection<UUID> fundingIds, Instant at) {
        return List.of();
    }

    @Override
    public List<UUID> queuedBefore(Instant time, Set<UUID> except, int limit) {
        return List.of();
    }

    @Override
    public List<RoomState> roomsToServe(Instant at) {
        return List.of();
    }

    @Override
    public Optional<Instant> earliestDeadline() {
        return Optional.empty();
    }
}
