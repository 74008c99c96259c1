const mcp = require("agents/mcp");
const { McpAgent: Parent } = mcp;

module.exports = class extends Parent {}; // ! mcp-agent
exports.Other = class extends mcp.McpAgent {}; // ! mcp-agent
