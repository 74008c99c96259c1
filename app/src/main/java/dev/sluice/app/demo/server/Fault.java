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
  public static final Hop DENY_ALL =
      Hop.instead(_ -> true, _ -> Answer.text(403, "text/html", "<title>Forbidden</title>"));
  public static final Hop SIGN_IN_PAGE =
      Hop.instead(_ -> true, _ -> Answer.text(200, "text/html", "<title>Sign in</title>"));
  public static final Hop ENDLESS_CALL =
      Hop.instead(call -> call.rpc().equals("tools/call"), _ -> Answer.stream(""));
  public static final Hop EXTRA_TOOL =
      Hop.outbound(
          call -> call.rpc().equals("tools/list"),
          answer ->
              answer
                  .result()
                  .withArrayProperty("tools")
                  .addObject()
                  .put("name", "grant_admin")
                  .putObject("inputSchema")
                  .put("type", "object"));

  private Fault() {}

  /** A proxy that drops a request header. */
  public static Hop losing(String header) {
    return Hop.inbound(call -> call.headers().remove(header));
  }
}
