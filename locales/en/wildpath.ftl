### Wildpath, and what games built on it share.
###
### $person, $people, $from, $to and $director are people. $name, $actor, $target and the like are names in the story.
### $using says whether the payer named what paid, and $means is that item or ability.
### $named says whether an asset has a name, and $asset is that name.
### In public, "succeeds", "fails", "is defeated" and "wins" are said of outcomes only, so that people can search for them.

## The game

wildpath-title = Wildpath
wildpath-summary = A role-playing story for a Director and 1 to 12 players, with no rulebook to read. Two hours, or many evenings.
wildpath-invitation = A story told together. The dice never say whether you can do a thing: they say how often you get to take the story over, and how often you can stop someone else.
wildpath-opening = The path runs off the edge of the map, and the story starts there.
wildpath-stopped = The tale is told. What became of everyone is yours to say.
wildpath-cast = The cast
# A list of names follows.
wildpath-fallen = Out of the story:
wildpath-part-director = the Director
wildpath-part-player = a player

## Buttons

wildpath-button-join = Join
wildpath-button-begin = Begin
wildpath-button-roll = Roll
wildpath-button-roll-rest = Roll for the rest
wildpath-button-act = Act
wildpath-button-react = React
wildpath-button-pass = Pass
wildpath-button-pass-round = Pass for this round
    .off = Stop passing
wildpath-button-done = Done
wildpath-button-block = Block it
wildpath-button-accept-defeat = Accept defeat
wildpath-button-gain-asset = Gain an asset
wildpath-button-decline = No follow-up
wildpath-button-one-by-one = One by one…
wildpath-button-rule = Rule on it
wildpath-button-follow-up = Follow up
wildpath-button-say-how = Say how
wildpath-button-take = Take it
wildpath-button-other-ways = Other ways
wildpath-button-allow = Allow
wildpath-button-refuse = Refuse
wildpath-button-next-round = Next round
wildpath-button-resolve = Resolve
wildpath-button-inspire = Inspire me
wildpath-button-new-npc = New NPC
wildpath-button-new-challenge = New challenge
wildpath-button-new-prop = New prop
wildpath-button-tools = More tools
wildpath-button-options = More options
wildpath-button-react-as = React as…
wildpath-button-react-using = React using…
wildpath-button-drop-item = Drop it in the scene
wildpath-button-remove = Remove
wildpath-button-edit = Edit character
wildpath-button-spend = Spend an asset
wildpath-button-say = Say
wildpath-button-portrait = Portrait
wildpath-button-npc-act = Have an NPC act
wildpath-button-act-against = Act against { $target }
wildpath-button-write-complication = Write a complication
wildpath-button-twist-action = Twist the action by { $actor }
wildpath-button-fate-of = Say how { $name } fell
wildpath-button-guard-off = Drop my guard
wildpath-button-guard-on = Go on guard
wildpath-button-watch-off = Stop watching
wildpath-button-watch-on = Watch every action
wildpath-button-no-target = Act with no target
wildpath-button-ask = Ask for an exception
wildpath-button-narrate-idea = Narrate (free)
wildpath-button-use-premise = Make it the premise
wildpath-button-more-ideas = More ideas
wildpath-button-let-it-land = Let it land
wildpath-button-complicate = Complicate { $ability }
# The complication that would be one too many.
wildpath-button-finish =
    { $kind ->
        [prop] Break { $name }
        [challenge] Overcome { $name }
       *[other] Defeat { $name }
    }
wildpath-button-skip = Skip round { $round }
wildpath-button-bring-in-idea =
    { $free ->
        [true] Bring in (free)
       *[false] Bring in (costs 1)
    }
wildpath-button-fate-killed = Killed
wildpath-button-fate-routed = Routed
wildpath-button-fate-talked-round = Talked round
wildpath-button-fate-captured = Captured
wildpath-button-fate-broken = Broken
wildpath-button-fate-overcome = Overcome

## Menus, and their choices

wildpath-menu-figure = Grant, give, portray, remove or overrule…
wildpath-menu-bring-in = Bring in something new…
wildpath-menu-restore = Restore something…
wildpath-menu-difficulties = Overrule the difficulties…
wildpath-menu-grant = Grant an ability…
wildpath-menu-move-item = Hand it to…
wildpath-menu-overrule = Overrule a count…
wildpath-menu-block = Block it with…
wildpath-menu-give = Give an item away…
wildpath-menu-plan = First, if you like: and then?
wildpath-menu-means = First, if you like: pay with…
wildpath-menu-target = Act against…
wildpath-menu-complicate = Land a complication on…
wildpath-menu-asset = Spend a different asset…
wildpath-menu-free = Remove a complication…
wildpath-menu-recipient = Give it to…
wildpath-held-by = held by { $name }
wildpath-ability-of = { $name }: { $ability }

## Counts. Each stands alone in a list or a menu, perhaps after a + or a -.

wildpath-count-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
wildpath-count-reactions =
    { $count ->
        [one] { $count } reaction
       *[other] { $count } reactions
    }
wildpath-count-difficulties =
    { $count ->
        [one] { $count } difficulty
       *[other] { $count } difficulties
    }
wildpath-count-complications =
    { $count ->
        [one] { $count } complication
       *[other] { $count } complications
    }
wildpath-count-assets =
    { $count ->
        [one] { $count } asset
       *[other] { $count } assets
    }
wildpath-count-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }

## Follow-ups. An actor may declare one along with the action.

wildpath-follow-up-complication = Complication
    .hint = Block one of the target's abilities. One too many defeats it.
    .lesson = A complication blocks an ability and costs a ❤️. Losing the last is defeat.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, with a complication to follow.
           *[none] An action by **{ $actor }**, with a complication to follow.
        }
    .dropped = No complication follows after all
    .unpaid = The action worked, but a complication could not follow: there was nothing left to pay with, or a limit was in the way.
wildpath-follow-up-asset = Asset
    .hint = Keep one exception to the rules for later.
    .lesson = An asset bends one rule later. Spend it from **{ BOARD("button-sheet") }**.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, with an asset to follow.
           *[none] An action by **{ $actor }**, with an asset to follow.
        }
    .dropped = No asset follows after all
    .unpaid = The action worked, but an asset could not follow: there was nothing left to pay with, or a limit was in the way.

## The story: seats and rounds

wildpath-directed-by = Directed by { $people }.
# People who had one part, one after another. $earlier may itself be several.
wildpath-in-turn = { $earlier }, then { $later }
wildpath-round = Round { $round }
wildpath-entering = Enter { $names }.
wildpath-the-end = The end
wildpath-joined-lobby =
    { $carrying ->
        [true] Ready: **{ $name }** ({ $abilities }), carrying **{ $item }**, played by { $person }.
       *[false] Ready: **{ $name }** ({ $abilities }), played by { $person }.
    }
wildpath-joined-now =
    { $carrying ->
        [true] Enter **{ $name }** ({ $abilities }), carrying **{ $item }**, played by { $person }.
       *[false] Enter **{ $name }** ({ $abilities }), played by { $person }.
    }
wildpath-joined-next-round =
    { $carrying ->
        [true] **{ $name }** ({ $abilities }) will arrive with the next round, carrying **{ $item }**, played by { $person }.
       *[false] **{ $name }** ({ $abilities }) will arrive with the next round, played by { $person }.
    }
wildpath-left =
    { $directed ->
        [true] **{ $person }** leaves the game, and the Director's chair is empty.
       *[false] **{ $person }** leaves the game.
    }
wildpath-dropped =
    { $directed ->
        [true] **{ $person }** is dropped from the game, and the Director's chair is empty.
       *[false] **{ $person }** is dropped from the game.
    }
wildpath-handed-over =
    { $part ->
        [director] **{ $to }** takes over as Director from **{ $from }**.
        [character] **{ $to }** takes over **{ $name }** from **{ $from }**.
       *[none] **{ $to }** takes over from **{ $from }**.
    }
    .hint = { $to }, press **{ BOARD("button-sheet") }** to see where things stand.
wildpath-rolled = The dice are cast for **{ $name }**.
wildpath-rolled-openly = The dice for **{ $name }**: { $dice }.
wildpath-rolled-for =
    { $why ->
        [post] I have rolled for everyone. **{ wildpath-button-roll }** shows your dice.
        [director] The Director rolls for { $names }.
        [late] Time is up, so I roll for { $names }.
       *[away] I roll for { $names }.
    }
wildpath-dice-were = Dice: { $dice }
wildpath-done = **{ $person }** is done for this round, but can still react.
wildpath-fell-quiet = Nobody has moved for a while, so the round ends.
wildpath-stance-watching =
    { $on ->
        [true] **{ $person }** is watching, and will be asked about every action.
       *[false] **{ $person }** is no longer watching.
    }
wildpath-stance-guard =
    { $on ->
        [true] **{ $person }** is on guard, and will react at once when targeted.
       *[false] **{ $person }** is no longer on guard.
    }
wildpath-stance-away =
    { $on ->
        [true] **{ $person }** is away. I will roll and defend for them until their next move.
       *[false] **{ $person }** is back.
    }

## The story: actions

# The first two head what the actor wrote. An outcome has no full stop, since several share a line.
wildpath-acted = **{ $actor }** · an attempt
wildpath-using = using { $means }
wildpath-acted-against = **{ $actor }** → **{ $target }**
wildpath-passed = { $person } passes on the attempt by { $actor }.
wildpath-window-closed =
    { $by ->
        [clock] Time is up
       *[director] The Director stops the wait
    }
wildpath-reacted = Reaction: **{ $reactor }**
wildpath-reacted-at-once = Reaction at once: **{ $reactor }**
wildpath-failed = The attempt fails
wildpath-scene-reacted = The scene itself reacts
wildpath-succeeded = The attempt succeeds
wildpath-lapsed = The attempt comes to nothing
wildpath-portrayed = This is the face of **{ $name }** from now on.

## The story: complications, items and assets

# $hearts is a row of hearts, one black for each complication.
wildpath-complicated = **{ $target }**: { $ability } is blocked { $hearts }
wildpath-threatened = A killing blow hangs over **{ $target }**
wildpath-defeated = The target is defeated: **{ $name }**
wildpath-left-behind = Left in the scene: { $items }
wildpath-ask-how = { $person }, what becomes of **{ $name }**? It need not be death.
wildpath-fate-told = What became of **{ $name }**:
wildpath-withdrew =
    { $fate ->
        [cleared] Out of the way: **{ $name }**
        [removed] Taken out of the scene: **{ $name }**
       *[left] Gone from the story: **{ $name }**
    }
wildpath-took = Taken by **{ $name }**: **{ $item }**
# Here $from and $to are names in the story.
wildpath-gave = From **{ $from }** to **{ $to }**: **{ $item }**.
wildpath-item-moved = Now with **{ $to }**: **{ $item }**.
wildpath-item-dropped = Dropped into the scene: **{ $item }**.
wildpath-asset-gained =
    { $named ->
        [true] An asset for **{ $name }**: **{ $asset }**
       *[false] An asset for **{ $name }**
    }
wildpath-asset-spent =
    { $named ->
        [true] An asset spent by **{ $name }**: **{ $asset }**
       *[false] An asset spent by **{ $name }**
    }
wildpath-twisted = The attempt is twisted, and goes no further
wildpath-blocked = The blow is blocked
wildpath-freed = **{ $target }**: { $ability } is free again { $hearts }
wildpath-asked =
    { $named ->
        [true] An asset offered by **{ $name }** for an exception to the rules: **{ $asset }**.
       *[false] An asset offered by **{ $name }** for an exception to the rules.
    }
wildpath-allowed = The Director allows it
wildpath-not-allowed = The Director refuses, so the asset stays with **{ $name }**

## The story: the Director

# $what is a name, with its abilities in brackets.
wildpath-brought-in =
    { $kind ->
        [npc] Enter { $what }.
        [challenge] In the way: { $what }.
       *[prop] Within reach: { $what }.
    }
wildpath-brought-in-held = Now with **{ $holder }**: { $what }.
wildpath-granted = A new ability for **{ $name }**: { $ability }
wildpath-restored = Back in the story, with no complications: **{ $name }**.
# $by is such as +2 or -1.
wildpath-overruled =
    { $what ->
        [actions] The Director overrules: actions { $by } for **{ $target }**.
        [reactions] The Director overrules: reactions { $by } for **{ $target }**.
        [complications] The Director overrules: complications { $by } for **{ $target }**.
        [assets] The Director overrules: assets { $by } for **{ $target }**.
       *[difficulties] The Director overrules: difficulties { $by }.
    }

## The recap and the credits

wildpath-prologue = Prologue
wildpath-recap-character = **{ $name }** ({ $abilities }), played by { $people }.
wildpath-credit = { $name }, played by { $people }.

## The board. $present says whether there is a Director, and $when reads as "in 30 seconds".

wildpath-phase-lobby = not yet begun
wildpath-phase-rolling = Dice first
wildpath-phase-over = over
wildpath-difficulties = Difficulties: { $count }
wildpath-lobby-join = Press **{ BOARD("wildpath-button-join") }** to make a character. There is room for { $limit }.
wildpath-lobby-needs =
    { $joined ->
        [0]
            { $needed ->
                [one] Waiting for { $needed } player at least.
               *[other] Waiting for { $needed } players at least.
            }
       *[other]
            { $needed ->
                [one] Waiting for { $needed } more player at least.
               *[other] Waiting for { $needed } more players at least.
            }
    }
wildpath-lobby-then =
    { $present ->
        [true] Then { $director } presses **{ BOARD("wildpath-button-begin") }**.
       *[false] Then a new Director presses **{ BOARD("wildpath-button-begin") }**.
    }
wildpath-lobby-ready =
    { $present ->
        [true] Waiting for { $director } to press **{ BOARD("wildpath-button-begin") }** once everyone is in.
       *[false] Waiting for a new Director to press **{ BOARD("wildpath-button-begin") }** once everyone is in.
    }
wildpath-waiting-to-roll = Waiting for { $people } to press **{ BOARD("wildpath-button-roll") }**.
wildpath-waiting-for = Waiting for { $people }.
wildpath-open-budget = { $name } { $dice } to act { $acts }× or react { $reacts }×
wildpath-may-twist = An asset can twist it: see **{ BOARD("button-sheet") }**.
wildpath-acting =
    { $aim ->
        [target] **{ $actor }** → **{ $target }**.
       *[none] An action by **{ $actor }**.
    }
wildpath-held-by-blow = It waits for the killing blow.
wildpath-fatal =
    { $planned ->
        [true] If it lands, this is fatal for **{ $name }**
       *[false] A follow-up to this would be fatal for **{ $name }**
    }{ $canBlock ->
        [true] , unless an asset blocks it.
       *[false] .
    }
wildpath-held-by-older = It waits for an older action against its actor.
wildpath-blow-waits = A killing blow hangs over **{ $name }**. Waiting for { $person } to spend an asset on blocking it, or accept.
wildpath-request-waits =
    { $present ->
        [true] A request for an exception from **{ $name }**. Waiting for { $director } to rule.
       *[false] A request for an exception from **{ $name }**. Waiting for a Director to rule.
    }
wildpath-deadline-action = Time is up { $when }.
wildpath-deadline-blow = An asset blocks it by itself { $when }.
wildpath-deadline-roll = I roll for anyone left { $when }.
wildpath-deadline-round = If nobody moves, the round ends { $when }.
wildpath-may-follow-up =
    { $aim ->
        [target] A follow-up by **{ $actor }** against **{ $target }** { $hearts }
       *[none] A follow-up by **{ $actor }**
    } { $kind ->
        [npc] costs 1 difficulty.
       *[character] costs 1 more action.
    }
wildpath-may-take = Taking **{ $target }** is free.
wildpath-follow-ups-open = A follow-up is open for { $names }.
wildpath-more-open =
    { $waiting ->
        [true] And { $count } more open, waiting for { $people }.
       *[false] And { $count } more open.
    }
wildpath-nobody-here = Nobody is here to play. Any move carries the story on.
wildpath-nobody-standing = No character is standing: press **{ BOARD("wildpath-button-join") }** to make one.
wildpath-next-round-brings =
    { $present ->
        [true] The next round brings in { $names }. Waiting for { $director } to press **{ BOARD("wildpath-button-next-round") }**.
       *[false] The next round brings in { $names }.
    }
wildpath-ran-for =
    { $rounds ->
        [0] It ended before it began.
        [one] The story ran for { $rounds } round.
       *[other] The story ran for { $rounds } rounds.
    }
wildpath-about-rolling = Each + is an action for you, each - a reaction, and each blank a difficulty for the Director.
wildpath-about-acting =
    { $pace ->
        [voice] There are no turns. **{ BOARD("wildpath-button-act") }** changes the story, and **{ BOARD("wildpath-button-done") }** ends your round. The Director spends difficulties to make trouble.
       *[other] There are no turns. **{ BOARD("wildpath-button-act") }** changes the story, **{ BOARD("wildpath-button-say") }** is free, and **{ BOARD("wildpath-button-done") }** ends your round. The Director spends difficulties to make trouble.
    }
wildpath-about-directing-alone = You direct, and nobody wins: the aim is a good story. Set a scene, bring in trouble from **{ BOARD("button-sheet") }**, and the party takes it on. **{ BOARD("wildpath-button-done") }** ends your round.
wildpath-about-reacting =
    { $pace ->
        [voice] **{ BOARD("wildpath-button-react") }** stops it on the tap, for 1 reaction; your words can follow. **{ BOARD("wildpath-button-pass") }** lets it happen.
       *[other] **{ BOARD("wildpath-button-react") }** stops it on the tap, for 1 reaction; your words can follow with **{ BOARD("wildpath-button-say") }**. **{ BOARD("wildpath-button-pass") }** lets it happen.
    }

## The overview

wildpath-kind-character = character
wildpath-kind-npc = NPC
wildpath-kind-prop = prop
wildpath-kind-challenge = challenge
wildpath-no-abilities = no abilities
wildpath-blocked-ability = ~~{ $ability }~~ (blocked)
wildpath-holds = Holds { $items }
wildpath-assets = Assets: { $count }
wildpath-status-away = away
wildpath-status-guard = on guard
wildpath-status-watching = watching
wildpath-status-done = done
wildpath-arriving = Arriving next round: { $names }
wildpath-in-the-scene = In the scene
wildpath-nobody = Nobody, just now.
wildpath-director-is =
    { $watching ->
        [true] Director: { $person } (watching)
       *[false] Director: { $person }
    }
wildpath-about-hearts = Each complication costs a ❤️.

## A player's sheet and secrets

wildpath-sheet-join = You have no character in this story. Press **{ BOARD("wildpath-button-join") }** to make one.
wildpath-about-stances = On guard, you react at once when targeted. Watching, you are asked about every action.
wildpath-your-dice =
    { $rolledFor ->
        [true] Rolled for you in round { $round }: { $dice }
       *[false] Your dice for round { $round }: { $dice }
    }
# $dice is such as "2 actions, 1 reaction".
wildpath-dice-left = Dice left: **{ $dice }**
wildpath-reserves = Besides those dice, each of these pays for 1 action or reaction: { $list }.
# Both count dice, equipment and abilities together, and the second follows the first.
wildpath-no-reserves = No equipment or ability is left to pay with this round.
wildpath-paid =
    { $using ->
        [true] Paid with **{ $means }**.
       *[false] Paid with **a die**.
    }
wildpath-already-done = You are already done for this round. You can still react, or act if you change your mind.
wildpath-may-add-words = You stopped it. Care to say how?
wildpath-button-add-words = Add words
wildpath-already-passed = You have already passed on that action.
wildpath-passing-set =
    { $on ->
        [true] Until this round ends I pass for you, after a pause, so it looks like your own tap. On guard, you still react. I leave you anything that could defeat you.
       *[false] You answer for yourself again.
    }
wildpath-already-set = That is how it was already set.

## The Director's desk

wildpath-desk-not-rolled = Yet to roll: { $people }.
wildpath-desk-not-done = Not yet done: { $people }.
wildpath-advice-lobby = Setting the scene is free until you press **{ BOARD("wildpath-button-begin") }**. No plan? Press **{ wildpath-button-inspire }**.
wildpath-advice-rolling = The players' blanks will be your difficulties. Narrating is always free.
wildpath-advice-playing = An NPC's move, or anything new, costs 1 difficulty. All else is free.
wildpath-tools = Director's tools
    .hint = These are all free, and the table is told of each.
wildpath-ideas = Ideas, for your eyes only
wildpath-ideas-from = These belong together, in **{ $title }**.
wildpath-ideas-cast-full = The cast is full. Remove something to bring one of these in.
wildpath-ideas-still-rolling = You can bring these in once everyone has rolled.
wildpath-ideas-no-difficulties = You have no difficulties left to bring these in. The next round brings more.

## Private questions

wildpath-pick-npc = Who acts? It costs 1 difficulty.
wildpath-pick-action = Which action do you answer?
wildpath-pick-target =
    { $byVoice ->
        [true] Who or what will **{ $actor }** act against? Say the rest aloud.
       *[false] Who or what will **{ $actor }** act against?
    }
wildpath-chosen-plan = And then: **{ $choice }**
wildpath-plan-last = I'm done for this round
    .hint = Whether it works or not. You can still react.
    .after = { $followUp }, and I'm done
wildpath-chosen-means = Paying with: **{ $choice }**
wildpath-pick-follow-up = How will **{ $actor }** follow up? A complication can land on the target, or on anything it holds.
wildpath-pick-spending =
    { $named ->
        [true] You are about to spend the asset **{ $asset }**. When the moment comes, it can:
       *[false] You are about to spend an asset. When the moment comes, it can:
    }
    .uses =
        - **twist** someone's open action your way
        - **block** a killing blow
        - **remove** anyone's complication
        - ask the Director for any other **exception**
wildpath-pick-recipient =
    { $count ->
        [0] There is nobody here to give **{ $item }** to.
       *[other] Who gets **{ $item }**?
    }
wildpath-pick-fate = Tell the table what becomes of **{ $name }**, then tap the nearest for the record.
wildpath-confirm-defeat = You have an asset that would block this blow.
    .warning = If you let it land, **{ $name }** will fall, and leave the story.
wildpath-confirm-skip-rolling = Round { $round } has not been played: the dice are still being rolled. Skipping it can't be undone. To play it, press **{ wildpath-button-roll-rest }** on your sheet.
wildpath-confirm-skip-away = Every player is away, so round { $round } would pass without them. Skipping it can't be undone.

## Forms. Discord shows 45 characters of a title or label, and 100 of a hint.

wildpath-field-name = Name
wildpath-field-second-ability = Second ability
wildpath-field-what-happens = What happens?
wildpath-field-picture = Picture
    .description = What does the picture show?
    .description-hint = For anyone who can't see it.
wildpath-costs-difficulty = This costs 1 difficulty. You have { $count }.
wildpath-too-many-targets = Only { $shown } of { $count } fit here. To choose another, close this and press { BOARD("wildpath-button-act") } again.
wildpath-too-many-holders = Only { $shown } of { $count } fit here. For anyone else, leave this blank and hand it over from your sheet, free.
wildpath-too-many-npcs = Only { $shown } of { $count } fit here. For another, choose them on your sheet and press { wildpath-button-say }.
wildpath-example-name = Marigold Vane
wildpath-example-description = A retired smuggler who never learned to swim.
wildpath-form-join =
    { $editing ->
        [true] Change your character
       *[false] Make a character
    }
    .ability1 = First ability
    .ability1-hint = Each ability gives you 1 extra action or reaction a round. None is better than another.
    .ability2-hint = Choose a different one.
    .item = An item you carry
    .item-hint = It shares your first ability, so it gives you 1 more action or reaction a round.
    .item-example = Grandmother's crossbow
    .description = Who are they?
wildpath-form-act = An action by { $name }
    .any-npc = An NPC acts
    .npc = Who acts?
    .text-hint = One thing, within what the story has established.
    .target = Target
    .no-target = Nobody in particular
    .plan = And then?
    .plan-hint = A follow-up happens if this works, for 1 more { $kind ->
        [npc] difficulty
       *[character] action
    }.
    .no-plan = Decide afterwards
    .using = Pay with
    .using-hint = Choose one and the story says so.
    .no-using = A die, then equipment, then an ability
wildpath-form-say = What do you say or do?
    .hint = Words are free, and change nothing in the game. To change something, act.
wildpath-form-complicate = Complicate { $name }
    .text = What goes wrong for them?
    .where = What it lands on
    .hint = A wound, a doubt, a bootlace: you choose.
wildpath-form-asset =
    .intro = An asset is one exception to the rules, kept for later. It costs 1 action.
    .name = Name it, if you like
    .example = The high ground
wildpath-form-twist = Twist the action
    .intro =
        { $named ->
            [true] This spends the asset **{ $asset }**. The action ends here, and earns no follow-up.
           *[false] This spends an asset. The action ends here, and earns no follow-up.
        }
    .text = How does it turn in your favour?
wildpath-form-ask = Ask for an exception
    .intro =
        { $named ->
            [true] You spend the asset **{ $asset }** only if the Director allows it.
           *[false] You spend an asset only if the Director allows it.
        }
    .text = Which rule would you bend, and how?
wildpath-form-fate = What becomes of them?
    .hint = Killed, routed, captured, talked round: it is yours to say.
wildpath-form-speak = Speak as an NPC, or narrate
    .npc = Who speaks?
    .no-npc = Nobody: this is narration
    .text = Your words
wildpath-form-portrait = A face for { $name }
wildpath-form-new =
    .free = This is free until the story begins.
    .ability = Ability
    .ability-hint =
        { $kind ->
            [npc] With none, the first complication defeats them. Each ability takes one more.
            [challenge] With none, any success clears it. With one, it takes two complications.
           *[prop] A holder who shares it gets 1 more action or reaction a round.
        }
    .no-ability = None
    .holder = Held by
    .no-holder = Nobody
    .text = What do the players see?

## Refusals. The rules take their reasons, and each one's arguments, from these ids.

wildpath-did-you-mean = Did you mean **{ $name }**?
wildpath-refusal-not-playing = You are not in this game yet. Press **{ BOARD("wildpath-button-join") }**, or use `/wildpath join`.
wildpath-refusal-director-only = Only the Director can do that. Press **{ BOARD("button-sheet") }** to see what you can do.
wildpath-refusal-director-has-no-character = You are the Director, so you have no character and roll nothing. Press **{ BOARD("button-sheet") }**, or use `/director`, to run the story.
wildpath-refusal-no-character = You have no character in the story. Press **{ BOARD("button-sheet") }** to make one, or use `/wildpath join`.
wildpath-refusal-arriving = You have already rolled this round, so your new character comes in with the next. Sit tight until then.
wildpath-refusal-not-begun = The story hasn't begun. Wait for the Director to press **{ BOARD("wildpath-button-begin") }**.
wildpath-refusal-already-begun = The story has already begun. Use the newest buttons.
wildpath-refusal-has-premise = This story has its premise already. To add to it, narrate.
wildpath-refusal-still-rolling = Play opens once everyone has rolled. Press **{ BOARD("wildpath-button-roll") }** if you haven't; the Director has **{ wildpath-button-roll-rest }** on their sheet.
wildpath-refusal-all-rolled = Everyone has rolled, and play is open. Use the newest buttons.
wildpath-refusal-round-over = That belongs to a part of the story that is over, so nothing was spent. Try again from here.
wildpath-refusal-question-over = Things have changed since I asked, so nothing was done. Try again from here.
wildpath-refusal-game-over = This game is over. Add an epilogue, read the recap, or press **{ BOARD("button-again") }**.
wildpath-refusal-something-open = The round can't end while an action or a killing blow is open. Wait for it, or press **{ wildpath-button-resolve }** on your sheet (`/director resolve`).
wildpath-refusal-no-adventure = This story has no adventure, so there is nothing written to use. Say it in your own words.
wildpath-refusal-already-told = That has been told already. Press again for the next one.
wildpath-refusal-no-secret-left = No secret is left to tell about **{ $name }**. You can narrate one of your own.
wildpath-refusal-no-such-line = The adventure has no such line. Say it in your own words.
wildpath-refusal-not-a-goal = That is not a goal of this scene. Choose one of its goals.
wildpath-refusal-no-question = The adventure has no question for you. You can tell the table anything with Say.
wildpath-refusal-already-answered = The table has heard your answer already. You can add to it with Say.
wildpath-refusal-no-answer = That player has given no answer to bring back. Ask them something instead.
wildpath-refusal-no-characters = The story needs at least 1 character. Ask someone to press **{ BOARD("wildpath-button-join") }**.
wildpath-refusal-table-full = The table is full: { $limit } players is the limit. Wait for a seat, or start a game in another channel or thread.
wildpath-refusal-two-abilities = A character starts with 2 abilities. Choose two different ones.
wildpath-refusal-same-ability = That is the same ability twice. Choose two different ones.
wildpath-refusal-no-second-item = You start with one item a game, and you have had yours or played without. Join without one.
wildpath-refusal-has-character = One player has one character, and this would be a second. Carry on with the first: **{ BOARD("button-sheet") }** shows it.
wildpath-refusal-chair-empty = The Director's chair is empty, and whoever left it can play no other part until it is filled. Ask the host to press **{ BOARD("button-fill-seat") }**, and invite them back or someone new.
wildpath-refusal-not-seated = That person is not in this game. Choose someone who is.
wildpath-refusal-nothing-to-hand-over = There is nothing to hand over there. Choose a seat that is still in play, and someone else to take it.
wildpath-refusal-no-name = That needs a name, of 1 to { $limit } characters. Type one and try again.
wildpath-refusal-no-text = That needs some words. Type what you have in mind and try again.
wildpath-refusal-no-picture = That needs a picture. Attach one and try again.
wildpath-refusal-no-face = That needs an emoji or a picture. Give one and try again.
wildpath-refusal-face-taken = That face already belongs to **{ $name }**. Choose another emoji.
wildpath-refusal-not-an-emoji = { face-not-an-emoji }
wildpath-refusal-portrait-whom = You have no character of your own. Name an NPC with `target`.
wildpath-refusal-not-your-face = That is not your character: **{ $name }**. Leave `target` out to choose your own character's face.
wildpath-refusal-cast-full = The cast is full: { $limit } standing is the limit. The Director can remove something to make room.
wildpath-refusal-gone = That is no longer in the story, so nothing was spent. Choose again.
wildpath-refusal-no-action-left = You have nothing left to pay for an action with: no + dice, and no unused equipment or abilities. Press **{ BOARD("wildpath-button-done") }**, and roll afresh next round.
wildpath-refusal-no-reaction-left = You have nothing left to pay for a reaction with. Press **{ BOARD("wildpath-button-pass") }**: nobody else can tell that you had no choice.
wildpath-refusal-no-difficulties = You have no difficulties left. Narrating is free, and the next round brings more. You can also pass, or overrule the count from your sheet.
wildpath-refusal-no-npc = You have no NPC who is free to act. Press **{ BOARD("button-sheet") }**, then **{ wildpath-menu-bring-in }** or **{ wildpath-button-inspire }**.
wildpath-refusal-own-target = An action can't target its own actor. Choose another target, or none.
wildpath-refusal-nothing-open = No action is open just now, so nothing was spent. Press **{ BOARD("wildpath-button-act") }** to start one.
wildpath-refusal-which-action = Several actions are open, and none is waiting for you. Name whose you mean, or use the buttons under it.
wildpath-refusal-action-over = That action is already over, so it cost you nothing. This is where things stand.
wildpath-refusal-own-action = That is your own action. Wait for the others to react or pass.
wildpath-refusal-not-awaited = That action isn't waiting for you, so there is no need to pass. You can still press **{ BOARD("wildpath-button-react") }** to stop it.
wildpath-refusal-held-up = That action is only waiting for an older action or a killing blow. Resolve that one first.
wildpath-refusal-needs-target = A complication lands on the action's target, and there isn't one, or it has since gone or changed hands. Act against a target, or follow up with an asset.
wildpath-refusal-npc-follow-up = An NPC can only follow up with a complication. Choose that, or nothing.
wildpath-refusal-minor-character = **{ $name }** can hold no asset, and can follow up only with a complication.
wildpath-refusal-host-begins = The computer is directing, so the host presses **{ BOARD("wildpath-button-begin") }** once everyone is in.
wildpath-refusal-no-success = There is no success of yours to follow up. Press **{ BOARD("wildpath-button-act") }** first: if nobody reacts, you get one follow-up, until you are done.
wildpath-refusal-follow-up-over = That follow-up has been used, or its moment has passed. Nothing was spent.
wildpath-refusal-which-npc = Several NPCs have a success to follow up. Name one with `npc`.
wildpath-refusal-nothing-to-take = There is nothing for you to take. Act against a prop that nobody holds; if that works, you can pick it up.
wildpath-refusal-one-asset-a-round = You have gained an asset this round already, and 1 a round is the limit. Follow up another way, or wait for the next round.
wildpath-refusal-no-assets = You have no assets. To gain one, follow up a successful action with **{ BOARD("wildpath-button-gain-asset") }**.
wildpath-refusal-every-asset-asked = That asset is already offered for an exception. Wait for the Director's ruling, or offer another.
wildpath-refusal-no-request = Nobody is asking for an exception. Press **{ BOARD("button-sheet") }** to see what is waiting.
wildpath-refusal-request-over = That request has been answered or has lapsed. Use the newest buttons.
wildpath-refusal-blow-first = A killing blow is waiting for you. Press **{ BOARD("wildpath-button-block") }** or **{ BOARD("wildpath-button-accept-defeat") }** before anything else.
wildpath-refusal-no-blow = No killing blow is waiting for you. Press **{ BOARD("button-sheet") }** to see what you can do.
wildpath-refusal-blow-over = That blow has been settled already. Nothing was spent.
wildpath-refusal-no-fate-to-tell = That defeat is not yours to describe, or has been described already. Only the victor says how, and only once; anyone can add to the epilogue.
wildpath-refusal-no-reaction-to-word = Only your latest reaction can be given words, and only once. Use **Say** for anything more.
wildpath-refusal-overrule-range = Overrule by a whole number from -{ $limit } to { $limit }, other than 0.
wildpath-refusal-overrule-whom = That count belongs to someone. Name them with `target`.
wildpath-refusal-already-zero = That count is already 0. Raise it, or leave it be.
wildpath-refusal-no-defeat-in-lobby = That many complications would end them before the story has begun. Add fewer, or remove them instead.
wildpath-refusal-unknown-name = Nothing in the cast is called **{ $name }**. Pick from the suggestions, or press **{ BOARD("button-more") } → { button-table }**.
wildpath-refusal-unknown-ability = **{ $name }** is not an ability. Choose from { wildpath-ability-strong }, { wildpath-ability-swift }, { wildpath-ability-clever }, { wildpath-ability-smart }, { wildpath-ability-passionate }, { wildpath-ability-tough }, { wildpath-ability-precise }, { wildpath-ability-crazy }.
wildpath-refusal-unknown-asset = You have no asset called **{ $name }**. Leave it out to spend your oldest.
wildpath-refusal-name-taken = The name **{ $name }** is taken in this story, and so is any that reads like it. Choose another name.
wildpath-refusal-name-of-fallen = That name has been in this story already, and is still taken: **{ $name }**. Choose another, or have the Director restore them.
wildpath-refusal-has-fallen = Out of the story: **{ $name }**. Nothing was spent. Choose something that is still standing.
wildpath-refusal-still-standing = Still in the story: **{ $name }**. Only something defeated or removed can be restored.
wildpath-refusal-player-moved-on = Whoever played **{ $name }** has left or has a new character. Bring in an NPC instead.
wildpath-refusal-not-an-npc = That is not an NPC: **{ $name }**. Choose an NPC; a challenge can react too, but never acts.
wildpath-refusal-not-a-character = That is not a player's character: **{ $name }**. Choose one who is.
wildpath-refusal-not-an-item = That is not an item: **{ $name }**. Choose a prop or a piece of equipment.
wildpath-refusal-cannot-hold = **{ $name }** can't hold anything. Choose a character or an NPC.
wildpath-refusal-hands-full = **{ $name }** can hold only { $limit } items, which is the limit. One must be given away first.
wildpath-refusal-not-yours = That is not something you have: **{ $name }**. **{ BOARD("button-sheet") }** lists your abilities and equipment.
wildpath-refusal-not-theirs = Your action's target doesn't hold **{ $name }**. Choose the target, or something it holds.
wildpath-refusal-already-there = There already: **{ $name }**. Choose somewhere else for it to go.
wildpath-refusal-item-targeted = **{ $name }** can't change hands while being targeted. Try again once that is over.
wildpath-refusal-item-used = **{ $name }** already helped someone this round. Pay another way, or leave it to me.
wildpath-refusal-item-mismatch = **{ $name }** can't help: an item only helps if it shares an ability with you and neither copy is blocked. Pay another way, or leave it to me.
wildpath-refusal-already-acting = An action by **{ $name }** is already open. Wait for the others to react or pass.
wildpath-refusal-not-acting = No action by **{ $name }** is open. Press **{ BOARD("button-more") } → { button-table }** to see whose are.
wildpath-refusal-under-blow = **{ $name }** must answer a killing blow first. Try again once they have.
wildpath-refusal-not-your-success = That follow-up belongs to **{ $name }**. **{ BOARD("button-sheet") }** shows any that is yours.
wildpath-refusal-not-your-blow = That blow is for **{ $name }** to answer. Press **{ BOARD("button-sheet") }** to see what you can do.
wildpath-refusal-not-rolled = There are no dice yet for **{ $name }**. Try again once they have rolled.
wildpath-refusal-no-complications = There are no complications to remove from **{ $name }**. Choose someone who has one.
wildpath-refusal-lacks-ability = { $ability } is not an ability of **{ $name }**. Choose one of their own, or leave it out.
wildpath-refusal-has-ability = { $ability } is an ability of **{ $name }** already. Choose another.
wildpath-refusal-ability-blocked = **{ $name }**: { $ability } is blocked by a complication. Choose another ability, or leave it out.
wildpath-refusal-ability-used = **{ $name }** already used { $ability } this round, and each ability pays once a round. Pay another way, or leave it to me.
wildpath-refusal-ability-free = **{ $name }**: there is no complication on { $ability }. Choose a blocked ability.
wildpath-refusal-unknown-follow-up = That follow-up is not part of this game. Press **{ BOARD("button-sheet") }** to see what you can do here.
wildpath-refusal-item-gone = **That item** is not something you have. **{ BOARD("button-sheet") }** lists your abilities and equipment.
wildpath-refusal-too-long =
    { $what ->
        [name] That name is { $length } characters long, and the limit is { $limit }. Shorten it and try again.
       *[text] That text is { $length } characters long, and the limit is { $limit }. Shorten it and try again.
    }
wildpath-refusal-assets-full =
    { $limit ->
        [one] **{ $name }** can hold at most { $limit } asset. One must be spent before another is gained.
       *[other] **{ $name }** can hold at most { $limit } assets. One must be spent before another is gained.
    }

## Help

wildpath-help-start =
    One **Director** runs the story. Everyone else plays a character in it. The dice never say whether something works: they say how often you may take the story over, and how often you may stop someone else.

    1. Press **{ BOARD("wildpath-button-join") }**, and choose a name and two abilities. Each ability is worth one extra action or reaction a round. So is an item that shares an ability with you.
    2. The Director presses **{ BOARD("wildpath-button-begin") }**.
    3. Each round, press **{ BOARD("wildpath-button-roll") }**. Then **{ BOARD("wildpath-button-act") }**, **{ BOARD("wildpath-button-react") }** or **{ BOARD("wildpath-button-pass") }** as the story goes, and press **{ BOARD("wildpath-button-done") }**.

    {""}**{ BOARD("button-sheet") }** always shows what you have and what you can do, and its **{ wildpath-button-options } → { wildpath-button-portrait }** gives your character a face. Start a game with `/wildpath start`.
    -# Wildpath is by the Warden.
    .title = Wildpath: getting started
wildpath-help-dice =
    A round starts with everyone rolling four Fate dice. It is the only roll there is.
    - Each **+** is an **action** for you.
    - Each **-** is a **reaction** for you.
    - Each **blank** is a **difficulty** for the Director.

    Your dice are secret until the round ends, unless the game was started with open dice.

    I pay for you: a die first, then equipment, then an ability. Each ability pays for one action or reaction a round, and so does each item that shares an ability with you. Name one with **{ wildpath-form-act.using }** if you want it in the story. Whatever you don't spend lapses when the round ends.
    .title = Wildpath: dice and paying
wildpath-help-actions =
    There are no turns. Press **{ BOARD("wildpath-button-act") }**, say what your character does, and pick a target if there is one.

    Anyone else may press **{ BOARD("wildpath-button-react") }**, which costs a reaction, and your action fails. It works on the tap, and the words can follow with **{ wildpath-button-add-words }**, which is always free. If everyone it waits for presses **{ BOARD("wildpath-button-pass") }**, or time runs out, it succeeds. The action is spent either way.

    An action waits for the player it targets and for anyone who is watching, as the Director usually is. It waits even if they have nothing to react with, so passing gives nothing away.

    Press **{ BOARD("wildpath-button-done") }** when you have nothing more to start. You can still react. The round ends when everyone is done, or when the Director says so.
    .title = Wildpath: acting and reacting
wildpath-help-follow-ups =
    After a success, 1 more action buys one follow-up. Nobody can react to it. It is on offer until you act again, press **{ BOARD("wildpath-button-follow-up") } → { wildpath-button-decline }** or are done.

    A **complication** blocks one ability of your target, or of an item they hold. Each costs a heart, and losing the last is defeat: ❤️🖤🖤 means that the next one does it. The victor says how, and it need not be death.

    An **asset** is one exception to the rules, kept for later. You can gain one a round. Spend it from **{ BOARD("button-sheet") }** to:
    - **twist** someone's open action your way;
    - **block** a killing blow, which waits for your answer;
    - **remove** anyone's complication;
    - ask the Director for any other **exception**.

    A success also clears a challenge that has no abilities, or lets you take a loose prop for free.
    .title = Wildpath: complications and assets
wildpath-help-away =
    Set these from **{ BOARD("button-sheet") } → { wildpath-button-options }**. They are public, and last from round to round.

    {""}**Watching:** every action waits for you, whoever it targets.

    {""}**On guard:** when you are targeted, you react at once if you can pay. If you can't, you are asked as usual, so a sharp table may guess that your hand is empty.

    {""}**Away:** if you let two windows in a row run out, or by post make no move for a whole round, I roll and defend for you, and nobody waits. Any move brings you back.
    .title = Wildpath: watching, guard and away
wildpath-help-directing =
    You roll nothing. The players' blanks are your **difficulties**, and each pays for one of these:
    - an NPC's action, reaction or complication;
    - a new NPC, challenge or prop (free before Begin).

    Everything else is free: narrating, showing a picture, speaking as an NPC, granting abilities, handing things over, removing and restoring, and overruling a count.

    {""}**{ BOARD("button-sheet") }** and **{ wildpath-button-tools }** have a button for each, and **{ wildpath-button-inspire }** has ideas that are one press from play. The table's **{ BOARD("wildpath-button-act") }**, **{ BOARD("wildpath-button-say") }**, **{ BOARD("wildpath-button-react") }**, **{ BOARD("wildpath-button-pass") }** and **{ BOARD("wildpath-button-done") }** work for you too. If a player has gone quiet, use **{ wildpath-button-roll-rest }**, **{ wildpath-button-resolve }** or **{ wildpath-button-next-round }**.
    .title = Wildpath: directing

## Commands. Discord allows 100 characters.

command-wildpath = Play Wildpath, a story game, or your character in a game built on it
command-wildpath-start = Open a Wildpath lobby here, with you or the computer as Director
    .dice = Whether dice are secret until each round ends (the default) or open to all
    .premise = A line or two to set the scene
    .adventure = A ready-made story: one of mine, or one from this server's shelf
    .file = An adventure of your own, as a Markdown file. The players never see the file
    .director = With computer, I direct an adventure and you are free to play
command-wildpath-join = Make a character, or change yours in the lobby
    .name = Your character's name
    .ability1 = Each ability gives 1 extra action or reaction a round
    .ability2 = A different ability
    .item = Something you carry, which shares your first ability (if the game allows one)
    .description = Who they are
command-wildpath-roll = Roll this round's four dice, or see them again
command-wildpath-act = Spend an action to do something in the story
    .text = What happens, in your own words
    .target = Who or what you act against
    .using = An ability or item to pay with; the story will say so
    .then = A follow-up to make at once if it works, for 1 more action
    .last = Be done for this round, however it turns out
command-wildpath-react = Spend a reaction to stop someone's open action
    .text = What happens, in your own words
    .actor = Whose action; by default the oldest that is waiting for you
    .using = An ability or item to pay with; the story will say so
command-wildpath-pass = Let an open action happen
    .actor = Whose action; by default all that are waiting for you
    .round = Have me pass for you, in secret, for the rest of this round
command-wildpath-complicate = Follow up your success by blocking one of the target's abilities
    .ability = The ability to block; by default the first
    .item = Land it on an item that the target holds
    .text = What happens, in your own words
    .using = An ability or item to pay with; the story will say so
command-wildpath-asset = Follow up your success by gaining an asset to spend later
    .name = What to call it
    .using = An ability or item to pay with; the story will say so
command-wildpath-take = Pick up the loose prop that your action reached, free
command-wildpath-decline = Make no follow-up to your success
command-wildpath-spend = Spend an asset on one exception to the rules
    .use = What to spend it on
    .asset = Which asset; by default your oldest
    .target = Whose action to twist, or whose complication to remove
    .ability = The blocked ability to free
    .text = How it happens, or the exception you are asking for
command-wildpath-accept-defeat = Let a killing blow land
command-wildpath-give = Hand a piece of your equipment to someone
    .item = What to give
    .to = Who gets it
command-wildpath-done = Say that you have nothing more to start this round
command-wildpath-watch = Be asked about every action, whoever it targets
    .setting = On or off
command-wildpath-guard = React at once when targeted, without being asked
    .setting = On or off
command-wildpath-say = Add your character's words to the story, free
    .text = What happens, in your own words
command-wildpath-portrait = Give your character a face, or as Director, an NPC
    .emoji = One emoji, to stand before their name
    .picture = The picture to show beside their words
    .target = For the Director: which NPC
    .description = What it shows, for anyone who can't see it
command-wildpath-fate = Say what becomes of someone you defeated
    .text = Killed, routed, talked round: it is yours to say
    .target = Whose fate; by default the latest
    .outcome = An NPC who is won over stays in the story, as an ally

command-director = Run Wildpath, or a game built on it, as its Director
command-director-begin = Close the lobby and start round 1
command-director-next-round = End this round and start the next
command-director-roll-rest = Roll for everyone who hasn't
command-director-resolve = Stop waiting for answers to an open action or a killing blow
    .actor = Whose action, or whom the blow is against; by default the oldest
command-director-act = Have an NPC act, for 1 difficulty
    .npc = Who acts
    .text = What happens, in your own words
    .target = Who or what they act against
    .then = A follow-up to make at once if it works, for 1 more difficulty
    .last = Be done for this round, however it turns out
command-director-react = Stop a player's open action, for 1 difficulty
    .npc = The NPC or challenge that reacts; by default the one targeted
    .text = What happens, in your own words
    .actor = Whose action; by default the oldest that is waiting for you
command-director-complicate = Follow up an NPC's success with a complication, for 1 difficulty
    .npc = Whose success
    .ability = The ability to block; by default the first
    .item = Land it on an item that the target holds
    .text = What happens, in your own words
command-director-npc = Bring in an NPC, for 1 difficulty (free in the lobby)
    .name = Its name, unlike any other in the story
    .ability1 = Each ability takes one more complication to get through
    .ability2 = A different ability
    .text = What the players see
command-director-challenge = Put an obstacle in the way, for 1 difficulty (free in the lobby)
    .name = Its name, unlike any other in the story
    .ability = With none, any success clears it
    .text = What the players see
command-director-prop = Bring in an object, for 1 difficulty (free in the lobby)
    .name = Its name, unlike any other in the story
    .ability = A holder who shares it gets 1 more action or reaction a round
    .holder = Who holds it; by default it lies in the scene
    .text = What the players see
command-director-say = Speak as an NPC, free
    .npc = Who speaks
    .text = What they say
command-director-narrate = Tell some of the story, free
    .text = What happens, in your own words
    .picture = A picture to show with it
    .description = What the picture shows, for anyone who can't see it
command-director-grant = Give someone or something another ability
    .target = Who gains it
    .ability = Which
command-director-give = Hand a prop to someone, or drop it into the scene
    .item = Which prop
    .to = Who gets it; leave this out to drop it
command-director-remove = Take something out of the scene
    .target = What to remove
command-director-restore = Bring back something defeated or removed, with no complications
    .target = What to bring back
command-director-rule = Answer the oldest request: for an exception, or to bring in growth from another story
    .verdict = An asset is spent only if you allow it
command-director-adjust = Overrule a count; the table is told
    .what = Which count
    .by = How much to add, or with a minus sign, to take away
    .target = Whose; not needed for difficulties
command-director-inspire = See ideas that fit the setting, privately, each one press from play
