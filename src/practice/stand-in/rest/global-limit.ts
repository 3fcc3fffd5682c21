import type { ApiResponse } from "./route.ts";

const REQUESTS_PER_SECOND = 50;

/** Discord's limit on all of a bot's requests. Those made with an interaction's token are exempt. */
export class GlobalLimit {
  #resetsAt = 0;
  #used = 0;

  /** Counts a request, and gives the 429 if it is one too many. */
  refusal(now: number): ApiResponse | undefined {
    if (now >= this.#resetsAt) {
      this.#resetsAt = now + 1000;
      this.#used = 0;
    }
    if (++this.#used <= REQUESTS_PER_SECOND) return undefined;
    return {
      status: 429,
      headers: { "retry-after": "1", "x-ratelimit-global": "true", "x-ratelimit-scope": "global" },
      body: { message: "You are being rate limited.", retry_after: (this.#resetsAt - now) / 1000, global: true },
    };
  }
}
