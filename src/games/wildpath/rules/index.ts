import { attempt, type Change as GameChange } from "../../../engine/change.ts";
import { isRefusal, type Move, type Outcome } from "../../../engine/outcome.ts";
import { defineRules, isOver, type Rules } from "../../../engine/rules.ts";
import type { Actor, SeatId, World } from "../../../engine/world.ts";
import { adventureHooks } from "./adventure/hooks.ts";
import { keepAccount } from "./campaign/account.ts";
import { backstageAfterUndo } from "./campaign/backstage.ts";
import { closeChapter, openChapter } from "./campaign/chapters.ts";
import { noteNarratedIdeas } from "./campaign/ideas.ts";
import { emptyLobby, hasPreparations, openLobby, openSequel, reopenLobby, SEQUEL } from "./campaign/lobby.ts";
import { lessons } from "./lessons.ts";
import type { Change } from "./model/change.ts";
import { eventSchema, secretSchema } from "./model/events.ts";
import type { Verdict } from "./model/refusals.ts";
import { type Rulings, STANDARD_RULINGS } from "./model/rulings.ts";
import { mergeCharacter } from "./model/saved-format.ts";
import { type State, stateSchema } from "./model/state.ts";
import { applyCommand } from "./moves.ts";
import { mendErased } from "./people/erasure.ts";
import { keptCharacters, savePlayed, stillSaved } from "./people/saved-characters.ts";
import { everyone, handOver, unseat } from "./people/seats.ts";
import { comeBackWithDice, sitOut } from "./people/sitting-out.ts";
import { awaited } from "./round/awaiting.ts";
import { clocks, runOut } from "./round/clocks.ts";
import { plannedPasses } from "./round/passing.ts";
import { isDeserted, noteMove } from "./round/presence.ts";
import { endGame } from "./round/rounds.ts";
import { settle } from "./settling.ts";
import type { ModelOf, OwnTypes, WildpathTypes } from "./types.ts";
import { fromFormat1, fromFormat2 } from "./upgrade.ts";
import { publicView, seatView } from "./views.ts";

/** How a game builds on Wildpath's rules. `OwnChange` is a move as its own rules see it. */
interface Variant<Own extends OwnTypes, OwnChange extends Change>
  extends Pick<Rules<ModelOf<Own>>, "stored" | "publicView" | "seatView"> {
  extendLobby(lobby: State): Own["state"];
  rulings(state: Own["state"]): Rulings;
  changeOf(plain: GameChange<ModelOf<Own>>, actor: SeatId | null): OwnChange;
  applyCommand(change: OwnChange, actor: Actor, command: ModelOf<Own>["command"]): Verdict;
}

export function rulesOf<Own extends OwnTypes, OwnChange extends Change>(
  variant: Variant<Own, OwnChange>,
): Rules<ModelOf<Own>> {
  type M = ModelOf<Own>;
  type Rule = (change: OwnChange, announced: readonly M["event"][]) => Verdict;

  /** Runs one rule, and then all that follows from it. A repeat of what is already so leaves the state as it was. */
  function run(state: M["state"], world: World, actor: SeatId | null, rule: Rule): Outcome<M> {
    const outcome = attempt<M>(state, world, (plain) => {
      const change = variant.changeOf(plain, actor);
      const refused = rule(change, plain.events);
      if (refused || plain.events.length === 0) return refused;
      settle(change);
      keepAccount(change);
      noteNarratedIdeas(change);
      savePlayed(change);
      return undefined;
    });
    if (isRefusal(outcome)) return outcome;
    if (outcome.events.length === 0 && !outcome.silent) return { ...outcome, state, barrier: null };
    // A change of seat keeps its own barrier, which is what lets it happen during a pause.
    const endsGame = isOver(outcome.state) && !isOver(state) && outcome.barrier !== "seat";
    return endsGame ? { ...outcome, barrier: "ending" } : outcome;
  }

  const always = (state: M["state"], world: World, actor: SeatId | null, rule: (change: Change) => void) =>
    run(state, world, actor, (change) => void rule(change)) as Move<M>;
  const lobby = (dice: State["dice"], director: SeatId, { adventure }: World) =>
    variant.extendLobby(emptyLobby(dice, director, adventure));
  const { rulings } = variant;

  return defineRules<M>({
    stored: variant.stored,
    start: ({ dice, premise }, host, world) =>
      run(lobby(dice, host, world), world, host, (change) => openLobby(change, premise)),
    // The new game plays `world.adventure`, which the app chooses: another one, or the same for its other paths.
    again(finished, host, present, world, how) {
      const { seat } = finished.director;
      const canGoOn = !world.isComputer(seat) || rulings(lobby(finished.dice, seat, world)).computerMayDirect;
      const director = present.includes(seat) && canGoOn ? seat : host;
      return always(lobby(finished.dice, director, world), world, director, (change) =>
        (how === SEQUEL && !change.rulings.isContest ? openSequel : reopenLobby)(change, finished, present),
      );
    },
    move: (state, { seat, host }, command, world) =>
      run(state, world, seat, (change, announced) => {
        const refused = variant.applyCommand(change, { seat, host }, command);
        if (announced.length > 0) noteMove(change.state, seat);
        return refused;
      }),
    end: (state, world) => always(state, world, null, endGame),

    awaited: (state) => awaited(state, rulings(state)),
    clocks,
    plannedMoves: plannedPasses,
    timeout: (state, key, world) => always(state, world, null, (change) => runOut(change, key)),
    isDeserted: (state, world) => isDeserted(state, world, rulings(state)),
    computerMayPlay: (state, seat) => seat !== state.director.seat || rulings(state).computerMayDirect,
    lessons: (state) => lessons(variant.publicView(state)),
    resumed: (state, seat, world) =>
      always(state, world, seat, (change) => {
        comeBackWithDice(change, seat);
        noteMove(change.state, seat);
      }),

    adjourn: (state, _chapter, summary, world) => always(state, world, null, (change) => closeChapter(change, summary)),
    openChapter: (state, _chapter, world) => always(state, world, null, openChapter),
    sitOut: (state, by, seat, world) => run(state, world, by.seat, (change) => sitOut(change, by.seat, seat)),
    afterUndo: (restored, current) => ({
      ...restored,
      cast: stillSaved(restored.cast, current),
      backstage: backstageAfterUndo(restored.backstage, current.backstage),
      passing: current.passing,
      whispers: current.whispers,
      refusingWhispers: current.refusingWhispers,
    }),
    isCampaign: (state) => !rulings(state).isContest,
    hasPreparations,
    players: everyone,
    director: ({ director }) => (director.present ? director.seat : null),
    vacancies: ({ director, phase }) => (director.present || phase.name === "over" ? [] : [director.seat]),
    unseat: (state, by, seat, world) => run(state, world, by.seat, (change) => unseat(change, by.seat, seat)),
    handOver: (state, by, from, to, world) =>
      run(state, world, by.seat, (change) => handOver(change, by.seat, from, to)),
    keptCharacters,
    mergeCharacter,
    mendErased,
    publicView: variant.publicView,
    seatView: variant.seatView,
  });
}

const ADVENTURE_RULINGS: Rulings = { ...STANDARD_RULINGS, computerMayDirect: true };

function rulingsFor({ adventure }: State): Rulings {
  return adventure ? ADVENTURE_RULINGS : STANDARD_RULINGS;
}

export const rules = rulesOf<WildpathTypes, Change>({
  stored: { state: stateSchema, event: eventSchema, secret: secretSchema, upgrades: [fromFormat1, fromFormat2] },
  extendLobby: (lobby) => lobby,
  rulings: rulingsFor,
  changeOf(plain, actor) {
    const change: Change = { ...plain, actor, rulings: rulingsFor(plain.state), hooks: {} };
    change.hooks = adventureHooks(change);
    return change;
  },
  applyCommand,
  publicView: (state) => publicView(state, rulingsFor(state)),
  seatView: (state, seat, adventure) => seatView(state, seat, rulingsFor(state), adventure),
});
