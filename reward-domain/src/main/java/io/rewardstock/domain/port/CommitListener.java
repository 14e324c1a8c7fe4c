package io.rewardstock.domain.port;

import io.rewardstock.domain.reservation.Transition;
import java.util.List;

/** Hears of each commit before its callers are answered. It must be quick, and nothing may depend on it: a crash skips it. */
public interface CommitListener {
    void committed(List<Transition> transitions);
}
