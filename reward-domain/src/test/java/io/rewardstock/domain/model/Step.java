package io.rewardstock.domain.model;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.stock.Command;
import java.util.function.Supplier;

/** A command, and the same for the model. That is to be asked once for each time that the command is committed, in their order. */
public record Step(Command<?> command, Supplier<String> model) {
    /** Answers how it came out, in a word. */
    public String judge(Outcome<?> outcome) {
        String answer = inWords(outcome);
        String expected = model.get();
        if (!answer.equals(expected)) {
            throw new AssertionError("The service answers " + answer + " and the model " + expected + " to " + command);
        }
        return answer.split(" ", -1)[0];
    }

    public static String inWords(Outcome<?> outcome) {
        return outcome.either(Step::describe, refusal -> refusal.code().name());
    }

    private static String describe(Object result) {
        if (result instanceof Reservation reservation) {
            return reservation.status() + " " + reservation.totalAmount() + " "
                    + reservation.items().stream().map(ReservedItem::seats).toList() + " "
                    + reservation.items().stream().map(ReservedItem::redeemed).toList();
        }
        return result instanceof Record ? "EDITED" : result.toString();
    }
}
