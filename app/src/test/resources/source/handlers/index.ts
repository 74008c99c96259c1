import { createMcpHandler as serve, WorkerTransport } from "agents/mcp";
import { build, factoryFor } from "./server";

const built = build();
serve(built as never); // ! v1-handler
serve(await build()); // ! v1-handler
const passed = (given: McpServer) => serve(given); // ! v1-handler
serve(build);
serve(factoryFor(env), { corsOptions: { origin: "*" } });
serve(() => built, { allowedOriginHostnames: ["app.example.com"] });
const anyone = "*";
serve(build, { allowedOriginHostnames: env.DEV ? anyone : [] }); // ! wildcard-origin

new WorkerTransport(options); // ! worker-transport

const handler = serve(build);
export default handler; // ! function-export
