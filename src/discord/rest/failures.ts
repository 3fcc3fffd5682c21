import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes } from "discord.js";

/** Discord has flagged the bot as spam. Its list of codes does not have this one. */
export const QUARANTINED = 20026 as RESTJSONErrorCodes;

const OF_THE_RECIPIENT = [
  RESTJSONErrorCodes.CannotSendMessagesToThisUser,
  RESTJSONErrorCodes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  RESTJSONErrorCodes.InvalidRecipients,
  RESTJSONErrorCodes.UnknownUser,
];

const OF_ANY_MESSAGE = [
  ...OF_THE_RECIPIENT,
  QUARANTINED,
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.MissingPermissions,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.ThreadLocked,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  RESTJSONErrorCodes.OpeningDirectMessagesTooFast,
  RESTJSONErrorCodes.SendMessagesHasBeenTemporarilyDisabled,
];

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** Discord said no, so nothing happened. After any other failure, the request may or may not have been carried out. */
export function wasRefused(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError;
}

/** Refused or rate-limited. */
export function wasTurnedAway(error: unknown): boolean {
  return wasRefused(error) || error instanceof RateLimitError;
}

/** How long a rate limit says to wait, or 0 after any other failure. */
export function askedPause(error: unknown): number {
  return error instanceof RateLimitError ? error.retryAfter : 0;
}

export function rateLimitInWords({ retryAfter }: RateLimitError): string {
  const seconds = Math.round(retryAfter / 1000);
  const wait = seconds < 120 ? `${seconds} seconds` : `${Math.ceil(seconds / 60)} minutes`;
  return `Discord has rate-limited this bot, or this machine's address, for ${wait}`;
}

/** That person takes no DMs from the bot. */
export function wasRefusedByRecipient(error: unknown): boolean {
  return hasCode(error, ...OF_THE_RECIPIENT);
}

/**
 * A plainer message might be taken. Discord adds codes without notice, so this is any refusal that is not known to be
 * of the token, the place or the recipient.
 */
export function wasRefusedForContent(error: unknown): boolean {
  return wasRefused(error) && error.status !== 401 && error.status !== 404 && !hasCode(error, ...OF_ANY_MESSAGE);
}

/** The same message might be taken without its files. */
export function wasRefusedForFiles(error: unknown): boolean {
  return wasRefusedForContent(error) || hasCode(error, RESTJSONErrorCodes.MissingPermissions);
}
