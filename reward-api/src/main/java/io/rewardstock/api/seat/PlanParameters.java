package io.rewardstock.api.seat;

import io.rewardstock.api.input.MayBeEmpty;
import io.rewardstock.api.seat.plan.PlanFile;
import io.rewardstock.api.seat.plan.Role;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.text.Texts;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/** How a plan is to be read. A role's parameter names its column by the header, and an empty one says that there is none. */
record PlanParameters(
        @Schema(description = "A header, or several that are joined in order, as in Floor,Block") @MayBeEmpty @Nullable
        String section,

        @MayBeEmpty @Nullable String row,
        @MayBeEmpty @Nullable String number,
        @MayBeEmpty @Nullable String category,
        @MayBeEmpty @Nullable String position,
        @MayBeEmpty @Nullable String x,
        @MayBeEmpty @Nullable String y,

        @Schema(description = "A header, or a header and the value that marks a seat, as in type:house")
        @MayBeEmpty
        @Nullable
        String blocked,

        @Schema(description = "A header, or a header and the value that marks a seat, as in type:wheelchair")
        @MayBeEmpty
        @Nullable
        String accessible,

        @Schema(
                allowableValues = {"file", "row"},
                description = "Rows rank in the file's order, or with row by their names")
        @Nullable
        String rank) {
    /** From the request itself, since binding makes an empty parameter null. */
    static Map<Role, String> columns(HttpServletRequest request) {
        Map<Role, String> named = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            String header = request.getParameter(role.ownName());
            if (header != null) {
                named.put(role, Texts.unpadded(header));
            }
        }
        return named;
    }

    PlanFile read(byte[] file, MediaType type, Map<Role, String> named) {
        if (rank != null && !rank.matches("file|row")) {
            throw RefusalException.invalid("rank", "must be file or row");
        }
        PlanFile plan = PlanFile.read(file, type, named);
        return "row".equals(rank) ? plan.rankedByRow() : plan;
    }
}
