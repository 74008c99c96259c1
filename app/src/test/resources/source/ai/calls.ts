import * as ai from "ai";
import { generateObject, generateText as generate, stepCountIs, streamText, ToolLoopAgent } from "ai";
import { wrapAISDK } from "tracing";
import { shared, track } from "./shared";

export async function chat(model, history) {
  const messages = [...history];
  messages.unshift({ role: "system", content: "Be brief." }); // ! system-message
  const result = streamText({
    ...shared,
    model,
    messages,
    system: "Be kind.", // ! deprecated-api warned
    stopWhen: stepCountIs(5), // ! deprecated-api warned
    experimental_activeTools: ["find"], // ! removed-api warned
    prepareStep() { // ! prepare-step
      return { system: "Sum up." }; // ! deprecated-api warned
    },
    onChunk: ({ chunk }) => console.log(chunk.text), // ! on-chunk
    onFinish: track, // ! deprecated-api warned
    onStepEnd: (step) => save(step.usage, step.response.messages) // ! step-messages
  });
  for await (const part of result.fullStream) show(part); // ! deprecated-api warned
  const { text, toolCalls } = result; // ! all-steps warned
  return [text, toolCalls, await result.finalStep];
}

function ask(options) {
  return generate({ model, ...options });
}

const answer = await ask({
  experimental_output: schema, // ! removed-api warned
  allowSystemInMessages: true, // ! system-allowed
  messages: [{ role: "system", content: "Trusted." }],
  telemetry: { functionId: "ask" } // ! telemetry
});
const spent = answer.usage; // ! all-steps warned
console.log(spent.cachedInputTokens); // ! removed-api warned
console.log(spent.outputTokenDetails.reasoningTokens);

const agent = new ToolLoopAgent({ model, onStepFinish() {} }); // ! deprecated-api warned
console.log((await agent.generate({ prompt: "Go." })).totalUsage); // ! deprecated-api warned

const traced = wrapAISDK(ai).streamText;
traced({ model, includeRawChunks: true }); // ! deprecated-api warned

streamText({
  model,
  instructions: "Already moved.",
  allowSystemInMessages: false,
  telemetry: { isEnabled: false },
  providerOptions: { vendor: { system: "not an option" } },
  onChunk({ chunk }) {
    if (chunk.type === "text-delta") show(chunk.text);
  }
});
console.log((await generateObject({ model, onFinish() {} })).usage);
