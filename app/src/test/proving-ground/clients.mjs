// node clients.mjs URL drain|mixed
// Drives the official SDKs' clients at a dual-lane server, and prints what they really did.
import { setTimeout as sleep } from "node:timers/promises";
import * as v2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const url = new URL(process.argv[2]);
const identity = { name: "proving-client", version: "1.0.0" };
const status = { name: "get_status", arguments: {} };

let posts = 0;
function counting(address, init) {
  posts += init.method === "POST" ? 1 : 0;
  return fetch(address, init);
}

async function legacy() {
  const client = new Client(identity);
  await client.connect(new StreamableHTTPClientTransport(url, { fetch: counting }));
  return client;
}

async function modern() {
  const client = new v2.Client(identity, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  await client.connect(new v2.StreamableHTTPClientTransport(url));
  return client;
}

const SCRIPTS = {
  // One client leaves at each step, without a DELETE, as real ones do. A step outlasts a 2 s idle window.
  async drain() {
    const upgraded = await modern();
    const holders = await Promise.all([legacy(), legacy(), legacy()]);
    const steps = [];
    for (const drain of ["draining", "draining", "draining", "draining", "drained"]) {
      for (const end = Date.now() + 2600; Date.now() < end; ) {
        await sleep(300);
        await Promise.all([upgraded, ...holders].map((client) => client.callTool(status)));
      }
      steps.push({ at: new Date().toISOString(), sessions: holders.length, drain });
      await holders.pop()?.close();
    }
    return { steps };
  },

  // In each era, one call that completes and one that fails inside a 200.
  async mixed() {
    const clients = [await legacy(), await modern()];
    for (const client of clients) {
      await client.callTool(status);
      await client.callTool({ name: "slow_read", arguments: {} });
    }
    return { session: clients[0].transport.sessionId };
  }
};

console.log(JSON.stringify({ ...(await SCRIPTS[process.argv[3]]()), legacyPosts: posts }));
process.exit(0);
