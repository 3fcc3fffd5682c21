import { refuse } from "../../../engine/outcome.ts";
import type { Reason, ReasonsIn, Refused } from "../../wildpath/rules/model/refusals.ts";

type OwnWhy = ReasonsIn<"asylum-refusal-">["why"];

export function ownReason(why: OwnWhy): Reason {
  return { why, message: `asylum-refusal-${why}` };
}

export function ownRefusal(why: OwnWhy): Refused {
  return refuse(ownReason(why));
}
