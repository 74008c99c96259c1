package dev.sluice.app.support;

import dev.sluice.app.demo.server.Answer;
import dev.sluice.app.demo.server.Hop;

/** Faults that the demo has no button for. */
public final class Faults {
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

  private Faults() {}
}
