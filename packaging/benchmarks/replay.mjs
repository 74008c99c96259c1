// node replay.mjs URL
// Prints a URL that answers as the Worker at URL once did, 50 ms later. A hundred real Workers would not share
// Sluice's two cores; one local workerd does, and its CPU time is then most of what a fleet's run measures.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const worker = new URL(process.argv[2]);
const replies = new Map();
const ID = /(?:"id|subscriptionId)":(\d+)/;

function ask({ method, url, headers }, body) {
  return new Promise((resolve, reject) => {
    request(new URL(url, worker), { method, headers }, async (reply) => {
      const { "content-length": _, "transfer-encoding": __, ...kept } = reply.headers;
      let text = "";
      reply.on("data", (part) => (text += part)).on("error", () => {});
      await Promise.race([once(reply, "end"), sleep(300)]);
      resolve({ status: reply.statusCode, headers: kept, text, open: !reply.complete });
    }).on("error", reject).end(body);
  });
}

const server = createServer(async (incoming, outgoing) => {
  const body = String(await buffer(incoming));
  const key = JSON.stringify([incoming.method, incoming.url, { ...incoming.headers, "content-length": 0 }, body.replace(ID, "")]);
  if (!replies.has(key)) replies.set(key, ask(incoming, body));
  const [reply] = await Promise.all([replies.get(key), sleep(50)]);
  const text = reply.text.replaceAll(new RegExp(ID, "g"), (old) => (body.match(ID) ? old.replace(/\d+/, body.match(ID)[1]) : old));
  outgoing.writeHead(reply.status, reply.headers)[reply.open ? "write" : "end"](text);
});
server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => console.log(`http://127.0.0.1:${server.address().port}${worker.pathname}`));
