import type { SlashCommand } from "../../../ui/game.ts";
import { choiceOption, nameOption, required, startCommand, USING } from "../commands/options.ts";
import { move } from "../controls/arguments.ts";
import { askHowToSlip } from "../controls/character.ts";
import { characters } from "../rules/cast.ts";
import type { Wildpath } from "../rules/model.ts";

export const asylumCommand: SlashCommand<Wildpath> = {
  description: "Play Asylum: convicts, an island, and one place on the boat home",
  subcommands: {
    start: startCommand("asylum", "Open an Asylum lobby here, with you as Director"),
    show: { description: "Show everyone your amulet pieces", run: () => move({ type: "show" }) },
    give: {
      description: "Slip a convict an amulet piece, or pretend to",
      secretOptions: true,
      options: [
        required(
          nameOption("to", "Whose hand you press it into", ({ seat, view }) =>
            characters(view.table).filter((rival) => rival.seat !== seat),
          ),
        ),
        choiceOption("piece", "Nobody else sees this; leave it out and I ask in private", ["real", "pretend"]),
      ],
      run: (input, me) => {
        const to = input.text("to") ?? "";
        const piece = input.text("piece");
        return piece ? move({ type: "slip", to, real: piece === "real" }) : askHowToSlip(me, to);
      },
    },
    steal: {
      description: "Follow up your success by stealing an amulet piece from the target",
      options: [USING],
      run: (input) => move({ type: "steal", using: input.text("using") }),
    },
  },
};
