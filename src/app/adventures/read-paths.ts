// The last step of reading an adventure: whom each scene brings in, and where each arrow leads.
import type { Adventure, AdventureScene, Destination } from "../../engine/adventure.ts";
import { nameKey } from "../../engine/text.ts";
import { type Problems, problemMessage } from "./problems.ts";
import { type Piece, type Section, withoutEmphasis } from "./read-sections.ts";
import type { WordReader } from "./read-words.ts";

// Editors turn "->" into most of these by themselves.
const ARROW = /[-–—=]{1,3}>|[→⟶⇒➔➜➝➞➡🡪\uf0e0]\ufe0f?/u;

function splitAtArrow({ line, text }: Piece): [before: Piece, after?: Piece] {
  const arrow = ARROW.exec(text);
  if (!arrow) return [{ line, text }];
  const after = withoutEmphasis(text.slice(arrow.index + arrow[0].length));
  return [
    { line, text: text.slice(0, arrow.index).trim() },
    { line, text: after },
  ];
}

/** Names that must all differ, and what each stands for. */
class Names<Meaning> {
  readonly #byKey = new Map<string, { name: Piece; meaning: Meaning }>();
  readonly #used = new Set<Meaning>();
  readonly #problems: Problems;
  #hasMissed = false;

  constructor(entries: [Piece, Meaning][], problems: Problems) {
    this.#problems = problems;
    for (const [name, meaning] of entries.sort(([one], [other]) => one.line - other.line)) {
      const key = nameKey(name.text);
      const first = this.#byKey.get(key)?.name.line;
      if (first) problems.add(name.line, "adventure-problem-same-name", { name: name.text, first: String(first) });
      else if (key) this.#byKey.set(key, { name, meaning });
    }
  }

  /** `unknown` is the problem to report, if any. A name may be written as in its heading, with its kind and abilities. */
  find({ line, text }: Piece, unknown?: "adventure-problem-figure" | "adventure-problem-destination") {
    if (this.#problems.isFull) return undefined;
    const bare = text.replace(/^(?:scene|ending|npc|challenge|prop) ?:|\([^()]*\)$/gi, "");
    const found = this.#byKey.get(nameKey(text)) ?? this.#byKey.get(nameKey(bare));
    if (found) return this.use(found.meaning);
    this.#hasMissed = true;
    if (!text) return this.#problems.add(line, "adventure-problem-no-name");
    const known = [...this.#byKey.values()].map(({ name }) => name.text);
    return unknown && this.#problems.addMisspelt(line, problemMessage(unknown, { name: text }), text, known);
  }

  use(meaning: Meaning): Meaning {
    this.#used.add(meaning);
    return meaning;
  }

  /** None after a name was not found, since it may have meant any of them. */
  unused(): { name: Piece; meaning: Meaning }[] {
    return this.#hasMissed ? [] : [...this.#byKey.values()].filter(({ meaning }) => !this.#used.has(meaning));
  }
}

interface Outline {
  characters: Piece[];
  cast: Piece[];
  scenes: Section[];
  omens: Piece[];
  endings: Section[];
  /** Whether every line was understood. If not, what seems to be missing or unused may be in one that was not. */
  isWhole: boolean;
  /** Whether every heading was understood. If not, a name that seems unknown may be in one that was not. */
  hasAllNames: boolean;
}

export function readPaths(
  outline: Outline,
  words: WordReader,
  problems: Problems,
): Pick<Adventure, "scenes" | "omens" | "doom"> {
  const { cast, isWhole, hasAllNames } = outline;
  const figures = new Names<number | "character">(
    [
      ...outline.characters.map((name): [Piece, "character"] => [name, "character"]),
      ...cast.map((name, at): [Piece, number] => [name, at]),
    ],
    problems,
  );
  const toScenes = outline.scenes.map(({ name }, scene): [Piece, Destination] => [name, { scene }]);
  const toEndings = outline.endings.map(({ name }, ending): [Piece, Destination] => [name, { ending }]);
  const places = new Names([...toScenes, ...toEndings], problems);
  const placeNamed = (name: Piece) => places.find(name, hasAllNames ? "adventure-problem-destination" : undefined);
  const placeAt = (entry?: [Piece, Destination]) => entry && places.use(entry[1]);
  placeAt(toScenes[0]);

  function readScene(section: Section, at: number): AdventureScene {
    const present = new Set<number>();
    function entryNamed({ line, text }: Piece): number | undefined {
      const name = withoutEmphasis(text);
      const entry = figures.find({ line, text: name }, hasAllNames ? "adventure-problem-figure" : undefined);
      if (entry === "character") return problems.add(line, "adventure-problem-character-enters", { name });
      if (entry === undefined) return undefined;
      if (present.has(entry)) problems.add(line, "adventure-problem-enters-twice", { name });
      present.add(entry);
      return entry;
    }

    const others = section.with.flatMap((piece) => {
      const [name, arrow] = splitAtArrow(piece);
      if (arrow) problems.add(piece.line, "adventure-problem-stray-arrow");
      return entryNamed(name) ?? [];
    });
    const goals = section.goal.flatMap((piece) => {
      const [name, arrow] = splitAtArrow(piece);
      const entry = entryNamed(name);
      const leadsTo = arrow ? placeNamed(arrow) : placeAt(toScenes[at + 1] ?? toEndings[0]);
      if (arrow && leadsTo && "scene" in leadsTo && leadsTo.scene <= at)
        problems.add(piece.line, "adventure-problem-backwards", { name: arrow.text });
      return entry === undefined || !leadsTo ? [] : { entry, leadsTo };
    });
    if (section.goal.length === 0 && !section.hasUnreadLine)
      problems.add(section.name.line, "adventure-problem-no-goal");
    return { title: words.title(section.name), text: words.textOf(section), with: others, goals };
  }

  const scenes = outline.scenes.map(readScene);
  let doom: Destination | undefined;
  const omens = outline.omens.map((piece, at) => {
    const [text, arrow] = splitAtArrow(piece);
    if (at === outline.omens.length - 1) {
      doom = arrow ? placeNamed(arrow) : placeAt(toEndings.at(-1));
      if (doom && "scene" in doom) problems.add(piece.line, "adventure-problem-omen-to-scene");
    } else if (arrow) problems.add(piece.line, "adventure-problem-stray-arrow");
    return words.prose(text);
  });

  // Arrows lead only forwards, so if each scene has one that leads to it, all can be reached from the first.
  if (isWhole && omens.length > 0 && outline.scenes.length > 0 && outline.scenes.every(({ goal }) => goal.length > 0)) {
    for (const { name } of places.unused()) problems.add(name.line, "adventure-problem-unreached", { name: name.text });
    for (const { name, meaning } of figures.unused())
      if (meaning !== "character") problems.add(name.line, "adventure-problem-never-enters", { name: name.text });
  }
  return { scenes, omens, doom: doom && "ending" in doom ? doom.ending : 0 };
}
