package io.rewardstock.api.access;

import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Node;
import java.util.ArrayList;
import java.util.List;

/** Two more nodes of the {@link Cluster}, which ask for a token. Each scope has a key, named {@code sell-key} with the token {@code secret-sell}. */
final class GuardedNodes {
    static final String TOKEN = "s3cret!token";
    static final List<String> SCOPES = List.of("metrics", "read", "redeem", "sell", "override", "manage");
    static final int WRITES_A_MINUTE = 10;

    private GuardedNodes() {}

    static Node withServiceToken() {
        return withKeys("--reward.service-token=" + TOKEN);
    }

    static Node withOnlyKeys() {
        return withKeys();
    }

    private static Node withKeys(String... more) {
        List<String> settings = new ArrayList<>(List.of(more));
        settings.add("--reward.pages.writes-per-minute=" + WRITES_A_MINUTE);
        for (String scope : SCOPES) {
            settings.add("--reward.keys.%1$s-key.token=secret-%1$s".formatted(scope));
            settings.add("--reward.keys.%1$s-key.scopes=%1$s".formatted(scope));
        }
        return Cluster.shared().node(settings);
    }
}
