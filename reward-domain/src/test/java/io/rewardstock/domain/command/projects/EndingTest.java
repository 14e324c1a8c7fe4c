package io.rewardstock.domain.command.projects;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.sales.Expire;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.DeleteReward;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EndingTest extends Sale {
    private final UUID record = reward(9);
    private final Instant week = in(7 * 86_400);

    @Test
    void aFundedPledgeIsNotDueBeforePayByWhetherOrNotTheSweepHasReachedIt() {
        Backer swept = backer().holding(units(record, 1));
        Backer unswept = backer().holding(units(record, 1));
        Backer paid = backer().holding(units(record, 1)).paid();
        fund(week);

        assertThat(together(settle(swept), settle(swept), settle(paid))).containsExactly("true", "false", "false");
        pass(60);
        assertThat(run(new Expire(unswept.fundingId()))).isEqualTo("false");
        assertThat(List.of(swept.deadline(), unswept.deadline())).containsOnly(week);
        assertThat(unswept.history()).containsExactly(EventType.RESERVED, EventType.EXTENDED);
        assertThat(backer().reserves(units(record, 1))).isEqualTo("SALE_CLOSED");
        assertThat(swept.confirms()).isEqualTo("CONFIRMED");
        assertThat(unswept.expired().status()).isEqualTo("EXPIRED");
    }

    @Test
    void aPageCannotAlterAFundedPledgeAndThePlatformCan() {
        Backer page = backer().onThePage().holding(units(record, 2));
        Backer platform =
                new Backer(this, page.fundingId(), Caller.service(page.caller().userId()));
        fund(week);

        assertThat(List.of(page.restores(), page.changesTo(units(record, 1)), page.extendsHold()))
                .containsOnly("FORBIDDEN");
        assertThat(platform.changesTo(units(record, 1))).isEqualTo("PENDING");
        assertThat(page.restores()).isEqualTo("FORBIDDEN");
        assertThat(platform.restores()).isEqualTo("RESTORED");
    }

    @Test
    void aDeadlineSetAfterTheEndingStandsAndLatePledgesAreOrdinary() {
        Backer transfer = backer().holding(units(record, 1));
        fund(week);
        transfer.getsUntil(in(5));
        edit(record, terms -> terms.closesAt = null);
        Backer late = backer().onThePage().holding(units(record, 1));
        Backer newTier = backer().holding(units(reward(1), 1));

        assertThat(together(settle(transfer), settle(late), settle(newTier))).containsOnly("false");
        assertThat(List.of(transfer.deadline(), late.deadline())).containsExactly(in(5), in(60));
        assertThat(late.restores()).isEqualTo("RESTORED");
    }

    @Test
    void aFailedProjectGivesEverythingBackFromItsAnswerOn() {
        Backer expired = backer().holding(units(record, 1)).expired();
        Backer held = backer().holding(units(record, 1));
        Backer paid = backer().holding(units(record, 1)).paid();
        Backer queued = backer();
        queued.queues(units(record, 1));
        fail();

        assertThat(List.of(held.confirms(), expired.confirms())).containsOnly("RESERVATION_CLOSED");
        assertThat(together(settle(paid), settle(queued), settle(expired), settle(backer())))
                .containsExactly("true", "true", "false", "false");
        assertThat(List.of(held.status(), paid.status(), queued.status()))
                .containsExactly("RESTORED", "RESTORED", "SALE_CLOSED");
        assertThat(stock(record)).isEqualTo("9/0/0");
    }

    @Test
    void aFailedProjectsRewardsAndPoolsStayAsTheyAre() {
        UUID pool = pool(5, null);
        fail();

        assertThat(List.of(
                        edit(record, terms -> terms.closesAt = null),
                        room(record, 1, null),
                        run(creation(1, terms -> {})),
                        editPool(pool, 6, null),
                        run(new CreatePool(randomUUID(), projectId, new PoolTerms("More", 1L, null)))))
                .containsOnly("PROJECT_ENDED");
        assertThat(run(new DeleteReward(record))).isEqualTo("OK");
    }

    @Test
    void aCommandThatReachesACartOfTwoProjectsFirstFindsTheFailedItemsGone() {
        UUID foreign = anotherProjectsReward();
        List<Backer> mixed = Stream.generate(() -> backer().holding(units(record, 1), units(foreign, 1)))
                .limit(3)
                .toList();
        mixed.get(2).expired();
        now = in(-30);
        fail();

        assertThat(List.of(mixed.get(0).confirms(200L), mixed.get(0).confirms(100L)))
                .containsExactly("RESERVATION_CHANGED", "CONFIRMED");
        assertThat(mixed.get(1).changesTo(units(record, 1), units(foreign, 1))).isEqualTo("SALE_CLOSED");
        assertThat(mixed.get(1).changesTo(units(foreign, 2))).isEqualTo("PENDING");
        assertThat(mixed.get(2).confirms()).isEqualTo("RESERVATION_EXPIRED");
    }

    @Test
    void theSameEndingMayBeRepeatedAndOnlyFailedMayFollowFunded() {
        UUID closed = reward(1, terms -> terms.closesAt = in(-5));

        assertThat(run(new EndProject(randomUUID(), Ending.Outcome.FAILED, null, null, false)))
                .isEqualTo("PROJECT_NOT_FOUND");
        assertThat(List.of(fund(now), fund(week), fund(in(5))))
                .containsExactly("INVALID_REQUEST", "OK", "PROJECT_ENDED");
        assertThat(List.of(view(record).terms().closesAt(), view(closed).terms().closesAt()))
                .containsExactly(now, in(-5));
        now = week;
        assertThat(List.of(fund(week), fail(), fail(), fund(in(5)))).containsExactly("OK", "OK", "OK", "PROJECT_ENDED");
        assertThatThrownBy(() -> fund(null)).hasMessageStartingWith("payBy is required");
    }

    @Test
    void aRewardThatIsCreatedJustBeforeTheEndingIsClosedToo() {
        CreateReward racing = creation(1, terms -> {});
        CreateReward sameBatch = creation(1, terms -> {});
        underLock = () -> {
            underLock = () -> {};
            run(racing);
        };

        together(sameBatch, new EndProject(projectId, Ending.Outcome.FAILED, null, null, false));

        assertThat(Stream.of(racing, sameBatch)
                        .map(each -> view(each.rewardId()).status()))
                .containsOnly(RewardView.SaleStatus.CLOSED);
    }

    @Test
    void aProjectsCurrencyIsAnIsoCode() {
        assertThat(Stream.of("USD", null, "usd", "XAU")
                        .map(code -> run(new DescribeProject(projectId, "Album", code, null))))
                .containsExactly("OK", "OK", "INVALID_REQUEST", "INVALID_REQUEST");
    }

    private static Settle settle(Backer backer) {
        return new Settle(backer.fundingId());
    }
}
