wrongturn-computer-pitch =
    { $turn ->
        [0] „{ $need }“? Hatten wir nie. Was du brauchst, ist das hier: **{ $goods }**.
        [1] „{ $need }“? Knapp verpasst, um elf Jahre. Aber sieh nur: **{ $goods }**.
        [2] „{ $need }“? Das will doch niemand wirklich. Gefragt ist heute: **{ $goods }**.
        [3] „{ $need }“! Natürlich! Nein. Dafür gibt es das hier: **{ $goods }**.
        [4] „{ $need }“? Nicht mehr seit dem Vorfall. Darf ich vorstellen: **{ $goods }**.
        [5] „{ $need }“? So etwas gibt es in der Großstadt. Bei uns zählt nur eins: **{ $goods }**.
        [6] „{ $need }“, sagst du. Ich habe etwas anderes verstanden und schon eingepackt: **{ $goods }**.
       *[other] „{ $need }“? Fast. Beinahe. Praktisch dasselbe: **{ $goods }**.
    } { $claim }
wrongturn-event-new-word = -# Der Laden hat eine neue Leitung und ein neues geheimes Wort.
wrongturn-clues = Hinweise
