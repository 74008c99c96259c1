package dev.sluice.persistence.record;

/**
 * What every record says about where it came from.
 *
 * @param notice a warning for its first line, such as that it is a demo's; usually empty
 */
public record Imprint(String generator, String notice) {}
