import { McpAgent as Sessionful } from "agents/mcp";
import type { McpAgent as OnlyAType } from "agents/mcp";

// class Commented extends McpAgent {}
export abstract class Base<Env> extends Sessionful<Env> {} // ! mcp-agent
export const make = () => class extends (Sessionful as any) {}; // ! mcp-agent
export function branded() {
  return class Branded extends Sessionful {}; // ! mcp-agent
}
export type Held = { agent: OnlyAType; note: "extends McpAgent" };
export { Sessionful as Renamed };
