import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { screens } from "../../../src/games/wrongturn/screens/index.ts";
import { castList } from "../../../src/games/wrongturn/screens/names.ts";
import { md } from "../../../src/ui/markup.ts";
import { t } from "./village.ts";

// What a `Village` shows, as markdown. A person's name is their seat with a capital.

const name = (seat) => seat[0].toUpperCase() + seat.slice(1);
export const scene = {
  t,
  name,
  credit: (seat, playedBy) => (playedBy === "computer" ? `🤖 ${name(seat)}` : name(seat)),
  language: "en",
  isComputer: () => false,
  pace: "live",
  host: "ana",
  explains: () => false,
  awaited: (seats) => md`${seats.map(name).join(" and ")}`,
};

export function viewer(village, seat) {
  const view = rules.seatView(village.state, seat);
  return { ...village.world, seat, host: seat === "ana" || seat === "mod", view, scene, t };
}

export const textIn = (blocks) =>
  blocks.flatMap((block) => [block.heading?.source, block.markup?.source].filter(Boolean)).join("\n");
export const buttonsIn = (blocks) => blocks.flatMap((block) => block.buttons ?? block.button ?? []);

export const told = (village) => textIn(village.events.flatMap((event) => screens.tell(event, scene)));
export const recap = (village) => textIn(village.story.flatMap((event) => screens.recapEntry(event, scene)));
export const cast = (village) =>
  castList(village.view.players, village.view.former, scene).source.replaceAll("**", "").split("\n");
export const board = (village) => screens.board(village.view, scene);
export const peek = (village, seat) => screens.sheet(viewer(village, seat)).privateBlocks;
export const refusal = (village, seat, command) => screens.refusal(village.refuses(seat, command), scene).source;
