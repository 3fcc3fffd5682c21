import { repliesToDeleted } from "../../src/practice/stand-in/messages.ts";
import { canSee } from "../../src/practice/stand-in/model.ts";
import { readMessage } from "./reading.ts";

/** Everything that reached anybody, in order, with each version of each message. */
export class Journal {
  entries = [];
  /** The ids of the messages that a test deleted, as a moderator would. */
  deletedByTest = new Set();
  #repliesToDeleted = new Set();
  #discord;

  constructor(discord) {
    this.#discord = discord;
    discord.on("message", (change, message) => {
      const readers = [...discord.users.values()].filter((user) => canSee(user, message));
      this.entries.push({ change, readers, message, version: { ...message } });
      if (change !== "edited") this.#noteRepliesToDeleted(change === "posted" ? [message] : message.channel.messages);
    });
    discord.on("answered", ({ user, channel, modal, choices }) => {
      if (modal || choices) this.entries.push({ readers: [user], channel, modal, choices });
    });
  }

  #noteRepliesToDeleted(messages) {
    for (const message of messages) {
      if (message.onlyFor || message.brokenReply || this.deletedByTest.has(message.origin?.sourceId)) continue;
      if (repliesToDeleted(message)) this.#repliesToDeleted.add(message);
    }
  }

  /** Public answers to a press on an ephemeral message, or on one that the bot deleted. */
  brokenReplies() {
    const toPrivate = this.entries.filter(({ change, version }) => change === "posted" && version.brokenReply);
    const told = (why, message) =>
      `This shows as a reply to a message that ${why}: ${readMessage(message, this.#discord).text}`;
    return [
      ...toPrivate.map(({ message }) => told("cannot be loaded", message)),
      ...[...this.#repliesToDeleted].map((message) => told("was deleted", message)),
    ];
  }

  /** The entries that a user could see, from a position on. */
  of(user, from = 0) {
    return this.entries.slice(from).filter(({ readers }) => readers.includes(user));
  }

  /**
   * Every byte that a user's app was sent, as lines to compare with a twin game's. Ids and times are replaced.
   * Lines are grouped by channel, because DMs and channel posts race each other.
   */
  received(user) {
    const records = this.of(user).map(({ change, version, channel = version.channel, modal, choices }) => {
      const place = channel.recipient ? "DM" : `#${channel.name}`;
      if (!version) return { place, modal, choices };
      const { id, author, content, embeds, components, flags, pinged, origin, attachments } = version;
      const files = attachments.map(({ filename, bytes }) => [filename, Buffer.from(bytes).toString()]);
      const from = origin && [origin.user.name, origin.command, origin.options];
      return { place, change, id, author: author.name, from, flags, pinged, content, embeds, components, files };
    });
    const numbered = new Map();
    const nameOf = (id) => {
      const known = this.#discord.users.get(id) ?? this.#discord.channels.get(id);
      if (!known && !numbered.has(id)) numbered.set(id, `id-${numbered.size + 1}`);
      return known?.name ?? numbered.get(id);
    };
    return records
      .sort((a, b) => a.place.localeCompare(b.place))
      .map((record) =>
        JSON.stringify(record)
          .replace(/\d{17,20}/g, nameOf)
          .replace(/<t:\d+/g, "<t:time")
          .replace(/\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.]*)?/g, "date")
          .replace(/\d+ \w+ \d{4} at \d\d:\d\d UTC/g, "date"),
      );
  }
}
