import type { Game } from "../ui/game.ts";
import { asylum } from "./asylum/index.ts";
import { wildpath } from "./wildpath/index.ts";
import { wrongturn } from "./wrongturn/index.ts";

export const games: readonly Game[] = [wrongturn, wildpath, asylum];
