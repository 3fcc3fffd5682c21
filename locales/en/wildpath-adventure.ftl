### Playing and directing an adventure.
###
### $name is a name in the story, $title that of a scene or an ending, and $goals a list of names.

## The lobby

wildpath-lobby-choose = Pick a character below, or press **{ BOARD("wildpath-button-join") }** to make your own.
wildpath-menu-ready-made = Pick a character…
wildpath-your-question = A question about your character. Nothing waits for your answer, but the story may bring it back.
wildpath-button-answer = Answer
wildpath-form-answer = Your answer
    .hint = Make it up. One sentence is plenty.
wildpath-answer-noted = Noted. The table hears your answer when the story begins.

## The story and the board

wildpath-enters-as-goal = **{ $name }** (🚩 goal)
wildpath-goals = Overcome { $goals }
wildpath-omens-left = Omens left: { $count }
wildpath-scene-over =
    { $won ->
        [true] You have overcome **{ $name }**. The story moves on.
       *[false] The story moves on.
    }
wildpath-scene-is = Scene { $number }: { $title }
wildpath-scene-reached = The scene now: **{ $title }**
wildpath-ending-was = Ending: { $title }
wildpath-secret-comes-out = A secret comes out
wildpath-two-secrets =
    { $first }
    { $second }
wildpath-goals-weakened = That weakens { $goals }
wildpath-omen =
    { $left ->
        [0] The last omen
        [1] An omen. One more, and it is too late
       *[other] An omen
    }
wildpath-book-recalled = An old answer comes back to **{ $name }**.
wildpath-about-goals = Press **{ BOARD("wildpath-button-act") }** and go for a 🚩 goal, by force, wit or charm. Anything else that you overcome weakens it. **{ BOARD("wildpath-button-done") }** ends your round; if no goal fell, an omen follows.
wildpath-about-answering =
    { $pace ->
        [voice] When the story asks you something, make it up aloud. Nothing waits for it.
       *[other] When the story asks you something, make it up with **{ BOARD("wildpath-button-say") }**. It is free, and nothing waits for it.
    }

## Acting

wildpath-role-goal = 🚩 Goal
wildpath-role-lead = Overcome it to weaken the goal
wildpath-last-action = This is your last action, and taking an opponent's ❤️ needs two. One can still clear a small obstacle or reach a prop.
wildpath-plan-press-on = Take a ❤️ from an opponent
    .hint = A complication, but never on a friend or a prop.

## The Director's desk

wildpath-advice-adventure = The adventure sets its first scene when you press **{ BOARD("wildpath-button-begin") }**. From then on, this sheet shows what to do next.
wildpath-next-secret = They have earned this, from **{ $name }**:
wildpath-next-way = This scene is over. Next: **{ $title }**
wildpath-next-omen = No goal fell last round, so an omen is due:
wildpath-next-reaction = Pass on most actions. To stop this one, as **{ $name }**:
wildpath-next-action = Trouble, from **{ $name }**:
wildpath-button-tell-secret = Tell the secret
wildpath-button-next-scene =
    { $ending ->
        [true] Tell the ending
       *[false] Next scene
    }
wildpath-button-tell-omen =
    { $last ->
        [true] Tell the last omen
       *[false] Tell an omen
    }
wildpath-button-act-line =
    { $free ->
        [true] Tell it (free)
       *[false] Play it (costs 1)
    }
wildpath-button-react-line = Stop it (costs 1)
wildpath-script = Script
    .hint = Only you see this. Use any of it, or none: the story is yours. An NPC's line, or any reaction, costs 1 difficulty.
wildpath-menu-secret = Tell a secret…
wildpath-menu-act-line = Act with a line…
wildpath-menu-react-line = React with a line…
wildpath-menu-recall = Bring back an answer…
wildpath-menu-next-scene = Move on now, to…
wildpath-confirm-ending = That ends the story now, and it can't be undone.

## Help

wildpath-help-adventures =
    An adventure is a story in scenes, for about an hour. Pick a character, and the rest is told as you go.

    - Each scene has a 🚩 **goal**, or a choice of them. Overcome one and the story moves on, its way.
    - Press **{ BOARD("wildpath-button-act") }** and say what you do: fight, sneak, bargain, sing. Each complication takes a ❤️, and secrets come out as hearts go.
    - Anything else that you overcome in the scene takes a ❤️ from the goals.
    - A round in which no goal falls brings an ⏳ **omen**. The last omen ends the story, and not well.
    - When the story asks you something, answer with **{ BOARD("wildpath-button-say") }**, or don't. Nothing waits.
    - If your character falls, they are back in the next scene.

    If you direct, **{ BOARD("button-sheet") }** shows the next thing to do, and **{ wildpath-script }** the whole scene.
    .title = Wildpath: adventures
