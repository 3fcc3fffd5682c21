import type { Scene } from "../../../ui/game.ts";
import { join, lines, type Markup, md } from "../../../ui/markup.ts";
import { holderOf, npcsOf } from "../rules/cast.ts";
import { entriesOf } from "../rules/needs.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../rules/state.ts";
import type { HatView, LobbyView, PublicView, PublicVisit, VisitsView } from "../rules/views.ts";
import { remindedOfCloseEnough, unfinishedVisits } from "./buttons.ts";
import { castList, names, needNames } from "./names.ts";

function lobby(view: LobbyView, scene: Scene): Markup {
  const { t } = scene;
  const { rating, numbersBy } = view.setup;
  const missing = MIN_PLAYERS - view.players.length;
  const notes = [
    t("wrongturn-board-rating", {
      rating: t(`wrongturn-rating-${rating}`),
      meaning: t(`wrongturn-rating-${rating}.meaning`),
    }),
    t("wrongturn-board-mayor", { numbersBy }),
    (!holderOf(view, "adventurer") || !holderOf(view, "mayor")) && t("wrongturn-board-unclaimed"),
  ];
  return lines(
    t("wrongturn-board-lobby", { seated: view.players.length, max: MAX_PLAYERS }),
    castList(view.players, [], scene),
    missing > 0
      ? t("wrongturn-board-more-players", { missing, host: scene.name(scene.host) })
      : t("wrongturn-board-begin", { host: scene.awaited([scene.host]) }),
    md`-# ${join(notes, " ")}`,
  );
}

function setupNote(view: HatView | VisitsView, { t }: Scene): Markup | false {
  return view.settingUp && t(`wrongturn-board-setup-${view.phase}`, { repeats: view.repeats.length > 0 });
}

function hat(view: HatView, scene: Scene): Markup {
  const { t } = scene;
  const mayor = holderOf(view, "mayor");
  const ready = npcsOf(view).filter((npc) => !view.wordsAwaited.includes(npc));
  return lines(
    t("wrongturn-board-hat"),
    ready.length > 0 && t("wrongturn-board-words-in", { npcs: names(ready, scene) }),
    view.wordsAwaited.length > 0 && t("wrongturn-board-words", { npcs: scene.awaited(view.wordsAwaited) }),
    view.numbersAwaited && mayor && t("wrongturn-board-numbers", { mayor: scene.awaited([mayor]) }),
    setupNote(view, scene),
  );
}

function choosing(view: VisitsView, scene: Scene): Markup {
  const { t } = scene;
  const needs = entriesOf(view.needs);
  return lines(
    t(view.settingUp ? "wrongturn-board-first-visit" : "wrongturn-board-next-visit", { count: view.unvisited.length }),
    t("wrongturn-board-pick", { adventurer: scene.awaited([view.adventurer]), need: needNames(needs.slice(0, 1), t) }),
    needs.length > 1 && t("wrongturn-board-later-needs", { needs: needNames(needs.slice(1), t) }),
    setupNote(view, scene),
  );
}

function sceneDirections({ adventurer }: VisitsView, visit: PublicVisit, scene: Scene): Markup {
  const { t, name, pace } = scene;
  if (visit.settled || visit.choice)
    return t("wrongturn-board-one-choice", { adventurer: scene.awaited([adventurer]) });
  if (visit.offer) return t("wrongturn-board-both-choices", { adventurer: scene.awaited([adventurer]) });
  const both = scene.awaited([adventurer, visit.npc]);
  return t("wrongturn-board-scene", { both, pace, npc: name(visit.npc), adventurer: name(adventurer) });
}

function stageText(view: VisitsView, scene: Scene): Markup {
  const { t } = scene;
  const { stage } = view;
  switch (stage.is) {
    case "choosing":
      return choosing(view, scene);
    case "visiting":
      return lines(
        t("wrongturn-board-visit", { npc: scene.name(stage.visit.cardHolder) }),
        sceneDirections(view, stage.visit, scene),
        !stage.visit.settled && t("wrongturn-board-guess"),
        !stage.visit.choice && t("wrongturn-board-choose"),
      );
    case "ready":
      return t("wrongturn-board-ready", { adventurer: scene.awaited([view.adventurer]) });
    case "no-adventurer":
      return t("wrongturn-board-no-adventurer", {
        host: scene.awaited([scene.host]),
        early: unfinishedVisits(view).length > 0,
      });
  }
}

export function boardText(view: PublicView, scene: Scene): Markup {
  const { t, pace } = scene;
  if (view.phase === "lobby") return lobby(view, scene);
  if (view.phase === "hat") return hat(view, scene);
  if (view.phase === "over") return view.result ? t("wrongturn-board-end", { pace }) : t("wrongturn-board-closed");
  const reminded = remindedOfCloseEnough(view);
  const lastChance = view.stage.is === "ready";
  return lines(
    stageText(view, scene),
    reminded.length > 0 && t("wrongturn-board-close-enough", { npcs: names(reminded, scene), lastChance }),
  );
}
