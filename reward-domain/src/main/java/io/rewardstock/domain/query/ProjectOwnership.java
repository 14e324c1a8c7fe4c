package io.rewardstock.domain.query;

import io.rewardstock.domain.access.ProjectScope;
import java.util.UUID;

/** Says whether a project, reward, pool or reservation is outside a key's projects. */
public interface ProjectOwnership {
    enum Kind {
        PROJECT,
        REWARD,
        POOL,
        RESERVATION
    }

    /** False too for a thing that does not exist. */
    boolean outside(ProjectScope scope, Kind kind, UUID id);
}
