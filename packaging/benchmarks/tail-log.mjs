// node tail-log.mjs EVENTS > tail.json
// A seeded `wrangler tail --format json` log of about 800 bytes an event, over two days: 60% stateless
// calls, 20% legacy ones from 5,000 sessions, and 20% a Durable Object's inner hops, a little out of order.
import { once } from "node:events";

const events = Number(process.argv[2]);
let seed = 20260728;
const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
const hex = (value, length) => value.toString(16).padStart(length, "0");

let text = "";
for (let index = 0; index < events; index++) {
  const kind = random(5);
  const session = hex(Math.floor((index / events) * 4900) + random(100), 64);
  const headers = kind < 3
    ? { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": "search" }
    : { "mcp-protocol-version": "2025-11-25", "mcp-session-id": session };
  text += JSON.stringify({
    executionModel: kind === 4 ? "durableObject" : "stateless",
    outcome: "ok",
    scriptName: "orders-mcp",
    scriptVersion: { id: "7b10e4c6-0d0c-4f5e-9a57-3c1f0e2d9b11" },
    exceptions: [],
    logs: [],
    eventTimestamp: Date.UTC(2026, 11, 1) + Math.floor((index / events) * 172_800_000) + random(2000),
    event: {
      request: {
        url: "https://mcp.example.com/mcp",
        method: "POST",
        headers: { accept: "application/json, text/event-stream", "cf-ray": hex(index, 16), "user-agent": `client/${kind}.${random(4)}`, ...headers }
      },
      response: { status: 200 }
    }
  }, null, 4) + "\n";
  if (text.length > 1 << 20 || index === events - 1) {
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
    text = "";
  }
}
