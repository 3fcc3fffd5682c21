## The game

asylum-title = Asylum
asylum-summary = Sträflinge kämpfen mit allen Mitteln um den einzigen Platz im Boot nach Hause. Für 2 bis 12, etwa eine Stunde.
asylum-undirected = -# Niemand will leiten? Die Insel kann das selbst, dann spielen alle mit.
asylum-invitation = Eine Insel aus Asche, auf der das Festland die Leute ablädt, mit denen es fertig ist.
asylum-opening =
    Das Boot legt nicht an, es wird nur langsamer. Vor euch liegen schwarzer Sand, geborstene Säulen und ein Berg, der Rauch atmet.

    Vier Stücke eines goldenen Amuletts sind heute an Land gekommen. Seht in euren Bündeln nach.
asylum-stopped = Rauch schließt sich über der Insel, und der Rest ist nicht überliefert. Sie behält ihre Geheimnisse und ihre Sträflinge.
asylum-cast = Die Sträflinge
asylum-fallen = Die Gefallenen:
asylum-example-name = Nummer Neun
asylum-example-description = Hat dreimal dieselbe Brücke verkauft.
asylum-help =
    Asylum ist Wildpath auf Sieg. Ihr seid Sträflinge auf einer Vulkaninsel, und im Boot nach Hause ist ein Platz. **Wer zuletzt noch steht, gewinnt.** Drück **{ BOARD("wildpath-button-join") }**, bevor das Spiel beginnt: Später steigt niemand ein.

    {""}**Kämpfe.** Vor Runde 3 fällt niemand. Verwundest oder bestiehlst du einen anderen Sträfling, erhältst du gratis einen Trumpf. Du kannst höchstens 1 haben.

    {""}**Hol dir Gold.** Es gibt vier Amulettstücke. Vielleicht landest du mit einem, und ab Runde 2 findet jede Runde jemand eins, solange welche übrig sind. Was du hast, wissen nur du und die Spielleitung. Nach einem Erfolg gegen einen Sträfling kannst du ihm eins **stehlen**, und besiegst du ihn, bekommst du alle. Unter **{ BOARD("button-sheet") }** kannst du deine Stücke zeigen, jemandem eins zustecken oder nur so tun.

    {""}**Das Boot** legt nach Runde 5 an, falls die Spielleitung es nicht verschiebt, und wartet. Dann erhält niemand mehr Trümpfe oder entfernt Komplikationen, und am Ende jeder Runde verpasst **der Berg** jedem Sträfling eine Komplikation, außer dem, der allein die meisten Stücke hat.

    {""}**Fällst du,** hast du letzte Worte und spielst ab der nächsten Runde einen Killer der Insel.

    Ein Spiel startest du mit `/asylum start`. Mit `director:Computer` leitet die Insel sich selbst.
    -# Asylum stammt von the Warden.

## Buttons and menus

asylum-button-undirected = Asylum ohne SL
asylum-button-steal = Stehlen
asylum-button-show = Gold zeigen
asylum-button-slip = Zustecken
asylum-button-pretend = Nur so tun
asylum-button-place-piece = Stück zuteilen
asylum-button-defeat = Endgültig besiegen
asylum-button-remove = Endgültig entfernen
asylum-button-anyway-pass = Trotzdem passen
asylum-button-anyway-resolve = Trotzdem auflösen
asylum-button-end-round = Runde beenden
asylum-button-last-words = Letzte Worte
asylum-button-hunt = Killer spielen
asylum-button-look-on = Nur zusehen
asylum-menu-slip = Ein Stück zustecken oder so tun…
asylum-menu-boat = Das Boot verschieben…
asylum-after-round = Nach Runde { $round }

## The story

asylum-steal =
    .hint = Nimm dem Ziel ein Amulettstück ab, falls es eins hat.
    .lesson = Ein Diebstahl bringt ein Amulettstück, falls das Ziel eins hat. Der Tisch erfährt nicht, ob es so war.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, ein Diebstahl soll folgen.
           *[none] **{ $actor }**: eine Aktion, ein Diebstahl soll folgen.
        }
    .dropped = Der Diebstahl bleibt doch aus
    .unpaid = Die Aktion ist gelungen, aber es konnte kein Diebstahl folgen: Es war nichts mehr zum Zahlen da, oder ein Limit stand im Weg.
asylum-boat-countdown =
    { $when ->
        [now] Das Boot kommt am Ende dieser Runde
        [landed] Das Boot wartet
       *[later] Das Boot kommt nach Runde { $boat }
    }
asylum-board-lobby = Ein Boot kommt zurück, mit einem Platz, für den letzten Sträfling, der noch steht. Sobald es anlegt, erwacht der Berg und verschont nur, wer am meisten vom goldenen Amulett hat. Die Gefallenen kehren als Killer zurück.
asylum-board-object = Überlebe alle anderen: Das Boot hat nur einen Platz. Stiehl Amulettstücke, denn der Berg verschont nur, wer die meisten hat.
asylum-board-early = Vor Runde 3 erleidet ein Sträfling höchstens eine Komplikation pro Runde.
asylum-board-reward = Verwunde oder bestiehl einen anderen Sträfling, und du erhältst gratis einen Trumpf.
asylum-board-gold = Dann verschont der Berg nur, wer die meisten Stücke hat.
asylum-upper-hand = Oberhand
asylum-board-mountain = Am Ende dieser Runde nimmt der Berg jedem Sträfling ein ❤️, außer dem mit den meisten Stücken.
asylum-board-spared = Zuletzt verschont: **{ $name }**.
asylum-board-brink = Einen Treffer vom Ende entfernt: { $names }.
asylum-last-chance = Nur noch in dieser Runde könnt ihr Trümpfe holen oder Komplikationen entfernen.
asylum-boat-moved = Der Wind dreht. Das Boot kommt nach Runde { $round }.
asylum-found = Vielleicht hat jemand ein Stück des Amuletts gefunden.
asylum-showed =
    { $pieces ->
        [one] **{ $name }**: Eine Faust öffnet sich, und da liegt { $pieces } Stück des Amuletts.
       *[other] **{ $name }**: Eine Faust öffnet sich, und da liegen { $pieces } Stücke des Amuletts.
    }
asylum-slipped = **{ $from }** → **{ $to }**: Etwas wandert von Hand zu Hand. Vielleicht Gold. Vielleicht nichts.
asylum-stole = **{ $target }**: eine fremde Hand in den Taschen, und kein Wort über den Fund
asylum-defeated = Von der Insel besiegt: **{ $name }**
asylum-searched = Die Taschen werden geleert, ob nun Gold darin ist oder nicht

## The mountain

asylum-boat-waits = Der Kiel knirscht auf schwarzem Sand. Der Fährmann zählt die Köpfe am Strand, hebt einen Finger und stopft seine Pfeife. Er kann warten. Hinter euch hat etwas anderes aufgehört zu warten.
asylum-mountain = der Berg
    .title = Der Berg rückt näher
asylum-spared = **{ $name }**: Hier macht das Feuer einen Bogen, denn niemand sonst hat so viel Gold. Jetzt wissen es alle.
asylum-none-spared = Beim Gold herrscht Gleichstand, also rettet Gold niemanden.
asylum-mountain-missed-last = Der Berg holt die Ärmsten zuerst, lost unter Gleichen und hört auf, wenn nur noch eine Figur steht. Das Los lässt übrig: **{ $name }**.
asylum-mountain-missed-wounded = Diesmal verschont: **{ $name }**. So früh gibt es keine zwei Wunden in einer Runde.
asylum-mountain-threatens = **{ $name }**: Der Berg holt zum Todesstoß aus
asylum-defeated-by-mountain = Vom Berg besiegt: **{ $name }**

## The fallen, and their killers

asylum-ask-last-words = **{ $name }**: noch letzte Worte, { $person }?
asylum-last-words = **{ $name }**, letzte Worte
    .hint = Alle werden sie hören. Ab der nächsten Runde spielst du einen Killer der Insel.
asylum-killer-came = { $person } ist zurück, als Killer der Insel: { $what }.
asylum-killer-dice = Bei Killern sind auch leere Würfelseiten Aktionen. Jage, welchen Sträfling du willst.
asylum-about-killers = Du spielst einen Killer. Du kannst nicht gewinnen und weder Stücke noch Trümpfe haben, aber aussuchen, wer sonst noch verliert. Fällt dieser Killer, kommt ein neuer.
asylum-hunting-set =
    { $on ->
        [true] { $person } spielt ab der nächsten Runde einen Killer.
       *[false] { $person } sieht nur noch zu.
    }

## The ending

asylum-last-standing =
    Die Insel wird still. Am Strand steht nur noch eine Gestalt, und der Fährmann fragt nicht nach den anderen.

    🏆 Wer übrig bleibt, gewinnt: **{ $name }**, die ganze Heimfahrt mit dem Blick zum Festland.
    .title = Wer zuletzt noch steht
asylum-fare =
    { $pieces ->
        [0] **{ $name }**: kein Krümel Gold. Der Fährmann zuckt die Achseln, sonst ist ja niemand da.
        [4] **{ $name }**: Das Fährgeld ist das ganze Amulett. Der Fährmann hat es noch nie am Stück gesehen.
        [one] **{ $name }**: Das Fährgeld ist { $pieces } Stück des Amuletts.
       *[other] **{ $name }**: Das Fährgeld sind { $pieces } Stücke des Amuletts.
    }
asylum-boat = Der Kiel knirscht auf schwarzem Sand. Der Fährmann bleibt sitzen und hält die Hand auf. Taschen werden umgestülpt.
    .title = Das Boot
asylum-count-pieces =
    { $count ->
        [one] { $count } Stück
       *[other] { $count } Stücke
    }
asylum-unfound =
    { $count ->
        [one] Noch irgendwo unter der Asche: { $count } Stück
       *[other] Noch irgendwo unter der Asche: { $count } Stücke
    }
asylum-boatman-pieces = Er wiegt das Gold und nickt dann der vollsten Hand zu.
asylum-boatman-complications = Das Gold entscheidet nichts, also schaut er, wer noch ein Ruder ziehen kann.
asylum-boatman-assets = Weder Gold noch Kraft entscheiden, also fragt er, wer sonst noch etwas zu bieten hat.
asylum-boat-winner = 🏆 Der einzige Platz im Boot ist vergeben: **{ $name }**. Die anderen sehen dem Segel nach, bis es fort ist, und noch eine Weile länger.
asylum-boat-empty =
    Er blickt von Gesicht zu Gesicht und findet keinen Unterschied. Es gibt einen Platz, und fürs Entscheiden wird er nicht bezahlt. Das Boot fährt leer zurück.

    🌋 **Die Insel behält sie alle.**
asylum-roll-call = Die Liste der Gefallenen
asylum-fell = **{ $name }**: besiegt in Runde { $round }, von der Insel.
asylum-fell-to-mountain = **{ $name }**: besiegt in Runde { $round }, vom Berg.
asylum-fell-to = **{ $name }**: besiegt in Runde { $round }. Der letzte Stoß: **{ $victor }**.
asylum-sailed = Das Boot hat abgelegt. An Bord: **{ $name }**.
asylum-sailed-empty = Das Boot hat leer abgelegt.

## Secrets

asylum-pieces-held = Amulettstücke: **{ $pieces }**
asylum-news-dealt =
    { $moved ->
        [0] Du durchsuchst dein Bündel zweimal. Ein Löffel, eine Decke, kein Gold. Das muss ja niemand wissen.
       *[other] In deinen Mantelsaum ist etwas Schweres eingenäht. Es ist Gold, und es ist ein Viertel vom Heimweg.
    }
asylum-news-found = Du hast es gefunden: ein Stück des Amuletts, noch warm vom Boden.
asylum-news-gave =
    { $moved ->
        [0] **{ $other }**: Du hast eine Handvoll Luft überreicht und sie schwer aussehen lassen.
       *[other] **{ $other }**: Du hast ein echtes Stück überreicht.
    }
asylum-news-received =
    { $moved ->
        [0] **{ $other }**: Die Hand war leer. Das wisst nur ihr.
       *[other] **{ $other }**: In der Hand lag wirklich ein Stück. Es ist jetzt deins.
    }
asylum-news-stole =
    { $moved ->
        [0] **{ $other }**: nur Fusseln, kein Stück.
       *[other] **{ $other }**: Deine Finger schließen sich um Gold. Du hast ein Stück erbeutet.
    }
asylum-news-robbed =
    { $moved ->
        [0] **{ $other }**: Der Griff in deine Taschen ging ins Leere, und das ist nun kein Geheimnis mehr.
       *[other] **{ $other }**: Der Griff in deine Taschen kostet dich ein Stück.
    }
asylum-news-looted =
    { $moved ->
        [0] **{ $other }**: Du suchst und findest kein Gold.
        [one] **{ $other }**: Du erbeutest { $moved } Stück.
       *[other] **{ $other }**: Du erbeutest { $moved } Stücke.
    }
asylum-news-lost =
    { $taken ->
        [true]
            { $moved ->
                [one] Du verlierst { $moved } Stück. Nun reicher: **{ $other }**.
               *[other] Du verlierst { $moved } Stücke. Nun reicher: **{ $other }**.
            }
       *[false]
            { $moved ->
                [one] Du verlierst { $moved } Stück an **die Insel**.
               *[other] Du verlierst { $moved } Stücke an **die Insel**.
            }
    }
asylum-placed =
    { $moved ->
        [true] **{ $name }**: ein Stück gefunden. Der Tisch hört nur, dass vielleicht jemand fündig wurde.
       *[false] **{ $name }**: kein Stück, denn auf der Insel liegt keins mehr. Der Tisch hört trotzdem von einem Fund.
    }
asylum-amulet = Nur für dich: { $places }
asylum-holder-has =
    { $pieces ->
        [one] **{ $name }**: { $pieces } Stück
       *[other] **{ $name }**: { $pieces } Stücke
    }
asylum-island-has =
    { $pieces ->
        [one] { $pieces } Stück auf der Insel
       *[other] { $pieces } Stücke auf der Insel
    }

## Private questions

asylum-pick-slip = **{ $name }**: Gibst du wirklich ein Stück? Der Tisch sieht so oder so dasselbe. Dein Gegenüber erfährt die Wahrheit.
asylum-cause-complication = Das ist eine Komplikation zu viel.
asylum-cause-removal = Ein Sträfling, der entfernt wird, ist besiegt.
asylum-cause-last-asset = Ohne Trumpf zur Abwehr trifft der Todesstoß.
asylum-out-for-good =
    { $endsGame ->
        [true] Für immer raus: **{ $name }**. Damit endet das Spiel. Das ist endgültig.
       *[false] Für immer raus: **{ $name }**. Das ist endgültig.
    }
asylum-confirm-action =
    { $endsGame ->
        [true] **{ $actor }** → **{ $name }**: Trifft die Komplikation, ist das Ziel für immer raus, und das Spiel endet. Das ist endgültig.
       *[false] **{ $actor }** → **{ $name }**: Trifft die Komplikation, ist das Ziel für immer raus. Das ist endgültig.
    }
asylum-confirm-defeat =
    { $endsGame ->
        [true] **{ $name }**: Lässt du ihn treffen, ist deine Figur für immer raus, und das Spiel endet. Das ist endgültig.
       *[false] **{ $name }**: Lässt du ihn treffen, ist deine Figur für immer raus. Das ist endgültig.
    }
asylum-others-done = Alle anderen sind fertig.
asylum-confirm-mountain =
    { $phase ->
        [rolling] Diese Runde wurde noch nicht gespielt. An ihrem Ende rückt der Berg näher. In Lebensgefahr: { $names }. Das ist endgültig.
       *[playing] Am Ende dieser Runde rückt der Berg näher. In Lebensgefahr: { $names }. Das ist endgültig.
    }

## Refusals

asylum-refusal-only-watching = Du spielst hier nicht mit, und nach dem Start steigt bei Asylum niemand ein. Der Host kann dir mit `/game replace` einen Platz geben, oder du bist beim nächsten Spiel dabei.
asylum-refusal-killer-next-round = Für dich ist diese Runde vorbei. Ab der nächsten spielst du einen Killer der Insel.
asylum-refusal-looking-on = Du siehst nur zu. Um als Killer zurückzukommen, drück **{ BOARD("button-sheet") }**, dann **{ asylum-button-hunt }**.
asylum-refusal-not-fallen = Einen Killer spielst du erst, wenn dein Sträfling gefallen ist.
asylum-refusal-no-last-words = Letzte Worte hat nur ein gefallener Sträfling, und nur einmal.
asylum-refusal-killers-hold-nothing = Killer haben keine Amulettstücke. Gold wechselt nur zwischen Sträflingen.
asylum-refusal-wounded-already = Vor Runde 3 erleidet ein Sträfling höchstens eine Komplikation pro Runde, und dieser hatte seine schon. Es wurde nichts verbraucht. Wähle jemand anderen oder einen anderen Folgezug.
asylum-refusal-boat-is-in = Seit das Boot da ist, erhält niemand mehr Trümpfe oder entfernt Komplikationen. Es wurde nichts verbraucht. Ein Trumpf, den du schon hast, kann noch eine Aktion umlenken oder einen Todesstoß abwehren.
asylum-refusal-boat-has-landed = Das Boot hat angelegt und bleibt, bis nur noch ein Sträfling steht.
asylum-refusal-too-few-convicts = Asylum braucht außer der Spielleitung mindestens 2 Figuren. Bitte jemanden, **{ BOARD("wildpath-button-join") }** zu drücken.
asylum-refusal-too-late-to-join = Nach dem Start steigt bei Asylum niemand ein, und eine Niederlage ist endgültig. Sei beim nächsten Spiel dabei oder bitte den Host um einen fremden Platz, falls du noch keinen hattest.
asylum-refusal-no-starting-item = Sträflinge landen mit leeren Händen. Steig ohne Gegenstand ein und finde einen auf der Insel.
asylum-refusal-rival = Bei Asylum darf kein Sträfling einen anderen aus dem Spiel nehmen, für abwesend erklären oder ersetzen, solange er nicht abwesend ist. Meldet sich jemand nicht mehr, drück **{ button-hurry }** unter **{ BOARD("button-more") }** oder frag einen Mod, der nicht mitspielt.
asylum-refusal-barred = Wer dieses Asylum geleitet hat oder darin besiegt wurde, weiß zu viel und darf keine Figur übernehmen. Wähle jemand anderen.
asylum-refusal-steal-from-character = Bestehlen kannst du nur einen Sträfling, der Ziel deiner Aktion ist. Handle erst gegen einen.
asylum-refusal-defeat-is-final = Bei Asylum ist eine Niederlage endgültig, ein Sträfling lässt sich also nicht zurückholen. Bring stattdessen einen NPC ins Spiel.
asylum-refusal-no-pieces = Du hast kein Stück des Amuletts, und niemand hat es erfahren. Du kannst trotzdem so tun, als würdest du jemandem eins zustecken.
asylum-refusal-targeted = Solange eine Aktion oder ein Folgezug auf dich zielt, kannst du niemandem etwas zustecken. Versuch es danach noch mal.
asylum-refusal-own-gift = Dir selbst kannst du nichts zustecken. Wähle einen anderen Sträfling.
asylum-refusal-boat-in-the-past = Das Boot lässt sich nur auf eine Runde verschieben, die noch nicht vorbei ist. Wähle diese oder eine spätere.

## Commands

command-asylum = Spiel Asylum: Sträflinge, eine Insel und ein Platz im Boot nach Hause
command-asylum-start = Hier eine Asylum-Lobby öffnen, mit dir oder dem Computer als SL
    .dice = Würfel bis zum Rundenende geheim (Standard) oder offen
    .premise = Ein, zwei Sätze zur Ausgangslage
    .director = Mit Computer leitet die Insel sich selbst, und du kannst mitspielen
choice-me = ich
choice-computer = Computer
command-asylum-show = Allen deine Amulettstücke zeigen
command-asylum-give = Einem Sträfling ein Amulettstück zustecken oder so tun
    .to = Wem du es in die Hand drückst
    .piece = Sieht sonst niemand; ohne Angabe frage ich privat
command-asylum-steal = Nach deinem Erfolg dem Ziel ein Amulettstück stehlen
    .using = Eigenschaft oder Gegenstand zum Zahlen; wird erwähnt
command-director-piece = Asylum: einem Sträfling heimlich ein Amulettstück der Insel geben
    .to = Wer es findet
command-director-boat = Asylum: das Boot verschieben
    .round = Es kommt am Ende dieser Runde
