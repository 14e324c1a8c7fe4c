// A stand-in for a payment provider, with a ledger of its own.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** @typedef {{fundingId: string, userId: string}} Payer */

export class Provider {
  /** @type {Map<string, number>} What is left of each payment, by "funding user". */
  balances = new Map();
  /** @type {string[]} */
  refused = [];
  repeats = 0;
  /** Runs once a refund is made and before it is answered. */
  afterRefund = () => {};
  /** @type {Set<unknown>} */
  #keys = new Set();

  server = createServer(async (request, response) => {
    const refund = /** @type {Payer & {amount: number}} */ (await json(request));
    const key = request.headers["idempotency-key"];
    if (this.#keys.has(key)) {
      this.repeats++;
    } else if (refund.amount > this.balance(refund)) {
      this.refused.push(`${key} is more than is left of the payment`);
      return response.writeHead(422).end();
    } else {
      this.#keys.add(key);
      this.move(refund, -refund.amount);
      this.afterRefund();
    }
    response.end();
  });

  /** @param {Payer} payer */
  balance({ fundingId, userId }) {
    return this.balances.get(`${fundingId} ${userId}`) ?? 0;
  }

  /**
   * A charge, or money that goes back without the receiver: a chargeback, or a refund from before an import.
   * @param {Payer} payer
   * @param {number} amount
   */
  move(payer, amount) {
    this.balances.set(`${payer.fundingId} ${payer.userId}`, this.balance(payer) + amount);
  }
}
