package io.rewardstock.api.input;

import static io.rewardstock.api.support.Api.json;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.infra.settings.Profile;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    private final Api api = Cluster.shared().node(Profile.BATCHED).api().with("X-User-Id", randomUUID());
    private final Shop shop = new Shop(api);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "quantity":1.5                          | items[0].quantity
            "quantity":1.0                          | items[0].quantity
            "quantity":"1"                          | items[0].quantity
            "quantity":0                            | items[0].quantity
            "quantity":99999999999                  | items[0].quantity
            "quantity":1,"quantity":2               | body
            "quantity":1,"colour":"red"             | items[0].colour
            "quantity":1,"optionId":"1-1-1-1-1"     | items[0].optionId
            "quantity":1,"fallback":0               | items[0].fallback
            "quantity":1,"seats":[7]                | items[0].seats[0]
            "quantity":1,"seats":["\\u0000"]        | items[0].seats[0]
            "quantity":1,"seats":["\\ud800"]        | items[0].seats[0]
            "quantity":2,"seats":["A-1"]            | items[0].seats
            "quantity":2,"seats":["A-1","A-1"]      | items[0].seats
            """)
    void aBadItemNamesItsField(String fields, String field) {
        api.post(
                        "/internal/rewards/reserve-stock",
                        "{\"fundingId\":\"%s\",\"items\":[{\"rewardId\":\"%s\",%s}]}"
                                .formatted(randomUUID(), randomUUID(), fields))
                .invalid(field);
    }

    @Test
    void aBadRewardNamesItsField() {
        Map<String, Object> withoutTotal = shop.rewardBody(1);
        withoutTotal.remove("totalQuantity");
        api.post("/internal/rewards", withoutTotal).invalid("totalQuantity");
        json(
                        "opensAt",
                        "2027-01-10T20:00:00",
                        "closesAt",
                        5,
                        "name",
                        " ",
                        "price",
                        -1,
                        "holdSeconds",
                        0,
                        "description",
                        7,
                        "projectId",
                        null)
                .forEach((field, value) -> api.post("/internal/rewards", shop.rewardBody(1, field, value))
                        .invalid(field));
    }

    @Test
    void badRoutesAndParametersGetTheSameShape() {
        api.get("/internal/nothing").refused(404, "INVALID_REQUEST");
        assertThat(api.call("PUT", "/internal/rewards", "{}")
                        .refused(405, "INVALID_REQUEST")
                        .header("Allow"))
                .contains("POST");
        api.with("Content-Type", "text/plain").post("/internal/rewards", "{}").refused(415, "INVALID_REQUEST");
        api.with("Content-Type", "text/csv;charset=nope")
                .call("PUT", Shop.path(randomUUID()) + "/seats", "x")
                .refused(415, "INVALID_REQUEST");
        api.get("/internal//rewards;x").refused(400, "INVALID_REQUEST");
        api.get("/internal/rewards/1-1-1-1-1").invalid("rewardId");
        api.with("X-User-Id", "1-1-1-1-1")
                .post("/internal/rewards/restore-stock/" + randomUUID(), null)
                .invalid("X-User-Id");
        api.get("/internal/rewards?after=%ff").invalid("query");
        api.get("/internal/rewards?af%0Ater=1").invalid("request");
        api.get("/internal/reservations?status=GONE").invalid("status");
        api.get("/internal/reservations?after=1").invalid("after");
        api.get("/internal/events?after=99999999999").invalid("after");
        api.get("/internal/events?after=").ok();
        api.post("/internal/rewards", "null").invalid("body");
        shop.funding().confirm("").invalid("expectedAmount");
        new Api(api.port())
                .post("/internal/rewards/restore-stock/" + randomUUID(), null)
                .invalid("X-User-Id");
    }

    @Test
    void eachLimitAllowsItsLastValueAndRefusesTheNext() {
        UUID reward = shop.reward(null);
        UUID hall = shop.hall("A", 101);
        limit(200, length -> api.post("/internal/rewards", shop.rewardBody(1, "name", "🎫".repeat(length))));
        limit(5_000, length -> api.post("/internal/rewards", shop.rewardBody(1, "description", "가".repeat(length))));
        limit(
                200,
                count -> api.post(
                        "/internal/rewards",
                        shop.rewardBody(
                                1,
                                "options",
                                IntStream.range(0, count)
                                        .mapToObj(size -> json("name", "Size " + size))
                                        .toList())));
        limit(90 * 86_400, seconds -> shop.patch(reward, "holdSeconds", seconds));
        limit(
                50,
                count -> shop.funding(Collections.nCopies(count, Funding.item(reward, 1))
                                .toArray(Map<?, ?>[]::new))
                        .reserve());
        limit(10_000, quantity -> shop.funding(reward, quantity).reserve());
        limit(100, party -> shop.funding(hall, party).reserve());
        limit(1_000, size -> api.get("/internal/rewards?limit=" + size));
    }

    private static void limit(int last, IntFunction<Answer> call) {
        assertThat(call.apply(last).status()).isBetween(200, 201);
        call.apply(last + 1).refused(400, "INVALID_REQUEST");
    }

    @Test
    void aParameterThatTheRouteDoesNotKnowIsNamed() {
        Funding funding = shop.funding(shop.reward(1), 1, "seats", List.of()).held();
        String confirm = "/internal/rewards/confirm-reservations/" + funding.id();
        Api owner = api.with("X-User-Id", funding.user());

        owner.post(confirm + "?expected_amount=1", null).invalid("expected_amount");
        owner.with("Content-Type", "application/x-www-form-urlencoded")
                .post(confirm, "expectedAmount=1")
                .invalid("body");
        api.get("/internal/reservations.csv?project=" + shop.projectId()).invalid("project");
        assertThat(funding.status()).isEqualTo("PENDING");
    }

    @ParameterizedTest
    @ValueSource(strings = {"+09:00", "+0900", "+09"})
    void anOffsetIsReadInEachOfItsForms(String offset) {
        assertThat(shop.read(shop.reward(1, "opensAt", "2027-01-10T20:00:00" + offset))
                        .at("/opensAt"))
                .isEqualTo("2027-01-10T11:00:00Z");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {"price":NaN}          | NaN is not allowed there
        {"price":+1}           | + is not allowed there
        {/* */}                | / is not allowed there
        {"price":1,"price":2}  | the key price is repeated
        {"price":1             | it ends too soon
        """)
    void brokenJsonIsExplainedWithoutTheParsersOwnWords(String body, String fault) {
        assertThat(api.post("/internal/rewards", body).invalid("body").at("/detail"))
                .endsWith(fault);
    }
}
