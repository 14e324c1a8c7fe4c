package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Funding.item;
import static io.rewardstock.api.support.Funding.seats;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Crowd;
import io.rewardstock.api.support.Funding;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SeatsTest extends ContractTest {
    @Test
    void twoHundredRacingForOneSeatLeaveOneBooking() {
        UUID hall = shop.hall("A", 2);

        List<Answer> answers = Crowd.together(200, i -> Crowd.resending(shop.funding(seats(hall, "A-1"))::reserve));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 1L, "SEAT_TAKEN", 199L));
        assertThat(shop.seatStatuses(hall)).containsExactly("HELD", "FREE");
    }

    @Test
    void withNearestNobodyIsRefusedWhileASeatIsFree() {
        UUID hall = shop.hall("ABC", 10);

        List<Answer> answers = Crowd.together(
                32,
                i -> Crowd.resending(shop.funding(hall, 1, "seats", List.of("A-5"), "fallback", "NEAREST")::reserve));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 30L, "OUT_OF_STOCK", 2L));
        assertThat(answers.stream().flatMap(answer -> answer.seats().stream()))
                .hasSize(30)
                .doesNotHaveDuplicates();
    }

    @Test
    void aLimitOfOneStopsAUserTakingSeatsInParallel() {
        UUID hall = shop.hall("A", 10, "purchaseLimitPerPerson", 1);
        UUID user = randomUUID();

        List<Answer> answers = Crowd.together(
                10,
                i -> Crowd.resending(shop.funding(seats(hall, "A-" + (i + 1))).by(user)::reserve));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 1L, "PURCHASE_LIMIT", 9L));
    }

    @Test
    void movingNeverRisksTheSeatYouHave() {
        UUID hall = shop.hall("A", 4);
        Funding mover = shop.funding(seats(hall, "A-1")).held();
        shop.funding(seats(hall, "A-2")).held().confirm().ok();

        assertThat(mover.change(seats(hall, "A-2")).conflict("SEAT_TAKEN").each("/takenSeats", ""))
                .containsExactly("A-2");
        mover.change(seats(hall, "Z-9")).refused(404, "SEAT_NOT_FOUND");
        assertThat(mover.change(item(hall, 1)).ok().seats()).containsExactly("A-1");
        mover.change(seats(hall, "A-4")).ok();

        assertThat(shop.seatStatuses(hall)).containsExactly("FREE", "SOLD", "FREE", "HELD");
        shop.funding(seats(hall, "A-1")).reserve().ok();
    }

    @Test
    void loadingAgainKeepsWhoHasWhichSeat() {
        UUID hall = shop.hall("AB", 2);
        shop.funding(seats(hall, "B-1")).held();
        UUID counted = shop.reward(5);
        shop.funding(counted, 1).held();

        shop.loadPlan(hall, "row,number\nA,1").conflict("STOCK_IN_USE");
        shop.loadPlan(counted, "row,number\nA,1").conflict("STOCK_IN_USE");
        shop.loadPlan(hall, "row,number\nB,1\nB,x").refused(400, "INVALID_SEAT_PLAN");
        shop.loadPlan(hall, "row,number\nC,1\nB,1\nC,2").ok();

        assertThat(shop.seatStatuses(hall)).containsExactly("FREE", "HELD", "FREE");
        assertThat(shop.funding(hall, 2).reserve().ok().seats()).containsExactly("C-1", "C-2");
    }

    @Test
    void aTakenSeatNamesItsNight() {
        UUID friday = shop.hall("A", 1);
        UUID saturday = shop.hall("A", 1);
        shop.funding(Funding.seats(saturday, "A-1")).held();

        Answer lost = shop.funding(Funding.seats(friday, "A-1"), Funding.seats(saturday, "A-1"))
                .reserve()
                .conflict("SEAT_TAKEN");
        assertThat(lost.at("/rewardId") + lost.at("/takenSeats")).isEqualTo(saturday + "[\"A-1\"]");
    }

    @Test
    void aSeasonHasTheSameSeatsByItselfOrInABatch() {
        UUID friday = shop.hall("A", 3);
        UUID saturday = shop.hall("A", 3);
        shop.funding(Funding.seats(saturday, "A-1")).held();
        Funding fan = shop.funding(Funding.item(friday, 1), Funding.item(saturday, 1));
        Map<String, Object> body = Api.json("fundingId", fan.id(), "items", fan.items(), "sameSeats", true);

        fan.asUser().post("/internal/rewards/reserve-stock/queued", body).invalid("sameSeats");
        assertThat(fan.asUser()
                        .post("/internal/rewards/reserve-stock", body)
                        .ok()
                        .seats())
                .containsExactly("A-2");
        body.putAll(Api.json("type", "RESERVE", "userId", fan.user(), "fundingId", randomUUID()));
        assertThat(api.post("/internal/reservations/batch", Api.json("commands", List.of(body)))
                        .json()
                        .findValues("seats"))
                .extracting(seats -> seats.get(0).asString())
                .containsExactly("A-3", "A-3");
    }
}
