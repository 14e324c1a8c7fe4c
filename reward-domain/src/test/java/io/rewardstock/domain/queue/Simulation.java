package io.rewardstock.domain.queue;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.model.CountedSale;
import io.rewardstock.domain.model.Step;
import io.rewardstock.domain.model.SystemUnderTest;
import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.domain.port.LostRaceException;
import io.rewardstock.domain.port.TooSlowException;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.stock.Writes;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.waitingroom.Waiter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The real batcher and recovery over the ledger in memory, which loses fences, fails commits, keeps rewards locked and
 * loses answers as a seed says. Three seeds in four run two default-profile nodes, whose batches overtake each other between reading and writing. Callers resend. Each commit is put to the model as it happens.
 */
final class Simulation extends Sale implements SystemUnderTest, CountedSale.Stage {
    private static final int MOST_ROUNDS = 1_000;

    /** How often each outcome and each fault came up. */
    final Map<String, Long> met = new HashMap<>();

    private final Random random;
    private final List<Batcher> nodes;
    private List<Call> deciding = new ArrayList<>();
    private AssertionError mismatch;
    private long nanos;

    /** One sending of a step. */
    private final class Call implements Command<Object> {
        final Step step;
        Outcome<Object> decided;
        Outcome<Object> committed;

        Call(Step step) {
            this.step = step;
        }

        @Override
        public Needs needs() {
            return step.command().needs();
        }

        @Override
        public boolean editsTerms() {
            return step.command().editsTerms();
        }

        @Override
        public Outcome<Object> decide(WorkingSet set, Instant at) {
            deciding.add(this);
            decided = step.command().decide(set, at).map(Object.class::cast);
            return decided;
        }
    }

    Simulation(long seed) {
        random = new Random(~seed);
        nodes = Stream.generate(() -> new Batcher(
                        seed % 4 == 0 ? service : batched,
                        1 + random.nextInt(random.nextBoolean() ? 5 : 50),
                        1_000,
                        () -> 3,
                        Runnable::run,
                        () -> nanos))
                .limit(2)
                .toList();
        underLock = () -> deciding = new ArrayList<>();
        sales.beforeRead = underLock;
    }

    /** Lets either node write more batches, while one that has been decided waits to write. */
    private void overtake() {
        List<Call> overtaken = deciding;
        while (random.nextInt(3) > 0) {
            write();
        }
        deciding = overtaken;
    }

    @Override
    public void play(List<Step> steps) {
        memory.beforeWrite = writes -> {
            writes.transitions().stream()
                    .map(Transition::after)
                    .filter(after -> after.status() == Status.WAITING)
                    .forEach(waiter -> drawAgain(waiter, writes));
            fault("a lost fence", 6, () -> new LostRaceException("simulated"));
            fault("a failed commit", 12, () -> new IllegalStateException("simulated"));
            fault("a slow statement", 40, TooSlowException::new);
            fault(
                    "a locked row",
                    30,
                    () -> new LockTimeoutException(deciding.get(0).needs().rewards()));
        };
        memory.afterCommit = () -> {
            deciding.forEach(this::committed);
            fault("a lost answer", 12, () -> new RefusalException(Code.UNAVAILABLE.because("simulated")));
        };
        sales.beforeFence = this::overtake;
        List<Step> open = steps;
        for (int round = 0; !open.isEmpty(); round++) {
            assertThat(round).isLessThan(MOST_ROUNDS);
            open = send(open);
        }
        memory.beforeWrite = writes -> {};
        memory.afterCommit = () -> {};
        sales.beforeFence = () -> {};
        sales.failed.forEach(guard -> met.merge("a guard against " + guard, 1L, Long::sum));
        sales.failed.clear();
    }

    /** Answers the steps whose callers were left in doubt. */
    private List<Step> send(List<Step> steps) {
        List<Call> calls = steps.stream().map(Call::new).toList();
        List<CompletableFuture<Outcome<Object>>> answers =
                calls.stream().map(call -> anyNode().submit(call)).toList();
        while (nodes.stream().anyMatch(node -> node.depth() > 0)) {
            write();
            nanos += MILLISECONDS.toNanos(random.nextInt(60) == 0 ? 4_000 : 1);
            nodes.forEach(Batcher::tick);
        }
        if (mismatch != null) {
            throw mismatch;
        }
        List<Step> again = new ArrayList<>();
        for (int i = 0; i < calls.size(); i++) {
            Outcome<Object> answer = answers.get(i).getNow(null);
            assertThat(answer).as("an answer to %s", steps.get(i).command()).isNotNull();
            if (!answer.equals(calls.get(i).committed)) {
                assertThat(answer.refused().map(why -> why.code().kind()))
                        .as("what is answered with no commit behind it")
                        .contains(Code.Kind.UNDECIDED);
                met.merge("a resend", 1L, Long::sum);
                again.add(steps.get(i));
            }
        }
        return again;
    }

    /** The draw before an opening is the service's one use of chance that shows in an answer, so the seed takes it over. */
    private void drawAgain(Reservation waiter, Writes writes) {
        Reward reward = memory.catalog().knownReward(waiter.roomRewardId());
        if (now.isBefore(requireNonNullElse(reward.terms().opensAt(), now))) {
            writes.places()
                    .computeIfPresent(
                            waiter.fundingId(),
                            (id, drawn) -> (drawn < 0 ? 0 : reward.room().nextPlace()) - 1 - random.nextInt(1 << 30));
        }
    }

    private Batcher anyNode() {
        return nodes.get(random.nextInt(nodes.size()));
    }

    private void write() {
        try {
            anyNode().writeNext(0);
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }

    /** The batcher outlives whatever is thrown at it, so a mismatch is kept for later. */
    private void committed(Call call) {
        try {
            assertThat(call.committed).as("an earlier commit of one call").isNull();
            call.committed = call.decided;
            met.merge(call.step.judge(call.decided), 1L, Long::sum);
            met.merge("commands", 1L, Long::sum);
        } catch (AssertionError wrong) {
            mismatch = requireNonNullElse(mismatch, wrong);
        }
    }

    private void fault(String name, int oneIn, Supplier<RuntimeException> failure) {
        if (random.nextInt(oneIn) == 0) {
            met.merge(name, 1L, Long::sum);
            throw failure.get();
        }
    }

    /** Only the failures that were planted may be recovered from. */
    @Override
    public RuntimeException classify(RuntimeException failure) {
        if (!(failure instanceof LostRaceException
                || failure instanceof LockTimeoutException
                || failure instanceof RefusalException
                || "simulated".equals(failure.getMessage()))) {
            mismatch = requireNonNullElse(mismatch, new AssertionError("A transaction threw " + failure, failure));
        }
        return failure;
    }

    @Override
    public RewardStockService service() {
        return service;
    }

    @Override
    public Reservation stored(UUID fundingId) {
        return memory.reservations.get(fundingId);
    }

    @Override
    public List<UUID> waiters(UUID rewardId) {
        return memory.frontOfRoom(rewardId, party -> true, Integer.MAX_VALUE, now).stream()
                .map(Waiter::fundingId)
                .toList();
    }

    @Override
    public List<BillingEntry> billing(UUID projectId) {
        return memory.events.stream().flatMap(step -> step.billing().stream()).toList();
    }

    @Override
    public <R> R must(Command<R> command) {
        return SystemUnderTest.super.must(command);
    }

    @Override
    public Instant advance(long seconds) {
        pass(seconds);
        return now;
    }

    @Override
    public List<Transition> events() {
        return memory.events;
    }
}
