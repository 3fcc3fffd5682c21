import { requireOfClient } from "../errors.ts";
import type { Channel, Message, User } from "../model.ts";
import { lengthOf } from "../shapes/basics.ts";
import { type FileUpload, flatten, type Label, type Modal, type Select, type TextInput } from "../shapes/components.ts";
import type { DiscordState } from "../state.ts";
import { wireResolvedChannels, wireResolvedUsers } from "../wire.ts";
import { offeredChannels } from "./command-data.ts";
import { isFile, type PickedFile, Uploads } from "./uploads.ts";

/** By `custom_id`. A field that is left out keeps what the form came filled in with. */
export type FormValues = Record<string, string | string[] | PickedFile[]>;

export function componentData(
  discord: DiscordState,
  user: User,
  message: Message,
  customId: string,
  values?: string[],
): object {
  const control = flatten(message.components).find((it) => "custom_id" in it && it.custom_id === customId);
  requireOfClient(
    control && "custom_id" in control && control.type !== 4 && control.type !== 19,
    "That control is not on the message.",
  );
  requireOfClient(!control.disabled, "That control is disabled.");
  const data = { id: control.id, custom_id: customId, component_type: control.type };
  if (control.type === 2) {
    requireOfClient(!values, "A button takes no values.");
    return data;
  }
  requireOfClient(values, "A menu needs values.");
  const selections = new Selections(discord, user, message.channel);
  selections.add(control, values, "The menu");
  return { ...data, values, resolved: selections.resolved() };
}

export function modalData(
  discord: DiscordState,
  user: User,
  channel: Channel,
  modal: Modal,
  values: FormValues,
): object {
  const labels = modal.components.filter((it) => it.type === 18);
  for (const customId of Object.keys(values)) {
    const known = labels.some(({ component }) => component.custom_id === customId);
    requireOfClient(known, `The form has no field ${customId}.`);
  }
  const selections = new Selections(discord, user, channel);
  const uploads = new Uploads(discord, channel);
  const answer = ({ label, component: field }: Label) => {
    const { type, id, custom_id } = field;
    const given = values[custom_id];
    if (field.type === 4) return { type, id, custom_id, value: checkedText(field, given ?? field.value ?? "", label) };
    if (field.type === 19) {
      return {
        type,
        id,
        custom_id,
        values: checkedFiles(field, given, label).map((it) => uploads.add(it, label, field.file_types)),
      };
    }
    const chosen = given === undefined ? preselected(field) : [given].flat().map(String);
    if (chosen.length || field.required !== false) selections.add(field, chosen, label);
    return { type, id, custom_id, values: chosen };
  };
  const components = modal.components.map((it) => ({
    type: it.type,
    id: it.id,
    component: it.type === 18 ? answer(it) : undefined,
  }));
  const selected = selections.resolved();
  const resolved = (selected ?? uploads.resolved) && { ...selected, attachments: uploads.resolved };
  return { custom_id: modal.custom_id, components, resolved };
}

function checkedFiles(field: FileUpload, given: FormValues[string] | undefined, label: string): PickedFile[] {
  const files = [given ?? []].flat();
  requireOfClient(files.every(isFile), `${label} takes files.`);
  if (files.length || field.required !== false) {
    requireOfClient(files.length >= field.min_values, `${label} needs at least ${field.min_values} chosen.`);
    requireOfClient(files.length <= field.max_values, `${label} takes at most ${field.max_values} chosen.`);
  }
  return files;
}

function checkedText(input: TextInput, value: FormValues[string], label: string): string {
  requireOfClient(typeof value === "string", `${label} takes text.`);
  if (value === "") {
    requireOfClient(input.required === false, `${label} is required.`);
    return value;
  }
  requireOfClient(input.style === 2 || !value.includes("\n"), `${label} takes one line.`);
  requireOfClient(lengthOf(value) >= input.min_length, `${label} needs at least ${input.min_length} characters.`);
  requireOfClient(lengthOf(value) <= input.max_length, `${label} takes at most ${input.max_length} characters.`);
  return value;
}

function preselected(select: Select): string[] {
  if (select.type !== 3) return select.default_values?.map(({ id }) => id) ?? [];
  return select.options.filter((option) => option.default).map(({ value }) => value);
}

/** The menus of one interaction, and what was chosen from them. */
class Selections {
  readonly #discord: DiscordState;
  readonly #user: User;
  readonly #place: Channel;
  readonly #users: User[] = [];
  readonly #channels: Channel[] = [];

  constructor(discord: DiscordState, user: User, place: Channel) {
    this.#discord = discord;
    this.#user = user;
    this.#place = place;
  }

  add(select: Select, values: string[], label: string): void {
    const { min_values: min, max_values: max } = select;
    requireOfClient(values.length >= min, `${label} needs at least ${min} chosen.`);
    requireOfClient(values.length <= max, `${label} takes at most ${max} chosen.`);
    requireOfClient(new Set(values).size === values.length, `${label} takes each value once.`);
    for (const value of values) requireOfClient(this.#take(select, value), `${label} does not offer ${value}.`);
  }

  resolved(): object | undefined {
    if (!this.#users.length && !this.#channels.length) return undefined;
    return {
      ...(this.#users.length > 0 && wireResolvedUsers(this.#place, this.#users)),
      ...(this.#channels.length > 0 && wireResolvedChannels(this.#channels, this.#user)),
    };
  }

  /** Whether the menu offers this value. */
  #take(select: Select, value: string): boolean {
    if (select.type === 3) return select.options.some((it) => it.value === value);
    if (select.type === 5) {
      const user = this.#discord.users.get(value);
      if (user) this.#users.push(user);
      return user !== undefined;
    }
    const channel = offeredChannels(this.#user, this.#place, select.channel_types).find(({ id }) => id === value);
    if (channel) this.#channels.push(channel);
    return channel !== undefined;
  }
}
