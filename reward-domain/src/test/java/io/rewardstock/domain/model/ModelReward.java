package io.rewardstock.domain.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A reward's terms. A hall's rows are named from A, and its seats numbered from 1. */
final class ModelReward {
    int total;
    int limit = Integer.MAX_VALUE;
    long price = 100;
    long opensAt;
    long closesAt = 1_000_000;
    int[] optionTotals = {};
    int rows;

    /** Whether its last option sells the second row, and the others the first. Then A-1 is accessible. */
    boolean categorised;

    final Set<String> blocked = new HashSet<>();
    Integer maxActive;
    boolean cancelled;
    boolean refundRedeemed;

    /** What each unit takes from the project's one pool. */
    int draws;

    /** The reward of which this is an add-on. */
    int main = -1;

    /** Rises with each opening that is put off, and with each arrival after an opening. */
    int lastRank;

    ModelReward(int total) {
        this.total = total;
    }

    long unitPrice(int option) {
        return price + (option == ModelItem.NO_OPTION ? 0 : 7L * option);
    }

    int rowOf(int option) {
        return categorised && option == optionTotals.length - 1 ? 1 : 0;
    }

    boolean inCategory(int option, String seat) {
        return !categorised || row(rowOf(option)).contains(seat);
    }

    boolean mayPick(int option, String seat) {
        return inCategory(option, seat) && !blocked.contains(seat) && !accessible(seat);
    }

    boolean accessible(String seat) {
        return categorised && seat.equals("A-1");
    }

    List<String> row(int row) {
        return IntStream.rangeClosed(1, total / rows)
                .mapToObj(number -> (char) ('A' + row) + "-" + number)
                .toList();
    }
}
