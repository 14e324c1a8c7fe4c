package io.rewardstock.domain.access;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The projects that someone may see and touch. Null is all of them. */
public record ProjectScope(@Nullable Set<UUID> projectIds) {
    public static final ProjectScope ALL = new ProjectScope(null);

    public static ProjectScope of(@Nullable Collection<UUID> projectIds) {
        return projectIds == null ? ALL : new ProjectScope(Set.copyOf(projectIds));
    }

    public boolean bound() {
        return projectIds != null;
    }

    public boolean covers(UUID projectId) {
        return projectIds == null || projectIds.contains(projectId);
    }

    /** What a query looks at, once it has been narrowed to a project or not. */
    public ProjectScope narrowedTo(@Nullable UUID projectId) {
        return projectId == null ? this : narrowedToAnyOf(Set.of(projectId));
    }

    public ProjectScope narrowedToAnyOf(Collection<UUID> wanted) {
        return of(wanted.stream().filter(this::covers).toList());
    }

    public Optional<Refusal> check(UUID projectId) {
        return covers(projectId) ? Optional.empty() : outside().found();
    }

    /** It does not say whose the thing is. */
    public static Refusal outside() {
        return Code.FORBIDDEN.because("That is outside the projects of this key");
    }
}
