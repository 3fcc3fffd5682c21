import { canSee } from "../../src/practice/stand-in/model.ts";
import { permissionBits } from "../../src/practice/stand-in/permissions.ts";
import { Flag } from "../../src/practice/stand-in/shapes/message.ts";
import { findButton, matches, menusOn, notificationOf, readForm, readMessage, transcriptOf } from "./reading.ts";
import { until } from "./until.ts";
import { wayTo } from "./whereabouts.ts";

const ANSWER_PATIENCE_MS = 10_000;
// Long enough for an edit that the bot is holding back to merge with others.
const CONTROL_PATIENCE_MS = 3000;

/** Someone in a channel. The options that every action takes are described in README.md. */
export class Person {
  #table;
  #app;

  /** `app` is what their Discord app has open, wherever they are. */
  constructor(table, user, channel, app = { form: undefined }) {
    this.#table = table;
    this.#app = app;
    this.id = user.id;
    this.name = user.name;
    Object.defineProperties(this, { user: { value: user }, channel: { value: channel } });
  }

  /** The same person, in another channel or a thread. */
  in(channel) {
    return new Person(this.#table, this.user, channel, this.#app);
  }

  /** The same person, in their DMs with the bot. */
  inDm() {
    return this.in(this.#discord.dmWith(this.user));
  }

  run(command, options = {}, how = {}) {
    return this.#act(this.#client.runCommand(this.user, this.channel, command, withIds(options)), how);
  }

  autocomplete(command, option, typed = "", others = {}) {
    const options = { ...withIds(others), [option]: typed };
    return this.#act(this.#client.autocomplete(this.user, this.channel, command, option, options), {});
  }

  async press(label, how = {}) {
    const { message, asSeen, control } = await this.#reach(
      label,
      `button ${label}`,
      (it) => findButton(it, label),
      how,
    );
    return this.#act(
      this.#client.useComponent(this.user, message, control.custom_id, undefined, { asSeen, after: how.after }),
      how,
    );
  }

  async choose(placeholder, chosen, how = {}) {
    const wanted = [chosen].flat();
    // A long menu is split into numbered parts, so the one to use is the one that offers the choice.
    const nameOf = (menu) => menu.placeholder?.replace(/ \(\d+\/\d+\)$/, "");
    const findMenu = (message) =>
      menusOn(message).find(
        (menu) => matches(placeholder, nameOf(menu)) && wanted.every((it) => valueIn(menu, it) !== undefined),
      );
    const { message, asSeen, control } = await this.#reach(
      placeholder,
      `menu ${placeholder} with ${wanted}`,
      findMenu,
      how,
    );
    const values = wanted.map((it) => valueIn(control, it));
    return this.#act(
      this.#client.useComponent(this.user, message, control.custom_id, values, { asSeen, after: how.after }),
      how,
    );
  }

  submit(fields = {}, how = {}) {
    const opener = how.form?.interaction ?? this.#app.form;
    if (!opener?.modal) throw new Error(`${this.name} has no form open`);
    const labels = opener.modal.components.filter(({ type }) => type === 18);
    const values = Object.entries(fields).map(([key, value]) => {
      const field = labels.find(({ label, component }) => key === label || key === component.custom_id)?.component;
      if (!field) throw new Error(`No field "${key}" in ${JSON.stringify(readForm(opener.modal, this.#discord))}`);
      return [field.custom_id, field.type === 4 ? value : [value].flat().map((it) => valueIn(field, it) ?? it)];
    });
    const interaction = this.#client.submitModal(this.user, opener, Object.fromEntries(values));
    this.#app.form = undefined;
    return this.#act(interaction, how);
  }

  say(line, extras = {}) {
    return this.#chat(() => this.#client.say(this.user, this.channel, line, extras));
  }

  forward(message) {
    return this.#chat(() => this.#client.forward(this.user, this.channel, message.live));
  }

  /** A line as a proxy bot such as Tupperbox posts it. */
  sayAs(name, line, extras = {}) {
    return this.#chat(() => this.#client.sayAs(this.user, this.channel, name, line, extras));
  }

  edit(message, line) {
    return this.#chat(() => this.#client.edit(this.user, message.live, line));
  }

  runOn(message, command, how = {}) {
    return this.#act(this.#client.runMessageCommand(this.user, message.live, command), how);
  }

  addToStory(message, how = {}) {
    return this.runOn(message, "Add to story", how);
  }

  closeDms() {
    this.user.dmsOpen = false;
  }

  openDms() {
    this.user.dmsOpen = true;
  }

  /** Takes permissions from them in this channel and its threads, in place of any taken before. */
  deny(permissions) {
    this.channel.denied.set(this.user, permissionBits(permissions));
  }

  setLocale(locale) {
    this.user.locale = locale;
  }

  setNick(nickname) {
    this.channel.guild.nicknames.set(this.user, nickname);
  }

  leaveServer() {
    this.channel.guild.members.delete(this.user);
  }

  /** The channel as they see it now, oldest first. */
  messages() {
    return this.#visible().map((message) => readMessage(message, this.#discord));
  }

  transcript() {
    return transcriptOf(this.messages());
  }

  dms() {
    return this.inDm().messages();
  }

  /** The messages that notified them, as they were when posted. */
  pings() {
    return this.#table.journal
      .of(this.user)
      .filter(
        ({ change, version }) => change === "posted" && version.pinged.some((id) => [this.id, "everyone"].includes(id)),
      )
      .map(({ version }) => readMessage(version, this.#discord));
  }

  /** The text of each push notification that the bot caused, for a ping or a DM. */
  notifications() {
    const pushed = ({ author, channel, flags, pinged }) =>
      author === this.#discord.bot &&
      !(flags & (Flag.Silent | Flag.Ephemeral)) &&
      (channel.recipient || pinged.includes(this.id) || pinged.includes("everyone"));
    return this.#table.journal
      .of(this.user)
      .filter(({ change, version }) => change === "posted" && pushed(version))
      .map(({ version }) => notificationOf(version, this.#discord));
  }

  received() {
    return this.#table.journal.received(this.user);
  }

  toString() {
    return this.name;
  }

  get #discord() {
    return this.#table.standIn.discord;
  }

  get #client() {
    return this.#table.standIn.client;
  }

  async #chat(write) {
    const message = write();
    await this.#table.settle();
    return readMessage(message, this.#discord);
  }

  #visible() {
    return this.channel.messages.filter((message) => canSee(this.user, message));
  }

  /** Goes to the private screen that has the control, if it is not in sight. */
  async #reach(label, what, findControl, how) {
    if (!how.on && !this.#visible().some(findControl)) for (const step of wayTo(label)) await this.press(step);
    return this.#find(what, findControl, how);
  }

  #find(what, findControl, { on, stale }) {
    const look = () => {
      for (const message of on ? [on.live] : this.#visible().reverse()) {
        const asSeen = stale ? on.asSeen : message;
        const control = findControl(asSeen);
        if (control) return { message, asSeen, control };
      }
      return undefined;
    };
    return until(look, { timeout: CONTROL_PATIENCE_MS }).catch(() => {
      const inSight = on ? [readMessage(on.live, this.#discord)] : this.messages().slice(-4);
      throw new Error(`${this.name} sees no ${what} in:\n${transcriptOf(inSight)}`);
    });
  }

  async #act(interaction, { twice = false, unanswered = false, settle = true }) {
    const { journal, bot } = this.#table;
    const from = journal.entries.length;
    if (twice) this.#client.deliver(interaction);
    if (!unanswered && !(await this.#client.answered(interaction, ANSWER_PATIENCE_MS))) {
      const problems = this.#table.problems().join("\n");
      throw new Error(`The bot did not answer ${this.name}.\n${problems}\n${bot.lastWords()}`);
    }
    if (settle) await this.#table.settle();
    if (interaction.modal) this.#app.form = interaction;
    const changed = journal.of(this.user, from).flatMap(({ message }) => (message?.deleted === false ? message : []));
    return readAnswer(interaction, [...new Set(changed)], this.#discord);
  }
}

function readAnswer(interaction, changed, discord) {
  const { original, followUps, callback, modal, choices } = interaction;
  const silentlyAcknowledged = callback === 6 && !(original.onlyFor && changed.includes(original));
  const own = [silentlyAcknowledged ? undefined : original, ...followUps].filter((it) => it && !it.deleted);
  const messages = own.map((message) => readMessage(message, discord));
  const text = messages.map((message) => message.text).join("\n");
  const ephemeral = messages.length > 0 && messages.every((message) => message.ephemeral);
  const answer = {
    text,
    ephemeral,
    refused: messages.some((message) => message.ephemeral && message.text.startsWith("⚠️")),
    buttons: messages.flatMap((message) => message.buttons),
    links: messages.flatMap((message) => message.links),
    faces: messages.flatMap((message) => message.faces),
    pictures: messages.flatMap((message) => message.pictures),
    files: messages.flatMap((message) => message.files),
    form: modal && readForm(modal, discord),
    choices,
    message: messages[0],
    messages,
    seen: changed.map((message) => readMessage(message, discord).text).join("\n"),
  };
  return Object.defineProperty(answer, "interaction", { value: interaction });
}

function withIds(options) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, value?.id ?? value]));
}

function valueIn(menu, wanted) {
  if (!menu.options) return wanted.id;
  const name = wanted instanceof Person ? wanted.name : wanted;
  return (menu.options.find(({ label }) => matches(name, label)) ?? menu.options.find(({ value }) => value === name))
    ?.value;
}
