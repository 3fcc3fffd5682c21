import { NAME_LIMIT } from "../../../engine/text.ts";
import { type Markup, md, plural } from "../../../ui/markup.ts";
import type { AbilityReason, NamedReason, PlainReason, Reason } from "../rules/reasons.ts";
import { ABILITIES, LIMITS } from "../rules/state.ts";
import { abilityList, abilityName, bold } from "./phrases.ts";

const PLAIN: Record<PlainReason, Markup> = {
  "not-playing": md`You are not in this game yet. Press **Join**, or use \`/wildpath join\`.`,
  "only-watching": md`You are not in this game, and nobody joins Asylum after Begin. The host can give you someone's seat with \`/game replace\`, or you can join the next game.`,
  "director-only": md`Only the Director can do that. Press **My sheet** to see what you can do.`,
  "director-has-no-character": md`You are the Director, so you have no character and roll nothing. Press **Director's desk**, or use \`/director\`, to run the story.`,
  "no-character": md`You have no character in the story. Press **My sheet** to make one, or use \`/wildpath join\`.`,
  "out-for-good": md`Your convict is out, and in Asylum that is final. Stay and watch: you can add to the epilogue when it ends.`,
  "in-the-wings": md`You have already rolled this round, so your new character comes in with the next. Sit tight until then.`,
  "not-begun": md`The story hasn't begun. Wait for the Director to press **Begin**.`,
  "already-begun": md`The story has already begun. Use the newest buttons.`,
  "still-rolling": md`Play opens once everyone has rolled. Press **Roll** if you haven't; the Director can press **Roll for the rest**.`,
  "all-rolled": md`Everyone has rolled, and play is open. Use the newest buttons.`,
  "round-over": md`That belongs to a part of the story that is over, so nothing was spent. Try again from here.`,
  "question-over": md`Things have changed since I asked, so nothing was done. Try again from here.`,
  "game-over": md`This game is over. Add an epilogue, read the recap, or press **Play again**.`,
  "something-open": md`The round can't end while an action or a killing blow is open. Wait for it, or press **Resolve** on your desk (\`/director resolve\`).`,
  "no-characters": md`The story needs at least 1 character. Ask someone to press **Join**.`,
  "too-few-convicts": md`Asylum needs at least 2 characters besides the Director. Ask someone to press **Join**.`,
  "asylum-only": md`The amulet and the boat belong to Asylum, and this is Wildpath. Press **My sheet** to see what you can do here.`,

  "table-full": md`The table is full: ${LIMITS.players} players is the limit. Wait for a seat, or start a game in another channel or thread.`,
  "boat-has-left": md`Nobody joins Asylum after Begin, and defeat is final. Join the next game, or ask the host for someone's seat if you haven't had one.`,
  "two-abilities": md`A character starts with 2 abilities. Choose two different ones.`,
  "same-ability": md`That is the same ability twice. Choose two different ones.`,
  "no-item-in-asylum": md`Convicts land with nothing. Join without an item, and find one on the island.`,
  "no-second-item": md`You start with one item a game, and you have had yours or played without. Join without one.`,
  "has-character": md`One player has one character, and this would be a second. Carry on with the first: **My sheet** shows it.`,
  "chair-empty": md`The Director's chair is empty, and whoever left it can play no other part until it is filled. Ask the host to press **Fill the seat**, and invite them back or someone new.`,
  "not-seated": md`That person is not in this game. Choose someone who is.`,
  rival: md`In Asylum, nobody with a character may drop or replace a rival. Ask a moderator who isn't playing, or make the Director host with \`/game host\`.`,
  barred: md`Nobody who has directed this Asylum or been defeated in it may take a character: they know too much. Choose someone else.`,
  "nothing-to-hand-over": md`There is nothing to hand over there. Choose a seat that is still in play, and someone else to take it.`,

  "no-name": md`That needs a name, of 1 to ${NAME_LIMIT} characters. Type one and try again.`,
  "no-text": md`That needs some words. Type what you have in mind and try again.`,
  "cast-full": md`The cast is full: ${LIMITS.cast} standing is the limit. The Director can remove something to make room.`,
  gone: md`That is no longer in the story, so nothing was spent. Choose again.`,

  "no-action-left": md`You have nothing left to pay for an action with: no + dice, and no unused equipment or abilities. Press **Done**, and roll afresh next round.`,
  "no-reaction-left": md`You have nothing left to pay for a reaction with. Press **Pass**: nobody else can tell that you had no choice.`,
  "no-difficulties": md`You have no difficulties left. Narrating is free, and the next round brings more. You can also pass, or overrule the count from your desk.`,
  "no-npc": md`You have no NPC who is free to act. Press **Director's desk**, then **New NPC** or **Inspire me**.`,

  "own-target": md`An action can't target its own actor. Choose another target, or none.`,
  "nothing-open": md`No action is open just now, so nothing was spent. Press **Act** to start one.`,
  "which-action": md`Several actions are open, and none is waiting for you. Name whose you mean, or use the buttons under it.`,
  "action-over": md`That action is already over, so it cost you nothing. This is where things stand.`,
  "own-action": md`That is your own action. Wait for the others to react or pass.`,
  "not-awaited": md`That action isn't waiting for you, so there is no need to pass. You can still press **React** to stop it.`,
  "held-up": md`That action is only waiting for an older action or a killing blow. Resolve that one first.`,
  "not-your-words": md`That button is for whoever made the reaction. Press **My sheet** to see what you can do.`,

  "needs-target": md`A complication lands on the action's target, and there isn't one, or it has since gone or changed hands. Act against a target, or follow up with an asset.`,
  "steal-from-character": md`You can only steal from a character who is your action's target. Act against one first.`,
  "npc-follow-up": md`An NPC can only follow up with a complication. Choose that, or nothing.`,
  "no-success": md`There is no success of yours to follow up. Press **Act** first: if nobody reacts, you get one follow-up, until you are done.`,
  "offer-over": md`That follow-up has been used, or its moment has passed. Nothing was spent.`,
  "which-npc": md`Several NPCs have a success to follow up. Name one with \`npc\`.`,
  "nothing-to-take": md`There is nothing for you to take. Act against a prop that nobody holds; if that works, you can pick it up.`,
  "one-asset-a-round": md`You have gained an asset this round already, and 1 a round is the limit. Follow up another way, or wait for the next round.`,
  "no-assets": md`You have no assets. To gain one, follow up a successful action with **Gain an asset**.`,
  "every-asset-asked": md`That asset is already offered for an exception. Wait for the Director's ruling, or offer another.`,
  "no-request": md`Nobody is asking for an exception. Press **Director's desk** to see what is waiting.`,
  "request-over": md`That request has been answered or has lapsed. Use the newest buttons.`,
  "blow-first": md`A killing blow is waiting for you. Press **Block it** or **Accept defeat** before anything else.`,
  "no-blow": md`No killing blow is waiting for you. Press **My sheet** to see what you can do.`,
  "blow-over": md`That blow has been settled already. Nothing was spent.`,
  "no-fate-to-tell": md`That defeat is not yours to describe, or has been described already. Only the victor says how, and only once; anyone can add to the epilogue.`,

  "overrule-range": md`Overrule by a whole number from -${LIMITS.overrule} to ${LIMITS.overrule}, other than 0.`,
  "overrule-whom": md`That count belongs to someone. Name them with \`target\`.`,
  "already-zero": md`That count is already 0. Raise it, or leave it be.`,
  "no-defeat-in-lobby": md`That many complications would end them before the story has begun. Add fewer, or remove them instead.`,
  "defeat-is-final": md`In Asylum defeat is final, so a convict can't be brought back. Bring in an NPC instead.`,
  "no-pieces": md`You have no piece of the amulet, and nobody has been told so. You can still pretend to slip someone one.`,
  targeted: md`You can't slip anyone anything while an action or a follow-up is aimed at you. Try again once it is over.`,
  "own-gift": md`You can't slip a piece to yourself. Choose another convict.`,
  "boat-in-the-past": md`The boat can only be moved to a round that isn't over. Choose this round or a later one.`,
};

const NAMED: Record<NamedReason, (name: Markup) => Markup> = {
  "unknown-name": (name) => md`Nothing in the cast is called ${name}. Pick from the suggestions, or press **Table**.`,
  "unknown-ability": (name) => md`${name} is not an ability. Choose from ${abilityList(ABILITIES)}.`,
  "unknown-asset": (name) => md`You have no asset called ${name}. Leave it out to spend your oldest.`,
  "name-taken": (name) =>
    md`The name ${name} is taken in this story, and so is any that reads like it. Choose another name.`,
  "name-of-fallen": (name) =>
    md`${name} has already been in this story, and the name is still theirs. Choose another, or have the Director restore them.`,
  "has-fallen": (name) =>
    md`${name} is out of the story, so nothing was spent. Choose something that is still standing.`,
  "still-standing": (name) => md`${name} is still in the story. Only something defeated or removed can be restored.`,
  "player-moved-on": (name) => md`${name}'s player has left or has a new character. Bring in an NPC instead.`,
  "not-an-npc": (name) => md`${name} is not an NPC. Choose an NPC; a challenge can react too, but never acts.`,
  "not-a-character": (name) => md`${name} is not a player's character. Choose one who is.`,
  "not-an-item": (name) => md`${name} is not an item. Choose a prop or a piece of equipment.`,
  "cannot-hold": (name) => md`${name} can't hold anything. Choose a character or an NPC.`,
  "hands-full": (name) => md`${name} holds ${LIMITS.items} items, which is the limit. One must be given away first.`,
  "not-yours": (name) => md`${name} is not something you have. **My sheet** lists your abilities and equipment.`,
  "not-theirs": (name) => md`Your action's target doesn't hold ${name}. Choose the target, or something it holds.`,
  "already-there": (name) => md`${name} is there already. Choose somewhere else for it to go.`,
  "item-targeted": (name) => md`${name} is being targeted, so it can't change hands. Try again once that is over.`,
  "item-used": (name) => md`${name} has already helped someone this round. Pay another way, or leave it to me.`,
  "item-mismatch": (name) =>
    md`${name} only helps if it shares an ability with you and neither copy is blocked. Pay another way, or leave it to me.`,
  "already-acting": (name) => md`${name} already has an action open. Wait for the others to react or pass.`,
  "not-acting": (name) => md`${name} has no action open. Press **Table** to see who has.`,
  "under-blow": (name) => md`${name} must answer a killing blow first. Try again once they have.`,
  "not-your-success": (name) => md`That follow-up is ${name}'s. **My sheet** shows any that is yours.`,
  "not-your-blow": (name) => md`That blow is for ${name} to answer. Press **My sheet** to see what you can do.`,
  "not-rolled": (name) => md`${name} has no dice yet. Try again once they have rolled.`,
  "no-complications": (name) => md`${name} has no complications to remove. Choose someone who has.`,
};

const ABOUT_ABILITY: Record<AbilityReason, (name: Markup, ability: string) => Markup> = {
  "lacks-ability": (name, ability) =>
    md`${name} is not ${ability}. Choose one of their own abilities, or leave it out.`,
  "has-ability": (name, ability) => md`${name} is ${ability} already. Choose another ability.`,
  "ability-blocked": (name, ability) =>
    md`${name}'s ${ability} is blocked by a complication. Choose another ability, or leave it out.`,
  "ability-used": (name, ability) =>
    md`${name} has used ${ability} this round, and each ability pays once a round. Pay another way, or leave it to me.`,
  "ability-free": (name, ability) => md`${name} has no complication on ${ability}. Choose a blocked ability.`,
};

/** What was typed can be of any length, and the refusal must fit in a message. */
function clipped(name: string): string {
  const letters = [...name.replace(/\s+/g, " ").trim()];
  return letters.length > NAME_LIMIT ? `${letters.slice(0, NAME_LIMIT).join("")}…` : letters.join("");
}

export function refusal(reason: Reason): Markup {
  if (typeof reason === "string") return PLAIN[reason];
  if (reason.why === "too-long") {
    const [length, limit] = [reason.length, reason.limit].map((count) => count.toLocaleString("en"));
    return md`That ${reason.what} is ${length} characters long, and the limit is ${limit}. Shorten it and try again.`;
  }
  if (reason.why === "assets-full") {
    return md`${bold(reason.name)} can hold at most ${plural(reason.limit, "asset")}. One must be spent before another is gained.`;
  }
  if ("ability" in reason) return ABOUT_ABILITY[reason.why](bold(reason.name), abilityName(reason.ability));
  const why = NAMED[reason.why](bold(typeof reason.name === "string" ? clipped(reason.name) : reason.name));
  return reason.nearest ? md`${why} Did you mean ${bold(reason.nearest)}?` : why;
}
