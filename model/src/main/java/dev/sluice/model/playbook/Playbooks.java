package dev.sluice.model.playbook;

import static java.util.stream.Collectors.joining;

import dev.sluice.model.BadInput;
import java.util.List;

/** Every playbook, by the id that is typed and stored. */
public final class Playbooks {
  public static final List<Playbook> ALL = List.of(McpMigration.PLAYBOOK, AiSdkUpgrade.PLAYBOOK);

  private Playbooks() {}

  public static Playbook named(String id) {
    return ALL.stream()
        .filter(playbook -> playbook.id().equalsIgnoreCase(id.strip()))
        .findFirst()
        .orElseThrow(() ->
            new BadInput(
                "There is no playbook '%s'. There are: %s."
                    .formatted(id, ALL.stream().map(Playbook::id).collect(joining(", ")))));
  }
}
