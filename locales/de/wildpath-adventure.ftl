wildpath-lobby-choose = Wähl unten eine Figur, oder drück **{ BOARD("wildpath-button-join") }** und erstell deine eigene.
wildpath-menu-ready-made = Figur wählen…
wildpath-your-question = Eine Frage zu deiner Figur. Nichts wartet auf die Antwort, aber die Geschichte kommt vielleicht darauf zurück.
wildpath-button-answer = Antworten
wildpath-form-answer = Deine Antwort
    .hint = Denk dir etwas aus. Ein Satz reicht.
wildpath-answer-noted = Notiert. Der Tisch hört deine Antwort, wenn die Geschichte beginnt.

wildpath-enters-as-goal = **{ $name }** (🚩 Ziel)
wildpath-goals = Ziel: { $goals }
wildpath-omens-left = Omen übrig: { $count }
wildpath-scene-over =
    { $won ->
        [true] Geschafft: **{ $name }**. Die Geschichte geht weiter.
       *[false] Die Geschichte geht weiter.
    }
wildpath-scene-is = Szene { $number }: { $title }
wildpath-scene-reached = Die Szene gerade: **{ $title }**
wildpath-ending-was = Ende: { $title }
wildpath-secret-comes-out = Ein Geheimnis kommt ans Licht
wildpath-two-secrets =
    { $first }
    { $second }
wildpath-goals-weakened = Das kostet ein Herz: { $goals }
wildpath-omen =
    { $left ->
        [0] Das letzte Omen
        [1] Ein Omen. Noch eines, und es ist zu spät
       *[other] Ein Omen
    }
wildpath-book-recalled = Eine alte Antwort kehrt zurück, für **{ $name }**.
wildpath-about-goals = Drück **{ BOARD("wildpath-button-act") }** und geh ein 🚩 Ziel an, mit Kraft, List oder Charme. Alles andere, was du überwindest, schwächt es. **{ BOARD("wildpath-button-done") }** beendet deine Runde; fiel kein Ziel, folgt ein Omen.
wildpath-about-answering =
    { $pace ->
        [voice] Fragt dich die Geschichte etwas, erfinde die Antwort laut. Nichts wartet darauf.
       *[other] Fragt dich die Geschichte etwas, erfinde die Antwort mit **{ BOARD("wildpath-button-say") }**. Das ist gratis, und nichts wartet darauf.
    }

wildpath-role-goal = 🚩 Ziel
wildpath-role-lead = Überwinden schwächt das Ziel
wildpath-last-action = Das ist deine letzte Aktion, und ein ❤️ der Gegenseite kostet zwei. Eine reicht noch für ein kleines Hindernis oder ein Requisit.
wildpath-plan-press-on = Der Gegenseite ein ❤️ nehmen
    .hint = Eine Komplikation, aber nie gegen Verbündete oder Requisiten.

wildpath-advice-adventure = Das Abenteuer baut seine erste Szene auf, sobald du **{ BOARD("wildpath-button-begin") }** drückst. Danach steht hier, was als Nächstes dran ist.
wildpath-next-secret = Das haben sie sich verdient (**{ $name }**):
wildpath-next-way = Diese Szene ist vorbei. Es folgt: **{ $title }**
wildpath-next-omen = In der letzten Runde fiel kein Ziel, also ist ein Omen fällig:
wildpath-next-reaction = Lass die meisten Aktionen durch. Um diese zu stoppen (**{ $name }**):
wildpath-next-action = Ärger (**{ $name }**):
wildpath-button-tell-secret = Geheimnis erzählen
wildpath-button-next-scene =
    { $ending ->
        [true] Ende erzählen
       *[false] Nächste Szene
    }
wildpath-button-tell-omen =
    { $last ->
        [true] Letztes Omen erzählen
       *[false] Omen erzählen
    }
wildpath-button-act-line =
    { $free ->
        [true] Erzählen (gratis)
       *[false] Spielen (kostet 1)
    }
wildpath-button-react-line = Stoppen (kostet 1)
wildpath-script = Skript
    .hint = Das siehst nur du. Nimm davon, was du willst: Es ist deine Geschichte. Die Zeile eines NPCs und jede Reaktion kosten 1 Schwierigkeit.
wildpath-menu-secret = Ein Geheimnis erzählen…
wildpath-menu-act-line = Mit einer Zeile handeln…
wildpath-menu-react-line = Mit einer Zeile reagieren…
wildpath-menu-recall = Auf eine Antwort zurückkommen…
wildpath-menu-next-scene = Jetzt weiter zu…
wildpath-confirm-ending = Damit endet die Geschichte jetzt, und das lässt sich nicht rückgängig machen.

wildpath-help-adventures =
    Ein Abenteuer ist eine Geschichte in Szenen, für etwa eine Stunde. Wähl eine Figur, der Rest wird unterwegs erzählt.

    - Jede Szene hat ein 🚩 **Ziel** oder mehrere zur Wahl. Überwindet eines, und die Geschichte geht in seine Richtung weiter.
    - Drück **{ BOARD("wildpath-button-act") }** und sag, was du tust: kämpfen, schleichen, feilschen, singen. Jede Komplikation kostet ein ❤️, und mit den Herzen fallen Geheimnisse.
    - Alles andere, was ihr in der Szene überwindet, nimmt den Zielen ein ❤️.
    - Eine Runde, in der kein Ziel fällt, bringt ein ⏳ **Omen**. Das letzte beendet die Geschichte, und zwar nicht gut.
    - Fragt dich die Geschichte etwas, antworte mit **{ BOARD("wildpath-button-say") }**, oder lass es. Nichts wartet.
    - Fällt deine Figur, ist sie in der nächsten Szene wieder da.

    Wenn du leitest, zeigt **{ BOARD("button-sheet") }** den nächsten Schritt und **{ wildpath-script }** die ganze Szene.
    .title = Wildpath: Abenteuer
