import { type Client, Events, GatewayOpcodes, Status } from "discord.js";

// The library reports a heartbeat's acknowledgement in no other way.
const ACKNOWLEDGED = /^\[WS => Shard (\d+)\] Heartbeat acknowledged/;

/**
 * Gives a function that sends a heartbeat on every shard. It resolves to true once all are acknowledged, or to false
 * if one is disconnected. Events arrive in order, so by then every move made before the heartbeat has arrived.
 * Between probes, `onHeartbeat` hears whenever every shard has had one of the library's own acknowledged.
 */
export function gatewayProbe(client: Client, onHeartbeat: (earliestAgoMs: number) => void): () => Promise<boolean> {
  const sequences = new Map<number, number>();
  const acknowledgedAt = new Map<number, number>();
  let waiting: { shards: Set<number>; resolve(answered: boolean): void } | undefined;

  client.on(Events.Raw, ({ s }: { s: number }, shard: number) => sequences.set(shard, s));
  const settle = (answered: boolean) => {
    waiting?.resolve(answered);
    waiting = undefined;
    acknowledgedAt.clear();
  };
  client.on(Events.ShardReconnecting, () => settle(false));
  client.on(Events.Debug, (line) => {
    const shard = ACKNOWLEDGED.exec(line)?.[1];
    if (!shard) return;
    if (waiting) {
      waiting.shards.delete(Number(shard));
      if (waiting.shards.size === 0) settle(true);
    } else if (acknowledgedAt.set(Number(shard), performance.now()).size === client.ws.shards.size) {
      onHeartbeat(performance.now() - Math.min(...acknowledgedAt.values()));
      acknowledgedAt.clear();
    }
  });

  return () =>
    new Promise((resolve) => {
      const { shards } = client.ws;
      if (shards.size === 0 || shards.some(({ status }) => status !== Status.Ready)) return resolve(false);
      waiting = { shards: new Set(shards.keys()), resolve };
      for (const [id, shard] of shards) shard.send({ op: GatewayOpcodes.Heartbeat, d: sequences.get(id) ?? null });
    });
}
