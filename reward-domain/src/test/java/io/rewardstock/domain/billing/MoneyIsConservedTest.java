package io.rewardstock.domain.billing;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random commands on carts of two projects, with gifts, stated amounts and endings. */
class MoneyIsConservedTest extends Sale {
    private final UUID night = reward(9_999);
    private final List<UUID> rewards =
            List.of(night, reward(9_999), reward(9_999, terms -> terms.addOnTo = List.of(night)), inAnotherProject());
    private final List<Backer> users = Stream.generate(this::backer).limit(3).toList();
    private final List<UUID> fundings = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void entriesAddUpToWhatIsSoldAndNobodyGetsBackMoreThanTheyPaid(long seed) {
        Random random = new Random(seed);
        for (int step = 0; step < 300; step++) {
            pass(1);
            if (step == 200) {
                cancel(rewards.get(random.nextInt(rewards.size())));
            }
            if (step == 250) {
                fail();
            }
            play(random);
            List<BillingEntry> entries = memory.events.stream()
                    .flatMap(each -> each.billing().stream())
                    .toList();
            assertThat(sums(entries.stream(), BillingEntry::projectId, BillingEntry::amount))
                    .as("after step %d", step)
                    .isEqualTo(sold());
            assertThat(sums(
                                    entries.stream(),
                                    entry -> List.of(entry.projectId(), entry.payerFundingId(), entry.payerUserId()),
                                    BillingEntry::amount)
                            .values())
                    .allMatch(balance -> balance > 0);
            assertThat(entries).noneMatch(entry -> entry.amount() == 0);
        }
        assertThat(memory.events)
                .anyMatch(step -> step.billing().stream()
                        .anyMatch(entry ->
                                !entry.payerFundingId().equals(step.after().fundingId())));
    }

    private void play(Random random) {
        Backer other = users.get(random.nextInt(users.size())).again();
        int kind = fundings.isEmpty() ? 0 : random.nextInt(14);
        if (kind < 2) {
            if (other.reserves(cart(random)).equals("PENDING")) {
                fundings.add(other.fundingId());
                other.confirms();
            }
            return;
        }
        Reservation stored = memory.reservations.get(fundings.get(random.nextInt(fundings.size())));
        Backer owner = new Backer(this, stored.fundingId(), Caller.service(stored.userId()));
        Item one =
                units(stored.items().get(random.nextInt(stored.items().size())).rewardId(), 1);
        switch (kind) {
            case 2, 3, 4, 5 -> owner.changesTo(cart(random));
            case 6, 7 -> owner.gives(other.caller().equals(owner.caller()) ? backer() : other);
            case 8, 9, 10 -> {
                if (owner.givesPart(other, one).equals("CONFIRMED")) {
                    fundings.add(other.fundingId());
                }
            }
            case 11 -> owner.restores();
            case 12 -> owner.redeems(UUID.randomUUID(), one);
            default -> run(new Settle(stored.fundingId()));
        }
    }

    private Item[] cart(Random random) {
        return Stream.generate(() -> new Item(
                        rewards.get(random.nextInt(rewards.size())),
                        null,
                        1 + random.nextInt(4),
                        List.of(),
                        false,
                        random.nextBoolean() ? null : (long) random.nextInt(3) * random.nextInt(500)))
                .limit(1 + random.nextInt(3))
                .toArray(Item[]::new);
    }

    private Map<UUID, Long> sold() {
        Catalog catalog = memory.catalog();
        return sums(
                memory.reservations.values().stream()
                        .filter(each -> each.status() == Status.CONFIRMED)
                        .flatMap(each -> each.items().stream()),
                item -> catalog.knownReward(item.rewardId()).projectId(),
                ReservedItem::itemAmount);
    }

    private UUID inAnotherProject() {
        CreateReward own = creation(9_999, terms -> {});
        run(new CreateReward(own.rewardId(), UUID.randomUUID(), own.terms(), List.of()));
        return own.rewardId();
    }

    /** Without those that are 0. */
    private static <T, K> Map<K, Long> sums(Stream<T> all, Function<T, K> key, Function<T, Long> amount) {
        Map<K, Long> sums = all.collect(toMap(key, amount, Long::sum, HashMap::new));
        sums.values().removeIf(sum -> sum == 0);
        return sums;
    }
}
