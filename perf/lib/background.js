import { setTimeout as sleep } from "node:timers/promises";

/**
 * Ends the project or reward at this path, and waits until that has reached every reservation.
 * @type {(api: import("./client.js").Client, path: string, body: object) => Promise<void>}
 */
export async function end(api, path, body) {
  await api.ok("PUT", `${path}/ending`, { body });
  while ((await api.ok("GET", path)).ending.remaining > 0) await sleep(500);
}
