// The tags after a black flag are invisible too, but they make it Scotland's or Wales's.
const INVISIBLE = /(\u{1f3f4}[\u{e0020}-\u{e007f}]+)|[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Marks that a script's writers usually leave out. Those that make another letter, as in й or ぎ, are not here. */
const OPTIONAL_MARKS = [
  /(?<=^|[\p{Script=Latin}\p{Script=Greek}\p{Script=Hebrew}\p{Script=Syriac}\p{N}])\p{M}+/gu,
  // Arabic vowels, the stroke that stretches a word, and the hamza or madda on an alef.
  /[\u0610-\u061a\u064b-\u0652\u0656-\u065f\u0670\u06d6-\u06dc]|\u0640/gu,
  /(?<=\u0627)[\u0653-\u0655]+/gu,
  // Cyrillic stress marks, and the dots of ё.
  /(?<=[аеиоуыэюяіє]\u0308?)[\u0300\u0301]/gu,
  /(?<=е)\u0308/gu,
  // The dot under Hindi letters in borrowed words.
  /(?<=[कखगजफ])\u093c/gu,
];

/** Each group is typed as the text that it is filed under. Unicode's own normal forms join none of these. */
const TYPED_AS: Record<string, string> = {
  "'": "‘’‚‛ʼʻʹʾʿ`´′׳",
  '"': "“”„‟«»″״",
  "-": "‐‑‒–—―−־",
  ae: "æ",
  d: "đð",
  h: "ħ",
  l: "ł",
  o: "ø",
  oe: "œ",
  t: "ŧ",
  th: "þ",
  σ: "ς",
  // Arabic and Persian keyboards give different letters for the same ones.
  "\u0627": "\u0671",
  "\u064a": "\u0649\u06cc",
  "\u0643": "\u06a9",
  "\u0647": "\u0629",
  // Hindi's two marks for a nasal vowel.
  "\u0902": "\u0901",
};
const PLAIN = new Map(Object.entries(TYPED_AS).flatMap(([plain, group]) => [...group].map((one) => [one, plain])));
const NOT_PLAIN = new RegExp(`[${[...PLAIN.keys()].join("")}]`, "gu");

const KATAKANA = /[ァ-ヶヽヾ]/g;
const KATAKANA_TO_HIRAGANA = "あ".charCodeAt(0) - "ア".charCodeAt(0);

function plainCharacters(text: string): string {
  return text.replace(NOT_PLAIN, (character) => PLAIN.get(character) ?? character);
}

/** Any script's digits as 0 to 9. Unicode lays each script's out in a run that starts at its zero. */
export function plainDigits(text: string): string {
  return text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });
}

/**
 * One spelling, in lower case, for all that a script's own writers take as the same. It is for comparing, never for
 * showing. Spaces, punctuation and emoji are kept.
 */
export function foldSpelling(text: string): string {
  // Going through upper case joins ß with ss, and ı with i.
  const decomposed = plainCharacters(text).normalize("NFKD").replace(INVISIBLE, "$1");
  const lower = decomposed.toLowerCase().toUpperCase().toLowerCase();
  const bare = OPTIONAL_MARKS.reduce((rest, marks) => rest.replace(marks, ""), lower);
  return plainDigits(plainCharacters(bare))
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
    .normalize("NFC");
}
