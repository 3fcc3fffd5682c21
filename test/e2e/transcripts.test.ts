import { expect, test } from "vitest";
import { done } from "../games/wildpath/playing.ts";
import { startTable } from "../support/index.ts";
import { KINDS, seatGame } from "./faults/whole-games.ts";

test.each(KINDS.map((kind) => [kind.name, kind]))("a short game of %s, in plain English", async (name, kind) => {
  const { table } = await startTable({ patient: true });
  const { channel, moves } = seatGame(table, kind);
  const steps = [];
  for (const [person, command, options, { confirm } = {}] of moves) {
    await done(person.run(command, options));
    if (confirm) await done(person.press(confirm));
    const buttons = table.latest(channel).buttons.map((label) => `[${label}]`);
    steps.push(`${person.name}: /${command}\n  ${buttons.join(" ")}`);
  }
  const text = `The buttons after each move\n\n${steps.join("\n")}\n\nThe channel at the end\n\n${table.transcript(channel)}\n`;
  await expect(text.replace(/<t:\d+:\w>/g, "<time>")).toMatchFileSnapshot(`transcripts/${name}.txt`);
});
