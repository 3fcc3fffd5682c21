### The recap, the book, and the chat lines that go in them.

## The book

recap-note = 📖 The story of { $title }, game { $number } in { $channel }, begun on { $date }, to keep or to share.
recap-begun = *Begun on { $date }.*
recap-epilogue = ## Epilogue
recap-stand-in = -# 🤖 For a time, the computer stood in for { $names }.
recap-spoiler = Spoiler
recap-last-line =
    { $over ->
        [true] *The end.*
       *[false] *To be continued.*
    }
recap-cut-short = *This is as far as you saw it. Discord doesn't say that you can see its channel now. If you can, use `/game recap` there.*
recap-note-html = 📕 The same story as a book, with faces and pictures. Download it, and open it in a browser to read or print.
recap-part =
    { $isLast ->
        [true] Part { $part }, the last.
       *[false] Part { $part }. More follows.
    }
recap-chat-ends = *Chat from after { $date } is missing.*
recap-left-out =
    { $extra ->
        [picture] -# *A picture is left out here.*
        [file] -# *A file is left out here.*
        [sticker] -# *A sticker is left out here.*
        [poll] -# *A poll is left out here.*
       *[forward] -# *A forwarded message is left out here.*
    }
recap-page = -# Page { $page } of { $pages }
button-read = Read it here
button-page-first = First
button-page-back = Back
button-page-next = Next
button-page-last = Last
choice-story = As a story
choice-record = Full record
recap-subtitle = *A tale of { $game }*
recap-chapter =
    { $titled ->
        [true] Chapter { $chapter }. { $title }
       *[false] Chapter { $chapter }
    }
button-titles = Titles
button-title-story = Name the story
titles-none = This story has no title yet.
titles-chapter-menu = Name a chapter
title-form =
    Title
    .label =
        { $chapter ->
            [0] What is the story called?
           *[other] What is chapter { $chapter } called?
        }
    .hint = Optional. It goes in the book.
event-titled =
    { $chapter ->
        [0] 📖 This story is called **{ $title }**
       *[other] 📖 Chapter { $chapter } is called **{ $title }**
    }
event-untitled = 📖 That title is gone.
refusal-title-too-long = That title has { $length } characters, and a cover has room for { $limit }. Shorten it.

## Why chat is missing from a book

recap-gap-switched-off = -# Chat is left out, because whoever runs this bot has switched **Message Content** off. Saved lines are in.
recap-gap-unannounced = -# Chat is left out, because this game's lobby never said that it would be read. Saved lines are in.
recap-gap-host-off = -# Chat is left out, because the host turned it off. Saved lines are in.
recap-gap-reader-may-not = -# Chat is left out, because you lack **Read Message History** in the game's channel. Saved lines are in.
recap-gap-bot-may-not = -# Chat is left out, because I could read nothing in the game's channel. Ask a server admin to allow me **{ permission-view-channel }** and **Read Message History** there.
recap-gap-limit = -# Chat from after { $date } is left out: for one recap I read at most { $messages } messages, for at most { $seconds } seconds. Saved lines are in.
recap-gap-failed = -# Chat from after { $date } is left out, because Discord stopped answering. Ask again in a minute.
recap-strangers = -# What a proxy bot posted under { $names } is left out, because nobody in the cast is called that. To keep such a line, use { command-add-to-story } on it.
recap-other-names = other names

## Chat in the recap

board-chat-on = -# 📖 Players' chat here goes in the recap. I read it when a recap is asked for, and store none. Start a line with `//` or `((` to keep it out.
board-chat-off = -# 📖 Chat stays out of the recap, unless a line is saved with { command-add-to-story }.
board-chat-where = The host can change this under **{ button-more }**.
button-chat-off = Leave chat out
button-chat-on = Include chat
event-chat-on = 📖 **{ $name }** turned chat on: what players say here from now on goes in the recap.
event-chat-off = 📖 **{ $name }** turned chat off: it stays out of the recap.

## Add to story

line-saved = 📖 That line of **{ $name }**'s is now part of the story, and will be in the recap.
line-corrected = 📖 The story now has that line as it reads today.
line-already-saved = That line is already in the story.
line-removed = That line is out of the story, and I keep none of its words.
line-removed-but-played = That line was also played as a move in the game, and its words stay there.
line-words-only = -# I keep only its words. The recap marks the picture, or whatever else came with them, as left out.
line-unknown-writer = -# I can't tell who wrote it, so it will go if anyone at this table erases their data.
button-take-out = Take it out

## Refusals

refusal-no-recap = No game has been played here yet. Start one with { $commands }.
refusal-erasing = I'm still tidying this channel's stored games. Ask again in a minute.
refusal-share-incomplete = I have shared nothing, because the book would lack some of its chat. Share it again once that is mended, or post the files from **{ button-recap }** yourself.
refusal-story-gone = That game has been erased, and its story with it. `/game recap` gives this channel's latest.
refusal-book-file = Discord wouldn't take the book as a file. The story is all still here: press **{ button-read }**.
refusal-data-file = Discord wouldn't take that file here. Ask for it in a DM with me: type `/byways` there, or press **{ button-my-settings }** on any of my DMs.
refusal-queue-full = I have a pile of books and files to get through, and the queue holds only { $waiting }. Ask again in a few minutes.
refusal-queue-own-share = I'm already making { $forOnePerson } books or files for you. Ask again once they have arrived.
refusal-no-such-game = This channel has no such game. Pick one from the list, or give a number from 1 to { $count }.
refusal-line-too-early = That line is from before this game began. Choose a later one.
refusal-line-maybe-erased = Nobody in the cast has that name, and the line may be by someone who has had their data erased, so I can't keep it. Choose a line from after they left.
refusal-line-no-words = That message has no words of its own, and I can't save a picture, file, sticker, poll or forward from chat. Choose a line with words.
refusal-line-withdrawn = That line's author took it out of the story, so only they can put it back.
table-refusal-not-a-players-line = Only a player's own chat lines can go in the story, or those that a proxy bot posts. Choose one of those.
table-refusal-chat-too-late = Chat can be turned on only in the lobby, so that everyone knows before they play. Save the good lines with { command-add-to-story }.

## Help

help-topic-recap =
    `/game recap` gives you the story as a Markdown file, as a book to print, and in pages to read here. Under it, **{ choice-record }** adds the rounds and dice, and the host or Director can give **{ button-titles }**.
    To save a chat line in it, long-press or right-click the message, then choose **Apps** and **{ command-add-to-story }**. Do the same to take a corrected line again, or to get **{ button-take-out }**.
    After the ending, add what became of everyone with `/game epilogue`.
    .title = Keeping the story
help-chat-on = If the lobby says so, the recap also has the players' chat, and what a proxy bot posts under a name in the cast. It leaves out lines that start with `//` or `((`, and anything said during a pause. You need **Read Message History** to get it.
help-chat-off = With **Message Content** switched on, the recap would also have all that the players say in chat, with nothing to save by hand. Ask whoever runs this bot: the switch is in Discord's developer portal.
