package io.rewardstock.domain.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.rooms.CloseRoom;
import io.rewardstock.domain.query.TurnQueries;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import io.rewardstock.domain.waitingroom.Turn;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobsTest extends Sale implements Backlog, TurnQueries {
    private final ExpiryGrace grace = new ExpiryGrace(clock);
    private final Sweeps sweeps = new Sweeps(this, service, clock, grace, () -> 0);
    private final AdmissionJob admissions = new AdmissionJob(this, service, this, clock);
    private final List<RoomState> rooms = new ArrayList<>();
    private final UUID record = reward(2_000);
    private int flushes;

    @Test
    void aBacklogOfSeveralPagesDrainsPastALockedRewardAndSaysSo() {
        UUID stuck = reward(1_000);
        crowd(stuck, 1_000);
        crowd(record, 1_500);
        pass(60);
        lockedFromOutside.add(stuck);

        assertThatThrownBy(sweeps::expireDueHolds)
                .isInstanceOf(JobFailedException.class)
                .hasMessageContaining(stuck.toString());
        assertThat(stock(record)).isEqualTo("2000/0/0");
        lockedFromOutside.clear();
        sweeps.expireDueHolds();
        assertThat(stock(stuck)).isEqualTo("1000/0/0");
    }

    @Test
    void aTimerIsTriedAgainOnlyIfItsHoldCouldNotBeEnded() {
        UUID stuck = reward(1);
        Backer free = backer().holding(units(record, 1));
        Backer locked = backer().holding(units(stuck, 1));
        pass(60);
        lockedFromOutside.add(stuck);

        assertThat(sweeps.expireIfDue(List.of(free.fundingId(), locked.fundingId())))
                .containsExactly(locked.fundingId());
        assertThat(free.status()).isEqualTo("EXPIRED");
    }

    @Test
    void aHoldOutlastsItsDeadlineUntilEarlierConfirmsAreReadOrTheGraceIsOver() {
        grace.allow(Duration.ofMinutes(10));
        Backer first = backer().holding(units(record, 1));
        pass(30);
        Backer second = backer().holding(units(record, 1));
        pass(100);

        grace.confirmsReadUpTo(first.deadline().minusSeconds(1));
        sweeps.expireDueHolds();
        assertThat(sweeps.expireIfDue(List.of(first.fundingId()))).containsExactly(first.fundingId());
        assertThat(first.status()).isEqualTo("PENDING");

        grace.confirmsReadUpTo(first.deadline());
        now = second.deadline().plusSeconds(599);
        sweeps.expireDueHolds();
        assertThat(List.of(first.status(), second.status())).containsExactly("EXPIRED", "PENDING");

        pass(1);
        assertThat(sweeps.expireIfDue(List.of(second.fundingId()))).isEmpty();
        assertThat(second.status()).isEqualTo("EXPIRED");
    }

    @Test
    void aQueuedRequestIsDecidedAfterThirtySecondsWithNoMessage() {
        Backer backer = backer();
        backer.queues(units(record, 1));

        pass(29);
        sweeps.decideForgottenRequests();
        assertThat(backer.status()).isEqualTo("QUEUED");
        pass(1);
        sweeps.decideForgottenRequests();
        assertThat(backer.status()).isEqualTo("PENDING");
    }

    @Test
    void theUsherServesEveryRoomAndLeavesAStuckOneAloneUntilItChanges() {
        List<UUID> rewards = Stream.generate(() -> reward(1)).limit(25).toList();
        for (UUID reward : rewards) {
            room(reward, 0, null);
            backer().waiting(units(reward, 1));
            room(reward, 5, null);
            rooms.add(new RoomState(reward, 1, false, true, Set.of(), 0));
        }

        admissions.admitAll();
        assertThat(rewards.stream().map(this::stock)).containsOnly("0/1/0");
        assertThat(flushes).isPositive();
        locksTaken.clear();
        admissions.admitAll();
        assertThat(locksTaken).isEmpty();
        rooms.set(0, new RoomState(rewards.get(0), 2, false, true, Set.of(), 0));
        lockedFromOutside.add(rewards.get(0));
        assertThatThrownBy(admissions::admitAll).isInstanceOf(JobFailedException.class);
    }

    @Test
    void roomsThatShareAPoolServeTheEarliestWaiterFirstOverManyPages() {
        UUID pool = pool(60, null);
        List<UUID> nights = List.of(drawing(Terms.draw(pool, 1)), drawing(Terms.draw(pool, 1)));
        nights.forEach(night -> room(night, 0, null));
        List<Backer> line = IntStream.range(0, 400)
                .mapToObj(i -> {
                    pass(1);
                    return backer().waiting(units(nights.get(i < 350 ? 1 : 0), i < 300 && i > 0 ? 60 : 1));
                })
                .toList();
        for (UUID night : nights) {
            room(night, 99, null);
            rooms.add(new RoomState(night, 1, false, true, Set.of(pool), 0));
        }

        admissions.admitAll();

        assertThat(line.subList(300, 359)).extracting(Backer::status).containsOnly("PENDING");
        assertThat(line.subList(359, 400)).extracting(Backer::status).containsOnly("WAITING");
    }

    @Test
    void aSmallRoomIsEmptiedAsSoonAsItCloses() {
        room(record, 0, null);
        Backer waiter = backer().waiting(units(record, 1));
        run(new CloseRoom(record));
        admissions.turnAway(record);

        assertThat(waiter.status()).isEqualTo("SALE_CLOSED");
    }

    private void crowd(UUID reward, int size) {
        together(Stream.generate(() -> backer().reserve(units(reward, 1)))
                .limit(size)
                .toArray(Command<?>[]::new));
    }

    private List<UUID> find(Predicate<Reservation> test, Set<UUID> except, int limit) {
        return memory.reservations.values().stream()
                .filter(test.and(stored -> Collections.disjoint(stored.rewardIds(), except)))
                .map(Reservation::fundingId)
                .limit(limit)
                .toList();
    }

    @Override
    public List<UUID> dueHolds(Instant at, Set<UUID> except, int limit) {
        return find(stored -> stored.dueAt(at), except, limit);
    }

    @Override
    public List<UUID> dueAmong(Collection<UUID> fundingIds, Instant at) {
        return find(stored -> stored.dueAt(at) && fundingIds.contains(stored.fundingId()), Set.of(), fundingIds.size());
    }

    @Override
    public List<UUID> queuedBefore(Instant time, Set<UUID> except, int limit) {
        return find(
                stored -> stored.status() == Status.QUEUED
                        && !stored.origin().createdAt().isAfter(time),
                except,
                limit);
    }

    @Override
    public List<RoomState> roomsToServe(Instant at) {
        return rooms;
    }

    @Override
    public void flush() {
        flushes++;
    }

    @Override
    public Optional<Instant> earliestDeadline() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Outcome<Turn> ask(ProjectScope scope, UUID fundingId, Caller caller) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void excuse(Caller page, Instant until) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void noteAsked(UUID fundingId, UUID userId) {
        throw new UnsupportedOperationException();
    }
}
