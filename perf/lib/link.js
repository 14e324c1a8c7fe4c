import { once } from "node:events";
import { connect, createServer } from "node:net";
import { freePort } from "./processes.js";

/**
 * Runs the work with a loopback proxy before a port. It holds each answer back for `millis`, which the work may change.
 * @template T
 * @param {number} target
 * @param {(link: {port: number, millis: number}) => Promise<T>} work
 */
export async function withLink(target, work) {
  const link = { port: await freePort(), millis: 0 };
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: "127.0.0.1", port: target, noDelay: true });
    client.pipe(server);
    server.on("data", (bytes) =>
      link.millis ? setTimeout(() => client.write(bytes), link.millis) : client.write(bytes),
    );
    for (const [one, other] of [
      [client, server],
      [server, client],
    ])
      one.on("error", () => {}).on("close", () => other.destroy());
  });
  await once(proxy.listen(link.port, "127.0.0.1"), "listening");
  try {
    return await work(link);
  } finally {
    proxy.close();
  }
}
