// node repeat-log.mjs EVENTS < recorded.json > tail.json
// Repeats a recording of trace events, one a line, until there are enough. Each round comes a minute
// after the last, and has session and object ids of its own.
import { once } from "node:events";
import { text } from "node:stream/consumers";

const events = Number(process.argv[2]);
const recorded = (await text(process.stdin)).trim().split("\n");

for (let round = 0; round * recorded.length < events; round++) {
  const lines = recorded.slice(0, events - round * recorded.length).join("\n")
    .replace(/(?<="eventTimestamp":)\d+/g, (time) => Number(time) + round * 60_000)
    .replace(/\b[0-9a-f]{8}(?=[0-9a-f]{56}\b)/g, round.toString(16).padStart(8, "0"));
  if (!process.stdout.write(`${lines}\n`)) await once(process.stdout, "drain");
}
