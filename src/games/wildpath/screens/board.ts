import type { SeatId } from "../../../engine/world.ts";
import { join, type Markup, md } from "../../../ui/markup.ts";
import { type Block, type Button, blocks, button, buttons, control, text, textWithButton } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { lessons } from "../rules/lessons.ts";
import { characters, equipmentOf, figureWith } from "../rules/model/cast.ts";
import { type Character, LIMITS } from "../rules/model/state.ts";
import { clockKey } from "../rules/round/clocks.ts";
import type { ActionView, PlayView, PublicView } from "../rules/views.ts";
import { goalLine, readyMadeMenu, whereItStands } from "./adventure.ts";
import { lessonText } from "./lessons.ts";
import { abilityList, boldNames, faces, movesLeft, reserves } from "./phrases.ts";
import { credits } from "./recap.ts";
import type { Reader, Scene } from "./variant.ts";
import {
  actionLine,
  answerButtons,
  awaitedDirector,
  blowButtons,
  blowLine,
  followUpButton,
  rulingButton,
  rulingLine,
  sayButton,
  withDeadline,
} from "./waiting.ts";

/** The board is under every move, so it shows only the newest of each. The rest are on the sheets. */
export const SHOWN = { actions: 3, blows: 1, joined: 5, prompts: 3 };

export function heading(view: PublicView, { t, variant }: Reader): Markup {
  const { phase } = view;
  const title = view.adventure?.title ?? { id: variant.texts.title };
  if (!("number" in phase)) return md`**${t.of(title)}** · ${t(`wildpath-phase-${phase.name}`)}`;
  const status =
    phase.name === "playing" ? t("wildpath-difficulties", { count: phase.difficulties }) : t("wildpath-phase-rolling");
  return join(
    [md`**${t("wildpath-round", { round: phase.number })}**`, status, variant.roundNote?.(phase.number, t)],
    " · ",
  );
}

function openDice(t: Words, { openBudgets }: PublicView): Block[] {
  return openBudgets.map(({ owner, budget }) => {
    const left = t("wildpath-open-budget", { name: owner.name, dice: faces(budget.dice), ...movesLeft(budget) });
    return text(md`-# ${join([left, reserves(t, budget)], " · ")}`);
  });
}

function ruling(view: PublicView, scene: Scene): Block[] {
  return rulingLine(view, scene).map((line) =>
    line.kind === "text" ? textWithButton(line.markup, rulingButton(scene.t)) : line,
  );
}

function lesson(view: PublicView, scene: Scene): Block | undefined {
  const shown = lessons(view).find(({ key }) => scene.explains(key));
  return shown && text(lessonText(shown.key, view, scene));
}

/** Only the latest defeat, and only in its own round. The rest are on their tellers' sheets. */
function untoldFate({ fallen }: PublicView, round: number, { t, name, isComputer }: Scene): Block[] | false {
  const last = fallen.at(-1);
  if (!last?.teller || last.round !== round || isComputer(last.teller)) return false;

  const question = t("wildpath-ask-how", { person: name(last.teller), name: last.figure.name });
  return [textWithButton(question, button(t.plain("wildpath-button-say-how"), control("fate", last.figure.id)))];
}

/** A line each for a few, and only the names of many, so that the lobby fits on a phone. */
function joinedSoFar(view: PublicView, scene: Scene): Block[] {
  const { t } = scene;
  const joined = characters(view);
  const title = (one: Character) =>
    join(
      [md`**${t.of(one.name)}** (${scene.name(one.seat)})`, view.adventure?.answered.includes(one.seat) && "💭"],
      " ",
    );
  if (joined.length > SHOWN.joined) return [text(t.list(joined.map(title)))];
  return joined.map((one) => {
    const [item, ...more] = equipmentOf(view, one);
    const carried = more.length > 0 ? t("wildpath-count-items", { count: more.length + 1 }) : item && t.of(item.name);
    return text(md`- ${title(one)}: ${join([abilityList(t, one.abilities), carried], " · ")}`);
  });
}

function lobby(view: PublicView, scene: Scene): Block[] {
  const { t } = scene;
  const joined = characters(view);
  const needed = view.fewestCharacters - joined.length;
  const { present, seat } = view.director;
  const hostBegins = present && scene.isComputer(seat);
  const director = hostBegins ? { present, director: scene.name(scene.host) } : awaitedDirector(view, scene);
  const readyMade = readyMadeMenu(t, view);
  return blocks(
    joinedSoFar(view, scene),
    text(readyMade.length > 0 ? t("wildpath-lobby-choose") : t("wildpath-lobby-join", { limit: LIMITS.players })),
    text(
      needed > 0
        ? md`${t("wildpath-lobby-needs", { needed, joined: joined.length })} ${t("wildpath-lobby-then", director)}`
        : t("wildpath-lobby-ready", director),
    ),
    ruling(view, scene),
    readyMade,
    buttons(
      button(t.plain("wildpath-button-join"), control("join"), readyMade.length > 0 ? "secondary" : "primary"),
      sayButton(scene),
      button(t.plain("wildpath-button-begin"), control("begin"), "success"),
    ),
  );
}

function rolling(view: PublicView, unrolled: SeatId[], scene: Scene): Block[] {
  const { t } = scene;
  return blocks(
    openDice(t, view),
    text(
      withDeadline(
        scene,
        t("wildpath-waiting-to-roll", { people: scene.awaited(unrolled) }),
        clockKey.roll(view.moment),
        "roll",
      ),
    ),
    lesson(view, scene),
    ruling(view, scene),
    buttons(
      button(t.plain("wildpath-button-roll"), control("roll", view.moment), "primary"),
      sayButton(scene),

      view.mayJoinLate && button(t.plain("wildpath-button-join"), control("join")),
    ),
  );
}

function actionLines(view: PublicView, action: ActionView, scene: Scene): Block[] {
  const { target } = action;
  const defender = target?.kind === "prop" ? figureWith(view, target.holder) : target;
  const canTwist = defender?.kind === "character" && defender !== action.actor && defender.assets.length > 0;
  return blocks(actionLine(view, action, scene), canTwist && text(md`-# ${scene.t("wildpath-may-twist")}`));
}

function followUpLine({ successes }: PlayView, { t, awaited }: Scene): Block | false {
  const names = successes
    .filter(({ actor }, at) => successes.findIndex((one) => one.actor.id === actor.id) === at)
    .map(({ actor, seat }) => md`**${t.of(actor.name)}** (${awaited([seat])})`);
  return names.length > 0 && text(md`🎯 ${t("wildpath-follow-ups-open", { names: t.list(names) })}`);
}

/** The most urgent first. What does not fit is on the sheet of whoever can use it. */
function prompts(view: PublicView, play: PlayView, { t }: Scene): Button[] {
  const blow = play.blows.at(-1);
  const [block, acceptDefeat] = blow ? blowButtons(t, blow) : [];
  return [
    ...answerButtons(t, play.actions),
    block,
    acceptDefeat,
    play.successes.length > 0 ? followUpButton(t) : undefined,
    view.requests.length + view.growthRequests.length > 0 ? rulingButton(t) : undefined,
  ].filter((one) => one !== undefined);
}

/** What comes and goes ends the first row, so that no other button moves and a phone needs only two rows. */
function moves(view: PublicView, urgent: Button[], scene: Scene): Block[] {
  const { t } = scene;
  if (characters(view).length > 0) {
    return [
      buttons(
        button(t.plain("wildpath-button-act"), control("act", view.moment), "primary"),
        sayButton(scene),
        ...urgent,
        // The bot has rolled, so this only shows the dice.
        scene.pace === "post" &&
          urgent.length === 0 &&
          button(t.plain("wildpath-button-roll"), control("roll", view.moment)),
      ),
      buttons(button(t.plain("wildpath-button-done"), control("done", view.moment))),
    ];
  }
  // With nobody standing, the way on is a new character, or the round that brings one in.
  const join = view.mayJoinLate && button(t.plain("wildpath-button-join"), control("join"), "primary");
  const nextRound = button(t.plain("wildpath-button-next-round"), control("next-round", view.moment), "success");
  return [buttons(join, sayButton(scene), ...urgent), buttons(view.arriving.length > 0 && nextRound)];
}

function overflow(play: PlayView, scene: Scene): Block | false {
  const blows = play.blows.slice(0, -SHOWN.blows);
  const actions = play.actions.slice(0, -SHOWN.actions);
  const seats = new Set([...blows.map(({ victim }) => victim.seat), ...actions.flatMap(({ awaiting }) => awaiting)]);
  const count = blows.length + actions.length;
  return (
    count > 0 &&
    text(scene.t("wildpath-more-open", { count, waiting: seats.size > 0, people: scene.awaited([...seats]) }))
  );
}

/** With nobody standing, the round needs a new character, or else to end so that one can come in. */
function nobodyStanding(view: PublicView, scene: Scene): Markup {
  const { t } = scene;
  if (view.arriving.length === 0) return t("wildpath-nobody-standing");
  return t("wildpath-next-round-brings", {
    names: boldNames(
      t,
      view.arriving.map(({ name }) => name),
    ),
    ...awaitedDirector(view, scene),
  });
}

function roundStatus(view: PublicView, play: PlayView, scene: Scene): Markup {
  const { t } = scene;
  const { unfinished } = play;
  const isEmpty = characters(view).length === 0;
  if (!isEmpty && unfinished.length === 0) return t("wildpath-nobody-here");
  const waiting = isEmpty
    ? nobodyStanding(view, scene)
    : t("wildpath-waiting-for", { people: scene.awaited(unfinished) });
  return withDeadline(scene, waiting, play.quietClock, "round");
}

function playing(view: PublicView, play: PlayView, top: Block[], scene: Scene): Block[] {
  const urgent = prompts(view, play, scene).slice(0, SHOWN.prompts);
  // What can wait is asked only on a quiet board.
  const canWait = blocks(scene.variant.boardQuestion?.(scene), untoldFate(view, play.number, scene));
  return blocks(
    top,
    openDice(scene.t, view),
    urgent.length < 2 && canWait,
    play.blows.slice(-SHOWN.blows).map((blow) => blowLine(blow, scene)),
    play.actions.slice(-SHOWN.actions).flatMap((action) => actionLines(view, action, scene)),
    overflow(play, scene),
    followUpLine(play, scene),
    rulingLine(view, scene),
    play.actions.length + play.blows.length === 0 && text(roundStatus(view, play, scene)),
    lesson(view, scene),
    moves(view, urgent, scene),
  );
}

export function board(view: PublicView, scene: Scene): Block[] {
  const { phase } = view;
  const top = blocks(text(heading(view, scene)), goalLine(scene.t, view), scene.variant.boardLines?.(scene));
  switch (phase.name) {
    case "lobby":
      return blocks(top, lobby(view, scene));
    case "rolling":
      return blocks(top, scene.variant.boardQuestion?.(scene), rolling(view, phase.unrolled, scene));
    case "playing":
      return playing(view, phase, top, scene);
    case "over": {
      const outcome =
        scene.variant.outcome?.(scene.t) ??
        whereItStands(scene.t, view) ??
        scene.t("wildpath-ran-for", { rounds: phase.rounds });
      return blocks(
        top,
        scene.variant.boardQuestion?.(scene),
        text(outcome),
        phase.rounds > 0 && credits(view, scene),
        // An adventure's ending has said what became of them.
        !view.adventure?.ending && untoldFate(view, phase.rounds, scene),
      );
    }
  }
}
