package io.rewardstock.domain.stock;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.catalog.LoadedValues;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The projects that a batch of edits has locked, and the currencies of those that share a cart. */
public final class Projects {
    private final LoadedValues<UUID, Project> projects = new LoadedValues<>("Project");
    private final LoadedValues<UUID, Set<UUID>> rewardIds = new LoadedValues<>("The list of rewards of project");
    private final LoadedValues<UUID, String> currencies = new LoadedValues<>("The currency of project");
    private final List<Project> created = new ArrayList<>();

    public void load(Collection<UUID> asked, Map<UUID, Project> found) {
        projects.load(asked, found);
    }

    public void loadRewardIds(UUID projectId, Set<UUID> ids) {
        rewardIds.put(projectId, ids);
    }

    public void loadCurrencies(Collection<UUID> asked, Map<UUID, String> found) {
        currencies.load(asked, found);
    }

    /** Read without the project's lock. A change of it raises the version of every reward of the project. */
    public String currency(UUID projectId) {
        return requireNonNull(currencies.get(projectId));
    }

    /** Null when it does not exist or no longer does. */
    public @Nullable Project find(UUID projectId) {
        Project project = projects.get(projectId);
        return project == null || project.deleted() ? null : project;
    }

    public @Nullable Project findEvenIfDeleted(UUID projectId) {
        return projects.get(projectId);
    }

    public Optional<Refusal> checkNotDeleted(UUID projectId) {
        Project project = projects.get(projectId);
        return project != null && project.deleted()
                ? Code.PROJECT_ENDED.found("Project " + projectId + " was deleted, and its id cannot be used again")
                : Optional.empty();
    }

    /** Whether rewards and pools may be made or edited in it. */
    public Optional<Refusal> checkEditable(UUID projectId) {
        Project project = find(projectId);
        return project == null ? checkNotDeleted(projectId) : Ending.checkEditable(project.ending());
    }

    public Optional<Refusal> checkRoomFor(UUID projectId, int rewards, int pools) {
        Project project = find(projectId);
        return project == null ? Optional.empty() : project.checkRoomFor(rewards, pools);
    }

    public Optional<Refusal> checkRoomForLimitedPool(UUID projectId) {
        Project project = find(projectId);
        return project == null ? Optional.empty() : project.checkRoomForLimitedPool();
    }

    /** Those that it had before this batch, deleted ones included. */
    public Set<UUID> rewardIds(UUID projectId) {
        return requireNonNull(rewardIds.get(projectId));
    }

    /** A project comes to be when it is first named. */
    public Project findOrCreate(UUID projectId) {
        Project project = find(projectId);
        if (project == null) {
            project = new Project(projectId);
            projects.put(projectId, project);
            created.add(project);
        }
        return project;
    }

    List<Project> created() {
        return created;
    }
}
