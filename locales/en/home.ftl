### The home screen, /byways: the games, a person's tables and settings, and a server's stories and settings.

home-heading =
    ## Byways
    Story games for friends. You do the talking; I keep the secrets, the dice and the score.
home-adventures = **Play an adventure.** Pick a story and I direct it, for 1 to 12 players. Nobody prepares a thing.
home-direct =
    ### Direct an adventure
    You see each scene with its secrets, and the next thing to do is one tap away. There is nothing to read first.
home-write = **Or write your own.** An adventure is one text file.
button-direct = Direct or write one
button-games = All games
home-alone = **Try it alone.** The computer plays the other parts, and I explain as we go.
home-in-dm = To play, type `/byways` in a server's channel.
home-started = ✅ Your game is at the foot of this channel. Its last message always says what to do next.
# Leads to the home screen, from wherever it is.
button-home = Home
button-start = Start { $game }
button-alone = { $game } alone
button-my-tables = My tables
button-stories = Stories
button-my-settings = My settings
button-server = Server settings

## My tables

# A "table" is a game in a channel, with its players.
home-tables = ### My tables
home-no-tables = You are not in any game just now. Start one with `/byways` in a server's channel, or join a friend's.
home-no-game-here = There is no game in this channel, but you are playing elsewhere.
home-table =
    { $status ->
        [yours] 🔔 **{ $game }** in { $channel } is waiting for you.
        [lobby] 🪑 **{ $game }** in { $channel } has not begun.
        [paused] ⏸️ **{ $game }** in { $channel } is paused.
        [adjourned] 🌙 **{ $game }** in { $channel } is between chapters.
       *[playing] ▶️ **{ $game }** in { $channel } is waiting for others.
    }

## Threads

# A thread's title.
thread-name = A game of { $game }
# $thread is a link.
thread-opened = ✅ Your game has a thread of its own. Open it to play: { $thread }
refusal-no-threads-here = I can open a thread only from an ordinary text channel. Leave out `thread`, and the game opens right here.
refusal-thread-permissions = I can't open a game in a thread here without { $permissions }. Ask a server admin to allow me that, or add `thread:off` to the `start` command.
refusal-thread-failed = Discord wouldn't open a thread here just now. Try again, or add `thread:off` to the `start` command.

## Stories

stories-title =
    ### Stories
    { $count ->
        [0] None has been told yet, in any channel of this server that you can see.
       *[other] This server's games, newest first. **{ button-book }** gives you the story of one, to read or keep.
    }
stories-heading =
    { $status ->
        [over] 📕 **{ $game }** in { $channel }, begun on { $date }
        [lobby] 🪑 **{ $game }** in { $channel }, gathering players since { $date }
       *[playing] 📖 **{ $game }** in { $channel }, still going since { $date }
    }
stories-cast = Cast: { $names }.
stories-spoiler = -# From a spoiler channel: open the book to learn more.
# Ends a long list of names: "Ana, Bo and 3 more".
stories-others = { $others } more
# A noun: the story of one game.
button-book = Book
button-older = Older
button-newest = Newest
refusal-story-hidden = That story is gone, or is in a channel that you can't see.
button-share = Share the story…
button-share-now = Post it
ask-share = Post this story's book in { $channel }? Everyone who can see that channel can then read all of it, with any chat that the recap holds. Ask the table first.
shared = ✅ The book is in { $channel }.
showcase-note = 📕 A finished game of **{ $title }**.
refusal-no-showcase = This story has been shared already, or the server no longer has a channel for stories.
refusal-showcase-refused = Discord wouldn't let me post in { $channel }. Ask a server admin to allow me **{ permission-view-channel }**, **{ permission-send-messages }** and **{ permission-attach-files }** there.
refusal-showcase-failed = I couldn't reach { $channel } just now. Try again in a moment.
refusal-showcase-not-restricted = This story was told in an age-restricted channel, and { $channel } is not one. Ask a server admin to choose an age-restricted channel for stories.

## My settings

settings-heading = ### My settings
settings-language = Your private screens and DMs are in this language: **{ $language }**.
settings-no-language = Your private screens and DMs are in the language of your Discord or, if I don't speak it, the table's.
settings-discords-language = The same as my Discord
settings-data = All that I store about you, with one record on each line. It holds your own secrets, so keep it to yourself.
button-my-data = A copy of my data
language-own-menu = Change my language
language-table-menu = Change the table's language
language-book-menu = Have it in another language

## Server settings

server-heading =
    ### Server settings
    - New games play at this pace: **{ $pace }**.
    - { $threads ->
        [true] Each opens in a **thread of its own**.
       *[false] Each opens **in the channel** where it is started.
    }
server-language = - Their language is **{ $language }**.
server-no-language = - Their language is that of **whoever starts**.
server-showcase = - A host can post a finished story to { $channel }.
server-no-showcase = - There is no channel for finished stories.
# These "tables" are lists that a game draws from at random.
server-lists = - A game can draw on this server's **own tables** of ideas, as well as mine.
server-where = -# To limit where games are played, choose this app's channels in Discord's own Server Settings, under Integrations.
server-pace-menu = Change the usual pace
server-language-menu = Change the usual language
server-starters-language = That of whoever starts
server-showcase-menu = Choose a channel for finished stories
button-threads =
    { $threads ->
        [true] Open games in the channel
       *[false] Open games in threads
    }
button-no-showcase = No channel for stories
button-lists = Own tables for { $game }
button-erase-server = Erase this server's data…
button-erase-server-now = Erase it all
ask-erase-server =
    ### Erase this server's data?
    I will delete every game played here, running or finished, with its story and pictures, and this server's own adventures, tables and settings. This can't be undone. Messages already posted in Discord remain.
server-erased = This server's games, adventures, tables and settings are erased.
refusal-manage-server = The server's settings are for members with **Manage Server**. Ask one of them.

## Adventures

adventure-menu = Choose an adventure
ask-another-adventure =
    ### Another adventure?
    { $byComputer ->
        [true] Same table, and I direct again.
       *[false] Same table, same Director. Or go on without a script.
    }
refusal-no-adventure = I have no adventure by that name. Pick one from the list that appears as you type, or attach yours as `file`.
refusal-which-adventure = I have no adventure by exactly that name. Did you mean { $titles }? Pick it from the list that appears as you type.
refusal-name-and-file = That is two adventures, and a game plays one. Give either `adventure` or `file`.
refusal-file-too-big = That file is past the limit of { $kilobytes } KB. An adventure is plain text, as `.md` or `.txt`: leave out any pictures, or split the story in two.
refusal-file-not-fetched = I couldn't fetch that file from Discord. Upload it again.
refusal-file-busy = I have a pile of files to get through. Try yours again in a minute.
refusal-file-problems = I can't play that file yet, so nothing has changed. Mend what is listed here, and send it again.
refusal-download = Discord wouldn't take that file here. Ask again in another channel.
button-template = Get the template
template-note = A small adventure to write over, in any text editor. To play yours, attach it to `/wildpath start` as `file`.
button-shelf = Adventure shelf
shelf-heading =
    ### { button-shelf }
    This server's own adventures, which anyone here can start from `/byways`. Places taken: **{ $count } of { $limit }**.
shelf-menu = Download, replace or remove one
shelf-entry =
    ### { $title }
    Games that have already started keep their own copy, whatever you do here.
button-shelf-add = Add one…
button-shelf-download = Download
button-shelf-replace = Replace it…
button-shelf-remove = Remove it…
button-shelf-remove-now = Take it off the shelf
ask-shelf-remove = Remove **{ $title }**? This can't be undone, so download it first if you have no copy.
shelf-form = Put an adventure on the shelf
    .file = The adventure
    .hint = A text file, as .md or .txt. Members with Manage Server can download it.
shelf-form-replaces = This takes the place of **{ $title }**, whose old file is then gone.
shelf-added = ✅ Now on the shelf: **{ $title }**.
shelf-removed = ✅ Removed: **{ $title }**.
shelf-file = The whole adventure, secrets and all. Don't read it if you mean to play it.
refusal-shelf-gone = That adventure has been replaced or removed meanwhile. Look at the shelf again.
refusal-shelf-full = The shelf is full, at { $limit } adventures. Remove one first, or play yours by attaching it to `/wildpath start`.
refusal-shelf-title = The shelf already has **{ $title }**, and I have left it as it was. If yours is a new version, press **{ button-shelf-replace }**. To keep both, change the title after `#` in your file.
refusal-built-in-title = One of my own adventures is called **{ $title }**, and nobody could tell the two apart. Change the title after `#` in your file, and send it again.
