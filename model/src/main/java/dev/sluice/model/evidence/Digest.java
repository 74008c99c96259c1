package dev.sluice.model.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** A SHA-256, in hex. */
public record Digest(String hex) {
  public static Digest of(byte[] bytes) {
    try {
      return new Digest(
          HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }

  public static Digest of(String text) {
    return of(text.getBytes(UTF_8));
  }

  /** Each part carries its length, so that two different lists never join into one text. */
  public static Digest ofParts(List<?> parts) {
    return of(
        parts.stream()
            .map(String::valueOf)
            .map(part -> part.length() + ":" + part)
            .collect(joining()));
  }

  /** The first 16 digits: all that is ever kept of a session id. */
  public String brief() {
    return hex.substring(0, 16);
  }
}
