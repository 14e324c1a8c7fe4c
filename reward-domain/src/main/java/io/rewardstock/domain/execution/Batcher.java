package io.rewardstock.domain.execution;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.stock.Command;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.ScheduledExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The default profile: one turn of the lock serves everyone who is waiting for it. The writer takes what is in the queue
 * now, and never waits to fill a batch.
 */
public final class Batcher implements StockCommands, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Batcher.class);
    /** Callers give up after five seconds, and are promised an answer within four. */
    private static final long DEADLINE_NANOS = MILLISECONDS.toNanos(3_300);

    private static final long TICK_MILLIS = 50;

    private final RewardStockService service;
    private final int maxSize;
    private final int capacity;
    private final BlockingDeque<Ticket<?>> queue = new LinkedBlockingDeque<>();
    /** Tickets whose reward is locked from outside. They hold no thread, and rejoin the queue on the next tick. */
    private final BlockingDeque<Ticket<?>> parked = new LinkedBlockingDeque<>();
    /** Every ticket that may be unanswered, oldest first, wherever it is. */
    private final ConcurrentLinkedQueue<Ticket<?>> issued = new ConcurrentLinkedQueue<>();
    /** The rewards that the parked tickets wait for. */
    private volatile Set<UUID> busyRewardIds = Set.of();

    private final ScheduledExecutorService threads;
    private volatile boolean closed;

    @SuppressWarnings("FutureReturnValueIgnored") // Neither task throws, and both run until close.
    public Batcher(RewardStockService service, int maxSize, int capacity) {
        this.service = service;
        this.maxSize = maxSize;
        this.capacity = capacity;
        threads = Executors.newScheduledThreadPool(2, task -> new Thread(task, "batcher"));
        threads.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, MILLISECONDS);
        threads.execute(this::write);
    }

    @Override
    public <R> CompletableFuture<Outcome<R>> submit(Command<R> command) {
        Ticket<R> ticket = service.ticket(command);
        int depth = depth();
        if (!busyRewardIds.isEmpty() && depth >= capacity / 4) {
            // Requests for a stuck reward may not use up the room that the others need.
            ticket.block(busyRewardIds);
        }
        if (!ticket.blockedBy().isEmpty()) {
            ticket.refuseAsLocked();
        } else if (closed || depth >= share(command.priority())) {
            ticket.refuse(Code.OVERLOADED.because(depth + " commands are waiting, of at most " + capacity));
        } else if (!ticket.answer().isDone()) {
            issued.add(ticket);
            queue.add(ticket);
        }
        return ticket.answer();
    }

    public int depth() {
        return queue.size() + parked.size();
    }

    private long share(Command.Priority priority) {
        return switch (priority) {
            case LOW -> capacity / 2;
            case NORMAL -> capacity * 4L / 5;
            case HIGH -> capacity;
        };
    }

    private void write() {
        while (!closed || !queue.isEmpty()) {
            try {
                Ticket<?> first = queue.poll(TICK_MILLIS, MILLISECONDS);
                if (first != null) {
                    List<Ticket<?>> batch = new ArrayList<>(List.of(first));
                    queue.drainTo(batch, maxSize - 1);
                    parked.addAll(service.execute(batch));
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                return;
            } catch (RuntimeException | Error failure) {
                // The writer must outlive anything; the batch's callers are answered at their deadline.
                log.error("A batch was dropped", failure);
            }
        }
    }

    private void tick() {
        for (Ticket<?> oldest = issued.peek(); oldest != null; oldest = issued.peek()) {
            if (!oldest.answer().isDone()) {
                if (oldest.ageNanos() < DEADLINE_NANOS) {
                    break;
                }
                refuseAsLate(oldest);
            }
            issued.remove();
        }
        Set<UUID> busy = new HashSet<>();
        for (Ticket<?> ticket = parked.pollLast(); ticket != null; ticket = parked.pollLast()) {
            busy.addAll(ticket.blockedBy());
            queue.addFirst(ticket);
        }
        busyRewardIds = busy;
    }

    private void refuseAsLate(Ticket<?> ticket) {
        if (ticket.blockedBy().isEmpty()) {
            ticket.refuse(Code.OVERLOADED.because("No commit within " + NANOSECONDS.toMillis(DEADLINE_NANOS)
                    + " ms, with " + depth() + " commands waiting"));
        } else {
            ticket.refuseAsLocked();
        }
    }

    /** Finishes what is in the queue. */
    @Override
    public void close() {
        closed = true;
        threads.shutdown();
        try {
            if (!threads.awaitTermination(DEADLINE_NANOS, NANOSECONDS)) {
                threads.shutdownNow();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
