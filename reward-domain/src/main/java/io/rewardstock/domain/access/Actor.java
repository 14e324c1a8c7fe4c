package io.rewardstock.domain.access;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who sent a command, by the name that histories and events show, and which projects they may touch. */
public record Actor(String name, ProjectScope scope) {
    public static final Actor SERVICE = new Actor("service");
    public static final Actor BACKER = new Actor("backer");
    public static final Actor KAFKA = new Actor("kafka");
    public static final Actor SYSTEM = new Actor("system");

    public Actor(String name) {
        this(name, ProjectScope.ALL);
    }

    /** Who restored a hold, in words. Kafka's reason is the topic. */
    public static String describe(String name, @Nullable String reason) {
        return name.equals(KAFKA.name) && reason != null ? name + " from the topic " + reason : name;
    }

    public boolean builtIn() {
        return List.of(SERVICE, BACKER, KAFKA, SYSTEM).contains(this);
    }
}
