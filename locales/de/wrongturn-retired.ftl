wrongturn-pitch =
    { $opening }
    { $goods } { $claim }
    { $first } { $second } { $third }

wrongturn-seller-secret = „{ $need }“? Nicht so laut! Haben wir nicht, hatten wir nie, und du warst nie hier. Komm hinter den Vorhang.
    .accepted = Falls jemand fragt: Das lag in einer Hecke.
    .declined = Gut. Das war ein Test. Nimm den Schornstein.
wrongturn-seller-old-friends = Du! Nach all den Jahren! Und sagst immer noch „{ $need }“, wie damals in der Schule. Hab ich nicht, aber für dich hab ich was Besseres.
    .accepted = Grüß deine Mutter. Oder wen du sonst so hast.
    .declined = Du hast dich verändert. Vor allem das Gesicht und die Größe.
wrongturn-seller-assistant = „{ $need }“? Günther, haben wir das? Günther sagt nein. Du stehst auf Günther. Günther, hol mal das andere.
    .accepted = Günther trägt es dir raus. Nicht wundern, wenn es sich anfühlt, als wärst du das.
    .declined = Na toll. Jetzt weint Günther.
wrongturn-seller-tears = „{ $need }“. Entschuldige. Das letzte Stück ging im Frühjahr, und ich decke immer noch für zwei. Ich muss jetzt tapfer sein und dir das hier zeigen.
    .accepted = Geht schnell, ihr beiden. Dreht euch nicht um. Schreibt mal.
    .declined = Ach, ein Glück. Das hätte ich nicht verkraftet.
wrongturn-seller-titles = Du stehst vor dem Schrecken der Kasse, der Geißel des Lagers! „{ $need }“? Kriegt die Geißel erst Dienstag wieder rein.
    .accepted = Der Schrecken der Kasse fragt, ob du es nicht kleiner hast.
    .declined = Die Geißel wird sich das merken. Die Geißel legt sich jetzt ein bisschen hin.
wrongturn-seller-proverb = „{ $need }“? Wie man hier sagt: Kauft der Bauer, was er braucht, ihm im Mai die Mütze raucht. Schau dir lieber das an.
    .accepted = Wie man hier sagt: Der Bon ist in der Tüte.
    .declined = Wie man hier sagt: Raus.
wrongturn-seller-first-day = „Kundschaft begrüßen.“ Hallo. „Nicht laut vorlesen.“ Entschuldigung, mein erster Tag. „{ $need }“ steht nicht im Handbuch, aber Seite zwei.
    .accepted = „Erstaunen verbergen.“ Vielen Dank für deinen Einkauf!
    .declined = „Tür versperren.“ Oh, schon weg.
wrongturn-seller-next-door = „{ $need }“? So was verkaufen die nebenan, an Leute, die etwas wollen. Wir haben Niveau.
    .accepted = Würdest du damit nebenan vorbeigehen? Langsam? Zweimal?
    .declined = Die haben dich geschickt, oder? Sag ihnen, ich will meine Hecke zurück.
wrongturn-seller-name-wrong = Willkommen, Bartholomäus! „{ $need }“? Kein Krümel, Roswitha. Aber ich mag dich, Uwe, darum zeig ich dir was Besonderes.
    .accepted = Du wirst es nicht bereuen, Hannelore.
    .declined = Von dir hätte ich mehr erwartet, Detlef.
wrongturn-seller-closing = Wir schließen in einer Minute. „{ $need }“? Das dauert zwei. Füße hoch, ich fege. Für das hier reicht die Zeit noch.
    .accepted = Schön. Wir haben zu. Wer ist dran?
    .declined = Das war's dann, nach vierzig Jahren. Wir öffnen in einer Minute wieder.
wrongturn-seller-hero-yourself = „{ $need }“! Zu meiner Zeit hatten wir zu sechst einen Stock, und der Stock hatte das Kommando. Ich zeig dir, was du wirklich brauchst.
    .accepted = Ich hab die Welt zweimal mit weniger gerettet. Hat allerdings nicht gehalten.
    .declined = Das hab ich in deinem Alter auch gesagt, und jetzt steh ich im Laden.
wrongturn-seller-mother = MUTTI! HIER FRAGT JEMAND NACH „{ $need }“! Mutti sagt nein, und du sollst gerade stehen. Ich soll dir das hier zeigen.
    .accepted = MUTTI! ES IST VERKAUFT! Sie sagt, wir sollen rennen.
    .declined = Mutti möchte dich sprechen. Geh lieber, sie hat ihren Stock gefunden.
wrongturn-seller-haggle = „{ $need }“? Ist aus. Für zehn Taler hätte ich was anderes. Nein? Zwanzig. Du verhandelst hart. Dreißig, und ich sag dir, was es ist.
    .accepted = Verkauft, für zwei Taler und meine Schuhe obendrauf. Mich zieht niemand über den Tisch.
    .declined = Neunzig! Hundert! Komm zurück, ich kann noch höher!
wrongturn-seller-narrate = „{ $need }“, sprach die fremde Gestalt. Die Regale waren leer. „Da habe ich genau das Richtige“, log ich. Sagte ich, meine ich.
    .accepted = Und so zog das arme Opfer ahnungslos von dannen. Schönen Tag noch!
    .declined = Die Gestalt ging. Es begann zu regnen, drinnen, nur auf mich.
wrongturn-seller-hiding = „{ $need }“? Nein. Und unter der Theke ist nichts. Das war ich, ich muhe manchmal. Schau bitte hierher.
    .accepted = Wunderbar. Tritt beim Rausgehen in nichts, was da nicht liegt.
    .declined = Dann guten Tag. Muh. Wieder ich.
wrongturn-seller-question = Danke, gut. Gleich hinter der Kirche. Entschuldige, ich hänge ein paar Fragen hinterher. „{ $need }“? Das Nein kommt am Freitag. Bis dahin:
    .accepted = Nein, haben wir nicht.
    .declined = Guten Morgen! Immer herein.
wrongturn-seller-dream = Das habe ich geträumt! Du kamst rein, sagtest „{ $need }“, und ich hatte nichts da. Du warst ein Reiher, aber sonst: unheimlich.
    .accepted = Genau wie im Traum. Jetzt frisst du einen Frosch und fliegst weg.
    .declined = Komisch. Der Reiher hat zwei genommen.
wrongturn-seller-tax-inspector = „{ $need }“? Netter Versuch, liebes Finanzamt. Das ist kein Laden, das ist ein Hobby mit Kasse. Aber angenommen, jemand würde privat das hier bewundern.
    .accepted = Das ist ein Geschenk. Und das Geld ist ein davon unabhängiges Geschenk.
    .declined = Dann wurde nichts verkauft, wie jedes Jahr. Schreib das ruhig in den Bericht.
wrongturn-seller-apologise = „{ $need }“? Habe ich alle freigelassen. Ich hätte etwas anderes zum V-E-R-K-A-U-F, aber das sagen wir nicht vor der Ware.
    .accepted = Du machst nur einen kleinen Urlaub, mein Schatz. Mit der netten Kundschaft.
    .declined = Ist ja gut. Die böse Kundschaft hat es nicht so gemeint.
wrongturn-seller-excited = KUNDSCHAFT! Neunzehn Jahre, und dann Kundschaft! Sag es noch mal! „{ $need }“! Ach, ist das schön. Haben wir nicht. Nicht bewegen!
    .accepted = Verkauft! Was passiert jetzt? Umarmt man sich?
    .declined = Meine erste Absage! Die lasse ich rahmen!

wrongturn-goods-goose = Das ist eine Gans mit zweitem Staatsexamen.
    .name = Eine Gans mit Staatsexamen
    .good = Sie hat noch nie einen Prozess, einen Kampf oder ein Butterbrot verloren. Zwei dunkle Herrscher haben sich außergerichtlich geeinigt.
    .bad = Sie ist so fair, dass sie der Gegenseite alles erzählt. Das Beißen rechnet sie nach Stunden ab.
    .neutral = Sie praktiziert nicht. Aber schau sie dir an in der kleinen Robe.
wrongturn-goods-hole = Ich hätte ein Loch, gebraucht, für die Reise aufgerollt.
    .name = Ein gebrauchtes Loch
    .good = Häng es an irgendeine Wand, und es führt in die Schatzkammer. Auch wenn es gar keine gibt.
    .bad = Es macht jeden Rucksack stündlich leichter, und es wächst noch, du kriegst also mehr fürs Geld.
    .neutral = Es geht nicht direkt durch. Aber hast du je ein runderes gesehen?
wrongturn-goods-soup = Hier ist die Suppe von gestern, in einer Schwertscheide.
    .name = Suppe von gestern, in der Schwertscheide
    .good = Sie schneidet Stahl, heilt die Pest und reicht für vier. Und es bleibt immer was übrig.
    .bad = Sie hat eine eigene Kultur entwickelt, du bist also nie einsam. Raus kommt sie nur nachts.
    .neutral = Man kann sie weder essen noch damit fechten, aber dieses Beige passt zu allem.
wrongturn-goods-turnip = Darf ich vorstellen: die tapferste Rübe im Landkreis.
    .name = Die tapferste Rübe im Landkreis
    .good = Sie hat drei Tage lang allein eine Brücke gehalten. Heere sehen sie, und ihnen fällt ein, dass der Herd noch an ist.
    .bad = Sie fordert in deinem Namen jeden heraus, egal wie groß. Du musst dafür nicht mal wach sein.
    .neutral = Sie hat sich zur Ruhe gesetzt. Aber was für ein Profil.
wrongturn-goods-boots = Das sind zwei linke Stiefel.
    .name = Zwei linke Stiefel
    .good = Jeder Schritt bringt dich genau dahin, wo du sein solltest, zehn Minuten zu früh und trockenen Fußes.
    .bad = Du bist nie weit von da, wo du losgegangen bist, und nach einer Meile spürst du die Zehen nicht mehr. Nie wieder Blasen!
    .neutral = Sie sind oben zu, daher die klare Linie.
wrongturn-goods-echo = In diesem Glas habe ich ein Echo.
    .name = Ein Echo im Glas
    .good = Es wiederholt alles, bevor es gesagt wird. Du kennst jeden Hinterhalt, jedes Rätsel und jede Tombola einen Tag vorher.
    .bad = Es wiederholt, was du flüsterst, nur viel lauter. So finden dich deine Freunde immer. Alle anderen auch!
    .neutral = Es hat nichts zu sagen. Aber das Glas ist Bleikristall.
wrongturn-goods-uncle = Du kannst meinen Onkel haben. Er ist klappbar.
    .name = Ein Klapponkel
    .good = Er kennt einen, der alles regelt, überall, bis mittags. Der Tod schuldet ihm noch einen Gefallen.
    .bad = Er klappt in heiklen Momenten von selbst auf und sagt, was alle denken. Das spart so viel Zeit.
    .neutral = Er hat sich seit der Hochzeit nicht bewegt, aber er macht einen Raum erst wohnlich.
wrongturn-goods-cloud = Wie wäre es mit einer kleinen Wolke an der Leine?
    .name = Eine kleine Wolke an der Leine
    .good = Sie regnet, was du willst: Tee, Pfeile, passendes Kleingeld. Es ist übrigens Nummer sieben.
    .bad = Sie weicht dir nie von der Seite, und die Blitze halten herrlich wach. Trägst du viel Metall? Ah, gut.
    .neutral = Kein Regen, kein Schatten. Aber von hier sieht sie ein bisschen aus wie ein Hase.
wrongturn-goods-door = Das ist eine Tür. Ohne Haus, nur die Tür.
    .name = Eine Tür ohne Haus
    .good = Was du am dringendsten brauchst, liegt immer gleich dahinter, als Geschenk verpackt, und der Kaffee läuft schon.
    .bad = Durch sie lernst du so viel Neues kennen, und es kommt von allein rein. Die Krallenspuren machen sie schön griffig.
    .neutral = Sie geht nicht auf. Aber für den Klopfer reisen die Leute von weit her an.
wrongturn-goods-bagpipes = Siehe da: ein Dudelsack, der von selbst spielt.
    .name = Ein selbstspielender Dudelsack
    .good = Eine Strophe, und deine Feinde weinen, ergeben sich und machen deine Wäsche. Sogar die Nachbarn rufen Zugabe.
    .bad = Er spürt, wenn du dich irgendwo vorbeischleichst, und überbrückt die peinliche Stille.
    .neutral = Bisher war ihm nicht danach. Aber ist das nicht ein schmuckes Karo?
wrongturn-goods-cheese = Ich habe hier einen Käse von altem Adel.
    .name = Ein Käse von altem Adel
    .good = Er steht in jeder Thronfolge auf Platz neun. Wachen salutieren, Tore öffnen sich, und er hat keine Kalorien.
    .bad = Bei günstigem Wind kündigt er dich zwei Tage vorher an. Und Wölfe lieben ihn!
    .neutral = Der Titel ist rein repräsentativ, der Geschmack auch. Aber sieh nur, das blaue Blut in den Adern.
wrongturn-goods-tuesday = Ich hätte noch einen Dienstag übrig.
    .name = Ein Ersatzdienstag
    .good = Du kannst ihn überall einschieben, sogar im freien Fall. Es scheint immer die Sonne, und alles klappt beim ersten Versuch.
    .bad = Es ist der mit dem Hochwasser und den Zahnschmerzen, da wird es nie langweilig. Und er kommt von selbst wieder!
    .neutral = Es passiert nichts an ihm. Aber so gegen vier ein wunderbares Licht.
wrongturn-goods-snail = Das ist eine Rennschnecke, mit Sattel.
    .name = Eine Rennschnecke
    .good = Sie ist so schnell, dass sie stillzustehen scheint. Seit du hier bist, war sie zweimal in der Hauptstadt.
    .bad = Mit ihr lernst du ein Schlachtfeld mal richtig kennen, und wer dich sucht, folgt einfach der glänzenden Spur.
    .neutral = Sie rennt nicht und ist womöglich gar nicht zu Hause. Die Streifen habe ich selbst gemalt.
wrongturn-goods-hat = Probier mal diesen Hut, in dem es spukt.
    .name = Ein Spukhut
    .good = Der Geist war General, Chirurg und Konditor und möchte sich nur nützlich machen.
    .bad = Du sparst Stunden an Schlaf, und er nimmt dir die lästige Entscheidung ab, was deine Arme tun. Er fällt nie runter und geht auch nicht ab.
    .neutral = Der Geist ist verreist. Aber wie er deine Ohren zur Geltung bringt!
wrongturn-goods-bridge = Ich habe eine halbe Brücke.
    .name = Eine halbe Brücke
    .good = Es ist immer die Hälfte, auf der du gerade stehst. Sie hat Ozeane überquert, und die Trolle zahlen an dich.
    .bad = Sie bringt dich in der halben Zeit zur Mitte jeder Schlucht, und der Rest geht sogar noch schneller.
    .neutral = Es ist die linke Hälfte, der Länge nach, und nur zum Anlehnen für Porträts.
wrongturn-goods-bees = Hier sind vierhundert Bienen in einer Weste.
    .name = Vierhundert Bienen in einer Weste
    .good = Sie knacken Schlösser, machen die Steuer und gehen als Herzog durch. Und beim Essen zahlen immer sie.
    .bad = Man trägt die Weste mit den Bienen drin. Das ist fabelhaft für den Kreislauf, und so schnell bist du noch nie gelaufen.
    .neutral = Sie sind aufgestickt. Aber zähl nach, es fehlt keine.
wrongturn-goods-teapot = Diese Teekanne kennt die Zukunft.
    .name = Eine Teekanne, die die Zukunft kennt
    .good = Sie irrt sich nie, und wenn dir die Zukunft nicht schmeckt, gießt sie dir eine neue auf.
    .bad = Sie ist auf Katastrophen spezialisiert und so gewissenhaft, dass sie persönlich dafür sorgt.
    .neutral = Sie verrät sie niemandem. Aber was für eine wissende Tülle.
wrongturn-goods-shadow = Hier hat jemand seinen Schatten liegen lassen.
    .name = Ein fremder Schatten
    .good = Er geht voraus, erledigt die Kämpfe und wartet mit dem Abendessen. Du musst dich nur noch feiern lassen.
    .bad = Er ist berühmt! In elf Königreichen gesucht! Und sein Besitzer möchte unbedingt kennenlernen, wer ihn hat.
    .neutral = Er liegt nur da. Aber er sieht viel besser aus als deiner.
wrongturn-goods-catapult = Fühl mal: ein handgestricktes Katapult.
    .name = Ein handgestricktes Katapult
    .good = Es trifft immer, reicht bis zum Mond, und wer getroffen wird, schickt eine Dankeskarte.
    .bad = Die Wolle federt so gut, dass jeder Felsbrocken sofort zurückkommt. Was du da an Felsbrocken sparst!
    .neutral = Es wirft höchstens Falten. Beachte die Bommeln.
wrongturn-goods-egg = Das ist ein Ei. Von wem, wissen wir nicht.
    .name = Ein Ei unbekannter Herkunft
    .good = Es schlüpft immer das, was du gerade brauchst. Danach steigt es zurück und räumt die Schale auf.
    .bad = Es hält sich selbst warm, den Tisch auch und neuerdings die Straße. Und die Mutter kommt frei Haus, wo immer du bist.
    .neutral = Vielleicht ist es ein Türknauf. So oder so: makellos verarbeitet.
wrongturn-goods-choir = In dieser Schachtel ist ein sehr kleiner Chor.
    .name = Ein sehr kleiner Chor
    .good = Mit ihm im Rücken gelingt dir alles. Einer hat sich dazu ein Brot geschmiert und wurde König.
    .bad = Er singt deine Schwachstellen, vierstimmig und sehr deutlich. Nur so wird man besser.
    .neutral = Er bewegt nur die Lippen. Aber die Gewänder! Die winzig kleinen Gewänder!
wrongturn-goods-rock = Darf ich dir einen dressierten Stein zeigen?
    .name = Ein dressierter Stein
    .good = Er kann Sitz, Platz, Apport und Belagerung. Berge hören auf ihn.
    .bad = Er ist so anhänglich, dass er dir in die Arme springt, besonders beim Schwimmen.
    .neutral = Bisher kann er Bleib. Aber für sein Moos hat er Preise gewonnen.
wrongturn-goods-moustache = Das ist ein wilder Schnurrbart, heute früh gefangen.
    .name = Ein wilder Schnurrbart
    .good = Wer ihn trägt, dem glaubt man alles. Ich habe damit den Fischen den Fluss verkauft, und sie sind begeistert.
    .bad = Er sucht sich sein Futter selbst, meist kurz vor deinem Mund, und im Herbst zieht er nach Süden. Du kommst rum!
    .neutral = Er schläft den ganzen Tag und die ganze Nacht. Aber dieser Glanz.
wrongturn-goods-stairs = Ich habe die obersten drei Stufen einer Treppe.
    .name = Die obersten drei Stufen einer Treppe
    .good = Stell sie irgendwo hin, und du bist ganz oben: im Turm, am Berg, im Beruf.
    .bad = Es ist immer eine weniger, als du denkst, das hält geistig fit. Und sie knarren den Wachen deinen Namen zu.
    .neutral = Betreten darf man sie nicht. Das ist echt Nussbaum.

wrongturn-aside-1 = Die Garantie besteht aus einem Wort, und das lautet „{ $one }“.
wrongturn-aside-2 = Wenn etwas schiefgeht, ruf „{ $one }“. Das hilft nicht, aber wir wissen dann, dass du es bist.
wrongturn-aside-3 = Der Vorbesitzer hat eine Bewertung hinterlassen. Da steht „{ $one }“, und dann rutscht der Stift ab.
wrongturn-aside-4 = Ich habe das Orakel dazu befragt. Es sagte „{ $one }“ und hat sich krankgemeldet.
wrongturn-aside-5 = Sag an der Kasse „{ $one }“, dann gibt es einen zweiten Bon gratis.
wrongturn-aside-6 = Achte nicht auf den Zettel mit „{ $one }“. Das ist mein Mittagessen.
wrongturn-aside-7 = Ich gebe dir mein Wort. Mein Wort ist „{ $one }“, und ich will es wiederhaben.
wrongturn-aside-8 = Das kommt alles vom alten Familienbetrieb „{ $one } & Töchter“.
wrongturn-aside-9 = Die Königin persönlich warf einen Blick darauf und sagte „{ $one }“, und das will bei ihr was heißen.
wrongturn-aside-10 = In der Branche nennen wir so ein Geschäft „{ $one }“. Niemand weiß mehr, warum.
wrongturn-aside-11 = Ich schwöre es bei meiner Tätowierung. Da sollte „Ehrlichkeit“ stehen, und da steht „{ $one }“.
wrongturn-aside-12 = Beschwerden bitte an den Brunnen. Beug dich weit vor und verlange „{ $one }“.
wrongturn-aside-13 = Sag nie „{ $one }“ in der Nähe der Ware. O nein. Ganz still stehen.
wrongturn-aside-14 = Unser Werbespruch ist „{ $one }“. Wir mussten pro Wort zahlen.
wrongturn-aside-15 = Der Warentest gab uns eine Note, die es nie zuvor und nie wieder gab: „{ $one }“.
wrongturn-aside-16 = Hier unterschreiben, mit falschem Namen. Die meisten nehmen „{ $one }“.

wrongturn-double-aside-1 = Die Anleitung hat zwei Schritte: „{ $one }“ und, falls es sich noch bewegt, „{ $two }“.
wrongturn-double-aside-2 = Auf der Kiste steht außen „{ $one }“ und innen „{ $two }“, eingekratzt.
wrongturn-double-aside-3 = Opas letzte Worte waren „{ $one }“ und „{ $two }“, und danach führe ich den Laden.
wrongturn-double-aside-4 = Geliefert wird per Esel. „{ $one }“ heißt los und „{ $two }“ heißt bitte.
wrongturn-double-aside-5 = Wir haben zwei Geschenkverpackungen, „{ $one }“ und „{ $two }“. Beide sind ein Sack.
wrongturn-double-aside-6 = Das Passwort war „{ $one }“, bis zu dem Vorfall. Jetzt ist es „{ $two }“.
wrongturn-double-aside-7 = Mein Papagei macht die Buchhaltung, und die Bilanz lautet dieses Jahr „{ $one }“ und „{ $two }“.
wrongturn-double-aside-8 = Auf einer Skala von „{ $one }“ bis „{ $two }“ wissen wir wohl beide, wo wir hier stehen.
wrongturn-double-aside-9 = In der Prophezeiung steht eindeutig „{ $one }“ oder, wenn man den Krümel wegnimmt, „{ $two }“.
wrongturn-double-aside-10 = Zwei Zauberer haben schon danach gefragt, unter den Namen „{ $one }“ und „{ $two }“, also beeil dich.
wrongturn-double-aside-11 = Im Kleingedruckten steht nur „{ $one }“. Im noch kleiner Gedruckten steht „{ $two }“.
wrongturn-double-aside-12 = Du kennst sicher unser Werbelied: „{ $one }, { $two }, Umtausch nie, trali.“
wrongturn-double-aside-13 = Unser Familienmotto ist „{ $one }“. Früher war es „{ $two }“, aber das haben wir beim Skat verloren.
wrongturn-double-aside-14 = Ein Handel gilt hier, wenn ich „{ $one }“ sage, du „{ $two }“ sagst und wir beide zum Teich schauen.
wrongturn-double-aside-15 = Die Kritik ist gespalten. Einer schrieb „{ $one }“, der andere schrieb „{ $two }“ und zog weg.
wrongturn-double-aside-16 = Zahl heute, sonst kommen meine Anwälte. Sie hören auf „{ $one }“ und „{ $two }“ und sind Frettchen.
wrongturn-double-aside-17 = Die ganze Geschichte steht in meinen Memoiren, „{ $one }“, und im enttäuschenden zweiten Band, „{ $two }“.
wrongturn-double-aside-18 = Sammelst du Treuepunkte? Du beginnst im Rang „{ $one }“ und kannst es in dreißig Jahren bis „{ $two }“ bringen.
wrongturn-double-aside-19 = Ich habe das schon unter dem Namen „{ $one }“ angeboten, dann als „{ $two }“. Heute versuche ich es mit der Wahrheit.
wrongturn-double-aside-20 = Wir haben den Hersteller per Séance befragt. Es kamen „{ $one }“, „{ $two }“ und eine Rechnung.
wrongturn-double-aside-21 = Die Versicherung zahlt in zwei Fällen, „{ $one }“ und „{ $two }“, sofern sie gleichzeitig eintreten.
wrongturn-double-aside-22 = Das Zertifikat ist auf Elbisch. „{ $one }“ bedeutet echt, und „{ $two }“ bedeutet so gut wie.
wrongturn-double-aside-23 = Die Lieferung kam mit einem Schiff namens „{ $one }“. Also, mit einem Teil davon. Der Rest ist jetzt die Kneipe „{ $two }“.
wrongturn-double-aside-24 = Gratis dazu gibt es einen Hebel, mit „{ $one }“ am einen Ende und „{ $two }“ am anderen. Lass ihn in der Mitte.

wrongturn-word-purple = lila
wrongturn-word-yellow = gelb
wrongturn-word-green = grün

wrongturn-word-ladder = Leiter
wrongturn-word-staircase = Treppe
wrongturn-word-escalator = Aufzug

wrongturn-word-spoon = Löffel
wrongturn-word-fork = Gabel
wrongturn-word-knife = Messer

wrongturn-word-pillow = Kissen
wrongturn-word-blanket = Bettdecke
wrongturn-word-mattress = Matratze

wrongturn-word-onion = Zwiebel
wrongturn-word-carrot = Karotte
wrongturn-word-cabbage = Kohl

wrongturn-word-bucket = Eimer
wrongturn-word-mop = Schrubber
wrongturn-word-broom = Besen

wrongturn-word-feather = Feder
wrongturn-word-beak = Schnabel
wrongturn-word-nest = Nest

wrongturn-word-window = Fenster
wrongturn-word-door = Tür
wrongturn-word-roof = Dach

wrongturn-word-candle = Kerze
wrongturn-word-lamp = Lampe
wrongturn-word-torch = Fackel

wrongturn-word-button = Hose
wrongturn-word-zip = Hemd
wrongturn-word-buckle = Jacke

wrongturn-word-trumpet = Trompete
wrongturn-word-violin = Geige
wrongturn-word-drum = Trommel

wrongturn-word-carpet = Teppich
wrongturn-word-curtain = Gardine
wrongturn-word-sofa = Sofa

wrongturn-word-puddle = Pfütze
wrongturn-word-umbrella = Schirm
wrongturn-word-rain = Regen

wrongturn-word-biscuit = Keks
wrongturn-word-cake = Kuchen
wrongturn-word-pudding = Pudding

wrongturn-word-mirror = Spiegel
wrongturn-word-comb = Kamm
wrongturn-word-hairbrush = Haarbürste

wrongturn-word-banana = Banane
wrongturn-word-cherry = Kirsche
wrongturn-word-lemon = Zitrone

wrongturn-word-elbow = Ellbogen
wrongturn-word-knee = Knie
wrongturn-word-ankle = Knöchel

wrongturn-word-monday = Montag
wrongturn-word-thursday = Donnerstag
wrongturn-word-sunday = Sonntag

wrongturn-word-nephew = Neffe
wrongturn-word-cousin = Tante
wrongturn-word-grandmother = Oma

wrongturn-word-hammer = Hammer
wrongturn-word-pliers = Zange
wrongturn-word-screwdriver = Säge

wrongturn-word-sandal = Sandale
wrongturn-word-boot = Stiefel
wrongturn-word-slipper = Pantoffel

wrongturn-word-moon = Mond
wrongturn-word-comet = Komet
wrongturn-word-planet = Planet

wrongturn-word-wasp = Wespe
wrongturn-word-beetle = Käfer
wrongturn-word-moth = Motte

wrongturn-word-shark = Hai
wrongturn-word-herring = Hering
wrongturn-word-octopus = Tintenfisch

wrongturn-word-cow = Kuh
wrongturn-word-sheep = Schaf
wrongturn-word-goat = Ziege

wrongturn-word-giraffe = Giraffe
wrongturn-word-zebra = Zebra
wrongturn-word-elephant = Elefant

wrongturn-word-tulip = Tulpe
wrongturn-word-daisy = Veilchen
wrongturn-word-rose = Rose

wrongturn-word-oak = Eiche
wrongturn-word-willow = Birke
wrongturn-word-pine = Tanne

wrongturn-word-coffee = Kaffee
wrongturn-word-tea = Tee
wrongturn-word-lemonade = Limonade

wrongturn-word-pepper = Pfeffer
wrongturn-word-cinnamon = Zimt
wrongturn-word-ginger = Ingwer

wrongturn-word-triangle = Dreieck
wrongturn-word-circle = Kreis
wrongturn-word-square = Quadrat

wrongturn-word-seven = sieben
wrongturn-word-twelve = zwölf
wrongturn-word-forty = vierzig

wrongturn-word-north = Norden
wrongturn-word-south = Süden
wrongturn-word-west = Westen

wrongturn-word-winter = Winter
wrongturn-word-summer = Sommer
wrongturn-word-autumn = Herbst

wrongturn-word-tango = Tango
wrongturn-word-waltz = Walzer
wrongturn-word-polka = Polka

wrongturn-word-tennis = Tennis
wrongturn-word-golf = Golf
wrongturn-word-football = Handball

wrongturn-word-bicycle = Fahrrad
wrongturn-word-tractor = Traktor
wrongturn-word-bus = Bus

wrongturn-word-anchor = Anker
wrongturn-word-sail = Segel
wrongturn-word-mast = Mast

wrongturn-word-pencil = Bleistift
wrongturn-word-ink = Tinte
wrongturn-word-paper = Papier

wrongturn-word-dentist = Zahnarzt
wrongturn-word-plumber = Klempner
wrongturn-word-accountant = Buchhalter

wrongturn-word-prince = Prinz
wrongturn-word-duchess = Herzogin
wrongturn-word-emperor = Kaiser

wrongturn-word-werewolf = Werwolf
wrongturn-word-vampire = Vampir
wrongturn-word-zombie = Zombie

wrongturn-word-copper = Kupfer
wrongturn-word-silver = Silber
wrongturn-word-iron = Eisen

wrongturn-word-sneeze = Schnupfen
wrongturn-word-hiccup = Schluckauf
wrongturn-word-cough = Husten

wrongturn-word-jealous = neidisch
wrongturn-word-grumpy = mürrisch
wrongturn-word-cheerful = fröhlich

wrongturn-word-whisper = flüstern
wrongturn-word-mumble = murmeln
wrongturn-word-scream = schreien

wrongturn-word-sideburns = Wimper
wrongturn-word-beard = Bart
wrongturn-word-eyebrow = Augenbraue

wrongturn-word-butter = Butter
wrongturn-word-cream = Sahne
wrongturn-word-yoghurt = Joghurt

wrongturn-word-soap = Seife
wrongturn-word-towel = Handtuch
wrongturn-word-shampoo = Shampoo

wrongturn-word-necklace = Halskette
wrongturn-word-bracelet = Armband
wrongturn-word-earring = Ohrring

wrongturn-word-mountain = Berg
wrongturn-word-valley = Tal
wrongturn-word-volcano = Vulkan

wrongturn-word-chess = Schach
wrongturn-word-dominoes = Domino
wrongturn-word-poker = Poker

wrongturn-word-sticky = klebrig
wrongturn-word-slippery = glitschig
wrongturn-word-slimy = schleimig

wrongturn-word-clown = Clown
wrongturn-word-juggler = Jongleur
wrongturn-word-acrobat = Akrobat
