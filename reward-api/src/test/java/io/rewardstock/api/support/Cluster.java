package io.rewardstock.api.support;

import io.rewardstock.infra.settings.Profile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Nodes on one database, one Redis and one clock. A node starts when it is first asked for, and lasts for the whole test run. */
public final class Cluster {
    /** JUnit calls it after every test class. The polling of idle nodes would take CPU from the tests that follow. */
    public static final class PauseJobs implements AfterAllCallback {
        @Override
        public void afterAll(ExtensionContext context) {
            if (shared != null) {
                shared.nodes.values().forEach(Node::stopJobs);
            }
        }
    }

    private static Cluster shared;

    private final MovableClock clock = new MovableClock();
    private final TestDatabase database = Servers.newDatabase();
    private final String redis = Servers.redisSetting();
    private final Map<List<String>, Node> nodes = new HashMap<>();

    private Cluster() throws Exception {}

    /** {@code hikaricp} is {@code baseline} with a larger pool, so the quick tests leave it out. */
    public static List<Profile> profiles() {
        return Stream.of(Profile.values())
                .filter(each -> each != Profile.HIKARICP || TestRun.THOROUGH)
                .toList();
    }

    public static synchronized Cluster shared() {
        try {
            if (shared == null) {
                shared = new Cluster();
            }
            return shared;
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }

    public Node node(Profile profile) {
        return node(List.of("--spring.profiles.active=" + profile.label(), redis));
    }

    /** Its background jobs run until the end of the test class. */
    public synchronized Node node(List<String> settings) {
        Node node = nodes.computeIfAbsent(
                settings, same -> Servers.stoppedAtExit(new Node(database, clock, settings.toArray(String[]::new))));
        node.startJobs();
        return node;
    }

    /** Each node in turn. */
    public Api api(int turn) {
        // All of them start before the first answers, so that a crowd still arrives at once.
        List<Node> all = profiles().stream().map(this::node).toList();
        return all.get(turn % all.size()).api();
    }

    public MovableClock clock() {
        return clock;
    }

    public TestDatabase database() {
        return database;
    }
}
