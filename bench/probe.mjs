// Loaded before a bot, to report what its process has used.
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuMicros: user + system, ...process.memoryUsage() });
});
process.on("disconnect", () => process.exit(1));
