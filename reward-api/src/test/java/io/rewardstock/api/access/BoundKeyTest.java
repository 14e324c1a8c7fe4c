package io.rewardstock.api.access;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.RawCall;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.ProjectQueries;
import io.rewardstock.domain.query.Reports;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.query.RewardQueries;
import io.rewardstock.domain.query.SeatQueries;
import io.rewardstock.domain.refusal.Code;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What a key that is bound to one project can see and do. */
class BoundKeyTest {
    private static final Cluster CLUSTER = Cluster.shared();
    private static Node node;

    private final Api platform = node.api().bearing(GuardedNodes.TOKEN);
    private final Shop own = new Shop(platform);
    private final Shop other = new Shop(platform);
    private final String name = randomUUID().toString();
    private final Api creator = node.api()
            .bearing(platform.post(
                            "/internal/keys",
                            Api.json(
                                    "name",
                                    name,
                                    "scopes",
                                    List.of("manage"),
                                    "projectIds",
                                    List.of(own.projectId()),
                                    "expiresAt",
                                    CLUSTER.clock().inSeconds(600)))
                    .expect(201)
                    .at("/token"));

    @BeforeAll
    static void start() {
        node = GuardedNodes.withServiceToken();
    }

    @Test
    void aFormBodyDoesNotReachAnotherProjectsSales() {
        own.reward(1);
        UUID foreign = other.reward(1, "price", 77_777);
        other.funding(foreign, 1).paid();

        creator.with("Content-Type", "application/x-www-form-urlencoded")
                .call("GET", "/console/projects/" + own.projectId() + "/sales", "rewardId=" + foreign)
                .invalid("body");
    }

    @Test
    void itsEntriesHaveNoReasonOrActorOfASharedOrder() {
        UUID reward = own.reward(5);
        Funding shared = own.funding(Funding.item(reward, 1), Funding.item(other.reward(5), 1))
                .paid();
        for (Funding order : List.of(shared, own.funding(reward, 1).paid())) {
            order.asUser()
                    .post(
                            "/internal/rewards/restore-stock/" + order.id() + "?reason="
                                    + (order.equals(shared) ? "hush" : "Own"),
                            null)
                    .ok();
        }

        assertThat(own.billing("").each("/items", "reason")).contains("hush");
        Answer seen = creator.get("/internal/billing");
        assertThat(seen.each("/items", "reason")).containsExactly("", "", "", "Own");
        assertThat(seen.each("/items", "actor")).containsExactly("", "service", "", "service");
        assertThat(creator.get("/internal/billing.csv").body()).contains("Own").doesNotContain("hush");
    }

    @Test
    void aPackerUndoesOnlyTheirOwnRedemptionEvenInASharedOrder() {
        UUID reward = own.reward(5);
        Funding order = own.funding(Funding.item(reward, 2), Funding.item(other.reward(5), 1))
                .paid();
        Funding packer = order.via(node.api()
                .bearing(platform.post(
                                "/internal/keys",
                                Api.json(
                                        "name",
                                        "p" + name,
                                        "scopes",
                                        List.of("redeem"),
                                        "projectIds",
                                        List.of(own.projectId())))
                        .expect(201)
                        .at("/token")));
        UUID others = randomUUID();
        UUID mistake = randomUUID();
        order.redeem(others, Funding.item(reward, 1)).ok();
        packer.redeem(mistake).ok();

        packer.unredeem(others).refused(403, "FORBIDDEN");
        assertThat(packer.unredeem(mistake).ok().each("/reservedItems", "redeemed"))
                .containsExactly("1");
    }

    @Test
    void itsLinksAndTheirStreamsEndWhenItIsRevoked() throws IOException {
        UUID reward = own.reward(5);
        Api page = pageOf(new Shop(creator, own.projectId()), randomUUID());
        Api renewed = node.api().bearing(page.get("/api/token").ok().at("/token"));
        Api ofPlatform = pageOf(own, randomUUID());
        hold(page, reward).ok();

        try (RawCall live = new RawCall(page, "GET /api/live?after=0 HTTP/1.0")) {
            await().until(live::answering);
            platform.call("DELETE", "/internal/keys/" + name, null).expect(204);
            page.get("/api/campaign").refused(401, "UNAUTHENTICATED");
            assertThat(live.rest()).startsWith("HTTP/1.1 200");
        }
        renewed.get("/api/campaign").refused(401, "UNAUTHENTICATED");
        ofPlatform.get("/api/campaign").ok();
        assertThat(own.stock(reward)).isEqualTo("4/1/0");
    }

    @Test
    void itsLinksEndWhenItExpires() {
        Api page = pageOf(new Shop(creator, own.projectId()), randomUUID());
        CLUSTER.clock().advanceSeconds(600);
        page.get("/api/campaign").refused(401, "UNAUTHENTICATED");
    }

    @Test
    void itCannotUseUpABackersWritesInAnotherProject() {
        UUID user = randomUUID();
        UUID reward = own.reward(50);
        Api page = pageOf(new Shop(creator, own.projectId()), user);
        assertThat(Stream.generate(() -> hold(page, reward).outcome()).limit(GuardedNodes.WRITES_A_MINUTE + 2))
                .startsWith("200", "200")
                .contains("TOO_MANY_REQUESTS");

        hold(pageOf(other, user), other.reward(5)).ok();
    }

    @Test
    void ofACartOfTwoProjectsItSeesAndRedeemsOnlyItsOwnItems() {
        UUID mine = own.reward(5, "price", 100);
        UUID foreign = other.reward(5, "price", 7);
        Funding cart =
                own.funding(Funding.item(mine, 2), Funding.item(foreign, 2)).paid();
        UUID foreignParcel = randomUUID();
        cart.redeem(foreignParcel, Funding.item(foreign, 1)).ok();
        Funding seen = cart.via(creator);

        Answer read = seen.read().ok();
        assertThat(List.of(
                        read.at("/totalAmount"),
                        read.at("/itemsOmitted"),
                        read.at("/history"),
                        read.at("/redemptions")))
                .containsExactly("200", "true", "", "[]");
        seen.redeem(randomUUID(), Funding.item(foreign, 1)).refused(403, "FORBIDDEN");
        seen.restore().refused(403, "FORBIDDEN");
        seen.change(Funding.item(mine, 1)).refused(403, "FORBIDDEN");
        seen.unredeem(foreignParcel).refused(403, "FORBIDDEN");
        assertThat(List.of(
                        read,
                        creator.get("/internal/reservations"),
                        creator.get("/internal/reservations.csv"),
                        creator.get("/console/reservations?id=" + cart.id()),
                        seen.redeem(randomUUID())))
                .allSatisfy(answer -> assertThat(answer.ok().body())
                        .contains(mine.toString())
                        .doesNotContain(foreign.toString(), foreignParcel.toString()));

        assertThat(cart.read().each("/reservedItems", "redeemed")).containsExactly("2", "1");
        assertThat(creator.get("/internal/reservations?unredeemed=true").at("/items"))
                .isEqualTo("[]");
    }

    @Test
    void everyQueryHasItsProjectsAsAConditionWhateverFilterStandsBeforeIt() {
        UUID hall = other.hall("A", 2);
        UUID pool = other.pool(1);
        Funding paid = other.funding(hall, 1).paid();
        ProjectScope scope = ProjectScope.of(List.of(own.projectId()));
        Reports reports = node.bean(Reports.class);

        assertThat(List.of(
                        node.bean(RewardQueries.class).find(scope, hall),
                        node.bean(RewardQueries.class).history(scope, hall, null, 9),
                        node.bean(SeatQueries.class).seats(scope, hall),
                        node.bean(ProjectQueries.class).find(scope, other.projectId()),
                        node.bean(ProjectQueries.class).pool(scope, pool),
                        node.bean(ReservationQueries.class).find(scope, paid.id()),
                        reports.summary(scope, other.projectId())))
                .allMatch(outcome -> outcome.refused().orElseThrow().code().kind() == Code.Kind.NOT_FOUND);
        assertThat(reports.sales(scope, own.projectId(), hall)).isEmpty();
        assertThat(reports.sales(scope, other.projectId(), null)).isEmpty();
        assertThat(reports.cancellationPreview(scope, hall, false).paid().reservations())
                .isZero();
        assertThat(reports.statusCounts(scope, other.projectId()).confirmed()).isZero();
    }

    private static Api pageOf(Shop shop, UUID user) {
        return node.api().bearing(shop.backerSession(user).at("/token"));
    }

    private static Answer hold(Api page, UUID reward) {
        return page.post("/api/reservations", Api.json("key", randomUUID(), "items", List.of(Funding.item(reward, 1))));
    }
}
