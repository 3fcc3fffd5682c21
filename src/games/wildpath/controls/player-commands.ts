import type { Input } from "../../../ui/game.ts";
import { equipmentOf } from "../rules/model/cast.ts";
import type { FollowUp } from "../rules/model/state.ts";
import { namedAssets } from "../rules/round/assets.ts";
import { playIn } from "../rules/views.ts";
import { holders, npcs, onStage } from "../screens/choices.ts";
import type { Viewer } from "../screens/variant.ts";
import { type Intent, move, portraitWith, type Subcommands, textsIn } from "./arguments.ts";
import { askDone } from "./confirming.ts";
import {
  ACTOR,
  abilityOption,
  choiceOption,
  LAST,
  nameOption,
  othersActing,
  PICTURE,
  required,
  textOption,
  USING,
  WORDS,
} from "./options.ts";
import { joinWith } from "./saved-characters.ts";

const SETTING = required(choiceOption("setting", ["on", "off"]));

/** The equipment of whatever this person has a success against. */
export function targetsEquipment(me: Viewer) {
  const mine = (playIn(me.view.table)?.successes ?? []).filter((success) => success.seat === me.seat);
  return mine.flatMap(({ target }) => (target ? equipmentOf(me.view.table, target) : []));
}

function spend(input: Input): Intent {
  const common = { ...textsIn(input, "asset", "text") };
  const target = input.text("target");
  switch (input.text("use")) {
    case "twist":
      return move({ type: "twist", actor: target, ...common });
    case "block":
      return move({ type: "block", ...common });
    case "remove":
      return move({ type: "free", target, ability: input.text("ability"), ...common });
    default:
      return move({ type: "ask", ...common });
  }
}

export function actCommand(followUps: FollowUp[]): Subcommands[string] {
  return {
    options: [
      WORDS,
      nameOption("target", ({ view }) => onStage(view.table, view.self.character)),
      USING,
      choiceOption("then", followUps),
      LAST,
    ],
    run: (input) =>
      move({
        type: "act",
        ...textsIn(input, "text", "target", "using"),
        plan: input.text("then"),
        last: input.text("last") === "yes",
      }),
  };
}

/** `/wildpath`, without `start`. */
export const playerCommands: Subcommands = {
  join: {
    options: [
      required(textOption("name")),
      required(abilityOption("ability1")),
      required(abilityOption("ability2")),
      textOption("item"),
      textOption("description"),
    ],
    run: joinWith,
  },
  roll: { run: () => move({ type: "roll" }) },
  act: actCommand(["complication", "asset"]),
  react: {
    options: [WORDS, ACTOR, USING],
    run: (input) => move({ type: "react", ...textsIn(input, "text", "actor", "using") }),
  },
  pass: {
    options: [ACTOR, choiceOption("round", ["on", "off"])],
    run(input) {
      const round = input.text("round");
      return move(round ? { type: "pass-round", on: round === "on" } : { type: "pass", actor: input.text("actor") });
    },
  },
  complicate: {
    options: [abilityOption("ability"), nameOption("item", targetsEquipment), WORDS, USING],
    run: (input) => move({ type: "complicate", ...textsIn(input, "ability", "item", "text", "using") }),
  },
  asset: {
    options: [textOption("name"), USING],
    run: (input) => move({ type: "gain-asset", ...textsIn(input, "name", "using") }),
  },
  take: { run: () => move({ type: "take" }) },
  decline: { run: () => move({ type: "decline" }) },
  spend: {
    options: [
      required(choiceOption("use", ["twist", "block", "remove", "exception"])),
      nameOption("asset", ({ view }) => namedAssets(view.self.character?.assets ?? [])),
      nameOption("target", (me, others) =>
        others.text("use") === "twist" ? othersActing(me) : me.view.table.cast.filter(({ blocked }) => blocked[0]),
      ),
      abilityOption("ability"),
      textOption("text"),
    ],
    run: spend,
  },
  "accept-defeat": { run: () => move({ type: "accept-defeat" }) },
  give: {
    options: [
      required(
        nameOption("item", ({ view: { table, self } }) => (self.character ? equipmentOf(table, self.character) : [])),
      ),
      required(nameOption("to", ({ view }) => holders(view.table, view.self.character?.id))),
    ],
    run: (input) => move({ type: "give", item: input.text("item") ?? "", to: input.text("to") ?? "" }),
  },
  done: { run: (_input, me) => askDone(me) },
  watch: {
    options: [SETTING],
    run: (input) => move({ type: "watch", on: input.text("setting") === "on" }),
  },
  guard: {
    options: [SETTING],
    run: (input) => move({ type: "guard", on: input.text("setting") === "on" }),
  },
  say: {
    options: [required(WORDS)],
    run: (input) => move({ type: "say", text: input.text("text") ?? "" }),
  },
  portrait: {
    options: [
      textOption("emoji"),
      PICTURE,
      nameOption("target", ({ view: { role, table, self } }) =>
        role === "director" ? npcs(table) : self.character ? [self.character] : [],
      ),
      textOption("description"),
    ],
    run: (input) => portraitWith(input, input.text("target")),
  },
  fate: {
    options: [
      required(textOption("text")),
      nameOption("target", ({ seat, view }) =>
        view.table.fallen.filter(({ teller }) => teller === seat).map(({ figure }) => figure),
      ),
      choiceOption("outcome", ["won-over"]),
    ],
    run: (input) =>
      move({ type: "tell-fate", ...textsIn(input, "text", "target"), ally: input.text("outcome") === "won-over" }),
  },
};
