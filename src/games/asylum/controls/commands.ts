import type { Subcommands } from "../../wildpath/controls/arguments.ts";
import { choiceOption, nameOption, required, USING, WORDS } from "../../wildpath/controls/options.ts";
import { actCommand } from "../../wildpath/controls/player-commands.ts";
import { mainCharacters } from "../../wildpath/rules/model/cast.ts";
import { saysLastWords } from "./forms.ts";
import { askHowToSlip, type Intent, type Viewer } from "./presses.ts";

export const commands: Record<string, Subcommands<Viewer, Intent>> = {
  asylum: {
    show: { run: () => ({ move: { type: "show" } }) },
    give: {
      secretOptions: true,
      options: [
        required(
          nameOption("to", ({ seat, view }) => mainCharacters(view.table).filter((rival) => rival.seat !== seat)),
        ),
        choiceOption("piece", ["real", "pretend"]),
      ],
      run: (input, me) => {
        const to = input.text("to") ?? "";
        const piece = input.text("piece");
        return piece ? { move: { type: "slip", to, real: piece === "real" } } : askHowToSlip(me, to);
      },
    },
    steal: { options: [USING], run: (input) => ({ move: { type: "steal", using: input.text("using") } }) },
  },
  wildpath: {
    act: actCommand(["complication", "asset", "steal"]),
    say: {
      options: [required(WORDS)],
      run: (input, me) => ({
        move: { type: saysLastWords(me) ? "last-words" : "say", text: input.text("text") ?? "" },
      }),
    },
  },
  director: {
    piece: {
      secretOptions: true,
      options: [required(nameOption("to", ({ view }) => mainCharacters(view.table)))],
      run: (input) => ({ move: { type: "place-piece", to: input.text("to") ?? "" } }),
    },
    boat: {
      options: [required({ type: "integer", name: "round" })],
      run: (input) => ({ move: { type: "move-boat", to: input.integer("round") ?? 0 } }),
    },
  },
};
