import { z } from "zod";
import { faceSchema, pictureSchema } from "../../../../engine/faces.ts";
import { seatSchema, textSchema, typedSchema } from "../../../../engine/schemas.ts";
import { abilitySchema } from "./abilities.ts";
import { NEW_KINDS, nameSchema } from "./names.ts";

// What a story of many evenings adds to the state. Every list here has a limit, so that a long story costs no more.

export const PREPARED_KINDS = [...NEW_KINDS, "narration", "note"] as const;

const id = z.number();
const abilities = z.array(abilitySchema);

const prepared = z.object({
  id,
  kind: z.enum(PREPARED_KINDS),
  /** For narration and notes, a title that is never shown. */
  name: textSchema,
  abilities,
  text: textSchema.nullable(),
  notes: typedSchema.nullable(),
  picture: pictureSchema.nullable(),
});

/** One end of a whisper. The Director has no name. */
const end = z.object({ seat: seatSchema, name: nameSchema.nullable() });
export const whisperSchema = z.object({ from: end, to: end, text: typedSchema, moment: id });

/** An event passes its own schema for names, which shows an erased one as its stand-in. */
export function accountSchemas(name: z.ZodType<z.infer<typeof nameSchema>>) {
  const news = z.object({
    what: z.enum(["arrived", "defeated", "won-over", "left", "gained"]),
    name,
    gain: name.optional(),
  });
  return {
    /** `isCut` says that older news has been dropped. */
    account: z.object({ summary: typedSchema.nullable(), news: z.array(news), isCut: z.boolean() }),
    line: z.object({
      speaker: z.object({ name, face: faceSchema }).nullable(),
      text: textSchema,
      /** For an action that has not succeeded. */
      attempt: z.enum(["open", "failed"]).optional(),
    }),
  };
}
const { account, line } = accountSchemas(nameSchema);

/** What a character has gained since they were made. */
export const growthSchema = z.object({ abilities, items: z.array(z.object({ name: textSchema, abilities })) });

export const campaignFields = {
  backstage: z.object({
    items: z.array(prepared),
    /** Backstage counts its own ids, because a gap in the game's moments would show that something was prepared. */
    lastId: id,
    /** What was last brought on, so that undo can put it back. */
    lastEntered: id.nullable(),
  }),
  /** One is `read` once its reader has opened their whispers. Until then it is kept, since a DM may not have arrived. */
  whispers: z.array(whisperSchema.extend({ read: z.literal(true).optional() })),
  refusingWhispers: z.array(seatSchema),
  thisChapter: account,
  lastChapter: account.nullable(),
  lastLines: z.array(line),
  /** The ids of the ideas from Inspire me that have been read out. */
  narratedIdeas: z.array(z.string()).optional(),
  /** Characters who have been granted an ability since the game was adjourned. */
  rewarded: z.array(id),
  /** Growth from other stories that is not in play here. It is kept even if refused, so that saving loses none of it. */
  withheld: z.array(growthSchema.extend({ character: id, asking: z.boolean() })),
};

export type Campaign = z.infer<z.ZodObject<typeof campaignFields>>;
export type Prepared = z.infer<typeof prepared>;
export type Whisper = z.infer<typeof whisperSchema>;
export type Account = z.infer<typeof account>;
export type Line = z.infer<typeof line>;
export type Growth = z.infer<typeof growthSchema>;

export function emptyAccount(): Account {
  return { summary: null, news: [], isCut: false };
}

export function newCampaign(): Campaign {
  return {
    backstage: { items: [], lastId: 0, lastEntered: null },
    whispers: [],
    refusingWhispers: [],
    thisChapter: emptyAccount(),
    lastChapter: null,
    lastLines: [],
    rewarded: [],
    withheld: [],
  };
}
