package io.rewardstock.domain.job;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.Command;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * Runs a job's commands a page at a time. A page that fails or is slow makes the next one smaller, and a reservation that
 * keeps failing is set aside for a while, so that the rest go on. It is for one thread.
 */
final class JobPages {
    private static final long SLOW_NANOS = MILLISECONDS.toNanos(500);
    private static final int LONGEST_PAUSE_SECONDS = 60;

    /** With so many of its reservations set aside, a reward is too. */
    private static final int FAILURES_OF_A_REWARD = 20;

    private record Failure(int count, long retryAtNanos, Set<UUID> rewardIds, Refusal cause) {}

    private final RewardStockService service;
    private final LongSupplier nanoTime;
    private final int largest;
    private final Map<UUID, Failure> failures = new HashMap<>();
    private int size;

    JobPages(RewardStockService service, LongSupplier nanoTime, int largest) {
        this.service = service;
        this.nanoTime = nanoTime;
        this.largest = largest;
        this.size = largest;
    }

    int size() {
        return size;
    }

    /** The ids of the fundings and rewards to leave out for now. */
    Set<UUID> setAside() {
        long now = nanoTime.getAsLong();
        // One that has not come up again since its pause ended needs no more work.
        failures.values().removeIf(failure -> now - failure.retryAtNanos() > SECONDS.toNanos(LONGEST_PAUSE_SECONDS));
        Set<UUID> ids = new HashSet<>();
        Map<UUID, Integer> byReward = new HashMap<>();
        failures.forEach((fundingId, failure) -> {
            if (now - failure.retryAtNanos() < 0) {
                ids.add(fundingId);
                failure.rewardIds().stream()
                        .filter(id -> byReward.merge(id, 1, Integer::sum) >= FAILURES_OF_A_REWARD)
                        .forEach(ids::add);
            }
        });
        return ids;
    }

    /** Says what is set aside, if anything is. */
    Optional<Refusal> report() {
        Set<UUID> ids = setAside();
        List<UUID> waiting = failures.keySet().stream().filter(ids::contains).toList();
        return waiting.stream()
                .findFirst()
                .map(fundingId -> Code.UNAVAILABLE.because(waiting.size()
                        + " reservation(s) keep failing and are set aside, such as funding " + fundingId + ": "
                        + requireNonNull(failures.get(fundingId)).cause().detail()));
    }

    List<Submission<Boolean>> run(List<UUID> fundingIds, Function<UUID, Command<Boolean>> command) {
        int before = size;
        // Halved first, so that it stays so if the page throws.
        size = Math.max(1, Math.min(size, fundingIds.size()) / 2);
        long began = nanoTime.getAsLong();
        List<Submission<Boolean>> submissions =
                service.executeJob(fundingIds.stream().map(command).toList());
        boolean failedTogether = false;
        for (int i = 0; i < submissions.size(); i++) {
            Refusal refusal = submissions.get(i).answer().join().refused().orElse(null);
            if (refusal == null || refusal.code() == Code.STOCK_LOCK_TIMEOUT) {
                failures.remove(fundingIds.get(i));
            } else if (refusal.unwritable() || submissions.size() == 1) {
                noteFailure(fundingIds.get(i), submissions.get(i).rewardIds(), refusal);
            } else {
                failedTogether = true;
            }
        }
        if (!failedTogether && nanoTime.getAsLong() - began < SLOW_NANOS) {
            size = fundingIds.isEmpty() ? before : Math.min(largest, 2 * before);
        }
        return submissions;
    }

    /** The first failure may be chance. The pause is then 2 s, and doubles. */
    private void noteFailure(UUID fundingId, Set<UUID> rewardIds, Refusal cause) {
        Failure earlier = failures.get(fundingId);
        int count = earlier == null ? 0 : earlier.count();
        long pause = count == 0 ? 0 : Math.min(LONGEST_PAUSE_SECONDS, 1L << Math.min(count, 6));
        failures.put(
                fundingId, new Failure(count + 1, nanoTime.getAsLong() + SECONDS.toNanos(pause), rewardIds, cause));
    }
}
