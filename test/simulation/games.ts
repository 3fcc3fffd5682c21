import { asylumSimulation } from "../games/asylum/simulated.ts";
import { wildpathSimulation } from "../games/wildpath/simulated.ts";
import { twin, wrongturnSimulations } from "../games/wrongturn/simulated.ts";

export const simulations = [
  ...wrongturnSimulations.map((one) => ({ ...one, twin })),
  wildpathSimulation,
  asylumSimulation,
];
