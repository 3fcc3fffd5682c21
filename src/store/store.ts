import type { Database, Transaction } from "better-sqlite3";
import { Adventures } from "./adventures.ts";
import { Boards } from "./boards.ts";
import { Characters } from "./characters.ts";
import { DmChannels } from "./dm-channels.ts";
import { Erasures } from "./erasures.ts";
import { Exchanges } from "./exchanges.ts";
import { isBusy } from "./failures.ts";
import { Games } from "./games.ts";
import { KeptCopies } from "./kept-copies.ts";
import { Outages } from "./outages.ts";
import { People } from "./people.ts";
import { Pictures } from "./pictures.ts";
import { Rebuilds } from "./rebuilds.ts";
import { RowWatcher } from "./row-watcher.ts";
import { Servers } from "./servers.ts";
import { Shelf } from "./shelf.ts";
import { Steps } from "./steps.ts";
import { Unsent } from "./unsent.ts";

export class Store {
  readonly games: Games;
  readonly adventures: Adventures;
  readonly shelf: Shelf;
  readonly steps: Steps;
  readonly exchanges: Exchanges;
  readonly unsent: Unsent;
  readonly dmChannels: DmChannels;
  readonly boards: Boards;
  readonly pictures: Pictures;
  readonly characters: Characters;
  readonly people: People;
  readonly outages: Outages;
  readonly servers: Servers;
  readonly erasures: Erasures;
  readonly rebuilds: Rebuilds;
  readonly keptCopies: KeptCopies;
  readonly rowWatcher: RowWatcher;
  readonly close: () => void;
  readonly #db: Database;
  readonly #transaction: Transaction<(work: () => unknown) => unknown>;

  constructor(db: Database, close: () => void) {
    this.games = new Games(db);
    this.adventures = new Adventures(db);
    this.shelf = new Shelf(db);
    this.steps = new Steps(db);
    this.exchanges = new Exchanges(db);
    this.unsent = new Unsent(db);
    this.dmChannels = new DmChannels(db);
    this.boards = new Boards(db);
    this.pictures = new Pictures(db);
    this.characters = new Characters(db);
    this.people = new People(db);
    this.outages = new Outages(db);
    this.servers = new Servers(db);
    this.erasures = new Erasures(db);
    this.rebuilds = new Rebuilds(db);
    this.keptCopies = new KeptCopies(db);
    this.rowWatcher = new RowWatcher(db);
    this.close = close;
    this.#db = db;
    this.#transaction = db.transaction((work) => work());
  }

  /** All of `work` is on disk when this returns, or none of it is. */
  atomically<T>(work: () => T): T {
    return this.rowWatcher.watchRollback(() => this.#inTransaction(work));
  }

  #inTransaction<T>(work: () => T): T {
    let begun = false;
    try {
      return this.#transaction.immediate(() => {
        begun = true;
        return work();
      }) as T;
    } catch (error) {
      if (begun || !(isBusy(error) || this.rebuilds.underWay)) throw error;
      // Someone else is writing. Work that only reads can still be done; any write in it will fail.
      return this.#transaction.deferred(work) as T;
    }
  }

  /** Does each piece of work, which uses `atomically` itself, under one commit. If that fails, does each alone. */
  together<Item, Result>(items: Item[], work: (item: Item) => Result, onFailure: (error: unknown) => void): Result[] {
    if (items.length === 1) return items.map(work);
    try {
      return this.atomically(() =>
        items.map((item) => {
          const result = work(item);
          // A full disk can make SQLite roll back everything, the earlier items included.
          if (!this.#db.inTransaction) throw new Error("The transaction was rolled back");
          return result;
        }),
      );
    } catch (error) {
      onFailure(error);
      return items.map(work);
    }
  }
}
