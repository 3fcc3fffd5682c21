import {
  type APIApplicationCommandOptionChoice,
  type APIButtonComponentWithCustomId,
  type APIComponentInContainer,
  type APIComponentInLabel,
  type APIMessageTopLevelComponent,
  type APIModalInteractionResponseCallbackComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type APITextDisplayComponent,
  ButtonStyle,
  ChannelType,
  ComponentType,
  MessageFlags,
  TextInputStyle,
} from "discord.js";
import type { Image, Images } from "../app/images.ts";
import type { Post } from "../app/outbox/posts.ts";
import type { Shown } from "../app/request.ts";
import { nameKey } from "../engine/text.ts";
import { controlId, type Stamp } from "../ui/control-id.ts";
import { plainText } from "../ui/escaping.ts";
import type { Markup } from "../ui/markup.ts";
import { type Page, PICTURE_ALT_LENGTH, pagesOf } from "../ui/paging.ts";
import {
  type Block,
  type Button,
  buttons,
  type Choice,
  type Control,
  type Field,
  type Form,
  pictureInWords,
} from "../ui/screen.ts";

// Components V2, since embeds vanish for readers who turn link previews off, and content has no separate blocks.
export interface Message {
  body: {
    content?: string;
    components?: APIMessageTopLevelComponent[];
    flags: number;
    allowed_mentions: { parse: []; users?: string[] };
    /** An edit keeps only what is listed here, so it uploads its files again. */
    attachments?: { id: string; filename?: string }[];
  };
  files?: Image[];
  /** Its components without pictures, for where Discord takes no files. */
  textOnly?(): APIMessageTopLevelComponent[] | undefined;
}

const LONGEST_FIELD = 4000;

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

function clipped(typed: string, limit: number): string {
  const label = plainText(typed);
  if (label.length <= limit) return label.trim() || "…";
  return `${label.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Custom emoji can make a name longer than a value may be. Its key finds the same name. */
function shortValue(value: string): string {
  return value.length <= 100 ? value : clipped(nameKey(value), 100);
}

function textDisplay({ source }: Markup): APITextDisplayComponent {
  return { type: ComponentType.TextDisplay, content: source };
}

function optionsOf(choices: Choice[], chosen?: string): APISelectMenuOption[] {
  return choices.map(({ label, value, description }) => ({
    label: clipped(label, 100),
    value: shortValue(value),
    ...(description && { description: clipped(description, 100) }),
    ...(value === chosen && { default: true }),
  }));
}

/** Without `images`, pictures are left out. */
function messageOf({ story, board }: Page, stamp: Stamp, colour: number, images: Images | null): Message {
  const files: Image[] = [];
  const media = (image: Image, alt: string, spoiler: boolean | undefined) => {
    if (!files.some(({ name }) => name === image.name)) files.push(image);
    return { media: { url: `attachment://${image.name}` }, description: clipped(alt, 1024), spoiler };
  };
  const used = new Set<string>();
  const idOf = (does: Control) => {
    const plain = controlId(stamp, does);
    const id = used.has(plain) ? controlId(stamp, does, used.size) : plain;
    used.add(id);
    return id;
  };
  const button = ({ label, control, style }: Button): APIButtonComponentWithCustomId => ({
    type: ComponentType.Button,
    style: STYLES[style],
    label: clipped(label, 80),
    custom_id: idOf(control),
  });
  const component = (block: Block): APIComponentInContainer | APIComponentInContainer[] => {
    switch (block.kind) {
      case "text":
      case "narration":
      case "outcome":
        return textDisplay(block.markup);
      case "speech": {
        const texts = [block.heading, block.markup].filter(({ source }) => source).map(textDisplay);
        const { picture } = block.face;
        const image = picture && images?.picture(picture.id);
        if (!image) return texts;
        const face = media(image, block.alt, picture.spoiler);
        return {
          type: ComponentType.Section,
          components: texts,
          accessory: { type: ComponentType.Thumbnail, ...face },
        };
      }
      case "picture": {
        const image = images?.picture(block.id);
        if (!image) return textDisplay(pictureInWords({ ...block, alt: clipped(block.alt, PICTURE_ALT_LENGTH) }));
        return { type: ComponentType.MediaGallery, items: [media(image, block.alt, block.spoiler)] };
      }
      case "divider":
        return { type: ComponentType.Separator };
      case "buttons":
        return { type: ComponentType.ActionRow, components: block.buttons.map(button) };
      case "textWithButton":
        return {
          type: ComponentType.Section,
          components: [textDisplay(block.markup)],
          accessory: button(block.button),
        };
      case "menu":
      case "personMenu":
      case "channelMenu": {
        const menu = { custom_id: idOf(block.control), placeholder: clipped(block.placeholder, 150) };
        return {
          type: ComponentType.ActionRow,
          components: [
            block.kind === "menu"
              ? { type: ComponentType.StringSelect, ...menu, options: optionsOf(block.choices) }
              : block.kind === "personMenu"
                ? { type: ComponentType.UserSelect, ...menu }
                : {
                    type: ComponentType.ChannelSelect,
                    ...menu,
                    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
                  },
          ],
        };
      }
    }
  };
  const components: APIMessageTopLevelComponent[] = story.flatMap(component);
  if (board.length > 0) {
    components.push({ type: ComponentType.Container, accent_color: colour, components: board.flatMap(component) });
  }
  const attachments = files.map(({ name }, at) => ({ id: String(at), filename: name }));
  const body = { components, attachments, flags: MessageFlags.IsComponentsV2, allowed_mentions: { parse: [] as [] } };
  if (files.length === 0) return { body };
  return { body, files, textOnly: () => messageOf({ story, board }, stamp, colour, null).body.components };
}

export function publicMessage(
  page: Page,
  post: Pick<Post, "stamp" | "colour" | "pingedUsers">,
  images: Images | null,
): Message {
  const allowed_mentions = { parse: [] as [], users: post.pingedUsers };
  if (page.call) {
    const { components } = messageOf({ story: [buttons(page.call.button)], board: [] }, post.stamp, 0, null).body;
    return { body: { content: page.call.words.source, components, flags: 0, allowed_mentions } };
  }
  const message = messageOf(page, post.stamp, post.colour, images);
  if (page.board.length > 0) message.body.allowed_mentions = allowed_mentions;
  return message;
}

/** The only way that a private screen becomes messages: ephemeral ones, or those of a DM. */
export function privateMessages({ screen, stamp }: Shown, where: "reply" | "dm", images: Images | null): Message[] {
  return pagesOf(screen.privateBlocks).map((page) => {
    const message = messageOf(page, stamp, 0, images);
    if (where === "reply") message.body.flags |= MessageFlags.Ephemeral;
    return message;
  });
}

function inputOf(field: Field): APIComponentInLabel {
  const common = { custom_id: field.id, required: field.required };
  const min_values = field.required ? 1 : 0;
  if (field.kind === "picture" || field.kind === "file")
    return { type: ComponentType.FileUpload, ...common, min_values, max_values: 1 };
  const placeholder = field.placeholder && clipped(field.placeholder, 100);
  if (field.kind === "choice") {
    return {
      type: ComponentType.StringSelect,
      ...common,
      placeholder,
      options: optionsOf(field.choices, field.value),
      min_values,
    };
  }
  return {
    type: ComponentType.TextInput,
    ...common,
    placeholder,
    style: field.kind === "line" ? TextInputStyle.Short : TextInputStyle.Paragraph,
    // Discord counts a custom emoji's whole code, so a value within our limit may need more room.
    max_length: Math.min(Math.max(field.maxLength, field.value?.length ?? 0), LONGEST_FIELD),
    ...(field.value && { value: [...field.value].slice(0, LONGEST_FIELD).join("") }),
  };
}

function labelled(field: Field): APIModalInteractionResponseCallbackComponent {
  const description = field.hint && clipped(field.hint, 100);
  return { type: ComponentType.Label, label: clipped(field.label, 45), description, component: inputOf(field) };
}

/** Phones cache a form by its id, so each `opening` has its own. */
export function modal(
  form: Form,
  submits: Control,
  stamp: Stamp,
  opening: number,
): APIModalInteractionResponseCallbackData {
  return {
    custom_id: controlId(stamp, submits, opening),
    title: clipped(form.title, 45),
    components: [...(form.intro ? [textDisplay(form.intro)] : []), ...form.fields.map(labelled)],
  };
}

export function suggestions(choices: Choice[]): APIApplicationCommandOptionChoice<string>[] {
  return choices.map(({ label, value }) => ({ name: clipped(label, 100), value: shortValue(value) }));
}
