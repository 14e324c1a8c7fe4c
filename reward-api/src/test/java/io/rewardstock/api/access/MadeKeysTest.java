package io.rewardstock.api.access;

import static io.rewardstock.api.support.Api.json;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.infra.settings.Profile;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class MadeKeysTest {
    private static final Cluster CLUSTER = Cluster.shared();
    private static Node node;
    private static Node other;

    private final Api admin = node.api().bearing(GuardedNodes.TOKEN);
    private final String name = "창작자 " + randomUUID();
    private final String path = "/internal/keys/" + name.replace("창작자 ", "%EC%B0%BD%EC%9E%91%EC%9E%90%20");

    @BeforeAll
    static void start() {
        node = GuardedNodes.withServiceToken();
        other = GuardedNodes.withOnlyKeys();
    }

    @Test
    void aKeyWorksAtOnceOnEveryNodeUntilItIsRevokedWithItsSessions() {
        Answer made = make("scopes", List.of("sell")).expect(201);
        String token = made.at("/token");
        Shop shop = new Shop(admin);
        Funding funding =
                shop.funding(shop.reward(9), 1).via(other.api().bearing(token)).held();
        String cookie = other.api()
                .post("/sign-in", json("token", token))
                .expect(204)
                .header("Set-Cookie")
                .split(";", -1)[0];
        other.api().with("Cookie", cookie).get("/console/settings").ok();

        assertThat(funding.read().at("/history/0/actor")).isEqualTo(name);
        assertThat(made.at("/consoleUrl")).isEqualTo(admin.url("/sign-in.html#token=" + token));
        assertThat(admin.get("/internal/keys?limit=1000").ok().body())
                .contains(name)
                .doesNotContain(token, "token");
        assertThat(CLUSTER.database().dump("access_key")).contains(name).doesNotContain(token.substring(4));

        admin.call("DELETE", path, null).expect(204);
        node.api().bearing(token).get("/internal/rewards").refused(401, "UNAUTHENTICATED");
        await().until(() -> funding.read().status() == 401);
        other.api().with("Cookie", cookie).get("/console/settings").refused(401, "UNAUTHENTICATED");
        admin.call("DELETE", path, null).refused(404, "KEY_NOT_FOUND");

        make().expect(201);
        node.api().with("Cookie", cookie).get("/console/settings").refused(401, "UNAUTHENTICATED");
    }

    @Test
    void aKeyMayNameEveryScope() {
        assertThat(make("scopes", GuardedNodes.SCOPES).expect(201).each("/scopes", ""))
                .isEqualTo(GuardedNodes.SCOPES);
    }

    @Test
    void aKeyEndsAtItsTime() {
        Api reader = node.api()
                .bearing(make("expiresAt", CLUSTER.clock().inSeconds(5))
                        .expect(201)
                        .at("/token"));
        CLUSTER.clock().advanceSeconds(4);
        reader.get("/internal/rewards").ok();
        CLUSTER.clock().advanceSeconds(1);
        reader.get("/internal/rewards").refused(401, "UNAUTHENTICATED");
    }

    @Test
    void badInputIsNamedAndMakesNoKey() {
        make("name", "a/b").invalid("name");
        make("name", "x".repeat(101)).invalid("name");
        make("scopes", List.of()).invalid("scopes");
        make("scopes", List.of("root")).invalid("scopes[0]");
        make("projectIds", List.of()).invalid("projectIds");
        make("projectIds", Stream.generate(UUID::randomUUID).limit(101).toList())
                .invalid("projectIds");
        make("expiresAt", CLUSTER.clock().inSeconds(0)).invalid("expiresAt");
        CLUSTER.node(Profile.BATCHED)
                .api()
                .post("/internal/keys", json("name", name, "scopes", List.of("read")))
                .invalid("request");
        Stream.of("read-key", "Service", "kafka")
                .forEach(taken -> make("name", taken).conflict("KEY_EXISTS"));

        make().expect(201);
        make().conflict("KEY_EXISTS");
    }

    private Answer make(Object... fields) {
        Map<String, Object> body = json("name", name, "scopes", List.of("read"));
        body.putAll(json(fields));
        return admin.post("/internal/keys", body);
    }
}
