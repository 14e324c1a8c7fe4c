package io.rewardstock.api.support;

import io.rewardstock.infra.settings.Profile;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One node of each profile, on one database, one Redis and one clock. A node starts when it is first asked for, and lasts for the whole test run. */
public final class Cluster {
    private static Cluster shared;

    private final MovableClock clock = new MovableClock();
    private final TestDatabase database = Servers.newDatabase();
    private final String redis = Servers.redisSetting();
    private final Map<Profile, Node> nodes = new EnumMap<>(Profile.class);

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

    public synchronized Node node(Profile profile) {
        return nodes.computeIfAbsent(
                profile,
                same -> Servers.stoppedAtExit(
                        new Node(database, clock, "--spring.profiles.active=" + profile.label(), redis)));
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
