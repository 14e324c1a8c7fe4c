package io.rewardstock.api.access;

import io.rewardstock.infra.settings.Settings;
import java.net.URI;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** Where people reach the service. */
final class PublicAddress {
    private PublicAddress() {}

    /** It ends in a slash. Call this while serving a request: with no public address set, it is that request's. */
    static String of(Settings.Pages pages) {
        URI base = pages.publicUrl() == null
                ? ServletUriComponentsBuilder.fromCurrentContextPath().build().toUri()
                : pages.publicUrl();
        return base.resolve("/").toString();
    }
}
