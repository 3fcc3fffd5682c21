import { attempt } from "../../../engine/change.ts";
import { isRefusal, type Move, type Outcome } from "../../../engine/outcome.ts";
import { defineRules, isOver, type Rules } from "../../../engine/rules.ts";
import type { Model, SeatId, World } from "../../../engine/world.ts";
import { keepAccount } from "./campaign/account.ts";
import { backstageAfterUndo } from "./campaign/backstage.ts";
import { closeChapter, openChapter } from "./campaign/chapters.ts";
import { emptyLobby, hasPreparations, openLobby, openSequel, reopenLobby, SEQUEL } from "./campaign/lobby.ts";
import { lessons } from "./lessons.ts";
import type { Change } from "./model/change.ts";
import type { Wildpath } from "./model/model.ts";
import type { Verdict } from "./model/refusals.ts";
import { mergeCharacter } from "./model/saved-format.ts";
import type { State } from "./model/state.ts";
import { STANDARD_RULES, type Variant } from "./model/variant.ts";
import { applyCommand } from "./moves.ts";
import { mendErased } from "./people/erasure.ts";
import { keptCharacters, savePlayed, stillSaved } from "./people/saved-characters.ts";
import { everyone, handOver, unseat } from "./people/seats.ts";
import { comeBackWithDice, sitOut } from "./people/sitting-out.ts";
import { awaited } from "./round/awaiting.ts";
import { clocks, runOut } from "./round/clocks.ts";
import { isDeserted, noteMove } from "./round/presence.ts";
import { endGame } from "./round/rounds.ts";
import { settle } from "./settling.ts";
import { publicView, seatView } from "./views.ts";

type Rule = (change: Change) => Verdict;

/** Runs one rule, and then all that follows from it. A repeat of what is already so leaves the state as it was. */
function run(variant: Variant, state: State, world: World, actor: SeatId | null, rule: Rule): Outcome<Wildpath> {
  const outcome = attempt<Wildpath>(state, world, (plain) => {
    const change: Change = {
      ...plain,
      actor,
      variant,
      announce: (event) => plain.announce(variant.extendEvent(plain.state, event)),
      confide: (seat, via, secret) => plain.confide(seat, via, variant.extendSecret(plain.state, seat, secret)),
    };
    const refused = rule(change);
    if (refused || change.events.length === 0) return refused;
    settle(change);
    keepAccount(change);
    savePlayed(change);
    return undefined;
  });
  if (isRefusal(outcome)) return outcome;
  if (outcome.events.length === 0 && !outcome.silent) return { ...outcome, state, barrier: null };
  // A change of seat keeps its own barrier, which is what lets it happen during a pause.
  const endsGame = isOver(outcome.state) && !isOver(state) && outcome.barrier !== "seat";
  return endsGame ? { ...outcome, barrier: "ending" } : outcome;
}

function rulesOf(variant: Variant): Rules<Wildpath> {
  const always = (state: State, world: World, actor: SeatId | null, rule: (change: Change) => void) =>
    run(variant, state, world, actor, (change) => void rule(change)) as Move<Wildpath>;
  const lobby = (dice: State["dice"], director: SeatId) => variant.extendState(emptyLobby(dice, director));

  return defineRules<Wildpath>({
    stored: variant.stored,
    start: ({ dice, premise }, host, world) =>
      run(variant, lobby(dice, host), world, host, (change) => openLobby(change, premise)),
    again(finished, host, present, world, how) {
      const director = present.includes(finished.director.seat) ? finished.director.seat : host;
      return always(lobby(finished.dice, director), world, director, (change) =>
        (how === SEQUEL && variant.isCampaign ? openSequel : reopenLobby)(change, finished, present),
      );
    },
    move: (state, { seat, host }, command, world) =>
      run(variant, state, world, seat, (change) => {
        const refused = applyCommand(change, { seat, host }, command);
        if (change.events.length > 0) noteMove(change.state, seat);
        return refused;
      }),
    end: (state, world) => always(state, world, null, endGame),

    awaited: (state) => awaited(state, variant),
    clocks,
    timeout: (state, key, world) => always(state, world, null, (change) => runOut(change, key)),
    isDeserted: (state, world) => isDeserted(state, world, variant),
    computerMayPlay: (state, seat) => seat !== state.director.seat || variant.endsByItself,
    lessons: (state) => lessons(publicView(state, variant)),
    resumed: (state, seat, world) =>
      always(state, world, seat, (change) => {
        comeBackWithDice(change, seat);
        noteMove(change.state, seat);
      }),

    adjourn: (state, _chapter, summary, world) => always(state, world, null, (change) => closeChapter(change, summary)),
    openChapter: (state, _chapter, world) => always(state, world, null, openChapter),
    sitOut: (state, by, seat, world) => run(variant, state, world, by.seat, (change) => sitOut(change, by.seat, seat)),
    afterUndo: (restored, current) => ({
      ...restored,
      cast: stillSaved(restored.cast, current),
      backstage: backstageAfterUndo(restored.backstage, current.backstage),
      whispers: current.whispers,
      refusingWhispers: current.refusingWhispers,
    }),
    isCampaign: () => variant.isCampaign,
    hasPreparations,
    players: everyone,
    director: ({ director }) => (director.present ? director.seat : null),
    vacancies: ({ director, phase }) => (director.present || phase.name === "over" ? [] : [director.seat]),
    unseat: (state, by, seat, world) => run(variant, state, world, by.seat, (change) => unseat(change, by.seat, seat)),
    handOver: (state, by, from, to, world) =>
      run(variant, state, world, by.seat, (change) => handOver(change, by.seat, from, to)),
    keptCharacters,
    mergeCharacter,
    mendErased,
    publicView: (state) => publicView(state, variant),
    seatView: (state, seat) => seatView(state, seat, variant),
  });
}

/** The casts are safe because Wildpath passes a variant's own fields, events and reasons along unread. */
export function variantRules<M extends Model>(hooks: Variant<M>): Rules<M> {
  return rulesOf(hooks as unknown as Variant) as unknown as Rules<M>;
}

export const rules = rulesOf(STANDARD_RULES);
