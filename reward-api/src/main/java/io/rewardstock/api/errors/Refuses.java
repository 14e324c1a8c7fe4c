package io.rewardstock.api.errors;

import io.rewardstock.domain.refusal.Code;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The codes that a route may answer besides those that any may. The OpenAPI description is made from these. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Refuses {
    Code[] value();
}
