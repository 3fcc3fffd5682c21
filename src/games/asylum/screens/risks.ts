import { join, type Markup, md } from "../../../ui/markup.ts";
import { freeAbilities, isMain, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import type { Character, Figure } from "../../wildpath/rules/model/state.ts";
import { type ActionView, isShielded } from "../../wildpath/rules/views.ts";
import { boldNames } from "../../wildpath/screens/phrases.ts";
import type { Risk, Step } from "../../wildpath/screens/variant.ts";
import { doomedIn } from "../rules/views.ts";
import type { Viewer } from "./sheet.ts";

function isConvictInPlay({ view }: Viewer, figure: Figure | undefined): figure is Character {
  return "number" in view.table.phase && isMain(figure);
}

/** A convict who holds an asset is not at risk yet: they can still block the blow. */
function wouldFall(me: Viewer, target: Figure | undefined, complications: number): target is Character {
  return isConvictInPlay(me, target) && target.assets.length === 0 && freeAbilities(target).length < complications;
}

/** The arguments for a warning that this convict will be out. */
function stakes({ view }: Viewer, { name }: Figure) {
  return { name, endsGame: mainCharacters(view.table).length === 2 };
}

function defeatRisk({ view }: Viewer, victim: Figure, question: Markup, label: string): Risk {
  return { key: `${victim.id}.${mainCharacters(view.table).length}`, question, label };
}

function riskFrom(cause: "complication" | "removal" | "last-asset", me: Viewer, victim: Figure): Risk {
  const { t } = me;
  const question = md`${t(`asylum-cause-${cause}`)} ${t("asylum-out-for-good", stakes(me, victim))}`;
  return defeatRisk(
    me,
    victim,
    question,
    t.plain(cause === "removal" ? "asylum-button-remove" : "asylum-button-defeat"),
  );
}

function actionRisk(me: Viewer, { actor, target, plan }: ActionView, by: "pass" | "resolve"): Risk | undefined {
  if (plan !== "complication" || !wouldFall(me, target, 1) || isShielded(me.view.table, target)) return undefined;
  const question = me.t("asylum-confirm-action", { actor: actor.name, ...stakes(me, target) });
  return defeatRisk(me, target, question, me.t.plain(`asylum-button-anyway-${by}`));
}

function roundEndRisk({ view, t }: Viewer, by: "done" | "director"): Risk | undefined {
  const { phase, boat } = view.table;
  const doomed = doomedIn(view.table);
  if (!("number" in phase) || phase.number < boat || doomed.length === 0) return undefined;
  const names = boldNames(
    t,
    doomed.map(({ name }) => name),
  );
  const question = join(
    [by === "done" && t("asylum-others-done"), t("asylum-confirm-mountain", { phase: phase.name, names })],
    " ",
  );
  return { key: `${phase.name}-${doomed.length}`, question, label: t.plain("asylum-button-end-round") };
}

/** A1, A6: a defeat is final, so whatever could bring one is confirmed first. */
export function riskOf(me: Viewer, step: Step): Risk | undefined {
  switch (step.of) {
    case "complication":
      return wouldFall(me, step.target, step.count) ? riskFrom(step.of, me, step.target) : undefined;
    case "removal":
      return isConvictInPlay(me, step.target) ? riskFrom(step.of, me, step.target) : undefined;
    case "last-asset":
      return riskFrom(step.of, me, step.target);
    case "accepting-defeat": {
      const question = me.t("asylum-confirm-defeat", stakes(me, step.target));
      return defeatRisk(me, step.target, question, me.t.plain("wildpath-button-let-it-land"));
    }
    case "action":
      return actionRisk(me, step.action, step.by);
    case "round-end":
      return roundEndRisk(me, step.by);
  }
}
