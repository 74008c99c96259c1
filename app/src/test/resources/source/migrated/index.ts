import { inputRequired, McpServer } from "@modelcontextprotocol/server";
import { createMcpHandler } from "agents/mcp/server";
import { createMcpHandler as vercel } from "mcp-handler";
export type * from "./types";

/** This was an McpAgent, with WorkerTransport, sessionIdGenerator and server.elicitInput(). */
function createServer() {
  const server = new McpServer({ name: "a", version: "1" });
  server.registerTool("resume", {}, async ({ sessionId }, context) => {
    await slack.createMessage({ text: sessionId, sampling: 0.1 });
    return inputRequired({ inputRequests: { a: inputRequired.createMessage({ maxTokens: 9 }), b: { method: "roots/list" } } });
  });
  return server;
}
vercel(new Thing());
new Transport({ sessionIdGenerator: undefined });

export default {
  fetch(request, env, ctx) {
    if (request.method === "GET" || request.method === "DELETE") return new Response(null, { status: 405 });
    headers.set("Access-Control-Expose-Headers", "mcp-session-id");
    log(response.headers.get("mcp-session-id"), login.sessionId);
    return createMcpHandler(createServer)(request, env, ctx);
  },
};
