import { tool, type ToolCallOptions } from "ai"; // ! removed-api warned

export const shared = {
  experimental_onStart() {} // ! deprecated-api warned
};

export function track(event) {
  return event.usage; // ! all-steps warned
}

export const find = tool({
  needsApproval: true, // ! deprecated-api warned
  execute: (input, { experimental_context }) => input, // ! removed-api warned
  toModelOutput: () => ({ type: "content", value: [{ type: "media" }] }) // ! removed-api warned
});

export const settings = { system: "metric", needsApproval: true, prepareStep: 1, usage: {} };
export const notice = { role: "system", type: "media" };
