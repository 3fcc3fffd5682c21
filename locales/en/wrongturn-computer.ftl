### What Wrongturn's computer players say besides their shops, which are in wrongturn-shops.ftl.

# Any keeper may say any of these, so none may hint at a word. $need is a label with no article, $goods has its article,
# and $claim is the shop's .good, .bad or .useless.
wrongturn-computer-pitch =
    { $turn ->
        [0] “{ $need }”? Never stocked it. What you want is **{ $goods }**.
        [1] “{ $need }”? You have just missed the last one, by eleven years. But behold: **{ $goods }**.
        [2] “{ $need }”? Nobody really wants that. What they want is **{ $goods }**.
        [3] “{ $need }”! Of course! No. But I do have **{ $goods }**.
        [4] “{ $need }”? Not since the incident. May I present **{ $goods }**.
        [5] “{ $need }”? That is a big-city sort of thing. Here we swear by **{ $goods }**.
        [6] “{ $need }”, you say. I heard something else, and have already wrapped it: **{ $goods }**.
       *[other] “{ $need }”? Almost. Very nearly. Practically the same thing: **{ $goods }**.
    } { $claim }
wrongturn-event-new-word = -# The shop is under new management, and has a new secret word.
wrongturn-clues = Clues
