import { dirname, join } from "node:path";
import { realpathSync } from "node:fs";
import { freePort, scratchFolder, startServer } from "./processes.js";
import { findProgram } from "./programs.js";

/**
 * Runs the work with a private RabbitMQ on loopback.
 * @template T
 * @param {(address: string) => Promise<T>} work
 */
export async function withBroker(work) {
  const [port, mapperPort, nodePort] = [await freePort(), await freePort(), await freePort()];
  const epmd = findProgram("epmd") ?? join(dirname(realpathSync(findProgram("erl") ?? "erl")), "epmd");
  const mapper = await startServer(
    scratchFolder(),
    [epmd, "-address", "127.0.0.1", "-port", `${mapperPort}`],
    () => true,
  );
  const folder = scratchFolder();
  const broker = await startServer(
    folder,
    [findProgram("rabbitmq-server") ?? ""],
    (log) => log.includes("completed with"),
    {
      HOME: folder,
      ERL_EPMD_PORT: `${mapperPort}`,
      RABBITMQ_CONF_ENV_FILE: join(folder, "none"),
      RABBITMQ_CONFIG_FILE: join(folder, "none"),
      RABBITMQ_ENABLED_PLUGINS_FILE: join(folder, "plugins"),
      RABBITMQ_MNESIA_BASE: folder,
      RABBITMQ_LOG_BASE: folder,
      RABBITMQ_NODENAME: "bench@localhost",
      RABBITMQ_NODE_IP_ADDRESS: "127.0.0.1",
      RABBITMQ_NODE_PORT: `${port}`,
      RABBITMQ_DIST_PORT: `${nodePort}`,
      RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS:
        "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1} +sbwt none +sbwtdcpu none +sbwtdio none",
    },
  );
  try {
    return await work(`127.0.0.1:${port}`);
  } finally {
    await broker.stop();
    await mapper.stop();
  }
}
