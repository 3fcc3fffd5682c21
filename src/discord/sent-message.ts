// Edits that are made from a message as Discord returned it, and not from a screen.
import { type APIMessage, type APIMessageTopLevelComponent, ComponentType, MessageFlags } from "discord.js";
import type { Message } from "./render.ts";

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

/** It lists every file, since an update that does not may lose them. */
export function unchanged({ components = [], attachments, flags = 0 as MessageFlags }: APIMessage): Message {
  const kept = new Set([...attachments.map(({ id }) => id), ...components.flatMap(filesShownBy)]);
  return {
    body: {
      components,
      attachments: [...kept].map((id) => ({ id })),
      flags: flags & MessageFlags.IsComponentsV2,
      allowed_mentions: { parse: [] },
    },
  };
}
