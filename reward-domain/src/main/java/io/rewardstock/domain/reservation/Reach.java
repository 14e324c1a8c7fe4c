package io.rewardstock.domain.reservation;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The projects that someone may see and touch. Null is all of them. */
public record Reach(@Nullable Set<UUID> projectIds) {
    public static final Reach ALL = new Reach(null);

    public static Reach of(@Nullable Collection<UUID> projectIds) {
        return projectIds == null ? ALL : new Reach(Set.copyOf(projectIds));
    }

    public boolean bound() {
        return projectIds != null;
    }

    public boolean covers(UUID projectId) {
        return projectIds == null || projectIds.contains(projectId);
    }

    /** What a query looks at, once it has been narrowed to a project or not. */
    public Reach narrowedTo(@Nullable UUID projectId) {
        return projectId == null ? this : narrowedToAnyOf(Set.of(projectId));
    }

    public Reach narrowedToAnyOf(Collection<UUID> wanted) {
        return of(wanted.stream().filter(this::covers).toList());
    }

    public Optional<Refusal> check(UUID projectId) {
        return covers(projectId) ? Optional.empty() : beyond().found();
    }

    /** It does not say whose the thing is. */
    public static Refusal beyond() {
        return Code.FORBIDDEN.because("That is outside the projects of this key");
    }
}
