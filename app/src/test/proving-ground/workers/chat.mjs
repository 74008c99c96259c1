// A chat agent on @cloudflare/ai-chat, with a scripted model: it calls one slow tool, then answers.
import { AIChatAgent } from "@cloudflare/ai-chat";
import { routeAgentRequest } from "agents";
import { convertToModelMessages, jsonSchema, simulateReadableStream, stepCountIs, streamText } from "ai";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const finish = (unified) => ({ type: "finish", finishReason: { unified }, usage });

const model = {
  specificationVersion: "v3",
  provider: "scripted",
  modelId: "scripted",
  supportedUrls: {},
  async doStream({ prompt }) {
    const chunks = prompt.at(-1).role === "tool"
      ? [{ type: "text-start", id: "t" }, { type: "text-delta", id: "t", delta: "PRIVATE answer" }, { type: "text-end", id: "t" }, finish("stop")]
      : [{ type: "tool-call", toolCallId: crypto.randomUUID(), toolName: "findOrder", input: '{"order":"PRIVATE"}' }, finish("tool-calls")];
    return { stream: simulateReadableStream({ chunks }) };
  }
};

export class Chat extends AIChatAgent {
  async onChatMessage() {
    const execute = async () => {
      await scheduler.wait(1000);
      if (this.name === "broken") throw new Error("PRIVATE failure");
      return { state: "PRIVATE output" };
    };
    return streamText({
      model,
      messages: await convertToModelMessages(this.messages),
      tools: { findOrder: { inputSchema: jsonSchema({ type: "object" }), execute } },
      stopWhen: stepCountIs(3)
    }).toUIMessageStreamResponse();
  }
}

export default { fetch: async (request, env) => (await routeAgentRequest(request, env)) ?? new Response(null, { status: 404 }) };
