import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { md } from "../../../ui/markup.ts";
import { confirmation, control } from "../../../ui/screen.ts";
import { figureWith, findCharacter, startingItemOf } from "../rules/cast.ts";
import type { Named } from "../rules/commands.ts";
import type { Refused } from "../rules/reasons.ts";
import { ABILITIES, type Asset, type Character } from "../rules/state.ts";
import { abilityChoices } from "../screens/choices.ts";
import { recipientPicker, slipPicker, spendingPicker } from "../screens/pickers.ts";
import { anAsset } from "../wording/phrases.ts";
import { type Forms, idIn, type Me, move, myCharacter, openAction, type Presses, type Wish } from "./arguments.ts";
import { defeatWarning } from "./confirming.ts";
import { choiceField, fields, nameField, proseField } from "./fields.ts";

/** The one named, or the oldest. */
function myAsset(me: Me, id: string | undefined): [Character, Asset] | Refused {
  const character = myCharacter(me);
  if (isRefusal(character)) return character;
  const asset = character.assets.find((one) => !id || one.id === Number(id));
  if (asset) return [character, asset];
  return character.assets.length > 0 ? refuseLate("gone") : refuse("no-assets");
}

function twist(me: Me, action = "", asset = ""): Wish {
  if (me.scene.pace === "voice") return move({ type: "twist", action: Number(action), asset: idIn(asset) });
  return openAction(me, action) ? { open: "twist", args: [action, asset] } : refuseLate("action-over");
}

function askToAcceptDefeat(me: Me, id: string | undefined): Wish {
  const character = myCharacter(me);
  if (isRefusal(character)) return character;
  const { table } = me.view;
  const blows = table.phase.name === "playing" ? table.phase.blows : [];
  const pressed = blows.find((blow) => blow.id === Number(id));
  if (!pressed) return refuseLate("blow-over");
  const own = blows.find(({ victim }) => victim.id === character.id);
  if (!own) return refuse({ why: "not-your-blow", name: pressed.victim.name });
  const question = md`You have an asset that would block this blow. If you let it land, ${defeatWarning(table, character)}`;
  return { show: confirmation(question, "Let it land", control("accept-defeat", own.id)) };
}

/** Whether the gift is real is asked in private. */
export function askHowToSlip(me: Me, to: Named): Wish {
  const { table } = me.view;
  if (table.setting !== "asylum") return refuse("asylum-only");
  const giver = myCharacter(me);
  if (isRefusal(giver)) return giver;
  if (table.phase.name === "lobby") return refuse("not-begun");
  const taker = findCharacter(table, to);
  if (isRefusal(taker)) return taker;
  if (taker.id === giver.id) return refuse("own-gift");
  const play = table.phase.name === "playing" ? table.phase : undefined;
  if (play?.blows.some(({ victim }) => victim.id === giver.id)) return refuse("blow-first");
  const threats = play ? [...play.actions, ...play.offers] : [];
  return threats.some(({ target }) => target?.id === giver.id) ? refuse("targeted") : { show: slipPicker(me, taker) };
}

export const characterPresses: Presses = {
  watch: ([setting]) => move({ type: "watch", on: setting === "on" }),
  guard: ([setting]) => move({ type: "guard", on: setting === "on" }),
  give: ([id, to], me) => {
    if (to) return move({ type: "give", item: Number(id), to: Number(to) });
    const item = figureWith(me.view.table, Number(id));
    return item?.kind === "prop" ? { show: recipientPicker(me, item) } : refuseLate("gone");
  },

  spend: ([id], me) => {
    const held = myAsset(me, id);
    return isRefusal(held) ? held : { show: spendingPicker(me, ...held) };
  },
  twist: ([action], me) => twist(me, action),
  "twist-with": ([asset, action], me) => twist(me, action, asset),
  block: ([blow, asset]) => move({ type: "block", blow: Number(blow), asset: idIn(asset) }),
  "ask-defeat": ([blow], me) => askToAcceptDefeat(me, blow),
  "accept-defeat": ([blow]) => move({ type: "accept-defeat", blow: Number(blow) }),
  free: ([asset, where = ""]) => {
    const [target, ability] = where.split(".");
    return move({ type: "free", asset: Number(asset), target: Number(target), ability });
  },
  ask: ([asset = ""], { scene }) =>
    scene.pace === "voice" ? move({ type: "ask", asset: Number(asset) }) : { open: "ask", args: [asset] },

  show: ([moment]) => move({ type: "show", round: Number(moment) }),
  slip: ([to, how, moment], me) =>
    how
      ? move({ type: "slip", to: Number(to), real: how === "real", round: Number(moment) })
      : askHowToSlip(me, Number(to)),
};

const EXAMPLES = {
  wildpath: { name: "Marigold Vane", description: "A retired smuggler who never learned to swim." },
  asylum: { name: "Number Nine", description: "Sent here for selling the same bridge three times." },
};

export const characterForms: Forms = {
  join: {
    open(_args, { view, scene }) {
      if (view.whyCannotJoin) return refuse(view.whyCannotJoin);
      const old = view.self.character;
      const example = EXAMPLES[view.table.setting];
      const abilities = abilityChoices(ABILITIES);
      return {
        title: old ? "Change your character" : "Make a character",
        args: [],
        fields: fields(
          nameField("name", "Name", { required: true, placeholder: example.name, value: old?.name.text }),
          choiceField("ability1", "First ability", abilities, {
            required: true,
            hint: "Each ability gives you 1 extra action or reaction a round. None is better than another.",
            value: old?.abilities[0],
          }),
          choiceField("ability2", "Second ability", abilities, {
            required: true,
            hint: "Choose a different one.",
            value: old?.abilities[1],
          }),
          view.mayBringItem &&
            nameField("item", "An item you carry", {
              hint: "It shares your first ability, so it gives you 1 more action or reaction a round.",
              placeholder: "Grandmother's crossbow",
              value: old ? startingItemOf(view.table, old)?.name.text : undefined,
            }),
          (scene.pace !== "voice" || Boolean(old?.description)) &&
            proseField("description", "Who are they?", {
              placeholder: example.description,
              value: old?.description?.text,
            }),
        ),
      };
    },
    submit: (input) =>
      move({
        type: "join",
        name: input.text("name") ?? "",
        abilities: ["ability1", "ability2"].flatMap((id) => input.text(id) ?? []),
        item: input.text("item"),
        description: input.text("description"),
      }),
  },

  twist: {
    open([action = "", asset = ""], me) {
      const held = myAsset(me, asset);
      if (isRefusal(held)) return held;
      return {
        title: "Twist the action",
        args: [action, held[1].id],
        intro: md`This spends ${anAsset(held[1].name)}. The action ends here, and earns no follow-up.`,
        fields: [proseField("text", "How does it turn in your favour?")],
      };
    },
    submit: (input, [action, asset]) =>
      move({ type: "twist", action: Number(action), asset: Number(asset), text: input.text("text") }),
  },

  ask: {
    open([asset], me) {
      const held = myAsset(me, asset);
      if (isRefusal(held)) return held;
      return {
        title: "Ask for an exception",
        args: [held[1].id],
        intro: md`You spend ${anAsset(held[1].name)} only if the Director allows it.`,
        fields: [proseField("text", "Which rule would you bend, and how?", { required: true })],
      };
    },
    submit: (input, [asset]) => move({ type: "ask", asset: Number(asset), text: input.text("text") }),
  },
};
