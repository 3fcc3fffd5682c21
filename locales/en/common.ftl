# Shown in place of text whose writer has erased their data.
erased-text = (erased)
button-cancel = Cancel
# Read out by screen readers, for a face or a picture that was given no description.
face-alt = The face of { $name }
face-field = Emoji
    .hint = Any one emoji, to stand before the name.
face-not-an-emoji = A face is one emoji, such as 🦊. Pick it from your keyboard or paste it: a name in colons, or a server's own emoji, won't do.
picture-alt = A picture of the scene
