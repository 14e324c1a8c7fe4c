package io.rewardstock.domain.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.projects.DescribeProject;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import org.junit.jupiter.api.Test;

class OneCurrencyTest extends Sale {
    private final Item own = units(reward(9), 1);
    private final Item other = units(anotherProjectsReward(), 1);

    @Test
    void aCartCannotAddTwoCurrencies() {
        Backer backer = backer().holding(own);
        run(new DescribeProject(projectId, "Album", "USD", null));

        assertThat(List.of(backer().reserves(own, other), backer().queues(own, other), backer.changesTo(own, other)))
                .containsOnly("INVALID_REQUEST");
        assertThat(refusal.detail()).endsWith("KRW and USD");
        assertThat(backer.changesTo(other)).isEqualTo("PENDING");
    }

    @Test
    void whatIsStoredStaysAndCanStillBeChangedAndPaid() {
        Backer backer = backer().holding(own, other);
        run(new DescribeProject(projectId, "Album", "USD", null));

        assertThat(backer.changesTo(own, other, own)).isEqualTo("PENDING");
        assertThat(backer.expired().paid().amount()).isEqualTo(300);
    }
}
