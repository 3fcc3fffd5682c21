## Names

wrongturn-title = Wrongturn
wrongturn-summary = Impro-Komödie: Ein Held kauft in einem Dorf ein, das nichts hat, was Helden brauchen. Für 3 bis 12 oder allein mit Computern; 15 bis 45 Minuten.
wrongturn-part-adventurer = Held
wrongturn-part-mayor = Bürgermeister
wrongturn-part-npc = NPC
wrongturn-cast-adventurer = { $count ->
    [one] **Held:** { $names }
   *[other] **Helden:** { $names }
}
wrongturn-cast-mayor = { $count ->
   *[other] **Bürgermeister:** { $names }
}
wrongturn-cast-npc = { $count ->
    [one] **NPC:** { $names }
   *[other] **NPCs:** { $names }
}
wrongturn-earlier = { $name } (früher)
wrongturn-as-shopkeeper = { $name } als { $shopkeeper }
wrongturn-described = **{ $name }.** { $about }
wrongturn-counted-need = { $copies ->
    [1] **{ $need }**
    [2] **{ $need }** (zweimal)
   *[other] **{ $need }** ({ $copies }-mal)
}
wrongturn-rating-family = Familie
    .meaning = für jedes Alter
wrongturn-rating-teen = Jugendliche
    .meaning = höchstens frech
wrongturn-rating-adult = Erwachsene
    .meaning = nicht jugendfrei

## Buttons

wrongturn-button-join = NPC sein
wrongturn-button-be-adventurer = Held sein
wrongturn-button-be-mayor = Bürgermeister sein
wrongturn-button-begin = Los
wrongturn-button-words = Wörter wählen
wrongturn-button-numbers = Zahlen wählen
wrongturn-button-detail = Detail dazu
wrongturn-button-reroll = Neues Dorf
wrongturn-button-repeats = Doppeltes tauschen
wrongturn-button-roll-need = Neu würfeln
wrongturn-button-visit = Zu { $npc }
wrongturn-button-plan = Wunsch wählen
wrongturn-button-offer = Ware notieren
wrongturn-button-line-as-offer = Das ist mein Angebot
wrongturn-button-redraw = Neues Wort
wrongturn-button-nudge =
    { $again ->
        [true] Noch ein Schubs
       *[false] Gib mir einen Schubs
    }
wrongturn-button-portrait = Porträt
wrongturn-button-guess = Wort raten
wrongturn-button-no-guess = Nicht raten
wrongturn-button-clue =
    { $clue ->
        [1] Ein Hinweis
       *[other] Noch ein Hinweis
    }
wrongturn-button-accept = Annehmen
wrongturn-button-decline = Ablehnen
wrongturn-button-close-enough = Gelten lassen
wrongturn-button-reveal = Aufdecken
wrongturn-button-next-card = Nächste Karte
wrongturn-button-reveal-early = Vorzeitig aufdecken…
wrongturn-button-reveal-now = Jetzt aufdecken

## The board

wrongturn-board-lobby = **Lobby: { $seated } am Tisch**, Platz für { $max }
wrongturn-board-premise = Ein **Held** geht einkaufen. Alle anderen sind **NPCs** und haben etwas ganz anderes im Angebot. Den Rest lernt ihr unterwegs.
wrongturn-board-more-players = { $missing ->
    [one] Es fehlt noch { $missing } Person: Drück **{ BOARD("wrongturn-button-join") }**. Dann drückt { $host } auf **{ BOARD("wrongturn-button-begin") }**.
   *[other] Es fehlen noch { $missing } Personen: Drückt **{ BOARD("wrongturn-button-join") }**. Dann drückt { $host } auf **{ BOARD("wrongturn-button-begin") }**.
}
wrongturn-board-begin = Sobald alle da sind, drückt { $host } auf **{ BOARD("wrongturn-button-begin") }**.
wrongturn-board-rating = Freigabe: { $rating } ({ $meaning }).
wrongturn-board-mayor = { $numbersBy ->
    [mayor] Der Bürgermeister ist ein NPC mit ein paar Pflichten und schreibt die Karten.
   *[bot] Der Bürgermeister ist ein NPC mit ein paar Pflichten.
}
wrongturn-board-unclaimed = Freie Rollen werden ausgelost.
wrongturn-board-hat =
    {""}**Füllt den Hut**
    Jeder NPC gibt 2 oder 3 geheime Wörter ab und zieht später eins, um einen Laden darum zu bauen.
wrongturn-board-words = Wir warten auf { $npcs }: **{ BOARD("wrongturn-button-words") }** drücken.
wrongturn-board-computer-words = Die Computerspieler denken sich Wörter aus. Die Läden öffnen gleich.
wrongturn-board-numbers = Wir warten darauf, dass { $mayor } die Karten schreibt.
wrongturn-board-first-visit = { $count ->
    [one] **Wohin zuerst?** Noch { $count } Laden
   *[other] **Wohin zuerst?** Noch { $count } Läden
}
wrongturn-board-next-visit = { $count ->
    [one] **Wohin jetzt?** Noch { $count } Laden
   *[other] **Wohin jetzt?** Noch { $count } Läden
}
wrongturn-board-pick = Wir warten auf { $adventurer }: Wähle einen NPC. Gesucht: { $need }.
wrongturn-board-visit = **Im Laden von { $npc }**
wrongturn-board-scene = { $pace ->
    [voice] Wir warten auf { $both }: Spielt die Szene im Sprachchat.
   *[other] Wir warten auf { $both }: Spielt die Szene hier im Chat.
}
wrongturn-board-computer-pitch = { $npc } kramt unter der Theke…
wrongturn-board-choices = { $both ->
    [true] Wir warten auf zwei Entscheidungen von { $adventurer }:
   *[false] Wir warten auf eine letzte Entscheidung von { $adventurer }:
}
wrongturn-board-ready =
    {""}**Der Einkauf ist erledigt**
    Wir warten darauf, dass { $adventurer } die erste Karte aufdeckt. Danach stehen alle Angebote fest.
wrongturn-board-revealing = { $count ->
    [one] **Noch eine Karte**
        Wir warten darauf, dass { $name } sie aufdeckt und das Schicksal der Welt erfährt.
   *[other] **Noch { $count } Karten**
        Wir warten darauf, dass { $name } die nächste aufdeckt.
}
wrongturn-board-no-adventurer =
    {""}**Der Held ist weg**
    { $early ->
        [true] Wir warten auf { $host }: Gib den Platz jemandem, der keine Karte gesehen hat, oder drück **{ BOARD("wrongturn-button-reveal-early") }**, um mit dem abzurechnen, was im Rucksack ist.
       *[false] Wir warten auf { $host }: Gib den Platz jemandem, der keine Karte gesehen hat, oder drück **{ BOARD("wrongturn-button-reveal") }**, um mit dem abzurechnen, was im Rucksack ist.
    }
wrongturn-board-end =
    {""}**Erzählt es gemeinsam.** { $question }
    { $pace ->
        [voice] -# Haltet die besten Sätze mit `/game epilogue` fest. Mit **{ BOARD("button-again") }** wird jemand anderes Held.
       *[other] -# Haltet die besten Sätze mit **{ BOARD("button-epilogue") }** fest. Mit **{ BOARD("button-again") }** wird jemand anderes Held.
    }
wrongturn-board-end-alone =
    {""}**Du hast das letzte Wort.** { $question }
    { $pace ->
        [voice] -# Antworte mit `/game epilogue`, wenn du magst. **{ BOARD("button-again") }** führt in ein neues Dorf, und dort können andere dazukommen.
       *[other] -# Antworte mit **{ BOARD("button-epilogue") }**, wenn du magst. **{ BOARD("button-again") }** führt in ein neues Dorf, und dort können andere dazukommen.
    }
wrongturn-board-closed =
    {""}**Geschlossen**
    Dieses Spiel wurde vorzeitig beendet. `/wrongturn start` öffnet ein neues.

## The tally

wrongturn-evening = { $games ->
    [one] **Der Stand nach { $games } Spiel**
   *[other] **Der Stand nach { $games } Spielen**
}
wrongturn-evening-results = - { $name } als Held: { $totals }
wrongturn-evening-best = { $sales ->
    [one] - Größtes Verkaufstalent: **{ $names }**, mit { $sales } Verkauf
   *[other] - Größtes Verkaufstalent: **{ $names }**, mit { $sales } Verkäufen
}
wrongturn-evening-waiting = - Noch nicht Held gewesen: { $names }
wrongturn-evening-complete = - **Alle waren einmal Held.** Hört hier auf oder dreht noch eine Runde.

## In the list of stories

wrongturn-outcome-lobby = Die Runde findet sich zusammen.
wrongturn-outcome-hat = Der Hut wird gefüllt.
wrongturn-outcome-visits = { $adventurer } kauft in { $village } ein.
wrongturn-outcome-stopped = Die Läden haben früher zugemacht.
wrongturn-outcome-success = { $adventurer } war in { $village } einkaufen und hat die Welt gerettet ({ $total }).
wrongturn-outcome-failure = { $adventurer } war in { $village } einkaufen und hat die Welt ins Verderben gestürzt ({ $total }).
wrongturn-outcome-zero = { $adventurer } war in { $village } einkaufen, und jemand anderes hat die Welt gerettet ({ $total }).

## Chores and lessons

wrongturn-chore-numbers = { $names }: Als Bürgermeister schreibst du die Karten.
wrongturn-chore-reroll = { $names }: Als Bürgermeister darfst du dieses Dorf tauschen.
wrongturn-chore-repeats = { $names }: Auf deinem Zettel steht etwas doppelt. Das darf so bleiben.
wrongturn-chore-offer = { $names }: Was bietest du stattdessen an? Es kommt im Ende vor.
wrongturn-chore-close-enough = { $names }: War der Tipp fast richtig?

wrongturn-lesson-cards = Die geheime Karte jedes NPCs, unter **{ BOARD("button-sheet") }**, sagt, wie gut die Ware ist, von { $lowest } bis { $highest }. Zusammen ergeben die Karten null, und der Held braucht mehr als null Punkte.
wrongturn-lesson-cards-alone = Du spielst den Helden und brauchst mehr als null Punkte, um die Welt zu retten. Die Ware jedes Ladens ist insgeheim { $lowest } bis { $highest } wert, zusammen ergibt das null. Kauf das Gute und lass das Schlechte liegen.
wrongturn-lesson-scene = -# { $adventurer }: Frag danach und bleib ernst. { $npc }: Biete etwas anderes an und bau deinen Laden um das Wort, das unter **{ BOARD("button-sheet") }** steht.
wrongturn-lesson-shop = -# Gesagt wird es nie. Hinweise kosten nichts.
wrongturn-lesson-claims = -# Gute Ware klingt zu schön, um wahr zu sein. Bei schlechter Ware werden Mängel als Vorzüge verkauft. Nutzlose sieht nur hübsch aus.
wrongturn-lesson-guess = -# Rate das Wort des Ladens: richtig +1, falsch -1.
wrongturn-lesson-choose = -# Nimmst du an, zählt die verdeckte Karte zu deinen Punkten, ob gut oder schlecht.

## The overview

wrongturn-overview-needs = Noch gesucht: { $needs }.
wrongturn-overview-visit = { $choice ->
    [accepted] **{ $need } bei { $npc }:** angenommen
    [declined] **{ $need } bei { $npc }:** abgelehnt
   *[undecided] **{ $need } bei { $npc }:** noch offen
}
wrongturn-overview-offer = Stattdessen im Angebot:

## What the channel is told

wrongturn-event-opened =
    # Wrongturn
    Ein Held braucht Ausrüstung. Dieses Dorf hat keine und lässt sich davon nicht aufhalten.
wrongturn-event-next-adventurer = Diesmal darf sich { $name } verlaufen.
wrongturn-event-opened-again =
    # Wrongturn
    { $name } zieht wieder los und hält die Landkarte sehr sorgfältig verkehrt herum.
wrongturn-event-seated = { $role ->
    [adventurer] { $name } ist dabei, als Held.
    [mayor] { $name } ist dabei, als Bürgermeister.
   *[npc] { $name } ist dabei, als NPC.
}
wrongturn-event-begun = ## Willkommen in Wrongturn
wrongturn-event-needs = Auf dem Einkaufszettel des Helden: { $needs }.
wrongturn-event-village-rolled = { $mayor } dreht kraft Amtes die Landkarte um. In Wahrheit ist das hier:
wrongturn-event-detail-added = { $name } weiß noch etwas über das Dorf:
wrongturn-event-need-changed = { $adventurer } streicht einmal **{ $from }** und schreibt dafür: { $to }
wrongturn-event-need-added = Neu auf dem Einkaufszettel: **{ $need }**.
wrongturn-event-need-removed = Vom Einkaufszettel gestrichen: **{ $need }**.
wrongturn-event-need-restored = Zurück auf dem Einkaufszettel: **{ $need }**.
wrongturn-event-words-in = Die Wörter von { $name } sind im Hut.
wrongturn-event-numbers-in = { $name } hat kraft Amtes die Karten geschrieben.
wrongturn-event-numbers-dropped = { $cause ->
    [new-mayor] Der alte Bürgermeister nimmt seine Zahlen mit. Der neue schreibt die Karten noch einmal.
   *[card-count] Die Zahlen des Bürgermeisters passen nicht mehr: Jetzt braucht es { $cards } Karten, eine pro NPC. Sie müssen neu geschrieben werden.
}
wrongturn-event-shopkeeper-named = Deine Figur heißt **{ $shopkeeper }**. Was ein Proxy-Bot unter diesem Namen postet, gilt als deins.
wrongturn-event-shopkeeper-unnamed = Deine Figur hat keinen Namen mehr.
wrongturn-event-dealt = Es spricht sich herum, dass Kundschaft da ist. Die Läden öffnen.
wrongturn-event-visit = ## Besuch { $ordinal }: { $adventurer } bei { $npc }
wrongturn-event-request = **{ $adventurer }** sucht: **{ $need }**
wrongturn-event-redrawn = Das Wort liegt wieder im Hut, und du hast ein anderes gezogen.
wrongturn-event-portrayed = Neues Gesicht: **{ $name }**.
wrongturn-event-guessed = { $verdict ->
    [none] { $adventurer } riskiert keinen Tipp. Das Wort war **{ $word }**.
    [right] { $adventurer } tippt auf „{ $guess }“. Richtig! Das Wort war **{ $word }**: +1.
   *[wrong] { $adventurer } tippt auf „{ $guess }“. Nein! Das Wort war **{ $word }**: -1.
}
wrongturn-event-ruled-close = { $npc } lässt „{ $guess }“ als **{ $word }** gelten. Aus -1 wird +1.
wrongturn-event-chose = { $choice ->
    [accepted] { $adventurer } **nimmt an** und steckt die Karte von { $npc } verdeckt ein.
   *[declined] { $adventurer } **lehnt ab** und verlässt den Laden von { $npc } höflich im Rückwärtsgang.
}
wrongturn-event-visit-cut-short = { $undecided ->
    [true] Bei { $npc } geht der Rollladen runter. Das Angebot gilt als abgelehnt.
   *[false] Bei { $npc } geht der Rollladen runter.
}
wrongturn-event-unguessed = Das Wort war **{ $word }** und bleibt ungeraten.
wrongturn-event-left = { $role ->
    [adventurer] Wrongturn winkt { $name } (Held) zum Abschied.
    [mayor] Wrongturn winkt { $name } (Bürgermeister) zum Abschied.
   *[npc] Wrongturn winkt { $name } (NPC) zum Abschied.
}
wrongturn-event-came-back = { $role ->
    [adventurer] { $name } ist zurück, als Held.
    [mayor] { $name } ist zurück, als Bürgermeister.
   *[npc] { $name } ist zurück, als NPC.
}
wrongturn-event-handed-over = { $role ->
    [adventurer] { $name } löst { $from } als Held ab. Im Dorf merkt es niemand.
    [mayor] { $name } löst { $from } als Bürgermeister ab. Im Dorf merkt es niemand.
   *[npc] { $name } löst { $from } als NPC ab. Im Dorf merkt es niemand.
}
wrongturn-event-mayor-appointed = { $name } stand gerade am nächsten und ist jetzt Bürgermeister.
wrongturn-event-back-to-lobby = { $lacking ->
    [adventurer] Ohne Held kein Spiel. Der Hut wird geleert, und es geht zurück in die Lobby.
   *[players] Zum Spielen braucht es { $min }. Der Hut wird geleert, und es geht zurück in die Lobby.
}
wrongturn-event-stopped = Wrongturn schließt heute früher und behält seine Geheimnisse für sich.

## The reveal

wrongturn-reveal-early-question = { $count ->
    [one] Das Spiel jetzt beenden, obwohl noch { $count } Besuch aussteht ({ $npcs })? Die Karten werden aufgedeckt, und das ist endgültig.
   *[other] Das Spiel jetzt beenden, obwohl noch { $count } Besuche ausstehen ({ $npcs })? Die Karten werden aufgedeckt, und das ist endgültig.
}
wrongturn-reveal-opening =
    ## Der Kassensturz
    Eine Meile hinter { $village } setzt sich { $adventurer } auf einen Stein und sieht sich die Einkäufe einmal genauer an.
wrongturn-reveal-visit = **{ $npc }** zum Thema **{ $need }**
wrongturn-reveal-unvisited = **{ $npc }** bekam keinen Besuch und hatte **{ $card }**. Das zählt nicht.
wrongturn-verdict-none = Das Wort war **{ $word }**. Nicht geraten: { $score }
wrongturn-verdict-right = Das Wort war **{ $word }**. Richtig geraten: { $score }
wrongturn-verdict-close = Das Wort war **{ $word }**. „{ $guess }“ ging durch: { $score }
wrongturn-verdict-wrong = Das Wort war **{ $word }**. „{ $guess }“ war falsch: { $score }
wrongturn-reveal-card = { $choice ->
    [accepted] Angenommen, und die Karte ist… **{ $card }**.
   *[declined] Abgelehnt. Die Karte wäre { $card } gewesen.
}
wrongturn-reveal-so-far = ### Bisher: { $total }
wrongturn-reveal-total = ## Endstand: { $total }

## Sheets and secrets

wrongturn-sheet-adventurer = Du spielst **den Helden**. Du besuchst jeden NPC, errätst das geheime Wort hinter dem Laden und nimmst das Angebot an oder nicht. Karten siehst du erst am Ende.
wrongturn-sheet-mayor = Du spielst **den Bürgermeister**: einen NPC mit ein paar Pflichten und ohne Macht.
wrongturn-sheet-npc = Du spielst **einen NPC**: Du wohnst im Dorf und hast etwas zu verkaufen, nur nie das Verlangte.
wrongturn-sheet-can-join = Du spielst noch nicht mit. Drück **{ BOARD("wrongturn-button-join") }** oder nimm `/wrongturn join`.
wrongturn-sheet-watching = Diesmal schaust du zu. Du kannst beim nächsten Spiel einsteigen, oder der Host gibt dir mit `/game replace` einen Platz.
wrongturn-sheet-over = Das Spiel ist vorbei, du hast also keine Geheimnisse mehr. Die Geschichte steht in `/game recap`.
wrongturn-secret-card =
    {""}**Deine Zahl: { $number }**
    { $cue }
    -# Die Zahl zählt nur, wenn der Held dein Angebot annimmt. Verrate sie niemandem.
wrongturn-cue-good = Deine Ware ist wirklich **gut**, also lass sie **zu schön klingen, um wahr zu sein**. Versprich das Blaue vom Himmel. Zwinkere. Sei gekränkt, wenn man zweifelt.
wrongturn-cue-bad = Deine Ware ist wirklich **schlecht**, also **verkauf ihre Mängel als Vorzüge**. Sie brennt nicht, sie ist selbstwärmend. Sie beißt nicht, sie sucht Nähe.
wrongturn-cue-neutral = Deine Ware kann **gar nichts**, also **lobe nur ihr Aussehen**. Wozu sie gut ist? Egal. Schau dir die Verarbeitung an.
wrongturn-secret-scene =
    ### Kundschaft!
    {""}**Dein Wort: { $word }**
    {""}**Deine Zahl: { $number }**
    Der Held sucht: **{ $need }**. So etwas hast du nicht. Biete etwas anderes an und **bau deinen Laden, dich selbst oder deine Ware um dein Wort herum**. Sagen musst du es nie.
wrongturn-secret-word-erased = Wer dieses Wort geschrieben hat, hat es gelöscht. Spiel mit dem weiter, das du hattest, und drück **{ BOARD("wrongturn-button-close-enough") }**, wenn es erraten wird.
wrongturn-secret-mannerism = -# Noch keine Rolle im Kopf? { $suggestion }
wrongturn-secret-redraw = -# Du kannst dein Wort nicht lesen? Drück **{ BOARD("button-sheet") }**, dann **{ wrongturn-button-redraw }**. Das geht einmal.
wrongturn-nudge =
    { $turn ->
        [0] Dein Laden besteht daraus, so gut es eben ging: **{ $word }**. Was fällt der Kundschaft zuerst auf?
        [1] Unter deiner Schürze bist du heimlich: **{ $word }**. Was verrät dich?
        [2] **{ $word }**: Wie klingt das, wie riecht es, wie fühlt es sich an? So ist jetzt der ganze Laden.
        [3] **{ $word }**: Was tut das? Deine Ware tut es auch, nur viel zu sehr.
        [4] Deine größte Angst: **{ $word }**. Welche Vorkehrungen hast du getroffen?
        [5] Dein Heiligtum: **{ $word }**. Was muss die Kundschaft tun, bevor sie eintritt?
        [6] **{ $word }**: Wo findet man das sonst? Dort steht dein Laden, oder er tut so.
        [7] Letzte Woche ging hier etwas schief. Stichwort: **{ $word }**. Du räumst immer noch auf.
        [8] Wer dich großgezogen hat: **{ $word }**. Die Gewohnheiten der Familie hast du behalten.
        [9] Beschreibe **{ $word }** für jemanden, der nie davon gehört hat. Genau das verkaufst du.
        [10] **{ $word }**: Was gehört dazu? Füll damit die Regale und lass eine auffällige Lücke.
       *[other] Deine einzige Währung: **{ $word }**. Aus Höflichkeit sprichst du es nicht aus. Deute es an.
    }
wrongturn-secret-words = Du hast { $words } in den Hut gelegt. Bis zum Austeilen kannst du stattdessen andere schicken.
wrongturn-secret-words-by-computer = Der Computer hat für dich { $words } in den Hut gelegt. Bis zum Austeilen kannst du andere schicken.
wrongturn-secret-numbers = Du hast die Karten **{ $numbers }** geschrieben. Vor dem Austeilen werden sie gemischt.
wrongturn-secret-already-seated = { $role ->
    [adventurer] Du bist schon dabei, als Held.
    [mayor] Du bist schon dabei, als Bürgermeister.
   *[npc] Du bist schon dabei, als NPC.
}
wrongturn-secret-already-chosen = { $choice ->
    [accepted] Du hast dieses Angebot schon angenommen.
   *[declined] Du hast dieses Angebot schon abgelehnt.
}
wrongturn-repeats-intro = Was doppelt ist, kannst du neu würfeln oder tauschen. Oder du behältst es und erzählst es anders: erst ein Schwert, dann ein Bogen.
wrongturn-repeats-swap = { $need } tauschen gegen…

## Forms

wrongturn-form-words = Wörter für den Hut
    .word1 = Erstes Wort
    .word2 = Zweites Wort
    .word3 = Drittes Wort, wenn du magst
wrongturn-form-words-intro =
    Ein Wort pro Feld. Einfache Wörter sind am besten: eine Farbe, ein Ding. Vielleicht ziehst du dein eigenes!
    Freigabe: **{ $rating }** ({ $meaning }).
wrongturn-form-words-language = Die Sprache dieses Tisches ist **{ $language }**. Schreib deine Wörter darin, damit alle sie lesen können.
wrongturn-form-numbers = Die Karten des Bürgermeisters
    .label = Karten
wrongturn-form-numbers-intro = Jede Karte sagt, wie gut die Ware eines NPCs ist. Schreib **{ $count } ganze Zahlen** von { $lowest } bis { $highest }, die **zusammen null ergeben**. Vor dem Austeilen werden sie gemischt.
wrongturn-form-detail = Das Dorf ergänzen
    .label = Was gibt es hier noch zu wissen?
    .placeholder = Im Brunnen spukt es, aber nur werktags.
wrongturn-form-plan = Besuch planen
    .npc = Zu wem?
    .need = Was suchst du?
    .detail = Etwas Bestimmtes?
    .placeholder = Gern in Blau und nicht zu verflucht.
wrongturn-form-offer = Deine Ware notieren
    .label = Was hast du stattdessen angeboten?
    .hint = Alle sehen es jetzt und noch einmal am Ende.
    .placeholder = Eine sehr tapfere Rübe
wrongturn-offer-from-chat = Schon im Chat gesagt? Halte deine Zeile gedrückt oder klicke sie rechts an, und wähle **Apps**, dann **{ command-add-to-story }**.
wrongturn-form-shopkeeper = Name deiner Figur, wenn du magst
    .hint = Sprichst du über einen Proxy-Bot, gelten Zeilen unter diesem Namen in der Chronik als deine.
    .placeholder = Der alte Griesgram
wrongturn-form-guess = Das Wort von { $npc }
    .label = Um welches Wort ist der Laden gebaut?
    .hint = Ein Wort: richtig +1, falsch -1. Großschreibung, Akzente und Satzzeichen sind egal.

## A server's own lists

wrongturn-list-villages = Dörfer
    .hint = Eins pro Zeile, etwa: Ein Dorf voller Piraten im Ruhestand
wrongturn-list-needs = Wünsche
    .hint = Einer pro Zeile, etwa: Enterhaken

## Refusals

wrongturn-next-game = Steig beim nächsten Spiel mit `/wrongturn join` ein oder bitte den Host, dir mit `/game replace` einen Platz zu geben.
wrongturn-did-you-mean = Meintest du **{ $need }**?
wrongturn-refusal-over = Dieses Spiel ist vorbei. Drück **{ BOARD("button-again") }** oder nimm `/wrongturn start`.
wrongturn-refusal-moment-passed = Das galt für einen früheren Moment, das Spiel ist schon weiter. Nimm die neuesten Buttons.
wrongturn-refusal-too-late-to-join = Die Karten sind schon ausgeteilt. { wrongturn-next-game }
wrongturn-refusal-table-full = Das Dorf ist voll: Mehr als { $max } können nicht mitspielen. Starte ein zweites Spiel in einem Thread oder einem anderen Kanal.
wrongturn-refusal-roles-fixed = Die Rollen stehen seit Spielbeginn fest. Behalte deine erst mal; im nächsten Spiel kannst du wechseln.
wrongturn-refusal-host-only = Nur der Host kann beginnen. Sag Bescheid, dass du so weit bist, oder übernimm den Tisch mit `/game host`, falls der Host weg ist.
wrongturn-refusal-not-begun = Das Spiel ist noch in der Lobby. Erst muss der Host **{ BOARD("wrongturn-button-begin") }** drücken.
wrongturn-refusal-already-begun = Das Spiel hat schon begonnen. Mach mit den neuesten Buttons weiter.
wrongturn-refusal-not-dealt = Die Karten sind noch nicht ausgeteilt. Warte, bis der Hut voll ist; `/game table` zeigt, wer noch fehlt.
wrongturn-refusal-already-dealt = Die Karten sind ausgeteilt, Wörter und Zahlen stehen also fest. Unter **{ BOARD("button-sheet") }** siehst du, was du hast.
wrongturn-refusal-visits-started = Die Besuche haben begonnen, Dorf und Wünsche stehen also fest. Beim Erzählen kannst du sie weiter ausschmücken.
wrongturn-refusal-too-many-details = Das Dorf hat schon { $max } Details, und mehr geht nicht. Bring deins in einer Szene unter.
wrongturn-refusal-empty-text = Das war leer. Schreib ein paar Worte und schick es noch mal.
wrongturn-refusal-text-too-long = Das sind mehr als die erlaubten { $max } Zeichen. Kürze es und schick es noch mal.
wrongturn-refusal-shopkeeper-too-long = Der Name einer Figur hat höchstens { $max } Zeichen. Kürze ihn und schick ihn noch mal.
wrongturn-refusal-shopkeeper-unreadable = Diesen Namen könnte niemand sehen. Schreib einen anderen, oder lass das Feld leer.
wrongturn-refusal-shopkeeper-taken = { $name } trägt diesen Namen schon. Gib deiner Figur einen anderen.
wrongturn-refusal-face-taken = Dieses Gesicht ist schon vergeben: **{ $name }**. Wähle ein anderes Emoji.
wrongturn-refusal-not-an-emoji = { face-not-an-emoji }
wrongturn-refusal-voice-only = Dieser Tisch spielt im Sprachchat, also sag es einfach.
wrongturn-refusal-only-computers = Ein Computer ist nie Held, also muss ein Mensch ran. Drück zuerst **{ BOARD("wrongturn-button-be-adventurer") }**.
wrongturn-refusal-already-redrawn = Du hast schon ein neues Wort gezogen, und das geht nur einmal. Mach das Beste aus diesem.
wrongturn-refusal-too-late-to-redraw = Die Szene ist gespielt, das Wort bleibt also. Einen Tipp kannst du noch mit **{ BOARD("wrongturn-button-close-enough") }** durchwinken.
wrongturn-refusal-no-repeats = Kein Wunsch ist doppelt, und nur doppelte lassen sich ändern. Gib ihnen beim Erzählen deine eigene Note.
wrongturn-refusal-adventurer-has-no-words = Nur NPCs füllen den Hut. Du sollst ihre Wörter erraten, also schau weg und putz deine Stiefel.
wrongturn-refusal-word-count = In den Hut kommen 2 oder 3 Wörter pro NPC. Schick sie noch mal, eins pro Feld.
wrongturn-refusal-bot-writes-numbers = In diesem Spiel schreibt der Bot die Zahlen. Soll es der Bürgermeister tun, starte eins mit `numbers:Bürgermeister`.
wrongturn-refusal-visit-open = Der Besuch bei { $npc } ist noch nicht vorbei. Der Held muss raten oder verzichten und annehmen oder ablehnen.
wrongturn-refusal-all-visited = Es gibt niemanden mehr zu besuchen. Drück **{ BOARD("wrongturn-button-reveal") }** oder nimm `/wrongturn reveal`.
wrongturn-refusal-no-visit = Gerade läuft kein Besuch. Beginne einen mit `/wrongturn visit` oder nimm `/wrongturn reveal`, wenn du überall warst.
wrongturn-refusal-already-guessed = Das Wort ist bekannt, geraten wird nicht mehr. Bleibt das Angebot: **{ BOARD("wrongturn-button-accept") }** oder **{ BOARD("wrongturn-button-decline") }**.
wrongturn-refusal-npc-only = Das entscheidet der NPC, den du besucht hast. Nett fragen kannst du immer.
wrongturn-refusal-not-visited-yet = Der Held war noch nicht bei dir. Heb es dir für deine Szene auf.
wrongturn-refusal-scene-not-yours = Diese Szene hat { $npc } gespielt, und damit auch das Angebot gemacht. Du kannst am Ende darauf zurückkommen.
wrongturn-refusal-no-wrong-guess = Zu deinem Wort gibt es keinen falschen Tipp zu verzeihen. Das kann nur der NPC, dessen Wort verfehlt wurde.
wrongturn-refusal-already-close = Du hast den Tipp schon gelten lassen, und er zählt +1. Mehr ist nicht zu tun.
wrongturn-refusal-not-yours-to-reveal = Nur Held oder Host können die Karten aufdecken. Frag sie.
wrongturn-refusal-reveal-started = Die Karten werden schon aufgedeckt, der Einkauf steht also fest. Heb es dir fürs Ende auf.
wrongturn-refusal-no-such-seat = { $name } hat in diesem Spiel keinen Platz. `/game table` zeigt, wer einen hat.
wrongturn-refusal-has-a-seat = { $name } hat schon einen Platz. Wähle jemanden, der nicht mitspielt.
wrongturn-refusal-own-seat-only = Der eigene Platz von { $name }, der des Helden, ist noch frei. Gib diesen zurück oder besetze ihn zuerst.
wrongturn-refusal-knows-a-secret = { $name } kennt ein Geheimnis dieser Partie und kann nur den eigenen Platz einnehmen. Wähle jemand anderen.
wrongturn-refusal-not-playing = Du spielst hier nicht mit, und die Karten sind ausgeteilt. { wrongturn-next-game }
wrongturn-refusal-role-taken = { $role ->
    [adventurer] { $name } ist schon Held. Du kannst einen NPC spielen: Drück **{ BOARD("wrongturn-button-join") }**.
    [mayor] { $name } ist schon Bürgermeister. Du kannst einen NPC spielen: Drück **{ BOARD("wrongturn-button-join") }**.
   *[npc] { $name } ist schon NPC. Du kannst auch einen spielen: Drück **{ BOARD("wrongturn-button-join") }**.
}
wrongturn-refusal-too-few-players = Es braucht mindestens { $min } Leute, bisher dabei: { $seated }. Du brauchst noch { $missing } mehr. Wer mitspielen will, drückt **{ BOARD("wrongturn-button-join") }**.
wrongturn-refusal-adventurer-only = Das ist Sache des Helden, also von { $adventurer }. Unter **{ BOARD("button-sheet") }** siehst du, was du tun kannst.
wrongturn-refusal-no-adventurer = Das ist Sache des Helden, und dessen Platz ist frei. Der Host kann ihn mit `/game replace` besetzen oder mit `/wrongturn reveal` abschließen.
wrongturn-refusal-mayor-only = { $chore ->
    [village] Nur der Bürgermeister würfelt ein neues Dorf. Frag { $mayor }.
   *[numbers] Nur der Bürgermeister schreibt die Zahlen. Frag { $mayor }.
}
wrongturn-refusal-no-mayor = { $chore ->
    [village] Nur der Bürgermeister würfelt ein neues Dorf. Bitte den Host, einen NPC-Platz zu besetzen.
   *[numbers] Nur der Bürgermeister schreibt die Zahlen. Bitte den Host, einen NPC-Platz zu besetzen.
}
wrongturn-refusal-unknown-need = Das ist kein offener Wunsch auf dem Einkaufszettel.
    .advice = Wähle { $needs }.
wrongturn-refusal-need-not-in-table = Das steht nicht in der Tabelle der Wünsche.
    .advice = Versuch etwa { $needs }, oder lass `instead` weg, um zu würfeln.
wrongturn-refusal-not-a-repeat = **{ $need }**: Das steht nur einmal auf der Liste, und ändern lässt sich nur Doppeltes. Mach beim Erzählen etwas Eigenes daraus.
wrongturn-refusal-bad-word =
    .spaces = „{ $typed }“ enthält ein Leerzeichen, muss aber ein einzelnes Wort sein. Ändere es und schick alle deine Wörter noch mal.
    .no-letters = „{ $typed }“ braucht mindestens einen Buchstaben oder eine Ziffer. Ändere es und schick alle deine Wörter noch mal.
    .too-long = „{ $typed }“ ist zu lang: Ein Wort hat höchstens { $max } Zeichen. Ändere es und schick alle deine Wörter noch mal.
wrongturn-refusal-bad-guess =
    .spaces = Dein Tipp enthält ein Leerzeichen, muss aber ein einzelnes Wort sein. Das hat nichts gekostet: Rate noch mal mit einem Wort.
    .no-letters = Dein Tipp braucht mindestens einen Buchstaben oder eine Ziffer. Das hat nichts gekostet: Rate noch mal mit einem Wort.
    .too-long = Dein Tipp ist zu lang: Ein Wort hat höchstens { $max } Zeichen. Das hat nichts gekostet: Rate noch mal mit einem Wort.
wrongturn-refusal-not-a-number = „{ $typed }“ ist keine ganze Zahl. Schreib die Karten so: { $example }
wrongturn-refusal-card-count = { $given ->
    [one] Du hast { $given } Zahl geschrieben, es müssen aber { $wanted } sein: eine Karte pro NPC, dich eingeschlossen.
   *[other] Du hast { $given } Zahlen geschrieben, es müssen aber { $wanted } sein: eine Karte pro NPC, dich eingeschlossen.
}
wrongturn-refusal-card-too-big = { $typed } ist zu weit von null entfernt. Bei { $players } Leuten muss jede Karte zwischen { $lowest } und { $highest } liegen.
wrongturn-refusal-card-sum = { $tooHigh ->
    [true] Die Karten müssen zusammen null ergeben, diese ergeben { $sum }. Senke sie um insgesamt { $gap }.
   *[false] Die Karten müssen zusammen null ergeben, diese ergeben { $sum }. Erhöhe sie um insgesamt { $gap }.
}
wrongturn-refusal-cannot-visit = { $visited ->
    [true] Da warst du schon. Besuche { $npcs }.
   *[false] Das ist kein NPC in diesem Spiel. Besuche { $npcs }.
}
wrongturn-refusal-already-chosen = { $choice ->
    [accepted] Du hast dieses Angebot schon angenommen; war das ein Versehen, hilft der Host mit `/game undo`. Rate jetzt das Wort oder drück **{ BOARD("wrongturn-button-no-guess") }**.
   *[declined] Du hast dieses Angebot schon abgelehnt; war das ein Versehen, hilft der Host mit `/game undo`. Rate jetzt das Wort oder drück **{ BOARD("wrongturn-button-no-guess") }**.
}
wrongturn-refusal-visits-left = Der Held muss noch { $npcs } besuchen. Ist jemand weg, hilft der Host mit `/game drop`.

## Help

wrongturn-help-lobby =
    Eine Impro-Komödie für { $min } bis { $max }. Jemand von euch spielt den **Helden**, der im Dorf Ausrüstung kaufen will. Alle anderen sind **NPCs**, haben nichts davon und verkaufen stattdessen etwas anderes.
    1. Jeder NPC legt geheime Wörter in einen Hut und bekommt eine geheime Karte: eine Zahl, gut oder schlecht.
    2. Der Held besucht jeden NPC für eine kurze Szene, rät, um welches Wort der Laden gebaut ist, und nimmt das Angebot an oder lehnt ab.
    3. Die Karten werden aufgedeckt. Über null ist die Welt gerettet.
    Ihr spielt die Szenen, im Text- oder Sprachchat; der Bot kümmert sich um Hut, Karten und Punkte. `/wrongturn start` öffnet eine Lobby, der Rest geht per Button.
    Zu wenige Leute? **{ BOARD("button-add-computer") }** holt einen NPC, der von selbst verkauft. Ein Mensch und zwei davon reichen für ein ganzes Spiel.
    .title = Wrongturn: das Spiel in einer Minute
wrongturn-help-hat =
    {""}**NPCs:** Drückt **{ BOARD("wrongturn-button-words") }** (`/wrongturn words`) und gebt 2 oder 3 einzelne Wörter ab. Einfache sind am besten: eine Farbe, ein Ding. Alle können sie ziehen, auch ihr selbst.
    {""}**Die Karten** werden ausgeteilt, sobald der Hut voll ist, eine pro NPC. Zusammen ergeben sie null, und keine ist weiter von null entfernt, als Leute mitspielen. Der Bot schreibt sie, außer das Spiel wurde mit `numbers:Bürgermeister` gestartet.
    {""}**Alle** dürfen das Dorf um ein Detail ergänzen (`/wrongturn village`). Bis zum ersten Besuch darf der Bürgermeister ein neues Dorf würfeln und der Held einen doppelten Wunsch tauschen (`/wrongturn need`).
    .title = Wrongturn: der Hut und die Karten
wrongturn-help-visits =
    Der Held wählt einen NPC, nennt einen Wunsch und hofft, das Dorf mit mehr als null Punkten zu verlassen. Mit **{ BOARD("button-sheet") } → { wrongturn-button-plan }** lässt sich bestimmen, welchen, samt Einzelheiten.
    {""}**Der NPC** hat so etwas nicht, bietet etwas anderes an und baut den Laden, sich selbst oder die Ware um das gezogene Wort herum. **{ BOARD("button-sheet") }** zeigt das Wort und die Karte, die den Ton vorgibt:
    - Über null: Es klingt zu schön, um wahr zu sein.
    - Unter null: Mängel werden als Vorzüge verkauft.
    - Null: Gelobt wird nur das Aussehen.
    {""}**Der Held** bleibt ernst und entscheidet dann zweierlei, in beliebiger Reihenfolge:
    - **{ BOARD("wrongturn-button-guess") }** (richtig +1, falsch -1) oder **{ BOARD("wrongturn-button-no-guess") }** (0; immer unter **{ BOARD("button-sheet") }**).
    - Das Angebot samt verdeckter Karte: **{ BOARD("wrongturn-button-accept") }** oder **{ BOARD("wrongturn-button-decline") }**.
    {""}**Ein Computerspieler** führt einen Laden, der um sein Wort gebaut ist, und sagt es nie. Der Held kann um zwei Hinweise bitten, die nichts kosten.
    Bis zur letzten Karte darf der NPC einen falschen Tipp mit **{ BOARD("wrongturn-button-close-enough") }** zu +1 machen und vor der ersten mit **{ BOARD("wrongturn-button-offer") }** dafür sorgen, dass die Ware im Ende vorkommt.
    .title = Wrongturn: ein Besuch
wrongturn-help-over =
    Nach dem letzten Besuch drückt Held oder Host **{ BOARD("wrongturn-button-reveal") }** und dann für jede Karte **{ BOARD("wrongturn-button-next-card") }**. `/wrongturn reveal` deckt alle übrigen auf. Es zählen die angenommenen Karten plus die Tipps.
    - Über null: Die Welt ist gerettet, dank der Ware aus Wrongturn.
    - Unter null: Die Quest endet im Desaster, wegen ebendieser Ware.
    - Genau null: Jemand anderes hat während des Einkaufs die Welt gerettet.
    Erzählt das Ende gemeinsam und haltet die besten Sätze mit `/game epilogue` fest. **{ BOARD("button-again") }** setzt dieselbe Runde an den Tisch, und die nächste Person wird Held.
    .title = Wrongturn: das Ende

## Commands

command-wrongturn = Impro-Komödie: Ein Held kauft in einem Dorf ein, das nichts hat, was Helden brauchen
command-wrongturn-start = Eine Lobby für 3 bis 12 öffnen, mit dir als Host
    .rating = Welche Wörter erwünscht sind (Standard: Familie)
    .numbers = Wer die Karten schreibt (Standard: Bot)
command-wrongturn-join = Platz nehmen oder die Rolle wechseln
    .role = Deine Wunschrolle (Standard: NPC)
command-wrongturn-begin = Host: Dorf und Wünsche würfeln und Wörter einsammeln
command-wrongturn-village = Das Dorf um ein Detail ergänzen oder, als Bürgermeister ohne Detail, neu würfeln
    .detail = Was es hier noch zu wissen gibt
command-wrongturn-need = Held: einen doppelten Wunsch tauschen oder neu würfeln
    .repeat = Der doppelte Wunsch
    .instead = Der neue Wunsch; zum Würfeln weglassen
command-wrongturn-words = NPC: heimlich 2 oder 3 einzelne Wörter in den Hut legen
    .word1 = Am besten einfach: eine Farbe, ein Ding
    .word2 = Noch ein einzelnes Wort
    .word3 = Ein drittes, wenn du magst
command-wrongturn-numbers = Bürgermeister: heimlich die Karten schreiben (bei numbers:Bürgermeister)
    .cards = Eine ganze Zahl pro NPC, mit Kommas getrennt, zusammen null
command-wrongturn-visit = Held: einen NPC besuchen und nach etwas fragen
    .npc = Ein NPC, bei dem du noch nicht warst
    .need = Was du suchst (Standard: der nächste Wunsch)
    .detail = So genau, wie du magst
command-wrongturn-offer = NPC: deine Ware notieren, für das Ende und die Chronik
    .text = Dein Angebot, in einer Zeile
command-wrongturn-guess = Held: das Wort des NPCs raten (richtig +1, falsch -1) oder verzichten
    .word = Ein Wort; weglassen, um nicht zu raten
command-wrongturn-close-enough = NPC: den falschen Tipp auf dein Wort gelten lassen
command-wrongturn-accept = Held: das Angebot samt verdeckter Karte annehmen
command-wrongturn-decline = Held: das Angebot ablehnen und die Karte liegen lassen
command-wrongturn-reveal = Held oder Host: alle übrigen Karten aufdecken und sehen, wie die Quest endet
command-wrongturn-tables = Server verwalten: eigene Dörfer und Wünsche für diesen Server eintragen
