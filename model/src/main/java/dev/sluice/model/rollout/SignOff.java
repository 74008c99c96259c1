package dev.sluice.model.rollout;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.playbook.Gate;

/**
 * Who accepted a gate, and what they accepted.
 *
 * @param probedAgain no version was known, so the endpoint was probed again just before
 */
public record SignOff(String by, String statement, boolean probedAgain) {
  public static String statement(Gate gate, Endpoint endpoint) {
    return "I have reviewed the acceptance tests, their provenance and every exception, and I approve gate %s (%s) for %s."
        .formatted(gate.id(), gate.title(), endpoint.name());
  }
}
