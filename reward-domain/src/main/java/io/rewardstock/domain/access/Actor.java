package io.rewardstock.domain.access;

import java.util.List;

/** Who sent a command, by the name that histories and events show, and which projects they may touch. */
public record Actor(String name, ProjectScope scope) {
    public static final Actor SERVICE = new Actor("service");
    public static final Actor BACKER = new Actor("backer");
    public static final Actor KAFKA = new Actor("kafka");
    public static final Actor SYSTEM = new Actor("system");

    public Actor(String name) {
        this(name, ProjectScope.ALL);
    }

    public boolean builtIn() {
        return List.of(SERVICE, BACKER, KAFKA, SYSTEM).contains(this);
    }
}
