import { z } from "zod";

export const ABILITIES = ["strong", "swift", "clever", "smart", "passionate", "tough", "precise", "crazy"] as const;
export type Ability = (typeof ABILITIES)[number];
export const abilitySchema = z.enum(ABILITIES);
