package io.rewardstock.domain.queue;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.model.CountedSale;
import io.rewardstock.domain.model.Scenario;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** -Dsimulation.commands sets how long it runs, and -Dsimulation.seed where it begins. */
class SimulationTest {
    private static final long COMMANDS = Long.getLong("simulation.commands", 20_000);

    @Test
    void theRulesAgreeWithTheModelWhateverGoesWrong() {
        Map<String, Long> met = new TreeMap<>();
        long first = Long.getLong("simulation.seed", 1);
        for (long seed = first; met.getOrDefault("commands", 0L) < COMMANDS; seed++) {
            Simulation simulation = new Simulation(seed);
            new Scenario(simulation, seed, simulation.now).play();
            simulation.met.forEach((name, count) -> met.merge(name, count, Long::sum));
        }
        System.out.println("The simulation met " + met);

        assertThat(met.keySet())
                .containsAll(Scenario.OUTCOMES)
                .contains("a lost fence", "a failed commit", "a locked row", "a lost answer", "a resend");
    }

    /** A scenario's halls, rooms and limited pool put most of its batches under the lock. Here none of them is. */
    @Test
    void batchesThatOvertakeEachOtherAnswerAsIfTheyHadTakenTurns() {
        Map<String, Long> met = new TreeMap<>();
        for (long seed = Long.getLong("simulation.seed", 1); met.getOrDefault("commands", 0L) < COMMANDS / 2; seed++) {
            Simulation simulation = new Simulation(seed);
            new CountedSale(simulation, seed).play();
            simulation.met.forEach((name, count) -> met.merge(name, count, Long::sum));
        }

        System.out.println("The simulation of counted stock met " + met);
        assertThat(met.keySet())
                .contains(
                        "OUT_OF_STOCK",
                        "PURCHASE_LIMIT",
                        "a guard against an edit",
                        "a guard against the last units",
                        "a guard against units that came back",
                        "a guard against a buyer",
                        "a guard against a funding");
    }
}
