package io.rewardstock.domain.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules once more, as plainly as they can be put. It keeps no counters and shares no code with the service. */
final class Model {
    static final int HOLD = 10;

    final List<ModelReward> goods;
    final Map<Integer, ModelReservation> bookings = new HashMap<>();
    final ModelStock stock;
    final AfterSale afterSale = new AfterSale(this);
    final ModelBilling billing = new ModelBilling();
    long now;
    boolean failed;
    boolean failureRefundsRedeemed;

    Model(List<ModelReward> goods) {
        this.goods = goods;
        this.stock = new ModelStock(goods, bookings.values(), billing);
    }

    String reserve(int funding, int user, List<ModelItem> wants) {
        return start(funding, user, wants, false, booking -> {
            String refusal = checkPurchase(booking, wants);
            return refusal != null ? refusal : hold(booking, wants);
        });
    }

    String reserveSameSeats(int funding, int user, List<ModelItem> wants) {
        return start(funding, user, wants, true, booking -> {
            String refusal = checkPurchase(booking, wants);
            List<ModelItem> named = stock.onSameSeats(wants);
            return refusal != null ? refusal : named == null ? "OUT_OF_STOCK" : hold(booking, named);
        });
    }

    /** Of a paid order, for a new user and a reward with no seats and no main reward. */
    String importPaid(int funding, int user, ModelItem want) {
        if (bookings.containsKey(funding) && List.of().equals(bookings.get(funding).first)) {
            return bookings.get(funding).toString();
        }
        ModelReservation booking = newBooking(user, null);
        List<ModelItem> wants = List.of(want);
        String refusal = first(
                bookings.containsKey(funding)
                        ? bookings.get(funding).first == null
                                        && bookings.get(funding).items.isEmpty()
                                ? "RESERVATION_CLOSED"
                                : "FUNDING_CONFLICT"
                        : null,
                failed || goods.get(want.reward()).cancelled ? "SALE_CLOSED" : null,
                stock.checkStock(booking, wants));
        if (refusal != null) {
            return refusal;
        }
        booking.first = List.of();
        booking.items = stock.take(booking, wants, null);
        bookings.put(funding, booking);
        return own(funding, user, imported -> imported.become("CONFIRMED"));
    }

    String join(int funding, int user, ModelItem want) {
        ModelReward terms = goods.get(want.reward());
        List<ModelItem> wants = List.of(want);
        ModelReservation old = bookings.get(funding);
        if (old != null && old.is("WAITING") && !failed && old.user == user && wants.equals(old.first)) {
            return old.toString();
        }
        return terms.maxActive == null
                ? reserve(funding, user, wants)
                : start(funding, user, wants, false, booking -> {
                    String refusal = first(
                            now >= terms.closesAt ? "SALE_CLOSED" : null,
                            inRoom(want.reward(), "WAITING").anyMatch(other -> other.user == user)
                                    ? "ALREADY_WAITING"
                                    : null,
                            stock.checkLimits(booking, wants));
                    if (refusal != null) {
                        return refusal;
                    }
                    booking.room = want.reward();
                    if (vacant(want.reward())
                            && inRoom(want.reward(), "WAITING").findAny().isEmpty()
                            && IntStream.range(0, goods.size())
                                    .noneMatch(other -> terms.draws > 0
                                            && goods.get(other).draws > 0
                                            && goods.get(other).maxActive != null
                                            && inRoom(other, "PENDING").count() < goods.get(other).maxActive
                                            && inRoom(other, "WAITING")
                                                    .findAny()
                                                    .isPresent())
                            && stock.checkStock(booking, wants) == null) {
                        return hold(booking, wants);
                    }
                    booking.rank = now < terms.opensAt ? terms.lastRank : ++terms.lastRank;
                    booking.items = List.of(new ModelReservation.Units(
                            want.reward(),
                            want.option(),
                            Collections.nCopies(
                                    want.quantity(), ModelReservation.Unit.owing(terms.unitPrice(want.option()))),
                            List.of()));
                    return booking.become("WAITING");
                });
    }

    /** The line is in the order that the service drew, which must respect the model's ranks. */
    String admit(int reward, List<ModelReservation> line) {
        assertThat(line)
                .containsExactlyInAnyOrderElementsOf(inRoom(reward, "WAITING").toList())
                .isSortedAccordingTo(Comparator.comparingInt(waiter -> waiter.rank));
        ModelReward terms = goods.get(reward);
        for (ModelReservation waiter : line) {
            if (terms.maxActive == null || now >= terms.closesAt) {
                waiter.become("REJECTED");
            } else if (vacant(reward) && stock.checkStock(waiter, waiter.first) == null) {
                if (stock.checkLimits(waiter, waiter.first) == null) {
                    hold(waiter, waiter.first);
                } else {
                    waiter.become("REJECTED");
                }
            }
        }
        return Long.toString(
                line.stream().filter(waiter -> !waiter.is("WAITING")).count());
    }

    String confirm(int funding, int user) {
        return own(funding, user, booking -> switch (failed && booking.is("EXPIRED") ? "RESTORED" : booking.status) {
            case "RESTORED", "REJECTED" -> "RESERVATION_CLOSED";
            case "WAITING" -> "RESERVATION_NOT_HELD";
            case "EXPIRED" ->
                first(
                                        afterSale.cancelled(booking.items) ? "SALE_CLOSED" : null,
                                        stock.checkLimits(booking, booking.wants()),
                                        stock.checkStock(booking, booking.wants()))
                                == null
                        ? booking.become("CONFIRMED")
                        : "RESERVATION_EXPIRED";
            default -> booking.become("CONFIRMED");
        });
    }

    String restore(int funding, int user) {
        bookings.computeIfAbsent(funding, unknown -> newBooking(user, null));
        return own(
                funding, user, booking -> booking.used().isEmpty() ? booking.become("RESTORED") : "ALREADY_REDEEMED");
    }

    /** The first of the wants takes over the prices of the item {@code lender}, if that is not null. */
    String change(int funding, int user, List<ModelItem> wants, ModelReservation.Units lender) {
        return own(funding, user, booking -> {
            String refusal = !booking.owns() || due(booking) ? "RESERVATION_NOT_HELD" : checkPurchase(booking, wants);
            if (refusal != null) {
                return refusal;
            }
            ModelReservation.Units lending = lender == null
                    ? null
                    : booking.items.stream().filter(lender::of).findFirst().orElse(null);
            if (lender != null && lending == null) {
                return "NOT_IN_RESERVATION";
            }
            booking.items = stock.take(booking, wants, lending);
            booking.room = wants.stream().anyMatch(want -> want.reward() == booking.room) ? booking.room : -1;
            return afterSale.settle(booking);
        });
    }

    /** Plays a step whose money this payer has moved already. */
    String settled(String payer, Supplier<String> step) {
        billing.settled = payer;
        String answer = step.get();
        billing.settled = null;
        return answer;
    }

    String extend(int funding, int user) {
        return own(funding, user, booking -> {
            if (!booking.is("PENDING") || due(booking)) {
                return "RESERVATION_NOT_HELD";
            }
            booking.deadline = booking.bound ? booking.deadline : Math.min(now + HOLD, booking.began + 3L * HOLD);
            return booking.toString();
        });
    }

    String expire(int funding) {
        ModelReservation booking = bookings.get(funding);
        boolean due = booking != null && due(booking);
        if (due) {
            booking.become("EXPIRED");
        }
        return Boolean.toString(due);
    }

    /** The model settles every booking at once, so the service must answer as if it had. */
    String end(Long payBy, boolean refundRedeemed) {
        failureRefundsRedeemed = refundRedeemed;
        failed = payBy == null;
        goods.forEach(terms -> terms.closesAt = Math.min(terms.closesAt, now));
        for (ModelReservation booking : bookings.values()) {
            if (failed) {
                afterSale.settle(booking);
            } else if (booking.is("PENDING")) {
                booking.deadline = payBy;
                booking.bound = true;
            }
        }
        return "EDITED";
    }

    String edit(int reward, int total, long price, long opensAt, long closesAt, int draws) {
        ModelReward terms = goods.get(reward);
        int out = stock.units(ModelReservation::owns, want -> want.reward() == reward);
        if (checkEditable(reward) != null) {
            return checkEditable(reward);
        }
        boolean redeemed = bookings.values().stream()
                .flatMap(booking -> booking.used().stream())
                .anyMatch(unit -> unit.reward() == reward);
        if (total < out
                || (redeemed && draws < terms.draws)
                || stock.drawn(ModelReservation::owns) + out * (draws - terms.draws) > ModelStock.POOL_TOTAL) {
            return "STOCK_IN_USE";
        }
        terms.lastRank += terms.opensAt <= now && opensAt > now ? 1 : 0;
        terms.total = total;
        terms.draws = draws;
        terms.price = price;
        terms.opensAt = opensAt;
        terms.closesAt = closesAt;
        return "EDITED";
    }

    String block(int reward, String seat, boolean blocked) {
        if (checkEditable(reward) != null) {
            return checkEditable(reward);
        }
        if (blocked) {
            goods.get(reward).blocked.add(seat);
        } else {
            goods.get(reward).blocked.remove(seat);
        }
        return "EDITED";
    }

    String setRoom(int reward, Integer maxActive) {
        ModelReward terms = goods.get(reward);
        if (checkEditable(reward) != null || (terms.main >= 0 && maxActive != null)) {
            return first(checkEditable(reward), "INVALID_REQUEST");
        }
        if (terms.maxActive == null
                && (maxActive == null || inRoom(reward, "WAITING").findAny().isPresent())) {
            return maxActive == null ? "WAITING_ROOM_NOT_FOUND" : "OVERLOADED";
        }
        terms.maxActive = maxActive;
        return "EDITED";
    }

    private String checkEditable(int reward) {
        return goods.get(reward).cancelled ? "REWARD_ENDED" : failed ? "PROJECT_ENDED" : null;
    }

    private String start(
            int funding,
            int user,
            List<ModelItem> wants,
            boolean sameSeats,
            Function<ModelReservation, String> decide) {
        ModelReservation old = bookings.get(funding);
        if (old != null) {
            if (old.user != user
                    || old.givenBy != null
                    || (old.first != null && (!old.first.equals(wants) || old.sameSeats != sameSeats))) {
                return "FUNDING_CONFLICT";
            }
            return old.owns()
                    ? old.toString()
                    : old.is("WAITING") && !failed ? "RESERVATION_NOT_HELD" : "RESERVATION_CLOSED";
        }
        ModelReservation booking = newBooking(user, wants);
        booking.sameSeats = sameSeats;
        String answer = decide.apply(booking);
        if (!booking.is("NEW")) {
            bookings.put(funding, booking);
        }
        return answer;
    }

    private List<ModelReward> rising(ModelReservation booking, List<ModelItem> wants) {
        return wants.stream()
                .filter(want -> stock.increases(booking, wants, want.reward()))
                .map(want -> goods.get(want.reward()))
                .toList();
    }

    boolean risesAfterAnEnding(ModelReservation booking, List<ModelItem> wants) {
        return rising(booking, wants).stream().anyMatch(terms -> failed || afterSale.cancellation(terms) != null);
    }

    boolean addOnAlone(ModelReservation booking, List<ModelItem> wants) {
        return wants.stream()
                .map(want -> goods.get(want.reward()))
                .anyMatch(terms -> terms.main >= 0
                        && wants.stream().noneMatch(want -> want.reward() == terms.main)
                        && (rising(booking, wants).contains(terms)
                                || booking.items.stream().anyMatch(item -> item.reward() == terms.main)));
    }

    private String checkPurchase(ModelReservation booking, List<ModelItem> wants) {
        List<ModelReward> rising = rising(booking, wants);
        return first(
                wants.stream()
                                .anyMatch(want -> want.seats().stream()
                                        .anyMatch(seat ->
                                                !goods.get(want.reward()).inCategory(want.option(), seat)))
                        ? "WRONG_CATEGORY"
                        : null,
                stock.dropsUsed(booking, wants) ? "ALREADY_REDEEMED" : null,
                addOnAlone(booking, wants) ? "MAIN_REWARD_REQUIRED" : null,
                risesAfterAnEnding(booking, wants) ? "SALE_CLOSED" : null,
                first(rising.stream()
                        .map(terms ->
                                now >= terms.closesAt ? "SALE_CLOSED" : now < terms.opensAt ? "SALE_NOT_OPEN" : null)
                        .toArray(String[]::new)),
                rising.stream().anyMatch(terms -> terms.maxActive != null) ? "WAITING_ROOM_REQUIRED" : null,
                stock.checkLimits(booking, wants),
                stock.checkStock(booking, wants));
    }

    private String hold(ModelReservation booking, List<ModelItem> wants) {
        booking.items = stock.take(booking, wants, null);
        booking.began = now;
        booking.deadline = now + HOLD;
        return booking.become("PENDING");
    }

    private boolean vacant(int reward) {
        return now >= goods.get(reward).opensAt && inRoom(reward, "PENDING").count() < goods.get(reward).maxActive;
    }

    private Stream<ModelReservation> inRoom(int reward, String status) {
        return bookings.values().stream().filter(booking -> booking.room == reward && booking.is(status));
    }

    String own(int funding, int user, Function<ModelReservation, String> action) {
        ModelReservation booking = bookings.get(funding);
        if (booking == null || booking.user != user) {
            return booking == null ? "RESERVATION_NOT_FOUND" : "FORBIDDEN";
        }
        booking.funding = funding;
        String answer = action.apply(booking);
        billing.balance(booking, "asked");
        return answer;
    }

    private boolean due(ModelReservation booking) {
        return booking.is("PENDING") && now >= booking.deadline;
    }

    static ModelReservation newBooking(int user, List<ModelItem> first) {
        ModelReservation booking = new ModelReservation();
        booking.user = user;
        booking.first = first;
        booking.status = "NEW";
        return booking;
    }

    static String first(String... refusals) {
        return Stream.of(refusals).filter(Objects::nonNull).findFirst().orElse(null);
    }
}
