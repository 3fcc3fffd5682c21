import { refuse } from "../../../engine/outcome.ts";
import type { Input } from "../../../ui/game.ts";
import type { CommandOf } from "../rules/model/commands.ts";
import { COUNTS } from "../rules/model/events.ts";
import { LIMITS } from "../rules/model/state.ts";
import { playIn } from "../rules/views.ts";
import { holders, idleNpcs, npcs, onStage, restorable, targetsFor } from "../screens/choices.ts";
import { inspiration } from "../screens/inspiration.ts";
import type { Viewer } from "../screens/variant.ts";
import { abilitiesIn, type Intent, move, narrateWith, oneOf, type Subcommands, textsIn } from "./arguments.ts";
import { askNextRound, askOverrule, askRemove } from "./confirming.ts";
import { showDirector } from "./directing.ts";
import {
  abilityOption,
  choiceOption,
  LAST,
  nameOption,
  othersActing,
  PICTURE,
  required,
  textOption,
  WORDS,
} from "./options.ts";
import { targetsEquipment } from "./player-commands.ts";

const NAME = required(textOption("name"));
const SIGHT = textOption("text");

const wholeCast = ({ view }: Viewer) => targetsFor(view.table, null);
const anyHolder = ({ view }: Viewer) => holders(view.table);

function bringIn(kind: CommandOf<"bring-in">["kind"]): (input: Input) => Intent {
  return (input) =>
    move({
      type: "bring-in",
      kind,
      name: input.text("name") ?? "",
      abilities: abilitiesIn(input),
      ...textsIn(input, "holder", "text"),
    });
}

export const directorCommands: Subcommands = {
  begin: { run: () => move({ type: "begin" }) },
  "next-round": { run: (_input, me) => askNextRound(me) },
  "roll-rest": { run: () => move({ type: "roll-rest" }) },
  resolve: {
    options: [
      nameOption("actor", (me) => [
        ...(playIn(me.view.table)?.blows ?? []).map(({ victim }) => victim),
        ...othersActing(me),
      ]),
    ],
    run: (input) => move({ type: "resolve", actor: input.text("actor") }),
  },

  act: {
    options: [
      required(nameOption("npc", idleNpcs)),
      WORDS,
      nameOption("target", ({ view }) => onStage(view.table, null)),
      choiceOption("then", ["complication"]),
      LAST,
    ],
    run: (input) =>
      move({
        type: "npc-act",
        npc: input.text("npc") ?? "",
        ...textsIn(input, "text", "target"),
        plan: oneOf(["complication"], input.text("then")),
        last: input.text("last") === "yes",
      }),
  },
  react: {
    options: [
      nameOption("npc", ({ view }) => npcs(view.table)),
      WORDS,
      nameOption("actor", (me) =>
        (playIn(me.view.table)?.actions ?? []).map(({ actor }) => actor).filter(({ kind }) => kind === "character"),
      ),
    ],
    run: (input) => move({ type: "npc-react", ...textsIn(input, "npc", "text", "actor") }),
  },
  complicate: {
    options: [
      nameOption("npc", (me) =>
        (playIn(me.view.table)?.successes ?? []).map(({ actor }) => actor).filter(({ kind }) => kind === "npc"),
      ),
      abilityOption("ability"),
      nameOption("item", targetsEquipment),
      WORDS,
    ],
    run: (input) => move({ type: "npc-complicate", ...textsIn(input, "npc", "ability", "item", "text") }),
  },

  npc: {
    options: [NAME, abilityOption("ability1"), abilityOption("ability2"), SIGHT],
    run: bringIn("npc"),
  },
  challenge: {
    options: [NAME, abilityOption("ability"), SIGHT],
    run: bringIn("challenge"),
  },
  prop: {
    options: [NAME, abilityOption("ability"), nameOption("holder", anyHolder), SIGHT],
    run: bringIn("prop"),
  },

  say: {
    options: [required(nameOption("npc", ({ view }) => npcs(view.table))), required(WORDS)],
    run: (input) => move({ type: "narrate", npc: input.text("npc") ?? "", text: input.text("text") ?? "" }),
  },
  narrate: {
    options: [required(WORDS), PICTURE, textOption("description")],
    run: (input) => narrateWith(input),
  },
  grant: {
    options: [required(nameOption("target", wholeCast)), required(abilityOption("ability"))],
    run: (input) => move({ type: "grant", target: input.text("target") ?? "", ability: input.text("ability") ?? "" }),
  },
  give: {
    options: [
      required(nameOption("item", ({ view }) => view.table.cast.filter(({ kind }) => kind === "prop"))),
      nameOption("to", anyHolder),
    ],
    run: (input) => move({ type: "move-item", item: input.text("item") ?? "", to: input.text("to") }),
  },
  remove: {
    options: [required(nameOption("target", wholeCast))],
    run: (input, me) => askRemove(me, input.text("target") ?? ""),
  },
  restore: {
    options: [required(nameOption("target", ({ view }) => restorable(view.table)))],
    run: (input) => move({ type: "restore", target: input.text("target") ?? "" }),
  },
  rule: {
    options: [required(choiceOption("verdict", ["allow", "refuse"]))],
    run: (input) => move({ type: "rule", allow: input.text("verdict") === "allow" }),
  },
  adjust: {
    options: [
      required(choiceOption("what", COUNTS)),
      required({ type: "integer", name: "by" }),
      nameOption("target", wholeCast),
    ],
    run: (input, me) => {
      const what = oneOf(COUNTS, input.text("what"));
      if (!what) return refuse({ why: "overrule-range", limit: LIMITS.overrule });
      return askOverrule(me, { type: "overrule", what, by: input.integer("by") ?? 0, target: input.text("target") });
    },
  },
  inspire: {
    run: (_input, me) => showDirector(me, inspiration),
  },
};
