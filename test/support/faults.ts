import { setTimeout as sleep } from "node:timers/promises";

/** Patterns for `METHOD /path`, to aim a fault with. */
export const requests = {
  any: /./,
  callback: /^POST \/interactions\//,
  followUp: /^POST \/webhooks\//,
  replyEdit: /^PATCH \/webhooks\//,
  channelPost: /^POST \/channels\/\d+\/messages$/,
  channelEdit: /^PATCH \/channels\//,
  openDm: /^POST \/users\/@me\/channels$/,
};

/**
 * Ways for Discord to go wrong. Each REST fault takes a target (a pattern for `METHOD /path`, or a function of the
 * request), strikes `times` times (once by default), and returns `{ hits, clear() }`.
 */
export class Faults {
  #gateway;
  #active = new Set();

  constructor({ api, gateway }) {
    this.#gateway = gateway;
    api.intercept = (request, perform) => {
      const fault = [...this.#active].find(({ aims }) => aims(request));
      if (!fault) return perform();
      if (++fault.hits >= fault.times) fault.clear();
      return fault.strike(perform, request);
    };
  }

  /** `strike(perform, request)` gives a response, `"reset"` or `"close"`, whether or not it performs the request. */
  inject(target, strike, { times = 1 } = {}) {
    const aims = target instanceof RegExp ? ({ method, path }) => target.test(`${method} ${path}`) : target;
    const fault = { aims, strike, times, hits: 0, clear: () => this.#active.delete(fault) };
    this.#active.add(fault);
    return fault;
  }

  clear() {
    this.#active.clear();
  }

  rateLimit(target, { seconds = 0.1, global = false, times = 1 } = {}) {
    const bucket = {
      "x-ratelimit-limit": "5",
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset": String(Date.now() / 1000 + seconds),
      "x-ratelimit-reset-after": String(seconds),
      "x-ratelimit-bucket": "stand-in",
    };
    const headers = {
      "retry-after": String(Math.ceil(seconds)),
      "x-ratelimit-scope": global ? "global" : "user",
      ...(global ? { "x-ratelimit-global": "true" } : bucket),
    };
    const body = { message: "You are being rate limited.", retry_after: seconds, global };
    return this.inject(target, () => ({ status: 429, headers, body }), { times });
  }

  /** The bot tries a reply three times, so `times: 3` makes one fail. */
  serverError(target, { status = 502, times = 1 } = {}) {
    return this.refuse(target, { status, code: 0, times });
  }

  /** Answers with any of Discord's errors, such as `{ status: 400, code: 240000 }` for a harmful link. */
  refuse(target, { status, code, times = 1 }) {
    return this.inject(target, () => ({ status, body: { code, message: "Refused by the test" } }), { times });
  }

  /** The request takes this long to reach Discord. */
  delay(target, ms, options = {}) {
    return this.inject(target, (perform) => sleep(ms).then(perform), options);
  }

  /** The request takes effect at once, and its answer is slow. */
  delayAnswer(target, ms, options = {}) {
    return this.inject(target, (perform) => sleep(ms, perform()), options);
  }

  /** The request waits for `release()`, so that others overtake it. Until then the bot does not go quiet. */
  hold(target, options = {}) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const fault = this.inject(target, (perform) => released.then(perform), options);
    return Object.assign(fault, { release });
  }

  /** The request is lost, and its connection is `"reset"` or cleanly closed (`"close"`). */
  drop(target, { how = "reset", times = 1 } = {}) {
    return this.inject(target, () => how, { times });
  }

  /** The request takes effect, and the bot is never told. */
  acceptThenDrop(target, { how = "reset", times = 1 } = {}) {
    const strike = (perform) => {
      perform();
      return how;
    };
    return this.inject(target, strike, { times });
  }

  /** Cuts the connection. The bot can resume, and is then sent what it missed. */
  dropGateway() {
    this.#gateway.disconnect();
  }

  /** Cuts the connection, and leaves the bot's next one unanswered until the returned function is called. */
  blockGateway() {
    const gateway = this.#gateway;
    const waiting = [];
    gateway.accept = (socket) => waiting.push(socket);
    gateway.disconnect();
    return () => {
      delete gateway.accept;
      for (const socket of waiting) gateway.accept(socket);
    };
  }

  /**
   * The socket stays open and REST works, but no event, heartbeat ack or greeting of a new connection reaches the bot.
   * The returned function ends the silence, and what was held arrives in order.
   */
  silenceGateway() {
    return this.#gateway.network.silence();
  }

  closeGateway(code) {
    this.#gateway.disconnect(code);
  }

  askToReconnect() {
    this.#gateway.broadcast({ op: 7, d: null });
  }

  invalidateSession() {
    this.#gateway.broadcast({ op: 9, d: false });
  }
}
