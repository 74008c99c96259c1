package dev.sluice.app.demo;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.AiPackageChecks;
import dev.sluice.model.playbook.AiSdkUpgrade;
import dev.sluice.model.usecase.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A small chat agent's source, for the demo's AI SDK upgrade. */
final class ChatAgent {
  private static final String SERVER =
      """
      import { AIChatAgent } from "@cloudflare/ai-chat";
      import { convertToModelMessages, stepCountIs, streamText } from "ai";
      import { model, recordUsage, tools } from "./support";

      export class SupportChat extends AIChatAgent {
        async onChatMessage() {
          const result = streamText({
            model: model(this.env),
            system: "You answer questions about orders.",
            messages: await convertToModelMessages(this.messages),
            tools,
            experimental_activeTools: ["findOrder"],
            stopWhen: stepCountIs(5),
            prepareStep: ({ stepNumber }) => (stepNumber === 1 ? { system: "Sum up." } : {}),
            onFinish: ({ usage }) => recordUsage(usage.totalTokens)
          });
          return result.toUIMessageStreamResponse();
        }
      }
      """;
  private static final String DECLARED =
      """
      "dependencies": {"@cloudflare/ai-chat": "0.12.2", "ai": "6.0.347"}\
      """;
  private static final String LOCKFILE =
      """
      {"lockfileVersion": 3, "packages": {"": {DECLARED}, "node_modules/ai": {"version": "6.0.347"},
        "node_modules/@cloudflare/ai-chat": {"version": "0.12.2", "peerDependencies": {"ai": "^6.0.0 || ^7.0.0"}}}}
      """;
  private static final String HISTORY =
      """
      [{"id": "1", "role": "user", "parts": [{"type": "text", "text": "Where is my order?"}]},
       {"id": "2", "role": "assistant", "parts": [
         {"type": "tool-findOrder", "toolCallId": "a", "state": "output-available", "input": {}},
         {"type": "text", "text": "It is on its way.", "state": "done"}]}]
      """;

  private ChatAgent() {}

  /** Writes the project, and takes its rollout through stage 1. */
  static void upgrade(Workbench workbench, Path folder, String operator) throws IOException {
    String name = "support-chat";
    Path project = Files.createDirectory(folder.resolve(name));
    Files.writeString(project.resolve("server.ts"), SERVER);
    Files.writeString(project.resolve("wrangler.toml"), "name = \"support-chat\"\n");
    Files.writeString(project.resolve("package.json"), "{\"type\": \"module\", " + DECLARED + "}");
    Files.writeString(project.resolve("package-lock.json"), LOCKFILE.replace("DECLARED", DECLARED));
    Path histories = Files.createDirectory(folder.resolve("histories"));
    Files.writeString(histories.resolve("reconnected.json"), HISTORY);
    Files.writeString(
        histories.resolve("from-last-year.json"), HISTORY.replace("\"user\"", "\"system\""));

    workbench.addScanned(
        Endpoint.of(name, "demo", null),
        new Endpoint.Source(project.toString(), null),
        AiSdkUpgrade.PLAYBOOK);
    workbench.planning().setRollbackTarget(name, "before-the-packages", "/agents/* to the Worker");
    workbench
        .statements()
        .attest(
            name,
            List.of(AiPackageChecks.RECONNECTED.id()),
            Outcome.PASSED,
            operator,
            Site.NOTE,
            null);
    workbench.audits().audit(name, List.of(histories), "reconnected");
    workbench.decisions().advance(name, workbench.rollouts().head());
  }
}
