import { createHash } from "node:crypto";
import type { Delivery } from "../../engine/outcome.ts";
import { isOver } from "../../engine/rules.ts";
import type { Command } from "../../table/commands.ts";
import { type Decision, decide } from "../../table/decide.ts";
import { type Block, divider, type PrivateScreen, privately, text } from "../../ui/screen.ts";
import type { Ask, Reply } from "../request.ts";
import { tell } from "../screens/events.ts";
import { type Committed, commit, worldOf } from "../tables/commit.ts";
import { type Context, RefusalError } from "./context.ts";
import { secretOf } from "./sheet.ts";

const BACKLOG_LIMIT = 30;
const STORY_LIMIT = 50_000;

function pressOf(ask: Ask): string | undefined {
  if (ask.kind === "press") return ask.chosen === undefined ? ask.controlId : undefined;
  if (ask.kind !== "form") return undefined;
  return `${ask.controlId} ${createHash("sha256").update(JSON.stringify(ask.values)).digest("base64url").slice(0, 6)}`;
}

/** What the table would make of this person's command. It stores nothing, and throws a refusal. */
export function dryRun(context: Context, command: Command): Decision {
  const { seat, table, request, app } = context;
  const sender = { seat, moderator: request.moderator, press: pressOf(request.ask) };
  return context.require(decide(table, sender, command, worldOf(app, table)));
}

export function requireNoBacklog(context: Context): void {
  if (context.backlog() >= BACKLOG_LIMIT)
    throw new RefusalError(context.t("refusal-backlog", { limit: BACKLOG_LIMIT }));
}

/** At the limit, people can still leave, and the game can still be ended and given an epilogue. */
function requireRoomInStory(context: Context, { table, undo }: Decision): void {
  const changesSeat = undo === "clear" && table.meta.undo.floor === "seat";
  if (context.table.row.storyLines < STORY_LIMIT || changesSeat || isOver(table.state)) return;
  throw new RefusalError(context.t("refusal-story-full", { limit: STORY_LIMIT }));
}

function secretsShown(context: Context, { secrets }: Decision, deliveries: Delivery[]): Block[] {
  return secrets
    .filter(({ seat, via }) => seat === context.seat && deliveries.includes(via))
    .flatMap(({ secret }) => secretOf(context, secret));
}

interface ReplyOptions {
  /** The command's options are secret, so nothing public may be its response. */
  secretOptions?: boolean;
  /** The private screen that the command came from, as it now stands. */
  redraw?(): PrivateScreen | undefined;
  /** A typed command came from no screen, and is shown that one all the same. */
  redrawsAfterCommand?: boolean;
}

function aboveRedrawn(context: Context, receipt: Block[], options: ReplyOptions): PrivateScreen {
  const isSlashCommand = context.request.ask.kind === "command";
  const redrawn =
    context.onPrivateScreen || (isSlashCommand && options.redrawsAfterCommand) ? options.redraw?.() : undefined;
  const below = redrawn?.privateBlocks ?? [];
  // A line that both have, such as the dice left, is said once.
  const lineOf = (block: Block) => block.kind === "text" && block.markup.source;
  const above = receipt.filter((block) => !lineOf(block) || !below.map(lineOf).includes(lineOf(block)));
  return privately(above, redrawn && above.length > 0 && divider, below);
}

/** How to answer a request whose step has been stored. */
export function replyTo(
  context: Context,
  decision: Decision,
  { table, post }: Committed,
  options: ReplyOptions = {},
): Reply {
  // A step with no events is either silent, or only shows the table.
  const secretOptions = options.secretOptions === true || (post === null && decision.events.length === 0);
  context.table = table;
  const isEdit = post === null || post.kind === "edit";
  const repliesFirst = decision.secrets.some(({ seat, via }) => seat === decision.by && via === "reply");
  const receiptBlocks = () => {
    // The channel tells the story, so a receipt says only what left no line there, or what the table itself did.
    const told = decision.events.filter((one) => isEdit || "table" in one);
    const all = privately(
      !repliesFirst && tell(table.game, told, context.scene),
      secretsShown(context, decision, ["reply", "command-only", "follow-up"]),
    );
    const saysSomething = all.privateBlocks.some((block) => block.kind !== "text" || block.markup.source);
    return saysSomething ? all.privateBlocks : [text(context.t("done"))];
  };
  const receipt = () => context.shown(privately(receiptBlocks()));
  // A public response or follow-up to a private screen would show others a reply to a message that they cannot load.
  const staysPrivate = secretOptions || context.onPrivateScreen;
  const publicMove = !staysPrivate && (!isEdit || decision.events.some((one) => "game" in one));
  if (staysPrivate || repliesFirst || !post) {
    const screen = aboveRedrawn(context, receiptBlocks(), options);
    return { ...context.show(screen), discreet: secretOptions, publicMove };
  }
  const typed = context.request.ask.kind === "command";
  const later = secretsShown(context, decision, typed ? ["command-only", "follow-up"] : ["follow-up"]);
  if (typed && options.redrawsAfterCommand) {
    const withScreen = (above: Block[]) => context.shown(aboveRedrawn(context, above, options));
    const told = () => withScreen(receiptBlocks());
    return { kind: "step", postId: post.id, isEdit, publicMove, receipt: told, afterwards: withScreen(later) };
  }
  const afterwards = later.length > 0 ? context.shown(privately(later)) : null;
  return { kind: "step", postId: post.id, isEdit, publicMove, receipt, afterwards };
}

/** Decides a person's command, stores what comes of it, and works out their reply. */
export function perform(context: Context, command: Command, options: ReplyOptions = {}): Reply {
  return carryOut(context, dryRun(context, command), options);
}

export function carryOut(context: Context, decision: Decision, options: ReplyOptions = {}): Reply {
  if (!decision.changed) {
    const told = secretsShown(context, decision, ["reply", "command-only", "follow-up", "dm"]);
    const screen = aboveRedrawn(context, told.length > 0 ? told : [text(context.t("already-so"))], options);
    return { ...context.show(screen), discreet: options.secretOptions };
  }
  // A silent move adds nothing to the outbox or the story.
  if (decision.events.length > 0 || decision.show) {
    requireNoBacklog(context);
    requireRoomInStory(context, decision);
  }
  return replyTo(context, decision, commit(context.app, context.table, decision, context.request.id), options);
}
