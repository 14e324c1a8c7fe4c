package io.rewardstock.domain.model;

import java.util.List;

/** Units of a reward, or of one of its options, with the seats that they name if they name any. */
record ModelItem(int reward, int option, int quantity, List<String> seats, boolean nearest, Long amount) {
    ModelItem(int reward, int option, int quantity, List<String> seats, boolean nearest) {
        this(reward, option, quantity, seats, nearest, null);
    }

    ModelItem costing(long stated) {
        return new ModelItem(reward, option, quantity, seats, nearest, stated);
    }

    static final int NO_OPTION = -1;
}
