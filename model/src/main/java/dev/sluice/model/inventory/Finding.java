package dev.sluice.model.inventory;

import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Digest;
import java.util.List;

/**
 * One place in the source that a migration concerns.
 *
 * @param id stays the same when lines move, so that a label follows it
 * @param file relative to the source folder; empty for a finding added by hand
 * @param code the lines that matched, or the operator's description
 * @param warning a danger particular to this place; usually empty
 */
public record Finding(
    String id, FindingKind kind, String file, int line, String code, String warning) {
  public static Finding byHand(FindingKind kind, String description) {
    String text = BadInput.requireText(description, "A description of the dependency");
    return new Finding(idOf(List.of(kind, text)), kind, "", 0, text, "");
  }

  public static String idOf(List<?> identity) {
    return Digest.ofParts(identity).hex().substring(0, 8);
  }

  public String place() {
    return file.isEmpty() ? code : file + ":" + line;
  }
}
