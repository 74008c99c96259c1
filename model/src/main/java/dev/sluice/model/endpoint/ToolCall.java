package dev.sluice.model.endpoint;

import dev.sluice.model.BadInput;

/** A tool that the operator allows Sluice to run, with its arguments as a JSON object. */
public record ToolCall(String name, String arguments) {
  public ToolCall {
    name = BadInput.requireText(name, "A tool's name");
    arguments = arguments.isBlank() ? "{}" : arguments.strip();
  }

  /** Reads {@code NAME} or {@code NAME=JSON}. */
  public static ToolCall parse(String text) {
    String[] parts = text.split("=", 2);
    return new ToolCall(parts[0], parts.length == 2 ? parts[1] : "");
  }

  public String typed() {
    return arguments.equals("{}") ? name : name + "=" + arguments;
  }
}
