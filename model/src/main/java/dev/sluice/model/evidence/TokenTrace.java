package dev.sluice.model.evidence;

import java.util.List;

/**
 * Enough to find some tokens in a log, and too little to use them.
 *
 * @param markers what Sluice's requests with those tokens carried, one for each login
 */
public record TokenTrace(List<String> markers, List<Fingerprint> fingerprints) {
  /** The end of one token: its length, a rolling hash to find it by, and a digest to be sure. */
  public record Fingerprint(String name, int length, int rolling, Digest digest) {}

  public TokenTrace {
    markers = List.copyOf(markers);
    fingerprints = List.copyOf(fingerprints);
  }
}
