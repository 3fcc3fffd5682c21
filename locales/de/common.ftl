### German, with du and ihr. Keep buttons short. Names of things in a story have no article, so that they fit any case.
###
### host Host · table Tisch · board Tafel · sheet Bogen · seat Platz · pace Tempo · recap Chronik · chapter Kapitel
### Adventurer Held · Mayor Bürgermeister · NPC NPC · Need Wunsch · hat Hut · decoy Köder · guess Tipp · random table Tabelle
### Director Spielleitung (SL) · desk SL-Pult · character Figur · action Aktion · reaction Reaktion · difficulty Schwierigkeit
### follow-up Folgezug (nachsetzen) · complication Komplikation · asset Trumpf · twist umlenken · killing blow Todesstoß
### challenge Hindernis · prop Requisit · item Gegenstand · ability Eigenschaft · convict Sträfling · piece Amulettstück
### killer Killer · whisper flüstern · backstage Backstage
### Abilities: Stark, Flink, Gewitzt, Klug, Feurig, Zäh, Präzise, Verrückt

erased-text = (gelöscht)
button-cancel = Abbrechen
face-alt = Porträt: { $name }
face-field = Emoji
    .hint = Ein beliebiges Emoji, das vor dem Namen steht.
face-not-an-emoji = Ein Gesicht ist ein einzelnes Emoji, etwa 🦊. Wähle es auf der Tastatur oder füge es ein: Ein Name in Doppelpunkten oder ein Server-Emoji geht nicht.
picture-alt = Ein Bild der Szene
