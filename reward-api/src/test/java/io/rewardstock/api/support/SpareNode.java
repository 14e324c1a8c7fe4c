package io.rewardstock.api.support;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** For a test that needs a database to itself. Tests take turns with one node, since starting another takes seconds. */
public final class SpareNode extends Node {
    public static final UUID PROJECT_OF_THE_KEY = UUID.randomUUID();

    /** The service token is {@code secret}. The key {@code set}, whose token is {@code other}, reads one project. */
    public static final List<String> GUARDED = List.of(
            "--reward.service-token=secret",
            "--reward.keys.set.token=other",
            "--reward.keys.set.scopes=read",
            "--reward.keys.set.projects=" + PROJECT_OF_THE_KEY);

    private static final Map<List<String>, SpareNode> BY_SETTINGS = new HashMap<>();

    private final TestDatabase database;
    private final MovableClock clock;
    private final Map<String, Double> countsBefore = new HashMap<>();

    private SpareNode(TestDatabase database, MovableClock clock, List<String> settings) {
        super(database, clock, settings.toArray(String[]::new));
        this.database = database;
        this.clock = clock;
        Servers.stoppedAtExit((AutoCloseable) super::close);
        stopJobs();
    }

    /** Its database is empty, and its background jobs are running. */
    public static SpareNode take() throws Exception {
        return take(List.of());
    }

    public static SpareNode take(List<String> settings) throws Exception {
        SpareNode node = takeWithoutJobs(settings);
        node.startJobs();
        return node;
    }

    public static SpareNode takeWithoutJobs() throws Exception {
        return takeWithoutJobs(List.of());
    }

    private static SpareNode takeWithoutJobs(List<String> settings) throws Exception {
        SpareNode node = BY_SETTINGS.get(settings);
        if (node == null) {
            node = new SpareNode(Servers.newDatabase(), new MovableClock(), settings);
            BY_SETTINGS.put(settings, node);
        } else {
            node.empty();
        }
        return node;
    }

    public TestDatabase database() {
        return database;
    }

    public MovableClock clock() {
        return clock;
    }

    /** For the counters of lost races and split batches. */
    public double countSinceTaken(String counter) {
        return count(counter) - countsBefore.getOrDefault(counter, 0.0);
    }

    private void empty() {
        database.sql().execute("truncate " + database.sql().queryForObject("""
                select string_agg(tablename, ', ') from pg_tables
                where schemaname = 'public' and tablename not in ('flyway_schema_history', 'signing_key', 'heartbeat')""", String.class));
        Stream.of("reward.fence.retries", "reward.batch.splits").forEach(name -> countsBefore.put(name, count(name)));
    }

    /** Gives it back. With no jobs it costs the other tests nothing. */
    @Override
    public void close() {
        stopJobs();
    }
}
