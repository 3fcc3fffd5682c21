## Commands

command-start =
    .pace = Live: Textchat (Standard). Sprachchat: nur Buttons, keine Uhr. Per Post: über Tage
    .thread = Das Spiel in einem neuen Thread öffnen, damit mehrere Tische Platz haben
    .language = Die Sprache des Tisches (Standard: die des Servers oder deine)
    .title = Wie die Geschichte heißt. Das geht auch später, über die Chronik
command-byways = Die Spiele, deine Tische, die Geschichten des Servers und deine Optionen
command-game-language = Host: die Sprache des Tisches ändern
    .language = Private Ansichten bleiben in der eigenen Sprache
command-add-to-story = Add to story
command-game = Für das Spiel, das hier gerade läuft
command-game-me = Privat: deine Geheimnisse, was du hast und was du tun kannst
command-game-table = Den Tisch unten im Kanal neu posten
command-game-help = Wie man spielt, was gespeichert wird und wie du es löschst
    .topic = Standard: der aktuelle Schritt
command-game-leave = Das Spiel verlassen; es geht ohne dich weiter
command-game-drop = Host: jemanden aus dem Spiel nehmen
    .player = Wen
command-game-replace = Host: einen Platz samt Geheimnissen jemand anderem anbieten
    .player = Wessen Platz
    .with = Wer ihn übernimmt
command-game-host = Den Tisch übergeben oder, ohne Namen, einen abwesenden Host ablösen
    .player = Wer Host wird
command-game-pace = Host: Tempo oder Antwortzeit ändern
    .mode = Live: Textchat. Sprachchat: nur Buttons. Per Post: über Tage
    .window = Wie viel Zeit zum Antworten bleibt
command-game-notify = Deine Erinnerungen und DMs ein- oder ausschalten
    .reminders = Ein Stups, wenn ein Spiel per Post auf dich wartet
    .dms = Deine Geheimnisse per Direktnachricht
command-game-pause = Das Spiel und alle Uhren anhalten
command-game-resume = Nach einer Pause weiterspielen
command-game-xcard = Anonym pausieren und um andere Inhalte bitten
command-game-computer = Host: einen Computerspieler dazuholen oder ihm, mit Namen, einen Platz geben oder abnehmen
    .player = Wessen Platz
command-game-adjourn = Host oder SL: das heutige Kapitel beenden. /game resume öffnet das nächste
    .summary = Was geschah, in deinen Worten
    .title = Wie dieses Kapitel heißt
command-game-away = Bis zu deinem nächsten Zug aussetzen; nichts wartet auf dich
    .player = Host oder SL: wer nicht da ist
command-game-undo = Host oder SL: den letzten Zug zurücknehmen
command-game-end = Host: das Spiel beenden
command-game-epilogue = Das Ende eines Spiels um eine Zeile ergänzen
    .text = Was wurde aus allen?
command-game-recap = Die Geschichte eines Spiels in diesem Kanal, zum Lesen oder als Buch
    .game = Welches Spiel; Standard: das letzte
    .language = Die Sprache des Buchs (Standard: die des Tisches)
    .as = Als Geschichte (Standard) oder als volles Protokoll mit Runden und Würfeln
command-game-forget = Alles löschen, was über dich gespeichert ist

## Buttons

button-table = Tisch
button-sheet = Mein Bogen
button-help = Hilfe
button-more = Mehr
button-manage = Verwalten…
button-epilogue = Epilog
button-recap = Chronik
button-again = Noch mal
button-resume = Fortsetzen
button-pause = Pause
button-hurry = Nicht mehr warten
button-xcard = X-Karte
button-leave = Verlassen
button-leave-now = Spiel verlassen
button-claim = Host werden
button-stay-host = Host bleiben
button-add-computer = Computer dazu
button-take-back = Wieder mitspielen
button-adjourn = Vertagen…
button-language = Sprache
button-undo = Rückgängig
button-seats = Plätze
button-pace = Tempo
button-end = Beenden…
button-end-now = Spiel beenden
button-notifications = Mitteilungen
button-forget = Daten löschen…
button-erase = Löschen
button-drop = Entfernen
button-take-seat = Platz nehmen
button-refuse-seat = Nein danke
button-change-seat = Platz wechseln
button-fill-seat = Platz besetzen
button-edit-again = Überarbeiten
button-add-more = Ergänzen
button-edit-part =
    { $parts ->
        [1] Ändern
       *[other] Teil { $part } ändern
    }
button-reminders =
    { $reminders ->
        [true] Nicht erinnern
       *[false] Mich erinnern
    }
button-dms =
    { $dms ->
        [true] DMs ausschalten
       *[false] DMs einschalten
    }

## The board

former-player = Ex-Mitglied
computer-name =
    { $number ->
        [1] Ritzel
        [2] Blechnapf
        [3] Dingsbums
        [4] Abakus
        [5] Niete
        [6] Dynamo
        [7] Muffe
        [8] Pixel
        [9] Ratsche
        [10] Spule
        [11] Dübel
        [12] Unruh
        [13] Kolben
        [14] Kurbel
        [15] Spindel
       *[0] Zahnradek
    }
board-over-to-you = Jetzt dran: { $names }.
board-first-note =
    -# Tempo: { $pace ->
        [voice] Sprachchat
        [post] per Post
       *[live] live
    }. Wer mitspielt, bekommt DMs von mir, im Spiel per Post auch Erinnerungen; `/game notify` schaltet sie aus.
board-pause-adjourned = 🌙 **Vertagt.** Die Geschichte wartet, so lange ihr wollt. Wer mitspielt, kann das nächste Kapitel öffnen.
board-pause-asked = ⏸️ **Pause.** Die Uhren stehen. Wer mitspielt, kann fortsetzen.
board-pause-xcard = ⏸️ **Pause:** Jemand hat um andere Inhalte gebeten. Der Host setzt fort, wenn der Tisch so weit ist.
board-pause-deserted = 💤 **Pause**, bis jemand zurück ist. Jeder Zug weckt das Spiel.
board-invitation =
    { $playing ->
        [true] Wir warten darauf, dass { $name } als { $part } einspringt und dafür den bisherigen Platz aufgibt.
       *[false] Wir warten darauf, dass { $name } als { $part } einspringt.
    }
board-empty-seat = { $name } ({ $part })
board-empty-seats =
    { $count ->
        [one] 🪑 Frei ist der Platz von { $seats }. { $host } kann als Host jemanden einladen.
       *[other] 🪑 Frei sind die Plätze von { $seats }. { $host } kann als Host jemanden einladen.
    }
board-claim = 🔑 **{ $name }** wird { $when } Host, falls { $host } nicht widerspricht.

## What the channel is told

call-move = 📬 { $names }: Zeit für den nächsten Zug in { $game }.
call-reminder = ⏰ Ein kleiner Stups für { $names }: Die Geschichte in { $game } wartet.
button-catch-up = Was ist passiert?
catch-up-heading = Seit deinem letzten Zug
catch-up-nothing = Seit deinem letzten Zug ist nichts passiert.
catch-up-more = Das ist das Neueste. Den Rest zeigt `/game recap`.
event-unreachable = 📪 **{ $name }**, ich kann dir keine DMs schicken. Macht nichts: Unter **{ $sheet }** siehst du deine Geheimnisse, und nur du.
event-pace-set = ⏱️ **{ $name }** hat das Tempo geändert: { $pace }.
event-paused = **{ $name }** hat das Spiel pausiert.
event-hurried = -# **{ $name }** beendet das Warten.
event-resumed = ▶️ **{ $name }** hat das Spiel fortgesetzt.
event-xcard =
    ### ✖️ X-Karte
    Jemand hat um andere Inhalte gebeten. Niemand muss sagen, wer oder warum. Spult zurück, springt vor oder schlagt eine andere Richtung ein.
event-deserted = Niemand antwortet, also pausiert das Spiel.
event-undone = ↩️ **{ $name }** hat den letzten Zug von **{ $mover }** zurückgenommen. Nehmt die Buttons unten; ältere gelten nicht mehr.
event-undone-clock = ↩️ **{ $name }** hat zurückgenommen, was die Uhr zuletzt entschieden hat. Nehmt die Buttons unten; ältere gelten nicht mehr.
event-invited = 🪑 **{ $name }** ist eingeladen, für **{ $from }** zu übernehmen.
event-invited-back = 🪑 **{ $name }** ist eingeladen, zurückzukommen.
event-invited-risk = **Ein Risiko:** Jemand, der hier schon mitgespielt hat, ließ die eigenen Daten löschen. Ich weiß also nicht, ob das dieselbe Person ist. Falls ja, kennt sie vielleicht ein Geheimnis, und der Host sollte **{ BOARD("button-refuse-seat") }** drücken.
event-invitation-withdrawn = Die Einladung an **{ $name }** gilt nicht mehr.
event-host-claimed = **{ $name }** bietet an, **{ $host }** als Host abzulösen.
event-host-kept = **{ $name }** bleibt Host.
event-host-changed = 🔑 **{ $name }** ist jetzt Host.
event-ended = **{ $name }** hat das Spiel beendet.
event-computer-took-seat = Der Computer springt für **{ $name }** ein. Ein eigener Zug holt den Platz zurück.
event-computer-left-seat = **{ $name }** übernimmt wieder vom Computer.
computer-has-your-seat = 🤖 Der Computer spielt gerade deinen Platz.
panel-age = Zuletzt aktualisiert: { $when }
event-adjourned = ### Ende von Kapitel { $chapter }
event-chapter-opened = # Kapitel { $chapter }
event-gave-way = -# An diesem Tisch tat sich nichts, also macht er einem neuen Spiel Platz.
event-language-set = 🌐 **{ $name }** hat die Sprache des Tisches auf { $language } umgestellt.
event-all-left = Alle sind gegangen, also ist das Spiel vorbei.
event-epilogue = 📖 **{ $name }** ergänzt das Ende:
post-blocked = Hier ist etwas passiert, das Discord mich nicht zeigen ließ, vielleicht wegen eines Links. Der Zug gilt, und die Geschichte steht in `/game recap`.
exchange-told-below = Das steht weiter unten vollständig.
damaged-game = Der Spielstand ist beschädigt, deshalb geht es nicht weiter. Ich lasse ihn unverändert, damit die Person, die diesen Bot betreibt, ihn wiederherstellen kann. Ein Mod kann den Kanal mit `/game end` freigeben.
dm-pointer = Ich habe etwas für dich, das ich hier nicht schicken konnte. Tipp am Tisch `/game me`, um es zu sehen.
dm-footer = -# { $game }, in { $channel }. Diese DMs stellst du dort mit `/game notify` ab, oder unter **{ button-my-settings }**.

## Private replies

done = ✅ Erledigt.
already-so = Das ist schon so. Nichts hat sich geändert.
cancelled = Abgebrochen. Nichts hat sich geändert.
what-you-wrote = -# Dein Text:
damaged-game-set-aside = Das beschädigte Spiel ist beiseitegelegt, sein Spielstand bleibt, wie er war. Hier kann ein neues starten.
more-heading =
    ### An diesem Tisch
    Host ist **{ $host }**. { $pace }.
more-xcard = -# Die X-Karte stoppt die Szene und bittet um andere Inhalte, ohne zu verraten, von wem sie kommt.
xcard-told = Das Spiel pausiert, und der Tisch erfährt nur, dass jemand um andere Inhalte gebeten hat. Dein Name wird weder gezeigt noch gespeichert.
xcard-unposted = Das Spiel pausiert, aber ich konnte den Hinweis hier noch nicht posten und versuche es weiter. Bis dahin sehen die anderen die Pause in der letzten Nachricht des Tisches, falls ich die noch bearbeiten kann, und bei jedem Zugversuch. Dein Name wird weder gezeigt noch gespeichert.
adjourn-form = Kapitel { $chapter } beenden
    .label = Was ist heute passiert?
    .hint = Freiwillig. Alle lesen es zu Beginn des nächsten Kapitels.
ask-again = ### Noch mal spielen
ask-end = Das Spiel für alle beenden? Es lässt sich danach nicht fortsetzen.
epilogue-form = Epilog
    .label = Was wurde aus allen?

## Seats

seats-heading =
    ### Plätze
    Wer einspringt, übernimmt mit der Zusage die Rolle, wie sie ist, samt Geheimnissen.
seats-replace = Jemanden ersetzen oder freien Platz besetzen
seats-computer = Platz an den Computer geben oder zurück
seats-drop = Jemanden aus dem Spiel nehmen
seats-host = Jemand anderen zum Host machen
seats-who-replaces = Wer soll für **{ $name }** übernehmen?
seats-newcomer = Wähle, wer einspringt
ask-leave = Das Spiel verlassen? Es geht ohne dich weiter, und das ist endgültig.
ask-drop = **{ $name }** aus dem Spiel nehmen? Das ist endgültig.
ask-change-seat = Deine Rolle als { $part } für diesen Platz aufgeben? Das ist endgültig.

## Pace

pace-heading =
    ### Tempo
    { $pace }.
pace-menu = Tempo ändern
pace-window-menu = Antwortzeit ändern
pace-with-clock = { $name }, { $window } zum Antworten
pace-without-clock = { $name }, ohne Uhr
pace-name-live = Live
    .hint = Textchat, mit 30 Sekunden zum Antworten
pace-name-voice = Sprachchat
    .hint = Nur Buttons: kein Schreiben, keine Pings, keine Uhr
pace-name-post = Per Post
    .hint = Über Tage, mit 12 Stunden zum Antworten und Erinnerungen
window-10s = 10 Sekunden
window-30s = 30 Sekunden
window-1m = 1 Minute
window-5m = 5 Minuten
window-1h = 1 Stunde
window-12h = 12 Stunden
window-24h = 24 Stunden
window-off = ohne Uhr

## A person's own settings

notify-state =
    Deine Erinnerungen sind **{ $reminders ->
        [true] an
       *[false] aus
    }** und deine DMs sind **{ $dms ->
        [true] an
       *[false] aus
    }**, in allen Spielen. `/game me` zeigt dir immer deine Geheimnisse.
messages-remain = Schon in Discord gepostete Nachrichten bleiben: Lösche deine selbst und wende dich wegen meiner an einen Mod.
ask-erase =
    ### Deine Daten löschen?
    Ich vergesse deine Discord-ID, deinen Namen, deine Optionen und alles, was du geschrieben hast, in jedem Spiel auf jedem Server. Du verlässt alle deine Spiele, und sie gehen weiter. Das ist endgültig.
    { messages-remain }
erased =
    { $games ->
        [one] Deine Daten sind gelöscht, aus 1 Spiel und aus meinen Einstellungen.
       *[other] Deine Daten sind gelöscht, aus { $games } Spielen und aus meinen Einstellungen.
    } { messages-remain }

## A server's own lists

lists-title = Eigene Tabellen des Servers
lists-intro = Ein Eintrag pro Zeile, bis zu { $limit } je Tabelle. Sie kommen hier in jedem neuen Spiel zu den eingebauten dazu.
lists-intro-more = Diese kommen zu den schon gespeicherten dazu.
lists-intro-part = Das ist Teil { $part } von { $parts }. Schick ihn ab, geändert oder nicht, um zu den anderen zu kommen.
lists-saved = Die eigenen Tabellen des Servers sind gespeichert.
lists-count =
    - { $list }: { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge
    }{ $repeats ->
        [0] { "" }
        [one] { " " }(1 Dopplung weggelassen)
       *[other] { " " }({ $repeats } Dopplungen weggelassen)
    }
lists-manage-server = Die eigenen Tabellen des Servers sind für Mitglieder mit **Server verwalten**. Bitte so jemanden, deine Ideen einzutragen.
lists-changed = Die Tabellen haben sich geändert, seit du das Formular geöffnet hast, deshalb ist nichts gespeichert. Ruf den Befehl neu auf, um sie zu sehen, oder drück **{ button-edit-again }**, um sie durch deine zu ersetzen.
lists-box-full = { $list }: Das Feld fasst { $limit } Zeichen und war voll, also hat Discord deinen Text vielleicht abgeschnitten. Noch ist nichts gespeichert. Drück **{ button-edit-again }**, entferne die abgeschnittene Zeile und schick es ab. Für den Rest drückst du dann **{ button-add-more }**.
lists-entry-too-long = { $list }: Eintrag { $entry } hat mehr als die erlaubten { $limit } Zeichen. Kürze ihn.
lists-too-many = { $list }: Das sind { $count } Einträge, erlaubt sind { $limit }. Nimm ein paar heraus.

## Refusals

refusal-no-game = Hier läuft noch kein Spiel. Starte eins mit { $commands }.
refusal-other-game = `/{ $command }` gehört zu einem Spiel, das hier nicht läuft. Starte es mit { $commands } in einem freien Kanal oder Thread.
refusal-unknown-control = Diesen Befehl oder Button kenne ich nicht mehr. `/game table` postet die aktuellen.
refusal-earlier-game = Das stammt aus einem früheren Spiel. So steht es im aktuellen.
refusal-before-undo = Seitdem wurde ein Zug zurückgenommen. Nimm stattdessen diese Buttons.
refusal-counted = Das wurde schon gezählt. Spiel weiter.
refusal-bot = **{ $name }** ist ein Bot und kann keine Buttons drücken. Wähle einen Menschen.
refusal-muted = Du darfst in diesem Kanal nicht schreiben, also kann ich hier keinen Text von dir annehmen. Bitte einen Mod um **{ permission-send-messages }**. Buttons, die keinen Text brauchen, gehen trotzdem.
refusal-backlog = An diesem Tisch warten { $limit } Züge darauf, gepostet zu werden, und mehr geht nicht. Lass mich kurz aufholen und versuch es dann noch mal.
refusal-story-full = Diese Geschichte hat ihr Limit von { $limit } Zeilen erreicht. Sichere sie mit `/game recap`, beende sie mit `/game end` und starte eine neue.
refusal-not-saved = Ich konnte das nicht speichern, weil meine Festplatte voll oder meine Datenbank gesperrt ist. Nichts hat sich geändert. Versuch es gleich noch mal, und wenn es so bleibt, sag es der Person, die diesen Bot betreibt.
refusal-bug = Bei mir ist etwas schiefgegangen, und nichts hat sich geändert. Versuch es noch mal, und wenn es so bleibt, sag es der Person, die diesen Bot betreibt.
refusal-unshowable = Discord ließ mich dir das nicht zeigen. Versuch `/game me`, und wenn es so bleibt, sag es der Person, die diesen Bot betreibt.
refusal-not-in-server = Byways wird in den Kanälen und Threads eines Servers gespielt. Starte dort ein Spiel mit den Slash-Befehlen.
refusal-picture-no-permission = Du darfst in diesem Kanal keine Dateien anhängen, also kann ich hier kein Bild für dich zeigen. Bitte einen Mod um **{ permission-attach-files }**.
refusal-picture-too-big = Das Bild liegt über dem Limit von { $megabytes } MB und { $megapixels } Megapixeln. Verkleinere es und versuch es noch mal.
refusal-picture-too-heavy = In dieser Größe braucht so ein Bild beim Öffnen mehr Speicher, als ich habe. Speichere es als gewöhnliches JPEG oder verkleinere es, und versuch es noch mal.
refusal-picture-not-a-picture = Diese Datei kann ich nicht als Bild lesen. Nimm JPEG, PNG, AVIF, WebP oder GIF.
refusal-picture-failed = Beim Öffnen des Bilds ist bei mir etwas schiefgegangen. Versuch es noch mal, und wenn es dabei bleibt, sag der Person Bescheid, die diesen Bot betreibt.
refusal-picture-not-fetched = Ich konnte das Bild nicht von Discord holen. Lade es noch mal hoch.
refusal-picture-busy = Bei mir stapeln sich gerade die Bilder. Versuch es in einer Minute noch mal.
refusal-picture-count = Du hast in { $days } Tagen { $pictures } Bilder hinzugefügt, und mehr geht nicht. Spiel mit Worten weiter oder entferne eines, das du nicht mehr brauchst.
refusal-no-computer = In diesem Spiel gibt es keine Computerspieler. Lade jemanden ein.
refusal-no-topic = Dieses Hilfethema gibt es nicht. Wähle eins von diesen.
refusal-dealt-with = Dieses Spiel hat sich schon erledigt.
refusal-channel-busy = Hier läuft schon ein Spiel. Sieh es dir mit `/game table` an, beende es mit `/game end` oder starte deins in einem anderen Kanal. Mit `thread:an` bei `start` bekommt es einen eigenen Thread.
refusal-missing-permissions = Ohne { $permissions } kann ich hier kein Spiel leiten. Bitte die Serververwaltung, mir das in diesem Kanal zu erlauben, oder starte in einem anderen.
refusal-private-thread = Das ist ein privater Thread, und ich bin nicht drin, könnte also nichts posten, wenn eine Uhr abläuft. Hol mich mit einer @Erwähnung herein und starte dann noch mal.
refusal-daily-games = Du hast an einem Tag { $limit } Spiele gestartet, und mehr geht nicht. Lass jemand anderen starten oder versuch es morgen.
refusal-still-going = Dieses Spiel läuft noch. Bring es erst zu Ende.
refusal-not-playing = Du spielst hier nicht mit. Steig mit `/{ $command } join` ein oder, wenn es dafür zu spät ist, bitte **{ $host }** (Host) um einen Platz.
refusal-may-not-end = Nur **{ $host }** (Host) oder ein Mod kann dieses Spiel beenden, bis es { $days } Tage geruht hat. Selbst aussteigen kannst du mit `/game leave`.
refusal-epilogue-full = Der Epilog hat sein Limit von { $limit } Zeilen erreicht. Lies ihn mit `/game recap`.
refusal-text-too-long = Das sind { $length } Zeichen, erlaubt sind { $limit }. Kürze den Text oder teile ihn auf.
refusal-claim-under-way = **{ $name }** hat schon gefragt und wird { $when } Host. Warte das ab.
refusal-too-soon-to-hurry = Gerade eben hat noch jemand gezogen. Bleibt es still, kannst du das Warten { $when } beenden.
refusal-host-only =
    { $action ->
        [title] Titel vergeben nur **{ $host }** (Host), die Spielleitung oder ein Mod.
        [chat] Nur **{ $host }** (Host) oder ein Mod kann bestimmen, ob der Chat in die Chronik kommt.
        [drop] Nur **{ $host }** (Host) oder ein Mod kann jemanden aus dem Spiel nehmen.
        [replace] Nur **{ $host }** (Host) oder ein Mod kann jemanden ersetzen.
        [withdraw] Nur **{ $host }** (Host) oder ein Mod kann eine Einladung zurückziehen.
        [seats] Nur **{ $host }** (Host) oder ein Mod kann die Plätze ändern.
        [give-host] Nur **{ $host }** (Host) oder ein Mod kann den Tisch übergeben.
        [object] Nur **{ $host }** (Host) oder ein Mod kann widersprechen.
        [pace] Nur **{ $host }** (Host) oder ein Mod kann das Tempo ändern.
        [computer] Nur **{ $host }** (Host) oder ein Mod kann einen Computerspieler dazuholen.
        [adjourn] Nur die Spielleitung, **{ $host }** (Host) oder ein Mod kann vertagen.
        [sit-out] Nur die Spielleitung, **{ $host }** (Host) oder ein Mod kann andere aussetzen lassen.
        [language] Nur **{ $host }** (Host) oder ein Mod kann die Sprache des Tisches ändern.
        [hurry] Nur **{ $host }** (Host) oder ein Mod kann das Warten beenden.
        [share] Nur **{ $host }** (Host) oder ein Mod kann die Geschichte teilen.
        [resume] Nur **{ $host }** (Host) oder ein Mod kann nach einer X-Karte fortsetzen.
       *[undo] Nur **{ $host }** (Host) oder ein Mod kann Züge zurücknehmen.
    }
refusal-host-gone = Ist der Host weg, kann jemand am Tisch mit `/game host` übernehmen.
refusal-host-gone-over = Ist der Host weg, frag jemanden, der in diesem Kanal **Nachrichten verwalten** darf.
refusal-cannot-undo =
    { $why ->
        [limit] Es lassen sich höchstens { $limit } Züge zurücknehmen.
        [roll] Im letzten Zug wurde gewürfelt, und gefallen ist gefallen.
        [draw] Im letzten Zug wurde geheim etwas gezogen, und gesehen ist gesehen.
        [secret] Der letzte Zug hat vielleicht ein Geheimnis gezeigt, und gesehen ist gesehen.
        [seat] Der letzte Zug hat einen Platz geändert, und das lässt sich nicht zurücknehmen.
        [ending] Das Spiel ist zu Ende, und ein Ende lässt sich nicht zurücknehmen.
        [chapter] Seit dem letzten Zug hat ein Kapitel geendet oder begonnen, und dahinter geht es nicht zurück.
        [erasure] Nach dem letzten Zug wurden Daten von jemandem gelöscht, und dahinter geht es nicht zurück.
       *[start] Es gibt noch keinen Zug zum Zurücknehmen.
    } Spielt von hier aus weiter.
table-refusal-over = Dieses Spiel ist vorbei. Starte ein neues mit { $commands }.
table-refusal-did-not-play = Das kann nur, wer mitgespielt hat. Sei beim nächsten Spiel dabei: Starte es mit { $commands }.
table-refusal-nothing-to-leave = Du spielst hier nicht mit, also gibt es nichts zu verlassen. `/game table` zeigt, wer dabei ist.
table-refusal-not-a-player = **{ $name }** spielt hier nicht mit. `/game table` zeigt, wer dabei ist.
table-refusal-name-another = Nenne eine andere Person, die für **{ $name }** übernimmt.
table-refusal-seat-kept = Dieser Platz ist für **{ $name }** reserviert. Frag den Host, wenn du auch einen möchtest.
table-refusal-already-host = **{ $name }** ist schon Host. Nenne zum Übergeben jemand anderen am Tisch.
table-refusal-press-counted = Das wurde schon gezählt. Nimm für ein weiteres Mal einen neueren Button.
table-refusal-paused = Das Spiel pausiert. Wer mitspielt, kann es mit `/game resume` fortsetzen.
table-refusal-paused-by-xcard = Das Spiel pausiert. **{ $host }** (Host) kann es mit `/game resume` fortsetzen.
table-refusal-already-paused = Das Spiel pausiert schon. Mit `/game resume` geht es weiter.
table-refusal-adjourned = Das Spiel ist vertagt. Wer mitspielt, kann mit `/game resume` das nächste Kapitel öffnen.
table-refusal-not-begun = Die Geschichte hat noch nicht begonnen, also gibt es kein Kapitel zu beenden. Die Lobby bleibt, wie sie ist.
table-refusal-lobby-closed = Das Spiel hat begonnen, also kann kein Computerspieler mehr dazukommen. Soll er einen Platz übernehmen, gib an, wessen.
table-refusal-no-person = Die Computer spielen nicht allein. Steig erst selbst ein.
table-refusal-kept-for-players = Diese Geschichte wartet darauf, dass jemand aus ihrer Runde zurückkommt. Starte deine in einem anderen Kanal oder bitte einen Mod, sie zu beenden.
table-refusal-nobody-sits-out = In diesem Spiel kann niemand aussetzen. Mit `/game leave` steigst du aus, und `/game computer` gibt einen Platz an den Computer.
table-refusal-is-computer = **{ $name }** ist ein Computerspieler. Wähle einen Menschen.
table-refusal-not-for-computer = Die Rolle von **{ $name }** kann der Computer nicht spielen. Biete sie mit `/game replace` einem Menschen an.
table-refusal-last-person = **{ $name }** ist der letzte Mensch hier, und die Computer spielen nicht allein. `/game pause` hebt das Spiel für später auf.
table-refusal-not-paused = Das Spiel pausiert nicht. Spiel weiter!
table-refusal-nothing-to-hurry = Gerade gibt es nichts, was die Uhr entscheiden könnte. `/game table` zeigt, wer dran ist.
table-refusal-earlier-pause = Dieser Button stammt aus einer früheren Pause. Nimm den hier unten.
table-refusal-invitation-closed = Diese Einladung gilt nicht mehr. Bitte den Host um eine neue.
table-refusal-claim-settled = Wer Host ist, wurde schon geklärt.
table-refusal-undo-late = Seit diesem Button hat sich das Spiel verändert. Den neuesten Zug nimmst du mit dem hier zurück.
table-refusal-no-text = Da steht kein Text. Schreib eine Zeile und versuch es noch mal.
table-refusal-not-over = Der Epilog kommt nach dem Ende, und dieses Spiel läuft noch. Merk dir den Gedanken.

## Discord's own names for its permissions

permission-create-public-threads = Öffentliche Threads erstellen
permission-attach-files = Dateien anhängen
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden

## Help

help-menu = Mehr Hilfe
help-stored = -# Ich speichere deine ID, deinen Namen, deine Züge und Texte. `/game forget` löscht sie.
help-notice = -# Datenschutzhinweis: { $link }
help-support = -# Ein Problem melden: { $link }
help-byways =
    Ich leite Erzählspiele für den Freundeskreis: Ihr redet, ich kümmere mich um Geheimnisse und Punkte.
    { $games }
    `/byways` startet jedes davon und lässt dich eins allein testen. Du kannst auch { $commands } eingeben. Danach sagt die neueste Nachricht, wer dran ist, und hat die passenden Buttons. In jedem Kanal oder Thread läuft immer nur ein Spiel.
    .title = Willkommen bei Byways
help-topic-seats =
    Wer ein Spiel startet, ist Host. Mitglieder mit „Nachrichten verwalten“ (Mods) dürfen alles, was der Host darf. Fremde Geheimnisse sehen beide nicht.
    - Mit `/game leave` steigst du jederzeit aus.
    - `/game drop` und `/game replace` helfen dem Host, wenn sich jemand nicht mehr meldet. **{ BOARD("button-more") }**, dann **{ button-manage } → { button-seats }** geht sogar, wenn die Person den Server verlassen hat.
    - `/game host` übergibt den Tisch. Ohne Namen wirst du selbst Host, falls der Host nicht binnen 2 Minuten widerspricht (per Post: 24 Stunden).
    - `/game end` ist Sache des Hosts, nach 7 Tagen Stille dürfen es alle.
    .title = Plätze und Host
help-topic-pace =
    - **Live** ist für den Textchat. Wo ein Spiel eine Uhr hat, bleiben dir 30 Sekunden zum Antworten.
    - **Sprachchat** heißt nur Buttons: keine Pings, keine Uhr, und geschrieben werden nur Namen und geheime Wörter.
    - **Per Post** gibt dir 12 Stunden, einen Ping und höchstens zwei Erinnerungen.
    Der Host ändert das mit `/game pace`. `/game notify` schaltet deine Erinnerungen und DMs aus.
    .title = Live, Sprachchat und per Post
help-topic-safety =
    - `/game xcard` stoppt die Szene, bis der Host fortsetzt. Der Tisch erfährt, dass jemand um andere Inhalte gebeten hat, aber nie, wer.
    - `/game pause` und `/game resume` stoppen und starten das Spiel und alle Uhren.
    - Mit `/game undo` nehmen Host oder Spielleitung bis zu zehn Züge zurück. Gefallene Würfel und gesehene Geheimnisse holt das nicht zurück.
    Das alles steht auch unter **{ BOARD("button-more") }**.
    .title = Fehler, Pausen und die X-Karte
help-topic-privacy =
    Ich speichere deine Discord-ID, deinen Benutzer- und Anzeigenamen, deine Züge, deine Eingaben in meine Befehle und Formulare, mit { command-add-to-story } gespeicherte Chatzeilen, deine Bilder und gespeicherten Figuren, deine Sprache und deine Optionen. Anderen Chat speichere ich nicht. Eine Kopie bekommst du mit `/byways`, dann **{ button-my-settings }**.
    Wenn die Lobby eines Spiels es ankündigt, lese ich den Chat der Beteiligten aus dem Kanal, sobald jemand die Chronik anfordert. Der Host kann das ausschalten, und du kannst jede deiner Zeilen mit { command-add-to-story } streichen.
    `/game forget` löscht all das, auf jedem Server. Schon in Discord gepostete Nachrichten bleiben. Für alles andere und bei Problemen wende dich an die Person, die diesen Bot betreibt.
    .title = Was gespeichert wird und wie du es löschst
