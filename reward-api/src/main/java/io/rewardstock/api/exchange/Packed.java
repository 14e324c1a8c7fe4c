package io.rewardstock.api.exchange;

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
import org.springframework.http.HttpHeaders;
import org.springframework.util.StreamUtils;
import tools.jackson.databind.json.JsonMapper;

/** A large answer, as compressed JSON. A hall of 10 MB waits for a slow reader in a twentieth of that. */
public final class Packed {
    private final byte[] gzip;
    private final long length;

    private Packed(byte[] gzip, long length) {
        this.gzip = gzip;
        this.length = length;
    }

    public static Packed of(JsonMapper json, Object body) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (QuickGzip out = new QuickGzip(bytes)) {
            json.writeValue(StreamUtils.nonClosing(out), body);
            out.finish();
            return new Packed(bytes.toByteArray(), out.taken());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public int size() {
        return gzip.length;
    }

    /** Sets the headers that go with the form that this caller takes. */
    InputStream openFor(HttpServletRequest request, HttpServletResponse response) throws IOException {
        InputStream packed = new ByteArrayInputStream(gzip);
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        boolean takesGzip = AcceptEncoding.parse(
                        new StringReader(requireNonNullElse(request.getHeader(HttpHeaders.ACCEPT_ENCODING), "")))
                .stream()
                .anyMatch(encoding -> encoding.getEncoding().equalsIgnoreCase("gzip"));
        response.setContentLengthLong(takesGzip ? gzip.length : length);
        if (takesGzip) {
            response.setHeader(HttpHeaders.CONTENT_ENCODING, "gzip");
        }
        return takesGzip ? packed : new GZIPInputStream(packed);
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
