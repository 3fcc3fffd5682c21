// Events as a book tells them: who said and did what, and how it turned out, with none of the rules.
import type { Face } from "../../../engine/faces.ts";
import { isAuthored, type Text } from "../../../engine/text.ts";
import type { Exchange, RecapLinks } from "../../../ui/game.ts";
import { type Markup, md, quoted } from "../../../ui/markup.ts";
import {
  type Block,
  blocks,
  divider,
  narration,
  picture,
  type Speaker,
  type Speech,
  speech,
  text,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import type { Event, EventOf } from "../rules/model/events.ts";
import { marked } from "./adventure.ts";
import { boldNames } from "./phrases.ts";
import type { Reader } from "./variant.ts";

/** How many ways there are to say each of the commonest things. */
const WAYS = 3;

const mark = (kind: "action" | "blow" | "fall", name: Text) => `${kind} ${JSON.stringify(name)}`;

/** A figure has one action open at a time, and its next action ends the chance to follow up the last. */
export function afterActionOf(actor: Text | null): RecapLinks {
  return actor ? { joins: mark("action", actor) } : {};
}

export function recapLinks(event: Event): RecapLinks {
  switch (event.type) {
    case "acted":
      return { marks: [mark("action", event.actor)] };
    case "reacted":
    case "succeeded":
    case "lapsed":
    case "twisted":
    case "plan-dropped":
      return afterActionOf(event.actor);
    case "took":
    case "asset-gained":
      return afterActionOf(event.name);
    case "threatened":
    case "complicated":
      return { ...afterActionOf(event.by), marks: [mark("blow", event.target)] };
    case "blocked":
      return { joins: mark("blow", event.name) };
    case "withdrew":
      return event.fate === "cleared" ? { joins: mark("blow", event.name) } : {};
    case "defeated":
      return { joins: event.victor ? mark("blow", event.name) : undefined, marks: [mark("fall", event.name)] };
    case "fate-told":
      return { joins: mark("fall", event.name) };
    default:
      return {};
  }
}

/** Only the credits say which lines were a computer's. */
function unmarked(prose: Text): Text {
  if (isAuthored(prose)) return prose;
  if (prose.id === "wildpath-line") return { ...prose, id: "wildpath-book-line" };
  return prose.id === "wildpath-line.two" ? { ...prose, id: "wildpath-book-line.two" } : prose;
}

const narrated = (t: Words, prose: Text) => narration(t, unmarked(prose));

export function spoken(t: Words, speaker: Speaker, prose: Text | null, heading?: Markup): Speech {
  return speech(t, speaker, prose && unmarked(prose), heading);
}

/** What a figure wrote, if it wrote anything. With no figure, it is the scene's. */
function wordsOf(t: Words, name: Text | null, face: Face | null, prose: Text | null): Block | null {
  return prose && (name && face ? spoken(t, { name, face }, prose) : narrated(t, prose));
}

function action(t: Words, { actor, face, target, text: prose }: EventOf<"acted">, way: number): Block {
  if (!prose)
    return text(target ? t("wildpath-book-move-on", { actor, target, way }) : t("wildpath-book-move", { actor, way }));
  return spoken(t, { name: actor, face }, prose, target ? md`**${t.of(actor)}** → ${t.of(target)}` : undefined);
}

function reaction(
  t: Words,
  { reactor, face, text: prose }: EventOf<"reacted" | "reaction-worded">,
  way: number,
): Block {
  if (!prose)
    return text(reactor ? t("wildpath-book-stopped-by", { reactor, way }) : t("wildpath-book-stopped", { way }));
  const markup = quoted(t.plain("wildpath-book-but", { words: unmarked(prose) }));
  return reactor && face ? { ...spoken(t, { name: reactor, face }, null), markup } : { kind: "narration", markup };
}

const ENTRANCES = {
  npc: "wildpath-book-enter",
  challenge: "wildpath-book-obstacle",
  prop: "wildpath-book-prop",
} as const;

/** A game of its own may add events to an exchange, so only their types are known. */
export function recapStory(event: Event, reader: Reader, exchange: Exchange<{ type: string }>): Block[] {
  const { t } = reader;
  const way = exchange.turn % WAYS;
  const say = (markup: Markup) => [text(markup)];
  const includes = (...types: Event["type"][]) =>
    exchange.events.some((one) => types.some((type) => type === one.type));
  const enter = (...names: Text[]) => say(t("wildpath-book-enter", { names: boldNames(t, names) }));
  const [first] = exchange.events;
  const hasWords = first?.type === "acted" && "text" in first && first.text !== null;
  // The actor is named once in an exchange.
  const followingUp = ({ by, face, text: prose }: EventOf<"threatened" | "complicated">) =>
    wordsOf(t, hasWords ? null : by, face, prose);
  switch (event.type) {
    case "began":
      return event.hasScene ? [] : say(t.of({ id: reader.variant.texts.opening }));
    case "scene-opened":
    case "ending-reached":
      return blocks(say(md`## ${t.of(event.title)}`), event.text && narrated(t, event.text));
    // Their signs set these apart from the player's words above them.
    case "secret-told":
      return [marked(t, "🔎", event.text)];
    case "omen-told":
      return [marked(t, "⏳", event.text)];
    case "question-asked":
      return [marked(t, "❓", event.text)];
    case "answered":
      return [spoken(t, event, event.text, t("wildpath-answered", { name: event.name, question: event.question }))];
    case "answer-recalled":
      // The book has the answer already.
      return event.atEnd ? [] : say(t("wildpath-book-recalled", { name: event.name }));
    case "round-began":
      return event.entering.length > 0 ? enter(...event.entering) : [];
    case "joined":
      return event.when === "now" ? enter(event.name) : [];
    case "returned":
      return event.later ? [] : say(t("wildpath-book-back", { name: event.name }));
    case "restored":
      return say(t("wildpath-book-back", { name: event.name }));
    case "narrated":
      return blocks(narrated(t, event.text), event.picture && picture(t, event.picture));
    case "said":
      return blocks(spoken(t, event, event.text), event.picture && picture(t, event.picture));
    case "brought-in": {
      const { kind, name, holder } = event;
      const line = holder
        ? t("wildpath-book-held", { holder, item: name })
        : t(ENTRANCES[kind], { names: boldNames(t, [name]) });
      if (kind === "npc") return [spoken(t, event, event.text, line)];
      return blocks(say(line), event.text && narrated(t, event.text), event.picture && picture(t, event.picture));
    }
    case "acted":
      // A thing that is taken without a word needs only one sentence.
      return !hasWords && includes("took") ? [] : [action(t, event, way)];
    case "reacted":
      return includes("reaction-worded") ? [] : [reaction(t, event, way)];
    case "reaction-worded":
      return [reaction(t, event, way)];
    case "succeeded": {
      // Words that meet no "but" have come true, and whatever follows shows it too.
      return hasWords || includes("complicated", "threatened", "took", "asset-gained")
        ? []
        : say(t("wildpath-book-worked", { way }));
    }
    case "lapsed":
      return say(t("wildpath-book-lapsed"));
    case "twisted":
      return blocks(say(t("wildpath-book-twist", { name: event.name })), event.text && narrated(t, event.text));
    case "threatened":
      return blocks(followingUp(event), say(t("wildpath-book-threat", { name: event.target })));
    case "blocked":
      return blocks(wordsOf(t, event.name, event.face, event.text), say(t("wildpath-book-saved")));
    case "complicated": {
      const setback =
        event.blocks &&
        !includes("defeated", "withdrew", "secret-told") &&
        say(t("wildpath-book-setback", { name: event.target, way }));
      return blocks(followingUp(event) ?? setback);
    }
    case "defeated":
      // What an adventure's opponent gives up says how they were overcome.
      return includes("secret-told") ? [] : say(t("wildpath-book-defeat", { name: event.name }));
    case "fate-told":
      return blocks(
        !includes("defeated") && say(t("wildpath-book-fate", { name: event.name })),
        narrated(t, event.text),
      );
    case "won-over":
      return blocks(say(t("wildpath-book-ally", { name: event.name })), event.text && narrated(t, event.text));
    case "withdrew":
      return say(t(event.fate === "cleared" ? "wildpath-book-cleared" : "wildpath-book-exit", { name: event.name }));
    case "took":
      return say(t("wildpath-book-held", { holder: event.name, item: event.item }));
    case "gave": {
      const { from, item, to } = event;
      if (!to) return say(t("wildpath-book-prop", { names: boldNames(t, [item]) }));
      return say(from ? t("wildpath-book-gift", { from, item, to }) : t("wildpath-book-held", { holder: to, item }));
    }
    case "asset-gained":
      return say(
        event.asset
          ? t("wildpath-book-edge-named", { name: event.name, asset: event.asset })
          : t("wildpath-book-edge", { name: event.name }),
      );
    case "freed":
      return blocks(
        wordsOf(t, event.name, event.face, event.text) ?? say(t("wildpath-book-relief", { name: event.target })),
      );
    case "rested":
      return say(t("wildpath-book-rest", { names: boldNames(t, event.names) }));
    case "asked":
      return blocks(wordsOf(t, event.name, event.face, event.text));
    case "ruled":
      return say(t(event.allowed ? "wildpath-book-luck" : "wildpath-book-no-luck", { name: event.name }));
    case "chapter-closed":
      return blocks(event.account.summary && [divider, narrated(t, event.account.summary)]);
    default:
      return [];
  }
}
