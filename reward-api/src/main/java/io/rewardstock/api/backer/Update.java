package io.rewardstock.api.backer;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.ProjectQueries;
import io.rewardstock.domain.seat.SeatStatus;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What changed up to a position of the feed. With {@code all}, {@code rewards} is the whole campaign and not only those that changed. */
record Update(
        long position,
        boolean all,
        ProjectQueries.@Nullable Heading project,
        List<RewardView> rewards,
        Map<UUID, String> layouts,
        Map<UUID, Map<SeatStatus, List<String>>> seats) {
    /** Further behind than this many events, loading the hall again is cheaper than replaying. */
    private static final long MAX_CATCH_UP = 50_000;

    static boolean canCatchUp(long position, long head) {
        return position >= 0 && position <= head && head - position <= MAX_CATCH_UP;
    }

    /** For a page that has seen {@code known}, if anything, and the seats up to {@code after}. */
    static Update of(
            @Nullable CampaignView known, CampaignView offer, List<EventFeed.SeatEvent> events, long after, long head) {
        boolean all = known == null
                || !known.rewardIds().equals(offer.rewardIds())
                || !known.project().equals(offer.project());
        Set<RewardView> unchanged = all || known == null ? Set.of() : Set.copyOf(known.rewards());
        List<RewardView> changed = offer.rewards().stream()
                .filter(reward -> !unchanged.contains(reward))
                .toList();
        Map<UUID, String> layouts = new HashMap<>(offer.layouts());
        layouts.keySet().retainAll(changed.stream().map(RewardView::rewardId).collect(toSet()));
        return new Update(
                head, all, all ? offer.project() : null, changed, layouts, seats(events, after, offer.rewardIds()));
    }

    boolean saysNothing() {
        return !all && rewards.isEmpty() && seats.isEmpty();
    }

    /** Each seat's last status alone. */
    private static Map<UUID, Map<SeatStatus, List<String>>> seats(
            List<EventFeed.SeatEvent> events, long after, Set<UUID> rewardIds) {
        Map<List<Object>, EventFeed.SeatEvent> last = new LinkedHashMap<>();
        for (EventFeed.SeatEvent event : events) {
            if (event.position() > after && rewardIds.contains(event.rewardId())) {
                last.put(List.of(event.rewardId(), event.seat()), event);
            }
        }
        return last.values().stream()
                .collect(groupingBy(
                        EventFeed.SeatEvent::rewardId,
                        groupingBy(
                                EventFeed.SeatEvent::status, mapping(EventFeed.SeatEvent::seat, Collectors.toList()))));
    }
}
