import { isRefusal, refuse } from "../../../engine/outcome.ts";
import { control } from "../../../ui/screen.ts";
import { TO_DIRECTOR } from "../rules/campaign/whispers.ts";
import { characterOf } from "../rules/model/cast.ts";
import { LIMITS } from "../rules/model/state.ts";
import type { Viewer } from "../screens/variant.ts";
import { listeners, whispers } from "../screens/whispers.ts";
import {
  checkDirects,
  type Forms,
  type Intent,
  move,
  myCharacter,
  type Presses,
  type Subcommands,
  stayOn,
} from "./arguments.ts";
import { choiceField, fields, proseField } from "./fields.ts";
import { choiceOption, nameOption, required, WORDS } from "./options.ts";

const WHISPERS = control("whispers");

/** Whoever is at the other end of this person's latest whisper. */
function lastListener({ seat, view }: Viewer): string | undefined {
  const last = view.whispers.at(-1);
  const other = last && (last.from.seat === seat ? last.to : last.from);
  return other && String(other.name ? characterOf(view.table, other.seat)?.id : TO_DIRECTOR);
}

function openWhispers(me: Viewer): Intent {
  const { hasUnreadWhispers, role, table } = me.view;
  const marksRead = hasUnreadWhispers && role !== "onlooker" && table.phase.name !== "over";
  return marksRead ? stayOn(WHISPERS, move({ type: "read-whispers" })) : { show: whispers(me) };
}

export const whisperPresses: Presses = {
  whispers: (_args, me) => openWhispers(me),
  "set-whispers": ([setting]) => stayOn(WHISPERS, move({ type: "set-whispers", on: setting === "on" })),
};

export const whisperForms: Forms = {
  whisper: {
    isPrivate: true,
    open(_args, me) {
      const { view, t } = me;
      const sender = view.role === "director" ? checkDirects(me) : myCharacter(me);
      if (isRefusal(sender)) return sender;
      const choices = listeners(me);
      if (choices.length === 0) return refuse({ why: "nobody-to-whisper-to" });
      const value = choices.find((one) => one.value === lastListener(me))?.value;
      const words = proseField("text", t.plain("wildpath-form-whisper.text"), { required: true }, LIMITS.whisperLength);
      return {
        title: t.plain("wildpath-form-whisper"),
        args: [],
        intro: t("wildpath-form-whisper.intro", { announced: view.table.announcesWhispers }),
        fields: fields(
          choiceField("to", t.plain("wildpath-form-whisper.to"), choices, { required: true, value }),
          words,
        ),
      };
    },
    submit: (input) => move({ type: "whisper", to: Number(input.text("to")), text: input.text("text") ?? "" }),
  },
};

export const whisperCommands: Subcommands = {
  whisper: {
    secretOptions: true,
    options: [required(nameOption("to", (me) => listeners(me).map(({ label }) => ({ name: label })))), required(WORDS)],
    run: (input) => move({ type: "whisper", to: input.text("to") ?? "", text: input.text("text") ?? "" }),
  },
  whispers: {
    options: [choiceOption("setting", ["on", "off"])],
    run(input, me) {
      const setting = input.text("setting");
      return setting ? move({ type: "set-whispers", on: setting === "on" }) : openWhispers(me);
    },
  },
};
