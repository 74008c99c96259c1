import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";

export function build() {
  const server = new McpServer({ name: "a", version: "1" });
  return server;
}
export const factoryFor = (env: Env) => () => build();
