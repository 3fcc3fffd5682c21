home-heading =
    ## Byways
    Erzählspiele für den Freundeskreis. Ihr redet, ich kümmere mich um Geheimnisse, Würfel und Punkte.
home-adventures = **Spielt ein Abenteuer.** Wähl eine Geschichte, und ich leite sie, für 1 bis 12 Leute. Niemand muss etwas vorbereiten.
home-direct =
    ### Ein Abenteuer leiten
    Du siehst jede Szene mit ihren Geheimnissen, und der nächste Schritt ist einen Tipp entfernt. Vorher lesen musst du nichts.
home-write = **Oder schreib dein eigenes.** Ein Abenteuer ist eine einzige Textdatei.
button-direct = Leiten oder schreiben
button-games = Alle Spiele
home-alone = **Allein testen.** Der Computer spielt die anderen Rollen, und ich erkläre alles unterwegs.
home-in-dm = Tippe zum Spielen `/byways` in den Kanal eines Servers.
home-started = ✅ Dein Spiel steht unten in diesem Kanal. Seine letzte Nachricht sagt immer, wie es weitergeht.
button-home = Startseite
button-start = { $game } starten
button-alone = { $game } allein
button-my-tables = Meine Tische
button-stories = Geschichten
button-my-settings = Meine Optionen
button-server = Serveroptionen

home-tables = ### Meine Tische
home-no-tables = Du spielst gerade nirgends mit. Starte ein Spiel mit `/byways` im Kanal eines Servers oder steig bei anderen ein.
home-no-game-here = In diesem Kanal läuft kein Spiel, aber du spielst woanders mit.
home-table =
    { $status ->
        [yours] 🔔 **{ $game }** in { $channel } wartet auf dich.
        [lobby] 🪑 **{ $game }** in { $channel } hat noch nicht begonnen.
        [paused] ⏸️ **{ $game }** in { $channel } ist pausiert.
        [adjourned] 🌙 **{ $game }** in { $channel } ruht bis zum nächsten Kapitel.
       *[playing] ▶️ **{ $game }** in { $channel } wartet auf andere.
    }

thread-name = Eine Partie { $game }
thread-opened = ✅ Dein Spiel hat einen eigenen Thread. Öffne ihn zum Spielen: { $thread }
refusal-no-threads-here = Threads kann ich nur in einem normalen Textkanal öffnen. Lass `thread` weg, dann startet das Spiel gleich hier.
refusal-thread-permissions = Ohne { $permissions } kann ich hier kein Spiel in einem Thread öffnen. Bitte die Serververwaltung, mir das zu erlauben, oder ergänze `start` um `thread:aus`.
refusal-thread-failed = Discord wollte hier gerade keinen Thread öffnen. Versuch es noch mal oder ergänze `start` um `thread:aus`.

stories-title =
    ### Geschichten
    { $count ->
        [0] In den Kanälen dieses Servers, die du sehen kannst, wurde noch keine erzählt.
       *[other] Die Spiele dieses Servers, die neuesten zuerst. **{ button-book }** gibt dir die jeweilige Geschichte zum Lesen oder Aufheben.
    }
stories-heading =
    { $status ->
        [over] 📕 **{ $game }** in { $channel }, begonnen am { $date }
        [lobby] 🪑 **{ $game }** in { $channel }, sucht Leute seit dem { $date }
       *[playing] 📖 **{ $game }** in { $channel }, läuft seit dem { $date }
    }
stories-cast = Besetzung: { $names }.
stories-spoiler = -# Aus einem Spoiler-Kanal: Mehr steht im Buch.
stories-others = { $others } weitere
button-book = Buch
button-older = Ältere
button-newest = Neueste
refusal-story-hidden = Diese Geschichte ist weg oder liegt in einem Kanal, den du nicht sehen kannst.
button-share = Teilen…
button-share-now = Posten
ask-share = Das Buch dieser Geschichte in { $channel } posten? Alle, die den Kanal sehen, können dann alles lesen, auch den Chat in der Chronik. Frag vorher den Tisch.
shared = ✅ Das Buch steht in { $channel }.
showcase-note = 📕 Eine zu Ende gespielte Partie **{ $title }**.
refusal-no-showcase = Diese Geschichte wurde schon geteilt, oder der Server hat keinen Kanal für Geschichten mehr.
refusal-showcase-refused = Discord ließ mich nicht in { $channel } posten. Bitte die Serververwaltung, mir dort **{ permission-view-channel }**, **{ permission-send-messages }** und **{ permission-attach-files }** zu erlauben.
refusal-showcase-failed = Ich konnte { $channel } gerade nicht erreichen. Versuch es gleich noch mal.
refusal-showcase-not-restricted = Diese Geschichte wurde in einem Kanal mit Altersbeschränkung erzählt, und { $channel } hat keine. Bitte die Serveradministration, für Geschichten einen Kanal mit Altersbeschränkung zu wählen.

settings-heading = ### Meine Optionen
settings-language = Die Sprache deiner privaten Ansichten und DMs: **{ $language }**.
settings-no-language = Deine privaten Ansichten und DMs sind in der Sprache deines Discords oder, wenn ich die nicht spreche, in der des Tisches.
settings-discords-language = Wie mein Discord
settings-data = Alles, was ich über dich speichere, ein Eintrag pro Zeile. Deine Geheimnisse stehen drin, also behalte es für dich.
button-my-data = Meine Daten
language-own-menu = Meine Sprache ändern
language-table-menu = Sprache des Tisches ändern
language-book-menu = In einer anderen Sprache

server-heading =
    ### Serveroptionen
    - Das Tempo neuer Spiele: **{ $pace }**.
    - { $threads ->
        [true] Jedes bekommt einen **eigenen Thread**.
       *[false] Jedes läuft **in dem Kanal**, in dem es gestartet wird.
    }
server-language = - Ihre Sprache ist **{ $language }**.
server-no-language = - Ihre Sprache ist die **der Person, die startet**.
server-showcase = - Hosts können fertige Geschichten in { $channel } posten.
server-no-showcase = - Es gibt keinen Kanal für fertige Geschichten.
server-lists = - Ein Spiel kann neben meinen Ideen auch die **eigenen Tabellen** dieses Servers nutzen.
server-where = -# Wo gespielt werden darf, legst du in Discords Servereinstellungen unter Integrationen mit den Kanälen dieser App fest.
server-pace-menu = Übliches Tempo ändern
server-language-menu = Übliche Sprache ändern
server-starters-language = Die der Person, die startet
server-showcase-menu = Kanal für fertige Geschichten wählen
button-threads =
    { $threads ->
        [true] Im Kanal spielen
       *[false] In Threads spielen
    }
button-no-showcase = Kanal abwählen
button-lists = Tabellen: { $game }
button-erase-server = Serverdaten löschen…
button-erase-server-now = Alles löschen
ask-erase-server =
    ### Die Daten dieses Servers löschen?
    Ich lösche jedes Spiel von hier, ob laufend oder beendet, samt Geschichte und Bildern, dazu die eigenen Abenteuer, Tabellen und Optionen des Servers. Das ist endgültig. Schon in Discord gepostete Nachrichten bleiben.
server-erased = Die Spiele, Abenteuer, Tabellen und Optionen dieses Servers sind gelöscht.
refusal-manage-server = Die Serveroptionen sind für Mitglieder mit **Server verwalten**. Frag so jemanden.

## Adventures

adventure-menu = Abenteuer wählen
ask-another-adventure =
    ### Noch ein Abenteuer?
    { $byComputer ->
        [true] Derselbe Tisch, und ich leite wieder.
       *[false] Derselbe Tisch, dieselbe SL. Oder ihr spielt ohne Vorlage weiter.
    }
refusal-no-adventure = Ein Abenteuer mit diesem Namen habe ich nicht. Wähl eines aus der Liste, die beim Tippen erscheint, oder häng deines als `file` an.
refusal-which-adventure = Genau so heißt keines meiner Abenteuer. Meinst du { $titles }? Wähl es aus der Liste, die beim Tippen erscheint.
refusal-name-and-file = Das sind zwei Abenteuer, und ein Spiel hat nur eines. Gib entweder `adventure` oder `file` an.
refusal-file-too-big = Die Datei liegt über dem Limit von { $kilobytes } KB. Ein Abenteuer ist reiner Text, als `.md` oder `.txt`: Lass Bilder weg oder teil die Geschichte auf.
refusal-file-not-fetched = Ich konnte die Datei nicht von Discord holen. Lade sie noch mal hoch.
refusal-file-busy = Bei mir stapeln sich gerade die Dateien. Versuch es in einer Minute noch mal.
refusal-file-problems = So kann ich die Datei noch nicht spielen, also bleibt alles, wie es war. Behebe, was hier steht, und schick sie noch mal.
refusal-download = Discord wollte diese Datei hier nicht annehmen. Frag in einem anderen Kanal noch mal.
button-template = Vorlage holen
template-note = Ein kleines Abenteuer zum Überschreiben, in jedem Texteditor. Um deines zu spielen, häng es als `file` an `/wildpath start`.
button-shelf = Abenteuerregal
shelf-heading =
    ### { button-shelf }
    Die eigenen Abenteuer dieses Servers, die hier alle über `/byways` starten können. Belegte Plätze: **{ $count } von { $limit }**.
shelf-menu = Herunterladen, ersetzen oder entfernen
shelf-entry =
    ### { $title }
    Schon gestartete Spiele behalten ihre eigene Kopie, egal, was du hier tust.
button-shelf-add = Hinzufügen…
button-shelf-download = Herunterladen
button-shelf-replace = Ersetzen…
button-shelf-remove = Entfernen…
button-shelf-remove-now = Aus dem Regal nehmen
ask-shelf-remove = **{ $title }** entfernen? Das ist endgültig, also lade es vorher herunter, wenn du keine Kopie hast.
shelf-form = Ein Abenteuer ins Regal stellen
    .file = Das Abenteuer
    .hint = Eine Textdatei, als .md oder .txt. Wer den Server verwaltet, kann sie herunterladen.
shelf-form-replaces = Das ersetzt **{ $title }**, und die alte Datei ist danach weg.
shelf-added = ✅ Jetzt im Regal: **{ $title }**.
shelf-removed = ✅ Entfernt: **{ $title }**.
shelf-file = Das ganze Abenteuer, mit allen Geheimnissen. Lies es nicht, wenn du es noch spielen willst.
refusal-shelf-gone = Dieses Abenteuer wurde inzwischen ersetzt oder entfernt. Schau noch mal ins Regal.
refusal-shelf-full = Das Regal ist mit { $limit } Abenteuern voll. Entferne erst eines, oder häng deines zum Spielen an `/wildpath start`.
refusal-shelf-title = Im Regal steht schon **{ $title }**, und ich habe nichts daran geändert. Ist deines eine neue Fassung, drück **{ button-shelf-replace }**. Um beide zu behalten, ändere in deiner Datei den Titel nach `#`.
refusal-built-in-title = Eines meiner eigenen Abenteuer heißt **{ $title }**, und niemand könnte die beiden unterscheiden. Ändere in deiner Datei den Titel nach `#`, und schick sie noch mal.
