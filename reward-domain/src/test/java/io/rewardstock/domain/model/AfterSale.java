package io.rewardstock.domain.model;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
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
                    earlier != null ? "FUNDING_CONFLICT" : null, checkPaid(booking), checkHas(booking, named));
            if (refusal != null) {
                return refusal;
            }
            ModelReservation.Units item = booking.earlier(named);
            List<Integer> going = free(booking, item, named);
            List<Integer> staying = IntStream.range(0, item.prices().size())
                    .filter(unit -> !going.contains(unit))
                    .boxed()
                    .toList();
            List<ModelReservation.Units> rest = booking.items.stream()
                    .map(each -> each.of(item) ? some(item, staying) : each)
                    .filter(each -> !each.prices().isEmpty())
                    .toList();
            ModelReservation part = Model.newBooking(to, null);
            part.items = List.of(some(item, going));
            refusal = Model.first(
                    rest.isEmpty() ? "INVALID_REQUEST" : null,
                    checkUsable(part.items),
                    Stream.of(rest, part.items)
                                    .anyMatch(side -> !withoutStranded(side).equals(side))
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
            String refusal = Model.first(checkPaid(booking), named.isEmpty() ? null : checkHas(booking, named.get(0)));
            if (refusal != null) {
                return refusal;
            }
            List<ModelReservation.Units> units = booking.items.stream()
                    .filter(item -> named.isEmpty() || item.equals(booking.earlier(named.get(0))))
                    .flatMap(item -> free(booking, item, named.isEmpty() ? null : named.get(0)).stream()
                            .map(unit -> some(item, List.of(unit))))
                    .toList();
            List<ModelReservation.Units> usable =
                    units.stream().filter(unit -> !cancelled(List.of(unit))).toList();
            refusal = units.isEmpty() ? "ALREADY_REDEEMED" : checkUsable(usable.isEmpty() ? units : usable);
            if (refusal == null) {
                booking.scans.put(scan, new ModelReservation.Scan(named, usable));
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

    String cancel(int reward) {
        ModelReward terms = model.goods.get(reward);
        terms.cancelled = true;
        terms.closesAt = Math.min(terms.closesAt, model.now);
        model.bookings.values().forEach(this::settle);
        return "EDITED";
    }

    /** What the endings so far make of it. */
    String settle(ModelReservation booking) {
        model.billing.balance(booking);
        List<ModelReservation.Units> staying = withoutStranded(
                booking.items.stream().filter(item -> !cancelled(List.of(item))).toList());
        if (booking.is("WAITING") && staying.isEmpty()) {
            booking.become("REJECTED");
        } else if (booking.owns() && booking.used().isEmpty() && (model.failed || staying.isEmpty())) {
            booking.become("RESTORED");
        } else if (booking.owns()
                && booking.used().stream().allMatch(unit -> staying.stream().anyMatch(unit::of))) {
            booking.items = staying;
            booking.room = staying.stream().anyMatch(item -> item.reward() == booking.room) ? booking.room : -1;
        }
        model.billing.balance(booking);
        return booking.toString();
    }

    boolean cancelled(List<ModelReservation.Units> items) {
        return items.stream().anyMatch(item -> model.goods.get(item.reward()).cancelled);
    }

    private List<ModelReservation.Units> withoutStranded(List<ModelReservation.Units> items) {
        return items.stream()
                .filter(item -> {
                    int main = model.goods.get(item.reward()).main;
                    return main < 0 || items.stream().anyMatch(other -> other.reward() == main);
                })
                .toList();
    }

    private String checkUsable(List<ModelReservation.Units> units) {
        return model.failed ? "PROJECT_ENDED" : cancelled(units) ? "REWARD_ENDED" : null;
    }

    private static String checkPaid(ModelReservation booking) {
        return booking.is("CONFIRMED")
                ? null
                : booking.is("PENDING") || booking.is("WAITING") ? "RESERVATION_NOT_HELD" : "RESERVATION_CLOSED";
    }

    private static String checkHas(ModelReservation booking, ModelItem named) {
        ModelReservation.Units item = booking.earlier(named);
        if (item.prices().size() < named.quantity() || !item.seats().containsAll(named.seats())) {
            return "NOT_IN_RESERVATION";
        }
        return free(booking, item, named).size() < named.quantity() ? "ALREADY_REDEEMED" : null;
    }

    /** The places in the item of the units that are named, or with null of all, less those that are used. */
    private static List<Integer> free(ModelReservation booking, ModelReservation.Units item, ModelItem named) {
        return IntStream.range(0, item.prices().size())
                .filter(unit -> item.seats().isEmpty()
                        ? unit >= booking.used(item).size()
                        : !booking.usedSeats(item).contains(item.seats().get(unit)))
                .filter(unit -> named == null
                        || named.seats().isEmpty()
                        || (!item.seats().isEmpty()
                                && named.seats().contains(item.seats().get(unit))))
                .limit(named == null ? Integer.MAX_VALUE : named.quantity())
                .boxed()
                .toList();
    }

    private static ModelReservation.Units some(ModelReservation.Units item, List<Integer> units) {
        return new ModelReservation.Units(
                item.reward(),
                item.option(),
                units.stream().map(item.prices()::get).toList(),
                item.seats().isEmpty()
                        ? List.of()
                        : units.stream().map(item.seats()::get).toList());
    }
}
