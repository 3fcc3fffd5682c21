// Loaded before a bot, to report what its process has used.
process.on("message", (question) => {
  const { rss } = process.memoryUsage();
  if (question === "collect") globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({ cpuMicros: user + system, rss, heapUsed: process.memoryUsage().heapUsed });
});
process.on("disconnect", () => process.exit(1));
