// The names behind mentions, which Discord's app looks up for its readers and a message does not carry.
import { ChannelType } from "discord.js";
import type { Logger } from "pino";
import { cleanLine } from "../../engine/text.ts";
import type { Mention, Names } from "../../ui/mentions.ts";
import type { BotApi } from "./bot-api.ts";
import { accessIn, type Member } from "./channel-access.ts";
import { wasRefused } from "./failures.ts";
import { isThread } from "./permissions.ts";

// Each person and each thread takes a request.
const MOST_REQUESTS = 25;

/** A name that cannot be found is left out. */
export class ServerNames {
  readonly #api: BotApi;
  readonly #log: Logger;

  constructor(api: BotApi, log: Logger) {
    this.#api = api;
    this.#log = log;
  }

  /** A refusal is expected: people leave, and channels are deleted or hidden. */
  #unlessFailed<Found>(request: Promise<Found>): Promise<Found | undefined> {
    return request.catch((err) => void (wasRefused(err) || this.#log.warn({ err }, "a name could not be looked up")));
  }

  /** People's nicknames, and the names of roles. */
  async ofPeople(guildId: string, mentions: Mention[]): Promise<Names> {
    const idsOf = (wanted: Mention["kind"]) => new Set(mentions.flatMap(({ kind, id }) => (kind === wanted ? id : [])));
    const people = [...idsOf("user")].slice(0, MOST_REQUESTS);
    const [server, ...members] = await Promise.all([
      idsOf("role").size > 0 ? this.#unlessFailed(this.#api.server(guildId)) : undefined,
      ...people.map((id) => this.#unlessFailed(this.#api.member(guildId, id))),
    ]);
    return Object.fromEntries([
      ...(server?.roles ?? []).map(({ id, name }) => [id, cleanLine(name)]),
      ...members.flatMap((member) => (member?.nick ? [[member.user.id, cleanLine(member.nick)]] : [])),
    ]);
  }

  /** Only the game's own channel and those that this member may view, since a hidden one's name is hidden too. */
  async ofChannels(game: { guildId: string; channelId: string }, ids: string[], member: Member): Promise<Names> {
    if (ids.length === 0) return {};
    const api = this.#api;
    const told = await this.#unlessFailed(Promise.all([api.server(game.guildId), api.channelsOf(game.guildId)]));
    if (!told) return {};
    const [server, listed] = told;
    const { hidden } = accessIn(server, listed, member);
    const open = listed.flatMap(({ id, permission_overwrites: known }) => (known && !hidden.includes(id) ? id : []));
    const unlisted = ids.filter((wanted) => !listed.some(({ id }) => id === wanted)).slice(0, MOST_REQUESTS);
    const threads = await Promise.all(unlisted.map((id) => this.#unlessFailed(api.channel(id))));
    const mayView = (channel: { id: string; type: ChannelType; parent_id?: string | null }) => {
      const isPublicThread = isThread(channel.type) && channel.type !== ChannelType.PrivateThread;
      return channel.id === game.channelId || open.includes((isPublicThread && channel.parent_id) || channel.id);
    };
    return Object.fromEntries(
      [...listed, ...threads].flatMap((one) => (one?.name && mayView(one) ? [[one.id, cleanLine(one.name)]] : [])),
    );
  }
}
