package io.rewardstock.domain.pool;

import static io.rewardstock.domain.support.Terms.draw;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.terms.AddOption;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.command.terms.DeleteOption;
import io.rewardstock.domain.command.terms.DeletePool;
import io.rewardstock.domain.command.terms.DeleteReward;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PoolTest extends Sale {
    private final UUID records = pool(5, null);
    private final UUID books = pool(9, null);
    private final UUID single = drawing(draw(records, 1));
    private final UUID box = drawing(draw(records, 2).and(draw(books, 1)));

    @Test
    void aBundleAndItsPartAreSummedOverTheCart() {
        assertThat(List.of(stock(single), stock(box))).containsExactly("5/0/0", "2/0/0");
        assertThat(backer().reserves(units(box, 2), units(single, 2))).isEqualTo("OUT_OF_STOCK");
        assertThat(refusal.poolId()).isEqualTo(records);

        Backer backer = backer().holding(units(box, 2));
        assertThat(List.of(poolStock(records), poolStock(books), stock(box)))
                .containsExactly("1/4/0", "7/2/0", "0/2/0");
        assertThat(backer.paid().changesTo(units(single, 5))).isEqualTo("CONFIRMED");
        assertThat(List.of(poolStock(records), poolStock(books))).containsExactly("0/0/5", "9/0/0");
    }

    @Test
    void anOptionsDrawsComeOnTopOfItsRewards() {
        run(new AddOption(single, null, Terms.option("Double", true, draw(records, 1))));
        run(new AddOption(single, null, Terms.option("Plain", true, Draws.NONE)));

        assertThat(view(single).options())
                .extracting(RewardView.OptionView::available)
                .containsExactly(2L, 5L);
        backer().holding(option(single, 0, 2));
        assertThat(poolStock(records)).isEqualTo("1/4/0");
        assertThat(backer().reserves(option(single, 0, 1))).isEqualTo("OUT_OF_STOCK");
        assertThat(editOption(single, 0, Terms.option("Double", true, draw(books, 4))))
                .isEqualTo("OK");
        assertThat(List.of(poolStock(records), poolStock(books))).containsExactly("3/2/0", "1/8/0");
    }

    @Test
    void editingDrawsCarriesTheUnitsThatAreOutOrIsRefused() {
        UUID late = reward(10);
        backer().holding(units(late, 3)).paid();
        backer().holding(units(late, 2));

        assertThat(edit(late, terms -> terms.draws = draw(books, 2))).isEqualTo("STOCK_IN_USE");
        assertThat(edit(late, terms -> terms.draws = draw(records, 1))).isEqualTo("OK");
        assertThat(edit(late, terms -> terms.price = 1)).isEqualTo("OK");
        assertThat(poolStock(records)).isEqualTo("0/2/3");
        assertThat(editPool(records, 4, null)).isEqualTo("STOCK_IN_USE");
        assertThat(edit(late, terms -> terms.draws = Draws.NONE)).isEqualTo("OK");
        assertThat(poolStock(records)).isEqualTo("5/0/0");
    }

    @Test
    void aPoolIsDeletedOnlyOnceNothingDrawsOnIt() {
        run(new AddOption(single, null, Terms.option("With a book", true, draw(books, 1))));

        run(new DeleteReward(box));
        assertThat(run(new DeletePool(books, null))).isEqualTo("STOCK_IN_USE");
        run(new DeleteOption(single, optionId(single, 0)));
        assertThat(together(new DeletePool(books, null), new DeletePool(books, null)))
                .containsExactly("OK", "POOL_NOT_FOUND");
        assertThat(edit(single, terms -> terms.draws = draw(books, 1))).isEqualTo("POOL_NOT_FOUND");
        assertThat(run(new CreatePool(books, projectId, new PoolTerms("Pressing", 9L, null))))
                .isEqualTo("POOL_EXISTS");
    }

    @Test
    void deletingARewardEndsItsOptionsDrawsToo() {
        UUID sleeves = pool(1, null);
        run(new AddOption(single, null, Terms.option("In a sleeve", true, draw(sleeves, 1))));
        run(new DeleteReward(single));
        assertThat(run(new DeletePool(sleeves, null))).isEqualTo("OK");
    }

    @Test
    void creatingCanBeRepeatedWithTheSameBody() {
        assertThat(run(new CreatePool(records, projectId, new PoolTerms("Pressing", 5L, null))))
                .isEqualTo("OK");
        assertThat(run(new CreatePool(records, projectId, new PoolTerms("Pressing", 6L, null))))
                .isEqualTo("POOL_EXISTS");
    }

    @Test
    void drawsNameEachOfTheProjectsOwnPoolsOnce() {
        Draws.Draw one = new Draws.Draw(records, 1);

        assertThat(edit(anotherProjectsReward(), terms -> terms.draws = draw(records, 1)))
                .isEqualTo("INVALID_REQUEST");
        assertThat(run(creation(1, terms -> terms.draws = new Draws(List.of(one, one)))))
                .isEqualTo("INVALID_REQUEST");
    }

    @Test
    void aWaiterWhoIsShortOfPoolUnitsKeepsThePlaceUntilAnotherRewardGivesThemBack() {
        Backer holder = backer().holding(units(single, 4));
        room(box, 5, null);
        Backer waiter = backer().waiting(units(box, 1));

        assertThat(admit(box)).isZero();
        assertThat(waiter.turn().soldOut()).isFalse();
        holder.paid();
        assertThat(waiter.turn().soldOut()).isTrue();
        holder.restores();
        admit(box);
        assertThat(waiter.status()).isEqualTo("PENDING");
    }

    @Test
    void aLateConfirmMustFitTodaysDraws() {
        Backer late = backer().holding(units(single, 3)).expired();
        edit(single, terms -> terms.draws = draw(records, 2));

        assertThat(late.confirms()).isEqualTo("RESERVATION_EXPIRED");
    }

    @Test
    void poolsAreLockedAfterRewardsAndAPlainRewardLocksNone() {
        UUID plain = reward(5);

        backer().holding(units(box, 1));
        assertThat(memory.sharedLocks).containsExactly("rewards", "pool", "pool");
        backer().holding(units(plain, 1));
        assertThat(memory.sharedLocks).isEmpty();
        memory.poolsLockedFromOutside.add(books);
        assertThat(together(backer().reserve(units(box, 1)), backer().reserve(units(single, 1))))
                .containsExactly("STOCK_LOCK_TIMEOUT", "PENDING");
    }
}
