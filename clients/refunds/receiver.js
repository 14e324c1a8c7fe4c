// A webhook receiver that pays refunds with nobody watching. It keeps no ledger of its own.
//   PORT=8080 HOOK_SECRET=whsec_… PROVIDER_URL=https://… node receiver.js
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";

/** @typedef {import("../target/api.js").components["schemas"]} Schemas */

const { PORT, HOOK_SECRET = "", PROVIDER_URL } = process.env;
const webhook = new Webhook(HOOK_SECRET);

/**
 * Put your payment provider's call here. An entry can come again after a crash or a rewind, so the provider must
 * make one refund for each key, however long ago it first saw that key.
 * @param {Schemas["BillingEntry"]} entry
 */
async function refund({ id, payerFundingId, payerUserId, amount, currency }) {
  const response = await fetch(`${PROVIDER_URL}/refunds`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "Idempotency-Key": id },
    body: JSON.stringify({ fundingId: payerFundingId, userId: payerUserId, amount: -amount, currency }),
  });
  if (!response.ok) throw new Error(`Refund ${id} was answered ${response.status}: ${await response.text()}`);
}

createServer(async (request, response) => {
  let events;
  try {
    const headers = /** @type {Record<string, string>} */ (request.headers);
    ({ events } = /** @type {{events: Schemas["Event"][]}} */ (webhook.verify(await text(request), headers)));
  } catch {
    return response.writeHead(401).end();
  }
  try {
    for (const entry of events.flatMap(({ billing }) => billing)) {
      // Null is not false: that entry may have been paid long ago.
      if (entry.amount < 0 && entry.settled === false) await refund(entry);
    }
    response.writeHead(204).end();
  } catch (failure) {
    // The service sends the same events again.
    console.error(failure);
    response.writeHead(500).end();
  }
}).listen(Number(PORT), "127.0.0.1");
