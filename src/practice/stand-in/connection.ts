import type { WebSocket } from "ws";

/** What lies between Discord's gateway and the bot. It keeps the order of what it carries. */
export class Network {
  readonly #latencyMs: number;
  #held: (() => void)[] | undefined;

  constructor(latencyMs: number) {
    this.#latencyMs = latencyMs;
  }

  toDiscord(arrive: () => void): void {
    this.#travel(arrive);
  }

  toBot(arrive: () => void): void {
    if (this.#held) this.#held.push(arrive);
    else this.#travel(arrive);
  }

  /** Nothing more reaches the bot until the returned function is called. */
  silence(): () => void {
    this.#held ??= [];
    return () => {
      const held = this.#held ?? [];
      this.#held = undefined;
      for (const arrive of held) this.#travel(arrive);
    };
  }

  #travel(arrive: () => void): void {
    if (this.#latencyMs) setTimeout(arrive, this.#latencyMs);
    else arrive();
  }
}

const FRAMES_PER_MINUTE = 120;

/** Discord's end of one gateway socket. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #network: Network;
  #framesAt: number[] = [];

  constructor(socket: WebSocket, network: Network) {
    this.#socket = socket;
    this.#network = network;
  }

  send(json: string): void {
    this.#network.toBot(() => this.#socket.send(json));
  }

  close(code: number, reason?: string): void {
    this.#network.toBot(() => this.#socket.close(code, reason));
  }

  cut(): void {
    this.#socket.terminate();
  }

  /** Counts a frame from the bot, and says whether it is within the rate limit. */
  admits(now: number): boolean {
    this.#framesAt = [...this.#framesAt.filter((at) => at > now - 60_000), now];
    return this.#framesAt.length <= FRAMES_PER_MINUTE;
  }
}
