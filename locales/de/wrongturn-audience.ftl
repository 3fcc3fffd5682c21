wrongturn-button-along = Mitraten
wrongturn-button-bet-word = Wort dazu raten
wrongturn-button-vote = Alle: Wer hat am besten angepriesen?
wrongturn-button-watch = Ins Publikum
wrongturn-button-audience-off = Publikum aus
wrongturn-button-audience-on = Publikum an
wrongturn-call-good = Gut
    .sign = Es klingt zu schön, um wahr zu sein
wrongturn-call-bad = Schlecht
    .sign = Die Mängel werden als Vorzüge verkauft
wrongturn-call-useless = Nutzlos
    .sign = Gelobt wird nur das Aussehen
wrongturn-form-bet = Dein Tipp zu { $npc }
    .word = Um welches Wort dreht sich der Laden?
    .word-hint = Ein Wort, gezeigt mit der Lösung. Falsch kostet nichts. Dein eigenes Wort bringt keinen Punkt.
    .goods = Und die Ware ist …
    .goods-hint = Geheim, bis die Karte aufgedeckt wird. Beantworte eine Frage oder beide.
wrongturn-bet-none = Ist die Ware gut, schlecht oder nutzlos? Niemand sieht deinen Tipp, bis die Karte aufgedeckt wird.
wrongturn-bet = 🎟️ Dein Tipp steht. { $parts }
    .word = Wort: **{ $word }**
    .call = Ware: **{ $call }**
    .sealed = -# Du kannst ihn ändern, bis das Wort gezeigt wird.
wrongturn-more-people = { $count } weitere
wrongturn-guesses-right = 👂 Vom Rand aus erraten: **{ $names }**
wrongturn-guesses-writer = -# Kein Punkt für { $name }: Es war das eigene Wort.
wrongturn-guesses-wrong = 💭 Andere Theorien: { $guesses }
    .one = „{ $guess }“ ({ $names })
wrongturn-calls = -# Tipps: { $calls }. Nicht reingefallen: { $names }
    .fooled = -# Tipps: { $calls }. Alle sind reingefallen.
wrongturn-sharpest-ear = { $points ->
    [one] 👂 Feinstes Gehör: **{ $names }**, mit { $points } Treffer
   *[other] 👂 Feinstes Gehör: **{ $names }**, mit { $points } Treffern
}
wrongturn-best-pitch = 🏆 Beste Verkaufsrede: **{ $names }**
    .open = (nach den bisherigen Stimmen)
wrongturn-secret-voted = Deine Stimme geht an **{ $npc }**. Du kannst sie bis zum nächsten Spiel ändern.
wrongturn-board-crowd = { $pace ->
    [post] Das macht { $visits } Besuche nacheinander: per Post eine Woche oder mehr.
   *[other] Das macht { $visits } Besuche: etwa { $minutes } Minuten.
}
    .offer = Das Publikum rät bei jedem mit.
wrongturn-watching = Du sitzt schon im Publikum. Drück bei jedem Besuch auf **{ BOARD("wrongturn-button-along") }**.
wrongturn-board-along = -# Alle anderen dürfen auch raten:
wrongturn-help-along = Alle anderen, mit oder ohne Platz, können mit **{ BOARD("wrongturn-button-along") }** das Wort raten und die Ware einschätzen, nur für den Ruhm.
wrongturn-event-went-to-watch = Ein Platz im Publikum für { $name }.
wrongturn-event-audience-set = { $open ->
    [true] Das Publikum ist dabei: Wer zuschaut, darf mitraten und abstimmen.
   *[false] Das Publikum ist aus: Nur wer mitspielt, darf mitraten und abstimmen.
}
wrongturn-refusal-audience-closed = Der Host hat das Publikum ausgeschaltet: Nur wer mitspielt, darf mitraten und abstimmen. Zuschauen darfst du gern.
wrongturn-refusal-audience-full = Ausverkauft: { $max } Leute raten schon mit. Schau gern weiter zu. Im nächsten Spiel sind alle Plätze wieder frei.
wrongturn-refusal-audience-host-only = Nur der Host kann das Publikum ein- und ausschalten.
wrongturn-refusal-adventurer-cannot-bet = Mitraten ist für alle, die zuschauen. Dein Tipp zählt wirklich: Drück auf **{ BOARD("wrongturn-button-guess") }**.
wrongturn-refusal-seller-cannot-bet = Netter Versuch, aber das ist dein eigener Laden. In allen anderen darfst du mitraten.
wrongturn-refusal-nothing-to-bet-on = Gerade läuft kein Besuch. Mitraten kannst du, sobald der Held einen Laden betritt.
wrongturn-refusal-bets-closed = Das Wort ist schon gezeigt, für diesen Laden gibt es keine Tipps mehr.
wrongturn-refusal-empty-bet = Der Tipp war leer. Rate das Wort, schätze die Ware ein oder beides.
wrongturn-refusal-no-such-pitch = Diese Verkaufsrede steht nicht zur Wahl. Nimm das Menü unter dem Ende.
wrongturn-refusal-own-pitch = Das war eine feine Rede, aber für die eigene darfst du nicht stimmen. Wähl eine andere.
command-wrongturn-bet = Geheim mitraten: das Wort raten und die Ware einschätzen
    .word = Das eine Wort, um das sich der Laden dreht
    .goods = Was die Ware deiner Meinung nach taugt
