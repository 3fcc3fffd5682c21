import type { HelpTopic } from "../../../ui/game.ts";
import { md } from "../../../ui/markup.ts";
import type { PublicView } from "../rules/views.ts";

export const HELP = [
  {
    key: "wildpath",
    title: "Wildpath: getting started",
    body: md`One **Director** runs the story. Everyone else plays a character in it. The dice never say whether something works: they say how often you may take the story over, and how often you may stop someone else.

1. Press **Join**, and choose a name and two abilities. Each ability is worth one extra action or reaction a round. So is an item that shares an ability with you.
2. The Director presses **Begin**.
3. Each round, press **Roll**. Then **Act**, **React** or **Pass** as the story goes, and press **Done**.

**My sheet** always shows what you have and what you can do. Start a game with \`/wildpath start\`.
-# Wildpath is by the Warden.`,
  },
  {
    key: "wildpath-dice",
    title: "Wildpath: dice and paying",
    body: md`A round starts with everyone rolling four Fate dice. It is the only roll there is.
- Each **+** is an **action** for you.
- Each **-** is a **reaction** for you.
- Each **blank** is a **difficulty** for the Director.

Your dice are secret until the round ends, unless the game was started with open dice.

I pay for you: a die first, then equipment, then an ability. Each ability pays for one action or reaction a round, and so does each item that shares an ability with you. Name one with **Pay with** if you want it in the story. Whatever you don't spend lapses when the round ends.`,
  },
  {
    key: "wildpath-actions",
    title: "Wildpath: acting and reacting",
    body: md`There are no turns. Press **Act**, say what your character does, and pick a target if there is one.

Anyone else may press **React**, which costs a reaction, and your action fails. If everyone it waits for presses **Pass**, or time runs out, it succeeds. The action is spent either way.

An action waits for the player it targets and for anyone who is watching, as the Director usually is. It waits even if they have nothing to react with, so passing gives nothing away.

Press **Done** when you have nothing more to start. You can still react. The round ends when everyone is done, or when the Director says so.`,
  },
  {
    key: "wildpath-follow-ups",
    title: "Wildpath: complications and assets",
    body: md`After a success, 1 more action buys one follow-up. Nobody can react to it. It is on offer until you act again, press **No follow-up** or are done.

A **complication** blocks one ability of your target, or of an item they hold. With more complications than abilities, the target is defeated: 2/3 means that the next one does it. The victor says how, and it need not be death.

An **asset** is one exception to the rules, kept for later. You can gain one a round. Spend it from **My sheet** to:
- **twist** someone's open action your way;
- **block** a killing blow, which waits for your answer;
- **remove** anyone's complication;
- ask the Director for any other **exception**.

A success also clears a challenge that has no abilities, or lets you take a loose prop for free.`,
  },
  {
    key: "wildpath-away",
    title: "Wildpath: watching, guard and away",
    body: md`Set these from **My sheet**. They are public, and last from round to round.

**Watching:** every action waits for you, whoever it targets.

**On guard:** when you are targeted, you react at once if you can pay. If you can't, you are asked as usual, so a sharp table may guess that your hand is empty.

**Away:** if you let two windows in a row run out, or by post make no move for a whole round, I roll and defend for you, and nobody waits. Any move brings you back.`,
  },
  {
    key: "wildpath-directing",
    title: "Wildpath: directing",
    body: md`You roll nothing. The players' blanks are your **difficulties**, and each pays for one of these:
- an NPC's action, reaction or complication;
- a new NPC, challenge or prop (free before Begin).

Everything else is free: narrating, granting abilities, handing things over, removing and restoring, and overruling a count.

**Director's desk** has a button for each, and **Inspire me** has ideas that are one press from play. The table's **Act**, **React**, **Pass** and **Done** work for you too. If a player has gone quiet, use **Roll for the rest**, **Resolve** or **Next round**.`,
  },
  {
    key: "asylum",
    title: "Asylum",
    body: md`Asylum is Wildpath played to win. You are convicts on a volcanic island, and there is one place on the boat home. Press **Join** before the Director begins: nobody joins later, and defeat is final.

**The last character standing wins.** If several still stand when the boat lands, the one with most **amulet pieces** does. Ties go to fewest complications, then most assets; after that the island keeps you all.

There are four pieces. You may land with one, and from round 2 someone finds one each round while any are left. Only you and the Director know what you hold. After a success against a rival you can **steal** one, and if you defeat them you take them all. From **My sheet** you can show your pieces, slip one to someone, or only pretend to.

You can hold 1 asset at most. Start a game with \`/asylum start\`.
-# Asylum is by the Warden.`,
  },
] as const satisfies HelpTopic[];

export function helpTopic({ setting, phase }: PublicView): (typeof HELP)[number]["key"] {
  if (phase.name === "rolling") return "wildpath-dice";
  if (phase.name !== "playing") return setting;
  const isFollowingUp = phase.blows.length > 0 || (phase.offers.length > 0 && phase.actions.length === 0);
  return isFollowingUp ? "wildpath-follow-ups" : "wildpath-actions";
}
