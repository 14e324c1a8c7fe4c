import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** @type {Record<string, string>} */
const HOW_TO_INSTALL = {
  pg_basebackup: "conda install -c conda-forge postgresql=17, or brew install postgresql@17",
  k6: "conda install -c conda-forge k6, or brew install k6",
  wrk: "apt install wrk, or brew install wrk",
  psql: "apt install postgresql-client, or brew install libpq",
  "rabbitmq-server": "apt install rabbitmq-server, or brew install rabbitmq",
};

/**
 * Debian's rabbitmq-server on the PATH is a wrapper that runs the system's own broker, so its real one comes first.
 * @param {string} name
 */
export function findProgram(name) {
  const folders = ["/usr/lib/rabbitmq/bin", ...(process.env.PATH ?? "").split(delimiter)];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** @param {string[]} names */
export function requirePrograms(names) {
  const missing = [...new Set(names)].filter((name) => !findProgram(name));
  missing.forEach((name) => console.error(`${name} is missing: ${HOW_TO_INSTALL[name]}`));
  if (missing.length > 0) process.exit(1);
}

export const TEST_CLASSES = "reward-api/target/test-classes";

let libraries = "";

/** Answers the libraries that they need. */
export function compileTests() {
  if (!libraries) {
    const file = resolve("perf/out/test-class-path");
    execFileSync(
      "mvn",
      ["--batch-mode", "--quiet", "test-compile", "dependency:build-classpath", `-Dmdep.outputFile=${file}`],
      { stdio: "inherit" },
    );
    libraries = readFileSync(file, "utf8");
  }
  return libraries;
}

/** For the servers that the tests' own classes start. */
export function testClassPath() {
  return `${TEST_CLASSES}:${compileTests()}`;
}
