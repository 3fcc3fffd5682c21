import { refuse } from "../../../engine/outcome.ts";
import type { Input, SlashCommand } from "../../../ui/game.ts";
import { type Me, move, oneOf, type Wish } from "../controls/arguments.ts";
import { nextRound, overrule, remove } from "../controls/confirming.ts";
import { showDirector } from "../controls/directing.ts";
import { inspiration } from "../inspiration/inspire.ts";
import { canReactForDirector } from "../rules/actions.ts";
import { characters } from "../rules/cast.ts";
import type { CommandOf } from "../rules/commands.ts";
import { COUNTS } from "../rules/events.ts";
import type { Wildpath } from "../rules/model.ts";
import { holders, idleNpcs, restorable, targetsFor } from "../screens/choices.ts";
import {
  abilityOption,
  choiceOption,
  nameOption,
  othersActing,
  playOf,
  required,
  textOption,
  WORDS,
} from "./options.ts";
import { targetsEquipment } from "./wildpath.ts";

const NAME = required(textOption("name", "Its name, unlike any other in the story"));
const SIGHT = textOption("text", "What the players see");

const wholeCast = ({ view }: Me) => targetsFor(view.table, null);
const anyHolder = ({ view }: Me) => holders(view.table);

function bringIn(kind: CommandOf<"bring-in">["kind"]): (input: Input) => Wish {
  return (input) =>
    move({
      type: "bring-in",
      kind,
      name: input.text("name") ?? "",
      abilities: ["ability", "ability1", "ability2"].flatMap((name) => input.text(name) ?? []),
      holder: input.text("holder"),
      text: input.text("text"),
    });
}

export const directorCommand: SlashCommand<Wildpath> = {
  description: "Run a game of Wildpath or Asylum as its Director",
  subcommands: {
    begin: { description: "Close the lobby and start round 1", run: () => move({ type: "begin" }) },
    "next-round": { description: "End this round and start the next", run: (_input, me) => nextRound(me) },
    "roll-rest": { description: "Roll for everyone who hasn't", run: () => move({ type: "roll-rest" }) },
    resolve: {
      description: "Stop waiting for answers to an open action or a killing blow",
      options: [
        nameOption("actor", "Whose action, or whom the blow is against; by default the oldest", (me) => [
          ...(playOf(me)?.blows ?? []).map(({ victim }) => victim),
          ...othersActing(me),
        ]),
      ],
      run: (input) => move({ type: "resolve", actor: input.text("actor") }),
    },

    act: {
      description: "Have an NPC act, for 1 difficulty",
      options: [
        required(nameOption("npc", "Who acts", ({ view }) => idleNpcs(view.table))),
        WORDS,
        nameOption("target", "Who or what they act against", wholeCast),
        choiceOption("then", "A follow-up to make at once if it works, for 1 more difficulty", ["complication"]),
      ],
      run: (input) =>
        move({
          type: "npc-act",
          npc: input.text("npc") ?? "",
          text: input.text("text"),
          target: input.text("target"),
          plan: oneOf(["complication"], input.text("then")),
        }),
    },
    react: {
      description: "Stop a player's open action, for 1 difficulty",
      options: [
        nameOption("npc", "The NPC or challenge that reacts; by default the one targeted", ({ view }) =>
          view.table.cast.filter(canReactForDirector),
        ),
        WORDS,
        nameOption("actor", "Whose action; by default the oldest that is waiting for you", (me) =>
          (playOf(me)?.actions ?? []).map(({ actor }) => actor).filter(({ kind }) => kind === "character"),
        ),
      ],
      run: (input) =>
        move({ type: "npc-react", npc: input.text("npc"), text: input.text("text"), actor: input.text("actor") }),
    },
    complicate: {
      description: "Follow up an NPC's success with a complication, for 1 difficulty",
      options: [
        nameOption("npc", "Whose success", (me) =>
          (playOf(me)?.offers ?? []).map(({ actor }) => actor).filter(({ kind }) => kind === "npc"),
        ),
        abilityOption("ability", "The ability to block; by default the first"),
        nameOption("item", "Land it on an item that the target holds", targetsEquipment),
        WORDS,
      ],
      run: (input) =>
        move({
          type: "npc-complicate",
          npc: input.text("npc"),
          ability: input.text("ability"),
          item: input.text("item"),
          text: input.text("text"),
        }),
    },

    npc: {
      description: "Bring in an NPC, for 1 difficulty (free in the lobby)",
      options: [
        NAME,
        abilityOption("ability1", "Each ability takes one more complication to get through"),
        abilityOption("ability2", "A different ability"),
        SIGHT,
      ],
      run: bringIn("npc"),
    },
    challenge: {
      description: "Put an obstacle in the way, for 1 difficulty (free in the lobby)",
      options: [NAME, abilityOption("ability", "With none, any success clears it"), SIGHT],
      run: bringIn("challenge"),
    },
    prop: {
      description: "Bring in an object, for 1 difficulty (free in the lobby)",
      options: [
        NAME,
        abilityOption("ability", "A holder who shares it gets 1 more action or reaction a round"),
        nameOption("holder", "Who holds it; by default it lies in the scene", anyHolder),
        SIGHT,
      ],
      run: bringIn("prop"),
    },

    narrate: {
      description: "Tell some of the story, free",
      options: [required(WORDS)],
      run: (input) => move({ type: "narrate", text: input.text("text") ?? "" }),
    },
    grant: {
      description: "Give someone or something another ability",
      options: [required(nameOption("target", "Who gains it", wholeCast)), required(abilityOption("ability", "Which"))],
      run: (input) => move({ type: "grant", target: input.text("target") ?? "", ability: input.text("ability") ?? "" }),
    },
    give: {
      description: "Hand a prop to someone, or drop it into the scene",
      options: [
        required(nameOption("item", "Which prop", ({ view }) => view.table.cast.filter(({ kind }) => kind === "prop"))),
        nameOption("to", "Who gets it; leave this out to drop it", anyHolder),
      ],
      run: (input) => move({ type: "move-item", item: input.text("item") ?? "", to: input.text("to") }),
    },
    remove: {
      description: "Take something out of the scene",
      options: [required(nameOption("target", "What to remove", wholeCast))],
      run: (input, me) => remove(me, input.text("target") ?? ""),
    },
    restore: {
      description: "Bring back something defeated or removed, with no complications",
      options: [required(nameOption("target", "What to bring back", ({ view }) => restorable(view.table)))],
      run: (input) => move({ type: "restore", target: input.text("target") ?? "" }),
    },
    rule: {
      description: "Answer the oldest request for an exception",
      options: [required(choiceOption("verdict", "The asset is spent only if you allow it", ["allow", "refuse"]))],
      run: (input) => move({ type: "rule", allow: input.text("verdict") === "allow" }),
    },
    adjust: {
      description: "Overrule a count; the table is told",
      options: [
        required(choiceOption("what", "Which count", COUNTS)),
        required({ type: "integer", name: "by", description: "How much to add, or with a minus sign, to take away" }),
        nameOption("target", "Whose; not needed for difficulties", wholeCast),
      ],
      run: (input, me) => {
        const what = oneOf(COUNTS, input.text("what"));
        if (!what) return refuse("overrule-range");
        return overrule(me, { type: "overrule", what, by: input.integer("by") ?? 0, target: input.text("target") });
      },
    },
    inspire: {
      description: "See ideas that fit the setting, privately, each one press from play",
      run: (_input, me) => showDirector(me, inspiration),
    },

    piece: {
      description: "Asylum: secretly give a convict one of the island's amulet pieces",
      secretOptions: true,
      options: [required(nameOption("to", "Who finds it", ({ view }) => characters(view.table)))],
      run: (input) => move({ type: "place-piece", to: input.text("to") ?? "" }),
    },
    boat: {
      description: "Asylum: move the boat",
      options: [required({ type: "integer", name: "round", description: "It lands when this round ends" })],
      run: (input) => move({ type: "move-boat", to: input.integer("round") ?? 0 }),
    },
  },
};
