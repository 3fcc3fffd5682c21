import { botPermissionsIn, type Message, type User } from "./model.ts";
import { allows, Permission } from "./permissions.ts";
import { flatten } from "./shapes/components.ts";
import type { AllowedMentions } from "./shapes/message.ts";
import type { DiscordState } from "./state.ts";

const MENTION = /<@!?(?<user>\d+)>|<@&(?<role>\d+)>|@everyone|@here/g;

export function usersMentioned(discord: DiscordState, typed: string): User[] {
  const ids = new Set([...typed.matchAll(MENTION)].flatMap(({ groups }) => groups?.user ?? []));
  return [...ids].flatMap((id) => discord.users.get(id) ?? []);
}

/** Whom a message mentions, as far as `allowed_mentions` lets it. Embeds mention nobody, so they are not searched. */
export function whoIsMentioned(message: Message, given: AllowedMentions | null | undefined): string[] {
  const allowed: AllowedMentions = given ?? { parse: message.origin ? ["users"] : ["users", "roles", "everyone"] };
  if (!allowed.parse?.length && !allowed.users?.length && !allowed.roles?.length) return [];

  const texts = flatten(message.components).map((component) => (component.type === 10 ? component.content : ""));
  const pinged = new Set<string>();
  for (const { groups: { user, role } = {} } of [message.content, ...texts].join("\n").matchAll(MENTION)) {
    if (user) {
      if (allowed.parse?.includes("users") || allowed.users?.includes(user)) pinged.add(user);
    } else if (role) {
      if (allowed.parse?.includes("roles") || allowed.roles?.includes(role)) pinged.add(`&${role}`);
    } else if (allowed.parse?.includes("everyone")) {
      if (allows(botPermissionsIn(message.channel), Permission.MentionEveryone)) pinged.add("everyone");
    }
  }
  return [...pinged];
}
