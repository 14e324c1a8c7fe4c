package io.rewardstock.domain.model;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The manual's words on gifts, redemptions and endings, a unit at a time. */
final class AfterSale {
    private final Model model;

    AfterSale(Model model) {
        this.model = model;
    }

    String transfer(int funding, int user, int to) {
        ModelReservation known = model.bookings.get(funding);
        if (known != null && known.user == to && Objects.equals(known.givenBy, user)) {
            return known.toString();
        }
        return model.own(funding, user, booking -> {
            String refusal = Model.first(
                    booking.is("WAITING") ? "RESERVATION_NOT_HELD" : null,
                    booking.owns() && cancelled(booking.items) ? "REWARD_ENDED" : null,
                    booking.owns() ? model.stock.checkLimits(Model.newBooking(to, null), booking.wants()) : null);
            if (refusal != null) {
                return refusal;
            }
            booking.user = to;
            booking.givenBy = user;
            return booking.toString();
        });
    }

    String transferPart(int funding, int user, int to, int newFunding, ModelItem named) {
        List<Object> call = List.of(funding, user, to, named);
        ModelReservation earlier = model.bookings.get(newFunding);
        if (earlier != null && call.equals(earlier.partOf)) {
            return earlier.toString();
        }
        return model.own(funding, user, booking -> {
            String refusal = Model.first(
                    earlier != null ? "FUNDING_CONFLICT" : null,
                    checkPaid(booking),
                    checkUsable(booking.items.stream()
                            .filter(item -> item.reward() == named.reward())
                            .toList()),
                    checkHas(booking, named));
            if (refusal != null) {
                return refusal;
            }
            ModelReservation.Units item = booking.earlier(named);
            List<ModelReservation.Unit> going = free(booking, item, named);
            List<ModelReservation.Units> rest = booking.items.stream()
                    .map(each -> each.without(going))
                    .filter(each -> !each.units().isEmpty())
                    .toList();
            ModelReservation part = Model.newBooking(to, null);
            part.items = List.of(item.only(going));
            refusal = Model.first(
                    rest.isEmpty() ? "INVALID_REQUEST" : null,
                    Stream.of(rest, part.items).anyMatch(side -> strandsAnAddOn(booking, side))
                            ? "MAIN_REWARD_REQUIRED"
                            : null,
                    to == user ? null : model.stock.checkLimits(part, part.wants()));
            if (refusal != null) {
                return refusal;
            }
            booking.items = rest;
            ModelBilling.giveAway(booking, part);
            part.funding = newFunding;
            part.givenBy = user;
            part.partOf = call;
            model.bookings.put(newFunding, part);
            String answer = part.become("CONFIRMED");
            settle(booking);
            return answer;
        });
    }

    String redeem(int funding, int user, int scan, List<ModelItem> named) {
        return model.own(funding, user, booking -> {
            ModelReservation.Scan earlier = booking.scans.get(scan);
            if (earlier != null) {
                return earlier.named().equals(named) && !earlier.used().isEmpty()
                        ? booking.toString()
                        : "FUNDING_CONFLICT";
            }
            String refusal = Model.first(
                    checkPaid(booking),
                    checkUsable(
                            !named.isEmpty()
                                    ? booking.items.stream()
                                            .filter(item -> item.reward()
                                                    == named.get(0).reward())
                                            .toList()
                                    : booking.used().size() == booking.units().size() ? booking.items : List.of()),
                    named.isEmpty() ? null : checkHas(booking, named.get(0)));
            if (refusal != null) {
                return refusal;
            }
            List<ModelReservation.Units> units = booking.items.stream()
                    .filter(item -> named.isEmpty() || item.equals(booking.earlier(named.get(0))))
                    .flatMap(item -> free(booking, item, named.isEmpty() ? null : named.get(0)).stream()
                            .map(unit -> item.only(List.of(unit))))
                    .toList();
            refusal = units.isEmpty() ? "ALREADY_REDEEMED" : null;
            if (refusal == null) {
                booking.scans.put(scan, new ModelReservation.Scan(named, units));
            }
            return Model.first(refusal, booking.toString());
        });
    }

    String undo(int funding, int user, int scan) {
        return model.own(funding, user, booking -> {
            if (booking.scans.computeIfPresent(scan, (same, done) -> new ModelReservation.Scan(done.named(), List.of()))
                    == null) {
                return "REDEMPTION_NOT_FOUND";
            }
            return settle(booking);
        });
    }

    String cancel(int reward, boolean refundRedeemed) {
        ModelReward terms = model.goods.get(reward);
        terms.refundRedeemed |= refundRedeemed;
        terms.cancelled = true;
        terms.closesAt = Math.min(terms.closesAt, model.now);
        model.bookings.values().forEach(this::settle);
        return "EDITED";
    }

    /** What the endings so far make of it. */
    String settle(ModelReservation booking) {
        model.billing.balance(booking, "asked");
        if (booking.is("WAITING") && cancelled(booking.items)) {
            booking.become("REJECTED");
        } else if (booking.owns()) {
            List<ModelReservation.Units> staying = booking.items.stream()
                    .map(item -> left(booking, item))
                    .filter(item -> !item.units().isEmpty())
                    .toList();
            booking.status = staying.isEmpty() ? "RESTORED" : booking.status;
            booking.items = staying.isEmpty() ? booking.items : staying;
            booking.room = staying.stream().anyMatch(item -> item.reward() == booking.room) ? booking.room : -1;
        }
        String settled = model.billing.settled;
        model.billing.settled = null;
        model.billing.balance(booking, "ended");
        model.billing.settled = settled;
        return booking.toString();
    }

    private ModelReservation.Units left(ModelReservation booking, ModelReservation.Units item) {
        ModelReward cancelled = cancellation(model.goods.get(item.reward()));
        if (cancelled == null && !model.failed) {
            return item;
        }
        ModelReservation.Units used = item.only(booking.usedUnits(item));
        if (model.failureRefundsRedeemed || (cancelled != null && cancelled.refundRedeemed)) {
            used.units().forEach(unit -> unit.coins().clear());
        }
        return used;
    }

    /** The reward itself or its main reward, if that is cancelled. */
    ModelReward cancellation(ModelReward terms) {
        return terms.cancelled ? terms : terms.main >= 0 ? cancellation(model.goods.get(terms.main)) : null;
    }

    boolean cancelled(List<ModelReservation.Units> items) {
        return items.stream().anyMatch(item -> model.goods.get(item.reward()).cancelled);
    }

    private boolean strandsAnAddOn(ModelReservation booking, List<ModelReservation.Units> side) {
        return side.stream()
                .map(item -> model.goods.get(item.reward()).main)
                .anyMatch(main -> side.stream().noneMatch(other -> other.reward() == main)
                        && booking.items.stream().anyMatch(other -> other.reward() == main));
    }

    private String checkUsable(List<ModelReservation.Units> items) {
        return items.isEmpty() ? null : model.failed ? "PROJECT_ENDED" : cancelled(items) ? "REWARD_ENDED" : null;
    }

    private static String checkPaid(ModelReservation booking) {
        return booking.is("CONFIRMED")
                ? null
                : booking.is("PENDING") || booking.is("WAITING") ? "RESERVATION_NOT_HELD" : "RESERVATION_CLOSED";
    }

    private static String checkHas(ModelReservation booking, ModelItem named) {
        ModelReservation.Units item = booking.earlier(named);
        if (item.units().size() < named.quantity() || !item.seats().containsAll(named.seats())) {
            return "NOT_IN_RESERVATION";
        }
        return free(booking, item, named).size() < named.quantity() ? "ALREADY_REDEEMED" : null;
    }

    /** The units that are named, or with null all, less those that are used. Seats go in the order listed. */
    private static List<ModelReservation.Unit> free(
            ModelReservation booking, ModelReservation.Units item, ModelItem named) {
        return item.without(booking.usedUnits(item)).units().stream()
                .sorted(Comparator.comparing(unit -> item.seats().indexOf(String.valueOf(unit.seat()))))
                .filter(unit -> named == null
                        || named.seats().isEmpty()
                        || named.seats().contains(String.valueOf(unit.seat())))
                .limit(named == null ? Integer.MAX_VALUE : named.quantity())
                .toList();
    }
}
