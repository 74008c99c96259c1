package dev.sluice.views.catalog;

import static java.util.stream.Collectors.joining;

import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.parts.Prose;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.Node;

/** Approves a tool, with the arguments that Sluice is to run it with. */
final class ToolForm {
  private static final Pattern REQUIRED = Pattern.compile("/inputSchema/required/([\\w.-]+)");

  private ToolForm() {}

  static void open(Desk desk, Endpoint endpoint, Catalog.Item tool, boolean canary) {
    var form =
        new Form(
            desk,
            (canary ? "Canary: " : "Approve ") + tool.name(),
            (tool.readOnly() ? "" : "This tool is not marked read-only. ")
                + "Sluice will really run it, several times in each run, with these arguments.");
    String old =
        endpoint.probe().tools().stream()
            .filter(call -> call.name().equals(tool.name()))
            .map(ToolCall::arguments)
            .findFirst()
            .orElseGet(() -> skeleton(tool));
    Supplier<String> arguments =
        form.lines("arguments", "Arguments, as JSON. They are stored, so leave secrets out", old);
    form.add(facts(tool, "/inputSchema"));
    form.open(
        "Approve",
        () ->
            desk.workbench()
                .probing()
                .approve(endpoint.name(), new ToolCall(tool.name(), arguments.get()), canary));
  }

  static Node facts(Catalog.Item listed, String under) {
    return Prose.code(
        listed.facts().entrySet().stream()
            .filter(fact ->
                fact.getKey().startsWith(under + "/")
                    && !Set.of("/name", "/description").contains(fact.getKey()))
            .limit(200)
            .map(fact ->
                fact.getKey().substring(under.length() + 1)
                    + ": "
                    + Words.shorten(fact.getValue(), 200))
            .collect(joining("\n")));
  }

  /** The required arguments, with their values left to fill in. */
  private static String skeleton(Catalog.Item tool) {
    return tool.facts().keySet().stream()
        .map(REQUIRED::matcher)
        .filter(Matcher::matches)
        .map(argument -> "\"" + argument.group(1) + "\": ")
        .collect(joining(", ", "{", "}"));
  }
}
