import { EventEmitter, once } from "node:events";
import { wordsIn } from "../src/app/languages.ts";
import { flatten } from "../src/practice/stand-in/shapes/components.ts";

const NAMES = ["Ana", "Bo", "Cy", "Di", "Ed"];
const PATIENCE_MS = 30_000;
const BUTTON = 2;

const buttonOn = (message, label) => flatten(message.components).find((it) => it.type === BUTTON && it.label === label);

export const textOf = (message) =>
  flatten(message.components)
    .flatMap(({ content }) => content ?? [])
    .join("\n");

/** The stand-in refuses a first response that comes after 3 s, as Discord does. */
export class Unanswered extends Error {
  message = "The bot did not answer within 3 s";
}

/** Five friends in a channel of their own, who stop the measure if they are ever refused. */
export class Group extends EventEmitter {
  /** Called with the milliseconds that each first response took. */
  onAnswer = () => {};
  #client;
  #words;
  #script = [];
  #at = 0;

  constructor(rig, index, { language = "en", guild = rig.guilds[index % rig.guilds.length] } = {}) {
    super();
    const { discord, client } = rig.standIn;
    this.#client = client;
    this.#words = wordsIn(language);
    this.channel = discord.addChannel(guild, `table-${index}`);
    this.people = NAMES.map((name) => discord.addUser(name));
    for (const person of this.people) {
      discord.addMember(guild, person);
      person.locale = { en: "en-US", es: "es-ES" }[language] ?? language;
    }
    rig.groups.set(this.channel, this);
  }

  /** Sets the script that `next` goes round and round. */
  follow(script, at = 0) {
    [this.#script, this.#at] = [script, at];
    return this;
  }

  next() {
    return this.#script[this.#at++ % this.#script.length](this);
  }

  async play(script) {
    for (const move of script) await move(this);
  }

  /** Resolves to what `look` finds, looking again whenever a message in the channel changes. */
  async until(look, what) {
    let found = look();
    while (!found) {
      const timer = setTimeout(() => this.emit("error", new Error(`${what} never came`)), PATIENCE_MS);
      await once(this, "message").finally(() => clearTimeout(timer));
      found = look();
    }
    return found;
  }

  async #answer(send) {
    const sentAt = performance.now();
    const interaction = send();
    if (!(await this.#client.answered(interaction, PATIENCE_MS))) throw new Unanswered();
    this.onAnswer(performance.now() - sentAt);
    const said = interaction.original?.components[0]?.content;
    if (said?.startsWith("⚠️")) throw new Error(`Refused: ${said}`);
    return interaction;
  }

  run(seat, command, options = {}) {
    return this.#answer(() => this.#client.runCommand(this.people[seat], this.channel, command, options));
  }

  boardSays(id, args) {
    const board = this.channel.messages.findLast(({ onlyFor }) => !onlyFor);
    return textOf(board).includes(this.#words.plain(id, args));
  }

  /** Presses a button on the latest public message, once it has that button, or on the given message. */
  async press(seat, id, { on, args } = {}) {
    const label = this.#words.plain(id, args);
    const { message, button } = await this.until(() => {
      const message = on ?? this.channel.messages.findLast(({ onlyFor }) => !onlyFor);
      const button = message && buttonOn(message, label);
      return button && { message, button };
    }, `The button ${label}`);
    return this.#answer(() => this.#client.useComponent(this.people[seat], message, button.custom_id));
  }

  /** A menu in the form is filled in by a choice's value, or by the start of its label. */
  async fill(seat, id, values) {
    const opener = await this.press(seat, id);
    const fields = opener.modal.components.flatMap(({ component }) => component ?? []);
    const filled = fields
      .filter(({ custom_id }) => custom_id in values)
      .map(({ custom_id, options }) => {
        const typed = values[custom_id];
        const choice = options?.find(({ value, label }) => value === typed || label.startsWith(typed));
        return [custom_id, options ? [choice.value] : typed];
      });
    return this.#answer(() => this.#client.submitModal(this.people[seat], opener, Object.fromEntries(filled)));
  }
}

export const groupsOf = (rig, count) => Array.from({ length: count }, (_, index) => new Group(rig, index));
