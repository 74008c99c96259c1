package dev.sluice.model.rollout;

import dev.sluice.model.playbook.Check;

/** A check as it was declared and judged when a gate was passed. Later rules do not rewrite it. */
public record Reliance(
    String check, String title, String expectation, boolean required, Ruling ruling) {
  public static Reliance on(Verdict verdict) {
    Check check = verdict.check();
    return new Reliance(
        check.id(), check.title(), check.expectation(), verdict.required(), verdict.ruling());
  }
}
