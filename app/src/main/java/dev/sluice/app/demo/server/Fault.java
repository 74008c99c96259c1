package dev.sluice.app.demo.server;

/** The faults that operators meet most. */
public final class Fault {
  public static final Hop NONE = (call, onward) -> onward.apply(call);

  /** What a plain {@code isLegacyRequest()} fork does. */
  public static final Hop UNGUARDED_LEGACY_LANE =
      Hop.inbound(call -> {
        if (!call.modern()) {
          call.headers()
              .keySet()
              .removeIf(name -> name.equalsIgnoreCase("Origin") || name.equalsIgnoreCase("Host"));
        }
      });

  public static final Hop ANY_ORIGIN = losing("Origin");

  private Fault() {}

  /** A proxy that drops a request header. */
  public static Hop losing(String header) {
    return Hop.inbound(call -> call.headers().remove(header));
  }
}
