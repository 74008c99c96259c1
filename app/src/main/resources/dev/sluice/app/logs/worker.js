// Logs one line for each MCP request, for Sluice. Wrap the whole fork, so that both lanes are seen:
//   export default { fetch: (request, env, ctx) => logged(request, env, ctx, handle) };
// For the version, add a version_metadata binding called CF_VERSION_METADATA.
export async function logged(request, env, ctx, handle) {
  const time = Date.now();
  const sent = request.method === "POST" ? await request.clone().json().catch(() => null) : null;
  let response;
  try {
    response = await handle(request, env, ctx);
    return response;
  } finally {
    // A stream that stays open has no result to wait for.
    const answered = response?.ok && sent?.id !== undefined && sent.method !== "subscriptions/listen";
    ctx.waitUntil(write(time, request, env, sent, response, answered ? response.clone() : null));
  }
}

async function write(time, request, env, sent, response, copy) {
  const url = new URL(request.url);
  const header = (name) => request.headers.get(name) ?? "";
  const id = header("mcp-session-id") || response?.headers.get("mcp-session-id") || url.searchParams.get("sessionId");
  const protocol = sent?.params?._meta?.["io.modelcontextprotocol/protocolVersion"] ?? header("mcp-protocol-version");
  console.log(JSON.stringify({
    sluice: 1,
    time,
    ray: header("cf-ray"),
    url: url.origin + url.pathname,
    http: request.method,
    era: protocol >= "2026-07-28" ? "modern" : "legacy",
    lane: id ? "legacy" : "stateless",
    method: String(sent?.method ?? "").slice(0, 80),
    client: header("user-agent"),
    origin: header("origin"),
    session: id ? await digest(id) : "",
    resumed: request.headers.has("last-event-id"),
    status: response?.status ?? 500,
    error: copy ? await failed(copy).catch(() => true) : false,
    version: env.CF_VERSION_METADATA?.id ?? ""
  }));
}

async function failed(reply) {
  const text = await reply.text();
  const streamed = reply.headers.get("content-type")?.includes("text/event-stream");
  const bodies = streamed ? [...text.matchAll(/^data: ?(.+)$/gm)].map((line) => line[1]) : [text];
  const answer = bodies.filter(Boolean).map((body) => JSON.parse(body)).find((one) => one.result || one.error);
  return reply.status !== 202 && (!answer?.result || answer.result.isError === true);
}

async function digest(id) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(id)));
  return [...bytes.slice(0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
