adventure-problem-at = Zeile { $line }: { $problem }
adventure-problem-nearest = { $problem } Meinst du „{ $nearest }“?
adventure-problem-more = Es gibt noch mehr Probleme. Behebe erst diese.
adventure-problem-too-big = Die Datei ist größer als { $limit } KB. Kürze sie, oder nimm Bilder heraus.
adventure-problem-not-utf8 = Die Datei ist kein UTF-8-Text. Speichere sie als Markdown oder reinen Text, und wähle die Codierung UTF-8.
adventure-problem-too-many =
    { $what ->
        [characters] Ein Abenteuer kann höchstens { $limit } Figuren haben.
        [cast] Ein Abenteuer kann höchstens { $limit } NPCs, Hindernisse und Requisiten haben.
        [scenes] Ein Abenteuer kann höchstens { $limit } Szenen haben.
       *[endings] Ein Abenteuer kann höchstens { $limit } Enden haben.
    }
adventure-problem-long-line = Diese Zeile hat mehr als { $limit } Zeichen. Kürze sie, oder nimm sie heraus, wenn sie ein Bild ist.
adventure-problem-long-text = Dieser Text hat { $length } Zeichen, erlaubt sind { $limit }.
adventure-problem-long-name = Dieser Name hat { $length } Zeichen, erlaubt sind { $limit }.
adventure-problem-open-comment = Diese Notiz wird nie geschlossen. Beende sie mit „-->“.
adventure-problem-no-title = Der Titel fehlt. Beginne die Datei mit einer Zeile wie „# Mein Abenteuer“.
adventure-problem-before-title = Das steht über der ersten Überschrift, wo es niemand liest. Verschiebe oder lösche es.
adventure-problem-no-scene = Es gibt keine Szene. Ergänze die Überschrift „## Scene: …“ und darunter „- goal: …“.
adventure-problem-no-ending = Es gibt kein Ende. Ergänze die Überschrift „## Ending: …“.
adventure-problem-no-omen = Es gibt kein Omen. Schreib mindestens eines unter „## Omens“.
adventure-problem-no-goal = Diese Szene hat kein Ziel. Ergänze „- goal: …“ mit dem Namen eines NPC, Hindernisses oder Requisits.
adventure-problem-no-name = Hier fehlt ein Name.
adventure-problem-no-text = Hier fehlt der Text, der erzählt werden soll.
adventure-problem-heading = „{ $heading }“ ist keine der Überschriften (Questions, Character, NPC, Challenge, Prop, Scene, Omens, Ending).
adventure-problem-heading-form = Schreib „{ $heading }“ in der Form „{ $right }“.
adventure-problem-key = Ein Listenpunkt beginnt hier mit „{ $first }:“ oder „{ $second }:“.
adventure-problem-cast-key = „{ $key }:“ gehört unter einen NPC, ein Hindernis oder ein Requisit.
adventure-problem-scene-key = „{ $key }:“ gehört unter eine Szene.
adventure-problem-stray-bullet = Unter diese Überschrift gehört nur Text. Entferne das Listenzeichen.
adventure-problem-no-bullet = Jede Frage und jedes Omen ist eine Zeile, die mit „- “ beginnt.
adventure-problem-stray-secret = Eine Zeile mit „>“ ist ein Geheimnis und gehört unter einen NPC, ein Hindernis oder ein Requisit.
adventure-problem-late-text = Die Beschreibung steht direkt unter der Überschrift. Schieb diese Zeile dorthin, häng sie an die vorige an, oder beginne sie mit „>“, wenn sie ein Geheimnis ist.
adventure-problem-brackets = Eigenschaften stehen in einem Klammerpaar am Ende der Überschrift.
adventure-problem-ability = „{ $ability }“ ist keine Eigenschaft.
adventure-problem-same-ability = Die Eigenschaft „{ $ability }“ steht hier zweimal.
adventure-problem-ability-count = Eine Figur hat { $count } Eigenschaften, in Klammern nach dem Namen und durch ein Komma getrennt.
adventure-problem-mark = „{ $mark }“ bedeutet hier nichts. In geschweiften Klammern gibt es nur „{"{target}"}“.
adventure-problem-stray-target = „{"{target}"}“ geht nur nach „acts:“ oder „reacts:“.
adventure-problem-same-name = Der Name „{ $name }“ steht schon in Zeile { $first }.
adventure-problem-figure = Kein NPC, Hindernis oder Requisit heißt „{ $name }“. Jedes braucht eine Überschrift, und eine Zeile nennt nur eines.
adventure-problem-destination = Keine Szene und kein Ende heißt „{ $name }“.
adventure-problem-character-enters = Der Name „{ $name }“ gehört einer Spielfigur. Eine Szene bringt nur NPCs, Hindernisse und Requisiten ins Spiel.
adventure-problem-enters-twice = Diese Szene nennt „{ $name }“ zweimal. Ein Ziel braucht keine Zeile mit „with:“.
adventure-problem-never-enters = Keine Szene nennt „{ $name }“. Ergänze in einer eine Zeile mit „with:“ oder „goal:“.
adventure-problem-backwards = Pfeile führen nur vorwärts, und die Szene „{ $name }“ kommt nicht nach dieser.
adventure-problem-stray-arrow = Nur ein Ziel oder das letzte Omen kann einen Pfeil haben.
adventure-problem-omen-to-scene = Das letzte Omen muss zu einem Ende führen, dieser Pfeil führt aber zu einer Szene.
adventure-problem-unreached = Nichts führt zu „{ $name }“. Gib einem früheren Ziel den Pfeil „-> { $name }“.
