import { PaidMcpAgent } from "@pay/toolkit";
import { Hosted } from "@vendor/mcp-kit";
import { DurableObject } from "cloudflare:workers";
import { Base, make, Renamed } from "./base.js";
import { traced } from "./tracing";

export class Cart extends Base<Env> { // ! mcp-agent
  initialState = { items: [] }; // ! session-state
  calls = 0;
  seen = new Set<string>();
  private client?: Client;

  async init() {
    this.client = connect("日本語 🚀");
    this.server.tool("add", async ({ item, sessionId }) => {
      this.calls++; // ! session-state
      this.seen.add(item); // ! session-state
      this.setState({ items: [item] }); // ! session-state
      await this.ctx.storage.put("last", item); // ! session-state
      this.client.set(item, sessionId);
      return this.sql<{ n: number }>`SELECT 1`; // ! session-state
    });
  }
}
export const total = (cart: Cart) => cart.state.items.length; // ! session-state

export class Made extends make() {} // ! mcp-agent
export class Traced extends traced(Renamed) {} // ! mcp-agent
export class Paid extends PaidMcpAgent {} // ! mcp-agent
class Vendor extends Hosted { async init() {} } // ! mcp-agent

export class Counter extends DurableObject {
  bump() { return this.state.storage.put("n", this.n++); }
}

export default {
  "/mcp": Vendor.serve("/mcp"),
  "/sse": Cart.serveSSE("/sse"), // ! http-sse
  "/old": Cart.mount("/old"), // ! http-sse
  "/ui": app.mount("/ui"),
};
