import { expect, test } from "vitest";
import { Batches } from "../../src/app/requests/batches.ts";
import { games } from "../../src/games/index.ts";
import { directTables, memoryStore } from "./direct.ts";

function intakeOn(store) {
  const { app } = directTables({ store, games });
  app.log.warn = () => {};
  const intake = new Batches(app, () => 0);
  let requests = 0;
  return (channelId, subcommand) =>
    intake.take({
      id: String(++requests),
      guildId: "1",
      channelId,
      person: { id: `person ${requests}`, name: "Ana" },
      missingPermissions: [],
      ask: { kind: "command", command: "wrongturn", subcommand, values: {} },
    });
}

test("a refusal in a batch takes nothing from the moves around it", async () => {
  const { store } = memoryStore();
  const take = intakeOn(store);
  const answers = await Promise.all([take("a", "start"), take("b", "begin"), take("c", "start")]);
  expect(answers.map(({ kind }) => kind)).toEqual(["step", "private", "step"]);
  expect(store.games.live().map(({ channelId }) => channelId)).toEqual(["a", "c"]);
});

test("a busy channel's requests keep their order, and a quiet channel's does not wait behind them", async () => {
  const take = intakeOn(memoryStore().store);
  const order = [];
  const asked = [
    ["busy", "start"],
    ["busy", "join"],
    ["busy", "join"],
    ["quiet", "start"],
  ];
  await Promise.all(
    asked.map(([where, what]) =>
      take(where, what).then(({ receipt }) => order.push(`${where} ${receipt().stamp.step}`)),
    ),
  );
  expect(order).toEqual(["busy 1", "quiet 1", "busy 2", "busy 3"]);
});

test("when the disk fills in the middle of a batch, exactly the moves that were accepted are stored", async () => {
  const { db, store } = memoryStore();
  db.pragma(`max_page_count = ${db.pragma("page_count", { simple: true }) + 2}`);
  const take = intakeOn(store);
  const channels = Array.from({ length: 32 }, (_, at) => `channel ${at}`);
  const answers = await Promise.all(channels.map((channel) => take(channel, "start")));
  const accepted = channels.filter((_, at) => answers[at].kind === "step");
  expect(accepted.length).toBeGreaterThan(0);
  expect(accepted.length).toBeLessThan(channels.length);
  expect(channels.filter((channel) => store.games.isLiveIn(channel))).toEqual(accepted);
});
