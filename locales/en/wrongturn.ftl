### Wrongturn. $name, $adventurer, $npc, $mayor and $host are people's names. Cards and scores come with their sign: +2.

## Names

wrongturn-title = Wrongturn
wrongturn-summary = Comic improv: a hero goes shopping in a village that has nothing a hero needs. 3 to 12 players, or 1 with computers; 15 to 45 minutes.
# A seat's part, in menus.
wrongturn-part-adventurer = the Adventurer
wrongturn-part-mayor = the Mayor
wrongturn-part-npc = an NPC
wrongturn-cast-adventurer = { $count ->
    [one] **Adventurer:** { $names }
   *[other] **Adventurers:** { $names }
}
wrongturn-cast-mayor = { $count ->
    [one] **Mayor:** { $names }
   *[other] **Mayors:** { $names }
}
wrongturn-cast-npc = { $count ->
    [one] **NPC:** { $names }
   *[other] **NPCs:** { $names }
}
# In the cast list, someone who has given up the part.
wrongturn-earlier = { $name } (earlier)
# In the recap's cast, an NPC and the name that they gave their character.
wrongturn-as-shopkeeper = { $name }, as { $shopkeeper }
# A village or a Need, and the line about it.
wrongturn-described = **{ $name }.** { $about }
# One item of the shopping list.
wrongturn-counted-need = { $copies ->
    [1] **{ $need }**
    [2] **{ $need }** (twice)
   *[other] **{ $need }** ({ $copies } times)
}
wrongturn-rating-family = family
    .meaning = fit for all ages
wrongturn-rating-teen = teen
    .meaning = cheeky at worst
wrongturn-rating-adult = adult
    .meaning = for grown-ups

## Buttons

wrongturn-button-join = Join as NPC
wrongturn-button-be-adventurer = Be the Adventurer
wrongturn-button-be-mayor = Be the Mayor
wrongturn-button-begin = Begin
wrongturn-button-words = Write words
wrongturn-button-numbers = Write numbers
wrongturn-button-detail = Add a detail
wrongturn-button-reroll = New village
wrongturn-button-repeats = Swap a repeat
wrongturn-button-roll-need = Roll again
wrongturn-button-visit = Visit { $npc }
wrongturn-button-plan = Choose the Need
wrongturn-button-offer = Record offer
wrongturn-button-line-as-offer = Make it my offer
wrongturn-button-redraw = Draw another word
wrongturn-button-nudge =
    { $again ->
        [true] Another nudge
       *[false] Give me a nudge
    }
wrongturn-button-portrait = Portrait
wrongturn-button-guess = Guess the word
wrongturn-button-no-guess = No guess
wrongturn-button-clue =
    { $clue ->
        [1] Ask for a clue
       *[other] One more clue
    }
wrongturn-button-accept = Accept
wrongturn-button-decline = Decline
wrongturn-button-close-enough = Close enough
wrongturn-button-reveal = Reveal
wrongturn-button-next-card = Next card
wrongturn-button-reveal-early = End the game and reveal…
wrongturn-button-reveal-now = End and reveal

## The board

wrongturn-board-lobby = **Lobby: { $seated } seated**, room for { $max }
wrongturn-board-premise = One **Adventurer** goes shopping. Everyone else is an **NPC**, with something else to sell. You learn the rest as you go.
wrongturn-board-more-players = { $missing ->
    [one] Waiting for { $missing } more player: press **{ BOARD("wrongturn-button-join") }**. Then { $host } presses **{ BOARD("wrongturn-button-begin") }**.
   *[other] Waiting for { $missing } more players: press **{ BOARD("wrongturn-button-join") }**. Then { $host } presses **{ BOARD("wrongturn-button-begin") }**.
}
wrongturn-board-begin = Waiting for { $host } to press **{ BOARD("wrongturn-button-begin") }** once everyone is in.
wrongturn-board-rating = Rating: { $rating } ({ $meaning }).
wrongturn-board-mayor = { $numbersBy ->
    [mayor] The Mayor is an NPC with a few chores, and writes the cards.
   *[bot] The Mayor is an NPC with a few chores.
}
wrongturn-board-unclaimed = Unclaimed roles are drawn at random.
wrongturn-board-hat =
    {""}**Fill the hat**
    Each NPC gives 2 or 3 secret words, and will later draw one to build a shop around.
wrongturn-board-words = Waiting for { $npcs } to press **{ BOARD("wrongturn-button-words") }**.
wrongturn-board-computer-words = The computer players are thinking of words. The shops open in a moment.
wrongturn-board-numbers = Waiting for { $mayor } to write the cards.
wrongturn-board-first-visit = { $count ->
    [one] **Where to first?** { $count } shop to go
   *[other] **Where to first?** { $count } shops to go
}
wrongturn-board-next-visit = { $count ->
    [one] **Where next?** { $count } shop to go
   *[other] **Where next?** { $count } shops to go
}
wrongturn-board-pick = Waiting for { $adventurer }: pick an NPC to ask for { $need }.
wrongturn-board-visit = **In { $npc }'s shop**
# $both is the Adventurer and the NPC.
wrongturn-board-scene = { $pace ->
    [voice] Waiting for { $both }: play the scene out loud.
   *[other] Waiting for { $both }: play the scene here in chat.
}
wrongturn-board-computer-pitch = { $npc } is rummaging under the counter…
wrongturn-board-choices = { $both ->
    [true] Waiting for { $adventurer } to make two choices:
   *[false] Waiting for { $adventurer } to make one more choice:
}
wrongturn-board-ready =
    {""}**The shopping is done**
    Waiting for { $adventurer } to turn the first card. After that, no offer can change.
wrongturn-board-revealing = { $count ->
    [one] **One card left**
        Waiting for { $name } to turn it, and learn the fate of the world.
   *[other] **{ $count } cards left**
        Waiting for { $name } to turn the next.
}
wrongturn-board-no-adventurer =
    {""}**The Adventurer has gone**
    { $early ->
        [true] Waiting for { $host }: give the seat to someone who has seen no card, or press **{ BOARD("wrongturn-button-reveal-early") }** to finish with what is in the bag.
       *[false] Waiting for { $host }: give the seat to someone who has seen no card, or press **{ BOARD("wrongturn-button-reveal") }** to finish with what is in the bag.
    }
# $question belongs to the ending that was told.
wrongturn-board-end =
    {""}**Tell it together.** { $question }
    { $pace ->
        [voice] -# Keep the best lines with `/game epilogue`. **{ BOARD("button-again") }** makes someone else the Adventurer.
       *[other] -# Keep the best lines with **{ BOARD("button-epilogue") }**. **{ BOARD("button-again") }** makes someone else the Adventurer.
    }
# The same, for one person among computer players.
wrongturn-board-end-alone =
    {""}**The last word is yours.** { $question }
    { $pace ->
        [voice] -# Answer with `/game epilogue`, if you like. **{ BOARD("button-again") }** finds a new village, and friends can join you there.
       *[other] -# Answer with **{ BOARD("button-epilogue") }**, if you like. **{ BOARD("button-again") }** finds a new village, and friends can join you there.
    }
wrongturn-board-closed =
    {""}**Closed**
    This game was stopped early. `/wrongturn start` opens a new one.

## The tally that Play again keeps

wrongturn-evening = { $games ->
    [one] **The tally after { $games } game**
   *[other] **The tally after { $games } games**
}
# $totals is a list of scores: +3, -1.
wrongturn-evening-results = - { $name } as Adventurer: { $totals }
# $names may be one person or several.
wrongturn-evening-best = { $sales ->
    [one] - Best at selling: **{ $names }**, with { $sales } sale
   *[other] - Best at selling: **{ $names }**, with { $sales } sales
}
wrongturn-evening-waiting = - Yet to be the Adventurer: { $names }
wrongturn-evening-complete = - **Everyone has had a go as the Adventurer.** Stop here, or go round again.

## How a game came out, or how far it has got, in the list of stories. $village is a name.

wrongturn-outcome-lobby = The players are gathering.
wrongturn-outcome-hat = The hat is being filled.
wrongturn-outcome-visits = { $adventurer } is shopping in { $village }.
wrongturn-outcome-stopped = The shops closed early.
wrongturn-outcome-success = { $adventurer } went shopping in { $village }, and saved the world ({ $total }).
wrongturn-outcome-failure = { $adventurer } went shopping in { $village }, and doomed the world ({ $total }).
wrongturn-outcome-zero = { $adventurer } went shopping in { $village }, and somebody else saved the world ({ $total }).

## On the board, beside a button that only $names can use

wrongturn-chore-numbers = { $names }: as Mayor, you write the cards.
wrongturn-chore-reroll = { $names }: as Mayor, you may swap this village.
wrongturn-chore-repeats = { $names }: your list has a repeat, which you may keep.
wrongturn-chore-offer = { $names }: what do you offer instead? It goes in the ending.
wrongturn-chore-close-enough = { $names }: was the guess nearly right?

## On the board, the first time that a rule matters

wrongturn-lesson-cards = Each NPC's secret card, under **{ BOARD("button-sheet") }**, says how good their goods are, from { $lowest } to { $highest }. The cards add up to zero, and the hero needs a score above zero.
# The same, when every NPC is a computer player.
wrongturn-lesson-cards-alone = You are the hero, and need a score above zero to save the world. Each shop's goods are secretly worth from { $lowest } to { $highest }, and together they add up to zero. Buy the good, and leave the bad.
wrongturn-lesson-scene = -# { $adventurer }: ask for it, and play it straight. { $npc }: offer something else, in a shop built around the word under **{ BOARD("button-sheet") }**.
wrongturn-lesson-shop = -# The keeper never says it. Clues are free.
wrongturn-lesson-claims = -# Good wares sound too good to be true. Bad ones have their faults sold as features. Useless ones only look nice.
wrongturn-lesson-guess = -# Guess the shop's word: +1 if right, -1 if wrong.
wrongturn-lesson-choose = -# If you accept, the hidden card goes into your score, good or bad.

## The overview

wrongturn-overview-needs = Still wanted: { $needs }.
wrongturn-overview-visit = { $choice ->
    [accepted] **Asked { $npc } for { $need }:** accepted
    [declined] **Asked { $npc } for { $need }:** declined
   *[undecided] **Asked { $npc } for { $need }:** undecided
}
wrongturn-overview-offer = Offered instead:

## What the channel is told

wrongturn-event-opened =
    # Wrongturn
    A hero needs supplies. This village has none of them, and will not let that stop it.
wrongturn-event-next-adventurer = This time it is { $name }'s turn to get lost.
# After Play again, when the same person is the Adventurer.
wrongturn-event-opened-again =
    # Wrongturn
    { $name } sets off again, holding the map very carefully, upside down.
wrongturn-event-seated = { $role ->
    [adventurer] { $name } is in, as the Adventurer.
    [mayor] { $name } is in, as the Mayor.
   *[npc] { $name } is in, as an NPC.
}
wrongturn-event-begun = ## Welcome to Wrongturn
wrongturn-event-needs = On the hero's shopping list: { $needs }.
wrongturn-event-village-rolled = Mayor { $mayor } turns the map the other way up. This is really:
wrongturn-event-detail-added = { $name } adds, about the village:
# $to is the new Need with the line about it, and ends the sentence.
wrongturn-event-need-changed = { $adventurer } crosses out a spare **{ $from }** and writes in { $to }
wrongturn-event-need-added = Onto the shopping list: **{ $need }**.
wrongturn-event-need-removed = Off the shopping list: **{ $need }**.
wrongturn-event-need-restored = Back on the shopping list: **{ $need }**.
wrongturn-event-words-in = { $name }'s words are in the hat.
wrongturn-event-numbers-in = Mayor { $name } has written the cards.
# $cards is at least 2.
wrongturn-event-numbers-dropped = { $cause ->
    [new-mayor] The old Mayor's numbers leave with them. The new Mayor writes the cards again.
   *[card-count] The Mayor's numbers no longer fit: it now takes { $cards } cards, one for each NPC. They must be written again.
}
# Only the NPC sees these two.
wrongturn-event-shopkeeper-named = Your shopkeeper is **{ $shopkeeper }**. What a proxy bot posts under that name counts as yours.
wrongturn-event-shopkeeper-unnamed = Your shopkeeper no longer has a name.
wrongturn-event-dealt = Word gets round that there is a customer. The shops are open.
wrongturn-event-visit = ## Visit { $ordinal }: { $adventurer } calls on { $npc }
wrongturn-event-request = **{ $adventurer }** is looking for: **{ $need }**
# Only the NPC sees this.
wrongturn-event-redrawn = That word is back in the hat, and you have drawn another.
wrongturn-event-portrayed = This is the face of **{ $name }** from now on.
wrongturn-event-guessed = { $verdict ->
    [none] { $adventurer } does not risk a guess. The word was **{ $word }**.
    [right] { $adventurer } guesses “{ $guess }”. Right! The word was **{ $word }**: +1.
   *[wrong] { $adventurer } guesses “{ $guess }”. No! The word was **{ $word }**: -1.
}
wrongturn-event-ruled-close = { $npc } rules that “{ $guess }” is close enough to **{ $word }**. The -1 becomes +1.
wrongturn-event-chose = { $choice ->
    [accepted] { $adventurer } **accepts**, and pockets { $npc }'s card face down.
   *[declined] { $adventurer } **declines**, and backs politely out of { $npc }'s shop.
}
wrongturn-event-visit-cut-short = { $undecided ->
    [true] The shutters come down on { $npc }'s shop. The offer counts as declined.
   *[false] The shutters come down on { $npc }'s shop.
}
wrongturn-event-unguessed = The word was **{ $word }**, and goes unguessed.
wrongturn-event-left = { $role ->
    [adventurer] Wrongturn waves goodbye to { $name }, who was the Adventurer.
    [mayor] Wrongturn waves goodbye to { $name }, who was the Mayor.
   *[npc] Wrongturn waves goodbye to { $name }, who was an NPC.
}
wrongturn-event-came-back = { $role ->
    [adventurer] { $name } is back, as the Adventurer.
    [mayor] { $name } is back, as the Mayor.
   *[npc] { $name } is back, as an NPC.
}
wrongturn-event-handed-over = { $role ->
    [adventurer] { $name } takes over from { $from } as the Adventurer. Nobody in the village notices.
    [mayor] { $name } takes over from { $from } as the Mayor. Nobody in the village notices.
   *[npc] { $name } takes over from { $from } as an NPC. Nobody in the village notices.
}
wrongturn-event-mayor-appointed = { $name } was standing nearest, and is now the Mayor.
wrongturn-event-back-to-lobby = { $lacking ->
    [adventurer] There is no game without an Adventurer, so the hat is emptied and we are back in the lobby.
   *[players] It takes { $min } to play, so the hat is emptied and we are back in the lobby.
}
wrongturn-event-stopped = Wrongturn closes early today, and keeps its secrets.

## The reveal

wrongturn-reveal-early-question = { $count ->
    [one] End the game now, with { $count } visit to go ({ $npcs })? The cards are turned up, and this can't be undone.
   *[other] End the game now, with { $count } visits to go ({ $npcs })? The cards are turned up, and this can't be undone.
}
wrongturn-reveal-opening =
    ## The reckoning
    A mile out of { $village }, { $adventurer } sits down on a rock and takes a proper look at the shopping.
wrongturn-reveal-visit = **{ $npc }**'s answer to **{ $need }**
wrongturn-reveal-unvisited = **{ $npc }**, never visited, held **{ $card }**. It does not count.
wrongturn-verdict-none = The word was **{ $word }**. No guess: { $score }
wrongturn-verdict-right = The word was **{ $word }**. Guessed right: { $score }
wrongturn-verdict-close = The word was **{ $word }**. “{ $guess }” was close enough: { $score }
wrongturn-verdict-wrong = The word was **{ $word }**. “{ $guess }” was wrong: { $score }
wrongturn-reveal-card = { $choice ->
    [accepted] Accepted, and the card is… **{ $card }**.
   *[declined] Declined. The card would have been { $card }.
}
wrongturn-reveal-so-far = ### So far: { $total }
wrongturn-reveal-total = ## Total: { $total }

## Sheets and secrets

wrongturn-sheet-adventurer = You are **the Adventurer**. You visit each NPC in turn, work out the secret word behind their shop, and take or leave what they offer. You see no cards until the end.
wrongturn-sheet-mayor = You are **the Mayor**: an NPC with a few chores and no power.
wrongturn-sheet-npc = You are **an NPC**: a villager with something to sell, and it is never what was asked for.
wrongturn-sheet-can-join = You are not in this game yet. Press **{ BOARD("wrongturn-button-join") }**, or use `/wrongturn join`.
wrongturn-sheet-watching = You are watching this one. You can join the next game, or the host can hand you a seat with `/game replace`.
wrongturn-sheet-over = This game is over, so you hold no secrets. `/game recap` has the story.
# $cue is one of the three below.
wrongturn-secret-card =
    {""}**Your number: { $number }**
    { $cue }
    -# It counts only if the Adventurer accepts your offer. Tell nobody.
wrongturn-cue-good = What you sell is truly **good**, so make it sound **too good to be true**. Promise the moon. Wink. Be hurt when they doubt you.
wrongturn-cue-bad = What you sell is truly **bad**, so **sell its faults as features**. It isn't on fire, it's self-warming. It doesn't bite, it bonds.
wrongturn-cue-neutral = What you sell does **nothing at all**, so **promise nothing but looks**. What does it do? Never mind that. Look at the finish.
wrongturn-secret-scene =
    ### A customer!
    {""}**Your word: { $word }**
    {""}**Your number: { $number }**
    The Adventurer has come for **{ $need }**. You have no such thing. Offer something else, and **build your shop, yourself or your goods around your word**. You need never say it.
wrongturn-secret-word-erased = Its writer has erased that word. Play on with the one you had, and press **{ BOARD("wrongturn-button-close-enough") }** if it is guessed.
# $suggestion is a mannerism, which is a whole sentence.
wrongturn-secret-mannerism = -# Need a character? { $suggestion }
wrongturn-secret-redraw = -# Can't read your word? Press **{ BOARD("button-sheet") }**, then **{ wrongturn-button-redraw }**. It works once.
# Ideas for a seller who is stuck. $word may be any word at all, so nothing may agree with it.
wrongturn-nudge =
    { $turn ->
        [0] Your shop is made of this, or as near as you could get: **{ $word }**. What does a customer notice first?
        [1] Under the apron, you are secretly this: **{ $word }**. What gives you away?
        [2] **{ $word }**: how does it sound, smell or feel? Now the whole shop is like that.
        [3] **{ $word }**: what does it do? Your goods do that too, only far too much.
        [4] Your greatest fear: **{ $word }**. What precautions have you taken?
        [5] What you hold sacred: **{ $word }**. What must a customer do before coming in?
        [6] **{ $word }**: where is it usually found? Your shop is there, or pretends to be.
        [7] There was an accident here last week. The cause: **{ $word }**. You are still clearing up.
        [8] Who raised you: **{ $word }**. You have kept the family habits.
        [9] Explain **{ $word }** to someone who has never heard of it. That is what you are selling.
        [10] **{ $word }**: what goes with it? Fill the shelves with that, and leave one obvious gap.
       *[other] Your only currency: **{ $word }**. You are too polite to name it, so hint.
    }
wrongturn-secret-words = You put { $words } in the hat. Until the deal, you can send others instead.
wrongturn-secret-words-by-computer = The computer put { $words } in the hat for you. Until the deal, you can send others instead.
wrongturn-secret-numbers = You wrote the cards **{ $numbers }**. They are shuffled before they are dealt.
wrongturn-secret-already-seated = { $role ->
    [adventurer] You are already in, as the Adventurer.
    [mayor] You are already in, as the Mayor.
   *[npc] You are already in, as an NPC.
}
wrongturn-secret-already-chosen = { $choice ->
    [accepted] You have already accepted this offer.
   *[declined] You have already declined this offer.
}
wrongturn-repeats-intro = A repeat can be rolled again or swapped. Or keep it, and make it different in the telling: a sword, then a bow.
wrongturn-repeats-swap = Swap { $need } for…

## Forms. Each message is a form's title. Titles and labels have room for 45 characters, and hints for 100.

wrongturn-form-words = Words for the hat
    .word1 = First word
    .word2 = Second word
    .word3 = Third word, if you like
wrongturn-form-words-intro =
    One word to a box. Plain words play best: a colour, an object. You may draw your own!
    Rating: **{ $rating }** ({ $meaning }).
# $language is a language's name, with no article.
wrongturn-form-words-language = This table's language is **{ $language }**. Write your words in it, so that anyone can read them.
wrongturn-form-numbers = The Mayor's cards
    .label = Cards
wrongturn-form-numbers-intro = Each card says how good one NPC's goods are. Write **{ $count } whole numbers** from { $lowest } to { $highest } that **sum to zero**. They are shuffled before the deal.
wrongturn-form-detail = Add to the village
    .label = What else is true of this place?
    .placeholder = The well is haunted, but only on weekdays.
wrongturn-form-plan = Plan a visit
    .npc = Visit
    .need = Ask for
    .detail = Anything in particular?
    .placeholder = Something in blue, and not too cursed.
wrongturn-form-offer = Record your offer
    .label = What did you offer instead?
    .hint = Everyone sees this now, and again in the ending.
    .placeholder = A very brave turnip
wrongturn-offer-from-chat = Already said it in chat? Long-press or right-click your line, and choose **Apps**, then **{ command-add-to-story }**.
# A box in the forms for words and for an offer.
wrongturn-form-shopkeeper = Your shopkeeper's name, if you like
    .hint = If you speak through a proxy bot, lines under this name are yours in the recap.
    .placeholder = Old Grizzle
wrongturn-form-guess = Guess { $npc }'s word
    .label = Which word is the shop built around?
    .hint = One word: +1 if right, -1 if wrong. Capitals, accents and punctuation make no difference.


## A server's own lists

wrongturn-list-villages = Villages
    .hint = One a line, such as: A village where everyone is a retired pirate
wrongturn-list-needs = Needs
    .hint = One a line, such as: Grappling Hook

## Refusals

wrongturn-next-game = You can join the next game with `/wrongturn join`, or ask the host to hand you a seat with `/game replace`.
wrongturn-did-you-mean = Did you mean **{ $need }**?
wrongturn-refusal-over = This game is over. Press **{ BOARD("button-again") }**, or use `/wrongturn start`.
wrongturn-refusal-moment-passed = That was for an earlier moment, and the game has moved on. Use the latest buttons.
wrongturn-refusal-too-late-to-join = The cards are already dealt. { wrongturn-next-game }
wrongturn-refusal-table-full = The village is full: { $max } is the most who can play. Start a second game in a thread or another channel.
wrongturn-refusal-roles-fixed = Roles were settled when the game began. Keep yours for now; you can take another in the next game.
wrongturn-refusal-host-only = Only the host can begin. Tell them that you are ready, or claim the table with `/game host` if they have gone.
wrongturn-refusal-not-begun = The game is still in the lobby. The host must press **{ BOARD("wrongturn-button-begin") }** first.
wrongturn-refusal-already-begun = The game has already begun. Carry on with the latest buttons.
wrongturn-refusal-not-dealt = The cards are not dealt yet. Wait until the hat is filled; `/game table` shows who is awaited.
wrongturn-refusal-already-dealt = The cards are dealt, so the words and numbers are settled. Press **{ BOARD("button-sheet") }** to see what you hold.
wrongturn-refusal-visits-started = The visits have started, so the village and the Needs are settled. You can still add to them in the telling.
wrongturn-refusal-too-many-details = The village already has { $max } details, which is the limit. Bring yours up in a scene instead.
wrongturn-refusal-empty-text = That was blank. Write a few words and send it again.
wrongturn-refusal-text-too-long = That is over the limit of { $max } characters. Shorten it and send it again.
wrongturn-refusal-shopkeeper-too-long = A shopkeeper's name has at most { $max } characters. Shorten it and send it again.
wrongturn-refusal-shopkeeper-unreadable = Nobody could see that shopkeeper's name. Write another, or leave the box empty.
wrongturn-refusal-shopkeeper-taken = { $name } already goes by that name. Give your shopkeeper another.
wrongturn-refusal-face-taken = That face already belongs to **{ $name }**. Choose another emoji.
wrongturn-refusal-not-an-emoji = { face-not-an-emoji }
wrongturn-refusal-voice-only = This table plays by voice, so just say it out loud.
wrongturn-refusal-only-computers = A computer is never the Adventurer, so a person has to play. Press **{ BOARD("wrongturn-button-be-adventurer") }** first.
wrongturn-refusal-already-redrawn = You have already drawn another word, and that works only once. Do what you can with this one.
wrongturn-refusal-too-late-to-redraw = The scene has been played, so the word stays. You can still rule a guess **{ BOARD("wrongturn-button-close-enough") }**.
wrongturn-refusal-no-repeats = No Need is repeated, and only a repeat can be changed. Make them your own in the telling.
wrongturn-refusal-adventurer-has-no-words = Only NPCs fill the hat. You will be guessing their words, so look away and polish your boots.
wrongturn-refusal-word-count = The hat takes 2 or 3 words from each NPC. Send them again, one to a box.
wrongturn-refusal-bot-writes-numbers = The bot writes the numbers in this game. For the Mayor to write them, start one with `numbers:mayor`.
wrongturn-refusal-visit-open = The visit to { $npc } is not over. The Adventurer must guess or not, and accept or decline.
wrongturn-refusal-all-visited = There is nobody left to visit. Press **{ BOARD("wrongturn-button-reveal") }**, or use `/wrongturn reveal`.
wrongturn-refusal-no-visit = No visit is going on. Start one with `/wrongturn visit`, or `/wrongturn reveal` if you have been everywhere.
wrongturn-refusal-already-guessed = The word has been shown, so the guessing is over. **{ BOARD("wrongturn-button-accept") }** or **{ BOARD("wrongturn-button-decline") }** the offer.
wrongturn-refusal-npc-only = That is for the NPC you visited. You can always ask them nicely.
wrongturn-refusal-not-visited-yet = The Adventurer has not visited you yet. Save it for your own scene.
wrongturn-refusal-scene-not-yours = That scene was played by { $npc }, and so the offer is theirs. You can bring it up in the ending.
wrongturn-refusal-no-wrong-guess = There is no wrong guess at your word to forgive. Only the NPC whose word was missed can rule on it.
wrongturn-refusal-already-close = You have already ruled that guess close enough, and it counts +1. There is nothing more to do.
wrongturn-refusal-not-yours-to-reveal = Only the Adventurer or the host can turn the cards up. Ask one of them.
wrongturn-refusal-reveal-started = The cards are being turned up, so the shopping is settled. Save it for the ending.
wrongturn-refusal-no-such-seat = { $name } has no seat in this game. `/game table` shows who does.
wrongturn-refusal-has-a-seat = { $name } already has a seat. Choose someone who is not playing.
wrongturn-refusal-own-seat-only = { $name }'s own seat, the Adventurer's, is still empty. Give them that one, or fill it first.
wrongturn-refusal-knows-a-secret = { $name } has seen a secret of this deal, and can take no seat but their own. Choose someone else.
wrongturn-refusal-not-playing = You are not in this game, and the cards are dealt. { wrongturn-next-game }
wrongturn-refusal-role-taken = { $role ->
    [adventurer] { $name } is already the Adventurer. You can play an NPC: press **{ BOARD("wrongturn-button-join") }**.
    [mayor] { $name } is already the Mayor. You can play an NPC: press **{ BOARD("wrongturn-button-join") }**.
   *[npc] { $name } is already an NPC. You can play an NPC: press **{ BOARD("wrongturn-button-join") }**.
}
wrongturn-refusal-too-few-players = It takes at least { $min } players, and you have { $seated }. Ask { $missing } more to press **{ BOARD("wrongturn-button-join") }**.
wrongturn-refusal-adventurer-only = That is for the Adventurer, { $adventurer }. Press **{ BOARD("button-sheet") }** to see what you can do.
wrongturn-refusal-no-adventurer = That is for the Adventurer, whose seat is empty. The host can fill it with `/game replace`, or finish with `/wrongturn reveal`.
wrongturn-refusal-mayor-only = { $chore ->
    [village] Only the Mayor rolls a new village. Ask { $mayor }.
   *[numbers] Only the Mayor writes the numbers. Ask { $mayor }.
}
wrongturn-refusal-no-mayor = { $chore ->
    [village] Only the Mayor rolls a new village. Ask the host to fill an NPC's seat.
   *[numbers] Only the Mayor writes the numbers. Ask the host to fill an NPC's seat.
}
wrongturn-refusal-unknown-need = That is not a Need left on the shopping list.
    .advice = Choose { $needs }.
wrongturn-refusal-need-not-in-table = That is not in the Need table.
    .advice = Try one such as { $needs }, or leave `instead` out to roll.
wrongturn-refusal-not-a-repeat = That is on the list only once, and only a repeat can be changed: **{ $need }**. Make it your own in the telling.
wrongturn-refusal-bad-word =
    .spaces = “{ $typed }” has a space in it, and must be a single word. Change it and send all your words again.
    .no-letters = “{ $typed }” needs at least one letter or digit. Change it and send all your words again.
    .too-long = “{ $typed }” is too long: a word has at most { $max } characters. Change it and send all your words again.
wrongturn-refusal-bad-guess =
    .spaces = Your guess has a space in it, and must be a single word. That cost you nothing: guess again with one word.
    .no-letters = Your guess needs at least one letter or digit. That cost you nothing: guess again with one word.
    .too-long = Your guess is too long: a word has at most { $max } characters. That cost you nothing: guess again with one word.
wrongturn-refusal-not-a-number = “{ $typed }” is not a whole number. Write the cards like this: { $example }
wrongturn-refusal-card-count = { $given ->
    [one] You wrote { $given } number, and there must be { $wanted }: one card for each NPC, you included.
   *[other] You wrote { $given } numbers, and there must be { $wanted }: one card for each NPC, you included.
}
wrongturn-refusal-card-too-big = { $typed } is too far from zero. With { $players } players, keep each card between { $lowest } and { $highest }.
wrongturn-refusal-card-sum = { $tooHigh ->
    [true] The cards must sum to zero, and these come to { $sum }. Lower them by { $gap } in all.
   *[false] The cards must sum to zero, and these come to { $sum }. Raise them by { $gap } in all.
}
wrongturn-refusal-cannot-visit = { $visited ->
    [true] You have already been there. Visit { $npcs }.
   *[false] That is not an NPC in this game. Visit { $npcs }.
}
wrongturn-refusal-already-chosen = { $choice ->
    [accepted] You have already accepted this offer; if that was a slip, the host can `/game undo`. Now guess the word, or press **{ BOARD("wrongturn-button-no-guess") }**.
   *[declined] You have already declined this offer; if that was a slip, the host can `/game undo`. Now guess the word, or press **{ BOARD("wrongturn-button-no-guess") }**.
}
wrongturn-refusal-visits-left = The Adventurer has yet to visit { $npcs }. If someone has gone, the host can `/game drop` them.

## Help

wrongturn-help-lobby =
    A comic improv game for { $min } to { $max }. One of you is the **Adventurer**, a hero who has come to town for supplies. The rest are **NPCs**, who have none of them and sell something else instead.
    1. Each NPC puts secret words in a hat, and is dealt a secret card: a number, good or bad.
    2. The Adventurer visits each NPC for a short scene, guesses which word the shop is built around, and accepts or declines their offer.
    3. The cards are turned up. Above zero, the world is saved.
    You do the acting, in chat or voice; the bot keeps the hat, the cards and the score. `/wrongturn start` opens a lobby, and buttons do the rest.
    Short of players? **{ BOARD("button-add-computer") }** seats an NPC who pitches by itself. One person and two of them make a whole game.
    .title = Wrongturn: the game in a minute
wrongturn-help-hat =
    {""}**NPCs:** press **{ BOARD("wrongturn-button-words") }** (`/wrongturn words`) and give 2 or 3 single words. Plain ones play best: a colour, an object. Anyone may draw them, you included.
    {""}**The cards** are dealt as soon as the hat is full, one to each NPC. They sum to zero, and none is further from zero than the number of players. The bot writes them, unless the game was started with `numbers:mayor`.
    {""}**Any player** may add a detail to the village (`/wrongturn village`). Until the first visit, the Mayor may roll a new village, and the Adventurer may swap a Need that came up twice (`/wrongturn need`).
    .title = Wrongturn: the hat and the cards
wrongturn-help-visits =
    The Adventurer picks an NPC and asks for a Need, hoping to leave town with a score above zero. **{ BOARD("button-sheet") } → { wrongturn-button-plan }** lets them say which, and be specific.
    {""}**The NPC** has no such thing, offers something else, and builds their shop, themselves or their goods around the word that they drew. **{ BOARD("button-sheet") }** shows the word and the card, which sets the pitch:
    - Above zero: it sounds too good to be true.
    - Below zero: its faults are sold as features.
    - Zero: it promises nothing but looks.
    {""}**The Adventurer** plays it straight, then makes two choices, in either order:
    - **{ BOARD("wrongturn-button-guess") }** (+1 if right, -1 if wrong), or **{ BOARD("wrongturn-button-no-guess") }** (0; always on **{ BOARD("button-sheet") }**).
    - **{ BOARD("wrongturn-button-accept") }** the offer and its card, face down, or **{ BOARD("wrongturn-button-decline") }** it.
    {""}**A computer player** keeps a shop that is built around its word, and never says it. The Adventurer can ask for two clues, which are free.
    Until the last card is turned, the NPC may rule a wrong guess **{ BOARD("wrongturn-button-close-enough") }**, which makes it +1. Before the first, they may press **{ BOARD("wrongturn-button-offer") }** to have their goods named in the ending.
    .title = Wrongturn: playing a visit
wrongturn-help-over =
    After the last visit, the Adventurer or the host presses **{ BOARD("wrongturn-button-reveal") }**, and then **{ BOARD("wrongturn-button-next-card") }** for each card. `/wrongturn reveal` turns all that are left. The score is the accepted cards plus the word guesses.
    - Above zero: the world is saved, thanks to what Wrongturn supplied.
    - Below zero: the quest ends in disaster, because of it.
    - Exactly zero: somebody else saved the world during the shopping.
    Tell the ending together, and keep the best lines with `/game epilogue`. **{ BOARD("button-again") }** seats the same friends, with the next one as Adventurer.
    .title = Wrongturn: the ending

## Commands. A description has room for 100 characters.

command-wrongturn = A comic improv game: a hero goes shopping in a village that has nothing a hero needs
command-wrongturn-start = Open a lobby for 3 to 12 players, with you as host
    .rating = What words are welcome (default: family)
    .numbers = Who writes the cards (default: bot)
command-wrongturn-join = Take a seat, or change your role
    .role = The part you want (default: npc)
command-wrongturn-begin = Host: roll the village and the Needs, and ask for words
command-wrongturn-village = Add a detail to the village; or, as Mayor and with no detail, roll a new village
    .detail = What else is true of this place
command-wrongturn-need = Adventurer: swap a Need that came up more than once, or roll it again
    .repeat = The repeated Need
    .instead = The Need you want; leave out to roll
command-wrongturn-words = NPC: secretly put 2 or 3 single words in the hat
    .word1 = Plain words play best: a colour, an object
    .word2 = Another single word
    .word3 = A third, if you like
command-wrongturn-numbers = Mayor: secretly write the cards, in a game started with numbers:mayor
    .cards = A whole number for each NPC, with commas between, summing to zero
command-wrongturn-visit = Adventurer: call on an NPC and ask for something you need
    .npc = An NPC you have not visited
    .need = What to ask for (default: the next Need)
    .detail = Be as specific as you like
command-wrongturn-offer = NPC: record what you offered, for the ending and the recap
    .text = What you offered, in a line
command-wrongturn-guess = Adventurer: guess the NPC's word (+1 if right, -1 if wrong), or pass
    .word = One word; leave out to make no guess
command-wrongturn-close-enough = NPC: count the wrong guess at your word as right
command-wrongturn-accept = Adventurer: take the offer, and its card face down
command-wrongturn-decline = Adventurer: turn the offer down, and leave its card
command-wrongturn-reveal = Adventurer or host: turn up every card that is left, and see how the quest ends
command-wrongturn-tables = Manage Server: add this server's own villages and Needs
