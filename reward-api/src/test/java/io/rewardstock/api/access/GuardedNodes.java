package io.rewardstock.api.access;

import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Two more nodes of the {@link Cluster}, which ask for a token. Each scope has a key, named {@code sell-key} with the token {@code secret-sell}. */
final class GuardedNodes {
    static final String TOKEN = "s3cret!token";
    static final List<String> SCOPES = List.of("metrics", "read", "redeem", "sell", "override", "manage");
    static final int WRITES_A_MINUTE = 10;

    private static Node first;
    private static Node second;

    private GuardedNodes() {}

    static Node withServiceToken() {
        first = resume(first, "--reward.service-token=" + TOKEN);
        return first;
    }

    static Node withOnlyKeys() {
        second = resume(second);
        return second;
    }

    /** Their jobs would take CPU from the tests that follow. */
    static void pause() {
        Stream.of(first, second).filter(Objects::nonNull).forEach(Node::stopJobs);
    }

    private static Node resume(Node paused, String... more) {
        if (paused != null) {
            paused.startJobs();
            return paused;
        }
        List<String> settings = new ArrayList<>(List.of(more));
        settings.add("--reward.pages.writes-per-minute=" + WRITES_A_MINUTE);
        for (String scope : SCOPES) {
            settings.add("--reward.keys.%1$s-key.token=secret-%1$s".formatted(scope));
            settings.add("--reward.keys.%1$s-key.scopes=%1$s".formatted(scope));
        }
        return Servers.stoppedAtExit(
                new Node(Cluster.shared().database(), Cluster.shared().clock(), settings.toArray(String[]::new)));
    }
}
