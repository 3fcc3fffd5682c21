import { InteractionType } from "../../src/practice/stand-in/model.ts";
import { parseControlId } from "../../src/ui/control-id.ts";
import { en } from "../support/english.ts";
import { buttonsOn, menusOn } from "../support/reading.ts";
import { answeredAttempt, verdictOn } from "./attempt.ts";

const PATIENCE_MS = 20_000;
const NEVER = new Promise(() => {});
const LONGEST_GAME = 150;
const FILE_UPLOAD = 19;
const TABLE_CONTROLS_IN_PLAY = ["game.me", "game.again", "game.resume"];

/** The bot was killed before it answered. */
class Unanswered extends Error {}

function controlsOn(message) {
  return [...buttonsOn(message), ...menusOn(message)].filter(({ type, custom_id }) => {
    const { name } = parseControlId(custom_id);
    return type !== 5 && (!name.startsWith("game.") || TABLE_CONTROLS_IN_PLAY.includes(name));
  });
}

const requiredFields = (modal) => modal.components.flatMap(({ component }) => (component?.required ? component : []));

/** Four people who play game after game in one channel, by trying whatever controls they see. */
export class Party {
  /** Every try, for the audit. Its `repeats` is the id of the unanswered try that it repeats. */
  attempts = [];
  moves = 0;
  #client;
  #users;
  #game;
  #chance;
  #killed = NEVER;
  #unanswered;
  #lastAnswered;
  #endAt = LONGEST_GAME;
  #chosen = new WeakMap();
  #words = 0;

  constructor(table, { game, chance }) {
    this.channel = table.addChannel(game);
    this.#client = table.standIn.client;
    this.#users = ["Ana", "Bo", "Cy", "Di"].map((name) => table.addPerson(name).user);
    this.#game = game;
    this.#chance = chance;
  }

  /** The newest public message with controls, as it is now. */
  get prompt() {
    const message = this.channel.messages.findLast((it) => !it.onlyFor && controlsOn(it).length > 0);
    return { message, asSeen: { ...message } };
  }

  open() {
    return this.#attempt(() => this.#client.runCommand(this.#users[0], this.channel, `${this.#game} start`));
  }

  /** Plays until the promise `killed` resolves. */
  async play(killed) {
    this.#killed = killed;
    try {
      await this.#repeatWhatWasCutOff();
      for (;;) await this.#takeTurn();
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
    }
  }

  /** Whether a move can be made from this prompt, or from the controls that its answers offer instead. */
  async canMoveFrom(prompt) {
    this.#killed = NEVER;
    const before = this.moves;
    for (let tries = 0; tries < 200 && this.moves === before; tries++) {
      await this.#wander(this.#chance.pick(this.#users), prompt, { followRefusals: true });
    }
    return this.moves > before;
  }

  /** Discord delivers an old interaction again, and whoever got no answer tries once more. */
  async #repeatWhatWasCutOff() {
    if (this.#lastAnswered) this.#client.deliver(this.#lastAnswered);
    if (this.#unanswered) await this.#attempt(this.#unanswered.act, this.#unanswered.id);
  }

  async #takeTurn() {
    const { prompt } = this;
    if (this.moves >= this.#endAt) return this.#endGame();
    const control = this.#chance.pick(controlsOn(prompt.asSeen));
    if (control.custom_id.endsWith("game.again")) this.#endAt = this.moves + LONGEST_GAME;
    for (const user of this.#chance.rotated(this.#users)) {
      if ((await this.#wander(user, prompt, { control })) !== "refused") break;
    }
    return undefined;
  }

  /** Wildpath goes on until someone stops it. */
  async #endGame() {
    this.#endAt = this.moves + LONGEST_GAME;
    for (const user of this.#users) {
      const { original } = await this.#attempt(() => this.#client.runCommand(user, this.channel, "game end"));
      const confirm = buttonsOn(original).find(({ label }) => label === en("button-end-now"));
      if (confirm) await this.#attempt(() => this.#client.useComponent(user, original, confirm.custom_id));
    }
  }

  /** Uses a control, and follows it through forms and private screens. */
  async #wander(user, { message, asSeen }, { control, followRefusals = false, depth = 0 }) {
    const { custom_id, options } = control ?? this.#chance.pick(controlsOn(asSeen));
    const values = options && [this.#chance.pick(options).value];
    if (values) {
      // Discord sends nothing for a choice that a menu already shows.
      const choice = `${user.id} ${custom_id} ${values}`;
      const chosen = this.#chosen.get(asSeen.components) ?? new Set();
      if (chosen.has(choice)) return "unclear";
      this.#chosen.set(asSeen.components, chosen.add(choice));
    }
    let answered = await this.#attempt(() => this.#client.useComponent(user, message, custom_id, values, { asSeen }));
    if (answered.modal) {
      // An upload is deferred, so its first answer would not tell the audit whether it was a move.
      if (requiredFields(answered.modal).some(({ type }) => type === FILE_UPLOAD)) return "unclear";
      const [opener, filled] = [answered, this.#fill(answered.modal)];
      answered = await this.#attempt(() => this.#client.submitModal(user, opener, filled));
    }
    const { original } = answered;
    const verdict = verdictOn(answered);
    const leadsOn = verdict === "unclear" || (verdict === "refused" && followRefusals);
    if (!leadsOn || depth >= 3 || controlsOn(original).length === 0) return verdict;
    return this.#wander(user, { message: original, asSeen: { ...original } }, { followRefusals, depth: depth + 1 });
  }

  #fill(modal) {
    const fields = requiredFields(modal);
    const word = () => `word${[...String(this.#words++)].map((digit) => "abcdefghij"[digit]).join("")}`;
    const chosen = ({ options, min_values = 1 }) =>
      this.#chance
        .rotated(options)
        .slice(0, min_values)
        .map(({ value }) => value);
    return Object.fromEntries(fields.map((field) => [field.custom_id, field.options ? chosen(field) : word()]));
  }

  async #attempt(act, repeats = undefined) {
    const interaction = act();
    const attempt = { id: interaction.id, channelId: this.channel.id, verdict: "unanswered", repeats };
    this.attempts.push(attempt);
    // A command typed again is a new move. And Discord does not send a menu's choice a second time.
    const repeatable = interaction.type !== InteractionType.Command && !interaction.data.values;
    this.#unanswered = repeatable ? { act, id: repeats ?? attempt.id } : undefined;
    const inTime = await Promise.race([this.#client.answered(interaction, PATIENCE_MS), this.#killed]);
    if (inTime === false) throw new Error(`A running bot did not answer in #${this.channel.name}`);
    if (!interaction.callback) throw new Unanswered();
    this.#unanswered = undefined;
    Object.assign(attempt, answeredAttempt(interaction));
    if (attempt.verdict === "moved") {
      this.moves += 1;
      this.#lastAnswered = interaction;
    }
    return interaction;
  }
}
