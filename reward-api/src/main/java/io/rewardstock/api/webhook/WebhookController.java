package io.rewardstock.api.webhook;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.input.PageSize;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.relay.Relay;
import io.rewardstock.domain.text.Texts;
import io.rewardstock.infra.relay.Relays;
import io.rewardstock.infra.settings.Scope;
import io.rewardstock.infra.settings.Settings;
import io.rewardstock.infra.settings.WebhookSettings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Reading reservations")
class WebhookController {
    @Schema(name = "Webhook")
    record WebhookView(
            String name,
            @Schema(description = "Without its query") String url,

            @Schema(description = "Events of the feed that it has not passed yet")
            long behind,

            @Nullable Instant lastDeliveredAt,

            @Schema(description = "Null again once a delivery goes through") @Nullable
            String lastError) {}

    record RewindRequest(@NotNull Instant from) {}

    record Rewinding(long events) {}

    private final NavigableMap<String, WebhookSettings> webhooks;
    private final Relays relays;
    private final ReadExecutor reads;

    WebhookController(Settings settings, Relays relays, ReadExecutor reads) {
        this.webhooks = new TreeMap<>(settings.webhooks());
        this.relays = relays;
        this.reads = reads;
    }

    @Operation(summary = "List the webhooks, and how far behind each is")
    @RequiresScope(value = Scope.READ, allProjects = true)
    @GetMapping("/internal/webhooks")
    Reply<Page<WebhookView>> listWebhooks(
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = PageSize.DEFAULT) int limit) {
        int size = PageSize.checked(limit);
        Set<String> rest =
                webhooks.tailMap(requireNonNullElse(after, ""), false).keySet();
        return Reply.ok(reads.submit(() -> {
            List<WebhookView> page = rest.stream().limit(size).map(this::view).toList();
            return Outcome.of(
                    new Page<>(page, rest.size() > size ? page.get(size - 1).name() : null));
        }));
    }

    @Operation(
            summary = "Send a webhook's events again from a time",
            description = "They come under new ids. A time that it has not reached skips nothing.")
    @Refuses(Code.WEBHOOK_NOT_FOUND)
    @RequiresScope(value = Scope.MANAGE, allProjects = true)
    @PostMapping(path = "/internal/webhooks/{name}/rewind", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<WebhookView> rewindWebhook(@PathVariable String name, @Valid @RequestBody RewindRequest body) {
        return Reply.ok(reads.submit(() -> relay(name).map(relay -> {
            relay.rewind(body.from());
            return view(name);
        })));
    }

    /** What the console shows first. */
    @RequiresScope(value = Scope.READ, allProjects = true)
    @GetMapping("/console/webhooks/{name}/rewind")
    Reply<Rewinding> previewRewind(@PathVariable String name, @RequestParam Instant from) {
        return Reply.ok(reads.submit(() -> relay(name).map(relay -> new Rewinding(relay.eventsSince(from)))));
    }

    private Outcome<Relay> relay(String name) {
        return webhooks.containsKey(name)
                ? Outcome.of(relays.named(name))
                : Code.WEBHOOK_NOT_FOUND.outcome("There is no webhook " + Texts.printable(name));
    }

    private WebhookView view(String name) {
        Relay.Progress progress = relays.progress(name);
        return new WebhookView(
                name,
                requireNonNull(webhooks.get(name)).shownUrl(),
                progress.behind(),
                progress.lastDeliveredAt(),
                progress.lastError());
    }
}
