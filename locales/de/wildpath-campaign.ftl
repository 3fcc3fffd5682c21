## Chapters

wildpath-button-previously = Rückblick
wildpath-button-rewards = Belohnen
wildpath-button-rest = Alle heilen
wildpath-menu-reward = { $name }: neue Eigenschaft…
wildpath-previously = Was bisher geschah
wildpath-this-chapter = Bisher in diesem Kapitel
wildpath-where-we-left-off = Wo wir stehen geblieben sind
wildpath-no-story-yet = Noch ist nichts passiert. Das ändert sich gleich.
wildpath-chapter-closed = Wir hören in Runde { $round } auf, und alles bleibt, wie es ist.
wildpath-news-arrived = Neu dabei: { $names }.
wildpath-news-defeated = Gefallen: { $names }.
wildpath-news-won-over = Für euch gewonnen: { $names }.
wildpath-news-left = Gegangen: { $names }.
wildpath-news-gained = **{ $name }**, dazugewonnen: { $gains }.
wildpath-news-earlier = Davor ist noch mehr passiert, und `/game recap` hat alles.
wildpath-no-news = Alles ist, wie wir es verlassen haben.
wildpath-attempt-open = Das ist noch nicht entschieden.
wildpath-attempt-failed = Das hat nicht geklappt.
wildpath-played-by = **{ $name }** ({ $abilities }), gespielt von { $person }
wildpath-more-in-the-cast = Außerdem hier: { $names }.
wildpath-intermission = Zwischen den Kapiteln darf die Spielleitung jeder Figur eine neue Eigenschaft verleihen.
wildpath-rewards = Das Ende von Kapitel { $chapter }
    .hint = Verleih jeder Figur, die es verdient hat, eine neue Eigenschaft. Der Tisch erfährt jedes Mal davon.
wildpath-rewarded = **{ $name }**: Eine neue Eigenschaft ist vergeben.
wildpath-rested = Die Rast tut ihre Wirkung. Ohne Komplikationen: { $names }.
wildpath-newcomer-hint = Neu hier? Unter **{ BOARD("button-sheet") } → { wildpath-button-options }** findest du **{ wildpath-button-previously }**.
wildpath-refusal-not-adjourned = Das gehört ans Ende eines Kapitels. Vertage erst mit `/game adjourn`.
wildpath-refusal-nothing-to-clear = Keine Figur hat eine Komplikation.
wildpath-refusal-no-rest = In diesem Spiel rastet niemand. Um trotzdem eine Komplikation zu entfernen, pass den Wert auf dem Bogen an.

## Sitting out, and coming back

wildpath-button-sit-out = Aussetzen
wildpath-button-sit-them-out = Aussetzen lassen
wildpath-button-come-back = Bin zurück
wildpath-status-sitting-out = setzt aus
wildpath-sat-out = Hinter der Bühne: { $name }. Nichts wartet auf { $person }; der nächste Zug beendet die Pause.
wildpath-you-sit-out = Du setzt aus. Jeder Zug holt dich zurück.
wildpath-you-are-away = Du giltst als abwesend, also würfle und verteidige ich für dich. Jeder Zug holt dich zurück.
wildpath-returned =
    { $later ->
        [true] Ab der nächsten Runde zurück: **{ $name }**, gespielt von { $person }.
       *[false] Zurück in der Geschichte: **{ $name }**, gespielt von { $person }.
    }
wildpath-refusal-off-stage = Hinter der Bühne, solange jemand aussetzt: **{ $name }**. Es wurde nichts ausgegeben. Wähle ein anderes Ziel.
wildpath-refusal-director-sits-out = Die Geschichte braucht ihre Spielleitung. Mach mit `/game adjourn` für heute Schluss oder gib deinen Platz unter **{ BOARD("button-more") }** ab.
wildpath-refusal-nobody-to-sit-out = Diese Person hat keine Figur in der Geschichte, also wartet ohnehin nichts auf sie.
wildpath-refusal-cannot-return = Diese Figur wartet hier nicht auf dich. Unter **{ BOARD("wildpath-button-join") }** siehst du, welche bereitstehen.

## Backstage

wildpath-button-backstage = Backstage
wildpath-button-back-to-backstage = Zurück
wildpath-button-prepare-npc = NPC planen
wildpath-button-prepare-challenge = Hindernis planen
wildpath-button-prepare-prop = Requisit planen
wildpath-button-prepare-narration = Erzähltext planen
wildpath-button-prepare-note = Neue Notiz
wildpath-button-bring-on =
    { $free ->
        [true] Ins Spiel (gratis)
       *[false] Ins Spiel (für 1)
    }
wildpath-button-edit-prepared = Ändern
wildpath-button-picture = Bild
wildpath-button-remove-picture = Bild entfernen
wildpath-button-discard = Verwerfen
wildpath-menu-prepared = Lesen, ändern oder verwerfen…
wildpath-menu-keep-idea = Idee backstage aufheben…
wildpath-kind-narration = Erzähltext
wildpath-kind-note = Notiz
wildpath-backstage = Backstage
    .hint = Das sieht nur die Spielleitung. Nichts erreicht den Tisch, bevor du es ins Spiel bringst, und Notizen nie.
    .empty = Hier wartet noch nichts.
wildpath-your-notes = Deine Notizen, die sonst niemand sieht:
wildpath-prepared =
    { $what ->
        [added] Hinter der Bühne bereit: **{ $name }**. Sonst weiß es niemand.
        [changed] Geändert: **{ $name }**. Sonst weiß es niemand.
       *[discarded] Verworfen: **{ $name }**.
    }
wildpath-confirm-discard = Samt Notizen verwerfen: **{ $name }**? Das ist endgültig.
wildpath-form-prepare =
    .title = Titel
    .title-hint = 🔒 Privat. Nur zum Wiederfinden.
    .name-hint = 🔒 Privat, bis du es ins Spiel bringst.
    .text-hint = 🔒 Privat, bis du es ins Spiel bringst. Dann lesen es alle.
    .notes = Deine Notizen
    .notes-hint = 🔒 Immer privat: Die sieht nur die Spielleitung.
    .picture = 🔒 Privat, bis du es ins Spiel bringst. Das Bild einer Notiz bleibt privat.
wildpath-form-public = 📣 Öffentlich: Das sehen alle im Kanal.
wildpath-form-new-public = Soll es vorerst geheim bleiben, nimm **{ wildpath-button-backstage }** auf dem Bogen.
wildpath-refusal-backstage-full = Backstage ist es voll: Mehr als { $limit } Dinge passen nicht. Bring etwas ins Spiel oder verwirf es.
wildpath-refusal-backstage-name-taken = Backstage heißt schon etwas **{ $name }**. Ändere das oder wähle einen anderen Namen.
wildpath-refusal-not-backstage = Backstage heißt nichts **{ $name }**. Wähle aus den Vorschlägen oder nimm `/director backstage`.
wildpath-refusal-no-longer-backstage = Das ist schon im Spiel oder verworfen. `/director backstage` zeigt, was übrig ist.
wildpath-refusal-notes-never-enter = **{ $name }**: Das ist eine Notiz, und Notizen bleiben hinter der Bühne. Was du vorlesen willst, bereite als Erzähltext vor.

## Whispers

wildpath-button-whispers = Geflüster
wildpath-button-whisper = Flüstern
wildpath-button-whispers-off = Nur von der SL
wildpath-button-whispers-on = Von allen
wildpath-whisper-director = Spielleitung
wildpath-whispers = Geflüster
    .hint = Geflüstertes lesen nur die zwei Beteiligten. Ich behalte von jeder Person die letzten { $limit } Nachrichten an dich.
    .empty = Noch hat niemand geflüstert.
    .refusing = Die anderen können dir nichts zuflüstern. Die Spielleitung schon.
wildpath-whispers-new = Neues Geflüster seit deinem letzten Blick: { $count }.
wildpath-whisper-received =
    { $fromDirector ->
        [true] 🤫 Die Spielleitung flüstert dir zu:
       *[false] 🤫 **{ $from }**, im Flüsterton zu dir:
    }
wildpath-whisper-sent =
    { $toDirector ->
        [true] 🤫 Du flüsterst der Spielleitung zu:
       *[false] 🤫 Du flüsterst (→ **{ $to }**):
    }
wildpath-whisper-how-to-answer = Zum Antworten drück im Kanal des Spiels **{ BOARD("button-sheet") }** und dann **{ wildpath-button-whispers }**.
wildpath-whispered =
    { $fromDirector ->
        [true] Ein Flüstern: Spielleitung → **{ $to }**.
       *[false]
            { $toDirector ->
                [true] Ein Flüstern: **{ $from }** → Spielleitung.
               *[false] Ein Flüstern: **{ $from }** → **{ $to }**.
            }
    }
wildpath-whispers-set =
    { $on ->
        [true] Die anderen können dir etwas zuflüstern.
       *[false] Die anderen können dir nichts mehr zuflüstern. Die Spielleitung schon.
    }
wildpath-form-whisper = Flüstern
    .to = An wen?
    .text = Deine Worte
    .intro =
        { $announced ->
            [true] 🔒 Nur ihr zwei seht die Worte. Der Tisch erfährt, wer mit wem geflüstert hat.
           *[false] 🔒 Privat: Nur ihr zwei seht das und wisst davon.
        }
wildpath-refusal-whispers-refused = **{ $name }**: Flüstern von Mitspielenden ist abgeschaltet. Sag es laut, oder flüstere der Spielleitung zu.
wildpath-refusal-whispers-unanswered = Du hast dieser Person in dieser Runde { $limit }-mal ohne Antwort zugeflüstert, und mehr geht nicht. Warte auf eine Antwort oder die nächste Runde.
wildpath-refusal-whispers-unread = Bei dieser Person warten schon { $limit } Nachrichten von dir, und mehr geht nicht. Bitte sie, erst **{ wildpath-button-whispers }** zu öffnen.
wildpath-refusal-whisper-to-self = Das wäre ein Selbstgespräch. Wähle jemand anderen.
wildpath-refusal-whisper-to-computer = Diese Rolle spielt der Computer, und der liest kein Geflüster. Wähle einen Menschen.
wildpath-refusal-nobody-to-whisper-to = Da ist niemand, der dich hören könnte. Versuch es wieder, wenn jemand Platz genommen hat.
wildpath-refusal-director-hears-all = Der Spielleitung dürfen alle etwas zuflüstern. Ablehnen kann das nur, wer eine Figur spielt.

## Allies

wildpath-kind-ally = verbündet
wildpath-won-over = Überzeugt und nun auf eurer Seite: **{ $name }**.
wildpath-form-ally = Bleibt der NPC in der Geschichte?
    .no = Nein, das war's
    .yes = Ja, mit uns verbündet
wildpath-refusal-cannot-win-over = **{ $name }**: Das ist kein NPC, und nur ein NPC kann die Seite wechseln. Erzähl, was stattdessen geschieht.

## Saved characters

wildpath-button-characters = Meine Figuren
wildpath-button-new-character = Neue Figur
wildpath-button-play-as = Spielen: { $name }
wildpath-button-return-as = Zurück als { $name }
wildpath-button-save = Speichern: { $name }
wildpath-menu-forget-character = Gespeicherte Figur löschen…
wildpath-button-forget-character = Löschen
wildpath-characters = Deine Figuren
    .hint = Ich hebe bis zu { $limit } auf, die du erstellt und gespielt hast, für jeden Tisch. Nur du siehst diese Liste.
    .empty = Noch keine. Eine Figur wird gespeichert, sobald du sie gespielt hast.
    .full = Deine Liste ist mit { $limit } voll. Neue Figuren werden erst gespeichert, wenn du eine löschst.
wildpath-as-you-left-them = Genau so, wie du die Figur in dieser Geschichte zurückgelassen hast.
wildpath-earned-elsewhere = Hat außerdem { $gains } erspielt, falls die Spielleitung es erlaubt.
wildpath-character-saved = Gespeichert: **{ $name }**. **{ BOARD("wildpath-button-join") }** bietet dir die Figur an jedem Tisch an.
wildpath-character-not-saved = Nicht gespeichert: **{ $name }**. Du hast schon { $limit } gespeicherte Figuren. Lösch eine mit `/wildpath characters` und nutze dann `/wildpath save`.
wildpath-confirm-forget-character = **{ $name }**: aus deinen gespeicherten Figuren löschen? Geschichten mit dieser Figur bleiben, wie sie sind.
wildpath-growth-waits = **{ $name }**, aus einer anderen Geschichte: { $gains }. Die Spielleitung darf das hier erlauben.
wildpath-growth-allowed = **{ $name }**, aus einer anderen Geschichte mitgebracht: { $gains }.
wildpath-growth-refused = { $name }: Was anderswo verdient wurde, bleibt diesmal draußen.
wildpath-answered = **{ $name }** · { $question }
wildpath-answer-recalled =
    { $name }, du wurdest gefragt: „{ $question }“ Du hast gesagt: „{ $answer }“ { $atEnd ->
        [true] Was wird daraus?
       *[false] Warum zählt das gerade jetzt?
    }
wildpath-untitled = Ohne Titel
wildpath-erased-omen = Die Zeit läuft ab.
wildpath-someone = jemand
wildpath-joined-words = { $first }{ $second }
wildpath-line-and-more = { $first } { $second }
wildpath-refusal-saved-full = Du hast { $limit } gespeicherte Figuren, und mehr geht nicht. Lösche eine mit `/wildpath characters` und versuch es noch mal.
wildpath-refusal-not-your-making = **{ $name }**: Diese Figur hat jemand anderes erschaffen, also bleibt sie in dieser Geschichte. Speichern kannst du nur eigene Figuren.
wildpath-refusal-unknown-saved = Du hast keine Figur namens **{ $name }**, die hier einsteigen könnte. `/wildpath characters` zeigt deine.
wildpath-refusal-growth-does-not-fit = Nichts davon passt hierher: Die Namen sind vergeben, oder es fehlt der Platz. Schaff Platz oder lehne ab.

## Play again

wildpath-again-sequel = Fortsetzung
    .keeps = **Eine Fortsetzung** behält Ausgangslage, Besetzung, Backstage und alle Eigenschaften, Gegenstände und Trümpfe. Komplikationen heilen.
wildpath-again-fresh = Neuanfang
    .keeps = **Ein Neuanfang** behält von jeder Figur Name, Gesicht, Beschreibung und die ersten zwei Eigenschaften, dazu Backstage. Ausgangslage, NPCs, Gegenstände und alles Erspielte bleiben zurück.

## Help

wildpath-help-campaigns =
    {""}**Kapitel.** Um für heute aufzuhören, drückt Spielleitung oder Host **{ button-manage } → { button-adjourn }** unter **{ BOARD("button-more") }**. Alles bleibt erhalten, und das nächste Kapitel beginnt mit dem, was bisher geschah.

    Das findest du unter **{ BOARD("button-sheet") } → { wildpath-button-options }**:
    - **{ wildpath-button-previously }** bringt dich privat auf den Stand.
    - **{ wildpath-button-sit-out }**: Bis zu deinem nächsten Zug wartet nichts auf dich.
    - **{ wildpath-button-whispers }** sind private Worte an die Spielleitung oder eine andere Figur. Das von anderen Figuren kannst du ablehnen.
    - **{ wildpath-button-characters }** zeigt, wen du schon gespielt hast. **{ BOARD("wildpath-button-join") }** bietet sie dir an jedem Tisch an.

    Besiegst du einen NPC, holt **{ wildpath-button-say-how }** ihn auf eure Seite.

    Die Spielleitung plant heimlich unter **{ wildpath-button-backstage }**, auf dem Bogen.
    .title = Wildpath: Kampagnen

## Commands

command-wildpath-previously = Privat nachlesen, was bisher geschah
command-wildpath-whisper = Einer Figur oder der Spielleitung etwas zuflüstern
    .to = Eine Figur oder Spielleitung
    .text = Was du flüsterst
command-wildpath-whispers = Dein Geflüster lesen oder festlegen, wer dir zuflüstern darf
    .setting = Bei „aus“ darf es nur die Spielleitung
command-wildpath-characters = Deine Figuren ansehen oder mit einer einsteigen
    .play = Mit dieser einsteigen
command-wildpath-save = Deine Figur jetzt speichern, für jeden Tisch
command-director-backstage = Privat ansehen, was du geplant hast
command-director-prepare = Backstage etwas planen, privat und gratis; derselbe Name ändert es
    .kind = Was es ist
    .name = Der Name, oder ein Titel für Erzähltext oder Notiz
    .ability1 = Für NPC, Hindernis oder Requisit
    .ability2 = Eine andere Eigenschaft
    .text = Was die anderen sehen, wenn es ins Spiel kommt
    .notes = Immer nur für dich
    .picture = Das Gesicht eines NPCs oder ein Bild zum Auftritt
    .description = Was es zeigt, für alle, die es nicht sehen
command-director-enter = Etwas Geplantes ins Spiel bringen, zum üblichen Preis
    .name = Was
choice-challenge = Hindernis
choice-prop = Requisit
choice-narration = Erzähltext
choice-note = Notiz
choice-won-over = verbündet
