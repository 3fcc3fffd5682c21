// An adventure's names, abilities and texts, checked against the game's limits and signed with their writer.
import { type AdventureFormat, TARGET_MARK } from "../../engine/adventure.ts";
import { emojiIn } from "../../engine/faces.ts";
import { type Authored, lengthOf, NAME_LIMIT, NARRATION_LIMIT, nameKey } from "../../engine/text.ts";
import { TITLE_LIMIT } from "../../table/titles.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, spellings, wordsIn } from "../languages.ts";
import { type Problems, problemMessage } from "./problems.ts";
import type { Piece, Section } from "./read-sections.ts";

const MARK = /\{{1,2}([^{}]*)\}{1,2}|\{\p{L}*|\}/gu;
const BRACKETS = /[([（]([^()[\]（）]*)[)\]）]$/;
const GRAPHEMES = new Intl.Segmenter();

export class WordReader {
  readonly #by: string;
  readonly #format: AdventureFormat;
  readonly #problems: Problems;
  /** Each ability in each language, English first. */
  readonly #spellings: { key: string; spelling: string; folded: string }[];
  readonly #betweenAbilities: RegExp;

  constructor(by: string, format: AdventureFormat, problems: Problems) {
    this.#by = by;
    this.#format = format;
    this.#problems = problems;
    this.#spellings = format.abilities.flatMap(({ key, name }) =>
      spellings(name, DEFAULT_LANGUAGE).map((spelling) => ({ key, spelling, folded: nameKey(spelling) })),
    );
    const ands = LANGUAGES.map((language) => wordsIn(language).plainList(["1", "2"]).slice(1, -1));
    this.#betweenAbilities = new RegExp(`[,;/&+，、]|${ands.join("|")}`, "i");
  }

  title(piece: Piece): Authored {
    return this.#name(piece, TITLE_LIMIT);
  }

  prose(piece: Piece, { mayHaveTarget = false } = {}): Authored {
    const text = this.#marked(piece, mayHaveTarget);
    const length = lengthOf(text);
    if (length === 0) this.#problems.add(piece.line, "adventure-problem-no-text");
    if (length > NARRATION_LIMIT)
      this.#problems.add(piece.line, "adventure-problem-long-text", { length, limit: NARRATION_LIMIT });
    return { by: this.#by, text };
  }

  textOf({ text }: Section): Authored | null {
    return text.text ? this.prose(text) : null;
  }

  /** A character or one of the cast, from a heading such as "🦊 Wick (Swift, Clever)". */
  figure(section: Section) {
    const { line, text: heading } = section.name;
    const brackets = BRACKETS.exec(heading);
    const named = heading.slice(0, brackets?.index).trim();
    const first = GRAPHEMES.segment(named).containing(0)?.segment ?? "";
    const emoji = (first !== named && emojiIn(first)) || null;
    const name = emoji ? named.slice(first.length).trim() : named;
    const typed = (brackets?.[1] ?? "").split(this.#betweenAbilities).flatMap((one) => one.trim() || []);

    const stray = brackets ? -1 : name.search(/[()[\]]/);
    const count = this.#format.characterAbilities;
    if (stray >= 0) this.#problems.add(line, "adventure-problem-brackets");
    else if (section.kind === "character" && typed.length !== count)
      this.#problems.add(line, "adventure-problem-ability-count", { count });
    return {
      name: this.#name({ line, text: stray > 0 ? name.slice(0, stray).trim() : name }, NAME_LIMIT),
      emoji,
      abilities: this.#abilities(line, typed),
      text: this.textOf(section),
    };
  }

  #name(piece: Piece, limit: number): Authored {
    const text = this.#marked(piece, false);
    const length = lengthOf(text);
    if (!nameKey(text)) this.#problems.add(piece.line, "adventure-problem-no-name");
    if (length > limit) this.#problems.add(piece.line, "adventure-problem-long-name", { length, limit });
    return { by: this.#by, text };
  }

  #abilities(line: number, typed: string[]): string[] {
    const keys: string[] = [];
    for (const ability of typed) {
      if (this.#problems.isFull) break;
      const wanted = nameKey(ability);
      const key = this.#spellings.find(({ folded }) => folded === wanted)?.key;
      if (!key) {
        const known = this.#spellings.map(({ spelling }) => spelling);
        this.#problems.addMisspelt(line, problemMessage("adventure-problem-ability", { ability }), ability, known);
      } else if (keys.includes(key)) this.#problems.add(line, "adventure-problem-same-ability", { ability });
      else keys.push(key);
    }
    return keys;
  }

  #marked({ line, text }: Piece, mayHaveTarget: boolean): string {
    return text.replace(MARK, (mark, inside: string | undefined) => {
      if (this.#problems.isFull) return mark;
      if (`{${inside?.trim().toLowerCase()}}` !== TARGET_MARK)
        this.#problems.add(line, "adventure-problem-mark", { mark });
      else if (mayHaveTarget) return TARGET_MARK;
      else this.#problems.add(line, "adventure-problem-stray-target");
      return mark;
    });
  }
}
