package io.rewardstock.domain.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.domain.port.LostRaceException;
import io.rewardstock.domain.port.TooSlowException;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.support.Sale;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BatchRetryTest extends Sale {
    private final UUID record = reward(99);
    private final List<Reserve> crowd =
            Stream.generate(() -> backer().reserve(units(record, 1))).limit(8).toList();

    @BeforeEach
    void forgetTheSetUp() {
        counted.clear();
        locksTaken.clear();
    }

    @Test
    void aLostRaceIsDecidedAgainAndFromTheThirdTimeUnderTheRowLock() {
        memory.beforeWrite = writes -> {
            if (locksTaken.size() < 4) {
                throw new LostRaceException("a rival");
            }
        };

        assertThat(execute(crowd)).containsOnly("PENDING");
        assertThat(locksTaken).containsExactly("profile", "profile", "row", "row");
        assertThat(counted).filteredOn("retry"::equals).hasSize(3);
        assertThat(counted).contains("batch of 8", "lock wait", "answered");
        assertThat(stock(record)).isEqualTo("91/8/0");
    }

    @Test
    void aRaceThatIsNeverWonIsGivenUp() {
        failWith(0, () -> new LostRaceException("a rival"));

        assertThat(execute(crowd.subList(0, 1))).containsExactly("UNAVAILABLE");
        assertThat(locksTaken).hasSize(6);
    }

    @Test
    void aCommandThatCannotBeWrittenFailsAlone() {
        failWith(5, () -> new IllegalStateException("a constraint"));

        assertThat(execute(crowd)).containsOnlyOnce("UNAVAILABLE").element(5).isEqualTo("UNAVAILABLE");
        assertThat(counted)
                .filteredOn(each -> each.matches("split|failed.*"))
                .containsExactly("split", "split", "split", "failed: a constraint");
        assertThat(memory.statementLimits).containsOnly(Duration.ofSeconds(1));
        assertThat(stock(record)).isEqualTo("92/7/0");
    }

    @Test
    void aSlowCommandIsFoundWithShorterWaits() {
        failWith(0, TooSlowException::new);

        assertThat(execute(crowd)).containsOnlyOnce("UNAVAILABLE").startsWith("UNAVAILABLE");
        assertThat(memory.statementLimits.stream().map(Duration::toMillis)).startsWith(1_000L, 200L, 200L);
    }

    @Test
    void aLostConnectionIsNobodysFault() {
        failWith(0, () -> new RefusalException(Code.UNAVAILABLE.because("gone")));

        assertThat(execute(crowd)).containsOnly("UNAVAILABLE");
        assertThat(locksTaken).hasSize(1);
    }

    @Test
    void aLockedRewardStopsOnlyItsOwnCommands() {
        UUID stuck = reward(1);
        lockedFromOutside.add(stuck);

        assertThat(together(crowd.get(0), backer().reserve(units(stuck, 1)), crowd.get(1)))
                .containsExactly("PENDING", "STOCK_LOCK_TIMEOUT", "PENDING");
        assertThat(refusal.detail()).contains(stuck.toString());
    }

    @Test
    void aWaitForSomeOtherLockIsNarrowedDown() {
        failWith(2, () -> new LockTimeoutException(Set.of()));

        assertThat(execute(crowd)).containsOnlyOnce("unanswered").containsOnly("PENDING", "unanswered");
    }

    @Test
    void anOutageIsAnsweredWithNoAttempt() {
        outage = Code.UNAVAILABLE.because("down").found();

        assertThat(execute(crowd)).containsOnly("UNAVAILABLE");
        assertThat(locksTaken).isEmpty();
    }

    @Test
    void aListenerThatFailsCostsNobodyTheirAnswer() {
        List<Transition> heard = new ArrayList<>();
        listeners.add(transitions -> {
            throw new IllegalStateException("the broker");
        });
        listeners.add(heard::addAll);

        assertThat(execute(crowd)).containsOnly("PENDING");
        assertThat(heard).hasSize(8);
    }

    private void failWith(int culprit, Supplier<RuntimeException> failure) {
        memory.beforeWrite = writes -> {
            if (writes.transitions().stream()
                    .anyMatch(step ->
                            step.after().fundingId().equals(crowd.get(culprit).fundingId()))) {
                throw failure.get();
            }
        };
    }

    private List<String> execute(List<Reserve> commands) {
        List<Submission<Reservation>> submissions = commands.stream()
                .map(command -> service.submission(command, Actor.SERVICE))
                .toList();
        service.execute(List.copyOf(submissions), Runnable::run);
        return submissions.stream()
                .map(submission -> describe(submission.answer()))
                .toList();
    }
}
