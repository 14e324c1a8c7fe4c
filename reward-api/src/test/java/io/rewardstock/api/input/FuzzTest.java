package io.rewardstock.api.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.seat.plan.PlanFile;
import io.rewardstock.api.seat.plan.Workbooks;
import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.settings.Profile;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/** Damaged requests that create, edit and reserve, and damaged seat plans. */
class FuzzTest {
    private record Sample(String method, String path, String type, Supplier<Object> body) {}

    private final Mutations mutations = new Mutations();

    @Test
    void onlySuccessOrANamedRefusalComesBack() {
        Api api = Cluster.shared().node(Profile.BATCHED).api();
        Shop shop = new Shop(api);
        UUID edited = shop.reward(9, "options", List.of(Api.json("name", "M")));
        UUID hall = shop.hall("AB", 9);
        UUID planned = shop.reward(0);
        Funding changed = shop.funding(hall, 1).held();
        String json = "application/json";
        String patch = "application/merge-patch+json";
        Supplier<Object> item =
                () -> Funding.item(hall, 2, "optionId", null, "seats", List.of("A-1", "B-2"), "fallback", "NEAREST");
        Supplier<Object> plan = () -> "Hall\nsection,row,number,position\nFloor,A,1,1\n\"Floor\",A,2,2\n1층,B,01,\n";
        List<Sample> samples = List.of(
                new Sample(
                        "POST",
                        "/internal/rewards",
                        json,
                        () -> shop.rewardBody(
                                5,
                                "description",
                                "x",
                                "holdSeconds",
                                9,
                                "purchaseLimitPerPerson",
                                2,
                                "opensAt",
                                "2027-01-10T20:00:00+09:00",
                                "options",
                                List.of(Api.json("name", "M", "additionalPrice", 1, "totalQuantity", 2)))),
                new Sample(
                        "PATCH",
                        Shop.path(edited),
                        patch,
                        () -> Api.json("name", "x", "price", 1, "totalQuantity", 5, "closesAt", null)),
                new Sample(
                        "PATCH",
                        Shop.path(edited) + "/options/" + shop.option(edited, 0),
                        patch,
                        () -> Api.json("name", "x", "totalQuantity", 5)),
                new Sample(
                        "PUT",
                        Shop.path(edited) + "/waiting-room",
                        json,
                        () -> Api.json("maxActive", 1, "graceSeconds", 5)),
                new Sample(
                        "POST",
                        "/internal/rewards/reserve-stock",
                        json,
                        () -> Api.json("fundingId", randomUUID(), "items", List.of(item.get()))),
                new Sample(
                        "POST",
                        "/internal/rewards/join-waiting-room",
                        json,
                        () -> Api.json("fundingId", randomUUID(), "items", List.of(Funding.item(hall, 1)))),
                new Sample(
                        "PUT",
                        changed.path() + "/items",
                        json,
                        () -> Api.json("items", List.of(item.get()), "expectedRevision", null)),
                new Sample(
                        "POST",
                        "/internal/backer-sessions",
                        json,
                        () -> Api.json(
                                "userId",
                                randomUUID(),
                                "projectId",
                                shop.projectId(),
                                "checkoutUrl",
                                "https://shop.example/pay?a=1")),
                new Sample("PUT", Shop.path(planned) + "/seats", "text/csv", plan),
                new Sample("POST", Shop.path(hall) + "/seats/block", json, () -> Api.json("seats", List.of("A-9"))),
                new Sample(
                        "PUT",
                        Shop.path(planned) + "/seats?rank=row",
                        "text/csv",
                        () -> "구역,열,번호,등급,x,y,blocked,wheelchair\n가,1,1-8,R,,,no,\n가,2,7번,S,1.5,-2,1,y\n"),
                new Sample(
                        "PUT",
                        Shop.path(planned) + "/seats?dryRun=true",
                        PlanFile.TABS,
                        () -> "seat\tarea\nA12\tLeft\n1층 B 3 7\n"),
                new Sample("PUT", Shop.path(planned) + "/seats", json, () -> """
                        {"zones": [{"name": "Z", "position": {"x": 1, "y": 2}, "rows": [{"row_number": "1", "seats": [
                        {"seat_number": "1", "category": "R", "position": {"x": 0, "y": 0}}, {"seat_number": "2"}]}]}]}"""),
                new Sample("PUT", Shop.path(planned) + "/seats", "text/csv;charset=euc-kr", plan));
        Set<Integer> statuses = new HashSet<>();

        for (int round = 0; round < Mutations.ROUNDS; round++) {
            Sample sample = samples.get(round % samples.size());
            Object good = sample.body().get();
            byte[] body = mutations.mutate(
                    good instanceof String text ? text : JsonMapper.shared().writeValueAsString(good));

            Answer answer = api.with("Content-Type", sample.type())
                    .with("X-User-Id", changed.user())
                    .call(sample.method(), sample.path(), body);

            assertThat(answer.status())
                    .as("%s with %s: %s", sample.path(), new String(body, UTF_8), answer.body())
                    .isIn(200, 201, 400, 404, 409);
            assertThat(answer.outcome()).matches("20[01]|[A-Z_]+");
            statuses.add(answer.status());
        }
        assertThat(statuses).contains(200, 400);
        shop.audit();
    }

    @Test
    void aDamagedWorkbookLoadsOrIsRefusedByName() {
        byte[] good = Workbooks.of(
                "row,number,x\nA,1,0.5\n,2,1.5",
                workbook -> workbook.getSheetAt(0).addMergedRegion(CellRangeAddress.valueOf("A2:A3")));
        List<String> parts =
                List.of("sheet1.xml", "sheet1.xml", "sharedStrings.xml", "styles.xml", "workbook.xml", ".rels");
        Set<String> outcomes = new HashSet<>();

        for (int round = 0; round < Mutations.ROUNDS / 5; round++) {
            byte[] file = Workbooks.edited(good, parts.get(round % parts.size()), mutations::mutate);
            file[mutations.random.nextInt(file.length)] ^= (byte) (round % 7 == 0 ? 0xff : 0);
            try {
                PlanFile.read(file, MediaType.valueOf(PlanFile.WORKBOOK), Map.of());
                outcomes.add("loaded");
            } catch (RefusalException refused) {
                outcomes.add(refused.refusal().code().name());
            }
        }

        assertThat(outcomes)
                .contains("loaded", "INVALID_SEAT_PLAN")
                .isSubsetOf("loaded", "INVALID_SEAT_PLAN", "TOO_LARGE");
    }
}
