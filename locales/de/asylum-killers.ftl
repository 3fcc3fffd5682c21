asylum-idea-the-harbourmaster = Hafenmeister
    .text = Er empfängt jedes Boot mit seinem Buch, trägt eure Namen ein und legt schon das Lineal zum Durchstreichen an.
    .acts-1 = Er prüft die Schreibweise deines Namens und öffnet die rote Tinte.
    .acts-2 = „Du stehst hier als abgegangen“, sagt er und greift zum Bootshaken, um das zu berichtigen.
    .acts-3 = Er stellt fest, dass du nicht ordnungsgemäß vertäut bist, und holt einen Anker.
    .reacts-1 = „Nicht ohne Genehmigung.“ Was beschlagnahmt er?
    .reacts-2 = Er dreht das Buch zu dir. Da steht schon alles, mit Datum von gestern. Wie endet der Eintrag?
    .grudge-1 = „Deinetwegen habe ich gekleckst.“

asylum-idea-mother-cinder = Mutter Schlacke
    .text = Sie hat ein Feuer, einen Topf und ein gutes Wort für alle Neuen. Einen zweiten Teller hat sie nie gebraucht.
    .acts-1 = „Du frierst ja, mein Lämmchen. Komm näher an den Topf. Näher.“
    .acts-2 = Sie kneift dich in die Wange, dann in den Arm, und holt die große Kelle.
    .acts-3 = Sie wickelt dich in ein warmes Tuch. Es riecht nach Lorbeer und wird oben zugebunden.
    .reacts-1 = „Nicht vor dem Essen“, sagt sie, und du bist wieder sechs. Was hattest du damals angestellt?
    .reacts-2 = Sie hebt den Deckel, und es riecht genau wie zu Hause. Wonach?
    .grudge-1 = „Nach allem, was ich für dich getan habe.“

asylum-idea-hither-and-yon = Duo Hüben und Drüben
    .text = Der eine redet mit euch. Den anderen seht ihr erst, wenn es darauf ankommt.
    .acts-1 = Hüben fragt, ob du seinen Bruder gesehen hast. Er blickt dir dabei über die Schulter.
    .acts-2 = Der eine erzählt dir einen langen Witz. Der andere ist die Pointe.
    .acts-3 = Hüben kommt lächelnd auf dich zu. Drüben kniet schon hinter deinen Beinen.
    .reacts-1 = Bei einem von beiden hätte es geklappt. Wo war der andere?
    .reacts-2 = Jemand tippt dir auf die Schulter. Du weißt, dass du nicht hinsehen darfst. Warum tust du es?
    .grudge-1 = „Ich habe dir verziehen. Mein Bruder nicht.“

asylum-idea-old-thirty-year = Vater Lebenslang
    .text = Zweimal hatte er das ganze Amulett, zweimal ließ er das Boot fahren. Es gefällt ihm hier.
    .acts-1 = Er zeigt dir die Insel und hebt sich seinen Lieblingsabgrund für den Schluss auf.
    .acts-2 = Diese Grube hat er im neunten Jahr gegraben. Er freut sich so, dass endlich jemand kommt.
    .acts-3 = „Du wirst es hier lieben lernen“, sagt er und sorgt dafür, dass du bleibst.
    .reacts-1 = „Das versucht jedes Frühjahr jemand.“ Er zeigt, wo die jetzt sind. Wo?
    .reacts-2 = Er zählt bis drei, und die Insel tut, was sie um diese Zeit immer tut. Was?
    .grudge-1 = „Der erste Kratzer seit elf Jahren. Du interessierst mich.“

asylum-idea-the-bellringer = Glöcknerin
    .text = Wenn sie jemanden ausgesucht hat, läutet sie einmal, der Fairness halber. Ihr habt es gerade gehört.
    .acts-1 = Ein klarer Ton, weit weg. Dann einer, nicht weit weg.
    .acts-2 = Sie zählt bis hundert, der Fairness halber. Angefangen hat sie gestern.
    .acts-3 = Diesmal bleibt die Glocke stumm. Den Klöppel hat sie in der anderen Hand.
    .reacts-1 = Sie läutet, direkt an deinem Ohr. Was ist danach aus deinem Kopf verschwunden?
    .reacts-2 = „Du hast nicht vorher geläutet“, sagt sie. „Das gilt nicht.“
    .grudge-1 = Für dich läutet sie nach deiner Tat zweimal.

asylum-idea-a-starving-convict = Hungerleider
    .text = Er kam mit dem letzten Boot und hatte ungefähr euren Plan.
    .acts-1 = Er hat seinen Gürtel und einen Stiefel gegessen. Er sieht dich an wie zuvor den Stiefel.
    .acts-2 = Er wittert einen Krümel an dir und stürzt aus den Felsen, nichts als Ellbogen.
    .reacts-1 = „Das war auch mein Plan“, sagt er. Woran ist er gescheitert?
    .reacts-2 = Er dreht sich seitlich, und du verlierst ihn aus den Augen.
    .grudge-1 = „Ich hatte nur noch so wenig, und das musstest du verderben.“

asylum-idea-the-judge = Richter
    .text = Er hat die halbe Insel verurteilt, bevor er selbst herkam, und findet die Urteile zu milde.
    .acts-1 = Er hat deinen Fall noch einmal geprüft und setzt einen schwarzen Lappen als Barett auf.
    .acts-2 = „Ruhe im Saal“, sagt er. Der Hammer war früher Teil eines Tempels.
    .acts-3 = Er hat zwölf Krabben vereidigt. Sie beraten nicht lange.
    .reacts-1 = „Abgelehnt.“ Mit welcher Begründung?
    .reacts-2 = Er erwähnt das eine, was in deinem Prozess nie zur Sprache kam. Was?
    .grudge-1 = „Hinzu kommt Missachtung des Gerichts.“

asylum-idea-limpet = Seepocke
    .text = Klein, grau und geduldig. Der Stein da lag eben noch nicht dort.
    .acts-1 = Du setzt dich auf einen Stein. Der Stein legt die Arme um dich.
    .acts-2 = Etwas Kleines, Graues hält deinen Knöchel, und die Flut kommt.
    .acts-3 = Dein Bündel wird schon den ganzen Tag schwerer. Jetzt atmet es aus.
    .reacts-1 = Das war wirklich ein Stein. Wer hat dich gesehen?
    .reacts-2 = Seepocke wartet. Eine Stunde vergeht. Warum gibst du auf?
    .grudge-1 = Du hast ihr eine Ecke abgeschlagen. Seitdem folgt sie dir, Zoll für Zoll.

asylum-idea-the-ash-walker = Aschegänger
    .text = Von Kopf bis Fuß weiß verkrustet, steigt er vom Krater herab, wenn der Rauch hierher zieht.
    .acts-1 = Weiße Spuren ziehen über den schwarzen Sand auf dich zu. Es werden noch mehr.
    .acts-2 = Er breitet die Arme aus. In seinen Rissen glüht es.
    .acts-3 = Er beugt sich vor, als wollte er etwas sagen, und atmet den ganzen Krater aus.
    .reacts-1 = Ein Stück Kruste fällt von seinem Gesicht. Wen glaubst du zu erkennen?
    .reacts-2 = Der Wind dreht, und alles ist weiß. Was hörst du darin?
    .grudge-1 = Er trägt noch deine Spur und kommt, um eine eigene zu hinterlassen.

asylum-idea-gentleman-jory = Kavalier Jost
    .text = Er rasiert sich noch jeden Morgen. Das hier ist ihm äußerst unangenehm.
    .acts-1 = „Ich bitte vielmals um Verzeihung“, sagt er und zieht das Messer ab. „Komme ich ungelegen?“
    .acts-2 = Er breitet seinen Rock für dich über eine Pfütze. Die Pfütze ist ein Schacht.
    .acts-3 = Zuerst kommt seine Karte, mit Trauerrand und deinem Namen, richtig geschrieben.
    .reacts-1 = Er ist so freundlich, nichts bemerkt zu haben. Was war so peinlich?
    .reacts-2 = „Bitte, nach dir“, sagt er. „Ich bestehe darauf.“ Auf einmal stehst du draußen.
    .grudge-1 = „Das war mein letztes gutes Hemd. Diesmal tut es mir nicht leid.“

asylum-idea-the-tide-sisters = Flutschwester
    .text = Was das Meer an ihrem Strand zurücklässt, gehört ihr. Ihr seid an ihrem Strand.
    .acts-1 = „Treibgut“, sagt sie. „Oder Strandgut.“ Sie packt dich an einem Bein.
    .acts-2 = Rings um dich hebt sich das Netz aus dem Sand, und sie holt es singend ein.
    .acts-3 = Du bist landeinwärts gezogen. Sie hat den Strand verlegt.
    .reacts-1 = Eine Welle kommt wie bestellt. Was legt sie ihr vor die Füße?
    .reacts-2 = Sie hält etwas hoch, das letzte Woche angespült wurde. Woher kennst du es?
    .grudge-1 = „Was du austeilst, bringt die Flut zurück.“

asylum-idea-a-lookout = Späher
    .text = Ein Junge auf einer Säule, zwei Finger im Mund. Er holt gerade Luft.
    .acts-1 = Er pfeift zweimal. Rings um dich stehen die Ruinen auf.
    .acts-2 = Er hat da oben einen Haufen Steine und den ganzen Tag nichts zu tun.
    .reacts-1 = „Ich seh dich übrigens.“ Wobei hat er dich noch gesehen?
    .reacts-2 = Er führt nur die Finger zum Mund und hebt die Brauen.
    .grudge-1 = „Das sag ich weiter.“

asylum-idea-the-last-warder = Wärter a. D.
    .text = Die anderen sind vor Jahren heimgefahren. Ihm hat es niemand gesagt, und er dreht weiter seine Runden.
    .acts-1 = „Licht aus“, sagt er und holt mit der Laterne aus.
    .acts-2 = Du bist nicht in deiner Zelle. Die liegt seit Jahren im Meer, und er bringt dich jetzt zurück.
    .acts-3 = Er zählt durch, kommt auf einen Kopf zu viel und hakt neun Pfund Schlüssel los.
    .reacts-1 = „Antreten!“ Und dein Körper gehorcht. Wo hat er das gelernt?
    .reacts-2 = Das verstößt gegen Vorschrift einundvierzig. Wie lautet sie?
    .grudge-1 = „Angriff auf einen Beamten. Der Nachtisch ist gestrichen.“

asylum-idea-smiling-nan = Lächel-Liese
    .text = Sie möchte sich mit euch verbünden. Von allen bisherigen Verbündeten trägt sie ein Andenken.
    .acts-1 = Sie hat dir eine Freundschaftskette gemacht. Sie möchte sie dir selbst umlegen.
    .acts-2 = „Lass dich einfach fallen, ich fange dich. Das schafft Vertrauen.“
    .acts-3 = Sie bewundert dein linkes Ohr und sucht am Armband einen Platz dafür.
    .reacts-1 = „Aber wir mögen uns doch!“ Sie trägt schon etwas von dir. Was?
    .reacts-2 = Sie besteht darauf zu helfen. Wie verdirbt das alles?
    .grudge-1 = „Unser erster Streit“, sagt sie. Das Lächeln hat sich nicht bewegt.

asylum-idea-the-prophet-of-the-vent = Schlotprediger
    .text = Der Berg sagt ihm, wen er haben will. In letzter Zeit ist er sehr gesprächig.
    .acts-1 = Er legt das Ohr an den Boden, nickt und wendet sich dir zu, als wollte er gratulieren.
    .acts-2 = Er prophezeit, dass dich ein Stein treffen wird. Den Stein hat er dabei.
    .acts-3 = „Er will nur kurz mit dir reden“, sagt er und zerrt dich den Berg hinauf.
    .reacts-1 = Der Berg grollt. „Er sagt Nein.“ Wonach klingt es für dich?
    .reacts-2 = Das wurde ihm am Dienstag offenbart, und er hat eine Vorkehrung getroffen. Welche?
    .grudge-1 = „Dich hat der Berg nicht verlangt. Das ist jetzt privat.“

asylum-idea-the-dogs = Hunderudel
    .text = Es sollte die Sträflinge bewachen und hat sich inzwischen selbstständig gemacht.
    .acts-1 = Einer legt dir einen Stock vor die Füße. Während du hinsiehst, gehen die anderen in Stellung.
    .acts-2 = Sie haben ein Loch gegraben, und nicht für einen Knochen. Nicht für nur einen.
    .acts-3 = Kein Gebell. Das haben sie aufgegeben, als sie Profis wurden.
    .reacts-1 = Sie haben es schon vor einer Stunde gerochen. Womit laufen sie davon?
    .reacts-2 = Sie schicken den Welpen vor. Ein Ohr steht. Wie lange hältst du durch?
    .grudge-1 = Vorneweg läuft der, der deinetwegen hinkt. Er hat deine Witterung.

asylum-idea-the-mason = Maurer
    .text = Er baut die Ruinen wieder auf, Wand für Wand, meist um jemanden herum, der schläft.
    .acts-1 = Du erwachst vom Kratzen einer Kelle. Die Mauer reicht dir bis zur Brust und ist tadellos im Lot.
    .acts-2 = Er misst dich, dann eine Lücke in der Wand, und nimmt den Meißel. Die Lücke bleibt, wie sie ist.
    .acts-3 = „Kopf weg“, sagt er, eine Weile nachdem er den Sturz losgelassen hat.
    .reacts-1 = Da ist eine Wand im Weg. Eben war da keine. Was liegt auf der falschen Seite?
    .reacts-2 = Er zieht die Luft ein. „Wer hat dir das denn gemacht?“ Welcher Teil bricht zusammen?
    .grudge-1 = „Die anderen bekommen ein Fenster. Du nach der Sache nicht.“

asylum-idea-the-apothecary = Apothekerin
    .text = Sie kennt jede Pflanze der Insel und wüsste gern, was ihr von dieser hier haltet.
    .acts-1 = „Eher bitter oder eher ein Kribbeln? Lass dir Zeit. Du hast etwa eine Minute.“
    .acts-2 = Sie wirft ein paar Blätter in dein Feuer, tritt aus dem Rauch und schlägt ihr Heft auf.
    .acts-3 = „Nur ein kleiner Pieks“, sagt sie aus vierzig Schritt und hebt das Blasrohr.
    .reacts-1 = Sie sieht auf die Uhr. „Ungefähr jetzt.“ Was an dir wird taub?
    .reacts-2 = Es gibt sie dreimal, und sie sagt, das sei normal. Was siehst du noch?
    .grudge-1 = „Versuchsperson wurde ausfällig. Dosis verdoppelt.“

asylum-idea-a-toll-keeper = Zöllner
    .text = Er hat ein Brett, eine Schlucht und einen Knüppel und hat sich damit eine Existenz aufgebaut.
    .acts-1 = Er wartet, bis du in der Mitte bist, und verkündet die neuen Preise.
    .acts-2 = Du hast das Brett nicht benutzt. Das kostet extra, und er kassiert mit dem Knüppel.
    .reacts-1 = „Das kostet extra.“ Was verlangt er, das du nicht hergibst?
    .reacts-2 = Er hängt ein Schild mit „Geschlossen“ auf und sieht durch dich hindurch.
    .grudge-1 = „Schäden sind zu ersetzen.“

asylum-idea-the-innocent-man = Justizopfer
    .text = Er war es wirklich nicht. Neunzehn Jahre mit diesem Wissen haben ihn zum Schlimmsten von allen gemacht.
    .acts-1 = Er hat einen Mord abgesessen und findet, er hat einen gut.
    .acts-2 = Er führt dir vor, wie er es unmöglich getan haben kann. Du spielst das Opfer.
    .acts-3 = „Und du, warst du es?“, fragt er leise. Es gibt keine richtige Antwort.
    .reacts-1 = Er sieht dich mit völlig reinem Gewissen an. Was lastet auf deinem?
    .reacts-2 = „Du hast den Falschen“, sagt er. Es stimmt schon wieder. Wieso?
    .grudge-1 = „Dir hatte ich auch nichts getan.“

asylum-killer = Killer
    .text = Schon so lange auf der Insel, dass sich der Name abgewetzt hat.
    .acts-1 = Die Vögel verstummen. Dann die Insekten. Dann, dicht hinter dir, die Schritte.
    .acts-2 = Als du aufwachst, ist um dich herum eine saubere Linie in die Asche gezogen.
    .acts-3 = Der Pfad, auf dem du gekommen bist, wurde verlegt.
    .acts-4 = Jenseits der Säulen hält etwas mit dir Schritt, und jetzt versteckt es sich nicht einmal mehr.
    .acts-5 = Dein Feuer geht aus, Scheit für Scheit.
    .acts-6 = Ein Kiesel landet vor deinen Füßen. Als du aufblickst, ist der Rest der Mauer unterwegs.
    .acts-7 = Du zählst die Statuen noch einmal, und es ist eine zu viel.
    .acts-8 = Du kniest dich zum Trinken hin, und im Wasser sind zwei Spiegelbilder.
    .acts-9 = Am Weg ist ein frisches Grab, genau in deiner Länge.
    .acts-10 = Aus dem Nebel fällt ein Netz aus nassen Stricken.
    .acts-11 = Die einzige Tür der Ruine wird geschlossen, von innen.
    .acts-12 = Vom Rand der Klippe ruft es zärtlich deinen Namen.
    .acts-13 = Der Sand neben deinem Lager holt Luft.
    .acts-14 = Jemand hat dir etwas Warmes zu essen hingestellt, mitten auf eine sehr flache, sehr freie Fläche.
    .acts-15 = Der Rauch reißt kurz auf, und der Abstand hat sich halbiert.
    .acts-16 = Atem in deinem Nacken, und es riecht nach Schwefel und altem Tauwerk.
    .reacts-1 = Die Insel sorgt für die Ihren. Wie diesmal?
    .reacts-2 = Das haben schon Bessere versucht. Was ist vom letzten Versuch übrig?
    .reacts-3 = Eine Aschebö, und nichts ist mehr, wo es war. Wo bist du?
    .reacts-4 = Alles läuft nach Plan, und daran erkennst du die Falle. Was löst sie aus?
    .reacts-5 = Die Neuen machen alle denselben Fehler. Welchen?
    .reacts-6 = Gelächter, von ganz woanders. Was hast du übersehen?
    .grudge-1 = Du hast Blut vergossen. Hier gilt das als Vorstellung.
    .grudge-2 = Nichts auf dieser Insel vergisst eine Wunde.
    .grudge-3 = Du hättest zu Ende bringen sollen, was du angefangen hast.
