package io.rewardstock.api.fastpath;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.observation.Observation;
import io.micrometer.observation.ObservationHandler;
import io.micrometer.observation.ObservationRegistry;
import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.infra.settings.Profile;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.http.server.observation.ServerRequestObservationContext;

/** The fast path answers as Spring's does. Queueing and extending are their twins there. */
class FastPathTest {
    private static final String RESERVE = "/internal/rewards/reserve-stock";
    private static final String JSON = "application/json";

    private final Node node = Cluster.shared().node(Profile.BATCHED);
    private final Api api = node.api().with("X-User-Id", randomUUID()).with("X-Request-Id", "twin");
    private final Shop shop = new Shop(api);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Content-Type   | text/plain                     | {}
            Content-Type   | application/json;charset=nope  | {}
            Content-Type   | application/JSON;charset=euc-kr| {"한":1}
            X-User-Id      | 1-1-1-1-1                      | {}
            X-User-Id      | ''                             | {}
            Origin         | https://other.example          | {}
            Accept         | text/html                      | ''
            Accept         | */*                            | null
            Accept         | */*                            | []
            Accept         | */*                            | {"items":[null]}
            Accept         | */*                            | {"fundingId":7} {}
            """)
    void aBadBodyOrHeaderGetsTheSameAnswer(String header, String value, String body) {
        Api odd = api.with(header, value);

        assertSame(odd.post(RESERVE, body), odd.post(RESERVE + "/queued", body));
    }

    @ParameterizedTest
    @CsvSource({
        "POST, nope, ''",
        "POST, 00000000-0000-4000-8000-000000000000, ?x=1",
        "POST, a, ?x=%ff",
        "PUT, a, ''",
        "POST, a;b, ''"
    })
    void aBadPathOrMethodGetsTheSameAnswer(String method, String id, String query) {
        assertSame(
                api.call(method, "/internal/rewards/restore-stock/" + id + query, null),
                api.call(method, "/internal/reservations/" + id + "/extend" + query, null));
    }

    @Test
    void eachRouteIsCountedOnceUnderItsTemplateAndNeverReachesSpring() {
        Funding funding = shop.funding(shop.reward(1), 1);
        List<String> routes = List.of(
                RESERVE,
                "/internal/rewards/join-waiting-room",
                "/internal/reservations/{fundingId}/turn",
                "/internal/rewards/confirm-reservations/{fundingId}",
                "/internal/reservations/{fundingId}/redemptions",
                "/internal/rewards/restore-stock/{fundingId}");
        List<Long> before = routes.stream().map(this::count).toList();

        List<String> reachedSpring = watchSpring(funding.user());

        List<Answer> answers = List.of(
                funding.reserve(),
                funding.join(),
                funding.turn(),
                funding.confirm(),
                funding.redeem(randomUUID()),
                funding.again().restore());

        assertThat(answers)
                .allSatisfy(answer -> assertThat(answer.ok().header("Content-Type") + answer.header("Cache-Control"))
                        .isEqualTo(JSON + "no-store"));
        assertThat(routes.stream().map(this::count))
                .isEqualTo(before.stream().map(count -> count + 1).toList());
        funding.extend();
        assertThat(reachedSpring).containsExactly(funding.path() + "/extend");
        assertThat(FastPathRoute.ALL).extracting(FastPathRoute::template).containsExactlyInAnyOrderElementsOf(routes);
    }

    /** Spring's first filter starts an observation of each request that gets that far. */
    private List<String> watchSpring(UUID user) {
        List<String> paths = new CopyOnWriteArrayList<>();
        node.bean(ObservationRegistry.class)
                .observationConfig()
                .observationHandler(new ObservationHandler<ServerRequestObservationContext>() {
                    @Override
                    public boolean supportsContext(Observation.Context context) {
                        return context instanceof ServerRequestObservationContext;
                    }

                    @Override
                    public void onStart(ServerRequestObservationContext context) {
                        if (user.toString().equals(context.getCarrier().getHeader("X-User-Id"))) {
                            paths.add(context.getCarrier().getRequestURI());
                        }
                    }
                });
        return paths;
    }

    private long count(String uri) {
        return node
                .bean(MeterRegistry.class)
                .find("http.server.requests")
                .tags("uri", uri, "status", "200", "outcome", "SUCCESS", "error", "none", "exception", "none")
                .timers()
                .stream()
                .mapToLong(Timer::count)
                .sum();
    }

    private static void assertSame(Answer fastPath, Answer spring) {
        assertThat(fastPath.status()).isBetween(400, 499).isEqualTo(spring.status());
        // Of the twins, only a restore has a parameter to name.
        assertThat(fastPath.body()
                        .replace(
                                "Its query parameters are reason, expectedRevision, settled, payerFundingId, payerUserId",
                                "It has no query parameters"))
                .isEqualTo(spring.body());
        for (String header : List.of("Content-Type", "Cache-Control", "X-Content-Type-Options", "Accept", "Allow")) {
            assertThat(fastPath.header(header)).as(header).isEqualTo(spring.header(header));
        }
    }
}
