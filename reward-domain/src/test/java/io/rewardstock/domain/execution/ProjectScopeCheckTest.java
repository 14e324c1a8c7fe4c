package io.rewardstock.domain.execution;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.aftersale.Redeem;
import io.rewardstock.domain.command.projects.DescribeProject;
import io.rewardstock.domain.command.projects.EndProject;
import io.rewardstock.domain.command.sales.DecideQueued;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.command.terms.CancelReward;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.queue.OneAtATime;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Redemption;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProjectScopeCheckTest extends Sale {
    private final UUID own = reward(9);
    private final UUID foreign = anotherProjectsReward();
    private final Actor creator = new Actor("creator", new ProjectScope(Set.of(projectId)));

    @Test
    void aBoundActorSellsAndEditsItsOwnAndNothingElse() {
        Backer backer = backer();
        assertThat(bound(backer.reserve(units(own, 1)))).isEqualTo("PENDING");
        assertThat(bound(editOf(own, terms -> terms.total = 5L))).isEqualTo("OK");

        UUID other = view(foreign).projectId();
        assertThat(Stream.<Command<?>>of(
                                backer().reserve(units(foreign, 1)),
                                backer().reserve(units(own, 1), units(foreign, 1)),
                                changeOf(backer.fundingId(), backer.caller(), List.of(units(foreign, 1)), null),
                                editOf(foreign, terms -> terms.total = 1L),
                                new CancelReward(foreign, false),
                                new CreatePool(randomUUID(), other, new PoolTerms("Pressing", 1L, null)),
                                new DescribeProject(randomUUID(), "New", null, null),
                                new EndProject(other, Ending.Outcome.FAILED, null, null, false))
                        .map(this::bound))
                .containsOnly("FORBIDDEN");
        assertThat(List.of(stock(own), stock(foreign))).containsExactly("4/1/0", "9/0/0");
    }

    @Test
    void aReservationIsWithinReachOnlyIfItHasItemsAndAllAreItsProjects() {
        Backer mixed = backer().holding(units(own, 1), units(foreign, 1));
        Backer empty = backer();
        empty.restores();

        for (Backer each : List.of(mixed, empty, backer().holding(units(foreign, 1)))) {
            assertThat(bound(new Restore(each.fundingId(), each.caller()))).isEqualTo("FORBIDDEN");
            assertThat(bound(each.reserve(units(own, 1)))).isEqualTo("FORBIDDEN");
        }
        assertThat(mixed.status()).isEqualTo("PENDING");
    }

    @Test
    void itsRestoreOfAnUnknownFundingClosesNothing() {
        Backer backer = backer();
        assertThat(bound(new Restore(backer.fundingId(), backer.caller()))).isEqualTo("RESERVATION_NOT_FOUND");
        backer.holding(units(foreign, 1));
    }

    @Test
    void itRedeemsAndSeesOnlyItsOwnPartOfASharedReservation() {
        Backer payer = backer().holding(units(own, 1), units(foreign, 2)).paid();
        Backer mixed = payer.as(backer());
        payer.gives(mixed);
        mixed.redeemed(units(foreign, 1));
        assertThat(bound(mixed.redeem(randomUUID(), units(foreign, 1)))).isEqualTo("FORBIDDEN");

        Redeem rest = mixed.redeem(randomUUID());
        Reservation seen = submit(rest).join().value();

        assertThat(mixed.used()).containsExactly(1, 1);
        assertThat(seen.rewardIds()).containsExactly(own);
        assertThat(seen.itemsOmitted()).isTrue();
        assertThat(mixed.stored().payments()).hasSize(2);
        assertThat(seen.payments()).isEmpty();
        assertThat(seen.redemptions().standing())
                .extracting(Redemption::redemptionId)
                .containsExactly(rest.redemptionId());
        assertThat(submit(rest).join().value()).isEqualTo(seen);
    }

    @Test
    void itCannotRedeemAReservationWithNoneOfItsItems() {
        Backer elsewhere = backer().holding(units(foreign, 1)).paid();
        assertThat(bound(elsewhere.redeem(randomUUID()))).isEqualTo("FORBIDDEN");
    }

    @Test
    void aRejectionDoesNotNameAnotherProjectsReward() {
        Backer mixed = backer();
        mixed.queues(units(own, 1), units(foreign, 10));
        run(new DecideQueued(mixed.fundingId()));
        assertThat(mixed.stored().limitedTo(reward -> true).refusal().detail()).contains(foreign.toString());
        assertThat(mixed.stored().limitedTo(own::equals).refusal())
                .isEqualTo(Code.OUT_OF_STOCK.because("The reservation was rejected"));
    }

    private <R> CompletableFuture<Outcome<R>> submit(Command<R> command) {
        return new OneAtATime(service, Runnable::run, 1).submit(command, creator);
    }

    private String bound(Command<?> command) {
        return describe(submit(command));
    }
}
