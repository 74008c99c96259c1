package dev.sluice.model.evidence;

import java.util.List;

/** Every exchange of one run, redacted. */
public record Transcript(List<Exchange> exchanges) {
  public Transcript {
    exchanges = List.copyOf(exchanges);
  }

  public List<Exchange> behind(Evidence evidence) {
    return evidence.exchanges().stream().map(exchanges::get).toList();
  }
}
