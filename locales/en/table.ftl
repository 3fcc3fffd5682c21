### What every game shares. Messages are Discord markdown, except labels, menus, forms and descriptions of commands.

## Commands

command-start =
    .pace = live: text chat (the default). voice: taps only, no clock. post: over days, with reminders
    .thread = Open the game in a new thread, so that this channel can hold many tables
    .language = The language that the table plays in (default: the server's, or yours)
    .title = What the story is called. You can also name it later, from its recap
command-byways = The games, your tables, this server's stories and your settings
command-game-language = Host: change the language that the table plays in
    .language = Private screens stay in each player's own
# The name of a command, which Discord shows in English to everyone: do not translate it.
command-add-to-story = Add to story
command-game = For whichever game is being played here
command-game-me = Privately: your secrets, what you hold, and what you can do now
command-game-table = Post the table again at the foot of the channel
command-game-help = How to play, what is stored, and how to erase it
    .topic = The current step by default
command-game-leave = Leave the game; it goes on without you
command-game-drop = Host: take a player out of the game
    .player = Who to drop
command-game-replace = Host: offer a player's seat, secrets and all, to someone else
    .player = Whose seat
    .with = Who takes it
command-game-host = Hand the table to a player or, with no name, take over from a host who has gone
    .player = The new host
command-game-pace = Host: change the pace, or the time to answer
    .mode = live: text chat. voice: taps only. post: over days
    .window = How long people have to answer
command-game-notify = Turn your own reminders and DMs on or off
    .reminders = Nudges when a game by post awaits you
    .dms = Your secrets by direct message
command-game-pause = Stop play and every clock
command-game-resume = Carry on after a pause
command-game-xcard = Anonymously pause the game and ask to change the content
command-game-computer = Host: add a computer player or, with a name, hand it that player's seat or give the seat back
    .player = Whose seat
command-game-adjourn = Host or Director: end tonight's chapter. /game resume opens the next
    .summary = What happened, in your own words
    .title = What this chapter is called
command-game-away = Sit out until your next move; nothing waits for you
    .player = Host or Director: who is not here
command-game-undo = Host or Director: take back the last move
command-game-end = Host: end the game
command-game-epilogue = Add a line to the ending of a finished game
    .text = What became of everyone?
command-game-recap = The story of a game in this channel, to read here or keep as a book
    .game = Which game; the latest by default
    .language = The language of the book's own words (default: the table's)
    .as = A story (the default), or the full record with rounds and dice
command-game-forget = Erase everything that is stored about you

## Buttons

button-table = Table
button-sheet = My sheet
button-help = Help
button-more = More
button-manage = Manage…
button-epilogue = Add epilogue
button-recap = Recap
button-again = Play again
button-resume = Resume
button-pause = Pause
button-hurry = Stop waiting
button-xcard = X-card
button-leave = Leave
button-leave-now = Leave the game
button-claim = Take over as host
button-stay-host = Stay host
button-add-computer = Add a computer player
button-take-back = Take my seat back
button-adjourn = Adjourn…
button-language = Language
button-undo = Undo
button-seats = Seats
button-pace = Pace
button-end = End…
button-end-now = End game
button-notifications = Notifications
button-forget = Erase my data…
button-erase = Erase
button-drop = Drop
button-take-seat = Take the seat
button-refuse-seat = No thanks
button-change-seat = Change seats
button-fill-seat = Fill the seat
button-edit-again = Edit again
button-add-more = Add more
button-edit-part =
    { $parts ->
        [1] Edit
       *[other] Edit part { $part }
    }
button-reminders =
    { $reminders ->
        [true] Turn reminders off
       *[false] Turn reminders on
    }
button-dms =
    { $dms ->
        [true] Turn DMs off
       *[false] Turn DMs on
    }

## The board

# Stands as a name, anywhere in a sentence, for someone who has erased their data.
former-player = Former player
# Names for computer players.
computer-name =
    { $number ->
        [1] Sprocket
        [2] Tinpot
        [3] Widget
        [4] Abacus
        [5] Rivet
        [6] Dynamo
        [7] Grommet
        [8] Pixel
        [9] Ratchet
        [10] Bobbin
        [11] Gasket
        [12] Flywheel
        [13] Piston
        [14] Toggle
        [15] Spindle
       *[0] Cogsley
    }
board-over-to-you = Over to you, { $names }.
board-first-note =
    -# Pace: { $pace ->
        [voice] voice
        [post] by post
       *[live] live
    }. Players get DMs from me, and reminders by post; `/game notify` turns them off.
board-pause-adjourned = 🌙 **Adjourned.** The story keeps for as long as you like. Any player can open the next chapter.
board-pause-asked = ⏸️ **Paused.** The clocks are stopped. Any player can resume.
board-pause-xcard = ⏸️ **Paused:** someone asked to change the content. Waiting for the host to resume when the table is ready.
board-pause-deserted = 💤 **Paused** until someone is back. Any move wakes the game.
# $part is a role, such as "the Adventurer".
board-invitation =
    { $playing ->
        [true] Waiting for { $name } to step in as { $part }, which means giving up the seat they have.
       *[false] Waiting for { $name } to step in as { $part }.
    }
board-empty-seat = { $name }'s ({ $part })
board-empty-seats =
    { $count ->
        [one] 🪑 Empty seat: { $seats }. The host, { $host }, can invite someone.
       *[other] 🪑 Empty seats: { $seats }. The host, { $host }, can invite someone.
    }
# $when reads like "in 2 minutes".
board-claim = 🔑 **{ $name }** becomes host { $when }, unless { $host } objects.

## What the channel is told

# These two reach a phone as a notification.
call-move = 📬 { $names }: it's your move in { $game }.
call-reminder = ⏰ A gentle nudge for { $names }: the story is waiting for you in { $game }.
button-catch-up = What did I miss?
catch-up-heading = Since your last move
catch-up-nothing = Nothing has happened since your last move.
catch-up-more = This is the latest. `/game recap` has the rest.
event-unreachable = 📪 **{ $name }**, I can't send you DMs. No harm done: press **{ $sheet }** to see your secrets, for your eyes only.
event-pace-set = ⏱️ **{ $name }** set the pace: { $pace }.
event-paused = **{ $name }** paused the game.
event-hurried = -# **{ $name }** stops the wait.
event-resumed = ▶️ **{ $name }** resumed the game.
event-xcard =
    ### ✖️ X-card
    Someone asked to change the content. Nobody needs to say who, or why. Rewind, skip ahead or steer somewhere else.
event-deserted = Nobody is answering, so the game is paused.
event-undone = ↩️ **{ $name }** took back the last move, made by **{ $mover }**. Use the buttons below; older ones no longer work.
event-undone-clock = ↩️ **{ $name }** took back what the clock last decided. Use the buttons below; older ones no longer work.
event-invited = 🪑 **{ $name }** is invited to take over from **{ $from }**.
event-invited-back = 🪑 **{ $name }** is invited back.
event-invited-risk = **A risk:** someone who played earlier in this game has had their data erased, so I can't tell whether this is the same person. If it is, they may know a secret, and the host should press **{ BOARD("button-refuse-seat") }**.
event-invitation-withdrawn = The invitation to **{ $name }** is off.
event-host-claimed = **{ $name }** offers to take over as host from **{ $host }**.
event-host-kept = **{ $name }** stays on as host.
event-host-changed = 🔑 **{ $name }** is now the host.
event-ended = **{ $name }** ended the game.
event-computer-took-seat = The computer stands in as **{ $name }**. One move of your own takes the seat back.
event-computer-left-seat = **{ $name }** takes the seat back from the computer.
computer-has-your-seat = 🤖 The computer is playing your seat.
panel-age = Last updated { $when }
event-adjourned = ### End of chapter { $chapter }
event-chapter-opened = # Chapter { $chapter }
event-gave-way = -# That table stood idle, so it gives way to a new game.
event-language-set = 🌐 **{ $name }** changed the table's language to { $language }.
event-all-left = Everyone has left, so the game is over.
event-epilogue = 📖 **{ $name }** adds to the ending:
post-blocked = Something happened here that Discord wouldn't let me show, perhaps because of a link in it. The move stands, and `/game recap` has the story.
exchange-told-below = This is told in full further down.
damaged-game = The saved record of this game is damaged, so it can't go on. I have left it as it is for whoever runs this bot to restore. A moderator can free the channel with `/game end`.
dm-pointer = I have something for you that I couldn't send here. Type `/game me` at the table to see it.
dm-footer = -# { $game }, in { $channel }. To stop these DMs, use `/game notify` there, or press **{ button-my-settings }**.

## Private replies

done = ✅ Done.
already-so = That is already so. Nothing has changed.
cancelled = Cancelled. Nothing has changed.
what-you-wrote = -# What you wrote:
damaged-game-set-aside = The damaged game is set aside, with its record kept as it was. A new one can start here.
more-heading =
    ### At this table
    The host is **{ $host }**. { $pace }.
more-xcard = -# The X-card stops the scene and asks for different content, without saying who asked.
xcard-told = The game is paused, and the table is told only that someone asked to change the content. Your name is neither shown nor stored.
xcard-unposted = The game is paused, but I haven't been able to post the notice here, and I will keep trying. Meanwhile the others see the pause on the table's last message if I can still edit it, and whenever they try a move. Your name is neither shown nor stored.
adjourn-form = End chapter { $chapter }
    .label = What happened tonight?
    .hint = Optional. Everyone reads it when the next chapter opens.
ask-again = ### Play again
ask-end = End this game for everyone? It can't be resumed afterwards.
epilogue-form = Epilogue
    .label = What became of everyone?

## Seats

seats-heading =
    ### Seats
    A replacement takes over a part as it stands, secrets and all, once they accept.
seats-replace = Replace someone, or fill their empty seat
seats-computer = Hand a seat to the computer, or give it back
seats-drop = Drop someone from the game
seats-host = Make someone else the host
seats-who-replaces = Who should take over from **{ $name }**?
seats-newcomer = Choose the newcomer
ask-leave = Leave the game? It goes on without you, and this can't be undone.
ask-drop = Drop **{ $name }**? This can't be undone.
ask-change-seat = Give up your part as { $part } to take this seat? This can't be undone.

## Pace

pace-heading =
    ### Pace
    { $pace }.
pace-menu = Change the pace
pace-window-menu = Change the time to answer
pace-with-clock = { $name }, { $window } to answer
pace-without-clock = { $name }, with no clock
pace-name-live = Live
    .hint = Text chat, with 30 seconds to answer
pace-name-voice = Voice
    .hint = Taps only: no typing, no pings, no clock
pace-name-post = By post
    .hint = Over days, with 12 hours to answer and reminders
window-10s = 10 seconds
window-30s = 30 seconds
window-1m = 1 minute
window-5m = 5 minutes
window-1h = 1 hour
window-12h = 12 hours
window-24h = 24 hours
window-off = no clock

## A person's own settings

notify-state =
    Your reminders are **{ $reminders ->
        [true] on
       *[false] off
    }** and your DMs are **{ $dms ->
        [true] on
       *[false] off
    }**, in every game. `/game me` always shows your secrets.
messages-remain = Messages already posted in Discord remain: delete your own, and ask a moderator about mine.
ask-erase =
    ### Erase your data?
    I will forget your Discord id, your name, your settings and everything you wrote, in every game in every server. You leave any game you are in, and it plays on. This can't be undone.
    { messages-remain }
erased =
    { $games ->
        [one] You are erased, from 1 game and from my settings.
       *[other] You are erased, from { $games } games and from my settings.
    } { messages-remain }

## A server's own lists

lists-title = This server's own tables
lists-intro = One entry a line, up to { $limit } in each table. They join the built-in ones in every new game here.
lists-intro-more = These are added to those that you have saved.
lists-intro-part = This is part { $part } of { $parts }. Send it, changed or not, to reach the others.
lists-saved = This server's own tables are saved.
lists-count =
    - { $list }: { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }{ $repeats ->
        [0] { "" }
        [one] { " " }(1 repeat left out)
       *[other] { " " }({ $repeats } repeats left out)
    }
lists-manage-server = This server's own tables are for members with **Manage Server**. Ask one of them to add yours.
lists-changed = These tables have changed since you opened that form, so nothing is saved. Run the command again to see them, or press **{ button-edit-again }** to put yours in their place.
lists-box-full = { $list }: the box holds { $limit } characters and was full, so Discord may have cut off what you pasted. Nothing is saved yet. Press **{ button-edit-again }**, take out the line that is cut short and send it. Then press **{ button-add-more }** for the rest.
lists-entry-too-long = { $list }: entry { $entry } is over the limit of { $limit } characters. Shorten it.
lists-too-many = { $list }: that is { $count } entries, and the limit is { $limit }. Take some out.

## Refusals. Each says why, and what to do instead. $commands is a list of slash commands.

refusal-no-game = There is no game here yet. Start one with { $commands }.
refusal-other-game = `/{ $command }` is for a game that is not being played here. Start it with { $commands }, in a channel or thread that is free.
refusal-unknown-control = I no longer know that command or button. `/game table` posts the current ones.
refusal-earlier-game = That is from an earlier game. This is where the current one stands.
refusal-before-undo = That is from before an undo. Use these instead.
refusal-counted = That has already been counted. Play on.
refusal-bot = **{ $name }** is a bot, and can't press buttons. Choose a person.
refusal-muted = You can't send messages in this channel, so I can't take anything that you type here. Ask a moderator for **{ permission-send-messages }**. Buttons that need no words still work.
refusal-backlog = This table has { $limit } moves waiting to be posted, which is the limit. Give me a moment to catch up, then try again.
refusal-story-full = This story has reached its limit of { $limit } lines. Keep it with `/game recap`, end it with `/game end`, and start another.
refusal-not-saved = I couldn't save that, because my disk is full or my database is locked. Nothing has changed. Try again in a moment, and tell whoever runs this bot if it goes on.
refusal-bug = Something went wrong on my side, and nothing has changed. Try again, and tell whoever runs this bot if it goes on.
refusal-unshowable = Discord wouldn't let me show you that. Try `/game me`, and tell whoever runs this bot if it goes on.
refusal-not-in-server = Byways is played in a server's channels and threads. Start a game there with its slash commands.
refusal-picture-no-permission = You can't attach files in this channel, so I can't show a picture for you here. Ask a moderator for **{ permission-attach-files }**.
refusal-picture-too-big = That picture is past the limit of { $megabytes } MB and { $megapixels } megapixels. Make it smaller, and try again.
refusal-picture-too-heavy = At that size, a picture of that kind takes more memory to open than I have. Save it as an ordinary JPEG or make it smaller, and try again.
refusal-picture-not-a-picture = I can't read that file as a picture. Try a JPEG, PNG, AVIF, WebP or GIF.
refusal-picture-failed = Something went wrong on my side while I opened that picture. Try again, and tell whoever runs this bot if it keeps happening.
refusal-picture-not-fetched = I couldn't fetch that picture from Discord. Upload it again.
refusal-picture-busy = I have a pile of pictures to get through. Try yours again in a minute.
refusal-picture-count = You have added { $pictures } pictures in { $days } days, which is the limit. Play on with words, or remove one that you no longer need.
refusal-no-computer = This game has no computer players. Invite a friend.
refusal-no-topic = There is no help topic by that name. Choose one of these.
refusal-dealt-with = That game has already been dealt with.
refusal-channel-busy = A game is already going here. See it with `/game table`, end it with `/game end`, or start yours in another channel. Adding `thread:on` to the `start` command gives it a thread of its own.
refusal-missing-permissions = I can't run a game here without { $permissions }. Ask a server admin to allow me that in this channel, or start in another.
refusal-private-thread = This is a private thread, and I am not in it, so I couldn't post here when a clock runs out. @mention me in a message here to let me in, and then start again.
refusal-daily-games = You have started { $limit } games in a day, which is the limit. Let a friend start this one, or try tomorrow.
refusal-still-going = This game is still going. Finish it first.
refusal-not-playing = You are not in this game. Join with `/{ $command } join` or, if it is too late for that, ask the host, **{ $host }**, for a seat.
refusal-may-not-end = Only the host, **{ $host }**, or a moderator can end this game, until it has been idle for { $days } days. To step out yourself, use `/game leave`.
refusal-epilogue-full = The epilogue has reached its limit of { $limit } lines. Read it with `/game recap`.
refusal-text-too-long = That is { $length } characters, and the limit is { $limit }. Trim it, or split it in two.
refusal-claim-under-way = **{ $name }** has already asked, and becomes host { $when }. Wait for that.
refusal-too-soon-to-hurry = Someone moved only a moment ago. If the table stays quiet, you can stop the wait { $when }.
refusal-host-only =
    { $action ->
        [title] Only the host, **{ $host }**, the Director or a moderator can give titles.
        [chat] Only the host, **{ $host }**, or a moderator can choose whether chat goes in the recap.
        [drop] Only the host, **{ $host }**, or a moderator can drop a player.
        [replace] Only the host, **{ $host }**, or a moderator can replace a player.
        [withdraw] Only the host, **{ $host }**, or a moderator can withdraw an invitation.
        [seats] Only the host, **{ $host }**, or a moderator can change the seats.
        [give-host] Only the host, **{ $host }**, or a moderator can hand the table over.
        [object] Only the host, **{ $host }**, or a moderator can object.
        [pace] Only the host, **{ $host }**, or a moderator can change the pace.
        [computer] Only the host, **{ $host }**, or a moderator can seat a computer player.
        [adjourn] Only the Director, the host, **{ $host }**, or a moderator can adjourn.
        [sit-out] Only the Director, the host, **{ $host }**, or a moderator can sit someone else out.
        [language] Only the host, **{ $host }**, or a moderator can change the table's language.
        [hurry] Only the host, **{ $host }**, or a moderator can stop the wait.
        [share] Only the host, **{ $host }**, or a moderator can share the story.
        [resume] Only the host, **{ $host }**, or a moderator can resume after an X-card.
       *[undo] Only the host, **{ $host }**, or a moderator can undo.
    }
refusal-host-gone = If the host has gone, a player can take over with `/game host`.
refusal-host-gone-over = If the host has gone, ask a member with **Manage Messages** in this channel.
refusal-cannot-undo =
    { $why ->
        [limit] Undo goes back { $limit } moves at most.
        [roll] The last move rolled dice, and undo can't unroll them.
        [draw] The last move drew something in secret, and undo can't put it back or make anyone unsee it.
        [secret] The last move showed a secret, or may have, and undo can't make anyone unsee it.
        [seat] The last move changed a seat, and undo can't cross that.
        [ending] The game has ended, and undo can't cross an ending.
        [chapter] A chapter has ended or begun since the last move, and undo can't cross that.
        [erasure] Someone's data was erased after the last move, and undo can't cross that.
       *[start] There is no move to undo yet.
    } Play on from here.
table-refusal-over = This game is over. Start another with { $commands }.
table-refusal-did-not-play = Only those who played this game can do that. Join the next one: start it with { $commands }.
table-refusal-nothing-to-leave = You are not in this game, so there is nothing to leave. `/game table` shows who is.
table-refusal-not-a-player = **{ $name }** is not in this game. `/game table` shows who is.
table-refusal-name-another = Name someone else to take over from **{ $name }**.
table-refusal-seat-kept = That seat is being kept for **{ $name }**. Ask the host if you would like one too.
table-refusal-already-host = **{ $name }** is already the host. To hand over, name another player.
table-refusal-press-counted = That has already been counted. To do it again, use a newer button.
table-refusal-paused = The game is paused. Any player can carry on with `/game resume`.
table-refusal-paused-by-xcard = The game is paused. The host, **{ $host }**, can carry on with `/game resume`.
table-refusal-already-paused = The game is already paused. `/game resume` carries on.
table-refusal-adjourned = The game is adjourned. Any player can open the next chapter with `/game resume`.
table-refusal-not-begun = The story has not begun, so there is no chapter to end. The lobby keeps as it is.
table-refusal-lobby-closed = The game has begun, so no computer player can be added. To hand it someone's seat, name that player.
table-refusal-no-person = The computers won't play by themselves. Join the game first.
table-refusal-kept-for-players = This story is waiting for one of its own players to come back. Start yours in another channel, or ask a moderator to end it.
table-refusal-nobody-sits-out = Nobody can sit this game out. `/game leave` steps out, and `/game computer` hands a seat to the computer.
table-refusal-is-computer = **{ $name }** is a computer player. Choose a person.
table-refusal-not-for-computer = The computer can't play the part of **{ $name }**. Offer it to a person with `/game replace`.
table-refusal-last-person = **{ $name }** is the last person here, and the computers won't play by themselves. `/game pause` keeps the game for later.
table-refusal-not-paused = The game is not paused. Play on!
table-refusal-nothing-to-hurry = No clock could decide anything just now. `/game table` shows whose move it is.
table-refusal-earlier-pause = That button is from an earlier pause. Use the one below.
table-refusal-invitation-closed = That invitation is no longer open. Ask the host for a new one.
table-refusal-claim-settled = That claim has been settled.
table-refusal-undo-late = The game has changed since that button was drawn. To take back the latest move, use this one.
table-refusal-no-text = There is no text there. Write a line, and try again.
table-refusal-not-over = The epilogue comes after the ending, and this game is still going. Hold that thought.

## Discord's own names for its permissions

permission-create-public-threads = Create Public Threads
permission-attach-files = Attach Files
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads

## Help

help-menu = More help
help-stored = -# I store your id, name, moves and words. `/game forget` erases them.
help-notice = -# Privacy notice: { $link }
help-support = -# Report a problem: { $link }
help-byways =
    I run story games for friends: you do the talking, and I keep the secrets and the score.
    { $games }
    `/byways` starts any of them, and lets you try one alone. You can also type { $commands }. After that, the latest message says who is awaited and has the buttons to press. Each channel or thread holds one game at a time.
    .title = Welcome to Byways
help-topic-seats =
    Whoever starts a game is its host. A member with Manage Messages can do all that the host can. Neither sees anyone's secrets.
    - `/game leave` steps out, at any time.
    - `/game drop` and `/game replace` let the host deal with someone who has gone quiet. **{ BOARD("button-more") }**, then **{ button-manage } → { button-seats }**, works even if they left the server.
    - `/game host` hands the table over. With no name, it makes you host unless the host objects within 2 minutes (24 hours by post).
    - `/game end` is the host's, and anyone's after 7 idle days.
    .title = Seats and the host
help-topic-pace =
    - **Live** is for text chat. Where a game has a clock, you get 30 seconds to answer.
    - **Voice** is taps only: no pings, no clock, and no typing but names and secret words.
    - **By post** gives you 12 hours, one ping and at most two reminders.
    The host changes it with `/game pace`. `/game notify` turns your own reminders and DMs off.
    .title = Live, voice and by post
help-topic-safety =
    - `/game xcard` stops the scene until the host resumes. The table is told that someone asked to change the content, never who.
    - `/game pause` and `/game resume` stop and start play and every clock.
    - `/game undo` lets the host or Director take back up to ten moves. It can't unroll a die or make anyone unsee a secret.
    They are all under **{ BOARD("button-more") }**, too.
    .title = Mistakes, pauses and the X-card
help-topic-privacy =
    I store your Discord id, username and display name, your moves, what you type into my commands and forms, chat lines saved with { command-add-to-story }, your pictures and saved characters, your language and your settings. I store no other chat. For a copy, use `/byways`, then **{ button-my-settings }**.
    If a game's lobby says so, I read its players' chat from the channel when someone asks for the recap. The host can turn that off, and you can take any line of yours out with { command-add-to-story }.
    `/game forget` erases all of it, in every server. Messages already posted in Discord remain. For anything else, or to report a problem, ask whoever runs this bot.
    .title = What is stored, and erasing it
