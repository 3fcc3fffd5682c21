import type { AdventureFormat } from "../engine/adventure.ts";
import type { Computer } from "../engine/computer.ts";
import type { Picture } from "../engine/faces.ts";
import type { MessageId } from "../engine/message-ids.ts";
import type { Refusal } from "../engine/outcome.ts";
import type { Rules } from "../engine/rules.ts";
import type { Text } from "../engine/text.ts";
import type { Model, Pace, SeatId, World } from "../engine/world.ts";
import type { Markup } from "./markup.ts";
import type { Block, Choice, Control, Form, PrivateScreen, Speaker } from "./screen.ts";
import type { Words } from "./words.ts";

/** What any text about a table needs: its reader's language, and people's names. */
export interface Reader {
  t: Words;
  /** As the server shows it, and unlike any other at this table. Not yet escaped. */
  name(seat: SeatId): string;
  /** The name for something that this seat said or did. Unlike `name`, it stays the same when a stand-in comes or goes. */
  credit(seat: SeatId, playedBy: "person" | "computer"): string;
  /** `name` already marks a computer player. A character that one plays should be marked too. */
  isComputer(seat: SeatId): boolean;
}

/** What a screen may know about the table that the game is played on. */
export interface Scene extends Reader {
  pace: Pace;
  host: SeatId;
  /** The table's, which may not be the reader's. */
  language: string;
  chapter: number;
  adjourned: boolean;
  /** The names of awaited people, as a list in prose. Those who have just become awaited are pinged by it. */
  awaited(seats: readonly SeatId[]): Markup;
  /** When this clock runs out, for `countdown`; null if clocks are off or paused. */
  deadline(clockKey: string): number | null;
  /** Whether to explain this one of the rules' `lessons`: the board's one or, on a private screen, any that is new to its reader. */
  explains(lesson: string): boolean;
}

/** The person at the controls, who may not have joined. What counts in play is drawn by the rules, not from here. */
export interface Viewer<M extends Model> extends Pick<World, "randomInt" | "serverList" | "spellings"> {
  seat: SeatId;
  /** The host, or a moderator. */
  host: boolean;
  view: M["seatView"];
  /** In this person's language. */
  scene: Scene;
  t: Words;
  /** This person's own, latest first. Check each one's shape: an earlier release may have saved it. */
  savedCharacters(): { id: number; character: unknown }[];
}

/** The options of a command or the fields of a form. Text is as typed; what was left blank is undefined. */
export interface Input {
  text(name: string): string | undefined;
  integer(name: string): number | undefined;
  /** A person who has never played here still gets a seat id, which the state does not know. */
  seat(name: string): SeatId | undefined;
  /** Stores an uploaded picture at the size for this use. A refusal of the move takes it back. */
  picture(name: string, use: "face" | "scene"): Omit<Picture, "alt"> | undefined;
}

/** What a slash command, a press or a form asks for. */
export type Intent<M extends Model> =
  /** Made from a private screen, it turns that screen into what the press `redraw` shows, or else into the sheet. A typed command is shown `redraw` too. */
  | { move: M["command"]; redraw?: Control }
  /** Replaces the private screen that was pressed, if one was. */
  | { show: PrivateScreen }
  /** Deletes one of this person's saved characters, and then shows what the press `redraw` does. */
  | { forgetCharacter: number; redraw: Control }
  /** Opens one of the game's `forms`. Discord allows no form in answer to a form. */
  | { open: string; args?: string[] }
  | Refusal<M["reason"]>;

/** Its description is the attribute of that name, on its subcommand's message. */
export type Option<V> = { name: string; required?: boolean } & (
  | { type: "text"; choices?: readonly string[] }
  /** Autocomplete. Give every candidate: the app filters them by what has been typed. */
  | { type: "name"; suggest(viewer: V, others: Input): Choice[] }
  | { type: "integer" }
  | { type: "person" }
  | { type: "picture" }
  /** For `start`, under these names. The app finds the adventure, or reads the file, and hands it to the rules. */
  | { type: "adventure"; name: "adventure" }
  | { type: "file"; name: "file" }
);

/** The message `command-wrongturn-join` describes `/wrongturn join`, and `command-wrongturn` the whole command. */
export type Subcommand<M extends Model> =
  | {
      options?: Option<Viewer<M>>[];
      /** Anyone can inspect the options of a command that is answered in public, so this one never is. */
      secretOptions?: true;
      run(input: Input, viewer: Viewer<M>): Intent<M>;
    }
  /**
   * Opens a lobby, as `start` under the command that is named by the game's key. The app adds its own options, such
   * as `pace`, and describes them itself. They go before any option named in `afterPace`.
   */
  | {
      options: Option<Viewer<M>>[];
      afterPace?: string;
      setup(
        input: Input,
      ): M["setup"] /** A computer gets the seat that starting the game gives, and the person is only its host. */;
      computerStarts?(input: Input): boolean;
    }
  /** Opens the form for this server's own `lists`, to members with Manage Server. */
  | { editsLists: true };

/** A press of a button, or a choice from a menu, whose value then comes last in `args`. */
export type Press<M extends Model> = {
  // A method, like the rest of the contract, so that `defineGame` can hide its types.
  press(args: string[], viewer: Viewer<M>): Intent<M>;
}["press"];

export interface FormHandler<M extends Model> {
  /** Edit again calls this with the refused form's own `args`, and should get a form for the present moment. */
  open(args: string[], viewer: Viewer<M>): Form | Refusal<M["reason"]>;
  submit(input: Input, args: string[], viewer: Viewer<M>): Intent<M>;
}

export interface Controls<M extends Model> {
  /**
   * Subcommands by command. A variant repeats the commands of the game that it builds on, and may add to them: where
   * two games have the same subcommand, Discord is given the options of the one that is listed later.
   */
  commands: Record<string, Record<string, Subcommand<M>>>;
  presses: Record<string, Press<M>>;
  /** A control that names a form, and no press, opens it. */
  forms: Record<string, FormHandler<M>>;
  /** A move made of someone's own chat line. Add to story offers it whenever the rules would accept it. */
  lineAsMove?: { label: MessageId; command(text: string, messageId: string): M["command"] };
}

/** A list that a server can add its own entries to. */
export interface ServerList {
  key: string;
  label: MessageId;
  hint: MessageId;
  longestEntry: number;
}

/** Something to answer, with whatever its author wrote. */
export interface Awaiting {
  about: Markup;
  words?: Text | null;
}

export interface HelpTopic {
  /** Unique among all games. */
  key: string;
  title: string;
  body: Markup;
}

/**
 * How an event reaches the channel: as an `edit` of the board (its words then go to the actor alone), as a new
 * `post`, or as a new post with the `overview`. A move takes the greatest of its events'. An `edit` event leaves no
 * line, even when the board has to be posted anew to call someone.
 */
export type PostKind = "edit" | "post" | "overview";

/** A public message is `tell` for each event, then perhaps `overview`, then `board` and the table's own buttons. */
export interface Screens<M extends Model> {
  /** The game's name. */
  title: MessageId;
  /** What it is, for how many players and for how long, in a line. */
  summary: MessageId;
  colour(view: M["publicView"]): number;
  postKind(event: M["event"]): PostKind;
  tell(event: M["event"], reader: Reader): Block[];
  /** For a game whose rules put events `inExchange`. Each gets all that one exchange has told so far. */
  exchanges?: {
    /** The events as its message should tell them, where a later one adds to an earlier. */
    merged(events: M["event"][]): M["event"][];
    /** Whose it is, to go before its `outcome` blocks on the board when its message is further up. */
    heading(events: M["event"][], reader: Reader): Markup;
  };
  /** The whole public state, for `/game table`. */
  overview(view: M["publicView"], scene: Scene): Block[];
  /** Who is awaited and for what, and the buttons for now. It is also posted alone, so it stands by itself. It has at most 6 controls. */
  board(view: M["publicView"], scene: Scene): Block[];
  /** What the table is waiting for from this seat, the most urgent last. A call by post quotes it. */
  awaiting(view: M["publicView"], seat: SeatId, scene: Scene): Awaiting[];
  /** How a finished game came out, or how far a running one has got, in a line for the list of stories. */
  outcome?(view: M["publicView"], reader: Reader): Markup;
  /** What the story is called until someone gives it a title. */
  defaultTitle?(view: M["publicView"]): Text | undefined;
  /** In place of the board while the game is adjourned. */
  intermission?(view: M["publicView"], scene: Scene): Block[];
  /** The ways to go on from a finished game, and what each keeps. Play again asks which, and Stories offers the first. */
  againChoices?(view: M["publicView"], t: Words): { key: string; label: string; keeps: Markup }[];
  /** Secrets, holdings, and buttons for what this person can do now. */
  sheet(viewer: Viewer<M>): PrivateScreen;
  /** One of the rules' `lessons`, in a line or two. The app adds a person's own to their sheet. */
  lesson(key: string, view: M["publicView"], scene: Scene): Markup;
  /** Controls are left out when this goes by DM. */
  secret(secret: M["secret"], reader: Reader): PrivateScreen;
  /** For a secret with numbers that change, such as dice: what it would be now, or null once they are gone. */
  secretNow?(secret: M["secret"], view: M["seatView"]): M["secret"] | null | undefined;
  /** Why, and what to do instead. The app puts the warning sign in front. */
  refusal(reason: M["reason"], reader: Reader): Markup;
  /** A seat's part in a few plain words, for menus: "the Adventurer". */
  part(view: M["publicView"], seat: SeatId, t: Words): string;
  help(t: Words): HelpTopic[];
  /** The key of the help topic for this step of the game. */
  helpTopic(view: M["publicView"]): string;
  /** Everyone whom a chat line could come from: a player, or a proxy bot that posts under this name for them. */
  speakers(view: M["publicView"], reader: Reader): (Speaker & { seat: SeatId })[];
  /** A book opens with the cast, and has an entry for each event, which may be empty. Headings start at `##`. */
  recapCast(view: M["publicView"], reader: Reader, telling: Telling): Block[];
  /** The entry in the full record. */
  recapEntry(event: M["event"], reader: Reader): Block[];
  /** The entry in the story, which has none of the rules. */
  recapStory(event: M["event"], reader: Reader, exchange: Exchange<M["event"]>): Block[];
  recapLinks?(event: M["event"]): RecapLinks;
}

/** The two ways that a book is told: as a story, or as the full record, with the rules. */
export const TELLINGS = ["story", "record"] as const;
export type Telling = (typeof TELLINGS)[number];

export interface RecapLinks {
  /** The id of a chat message whose words this event holds, which the book then leaves out. */
  replacesLine?: string;
  /** For events that were stored with no exchange: a book prints one with the latest that `marks` what it `joins`. */
  joins?: string;
  marks?: string[];
}

/** The events that a book prints together, in order. */
export interface Exchange<Event> {
  events: Event[];
  /** Counts up through a book, for taking several wordings in turn. */
  turn: number;
}

/** A slash command as someone would type it, such as `["wrongturn join", { role: "mayor" }]`. */
export type SlashCommand = [command: string, options: Record<string, string>];

/** All that the app needs to run a game. */
export interface Game<M extends Model = Model> {
  /** Stored with every game of this kind, so it never changes. */
  key: string;
  rules: Rules<M>;
  controls: Controls<M>;
  screens: Screens<M>;
  computer?: Computer<M>;
  lists?: ServerList[];
  /** For a game that plays adventures. Its `start` takes `adventure`, `file` and `director`. */
  adventureFormat?: AdventureFormat;
  /** To seat a practice table: what the host types, and then each of the seats after theirs. */
  practice(t: Words): SlashCommand[];
  /** A second way to start from the home screen: what it is, its label, and the options of `start`. */
  otherStart?: { about: MessageId; label: MessageId; options: Record<string, string> };
  /** What one person types to seat a table with computer players, and to begin. */
  practiceAlone?(t: Words): SlashCommand[];
}

/** Hides a game's types. The app only ever hands a game the values that the same game made. */
export function defineGame<M extends Model>(game: Game<M>): Game {
  return game;
}
