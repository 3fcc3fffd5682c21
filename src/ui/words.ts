import type { FluentBundle } from "@fluent/bundle";
import type { MessageArguments, MessageId } from "../engine/message-ids.ts";
import { type BuiltIn, isAuthored, type Text } from "../engine/text.ts";
import { inlineSource, literalSource } from "./escaping.ts";
import { Markup } from "./markup.ts";

/** A number picks a plural form. A boolean picks `[true]` or `[false]`, and a short id picks the variant of that name. */
type PlainArgument = string | number | boolean | Text;
/** A string is shown letter for letter. In typed text, spoilers, links and timestamps work too. */
export type Argument = PlainArgument | Markup;

/** Given several ids, all that any of them needs. */
type Arguments<Id extends MessageId, Value> = [MessageArguments[Id]] extends [never]
  ? []
  : [args: Record<MessageArguments[Id], Value>];

/** The catalogue, in one reader's language. By convention it is named `t`. */
export interface Words {
  /** A message that is Discord markdown, with its arguments escaped. */
  <Id extends MessageId>(id: Id, ...args: Arguments<Id, Argument>): Markup;
  /** A message for where there is no markdown: labels, menus and forms. */
  plain<Id extends MessageId>(id: Id, ...args: Arguments<Id, PlainArgument>): string;
  /** Stored text, whether it is typed, erased or built in. */
  of(text: Text): Markup;
  plainOf(text: Text): string;
  /** "Ana", "Ana and Bo", "Ana, Bo and Cy". */
  list(items: readonly Argument[], joinedBy?: "and" | "or"): Markup;
  plainList(items: readonly PlainArgument[], joinedBy?: "and" | "or"): string;
  /** For where Discord cannot show each reader their own time, so it names its zone. */
  date(at: number): string;
  language: string;
}

const DATE_STYLE = { dateStyle: "long", timeStyle: "short", timeZone: "UTC" } as const;

/** `fallback` gives any message that the bundle lacks or cannot complete, as when it refers to one that is missing. */
export function wordsFrom(bundle: FluentBundle, language: string, fallback?: Words): Words {
  const lists = {
    and: new Intl.ListFormat(bundle.locales, { type: "conjunction" }),
    or: new Intl.ListFormat(bundle.locales, { type: "disjunction" }),
  };

  const dates = new Intl.DateTimeFormat(bundle.locales, DATE_STYLE);

  function format<Value>(id: MessageId, args: Record<string, Value> = {}, show: (value: Value) => string): string {
    const [name = "", attribute] = id.split(".");
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;

    const values: Record<string, string | number> = {};
    for (const [key, value] of Object.entries(args)) values[key] = typeof value === "number" ? value : show(value);
    const errors: Error[] = [];
    const text = pattern && bundle.formatPattern(pattern, values, errors);
    if (typeof text === "string" && errors.length === 0) return text;
    if (fallback) return fallback.plainOf({ id, args: values });
    throw errors[0] ?? new RangeError(`There is no message ${id}`);
  }

  const ERASED: BuiltIn = { id: "erased-text" };

  function plain(value: PlainArgument): string {
    if (typeof value !== "object") return String(value);
    if (!isAuthored(value)) return format(value.id, value.args, plain);
    return value.text || plain(ERASED);
  }

  function source(value: Argument): string {
    if (value instanceof Markup) return value.source;
    if (typeof value !== "object") return typeof value === "string" ? literalSource(value) : String(value);
    if (!isAuthored(value)) return format<Argument>(value.id, value.args, source);
    return value.text ? inlineSource(value.text) : source(ERASED);
  }

  return Object.assign((id: MessageId, args?: Record<string, Argument>) => new Markup(format(id, args, source)), {
    plain: (id: MessageId, args?: Record<string, PlainArgument>) => format(id, args, plain),
    of: (text: Text) => new Markup(source(text)),
    plainOf: plain,
    list: (items: readonly Argument[], joinedBy: "and" | "or" = "and") =>
      new Markup(lists[joinedBy].format(items.map(source))),
    plainList: (items: readonly PlainArgument[], joinedBy: "and" | "or" = "and") =>
      lists[joinedBy].format(items.map(plain)),
    date: (at: number) => `${dates.format(at)} UTC`,
    language,
  }) as Words;
}
