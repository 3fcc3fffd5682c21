/** `BENCH_SCALE=0.1` tries a measure at a tenth of its size. Its figures then prove nothing about the bars. */
export const SCALE = Number(process.env.BENCH_SCALE ?? 1);
export const scaled = (count) => Math.ceil(count * SCALE);

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];
}

const median = (values) => percentile(values, 0.5);
export const megabytes = (bytes) => Math.round(bytes / 2 ** 20);
export const shown = (value) => value.toLocaleString("en", { maximumSignificantDigits: value < 1000 ? 3 : 21 });

// Each of these is a row of the report.
const row =
  (words, meets) =>
  (measure, value, bar, { unit = "", detail = "" } = {}) => ({
    measure,
    result: `${shown(value < 1000 ? value : Math.round(value))}${unit}`,
    detail,
    ...(meets && { bar: `${words} ${shown(bar)}${unit}`, met: meets(value, bar) }),
  });
export const atMost = row("at most", (value, bar) => value <= bar);
export const atLeast = row("at least", (value, bar) => value >= bar);
export const aimFor = row("an aim of", (value, bar) => value >= bar);
export const under = row("under", (value, bar) => value < bar);
export const noBar = (measure, value, more) => row()(measure, value, undefined, more);

/** The median of each side's samples, or of each of their fields. The sides take turns, so that all meet the same machine. */
export async function inTurns(sides, turns, sample) {
  const samples = sides.map(() => []);
  for (let turn = 0; turn < turns; turn++)
    for (const [at, side] of sides.entries()) samples[at].push(await sample(side));
  return samples.map((all) =>
    typeof all[0] === "number"
      ? median(all)
      : Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((one) => one[key]))])),
  );
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function timesAsLong(measure, [small, large], bar, unit = "ms") {
  return atMost(measure, large / small, bar, { detail: `${shown(large)} against ${shown(small)} ${unit}` });
}
