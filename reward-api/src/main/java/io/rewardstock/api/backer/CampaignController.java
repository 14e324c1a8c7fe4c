package io.rewardstock.api.backer;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.rewardstock.api.access.Backer;
import io.rewardstock.api.access.BackerSessions;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.input.PageSize;
import io.rewardstock.api.reservation.ReservationResponse;
import io.rewardstock.api.seat.SeatListService;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.BillingFilter;
import io.rewardstock.domain.query.BillingQueries;
import io.rewardstock.domain.query.Checkouts;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.query.RewardQueries;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.infra.json.ItemResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What the backer's page shows. Everything is confined to the token's project. */
@RestController
@RequestMapping("/api")
class CampaignController {
    private static final int RESERVATIONS_SHOWN = 50;

    /** {@code position} is where the live stream must start so that no later change is missed. */
    record Campaign(
            Instant now,
            String checkoutUrl,
            int maxUnits,
            long position,
            @JsonUnwrapped CampaignView offer) {}

    /**
     * @param throughRoom whether it waited in a room, or does
     * @param holdSeconds the length that its deadline was set by; 0 for one that was set outright
     */
    record Own(
            @JsonUnwrapped ReservationResponse reservation,
            boolean throughRoom,
            int holdSeconds,
            boolean received,
            Checkouts.State checkout) {
        static Own of(Reservation stored, Map<UUID, Checkouts.State> checkouts) {
            return new Own(
                    ReservationResponse.forBacker(stored),
                    stored.roomRewardId() != null,
                    stored.hold() == null ? 0 : stored.hold().seconds(),
                    stored.origin().givenBy() != null
                            && !stored.userId().equals(stored.origin().givenBy()),
                    checkouts.getOrDefault(stored.fundingId(), Checkouts.State.NEVER));
        }
    }

    /** It does not say who got the units, or what they did with them. */
    record Given(Instant at, List<ItemResponse> reservedItems) {}

    record Cancelled(UUID fundingId, Instant at, List<ItemResponse> reservedItems, long refundToOthers) {
        static Cancelled of(ReservationQueries.Cancelled step) {
            return new Cancelled(step.fundingId(), step.at(), ItemResponse.of(step.items()), step.refundToOthers());
        }
    }

    /** @param fundingId null if the units were someone else's by then */
    record Refund(@Nullable UUID fundingId, Instant at, long amount, boolean settled) {}

    record Mine(
            List<Own> items,
            List<Given> given,
            List<Cancelled> cancelled,
            List<Refund> refunds,
            Map<UUID, List<String>> accessible) {}

    record Renewal(@Nullable String token) {}

    private final ReadExecutor reads;
    private final RewardQueries rewards;
    private final ReservationQueries reservations;
    private final EventFeed feed;
    private final LiveUpdates live;
    private final SeatListService halls;
    private final Clock clock;
    private final CampaignViewCache offers;
    private final BackerSessions sessions;
    private final Checkouts checkouts;
    private final BillingQueries billing;

    CampaignController(
            ReadExecutor reads,
            RewardQueries rewards,
            ReservationQueries reservations,
            EventFeed feed,
            LiveUpdates live,
            SeatListService halls,
            Clock clock,
            CampaignViewCache offers,
            BackerSessions sessions,
            Checkouts checkouts,
            BillingQueries billing) {
        this.billing = billing;
        this.checkouts = checkouts;
        this.reads = reads;
        this.rewards = rewards;
        this.reservations = reservations;
        this.feed = feed;
        this.live = live;
        this.halls = halls;
        this.clock = clock;
        this.offers = offers;
        this.sessions = sessions;
    }

    @GetMapping("/campaign")
    Reply<Campaign> campaign(@AuthenticationPrincipal Backer backer) {
        return Reply.ok(reads.submit(
                        backer.shareForCampaign(),
                        () -> Outcome.of(new Campaign(
                                clock.instant(),
                                backer.checkoutUrl(),
                                backer.caller().maxUnpaid(),
                                feed.head(),
                                offers.of(backer.projectId())))))
                .large();
    }

    @GetMapping("/rewards/{rewardId}/seats")
    Reply<SeatListService.Hall> hall(@AuthenticationPrincipal Backer backer, @PathVariable UUID rewardId) {
        return Reply.compressed(halls.forPage(rewardId, backer.projectId(), backer.share()));
    }

    @GetMapping("/reservations")
    Reply<Mine> reservations(@AuthenticationPrincipal Backer backer) {
        return Reply.ok(reads.submit(backer.share(), () -> {
            List<Reservation> own = reservations.madeBy(backer.caller(), RESERVATIONS_SHOWN);
            Map<UUID, Checkouts.State> states = checkouts.of(own);
            return Outcome.of(new Mine(
                    own.stream().map(each -> Own.of(each, states)).toList(),
                    reservations.givenBy(backer.caller(), RESERVATIONS_SHOWN).stream()
                            .map(gift -> new Given(gift.at(), ItemResponse.of(gift.items())))
                            .toList(),
                    reservations.cancelledIn(backer.caller(), own).stream()
                            .map(Cancelled::of)
                            .toList(),
                    refunds(backer, own),
                    rewards.accessibleSeats(own.stream()
                            .flatMap(each -> each.ownedItems().stream())
                            .toList())));
        }));
    }

    private List<Refund> refunds(Backer backer, List<Reservation> own) {
        Set<UUID> fundingIds = own.stream().map(Reservation::fundingId).collect(toSet());
        BillingFilter paidByThem = new BillingFilter(
                ProjectScope.ALL, backer.projectId(), null, backer.caller().userId(), null, null, null, null, null);
        return Stream.iterate(
                        billing.list(paidByThem, null, PageSize.MAX),
                        Objects::nonNull,
                        page -> page.next() == null ? null : billing.list(paidByThem, page.next(), PageSize.MAX))
                .flatMap(page -> page.items().stream())
                .filter(billed -> billed.entry().amount() < 0)
                .map(billed -> new Refund(
                        fundingIds.contains(billed.fundingId()) ? billed.fundingId() : null,
                        billed.entry().at(),
                        -billed.entry().amount(),
                        Boolean.TRUE.equals(billed.entry().settled())))
                .toList();
    }

    @GetMapping("/live")
    void live(
            @AuthenticationPrincipal Backer backer,
            @RequestParam long after,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        live.watch(backer, after, request, response);
    }

    /** One update, for a page that can have no stream. */
    @GetMapping("/changes")
    Reply<Update> changes(@AuthenticationPrincipal Backer backer, @RequestParam long after) {
        return Reply.ok(reads.<Update>submit(backer.shareForCampaign(), () -> {
                    long head = feed.head();
                    EventFeed.SeatEvents seats = Update.canCatchUp(after, head) ? feed.seatEvents(after, head) : null;
                    return seats != null && seats.after() == after
                            ? Outcome.of(Update.of(null, offers.of(backer.projectId()), seats.events(), after, head))
                            : Refusal.invalid("after", "is too far from the feed's end")
                                    .outcome();
                }))
                .large();
    }

    @GetMapping("/token")
    Renewal token(@AuthenticationPrincipal Backer backer) {
        return new Renewal(sessions.renew(backer).orElse(null));
    }
}
