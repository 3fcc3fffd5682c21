// Runs the built bot, and can run it again for another test. That spares it Node's start and the loading of modules.
import { setImmediate as turn } from "node:timers/promises";
import { clearTimers, handlers, setUp } from "./preload.mjs";
import { runProgram } from "./quick-start.mjs";

const { exit } = process;
const PIPES = ["PipeWrap"];

/** Stops the bot as SIGTERM does, all but the exit. Says whether it left nothing behind that could reach the next. */
handlers.stopRun = async (lastLine) => {
  const code = await new Promise((resolve) => {
    process.exit = resolve;
    process.emit("SIGTERM");
  });
  process.exit = exit;
  process.channel.ref();
  for (const event of ["SIGTERM", "SIGINT", "uncaughtException"]) process.removeAllListeners(event);
  process.stdout.removeAllListeners("error");
  clearTimers();
  await turn();
  console.log(lastLine);
  console.error(lastLine);
  return code === 0 && process.getActiveResourcesInfo().every((kind) => PIPES.includes(kind));
};

handlers.pid = () => process.pid;

handlers.runAgain = ({ cwd, env }) => {
  process.channel.unref();
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  setUp();
  void runProgram();
};

await runProgram();
