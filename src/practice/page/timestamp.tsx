import { useEffect, useState } from "preact/hooks";
import { useSession } from "./session.ts";

const DIGITS = { year: "numeric", month: "2-digit", day: "2-digit" } as const;
const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: DIGITS,
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { ...DIGITS, hour: "numeric", minute: "2-digit" },
  S: { ...DIGITS, hour: "numeric", minute: "2-digit", second: "2-digit" },
};

const UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function Timestamp({ at, format = "f" }: { at: number; format?: string }) {
  const { locale } = useSession().view;
  const date = new Date(at);
  return (
    // Not live, or a screen reader would call out every second of a countdown.
    <time class="timestamp" aria-live="off" title={date.toLocaleString(locale, FORMATS.F)}>
      {format === "R" ? <Countdown at={at} /> : date.toLocaleString(locale, FORMATS[format])}
    </time>
  );
}

function Countdown({ at }: { at: number }) {
  const { skippedMs, locale } = useSession().view;
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = (at - Date.now() - skippedMs) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? (["second", 1] as const);
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}
