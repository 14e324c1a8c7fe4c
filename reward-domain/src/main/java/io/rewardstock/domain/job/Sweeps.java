package io.rewardstock.domain.job;

import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.command.sales.DecideQueued;
import io.rewardstock.domain.command.sales.Expire;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.Command;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/**
 * Expires holds that are due, and decides queued requests whose message was lost. RabbitMQ only makes these happen
 * sooner. Safe to run on all nodes at once.
 */
public class Sweeps {
    private static final int PAGE = 1_000;
    private static final Duration QUEUE_TIMEOUT = Duration.ofSeconds(30);

    private final Backlog backlog;
    private final RewardStockService service;
    private final Clock clock;
    private final ExpiryGrace grace;
    private final LongSupplier nanoTime;
    private final JobPages expiries;
    private final JobPages queued;

    public Sweeps(Backlog backlog, RewardStockService service, Clock clock, ExpiryGrace grace, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.expiries = new JobPages(service, nanoTime, PAGE);
        this.queued = new JobPages(service, nanoTime, PAGE);
        this.grace = grace;
        this.backlog = backlog;
        this.service = service;
        this.clock = clock;
    }

    public void expireDueHolds() {
        synchronized (expiries) {
            drain(expiries, (except, limit) -> backlog.dueHolds(grace.cutoff(), except, limit), Expire::new);
        }
    }

    /** For timers that fired. Most of their holds were paid long ago, and those cost no lock. Returns the ones to try again. */
    public List<UUID> expireIfDue(Collection<UUID> fundingIds) {
        List<UUID> due = backlog.dueAmong(fundingIds, clock.instant());
        List<UUID> ready = due.isEmpty() ? due : backlog.dueAmong(due, grace.cutoff());
        List<Submission<Boolean>> submissions =
                service.executeJob(ready.stream().map(Expire::new).toList());
        Set<UUID> done = IntStream.range(0, ready.size())
                .filter(i -> submissions.get(i).answer().join().refused().isEmpty())
                .mapToObj(ready::get)
                .collect(toSet());
        return due.stream().filter(fundingId -> !done.contains(fundingId)).toList();
    }

    public void decideForgottenRequests() {
        synchronized (queued) {
            drain(
                    queued,
                    (except, limit) -> backlog.queuedBefore(clock.instant().minus(QUEUE_TIMEOUT), except, limit),
                    DecideQueued::new);
        }
    }

    /**
     * Goes on while pages are full and bring progress. A locked reward is left for the next run, so that it hides nobody. Once a
     * second, a page leaves out the rewards that have been served so far, so that one long backlog delays no other.
     */
    private void drain(
            JobPages pages,
            BiFunction<Set<UUID>, Integer, List<UUID>> nextPage,
            Function<UUID, Command<Boolean>> command) {
        Set<UUID> busy = new HashSet<>();
        Set<UUID> served = new HashSet<>();
        Optional<Refusal> failure = Optional.empty();
        long othersAtNanos = nanoTime.getAsLong() + SECONDS.toNanos(1);
        boolean more = true;
        while (more && !Thread.currentThread().isInterrupted()) {
            boolean othersTurn = nanoTime.getAsLong() - othersAtNanos >= 0;
            Set<UUID> except = pages.setAside();
            except.addAll(busy);
            except.addAll(othersTurn ? served : Set.of());
            int limit = pages.size();
            List<UUID> page = nextPage.apply(except, limit);
            boolean progress = false;
            for (Submission<Boolean> submission : pages.run(page, command)) {
                served.addAll(submission.rewardIds());
                progress |= busy.addAll(submission.blockedBy());
                progress |= submission.answer().join().either(done -> done, refusal -> false);
                failure = failure.or(submission.answer().join()::refused);
            }
            if (othersTurn && page.size() < limit) {
                // Everyone else has been served, so the oldest go on.
                othersAtNanos = nanoTime.getAsLong() + SECONDS.toNanos(1);
            }
            more = (othersTurn && page.size() < limit) || (progress && page.size() == limit);
        }
        failure.or(pages::report).ifPresent(refusal -> {
            throw new JobFailedException(refusal);
        });
    }
}
