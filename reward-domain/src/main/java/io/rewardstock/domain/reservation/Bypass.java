package io.rewardstock.domain.reservation;

/** A rule that staff may set aside for one call. None of them passes stock, a taken seat or a failed project. */
public enum Bypass {
    SALE_WINDOW,
    WAITING_ROOM,
    PURCHASE_LIMIT,
    BLOCKED_SEATS,
    MAIN_REWARD
}
