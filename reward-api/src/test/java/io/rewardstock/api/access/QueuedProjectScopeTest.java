package io.rewardstock.api.access;

import static java.util.UUID.randomUUID;

import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@Slow
class QueuedProjectScopeTest {
    @Test
    void aBoundKeyQueuesForItsOwnRewardsAlone() throws Exception {
        UUID project = randomUUID();
        try (Node node = new Node(
                Servers.newDatabase(),
                new MovableClock(),
                Servers.rabbitSetting(),
                "--reward.service-token=secret",
                "--reward.keys.creator.token=bound",
                "--reward.keys.creator.scopes=manage",
                "--reward.keys.creator.projects=" + project)) {
            Shop own = new Shop(node.api().bearing("bound"), project);

            own.funding(own.reward(1), 1).queue().expect(202);
            own.funding(new Shop(node.api().bearing("secret")).reward(1), 1)
                    .queue()
                    .refused(403, "FORBIDDEN");
        }
    }
}
