package io.rewardstock.api.input;

import io.rewardstock.domain.refusal.RefusalException;

public final class PageSize {
    public static final String DEFAULT = "100";
    public static final int MAX = 1_000;

    private PageSize() {}

    public static int checked(int limit) {
        if (limit < 1 || limit > MAX) {
            throw RefusalException.invalid("limit", "must be from 1 to " + MAX + ", not " + limit);
        }
        return limit;
    }
}
