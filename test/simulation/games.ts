import { wildpathSimulations } from "../games/wildpath/simulated.ts";
import { wrongturnSimulations } from "../games/wrongturn/simulated.ts";

export const simulations = [...wrongturnSimulations, ...wildpathSimulations];
