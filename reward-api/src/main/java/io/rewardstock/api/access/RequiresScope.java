package io.rewardstock.api.access;

import io.rewardstock.infra.settings.Scope;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What a route under {@code /internal} or {@code /console} asks of a key. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface RequiresScope {
    /** Any one of these. */
    Scope[] value();

    /** Whether the route concerns the whole installation, so that a key which is bound to projects may not use it. */
    boolean allProjects() default false;
}
