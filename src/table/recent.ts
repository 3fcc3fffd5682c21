/** A map that forgets its oldest entries, so that memory stays flat however long the bot runs. */
export class Recent<Key, Value> {
  readonly #half: number;
  // Two generations, since finding the oldest key of one busy Map means walking all its deleted slots.
  #young = new Map<Key, Value>();
  #old = new Map<Key, Value>();

  constructor(limit: number) {
    this.#half = limit / 2;
  }

  get(key: Key): Value | undefined {
    return this.#young.get(key) ?? this.#old.get(key);
  }

  set(key: Key, value: Value): void {
    this.#old.delete(key);
    this.#young.set(key, value);
    if (this.#young.size >= this.#half) [this.#old, this.#young] = [this.#young, new Map()];
  }

  delete(key: Key): void {
    this.#young.delete(key);
    this.#old.delete(key);
  }

  clear(): void {
    this.#young.clear();
    this.#old.clear();
  }
}
