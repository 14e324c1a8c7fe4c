package io.rewardstock.api.backer;

import io.rewardstock.api.access.Backer;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.query.Checkouts;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import java.util.UUID;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CheckoutController {
    private final ReadExecutor reads;
    private final Checkouts checkouts;

    CheckoutController(ReadExecutor reads, Checkouts checkouts) {
        this.reads = reads;
        this.checkouts = checkouts;
    }

    @PostMapping("/api/reservations/{fundingId}/checkout")
    Reply<Void> leaveForCheckout(@AuthenticationPrincipal Backer backer, @PathVariable UUID fundingId) {
        return Reply.noContent(reads.submit(
                backer.share(),
                () -> checkouts.note(backer.caller(), fundingId)
                        ? Outcome.of(true)
                        : Code.RESERVATION_NOT_HELD.outcome(
                                "The backer holds no reservation for funding " + fundingId)));
    }
}
