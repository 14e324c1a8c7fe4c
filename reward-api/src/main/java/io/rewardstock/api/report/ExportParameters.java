package io.rewardstock.api.report;

import io.rewardstock.domain.refusal.RefusalException;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What every export takes. */
public record ExportParameters(
        @Schema(
                description = "An IANA name. Times are written with that zone's offset, and by default in UTC",
                example = "Asia/Seoul")
        @Nullable
        String timeZone) {

    /** Throws a refusal if there is none of that name. */
    @Nullable
    ZoneId zone() {
        if (timeZone != null && !ZoneId.getAvailableZoneIds().contains(timeZone)) {
            throw RefusalException.invalid("timeZone", "must be an IANA name, such as Asia/Seoul");
        }
        return timeZone == null ? null : ZoneId.of(timeZone);
    }
}
