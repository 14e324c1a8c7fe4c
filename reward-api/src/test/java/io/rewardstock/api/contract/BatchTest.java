package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatchTest extends ContractTest {
    @Test
    void eachCommandIsAnsweredAsItsOwnRouteWouldAndAResendTakesNothing() {
        UUID reward = shop.reward(5);
        List<Funding> held =
                Stream.generate(() -> shop.funding(reward, 1).held()).limit(3).toList();
        Funding fresh = shop.funding(reward, 1);
        Funding greedy = shop.funding(reward, 9);
        List<Object> commands = List.of(
                command("CONFIRM", held.get(0), "expectedAmount", 30_000),
                command("CONFIRM", held.get(1), "expectedAmount", 1),
                command("RESTORE", held.get(2)),
                command("RESERVE", fresh, "items", fresh.items()),
                command("RESERVE", greedy, "items", greedy.items()));

        Answer first = batch(commands).ok();

        assertThat(first.each("/results", "status")).containsExactly("200", "409", "200", "200", "409");
        assertThat(first.at("/results/1/problem"))
                .isEqualTo(held.get(1)
                        .via(api.with("X-Request-Id", first.header("X-Request-Id")))
                        .confirm(1)
                        .body());
        assertThat(first.at("/results/3/reservation")).isEqualTo(fresh.reserve().body());
        assertThat(batch(commands).each("/results", "status")).isEqualTo(first.each("/results", "status"));
        assertThat(shop.stock(reward)).isEqualTo("2/2/1");
    }

    @Test
    void aMalformedCallDoesNothing() {
        UUID reward = shop.reward(5);
        Funding good = shop.funding(reward, 1);
        Object reserve = command("RESERVE", good, "items", good.items());

        batch(List.of(reserve, command("CONFIRM", good))).invalid("commands[1].fundingId");
        batch(List.of(reserve, command("RESERVE", good.again(), "items", List.of(item(reward, 0)))))
                .invalid("commands[1].items[0].quantity");
        batch(List.of(reserve, command("RESERVE", good.again()))).invalid("commands[1].items");
        batch(List.of(reserve, command("RESTORE", good.again(), "expectedAmount", 1)))
                .invalid("commands[1].expectedAmount");
        batch(Stream.generate(() -> command("RESTORE", good.again())).limit(501).toList())
                .invalid("commands");
        batch(List.of()).invalid("commands");
        assertThat(shop.stock(reward)).isEqualTo("5/0/0");
    }

    private Answer batch(List<Object> commands) {
        return api.post("/internal/reservations/batch", json("commands", commands));
    }

    private static Object command(String type, Funding funding, Object... more) {
        Map<String, Object> command = json("type", type, "userId", funding.user(), "fundingId", funding.id());
        command.putAll(json(more));
        return command;
    }
}
