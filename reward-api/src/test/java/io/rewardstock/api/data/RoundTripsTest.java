package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.TcpProxy;
import io.rewardstock.api.support.TestDatabase;
import java.net.URI;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTripsTest {
    @ParameterizedTest
    @CsvSource({"batched,", "batched,2", "baseline,", "hikaricp,", "redis,"})
    void aReserveWaitsForTheDatabaseThreeTimesAndAConfirmFour(String profile, Integer limit) throws Exception {
        Cluster cluster = Cluster.shared();
        URI direct = URI.create(cluster.database().url().substring("jdbc:".length()));
        try (TcpProxy wire = new TcpProxy()) {
            wire.pointAt(direct.getPort());
            try (Node node = new Node(
                    new TestDatabase("jdbc:postgresql://127.0.0.1:" + wire.port() + direct.getPath()),
                    cluster.clock(),
                    "--spring.profiles.active=" + profile,
                    Servers.redisSetting())) {
                node.stopJobs();
                Shop shop = new Shop(node.api());
                UUID reward = shop.reward(99, "purchaseLimitPerPerson", limit);
                List<Funding> fundings =
                        Stream.generate(() -> shop.funding(reward, 1)).limit(20).toList();

                assertThat(usualTrips(wire, fundings, Funding::reserve)).isEqualTo(3);
                assertThat(usualTrips(wire, fundings, Funding::confirm)).isEqualTo(4);
            }
        }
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
