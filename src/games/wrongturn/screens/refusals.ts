import { NAME_LIMIT, NARRATION_LIMIT } from "../../../engine/text.ts";
import type { Reader } from "../../../ui/game.ts";
import { join, type Markup, signed } from "../../../ui/markup.ts";
import { MAX_ONLOOKERS } from "../rules/audience-state.ts";
import type { Reason } from "../rules/refusals.ts";
import { DETAIL_LIMIT, type Entry, MAX_PLAYERS, MIN_PLAYERS } from "../rules/state.ts";
import { WORD_LIMIT } from "../rules/words.ts";
import { cardRange, exampleDeal, names, needNames } from "./names.ts";

const LIMITS = {
  "table-full": MAX_PLAYERS,
  "audience-full": MAX_ONLOOKERS,
  "too-many-details": DETAIL_LIMIT,
  "text-too-long": NARRATION_LIMIT,
  "shopkeeper-too-long": NAME_LIMIT,
};

/** Enough of what was typed to recognise it by. */
function excerpt(typed: string): string {
  const letters = [...typed];
  return letters.length > 40 ? `${letters.slice(0, 40).join("")}…` : typed;
}

export function refusal(reason: Reason, reader: Reader): Markup {
  const { t, name } = reader;
  const suggest = (why: "unknown-need" | "need-not-in-table", need: Entry | undefined, needs: Entry[]) => {
    const advice = t(`wrongturn-refusal-${why}.advice`, { needs: needNames(needs, t, "or") });
    return join([t(`wrongturn-refusal-${why}`), need && t("wrongturn-did-you-mean", { need }), advice], " ");
  };
  switch (reason.why) {
    case "table-full":
    case "audience-full":
    case "too-many-details":
    case "text-too-long":
    case "shopkeeper-too-long":
      return t(`wrongturn-refusal-${reason.why}`, { max: LIMITS[reason.why] });
    case "not-playing":
      return t(reason.canJoin ? "wrongturn-sheet-can-join" : "wrongturn-refusal-not-playing");
    case "role-taken":
      return t("wrongturn-refusal-role-taken", { name: name(reason.holder), role: reason.role });
    case "too-few-players":
      return t("wrongturn-refusal-too-few-players", {
        ...reason,
        min: MIN_PLAYERS,
        missing: MIN_PLAYERS - reason.seated,
      });
    case "adventurer-only":
      if (!reason.adventurer) return t("wrongturn-refusal-no-adventurer");
      return t("wrongturn-refusal-adventurer-only", { adventurer: name(reason.adventurer) });
    case "mayor-only":
      if (!reason.mayor) return t("wrongturn-refusal-no-mayor", { chore: reason.chore });
      return t("wrongturn-refusal-mayor-only", { chore: reason.chore, mayor: name(reason.mayor) });
    case "unknown-need":
      return suggest(reason.why, reason.meant, reason.needs);
    case "need-not-in-table":
      return suggest(reason.why, reason.meant, reason.examples);
    case "not-a-repeat":
      return t("wrongturn-refusal-not-a-repeat", reason);
    case "bad-word":
      return t(`wrongturn-refusal-bad-word.${reason.fault}`, { typed: excerpt(reason.typed), max: WORD_LIMIT });
    case "bad-guess":
      return t(`wrongturn-refusal-bad-guess.${reason.fault}`, { max: WORD_LIMIT });
    case "not-a-number":
      return t("wrongturn-refusal-not-a-number", { typed: excerpt(reason.typed), example: exampleDeal(reason.wanted) });
    case "card-count":
      return t("wrongturn-refusal-card-count", reason);
    case "card-too-big":
      return t("wrongturn-refusal-card-too-big", {
        typed: excerpt(reason.typed),
        players: reason.limit,
        ...cardRange(reason.limit),
      });
    case "card-sum":
      return t("wrongturn-refusal-card-sum", {
        sum: signed(reason.sum),
        tooHigh: reason.sum > 0,
        gap: Math.abs(reason.sum),
      });
    case "visit-open":
    case "scene-not-yours":
      return t(`wrongturn-refusal-${reason.why}`, { npc: name(reason.npc) });
    case "cannot-visit":
      return t("wrongturn-refusal-cannot-visit", {
        visited: reason.visited,
        npcs: names(reason.unvisited, reader, "or"),
      });
    case "already-chosen":
      return t("wrongturn-refusal-already-chosen", reason);
    case "visits-left":
      return t("wrongturn-refusal-visits-left", { npcs: names(reason.unvisited, reader) });
    case "no-such-seat":
    case "has-a-seat":
    case "face-taken":
    case "shopkeeper-taken":
    case "own-seat-only":
    case "knows-a-secret":
      return t(`wrongturn-refusal-${reason.why}`, { name: name(reason.seat) });
    default:
      return t(`wrongturn-refusal-${reason.why}`);
  }
}
