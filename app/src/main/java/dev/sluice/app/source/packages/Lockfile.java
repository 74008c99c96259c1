package dev.sluice.app.source.packages;

import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** What a package manager locked. An importer is a manifest's folder, relative to the lockfile. */
interface Lockfile {
  /** Whether this lockfile is the one of that folder's manifest. */
  boolean serves(String importer);

  /**
   * The range that the lockfile was written for. A spec is the range as the manifest now has it.
   */
  Optional<String> recorded(String importer, String name, String spec);

  /** The version that the importer gets, whether or not it declares the package. */
  Optional<String> version(String importer, String name, String spec);

  /**
   * That version's own manifest, as far as the lockfile keeps it; missing if it omits the peers.
   */
  JsonNode manifestOf(String importer, String name, String spec);
}
