import type { MessageArguments, MessageId } from "../../../../engine/message-ids.ts";
import type { Refusal } from "../../../../engine/outcome.ts";
import type { Text } from "../../../../engine/text.ts";
import type { Model } from "../../../../engine/world.ts";
import type { Wildpath } from "./model.ts";

/** One reason for each message whose id starts with `Prefix`. It carries the arguments that its message needs. */
export type ReasonsIn<Prefix extends string, Id extends MessageId = MessageId> = Id extends `${Prefix}${infer Why}`
  ? { why: Why } & Record<MessageArguments[Id], Text | string | number>
  : never;

/** `nearest` is the name that was probably meant. */
export type Reason = ReasonsIn<"wildpath-refusal-"> & { nearest?: string };
export type Refused = Refusal<Reason>;
/** A rule makes its change and returns nothing, or refuses. */
export type Verdict<M extends Model = Wildpath> = Refusal<M["reason"]> | undefined;
