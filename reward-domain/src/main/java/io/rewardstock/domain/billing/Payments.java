package io.rewardstock.domain.billing;

import static java.util.stream.Collectors.flatMapping;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import io.rewardstock.domain.reservation.Lot;
import io.rewardstock.domain.reservation.Lots;
import io.rewardstock.domain.reservation.Payer;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** A reservation's payments, oldest first. A {@link Lot} names them by their places within its project. */
public final class Payments {
    private final Function<UUID, BilledReward> rewards;
    private final List<Payment> all;

    /** Where none are stored, the owner has paid for all of it. */
    public Payments(Reservation reservation, Function<UUID, BilledReward> rewards) {
        this.rewards = rewards;
        this.all = new ArrayList<>(reservation.payments());
        if (all.isEmpty() && reservation.status() == Status.CONFIRMED) {
            all.addAll(standing(ofOwner(reservation, rewards)));
        }
    }

    /** What the items come to in each project, as payments of the owner. */
    static List<Payment> ofOwner(Reservation reservation, Function<UUID, BilledReward> rewards) {
        Map<UUID, Payment> totals = new LinkedHashMap<>(4);
        for (ReservedItem item : reservation.items()) {
            UUID projectId = rewards.apply(item.rewardId()).projectId();
            totals.merge(
                    projectId,
                    new Payment(projectId, reservation.ownerAsPayer(), item.itemAmount()),
                    (sum, more) -> sum.withAmount(sum.amount() + more.amount()));
        }
        return List.copyOf(totals.values());
    }

    /** Whether the payment at a place has been settled by the step. Such money goes back before any other. */
    public IntPredicate settledIn(UUID projectId, Settlement settlement) {
        List<Payment> own = in(projectId);
        return place -> place < own.size()
                && Boolean.TRUE.equals(settlement.settled().apply(own.get(place).payer()));
    }

    List<Payment> in(UUID projectId) {
        return all.stream()
                .filter(payment -> payment.projectId().equals(projectId))
                .toList();
    }

    /** The place for a rise. It joins the project's latest payment if that has the same payer. */
    int placeFor(UUID projectId, Payer payer) {
        List<Payment> own = in(projectId);
        for (int place = own.size() - 1; place >= 0; place--) {
            if (own.get(place).payer().equals(payer)) {
                return place;
            }
            if (own.get(place).amount() > 0) {
                break;
            }
        }
        all.add(new Payment(projectId, payer, 0));
        return own.size();
    }

    /** The reservation with these items, and with each payment at what it covers of them. */
    Reservation applyTo(Reservation reservation, List<ReservedItem> items) {
        return reservation.paidBy(covering(reservation.status() == Status.CONFIRMED ? items : List.of()), items);
    }

    /** For a part that is given away, which takes along only the payments that cover its units. */
    Reservation applyToPart(Reservation part) {
        List<Payment> covering = covering(part.items());
        List<ReservedItem> items = part.items().stream()
                .map(item -> {
                    List<Payment> own = covering.stream()
                            .filter(payment -> payment.projectId().equals(projectOf(item)))
                            .toList();
                    return item.withLots(item.allLots().stream()
                            .map(lot -> lot.withPaid(lot.shares().entrySet().stream()
                                    .collect(toMap(
                                            share -> standing(own.subList(0, share.getKey()))
                                                    .size(),
                                            Map.Entry::getValue))))
                            .toList());
                })
                .toList();
        return part.paidBy(standing(covering), items);
    }

    private static List<Payment> standing(List<Payment> payments) {
        return payments.stream().filter(payment -> payment.amount() > 0).toList();
    }

    private List<Payment> covering(List<ReservedItem> items) {
        Map<UUID, List<Lot>> lots = items.stream()
                .collect(
                        groupingBy(this::projectOf, flatMapping(item -> item.allLots().stream(), Collectors.toList())));
        Map<UUID, Map<Integer, Long>> shares = new HashMap<>();
        Map<UUID, Integer> seen = new HashMap<>();
        List<Payment> covering = new ArrayList<>(all.size());
        for (Payment payment : all) {
            int place = seen.merge(payment.projectId(), 1, Integer::sum) - 1;
            covering.add(payment.withAmount(shares.computeIfAbsent(
                            payment.projectId(), id -> Lots.shares(lots.getOrDefault(id, List.of())))
                    .getOrDefault(place, 0L)));
        }
        return covering;
    }

    private UUID projectOf(ReservedItem item) {
        return rewards.apply(item.rewardId()).projectId();
    }
}
