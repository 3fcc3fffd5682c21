import { once } from "node:events";
import type { PracticeServer } from "./practice-server.ts";
import type { Result } from "./protocol.ts";
import { requireOfClient } from "./stand-in/errors.ts";
import type { Interaction } from "./stand-in/model.ts";
import { FIRST_RESPONSE_MS } from "./stand-in/rest/interaction-routes.ts";
import { Flag } from "./stand-in/shapes/message.ts";

const THINKING_MS = 10_000;

/** Waits for the bot's first response, which may only say that it is thinking. */
export async function answerTo(practice: PracticeServer, interaction: Interaction): Promise<Result> {
  const answered = await practice.standIn.client.answered(interaction, FIRST_RESPONSE_MS);
  requireOfClient(answered, "The application did not respond.");
  const { id, modal, choices } = interaction;
  return { form: modal && { id, modal }, choices };
}

/** Waits until the bot has also stopped thinking. */
export async function fullAnswerTo(practice: PracticeServer, interaction: Interaction): Promise<void> {
  await answerTo(practice, interaction);
  const signal = AbortSignal.timeout(THINKING_MS);
  const isThinking = ({ original } = interaction) => original && !original.deleted && original.flags & Flag.Loading;
  while (isThinking()) await once(practice.standIn.discord, "message", { signal });
}
