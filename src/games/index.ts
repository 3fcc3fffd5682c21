import type { Game } from "../ui/game.ts";
import { wrongturn } from "./wrongturn/index.ts";

export const games: readonly Game[] = [wrongturn];
