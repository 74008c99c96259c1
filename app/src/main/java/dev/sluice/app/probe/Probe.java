package dev.sluice.app.probe;

import dev.sluice.model.playbook.Check;
import java.util.function.Supplier;

/** A check, and how to look for it on one route. */
record Probe(Check check, Supplier<Seen> look) {}
