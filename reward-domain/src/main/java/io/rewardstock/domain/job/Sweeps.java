package io.rewardstock.domain.job;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.command.sales.DecideQueued;
import io.rewardstock.domain.command.sales.Expire;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Ticket;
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
import java.util.function.Function;
import java.util.stream.IntStream;

/** The guarantees behind broker timers and queue messages. Safe to run on all nodes at once. */
public class Sweeps {
    private static final int PAGE = 1_000;
    private static final Duration QUEUE_PATIENCE = Duration.ofSeconds(30);

    private final Backlog backlog;
    private final RewardStockService service;
    private final Clock clock;
    private final ExpiryGrace grace;

    public Sweeps(Backlog backlog, RewardStockService service, Clock clock, ExpiryGrace grace) {
        this.grace = grace;
        this.backlog = backlog;
        this.service = service;
        this.clock = clock;
    }

    public void expireDueHolds() {
        drain(except -> backlog.dueHolds(grace.cutoff(), except, PAGE), Expire::new);
    }

    /** For timers that fired. Most of their holds were paid long ago, and those cost no lock. Returns the ones to try again. */
    public List<UUID> expireIfDue(Collection<UUID> fundingIds) {
        List<UUID> due = backlog.dueAmong(fundingIds, clock.instant());
        List<UUID> ready = due.isEmpty() ? due : backlog.dueAmong(due, grace.cutoff());
        List<Ticket<Boolean>> tickets =
                service.executeJob(ready.stream().map(Expire::new).toList());
        Set<UUID> done = IntStream.range(0, ready.size())
                .filter(i -> tickets.get(i).answer().join().refused().isEmpty())
                .mapToObj(ready::get)
                .collect(toSet());
        return due.stream().filter(fundingId -> !done.contains(fundingId)).toList();
    }

    public void decideForgottenRequests() {
        drain(except -> backlog.queuedBefore(clock.instant().minus(QUEUE_PATIENCE), except, PAGE), DecideQueued::new);
    }

    /** Goes on while pages are full and bring progress. A locked reward is left for the next run, so that it hides nobody. */
    private void drain(Function<Set<UUID>, List<UUID>> nextPage, Function<UUID, Command<Boolean>> command) {
        Set<UUID> busy = new HashSet<>();
        Optional<Refusal> failure = Optional.empty();
        boolean more = true;
        while (more && !Thread.currentThread().isInterrupted()) {
            List<UUID> page = nextPage.apply(busy);
            boolean progress = false;
            for (Ticket<Boolean> ticket :
                    service.executeJob(page.stream().map(command).toList())) {
                progress |= busy.addAll(ticket.blockedBy());
                progress |= ticket.answer().join().either(done -> done, refusal -> false);
                failure = failure.or(ticket.answer().join()::refused);
            }
            more = progress && page.size() == PAGE;
        }
        if (failure.isPresent()) {
            throw new JobFailedException(failure.get());
        }
    }
}
