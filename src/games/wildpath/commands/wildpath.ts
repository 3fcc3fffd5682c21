import type { Input, SlashCommand } from "../../../ui/game.ts";
import { type Me, move, oneOf, type Wish } from "../controls/arguments.ts";
import { done } from "../controls/confirming.ts";
import { equipmentOf } from "../rules/cast.ts";
import type { Wildpath } from "../rules/model.ts";
import { FOLLOW_UPS } from "../rules/state.ts";
import { assetChoices, holders, targetsFor } from "../screens/choices.ts";
import {
  ACTOR,
  abilityOption,
  choiceOption,
  nameOption,
  othersActing,
  playOf,
  required,
  startCommand,
  textOption,
  USING,
  WORDS,
} from "./options.ts";

const SETTING = required(choiceOption("setting", "On or off", ["on", "off"]));

/** The equipment of whatever this person has a success against. */
export function targetsEquipment(me: Me) {
  const mine = (playOf(me)?.offers ?? []).filter((offer) => offer.seat === me.seat);
  return mine.flatMap(({ target }) => (target ? equipmentOf(me.view.table, target) : []));
}

function spend(input: Input): Wish {
  const common = { asset: input.text("asset"), text: input.text("text") };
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

export const wildpathCommand: SlashCommand<Wildpath> = {
  description: "Play Wildpath, a story game, or your convict in Asylum",
  subcommands: {
    start: startCommand("wildpath", "Open a Wildpath lobby here, with you as Director"),
    join: {
      description: "Make a character, or change yours in the lobby",
      options: [
        required(textOption("name", "Your character's name")),
        required(abilityOption("ability1", "Each ability gives 1 extra action or reaction a round")),
        required(abilityOption("ability2", "A different ability")),
        textOption("item", "Something you carry, which shares your first ability (not in Asylum)"),
        textOption("description", "Who they are"),
      ],
      run: (input) =>
        move({
          type: "join",
          name: input.text("name") ?? "",
          abilities: ["ability1", "ability2"].flatMap((name) => input.text(name) ?? []),
          item: input.text("item"),
          description: input.text("description"),
        }),
    },
    roll: { description: "Roll this round's four dice, or see them again", run: () => move({ type: "roll" }) },
    act: {
      description: "Spend an action to do something in the story",
      options: [
        WORDS,
        nameOption("target", "Who or what you act against", ({ view }) => targetsFor(view.table, view.self.character)),
        USING,
        choiceOption("then", "A follow-up to make at once if it works, for 1 more action", FOLLOW_UPS),
      ],
      run: (input) =>
        move({
          type: "act",
          text: input.text("text"),
          target: input.text("target"),
          using: input.text("using"),
          plan: oneOf(FOLLOW_UPS, input.text("then")),
        }),
    },
    react: {
      description: "Spend a reaction to stop someone's open action",
      options: [WORDS, ACTOR, USING],
      run: (input) =>
        move({ type: "react", text: input.text("text"), actor: input.text("actor"), using: input.text("using") }),
    },
    pass: {
      description: "Let an open action happen",
      options: [ACTOR],
      run: (input) => move({ type: "pass", actor: input.text("actor") }),
    },
    complicate: {
      description: "Follow up your success by blocking one of the target's abilities",
      options: [
        abilityOption("ability", "The ability to block; by default the first"),
        nameOption("item", "Land it on an item that the target holds", targetsEquipment),
        WORDS,
        USING,
      ],
      run: (input) =>
        move({
          type: "complicate",
          ability: input.text("ability"),
          item: input.text("item"),
          text: input.text("text"),
          using: input.text("using"),
        }),
    },
    asset: {
      description: "Follow up your success by gaining an asset to spend later",
      options: [textOption("name", "What to call it"), USING],
      run: (input) => move({ type: "gain-asset", name: input.text("name"), using: input.text("using") }),
    },
    take: { description: "Pick up the loose prop that your action reached, free", run: () => move({ type: "take" }) },
    decline: { description: "Make no follow-up to your success", run: () => move({ type: "decline" }) },
    spend: {
      description: "Spend an asset on one exception to the rules",
      options: [
        required(choiceOption("use", "What to spend it on", ["twist", "block", "remove", "exception"])),
        nameOption("asset", "Which asset; by default your oldest", ({ view }) =>
          assetChoices(view.self.character?.assets ?? []).map(({ label }) => ({ name: label })),
        ),
        nameOption("target", "Whose action to twist, or whose complication to remove", (me, others) =>
          others.text("use") === "twist" ? othersActing(me) : me.view.table.cast.filter(({ blocked }) => blocked[0]),
        ),
        abilityOption("ability", "The blocked ability to free"),
        textOption("text", "How it happens, or the exception you are asking for"),
      ],
      run: spend,
    },
    "accept-defeat": { description: "Let a killing blow land", run: () => move({ type: "accept-defeat" }) },
    give: {
      description: "Hand a piece of your equipment to someone",
      options: [
        required(
          nameOption("item", "What to give", ({ view: { table, self } }) =>
            self.character ? equipmentOf(table, self.character) : [],
          ),
        ),
        required(nameOption("to", "Who gets it", ({ view }) => holders(view.table, view.self.character?.id))),
      ],
      run: (input) => move({ type: "give", item: input.text("item") ?? "", to: input.text("to") ?? "" }),
    },
    done: { description: "Say that you have nothing more to start this round", run: (_input, me) => done(me) },
    watch: {
      description: "Be asked about every action, whoever it targets",
      options: [SETTING],
      run: (input) => move({ type: "watch", on: input.text("setting") === "on" }),
    },
    guard: {
      description: "React at once when targeted, without being asked",
      options: [SETTING],
      run: (input) => move({ type: "guard", on: input.text("setting") === "on" }),
    },
    say: {
      description: "Add your character's words to the story, free",
      options: [required(WORDS)],
      run: (input) => move({ type: "say", text: input.text("text") ?? "" }),
    },
    fate: {
      description: "Say what becomes of someone you defeated",
      options: [
        required(textOption("text", "Killed, routed, talked round: it is yours to say")),
        nameOption("target", "Whose fate; by default the latest", ({ seat, view }) =>
          view.table.fallen.filter(({ teller }) => teller === seat).map(({ figure }) => figure),
        ),
      ],
      run: (input) => move({ type: "tell-fate", text: input.text("text") ?? "", target: input.text("target") }),
    },
  },
};
