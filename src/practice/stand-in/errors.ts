const ERRORS = {
  unauthorized: [401, 0, "401: Unauthorized"],
  noRoute: [404, 0, "404: Not Found"],
  unknownApplication: [404, 10002, "Unknown Application"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownGuild: [404, 10004, "Unknown Guild"],
  unknownMember: [404, 10007, "Unknown Member"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownUser: [404, 10013, "Unknown User"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  explicitContent: [400, 20009, "Explicit content cannot be sent to the desired recipient(s)"],
  quarantined: [403, 20026, "This bot has been flagged by the anti-spam system"],
  tooLarge: [413, 40005, "Request entity too large"],
  alreadyAcknowledged: [400, 40060, "Interaction has already been acknowledged."],
  missingAccess: [403, 50001, "Missing Access"],
  notTheAuthor: [403, 50005, "Cannot edit a message authored by another user"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  dmsClosed: [403, 50007, "Cannot send messages to this user"],
  missingPermissions: [403, 50013, "Missing Permissions"],
  wrongChannelType: [400, 50024, "Cannot execute action on this channel type"],
  invalidWebhookToken: [401, 50027, "Invalid Webhook Token"],
  badRecipient: [400, 50033, "Invalid Recipient(s)"],
  invalidForm: [400, 50035, "Invalid Form Body"],
  threadArchived: [400, 50083, "Thread is archived"],
  invalidJson: [400, 50109, "The request body contains invalid JSON."],
  noMutualGuilds: [403, 50278, "Cannot send messages to this user due to having no mutual guilds"],
  noHistory: [403, 160002, "Cannot reply without permission to read message history"],
  threadExists: [400, 160004, "A thread has already been created for this message"],
  threadLocked: [403, 160005, "Thread is locked"],
  uploadsLimited: [403, 400001, "Access to file uploads has been limited for this guild"],
} as const;

/** A request that Discord would refuse, with the status and code that Discord would give. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(kind: keyof typeof ERRORS, detail?: string) {
    const [status, code, message] = ERRORS[kind];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
  }
}

/** A 429 from a limit of its own, which the route's headers do not show. */
export class Sublimited extends Error {
  readonly code: number;
  readonly retryAfterMs: number;

  constructor(code: number, message: string, retryAfterMs: number) {
    super(message);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}

export function requireForm(condition: unknown, detail: string): asserts condition {
  if (!condition) throw new ApiError("invalidForm", detail);
}

/** Something that Discord's own client would not let a person do, so the bot never hears of it. */
export class ClientError extends Error {}

export function requireOfClient(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new ClientError(reason);
}
