// The dual lane, wrapped in the very snippet that Sluice hands out.
import { logged } from "../../../main/resources/dev/sluice/app/logs/worker.js";
import dual from "./dual.mjs";

export { LegacyAgent } from "./legacy.mjs";

export default { fetch: (request, env, ctx) => logged(request, env, ctx, dual.fetch) };
