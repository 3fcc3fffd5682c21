import { requireOfClient } from "../errors.ts";
import { type Channel, canView, type User } from "../model.ts";
import { allows } from "../permissions.ts";
import { usersMentioned } from "../pings.ts";
import { lengthOf } from "../shapes/basics.ts";
import { type Command, type CommandOption, CommandType, isBranch, OptionType } from "../shapes/commands.ts";
import type { DiscordState } from "../state.ts";
import { wireResolvedChannels, wireResolvedUsers } from "../wire.ts";
import { type PickedFile, Uploads } from "./uploads.ts";

/** A user or channel option takes the id. */
export type OptionValues = Record<string, string | number | boolean | PickedFile>;

/** Something that can be run: a bare command, or one of its subcommands. */
export interface Runnable {
  /** Such as `game pace`. */
  path: string;
  description: string;
  description_localizations?: CommandOption["description_localizations"];
  command: Command;
  branches: CommandOption[];
  options: CommandOption[];
}

export function usableCommands(discord: DiscordState, user: User, { guild }: Channel): Command[] {
  if (!guild) return discord.globalCommands.filter((command) => command.contexts?.includes(1) ?? true);
  const held = guild.members.get(user) ?? 0n;
  return discord.commandsIn(guild).filter(({ contexts, default_member_permissions: needed }) => {
    // "0" hides a command from everyone but administrators.
    return (contexts?.includes(0) ?? true) && (!needed || allows(held, BigInt(needed) || -1n));
  });
}

/** The channels that a menu or an option offers to someone. */
export function offeredChannels(user: User, { guild }: Channel, types: number[] | undefined): Channel[] {
  return guild?.channels.filter((it) => canView(user, it) && (!types?.length || types.includes(it.type))) ?? [];
}

export function runnables(command: Command): Runnable[] {
  if (command.type !== CommandType.Slash) return [];
  const descend = (
    node: Pick<CommandOption, "description" | "description_localizations" | "options">,
    branches: CommandOption[],
  ): Runnable[] => {
    const { description, description_localizations, options = [] } = node;
    if (options.some(isBranch)) return options.flatMap((branch) => descend(branch, [...branches, branch]));
    const path = [command, ...branches].map(({ name }) => name).join(" ");
    return [{ path, description, description_localizations, command, branches, options }];
  };
  return descend(command, []);
}

/** The `data` of a slash command or, given the option being typed, of its autocomplete. */
export function commandData(
  discord: DiscordState,
  user: User,
  channel: Channel,
  path: string,
  values: OptionValues,
  focused?: string,
): object {
  const runnable = usableCommands(discord, user, channel)
    .filter(({ name }) => name === path.split(" ")[0])
    .flatMap(runnables)
    .find((it) => it.path === path);
  requireOfClient(runnable, `There is no command /${path} here.`);
  const { command, branches, options } = runnable;

  if (focused === undefined) {
    const missing = options.find(({ name, required }) => required && values[name] === undefined);
    requireOfClient(!missing, `/${path} needs its option ${missing?.name}.`);
  } else {
    const typed = options.find(({ name }) => name === focused);
    requireOfClient(typed?.autocomplete, `The option ${focused} of /${path} does not autocomplete.`);
  }

  const uploads = new Uploads(discord, channel);
  const given = Object.entries(focused ? { [focused]: "", ...values } : values).map(([name, value]) => {
    const option = options.find((it) => it.name === name);
    requireOfClient(option, `/${path} has no option ${name}.`);
    if (name === focused) return { name, type: option.type, value: String(value), focused: true };
    if (option.type === OptionType.Attachment)
      return { name, type: option.type, value: uploads.add(value, name, option.file_types) };
    checkValue(option, value);
    if (option.type === OptionType.Channel) {
      const offered = offeredChannels(user, channel, option.channel_types).some(({ id }) => id === value);
      requireOfClient(offered, `${name} must be one of the channels offered.`);
    }
    requireOfClient(option.type !== OptionType.User || discord.users.has(String(value)), `${name} must be a user.`);
    return { name, type: option.type, value: typeof value === "string" ? value.trim() : value };
  });

  const nested = branches.reduceRight<object[]>((inner, { name, type }) => [{ name, type, options: inner }], given);
  return {
    id: command.id,
    name: command.name,
    type: command.type,
    guild_id: channel.guild?.commands.includes(command) ? channel.guild.id : undefined,
    options: nested.length ? nested : undefined,
    resolved: focused ? undefined : resolve(discord, user, channel, given, uploads),
  };
}

/** The users that options name, and the users and channels that their text mentions. */
function resolve(
  discord: DiscordState,
  user: User,
  channel: Channel,
  given: { type: number; value: OptionValues[string] }[],
  { resolved: attachments }: Uploads,
) {
  const sigils: Record<number, string> = { [OptionType.User]: "@", [OptionType.Channel]: "#" };
  const typed = given.map(({ type, value }) => (sigils[type] ? `<${sigils[type]}${value}>` : value)).join(" ");
  const users = usersMentioned(discord, typed);
  const channels = [...typed.matchAll(/<#(\d+)>/g)].flatMap(([, id = ""]) => discord.channels.get(id) ?? []);
  if (!users.length && !channels.length && !attachments) return undefined;
  return {
    attachments,
    ...(users.length > 0 && wireResolvedUsers(channel, users)),
    ...(channels.length > 0 && wireResolvedChannels(channels, user)),
  };
}

function checkValue(option: CommandOption, value: OptionValues[string]): void {
  const { name, type, choices } = option;
  if (choices?.length) {
    const offered = choices.map((choice) => choice.value);
    requireOfClient(offered.includes(value as string | number), `${name} must be one of ${offered.join(", ")}.`);
  } else if (type === OptionType.String) {
    const { min_length = 1, max_length = 6000 } = option;
    const length = typeof value === "string" ? lengthOf(value.trim()) : 0;
    const fits = length >= Math.max(min_length, 1) && length <= max_length;
    requireOfClient(fits, `${name} must be text of ${min_length} to ${max_length} characters.`);
  } else if (type === OptionType.Integer) {
    const { min_value = -Infinity, max_value = Infinity } = option;
    requireOfClient(typeof value === "number" && Number.isSafeInteger(value), `${name} must be a whole number.`);
    requireOfClient(value >= min_value, `${name} must be at least ${min_value}.`);
    requireOfClient(value <= max_value, `${name} must be at most ${max_value}.`);
  } else if (type === OptionType.Boolean) {
    requireOfClient(typeof value === "boolean", `${name} must be true or false.`);
  }
}
