package io.rewardstock.api.access;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Lets a request pass, or writes its refusal. */
public interface RequestGuard {
    /** The request attribute that names who was let in. */
    String ACTOR = "actor";

    /** The request attribute that has their key's scopes, without those that these include. */
    String GRANTED = "granted";

    /** The request attribute that says whether they may set rules and prices aside. */
    String OVERRIDES = "overrides";

    /** The request attribute that says whether they may sell. */
    String SELLS = "sells";

    /** The request attribute that has their projects. */
    String PROJECT_SCOPE = "scope";

    /** The request attribute that has their {@link Key}. */
    String KEY = "key";

    boolean admits(HttpServletRequest request, HttpServletResponse response) throws IOException;

    default Filter asFilter() {
        return (request, response, chain) -> {
            if (admits((HttpServletRequest) request, (HttpServletResponse) response)) {
                chain.doFilter(request, response);
            }
        };
    }
}
