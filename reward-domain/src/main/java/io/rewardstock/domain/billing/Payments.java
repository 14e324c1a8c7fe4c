package io.rewardstock.domain.billing;

import io.rewardstock.domain.reservation.Payment;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A reservation's payments, oldest first. Money leaves from the latest. */
final class Payments {
    private final List<Payment> all;

    Payments(List<Payment> all) {
        this.all = new ArrayList<>(all);
    }

    List<Payment> list() {
        return List.copyOf(all);
    }

    /** It joins its project's latest payment if that has the same payer. */
    void add(Payment payment) {
        int latest = latestIn(payment.projectId());
        if (latest >= 0 && all.get(latest).withAmount(0).equals(payment.withAmount(0))) {
            all.set(latest, payment.withAmount(all.get(latest).amount() + payment.amount()));
        } else if (payment.amount() > 0) {
            all.add(payment);
        }
    }

    /** Returns what was taken from whom, latest payment first. */
    List<Payment> take(UUID projectId, long amount) {
        List<Payment> taken = new ArrayList<>();
        for (long left = amount; left > 0; ) {
            int latest = latestIn(projectId);
            if (latest < 0) {
                throw new IllegalStateException("The payments in project " + projectId + " are short by " + left);
            }
            Payment payment = all.remove(latest);
            long share = Math.min(left, payment.amount());
            if (share < payment.amount()) {
                all.add(latest, payment.withAmount(payment.amount() - share));
            }
            taken.add(payment.withAmount(share));
            left -= share;
        }
        return taken;
    }

    private int latestIn(UUID projectId) {
        int index = all.size() - 1;
        while (index >= 0 && !all.get(index).projectId().equals(projectId)) {
            index--;
        }
        return index;
    }
}
