// Edits that are made from a message as Discord returned it, and not from a screen.
import {
  type APIAttachment,
  type APIMessage,
  type APIMessageTopLevelComponent,
  ComponentType,
  MessageFlags,
} from "discord.js";
import type { Message } from "../render.ts";

/** The files that a component shows, which a message does not list among its attachments. */
function filesShownBy(component: APIMessageTopLevelComponent): string[] {
  switch (component.type) {
    case ComponentType.Container:
      return component.components.flatMap(filesShownBy);
    case ComponentType.Section: {
      const { accessory } = component;
      return accessory.type === ComponentType.Thumbnail && accessory.media.attachment_id
        ? [accessory.media.attachment_id]
        : [];
    }
    case ComponentType.MediaGallery:
      return component.items.flatMap(({ media }) => media.attachment_id ?? []);
    default:
      return [];
  }
}

/** It lists every file that it keeps, since an update that does not may lose them. */
function keeping(components: APIMessageTopLevelComponent[], downloads: APIAttachment[], flags: number): Message {
  const kept = new Set([...downloads.map(({ id }) => id), ...components.flatMap(filesShownBy)]);
  return { body: { components, attachments: [...kept].map((id) => ({ id })), flags, allowed_mentions: { parse: [] } } };
}

export function unchanged({ components = [], attachments, flags }: APIMessage): Message {
  return keeping(components, attachments, (flags ?? 0) & MessageFlags.IsComponentsV2);
}

/** A public message with a board, on which someone pressed a button or opened a form. */
export interface PressedBoard {
  messageId: string;
  /** What is left of it without the board, if anything. */
  story: Message | undefined;
}

export function pressedBoardOf({ id, components = [], flags }: APIMessage): PressedBoard | undefined {
  const story = components.filter(({ type }) => type !== ComponentType.Container);
  if (story.length === components.length || (flags ?? 0) & MessageFlags.Ephemeral) return undefined;
  return { messageId: id, story: story.length > 0 ? keeping(story, [], MessageFlags.IsComponentsV2) : undefined };
}
