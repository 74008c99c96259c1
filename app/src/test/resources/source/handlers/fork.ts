import { hostHeaderValidationResponse, isLegacyRequest, originValidationResponse } from "@modelcontextprotocol/server";

const refusal = (request) => hostHeaderValidationResponse(request, HOSTS) ?? originValidationResponse(request, ORIGINS);

export async function plain(request) {
  return (await isLegacyRequest(request)) ? legacy(request) : modern(request); // ! unguarded-legacy-lane
}
export async function guardedTooLate(request) {
  if (await isLegacyRequest(request)) return legacy(request); // ! unguarded-legacy-lane
  return refusal(request) ?? modern(request);
}
export async function originOnly(request) {
  if (!ORIGINS.includes(request.headers.get("Origin"))) return forbidden();
  if (await isLegacyRequest(request)) return legacy(request); // ! unguarded-legacy-lane warned
}
export async function guarded(request) {
  const refused = refusal(request);
  if (refused) return refused;
  return (await isLegacyRequest(request)) ? legacy(request) : modern(request);
}
export async function guardedOnItsSide(request) {
  const old = await isLegacyRequest(request);
  if (!old) return modern(request);
  return refusal(request) ?? legacy(request);
}
