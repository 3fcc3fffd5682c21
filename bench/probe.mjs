// Loaded before a bot, to report what its process has used, and when it sent each first response.
import { subscribe } from "node:diagnostics_channel";

const answeredAt = {};

function usage() {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  return { cpuMicros: user + system, rss, heapUsed };
}

const QUESTIONS = {
  usage,
  collect() {
    const { rss } = usage();
    globalThis.gc();
    return { ...usage(), rss };
  },
  watchAnswers() {
    subscribe("undici:request:bodySent", ({ request }) => {
      const id = request.path.match(/\/interactions\/(\d+)/)?.[1];
      if (id) answeredAt[id] ??= Date.now();
    });
    return true;
  },
  answeredAt: () => answeredAt,
};

process.on("message", (question) => process.send(QUESTIONS[question]()));
process.on("disconnect", () => process.exit(1));
