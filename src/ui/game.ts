import type { Refusal } from "../engine/outcome.ts";
import type { Rules } from "../engine/rules.ts";
import type { Model, Pace, SeatId, World } from "../engine/world.ts";
import type { Markup } from "./markup.ts";
import type { Block, Choice, Form, PrivateScreen } from "./screen.ts";

export interface People {
  /** As the server shows it. Not yet escaped. */
  name(seat: SeatId): string;
}

/** What a screen may know about the table that the game is played on. */
export interface Scene extends People {
  pace: Pace;
  host: SeatId;
  /** The names of awaited people, as a list in prose. Those who have just become awaited are pinged by it. */
  awaited(seats: readonly SeatId[]): Markup;
  /** When this clock runs out, for `countdown`; null if clocks are off or paused. */
  deadline(clockKey: string): number | null;
}

/** The person at the controls, who may not have joined. */
export interface Viewer<M extends Model> {
  seat: SeatId;
  /** The host, or a moderator. */
  host: boolean;
  view: M["seatView"];
  scene: Scene;
  /** For private suggestions. What counts in play is drawn by the rules. */
  randomInt: World["randomInt"];
  /** For offering this server's own entries in menus and autocomplete. */
  serverList: World["serverList"];
}

/** The options of a command or the fields of a form. Text is as typed; what was left blank is undefined. */
export interface Input {
  text(name: string): string | undefined;
  integer(name: string): number | undefined;
  /** A person who has never played here still gets a seat id, which the state does not know. */
  seat(name: string): SeatId | undefined;
}

/** What a command, a press or a form comes to. */
export type Intent<M extends Model> =
  | { move: M["command"] }
  /** Replaces the private screen that was pressed, if one was. */
  | { show: PrivateScreen }
  /** Opens one of the game's `forms`. Discord allows no form in answer to a form. */
  | { open: string; args?: string[] }
  | Refusal<M["reason"]>;

export type Option<V> = { name: string; description: string; required?: boolean } & (
  | { type: "text"; choices?: readonly string[] }
  /** Autocomplete. Give every candidate: the table filters them by what has been typed. */
  | { type: "name"; suggest(viewer: V, others: Input): Choice[] }
  | { type: "integer" }
  | { type: "person" }
);

export type Subcommand<M extends Model> = { description: string } & (
  | {
      options?: Option<Viewer<M>>[];
      /** Anyone can inspect the options of a command that is answered in public, so this one never is. */
      secretOptions?: true;
      run(input: Input, viewer: Viewer<M>): Intent<M>;
    }
  /** Opens a lobby. The table adds the `pace` option, before any option named in `afterPace`. */
  | { options: Option<Viewer<M>>[]; afterPace?: string; setup(input: Input): M["setup"] }
  /** Opens the form for this server's own `lists`, to members with Manage Server. */
  | { editsLists: true }
);

export interface SlashCommand<M extends Model> {
  description: string;
  subcommands: Record<string, Subcommand<M>>;
}

/** A press of a button, or a choice from a menu, whose value then comes last in `args`. */
export type Press<M extends Model> = (args: string[], viewer: Viewer<M>) => Intent<M>;

export interface FormHandler<M extends Model> {
  /** Edit again calls this with the refused form's own `args`, and should get a form for the present moment. */
  open(args: string[], viewer: Viewer<M>): Form | Refusal<M["reason"]>;
  submit(input: Input, args: string[], viewer: Viewer<M>): Intent<M>;
}

/** A list that a server can add its own entries to. */
export interface ServerList {
  key: string;
  label: string;
  hint: string;
  longestEntry: number;
}

export interface HelpTopic {
  /** Unique among all games. */
  key: string;
  title: string;
  body: Markup;
}

/**
 * How loudly an event is told: as an `edit` of the latest message's prompt (its words then go to the actor alone),
 * as a new `post`, or as a new post with the whole `table`. A move takes the loudest of its events, and is posted
 * anyway if it makes someone else awaited.
 */
export type Weight = "edit" | "post" | "table";

/** A public message is `tell` for each event, then perhaps `table`, then `prompt` and the table's own buttons. */
export interface Screens<M extends Model> {
  title(view: M["publicView"]): string;
  colour(view: M["publicView"]): number;
  /** The label of the button, under every prompt, that shows `me`. */
  meLabel: string;
  weight(event: M["event"]): Weight;
  tell(event: M["event"], people: People): Block[];
  /** The whole public state. */
  table(view: M["publicView"], scene: Scene): Block[];
  /** Who is awaited and for what, and the buttons for now. It is also posted alone, so it stands by itself. */
  prompt(view: M["publicView"], scene: Scene): Block[];
  /** Secrets, holdings, and buttons for what this person can do now. */
  me(viewer: Viewer<M>): PrivateScreen;
  /** Controls are left out when this goes by DM. */
  whisper(secret: M["secret"], people: People): PrivateScreen;
  /** Why, and what to do instead. The table puts the warning sign in front. */
  refusal(reason: M["reason"], people: People): Markup;
  /** A seat's part in a few plain words, for menus: "the Adventurer". */
  part(view: M["publicView"], seat: SeatId): string;
  /** The key of the help topic for this step of the game. */
  helpTopic(view: M["publicView"]): string;
  /** The recap is the cast, then each event's entry, which may be empty. Headings start at `##`. */
  recapCast(view: M["publicView"], people: People): Block[];
  recapEntry(event: M["event"], people: People): Block[];
}

/** All that the table needs to run a game. */
export interface Game<M extends Model = Model> {
  /** Stored with every game of this kind, so it never changes. */
  key: string;
  rules: Rules<M>;
  screens: Screens<M>;
  commands: Record<string, SlashCommand<M>>;
  presses: Record<string, Press<M>>;
  /** A control that names a form, and no press, opens it. */
  forms: Record<string, FormHandler<M>>;
  lists: ServerList[];
  help: HelpTopic[];
}

/** Hides a game's types. The table only ever hands a game the values that the same game made. */
export function defineGame<M extends Model>(game: Game<M>): Game {
  return game as unknown as Game;
}
