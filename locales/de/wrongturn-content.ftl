## Villages

wrongturn-village-wrongturn-on-sea = Wrongturn an der See
    .about = Vor neunzig Jahren kam die Ebbe. Alle sitzen im Strandkorb und rechnen jeden Moment mit dem Meer.
wrongturn-village-upper-wrongturn = Ober-Wrongturn
    .about = So steil, dass alles Lose in Unter-Wrongturn landet. Hier stellt nie jemand etwas ab.
wrongturn-village-lower-wrongturn = Unter-Wrongturn
    .about = Lebt von dem, was aus Ober-Wrongturn herunterrollt, und nennt es regionale Handarbeit.
wrongturn-village-wrongturn-under-goose = Wrongturn unter der Gans
    .about = Zum Spaß wurde eine Gans in den Gemeinderat gewählt. Das war vor elf Amtszeiten. Nicht so laut.
wrongturn-village-wrongturn-spa = Bad Wrongturn
    .about = Die berühmte Heilquelle hat sich als Suppe herausgestellt. Man badet trotzdem und will von Klößchen nichts hören.
wrongturn-village-little-wrongturn = Klein Wrongturn
    .about = Der Baumeister hat den Maßstab falsch gelesen, alles ist halb so groß. Im Dorf findet man, du seist mit Absicht so lang.
wrongturn-village-great-wrongturn = Groß Wrongturn
    .about = Günstig von Riesen übernommen. Der Bäcker wohnt in einer Tasse, und wenn es klingelt, bricht eine Seilschaft zur Klinke auf.
wrongturn-village-wrongturn-by-the-dragon = Wrongturn am Drachen
    .about = Quer über der Hauptstraße schläft ein Drache. Alle Geschäfte laufen im Flüsterton, auch die des Marktschreiers.
wrongturn-village-royal-wrongturn = Königs Wrongturn
    .about = Die Königin hat hier einmal nach dem Weg gefragt. Alles, was sie berührt, angesehen oder gemieden hat, ist jetzt ein Souvenir.
wrongturn-village-new-wrongturn = Neu-Wrongturn
    .about = Am Dienstag gegründet. Die Farbe ist noch feucht, und das uralte Brauchtum wird nach Bedarf erfunden.
wrongturn-village-old-wrongturn = Alt-Wrongturn
    .about = Niemand ist unter neunzig. Alle halten dich für das Enkelkind, das sich nie meldet.
wrongturn-village-wrongturn-on-wheels = Wrongturn auf Achse
    .about = Das ganze Dorf steht auf Karren und sucht seit drei Generationen einen Parkplatz.
wrongturn-village-wrongturn-bottom = Wrongturn im Moor
    .about = Es sinkt jeden Tag zwei Fingerbreit. Die Läden betritt man durch den Schornstein, und alles muss raus.
wrongturn-village-wrongturn-in-the-clouds = Wrongturn in den Wolken
    .about = Bei einem Sturm hat es sich losgerissen. Alles Schwere ist schon über Bord, und man schielt auf deine Stiefel.
wrongturn-village-wrongturn-cheddar = Wrongturn im Käsetal
    .about = Ein Bergbauort am letzten großen Käseflöz. Käse ist Währung, Baustoff und das einzige Thema.
wrongturn-village-wrongturn-retreat = Wrongturn-Abendfrieden
    .about = Ein Ruhesitz für pensionierte Schergen. Alle geben sich große Mühe, nicht zu kichern, zu lauern oder am Hebel zu ziehen.
wrongturn-village-wrongturn-prophecy = Wrongturn zur Verheißung
    .about = Tausend Jahre hat man hier auf den Auserwählten gewartet. Heute früh kam einer und hat die ganzen guten Sachen gekriegt.
wrongturn-village-perfectly-normal-wrongturn = Wrongturn (ganz normal)
    .about = Alle hier sind drei Waschbären in einem langen Mantel. Und alle halten die anderen für echte Menschen.
wrongturn-village-wrongturn-hollow = Wrongturn-Geisterfeld
    .about = Alle hier sind Gespenster, und niemand hat es gemerkt. Dass ihnen ständig alles runterfällt, schieben sie auf die Böden.
wrongturn-village-wrongturn-potteries = Wrongturn-Scherbenau
    .about = Der letzte Held hat auf der Suche nach Münzen jeden Krug zerschlagen. Man ist gerade mit dem Kleben fertig. Man achtet auf deine Hände.
wrongturn-village-wrongturn-harbour = Wrongturnhaven
    .about = Ein Piratenschiff ist vierhundert Meilen landeinwärts aufgelaufen, und der Kapitän sagt bis heute, das sei eine Abkürzung.
wrongturn-village-wrongturn-in-the-whale = Wrongturn im Wal
    .about = Vor Jahren am Stück verschluckt. Etwas feucht, aber die Schulen sind gut, und mit jedem Gähnen kommt neue Ware.
wrongturn-village-wrongturn-players = Wrongturn-Pappenheim
    .about = Das Dorf ist Kulisse, die Leute sind die Zweitbesetzung. Alle glauben, du schreibst die Kritik.
wrongturn-village-wrongturn-academy = Wrongturn-Simsalabach
    .about = Hier landet, wer von der Zauberschule fliegt. Alles ist leicht verhext, und die Möbel haben Ansichten.
wrongturn-village-wrongturn-festival = Wrongturn-Kirmes
    .about = Heute ist das Große Rübenfest. Gestern auch. Niemand weiß, wie man es beendet, und alle sind so müde.
wrongturn-village-wrongturn-borough = Wrongturn-Stempelhof
    .about = Für alles braucht man einen Antrag, auch für den Antrag. Die Leute hier haben einen Riesenspaß daran.
wrongturn-village-wrongturn-wool = Wrongturn in der Heide
    .about = Die Schafe sind in der Mehrheit, besitzen die meisten Häuser und müssen jedem Verkauf zustimmen.
wrongturn-village-wrongturn-crater = Wrongturn im Krater
    .about = In einem ganz sicher erloschenen Vulkan erbaut. Das Grollen sind die Rohre. So warm war es hier schon immer.
wrongturn-village-wrongturn-frost = Kalten-Wrongturn
    .about = So kalt, dass die Worte beim Sprechen gefrieren. Gerade tauen die Streitereien vom letzten Winter auf.
wrongturn-village-wrongturn-in-the-fog = Wrongturn im Nebel
    .about = Seit vierzig Jahren hat hier niemand etwas gesehen. Gekauft wird wie beschrieben und ertastet.
wrongturn-village-east-and-west-wrongturn = Wrongturn links und rechts
    .about = Seit einem Streit um einen Kuchen durch einen Kreidestrich geteilt. Er geht durch jeden Laden und durch jeden, der darin bedient.
wrongturn-village-wrongturn-pond = Wrongturn am Tümpel
    .about = Eine Hexe hatte alle in Frösche verwandelt. Seit letzter Woche sind sie wieder Menschen, aber Gewohnheit ist Gewohnheit.
wrongturn-village-wrongturn-best-kept = Schön-Wrongturn
    .about = Heute kommt die Jury von „Unser Dorf soll schöner werden“, inkognito. Alle sind entsetzlich nett zu dir.
wrongturn-village-wrongturn-midnight = Wrongturn-Mitternacht
    .about = Ein Dorf voller Vampire, die auf Rote Bete umgestiegen sind. Es ist Tag neun, und es läuft ganz prima.
wrongturn-village-wrongturn-patents = Wrongturn-Tüftlingen
    .about = Alle erfinden etwas, und niemand hat Augenbrauen. Mit dem Rad wird jetzt jedes Jahr gerechnet.
wrongturn-village-wrongturn-tutorial = Wrongturn-Tutorial
    .about = Erbaut, um neuen Helden die Grundlagen zu zeigen, aber es kam nie einer. Man brennt darauf, dir Türen zu erklären.
wrongturn-village-wrongturn-toll = Wrongturn im Stau
    .about = Die Schlange vor einer Trollbrücke steht schon so lange, dass sie Schule und Rathaus hat. Hinten anstellen.
wrongturn-village-wrongturn-lost-property = Wrongturn-Fundhausen
    .about = Hier wird jede einzelne Socke, jeder Schlüssel und jeder Schirm der Welt angespült. Die Leute auch, und sie hoffen, abgeholt zu werden.
wrongturn-village-wrongturn-hive = Wrongturn-Immenstock
    .about = Die Bienen haben die Verwaltung übernommen, und ehrlich gesagt lief sie nie besser. Wichtiges ist vorzutanzen.
wrongturn-village-wrongturn-last-stop = Wrongturn vorm Turm
    .about = Gleich neben dem Dunklen Herrscher. Ein reizender Nachbar, nimmt immer die Pakete an. Wieso fragst du?

## Needs

wrongturn-need-weapon = Waffe
    .about = Schwert, Bogen, irgendwas mit einem gefährlichen Ende. Bisher musste ein Stock reichen.
wrongturn-need-ability-training = Kampftraining
    .about = Jemand soll dir eine vernichtende Technik beibringen, am besten bis heute Nachmittag.
wrongturn-need-armour = Rüstung
    .about = Du bist in den Sachen zur Weltrettung aufgebrochen, in denen du aufgewacht bist.
wrongturn-need-shield = Schild
    .about = Etwas zum Dahinterstehen. Der nächste Dungeon besteht überwiegend aus Pfeilen.
wrongturn-need-healing-potion = Heiltrank
    .about = Du hast noch einen Lebenspunkt, und irgendwas piept die ganze Zeit.
wrongturn-need-antidote = Gegengift
    .about = Du wurdest vor drei Feldern vergiftet, und es zwickt bei jedem Schritt.
wrongturn-need-magic-spell = Zauberspruch
    .about = Feuer, Eis oder Blitz, ganz egal. Hauptsache, es zeigt von dir weg.
wrongturn-need-bed-for-the-night = Nachtlager
    .about = Acht Stunden im Gasthaus heilen alles, sogar Versteinerung.
wrongturn-need-mount = Reittier
    .about = Ein edles Ross. Du bist vom anderen Ende der Karte hergelaufen.
wrongturn-need-map = Landkarte
    .about = Eine, die zeigt, wo der Dunkle Turm steht. Oder wenigstens, wo du falsch abgebogen bist.
wrongturn-need-party-member = Gruppenmitglied
    .about = Heilerin, Dieb, finsterer Fremder: Hauptsache, jemand läuft im Gänsemarsch hinter dir her.
wrongturn-need-side-quest = Nebenquest
    .about = Ein kleiner, gut bezahlter Botengang. Der Weltuntergang kann warten.
wrongturn-need-save-point = Speicherpunkt
    .about = Du musst dringend speichern. Das letzte Mal ist elf Stunden her.
wrongturn-need-dungeon-key = Kerkerschlüssel
    .about = Drachen erschlägst du, aber an einer kleinen Holztür ist Schluss.
wrongturn-need-boat = Boot
    .about = Der nächste Kontinent liegt gleich da drüben, und du scheiterst an knöcheltiefem Wasser.
wrongturn-need-airship = Luftschiff
    .about = Wer im Heldenfach etwas gilt, hat längst eins, und die Leute reden schon.
wrongturn-need-bigger-bag = Riesenrucksack
    .about = Du trägst von allem neunundneunzig Stück und hast gerade einen schönen Hut gefunden.
wrongturn-need-curse-removal = Entfluchung
    .about = Du hast einen Ring aus einer Gruft anprobiert. Er geht nicht mehr ab, und er summt.
wrongturn-need-revival = Wiederbelebung
    .about = Dein Magier ist vor zwei Städten umgekippt und wird langsam schwer.
wrongturn-need-ancient-lore = Geheimwissen
    .about = Ein weiser Greis, der die einzige Schwäche des Schurken kennt und auch mal zum Punkt kommt.
wrongturn-need-disguise = Verkleidung
    .about = Du musst an der Burgwache vorbei, und deine Frisur sieht man aus dem All.
wrongturn-need-lantern = Laterne
    .about = Die Höhle da vorn ist stockfinster, und etwas darin hat Hallo gesagt.
wrongturn-need-rations = Proviant
    .about = Essen für einen langen Marsch. Zuletzt gab es, was du in Fässern gefunden hast.
wrongturn-need-repairs = Reparatur
    .about = Die sagenhafte, unzerbrechliche Klinge deiner Ahnen ist jetzt zweiteilig.
wrongturn-need-lucky-charm = Glücksbringer
    .about = Ein Ring oder Amulett, mit dem du alles ein kleines bisschen besser kannst.
wrongturn-need-summon = Beschwörung
    .about = Ein mächtiger Geist, der auf Zuruf kommt und das Kämpfen übernimmt.
wrongturn-need-monster-repellent = Monsterspray
    .about = Du kommst keine sechs Schritte durchs hohe Gras, ohne dass gekämpft wird.
wrongturn-need-explosives = Sprengstoff
    .about = Du hast eine Wand mit einem Riss gesehen und kannst an nichts anderes mehr denken.

## Mannerisms

wrongturn-mannerism-secret = Du könntest alles, was du sagst, wie ein gefährliches Geheimnis behandeln.
wrongturn-mannerism-old-friends = Du könntest überzeugt sein, den Helden seit Ewigkeiten zu kennen.
wrongturn-mannerism-assistant = Du könntest dich mit einer Aushilfe beraten, die sonst niemand sieht.
wrongturn-mannerism-tears = Dir könnten vor Rührung über die eigene Ware fast die Tränen kommen.
wrongturn-mannerism-titles = Du könntest von dir in der dritten Person sprechen, mit sämtlichen Titeln.
wrongturn-mannerism-proverb = Du könntest zu jedem Anlass eine Bauernregel erfinden.
wrongturn-mannerism-first-day = Du könntest deinen ersten Tag haben und aus dem Handbuch ablesen.
wrongturn-mannerism-next-door = Du könntest ständig erwähnen, wie viel besser du bist als der Laden nebenan.
wrongturn-mannerism-name-wrong = Du könntest den Helden jedes Mal mit einem neuen falschen Namen anreden.
wrongturn-mannerism-closing = Du könntest in einer Minute schließen, und zwar die ganze Zeit.
wrongturn-mannerism-hero-yourself = Du könntest früher selbst Welten gerettet haben, und zwar besser.
wrongturn-mannerism-mother = Du könntest ausrichten, was deine Mutter aus dem Hinterzimmer ruft.
wrongturn-mannerism-haggle = Du könntest feilschen, aber in die falsche Richtung.
wrongturn-mannerism-narrate = Du könntest dramatisch miterzählen, was du gerade tust.
wrongturn-mannerism-hiding = Du könntest sehr auffällig etwas hinter der Theke verstecken.
wrongturn-mannerism-question = Du könntest immer die vorletzte Frage beantworten.
wrongturn-mannerism-dream = Du könntest das alles im Traum vorhergesehen haben, nur etwas ungenau.
wrongturn-mannerism-tax-inspector = Du könntest vermuten, dass der Held vom Finanzamt ist.
wrongturn-mannerism-apologise = Du könntest dich bei der Ware entschuldigen, sooft vom Verkaufen die Rede ist.
wrongturn-mannerism-excited = Du könntest viel zu aufgeregt sein: Das ist deine allererste Kundschaft.

## Remarks on a card as it is turned up

wrongturn-remark-accepted-good = { $turn ->
    [0] Das Ding funktioniert. Am meisten staunt man darüber im Laden.
    [1] Jedes Wort war wahr.
    [2] Ein Schnäppchen, wider jede Vernunft.
    [3] Sogar die kleinen Schrauben sind dabei.
    [4] Da muss ein Haken sein. Da ist kein Haken.
    [5] Irgendwo zieht es einem dunklen Herrscher im Nacken.
    [6] Ärgerlicherweise genau das Richtige.
    [7] Im Laden ist offenbar ein schlimmer Fehler passiert.
    [8] Die Barden suchen schon einen Reim darauf.
   *[9] Das Ding funktioniert besser als der Held.
}
wrongturn-remark-accepted-bad = { $turn ->
    [0] Das Ding hat angefangen zu ticken.
    [1] Vom Umtausch ausgeschlossen.
    [2] Im Rückblick bestand das Verkaufsgespräch nur aus Warnzeichen.
    [3] Der Rucksack qualmt.
    [4] Im Dorf wird gerade ein Laden von innen vernagelt.
    [5] Auf dem Kassenbon steht nur „Tut mir leid“.
    [6] Die Vögel verlassen die Gegend.
    [7] Deshalb lag das Ding also in einem Eimer Sand.
    [8] Ein Geier hat sich der Reise angeschlossen.
   *[9] In der Ferne tanzt jemand vor einem Laden.
}
wrongturn-remark-accepted-neutral = { $turn ->
    [0] Das Ding tut nichts, aber das sehr schön.
    [1] Im Regal macht sich so etwas immer gut.
    [2] Na ja, es glänzt.
    [3] Der Rucksack sieht damit voller aus.
    [4] Das wird für Gesprächsstoff sorgen, kurz.
    [5] Irgendwer hat ja bald Geburtstag.
    [6] Es schadet nicht, und auch sonst tut es nichts.
    [7] Die Ware ist zweifellos vorhanden.
    [8] Der Held ist jetzt etwas dekorativer.
   *[9] Eines Tages wird das gute Stück eine Tür offen halten.
}
wrongturn-remark-declined-good = { $turn ->
    [0] Oje. Das war alles wahr.
    [1] Das gute Stück wird jemand anderen sehr glücklich machen.
    [2] Am besten nicht drüber nachdenken.
    [3] Ein Schäfer greift im Vorbeigehen zu und ist jetzt Kaiser.
    [4] Davon wird der Held noch nachts hochschrecken.
    [5] Da sagt im Einzelhandel einmal jemand die Wahrheit.
    [6] Das gute Stück klemmt jetzt unter einem Tischbein.
    [7] Der Preis hat sich seitdem verdreifacht.
    [8] Wer danach zugegriffen hat, hat heute ein Denkmal.
   *[9] Eins zu null für das Misstrauen.
}
wrongturn-remark-declined-bad = { $turn ->
    [0] Hinter dem Laden explodiert etwas.
    [1] Das war knapp.
    [2] Das Ding ist noch zu haben und knurrt noch immer.
    [3] Die Feuerwehr eilt vorbei, Richtung Dorf.
    [4] Der nächste Kunde wird bis heute vermisst.
    [5] Wo der Laden stand, hat man jetzt eine schöne Aussicht.
    [6] Mutter hatte recht: nichts von Fremden annehmen.
    [7] Die Ware wird erst herabgesetzt und dann ausgesetzt.
    [8] Im Laden seufzt jemand und zieht die dicken Handschuhe wieder an.
   *[9] Der Dunkle Herrscher hat zwei bestellt. Gut so.
}
wrongturn-remark-declined-neutral = { $turn ->
    [0] Wer nicht wagt, der nicht.
    [1] Das Regal daheim bleibt leer.
    [2] Kein Verlust, außer für die Mode.
    [3] Die Ware kommt zurück ins Schaufenster.
    [4] Die Geschichtsschreibung nimmt keine Notiz.
    [5] Der Staub schließt sich wieder darüber.
    [6] Eine Sache weniger zu polieren.
    [7] Niemand ist ärmer, niemand klüger.
    [8] Beim Dorffest gibt es dafür eine Teilnehmerurkunde.
   *[9] Die Welt dreht sich weiter, ungefähr wie vorher.
}

## Endings

wrongturn-ending-success = ## Die Quest gelingt!
wrongturn-ending-failure = ## Die Quest scheitert, und wie.
wrongturn-ending-zero = ## Jemand anderes hat die Welt gerettet.
wrongturn-ending-purchase = { $quoted ->
    [true] { $adventurer } versucht es mit dem Einkauf aus dem Laden von { $npc }:
   *[false] { $adventurer } versucht es mit dem Einkauf aus dem Laden von { $npc }.
}
wrongturn-ending-word = { $success ->
    [true] { $adventurer } versucht es mit einem Wort, aufgeschnappt in einem Laden.
   *[false] { $adventurer } versucht es siegessicher mit einem Wort, falsch verstanden in einem Laden.
}

## Tellings

wrongturn-telling-success-1 = Auf der Spitze des Dunklen Turms ist alle Hoffnung dahin.
    .aftermath = Der Dunkle Herrscher ist auf jede Waffe der Welt vorbereitet. Darauf nicht. Das Reich ist gerettet, und { $village } erhöht die Preise.
    .question = Wie um alles in der Welt hat das geklappt?
wrongturn-telling-success-2 = Der Drache holt tief Luft. Die Zeit reicht für genau eine Idee.
    .aftermath = So etwas hat sich der Drache schon im Ei gewünscht. Er gibt den ganzen Hort dafür, lässt das Königreich frei und fragt nach dem Weg nach { $village }.
    .question = Was macht der Drache damit?
wrongturn-telling-success-3 = Das Tor der Zeitalter öffnet sich nur dem Verheißenen Ding, und alles Vernünftige haben die Gelehrten schon probiert.
    .aftermath = Klick. Neunhundert Jahre Forschung wandern still ins Altpapier, und die Universität zieht nach { $village }.
    .question = Was stand wirklich in der Prophezeiung?
wrongturn-telling-success-4 = Zehntausend Skelette marschieren auf die Hauptstadt. Dem Heer ist ein Termin eingefallen.
    .aftermath = Ein Skelett muss kichern. Das steckt an. Bis zum Kaffee haben sich alle in Einzelteile geklappert, und das Reich ist sicher, knirscht aber beim Gehen.
    .question = Was war so lustig?
wrongturn-telling-success-5 = Die Hexenkönigin hat ihre letzte Form erreicht, mit elf Lebensbalken und eigenem Chor.
    .aftermath = Alle elf Balken sind auf einen Schlag leer. Der Chor verstummt mitten im Wort. Die Schöpfer der Welt versprechen, das im nächsten Update zu beheben.
    .question = Was war ihre einzige Schwäche, und warum?
wrongturn-telling-success-6 = Der Mond stürzt herab. Man kann schon seinen Gesichtsausdruck erkennen.
    .aftermath = Der Mond hält an, guckt betreten und steigt wieder auf. Die Gezeiten sind noch jahrelang etwas schüchtern.
    .question = Was schreibt die Sternwarte in ihren Bericht?
wrongturn-telling-success-7 = Der Krake hat die königliche Flotte in acht Armen und sucht einen Platz zum Abstellen.
    .aftermath = Der Krake lässt alles fallen, um sich das näher anzusehen. Er führt jetzt einen kleinen Laden in { $village } und hatte noch nie da, was jemand wollte.
    .question = Was verkauft der Krake?
wrongturn-telling-success-8 = Der Lich stellt drei Rätsel. { $adventurer } lag zweimal daneben und hat beim dritten nicht zugehört.
    .aftermath = Das ist nicht die Lösung, aber so viel besser als die Lösung, dass der Lich aus Respekt zerbröselt.
    .question = Wie lautete das Rätsel?
wrongturn-telling-success-9 = Die Untergangsmaschine zählt die letzten zehn Sekunden, und der Ausschalter wurde aus Kostengründen gestrichen.
    .aftermath = Etwas macht klonk. Die Untergangsmaschine ruckelt, überlegt und backt von da an recht ordentliche Waffeln.
    .question = Wer muss sich jetzt um sie kümmern?
wrongturn-telling-success-10 = { $adventurer } sitzt im tiefsten Verlies des Goblinkönigs. Die Wachen haben alles einkassiert, was nützlich aussah.
    .aftermath = Am Morgen steht die Tür offen, die Wachen haben eine Band gegründet, und der Goblinkönig hat sich schriftlich entschuldigt.
    .question = Was ist in der Nacht passiert?
wrongturn-telling-success-11 = Der Frostriese hat ewigen Winter gebracht. Das Schwert des Sommers ist soeben abgebrochen.
    .aftermath = Der Riese muss an seine Oma denken und schmilzt auf der Stelle dahin. Der Frühling kommt mit einem Schlag, und { $village } stellt ihn allen in Rechnung.
    .question = Wie war seine Oma so?
wrongturn-telling-success-12 = Der Schattenkaiser kennt jeden Zug, den ein Held machen kann. Er hat alle Sagen gelesen, zweimal.
    .aftermath = Der Schattenkaiser bittet um einen Moment zum Nachschlagen. Er blättert noch. Das Reich schleicht sich davon, und wenn es nicht gestorben ist, lebt es noch heute.
    .question = Wie kriegen die Barden das heldenhaft hin?

wrongturn-telling-failure-1 = Auf der Spitze des Dunklen Turms ist der Sieg zum Greifen nah.
    .aftermath = Den Knall hört man in drei Königreichen. Sogar der Dunkle Herrscher fragt, ob sich jemand wehgetan hat. Tausend Jahre Finsternis brechen an, und { $village } kann leider nichts erstatten.
    .question = Was ging zuerst schief, und was danach?
wrongturn-telling-failure-2 = Der Drache schläft tief und fest. Man muss nur leise an ihm vorbeigehen.
    .aftermath = Niemand ahnte, dass das so laut sein kann. Der Drache wacht auf, und sechs weitere, die man für ein Mittelgebirge gehalten hatte.
    .question = Wie hat es geklungen?
wrongturn-telling-failure-3 = Der Dämonenkönig hat kapituliert. Der Vertrag liegt bereit, es fehlt nur noch eine kleine Aufmerksamkeit.
    .aftermath = Unter Dämonen ist das das Schlimmste, was man jemandem antun kann. Der Krieg geht weiter, und jetzt ist es persönlich.
    .question = Was genau hat es bedeutet?
wrongturn-telling-failure-4 = Der Kristall der Morgenröte, der den Himmel trägt, hat einen winzigen Kratzer. Eigentlich könnte man das so lassen.
    .aftermath = Es gibt jetzt elftausend Kristalle der Morgenröte. Der Himmel wird mit Stangen gestützt, und alle müssen mal halten.
    .question = Wer fegt das auf, und mit welchen Worten?
wrongturn-telling-failure-5 = Die Hexenkönigin hat noch einen Lebenspunkt. Ein kräftiger Durchzug würde reichen.
    .aftermath = Die Hexenkönigin ist vollständig geheilt und steigt eine Stufe auf. Sie fragt, wo es so etwas gibt, und hat jetzt eine Kundenkarte in { $village }.
    .question = Was bestellt sie als Nächstes?
wrongturn-telling-failure-6 = Die Heere des Lichts stehen im Morgengrauen bereit und warten, dass { $adventurer } das Zeichen gibt.
    .aftermath = Man versteht es als Zeichen für den Feierabend. Die Heere der Finsternis warten eine Anstandsstunde und kommen dann einfach rein.
    .question = Wie erklärt der Held das der Königin?
wrongturn-telling-failure-7 = Das Portal zur Unterwelt ist so gut wie zu. Es fehlt nur ein letzter Stups.
    .aftermath = Das Portal ist jetzt zweispurig befahrbar. { $village } betreibt die Raststätte.
    .question = Was kommt als Erstes durch?
wrongturn-telling-failure-8 = Der Dunkle Herrscher ist über seinen Umhang gestolpert und hängt an einem Finger von der Zinne.
    .aftermath = Schwer zu sagen, wie, aber die beiden haben die Plätze getauscht. Der Dunkle Herrscher ist sehr taktvoll und erobert die Welt.
    .question = Noch einmal ganz langsam: Wie ging das?
wrongturn-telling-failure-9 = Der Vulkan hat sich den Ausbruch ausreden lassen. Er möchte nur einen Moment Ruhe.
    .aftermath = Das Königreich ist jetzt deutlich wärmer und liegt etwas weiter draußen im Meer. Vulkane sind von der Garantie ausgenommen.
    .question = Was deckt die Garantie denn ab?
wrongturn-telling-failure-10 = Der verschollene Prinz ist gefunden, und ein ganz einfacher Zauber macht Schluss mit dem Froschsein.
    .aftermath = Der Prinz ist immer noch ein Frosch. Alle anderen auch. Die Mächte des Bösen übernehmen und müssen aufpassen, wo sie hintreten.
    .question = Wie leben sich alle ein?
wrongturn-telling-failure-11 = { $adventurer } hat sich perfekt verkleidet in die Festung geschlichen. Ein gelangweilter Wächter will den Passierschein sehen.
    .aftermath = Der Wächter war auch einmal in { $village } einkaufen und hat es nie verwunden. Er läutet jede Glocke im Haus.
    .question = Was hat man dem Wächter damals verkauft?
wrongturn-telling-failure-12 = Das uralte Böse ist für immer gebannt, und der Abspann läuft. Zeit für eine kleine Feier.
    .aftermath = Der Abspann stockt. Der Abspann läuft rückwärts. Das uralte Böse kommt nachsehen, was das war, und bleibt.
    .question = Wer ist nach Ansicht des Dorfs schuld?

wrongturn-telling-zero-1 = Am Fuß des Dunklen Turms findet { $adventurer } Wimpelketten und einen Mann mit Besen.
    .aftermath = Das sei am Donnerstag erledigt worden, sagt er, von jemandem, der nicht erst in { $village } einkaufen war. Vielleicht ist noch Kuchen da.
    .question = Wer war es, und was macht ein Held jetzt?
wrongturn-telling-zero-2 = { $adventurer } tritt die Tür zum Thronsaal ein und wird nach der Eintrittskarte gefragt.
    .aftermath = Seit dem Frühjahr ist hier ein Museum. Im Museumsshop gibt es alles, was auf dem Einkaufszettel stand.
    .question = Wessen Statue steht im Foyer?
wrongturn-telling-zero-3 = Die Straße zum Dunklen Turm ist wegen eines Festumzugs gesperrt.
    .aftermath = Auf dem ersten Wagen steht, mit Orden, das Pferd, das { $adventurer } vor { $village } angebunden hatte.
    .question = Wie hat das Pferd das gemacht?
wrongturn-telling-zero-4 = Ein Brief holt { $adventurer } ein. Er ist von zu Hause.
    .aftermath = „Mein Schatz, du hast so lange gebraucht, da habe ich selbst mal mit ihm geredet. Es tut ihm sehr leid. Zieh ein Unterhemd an.“
    .question = Was bekam der Dunkle Herrscher zu hören?
wrongturn-telling-zero-5 = { $adventurer } erreicht die Drachenhöhle und findet sie amtlich versiegelt.
    .aftermath = Das Bauamt war wegen der Fluchtwege da. Das Böse bleibt bis auf Weiteres geschlossen.
    .question = Was stand noch im Mängelbericht?
wrongturn-telling-zero-6 = Das Orakel sieht { $adventurer } an, dann die Prophezeiung, und dreht sie andersherum.
    .aftermath = Ach so. Gemeint war die Person von nebenan, die kurz los ist und das vor dem Mittagessen erledigt hat.
    .question = Wie ist die wahre Auserwählte so?
wrongturn-telling-zero-7 = Etwas Kleines schießt an { $adventurer } vorbei, rückwärts, ohne Rüstung und geradewegs durch eine Wand.
    .aftermath = Elf Minuten später läuten im ganzen Reich die Glocken. Neuer Rekord.
    .question = Welche Teile der Quest wurden übersprungen?
wrongturn-telling-zero-8 = Die Tore der Festung stehen offen. Drinnen wird jemand ausgeschimpft.
    .aftermath = Ein Wandertag war schneller. Die 4b hat den Schattenkaiser gestürzt und muss dazu jetzt ein Arbeitsblatt ausfüllen.
    .question = Was hat die 4b heute gelernt?
wrongturn-telling-zero-9 = { $adventurer } kommt zur letzten Schlacht und findet eine Wiese und eine Gans.
    .aftermath = Die Gans trägt die Krone des Dunklen Herrschers. Niemand hat gesehen, was passiert ist, und niemand wird fragen.
    .question = Also, was ist passiert?
wrongturn-telling-zero-10 = Im Gasthaus stimmt ein Barde ein neues Lied über die Rettung der Welt an. { $adventurer } lauscht bescheiden.
    .aftermath = Es hat vierzig Strophen. In der einunddreißigsten sieht man im Hintergrund kurz jemanden einkaufen.
    .question = Wie geht diese Strophe?
wrongturn-telling-zero-11 = Der Dunkle Turm ist noch dunkler als sonst. Die Schergen sitzen draußen auf Umzugskartons.
    .aftermath = Einer Buchhalterin ist aufgefallen, dass sich die Weltherrschaft nie rechnen wird. Sie hat einen Präsentkorb bekommen.
    .question = Was machen die Schergen jetzt?
wrongturn-telling-zero-12 = { $adventurer } begegnet einem Karren, der voller Girlanden vom Dunklen Turm zurückkommt.
    .aftermath = Der Kutscher wollte nur Rüben liefern, aber dann kam eins zum anderen. Bis { $village } könnte er jemanden mitnehmen.
    .question = Wie kam eins zum anderen?
