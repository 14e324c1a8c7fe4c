package io.rewardstock.domain.waitingroom;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a waiter waits for. Waiters with equal parties fit or do not fit together. */
public record Party(@Nullable UUID optionId, int quantity) {}
