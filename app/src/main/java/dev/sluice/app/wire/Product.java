package dev.sluice.app.wire;

import static java.util.Objects.requireNonNullElse;

/** How Sluice names itself, to servers and in records. */
public final class Product {
  public static final String VERSION =
      requireNonNullElse(Product.class.getPackage().getImplementationVersion(), "dev");

  /** Logs are searched for this, so that Sluice's own requests never count as legacy activity. */
  public static final String AGENT_PREFIX = "sluice/";

  public static final String AGENT = AGENT_PREFIX + VERSION;

  private Product() {}
}
