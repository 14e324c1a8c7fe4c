package io.rewardstock.api.demo;

import io.rewardstock.api.access.BackerSessions;
import java.util.UUID;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Stands in for a funding platform: it signs guests in, and serves a checkout page that takes no money. */
@RestController
@ConditionalOnBooleanProperty("reward.demo")
class DemoPlatformController {
    private final BackerSessions sessions;

    DemoPlatformController(BackerSessions sessions) {
        this.sessions = sessions;
    }

    @PostMapping("/demo/guest-sessions")
    BackerSessions.Session guestSession() {
        return sessions.open(UUID.randomUUID(), SampleCampaign.PROJECT_ID, "/demo/checkout", null);
    }

    @GetMapping(path = "/demo/checkout", produces = MediaType.TEXT_HTML_VALUE)
    ClassPathResource checkout() {
        return new ClassPathResource("demo/checkout.html");
    }
}
