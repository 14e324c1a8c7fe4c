import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";

/** Every service of the benchmark asks for it, as a real one would. load.lua has it too. */
export const TOKEN = "bench-token";

/** Calls one service over at most 500 connections. */
export class Client {
  /** @param {number} port @param {string} [token] */
  constructor(port, token = TOKEN) {
    this.token = token;
    this.port = port;
    this.url = `http://127.0.0.1:${port}`;
    this.projectId = randomUUID();
    this.agent = new Agent({ keepAlive: true, maxSockets: 500, maxFreeSockets: 500, timeout: 60_000 });
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {{body?: unknown, user?: string, type?: string}} [options]
   * @returns {Promise<{status: number, body: any}>}
   */
  call(method, path, { body, user, type = "application/json" } = {}) {
    const headers = { Authorization: `Bearer ${this.token}`, "Content-Type": type, ...(user && { "X-User-Id": user }) };
    return new Promise((resolve, reject) => {
      request({ host: "127.0.0.1", port: this.port, agent: this.agent, method, path, headers }, (response) => {
        let text = "";
        response.setEncoding("utf8").on("data", (chunk) => (text += chunk));
        response.on("error", reject).on("end", () => {
          resolve({
            status: response.statusCode ?? 0,
            body: response.headers["content-type"]?.includes("json") ? JSON.parse(text) : text,
          });
        });
      })
        .on("error", reject)
        .end(typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body));
    });
  }

  /**
   * The body of a call that must succeed.
   * @param {Parameters<Client["call"]>} args
   */
  async ok(...args) {
    const { status, body } = await this.call(...args);
    if (status >= 300) throw new Error(`${args[0]} ${args[1]} answered ${status} ${JSON.stringify(body)}`);
    return body;
  }

  /**
   * Unless the terms say otherwise, it never sells out and its holds outlast the run.
   * @param {object} [terms]
   * @returns {Promise<string>}
   */
  async reward(terms = {}) {
    const body = {
      projectId: this.projectId,
      name: "Benchmark",
      price: 30_000,
      totalQuantity: 1e9,
      holdSeconds: 86_400,
      ...terms,
    };
    return (await this.ok("POST", "/internal/rewards", { body })).rewardId;
  }

  /**
   * Its seats are R1-1, R1-2 and so on.
   * @param {number} rows
   * @param {number} seatsARow
   */
  async hall(rows, seatsARow) {
    const rewardId = await this.reward();
    const seats = Array.from(
      { length: rows * seatsARow },
      (_, i) => `R${Math.floor(i / seatsARow) + 1},${(i % seatsARow) + 1}`,
    );
    await this.ok("PUT", `/internal/rewards/${rewardId}/seats`, {
      body: `row,number\n${seats.join("\n")}`,
      type: "text/csv",
    });
    return rewardId;
  }

  /** @param {string} rewardId */
  stock(rewardId) {
    return this.ok("GET", `/internal/rewards/${rewardId}`);
  }

  async audit() {
    const audit = await this.ok("GET", "/internal/audit");
    if (!audit.consistent) throw new Error(`The audit failed: ${JSON.stringify(audit)}`);
  }
}

/**
 * Runs work(0) to work(count - 1), 500 at a time.
 * @param {number} count
 * @param {(index: number) => Promise<unknown>} work
 */
export async function crowd(count, work) {
  let next = 0;
  await Promise.all(
    Array.from({ length: 500 }, async () => {
      while (next < count) await work(next++);
    }),
  );
}
