package io.rewardstock.api.access;

import io.rewardstock.infra.settings.Scope;
import java.util.regex.Pattern;

/** The scope that each guarded route needs. One that is not named here needs {@code manage}. */
final class RouteScopes {
    private static final Pattern SELLING_POSTS = Pattern.compile(
            "/internal/(rewards/(reserve-stock(/queued)?|join-waiting-room|(confirm-reservations|restore-stock)/[^/]+)"
                    + "|reservations/(batch|[^/]+/(extend|redemptions|transfer))|backer-sessions)");
    private static final Pattern SELLING_PUTS = Pattern.compile("/internal/reservations/[^/]+/items");

    private static final Pattern SELLING_DELETES = Pattern.compile("/internal/reservations/[^/]+/redemptions/[^/]+");

    private RouteScopes() {}

    static Scope neededFor(String method, String path) {
        if (!path.startsWith("/internal")) {
            return path.startsWith("/console") ? Scope.MANAGE : Scope.METRICS;
        }
        return switch (method) {
            case "GET", "HEAD" -> Scope.READ;
            case "POST" -> SELLING_POSTS.matcher(path).matches() ? Scope.SELL : Scope.MANAGE;
            case "PUT" -> SELLING_PUTS.matcher(path).matches() ? Scope.SELL : Scope.MANAGE;
            case "DELETE" -> SELLING_DELETES.matcher(path).matches() ? Scope.SELL : Scope.MANAGE;
            default -> Scope.MANAGE;
        };
    }
}
