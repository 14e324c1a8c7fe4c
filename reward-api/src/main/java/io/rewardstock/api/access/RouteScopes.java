package io.rewardstock.api.access;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.settings.Scope;
import java.util.Optional;
import java.util.regex.Pattern;

/** What each guarded route asks of a key. One that is not named here needs {@code manage}. */
final class RouteScopes {
    private static final Pattern REDEEMING = Pattern.compile("/internal/reservations/(batch|[^/]+/redemptions)");
    private static final Pattern ONE_RESERVATION = Pattern.compile("/internal/reservations/[^/]+");
    private static final Pattern SELLING_POSTS = Pattern.compile(
            "/internal/(rewards/(reserve-stock(/queued)?|join-waiting-room|(confirm-reservations|restore-stock)/[^/]+)|reservations/[^/]+/(extend|transfer)|backer-sessions)");
    private static final Pattern SELLING_PUTS = Pattern.compile("/internal/reservations/[^/]+/items");
    private static final Pattern SELLING_DELETES = Pattern.compile("/internal/reservations/[^/]+/redemptions/[^/]+");
    private static final Pattern MANAGING_GETS = Pattern.compile("/internal/keys.*|/console/users/.*");
    private static final Pattern OF_THE_INSTALLATION =
            Pattern.compile("/(internal|console)/(keys|webhooks|kafka|users)(/.*)?");
    private static final Pattern ONE_PROJECT = Pattern.compile("/internal/projects/[^/]+");

    private RouteScopes() {}

    static Optional<Refusal> check(Key key, String method, String path) {
        Scope needed = neededFor(method, path);
        boolean atTheDoor = needed == Scope.READ
                && key.has(Scope.REDEEM)
                && ONE_RESERVATION.matcher(path).matches();
        if (!key.has(needed) && !atTheDoor) {
            return key.lacks(needed).found();
        }
        return key.actor().reach().bound()
                        && (needed == Scope.METRICS
                                || OF_THE_INSTALLATION.matcher(path).matches()
                                || (method.equals("DELETE")
                                        && ONE_PROJECT.matcher(path).matches()))
                ? Code.FORBIDDEN
                        .because("This needs a key that is bound to no project")
                        .found()
                : Optional.empty();
    }

    private static Scope neededFor(String method, String path) {
        if (!path.startsWith("/internal") && !path.startsWith("/console")) {
            return Scope.METRICS;
        }
        return switch (method) {
            case "GET", "HEAD" -> MANAGING_GETS.matcher(path).matches() ? Scope.MANAGE : Scope.READ;
            case "POST" ->
                SELLING_POSTS.matcher(path).matches()
                        ? Scope.SELL
                        : REDEEMING.matcher(path).matches() ? Scope.REDEEM : Scope.MANAGE;
            case "PUT" -> SELLING_PUTS.matcher(path).matches() ? Scope.SELL : Scope.MANAGE;
            case "DELETE" -> SELLING_DELETES.matcher(path).matches() ? Scope.SELL : Scope.MANAGE;
            default -> Scope.MANAGE;
        };
    }
}
