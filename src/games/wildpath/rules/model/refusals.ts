import type { MessageArguments, MessageId } from "../../../../engine/message-ids.ts";
import type { Refusal } from "../../../../engine/outcome.ts";
import type { Text } from "../../../../engine/text.ts";

/** One reason for each message whose id starts with `Prefix`. It carries the arguments that its message needs. */
export type ReasonsIn<Prefix extends string, Id extends MessageId = MessageId> = Id extends `${Prefix}${infer Why}`
  ? { why: Why } & Record<MessageArguments[Id], Text | string | number>
  : never;

/** `nearest` is the name that was probably meant. */
type OwnReason = ReasonsIn<"wildpath-refusal-"> & { nearest?: string };
/** It names its message, so that Wildpath's screens can show it. */
type VariantReason = { why: Exclude<ReasonsIn<`${string}-refusal-`>["why"], OwnReason["why"]>; message: MessageId };

export type Reason = OwnReason | VariantReason;
export type Refused = Refusal<Reason>;
/** A rule makes its change and returns nothing, or refuses. */
export type Verdict = Refused | undefined;
