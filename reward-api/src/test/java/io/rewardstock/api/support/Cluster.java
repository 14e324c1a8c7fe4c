package io.rewardstock.api.support;

import io.rewardstock.infra.settings.Profile;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One node of each profile, on one database, one Redis and one clock. It lasts for the whole test run. */
public final class Cluster {
    private static Cluster shared;

    private final MovableClock clock = new MovableClock();
    private final TestDatabase database = Servers.newDatabase();
    private final Map<Profile, Node> nodes = new EnumMap<>(Profile.class);

    private Cluster() throws Exception {
        for (Profile profile : Profile.values()) {
            nodes.put(
                    profile,
                    Servers.stoppedAtExit(new Node(
                            database, clock, "--spring.profiles.active=" + profile.label(), Servers.redisSetting())));
        }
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
        return nodes.get(profile);
    }

    /** Each node in turn. */
    public Api api(int turn) {
        return List.copyOf(nodes.values()).get(turn % nodes.size()).api();
    }

    public MovableClock clock() {
        return clock;
    }

    public TestDatabase database() {
        return database;
    }
}
