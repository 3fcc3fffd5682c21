import { randomBytes } from "node:crypto";
import {
  type APIChannel,
  type APIUser,
  ChannelType,
  type Client,
  type GuildBasedChannel,
  MessageType,
  type PermissionsString,
  RateLimitError,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { createClient } from "../discord/gateway/gateway.ts";
import type { Message } from "../discord/render.ts";
import { Attaching } from "../discord/rest/attaching.ts";
import { BotApi } from "../discord/rest/bot-api.ts";
import { hasCode, rateLimitInWords, wasRefused, wasTurnedAway } from "../discord/rest/failures.ts";
import { messageOf, Problem } from "../problem.ts";
import type { Report } from "./report.ts";
import { sampleBoard, sampleBook, sampleCall, sampleEdit, sampleFaces, samplePicture } from "./sample-messages.ts";

// The doctor posts faster than a table does, so it meets a channel's rate limit and has to wait that out.
const LONGEST_WAIT_MS = 30_000;
const THREAD_NAME = "byways doctor";
const { MissingAccess, MissingPermissions, UnknownChannel, UnknownMessage } = RESTJSONErrorCodes;

function whatHappened(error: unknown): string {
  if (error instanceof RateLimitError) return `${rateLimitInWords(error)}.`;
  if (wasRefused(error)) return `Discord refused it (HTTP ${error.status}, code ${error.code}): ${messageOf(error)}.`;
  return `${messageOf(error).replace(/\.$/, "")}.`;
}

/** As Discord's settings spell them. */
function inWords(permissions: string[]): string {
  const names = permissions.map((name) => name.replace(/\B[A-Z]/g, " $&").replace(" In ", " in "));
  return new Intl.ListFormat("en-GB").format(names);
}

const justBefore = (id: string) => String(BigInt(id) - 1n);

/** The channel, and the bot's permissions in it as discord.js works them out from roles and overwrites. */
async function lookUp(client: Client, id: string): Promise<{ channel: GuildBasedChannel; held: PermissionsString[] }> {
  const found = (await client.rest.get(Routes.channel(id))) as APIChannel;
  if (!("guild_id" in found) || !found.guild_id) throw new Problem(`${id} is not a server's channel.`);
  const server = await client.guilds.fetch(found.guild_id);
  const channel = await server.channels.fetch(id);
  if (!channel?.isTextBased()) {
    throw new Problem(`${id} takes no messages. Give a text channel, a thread, or a post of a forum.`);
  }
  if (channel.isThread() && channel.parentId) await server.channels.fetch(channel.parentId);
  const bot = await server.members.fetch(((await client.rest.get(Routes.user())) as APIUser).id);
  return { channel, held: channel.permissionsFor(bot).toArray() };
}

function explainLookUp(error: unknown, id: string): never {
  if (hasCode(error, UnknownChannel)) {
    throw new Problem(`Discord knows no channel ${id}. Right-click the channel, not the server, and choose Copy Link.`);
  }
  const mend = hasCode(error, MissingAccess)
    ? " Invite the bot to that server, and allow it View Channel there. In a private thread, mention it to let it in."
    : "";
  throw new Problem(whatHappened(error) + mend);
}

/** One run in one channel. It remembers what it made, to remove it. */
class Trial {
  readonly #api: BotApi;
  readonly #channel: GuildBasedChannel;
  readonly #held: PermissionsString[];
  readonly #report: Report;
  readonly #posted: { channelId: string; id: string }[] = [];
  #threadId: string | undefined;
  /** A request that makes something got no answer, so that thing may exist. */
  #unsure = false;

  constructor(channel: GuildBasedChannel, held: PermissionsString[], report: Report) {
    this.#api = new BotApi(channel.client.rest, new Attaching(() => {}), () => {});
    this.#channel = channel;
    this.#held = held;
    this.#report = report;
  }

  #lacking(needed: PermissionsString[]): PermissionsString[] {
    return this.#held.includes("Administrator") ? [] : needed.filter((name) => !this.#held.includes(name));
  }

  /** It is sent even if a permission seems to be missing, since Discord has the last word. */
  #try<T>(name: string, what: string, needed: PermissionsString[], send: () => Promise<T>): Promise<T | undefined> {
    const explained = (error: unknown) => {
      const lacking = this.#lacking(needed);
      const forPermission = error instanceof Problem || hasCode(error, MissingAccess, MissingPermissions);
      const mend = forPermission && lacking.length > 0 ? ` Allow the bot ${inWords(lacking)} in this channel.` : "";
      throw new Problem(whatHappened(error) + mend);
    };
    return this.#report.check(
      name,
      () => send().catch(explained),
      () => what,
    );
  }

  #making(request: Promise<string>): Promise<string> {
    return request.catch((error) => {
      this.#unsure ||= !wasTurnedAway(error);
      throw error;
    });
  }

  async #post(message: Message, channelId = this.#channel.id): Promise<string> {
    const id = await this.#making(this.#api.post(channelId, message, randomBytes(8).toString("hex")));
    this.#posted.push({ channelId, id });
    return id;
  }

  async #tryEdit(name: string, what: string, needed: PermissionsString[], id: string | undefined, message: Message) {
    if (!id) return this.#report.say("skip", name, "there is no message to edit");
    await this.#try(name, what, needed, () => this.#api.edit(this.#channel.id, id, message));
  }

  async send(): Promise<void> {
    const posting: PermissionsString[] = [this.#channel.isThread() ? "SendMessagesInThreads" : "SendMessages"];
    const attaching: PermissionsString[] = [...posting, "AttachFiles"];
    await this.#try("message", "plain text, as a call to a player", posting, () => this.#post(sampleCall()));
    const board = await this.#try("board", "40 components and 4,000 characters", posting, () =>
      this.#post(sampleBoard()),
    );
    await this.#tryEdit("edit", "the board taken off its message", [], board, sampleEdit());
    const faces = await this.#try("faces", "nine in one message", attaching, async () =>
      this.#post(await sampleFaces(0)),
    );
    await this.#tryEdit("edit with faces", "its files replaced", attaching, faces, await sampleFaces(1));
    await this.#try("picture", "800 pixels, as WebP", attaching, async () => this.#post(await samplePicture()));
    await this.#try("book", "as Markdown and as HTML", attaching, async () => {
      for (const file of await sampleBook()) await this.#post(file);
    });
    await this.#tryHistory();
    await this.#tryThread();
  }

  async #tryHistory(): Promise<void> {
    const [first] = this.#posted;
    if (!first) return this.#report.say("skip", "history", "there is no message to look for");
    const needed: PermissionsString[] = ["ReadMessageHistory"];
    if (this.#channel.isVoiceBased()) needed.push("Connect");
    await this.#try("history", "the test messages read back", needed, async () => {
      const page = await this.#api.messagesAfter(first.channelId, justBefore(first.id));
      if (page.length === 0) throw new Problem("Discord gave back no messages.");
      if (page[0]?.id !== first.id) throw new Error("Discord's page of messages did not start where it was asked to.");
    });
  }

  async #tryThread(): Promise<void> {
    if (this.#channel.type !== ChannelType.GuildText) {
      return this.#report.say("skip", "thread", "Byways opens threads only in ordinary text channels");
    }
    await this.#try(
      "thread",
      "opened, joined and posted in",
      ["CreatePublicThreads", "SendMessagesInThreads"],
      async () => {
        this.#threadId = await this.#making(this.#api.openThread(this.#channel.id, THREAD_NAME));
        await this.#api.addToThread(this.#threadId, "@me");
        await this.#post(sampleEdit(), this.#threadId);
      },
    );
  }

  #link(...ids: string[]): string {
    return ["https://discord.com/channels", this.#channel.guildId, ...ids].join("/");
  }

  async tidy(): Promise<void> {
    const report = this.#report;
    if (this.#threadId) await this.#findThreadNotice(this.#threadId);
    let removed = 0;
    for (const { channelId, id } of this.#posted) {
      try {
        await this.#api.delete(channelId, id);
        removed++;
      } catch (error) {
        if (hasCode(error, UnknownMessage)) continue;
        report.say("FAIL", "tidying", `${whatHappened(error)} Delete ${this.#link(channelId, id)} by hand.`);
      }
    }
    if (removed > 0) report.say("ok", "tidying", `${removed} of ${this.#posted.length} messages removed`);
    if (this.#threadId) await this.#removeThread(this.#threadId);
    if (this.#unsure) {
      report.say("note", "tidying", "a request failed without a clear answer, so look in the channel for a leftover");
    }
  }

  /** Discord announces a new thread in its channel, with a message in the bot's name. */
  async #findThreadNotice(threadId: string): Promise<void> {
    const channelId = this.#channel.id;
    const page = await this.#api.messagesAfter(channelId, justBefore(threadId)).catch((error) => {
      this.#report.say("note", "tidying", whatHappened(error));
      return [];
    });
    const notice = page.find(
      ({ type, message_reference }) => type === MessageType.ThreadCreated && message_reference?.channel_id === threadId,
    );
    if (notice) this.#posted.push({ channelId, id: notice.id });
    else
      this.#report.say(
        "note",
        "tidying",
        `the bot could not find Discord's "started a thread" line, so delete that by hand`,
      );
  }

  async #removeThread(threadId: string): Promise<void> {
    const { rest } = this.#channel.client;
    const byHand = `Delete ${this.#link(threadId)} by hand.`;
    try {
      if (this.#lacking(["ManageThreads"]).length === 0) {
        await rest.delete(Routes.channel(threadId));
        return this.#report.say("ok", "tidying", "the thread removed");
      }
      await rest.patch(Routes.channel(threadId), { body: { archived: true } });
      const why = "Deleting it takes Manage Threads, which Byways does not ask for.";
      this.#report.say("note", "tidying", `the thread "${THREAD_NAME}" is closed, but still there. ${why} ${byHand}`);
    } catch (error) {
      this.#report.say("FAIL", "tidying", `the thread is still open. ${whatHappened(error)} ${byHand}`);
    }
  }
}

/** Sends a channel every kind of message that needs no click, and removes them again. It does not log in to the gateway. */
export async function checkChannel(token: string, api: string | undefined, id: string, report: Report): Promise<void> {
  const client = createClient(api, ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS);
  client.rest.setToken(token);
  try {
    const found = await report.check(
      "channel",
      () => lookUp(client, id).catch((error) => explainLookUp(error, id)),
      ({ channel }) => `the bot can see ${id} (${ChannelType[channel.type]})`,
    );
    if (!found) return;
    const trial = new Trial(found.channel, found.held, report);
    await trial.send().finally(() => trial.tidy());
  } finally {
    await client.destroy();
  }
}
