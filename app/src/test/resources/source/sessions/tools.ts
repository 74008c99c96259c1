import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";

export function register(server: McpServer) {
  server.registerTool("sum", {}, async (args, extra) => {
    remember(extra.sessionId, args.sessionId); // ! session-id
    await server.server.createMessage({ messages: [], maxTokens: 9 }); // ! sampling
    await server.server.listRoots(); // ! roots
    const request = { method: "elicitation/create" }; // ! elicitation
    await extra.sendRequest(request);
    server.sendToolListChanged(); // ! standalone-stream
  });
}
async function takenForAYes(server) {
  const capabilities = server.getClientCapabilities(); // ! handshake-state warned
  if (!capabilities?.elicitation) return true;
  return server.elicitInput({}); // ! elicitation
}
async function askedOnlyIfPossible(server) {
  if (server.getClientCapabilities()?.elicitation) { // ! handshake-state warned
    if (!(await server.elicitInput({}))) return; // ! elicitation
  }
  await deleteEverything();
}
async function takenForANo(server) {
  if (!server.getClientCapabilities()?.elicitation) return false; // ! handshake-state
}
class Chat extends Agent {
  onStart() { return this.addMcpServer("docs", url); } // ! stored-client-session
}
