// node upgrade.mjs URL STACK
// Connects the Agents client of 0.19 to a server, redeploys it on STACK with its storage kept, and prints when.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Response } from "miniflare";
import { startWorker } from "./lib/workerd.mjs";

const [target, next] = process.argv.slice(2);
const passed = (headers) => [...headers].filter(([name]) => /^(mcp-|accept$|content-type|last-event)/.test(name));

async function outbound(request) {
  if (request.url !== target) return new Response("only the target", { status: 502 });
  const reply = await fetch(target, {
    method: request.method,
    headers: [...passed(request.headers), ["user-agent", "orders-agent"]],
    body: request.method === "POST" ? await request.text() : undefined
  });
  return new Response(reply.body, { status: reply.status, headers: passed(reply.headers) });
}

const dir = mkdtempSync(join(tmpdir(), "proving-client-"));
const spec = (stack) => ({ entry: "client", stack, vars: { TARGET: target } });
const client = await startWorker(spec("before"), { record: { wipes: 0, logs: [], tail: [] }, dir, outbound });
const ask = async (path) => (await fetch(client.base + path)).text();

await ask("/connect");
await ask("/call");
await client.deploy(spec(next));
const upgraded = new Date().toISOString();
// Long enough to outlast a 2 s idle window.
for (let call = 0; call < 6; call++) {
  await sleep(500);
  await ask("/call");
}
await client.stop();
rmSync(dir, { recursive: true, force: true });
console.log(upgraded);
process.exit(0);
