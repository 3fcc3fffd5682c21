wildpath-book-character = **{ $name }**, gespielt von { $people }.
wildpath-book-line = { $first }
    .two = { $first } { $second }
wildpath-book-but = Aber: { $words }
wildpath-book-move =
    { $way ->
        [0] Dann kommt ein Vorstoß von **{ $actor }**.
        [1] Jetzt liegt es an **{ $actor }**.
       *[2] Alle Blicke richten sich auf **{ $actor }**.
    }
wildpath-book-move-on =
    { $way ->
        [0] Dann kommt ein Vorstoß von **{ $actor }**. Das Ziel: **{ $target }**.
        [1] Jetzt ist es eine Sache zwischen **{ $actor }** und **{ $target }**.
       *[2] Alle Blicke richten sich auf **{ $actor }**, dann auf **{ $target }**.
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
        [0] Doch an **{ $reactor }** führt kein Weg vorbei.
        [1] Doch daraus wird nichts, dank **{ $reactor }**.
       *[2] Doch die Rechnung wurde ohne **{ $reactor }** gemacht.
    }
wildpath-book-lapsed = Doch der Augenblick verstreicht.
wildpath-book-twist = Doch das Blatt wendet sich, zugunsten von **{ $name }**.
wildpath-book-setback =
    { $way ->
        [0] Das geht übel aus für **{ $name }**.
        [1] Das hinterlässt Spuren bei **{ $name }**.
       *[2] Es sieht schlechter aus für **{ $name }**.
    }
wildpath-book-threat = Das könnte das Ende sein für **{ $name }**.
wildpath-book-saved = Im letzten Moment wird der Schlag abgewehrt.
wildpath-book-defeat = Und so ist es aus für **{ $name }**.
wildpath-book-fate = Und das wurde aus **{ $name }**:
wildpath-book-ally = Von nun an ist auf **{ $name }** Verlass.
wildpath-book-cleared = So viel zu **{ $name }**: Der Weg ist frei.
wildpath-book-enter = Auftritt { $names }.
wildpath-book-exit = Von **{ $name }** ist nichts mehr zu sehen.
wildpath-book-back = Erneuter Auftritt: **{ $name }**.
wildpath-book-obstacle = Im Weg: { $names }.
wildpath-book-prop = In Reichweite: { $names }.
wildpath-book-held = Nun in den Händen von **{ $holder }**: **{ $item }**.
wildpath-book-gift = Von **{ $from }** für **{ $to }**: **{ $item }**.
wildpath-book-edge = Das ist ein Vorteil für **{ $name }**.
wildpath-book-edge-named = Das ist ein Vorteil für **{ $name }**: { $asset }.
wildpath-book-relief = Es gibt etwas Linderung für **{ $name }**.
wildpath-book-rest = Die Rast wirkt Wunder bei { $names }.
wildpath-book-luck = Das Glück meint es gut mit **{ $name }**.
wildpath-book-no-luck = Kein Glück für **{ $name }**.

asylum-book-showed =
    { $pieces ->
        [one] Eine Faust öffnet sich, und in der Hand von **{ $name }** liegt ein Stück des Amuletts.
       *[other] Eine Faust öffnet sich, und in der Hand von **{ $name }** liegen { $pieces } Stücke des Amuletts.
    }
asylum-book-slipped = Etwas wandert von **{ $from }** zu **{ $to }**. Vielleicht Gold. Vielleicht nichts.
asylum-book-stole = Flinke Finger durchsuchen die Taschen von **{ $target }**. Was sie finden, bleibt das Geheimnis von **{ $thief }**.
asylum-book-spared = Das Feuer macht einen Bogen um **{ $name }** und das Gold.
asylum-book-struck =
    { $fatal ->
        [true] Der ganze Berg stürzt auf **{ $name }** zu.
       *[false] Glühendes Gestein regnet auf **{ $name }**.
    }
asylum-book-last-words = **{ $name }**, mit dem letzten Atemzug
asylum-book-killer = Auf der Insel lebt noch etwas: **{ $name }**.
asylum-book-last-standing = Die Insel wird still. Der Fährmann fragt nicht nach den anderen, und der einzige Platz im Boot geht an **{ $name }**.
asylum-book-passage = Der einzige Platz im Boot geht an **{ $name }**. Die anderen sehen dem Segel nach, bis es fort ist, und noch eine Weile länger.

wrongturn-book-accepted = Der Handel gilt.
wrongturn-book-declined = Es folgt ein höflicher Rückzug zur Tür, und kein Kauf.
wrongturn-book-goods-accepted = Der Kauf bei { $npc }, gedacht als **{ $need }**: { $remark }
wrongturn-book-goods-declined = Was bei { $npc } liegen blieb, gedacht als **{ $need }**: { $remark }
