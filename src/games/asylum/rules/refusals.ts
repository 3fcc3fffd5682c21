import type { Refusal } from "../../../engine/outcome.ts";
import type { Reason as WildpathReason } from "../../wildpath/rules/model/refusals.ts";

const OWN_REASONS = [
  "too-few-convicts",
  "too-late-to-join",
  "only-watching",
  "killer-next-round",
  "looking-on",
  "not-fallen",
  "no-last-words",
  "killers-hold-nothing",
  "wounded-already",
  "boat-is-in",
  "boat-has-landed",
  "no-starting-item",
  "rival",
  "barred",
  "defeat-is-final",
  "steal-from-character",
  "no-pieces",
  "targeted",
  "own-gift",
  "boat-in-the-past",
] as const;

type OwnReason = { why: (typeof OWN_REASONS)[number] };
export type Reason = WildpathReason | OwnReason;
export type Refused = Refusal<Reason>;
export type Verdict = Refused | undefined;

export function isOwnReason(reason: Reason): reason is OwnReason {
  return OWN_REASONS.some((why) => why === reason.why);
}
