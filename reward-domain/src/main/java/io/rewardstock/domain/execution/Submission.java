package io.rewardstock.domain.execution;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.loading.TransactionSize;
import io.rewardstock.domain.port.StockMetrics;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.RequestId;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A submitted command, and the future that its caller waits on. */
public final class Submission<R> {
    /** How long after its deadline was set a command may be decided, may take its locks, and must be answered. */
    private static final long DECIDED_BY_NANOS = MILLISECONDS.toNanos(2_900);

    private static final long LOCKED_BY_NANOS = MILLISECONDS.toNanos(3_200);
    private static final long ANSWERED_BY_NANOS = MILLISECONDS.toNanos(3_300);
    /** A writer whose connection breaks waits this long at most before it answers. */
    private static final long LONGEST_WRITE_NANOS = SECONDS.toNanos(1);

    private final Command<R> command;
    private final Actor actor;
    private final StockMetrics metrics;
    private final CompletableFuture<Outcome<R>> answer = new CompletableFuture<>();
    private final long issuedAtNanos = System.nanoTime();
    private final @Nullable String requestId = RequestId.current();
    /** It stays at 0 where there is no deadline. */
    private LongSupplier elapsedNanos = () -> 0;

    private Needs needs;
    private int work;
    private volatile TransactionSize size;
    private @Nullable Outcome<R> decision;
    private volatile Set<UUID> blockedBy = Set.of();

    Submission(Command<R> command, Actor actor, StockMetrics metrics) {
        this.actor = actor;
        this.command = command;
        this.metrics = metrics;
        this.needs = command.needs();
        this.work = command.work();
        this.size = TransactionSize.of(command, needs);
    }

    public CompletableFuture<Outcome<R>> answer() {
        return answer;
    }

    /** The rewards whose locks were last found busy. */
    public Set<UUID> blockedBy() {
        return blockedBy;
    }

    /** Those that it names, and once it has run those of its reservation. */
    public Set<UUID> rewardIds() {
        return needs.rewards();
    }

    public Needs needs() {
        return needs;
    }

    long ageNanos() {
        return System.nanoTime() - issuedAtNanos;
    }

    /** Callers give up after five seconds, and are promised an answer within four. Call it before the command is queued. */
    public void setDeadline(LongSupplier nanoTime) {
        long from = nanoTime.getAsLong();
        elapsedNanos = () -> nanoTime.getAsLong() - from;
    }

    /** Answers whether it has its answer now. By its deadline, any write of it has either locked its rewards or never will. */
    public boolean refuseIfLate() {
        if (!answer.isDone() && elapsedNanos.getAsLong() >= ANSWERED_BY_NANOS) {
            refuseAsLate();
        }
        return answer.isDone();
    }

    /** Refuses it if too little time is left to write it. */
    boolean mayStillCommit() {
        if (elapsedNanos.getAsLong() >= DECIDED_BY_NANOS) {
            refuseAsLate();
        }
        return !answer.isDone();
    }

    static Duration timeToWrite(List<Submission<?>> batch) {
        long left = LONGEST_WRITE_NANOS;
        for (Submission<?> submission : batch) {
            left = Math.min(left, LOCKED_BY_NANOS - submission.elapsedNanos.getAsLong());
        }
        return Duration.ofNanos(left);
    }

    int work() {
        return work;
    }

    void learn(Map<UUID, StockRepository.ReservationOutline> stored, StockRepository repository) {
        for (UUID projectId : needs.edits().rewardsOfProjects()) {
            needs = needs.andRewards(repository.rewardIdsOfProject(projectId));
        }
        for (UUID rewardId : needs.edits().addOnsOf()) {
            needs = needs.andRewards(repository.addOnsAndTheirMainRewards(rewardId));
        }
        for (UUID fundingId : needs.wanting(Needs.Extra.REWARDS)) {
            StockRepository.ReservationOutline outline = stored.get(fundingId);
            if (outline != null) {
                needs = needs.andRewards(outline.rewardIds());
                work = command.work() + outline.work();
            }
        }
        size = large() ? size : TransactionSize.of(command, needs);
    }

    TransactionSize size() {
        return size;
    }

    public boolean large() {
        return size == TransactionSize.LARGE;
    }

    void markLarge() {
        size = TransactionSize.LARGE;
    }

    /** Its transaction ended before its turn. */
    void skip() {
        decision = null;
    }

    boolean decided() {
        return decision != null;
    }

    boolean editsTerms() {
        return command.editsTerms();
    }

    void block(Set<UUID> busyRewardIds) {
        blockedBy = needs.rewards().stream().filter(busyRewardIds::contains).collect(toSet());
    }

    /** The result is kept back until {@link #committed}, since the transaction may roll back and decide again. */
    void decide(WorkingSet set, Instant now) {
        set.actAs(actor);
        Optional<Refusal> refusal = ProjectScopeCheck.check(actor.scope(), needs, set);
        decision = refusal.isPresent() ? refusal.get().outcome() : command.decide(set, now);
    }

    void committed() {
        complete(requireNonNull(decision));
    }

    public void refuse(Refusal refusal) {
        complete(refusal.outcome());
    }

    /** It could not be written even alone. */
    public void fail(RuntimeException cause) {
        RequestId.within(requestId, () -> {
            metrics.commandFailed(command, cause);
            return cause;
        });
        refuse(
                cause instanceof RefusalException refused
                        ? refused.refusal()
                        : Code.UNAVAILABLE
                                .because("The request could not be stored; the service's log has the cause")
                                .with(new Refusal.Unwritable()));
    }

    public void refuseAsLocked() {
        refuse(Code.STOCK_LOCK_TIMEOUT.because(
                "The lock on " + (blockedBy.isEmpty() ? "this request's stock" : "reward " + blockedBy)
                        + " did not come free in " + NANOSECONDS.toMillis(ageNanos()) + " ms"));
    }

    private void refuseAsLate() {
        if (blockedBy.isEmpty()) {
            refuse(Code.OVERLOADED.because(
                    "No commit within " + NANOSECONDS.toMillis(elapsedNanos.getAsLong()) + " ms"));
        } else {
            refuseAsLocked();
        }
    }

    private synchronized void complete(Outcome<R> outcome) {
        if (!answer.isDone()) {
            metrics.answered(command, outcome);
            answer.complete(outcome);
        }
    }
}
