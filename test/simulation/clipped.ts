const BUTTON = 2;
const TEXT_INPUT = 4;
const FORM_LABEL = 18;

function limitsOf({ type }) {
  const label = { [BUTTON]: 80, [FORM_LABEL]: 45 }[type] ?? 100;
  return { label, title: 45, description: 100, name: 100, placeholder: type === TEXT_INPUT ? 100 : 150 };
}

/** The labels, anywhere in what was sent, that were cut to fit Discord's limits. */
export function clippedLabels(sent) {
  if (typeof sent !== "object" || sent === null) return [];
  const own = Object.entries(limitsOf(sent)).flatMap(([key, limit]) =>
    sent[key]?.length === limit && sent[key].endsWith?.("…") ? [sent[key]] : [],
  );
  return [...own, ...Object.values(sent).flatMap(clippedLabels)];
}
