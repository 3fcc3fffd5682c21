import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { screens } from "../../../src/games/wrongturn/screens/index.ts";
import { md } from "../../../src/ui/markup.ts";
import { t } from "./village.ts";

// What a `Village` shows, as markdown. A person's name is their seat with a capital.

const name = (seat) => seat[0].toUpperCase() + seat.slice(1);
const scene = { t, name, pace: "live", host: "ana", awaited: (seats) => md`${seats.map(name).join(" and ")}` };

export function viewer(village, seat) {
  const view = rules.seatView(village.state, seat);
  return { ...village.world, seat, host: seat === "ana" || seat === "mod", view, scene, t };
}

export const textIn = (blocks) => blocks.flatMap((block) => block.markup?.source ?? []).join("\n");
export const buttonsIn = (blocks) => blocks.flatMap((block) => block.buttons ?? block.button ?? []);

export const told = (village) => textIn(village.events.flatMap((event) => screens.tell(event, scene)));
export const recap = (village) => textIn(village.story.flatMap((event) => screens.recapEntry(event, scene)));
export const cast = (village) => textIn(screens.recapCast(village.view, scene)).replaceAll("**", "").split("\n");
export const board = (village) => screens.board(village.view, scene);
export const peek = (village, seat) => screens.sheet(viewer(village, seat)).privateBlocks;
export const refusal = (village, seat, command) => screens.refusal(village.refuses(seat, command), scene).source;
