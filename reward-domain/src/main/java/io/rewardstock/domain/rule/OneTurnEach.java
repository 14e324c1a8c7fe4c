package io.rewardstock.domain.rule;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import java.util.Optional;

/** A backer's page must pay for its turn, or give it up, before it joins the room again. */
final class OneTurnEach implements IncreaseRule {
    @Override
    public Optional<Refusal> check(Cart cart, Reward reward, long increase) {
        Caller page = cart.page();
        return page == null
                ? Optional.empty()
                : cart.set().unpaid().of(page.userId()).stream()
                        .filter(hold -> reward.id().equals(hold.roomRewardId()))
                        .findFirst()
                        .map(turn -> Code.ALREADY_WAITING
                                .because("This backer has an unpaid turn, as funding " + turn.fundingId())
                                .with(new Refusal.WaitingAs(turn.fundingId())));
    }
}
