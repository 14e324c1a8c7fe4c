package io.rewardstock.api.access;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.input.PageSize;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.text.Texts;
import io.rewardstock.infra.postgres.access.StoredKeys;
import io.rewardstock.infra.settings.Scope;
import io.rewardstock.infra.settings.Settings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/keys")
@Tag(name = "Keys")
class KeyController {
    record NewKey(
            @Schema(example = "creator-42", description = "Histories show it as the actor")
            @NotNull
            @Pattern(
                    regexp = "(?=.{1,100}$)[\\p{L}\\p{N}]([\\p{L}\\p{N} ._@:-]*[\\p{L}\\p{N}])?",
                    message = "must be up to 100 letters and digits, with spaces or . _ @ : - between them")
            String name,

            @NotNull @Size(min = 1, max = 20) List<@NotNull Scope> scopes,

            @Schema(
                    types = {"array", "null"},
                    description = "With none, it reaches every project")
            @Size(min = 1, max = 100)
            @Nullable
            List<@NotNull UUID> projectIds,

            @Nullable Instant expiresAt) {}

    record KeyView(
            String name,
            List<Scope> scopes,
            @Nullable List<UUID> projectIds,
            @Nullable Instant expiresAt) {
        static KeyView of(StoredKeys.StoredKey key) {
            return new KeyView(key.name(), key.scopes(), key.projectIds(), key.expiresAt());
        }
    }

    record MadeKey(
            @JsonUnwrapped KeyView key,
            @Schema(description = "It is never shown again") String token,

            @Schema(description = "Signs its holder in to the console")
            String consoleUrl) {}

    private final Keys keys;
    private final StoredKeys stored;
    private final ReadExecutor reads;
    private final Settings settings;
    private final Clock clock;

    KeyController(Keys keys, StoredKeys stored, ReadExecutor reads, Settings settings, Clock clock) {
        this.keys = keys;
        this.stored = stored;
        this.reads = reads;
        this.settings = settings;
        this.clock = clock;
    }

    @Operation(
            summary = "Make a key",
            description = "Only a hash of its token is stored, so after a lost answer revoke it and make it again.")
    @Refuses(Code.KEY_EXISTS)
    @ResponseStatus(HttpStatus.CREATED)
    @RequiresScope(value = Scope.MANAGE, allProjects = true)
    @PostMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<MadeKey> makeKey(@Valid @RequestBody NewKey body) {
        if (!settings.guarded()) {
            throw RefusalException.invalid(
                    "request", "would make a key that guards nothing; set reward.service-token first");
        }
        if (body.expiresAt() != null && !body.expiresAt().isAfter(clock.instant())) {
            throw RefusalException.invalid("expiresAt", "must be in the future; it is now " + clock.instant());
        }
        String token = Keys.newToken();
        StoredKeys.StoredKey key = new StoredKeys.StoredKey(
                body.name(), Keys.digest(token), body.scopes(), body.projectIds(), body.expiresAt());
        MadeKey made =
                new MadeKey(KeyView.of(key), token, PublicAddress.of(settings.pages()) + "sign-in.html#token=" + token);
        return Reply.of(
                reads.submit(() -> !keys.configures(key.name()) && stored.add(key)
                        ? known(made)
                        : Code.KEY_EXISTS
                                .because("The name " + key.name() + " is in use")
                                .<MadeKey>outcome()),
                answer -> new Reply.Content(HttpStatus.CREATED, answer, null));
    }

    @Operation(summary = "List the keys that were made here, oldest first")
    @RequiresScope(value = Scope.MANAGE, allProjects = true)
    @GetMapping
    Reply<Page<KeyView>> listKeys(
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = PageSize.DEFAULT) int limit) {
        int size = PageSize.checked(limit);
        return Reply.ok(reads.submit(() -> Outcome.of(stored.list(after, size).map(KeyView::of))))
                .large();
    }

    @Operation(summary = "Revoke a key and its console sessions", description = "Every node follows within 2 seconds.")
    @Refuses(Code.KEY_NOT_FOUND)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @RequiresScope(value = Scope.MANAGE, allProjects = true)
    @DeleteMapping("/{name}")
    Reply<Void> revokeKey(@PathVariable String name) {
        return Reply.noContent(reads.submit(() -> stored.remove(name)
                ? known(true)
                : Code.KEY_NOT_FOUND
                        .because("No key named " + Texts.printable(name) + " was made here")
                        .<Boolean>outcome()));
    }

    /** This node knows of it before it answers. */
    private <T> Outcome<T> known(T answer) {
        keys.refresh();
        return Outcome.of(answer);
    }
}
