// Loaded before a bot, to report what its process has used.

function usage() {
  const { user, system } = process.cpuUsage();
  return { cpuMicros: user + system, rss: process.memoryUsage.rss(), peakRss: process.resourceUsage().maxRSS * 1024 };
}

function liveHeap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

const QUESTIONS = { usage, liveHeap };

process.on("message", (question) => process.send(QUESTIONS[question]()));
process.on("disconnect", () => process.exit(1));
