import { z } from "zod";
import { requireForm } from "../errors.ts";
import { fileTypes, requireDistinct, snowflake, text } from "./basics.ts";

const id = z.int().min(0).optional();
const customId = text(1, 100);

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target predates the v flag, though Node 20 has it
const UNICODE_EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");
const emoji = z
  .strictObject({ id: snowflake.nullish(), name: z.string(), animated: z.boolean().optional() })
  .refine(({ id, name }) => id || UNICODE_EMOJI.test(name) || UNICODE_EMOJI.test(`${name}\uFE0F`), "Invalid emoji");

const LINK_STYLE = 5;
const button = z
  .strictObject({
    type: z.literal(2),
    id,
    style: z.int().min(1).max(LINK_STYLE),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label || it.emoji, "A button needs a label or an emoji")
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    "A link button needs a url and no custom_id; any other button, the reverse",
  );

const selectFields = {
  id,
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  disabled: z.boolean().optional(),
  required: z.boolean().optional(),
};

const selectOption = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const stringSelect = z
  .strictObject({ type: z.literal(3), ...selectFields, options: z.array(selectOption).min(1).max(25) })
  .refine((it) => it.max_values <= it.options.length, "max_values exceeds the number of options")
  .refine((it) => it.options.filter((option) => option.default).length <= it.max_values, "Too many default options")
  .refine((it) => new Set(it.options.map(({ value }) => value)).size === it.options.length, "An option value repeats");

const userSelect = z.strictObject({
  type: z.literal(5),
  ...selectFields,
  default_values: z
    .array(z.strictObject({ id: snowflake, type: z.literal("user") }))
    .max(25)
    .optional(),
});

const channelSelect = z.strictObject({
  type: z.literal(8),
  ...selectFields,
  channel_types: z.array(z.int()).optional(),
  default_values: z
    .array(z.strictObject({ id: snowflake, type: z.literal("channel") }))
    .max(25)
    .optional(),
});

const row = z
  .strictObject({
    type: z.literal(1),
    id,
    components: z
      .array(z.discriminatedUnion("type", [button, stringSelect, userSelect, channelSelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    "A select must be alone in its row",
  );

const textDisplay = z.strictObject({ type: z.literal(10), id, content: text(1, 4000) });

const picture = z.strictObject({
  // Discord ignores all but the url, so a message can be sent back as it was returned.
  media: z.strictObject({
    url: z.string().max(2048),
    proxy_url: z.string().optional(),
    content_type: z.string().optional(),
    attachment_id: snowflake.optional(),
  }),
  description: text(1, 1024).nullish(),
  spoiler: z.boolean().optional(),
});
const thumbnail = picture.extend({ type: z.literal(11), id });
const gallery = z.strictObject({ type: z.literal(12), id, items: z.array(picture).min(1).max(10) });

const section = z.strictObject({
  type: z.literal(9),
  id,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion("type", [button, thumbnail]),
});

const file = z.strictObject({
  type: z.literal(13),
  id,
  file: z.strictObject({ url: z.string().startsWith("attachment://") }),
  spoiler: z.boolean().optional(),
});

const separator = z.strictObject({
  type: z.literal(14),
  id,
  divider: z.boolean().optional(),
  spacing: z.literal([1, 2]).optional(),
});

const blocks = [row, section, textDisplay, gallery, file, separator] as const;

const container = z.strictObject({
  type: z.literal(17),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler: z.boolean().optional(),
  components: z.array(z.discriminatedUnion("type", blocks)).min(1),
});

export const messageComponent = z.discriminatedUnion("type", [...blocks, container]);

const textInput = z
  .strictObject({
    type: z.literal(4),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required: z.boolean().optional(),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
  })
  .refine((it) => it.min_length <= it.max_length, "min_length exceeds max_length")
  .refine((it) => text(0, it.max_length).safeParse(it.value ?? "").success, "value exceeds max_length");

const fileUpload = z.strictObject({
  type: z.literal(19),
  id,
  custom_id: customId,
  min_values: z.int().min(0).max(10).default(1),
  max_values: z.int().min(1).max(10).default(1),
  required: z.boolean().optional(),
  file_types: fileTypes,
});

const label = z.strictObject({
  type: z.literal(18),
  id,
  label: text(1, 45),
  description: text(0, 100).optional(),
  component: z
    .discriminatedUnion("type", [textInput, stringSelect, userSelect, channelSelect, fileUpload])
    .refine((it) => !("disabled" in it && it.disabled), "Nothing in a modal can be disabled")
    .refine((it) => it.type === 4 || it.required === false || it.min_values > 0, "A required field needs a value"),
});

export const modal = z.strictObject({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion("type", [label, textDisplay]))
    .min(1)
    .max(5),
});

export type Button = z.output<typeof button>;
export type Select = z.output<typeof stringSelect | typeof userSelect | typeof channelSelect>;
export type TextInput = z.output<typeof textInput>;
export type FileUpload = z.output<typeof fileUpload>;
export type Picture = z.output<typeof picture>;
type Thumbnail = z.output<typeof thumbnail>;
export type Label = z.output<typeof label>;
export type Modal = z.output<typeof modal>;
export type MessageComponent = z.output<typeof messageComponent>;
export type Component = MessageComponent | Button | Select | TextInput | FileUpload | Thumbnail | Label;

/** Every component, nested ones included, in reading order. */
export function flatten(components: readonly Component[], into: Component[] = []): Component[] {
  for (const component of components) {
    into.push(component);
    if ("components" in component) flatten(component.components, into);
    if (component.type === 9) into.push(component.accessory);
    if (component.type === 18) into.push(component.component);
  }
  return into;
}

/** The thumbnails and gallery items among flattened components. */
export function picturesIn(all: readonly Component[]): Picture[] {
  return all.flatMap((it): Picture[] => (it.type === 11 ? [it] : it.type === 12 ? it.items : []));
}

/** Checks what no single component can know, and numbers the components as Discord does. */
export function checkAndNumber(all: readonly Component[]): void {
  const customIds: string[] = [];
  const given: number[] = [];
  for (const component of all) {
    if ("custom_id" in component && component.custom_id) customIds.push(component.custom_id);
    if (component.id) given.push(component.id);
    if ("min_values" in component) {
      requireForm(component.min_values <= component.max_values, "min_values exceeds max_values");
    }
  }
  requireDistinct(customIds, "custom_id");
  requireDistinct(given, "component id");
  let next = Math.max(0, ...given);
  for (const component of all) component.id ||= ++next;
}
