import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { md } from "../../../ui/markup.ts";
import { control, type PrivateScreen } from "../../../ui/screen.ts";
import { commandFor, inspiration } from "../inspiration/inspire.ts";
import { checkRoomInCast, findStanding } from "../rules/cast.ts";
import { COUNTS } from "../rules/events.ts";
import { ABILITIES } from "../rules/state.ts";
import { abilityChoices, figureChoices, holders } from "../screens/choices.ts";
import { desk, figurePanel, tools } from "../screens/desk.ts";
import { KIND_NAMES } from "../wording/phrases.ts";
import {
  checkDirects,
  type Forms,
  idIn,
  type Me,
  move,
  oneOf,
  openAction,
  openPlay,
  type Presses,
  type Wish,
} from "./arguments.ts";
import { actionRisk, askFirst, nextRound, overrule, remove } from "./confirming.ts";
import { choiceField, fields, nameField, proseField } from "./fields.ts";

export function showDirector(me: Me, screen: (director: Me) => PrivateScreen): Wish {
  return checkDirects(me) ?? { show: screen(me) };
}

export const directingPresses: Presses = {
  desk: (_args, me) => showDirector(me, desk),
  tools: (_args, me) => showDirector(me, tools),
  inspire: (_args, me) => showDirector(me, inspiration),
  figure: ([id], me) => {
    const figure = checkDirects(me) ?? findStanding(me.view.table, Number(id));
    return isRefusal(figure) ? figure : { show: figurePanel(me, figure) };
  },
  idea: ([moment, list, index]) => {
    const command = commandFor(list, Number(index));
    return command ? move({ ...command, round: idIn(moment) }) : refuseLate("gone");
  },

  begin: () => move({ type: "begin" }),
  "roll-rest": ([moment]) => move({ type: "roll-rest", round: Number(moment) }),
  "next-round": ([moment, answer], me) => nextRound(me, Number(moment), answer),
  resolve: ([id = "", answer], me) => {
    const risk = checkDirects(me) ? undefined : actionRisk(me.view.table, openAction(me, id), "Resolve anyway");
    return askFirst(me, risk, { type: "resolve", moment: Number(id) }, control("resolve", id), answer);
  },
  rule: ([id, verdict]) => move({ type: "rule", request: Number(id), allow: verdict === "allow" }),
  grant: ([id, ability = ""]) => move({ type: "grant", target: Number(id), ability }),
  "move-item": ([id, to]) => move({ type: "move-item", item: Number(id), to: idIn(to) }),
  remove: ([id, answer], me) => remove(me, Number(id), answer),
  restore: ([id]) => move({ type: "restore", target: Number(id) }),
  overrule: ([moment, id, choice = "", answer], me) => {
    const [count, by] = choice.split(".");
    const what = oneOf(COUNTS, count);
    if (!what) return refuseLate("gone");
    return overrule(me, { type: "overrule", what, by: Number(by), target: idIn(id), round: Number(moment) }, answer);
  },
  "place-piece": ([id]) => move({ type: "place-piece", to: Number(id) }),
  boat: ([round]) => move({ type: "move-boat", to: Number(round) }),
};

const KINDS = ["npc", "challenge", "prop"] as const;

const ABILITY_HINTS = {
  npc: "With none, the first complication defeats them. Each ability takes one more.",
  challenge: "With none, any success clears it. With one, it takes two complications.",
  prop: "A holder who shares it gets 1 more action or reaction a round.",
};

export const directingForms: Forms = {
  narrate: {
    open: (_args, me) =>
      checkDirects(me) ?? {
        title: "Narrate",
        args: [],
        fields: [proseField("text", "What happens?", { required: true })],
      },
    submit: (input) => move({ type: "narrate", text: input.text("text") ?? "" }),
  },

  "bring-in": {
    open([asked], me) {
      const { table } = me.view;
      const play = checkDirects(me) ?? checkRoomInCast(table) ?? (table.phase.name === "lobby" ? null : openPlay(me));
      if (isRefusal(play)) return play;
      if (play?.difficulties === 0) return refuse("no-difficulties");
      const kind = oneOf(KINDS, asked) ?? "npc";
      const abilities = abilityChoices(ABILITIES);
      return {
        title: `New ${KIND_NAMES[kind]}`,
        args: [kind, table.moment],
        intro: play
          ? md`This costs 1 difficulty. You have ${play.difficulties}.`
          : md`This is free until the story begins.`,
        fields: fields(
          nameField("name", "Name", { required: true }),
          choiceField("ability1", "Ability", abilities, { hint: ABILITY_HINTS[kind], placeholder: "None" }),
          kind === "npc" && choiceField("ability2", "Second ability", abilities, { placeholder: "None" }),
          kind === "prop" &&
            choiceField("holder", "Held by", figureChoices(table, holders(table)), {
              placeholder: "Nobody",
              forTheRest: "For anyone else, leave this blank and hand it over from your desk, free.",
            }),
          me.scene.pace !== "voice" && proseField("text", "What do the players see?"),
        ),
      };
    },
    submit: (input, [kind, moment]) =>
      move({
        type: "bring-in",
        kind: oneOf(KINDS, kind) ?? "npc",
        round: Number(moment),
        name: input.text("name") ?? "",
        abilities: ["ability1", "ability2"].flatMap((id) => input.text(id) ?? []),
        holder: idIn(input.text("holder")),
        text: input.text("text"),
      }),
  },
};
