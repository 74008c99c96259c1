import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";

const HEADER = "mcp-session-id";
const transport = new StreamableHTTPServerTransport({
  sessionIdGenerator: () => crypto.randomUUID(), // ! session-id
  onsessionclosed(id) { release(id); }, // ! session-delete
  eventStore, // ! replay
});
const old = new SSEServerTransport("/messages", response); // ! http-sse

export function route(request: Request) {
  const id = request.headers.get(HEADER); // ! session-id
  const from = request.headers.get("Last-Event-ID"); // ! replay
  log(transport.sessionId); // ! session-id
  if (request.method === "GET") return transport.handleRequest(request); // ! standalone-stream
  if (request.method === "DELETE") return end(id); // ! session-delete
}
