# What can be wrong with an adventure file. They are also printed by `byways check`, so they have no markdown.
# The headings and keys that they quote are the same in every language.

adventure-problem-at = Line { $line }: { $problem }
adventure-problem-nearest = { $problem } Did you mean “{ $nearest }”?
adventure-problem-more = There are more problems. Mend these first.
adventure-problem-too-big = The file is larger than { $limit } KB. Shorten it, or take out any pictures.
adventure-problem-not-utf8 = The file is not UTF-8 text. Save it again as Markdown or plain text, and choose the encoding UTF-8.
adventure-problem-too-many =
    { $what ->
        [characters] An adventure can have at most { $limit } characters.
        [cast] An adventure can have at most { $limit } NPCs, challenges and props.
        [scenes] An adventure can have at most { $limit } scenes.
       *[endings] An adventure can have at most { $limit } endings.
    }
adventure-problem-long-line = This line has more than { $limit } characters. Shorten it, or take it out if it is a picture.
adventure-problem-long-text = This text has { $length } characters, and the limit is { $limit }.
adventure-problem-long-name = This name has { $length } characters, and the limit is { $limit }.
adventure-problem-open-comment = This note is never closed. End it with “-->”.
adventure-problem-no-title = There is no title. Begin the file with a line such as “# My adventure”.
adventure-problem-before-title = This is above the first heading, where nobody would read it. Move it or delete it.
adventure-problem-no-scene = There is no scene. Add a heading “## Scene: …”, with a “- goal: …” under it.
adventure-problem-no-ending = There is no ending. Add a heading “## Ending: …”.
adventure-problem-no-omen = There is no omen. List at least one under “## Omens”.
adventure-problem-no-goal = This scene has no goal. Add “- goal: …” with the name of an NPC, a challenge or a prop.
adventure-problem-no-name = A name is missing here.
adventure-problem-no-text = The words to be told are missing here.
adventure-problem-heading = “{ $heading }” is not one of the headings (Questions, Character, NPC, Challenge, Prop, Scene, Omens, Ending).
adventure-problem-heading-form = Write “{ $heading }” in the form “{ $right }”.
adventure-problem-key = A bullet here begins with “{ $first }:” or “{ $second }:”.
adventure-problem-cast-key = “{ $key }:” belongs under an NPC, a challenge or a prop.
adventure-problem-scene-key = “{ $key }:” belongs under a scene.
adventure-problem-stray-bullet = Only plain text goes under this heading. Take the bullet away.
adventure-problem-no-bullet = Each question or omen is a line that begins with “- ”.
adventure-problem-stray-secret = A line with “>” is a secret, and belongs under an NPC, a challenge or a prop.
adventure-problem-late-text = The description goes straight under its heading. Move this line there, join it to the line above, or begin it with “>” if it is a secret.
adventure-problem-brackets = Abilities go in one pair of brackets, at the end of the heading.
adventure-problem-ability = “{ $ability }” is not an ability.
adventure-problem-same-ability = The ability “{ $ability }” is here twice.
adventure-problem-ability-count = A character has { $count } abilities, in brackets after the name, with a comma between them.
adventure-problem-mark = “{ $mark }” means nothing here. The only mark in braces is “{"{target}"}”.
adventure-problem-stray-target = “{"{target}"}” works only after “acts:” or “reacts:”.
adventure-problem-same-name = The name “{ $name }” is already used on line { $first }.
adventure-problem-figure = No NPC, challenge or prop is called “{ $name }”. Each has a heading, and a line names only one.
adventure-problem-destination = No scene or ending is called “{ $name }”.
adventure-problem-character-enters = The name “{ $name }” is a player’s character. A scene brings in only NPCs, challenges and props.
adventure-problem-enters-twice = This scene names “{ $name }” twice. A goal needs no “with:” line.
adventure-problem-never-enters = No scene names “{ $name }”. Add a “with:” or “goal:” line to one.
adventure-problem-backwards = Arrows lead only forwards, and the scene “{ $name }” does not come after this one.
adventure-problem-stray-arrow = Only a goal or the last omen can have an arrow.
adventure-problem-omen-to-scene = The last omen must lead to an ending, and this arrow leads to a scene.
adventure-problem-unreached = Nothing leads to “{ $name }”. Give an earlier goal the arrow “-> { $name }”.
