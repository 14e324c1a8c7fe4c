package io.rewardstock.api.backer;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.api.access.Backer;
import io.rewardstock.domain.execution.Database;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.RewardQueries;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.health.Repeater;
import io.rewardstock.infra.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The open streams of this node. One thread serves them all, a round at a time. */
@Component
class LiveUpdates implements SmartLifecycle {
    private static final Duration PAUSE = Duration.ofMillis(300);
    private static final int STREAMS_A_BACKER = 10;

    private final Set<Viewer> viewers = ConcurrentHashMap.newKeySet();
    private final Map<UUID, Integer> streamsByUser = new ConcurrentHashMap<>();
    private final Broadcast broadcast;
    private final Database database;
    private final int maxViewers;
    private volatile @Nullable Repeater repeater;

    LiveUpdates(
            EventFeed feed,
            RewardQueries rewards,
            Database database,
            JsonMapper json,
            Settings settings,
            MeterRegistry registry) {
        this.broadcast = new Broadcast(feed, rewards, json);
        this.database = database;
        this.maxViewers = settings.pages().maxViewers();
        Gauge.builder("reward.viewers", viewers::size)
                .description("Open live streams of backers' pages")
                .register(registry);
    }

    void watch(Backer backer, long after, HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (!isRunning() || viewers.size() >= maxViewers) {
            throw new RefusalException(
                    Code.OVERLOADED.because("This node takes no more live viewers; it has " + viewers.size()));
        }
        if (streamsByUser.getOrDefault(backer.caller().userId(), 0) >= STREAMS_A_BACKER) {
            throw new RefusalException(
                    Code.TOO_MANY_REQUESTS.because("A backer may have " + STREAMS_A_BACKER + " live pages open"));
        }
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        // Asks nginx and its like not to hold events back.
        response.setHeader("X-Accel-Buffering", "no");
        Viewer viewer = new Viewer(backer, after, request.startAsync(), this::forget);
        viewers.add(viewer);
        streamsByUser.merge(backer.caller().userId(), 1, Integer::sum);
        viewer.listen();
    }

    private void forget(Viewer viewer) {
        viewers.remove(viewer);
        streamsByUser.computeIfPresent(
                viewer.backer().caller().userId(), (userId, streams) -> streams == 1 ? null : streams - 1);
    }

    @Override
    public void start() {
        repeater = new Repeater("live updates", PAUSE, () -> {
            if (database.outage().isEmpty()) {
                broadcast.round(viewers.stream().filter(Viewer::ready).toList());
            }
        });
    }

    /** This comes before the web server's graceful stop, which would otherwise wait for streams that never end. */
    @Override
    public void stop() {
        Repeater running = repeater;
        repeater = null;
        if (running != null) {
            running.close();
        }
        viewers.forEach(Viewer::close);
    }

    @Override
    public boolean isRunning() {
        return repeater != null;
    }
}
