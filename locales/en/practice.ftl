### What Discord's own app would say, on the practice table's page.

practice-submit = Submit
practice-required = This field is required.
practice-select = Make a selection
# Sends the choices of a menu that takes several.
practice-send-chosen = Done
practice-only-you = Only you can see this
practice-dismiss = Dismiss message
practice-edited = (edited)
# Stands between a name and a command: Ana used /game table
practice-used = used
practice-thinking = { $bot } is thinking…
practice-spoiler = Spoiler
practice-jump = Jump to present
practice-text-channels = Text channels
practice-direct-messages = Direct messages
# $channel comes with its # or @.
practice-message-box = Message { $channel }, or type /
practice-open = Open
