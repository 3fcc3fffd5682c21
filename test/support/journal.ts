import { canSee } from "../../src/practice/stand-in/model.ts";
import { readMessage } from "./reading.ts";

/** Everything that reached anybody, in order, with each version of each message. */
export class Journal {
  entries = [];
  #discord;

  constructor(discord) {
    this.#discord = discord;
    discord.on("message", (change, message) => {
      const readers = [...discord.users.values()].filter((user) => canSee(user, message));
      this.entries.push({ change, readers, message, version: { ...message } });
    });
    discord.on("answered", ({ user, channel, modal, choices }) => {
      if (modal || choices) this.entries.push({ readers: [user], channel, modal, choices });
    });
  }

  /** Public answers to a press on an ephemeral message. */
  brokenReplies() {
    return this.entries
      .filter(({ change, version }) => change === "posted" && version.brokenReply)
      .map(
        ({ message }) =>
          `This shows as a reply to a message that cannot be loaded: ${readMessage(message, this.#discord).text}`,
      );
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
