### Wildpath over many evenings: chapters, sitting out, backstage, whispers, allies and saved characters.
###
### $person is a person. $name, $from and $to are names in the story. $names, $items and $gains are lists.

## Chapters

wildpath-button-previously = The story so far
wildpath-button-rewards = New abilities
wildpath-button-rest = Clear all complications
wildpath-menu-reward = A new ability for { $name }…
# It opens the account of the last chapter.
wildpath-previously = Previously
wildpath-this-chapter = So far in this chapter
wildpath-where-we-left-off = Where we left off
wildpath-no-story-yet = Nothing has happened yet. That is about to change.
wildpath-chapter-closed = We stop in round { $round }, and everything keeps as it stands.
wildpath-news-arrived = Entered the story: { $names }.
wildpath-news-defeated = Fell: { $names }.
wildpath-news-won-over = Won over: { $names }.
wildpath-news-left = Left the story: { $names }.
# $gains are abilities, items and assets.
wildpath-news-gained = **{ $name }** gained { $gains }.
wildpath-news-earlier = More happened before that, and `/game recap` has it all.
wildpath-no-news = Everything stands as we left it.
wildpath-attempt-open = That is still undecided.
wildpath-attempt-failed = That did not work.
wildpath-played-by = **{ $name }** ({ $abilities }), played by { $person }
wildpath-more-in-the-cast = Also here: { $names }.
wildpath-intermission = Between chapters, the Director may grant each character a new ability.
wildpath-rewards = The end of chapter { $chapter }
    .hint = Grant each character one new ability, if they have earned it. The table is told of each.
wildpath-rewarded = A new ability went to **{ $name }**.
wildpath-rested = Rest does its work. No complications are left on { $names }.
wildpath-newcomer-hint = New here? **{ BOARD("button-sheet") } → { wildpath-button-options }** has **{ wildpath-button-previously }**.
wildpath-refusal-not-adjourned = That is for the end of a chapter. Adjourn first, with `/game adjourn`.
wildpath-refusal-nothing-to-clear = No character has a complication to clear.
wildpath-refusal-no-rest = Nobody rests in this game. To lift a complication anyway, overrule the count from your sheet.

## Sitting out, and coming back

wildpath-button-sit-out = Sit out
wildpath-button-sit-them-out = Sit them out
wildpath-button-come-back = I'm back
wildpath-status-sitting-out = sitting out
wildpath-sat-out = Off stage: { $name }. Nothing waits for { $person }, whose next move brings them back.
wildpath-you-sit-out = You are sitting out. Any move brings you back.
wildpath-you-are-away = You are away, so I roll and defend for you. Any move brings you back.
wildpath-returned =
    { $later ->
        [true] **{ $name }** will return with the next round, played by { $person }.
       *[false] Back in the story: **{ $name }**, played by { $person }.
    }
wildpath-refusal-off-stage = Off stage while a player sits out: **{ $name }**. Nothing was spent. Choose another target.
wildpath-refusal-director-sits-out = The story needs its Director. Stop for tonight with `/game adjourn`, or hand your seat over from **{ BOARD("button-more") }**.
wildpath-refusal-nobody-to-sit-out = That player has no character in the story, so nothing waits for them anyway.
wildpath-refusal-cannot-return = That character is not waiting for you here. Press **{ BOARD("wildpath-button-join") }** to see who is.

## Backstage

wildpath-button-backstage = Backstage
wildpath-button-back-to-backstage = Back to backstage
wildpath-button-prepare-npc = Prepare an NPC
wildpath-button-prepare-challenge = Prepare a challenge
wildpath-button-prepare-prop = Prepare a prop
wildpath-button-prepare-narration = Prepare narration
wildpath-button-prepare-note = Write a note
wildpath-button-bring-on =
    { $free ->
        [true] Bring on (free)
       *[false] Bring on (costs 1)
    }
wildpath-button-edit-prepared = Edit
wildpath-button-picture = Picture
wildpath-button-remove-picture = Remove the picture
wildpath-button-discard = Discard
wildpath-menu-prepared = Read, edit or discard…
wildpath-menu-keep-idea = Keep one backstage…
wildpath-kind-narration = narration
wildpath-kind-note = note
wildpath-backstage = Backstage
    .hint = Only the Director sees this. Nothing reaches the table until you bring it on, and notes never do.
    .empty = Nothing is waiting here yet.
wildpath-your-notes = Your notes, which nobody else sees:
wildpath-prepared =
    { $what ->
        [added] Waiting backstage: **{ $name }**. Nobody else knows.
        [changed] Changed: **{ $name }**. Nobody else knows.
       *[discarded] Discarded: **{ $name }**.
    }
wildpath-confirm-discard = Discard **{ $name }**, with its notes? This can't be undone.
wildpath-form-prepare =
    .title = Title
    .title-hint = 🔒 Private. It is only for finding this again.
    .name-hint = 🔒 Private until you bring it on.
    .text-hint = 🔒 Private until you bring it on. Then everyone reads it.
    .notes = Your notes
    .notes-hint = 🔒 Always private: only the Director ever sees these.
    .picture = 🔒 Private until you bring it on. A note's picture stays private.
wildpath-form-public = 📣 Public: everyone in the channel will see this.
wildpath-form-new-public = To keep it secret for now, use **{ wildpath-button-backstage }** on your sheet.
wildpath-refusal-backstage-full = Backstage is full: { $limit } things is the limit. Bring something on, or discard it.
wildpath-refusal-backstage-name-taken = Something backstage is already called **{ $name }**. Edit that one, or choose another name.
wildpath-refusal-not-backstage = Nothing backstage is called **{ $name }**. Pick from the suggestions, or use `/director backstage`.
wildpath-refusal-no-longer-backstage = That has been brought on or discarded. `/director backstage` shows what is left.
wildpath-refusal-notes-never-enter = That is a note, and notes stay backstage: **{ $name }**. To read something out, prepare it as narration.

## Whispers. Where $fromDirector or $toDirector is true, that end is the Director.

wildpath-button-whispers = Whispers
wildpath-button-whisper = Write a whisper
wildpath-button-whispers-off = Refuse players' whispers
wildpath-button-whispers-on = Accept players' whispers
# A choice in a menu of those whom one can whisper to. It can also be typed.
wildpath-whisper-director = Director
wildpath-whispers = Whispers
    .hint = Only the two ends ever read a whisper. I keep the latest { $limit } that each person sent you.
    .empty = Nobody has whispered yet.
    .refusing = Other players can't whisper to you. The Director still can.
wildpath-whispers-new = Whispers since you last looked: { $count }.
wildpath-whisper-received =
    { $fromDirector ->
        [true] 🤫 The Director whispers to you:
       *[false] 🤫 A whisper to you from **{ $from }**:
    }
wildpath-whisper-sent =
    { $toDirector ->
        [true] 🤫 You whisper to **the Director**:
       *[false] 🤫 You whisper to **{ $to }**:
    }
wildpath-whisper-how-to-answer = To answer, press **{ BOARD("button-sheet") }** in the game's channel, and then **{ wildpath-button-whispers }**.
wildpath-whispered =
    { $fromDirector ->
        [true] The Director whispers to **{ $to }**.
       *[false]
            { $toDirector ->
                [true] A whisper from **{ $from }** to the Director.
               *[false] A whisper from **{ $from }** to **{ $to }**.
            }
    }
wildpath-whispers-set =
    { $on ->
        [true] Other players can whisper to you.
       *[false] Other players can no longer whisper to you. The Director still can.
    }
wildpath-form-whisper = Whisper
    .to = To whom?
    .text = Your words
    .intro =
        { $announced ->
            [true] 🔒 Only the two of you see the words. The table is told who whispered to whom.
           *[false] 🔒 Private: only the two of you see this, or know of it.
        }
wildpath-refusal-whispers-refused = **{ $name }** will not take whispers from other players. Say it aloud, or whisper to the Director.
wildpath-refusal-whispers-unanswered = You have sent them { $limit } whispers this round with no answer, which is the limit. Wait for an answer, or for the next round.
wildpath-refusal-whispers-unread = They have { $limit } whispers of yours waiting, which is the limit. Ask them to open **{ wildpath-button-whispers }** first.
wildpath-refusal-whisper-to-self = That would be a whisper to yourself. Choose someone else.
wildpath-refusal-whisper-to-computer = The computer plays that part, and reads no whispers. Choose a person.
wildpath-refusal-nobody-to-whisper-to = Nobody is there to hear a whisper. Try again once someone has taken a seat.
wildpath-refusal-director-hears-all = The Director takes whispers from every player. Only a player can refuse them.

## Allies

wildpath-kind-ally = ally
wildpath-won-over = Won over, and staying on your side: **{ $name }**.
wildpath-form-ally = Do they stay in the story?
    .no = No, they are out of it
    .yes = Yes, won over as an ally
wildpath-refusal-cannot-win-over = That is not an NPC, and only an NPC can be won over: **{ $name }**. Say what happens instead.

## Saved characters

wildpath-button-characters = My characters
wildpath-button-new-character = Make a new character
wildpath-button-play-as = Play { $name }
wildpath-button-return-as = Return as { $name }
wildpath-button-save = Save { $name } now
wildpath-menu-forget-character = Delete a saved character…
wildpath-button-forget-character = Delete
wildpath-characters = Your characters
    .hint = I keep up to { $limit } that you have made and played, for any table. Only you see this list.
    .empty = None yet. A character is saved once you have played them.
    .full = Your list is at the limit of { $limit }, so no new character is saved until you delete one.
wildpath-as-you-left-them = Just as you left them, in this story.
wildpath-earned-elsewhere = Has also earned { $gains }, if the Director allows it.
wildpath-character-saved = Saved: **{ $name }**. **{ BOARD("wildpath-button-join") }** will offer them at any table.
wildpath-character-not-saved = I could not save **{ $name }**, because you have { $limit } saved characters already. To keep them, delete one with `/wildpath characters`, and then use `/wildpath save`.
wildpath-confirm-forget-character = Delete **{ $name }** from your saved characters? Stories that they are in stay as they are.
wildpath-growth-waits = From another story, for **{ $name }**: { $gains }. The Director may allow that here.
wildpath-growth-allowed = Brought by **{ $name }** from another story: { $gains }.
wildpath-growth-refused = This story starts without what { $name } earned elsewhere.
wildpath-answered = **{ $name }** · { $question }
wildpath-answer-recalled =
    { $name }, you were asked: “{ $question }” You said: “{ $answer }” { $atEnd ->
        [true] What becomes of that?
       *[false] Why does that matter now?
    }
wildpath-untitled = Untitled
wildpath-erased-omen = Time is running out.
wildpath-someone = someone
wildpath-joined-words = { $first }{ $second }
wildpath-line-and-more = { $first } { $second }
wildpath-refusal-saved-full = You have { $limit } saved characters, which is the limit. Delete one with `/wildpath characters`, and try again.
wildpath-refusal-not-your-making = Someone else made **{ $name }**, so they stay in this story. You can save only a character of your own making.
wildpath-refusal-unknown-saved = You have no character called **{ $name }** who could join here. `/wildpath characters` lists yours.
wildpath-refusal-growth-does-not-fit = None of that fits here: the names are taken, or there is no room. Make room, or refuse it.

## Play again

wildpath-again-sequel = A sequel
    .keeps = **A sequel** keeps the premise, the cast, backstage, and every ability, item and asset. Complications are healed.
wildpath-again-fresh = A fresh start
    .keeps = **A fresh start** keeps each character's name, face, description and first two abilities, and backstage. The premise, NPCs, items and all that was earned stay behind.

## Help

wildpath-help-campaigns =
    {""}**Chapters.** To stop for the night, the Director or the host presses **{ button-manage } → { button-adjourn }** under **{ BOARD("button-more") }**. Everything keeps, and the next chapter opens with an account of the last.

    These are on **{ BOARD("button-sheet") } → { wildpath-button-options }**:
    - **{ wildpath-button-previously }** catches you up, in private.
    - **{ wildpath-button-sit-out }**: nothing waits for you until your next move.
    - **{ wildpath-button-whispers }** are private words to the Director or another character. You can refuse other players'.
    - **{ wildpath-button-characters }** lists those you have played. **{ BOARD("wildpath-button-join") }** offers them at any table.

    When you defeat an NPC, **{ wildpath-button-say-how }** keeps them as an ally.

    The Director prepares in secret under **{ wildpath-button-backstage }**, on their sheet.
    .title = Wildpath: campaigns

## Commands. Discord allows 100 characters.

command-wildpath-previously = Catch up on the story so far, in private
command-wildpath-whisper = Send private words to a character or the Director
    .to = A character, or Director
    .text = What you whisper
command-wildpath-whispers = Read your whispers, or choose whether other players may send you any
    .setting = Off refuses whispers from other players
command-wildpath-characters = See your saved characters, or join as one
    .play = Join as this one
command-wildpath-save = Save your character now, to play at any table
command-director-backstage = See what you have prepared, in private
command-director-prepare = Write something backstage, in private and free; the same name again edits it
    .kind = What it is
    .name = Its name, or a title for narration or a note
    .ability1 = For an NPC, a challenge or a prop
    .ability2 = A different ability
    .text = What the players will see when you bring it on
    .notes = For your eyes only, always
    .picture = An NPC's face, or a picture to show when it comes on
    .description = What the picture shows, for anyone who can't see it
command-director-enter = Bring something on from backstage, at its usual cost
    .name = What to bring on
choice-challenge = challenge
choice-prop = prop
choice-narration = narration
choice-note = note
choice-won-over = won-over
