import { z } from "zod";
import { ApiError, requireForm } from "../errors.ts";
import { lengthOf, snowflake, sum, text } from "./basics.ts";
import { checkAndNumber, flatten, type MessageComponent, messageComponent, picturesIn } from "./components.ts";

export const Flag = { SuppressEmbeds: 4, Ephemeral: 64, Loading: 128, Silent: 4096, ComponentsV2: 32768 } as const;
export const MAX_FILE_BYTES = 10 * 1024 * 1024;

const PICTURE_NAME = /^attachment:\/\/[\w.-]+\.(png|jpe?g|webp|gif)$/i;

const picture = z.strictObject({ url: z.url() });
const embed = z.strictObject({
  type: z.literal("rich").optional(),
  title: text(0, 256).optional(),
  description: text(0, 4096).optional(),
  url: z.url().optional(),
  timestamp: z.string().optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
  footer: z.strictObject({ text: text(1, 2048), icon_url: z.url().optional() }).optional(),
  author: z.strictObject({ name: text(1, 256), url: z.url().optional(), icon_url: z.url().optional() }).optional(),
  fields: z
    .array(z.strictObject({ name: text(1, 256), value: text(1, 1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(["users", "roles", "everyone"])).optional(),
    users: z.array(snowflake).max(100).optional(),
    roles: z.array(snowflake).max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine((it) => !(it.users?.length && it.parse?.includes("users")), 'parse: ["users"] clashes with users')
  .refine((it) => !(it.roles?.length && it.parse?.includes("roles")), 'parse: ["roles"] clashes with roles')
  .refine((it) => new Set(it.users).size === (it.users?.length ?? 0), "A user is listed twice");

const attachment = z.strictObject({
  id: z.coerce.string(),
  filename: text(1, 1024).optional(),
  description: text(0, 1024).nullish(),
  // Discord ignores these when a file is listed as it was returned.
  size: z.int().optional(),
  url: z.string().optional(),
  proxy_url: z.string().optional(),
  content_type: z.string().optional(),
});

/** One shape serves every route, because discord.js sends `tts` and `enforce_nonce` to all of them. */
export const messageBody = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(messageComponent).nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).nullish(),
  tts: z.boolean().optional(),
  nonce: z.union([text(0, 25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
  message_reference: z
    .strictObject({
      message_id: snowflake,
      channel_id: snowflake.optional(),
      guild_id: snowflake.optional(),
      fail_if_not_exists: z.boolean().optional(),
    })
    .optional(),
});

export type Embed = z.output<typeof embed>;
export type AllowedMentions = z.output<typeof allowedMentions>;
export type MessageBody = z.output<typeof messageBody>;

export interface Attachment {
  id: string;
  filename: string;
  bytes: Uint8Array;
  url: string;
  /** It has the flag of a spoiler. Its name alone can make it one too. */
  spoiler?: boolean;
}

/** The part of a message that an edit can change. */
export interface Contents {
  content: string;
  embeds: Embed[];
  components: MessageComponent[];
  attachments: Attachment[];
  flags: number;
}

export function embedTexts(it: Embed): string[] {
  const fields = it.fields?.flatMap(({ name, value }) => [name, value]) ?? [];
  return [it.author?.name, it.title, it.description, ...fields, it.footer?.text].filter((part) => part !== undefined);
}

export function attachmentAt(url: string, attachments: readonly Attachment[]): Attachment | undefined {
  return attachments.find(({ filename }) => url === `attachment://${filename}`);
}

/** Judges a message as a whole, so an edit is judged by what it would leave behind. */
export function checkContents({ content, embeds, components, attachments, flags }: Contents): void {
  if (!content.trim() && !embeds.length && !components.length && !attachments.length) {
    throw new ApiError("emptyMessage");
  }
  requireForm(attachments.length <= 10, "A message holds at most 10 files");
  requireForm(sum(embeds.flatMap(embedTexts), lengthOf) <= 6000, "Embeds exceed 6000 characters in all");

  const all = flatten(components);
  if (flags & Flag.ComponentsV2) {
    requireForm(!content && !embeds.length, "content and embeds cannot be used with IS_COMPONENTS_V2");
    requireForm(all.length <= 40, `A message holds at most 40 components, not ${all.length}`);
    const texts = all.filter((it) => it.type === 10).map((it) => it.content);
    requireForm(
      sum(texts, (it) => it.length) <= 4000 || sum(texts, lengthOf) <= 4000,
      "Text displays exceed 4000 characters in all",
    );
    for (const { file } of all.filter((it) => it.type === 13)) {
      requireForm(attachmentAt(file.url, attachments), `${file.url} is not among the message's files`);
    }
    for (const { media } of picturesIn(all)) {
      requireForm(attachmentAt(media.url, attachments), `${media.url} is not among the message's files`);
      requireForm(PICTURE_NAME.test(media.url), `${media.url} needs a plain name and a picture's extension`);
    }
  } else {
    const onlyRows = components.every(({ type }) => type === 1);
    requireForm(onlyRows, "Only action rows can be used without IS_COMPONENTS_V2");
    requireForm(components.length <= 5, "A message holds at most 5 rows");
  }
  checkAndNumber(all);
}
