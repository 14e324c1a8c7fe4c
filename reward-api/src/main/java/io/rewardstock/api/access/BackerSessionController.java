package io.rewardstock.api.access;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.json.Text;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.UUID;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Backer's page")
class BackerSessionController {
    private static final int MAX_URL = 2_000;

    record SessionRequest(
            @NotNull UUID userId,
            @NotNull UUID projectId,

            @Schema(
                    example = "https://shop.example/checkout",
                    description = "http or https. The page adds fundingId to its query")
            @NotNull
            @Text(max = MAX_URL)
            String checkoutUrl) {}

    private final BackerSessions sessions;

    BackerSessionController(BackerSessions sessions) {
        this.sessions = sessions;
    }

    @Operation(
            summary = "Make a link to the backer's page",
            description = "After expiresAt it stays usable while its backer is waiting or holding.")
    @RequiresScope(Scope.SELL)
    @PostMapping(path = "/internal/backer-sessions", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<BackerSessions.Session> openBackerSession(
            @RequestAttribute Key key, @Valid @RequestBody SessionRequest body) {
        if (!key.actor().scope().covers(body.projectId())) {
            throw new RefusalException(ProjectScope.outside());
        }
        return Reply.ok(completedFuture(webAddress(body.checkoutUrl())
                .map(url -> sessions.open(body.userId(), body.projectId(), url, key.linkId()))));
    }

    private static Outcome<String> webAddress(String text) {
        Refusal refusal = Refusal.invalid(
                "checkoutUrl",
                "must be an absolute http or https address of at most " + MAX_URL + " characters once encoded");
        try {
            URI url = new URI(text);
            boolean web = String.valueOf(url.getScheme()).matches("(?i)https?") && url.getRawAuthority() != null;
            return web && url.toASCIIString().length() <= MAX_URL ? Outcome.of(text) : refusal.outcome();
        } catch (URISyntaxException malformed) {
            return refusal.outcome();
        }
    }
}
