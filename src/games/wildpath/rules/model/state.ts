import { z } from "zod";
import { faceSchema } from "../../../../engine/faces.ts";
import { builtInSchema, seatSchema, textSchema, typedSchema } from "../../../../engine/schemas.ts";
import { abilitySchema } from "./abilities.ts";
import { progressSchema } from "./adventure-state.ts";
import { campaignFields } from "./campaign-state.ts";
import { memorySchema } from "./memory.ts";
import { nameSchema } from "./names.ts";

export { ABILITIES, type Ability, abilitySchema } from "./abilities.ts";

export const DICE_MODES = ["private", "open"] as const;

export const LIMITS = {
  players: 12,
  cast: 60,
  items: 10,
  assets: 10,
  overrule: 99,
  pictureDescription: 200,
  backstage: 60,
  whispers: 10,
  unreadWhispers: 50,
  whisperLength: 500,
  answerLength: 300,
  readyMade: 24,
};

const id = z.number();
const seat = seatSchema;
const count = z.number().min(0);
/** Four faces, each `+`, `-` or `0` for a blank. */
export const diceSchema = z.string().regex(/^[-+0]{4}$/);

// Every complication blocks one ability, and one too many ends the figure, so `blocked` also counts complications.
const figureFields = {
  id,
  name: nameSchema,
  face: faceSchema,
  abilities: z.array(abilitySchema),
  blocked: z.array(abilitySchema),
};
const asset = z.object({ id, name: textSchema.nullable() });
const character = z.object({
  kind: z.literal("character"),
  ...figureFields,
  seat,
  description: textSchema.nullable(),
  /**
   * Set for a minor character, whom a variant has given to a player, and says what it is: Asylum's "killer". Its
   * blanks are actions of its own, it holds no assets, and it follows up only with complications.
   */
  minor: builtInSchema.optional(),
  assets: z.array(asset),
  startingItem: id.nullable(),
  /** Everyone who has had this character in play, in order. */
  playedBy: z.array(seat),
  /** Set once they are saved: see `savedCharacterSchema`. Null if an earlier release may have saved them. */
  origin: z.string().nullable().optional(),
});
const prop = z.object({ kind: z.literal("prop"), ...figureFields, holder: id.nullable() });
const figure = z.discriminatedUnion("kind", [
  character,
  prop,
  z.object({
    kind: z.literal("npc"),
    ...figureFields,
    description: textSchema.optional(),
    ally: z.literal(true).optional(),
  }),
  z.object({ kind: z.literal("challenge"), ...figureFields }),
]);

const fallen = z.object({
  figure,
  fate: z.enum(["defeated", "cleared", "removed", "left"]),
  round: count,
  victor: nameSchema.nullable(),
  /** Whoever may still say how it happened. */
  teller: seat.nullable(),
  /** How a character fell, in the victor's words. */
  words: textSchema.nullable(),
  /** The equipment that they dropped. */
  carried: z.array(id).optional(),
  /** The action that they fell to. */
  exchange: id.optional(),
});

const player = z.object({
  seat,
  watching: z.boolean(),
  guard: z.boolean(),
  away: z.boolean(),
  /** They are away by choice, and their character is off stage. */
  sittingOut: z.literal(true).optional(),
  /** The moment at which they first let a window run out, since their last move. */
  missedAt: id.nullable(),
});

const hand = z.object({
  character: id,
  name: nameSchema,
  dice: diceSchema,
  /** Its blanks are actions, and give the Director nothing. */
  keepsBlanks: z.literal(true).optional(),
  actions: count,
  reactions: count,
  usedAbilities: z.array(abilitySchema),
});

const action = z.object({
  id,
  actor: id,
  target: id.nullable(),
  /** The follow-up that was declared in advance. */
  plan: z.string().nullable(),
  /** Its words, which a call by post quotes. */
  text: textSchema.optional(),
  /** Its owner has made their last action of the round, so they stay done if it succeeds. */
  last: z.literal(true).optional(),
  passed: z.array(seat),
  /** It awaits nobody any more, though an older action or a killing blow may still hold it back. */
  ready: z.boolean(),
});

/** What a success still allows. It keeps its action's id. */
const success = z.object({ id, actor: id, target: id.nullable(), followUp: z.boolean(), take: z.boolean() });

const striker = z.object({ id, name: nameSchema, seat });
const blow = z.object({
  id,
  victim: id,
  by: striker.nullable(),
  words: textSchema.nullable(),
  /** The action that it follows up. */
  exchange: id.optional(),
});
const request = z.object({ id, character: id, asset: id, text: typedSchema.nullable() });

const roundFields = {
  number: count,
  moment: id,
  hands: z.array(hand),
  /** By seat, so that leaving and joining again brings no fresh dice. */
  rolled: z.array(seat),
  moved: z.array(seat),
};
const rolling = z.object({ name: z.literal("rolling"), ...roundFields });
const playing = z.object({
  name: z.literal("playing"),
  ...roundFields,
  difficulties: count,
  usedItems: z.array(id),
  gainedAsset: z.array(id),
  actions: z.array(action),
  successes: z.array(success),
  blows: z.array(blow),
  done: z.array(seat),
  /** Counts moves, so that each one restarts the clock that ends a quiet round. */
  moveCount: count,
});

export const stateSchema = z.object({
  dice: z.enum(DICE_MODES),
  premise: textSchema.nullable(),
  /** A Director who has gone keeps the seat's id, so that it can be handed over. */
  director: z.object({
    seat,
    present: z.boolean(),
    watching: z.boolean(),
    /** A round has run out with no move of theirs, and they have made none since. */
    silent: z.literal(true).optional(),
  }),
  /** Everyone who has directed, in order. */
  directors: z.array(seat),
  players: z.array(player),
  /** Seats that have played a character or parted with its item, and so start no other with one. */
  veterans: z.array(seat),
  /** Everything that is standing. */
  cast: z.array(figure),
  /** Characters who come in with the next round. */
  arriving: z.array(character),
  /** The most recent only, oldest first. */
  fallen: z.array(fallen),
  /** Characters who fell too long ago to be restored, kept for the credits. */
  retired: z.array(character),
  requests: z.array(request),
  /** Who has privately passed for the rest of a round, with that round's moment. */
  passing: z.array(z.object({ seat, round: id })).optional(),
  /** Each seat's last reaction, for as long as it has no words. */
  wordless: z.array(z.object({ seat, action: id, reactor: id.nullable() })).optional(),
  ...campaignFields,
  adventure: progressSchema.optional(),
  memory: memorySchema.optional(),
  phase: z.discriminatedUnion("name", [
    z.object({ name: z.literal("lobby") }),
    rolling,
    playing,
    z.object({ name: z.literal("over"), rounds: count }),
  ]),
});

export type State = z.infer<typeof stateSchema>;
/** "complication", "asset", or the name of one that a variant adds. */
export type FollowUp = string;
export type Figure = z.infer<typeof figure>;
export type Character = z.infer<typeof character>;
export type Prop = z.infer<typeof prop>;
export type Asset = z.infer<typeof asset>;
export type Fallen = z.infer<typeof fallen>;
export type Player = z.infer<typeof player>;
export type Hand = z.infer<typeof hand>;
export type Action = z.infer<typeof action>;
export type Success = z.infer<typeof success>;
export type Attacker = z.infer<typeof striker>;
export type Blow = z.infer<typeof blow>;
export type Play = z.infer<typeof playing>;
export type Round = z.infer<typeof rolling> | Play;

export function roundOf({ phase }: State): Round | null {
  return phase.name === "rolling" || phase.name === "playing" ? phase : null;
}

export function playOf({ phase }: State): Play | null {
  return phase.name === "playing" ? phase : null;
}

/** What a button that belongs to this round carries. The lobby is moment 0. */
export function momentOf(state: State): number {
  return roundOf(state)?.moment ?? 0;
}
