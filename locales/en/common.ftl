# Shown in place of text whose writer has erased their data.
erased-text = (erased)
button-cancel = Cancel
# Read out by screen readers, for a face or a picture that was given no description.
face-alt = The face of { $name }
picture-alt = A picture of the scene
