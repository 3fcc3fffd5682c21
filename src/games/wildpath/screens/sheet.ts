import type { Viewer } from "../../../ui/game.ts";
import { md } from "../../../ui/markup.ts";
import {
  type Block,
  blocks,
  button,
  buttons,
  control,
  divider,
  menu,
  type PrivateScreen,
  privately,
  text,
} from "../../../ui/screen.ts";
import { characters, equipmentOf, playerAt } from "../rules/cast.ts";
import type { Wildpath } from "../rules/model.ts";
import type { Character } from "../rules/state.ts";
import type { PlayView } from "../rules/views.ts";
import { faces } from "../wording/phrases.ts";
import { refusal } from "../wording/refusals.ts";
import { piecesLine, purseLines } from "../wording/whispers.ts";
import { assetChoices, figureChoices } from "./choices.ts";
import { heading } from "./prompt.ts";
import { figureLines } from "./table.ts";
import { actionLine, blowButtons, blowLine, offerBlocks, passButton, reactButton } from "./waiting.ts";

type Me = Viewer<Wildpath>;

/** The defeats that this person has yet to describe. */
export function fatesToTell({ seat, view }: Me): Block {
  const untold = view.table.fallen.filter(({ teller }) => teller === seat);
  const choices = untold.map(({ figure }) => ({ label: figure.name.text, value: String(figure.id) }));
  return menu("Say how they fell…", control("fate"), choices.reverse());
}

function waitingOnMe({ seat, view, scene }: Me, me: Character, play: PlayView): Block[] {
  const blow = play.blows.find(({ victim }) => victim.id === me.id);
  if (blow) return [blowLine(blow, scene), blowButtons(blow)];
  return blocks(
    play.actions.flatMap((action) =>
      blocks(
        actionLine(action, scene),
        action.actor.id !== me.id &&
          buttons(
            reactButton(action),
            action.awaiting.includes(seat) && passButton(action),
            button("React using…", control("react-how", action.id)),
          ),
      ),
    ),
    play.offers.filter((offer) => offer.seat === seat).flatMap((offer) => offerBlocks(view.table, offer, scene)),
  );
}

function moves({ seat, view, scene }: Me, me: Character): Block[] {
  const { table, purse, pieces } = view;
  const { phase, moment } = table;
  if (phase.name === "playing" && phase.blows.some(({ victim }) => victim.id === me.id)) {
    // All else would be refused. With several assets there is still a choice of which one blocks.
    return blocks(me.assets.length > 1 && menu("Block it with…", control("spend"), assetChoices(me.assets)));
  }
  const player = playerAt(table, seat);
  const rivals = characters(table).filter(({ id }) => id !== me.id);
  return blocks(
    buttons(
      phase.name === "lobby" && button("Edit character", control("join"), "primary"),
      phase.name === "rolling" && !purse && button("Roll", control("roll", moment), "primary"),
      phase.name === "playing" && button("Act", control("act", moment), "primary"),
      phase.name === "playing" && !phase.done.includes(seat) && button("Done", control("done", moment)),
      me.assets.length > 0 && button("Spend an asset", control("spend")),
      Boolean(pieces) && button("Show my pieces", control("show", moment)),
      scene.pace !== "voice" && button("Say something", control("say")),
    ),
    menu("Give an item away…", control("give"), figureChoices(table, equipmentOf(table, me))),
    pieces !== null && menu("Slip a piece, or pretend to…", control("slip"), figureChoices(table, rivals)),
    buttons(
      player?.guard ? button("Drop my guard", control("guard", "off")) : button("Go on guard", control("guard", "on")),
      watchButton(player?.watching ?? false),
    ),
    text(md`-# On guard, you react at once when targeted. Watching, you are asked about every action.`),
  );
}

export function watchButton(isWatching: boolean) {
  return isWatching
    ? button("Stop watching", control("watch", "off"))
    : button("Watch every action", control("watch", "on"));
}

export function sheet(viewer: Me): PrivateScreen {
  const { view, scene } = viewer;
  const { table, self, purse, pieces } = view;
  const { phase } = table;
  const top = text(heading(table));
  if (!self.character) {
    const canJoin = view.whyCannotJoin === null;
    const why = canJoin ? md`You have no character in this story. Press **Join** to make one.` : refusal(self.why);
    return privately(
      top,
      text(phase.name === "over" ? refusal("game-over") : why),
      canJoin && buttons(button("Join", control("join"), "primary")),
      fatesToTell(viewer),
    );
  }
  return privately(
    top,
    text(figureLines(table, self.character, scene)),
    purse && text(md`\n🎲 ${faces(purse.dice)} ${purseLines(purse)}`),
    pieces !== null && text(md`🪙 ${piecesLine(pieces)}`),
    phase.name !== "over" && divider,
    phase.name === "playing" && waitingOnMe(viewer, self.character, phase),
    phase.name !== "over" && moves(viewer, self.character),
    fatesToTell(viewer),
  );
}
