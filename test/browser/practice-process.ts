import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { until } from "../support/until.ts";

const BUILT_BOT = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
/** The practice table with a small bot behind it, for tests of the page that should not depend on any game. */
export const ECHO_PRACTICE = fileURLToPath(new URL("echo-practice.mjs", import.meta.url));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs the built program with no token, in a folder of its own that is its temporary folder too. */
export function spawnPractice(port, entry = BUILT_BOT) {
  const folder = mkdtempSync(join(tmpdir(), "byways-test-"));
  const env = { PORT: String(port), TMPDIR: folder, TEMP: folder };
  const child = spawn(process.execPath, [entry], { cwd: folder, env });
  const closed = once(child, "close").then(([code]) => code);
  const practice = {
    folder,
    output: "",
    closed,
    stop() {
      child.kill();
      return closed;
    },
    async dispose() {
      await practice.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      practice.output += text;
    });
  }
  return practice;
}

/** The same on a free port, once it has printed its address. */
export async function launchPractice(entry = BUILT_BOT) {
  const port = await freePort();
  const practice = spawnPractice(port, entry);
  const url = `http://127.0.0.1:${port}`;
  try {
    await until(() => practice.output.includes(url), { timeout: 30_000 });
  } catch {
    await practice.dispose();
    throw new Error(`The practice table did not start:\n${practice.output}`);
  }
  return Object.assign(practice, { url, port });
}
