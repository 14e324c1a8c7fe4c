package io.rewardstock.api.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.WebhookServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A process of its own, since only a JVM's start can give it a file of host names. */
@Slow
class WebhookHostIT {
    @Test
    void aHostWithAnUnderscoreGetsItsDeliveries() throws Exception {
        Path hosts = Files.writeString(Servers.folder().resolve("hosts"), "127.0.0.1 localhost shop_hooks\n");
        List<String> settings = new ArrayList<>(Servers.newDatabase().settings());
        try (WebhookServer hook = new WebhookServer()) {
            hook.settings("shop").forEach(setting -> settings.add(setting.replace("127.0.0.1", "shop_hooks")));
            settings.add("--reward.warm-up.enabled=false");
            try (ServiceProcess service = new ServiceProcess(
                            List.of("-Djdk.net.hosts.file=" + hosts, "-jar", ServiceProcess.jar()), settings)
                    .awaitListening()) {
                Shop shop = new Shop(service.api());
                shop.funding(shop.reward(1), 1).held();

                await().untilAsserted(() -> assertThat(hook.events()).hasSize(1));
            }
        }
    }
}
