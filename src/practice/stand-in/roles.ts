// The roles and overwrites from which a bot works out the permissions that the stand-in keeps.
import type { Channel, Guild, User } from "./model.ts";
import { EVERYDAY_PERMISSIONS, Permission } from "./permissions.ts";

const OverwriteType = { Role: 0, Member: 1 } as const;
const EXTRAS = Object.entries(Permission).filter(([, bit]) => !(bit & EVERYDAY_PERMISSIONS));

/** Each permission beyond the everyday ones comes from a role of its own. */
function rolesGranting(guild: Guild, held: bigint) {
  return EXTRAS.flatMap(([name, permissions], place) =>
    held & permissions ? { id: String(BigInt(guild.id) + BigInt(place + 1)), name, permissions } : [],
  );
}

export function roleIdsOf(guild: Guild, user: User): string[] {
  return rolesGranting(guild, guild.members.get(user) ?? 0n).map(({ id }) => id);
}

export function wireRoles(guild: Guild) {
  const heldByAnyone = [...guild.members.values()].reduce((all, held) => all | held, 0n);
  return [
    { id: guild.id, name: "@everyone", permissions: EVERYDAY_PERMISSIONS },
    ...guild.roleIds.map((id, place) => ({ id, name: `role-${place + 1}`, permissions: EVERYDAY_PERMISSIONS })),
    ...rolesGranting(guild, heldByAnyone),
  ].map(({ id, name, permissions }, position) => ({
    id,
    position,
    name,
    permissions: String(permissions),
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    flags: 0,
  }));
}

export function wireOverwrites({ guild, viewers, denied, botPermissions }: Channel) {
  if (!guild) return [];
  const hidden = viewers ? Permission.ViewChannel : 0n;
  const forMembers = [...new Set([...denied.keys(), ...(viewers ?? [])])].map((user) => {
    const deny = denied.get(user) ?? 0n;
    return { id: user.id, type: OverwriteType.Member, allow: viewers?.has(user) ? hidden & ~deny : 0n, deny };
  });
  const forBot = {
    allow: botPermissions & (~EVERYDAY_PERMISSIONS | hidden),
    deny: EVERYDAY_PERMISSIONS & ~botPermissions,
  };
  return [
    { id: guild.id, type: OverwriteType.Role, allow: 0n, deny: hidden },
    { id: guild.botId, type: OverwriteType.Member, ...forBot },
    ...forMembers,
  ]
    .filter(({ allow, deny }) => allow || deny)
    .map((it) => ({ ...it, allow: String(it.allow), deny: String(it.deny) }));
}
