import { type APIGuild, type APIInteractionGuildMember, type APIOverwrite, PermissionFlagsBits } from "discord.js";
import { LRUCache } from "lru-cache";
import type { ChannelAccess } from "../app/request.ts";
import type { BotApi } from "./bot-api.ts";
import { allows } from "./permissions.ts";

// Long enough to turn a few pages, and too short to matter after someone loses a role.
const KEPT_MS = 10_000;

interface Server extends Pick<APIGuild, "id" | "owner_id"> {
  roles: { id: string; permissions: string }[];
  channels: { id: string; permission_overwrites?: APIOverwrite[] }[];
}

/** In Discord's order: roles, then the overwrites for everyone, for the member's roles together, and for the member. */
function permissionsIn(server: Server, member: APIInteractionGuildMember, overwrites: APIOverwrite[]): bigint {
  const sum = (all: string[]) => all.reduce((bits, one) => bits | BigInt(one), 0n);
  const base = sum(
    server.roles
      .filter(({ id }) => id === server.id || member.roles.includes(id))
      .map(({ permissions }) => permissions),
  );
  if (member.user.id === server.owner_id || allows(base, PermissionFlagsBits.Administrator))
    return PermissionFlagsBits.Administrator;
  const granted = [[server.id], member.roles, [member.user.id]].reduce((bits, ids) => {
    const own = overwrites.filter(({ id }) => ids.includes(id));
    return (bits & ~sum(own.map(({ deny }) => deny))) | sum(own.map(({ allow }) => allow));
  }, base);
  // An overwrite cannot make anyone an administrator.
  return granted & ~PermissionFlagsBits.Administrator;
}

/** Works out which of a server's channels a member can see. The bot caches no server, so it asks each time. */
export class ChannelAccessReader {
  readonly #servers: LRUCache<string, Server>;

  constructor(api: BotApi) {
    this.#servers = new LRUCache<string, Server>({
      max: 100,
      ttl: KEPT_MS,
      ttlAutopurge: true,
      async fetchMethod(guildId) {
        const [{ id, owner_id, roles }, channels] = await Promise.all([api.server(guildId), api.channelsOf(guildId)]);
        return { id, owner_id, roles, channels };
      },
    });
  }

  /** If Discord will not say, no channel is known. */
  async of(guildId: string, member: APIInteractionGuildMember | undefined): Promise<ChannelAccess> {
    const server = member && (await this.#servers.fetch(guildId).catch(() => undefined));
    const channels = server
      ? server.channels.flatMap(({ id, permission_overwrites: overwrites }) =>
          overwrites ? { id, granted: permissionsIn(server, member, overwrites) } : [],
        )
      : [];
    const visible = channels.filter(({ granted }) => allows(granted, PermissionFlagsBits.ViewChannel));
    const withHistory = visible.filter(({ granted }) => allows(granted, PermissionFlagsBits.ReadMessageHistory));
    const ids = (all: { id: string }[]) => all.map(({ id }) => id);
    return { known: ids(channels), visible: ids(visible), withHistory: ids(withHistory) };
  }
}
