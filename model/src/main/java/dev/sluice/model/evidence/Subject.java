package dev.sluice.model.evidence;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** What a result was measured against when its run began. */
public record Subject(Map<Facet, String> facets) {
  /** One thing whose change can make evidence stale. */
  public enum Facet {
    VERSION("Another version was deployed"),
    PROBE_SETTINGS("The probe settings changed"),
    AUTH_SETTINGS("The address or its authentication settings changed"),
    TOPOLOGY("The observed topology changed"),
    CATALOG("The tool catalog changed"),
    BASELINE("Another baseline was imported"),
    SOURCE("The source changed"),
    PACKAGES("The packages changed"),
    ROLLBACK_TARGET("The rollback target changed"),
    COHORT("The canary cohort changed"),
    STREAMS("The stream-only sessions changed"),
    REMOVAL("Removal of the legacy lane was authorised");

    private final String change;

    Facet(String change) {
      this.change = change;
    }

    public String change() {
      return change;
    }
  }

  public Subject {
    facets = Collections.unmodifiableMap(new TreeMap<>(facets));
  }

  public boolean agrees(Subject other, Facet facet) {
    return Objects.equals(facets.get(facet), other.facets.get(facet));
  }

  public Subject with(Facet facet, String value) {
    var changed = new HashMap<>(facets);
    changed.put(facet, value);
    return new Subject(changed);
  }
}
