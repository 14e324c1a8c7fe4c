package io.rewardstock.api.report;

import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Describes a route that answers with a CSV file. */
@Retention(RetentionPolicy.RUNTIME)
@io.swagger.v3.oas.annotations.responses.ApiResponse(
        responseCode = "200",
        description = "OK",
        content = @Content(mediaType = "text/csv", schema = @Schema(type = "string")))
public @interface CsvResponse {}
