package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.model.CountedSale;
import io.rewardstock.domain.model.Step;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The simulation of counted stock, on the real SQL guards. -Dsimulation.commands sets how long it runs. */
class CountedStockTest implements CountedSale.Stage {
    private static final long COMMANDS = Long.getLong("simulation.commands", 2_000);

    private final Random random = new Random(1);
    private final List<Transition> events = new ArrayList<>();
    private MovableClock clock;
    private RewardStockService service;
    private long played;

    @Test
    void batchesThatOvertakeEachOtherAnswerAsIfTheyHadTakenTurns() throws Exception {
        try (SpareNode node = SpareNode.takeWithoutJobs()) {
            clock = node.clock();
            service = node.bean(RewardStockService.class);
            for (long seed = Long.getLong("simulation.seed", 1); played < COMMANDS; seed++) {
                events.clear();
                new CountedSale(this, seed).play();
            }

            System.out.println("Played " + played + " commands, with " + node.countSinceTaken("reward.fence.retries")
                    + " lost races");
            assertThat(node.countSinceTaken("reward.fence.retries")).isGreaterThan(20);
            assertThat(node.countSinceTaken("reward.batch.splits"))
                    .as("failures that were not lost races")
                    .isZero();
            assertThat(node.api().get("/internal/audit").at("/discrepancies")).isEqualTo("[]");
        }
    }

    @Override
    public void play(List<Step> steps) {
        Deque<Step> left = new ArrayDeque<>(steps);
        while (!left.isEmpty()) {
            commitNext(left, 0);
        }
    }

    /** Takes one edit or a few sales. Once they are decided with no lock, some of the steps that are left may commit first. */
    private void commitNext(Deque<Step> left, int depth) {
        List<Step> batch = new ArrayList<>(List.of(left.remove()));
        boolean edit = batch.get(0).command().editsTerms();
        while (!edit && !left.isEmpty() && !left.peek().command().editsTerms() && random.nextInt(4) > 0) {
            batch.add(left.remove());
        }
        List<List<Transition>> attempts = new ArrayList<>();
        List<Command<Object>> calls = batch.stream()
                .map(step -> watched(step.command(), set -> {
                    if (step.equals(batch.get(batch.size() - 1))) {
                        attempts.add(List.copyOf(set.finish().transitions()));
                        while (depth < 3
                                && attempts.size() == 1
                                && !attempts.get(0).isEmpty()
                                && !left.isEmpty()
                                && random.nextInt(3) > 0) {
                            CompletableFuture.runAsync(
                                            () -> commitNext(left, depth + 1), task -> new Thread(task).start())
                                    .join();
                        }
                    }
                }))
                .toList();
        List<Submission<Object>> answers = service.executeJob(calls);
        IntStream.range(0, batch.size())
                .forEach(i -> batch.get(i).judge(answers.get(i).answer().join()));
        events.addAll(attempts.get(attempts.size() - 1));
        played += batch.size();
    }

    private static Command<Object> watched(Command<?> command, Consumer<WorkingSet> afterDeciding) {
        return new Command<>() {
            @Override
            public Needs needs() {
                return command.needs();
            }

            @Override
            public boolean editsTerms() {
                return command.editsTerms();
            }

            @Override
            public Outcome<Object> decide(WorkingSet set, Instant now) {
                Outcome<Object> outcome = command.decide(set, now).map(Object.class::cast);
                afterDeciding.accept(set);
                return outcome;
            }
        };
    }

    @Override
    public <R> R must(Command<R> command) {
        return service.executeJob(List.of(command)).get(0).answer().join().value();
    }

    @Override
    public Instant advance(long seconds) {
        clock.advanceSeconds(seconds);
        return clock.instant();
    }

    @Override
    public List<Transition> events() {
        return events;
    }
}
