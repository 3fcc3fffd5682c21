### Asylum. What it shares with Wildpath is in wildpath.ftl, whose notes apply here too.

## The game

asylum-title = Asylum
asylum-summary = Convicts fight and steal for the one place on the boat home. For 2 to 12 players, in about an hour.
asylum-undirected = -# Nobody wants to direct? The island can direct itself, so that everyone plays.
asylum-invitation = An island of ash, where the mainland leaves the people it has finished with.
asylum-opening =
    The boat does not so much land as slow down. Ahead lie black sand, broken columns, and a mountain breathing smoke.

    Four pieces of a golden amulet came ashore today. Check your bundle.
asylum-stopped = Smoke closes over the island, and the rest is not recorded. It keeps its secrets, and its convicts.
asylum-cast = The convicts
# A list of names follows.
asylum-fallen = The fallen:
asylum-example-name = Number Nine
asylum-example-description = Sent here for selling the same bridge three times.
asylum-help =
    Asylum is Wildpath played to win. You are convicts on a volcanic island, and there is one place on the boat home. **The last convict standing wins.** Press **{ BOARD("wildpath-button-join") }** before the game begins: nobody joins later.

    {""}**Fight.** Nobody falls before round 3. Wound or rob a rival and you gain an asset free. You can hold 1 at most.

    {""}**Get gold.** There are four amulet pieces. You may land with one, and from round 2 someone finds one each round while any are left. Only you and the Director know what you hold. After a success against a rival you can **steal** one, and if you defeat them you take them all. From **{ BOARD("button-sheet") }** you can show your pieces, slip one to someone, or only pretend to.

    {""}**The boat** lands after round 5, unless the Director moves it, and waits. Then nobody gains an asset or removes a complication, and as each round ends **the mountain** gives a complication to every convict but one who alone holds the most pieces.

    {""}**If you fall,** you get last words, and from the next round you play one of the island's killers.

    Start a game with `/asylum start`. With `director:computer` the island directs itself.
    -# Asylum is by the Warden.

## Buttons and menus

asylum-button-undirected = Asylum, directed by computer
asylum-button-steal = Steal
asylum-button-show = Show my pieces
asylum-button-slip = Slip a piece
asylum-button-pretend = Only pretend
asylum-button-place-piece = Place a piece
asylum-button-defeat = Defeat for good
asylum-button-remove = Remove for good
asylum-button-anyway-pass = Pass anyway
asylum-button-anyway-resolve = Resolve anyway
asylum-button-end-round = End the round
asylum-button-last-words = Last words
asylum-button-hunt = Play a killer
asylum-button-look-on = Only watch
asylum-menu-slip = Slip a piece, or pretend to…
asylum-menu-boat = Move the boat…
asylum-after-round = After round { $round }

## The story. None of it may show whether a piece moved.

asylum-steal =
    .hint = Take an amulet piece from the target, if they have one.
    .lesson = A theft takes an amulet piece, if they have one. The table is not told whether they did.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, with a theft to follow.
           *[none] An action by **{ $actor }**, with a theft to follow.
        }
    .dropped = No theft follows after all
    .unpaid = The action worked, but a theft could not follow: there was nothing left to pay with, or a limit was in the way.
asylum-boat-countdown =
    { $when ->
        [now] The boat lands when this round ends
        [landed] The boat is waiting
       *[later] The boat lands after round { $boat }
    }
asylum-board-lobby = One boat is coming back, with one place on it, for the last convict standing. Once it lands the mountain wakes, and spares only whoever has most of the golden amulet. The fallen come back as killers.
asylum-board-object = Be the last convict standing: the boat has one place. Steal amulet pieces, as the mountain spares only whoever has most.
asylum-board-early = Until round 3, a convict takes one complication a round at most.
asylum-board-reward = Wound or rob a rival to gain an asset free.
# It follows "The boat lands after round 5".
asylum-board-gold = Then the mountain spares only whoever has most pieces.
# The name of the asset that a convict gains by wounding or robbing a rival.
asylum-upper-hand = The Upper Hand
asylum-board-mountain = When this round ends, the mountain takes a ❤️ from every convict but the one with most pieces.
asylum-board-spared = Last time it spared **{ $name }**.
# $names is a list of convicts.
asylum-board-brink = One more would be the end of { $names }.
asylum-last-chance = This is the last round in which to gain an asset or remove a complication.
asylum-boat-moved = The wind changes. The boat will land after round { $round }.
asylum-found = Somebody may have found a piece of the amulet.
asylum-showed =
    { $pieces ->
        [one] **{ $name }**: a fist opens, and there it is: { $pieces } piece of the amulet.
       *[other] **{ $name }**: a fist opens, and there it is: { $pieces } pieces of the amulet.
    }
asylum-slipped = Something passes from **{ $from }** to **{ $to }**, hand to hand. It might be gold. It might be nothing.
asylum-stole = A hand in the pockets of **{ $target }**, and no sign of what was there
asylum-defeated = A convict is defeated by the island: **{ $name }**
asylum-searched = The pockets are emptied, of gold or of nothing

## The mountain

asylum-boat-waits = The keel grinds on black sand. The boatman counts the heads on the beach, holds up one finger, and fills his pipe. He can wait. Behind you, something else has stopped waiting.
# The title heads what follows each round once the boat is in.
asylum-mountain = the mountain
    .title = The mountain closes in
asylum-spared = The fire parts round **{ $name }**: nobody else holds as much gold. Now everyone knows.
asylum-none-spared = There is a tie for the most gold, so gold saves nobody.
asylum-mountain-missed-last = The mountain takes the poorest first, draws lots among equals, and stops at one. The lot leaves **{ $name }** for last.
asylum-mountain-missed-wounded = It passes over **{ $name }**: so early, nobody takes two wounds in a round.
asylum-mountain-threatens = The mountain aims a killing blow at **{ $name }**
asylum-defeated-by-mountain = A convict is defeated by the mountain: **{ $name }**

## The fallen, and their killers

asylum-ask-last-words = { $person }, any last words from **{ $name }**?
asylum-last-words = The last words of **{ $name }**
    .hint = Everyone will hear them. From the next round you play one of the island's killers.
# $what is a name, with its abilities in brackets.
asylum-killer-came = { $person } is back, as one of the island's killers: { $what }.
asylum-killer-dice = A killer's blanks are actions too. Hunt any convict you like.
asylum-about-killers = You play a killer. You can't win, or hold a piece or an asset, but you can choose who else doesn't. If this one falls, another comes.
asylum-hunting-set =
    { $on ->
        [true] { $person } will play a killer from the next round.
       *[false] { $person } will only watch.
    }

## The ending

asylum-last-standing =
    The island goes quiet. There is one figure left on the beach, and the boatman does not ask about the others.

    🏆 One convict wins the crossing: **{ $name }**, facing the mainland the whole way home.
    .title = The last one standing
asylum-fare =
    { $pieces ->
        [0] No gold at all from **{ $name }**. The boatman shrugs: there is nobody else to take.
        [4] The fare from **{ $name }** is the whole amulet. The boatman has never seen it in one piece before.
        [one] The fare from **{ $name }** is { $pieces } piece of the amulet.
       *[other] The fare from **{ $name }** is { $pieces } pieces of the amulet.
    }
# This, and the boatman's verdicts below, are read in the stories of games that ended on a count of pieces.
asylum-boat = The keel grinds on black sand. The boatman stays in his seat and holds out a hand. Pockets are turned out.
    .title = The boat
asylum-count-pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
asylum-unfound =
    { $count ->
        [one] Still somewhere under the ash: { $count } piece
       *[other] Still somewhere under the ash: { $count } pieces
    }
asylum-boatman-pieces = He weighs the gold in one palm, then nods at the fullest hand.
asylum-boatman-complications = Gold does not settle it, so he looks for whoever is fit to pull an oar.
asylum-boatman-assets = Neither gold nor strength settles it, so he asks who has something else to offer.
asylum-boat-winner = 🏆 One convict wins the place on the boat: **{ $name }**. The others watch until the sail is gone, and for a while after.
asylum-boat-empty =
    He looks from one to another and finds nothing to choose between them. There is one place, and he is not paid to make decisions. The boat goes home empty.

    🌋 **The island keeps them all.**
asylum-roll-call = The roll of the fallen
asylum-fell = **{ $name }** fell in round { $round }, to the island.
asylum-fell-to-mountain = **{ $name }** fell in round { $round }, to the mountain.
asylum-fell-to = **{ $name }** fell in round { $round }, to **{ $victor }**.
asylum-sailed = The boat has sailed with **{ $name }** aboard.
asylum-sailed-empty = The boat has sailed empty.

## Secrets. $moved is how many pieces changed hands.

asylum-pieces-held = Amulet pieces: **{ $pieces }**
asylum-news-dealt =
    { $moved ->
        [0] You go through your bundle twice. A spoon, a blanket, no gold. Nobody else needs to know that.
       *[other] Something heavy is sewn into the hem of your coat. It is gold, and it is a quarter of a way home.
    }
asylum-news-found = It was you who found it: a piece of the amulet, still warm from the ground.
asylum-news-gave =
    { $moved ->
        [0] You gave **{ $other }** a handful of air, and made it look heavy.
       *[other] You gave **{ $other }** a real piece.
    }
asylum-news-received =
    { $moved ->
        [0] **{ $other }** gave you nothing. Only the two of you know it.
       *[other] **{ $other }** really did give you a piece.
    }
asylum-news-stole =
    { $moved ->
        [0] Lint. There is no piece on **{ $other }**.
       *[other] Your fingers close on gold. You took a piece from **{ $other }**.
    }
asylum-news-robbed =
    { $moved ->
        [0] **{ $other }** found nothing on you, and will remember it.
       *[other] **{ $other }** took one of your pieces.
    }
asylum-news-looted =
    { $moved ->
        [0] You search **{ $other }**, and find no gold.
        [one] You take { $moved } piece from **{ $other }**.
       *[other] You take { $moved } pieces from **{ $other }**.
    }
asylum-news-lost =
    { $taken ->
        [true]
            { $moved ->
                [one] You lose { $moved } piece to **{ $other }**.
               *[other] You lose { $moved } pieces to **{ $other }**.
            }
       *[false]
            { $moved ->
                [one] You lose { $moved } piece to **the island**.
               *[other] You lose { $moved } pieces to **the island**.
            }
    }
asylum-placed =
    { $moved ->
        [true] A piece for **{ $name }**. The table hears only that somebody may have found one.
       *[false] No piece is left on the island, so there is none for **{ $name }**. The table hears of a find all the same.
    }
# $places is a list of the two messages below.
asylum-amulet = For your eyes only: { $places }
asylum-holder-has =
    { $pieces ->
        [one] **{ $name }**: { $pieces } piece
       *[other] **{ $name }**: { $pieces } pieces
    }
asylum-island-has =
    { $pieces ->
        [one] { $pieces } piece on the island
       *[other] { $pieces } pieces on the island
    }

## Private questions

asylum-pick-slip = Will **{ $name }** really get a piece? The table sees the same either way. They will learn the truth.
asylum-cause-complication = That is one complication too many.
asylum-cause-removal = Removing a convict defeats them.
asylum-cause-last-asset = With no asset to block it, the killing blow lands.
asylum-out-for-good =
    { $endsGame ->
        [true] **{ $name }** will be out for good, and that ends the game. It can't be undone.
       *[false] **{ $name }** will be out for good. It can't be undone.
    }
asylum-confirm-action =
    { $endsGame ->
        [true] If the complication from **{ $actor }** lands, **{ $name }** will be out for good, and that ends the game. It can't be undone.
       *[false] If the complication from **{ $actor }** lands, **{ $name }** will be out for good. It can't be undone.
    }
asylum-confirm-defeat =
    { $endsGame ->
        [true] If you let it land, **{ $name }** will be out for good, and that ends the game. It can't be undone.
       *[false] If you let it land, **{ $name }** will be out for good. It can't be undone.
    }
asylum-others-done = Everyone else is done.
asylum-confirm-mountain =
    { $phase ->
        [rolling] This round has not been played yet. When it ends the mountain closes in, which could be the end of { $names }. It can't be undone.
       *[playing] When this round ends the mountain closes in, which could be the end of { $names }. It can't be undone.
    }

## Refusals

asylum-refusal-only-watching = You are not in this game, and nobody joins Asylum after Begin. The host can give you someone's seat with `/game replace`, or you can join the next game.
asylum-refusal-killer-next-round = Your part in this round is over. From the next, you play one of the island's killers.
asylum-refusal-looking-on = You are only watching. To come back as a killer, press **{ BOARD("button-sheet") }**, then **{ asylum-button-hunt }**.
asylum-refusal-not-fallen = Only a player whose convict has fallen plays a killer.
asylum-refusal-no-last-words = Last words are for a convict who has fallen, and there is only one set.
asylum-refusal-killers-hold-nothing = Killers hold no pieces of the amulet. Gold passes only between convicts.
asylum-refusal-wounded-already = Until round 3, a convict takes one complication a round at most, and that one has had it. Nothing was spent. Choose someone else, or another follow-up.
asylum-refusal-boat-is-in = Now that the boat is in, nobody gains an asset or removes a complication. Nothing was spent. An asset that you hold can still twist an action or block a killing blow.
asylum-refusal-boat-has-landed = The boat has landed, and stays until one convict stands.
asylum-refusal-too-few-convicts = Asylum needs at least 2 characters besides the Director. Ask someone to press **{ BOARD("wildpath-button-join") }**.
asylum-refusal-too-late-to-join = Nobody joins Asylum after Begin, and defeat is final. Join the next game, or ask the host for someone's seat if you haven't had one.
asylum-refusal-no-starting-item = Convicts land with nothing. Join without an item, and find one on the island.
asylum-refusal-rival = In Asylum, no convict may drop a rival, make them away, or replace one who isn't away. If they have gone quiet, press **{ button-hurry }** under **{ BOARD("button-more") }**, or ask a moderator who isn't playing.
asylum-refusal-barred = Nobody who has directed this Asylum or been defeated in it may take a character: they know too much. Choose someone else.
asylum-refusal-steal-from-character = You can only steal from a convict who is your action's target. Act against one first.
asylum-refusal-defeat-is-final = In Asylum defeat is final, so a convict can't be brought back. Bring in an NPC instead.
asylum-refusal-no-pieces = You have no piece of the amulet, and nobody has been told so. You can still pretend to slip someone one.
asylum-refusal-targeted = You can't slip anyone anything while an action or a follow-up is aimed at you. Try again once it is over.
asylum-refusal-own-gift = You can't slip a piece to yourself. Choose another convict.
asylum-refusal-boat-in-the-past = The boat can only be moved to a round that isn't over. Choose this round or a later one.

## Commands. Discord allows 100 characters.

command-asylum = Play Asylum: convicts, an island, and one place on the boat home
command-asylum-start = Open an Asylum lobby here, with you or the computer as Director
    .dice = Whether dice are secret until each round ends (the default) or open to all
    .premise = A line or two to set the scene
    .director = With computer, the island directs itself and you are free to play
choice-me = me
choice-computer = computer
command-asylum-show = Show everyone your amulet pieces
command-asylum-give = Slip a convict an amulet piece, or pretend to
    .to = Whose hand you press it into
    .piece = Nobody else sees this; leave it out and I ask in private
command-asylum-steal = Follow up your success by stealing an amulet piece from the target
    .using = An ability or item to pay with; the story will say so
command-director-piece = Asylum: secretly give a convict one of the island's amulet pieces
    .to = Who finds it
command-director-boat = Asylum: move the boat
    .round = It lands when this round ends
