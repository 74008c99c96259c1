package dev.sluice.model.rollout;

import dev.sluice.model.endpoint.Endpoint;

/**
 * An endpoint as a list knows it before any evidence is read.
 *
 * @param position its newest entry's, which moves with every change to it
 */
public record Listing(Endpoint endpoint, String playbook, boolean archived, long position) {
  public String name() {
    return endpoint.name();
  }
}
