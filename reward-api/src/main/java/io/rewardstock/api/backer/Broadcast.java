package io.rewardstock.api.backer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.query.EventFeed;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/** Tells each viewer what changed since their last update. Viewers at the same position share one query and one message. */
final class Broadcast {
    /** A write is what finds out that a viewer has gone, and tells a viewer that the service has not. */
    private static final int ROUNDS_BETWEEN_SIGNS_OF_LIFE = 15;

    private static final byte[] RESET = "event: reset\ndata: {}\n\n".getBytes(UTF_8);
    private static final String YOURS = "event: yours\ndata: {}\n\n";

    private record Audience(UUID projectId, long position, boolean sawLastRound) {}

    private final EventFeed feed;
    private final CampaignViewCache offers;
    private final JsonMapper json;
    private Map<UUID, CampaignView> lastOffers = Map.of();
    private long round;

    Broadcast(EventFeed feed, CampaignViewCache offers, JsonMapper json) {
        this.feed = feed;
        this.offers = offers;
        this.json = json;
    }

    void round(List<Viewer> viewers) {
        round++;
        if (viewers.isEmpty()) {
            return;
        }
        // Otherwise a change would wait for the numbering job and then for this one.
        feed.numberNewEvents();
        long head = feed.head();
        long from = viewers.stream()
                .mapToLong(Viewer::position)
                .filter(position -> Update.canCatchUp(position, head))
                .min()
                .orElse(head);
        EventFeed.SeatEvents seats =
                from == head ? new EventFeed.SeatEvents(head, List.of()) : feed.seatEvents(from, head);
        Map<UUID, Long> lastOwn = from == head
                ? Map.of()
                : feed.lastEventsOf(viewers.stream().map(Viewer::userId).collect(toSet()), from, head);
        Map<UUID, CampaignView> current = offers.of(
                viewers.stream().map(viewer -> viewer.backer().projectId()).collect(toSet()));
        viewers.stream()
                .collect(groupingBy(viewer ->
                        new Audience(viewer.backer().projectId(), viewer.position(), viewer.sawRound(round - 1))))
                .forEach((audience, members) -> {
                    if (audience.position() < seats.after() || audience.position() > head) {
                        members.forEach(viewer -> viewer.send(RESET, head, round));
                        return;
                    }
                    String text = text(Update.of(
                            audience.sawLastRound() ? lastOffers.get(audience.projectId()) : null,
                            requireNonNull(current.get(audience.projectId())),
                            seats.events(),
                            audience.position(),
                            head));
                    byte[] shared = text.getBytes(UTF_8);
                    members.forEach(viewer -> viewer.send(
                            lastOwn.getOrDefault(viewer.userId(), 0L) > audience.position()
                                    ? (YOURS + text).getBytes(UTF_8)
                                    : shared,
                            head,
                            round));
                });
        lastOffers = current;
    }

    private String text(Update update) {
        return update.saysNothing() && round % ROUNDS_BETWEEN_SIGNS_OF_LIFE != 0
                ? ""
                : "id: " + update.position() + "\ndata: " + json.writeValueAsString(update) + "\n\n";
    }
}
