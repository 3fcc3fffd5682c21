import { z } from "zod";
import { requireForm } from "../errors.ts";
import { fileTypes, lengthOf, parseForm, requireDistinct, sum, text } from "./basics.ts";
import { LOCALES, type Locale } from "./locales.ts";

export const OptionType = {
  Subcommand: 1,
  Group: 2,
  String: 3,
  Integer: 4,
  Boolean: 5,
  User: 6,
  Channel: 7,
  Attachment: 11,
} as const;
export const CommandType = { Slash: 1, Message: 3 } as const;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
  .refine((value) => value === value.toLowerCase(), "Must be lower case");

const localised = (field: z.ZodString) => z.partialRecord(z.enum(LOCALES), field).nullish();

export const choices = z
  .array(
    z.strictObject({
      name: text(1, 100),
      name_localizations: localised(text(1, 100)),
      value: z.union([text(0, 100), z.int()]),
    }),
  )
  .max(25);

const option = z.strictObject({
  type: z.enum(OptionType),
  name,
  name_localizations: localised(name),
  description: text(1, 100),
  description_localizations: localised(text(1, 100)),
  channel_types: z.array(z.int()).optional(),
  file_types: fileTypes,
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: choices.optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
  min_value: z.int().optional(),
  max_value: z.int().optional(),
  get options() {
    return z.array(option).max(25).optional();
  },
});

const access = {
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  dm_permission: z.boolean().optional(),
  nsfw: z.boolean().optional(),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullish(),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .nullish(),
};

const slashCommand = z.strictObject({
  type: z.literal(CommandType.Slash).default(CommandType.Slash),
  name,
  name_localizations: localised(name),
  description: text(1, 100),
  description_localizations: localised(text(1, 100)),
  options: z.array(option).max(25).optional(),
  ...access,
});

const messageCommand = z.strictObject({
  type: z.literal(CommandType.Message),
  name: text(1, 32),
  name_localizations: localised(text(1, 32)),
  description: z.literal("").default(""),
  ...access,
});

export type Choice = z.output<typeof choices>[number];
export type CommandOption = z.output<typeof option>;
export type CommandDefinition = z.output<typeof slashCommand | typeof messageCommand>;
export type Command = CommandDefinition & { id: string };

export const isBranch = ({ type }: CommandOption) => type === OptionType.Subcommand || type === OptionType.Group;

export function parseCommands(body: unknown): CommandDefinition[] {
  const commands = parseForm(z.array(z.looseObject({})), body).map((command) =>
    command.type === CommandType.Message ? parseForm(messageCommand, command) : parseForm(slashCommand, command),
  );
  for (const type of Object.values(CommandType)) {
    requireDistinctNames(
      commands.filter((command) => command.type === type),
      "command",
    );
  }
  const slashCommands = commands.filter((command) => command.type === CommandType.Slash);
  requireForm(slashCommands.length <= 100, "At most 100 slash commands");
  for (const command of slashCommands) {
    checkOptions(`/${command.name}`, command.options ?? []);
    requireForm(characters(command) <= 8000, `/${command.name} exceeds 8000 characters`);
  }
  return commands;
}

/** A localised name must differ from its siblings' default names, and from theirs in the same locale. */
function requireDistinctNames(
  siblings: readonly Pick<CommandOption, "name" | "name_localizations">[],
  what: string,
): void {
  requireDistinct(
    siblings.map((it) => it.name),
    what,
  );
  for (const locale of new Set(siblings.flatMap((it) => Object.keys(it.name_localizations ?? {}) as Locale[]))) {
    const names = siblings.flatMap((it) => [...new Set([it.name, it.name_localizations?.[locale] ?? it.name])]);
    requireDistinct(names, `${what} in ${locale}`);
  }
}

type Described = `${"name" | "description"}${"" | "_localizations"}`;

/** Only a field's longest version counts. */
function characters(node: Pick<CommandOption, Described | "choices" | "options">): number {
  const longest = (plain: string, versions: CommandOption["name_localizations"]) =>
    Math.max(...[plain, ...Object.values(versions ?? {})].map(lengthOf));
  const inChoices = sum(node.choices, (it) => longest(it.name, it.name_localizations) + lengthOf(String(it.value)));
  const own = longest(node.name, node.name_localizations) + longest(node.description, node.description_localizations);
  return own + inChoices + sum(node.options, characters);
}

function checkOptions(path: string, options: readonly CommandOption[], parent?: CommandOption): void {
  requireDistinctNames(options, `${path}: option`);
  requireForm(options.every(isBranch) || !options.some(isBranch), `${path} mixes subcommands with options`);
  options.forEach((it, index) => {
    const where = `${path} ${it.name}`;
    if (parent?.type === OptionType.Group) requireForm(it.type === OptionType.Subcommand, `${where} is no subcommand`);
    if (parent?.type === OptionType.Subcommand) requireForm(!isBranch(it), `${where} is nested too deeply`);
    requireForm(!it.required || !isBranch(it), `${where} cannot be required`);
    requireForm(!it.required || index === 0 || options[index - 1]?.required, `${where} follows an optional option`);
    requireForm(isBranch(it) || !it.options?.length, `${where} cannot have options`);
    checkValues(where, it);
    checkOptions(where, it.options ?? [], it);
  });
}

function checkValues(where: string, it: CommandOption): void {
  const isString = it.type === OptionType.String;
  const isInteger = it.type === OptionType.Integer;
  requireForm(!(it.autocomplete && it.choices?.length), `${where} has both choices and autocomplete`);
  requireForm(isString || isInteger || !(it.autocomplete || it.choices?.length), `${where} cannot offer values`);
  requireForm(isString || (it.min_length ?? it.max_length) === undefined, `${where} has no length`);
  requireForm(isInteger || (it.min_value ?? it.max_value) === undefined, `${where} has no range`);
  requireForm(it.type === OptionType.Attachment || !it.file_types, `${where} takes no file`);
  for (const { value } of it.choices ?? []) {
    requireForm(isString === (typeof value === "string"), `${where} has a choice of the wrong type`);
  }
}
