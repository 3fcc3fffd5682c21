import type { Typed } from "../../../engine/text.ts";
import { type Markup, md, plural } from "../../../ui/markup.ts";
import { type Block, blocks, narration, text } from "../../../ui/screen.ts";
import type { EventOf, Fall, SecretOf } from "../rules/events.ts";
import type { Ending } from "../rules/state.ts";
import { bold } from "../wording/phrases.ts";

export const ASYLUM_VOICE = {
  title: "Asylum",
  colour: 0xb5432a,
  invitation: md`An island of ash and old stone, where the mainland leaves the people it has finished with. One boat is coming back, with one place on it. Be the last convict standing, or hold the most pieces of the golden amulet when it lands.`,
  opening: md`The boat does not so much land as slow down. You wade the last of it with your bundle over your head, and by the time you look back the oars are already working. Ahead lie black sand, broken columns, and a mountain breathing smoke. Someone among the columns is counting you.

Four pieces of a golden amulet came ashore today. One of them may be in your bundle. Look when nobody is watching.`,
  stopped: md`Smoke closes over the island, and the rest is not recorded. It keeps its secrets, and its convicts.`,
  castHeading: "The convicts",
  fallenHeading: "The fallen",
  nobody: "the island",
};

const OMENS = [
  "Ash falls all night, and fills in yesterday's footprints.",
  "The mountain clears its throat.",
  "There is one more cooking fire in the ruins than there was last night.",
  "The gulls have moved inland. They know something about the tide.",
  "Somebody has been through the camp and taken nothing, which is worse.",
  "The spring runs warm today, and tastes of coins.",
  "A bell rings somewhere under the hill. There is no bell on the island.",
  "Fog comes in so thick that every voice seems to be just behind you.",
  "The old hands have started picking out which boots they would like.",
];

function omen(round: number, left: number): string | undefined {
  if (left === 0) return "Oars, out in the murk. Whatever you mean to do, do it now.";
  if (left === 1) return "A sail stands on the horizon, no bigger than a tooth.";
  return round === 1 ? undefined : OMENS[(round - 2) % OMENS.length];
}

export function boatCountdown(round: number, boat: number): string {
  return boat === round ? "The boat lands when this round ends" : `The boat lands after round ${boat}`;
}

export function dawn(round: number, boat: number): Markup {
  const left = boat - round;
  const count = left === 0 ? "This is the last round." : `${plural(left + 1, "round")} until the boat.`;
  return md`*${[omen(round, left), count].filter(Boolean).join(" ")}*`;
}

const FINDS = [
  "Someone stoops to tie a bootlace, and takes a long time about it.",
  "A flagstone has been lifted in the night, and put back the wrong way round.",
  "Someone comes back from the spring without any water.",
  "There is a fresh hole at the foot of a statue, just the size of a hand.",
  "Someone has ash under their nails, and a new way of sitting.",
  "A gull's nest lies in pieces on the path.",
];

/** It goes by the round alone, so it reads the same whether or not a piece was left to find. */
export function find({ round, placed }: EventOf<"found">): Markup {
  const scene = placed ? "The island shifts in its sleep, and something glints." : FINDS[round % FINDS.length];
  return md`${scene} Somebody may have found a piece of the amulet.`;
}

export function pieceNews({ how, moved, other }: SecretOf<"pieces">): Markup {
  const them = bold(other ?? "the island");
  const pieces = plural(moved, "piece");
  const [ifMoved, ifNot] = {
    dealt: [
      md`Something heavy is sewn into the hem of your coat. It is gold, and it is a quarter of a way home.`,
      md`You go through your bundle twice. A spoon, a blanket, no gold. Nobody else needs to know that.`,
    ],
    found: [md`It was you who found it: a piece of the amulet, still warm from the ground.`, md``],
    gave: [md`You gave ${them} a real piece.`, md`You gave ${them} a handful of air, and made it look heavy.`],
    received: [md`${them} really did give you a piece.`, md`${them} gave you nothing. Only the two of you know it.`],
    stole: [md`Your fingers close on gold. You took a piece from ${them}.`, md`Lint. ${them} has no piece.`],
    robbed: [md`${them} has taken one of your pieces.`, md`${them} found nothing on you, and now knows it.`],
    looted: [md`You take ${pieces} from ${them}.`, md`You search ${them}, and find no gold.`],
    lost: [md`You lose ${pieces} to ${them}.`, md``],
  }[how];
  return (moved > 0 ? ifMoved : ifNot) ?? md``;
}

export function rollCall(fallen: Fall[]): Block[] {
  return blocks(
    fallen.length > 0 && text(md`### The roll of the fallen`),
    ...fallen.map(({ name, round, victor, words }) =>
      blocks(
        text(md`- ${bold(name)} fell in round ${round}, to ${victor ? bold(victor) : ASYLUM_VOICE.nobody}.`),
        words && narration(words),
      ),
    ),
  );
}

type Boat = Extract<Ending, { how: "boat" }>;

const BOATMAN: Record<NonNullable<Boat["decidedBy"]>, string> = {
  pieces: "He weighs the gold in one palm, then nods at the fullest hand.",
  complications: "Gold does not settle it, so he looks for whoever is fit to pull an oar.",
  assets: "Neither gold nor strength settles it, so he asks who has something else to offer.",
};

function wins(winner: Typed): Markup {
  return md`🏆 ${bold(winner)} wins`;
}

function boatScene({ winner, decidedBy, claims, unfound }: Boat): Block[] {
  return blocks(
    text(md`## The boat`),
    text(
      md`The keel grinds on black sand. The boatman stays in his seat and holds out a hand. Pockets are turned out.`,
    ),
    claims.map(({ name, pieces, complications, assets }) => {
      const tally = [plural(pieces, "piece"), plural(complications, "complication"), plural(assets, "asset")];
      return text(md`- ${bold(name)}: ${tally.join(", ")}`);
    }),
    unfound > 0 && text(md`- Still somewhere under the ash: ${plural(unfound, "piece")}`),
    text(
      winner && decidedBy
        ? md`\n${BOATMAN[decidedBy]}\n\n${wins(winner)}, and takes the one place on the boat. The others watch until the sail is gone, and for a while after.`
        : md`\nHe looks from one to another and finds nothing to choose between them. There is one place, and he is not paid to make decisions. The boat goes home empty.\n\n🌋 **The island keeps them all.**`,
    ),
  );
}

export function endingScene(ending: Exclude<Ending, { how: "stopped" }>): Block[] {
  if (ending.how === "boat") return boatScene(ending);
  return [
    text(md`## The last one standing`),
    text(
      md`The island goes quiet. When the boat comes there is one figure on the beach, and the boatman does not ask about the amulet, or about the others.\n\n${wins(ending.winner)}, and sits facing the mainland the whole way home.`,
    ),
  ];
}

/** For the prompt of a finished game, which leaves the word for an outcome to the ending itself. */
export function aftermath(ending: Exclude<Ending, { how: "stopped" }>): Markup {
  return ending.winner ? md`The boat has sailed with ${bold(ending.winner)} aboard.` : md`The boat has sailed empty.`;
}
