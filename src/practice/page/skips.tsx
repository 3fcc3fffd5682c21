import type { Skip } from "../protocol.ts";
import { useSession } from "./session.ts";

const UNITS = [
  ["days", 86_400],
  ["h", 3600],
  ["min", 60],
] as const;
const OFFERED_SECONDS = [30, 120, 6 * 3600, 12 * 3600, 7 * 86_400];

function lengthOf(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => seconds % length === 0) ?? ["s", 1];
  return `${seconds / size} ${unit}`;
}

export function SkipButtons({ onSkip }: { onSkip(): void }) {
  const { act } = useSession();
  function skip(seconds: number) {
    act({ kind: "skipAhead", seconds });
    onSkip();
  }
  return (
    <fieldset class="skips">
      <legend>Skip ahead</legend>
      {OFFERED_SECONDS.map((seconds) => (
        <button key={seconds} type="button" class="skip" onClick={() => skip(seconds)}>
          {lengthOf(seconds)}
        </button>
      ))}
    </fieldset>
  );
}

export function SkipLine({ skip: { at, seconds } }: { skip: Skip }) {
  const { locale } = useSession().view;
  const reached = new Date(at + seconds * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <p class="skipped" lang="en">
      Skipped ahead {lengthOf(seconds)}, to {reached}
    </p>
  );
}
