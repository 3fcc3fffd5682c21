import { lengthOf, NAME_LIMIT } from "../../engine/text.ts";
import { isStoreFailure, isStoreUnavailable } from "../../store/failures.ts";
import { NO_GAME, parseControlId } from "../../ui/control-id.ts";
import { copyable, md } from "../../ui/markup.ts";
import { type Block, blocks, button, buttons, control, divider, privately, text } from "../../ui/screen.ts";
import type { App } from "../app.ts";
import { noteWriting } from "../clocks/computer-pacing.ts";
import { Context, RefusalError } from "../controls/context.ts";
import { markPresent } from "../privacy/servers.ts";
import type { Reply, Request } from "../request.ts";
import { boardOf } from "../screens/board.ts";
import { sceneOf } from "../screens/scene.ts";
import { DamagedGame, stampOf, tableIn } from "../tables/load.ts";
import { EDIT_AGAIN, route } from "./routing.ts";

const DRAFTS_KEPT = 10;

function refusalFor({ app: { log }, request, t }: Context, error: unknown): RefusalError {
  const channel = request.channelId;
  if (error instanceof RefusalError) return error;
  if (error instanceof DamagedGame) return new RefusalError(t("damaged-game"));
  if (isStoreUnavailable(error)) {
    log.warn({ channel, err: error }, "the database cannot be written");
    return new RefusalError(t("refusal-not-saved"));
  }
  log.error({ channel, err: error }, "a request failed");
  return new RefusalError(t("refusal-bug"));
}

/** Nothing that someone typed is lost: prose is given back, and a form is kept behind Edit again. */
function typedTextBack({ app, request: { id, ask, person }, t }: Context): Block[] {
  if (ask.kind !== "form" && ask.kind !== "command") return [];
  const prose = Object.entries(ask.values).flatMap(([name, value]) =>
    typeof value === "string" && value.trim() && (name === "text" || lengthOf(value) > NAME_LIMIT) ? [value] : [],
  );
  const form = ask.kind === "form" && parseControlId(ask.controlId);
  // Enough of the interaction's id to tell one person's drafts apart, and short enough for a button.
  const draft = { id: id.slice(-10), values: ask.values };
  if (form) app.drafts.set(person.id, [...(app.drafts.get(person.id) ?? []), draft].slice(-DRAFTS_KEPT));
  return blocks(
    prose.length > 0 && [text(t("what-you-wrote")), ...prose.map((typed) => text(copyable(typed)))],
    form &&
      buttons(button(t.plain("button-edit-again"), control(EDIT_AGAIN, draft.id, form.name, ...form.args), "primary")),
  );
}

function refusalReply(context: Context, { explanation, instead }: RefusalError): Reply {
  let stamp = NO_GAME;
  let controls = instead === "board" ? [] : instead;
  try {
    // Loaded afresh, since the context may hold a step that was rolled back.
    const table = tableIn(context.app, context.request.channelId);
    if (table) stamp = stampOf(table);
    if (table && instead === "board") controls = [divider, ...boardOf(table, sceneOf(table, context.t))];
  } catch (err) {
    // The refusal goes out all the same. It has already told of a damaged game or a failing store.
    if (!(err instanceof DamagedGame || isStoreFailure(err)))
      context.app.log.error({ err }, "a board could not be drawn");
  }
  const screen = privately(text(md`⚠️ ${explanation}`), typedTextBack(context), controls);
  return { kind: "private", refused: true, replaces: false, screen, stamp };
}

function answer(app: App, request: Request, backlog: () => number): Reply {
  const context = new Context(app, request, backlog);
  try {
    if (request.ask.kind === "suggest") return route(context);
    markPresent(app, request.guildId);
    return app.store.atomically(() => {
      if (app.store.steps.has(request.id)) throw new RefusalError(context.t("refusal-counted"), "board");
      return route(context);
    });
  } catch (error) {
    const { underWay } = app.store.rebuilds;
    if (underWay && isStoreUnavailable(error) && request.ask.kind !== "suggest")
      return { kind: "needs-store", writable: underWay };
    const refusal = refusalFor(context, error);
    return request.ask.kind === "suggest" ? { kind: "choices", choices: [] } : refusalReply(context, refusal);
  }
}

/** Loads, decides and commits, as one transaction. Whatever goes wrong, the person gets a reply and no table is harmed. */
export function handle(app: App, request: Request, backlog: () => number): Reply {
  const reply = answer(app, request, backlog);
  noteWriting(app, request, reply);
  return reply;
}
