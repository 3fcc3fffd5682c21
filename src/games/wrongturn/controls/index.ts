import type { Controls } from "../../../ui/game.ts";
import type { Wrongturn } from "../rules/model.ts";
import { audiencePresses, betForm } from "./audience.ts";
import { subcommands } from "./commands.ts";
import { forms } from "./forms.ts";
import { presses } from "./presses.ts";

export const controls: Controls<Wrongturn> = {
  commands: { wrongturn: subcommands },
  presses: { ...presses, ...audiencePresses },
  forms: { ...forms, bet: betForm },
  lineAsMove: {
    label: "wrongturn-button-line-as-offer",
    command: (text, chatLine) => ({ type: "offer", text, chatLine }),
  },
};
