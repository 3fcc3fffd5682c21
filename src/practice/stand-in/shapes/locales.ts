// biome-ignore format: a list of codes reads better in rows
export const LOCALES = [
  "en-US", "en-GB", "pt-BR", "es-ES", "es-419", "fr", "de", "bg", "cs", "da", "el", "fi", "hi", "hr", "hu", "id",
  "it", "ja", "ko", "lt", "nl", "no", "pl", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
] as const;

export type Locale = (typeof LOCALES)[number];
