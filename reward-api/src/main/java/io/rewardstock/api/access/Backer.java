package io.rewardstock.api.access;

import io.rewardstock.domain.reservation.Caller;
import java.util.UUID;

/** Who a backer's token speaks for. */
public record Backer(Caller caller, UUID projectId, String checkoutUrl) {}
