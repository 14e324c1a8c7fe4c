package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.api.support.TestRun;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.model.Scenario;
import io.rewardstock.domain.model.Step;
import io.rewardstock.domain.model.SystemUnderTest;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.query.BillingFilter;
import io.rewardstock.domain.query.BillingQueries;
import io.rewardstock.domain.query.RewardQueries;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

/** Random commands, in batches of random size on a real database, must be answered as the model answers them one by one. */
class RandomCommandsTest implements SystemUnderTest {
    private final Set<String> met = new HashSet<>();
    private SpareNode node;

    @Test
    void theServiceAgreesWithTheModel() throws Exception {
        try (SpareNode spare = SpareNode.takeWithoutJobs()) {
            node = spare;
            for (long seed = 1; seed <= (TestRun.THOROUGH ? 3 : 2); seed++) {
                new Scenario(this, seed, node.clock().instant()).play();
            }
            assertThat(node.api().get("/internal/audit").at("/discrepancies")).isEqualTo("[]");
        }
        assertThat(met).containsAll(Scenario.OUTCOMES);
    }

    @Override
    @SuppressWarnings("unchecked")
    public void play(List<Step> steps) {
        List<Submission<Object>> tickets = service()
                .executeJob(steps.stream()
                        .map(step -> (Command<Object>) step.command())
                        .toList());
        // Halving would hide a batch that throws behind the right answers.
        assertThat(node.countSinceTaken("reward.batch.splits") + node.countSinceTaken("reward.fence.retries"))
                .as("splits and retries in %s", steps)
                .isZero();
        for (int i = 0; i < steps.size(); i++) {
            met.add(steps.get(i).judge(tickets.get(i).answer().join()));
        }
    }

    @Override
    public RewardStockService service() {
        return node.bean(RewardStockService.class);
    }

    @Override
    public Reservation stored(UUID fundingId) {
        return node.bean(TransactionTemplate.class)
                .execute(status -> node.bean(StockRepository.class)
                        .reservations(List.of(fundingId))
                        .get()
                        .get(fundingId));
    }

    @Override
    public List<UUID> waiters(UUID rewardId) {
        return node.bean(JdbcTemplate.class)
                .queryForList("select funding_id from waiter where reward_id = ? order by place", UUID.class, rewardId);
    }

    @Override
    public String stock(UUID rewardId) {
        RewardView now =
                node.bean(RewardQueries.class).find(ProjectScope.ALL, rewardId).value();
        return now.available() + "/" + now.held() + "/" + now.sold();
    }

    @Override
    public void pass(long seconds) {
        node.clock().advanceSeconds(seconds);
    }

    @Override
    public List<BillingEntry> billing(UUID projectId) {
        List<BillingEntry> entries = new ArrayList<>();
        node.bean(BillingQueries.class)
                .export(BillingFilter.all(ProjectScope.of(List.of(projectId))), billed -> entries.add(billed.entry()));
        Answer summary = node.api().get("/internal/projects/" + projectId + "/summary");
        Answer totals = node.api().get("/internal/billing/totals?projectId=" + projectId);
        if (!entries.isEmpty()) {
            assertThat(summary.at("/charged") + summary.at("/refunded"))
                    .isEqualTo(totals.at("/items/0/charged") + totals.at("/items/0/refunded"));
        }
        return entries;
    }
}
