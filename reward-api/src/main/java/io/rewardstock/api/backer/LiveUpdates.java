package io.rewardstock.api.backer;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.api.access.Backer;
import io.rewardstock.api.access.BackerSessions;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.health.JobRunner;
import io.rewardstock.infra.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.SmartLifecycle;
import org.springframework.http.MediaType;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The open streams of this node. One thread serves them all, a round at a time. */
@Component
class LiveUpdates implements SmartLifecycle {

    private static final int STREAMS_A_BACKER = 10;

    private final Set<Viewer> viewers = ConcurrentHashMap.newKeySet();
    private final Map<Caller, Integer> streamsByBacker = new ConcurrentHashMap<>();
    private final Broadcast broadcast;
    private final BackerSessions links;
    private final JobRunner tasks;
    private final int maxViewers;
    private volatile boolean running;

    LiveUpdates(
            BackerSessions links,
            EventFeed feed,
            CampaignViewCache offers,
            JobRunner tasks,
            JsonMapper json,
            Settings settings,
            MeterRegistry registry) {
        this.links = links;
        this.broadcast = new Broadcast(feed, offers, json);
        this.tasks = tasks;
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
        if (streamsByBacker.getOrDefault(backer.caller(), 0) >= STREAMS_A_BACKER) {
            throw new RefusalException(
                    Code.TOO_MANY_REQUESTS.because("A backer may have " + STREAMS_A_BACKER + " live pages open"));
        }
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        response.setBufferSize(8192);
        // Asks nginx and its like not to hold events back.
        response.setHeader("X-Accel-Buffering", "no");
        Viewer viewer = new Viewer(backer, after, request.startAsync(), this::forget);
        viewers.add(viewer);
        streamsByBacker.merge(backer.caller(), 1, Integer::sum);
        viewer.listen();
    }

    private void forget(Viewer viewer) {
        viewers.remove(viewer);
        streamsByBacker.computeIfPresent(
                viewer.backer().caller(), (same, streams) -> streams == 1 ? null : streams - 1);
    }

    @Scheduled(fixedDelay = 200)
    void round() {
        viewers.stream().filter(viewer -> links.revoked(viewer.backer())).forEach(Viewer::close);
        tasks.run(
                "live updates",
                () -> broadcast.round(viewers.stream().filter(Viewer::ready).toList()));
    }

    @Override
    public void start() {
        running = true;
    }

    /** This comes before the web server's graceful stop, which would otherwise wait for streams that never end. */
    @Override
    public void stop() {
        running = false;
        viewers.forEach(Viewer::close);
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
