package io.rewardstock.api.rush;

import io.rewardstock.api.access.Door;
import io.rewardstock.api.exchange.Reply;
import io.rewardstock.api.input.Inputs;
import io.rewardstock.api.reservation.ReservationCommandController;
import io.rewardstock.api.reservation.ReserveRequest;
import io.rewardstock.domain.reservation.Actor;
import jakarta.servlet.http.HttpServletRequest;
import java.nio.charset.Charset;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A route that is served with no framework in between.
 *
 * @param template its path, with {@code {fundingId}} at most once
 */
record LeanRoute(String method, String template, List<String> parameters, boolean takesJson, Call call) {
    private static final String VARIABLE = "{fundingId}";

    interface Call {
        Reply<?> on(Arguments arguments);
    }

    /** Each is read when it is asked for, so a call's faults are found in the order of its arguments. */
    record Arguments(HttpServletRequest request, String variable, Charset charset, Inputs inputs) {
        Actor actor() {
            return (Actor) request.getAttribute(Door.ACTOR);
        }

        boolean staff() {
            return (Boolean) request.getAttribute(Door.STAFF);
        }

        UUID userId() {
            return Inputs.idHeader(request, ReservationCommandController.USER);
        }

        UUID fundingId() {
            return Inputs.id("fundingId", variable);
        }

        ReserveRequest body() {
            return inputs.body(request, charset, ReserveRequest.class);
        }
    }

    static List<LeanRoute> of(RushController rush) {
        return List.of(
                new LeanRoute(
                        "POST",
                        "/internal/rewards/reserve-stock",
                        List.of(),
                        true,
                        in -> rush.reserve(in.actor(), in.staff(), in.userId(), in.body())),
                new LeanRoute(
                        "POST",
                        "/internal/rewards/confirm-reservations/{fundingId}",
                        List.of("expectedAmount"),
                        false,
                        in -> rush.confirm(
                                in.actor(),
                                in.userId(),
                                in.fundingId(),
                                Inputs.number(in.request(), "expectedAmount"))),
                new LeanRoute(
                        "POST",
                        "/internal/rewards/restore-stock/{fundingId}",
                        List.of("reason"),
                        false,
                        in -> rush.restore(
                                in.actor(), in.userId(), in.fundingId(), Inputs.text(in.request(), "reason"))),
                new LeanRoute(
                        "POST",
                        "/internal/rewards/join-waiting-room",
                        List.of(),
                        true,
                        in -> rush.join(in.actor(), in.userId(), in.body())),
                new LeanRoute(
                        "GET",
                        "/internal/reservations/{fundingId}/turn",
                        List.of(),
                        false,
                        in -> rush.askTurn(in.userId(), in.fundingId())));
    }

    /** Confirms and restores, the only writes with no body. */
    boolean settles() {
        return method.equals("POST") && !takesJson;
    }

    /** The text in place of the variable, which is empty if there is none; or null for another route's request. */
    @Nullable
    String match(String requestMethod, String path) {
        if (!method.equals(requestMethod.equals("HEAD") ? "GET" : requestMethod)) {
            return null;
        }
        int start = template.indexOf('{');
        if (start < 0) {
            return template.equals(path) ? "" : null;
        }
        int after = template.length() - start - VARIABLE.length();
        int end = path.length() - after;
        if (end <= start
                || !path.regionMatches(0, template, 0, start)
                || !path.regionMatches(end, template, start + VARIABLE.length(), after)) {
            return null;
        }
        String variable = path.substring(start, end);
        return variable.indexOf('/') < 0 ? variable : null;
    }
}
