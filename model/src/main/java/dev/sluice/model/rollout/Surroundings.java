package dev.sluice.model.rollout;

import dev.sluice.model.inventory.Scan;
import dev.sluice.model.traffic.Traffic;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a judgement needs besides the rollout's own entries.
 *
 * @param traffic its imports, merged
 * @param staging the rollout that it follows
 * @param rivals open rollouts of another playbook on the same source
 * @param onDisk its source as it is now, if it has any
 */
public record Surroundings(
    Traffic traffic,
    @Nullable Rollout staging,
    List<Rollout> rivals,
    Scan.@Nullable Fingerprint onDisk,
    Instant now) {}
