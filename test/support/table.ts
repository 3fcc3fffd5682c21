import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startStandIn } from "../../src/practice/stand-in/index.ts";
import { permissionBits } from "../../src/practice/stand-in/permissions.ts";
import { Bot } from "./bot.ts";
import { Faults } from "./faults.ts";
import { Journal } from "./journal.ts";
import { Person } from "./person.ts";
import { readMessage, transcriptOf } from "./reading.ts";
import { schemaFault } from "./schema.ts";

const NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "Max"];
const MALFORMED_CODES = [40005, 50006, 50035, 50109];
const PRESS_GAP_MS = 1000;
const TICK_MS = 250;
// Longer than the bot holds an edit back, or pauses after a first failure.
const QUIET_TICKS = 3;
// discord.js holds back its 51st request of a second, and waits 50 ms longer than it must.
const THROTTLE = { requests: 50, windowMs: 1100 };

/** A server with one channel, some people and the real bot. Call `close()` when done. */
export async function openTable({ start = true, ...options } = {}) {
  const clock = { offset: 0, skew: 0 };
  const standIn = await startStandIn({
    now: () => Date.now() + clock.offset,
    latencyMs: options.latencyMs,
    rateLimits: options.rateLimits,
    pressGapMs: PRESS_GAP_MS,
  });
  const table = new Table(standIn, clock, options);
  try {
    if (start) await table.bot.start();
  } catch (error) {
    await table.close().catch(() => {});
    throw error;
  }
  const people = [...table.people, table.mod].map((person) => [person.name.toLowerCase(), person]);
  return { table, ...Object.fromEntries(people) };
}

class Table {
  /** Every request the bot has made: `method`, `path`, `body`, `status`, `code`. */
  requests = [];
  #clock;
  #patient;
  #latencyMs;
  #botOptions;
  #bots = [];
  #throttledAt = [];
  #expected = [];

  constructor(standIn, clock, { seed = "byways", patient = false, latencyMs = 0, env = {}, entry }) {
    this.#clock = clock;
    this.#patient = patient;
    this.#latencyMs = latencyMs;
    this.standIn = standIn;
    this.portal = standIn.discord.portal;
    this.restrictions = standIn.discord.restrictions;
    this.folder = mkdtempSync(join(tmpdir(), "byways-test-"));
    this.databasePath = join(this.folder, "byways.db");
    this.#botOptions = { folder: this.folder, databasePath: this.databasePath, clock, seed, env, entry };
    this.bot = this.addBot();
    this.faults = new Faults(standIn);
    this.journal = new Journal(standIn.discord);
    this.guild = standIn.discord.addGuild("The Crossroads");
    this.channel = this.addChannel("table");
    this.people = NAMES.map((name) => this.addPerson(name));
    this.mod = this.addPerson("Mod", ["ManageMessages", "ManageGuild"]);
    standIn.api.on("request", (request, outcome) => this.#record(request, outcome));
  }

  addPerson(name, permissions = []) {
    const user = this.standIn.discord.addUser(name);
    this.standIn.discord.addMember(this.guild, user, permissions);
    return new Person(this, user, this.channel);
  }

  /** Another application's bot user, as a member of the server. */
  addOtherBot(name) {
    const user = this.standIn.discord.addUser(name, { bot: true });
    this.standIn.discord.addMember(this.guild, user);
    return new Person(this, user, this.channel);
  }

  /** Another server with the bot and the same people. */
  addGuild(name) {
    const guild = this.standIn.discord.addGuild(name);
    for (const { user } of this.people) this.standIn.discord.addMember(guild, user);
    return guild;
  }

  removeBot(guild = this.guild) {
    this.standIn.discord.removeBot(guild);
  }

  inviteBot(guild = this.guild) {
    this.standIn.discord.inviteBot(guild);
  }

  addChannel(name, guild = this.guild) {
    return this.standIn.discord.addChannel(guild, name);
  }

  addThread(name, parent = this.channel, options = {}) {
    return this.standIn.discord.addThread(parent, name, options);
  }

  /** Another process with the same settings, not yet started. */
  addBot() {
    this.#bots.push(new Bot(this.standIn, this.#botOptions));
    return this.#bots.at(-1);
  }

  deleteChannel(channel) {
    this.standIn.discord.deleteChannel(channel);
  }

  deleteMessage(message) {
    this.journal.deletedByTest.add(message.id);
    this.standIn.discord.deleteMessage(message.live);
  }

  /** Takes View Channel from one person, by an overwrite for them. */
  hide(channel, { user }) {
    channel.denied.set(user, (channel.denied.get(user) ?? 0n) | permissionBits(["ViewChannel"]));
  }

  /** Takes View Channel from @everyone, and gives it back to these people and the bot. */
  showOnlyTo(channel, people) {
    channel.viewers = new Set(people.map(({ user }) => user));
  }

  denyBot(permissions, channel = this.channel) {
    channel.botPermissions &= ~permissionBits(permissions);
  }

  allowBot(permissions, channel = this.channel) {
    channel.botPermissions |= permissionBits(permissions);
  }

  /** The public messages of a channel as they stand, oldest first. */
  messages(channel = this.channel) {
    return channel.messages.filter(({ onlyFor }) => !onlyFor).map((it) => readMessage(it, this.standIn.discord));
  }

  latest(channel = this.channel) {
    const message = channel.messages.findLast(({ onlyFor, author }) => author === this.standIn.discord.bot && !onlyFor);
    return message && readMessage(message, this.standIn.discord);
  }

  transcript(channel = this.channel) {
    return transcriptOf(this.messages(channel));
  }

  now() {
    return this.standIn.discord.now();
  }

  /** Lets time pass for the bot and for Discord, and waits until the bot has met whatever fell due. */
  advance(ms) {
    return this.#moveClock("offset", ms);
  }

  /** Sets the system clock of the bot's machine forwards or back by this much. No time passes. */
  setBotClock(ms) {
    return this.#moveClock("skew", ms);
  }

  /** The bot's next draws, in place of any scripted before. After them the seeded stream goes on. */
  script(values) {
    return this.bot.ask("script", values);
  }

  reseed(seed) {
    return this.bot.ask("reseed", seed);
  }

  /** The `{ below, value }` of each draw since the last call. */
  draws() {
    return this.bot.ask("takeDraws");
  }

  /** Waits until the bot has no request under way. */
  settle() {
    return this.#patient ? this.rest() : this.#idle();
  }

  /** Lets a moment pass, until edits that the bot was holding back have gone out too. */
  async rest() {
    await this.#idle();
    for (let quiet = 0; quiet < QUIET_TICKS; ) {
      const before = this.requests.length;
      this.#clock.offset += TICK_MS;
      await this.bot.tellTime();
      await this.#tick();
      quiet = this.requests.length === before ? quiet + 1 : 0;
    }
  }

  /** Excuses the problems that match. */
  expectProblem(pattern) {
    this.#expected.push(pattern);
  }

  /** Malformed requests, broken replies, errors in the log, and crashes. */
  problems() {
    const faulty = this.requests.flatMap((request) => {
      const fault = request.malformed ?? schemaFault(request);
      return fault ? `${request.method} ${request.path}: ${fault}\n${JSON.stringify(request.body)}` : [];
    });
    const logged = this.#bots.flatMap(({ logs }) => logs.filter(({ level }) => level >= 50));
    const crashes = this.#bots.flatMap((bot) => bot.crashes);
    const all = [...faulty, ...logged.map((log) => JSON.stringify(log)), ...crashes, ...this.journal.brokenReplies()];
    return all.filter((problem) => !this.#expected.some((pattern) => pattern.test(problem)));
  }

  /** Cleans up, and throws if there were problems. */
  async close() {
    await Promise.all(this.#bots.map((bot) => bot.kill()));
    await this.standIn.stop();
    rmSync(this.folder, { recursive: true, force: true });
    const problems = this.problems();
    if (problems.length) throw new Error(`The bot went wrong:\n${problems.join("\n\n")}`);
  }

  async #moveClock(part, ms) {
    // An action that is on its way to the bot must get its three seconds.
    await this.#pingGateway();
    await this.settle();
    this.#clock[part] += ms;
    await this.bot.tellTime();
    // The first may find the bot in the middle of a tick, or give up on a slow probe.
    await this.#tick();
    await this.#tick();
    await this.settle();
  }

  /** Brings the bot's next tick forward, and waits for all that comes of it. */
  async #tick() {
    await this.bot.ask("fireShortTimers");
    // One round trip brings the bot's probe to Discord, and the next brings it the answer.
    await this.#pingGateway();
    if (this.#latencyMs) await sleep(2 * this.#latencyMs);
    await this.#pingGateway();
    await this.#idle();
  }

  async #pingGateway() {
    if (this.bot.frozen) return;
    for (const socket of this.standIn.sockets) {
      if (socket.readyState !== socket.OPEN) continue;
      await new Promise((resolve) => {
        const done = () => resolve(socket.off("pong", done).off("close", done));
        socket.on("pong", done).on("close", done).ping();
      });
    }
  }

  async #idle() {
    // A gateway event may still be on its way.
    if (this.#latencyMs) await sleep(this.#latencyMs);
    for (;;) {
      await this.bot.ask("idle");
      const heldUntil = (this.#throttledAt.at(-THROTTLE.requests) ?? -Infinity) + THROTTLE.windowMs;
      if (performance.now() >= heldUntil) return;
      await sleep(heldUntil - performance.now());
    }
  }

  #record({ method, path, body }, outcome) {
    const { code, message } = outcome.status >= 400 ? outcome.body : {};
    const malformed = MALFORMED_CODES.includes(code) || /^404: |^The stand-in failed/.test(message);
    const status = outcome.status ?? outcome;
    this.requests.push({ method, path, body, status, code, malformed: malformed ? message : undefined });
    if (!path.endsWith("/callback")) this.#throttledAt.push(performance.now());
  }
}
