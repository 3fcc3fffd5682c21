# Shown in place of text whose writer has erased their data.
erased-text = (erased)
button-cancel = Cancel
