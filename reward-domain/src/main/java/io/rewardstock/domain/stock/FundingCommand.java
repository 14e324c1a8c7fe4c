package io.rewardstock.domain.stock;

import java.util.UUID;

/** A command on one funding, which may have no reservation. */
public interface FundingCommand<R> extends Command<R> {
    UUID fundingId();

    @Override
    default Needs needs() {
        return Needs.reservation(fundingId());
    }
}
