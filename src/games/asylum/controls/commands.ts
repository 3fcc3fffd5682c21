import type { Subcommands } from "../../wildpath/controls/arguments.ts";
import { choiceOption, nameOption, required, USING } from "../../wildpath/controls/options.ts";
import { actCommand } from "../../wildpath/controls/player-commands.ts";
import { characters } from "../../wildpath/rules/cast.ts";
import type { Viewer } from "../screens/sheet.ts";
import { askHowToSlip, type Intent } from "./presses.ts";

export const commands: Record<string, Subcommands<Viewer, Intent>> = {
  asylum: {
    show: { run: () => ({ move: { type: "show" } }) },
    give: {
      secretOptions: true,
      options: [
        required(nameOption("to", ({ seat, view }) => characters(view.table).filter((rival) => rival.seat !== seat))),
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
  wildpath: { act: actCommand(["complication", "asset", "steal"]) },
  director: {
    piece: {
      secretOptions: true,
      options: [required(nameOption("to", ({ view }) => characters(view.table)))],
      run: (input) => ({ move: { type: "place-piece", to: input.text("to") ?? "" } }),
    },
    boat: {
      options: [required({ type: "integer", name: "round" })],
      run: (input) => ({ move: { type: "move-boat", to: input.integer("round") ?? 0 } }),
    },
  },
};
