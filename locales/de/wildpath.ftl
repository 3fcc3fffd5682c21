## The game

wildpath-title = Wildpath
wildpath-summary = Ein Rollenspiel für eine Spielleitung und 1 bis 12 Leute, ganz ohne Regelbuch. Zwei Stunden oder viele Abende.
wildpath-invitation = Eine Geschichte, gemeinsam erzählt. Die Würfel sagen nie, ob du etwas kannst: Sie sagen, wie oft du die Geschichte an dich reißen und wie oft du andere aufhalten darfst.
wildpath-opening = Der Pfad läuft über den Rand der Karte hinaus, und dort beginnt die Geschichte.
wildpath-stopped = Die Geschichte ist erzählt. Was aus allen wurde, sagt ihr.
wildpath-cast = Die Besetzung
wildpath-fallen = Nicht mehr dabei:
wildpath-part-director = Spielleitung
wildpath-part-player = Spielfigur

## Buttons

wildpath-button-join = Mitspielen
wildpath-button-begin = Los
wildpath-button-roll = Würfeln
wildpath-button-roll-rest = Für alle würfeln
wildpath-button-act = Handeln
wildpath-button-react = Reagieren
wildpath-button-pass = Passen
wildpath-button-pass-round = Diese Runde passen
    .off = Nicht mehr passen
wildpath-button-done = Fertig
wildpath-button-block = Abwehren
wildpath-button-accept-defeat = Aufgeben
wildpath-button-gain-asset = Trumpf holen
wildpath-button-decline = Kein Folgezug
wildpath-button-one-by-one = Einzeln…
wildpath-button-rule = Entscheiden
wildpath-button-follow-up = Nachsetzen
wildpath-button-say-how = Erzählen, wie
wildpath-button-take = Nehmen
wildpath-button-other-ways = Alternativen
wildpath-button-allow = Erlauben
wildpath-button-refuse = Ablehnen
wildpath-button-next-round = Nächste Runde
wildpath-button-resolve = Auflösen
wildpath-button-inspire = Ideen
wildpath-button-new-npc = Neuer NPC
wildpath-button-new-challenge = Neues Hindernis
wildpath-button-new-prop = Neues Requisit
wildpath-button-tools = Werkzeuge
wildpath-button-options = Optionen
wildpath-button-react-as = Reagieren als…
wildpath-button-react-using = Reagieren mit…
wildpath-button-drop-item = Ablegen
wildpath-button-remove = Entfernen
wildpath-button-edit = Figur ändern
wildpath-button-spend = Trumpf spielen
wildpath-button-say = Sagen
wildpath-button-portrait = Porträt
wildpath-button-npc-act = NPC handelt
wildpath-button-act-against = Ziel: { $target }
wildpath-button-write-complication = Komplikation…
wildpath-button-twist-action = Umlenken: { $actor }
wildpath-button-fate-of = Schicksal: { $name }
wildpath-button-guard-off = Deckung aus
wildpath-button-guard-on = Deckung an
wildpath-button-watch-off = Wachsam aus
wildpath-button-watch-on = Wachsam an
wildpath-button-no-target = Ohne Ziel
wildpath-button-ask = Ausnahme erbitten
wildpath-button-narrate-idea = Erzählen (gratis)
wildpath-button-use-premise = Damit anfangen
wildpath-button-more-ideas = Mehr Ideen
wildpath-button-let-it-land = Treffen lassen
wildpath-button-complicate = { $ability } sperren
wildpath-button-finish =
    { $kind ->
        [prop] Zerstören: { $name }
        [challenge] Überwinden: { $name }
       *[other] Besiegen: { $name }
    }
wildpath-button-skip = Runde { $round } auslassen
wildpath-button-bring-in-idea =
    { $free ->
        [true] Ins Spiel (gratis)
       *[false] Ins Spiel (für 1)
    }
wildpath-button-fate-killed = Getötet
wildpath-button-fate-routed = Verjagt
wildpath-button-fate-talked-round = Umgestimmt
wildpath-button-fate-captured = Gefangen
wildpath-button-fate-broken = Zerstört
wildpath-button-fate-overcome = Überwunden

## Menus

wildpath-menu-figure = Verleihen, geben, Porträt, entfernen, anpassen…
wildpath-menu-bring-in = Etwas Neues ins Spiel bringen…
wildpath-menu-restore = Etwas zurückholen…
wildpath-menu-difficulties = Schwierigkeiten anpassen…
wildpath-menu-grant = Eigenschaft verleihen…
wildpath-menu-move-item = Weitergeben an…
wildpath-menu-overrule = Einen Wert anpassen…
wildpath-menu-block = Abwehren mit…
wildpath-menu-give = Gegenstand abgeben…
wildpath-menu-plan = Vorab, wenn du magst: und dann?
wildpath-menu-means = Vorab, wenn du magst: zahlen mit…
wildpath-menu-target = Handeln gegen…
wildpath-menu-complicate = Die Komplikation trifft…
wildpath-menu-asset = Anderen Trumpf spielen…
wildpath-menu-free = Komplikation entfernen…
wildpath-menu-recipient = Geben an…
wildpath-held-by = Besitz: { $name }
wildpath-ability-of = { $name }: { $ability }

## Counts

wildpath-count-actions =
    { $count ->
        [one] { $count } Aktion
       *[other] { $count } Aktionen
    }
wildpath-count-reactions =
    { $count ->
        [one] { $count } Reaktion
       *[other] { $count } Reaktionen
    }
wildpath-count-difficulties =
    { $count ->
        [one] { $count } Schwierigkeit
       *[other] { $count } Schwierigkeiten
    }
wildpath-count-complications =
    { $count ->
        [one] { $count } Komplikation
       *[other] { $count } Komplikationen
    }
wildpath-count-assets =
    { $count ->
        [one] { $count } Trumpf
       *[other] { $count } Trümpfe
    }
wildpath-count-items =
    { $count ->
        [one] { $count } Gegenstand
       *[other] { $count } Gegenstände
    }

## Follow-ups

wildpath-follow-up-complication = Komplikation
    .hint = Sperrt eine Eigenschaft des Ziels. Eine zu viel besiegt es.
    .lesson = Eine Komplikation sperrt eine Eigenschaft und kostet ein ❤️. Wer das letzte verliert, ist besiegt.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, eine Komplikation soll folgen.
           *[none] **{ $actor }**: eine Aktion, eine Komplikation soll folgen.
        }
    .dropped = Die Komplikation bleibt doch aus
    .unpaid = Die Aktion ist gelungen, aber es konnte keine Komplikation folgen: Es war nichts mehr zum Zahlen da, oder ein Limit stand im Weg.
wildpath-follow-up-asset = Trumpf
    .hint = Heb dir eine Ausnahme von den Regeln für später auf.
    .lesson = Ein Trumpf beugt später eine Regel. Du spielst ihn unter **{ BOARD("button-sheet") }**.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, ein Trumpf soll folgen.
           *[none] **{ $actor }**: eine Aktion, ein Trumpf soll folgen.
        }
    .dropped = Der Trumpf bleibt doch aus
    .unpaid = Die Aktion ist gelungen, aber es konnte kein Trumpf folgen: Es war nichts mehr zum Zahlen da, oder ein Limit stand im Weg.

## The story: seats and rounds

wildpath-directed-by = Spielleitung: { $people }.
wildpath-in-turn = { $earlier }, dann { $later }
wildpath-round = Runde { $round }
wildpath-entering = Auftritt { $names }.
wildpath-the-end = Ende
wildpath-joined-lobby =
    { $carrying ->
        [true] Bereit: **{ $name }** ({ $abilities }), gespielt von { $person }. Im Gepäck: **{ $item }**.
       *[false] Bereit: **{ $name }** ({ $abilities }), gespielt von { $person }.
    }
wildpath-joined-now =
    { $carrying ->
        [true] Neu dabei: **{ $name }** ({ $abilities }), gespielt von { $person }. Im Gepäck: **{ $item }**.
       *[false] Neu dabei: **{ $name }** ({ $abilities }), gespielt von { $person }.
    }
wildpath-joined-next-round =
    { $carrying ->
        [true] Ab der nächsten Runde dabei: **{ $name }** ({ $abilities }), gespielt von { $person }. Im Gepäck: **{ $item }**.
       *[false] Ab der nächsten Runde dabei: **{ $name }** ({ $abilities }), gespielt von { $person }.
    }
wildpath-left =
    { $directed ->
        [true] **{ $person }** verlässt das Spiel, und der Platz der Spielleitung ist frei.
       *[false] **{ $person }** verlässt das Spiel.
    }
wildpath-dropped =
    { $directed ->
        [true] **{ $person }** wird aus dem Spiel genommen, und der Platz der Spielleitung ist frei.
       *[false] **{ $person }** wird aus dem Spiel genommen.
    }
wildpath-handed-over =
    { $part ->
        [director] **{ $to }** übernimmt die Spielleitung von **{ $from }**.
        [character] **{ $to }** übernimmt von **{ $from }** die Figur **{ $name }**.
       *[none] **{ $to }** übernimmt für **{ $from }**.
    }
    .hint = { $to }, unter **{ BOARD("button-sheet") }** siehst du den Stand der Dinge.
wildpath-rolled = **{ $name }**: Die Würfel sind gefallen.
wildpath-rolled-openly = **{ $name }**: { $dice }.
wildpath-rolled-for =
    { $why ->
        [post] Ich habe für alle gewürfelt. **{ wildpath-button-roll }** zeigt dir deine Würfel.
        [director] { $names }: Die Spielleitung würfelt.
        [late] { $names }: Die Zeit ist um, also würfle ich.
       *[away] { $names }: Ich würfle.
    }
wildpath-dice-were = Würfel: { $dice }
wildpath-done = **{ $person }** ist für diese Runde fertig, kann aber noch reagieren.
wildpath-fell-quiet = Eine Weile hat niemand gezogen, also endet die Runde.
wildpath-stance-watching =
    { $on ->
        [true] **{ $person }** ist wachsam und wird bei jeder Aktion gefragt.
       *[false] **{ $person }** ist nicht mehr wachsam.
    }
wildpath-stance-guard =
    { $on ->
        [true] **{ $person }** ist in Deckung und reagiert als Ziel sofort.
       *[false] **{ $person }** ist nicht mehr in Deckung.
    }
wildpath-stance-away =
    { $on ->
        [true] **{ $person }** ist abwesend. Bis zum nächsten eigenen Zug übernehme ich Würfeln und Verteidigen.
       *[false] **{ $person }** ist zurück.
    }

## The story: actions

wildpath-acted = **{ $actor }** · ein Versuch
wildpath-using = Einsatz: { $means }
wildpath-acted-against = **{ $actor }** → **{ $target }**
wildpath-passed = { $person } passt (Versuch: { $actor }).
wildpath-window-closed =
    { $by ->
        [clock] Die Zeit ist um
       *[director] Die Spielleitung beendet das Warten
    }
wildpath-reacted = Reaktion: **{ $reactor }**
wildpath-reacted-at-once = Sofortige Reaktion: **{ $reactor }**
wildpath-failed = Der Versuch scheitert
wildpath-scene-reacted = Die Szene selbst reagiert
wildpath-succeeded = Der Versuch gelingt
wildpath-lapsed = Der Versuch verläuft im Sand
wildpath-portrayed = Neues Gesicht: **{ $name }**.

## The story: complications, items and assets

wildpath-complicated = **{ $target }**: { $ability } ist gesperrt { $hearts }
wildpath-threatened = **{ $target }**: Ein Todesstoß droht
wildpath-defeated = Besiegt: **{ $name }**
wildpath-left-behind = Zurückgelassen: { $items }
wildpath-ask-how = **{ $name }**: Wie geht es aus, { $person }? Es muss nicht der Tod sein.
wildpath-fate-told = **{ $name }**, und wie es ausging:
wildpath-withdrew =
    { $fate ->
        [cleared] Überwunden: **{ $name }**
        [removed] Aus der Szene genommen: **{ $name }**
       *[left] Nicht mehr in der Geschichte: **{ $name }**
    }
wildpath-took = **{ $name }**, neu im Gepäck: **{ $item }**
wildpath-gave = Weitergegeben: **{ $item }** (**{ $from }** → **{ $to }**).
wildpath-item-moved = **{ $to }**, neu im Gepäck: **{ $item }**.
wildpath-item-dropped = In der Szene abgelegt: **{ $item }**.
wildpath-asset-gained =
    { $named ->
        [true] **{ $name }**, ein neuer Trumpf: **{ $asset }**
       *[false] **{ $name }**: ein neuer Trumpf
    }
wildpath-asset-spent =
    { $named ->
        [true] **{ $name }**, Trumpf gespielt: **{ $asset }**
       *[false] **{ $name }**: Trumpf gespielt
    }
wildpath-twisted = Der Versuch wird umgelenkt und endet hier
wildpath-blocked = Der Stoß ist abgewehrt
wildpath-freed = **{ $target }**: { $ability } ist wieder frei { $hearts }
wildpath-asked =
    { $named ->
        [true] **{ $name }**, ein Trumpf für eine Ausnahme von den Regeln: **{ $asset }**.
       *[false] **{ $name }**: ein Trumpf für eine Ausnahme von den Regeln.
    }
wildpath-allowed = Die Spielleitung erlaubt es
wildpath-not-allowed = **{ $name }**: Die Spielleitung lehnt ab, der Trumpf bleibt

## The story: the Director

wildpath-brought-in =
    { $kind ->
        [npc] Auftritt { $what }.
        [challenge] Im Weg: { $what }.
       *[prop] In Reichweite: { $what }.
    }
wildpath-brought-in-held = **{ $holder }**, neu im Gepäck: { $what }.
wildpath-granted = **{ $name }**, eine neue Eigenschaft: { $ability }
wildpath-restored = Zurück in der Geschichte, ohne Komplikationen: **{ $name }**.
wildpath-overruled =
    { $what ->
        [actions] **{ $target }**: Die Spielleitung greift ein, Aktionen { $by }.
        [reactions] **{ $target }**: Die Spielleitung greift ein, Reaktionen { $by }.
        [complications] **{ $target }**: Die Spielleitung greift ein, Komplikationen { $by }.
        [assets] **{ $target }**: Die Spielleitung greift ein, Trümpfe { $by }.
       *[difficulties] Die Spielleitung greift ein: Schwierigkeiten { $by }.
    }

## The recap and the credits

wildpath-prologue = Prolog
wildpath-recap-character = **{ $name }** ({ $abilities }), gespielt von { $people }.
wildpath-credit = { $name }, gespielt von { $people }.

## The board

wildpath-phase-lobby = noch nicht begonnen
wildpath-phase-rolling = Erst würfeln
wildpath-phase-over = vorbei
wildpath-difficulties = Schwierigkeiten: { $count }
wildpath-lobby-join = Drück **{ BOARD("wildpath-button-join") }**, um eine Figur zu erstellen. Es ist Platz für { $limit }.
wildpath-lobby-needs =
    { $joined ->
        [0]
            { $needed ->
                [one] Es braucht mindestens { $needed } Person.
               *[other] Es braucht mindestens { $needed } Personen.
            }
       *[other]
            { $needed ->
                [one] Es fehlt noch mindestens { $needed } Person.
               *[other] Es fehlen noch mindestens { $needed } Personen.
            }
    }
wildpath-lobby-then =
    { $present ->
        [true] Dann drückt { $director } auf **{ BOARD("wildpath-button-begin") }**.
       *[false] Dann drückt eine neue Spielleitung **{ BOARD("wildpath-button-begin") }**.
    }
wildpath-lobby-ready =
    { $present ->
        [true] Sobald alle da sind, drückt { $director } auf **{ BOARD("wildpath-button-begin") }**.
       *[false] Sobald alle da sind, drückt eine neue Spielleitung **{ BOARD("wildpath-button-begin") }**.
    }
wildpath-waiting-to-roll = Wir warten auf { $people }: **{ BOARD("wildpath-button-roll") }** drücken.
wildpath-waiting-for = Wir warten auf { $people }.
wildpath-open-budget = **{ $name }** { $dice }: { $acts }× handeln oder { $reacts }× reagieren
wildpath-may-twist = Ein Trumpf kann das wenden: siehe **{ BOARD("button-sheet") }**.
wildpath-acting =
    { $aim ->
        [target] **{ $actor }** → **{ $target }**.
       *[none] **{ $actor }**: eine Aktion.
    }
wildpath-held-by-blow = Die Aktion wartet auf den Todesstoß.
wildpath-fatal =
    { $planned ->
        [true] **{ $name }**: Trifft das, ist es das Ende
       *[false] **{ $name }**: Ein Folgezug wäre das Ende
    }{ $canBlock ->
        [true] , sofern kein Trumpf es abwehrt.
       *[false] .
    }
wildpath-held-by-older = Die Aktion wartet auf eine ältere, die sich gegen die handelnde Figur richtet.
wildpath-blow-waits = **{ $name }**: Ein Todesstoß droht. Wir warten auf { $person }: mit einem Trumpf abwehren oder aufgeben.
wildpath-request-waits =
    { $present ->
        [true] **{ $name }**: eine Bitte um eine Ausnahme. Wir warten auf die Entscheidung von { $director }.
       *[false] **{ $name }**: eine Bitte um eine Ausnahme. Wir warten auf eine Spielleitung, die entscheidet.
    }
wildpath-deadline-action = Die Zeit läuft { $when } ab.
wildpath-deadline-blow = Ein Trumpf wehrt ihn { $when } von selbst ab.
wildpath-deadline-roll = Für alle Übrigen würfle ich { $when }.
wildpath-deadline-round = Zieht niemand, endet die Runde { $when }.
wildpath-may-follow-up =
    { $aim ->
        [target] **{ $actor }** → **{ $target }** { $hearts }: Ein Folgezug
       *[none] **{ $actor }**: Ein Folgezug
    } { $kind ->
        [npc] kostet 1 Schwierigkeit.
       *[character] kostet 1 weitere Aktion.
    }
wildpath-may-take = **{ $target }** zu nehmen ist gratis.
wildpath-follow-ups-open = Offener Folgezug: { $names }.
wildpath-more-open =
    { $waiting ->
        [true] Außerdem offen: { $count }. Wir warten auf { $people }.
       *[false] Außerdem offen: { $count }.
    }
wildpath-nobody-here = Niemand ist zum Spielen da. Jeder Zug führt die Geschichte weiter.
wildpath-nobody-standing = Keine Figur steht mehr: Drück **{ BOARD("wildpath-button-join") }**, um eine zu erstellen.
wildpath-next-round-brings =
    { $present ->
        [true] Ab der nächsten Runde dabei: { $names }. Wir warten darauf, dass { $director } auf **{ BOARD("wildpath-button-next-round") }** drückt.
       *[false] Ab der nächsten Runde dabei: { $names }.
    }
wildpath-ran-for =
    { $rounds ->
        [0] Es war vorbei, bevor es begann.
        [one] Die Geschichte dauerte { $rounds } Runde.
       *[other] Die Geschichte dauerte { $rounds } Runden.
    }
wildpath-about-rolling = Jedes + ist eine Aktion für dich, jedes - eine Reaktion und jede leere Seite eine Schwierigkeit für die Spielleitung.
wildpath-about-acting =
    { $pace ->
        [voice] Es gibt keine Reihenfolge. **{ BOARD("wildpath-button-act") }** verändert die Geschichte, und **{ BOARD("wildpath-button-done") }** beendet deine Runde. Die Spielleitung macht mit Schwierigkeiten Ärger.
       *[other] Es gibt keine Reihenfolge. **{ BOARD("wildpath-button-act") }** verändert die Geschichte, **{ BOARD("wildpath-button-say") }** ist gratis, und **{ BOARD("wildpath-button-done") }** beendet deine Runde. Die Spielleitung macht mit Schwierigkeiten Ärger.
    }
wildpath-about-directing-alone = Du leitest, und niemand gewinnt: Das Ziel ist eine gute Geschichte. Beschreib eine Szene, hol über **{ BOARD("button-sheet") }** Ärger dazu, und die Gruppe nimmt es damit auf. **{ BOARD("wildpath-button-done") }** beendet deine Runde.
wildpath-about-reacting =
    { $pace ->
        [voice] **{ BOARD("wildpath-button-react") }** stoppt die Aktion sofort, für 1 Reaktion; erzählen kannst du danach. **{ BOARD("wildpath-button-pass") }** lässt sie geschehen.
       *[other] **{ BOARD("wildpath-button-react") }** stoppt die Aktion sofort, für 1 Reaktion; erzählen kannst du danach mit **{ BOARD("wildpath-button-say") }**. **{ BOARD("wildpath-button-pass") }** lässt sie geschehen.
    }

## The overview

wildpath-kind-character = Figur
wildpath-kind-npc = NPC
wildpath-kind-prop = Requisit
wildpath-kind-challenge = Hindernis
wildpath-no-abilities = keine Eigenschaften
wildpath-blocked-ability = ~~{ $ability }~~ (gesperrt)
wildpath-holds = Hat { $items }
wildpath-assets = Trümpfe: { $count }
wildpath-status-away = abwesend
wildpath-status-guard = in Deckung
wildpath-status-watching = wachsam
wildpath-status-done = fertig
wildpath-arriving = Ab nächster Runde dabei: { $names }
wildpath-in-the-scene = In der Szene
wildpath-nobody = Gerade niemand.
wildpath-director-is =
    { $watching ->
        [true] Spielleitung: { $person } (wachsam)
       *[false] Spielleitung: { $person }
    }
wildpath-about-hearts = Jede Komplikation kostet ein ❤️.

## A player's sheet and secrets

wildpath-sheet-join = Du hast keine Figur in dieser Geschichte. Drück **{ BOARD("wildpath-button-join") }**, um eine zu erstellen.
wildpath-about-stances = In Deckung reagierst du als Ziel sofort. Bist du wachsam, wirst du bei jeder Aktion gefragt.
wildpath-your-dice =
    { $rolledFor ->
        [true] In Runde { $round } für dich gewürfelt: { $dice }
       *[false] Deine Würfel für Runde { $round }: { $dice }
    }
wildpath-dice-left = Übrige Würfel: **{ $dice }**
wildpath-reserves = Zusätzlich zu den Würfeln je 1 Aktion oder Reaktion: { $list }.
wildpath-no-reserves = In dieser Runde hast du keine Ausrüstung und keine Eigenschaft mehr zum Zahlen.
wildpath-paid =
    { $using ->
        [true] Bezahlt: { $means }.
       *[false] Bezahlt mit einem Würfel.
    }
wildpath-already-done = Du bist für diese Runde schon fertig. Du kannst noch reagieren, oder handeln, falls du es dir anders überlegst.
wildpath-may-add-words = Du hast es verhindert. Magst du sagen, wie?
wildpath-button-add-words = Worte ergänzen
wildpath-already-passed = Bei dieser Aktion hast du schon gepasst.
wildpath-passing-set =
    { $on ->
        [true] Bis zum Ende der Runde passe ich für dich, nach einer Pause, sodass es wie dein eigener Klick aussieht. In Deckung reagierst du weiter. Was dich besiegen könnte, überlasse ich dir.
       *[false] Du antwortest wieder selbst.
    }
wildpath-already-set = Das war schon so eingestellt.

## The Director's desk

wildpath-desk-not-rolled = Noch nicht gewürfelt: { $people }.
wildpath-desk-not-done = Noch nicht fertig: { $people }.
wildpath-advice-lobby = Die Szene aufzubauen ist gratis, bis du **{ BOARD("wildpath-button-begin") }** drückst. Kein Plan? Drück **{ wildpath-button-inspire }**.
wildpath-advice-rolling = Die leeren Würfelseiten der anderen werden deine Schwierigkeiten. Erzählen ist immer gratis.
wildpath-advice-playing = Der Zug eines NPCs und alles Neue kosten je 1 Schwierigkeit. Der Rest ist gratis.
wildpath-tools = Werkzeuge der Spielleitung
    .hint = Alle sind gratis, und der Tisch erfährt jedes Mal davon.
wildpath-ideas = Ideen, nur für dich
wildpath-ideas-from = Das gehört zusammen, zu **{ $title }**.
wildpath-ideas-cast-full = Die Besetzung ist voll. Entferne etwas, um eine davon ins Spiel zu bringen.
wildpath-ideas-still-rolling = Du kannst sie ins Spiel bringen, sobald alle gewürfelt haben.
wildpath-ideas-no-difficulties = Du hast keine Schwierigkeiten mehr, um sie ins Spiel zu bringen. Die nächste Runde bringt neue.

## Private questions

wildpath-pick-npc = Wer handelt? Das kostet 1 Schwierigkeit.
wildpath-pick-action = Auf welche Aktion antwortest du?
wildpath-pick-target =
    { $byVoice ->
        [true] **{ $actor }**: gegen wen oder was? Den Rest sagst du laut.
       *[false] **{ $actor }**: gegen wen oder was?
    }
wildpath-chosen-plan = Und dann: **{ $choice }**
wildpath-plan-last = Fertig für diese Runde
    .hint = Ob es klappt oder nicht. Reagieren kannst du weiter.
    .after = { $followUp }, dann fertig
wildpath-chosen-means = Du zahlst mit: **{ $choice }**
wildpath-pick-follow-up = **{ $actor }**: welcher Folgezug? Eine Komplikation kann das Ziel treffen oder etwas, das es bei sich hat.
wildpath-pick-spending =
    { $named ->
        [true] Du willst den Trumpf **{ $asset }** spielen. Im richtigen Moment kannst du damit:
       *[false] Du willst einen Trumpf spielen. Im richtigen Moment kannst du damit:
    }
    .uses =
        - eine fremde offene Aktion zu deinen Gunsten **umlenken**
        - einen Todesstoß **abwehren**
        - eine beliebige Komplikation **entfernen**
        - die Spielleitung um jede andere **Ausnahme** bitten
wildpath-pick-recipient =
    { $count ->
        [0] **{ $item }**: Hier ist niemand, dem du das geben könntest.
       *[other] **{ $item }**: Wer bekommt das?
    }
wildpath-pick-fate = **{ $name }**: Erzähl dem Tisch, wie es ausgeht, und drück für die Chronik, was am besten passt.
wildpath-confirm-defeat = Du hast einen Trumpf, der diesen Stoß abwehren würde.
    .warning = **{ $name }**: Lässt du ihn treffen, fällt deine Figur und verlässt die Geschichte.
wildpath-confirm-skip-rolling = Runde { $round } wurde nicht gespielt: Es wird noch gewürfelt. Sie auszulassen ist endgültig. Um sie zu spielen, drück **{ wildpath-button-roll-rest }** auf deinem Bogen.
wildpath-confirm-skip-away = Alle sind abwesend, Runde { $round } verginge also ohne sie. Sie auszulassen ist endgültig.

## Forms

wildpath-field-name = Name
wildpath-field-second-ability = Zweite Eigenschaft
wildpath-field-what-happens = Was passiert?
wildpath-field-picture = Bild
    .description = Was zeigt das Bild?
    .description-hint = Für alle, die es nicht sehen können.
wildpath-costs-difficulty = Das kostet 1 Schwierigkeit. Du hast { $count }.
wildpath-too-many-targets = Nur { $shown } von { $count } passen hierher. Für andere: schließen und noch mal { BOARD("wildpath-button-act") } drücken.
wildpath-too-many-holders = Nur { $shown } von { $count } passen hierher. Für andere: leer lassen und gratis auf dem Bogen übergeben.
wildpath-too-many-npcs = Nur { $shown } von { $count } passen hierher. Andere wählst du auf dem Bogen und drückst { wildpath-button-say }.
wildpath-example-name = Ringel Wetterfahn
wildpath-example-description = Eine Schmugglerin im Ruhestand, die nie schwimmen gelernt hat.
wildpath-form-join =
    { $editing ->
        [true] Figur ändern
       *[false] Figur erstellen
    }
    .ability1 = Erste Eigenschaft
    .ability1-hint = Jede Eigenschaft gibt dir pro Runde 1 Aktion oder Reaktion extra. Keine ist besser als die andere.
    .ability2-hint = Wähle eine andere.
    .item = Ein Gegenstand im Gepäck
    .item-hint = Er hat deine erste Eigenschaft und gibt dir so pro Runde 1 Aktion oder Reaktion mehr.
    .item-example = Omas Armbrust
    .description = Wer ist das?
wildpath-form-act = Aktion: { $name }
    .any-npc = Ein NPC handelt
    .npc = Wer handelt?
    .text-hint = Eine Sache, im Rahmen dessen, was schon erzählt ist.
    .target = Ziel
    .no-target = Niemand Bestimmtes
    .plan = Und dann?
    .plan-hint = Ein Folgezug kommt bei Erfolg, für 1 weitere { $kind ->
        [npc] Schwierigkeit
       *[character] Aktion
    }.
    .no-plan = Danach entscheiden
    .using = Zahlen mit
    .using-hint = Wählst du etwas, kommt es in der Geschichte vor.
    .no-using = Automatisch, Würfel zuerst
wildpath-form-say = Was sagst oder tust du?
    .hint = Worte sind gratis und ändern nichts am Spiel. Um etwas zu ändern, musst du handeln.
wildpath-form-complicate = Komplikation: { $name }
    .text = Was geht schief?
    .where = Was sie trifft
    .hint = Eine Wunde, ein Zweifel, ein Schnürsenkel: Du entscheidest.
wildpath-form-asset =
    .intro = Ein Trumpf ist eine Ausnahme von den Regeln, aufgehoben für später. Er kostet 1 Aktion.
    .name = Benenne ihn, wenn du magst
    .example = Die bessere Stellung
wildpath-form-twist = Aktion umlenken
    .intro =
        { $named ->
            [true] Damit spielst du den Trumpf **{ $asset }**. Die Aktion endet hier, ohne Folgezug.
           *[false] Damit spielst du einen Trumpf. Die Aktion endet hier, ohne Folgezug.
        }
    .text = Wie wendet sie sich zu deinen Gunsten?
wildpath-form-ask = Um eine Ausnahme bitten
    .intro =
        { $named ->
            [true] Der Trumpf **{ $asset }** ist nur weg, wenn die Spielleitung zustimmt.
           *[false] Der Trumpf ist nur weg, wenn die Spielleitung zustimmt.
        }
    .text = Welche Regel willst du beugen, und wie?
wildpath-form-fate = Wie geht es aus?
    .hint = Getötet, verjagt, gefangen, umgestimmt: Du entscheidest.
wildpath-form-speak = Als NPC sprechen oder erzählen
    .npc = Wer spricht?
    .no-npc = Niemand: Das ist Erzähltext
    .text = Deine Worte
wildpath-form-portrait = { $name }: ein Gesicht
wildpath-form-new =
    .free = Bis die Geschichte beginnt, ist das gratis.
    .ability = Eigenschaft
    .ability-hint =
        { $kind ->
            [npc] Ohne Eigenschaft fällt der NPC bei der ersten Komplikation. Mit jeder hält er eine mehr aus.
            [challenge] Ohne Eigenschaft reicht jeder Erfolg. Mit einer braucht es zwei Komplikationen.
           *[prop] Wer es trägt und dieselbe Eigenschaft hat, bekommt pro Runde 1 Aktion oder Reaktion mehr.
        }
    .no-ability = Keine
    .holder = Wer hat es?
    .no-holder = Niemand
    .text = Was sehen die anderen?

## Refusals

wildpath-did-you-mean = Meintest du **{ $name }**?
wildpath-refusal-not-playing = Du spielst noch nicht mit. Drück **{ BOARD("wildpath-button-join") }** oder nimm `/wildpath join`.
wildpath-refusal-director-only = Das kann nur die Spielleitung. Unter **{ BOARD("button-sheet") }** siehst du, was du tun kannst.
wildpath-refusal-director-has-no-character = Du bist die Spielleitung, hast also keine Figur und würfelst nicht. Leite die Geschichte über **{ BOARD("button-sheet") }** oder `/director`.
wildpath-refusal-no-character = Du hast keine Figur in der Geschichte. Erstelle eine unter **{ BOARD("button-sheet") }** oder mit `/wildpath join`.
wildpath-refusal-arriving = Du hast in dieser Runde schon gewürfelt, deine neue Figur kommt also zur nächsten. Hab bis dahin Geduld.
wildpath-refusal-not-begun = Die Geschichte hat noch nicht begonnen. Warte, bis die Spielleitung **{ BOARD("wildpath-button-begin") }** drückt.
wildpath-refusal-already-begun = Die Geschichte hat schon begonnen. Nimm die neuesten Buttons.
wildpath-refusal-has-premise = Diese Geschichte hat schon eine Ausgangslage. Wenn du etwas ergänzen willst, erzähl es.
wildpath-refusal-still-rolling = Es geht los, sobald alle gewürfelt haben. Drück **{ BOARD("wildpath-button-roll") }**, falls du noch fehlst; die Spielleitung kann auf dem Bogen **{ wildpath-button-roll-rest }** drücken.
wildpath-refusal-all-rolled = Alle haben gewürfelt, und die Runde läuft. Nimm die neuesten Buttons.
wildpath-refusal-round-over = Dieser Teil der Geschichte ist vorbei, es wurde also nichts verbraucht. Versuch es von hier aus noch mal.
wildpath-refusal-question-over = Seit meiner Frage hat sich etwas geändert, deshalb ist nichts passiert. Versuch es von hier aus noch mal.
wildpath-refusal-game-over = Dieses Spiel ist vorbei. Schreib einen Epilog, lies die Chronik oder drück **{ BOARD("button-again") }**.
wildpath-refusal-something-open = Die Runde kann nicht enden, solange eine Aktion oder ein Todesstoß offen ist. Warte ab oder drück auf dem Bogen **{ wildpath-button-resolve }** (`/director resolve`).
wildpath-refusal-no-adventure = Diese Geschichte hat kein Abenteuer, also ist nichts vorbereitet. Sag es mit eigenen Worten.
wildpath-refusal-already-told = Das wurde schon erzählt. Drücke noch einmal für das Nächste.
wildpath-refusal-no-secret-left = Zu **{ $name }** gibt es kein Geheimnis mehr. Du kannst ein eigenes erzählen.
wildpath-refusal-no-such-line = Diese Zeile gibt es im Abenteuer nicht. Sag es mit eigenen Worten.
wildpath-refusal-not-a-goal = Das ist kein Ziel dieser Szene. Wähle eines ihrer Ziele.
wildpath-refusal-no-question = Das Abenteuer hat keine Frage für dich. Erzählen kannst du trotzdem jederzeit etwas.
wildpath-refusal-already-answered = Der Tisch hat deine Antwort schon gehört. Du kannst jederzeit mehr dazu sagen.
wildpath-refusal-no-answer = Diese Person hat keine Antwort gegeben, an die du erinnern könntest. Frag sie stattdessen etwas.
wildpath-refusal-no-characters = Die Geschichte braucht mindestens 1 Figur. Bitte jemanden, **{ BOARD("wildpath-button-join") }** zu drücken.
wildpath-refusal-table-full = Der Tisch ist voll: Mehr als { $limit } können nicht mitspielen. Warte auf einen Platz oder starte ein Spiel in einem anderen Kanal oder Thread.
wildpath-refusal-two-abilities = Eine Figur beginnt mit 2 Eigenschaften. Wähle zwei verschiedene.
wildpath-refusal-same-ability = Das ist zweimal dieselbe Eigenschaft. Wähle zwei verschiedene.
wildpath-refusal-no-second-item = Einen Startgegenstand gibt es einmal pro Spiel, und du hattest deinen schon oder hast ohne gespielt. Steig ohne ein.
wildpath-refusal-has-character = Jede Person hat eine Figur, und das wäre deine zweite. Spiel mit der ersten weiter: Sie steht unter **{ BOARD("button-sheet") }**.
wildpath-refusal-chair-empty = Der Platz der Spielleitung ist frei, und wer ihn verlassen hat, bekommt keine andere Rolle, bis er besetzt ist. Bitte den Host, **{ BOARD("button-fill-seat") }** zu drücken und dieselbe oder eine neue Person einzuladen.
wildpath-refusal-not-seated = Diese Person spielt hier nicht mit. Wähle jemanden vom Tisch.
wildpath-refusal-nothing-to-hand-over = Da gibt es nichts zu übergeben. Wähle einen Platz, der noch im Spiel ist, und eine andere Person dafür.
wildpath-refusal-no-name = Dafür braucht es einen Namen mit 1 bis { $limit } Zeichen. Gib einen ein und versuch es noch mal.
wildpath-refusal-no-text = Dafür braucht es ein paar Worte. Schreib, was du vorhast, und versuch es noch mal.
wildpath-refusal-no-picture = Dafür braucht es ein Bild. Häng eins an und versuch es noch mal.
wildpath-refusal-no-face = Dafür braucht es ein Emoji oder ein Bild. Gib eins an und versuch es noch einmal.
wildpath-refusal-face-taken = Dieses Gesicht ist schon vergeben: **{ $name }**. Wähle ein anderes Emoji.
wildpath-refusal-not-an-emoji = { face-not-an-emoji }
wildpath-refusal-portrait-whom = Du hast keine eigene Figur. Nenne mit `target` einen NPC.
wildpath-refusal-not-your-face = **{ $name }**: Das ist nicht deine Figur. Lass `target` weg, um das Gesicht deiner Figur zu wählen.
wildpath-refusal-cast-full = Die Besetzung ist voll: Mehr als { $limit } auf einmal geht nicht. Die Spielleitung kann etwas entfernen, um Platz zu schaffen.
wildpath-refusal-gone = Das ist nicht mehr in der Geschichte, es wurde also nichts verbraucht. Wähle neu.
wildpath-refusal-no-action-left = Du kannst keine Aktion mehr bezahlen: kein + auf den Würfeln, keine ungenutzte Ausrüstung oder Eigenschaft. Drück **{ BOARD("wildpath-button-done") }** und würfle nächste Runde neu.
wildpath-refusal-no-reaction-left = Du kannst keine Reaktion mehr bezahlen. Drück **{ BOARD("wildpath-button-pass") }**: Niemand sieht, dass du keine Wahl hattest.
wildpath-refusal-no-difficulties = Du hast keine Schwierigkeiten mehr. Erzählen ist gratis, und die nächste Runde bringt neue. Du kannst auch passen oder den Wert auf dem Bogen anpassen.
wildpath-refusal-no-npc = Du hast keinen NPC, der gerade handeln kann. Drück **{ BOARD("button-sheet") }**, dann **{ wildpath-menu-bring-in }** oder **{ wildpath-button-inspire }**.
wildpath-refusal-own-target = Niemand kann Ziel der eigenen Aktion sein. Wähle ein anderes Ziel oder keins.
wildpath-refusal-nothing-open = Gerade ist keine Aktion offen, es wurde also nichts verbraucht. Mit **{ BOARD("wildpath-button-act") }** beginnst du eine.
wildpath-refusal-which-action = Mehrere Aktionen sind offen, und keine wartet auf dich. Gib an, wessen du meinst, oder nimm die Buttons darunter.
wildpath-refusal-action-over = Diese Aktion ist schon vorbei, es hat dich also nichts gekostet. So steht es jetzt.
wildpath-refusal-own-action = Das ist deine eigene Aktion. Warte, bis die anderen reagieren oder passen.
wildpath-refusal-not-awaited = Diese Aktion wartet nicht auf dich, du musst also nicht passen. Mit **{ BOARD("wildpath-button-react") }** kannst du sie trotzdem stoppen.
wildpath-refusal-held-up = Diese Aktion wartet nur auf eine ältere Aktion oder einen Todesstoß. Löse das zuerst auf.
wildpath-refusal-needs-target = Eine Komplikation trifft das Ziel der Aktion, aber es gibt keins, oder es ist inzwischen weg oder in anderen Händen. Handle gegen ein Ziel oder hol dir einen Trumpf.
wildpath-refusal-npc-follow-up = Ein NPC kann nur mit einer Komplikation nachsetzen. Wähle die oder nichts.
wildpath-refusal-minor-character = **{ $name }**: Diese Figur hält keine Trümpfe und setzt nur mit einer Komplikation nach.
wildpath-refusal-host-begins = Der Computer leitet, also drückt der Host **{ BOARD("wildpath-button-begin") }**, sobald alle da sind.
wildpath-refusal-no-success = Du hast keinen Erfolg, bei dem du nachsetzen könntest. Drück erst **{ BOARD("wildpath-button-act") }**: Reagiert niemand, hast du einen Folgezug, bis du fertig bist.
wildpath-refusal-follow-up-over = Dieser Folgezug ist schon genutzt, oder sein Moment ist vorbei. Es wurde nichts verbraucht.
wildpath-refusal-which-npc = Mehrere NPCs können nachsetzen. Nenne einen mit `npc`.
wildpath-refusal-nothing-to-take = Es gibt nichts zu nehmen. Handle gegen ein Requisit, das niemand hat; klappt das, kannst du es aufheben.
wildpath-refusal-one-asset-a-round = Du hast in dieser Runde schon einen Trumpf erhalten, und mehr als 1 geht nicht. Setz anders nach oder warte auf die nächste Runde.
wildpath-refusal-no-assets = Du hast keine Trümpfe. Du bekommst einen, wenn du nach einem Erfolg **{ BOARD("wildpath-button-gain-asset") }** drückst.
wildpath-refusal-every-asset-asked = Diesen Trumpf hast du schon für eine Ausnahme geboten. Warte auf die Spielleitung oder biete einen anderen.
wildpath-refusal-no-request = Niemand bittet um eine Ausnahme. Unter **{ BOARD("button-sheet") }** siehst du, was ansteht.
wildpath-refusal-request-over = Diese Bitte ist beantwortet oder verfallen. Nimm die neuesten Buttons.
wildpath-refusal-blow-first = Ein Todesstoß wartet auf dich. Drück zuerst **{ BOARD("wildpath-button-block") }** oder **{ BOARD("wildpath-button-accept-defeat") }**.
wildpath-refusal-no-blow = Auf dich wartet kein Todesstoß. Unter **{ BOARD("button-sheet") }** siehst du, was du tun kannst.
wildpath-refusal-blow-over = Dieser Stoß ist schon geklärt. Es wurde nichts verbraucht.
wildpath-refusal-no-fate-to-tell = Diese Niederlage darfst du nicht beschreiben, oder sie ist schon beschrieben. Das tut nur, wer gesiegt hat, und nur einmal; zum Epilog können alle beitragen.
wildpath-refusal-no-reaction-to-word = Nur deine letzte Reaktion kann Worte bekommen, und nur einmal. Für alles Weitere gibt es **Sagen**.
wildpath-refusal-overrule-range = Ändere den Wert um eine ganze Zahl von -{ $limit } bis { $limit }, außer 0.
wildpath-refusal-overrule-whom = Dieser Wert gehört jemandem. Gib mit `target` an, wem.
wildpath-refusal-already-zero = Dieser Wert ist schon 0. Erhöhe ihn oder lass ihn so.
wildpath-refusal-no-defeat-in-lobby = So viele Komplikationen wären das Ende, bevor die Geschichte beginnt. Nimm weniger oder entferne das Ziel.
wildpath-refusal-unknown-name = Nichts in der Besetzung heißt **{ $name }**. Wähle aus den Vorschlägen oder drück **{ BOARD("button-more") } → { button-table }**.
wildpath-refusal-unknown-ability = **{ $name }** ist keine Eigenschaft. Zur Wahl stehen { wildpath-ability-strong }, { wildpath-ability-swift }, { wildpath-ability-clever }, { wildpath-ability-smart }, { wildpath-ability-passionate }, { wildpath-ability-tough }, { wildpath-ability-precise }, { wildpath-ability-crazy }.
wildpath-refusal-unknown-asset = Du hast keinen Trumpf namens **{ $name }**. Lass die Angabe weg, um deinen ältesten zu spielen.
wildpath-refusal-name-taken = Der Name **{ $name }** ist in dieser Geschichte vergeben, ebenso jeder, der sich gleich liest. Wähle einen anderen.
wildpath-refusal-name-of-fallen = **{ $name }**: Dieser Name kam in der Geschichte schon vor und bleibt vergeben. Wähle einen anderen, oder lass die Spielleitung die Figur zurückholen.
wildpath-refusal-has-fallen = Nicht mehr in der Geschichte: **{ $name }**. Es wurde nichts ausgegeben. Wähle etwas, das noch steht.
wildpath-refusal-still-standing = Noch in der Geschichte: **{ $name }**. Zurückholen lässt sich nur, was besiegt oder entfernt wurde.
wildpath-refusal-player-moved-on = **{ $name }**: Wer diese Figur spielte, ist fort oder hat eine neue. Bring stattdessen einen NPC ins Spiel.
wildpath-refusal-not-an-npc = **{ $name }**: Das ist kein NPC. Wähle einen NPC; ein Hindernis kann auch reagieren, handelt aber nie.
wildpath-refusal-not-a-character = **{ $name }**: Das ist keine Spielfigur. Wähle die Figur von jemandem am Tisch.
wildpath-refusal-not-an-item = **{ $name }**: Das ist kein Gegenstand. Wähle ein Requisit oder Ausrüstung.
wildpath-refusal-cannot-hold = **{ $name }**: Das kann nichts tragen. Wähle eine Figur oder einen NPC.
wildpath-refusal-hands-full = **{ $name }**: Mehr als { $limit } Gegenstände gehen nicht. Erst muss einer abgegeben werden.
wildpath-refusal-not-yours = **{ $name }**: Das hast du nicht. Deine Eigenschaften und deine Ausrüstung stehen unter **{ BOARD("button-sheet") }**.
wildpath-refusal-not-theirs = **{ $name }**: Das trägt das Ziel deiner Aktion nicht. Wähle das Ziel oder etwas, das es trägt.
wildpath-refusal-already-there = Schon dort: **{ $name }**. Wähle einen anderen Ort.
wildpath-refusal-item-targeted = **{ $name }**: Das ist gerade Ziel einer Aktion und lässt sich nicht weitergeben. Versuch es danach noch mal.
wildpath-refusal-item-used = **{ $name }**: Das hat in dieser Runde schon jemandem geholfen. Zahl anders, oder überlass es mir.
wildpath-refusal-item-mismatch = **{ $name }**: Ein Gegenstand hilft nur, wenn er eine Eigenschaft mit dir teilt, die bei keinem von euch gesperrt ist. Zahl anders, oder überlass es mir.
wildpath-refusal-already-acting = **{ $name }**: Eine Aktion ist schon offen. Warte, bis die anderen reagieren oder passen.
wildpath-refusal-not-acting = **{ $name }**: Keine Aktion ist offen. **{ BOARD("button-more") } → { button-table }** zeigt, wer eine hat.
wildpath-refusal-under-blow = **{ $name }**: Erst muss der Todesstoß beantwortet werden. Versuch es danach noch mal.
wildpath-refusal-not-your-success = Das ist nicht dein Folgezug (**{ $name }**). Falls du einen hast, steht er unter **{ BOARD("button-sheet") }**.
wildpath-refusal-not-your-blow = Dieser Stoß gilt nicht dir (**{ $name }**). Unter **{ BOARD("button-sheet") }** siehst du, was du tun kannst.
wildpath-refusal-not-rolled = **{ $name }**: Es wurde noch nicht gewürfelt. Versuch es danach noch mal.
wildpath-refusal-no-complications = **{ $name }**: keine Komplikation zu entfernen. Wähle jemanden, der eine hat.
wildpath-refusal-lacks-ability = **{ $name }**: Die Eigenschaft { $ability } fehlt. Wähle eine vorhandene, oder lass sie weg.
wildpath-refusal-has-ability = **{ $name }**: Die Eigenschaft { $ability } ist schon da. Wähle eine andere.
wildpath-refusal-ability-blocked = **{ $name }**: { $ability } ist durch eine Komplikation gesperrt. Wähle eine andere Eigenschaft, oder lass sie weg.
wildpath-refusal-ability-used = **{ $name }**: { $ability } wurde in dieser Runde schon genutzt, und jede Eigenschaft zahlt einmal pro Runde. Zahl anders, oder überlass es mir.
wildpath-refusal-ability-free = **{ $name }**: { $ability } ist nicht gesperrt. Wähle eine gesperrte Eigenschaft.
wildpath-refusal-unknown-follow-up = Diesen Folgezug gibt es in diesem Spiel nicht. Unter **{ BOARD("button-sheet") }** siehst du, was du hier tun kannst.
wildpath-refusal-item-gone = **Diesen Gegenstand** hast du nicht. Deine Eigenschaften und deine Ausrüstung stehen unter **{ BOARD("button-sheet") }**.
wildpath-refusal-too-long =
    { $what ->
        [name] Der Name hat { $length } Zeichen, erlaubt sind { $limit }. Kürze ihn und versuch es noch mal.
       *[text] Der Text hat { $length } Zeichen, erlaubt sind { $limit }. Kürze ihn und versuch es noch mal.
    }
wildpath-refusal-assets-full =
    { $limit ->
        [one] **{ $name }**: Mehr als { $limit } Trumpf geht nicht. Erst muss einer gespielt werden.
       *[other] **{ $name }**: Mehr als { $limit } Trümpfe gehen nicht. Erst muss einer gespielt werden.
    }

## Help

wildpath-help-start =
    Eine **Spielleitung** (SL) führt durch die Geschichte. Alle anderen spielen darin eine Figur. Die Würfel sagen nie, ob etwas klappt: Sie sagen, wie oft du die Geschichte an dich reißen und wie oft du andere aufhalten darfst.

    1. Drück **{ BOARD("wildpath-button-join") }** und wähle einen Namen und zwei Eigenschaften. Jede gibt dir pro Runde eine Aktion oder Reaktion extra. Ebenso jeder Gegenstand, der eine deiner Eigenschaften hat.
    2. Die Spielleitung drückt **{ BOARD("wildpath-button-begin") }**.
    3. Drück jede Runde **{ BOARD("wildpath-button-roll") }**. Dann, wie es die Geschichte will, **{ BOARD("wildpath-button-act") }**, **{ BOARD("wildpath-button-react") }** oder **{ BOARD("wildpath-button-pass") }**, und zum Schluss **{ BOARD("wildpath-button-done") }**.

    {""}**{ BOARD("button-sheet") }** zeigt immer, was du hast und tun kannst, und mit **{ wildpath-button-options } → { wildpath-button-portrait }** bekommt deine Figur dort ein Gesicht. Ein Spiel startest du mit `/wildpath start`.
    -# Wildpath stammt von the Warden.
    .title = Wildpath: der Einstieg
wildpath-help-dice =
    Zu Beginn jeder Runde werfen alle vier Fate-Würfel. Einen anderen Wurf gibt es nicht.
    - Jedes **+** ist eine **Aktion** für dich.
    - Jedes **-** ist eine **Reaktion** für dich.
    - Jede **leere Seite** ist eine **Schwierigkeit** für die Spielleitung.

    Deine Würfel sind bis zum Ende der Runde geheim, außer das Spiel wurde mit offenen Würfeln gestartet.

    Ich zahle für dich: erst mit einem Würfel, dann mit Ausrüstung, dann mit einer Eigenschaft. Jede Eigenschaft zahlt pro Runde eine Aktion oder Reaktion, ebenso jeder Gegenstand, der eine deiner Eigenschaften hat. Soll etwas davon in der Geschichte vorkommen, wähle es unter **{ wildpath-form-act.using }**. Was du nicht ausgibst, verfällt am Ende der Runde.
    .title = Wildpath: würfeln und zahlen
wildpath-help-actions =
    Es gibt keine Reihenfolge. Drück **{ BOARD("wildpath-button-act") }**, sag, was deine Figur tut, und wähle ein Ziel, falls es eins gibt.

    Alle anderen dürfen **{ BOARD("wildpath-button-react") }** drücken. Das kostet eine Reaktion, und deine Aktion scheitert. Es wirkt sofort, und die Worte können mit **{ wildpath-button-add-words }** folgen, das immer gratis ist. Die Aktion gelingt, wenn alle, auf die sie wartet, **{ BOARD("wildpath-button-pass") }** drücken oder die Zeit abläuft. Verbraucht ist die Aktion so oder so.

    Eine Aktion wartet auf ihr Ziel und auf alle, die wachsam sind, wie meist die Spielleitung. Sie wartet auch auf die, die gar nicht reagieren können, Passen verrät also nichts.

    Drück **{ BOARD("wildpath-button-done") }**, wenn du nichts mehr anfangen willst. Reagieren kannst du weiterhin. Die Runde endet, wenn alle fertig sind oder die Spielleitung es sagt.
    .title = Wildpath: handeln und reagieren
wildpath-help-follow-ups =
    Nach einem Erfolg bekommst du für 1 weitere Aktion einen Folgezug. Darauf kann niemand reagieren. Er steht dir offen, bis du wieder handelst, **{ BOARD("wildpath-button-follow-up") } → { wildpath-button-decline }** drückst oder fertig bist.

    Eine **Komplikation** sperrt eine Eigenschaft deines Ziels oder eines Gegenstands, den es trägt. Jede kostet ein Herz, und wer das letzte verliert, ist besiegt: ❤️🖤🖤 heißt, die nächste reicht. Wer siegt, erzählt, wie, und es muss nicht der Tod sein.

    Ein **Trumpf** ist eine Ausnahme von den Regeln, aufgehoben für später. Pro Runde kannst du einen holen. Spiel ihn unter **{ BOARD("button-sheet") }**, und du kannst:
    - eine fremde offene Aktion zu deinen Gunsten **umlenken**;
    - einen Todesstoß **abwehren**, der auf deine Antwort wartet;
    - eine beliebige Komplikation **entfernen**;
    - die Spielleitung um jede andere **Ausnahme** bitten.

    Ein Erfolg überwindet außerdem ein Hindernis ohne Eigenschaften oder lässt dich ein herumliegendes Requisit gratis nehmen.
    .title = Wildpath: Komplikationen und Trümpfe
wildpath-help-away =
    Das stellst du unter **{ BOARD("button-sheet") } → { wildpath-button-options }** ein. Alle sehen es, und es gilt über die Runde hinaus.

    {""}**Wachsam:** Jede Aktion wartet auf dich, egal gegen wen sie geht.

    {""}**In Deckung:** Als Ziel reagierst du sofort, wenn du zahlen kannst. Wenn nicht, wirst du wie üblich gefragt, ein aufmerksamer Tisch errät also vielleicht, dass du nichts mehr hast.

    {""}**Abwesend:** Lässt du zweimal in Folge die Zeit ablaufen oder machst per Post eine ganze Runde keinen Zug, würfle und verteidige ich für dich, und niemand wartet. Jeder Zug holt dich zurück.
    .title = Wildpath: wachsam, in Deckung, abwesend
wildpath-help-directing =
    Du würfelst nicht. Die leeren Würfelseiten der anderen sind deine **Schwierigkeiten**, und jede zahlt eins davon:
    - Aktion, Reaktion oder Komplikation eines NPCs;
    - einen neuen NPC, ein Hindernis oder ein Requisit (vor Spielbeginn gratis).

    Alles andere ist gratis: erzählen, ein Bild zeigen, als NPC sprechen, Eigenschaften verleihen, Dinge übergeben, entfernen und zurückholen und Werte anpassen.

    Unter **{ BOARD("button-sheet") }** und **{ wildpath-button-tools }** gibt es für alles einen Button, und **{ wildpath-button-inspire }** liefert Einfälle, die mit einem Druck im Spiel sind. **{ BOARD("wildpath-button-act") }**, **{ BOARD("wildpath-button-say") }**, **{ BOARD("wildpath-button-react") }**, **{ BOARD("wildpath-button-pass") }** und **{ BOARD("wildpath-button-done") }** am Tisch funktionieren auch für dich. Meldet sich jemand nicht mehr, nimm **{ wildpath-button-roll-rest }**, **{ wildpath-button-resolve }** oder **{ wildpath-button-next-round }**.
    .title = Wildpath: leiten

## Commands

command-wildpath = Spiel das Erzählspiel Wildpath oder deine Figur in einem Ableger
command-wildpath-start = Hier eine Wildpath-Lobby öffnen, mit dir oder dem Computer als SL
    .dice = Würfel bis zum Rundenende geheim (Standard) oder offen
    .premise = Ein, zwei Sätze zur Ausgangslage
    .adventure = Eine fertige Geschichte: eine von mir oder aus dem Regal dieses Servers
    .file = Ein eigenes Abenteuer als Markdown-Datei. Der Tisch sieht die Datei nie
    .director = Mit Computer leite ich ein Abenteuer, und du kannst mitspielen
command-wildpath-join = Eine Figur erstellen oder in der Lobby ändern
    .name = Der Name deiner Figur
    .ability1 = Jede gibt pro Runde 1 Aktion oder Reaktion extra
    .ability2 = Eine andere Eigenschaft
    .item = Ein Gegenstand mit deiner ersten Eigenschaft (falls erlaubt)
    .description = Wer das ist
command-wildpath-roll = Die vier Würfel der Runde werfen oder ansehen
command-wildpath-act = Für eine Aktion etwas in der Geschichte tun
    .text = Was passiert, in deinen Worten
    .target = Gegen wen oder was
    .using = Eigenschaft oder Gegenstand zum Zahlen; wird erwähnt
    .then = Sofortiger Folgezug bei Erfolg, für 1 weitere Aktion
    .last = Danach in dieser Runde fertig sein, egal wie es ausgeht
command-wildpath-react = Für eine Reaktion eine offene Aktion stoppen
    .text = Was passiert, in deinen Worten
    .actor = Wessen Aktion; sonst die älteste, die auf dich wartet
    .using = Eigenschaft oder Gegenstand zum Zahlen; wird erwähnt
command-wildpath-pass = Eine offene Aktion zulassen
    .actor = Wessen Aktion; sonst alle, die auf dich warten
    .round = Ich passe heimlich für dich, bis die Runde endet
command-wildpath-complicate = Nach deinem Erfolg eine Eigenschaft des Ziels sperren
    .ability = Welche Eigenschaft; sonst die erste
    .item = Einen Gegenstand des Ziels treffen
    .text = Was passiert, in deinen Worten
    .using = Eigenschaft oder Gegenstand zum Zahlen; wird erwähnt
command-wildpath-asset = Nach deinem Erfolg einen Trumpf für später holen
    .name = Wie er heißt
    .using = Eigenschaft oder Gegenstand zum Zahlen; wird erwähnt
command-wildpath-take = Das Requisit, das du erreicht hast, gratis aufheben
command-wildpath-decline = Auf den Folgezug verzichten
command-wildpath-spend = Einen Trumpf für eine Ausnahme spielen
    .use = Wofür
    .asset = Welcher Trumpf; sonst dein ältester
    .target = Wessen Aktion oder wessen Komplikation
    .ability = Die gesperrte Eigenschaft
    .text = Wie es geschieht, oder welche Ausnahme du willst
command-wildpath-accept-defeat = Einen Todesstoß hinnehmen
command-wildpath-give = Jemandem ein Stück Ausrüstung geben
    .item = Was
    .to = Wem
command-wildpath-done = Sagen, dass du in dieser Runde fertig bist
command-wildpath-watch = Bei jeder Aktion gefragt werden, egal gegen wen
    .setting = An oder aus
command-wildpath-guard = Als Ziel sofort und ungefragt reagieren
    .setting = An oder aus
command-wildpath-say = Deine Figur etwas sagen lassen, gratis
    .text = Was passiert, in deinen Worten
command-wildpath-portrait = Deiner Figur ein Gesicht geben, als SL einem NPC
    .emoji = Ein Emoji, das vor dem Namen steht
    .picture = Das Bild neben ihren Worten
    .target = Für die SL: welcher NPC
    .description = Was es zeigt, für alle, die es nicht sehen
command-wildpath-fate = Erzählen, was aus Besiegten wird
    .text = Getötet, verjagt, umgestimmt: Du entscheidest
    .target = Wessen Schicksal; sonst das neueste
    .outcome = Ein gewonnener NPC bleibt, mit euch verbündet

command-director = Wildpath oder einen Ableger als Spielleitung führen
command-director-begin = Die Lobby schließen und Runde 1 starten
command-director-next-round = Diese Runde beenden und die nächste starten
command-director-roll-rest = Für alle Übrigen würfeln
command-director-resolve = Nicht länger auf Antworten zu Aktion oder Todesstoß warten
    .actor = Wessen Aktion oder wem der Stoß gilt; sonst das Älteste
command-director-act = Einen NPC handeln lassen, für 1 Schwierigkeit
    .npc = Wer handelt
    .text = Was passiert, in deinen Worten
    .target = Gegen wen oder was
    .then = Sofortiger Folgezug bei Erfolg, für 1 weitere Schwierigkeit
    .last = Danach in dieser Runde fertig sein, egal wie es ausgeht
command-director-react = Eine offene Aktion stoppen, für 1 Schwierigkeit
    .npc = Welcher NPC oder welches Hindernis; sonst das Ziel
    .text = Was passiert, in deinen Worten
    .actor = Wessen Aktion; sonst die älteste, die auf dich wartet
command-director-complicate = Nach NPC-Erfolg eine Komplikation setzen, für 1 Schwierigkeit
    .npc = Wessen Erfolg
    .ability = Welche Eigenschaft; sonst die erste
    .item = Einen Gegenstand des Ziels treffen
    .text = Was passiert, in deinen Worten
command-director-npc = Ein neuer NPC, für 1 Schwierigkeit (in der Lobby gratis)
    .name = Ein Name, den es noch nicht gibt
    .ability1 = Jede Eigenschaft hält eine Komplikation mehr aus
    .ability2 = Eine andere Eigenschaft
    .text = Was die anderen sehen
command-director-challenge = Ein neues Hindernis, für 1 Schwierigkeit (in der Lobby gratis)
    .name = Ein Name, den es noch nicht gibt
    .ability = Ohne Eigenschaft reicht jeder Erfolg
    .text = Was die anderen sehen
command-director-prop = Ein neues Requisit, für 1 Schwierigkeit (in der Lobby gratis)
    .name = Ein Name, den es noch nicht gibt
    .ability = Wer sie auch hat, bekommt pro Runde 1 Aktion oder Reaktion mehr
    .holder = Wer es hat; sonst liegt es in der Szene
    .text = Was die anderen sehen
command-director-say = Als NPC sprechen, gratis
    .npc = Wer spricht
    .text = Was gesagt wird
command-director-narrate = Ein Stück Geschichte erzählen, gratis
    .text = Was passiert, in deinen Worten
    .picture = Ein Bild dazu
    .description = Was es zeigt, für alle, die es nicht sehen
command-director-grant = Eine weitere Eigenschaft verleihen
    .target = Wer sie erhält
    .ability = Welche
command-director-give = Ein Requisit übergeben oder in der Szene ablegen
    .item = Welches Requisit
    .to = Wer es bekommt; zum Ablegen weglassen
command-director-remove = Etwas aus der Szene nehmen
    .target = Was
command-director-restore = Besiegtes oder Entferntes ohne Komplikationen zurückholen
    .target = Was
command-director-rule = Die älteste Bitte beantworten: um eine Ausnahme oder um anderswo Erspieltes
    .verdict = Ein Trumpf ist nur weg, wenn du es erlaubst
command-director-adjust = Einen Wert anpassen; der Tisch erfährt es
    .what = Welcher Wert
    .by = Wie viel dazu, oder mit Minus, wie viel weg
    .target = Wessen; bei Schwierigkeiten unnötig
command-director-inspire = Passende Ideen, nur für dich, mit einem Druck im Spiel
