package io.rewardstock.domain.stock;

import java.util.UUID;

/** One user at one reward: the key of purchase counts and of places in a waiting room. */
public record Buyer(UUID rewardId, UUID userId) {}
