import type { Scene } from "../../../ui/game.ts";
import { join, listed, type Markup, md, plural } from "../../../ui/markup.ts";
import { type Block, blocks, button, buttons, control, text } from "../../../ui/screen.ts";
import { aftermath, boatCountdown } from "../asylum/voice.ts";
import { characters, equipmentOf, figureWith } from "../rules/cast.ts";
import { clockKey } from "../rules/clocks.ts";
import { type Ending, LIMITS } from "../rules/state.ts";
import type { ActionView, PlayView, PublicView } from "../rules/views.ts";
import { abilityList, bold, diceLeft, faces, names, reserves } from "../wording/phrases.ts";
import { VOICES } from "../wording/voice.ts";
import { directedBy, everyCharacter, playersOf } from "./credits.ts";
import {
  actionLine,
  blowButtons,
  blowLine,
  byWhen,
  offerBlocks,
  passButton,
  reactButton,
  requestBlocks,
} from "./waiting.ts";

/** The prompt is under every move, so it shows only the newest of each. The rest are on their owners' sheets. */
const SHOWN = { actions: 3, blows: 1, offers: 2, offersBesideActions: 1, requests: 1 };

const DESK = button("Director's desk", control("desk"));

export function heading({ phase, boat, setting }: PublicView): Markup {
  if (phase.name === "lobby") return md`**${VOICES[setting].title}** · not yet begun`;
  if (phase.name === "over") return md`**${VOICES[setting].title}** · over`;
  const parts = [
    md`**Round ${phase.number}**`,
    phase.name === "playing" ? md`Difficulties: ${phase.difficulties}` : "Dice first",
    boat !== null && boatCountdown(phase.number, boat),
  ];
  return join(parts, " · ");
}

function openDice({ openPurses }: PublicView): Block[] {
  return openPurses.map(({ owner, purse }) => {
    const left = join([diceLeft(purse), reserves(purse)], ", ");
    return text(md`-# ${owner.name} ${faces(purse.dice)} ${left}`);
  });
}

function requests(view: PublicView, scene: Scene): Block[] {
  return view.requests.slice(0, SHOWN.requests).flatMap((request) => requestBlocks(view, request, scene));
}

function lobby(view: PublicView, scene: Scene): Block[] {
  const { director } = view;
  const joined = characters(view);
  const needed = (view.setting === "asylum" ? 2 : 1) - joined.length;
  const begins = director.present ? scene.awaited([director.seat]) : "a new Director";
  return blocks(
    joined.map((one) => {
      const items = equipmentOf(view, one).map((item) => item.name);
      const carried = items.length > 1 ? plural(items.length, "item") : items[0];
      return text(
        md`- ${bold(one.name)} (${scene.name(one.seat)}): ${join([abilityList(one.abilities), carried], " · ")}`,
      );
    }),
    text(
      md`Press **Join** to make a character, or to change yours: a name and two abilities. There is room for ${LIMITS.players}.`,
    ),
    text(
      needed > 0
        ? md`Waiting for ${plural(needed, joined.length > 0 ? "more player" : "player")} at least. Then ${begins} presses **Begin**.`
        : md`Waiting for ${begins} to press **Begin** once everyone is in.`,
    ),
    requests(view, scene),
    buttons(button("Join", control("join"), "primary"), button("Begin", control("begin"), "success"), DESK),
  );
}

function rolling(view: PublicView, unrolled: string[], scene: Scene): Block[] {
  const clock = byWhen(scene, clockKey.roll(view.moment), "I roll for anyone left");
  return blocks(
    openDice(view),
    text(md`Waiting for ${scene.awaited(unrolled)} to press **Roll**.${clock}`),
    text(md`-# Each + is an action for you, each - a reaction, and each blank a difficulty for the Director.`),
    requests(view, scene),
    buttons(
      button("Roll", control("roll", view.moment), "primary"),
      button("Roll for the rest", control("roll-rest", view.moment)),
      view.setting === "wildpath" && button("Join", control("join")),
    ),
  );
}

function actionBlocks(view: PublicView, action: ActionView, scene: Scene): Block[] {
  const { target } = action;
  const defender = target?.kind === "prop" ? figureWith(view, target.holder) : target;
  const canTwist = defender?.kind === "character" && defender !== action.actor && defender.assets.length > 0;
  return [
    actionLine(action, scene),
    buttons(reactButton(action), passButton(action), canTwist && button("Twist it", control("twist", action.id))),
  ];
}

function overflow(play: PlayView, scene: Scene): Block | false {
  const blows = play.blows.slice(0, -SHOWN.blows);
  const actions = play.actions.slice(0, -SHOWN.actions);
  const seats = new Set([...blows.map(({ victim }) => victim.seat), ...actions.flatMap(({ awaiting }) => awaiting)]);
  const count = blows.length + actions.length;
  const who = seats.size > 0 && md`, waiting for ${scene.awaited([...seats])}`;
  return count > 0 && text(md`And ${count} more open${who}. **My sheet** has the buttons.`);
}

/** With nobody standing, the round needs a new character, or else to end so that one can come in. */
function emptyStage({ wings, director }: PublicView, scene: Scene): Markup {
  if (wings.length === 0) return md`No character is standing: press **Join** to make one.`;
  const arriving = md`The next round brings in ${names(wings.map(({ name }) => name))}.`;
  return director.present
    ? md`${arriving} Waiting for ${scene.awaited([director.seat])} to press **Next round**.`
    : arriving;
}

function roundStatus(view: PublicView, play: PlayView, scene: Scene): Markup {
  if (play.actions.length + play.blows.length > 0) {
    const hint =
      play.actions.length > 0 && md`**React** spends a reaction to stop an action. **Pass** lets it happen. `;
    const unfinished = play.unfinished.map((seat) => scene.name(seat));
    const rest = unfinished.length > 0 && md`Not yet done this round: ${listed(unfinished)}.`;
    return md`-# ${hint}${rest || "Everyone is done once this is settled."}`;
  }
  const clock = byWhen(scene, play.quietClock, "If nobody moves, the round ends");
  if (characters(view).length === 0) return md`${emptyStage(view, scene)}${clock}`;
  if (play.unfinished.length === 0) return md`Nobody is here to play. Any move carries the story on.`;
  return md`Waiting for ${scene.awaited(play.unfinished)}. There are no turns: press **Act** to do something, or **Done** if you have nothing more this round.${clock}`;
}

function playing(view: PublicView, play: PlayView, scene: Scene): Block[] {
  const isBusy = play.actions.length + play.blows.length > 0;
  const standing = characters(view).length;
  const hasRoom = view.setting === "wildpath" && standing + view.wings.length < LIMITS.players;
  const offersShown = isBusy ? SHOWN.offersBesideActions : SHOWN.offers;
  const otherOffers = play.offers.slice(0, -offersShown).map(({ actor }) => actor.name);
  return blocks(
    openDice(view),
    play.blows.slice(-SHOWN.blows).flatMap((blow) => [blowLine(blow, scene), blowButtons(blow)]),
    play.actions.slice(-SHOWN.actions).flatMap((action) => actionBlocks(view, action, scene)),
    overflow(play, scene),
    play.offers.slice(-offersShown).flatMap((offer) => offerBlocks(view, offer, scene)),
    otherOffers.length > 0 && text(md`🎯 ${names(otherOffers)} may follow up too, from **My sheet**.`),
    requests(view, scene),
    text(roundStatus(view, play, scene)),
    buttons(
      button("Act", control("act", view.moment), "primary"),
      button("Done", control("done", view.moment)),
      standing === 0 && view.wings.length > 0 && button("Next round", control("next-round", view.moment), "success"),
      hasRoom && button("Join", control("join")),
      DESK,
    ),
  );
}

function over(rounds: number, ending: Ending): Block {
  if (ending.how !== "stopped") return text(aftermath(ending));
  return text(rounds === 0 ? md`It ended before it began.` : md`The story ran for ${plural(rounds, "round")}.`);
}

function credits(view: PublicView, scene: Scene): Block[] {
  const parts = everyCharacter(view).map((one) => md`${one.name} was played by ${playersOf(one, scene)}.`);
  return [directedBy(view, scene), ...parts].map((line) => text(md`-# ${line}`));
}

export function prompt(view: PublicView, scene: Scene): Block[] {
  const { phase } = view;
  const top = text(heading(view));
  switch (phase.name) {
    case "lobby":
      return blocks(top, lobby(view, scene));
    case "rolling":
      return blocks(top, rolling(view, phase.unrolled, scene));
    case "playing":
      return blocks(top, playing(view, phase, scene));
    case "over":
      return blocks(top, over(phase.rounds, phase.ending), phase.rounds > 0 && credits(view, scene));
  }
}
