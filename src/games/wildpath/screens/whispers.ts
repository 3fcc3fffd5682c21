import { type Markup, md } from "../../../ui/markup.ts";
import {
  type Block,
  button,
  buttons,
  type Choice,
  control,
  narration,
  type PrivateScreen,
  privately,
  text,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { TO_DIRECTOR } from "../rules/campaign/whispers.ts";
import type { Whisper } from "../rules/model/campaign-state.ts";
import { characters } from "../rules/model/cast.ts";
import { LIMITS } from "../rules/model/state.ts";
import { namedChoices } from "./choices.ts";
import { backToSheet } from "./links.ts";
import type { Viewer } from "./variant.ts";

export function whisperHeading(t: Words, { from, to }: Whisper, isMine: boolean): Markup {
  return isMine
    ? t("wildpath-whisper-sent", { toDirector: !to.name, to: to.name ?? "" })
    : t("wildpath-whisper-received", { fromDirector: !from.name, from: from.name ?? "" });
}

function whisperBlocks({ seat, t }: Viewer, one: Whisper): Block[] {
  return [text(whisperHeading(t, one, one.from.seat === seat)), narration(t, one.text)];
}

/** For the sheet and the desk: the newest whisper that this person got, until they answer it. */
export function latestWhisper(me: Viewer): Block[] {
  const { whispers } = me.view;
  const at = whispers.findLastIndex(({ to }) => to.seat === me.seat);
  const last = whispers[at];
  const isAnswered = whispers.slice(at).some(({ to }) => to.seat === last?.from.seat);
  return last && !isAnswered ? whisperBlocks(me, last) : [];
}

export function listeners({ seat, view: { table }, scene, t }: Viewer): Choice[] {
  const canHear = (one: { seat: string }) => one.seat !== seat && !scene.isComputer(one.seat);
  const director = { label: t.plain("wildpath-whisper-director"), value: String(TO_DIRECTOR) };
  return [
    ...(table.director.present && canHear(table.director) ? [director] : []),
    ...namedChoices(t, characters(table).filter(canHear)),
  ];
}

/** The newest are first, so that they are on the first page. */
export function whispers(me: Viewer): PrivateScreen {
  const { view, t } = me;
  const isLive = view.table.phase.name !== "over";
  const turnTo = view.refusesWhispers ? "on" : "off";
  return privately(
    text(md`### ${t("wildpath-whispers")}\n-# ${t("wildpath-whispers.hint", { limit: LIMITS.whispers })}`),
    view.refusesWhispers && text(t("wildpath-whispers.refusing")),
    buttons(
      isLive && button(t.plain("wildpath-button-whisper"), control("whisper"), "primary"),
      isLive &&
        view.role === "player" &&
        button(t.plain(`wildpath-button-whispers-${turnTo}`), control("set-whispers", turnTo)),
      backToSheet(t),
    ),
    view.whispers.length === 0 && text(t("wildpath-whispers.empty")),
    view.whispers.toReversed().flatMap((one) => whisperBlocks(me, one)),
  );
}
