// node chat.mjs FOLDER
// Holds three conversations with a real chat agent, and saves what it serves for each at get-messages.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startWorker } from "./lib/workerd.mjs";

const dir = mkdtempSync(join(tmpdir(), "proving-chat-"));
const worker = await startWorker({ entry: "chat", stack: "chat" }, { record: { wipes: 0, logs: [], tail: [] }, dir });
const message = (id, role) => ({ id, role, parts: [{ type: "text", text: "PRIVATE words" }] });

async function connect(name) {
  const socket = new WebSocket(`${worker.base.replace("http", "ws")}/agents/chat/${name}`);
  await once(socket, "open");
  const send = (frame) => socket.send(JSON.stringify(frame));
  const until = (test) => new Promise((resolve) => socket.addEventListener("message", ({ data }) => {
    const frame = JSON.parse(data);
    if (frame.type === "cf_agent_stream_resuming") send({ type: "cf_agent_stream_resume_ack", id: frame.id });
    if (test(frame)) resolve();
  }));
  return { send, until, close: () => socket.close() };
}

async function save(name, ready) {
  for (;;) {
    const text = await (await fetch(`${worker.base}/agents/chat/${name}/get-messages`)).text();
    if (ready(JSON.parse(text))) return writeFileSync(join(process.argv[2], `${name}.json`), text);
    await sleep(100);
  }
}

for (const name of ["reconnected", "broken"]) {
  const first = await connect(name);
  first.send({ type: "cf_agent_use_chat_request", id: "turn", init: { method: "POST", body: JSON.stringify({ messages: [message("u", "user")] }) } });
  await first.until((frame) => frame.body?.includes("tool-input-available"));
  first.close();
  await (await connect(name)).until((frame) => frame.done);
  await save(name, (messages) => JSON.stringify(messages).includes("PRIVATE answer"));
}

const old = [message("s", "system"), { id: "d", role: "data", content: "PRIVATE words" }, message("u", "user")];
(await connect("old")).send({ type: "cf_agent_chat_messages", messages: old });
await save("old", (messages) => messages.length > 1);

await worker.stop();
rmSync(dir, { recursive: true, force: true });
process.exit(0);
