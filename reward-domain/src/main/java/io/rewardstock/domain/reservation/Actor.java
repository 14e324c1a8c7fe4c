package io.rewardstock.domain.reservation;

import java.util.List;

/** Who gave a command, as histories and events name them, and how far they reach. */
public record Actor(String name, Reach reach) {
    public static final Actor SERVICE = new Actor("service");
    public static final Actor BACKER = new Actor("backer");
    public static final Actor KAFKA = new Actor("kafka");
    public static final Actor SYSTEM = new Actor("system");

    public Actor(String name) {
        this(name, Reach.ALL);
    }

    public boolean builtIn() {
        return List.of(SERVICE, BACKER, KAFKA, SYSTEM).contains(this);
    }
}
