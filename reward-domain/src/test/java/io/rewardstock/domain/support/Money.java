package io.rewardstock.domain.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Payer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A sale that tells its billing entries in words. A buys, and gives the order whole to B. */
public class Money extends Sale {
    protected final Backer a = backer();
    protected final Backer b = a.stranger();
    protected final Backer c = backer();

    private final Map<Payer, String> names = new HashMap<>(Map.of(a.payer(), "A", b.payer(), "B", c.payer(), "C"));
    private int told;

    protected UUID priced(long price) {
        return reward(99_999, terms -> terms.price = price);
    }

    protected void reprice(UUID reward, long price) {
        assertThat(edit(reward, terms -> terms.price = price)).isEqualTo("OK");
    }

    protected Backer named(String name, Backer payer) {
        names.put(payer.payer(), name);
        return payer;
    }

    /** A buys these and gives them to B. */
    protected void gift(Item... items) {
        a.holding(items).paid().gives(b);
        entries();
    }

    /** The entries since the last call, such as "-500 A settled", once any ending has reached every reservation. */
    protected List<String> entries() {
        List.copyOf(memory.reservations.keySet()).forEach(fundingId -> run(new Settle(fundingId)));
        List<BillingEntry> all =
                memory.events.stream().flatMap(step -> step.billing().stream()).toList();
        List<BillingEntry> fresh = all.subList(told, all.size());
        told = all.size();
        return fresh.stream()
                .map(entry -> "%+d %s%s"
                        .formatted(
                                entry.amount(),
                                names.get(new Payer(entry.payerFundingId(), entry.payerUserId())),
                                entry.settled() == null ? " unknown" : entry.settled() ? " settled" : ""))
                .toList();
    }
}
