import {
  type APIApplicationCommandOptionChoice,
  type APIButtonComponentWithCustomId,
  type APIComponentInContainer,
  type APIMessageTopLevelComponent,
  type APIModalInteractionResponseCallbackComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type APITextDisplayComponent,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  TextInputStyle,
} from "discord.js";
import type { Post } from "../app/posts.ts";
import type { Shown } from "../app/request.ts";
import { nameKey } from "../engine/text.ts";
import { controlId, type Stamp } from "../ui/control-id.ts";
import { plainText } from "../ui/escaping.ts";
import type { Markup } from "../ui/markup.ts";
import { type Page, pagesOf } from "../ui/paging.ts";
import type { Block, Button, Choice, Control, Field, Form } from "../ui/screen.ts";

// Components V2, since embeds vanish for readers who turn link previews off, and content has no separate blocks.
export interface MessageBody {
  components: APIMessageTopLevelComponent[];
  flags: number;
  allowed_mentions: { parse: []; users?: string[] };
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

function componentsOf({ story, board }: Page, stamp: Stamp, colour: number): APIMessageTopLevelComponent[] {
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
  const component = (block: Block): APIComponentInContainer => {
    switch (block.kind) {
      case "text":
      case "narration":
        return textDisplay(block.markup);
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
      case "personMenu": {
        const menu = { custom_id: idOf(block.control), placeholder: clipped(block.placeholder, 150) };
        return {
          type: ComponentType.ActionRow,
          components: [
            block.kind === "menu"
              ? { type: ComponentType.StringSelect, ...menu, options: optionsOf(block.choices) }
              : { type: ComponentType.UserSelect, ...menu },
          ],
        };
      }
    }
  };
  const components: APIMessageTopLevelComponent[] = story.map(component);
  if (board.length > 0) {
    components.push({ type: ComponentType.Container, accent_color: colour, components: board.map(component) });
  }
  return components;
}

export function publicMessage(page: Page, post: Pick<Post, "stamp" | "colour" | "pingedUsers">): MessageBody {
  return {
    components: componentsOf(page, post.stamp, post.colour),
    flags: MessageFlags.IsComponentsV2,
    allowed_mentions: page.board.length > 0 ? { parse: [], users: post.pingedUsers } : { parse: [] },
  };
}

/** The only way that a private screen becomes messages: ephemeral ones, or those of a DM. */
export function privateMessages({ screen, stamp }: Shown, where: "reply" | "dm"): MessageBody[] {
  return pagesOf(screen.privateBlocks).map((page) => ({
    components: componentsOf(page, stamp, 0),
    flags: MessageFlags.IsComponentsV2 | (where === "reply" ? MessageFlags.Ephemeral : 0),
    allowed_mentions: { parse: [] },
  }));
}

function labelled(field: Field): APIModalInteractionResponseCallbackComponent {
  const common = {
    custom_id: field.id,
    required: field.required,
    ...(field.placeholder && { placeholder: clipped(field.placeholder, 100) }),
  };
  return {
    type: ComponentType.Label,
    label: clipped(field.label, 45),
    ...(field.hint && { description: clipped(field.hint, 100) }),
    component:
      field.kind === "choice"
        ? {
            type: ComponentType.StringSelect,
            ...common,
            options: optionsOf(field.choices, field.value),
            min_values: field.required ? 1 : 0,
          }
        : {
            type: ComponentType.TextInput,
            ...common,
            style: field.kind === "line" ? TextInputStyle.Short : TextInputStyle.Paragraph,
            // Discord counts a custom emoji's whole code, so a value within our limit may need more room.
            max_length: Math.min(Math.max(field.maxLength, field.value?.length ?? 0), LONGEST_FIELD),
            ...(field.value && { value: [...field.value].slice(0, LONGEST_FIELD).join("") }),
          },
  };
}

export function modal(form: Form, submits: Control, stamp: Stamp): APIModalInteractionResponseCallbackData {
  return {
    custom_id: controlId(stamp, submits),
    title: clipped(form.title, 45),
    components: [...(form.intro ? [textDisplay(form.intro)] : []), ...form.fields.map(labelled)],
  };
}

export function suggestions(choices: Choice[]): APIApplicationCommandOptionChoice<string>[] {
  return choices.map(({ label, value }) => ({ name: clipped(label, 100), value: shortValue(value) }));
}
