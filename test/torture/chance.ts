import { createHash } from "node:crypto";

/** Random choices that one seed repeats. */
export function chance(seed) {
  let position = 0;
  const below = (limit) => createHash("sha256").update(`${seed}:${position++}`).digest().readUIntBE(0, 6) % limit;
  const pick = (items) => items[below(items.length)];
  const rotated = (items) => {
    const start = below(items.length);
    return [...items.slice(start), ...items.slice(0, start)];
  };
  return { below, pick, rotated };
}
