wildpath-book-character = **{ $name }**, gespielt von { $people }.
wildpath-book-line = { $first }
    .two = { $first } { $second }
wildpath-book-but = Aber: { $words }
wildpath-book-move =
    { $way ->
        [0] **{ $actor }**: ein Vorstoß.
        [1] Am Zug: **{ $actor }**.
       *[2] Im Mittelpunkt aller Blicke: **{ $actor }**.
    }
wildpath-book-move-on =
    { $way ->
        [0] **{ $actor }**: ein Vorstoß. Das Ziel: **{ $target }**.
        [1] Jetzt stehen sich **{ $actor }** und **{ $target }** gegenüber.
       *[2] Im Mittelpunkt aller Blicke: erst **{ $actor }**, dann **{ $target }**.
    }
wildpath-book-worked =
    { $way ->
        [0] Es klappt.
        [1] Nichts steht im Weg.
       *[2] Alles läuft wie geplant.
    }
wildpath-book-stopped =
    { $way ->
        [0] Doch es soll nicht sein.
        [1] Doch das Glück hat andere Pläne.
       *[2] Doch es geht schief.
    }
wildpath-book-stopped-by =
    { $way ->
        [0] Doch da ist noch etwas im Weg: **{ $reactor }**.
        [1] Doch daraus wird nichts. Der Grund: **{ $reactor }**.
       *[2] Doch in der Rechnung fehlte etwas: **{ $reactor }**.
    }
wildpath-book-lapsed = Doch der Augenblick verstreicht.
wildpath-book-twist = Doch das Blatt wendet sich. Nun obenauf: **{ $name }**.
wildpath-book-setback =
    { $way ->
        [0] **{ $name }**: Das geht übel aus.
        [1] **{ $name }**: Das hinterlässt Spuren.
       *[2] **{ $name }**: Jetzt sieht es schlechter aus.
    }
wildpath-book-threat = **{ $name }**: Das könnte das Ende sein.
wildpath-book-saved = Im letzten Moment wird der Schlag abgewehrt.
wildpath-book-defeat = **{ $name }**: Und so ist es aus.
wildpath-book-fate = **{ $name }**, und wie es ausging:
wildpath-book-ally = Von nun an auf derselben Seite: **{ $name }**.
wildpath-book-cleared = **{ $name }**: erledigt. Der Weg ist frei.
wildpath-book-enter = Auftritt { $names }.
wildpath-book-exit = Nicht mehr zu sehen: **{ $name }**.
wildpath-book-back = Erneuter Auftritt: **{ $name }**.
wildpath-book-obstacle = Im Weg: { $names }.
wildpath-book-prop = In Reichweite: { $names }.
wildpath-book-held = **{ $holder }**, neu im Gepäck: **{ $item }**.
wildpath-book-gift = **{ $from }** und **{ $to }** stecken die Köpfe zusammen, und etwas wechselt die Hände: **{ $item }**.
wildpath-book-edge = Nun im Vorteil: **{ $name }**.
wildpath-book-edge-named = Nun im Vorteil: **{ $name }**. Der Trumpf: { $asset }.
wildpath-book-relief = **{ $name }**: endlich etwas Linderung.
wildpath-book-rest = Die Rast wirkt Wunder. Wieder auf den Beinen: { $names }.
wildpath-book-luck = Diesmal im Glück: **{ $name }**.
wildpath-book-no-luck = Diesmal ohne Glück: **{ $name }**.

asylum-book-showed =
    { $pieces ->
        [one] **{ $name }**: Eine Faust öffnet sich, und darin liegt ein Stück des Amuletts.
       *[other] **{ $name }**: Eine Faust öffnet sich, und darin liegen { $pieces } Stücke des Amuletts.
    }
asylum-book-slipped = **{ $from }** und **{ $to }** stehen dicht beisammen, und etwas wandert von der ersten Hand in die zweite. Vielleicht Gold. Vielleicht nichts.
asylum-book-stole = **{ $thief }** und **{ $target }** streifen einander: hier flinke Finger, dort offene Taschen. Was sich darin fand, bleibt ein Geheimnis.
asylum-book-spared = Das Feuer macht einen Bogen um das Gold. Unversehrt: **{ $name }**.
asylum-book-struck =
    { $fatal ->
        [true] Der ganze Berg stürzt herab. Darunter: **{ $name }**.
       *[false] Es regnet glühendes Gestein. Mittendrin: **{ $name }**.
    }
asylum-book-last-words = **{ $name }**, mit dem letzten Atemzug
asylum-book-killer = Auf der Insel lebt noch etwas: **{ $name }**.
asylum-book-last-standing = Die Insel wird still. Der Fährmann fragt nicht nach den anderen und legt ab. An Bord: **{ $name }**.
asylum-book-passage = Das Boot legt ab. Auf dem einzigen Platz: **{ $name }**. Die anderen sehen dem Segel nach, bis es fort ist, und noch eine Weile länger.

wrongturn-book-accepted = Der Handel gilt.
wrongturn-book-declined = Es folgt ein höflicher Rückzug zur Tür, und kein Kauf.
wrongturn-book-word =
    { $verdict ->
        [none] Hinter alldem steckte das Wort **{ $word }**.
        [right] Hinter alldem steckte das Wort **{ $word }**, und es blieb nicht unbemerkt.
       *[other] Hinter alldem steckte das Wort **{ $word }**. Der Verdacht fiel auf „{ $guess }“.
    }
wrongturn-book-goods-accepted = Der Kauf bei { $npc }, gedacht als **{ $need }**: { $remark }
wrongturn-book-goods-declined = Was bei { $npc } liegen blieb, gedacht als **{ $need }**: { $remark }
