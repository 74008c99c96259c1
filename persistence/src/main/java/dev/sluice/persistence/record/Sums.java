package dev.sluice.persistence.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.sluice.model.evidence.Digest;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code SHA256SUMS}, as {@code sha256sum} writes and reads it. */
record Sums(Map<String, Digest> files) {
  static final String FILE = "SHA256SUMS";
  static final String SIGNATURE = FILE + ".sig";
  private static final Pattern LINE = Pattern.compile("([0-9a-f]{64})  (\\S+)");

  static Sums of(Map<String, byte[]> files) {
    return new Sums(
        files.entrySet().stream()
            .collect(toMap(Map.Entry::getKey, file -> Digest.of(file.getValue()))));
  }

  /** Lines that are not sums are left out, so a changed file does not give the same bytes back. */
  static Sums parse(byte[] bytes) {
    return new Sums(
        new String(bytes, UTF_8)
            .lines()
            .map(LINE::matcher)
            .filter(Matcher::matches)
            .collect(
                toMap(
                    line -> line.group(2),
                    line -> new Digest(line.group(1)),
                    (first, _) -> first)));
  }

  byte[] bytes() {
    return new TreeMap<>(files)
        .entrySet().stream()
            .map(file -> file.getValue().hex() + "  " + file.getKey() + "\n")
            .collect(joining())
            .getBytes(UTF_8);
  }
}
