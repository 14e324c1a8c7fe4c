package io.rewardstock.client;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.AfterTheSaleApi;
import org.openapitools.client.api.BillingApi;
import org.openapitools.client.api.PoolsApi;
import org.openapitools.client.api.ProjectsApi;
import org.openapitools.client.api.ReadingReservationsApi;
import org.openapitools.client.api.ReservingApi;
import org.openapitools.client.api.RewardsApi;
import org.openapitools.client.api.SeatsApi;
import org.openapitools.client.model.BatchCommand;
import org.openapitools.client.model.BatchRequest;
import org.openapitools.client.model.BatchResult;
import org.openapitools.client.model.CancelRequest;
import org.openapitools.client.model.ChangeRequest;
import org.openapitools.client.model.DrawFields;
import org.openapitools.client.model.ItemRequest;
import org.openapitools.client.model.NewPool;
import org.openapitools.client.model.NewReward;
import org.openapitools.client.model.RedeemRequest;
import org.openapitools.client.model.Reservation;
import org.openapitools.client.model.ReserveRequest;
import org.openapitools.client.model.RewardPatch;
import org.openapitools.client.model.RewardView;
import org.openapitools.client.model.TransferRequest;

class JourneyTest {
    private final ApiClient client = connect();
    private final RewardsApi rewards = new RewardsApi(client);
    private final ReservingApi reserving = new ReservingApi(client);
    private final UUID project = randomUUID();
    private final UUID user = randomUUID();

    @Test
    void aPledgeThatNeverExpiresIsHeldAndThenChargedInABatch() throws ApiException {
        Reservation held =
                reserve(rewards.createReward(record().totalQuantity(2L).holdSeconds(null))
                        .getRewardId());
        assertThat(held.getExpiresAt()).isNull();

        BatchCommand charge = new BatchCommand()
                .type(BatchCommand.TypeEnum.CONFIRM)
                .userId(user)
                .fundingId(held.getFundingId());
        assertThat(reserving
                        .runBatch(new BatchRequest().addCommandsItem(charge))
                        .getResults())
                .extracting(BatchResult::getStatus)
                .containsExactly(200);
        assertThat(new ReadingReservationsApi(client)
                        .readReservation(held.getFundingId())
                        .getHistory())
                .hasSize(2);
        assertThat(new ProjectsApi(client).readSummary(project).getSold().getAmount())
                .isEqualTo(6_000);
    }

    @Test
    void anImportedOrderIsBilled() throws ApiException {
        UUID reward = rewards.createReward(record().totalQuantity(2L)).getRewardId();
        OffsetDateTime paid = OffsetDateTime.parse("2024-03-01T09:00:00Z");
        BatchCommand order = new BatchCommand()
                .type(BatchCommand.TypeEnum.IMPORT)
                .userId(user)
                .fundingId(randomUUID())
                .createdAt(paid)
                .confirmedAt(paid)
                .addItemsItem(new ItemRequest().rewardId(reward).quantity(1).itemAmount(2_500L));
        reserving.runBatch(new BatchRequest().addCommandsItem(order));

        assertThat(new ReadingReservationsApi(client)
                        .readReservation(order.getFundingId())
                        .getHistory()
                        .get(0)
                        .getBilling()
                        .get(0)
                        .getAt())
                .isEqualTo(paid);
        assertThat(new BillingApi(client)
                        .readBillingTotals(project, null, null, null, null, null, null, null)
                        .getItems()
                        .get(0)
                        .getCharged()
                        .getAmount())
                .isEqualTo(2_500);
    }

    @Test
    void aPatchClearsWhatItSetsToNullAndKeepsTheRest() throws ApiException {
        UUID pool = new PoolsApi(client)
                .createPool(new NewPool().projectId(project).name("Pressing").totalQuantity(9L))
                .getPoolId();
        UUID reward = rewards.createReward(record().totalQuantity(null)
                        .description("Red")
                        .purchaseLimitPerPerson(2)
                        .addDrawsItem(new DrawFields().poolId(pool).units(1))
                        .putMetadataItem("sku", "7"))
                .getRewardId();

        RewardView edited =
                rewards.editReward(reward, new RewardPatch().description(null).price(1L), null);

        assertThat(edited.getDescription()).isNull();
        assertThat(List.of(
                        edited.getPrice(),
                        edited.getAvailable(),
                        edited.getHoldSeconds(),
                        edited.getPurchaseLimitPerPerson()))
                .containsExactly(1L, 9L, 600, 2);
        assertThat(edited.getMetadata()).containsKey("sku");
    }

    @Test
    void aForgottenTotalIsRefusedAndNotTakenAsUnlimited() {
        assertThatThrownBy(() -> rewards.createReward(record())).hasMessageContaining("totalQuantity is required");
    }

    @Test
    void aHallIsLoadedAndItsSeatsArePicked() throws ApiException {
        UUID hall = rewards.createReward(record().totalQuantity(0L)).getRewardId();
        SeatsApi seats = new SeatsApi(client);
        seats.loadSeatPlan(
                hall, "row,number\nA,1-2\n", null, null, null, null, null, null, null, null, null, null, null, null);

        Reservation held = reserve(hall);
        assertThat(held.getReservedItems().get(0).getSeats()).containsExactly("A-1", "A-2");
        assertThat(reserving.extend(user, held.getFundingId(), null).getExpiresAt())
                .isAfterOrEqualTo(held.getExpiresAt());
        assertThat(reserving
                        .restore(user, held.getFundingId(), null, null, null, null, null)
                        .getStatus())
                .isEqualTo(Reservation.StatusEnum.RESTORED);
        assertThat(seats.readSeats(hall).getSeats()).hasSize(2);
    }

    @Test
    void aPaidUnitIsGivenAwayAdmittedAndCalledOff() throws ApiException {
        UUID night = rewards.createReward(record().totalQuantity(9L)).getRewardId();
        UUID paid = reserving.confirm(user, reserve(night).getFundingId(), null).getFundingId();
        AfterTheSaleApi after = new AfterTheSaleApi(client);
        UUID friend = randomUUID();

        after.transfer(user, paid, new TransferRequest().toUserId(friend));
        Reservation admitted = after.redeem(friend, paid, new RedeemRequest().redemptionId(randomUUID()));

        assertThat(admitted.getReservedItems().get(0).getRedeemed()).isEqualTo(2);
        assertThat(rewards.cancelReward(night, new CancelRequest().outcome(CancelRequest.OutcomeEnum.CANCELLED), null)
                        .getEnding()
                        .getSkipped())
                .isEqualTo(1);
    }

    @Test
    void aPaidOrderIsUpgradedThroughAHold() throws ApiException {
        UUID paid = reserving
                .confirm(
                        user,
                        reserve(rewards.createReward(record().totalQuantity(2L)).getRewardId())
                                .getFundingId(),
                        null)
                .getFundingId();
        UUID box =
                rewards.createReward(record().price(5_000L).totalQuantity(2L)).getRewardId();
        ChangeRequest change = new ChangeRequest()
                .fromHold(reserve(box).getFundingId())
                .expectedRevision(2)
                .addItemsItem(new ItemRequest().rewardId(box).quantity(2));

        assertThat(reserving.change(user, paid, change, null).getTotalAmount()).isEqualTo(10_000);
    }

    private NewReward record() {
        return new NewReward().projectId(project).name("LP").price(3_000L);
    }

    private Reservation reserve(UUID reward) throws ApiException {
        return reserving.reserve(
                user,
                new ReserveRequest()
                        .fundingId(randomUUID())
                        .addItemsItem(new ItemRequest().rewardId(reward).quantity(2)));
    }

    private static ApiClient connect() {
        ApiClient client = new ApiClient();
        client.updateBaseUri(System.getenv("SERVICE_URL"));
        return client.setRequestInterceptor(
                request -> request.header("Authorization", "Bearer " + System.getenv("SERVICE_TOKEN")));
    }
}
