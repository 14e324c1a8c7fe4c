package io.rewardstock.api.access;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.access.ProjectScope;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who a backer's token speaks for.
 *
 * @param renewableUntil the latest that an open page may have its token last
 * @param keyLinkId the key that the link ends with, if any
 * @param share whose share of the node its reads count against: that key's
 */
public record Backer(
        Caller caller,
        UUID projectId,
        String checkoutUrl,
        Instant renewableUntil,
        @Nullable String keyLinkId,
        ProjectScope share) {

    /** For reads that grow with the campaign. They have a share even if no bound key made the link. */
    public ProjectScope shareForCampaign() {
        return share.bound() ? share : ProjectScope.ALL.narrowedTo(projectId);
    }
}
