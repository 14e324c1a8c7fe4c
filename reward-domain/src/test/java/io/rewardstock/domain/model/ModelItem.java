package io.rewardstock.domain.model;

import java.util.List;

/** Units of a reward, or of one of its options, with the seats that they name if they name any. */
record ModelItem(int reward, int option, int quantity, List<String> seats, boolean nearest) {
    static final int NO_OPTION = -1;
}
