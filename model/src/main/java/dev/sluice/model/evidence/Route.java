package dev.sluice.model.evidence;

import static dev.sluice.model.text.Words.slug;

import java.net.URI;

/** A URL and an era. Both lanes may share one URL. */
public record Route(Lane lane, URI url) {
  public String label() {
    return slug(lane) + " lane at " + url;
  }
}
