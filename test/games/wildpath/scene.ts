import { en } from "../../support/english.ts";
import { CHARACTERS, done, letPass, SECOND, scriptDice } from "./playing.ts";

// Two rounds as a group would play them, by buttons, with 25 words to an action. The benchmark prints its figures.

const NPC = "Mother Brine";
const CHALLENGE = "The Mudflats";

const ROUNDS = [
  {
    narration: "The tide has gone out further than it should, and something large is ringing a bell out there.",
    npcSays: "Mind the eels, dears. They mind you.",
    actions: [
      {
        by: "Bo",
        target: CHALLENGE,
        text: "Brak lays the boathook across two wrecks and tests it with his weight, then waves the others over as if he had never doubted it.",
      },
      {
        by: "Cy",
        target: NPC,
        text: "Cora offers the old woman her last dry biscuit and asks, very lightly, who has been ringing that bell and what they want for stopping.",
        reply: "Forty years I have kept that secret, and you bring me one biscuit?",
      },
      {
        by: "Di",
        text: "Dov puts his ear to the wet sand, counts the strokes under his breath, and announces that the bell is walking slowly towards the shore.",
      },
    ],
    talk: ["Cy", "It was a very good biscuit."],
  },
  {
    narration: "Fog comes in off the flats. The ringing stops.",
    npcSays: "Now you have done it.",
    actions: [
      {
        by: "Di",
        text: "Dov lights the storm lantern, ties it to the top of a broken mast, and swings it in the pattern that once meant safe harbour.",
      },
      {
        by: "Cy",
        target: NPC,
        text: "Cora catches Mother Brine by the shawl before she can slip away, and turns out a pocket full of brass clappers, every one still wet.",
        followUp: en("wildpath-button-complicate", { ability: "Clever" }),
      },
      {
        by: "Bo",
        text: "Brak plants himself between the others and the fog, rolls up his sleeves, and tells whatever is out there that it can wait its turn.",
      },
    ],
    talk: ["Di", "For the record, I wanted to take the road."],
  },
];

const wordsIn = (text) => text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;

/** `share` is the part of the words left in the bot's messages that the people wrote as story, names aside. */
export async function playScene(table, game = "wildpath") {
  const [ana, ...players] = table.people.slice(0, 4);
  const named = (name) => players.find((player) => player.name === name);
  const written = [];
  let taps = 0;
  const tap = (person, label) => {
    taps++;
    return done(person.press(label));
  };
  /** Each choice in a form is a tap, and so is sending it. */
  const write = async (person, label, { text, ...choices }) => {
    await tap(person, label);
    const chosen = Object.entries(choices).filter(([, value]) => value);
    taps += chosen.length + 1;
    written.push(text);
    await table.advance(20 * SECOND);
    await done(person.submit({ text, ...Object.fromEntries(chosen) }));
  };

  await done(ana.run(`${game} start`));
  for (const player of players) {
    await done(player.press(en("wildpath-button-join")));
    await done(player.submit(CHARACTERS[player.name]));
  }
  await done(ana.press(en("button-sheet")));
  await done(ana.choose(en("wildpath-menu-bring-in"), en("wildpath-button-new-npc")));
  await done(ana.submit({ name: NPC, ability1: "Clever" }));
  await done(ana.choose(en("wildpath-menu-bring-in"), en("wildpath-button-new-challenge")));
  await done(ana.submit({ name: CHALLENGE }));
  await done(ana.press(en("wildpath-button-begin")));

  for (const { narration, npcSays, actions, talk } of ROUNDS) {
    await scriptDice(table, "++-0", "++00", "+--0");
    for (const player of players) await tap(player, en("wildpath-button-roll"));
    await write(ana, en("wildpath-button-say"), { text: narration });
    await write(ana, en("wildpath-button-say"), { text: npcSays, npc: NPC });
    for (const { by, target, text, reply, followUp } of actions) {
      await write(named(by), en("wildpath-button-act"), { text, target });
      await tap(ana, reply ? en("wildpath-button-react") : en("wildpath-button-pass"));
      if (reply) await write(ana, en("wildpath-button-say"), { text: reply, npc: NPC });
      if (followUp) await tap(named(by), followUp);
    }
    await write(named(talk[0]), en("wildpath-button-say"), { text: talk[1] });
    for (const person of [...players, ana]) await tap(person, en("wildpath-button-done"));
  }
  await letPass(table, SECOND);

  const channel = table
    .messages()
    .map(({ text }) => text)
    .join("\n");
  const actions = ROUNDS.flatMap((round) => round.actions).length;
  const pings = [ana, ...players].flatMap((person) => person.pings()).length;
  return {
    share: wordsIn(written.filter((text) => channel.includes(text)).join(" ")) / wordsIn(channel),
    tapsPerAction: taps / actions,
    tapsPerRound: taps / ROUNDS.length,
    pingsPerAction: pings / actions,
  };
}
