package io.rewardstock.api.http;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.tomcat.util.http.parser.AcceptEncoding;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.util.StreamUtils;
import tools.jackson.databind.json.JsonMapper;

/** A large answer, compressed. A hall of 10 MB waits for a slow reader in a twentieth of that. */
public final class CompressedBody {
    private final byte[] gzip;
    private final long length;

    private final @Nullable String csvName;

    public interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    private CompressedBody(byte[] gzip, long length, @Nullable String csvName) {
        this.csvName = csvName;
        this.gzip = gzip;
        this.length = length;
    }

    public static CompressedBody of(JsonMapper json, Object body) {
        return pack(null, out -> json.writeValue(out, body));
    }

    public static CompressedBody csv(String fileName, Body body) {
        return pack(fileName, body);
    }

    private static CompressedBody pack(@Nullable String csvName, Body body) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (QuickGzip out = new QuickGzip(bytes)) {
            body.writeTo(StreamUtils.nonClosing(out));
            out.finish();
            return new CompressedBody(bytes.toByteArray(), out.taken(), csvName);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public int size() {
        return gzip.length;
    }

    /** Sets the headers that go with the form that this caller takes. */
    InputStream openFor(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (csvName != null) {
            response.setContentType("text/csv;charset=UTF-8");
            response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + csvName + "\"");
        }
        InputStream compressed = new ByteArrayInputStream(gzip);
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        boolean takesGzip = AcceptEncoding.parse(
                        new StringReader(requireNonNullElse(request.getHeader(HttpHeaders.ACCEPT_ENCODING), "")))
                .stream()
                .anyMatch(encoding -> encoding.getEncoding().equalsIgnoreCase("gzip"));
        response.setContentLengthLong(takesGzip ? gzip.length : length);
        if (takesGzip) {
            response.setHeader(HttpHeaders.CONTENT_ENCODING, "gzip");
        }
        return takesGzip ? compressed : new GZIPInputStream(compressed);
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 8_192);
            def.setLevel(Deflater.BEST_SPEED);
        }

        long taken() {
            return def.getBytesRead();
        }
    }
}
