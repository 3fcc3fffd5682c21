import type { Scene } from "../../../ui/game.ts";
import { join, lines, type Markup, md } from "../../../ui/markup.ts";
import { holderOf } from "../rules/cast.ts";
import { entriesOf } from "../rules/needs.ts";
import { outcomeOf } from "../rules/reveal.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type Reveal } from "../rules/state.ts";
import type { HatView, LobbyView, PublicView, PublicVisit, VisitsView } from "../rules/views.ts";
import { playsAlone } from "./audience.ts";
import { awaitsPitch, unfinishedVisits } from "./buttons.ts";
import { eveningTally } from "./evening.ts";
import { boardLesson } from "./lessons.ts";
import { castList, described, needNames } from "./names.ts";

function lobby(view: LobbyView, scene: Scene): Markup {
  const { t } = scene;
  const { rating, numbersBy } = view.setup;
  const missing = MIN_PLAYERS - view.players.length;
  const notes = [
    t("wrongturn-board-rating", {
      rating: t(`wrongturn-rating-${rating}`),
      meaning: t(`wrongturn-rating-${rating}.meaning`),
    }),
    (!holderOf(view, "mayor") || numbersBy === "mayor") && t("wrongturn-board-mayor", { numbersBy }),
    (!holderOf(view, "adventurer") || !holderOf(view, "mayor")) && t("wrongturn-board-unclaimed"),
  ];
  return lines(
    view.evening.games > 0 && eveningTally(view.evening, scene),
    t("wrongturn-board-lobby", { seated: view.players.length, max: MAX_PLAYERS }),
    view.evening.games === 0 && missing > 0 && t("wrongturn-board-premise"),
    castList(view.players, [], scene),
    missing > 0
      ? t("wrongturn-board-more-players", { missing, host: scene.name(scene.host) })
      : t("wrongturn-board-begin", { host: scene.awaited([scene.host]) }),
    md`-# ${join(notes, " ")}`,
  );
}

function hat(view: HatView, scene: Scene): Markup {
  const { t } = scene;
  const mayor = holderOf(view, "mayor");
  const people = view.wordsAwaited.filter((seat) => !scene.isComputer(seat));
  return lines(
    t("wrongturn-board-hat"),
    people.length > 0 && t("wrongturn-board-words", { npcs: scene.awaited(people) }),
    people.length === 0 && view.wordsAwaited.length > 0 && t("wrongturn-board-computer-words"),
    view.numbersAwaited && mayor && t("wrongturn-board-numbers", { mayor: scene.awaited([mayor]) }),
  );
}

function choosing(view: VisitsView, scene: Scene): Markup {
  const { t } = scene;
  const next = needNames(entriesOf(view.needs).slice(0, 1), t);
  return lines(
    t(view.settingUp ? "wrongturn-board-first-visit" : "wrongturn-board-next-visit", { count: view.unvisited.length }),
    boardLesson(view, scene),
    t("wrongturn-board-pick", { adventurer: scene.awaited([view.adventurer]), need: next }),
  );
}

function visiting(view: VisitsView, visit: PublicVisit, scene: Scene): Markup {
  const { adventurer } = view;
  const { t, name, pace } = scene;
  const heading = t("wrongturn-board-visit", { npc: name(visit.cardHolder) });
  if (visit.played) return heading;
  if (awaitsPitch(visit, scene)) return lines(heading, t("wrongturn-board-computer-pitch", { npc: name(visit.npc) }));
  return lines(
    md`${heading} · ${t("wrongturn-board-scene", { both: scene.awaited([adventurer, visit.npc]), pace })}`,
    // The request is just above, so a lesson takes its place.
    !boardLesson(view, scene) && md`-# ${described(visit.need, t)}`,
  );
}

function revealing(view: VisitsView, { tallies }: Reveal, scene: Scene): Markup {
  const turner = scene.awaited([holderOf(view, "adventurer") ?? scene.host]);
  return scene.t("wrongturn-board-revealing", { count: view.cards - tallies.length, name: turner });
}

export function boardText(view: PublicView, scene: Scene): Markup {
  const { t, pace } = scene;
  if (view.phase === "lobby") return lobby(view, scene);
  if (view.phase === "hat") return hat(view, scene);
  if (view.phase === "over") {
    if (!view.result) return t("wrongturn-board-closed");
    const question = t(`wrongturn-telling-${outcomeOf(view.result.total)}-${view.result.telling}.question`);
    const alone = playsAlone(view, scene);
    return lines(
      t(alone ? "wrongturn-board-end-alone" : "wrongturn-board-end", { pace, question }),
      view.evening.games > 1 && eveningTally(view.evening, scene),
    );
  }
  const { stage } = view;
  switch (stage.is) {
    case "choosing":
      return choosing(view, scene);
    case "visiting":
      return visiting(view, stage.visit, scene);
    case "ready":
      return t("wrongturn-board-ready", { adventurer: scene.awaited([view.adventurer]) });
    case "revealing":
      return revealing(view, stage.reveal, scene);
    case "no-adventurer":
      return t("wrongturn-board-no-adventurer", {
        host: scene.awaited([scene.host]),
        early: unfinishedVisits(view).length > 0,
      });
  }
}
