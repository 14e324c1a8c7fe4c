// Runs the receiver against the real service and a stand-in provider. SEED chooses the stories, the prices and the crashes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Provider } from "./provider.js";
import { call, Platform, STORIES } from "./stories.js";

const { SEED = "1", RECEIVER_PORT } = process.env;
let draws = 0;

/** @param {number} bound */
function draw(bound) {
  return createHash("sha256").update(`${SEED} ${draws++}`).digest().readUInt32BE() % bound;
}

/** @param {() => Promise<boolean>} holds */
async function until(holds) {
  for (const deadline = Date.now() + 90_000; !(await holds()); await sleep(200))
    assert.ok(Date.now() < deadline, `${holds}`);
}

/** @param {string} projectId */
async function caughtUp(projectId) {
  const { items } = await call("GET", `rewards?limit=1000&projectId=${projectId}`);
  if (items.some((/** @type {any} */ reward) => reward.ending?.remaining > 0)) return false;
  // A step has its place in the feed within a second.
  await sleep(1000);
  return (await call("GET", "webhooks")).items[0].behind === 0;
}

test(`every payment ends as its story says, through crashes and a rewind (seed ${SEED})`, async (context) => {
  const provider = new Provider();
  await once(provider.server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (provider.server.address());
  const env = { ...process.env, PORT: RECEIVER_PORT, PROVIDER_URL: `http://127.0.0.1:${port}` };
  const start = () =>
    spawn(process.execPath, [fileURLToPath(new URL("receiver.js", import.meta.url))], { env, stdio: "inherit" });
  let receiver = start();
  context.after(() => {
    receiver.kill();
    provider.server.close().closeAllConnections();
  });
  const crashes = [1 + draw(10), 11 + draw(20)];
  let refunds = 0;
  provider.afterRefund = () => {
    if (crashes.includes(++refunds)) receiver.once("exit", () => (receiver = start())).kill("SIGKILL");
  };

  const platform = new Platform(provider);
  const stories = Object.entries(STORIES);
  const expected = [];
  for (const [name, story] of [...stories, ...Array.from({ length: 40 }, () => stories[draw(stories.length)])]) {
    expected.push({ name, payments: await story(platform, () => 100 + draw(9000)) });
  }
  await until(() => caughtUp(platform.projectId));
  assert.ok(provider.repeats >= crashes.length, "what was paid just before a crash comes again");
  const repeats = provider.repeats;
  await call("POST", "webhooks/refunds/rewind", { from: "2000-01-01T00:00:00Z" });
  await until(() => caughtUp(platform.projectId));

  assert.equal(provider.repeats - repeats, refunds, "the rewind sends every refund again");
  assert.deepEqual(provider.refused, []);
  for (const { name, payments } of expected) {
    for (const [payer, left] of payments) assert.equal(provider.balance(payer), left, name);
  }
  const billed = new Provider();
  const { items, next } = await call("GET", `billing?limit=1000&projectId=${platform.projectId}`);
  for (const entry of items) billed.move({ fundingId: entry.payerFundingId, userId: entry.payerUserId }, entry.amount);
  assert.equal(next, null);
  assert.deepEqual(billed.balances, provider.balances);
  assert.equal(
    (await fetch(`http://127.0.0.1:${RECEIVER_PORT}`, { method: "POST", body: '{"events": []}' })).status,
    401,
  );
});
