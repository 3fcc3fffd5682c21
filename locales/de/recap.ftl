recap-note = 📖 Die Geschichte von { $title }, Spiel { $number } in { $channel }, begonnen am { $date }, zum Aufheben oder Teilen.
recap-begun = *Begonnen am { $date }.*
recap-epilogue = ## Epilog
recap-stand-in = -# 🤖 Eine Zeit lang sprang der Computer für { $names } ein.
recap-spoiler = Spoiler
recap-last-line =
    { $over ->
        [true] *Ende.*
       *[false] *Fortsetzung folgt.*
    }
recap-cut-short = *So weit hast du sie miterlebt. Discord bestätigt nicht, dass du ihren Kanal noch sehen kannst. Falls doch, nutze dort `/game recap`.*
recap-note-html = 📕 Dieselbe Geschichte als Buch, mit Gesichtern und Bildern. Lade es herunter und öffne es zum Lesen oder Drucken im Browser.
recap-part =
    { $isLast ->
        [true] Teil { $part }, der letzte.
       *[false] Teil { $part }. Es folgt noch mehr.
    }
recap-chat-ends = *Der Chat nach dem { $date } fehlt.*
recap-left-out =
    { $extra ->
        [picture] -# *Hier ist ein Bild ausgelassen.*
        [file] -# *Hier ist eine Datei ausgelassen.*
        [sticker] -# *Hier ist ein Sticker ausgelassen.*
        [poll] -# *Hier ist eine Umfrage ausgelassen.*
       *[forward] -# *Hier ist eine weitergeleitete Nachricht ausgelassen.*
    }
recap-page = -# Seite { $page } von { $pages }
button-read = Hier lesen
button-page-first = Anfang
button-page-back = Zurück
button-page-next = Weiter
button-page-last = Ende
choice-story = Als Geschichte
choice-record = Volles Protokoll
recap-subtitle = *Eine Geschichte aus { $game }*
recap-chapter =
    { $titled ->
        [true] Kapitel { $chapter }. { $title }
       *[false] Kapitel { $chapter }
    }
button-titles = Titel
button-title-story = Geschichte benennen
titles-none = Diese Geschichte hat noch keinen Titel.
titles-chapter-menu = Kapitel benennen
title-form =
    Titel
    .label =
        { $chapter ->
            [0] Wie heißt die Geschichte?
           *[other] Wie heißt Kapitel { $chapter }?
        }
    .hint = Optional. Der Titel kommt ins Buch.
event-titled =
    { $chapter ->
        [0] 📖 Diese Geschichte heißt **{ $title }**
       *[other] 📖 Kapitel { $chapter } heißt **{ $title }**
    }
event-untitled = 📖 Der Titel ist entfernt.
refusal-title-too-long = Der Titel hat { $length } Zeichen, auf den Einband passen { $limit }. Kürze ihn.

recap-gap-switched-off = -# Der Chat fehlt, weil die Person, die diesen Bot betreibt, **Message Content** ausgeschaltet hat. Gespeicherte Zeilen sind drin.
recap-gap-unannounced = -# Der Chat fehlt, weil die Lobby dieses Spiels nie angekündigt hat, dass er gelesen wird. Gespeicherte Zeilen sind drin.
recap-gap-host-off = -# Der Chat fehlt, weil der Host ihn ausgeschaltet hat. Gespeicherte Zeilen sind drin.
recap-gap-reader-may-not = -# Der Chat fehlt, weil du im Kanal des Spiels die Berechtigung **Nachrichtenverlauf anzeigen** nicht hast. Gespeicherte Zeilen sind drin.
recap-gap-bot-may-not = -# Der Chat fehlt, weil ich im Kanal des Spiels nichts lesen konnte. Bitte die Serververwaltung, mir dort **{ permission-view-channel }** und **Nachrichtenverlauf anzeigen** zu erlauben.
recap-gap-limit = -# Der Chat nach dem { $date } fehlt: Für eine Chronik lese ich höchstens { $messages } Nachrichten und höchstens { $seconds } Sekunden lang. Gespeicherte Zeilen sind drin.
recap-gap-failed = -# Der Chat nach dem { $date } fehlt, weil Discord nicht mehr geantwortet hat. Frag in einer Minute noch mal.
recap-strangers = -# Was ein Proxy-Bot unter { $names } gepostet hat, fehlt, weil in der Besetzung niemand so heißt. Mit { command-add-to-story } nimmst du so eine Zeile auf.
recap-other-names = anderen Namen

board-chat-on = -# 📖 Was ihr hier im Spiel chattet, kommt in die Chronik. Ich lese es, wenn jemand sie anfordert, und speichere nichts davon. Zeilen mit `//` oder `((` am Anfang bleiben draußen.
board-chat-off = -# 📖 Der Chat kommt nicht in die Chronik, außer ihr speichert eine Zeile mit { command-add-to-story }.
board-chat-where = Ändern lässt sich das unter **{ button-more }**.
button-chat-off = Ohne Chat
button-chat-on = Mit Chat
event-chat-on = 📖 **{ $name }** hat den Chat eingeschaltet: Was ihr ab jetzt hier im Spiel schreibt, kommt in die Chronik.
event-chat-off = 📖 **{ $name }** hat den Chat ausgeschaltet: Er kommt nicht in die Chronik.

line-saved = 📖 Diese Zeile von **{ $name }** gehört jetzt zur Geschichte und kommt in die Chronik.
line-corrected = 📖 Die Zeile steht jetzt in ihrer aktuellen Fassung in der Geschichte.
line-already-saved = Diese Zeile steht schon in der Geschichte.
line-removed = Die Zeile ist aus der Geschichte gestrichen, und ich behalte kein Wort davon.
line-removed-but-played = Diese Zeile wurde auch als Zug gespielt, und dort bleiben ihre Worte stehen.
line-words-only = -# Ich behalte nur die Worte. Das Bild, oder was sonst dabei war, vermerkt die Chronik als ausgelassen.
line-unknown-writer = -# Ich weiß nicht, wer sie geschrieben hat. Darum verschwindet sie, wenn jemand an diesem Tisch die eigenen Daten löscht.
button-take-out = Streichen

refusal-no-recap = Hier wurde noch nicht gespielt. Starte ein Spiel mit { $commands }.
refusal-erasing = Ich räume noch die gespeicherten Spiele dieses Kanals auf. Frag in einer Minute noch mal.
refusal-share-incomplete = Ich habe nichts geteilt, weil dem Buch ein Teil des Chats fehlen würde. Teile es noch mal, wenn das behoben ist, oder poste die Dateien aus **{ button-recap }** selbst.
refusal-story-gone = Dieses Spiel wurde gelöscht, und seine Geschichte mit ihm. `/game recap` gibt dir die neueste aus diesem Kanal.
refusal-book-file = Discord wollte das Buch nicht als Datei annehmen. Die Geschichte ist noch ganz da: Drück **{ button-read }**.
refusal-data-file = Discord wollte diese Datei hier nicht annehmen. Frag in einer DM mit mir danach: Tipp dort `/byways`, oder drück **{ button-my-settings }** unter einer meiner DMs.
refusal-queue-full = Bei mir stapeln sich gerade Bücher und Dateien, und in die Warteschlange passen nur { $waiting }. Frag in ein paar Minuten noch mal.
refusal-queue-own-share = Ich arbeite schon an { $forOnePerson } Büchern oder Dateien für dich. Frag noch mal, wenn sie da sind.
refusal-no-such-game = Dieses Spiel gibt es in diesem Kanal nicht. Wähle eins aus der Liste oder gib eine Zahl von 1 bis { $count } an.
refusal-line-too-early = Diese Zeile ist älter als das Spiel. Wähle eine spätere.
refusal-line-maybe-erased = In der Besetzung heißt niemand so, und die Zeile könnte von jemandem sein, der seine Daten hat löschen lassen. Darum kann ich sie nicht behalten. Wähle eine Zeile aus der Zeit danach.
refusal-line-no-words = Diese Nachricht hat keine eigenen Worte, und Bilder, Dateien, Sticker, Umfragen oder Weiterleitungen aus dem Chat kann ich nicht speichern. Wähle eine Zeile mit Worten.
refusal-line-withdrawn = Wer diese Zeile geschrieben hat, hat sie gestrichen und kann sie nur selbst wieder aufnehmen.
table-refusal-not-a-players-line = In die Geschichte können nur Chatzeilen von Leuten, die mitspielen, oder solche, die ein Proxy-Bot postet. Wähle so eine.
table-refusal-chat-too-late = Der Chat lässt sich nur in der Lobby einschalten, damit alle es vorher wissen. Speichere die guten Zeilen mit { command-add-to-story }.

help-topic-recap =
    `/game recap` gibt dir die Geschichte als Markdown-Datei, als Buch zum Drucken und seitenweise zum Lesen hier. Darunter ergänzt **{ choice-record }** Runden und Würfel, und Host oder Spielleitung vergeben **{ button-titles }**.
    Um eine Chatzeile darin zu speichern, halte die Nachricht gedrückt oder klicke sie mit rechts an und wähle **Apps** und **{ command-add-to-story }**. Genauso übernimmst du eine korrigierte Zeile oder kommst zu **{ button-take-out }**.
    Nach dem Ende trägst du mit `/game epilogue` nach, was aus allen wurde.
    .title = Die Geschichte aufheben
help-chat-on = Wenn die Lobby es ankündigt, enthält die Chronik auch euren Chat und was ein Proxy-Bot unter einem Namen aus der Besetzung postet. Zeilen mit `//` oder `((` am Anfang fehlen, ebenso alles aus Pausen. Du brauchst dafür **Nachrichtenverlauf anzeigen**.
help-chat-off = Wäre **Message Content** eingeschaltet, stünde auch euer ganzer Chat in der Chronik, ohne Speichern von Hand. Frag die Person, die diesen Bot betreibt: Der Schalter ist in Discords Entwicklerportal.
