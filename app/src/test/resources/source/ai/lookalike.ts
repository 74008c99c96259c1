import { streamText, stepCountIs } from "another-sdk";

// generateText({ system: "only a comment" })
const result = streamText({ system: "Not ours.", stopWhen: stepCountIs(2), prepareStep() {} });
console.log(result.usage, result.fullStream);
