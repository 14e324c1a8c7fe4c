package io.rewardstock.api.data;

import static io.rewardstock.api.support.Funding.item;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.TcpProxy;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.infra.settings.Profile;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripsTest {
    @ParameterizedTest
    @MethodSource("io.rewardstock.api.support.Cluster#profiles")
    void aReserveWaitsForTheDatabaseAsOftenAsTheManualSaysAndAConfirmOnceMore(Profile profile) throws Exception {
        int trips = profile == Profile.BATCHED ? 2 : 3;
        Cluster cluster = Cluster.shared();
        URI direct = URI.create(cluster.database().url().substring("jdbc:".length()));
        try (TcpProxy wire = new TcpProxy()) {
            wire.pointAt(direct.getPort());
            try (Node node = new Node(
                    new TestDatabase("jdbc:postgresql://127.0.0.1:" + wire.port() + direct.getPath()),
                    cluster.clock(),
                    "--spring.profiles.active=" + profile.label(),
                    Servers.redisSetting())) {
                node.stopJobs();
                Shop shop = new Shop(node.api());
                for (Map<String, Object> item :
                        profile == Profile.BATCHED ? everyKind(shop) : List.of(item(shop.reward(99), 1))) {
                    List<Funding> fundings =
                            Stream.generate(() -> shop.funding(item)).limit(11).toList();

                    assertThat(usualTrips(wire, fundings, Funding::reserve))
                            .as("a reserve of %s", item)
                            .isEqualTo(trips);
                    assertThat(usualTrips(wire, fundings, Funding::confirm)).isEqualTo(trips + 1);
                    assertThat(usualTrips(wire, fundings, Funding::restore)).isEqualTo(trips + 1);
                }
            }
        }
    }

    private static List<Map<String, Object>> everyKind(Shop shop) {
        UUID shirt = shop.reward(
                99,
                "draws",
                Shop.draws(shop.pool(99), 1),
                "options",
                List.of(Api.json("name", "M", "totalQuantity", 50)));
        return List.of(
                item(shop.reward(99), 1),
                item(shop.reward(99, "purchaseLimitPerPerson", 2), 1),
                item(shirt, 1, "optionId", shop.option(shirt, 0)),
                item(shop.hall("AB", 20), 2),
                shop.ticket(shop.theatre(20), 0));
    }

    /** The median, since the pool now and then opens or tries a connection. */
    private static int usualTrips(TcpProxy wire, List<Funding> fundings, Function<Funding, Answer> call) {
        return fundings.stream()
                .map(funding -> {
                    int before = wire.roundTrips();
                    call.apply(funding).ok();
                    return wire.roundTrips() - before;
                })
                .sorted()
                .toList()
                .get(fundings.size() / 2);
    }
}
