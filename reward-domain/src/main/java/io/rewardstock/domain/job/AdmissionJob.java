package io.rewardstock.domain.job;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.command.rooms.Admit;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.query.TurnQueries;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Gives the people at the front of each waiting room their holds. Safe to run on all nodes at once. */
public class AdmissionJob {
    private static final int GROUPS_A_TRANSACTION = 20;
    private static final int PAGES_BEFORE_ANSWERING = 2;

    private final Backlog backlog;
    private final RewardStockService service;
    private final TurnQueries turns;
    private final Clock clock;
    /** Groups of rooms in which nobody fitted. They are not locked again until one of their rewards changes. */
    private final Set<List<Backlog.RoomState>> stuck = new HashSet<>();

    public AdmissionJob(Backlog backlog, RewardStockService service, TurnQueries turns, Clock clock) {
        this.backlog = backlog;
        this.service = service;
        this.turns = turns;
        this.clock = clock;
    }

    /** Serves every room, a page each in turn, until nobody else can be served. */
    public synchronized void admitAll() {
        List<Refusal> failures = new ArrayList<>();
        boolean progress = true;
        while (progress && !Thread.currentThread().isInterrupted()) {
            Set<List<Backlog.RoomState>> candidates =
                    new LinkedHashSet<>(RoomGroups.of(backlog.roomsToServe(clock.instant())));
            stuck.retainAll(candidates);
            candidates.removeAll(stuck);
            if (!candidates.isEmpty()) {
                turns.flush();
            }
            List<List<Backlog.RoomState>> groups = List.copyOf(candidates);
            progress = false;
            for (int from = 0; from < groups.size(); from += GROUPS_A_TRANSACTION) {
                progress |= admit(groups.subList(from, Math.min(groups.size(), from + GROUPS_A_TRANSACTION)), failures);
            }
        }
        if (!failures.isEmpty()) {
            throw new JobFailedException(failures.get(0));
        }
    }

    /** Empties a small room that has just closed, so that its operator sees the result at once. */
    public void turnAway(UUID rewardId) {
        for (int page = 0; page < PAGES_BEFORE_ANSWERING; page++) {
            service.executeJob(List.of(new Admit(rewardId)));
        }
    }

    private boolean admit(List<List<Backlog.RoomState>> groups, List<Refusal> failures) {
        List<Submission<Integer>> submissions = service.executeJob(groups.stream()
                .map(rooms -> new Admit(
                        rooms.stream().map(Backlog.RoomState::rewardId).collect(toSet())))
                .toList());
        boolean progress = false;
        for (int i = 0; i < groups.size(); i++) {
            Outcome<Integer> outcome = submissions.get(i).answer().join();
            outcome.refused().ifPresent(failures::add);
            if (outcome instanceof Outcome.Accepted<Integer> served) {
                progress |= served.value() > 0;
                if (served.value() == 0) {
                    stuck.add(groups.get(i));
                }
            }
        }
        return progress;
    }
}
