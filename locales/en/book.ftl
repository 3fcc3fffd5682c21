### How the book tells a game as a story. A name may be plural and of any gender, so none is the subject of a verb.

wildpath-book-character = **{ $name }**, played by { $people }.
wildpath-book-line = { $first }
    .two = { $first } { $second }
wildpath-book-but = But: { $words }
wildpath-book-move =
    { $way ->
        [0] Then comes a move from **{ $actor }**.
        [1] Now it is up to **{ $actor }**.
       *[2] All eyes turn to **{ $actor }**.
    }
wildpath-book-move-on =
    { $way ->
        [0] Then comes a move from **{ $actor }**, aimed at **{ $target }**.
        [1] Now it is between **{ $actor }** and **{ $target }**.
       *[2] All eyes turn to **{ $actor }**, and then to **{ $target }**.
    }
wildpath-book-worked =
    { $way ->
        [0] It works.
        [1] Nothing stands in the way.
       *[2] It goes just as planned.
    }
wildpath-book-stopped =
    { $way ->
        [0] But it is not to be.
        [1] But luck has other plans.
       *[2] But it all goes wrong.
    }
wildpath-book-stopped-by =
    { $way ->
        [0] But there is no getting past **{ $reactor }**.
        [1] But it comes to nothing, thanks to **{ $reactor }**.
       *[2] But that is to reckon without **{ $reactor }**.
    }
wildpath-book-lapsed = But the moment passes.
wildpath-book-twist = But there is a twist, and it favours **{ $name }**.
wildpath-book-setback =
    { $way ->
        [0] It goes badly for **{ $name }**.
        [1] That leaves its mark on **{ $name }**.
       *[2] Things look worse for **{ $name }**.
    }
wildpath-book-threat = This could be the end of **{ $name }**.
wildpath-book-saved = At the last moment, the blow is turned aside.
wildpath-book-defeat = And so it is all over for **{ $name }**.
wildpath-book-fate = As for **{ $name }**:
wildpath-book-ally = From now on, there is help to be had from **{ $name }**.
wildpath-book-cleared = So much for **{ $name }**: the way is clear.
wildpath-book-enter = Enter { $names }.
wildpath-book-exit = That is the last we see of **{ $name }**.
wildpath-book-back = Enter **{ $name }**, once more.
wildpath-book-obstacle = In the way: { $names }.
wildpath-book-prop = Within reach: { $names }.
wildpath-book-held = Now in the hands of **{ $holder }**: **{ $item }**.
wildpath-book-gift = From **{ $from }** to **{ $to }**: **{ $item }**.
wildpath-book-edge = That gives **{ $name }** an edge.
wildpath-book-edge-named = That gives **{ $name }** an edge: { $asset }.
wildpath-book-relief = There is some relief for **{ $name }**.
wildpath-book-rest = Rest does its work on { $names }.
wildpath-book-luck = Fortune smiles on **{ $name }**.
wildpath-book-no-luck = No such luck for **{ $name }**.

asylum-book-showed =
    { $pieces ->
        [one] A fist opens, and there it is, in the hand of **{ $name }**: a piece of the amulet.
       *[other] A fist opens, and there they are, in the hand of **{ $name }**: { $pieces } pieces of the amulet.
    }
asylum-book-slipped = Something passes from **{ $from }** to **{ $to }**. It might be gold. It might be nothing.
asylum-book-stole = Quick fingers go through the pockets of **{ $target }**. What they find is a secret, and safe with **{ $thief }**.
asylum-book-spared = The fire parts round **{ $name }**, and the gold.
asylum-book-struck =
    { $fatal ->
        [true] The whole mountain comes down towards **{ $name }**.
       *[false] Burning stone rains on **{ $name }**.
    }
asylum-book-last-words = **{ $name }**, with a last breath
asylum-book-killer = Something else lives on the island: **{ $name }**.
asylum-book-last-standing = The island goes quiet. The boatman does not ask about the others, and the one place on the boat goes to **{ $name }**.
asylum-book-passage = The one place on the boat goes to **{ $name }**. The others watch until the sail is gone, and for a while after.

wrongturn-book-accepted = A deal is struck.
wrongturn-book-declined = There is a polite retreat to the door, and no sale.
wrongturn-book-word =
    { $verdict ->
        [none] The word behind it all was **{ $word }**.
        [right] The word behind it all was **{ $word }**, and it did not go unnoticed.
       *[other] The word behind it all was **{ $word }**. Suspicion fell on “{ $guess }”.
    }
wrongturn-book-goods-accepted = The purchase from { $npc }, meant as **{ $need }**: { $remark }
wrongturn-book-goods-declined = The thing left behind with { $npc }, meant as **{ $need }**: { $remark }
