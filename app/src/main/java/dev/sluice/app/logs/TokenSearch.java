package dev.sluice.app.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntHashSet;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.TokenTrace;
import dev.sluice.model.evidence.TokenTrace.Fingerprint;
import dev.sluice.model.usecase.LogReader;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.net.URLEncoder;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds tokens in any text by their fingerprints, with a rolling hash. A leak shows where, never
 * what.
 */
public final class TokenSearch {
  /**
   * A token's end is its random part; its start may be a user's name, or a header that all share.
   */
  private static final int END = 24;

  private static final int BASE = 257;
  private static final int RING = 32;
  private static final int LEAKS = 20;

  private final List<Fingerprint> wanted;
  private final Set<String> leaks = new LinkedHashSet<>();
  private final Set<String> markersSeen = new HashSet<>();
  private final Set<String> markers;

  TokenSearch(TokenTrace trace) {
    markers = Set.copyOf(trace.markers());
    wanted =
        Stream.concat(
                trace.fingerprints().stream(),
                trace.markers().stream().map(marker -> fingerprint(marker, marker)))
            .toList();
  }

  /** Of the token as it is, and as a URL or JSON would spell it. */
  public static List<Fingerprint> fingerprints(String name, String token) {
    String bare = token.replaceFirst("=+$", "");
    return Stream.of(bare, URLEncoder.encode(bare, UTF_8), bare.replace("/", "\\/"))
        .map(form -> form.substring(Math.max(0, form.length() - END)))
        .distinct()
        .map(end -> fingerprint(name, end))
        .toList();
  }

  private static Fingerprint fingerprint(String name, String end) {
    return new Fingerprint(
        name,
        end.length(),
        end.chars().reduce(0, (hash, character) -> hash * BASE + character),
        Digest.of(end));
  }

  void read(InputStream in, String file) throws IOException {
    int[] lengths = wanted.stream().mapToInt(Fingerprint::length).distinct().toArray();
    int[] leaving =
        IntStream.of(lengths)
            .map(length -> BigInteger.valueOf(BASE).pow(length).intValue())
            .toArray();
    int[] hashes = new int[lengths.length];
    var rollings = IntHashSet.from(wanted.stream().mapToInt(Fingerprint::rolling).toArray());
    byte[] recent = new byte[RING];
    byte[] buffer = new byte[1 << 16];
    long line = 1;
    int at = 0;
    for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
      if (Thread.currentThread().isInterrupted()) {
        throw LogFiles.cancelled();
      }
      for (int i = 0; i < read; i++) {
        recent[at] = buffer[i];
        for (int size = 0; size < lengths.length; size++) {
          hashes[size] =
              hashes[size] * BASE
                  + buffer[i]
                  - leaving[size] * recent[(at - lengths[size]) & (RING - 1)];
          if (rollings.contains(hashes[size])) {
            confirm(recent, at, lengths[size], file + ", line " + line);
          }
        }
        at = (at + 1) & (RING - 1);
        line += buffer[i] == '\n' ? 1 : 0;
      }
    }
  }

  private void confirm(byte[] recent, int end, int length, String where) {
    byte[] text = new byte[length];
    for (int i = 0; i < length; i++) {
      text[i] = recent[(end - length + 1 + i) & (RING - 1)];
    }
    Digest digest = Digest.of(text);
    wanted.stream()
        .filter(fingerprint -> fingerprint.digest().equals(digest))
        .map(Fingerprint::name)
        .forEach(name -> {
          if (markers.contains(name)) {
            markersSeen.add(name);
          } else if (leaks.size() < LEAKS) {
            leaks.add(name + " (" + where + ")");
          }
        });
  }

  LogReader.Search result(List<String> files) {
    return new LogReader.Search(files, markersSeen, List.copyOf(leaks));
  }
}
