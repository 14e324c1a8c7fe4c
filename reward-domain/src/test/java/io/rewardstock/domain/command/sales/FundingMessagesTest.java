package io.rewardstock.domain.command.sales;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.CreateRewards;
import io.rewardstock.domain.command.terms.DeleteReward;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class FundingMessagesTest extends Sale {
    private final UUID record = reward(1);

    @Test
    void aPaymentConfirmsWhoeverOwnsTheFundingAndSkipsWhatIsNotOursToConfirm() {
        Backer backer = backer().holding(units(record, 1));

        assertThat(paid(backer, 99L)).isEqualTo("RESERVATION_CHANGED");
        assertThat(List.of(paid(backer, 100L), paid(backer, null))).containsOnly("true");
        assertThat(stock(record)).isEqualTo("0/0/1");
        assertThat(run(new RestoreFunding(backer.fundingId(), "refunds"))).isEqualTo("RESTORED");
        assertThat(List.of(paid(backer, null), paid(backer(), null))).containsOnly("false");
        assertThat(stock(record)).isEqualTo("1/0/0");
    }

    @Test
    void aPaymentForStockThatItCannotHaveIsRefusedAndNotSkipped() {
        Backer late = backer().holding(units(record, 1)).expired();
        Backer onPage = backer().onThePage().holding(units(record, 1));
        Backer rejected = backer();
        rejected.queues(units(record, 1));
        run(new DecideQueued(rejected.fundingId()));

        assertThat(List.of(paid(late, null), paid(rejected, null), paid(onPage, null)))
                .containsExactly("RESERVATION_EXPIRED", "RESERVATION_CLOSED", "INVALID_REQUEST");
    }

    @Test
    void anUnknownFundingIsClosedToEveryUser() {
        Backer backer = backer();
        run(new RestoreFunding(backer.fundingId(), "refunds"));

        assertThat(List.of(
                        backer.reserves(units(record, 1)),
                        backer.stranger().reserves(units(record, 1)),
                        backer.confirms()))
                .containsOnly("RESERVATION_CLOSED");
        assertThat(backer.restores()).isEqualTo("RESTORED");
    }

    @Test
    void aUserWhoseIdIsAllZerosKeepsWhatTheyHold() {
        Backer zeros = new Backer(this, randomUUID(), Caller.NOBODY).holding(units(record, 1));

        assertThat(zeros.stranger().restores()).isEqualTo("FORBIDDEN");
    }

    @Test
    void aProjectsRewardsAreCreatedAllOrNoneAndOnce() {
        CreateReward good = creation(5, terms -> {});
        CreateReward other = creation(7, terms -> {});
        CreateRewards both = new CreateRewards(projectId, List.of(good, other));

        assertThat(run(new CreateRewards(projectId, List.of(good, creation(5, terms -> terms.name = " ")))))
                .isEqualTo("INVALID_REQUEST");
        assertThat(refusal.detail()).startsWith("rewards[1].name");
        assertThat(memory.rewardIdsOfProject(projectId)).containsExactly(record);

        assertThat(together(both, both)).containsOnly("OK");
        run(new DeleteReward(good.rewardId()));
        assertThat(run(both)).isEqualTo("OK");
        assertThat(memory.catalog().reward(good.rewardId())).isNull();
        assertThat(stock(other.rewardId())).isEqualTo("7/0/0");
    }

    @Test
    void aPaymentForAHoldThatWasGivenUpIsRefusedAndSaysWhoRestoredIt() {
        Backer givenUp = backer().holding(units(record, 1));
        givenUp.restores();
        assertThat(paid(givenUp, null)).isEqualTo("RESERVATION_CLOSED");
        assertThat(refusal.detail()).contains("restored by system", "unless you already have");

        Backer ofFailedProject = backer().holding(units(record, 1));
        fail();
        assertThat(paid(ofFailedProject, null)).isEqualTo("RESERVATION_CLOSED");
    }

    private String paid(Backer backer, Long amount) {
        return run(new ConfirmFunding(backer.fundingId(), amount));
    }
}
