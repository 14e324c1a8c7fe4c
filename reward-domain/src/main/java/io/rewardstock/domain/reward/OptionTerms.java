package io.rewardstock.domain.reward;

import org.jspecify.annotations.Nullable;

/** What an operator sets on an option. With a null total only the reward's total caps it. */
public record OptionTerms(
        String name, long additionalPrice, @Nullable Long totalQuantity) {}
