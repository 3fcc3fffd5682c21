import { setTimeout as sleep } from "node:timers/promises";
import { flatten } from "../src/practice/stand-in/shapes/components.ts";

const NAMES = ["Ana", "Bo", "Cy", "Di", "Ed"];
const PATIENCE_MS = 60_000;
const BUTTON = 2;

const buttonOn = (message, label) => flatten(message.components).find((it) => it.type === BUTTON && it.label === label);

/** Five friends in a channel of their own, who stop the benchmark if they are ever refused. */
export class Group {
  /** Called with the milliseconds that each first response took. */
  onAnswer = () => {};
  #client;

  constructor({ standIn: { discord, client }, guilds }, index) {
    const guild = guilds[index % guilds.length];
    this.#client = client;
    this.channel = discord.addChannel(guild, `table-${index}`);
    this.people = NAMES.map((name) => discord.addUser(name));
    for (const person of this.people) discord.addMember(guild, person);
  }

  async #answer(send) {
    const sentAt = performance.now();
    const interaction = send();
    if (!(await this.#client.answered(interaction, PATIENCE_MS))) throw new Error("The bot did not answer");
    this.onAnswer(performance.now() - sentAt);
    const said = interaction.original?.components[0]?.content;
    if (said?.startsWith("⚠️")) throw new Error(`Refused: ${said}`);
    return interaction;
  }

  run(person, command, options = {}) {
    return this.#answer(() => this.#client.runCommand(person, this.channel, command, options));
  }

  /** Presses a button on the latest public message, once it has one with this label, or on the given message. */
  async press(person, label, on = undefined) {
    for (let waited = 0; waited < PATIENCE_MS; waited += 5) {
      const message = on ?? this.channel.messages.findLast(({ onlyFor }) => !onlyFor);
      const button = message && buttonOn(message, label);
      if (button) return this.#answer(() => this.#client.useComponent(person, message, button.custom_id));
      await sleep(5);
    }
    throw new Error(`No ${label} button came`);
  }

  /** A menu in the form is filled in by the label of a choice. */
  async fill(person, label, values) {
    const opener = await this.press(person, label);
    const fields = opener.modal.components.flatMap(({ component }) => component ?? []);
    const filled = fields
      .filter(({ custom_id }) => custom_id in values)
      .map(({ custom_id, options }) => {
        const value = values[custom_id];
        return [custom_id, options ? [options.find(({ label }) => label.startsWith(value)).value] : value];
      });
    return this.#answer(() => this.#client.submitModal(person, opener, Object.fromEntries(filled)));
  }
}
