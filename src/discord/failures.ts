import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes } from "discord.js";

const { InvalidFormBodyOrContentType, MessageWasBlockedByAutomaticModeration, MessageBlockedByHarmfulLinksFilter } =
  RESTJSONErrorCodes;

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

/** Sending the same words again, by any route, would meet the same answer. */
export function wasRefusedForContent(error: unknown): boolean {
  return hasCode(
    error,
    InvalidFormBodyOrContentType,
    MessageWasBlockedByAutomaticModeration,
    MessageBlockedByHarmfulLinksFilter,
  );
}
