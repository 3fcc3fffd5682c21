### Inspire me, in sets that belong together. Games store ideas by id, so an id never changes.
###
### A premise opens each set. Its `.cues` are words that choose the set when a Director has written one of them.
### A name takes at most 40 characters.

## Der letzte Zug

wildpath-idea-the-last-train = Der letzte Zug
    .text = Der Nachtzug ist schon durch drei Bahnhöfe gerauscht, und eben flog die Mütze des Lokführers an eurem Fenster vorbei.
    .cues = Zug, Nachtzug, Bahn, Bahnhof, Lok, Waggon
wildpath-idea-doctor-halfpenny = Doktor Heller
    .text = Hocherfreut. Ob ihr wohl kurz diese beiden Drähte halten könntet?
wildpath-idea-a-lost-courier = Eilbotin auf Abwegen
    .text = Außer Atem, im falschen Ort, und ihr Päckchen tickt.
wildpath-idea-the-dining-car = Der Speisewagen
    .text = Die Suppe steht schräg im Teller. Alle sind sehr gefasst, bei Tempo hundertfünfzig.
wildpath-idea-the-footplate = Der Führerstand
    .text = An den Hebeln steht niemand. Zwei Drähte führen vom Kessel nach hinten in den Zug.
wildpath-idea-the-countdown = Countdown
    .text = Irgendwo hinter der Täfelung tickt etwas jetzt schneller.
wildpath-idea-the-gale = Sturm
    .text = Euren Hut hat er schon. Gleich holt er den Rest.
wildpath-idea-a-crowbar = Brecheisen
    .text = Die kurze Antwort auf die meisten Türen.
wildpath-idea-the-missing-bridge = Die fehlende Brücke
    .text = Die Brücke ist am Abend eingestürzt. Der Doktor stiehlt den Zug nicht: Er hat ausgerechnet, wie schnell man für den Sprung sein muss.
wildpath-idea-the-terminus = Endstation
    .text = Der Zug rollt ohne Dach und Bremsen ein, vier Minuten zu früh. Jemand beschwert sich.

## Die geborgte Krone

wildpath-idea-the-borrowed-crown = Die geborgte Krone
    .text = Am Dienstag habt ihr die Krone gestohlen. Wie sich zeigt, hielt nur sie das Meer zurück. Bis zur Flut muss sie wieder da sein.
    .cues = Krone, König, Königin, Palast, Dieb, Diebe, Raub, Flut
wildpath-idea-captain-orrery = Kapitänin Sextant
    .text = Sie hat einen Haftbefehl, auf dem der Name noch fehlt, und einen Stift in der Hand.
wildpath-idea-a-nervous-sentry = Wachrekrut Zitterich
    .text = Es ist seine erste Nacht, und ständig rutscht ihm der Helm über die Augen.
wildpath-idea-the-sea-wall = Der Deich
    .text = Das Wasser steht einen Meter höher als der Deich und wartet höflich.
wildpath-idea-the-throne-room = Der Thronsaal
    .text = Ein leeres Kissen, vierzig Wachen und ein Krebs, der den Teppich hinaufspaziert.
wildpath-idea-rising-water = Hochwasser
    .text = Als ihr es bemerkt habt, stand es euch bis zum Knöchel. Das war vor einem Satz.
wildpath-idea-the-vault = Tresor
    .text = Sein Erbauer liegt darin begraben, als Qualitätsnachweis.
wildpath-idea-a-ring-of-keys = Schlüsselbund
    .text = Dreißig Schlüssel, und auf jedem steht „der nicht“.
wildpath-idea-a-grappling-hook = Enterhaken
    .text = Mit zwölf Metern Seil, für ein Problem von fünfzehn.
wildpath-idea-the-first-owner = Der Vorbesitzer
    .text = Schon der erste König hat die Krone gestohlen. Das Meer greift nicht an, es kommt sie abholen.
wildpath-idea-low-tide = Ebbe
    .text = Das Meer zieht sich zurück, immer weiter. Im Sand liegt eine Quittung.

## Die wandernde Stadt

wildpath-idea-the-walking-town = Die wandernde Stadt
    .text = Jede Nacht steht eure Stadt auf und geht eine Meile weiter. Seit heute früh ist es noch eine Meile bis zur Klippe.
    .cues = Stadt, Dorf, Klippe, Karte, Berg
wildpath-idea-the-cartographer = Kartografin
    .text = Was sie von ihrer Karte radiert, verschwindet. Sie runzelt die Stirn über die Stelle, an der ihr steht.
wildpath-idea-old-mossback = Opa Moosbuckel
    .text = Ihr hieltet ihn für einen Hügel, bis er gähnte.
wildpath-idea-the-town-cellars = Die Stadtkeller
    .text = Hinter dem letzten Fass führt die Treppe weiter, hinab zu einem Knie.
wildpath-idea-the-edge = Der Rand
    .text = Die Klippe ist weiß, glatt und ganz neu. Im Gras liegen Radiergummikrümel.
wildpath-idea-the-runaway-cart = Karren ohne Bremse
    .text = Zwei Tonnen Rüben, ein steiler Hang und unten eine Schule.
wildpath-idea-a-rockslide = Bergrutsch
    .text = Die Straße geht weiter. Nur eben unter dem Berg.
wildpath-idea-a-map-of-yesterday = Landkarte von gestern
    .text = Bis ins Kleinste korrekt. Stand: gestern.
wildpath-idea-seven-yard-boots = Siebenmeterstiefel
    .text = Das berühmte Modell war ausverkauft.
wildpath-idea-the-way-home = Der Heimweg
    .text = Die Stadt irrt nicht umher. Sie geht heim in das Tal, das von der Karte radiert wurde.
wildpath-idea-the-town-sits-down = Die Stadt setzt sich
    .text = Sie dreht sich dreimal im Kreis und bleibt liegen. Zum ersten Mal kommt die Post an.

## Das falsche Begräbnis

wildpath-idea-the-wrong-funeral = Das falsche Begräbnis
    .text = Ihr wollt eine alte Freundin zu Grabe tragen. Sie sitzt mit falschem Bart in der dritten Reihe und winkt um Hilfe.
    .cues = Begräbnis, Beerdigung, Sarg, Grab, Mord, Witwe, Kirche
wildpath-idea-the-widow-ash = Witwe Asch
    .text = Sie hat vier Feinde begraben und jedem am Tag davor Blumen gebracht.
wildpath-idea-brother-tallow = Bruder Talg
    .text = Ein Mönch mit Schweigegelübde, der dringend einen Grund sucht, es zu brechen.
wildpath-idea-the-chapel = Die Kapelle
    .text = Alle Trauergäste haben eine Hand im Mantel. Der größte Kranz kam schon gestern.
wildpath-idea-the-family-crypt = Die Gruft
    .text = Vier Gräber sind belegt. Für euch gibt es je ein frisches, richtig geschrieben.
wildpath-idea-a-locked-gate = Gittertor
    .text = Eisen, vier Meter hoch, und der Schlüssel hängt gut sichtbar auf der anderen Seite.
wildpath-idea-a-bundle-of-letters = Briefbündel
    .text = Mit Schleife, nie abgeschickt und an jemanden in diesem Raum adressiert.
wildpath-idea-a-duelling-pistol = Duellpistole
    .text = Eine von zweien. Irgendwer hat die andere.
wildpath-idea-the-coffin-knocks = Es klopft im Sarg
    .text = Darin liegt der Mann der Witwe, quicklebendig. Er und eure Freundin wollten im Leichenwagen durchbrennen.
wildpath-idea-the-wake = Der Leichenschmaus
    .text = Der Kuchen ist bezahlt, also findet er statt. Die Verstorbene hält eine kurze Rede.

## Der Leuchtturm

wildpath-idea-the-lighthouse = Der Leuchtturm
    .text = Das Feuer ist aus, der Wärter ist weg, und heute Nacht kommen vierzig Schiffe heim.
    .cues = Leuchtturm, Meer, Schiff, Insel, Hafen, Piraten, Sturm
wildpath-idea-the-wrecker = Strandräuberin
    .text = Sie hat ihre eigene Laterne und ein Haus, das ganz vom Meer möbliert wurde.
wildpath-idea-the-polite-ghost = Gespenst mit Manieren
    .text = Es stört ja nur ungern, aber ihr steht da, wo es gestorben ist, und es hätte da ein Anliegen.
wildpath-idea-the-lamp-room = Der Lampenraum
    .text = Der Docht ist trocken, der Tee noch warm. Die große Linse wurde abgeschraubt.
wildpath-idea-the-teeth = Die Zähne
    .text = Eine Meile schwarzer Felsen. Dort brennt ein Licht, wo keines sein dürfte.
wildpath-idea-thick-fog = Nebelsuppe
    .text = Man sieht die Hand vor Augen, sofern man weiß, wo man suchen muss.
wildpath-idea-a-sheer-wall = Steilwand
    .text = Zwanzig Meter glatter Stein und ganz oben ein erleuchtetes Fenster.
wildpath-idea-a-brass-spyglass = Messingfernrohr
    .text = Es zeigt die Dinge genau so, wie sie sind, nur näher.
wildpath-idea-a-crate-of-fireworks = Kiste Feuerwerk
    .text = Aufschrift: „Trocken halten“, „Kühl halten“, „Abstand halten“.
wildpath-idea-forty-one-ships = Einundvierzig Schiffe
    .text = Der Wärter hat das Feuer selbst gelöscht. Vierzig Schiffe liefen aus, und einundvierzig kommen zurück.
wildpath-idea-the-count-at-dawn = Zählung im Morgengrauen
    .text = Die ganze Stadt steht am Kai und zählt laut die Masten. Dann zählt sie noch einmal.

## Das Testament des Drachen

wildpath-idea-the-dragons-will = Das Testament des Drachen
    .text = Der Drache ist tot und hat euch alles vermacht. Die übrige Verwandtschaft ist schon auf der Treppe.
    .cues = Drache, Drachen, Schatz, Erbe, Verlies, Höhle
wildpath-idea-cousin-scorch = Vetter Ruß
    .text = Er kam jedes Jahrhundert zu Besuch, ob erwünscht oder nicht, und die Höhle hat er schon ausgemessen.
wildpath-idea-the-toll-goose = Mautgans
    .text = Sie steht mitten auf der Straße. Sie wurde schon öfter bezahlt und kennt die Tarife.
wildpath-idea-the-hoard = Der Hort
    .text = Ein Hügel aus Gold, oben eine noch warme Mulde. An jeder Münze hängt ein Zettel.
wildpath-idea-the-back-stairs = Die Hintertreppe
    .text = Tausend Stufen, und in der Wand eine Delle für jeden Ritter, der es versucht hat.
wildpath-idea-the-pendulum-hall = Pendelsaal
    .text = Neun Klingen, alle auf die Sekunde pünktlich.
wildpath-idea-a-smiths-hammer = Schmiedehammer
    .text = Den Stiel hat eine Hand abgegriffen, die größer war als deine.
wildpath-idea-the-small-print = Das Kleingedruckte
    .text = Das Gold ist nur das Nest. Euer Erbe liegt darunter und schlüpft gerade.
wildpath-idea-the-estate-is-settled = Der Nachlass ist geregelt
    .text = Das Gold bekommen die Anwälte. Der Rest läuft euch nach und zündet daheim die Gardinen an.

## Das große Auftauen

wildpath-idea-the-long-thaw = Das große Auftauen
    .text = Euer Schiff weckt euch neunzig Jahre zu früh. Es bestehe kein Grund zur Sorge, und ihr möget bitte nicht in den Garten sehen.
    .cues = Weltall, Raumschiff, Planet, Roboter, Alien, Orbit
wildpath-idea-the-gardener = Gärtnereinheit
    .text = Elf Arme und eine sanfte Stimme. Sie soll alles am Leben halten. Was genau, hat niemand gesagt.
wildpath-idea-mop-nine = Mopp Neun
    .text = Ein Putzroboter, der euch nichts verraten darf und dauernd Pfeile in den Boden poliert.
wildpath-idea-the-sleepers-deck = Das Schlafdeck
    .text = Fünftausend gläserne Betten. Jedes zehnte steht offen und ist voller Erde.
wildpath-idea-the-garden = Der Garten
    .text = Früher war er ein Regal mit Salat. Jetzt hat er Wetter, und jemand hat einen Pfad getreten.
wildpath-idea-the-shifting-maze = Wanderlabyrinth
    .text = Die Hecken bewegen sich nur, wenn ihr den Weg sicher wisst.
wildpath-idea-the-captains-pass = Kapitänsausweis
    .text = Er öffnet jede Tür an Bord. Durch das Foto ist eine Wurzel gewachsen.
wildpath-idea-already-there = Längst angekommen
    .text = Das Schiff ist vor sechzig Jahren gelandet. Der Garten ist der Planet, der hereinwächst, und das Schiff hatte Angst, leer zurückzubleiben.
wildpath-idea-good-morning = Guten Morgen
    .text = Die Deckel heben sich, Reihe um Reihe. Das Schiff fragt, ob ihr mal zu Besuch kommt.

## Das Friedensbankett

wildpath-idea-the-peace-banquet = Das Friedensbankett
    .text = Nach dem Dessert schließen zwei Heere Frieden. Ihr seid das Küchenpersonal, und einer der Gänge ist nicht von euch.
    .cues = Bankett, Festmahl, Küche, Koch, Gift, Vertrag, Krieg
wildpath-idea-general-marzipan = General Marzipan
    .text = Dreißig Jahre Krieg sind ihm gut bekommen. Sein Essen rührt er nicht an.
wildpath-idea-the-royal-taster = Vorkosterin
    .text = Sie wurde so oft vergiftet, dass sie die Apotheke herausschmeckt.
wildpath-idea-the-kitchens = Die Küche
    .text = Zwölf Gänge stehen auf der Liste, und dreizehn auf dem Wagen.
wildpath-idea-the-high-table = Die Ehrentafel
    .text = Zwei Königinnen lächeln sich an. Unter dem Tischtuch halten alle ein Schwert.
wildpath-idea-the-guest-list = Gästeliste
    .text = Ihr steht nicht drauf. Der Mann an der Tür hat extra zweimal nachgesehen.
wildpath-idea-spreading-fire = Zimmerbrand
    .text = Mit den Vorhängen ist er fertig, jetzt schielt er zur Treppe.
wildpath-idea-an-unlabelled-bottle = Flasche ohne Etikett
    .text = Sie sprudelt, sobald man wegsieht.
wildpath-idea-a-fiddle = Fiedel
    .text = Sie kann nur ein Lied, und dabei ist noch kein Auge trocken geblieben.
wildpath-idea-the-antidote = Das Gegengift
    .text = Der fremde Gang ist das Gegengift. Das Gift war in eurer Suppe, und alle hatten Nachschlag.
wildpath-idea-the-washing-up = Der Abwasch
    .text = Der Vertrag ist unterschrieben, mit Soßenfleck. Die Geschichte vergisst euch und lässt euch neunhundert Teller da.

## Der gepfändete Mond

wildpath-idea-the-unpaid-moon = Der gepfändete Mond
    .text = Der Gerichtsvollzieher hat den Mond mitgenommen. Euch bleibt eine sehr dunkle Nacht, um herauszufinden, wer die Schulden gemacht hat.
    .cues = Mond, Schulden, Bank, Sterne, Werwolf
wildpath-idea-the-tin-bailiff = Blechbüttel
    .text = Vor hundert Jahren wurde er aufgezogen, um eine Schuld einzutreiben. Er findet, ihr tut es auch.
wildpath-idea-a-hungry-wolf = Wolf mit Hunger
    .text = Mager, grau, und er rechnet euch gerade in Portionen um.
wildpath-idea-the-pawnshop = Das Pfandhaus
    .text = Im Fenster liegen zwei Kometen und der letzte Frühling. Unter der Hintertür sickert Licht durch.
wildpath-idea-the-still-shore = Der stille Strand
    .text = Die Flut ist auf halbem Weg stehen geblieben. Motten stehen herum und wissen nicht, wohin.
wildpath-idea-a-sleeping-guard-dog = Wachhund im Halbschlaf
    .text = Er liegt quer vor der Tür, und ein Ohr hat noch Dienst.
wildpath-idea-the-annotated-almanac = Almanach mit Randnotizen
    .text = Jemand hat die Einträge für nächste Woche korrigiert.
wildpath-idea-the-debtors = Die Schuldner
    .text = Die Schulden haben alle gemacht, die je jemandem den Mond versprochen haben. Jemand von euch steht auf der Liste.
wildpath-idea-instalments = Ratenzahlung
    .text = Der Mond kommt zurück, jede Nacht eine Scheibe. Jeden Monat gerät er wieder in Verzug.

## Das unterste Regal

wildpath-idea-the-lowest-shelf = Das unterste Regal
    .text = Die Bibliothek reicht tiefer, als der Katalog zugibt. Etwas im neunten Untergeschoss hat euch namentlich vorbestellt.
    .cues = Bibliothek, Buch, Bücher, Schule, Zauberer, Archiv
wildpath-idea-the-reader = Leseratte
    .text = Mit den Büchern ist sie durch, jetzt liest sie Leute. Sie macht Eselsohren.
wildpath-idea-the-junior-clerk = Hilfssachbearbeiter
    .text = Ohne das blaue Formular darf er euch nicht durchlassen. Ein blaues Formular hat es nie gegeben.
wildpath-idea-the-returns-desk = Die Rückgabe
    .text = Eine Klingel, eine Lampe und ein Regal voller Leute, die zu spät zurückgebracht wurden.
wildpath-idea-the-ninth-floor-down = Das neunte Untergeschoss
    .text = Die Bücher hier sind noch nicht geschrieben. Irgendwo wird umgeblättert.
wildpath-idea-the-riddling-door = Rätseltür
    .text = Sie hatte dreihundert Jahre Zeit, sich eine Frage auszudenken, und niemanden zum Ausprobieren.
wildpath-idea-the-cipher = Geheimschrift
    .text = Fünf Zeilen Kauderwelsch und am Ende, im Klartext, dein Name.
wildpath-idea-the-talking-skull = Plapperschädel
    .text = Er war Professor und sieht im Tod keinen Grund, die Vorlesung zu unterbrechen.
wildpath-idea-the-last-page = Die letzte Seite
    .text = Da unten wird eure Lebensgeschichte gelesen, und die letzte Seite fehlt. Man will nur wissen, wie ihr ausgeht.
wildpath-idea-renewed = Verlängert
    .text = Ihr steigt hinauf in den Morgen. Auf euren Handgelenken steht ein Datum, erfreulich weit weg.

## Die zweite Expedition

wildpath-idea-the-second-expedition = Die zweite Expedition
    .text = Ihr sollt die erste Expedition finden. In ihrem letzten Lager stehen eure Namen auf den Zelten.
    .cues = Expedition, Eis, Schnee, Arktis, Forscher, Gletscher
wildpath-idea-your-reflection = Spiegelbild
    .text = Es klettert aus der Pfütze, wringt die Ärmel aus und hat da ein paar Anmerkungen.
wildpath-idea-the-rival = Konkurrenz
    .text = Alles, was ihr vorhattet, hat sie heute früh schon erledigt, und im besseren Mantel.
wildpath-idea-the-last-camp = Das letzte Lager
    .text = Das Essen steht bereit, genau wie ihr es mögt. Das Tagebuch endet mit eurer Ankunft.
wildpath-idea-the-mirror-lake = Der Spiegelsee
    .text = Das Eis ist völlig klar. Die Fußspuren gehen auf der Unterseite weiter.
wildpath-idea-thin-ice = Eisdecke
    .text = Sie singt bei jedem Schritt, und der Ton wird höher.
wildpath-idea-grandfathers-greatcoat = Großvaters Mantel
    .text = Er hat Regen abgehalten, zwei Pfeile und eine Verlobte.
wildpath-idea-the-wrong-side = Die falsche Seite
    .text = Eure Knöpfe sitzen seitenverkehrt. Die anderen sind die erste Expedition, und ihr seid, was aus dem See stieg.
wildpath-idea-the-relief-ship = Das Rettungsschiff
    .text = Es bringt genau so viele heim, wie aufgebrochen sind. An Bord schaut niemand gern in den Spiegel.

## Die Zweitbesetzung

wildpath-idea-the-understudies = Die Zweitbesetzung
    .text = Die Helden des Reichs liegen alle mit Husten im Bett. Ihr seht ihnen entfernt ähnlich, und der Riese kommt um zwölf.
    .cues = Held, Helden, Riese, Ritter, Königreich, Burg
wildpath-idea-the-giant = Riese
    .text = Er ist pünktlich, er ist gewaltig, und er kennt die echten Helden persönlich.
wildpath-idea-sir-aldous-the-late = Ritter Kuno von Zuspät
    .text = Er hat jede Schlacht seines Lebens verpasst und ist fest entschlossen, diese mitzunehmen.
wildpath-idea-the-armoury = Die Rüstkammer
    .text = Nichts passt. Das berühmte Schwert wiegt erstaunlich wenig.
wildpath-idea-the-field-of-honour = Das Feld der Ehre
    .text = Das ganze Reich hat Picknick dabei. Die Limonade fängt an zu zittern.
wildpath-idea-an-ugly-rumour = Gerücht
    .text = Es war vor euch in der Stadt und hat das beste Zimmer genommen.
wildpath-idea-a-dented-shield = Schild voller Beulen
    .text = Jede Beule war einmal die schlechte Idee von irgendwem.
wildpath-idea-a-tattered-banner = Fahnenfetzen
    .text = Wofür er stand, weiß niemand mehr, aber wo er weht, stehen alle gerader.
wildpath-idea-the-arrangement = Die Abmachung
    .text = Die Helden haben den Riesen immer fürs Umfallen bezahlt. Dieses Jahr war das Geld weg, und sie legten sich ins Bett.
wildpath-idea-the-statue = Das Denkmal
    .text = Darauf stehen die Namen der Helden. Aber die Bildhauerin war dabei, und es hat eure Gesichter.

## Der Wasserwagen

wildpath-idea-the-water-wagon = Der Wasserwagen
    .text = Ihr habt den letzten vollen Tank auf zweihundert Meilen, vor euch eine durstige Stadt und hinter euch eine Staubwolke.
    .cues = Wüste, Ödland, Dürre, Western, Konvoi, Banditen
wildpath-idea-the-mob = Meute
    .text = Vierzig Fackeln, die sich einen Gedanken teilen.
wildpath-idea-a-hired-bruiser = Mietschläger
    .text = Er lässt die Knöchel knacken und sieht auf die Uhr. Um sechs hat er Feierabend.
wildpath-idea-the-salt-flats = Die Salzwüste
    .text = Weiß bis zum Horizont. Hinter dem Wagen zieht sich eine dünne, dunkle Tropfspur.
wildpath-idea-the-dry-ferry = Die trockene Fähre
    .text = Seit neun Jahren gibt es keinen Fluss mehr. Der Fährmann öffnet trotzdem um sechs.
wildpath-idea-the-rope-bridge = Hängebrücke
    .text = Die Hälfte der Planken ist weg. Die andere Hälfte überlegt noch.
wildpath-idea-a-borrowed-horse = Leihpferd
    .text = Schnell, willig und polizeibekannt.
wildpath-idea-whose-water = Wessen Wasser
    .text = Eure Verfolger sind keine Banditen. Es war ihr Brunnen, den euer Auftraggeber leer gepumpt hat.
wildpath-idea-the-first-cup = Der erste Becher
    .text = Er geht von Hand zu Hand und kommt halb voll zurück. In der Ferne donnert es.

## Der Mitternachtsmarkt

wildpath-idea-the-midnight-market = Der Mitternachtsmarkt
    .text = Der Markt öffnet einmal im Jahr und schließt im Morgengrauen. An irgendeinem Stand verkauft jemand euren morgigen Tag.
    .cues = Markt, Jahrmarkt, Basar, Händler, Karneval, Fee
wildpath-idea-madam-quill = Madame Federkiel
    .text = Sie kauft Geheimnisse nach Gewicht und hat dabei den Daumen an der Waage.
wildpath-idea-pip-underfoot = Fips Wieselflink
    .text = Neun Jahre alt, sehr hilfsbereit und trägt bereits deine Uhr.
wildpath-idea-lantern-row = Die Laternengasse
    .text = Hier gibt es erste Küsse, Ersatzschatten und das Wort, das euch auf der Zunge liegt. Geld nimmt niemand.
wildpath-idea-the-weighing-house = Das Waaghaus
    .text = Unter den Balken hängen morgige Tage in Gläsern. Eurer ist der, den alle anstarren.
wildpath-idea-a-wedding-procession = Hochzeitszug
    .text = Er füllt die einzige Straße und will, dass ihr mittanzt.
wildpath-idea-the-jesters-mask = Narrenmaske
    .text = Wer sie trägt, kommt nur schwer auf vernünftige Gedanken.
wildpath-idea-a-forged-pass = Passierschein
    .text = Gefälscht. Die Unterschrift ist besser als die echte.
wildpath-idea-the-seller = Der Verkauf
    .text = Ihr habt ihn selbst verkauft, letztes Jahr, nach einem einzigen Blick darauf. Das Vergessen kostete extra.
wildpath-idea-tomorrow = Morgen
    .text = Die Stände falten sich zusammen wie Motten. Die Sonne geht auf über einem Tag, der leicht gebraucht ist und euch gehört.
