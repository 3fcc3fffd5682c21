// Messages and forms as a person reads them.
import { parseMarkdown } from "../../src/practice/page/markdown-tree.ts";
import { flatten, picturesIn } from "../../src/practice/stand-in/shapes/components.ts";
import { attachmentAt, embedTexts, Flag } from "../../src/practice/stand-in/shapes/message.ts";

/** Markdown as Discord shows it: marks and escapes gone, mentions as `@Ana`, timestamps left as `<t:…>`. */
function rendered(markdown, discord) {
  const read = (node) => {
    if (Array.isArray(node)) return node.map(read).join("");
    if (node.type === "br" || node.type === "newline") return "\n";
    if (node.type === "user") return `@${discord.users.get(node.id)?.name ?? node.id}`;
    if (node.type === "role") return `@role-${node.id}`;
    if (node.type === "channel") return `#${discord.channels.get(node.id)?.name ?? node.id}`;
    if (node.type === "everyone" || node.type === "here") return `@${node.type}`;
    if (node.type === "timestamp") return `<t:${node.timestamp}:${node.format ?? "f"}>`;
    if (node.type === "slashCommand") return `/${node.fullName}`;
    if (node.type === "heading" || node.type === "subtext") return `${read(node.content)}\n`;
    if (node.type === "listItem") return `${node.marker} ${read(node.content)}\n`;
    if (node.content === undefined) return node.name ?? "";
    return typeof node.content === "string" ? node.content : read(node.content);
  };
  return read(parseMarkdown(markdown)).trimEnd();
}

const labelOf = (button) => button.label ?? button.emoji.name;
const isUsable = (control) => control.custom_id && !control.disabled;

export function buttonsOn(message) {
  return flatten(message.components).filter((it) => it.type === 2 && isUsable(it));
}

export function menusOn(message) {
  return flatten(message.components).filter((it) => [3, 5, 8].includes(it.type) && isUsable(it));
}

export function matches(wanted, text = "") {
  return wanted instanceof RegExp ? wanted.test(text) : wanted === text;
}

export function findButton(message, label) {
  return buttonsOn(message).find((button) => matches(label, labelOf(button)));
}

/** A message as it stands now. Later edits do not change what is returned. */
export function readMessage(message, discord) {
  const all = flatten(message.components);
  const texts = all.filter(({ type }) => type === 10).map(({ content }) => content);
  const blocks = [message.content, ...message.embeds.flatMap(embedTexts), ...texts].filter(Boolean);
  const { origin } = message;
  const picturesOf = (type) =>
    picturesIn(all.filter((it) => it.type === type)).map(({ media, description, spoiler }) => {
      const { filename, bytes } = attachmentAt(media.url, message.attachments);
      return { alt: description, name: filename, bytes, spoiler };
    });
  // With Components V2, only a file component offers a download.
  const downloads =
    message.flags & Flag.ComponentsV2
      ? all.filter(({ type }) => type === 13).map(({ file }) => attachmentAt(file.url, message.attachments))
      : message.attachments;
  const shown = {
    id: message.id,
    channel: message.channel.recipient ? "DM" : message.channel.name,
    author: message.author.name,
    text: blocks.map((block) => rendered(block, discord)).join("\n"),
    markdown: blocks.join("\n"),
    ephemeral: message.onlyFor !== undefined,
    edited: message.editedAt !== undefined,
    buttons: buttonsOn(message).map(labelOf),
    links: all.filter(({ type, url }) => type === 2 && url).map((it) => ({ label: labelOf(it), url: it.url })),
    menus: menusOn(message).map((menu) => ({
      placeholder: menu.placeholder,
      options: menu.options?.map(({ label }) => label),
    })),
    faces: picturesOf(11),
    pictures: picturesOf(12),
    files: downloads.map(({ filename, bytes }) => ({ name: filename, text: Buffer.from(bytes).toString() })),
    pinged: message.pinged.map((id) => discord.users.get(id)?.name ?? id),
    mentions: message.mentions.map(({ name }) => name),
    origin: origin && { user: origin.user.name, command: origin.command, options: origin.options },
  };
  // Hidden, so that a failed expectation does not print the whole server.
  return Object.defineProperties(shown, { live: { value: message }, asSeen: { value: { ...message } } });
}

/** A phone shows a message's `content`, which Components V2 has none of. */
export function notificationOf({ content }, discord) {
  return rendered(content, discord);
}

export function readForm(modal, discord) {
  const texts = modal.components.filter(({ type }) => type === 10);
  const labels = modal.components.filter(({ type }) => type === 18);
  return {
    title: modal.title,
    text: texts.map(({ content }) => rendered(content, discord)).join("\n"),
    fields: labels.map(({ label, description, component }) => ({
      id: component.custom_id,
      label,
      description,
      required: component.required !== false,
      value: component.value ?? component.options?.find((option) => option.default)?.label,
      options: component.options?.map((option) => option.label),
    })),
  };
}

export function transcriptOf(messages) {
  const entries = messages.map(({ author, ephemeral, origin, text, buttons, links, menus, faces, pictures, files }) => {
    const used = origin?.command ? ` (${origin.user} used /${origin.command})` : "";
    const controls = [
      ...buttons.map((label) => `[${label}]`),
      ...links.map(({ label }) => `[${label} ↗]`),
      ...menus.map(({ placeholder, options }) => `<${placeholder}: ${options?.join(" | ") ?? "people"}>`),
      ...faces.map(({ alt }) => `(face: ${alt})`),
      ...pictures.map(({ alt }) => `(picture: ${alt})`),
      ...files.map(({ name }) => `(file ${name})`),
    ];
    const lines = [...text.split("\n"), controls.join(" ")].filter(Boolean);
    return [`${author}${used}${ephemeral ? " (only you)" : ""}:`, ...lines].join("\n  ");
  });
  return entries.join("\n");
}
