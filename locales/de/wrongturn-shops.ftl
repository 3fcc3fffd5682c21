# The shops that computer sellers keep. The value is the secret word, which the rest must never say. `also` lists the other guesses that count.

wrongturn-shop-onion = Zwiebel
    .place = Mutter Pelle trägt neun dünne braune Mäntel übereinander. Es sei nichts, schnieft sie. So gehe es hier allen.
    .goods = der Neunfache Umhang
    .good = Wer ihn durchhaut, findet darunter den nächsten. Deine Feinde schluchzen schon beim ersten Hieb.
    .bad = Man hält tagelang Abstand von dir. Diese Beinfreiheit!
    .useless = Er raschelt, und manchmal fliegt ein Fetzen weg. Sehr herbstlich.
    .clue-1 = Nach zehn Minuten in Butter wird sie glasig und viel milder.
    .clue-2 = Sie spült das Messer ab, tupft sich die Augen und bietet dir einen Ring an. Er lag auf dem Mett.
    .also = Zwiebeln, Schalotte

wrongturn-shop-snail = Schnecke
    .place = Herr Gemach ist am Dienstag losgegangen, um dir zu öffnen, und da ist er auch schon. Wo er war, glänzt der Boden.
    .goods = die Stiefel des Irgendwann
    .good = Wände hoch, Decken entlang, über jede Rasierklinge. Damit ist noch niemand abgestürzt.
    .bad = Du kommst nie wieder an, solange die Schlacht noch läuft.
    .useless = Sie hinterlassen einen hübschen Schimmer. Da siehst du, wo du warst.
    .clue-1 = Er liebt Salat und hat mehrere Brüder ans Bier verloren.
    .clue-2 = Erschrocken zieht er die Augen ein und verschwindet in dem gewundenen Haus auf seinem Rücken.
    .also = Schnecken, Nacktschnecke, Weinbergschnecke

wrongturn-shop-candle = Kerze
    .place = Schwester Lucia war heute früh noch deutlich größer. Sie bittet dich, schnell die Tür zu schließen, und weicht deinem Atem aus.
    .goods = der Hut der Andacht
    .good = Kein Dunkel kommt dir näher als zwei Schritt, und alle sehen zehn Jahre jünger aus.
    .bad = Du wirst stündlich etwas kürzer. Nie wieder Ärger mit Türrahmen!
    .useless = Er tropft an einer Seite herunter, sehr künstlerisch.
    .clue-1 = Ihre vierzig kleinen Nichten arbeiten einmal im Jahr auf einer Torte.
    .clue-2 = Im Advent steht sie mit drei Schwestern auf einem Kranz.
    .also = Kerzen, Wachs, Teelicht

wrongturn-shop-mirror = Spiegel
    .place = Der Laden ist innen genau doppelt so groß wie außen. Die Bedienung macht alles mit der anderen Hand und hatte genau so einen Tag wie du.
    .goods = der Gleichfalls-Schild
    .good = Was man dir antut, kriegt man im selben Moment zurück. Frag Medusa.
    .bad = Einmal fallen lassen, und du weißt, wie die nächsten sieben Jahre werden. Planungssicherheit!
    .useless = Du schaust hin, und da ist jemand Nettes. Mehr ist es nicht.
    .clue-1 = Über der Tür steht NEDAL.
    .clue-2 = Du hauchst die Bedienung an, und sie beschlägt. Früher musste sie einer Königin sagen, wer die Schönste ist.
    .also = Spiegelbild, Spiegelung

wrongturn-shop-honey = Honig
    .place = Das Licht hier ist zäh und golden, Herr Seim auch. Du hast ihm vor einer Minute die Hand gegeben und gibst sie ihm immer noch.
    .goods = die Handschuhe aus Trägem Gold
    .good = Dir fällt nie mehr etwas herunter, und sie halten dreitausend Jahre.
    .bad = Du wirst so viele neue Freunde finden. Vor allem Bären.
    .useless = Sie schimmern nett und werden im Winter etwas trüb.
    .clue-1 = Bei Husten empfiehlt er sich selbst, in heißer Milch.
    .clue-2 = Er ist das Lebenswerk von fünfzigtausend Schwestern, die im Hinterzimmer summen.
    .also = Bienenhonig, Sirup

wrongturn-shop-ice = Eis
    .place = Frau Harsch empfängt dich ohne jede Wärme. Neun Zehntel von ihr liegen unter der Theke. Du erreichst sie schneller, als du wolltest, und im Sitzen.
    .goods = die Klare Klinge
    .good = Kaum zu sehen, lindert jede Schwellung, und hinterher fehlt von der Tatwaffe jede Spur.
    .bad = Bis Mittag trägt sie sich viel leichter, und du hast etwas zu trinken.
    .useless = Sie klirrt angenehm.
    .clue-1 = Auf Festen braucht es ein, zwei Witze, bis sie gebrochen ist.
    .clue-2 = Ihre Kinder sind kleine Würfel und baden in Limonade.
    .also = Eiswürfel, Eisberg, Frost, Glatteis

wrongturn-shop-moth = Motte
    .place = Der Laden öffnet nur nachts. Der alte Staubig trägt Pelzkragen und verliert ständig den Faden, weil er deine Laterne anhimmelt.
    .goods = der Graue Mantel
    .good = Du fliegst lautlos, und auf Baumrinde bist du einfach weg.
    .bad = Du weißt immer, wo das nächste Feuer ist. Du bist nämlich drin.
    .useless = Er pudert ein bisschen ab. Manche mögen das.
    .clue-1 = Er fragt, ob du den Pullover noch aufisst.
    .clue-2 = Er wohnt im Kleiderschrank und fürchtet Lavendel. Sein bunter Vetter von der Tagschicht kriegt alle Gedichte.
    .also = Motten, Nachtfalter, Falter

wrongturn-shop-clock = Uhr
    .place = Herr Petersen macht seit vierzig Jahren dieselbe Runde. Alle schauen ständig zu ihm hin und seufzen. Bei der Arbeit trödelt er, im Urlaub rast er.
    .goods = der Mahnende Helm
    .good = Damit kommst du jedem Feind zuvor, und zwar genau.
    .bad = Er gibt auch nachts keine Ruhe. Du fühlst dich nie allein!
    .useless = Er war von Opa. Zweimal im Jahr muss man daran herumfummeln.
    .clue-1 = Er wird immer langsamer, bis seine Frau ihn aufzieht.
    .clue-2 = Aus seiner Stirn kommt ein Holzvogel und sagt, es sei drei.
    .also = Uhren, Wecker, Kuckucksuhr, Standuhr, Wanduhr

wrongturn-shop-sheep = Schaf
    .place = Vierzig Leute bedienen hier, und alle meinen, was der erste meint. Du willst sie zählen und wachst auf dem Boden auf.
    .goods = der Mantel der Menge
    .good = Wärmt auch nass, wächst jedes Jahr nach, und kein Feind findet dich unter den anderen.
    .bad = Springt jemand von der Klippe, bist du gleich dahinter. Das ist Treue!
    .useless = Du wirkst darin doppelt so breit und ziemlich fromm.
    .clue-1 = Ein Hund schaut herein, und das ganze Personal wechselt die Ecke.
    .clue-2 = Einer ist schwarz, und die Familie spricht nicht über ihn. „Mäh“, sagt er.
    .also = Schafe, Lamm, Hammel, Widder

wrongturn-shop-ghost = Gespenst
    .place = Gräfin Kunigunde führt den Laden seit dreihundert Jahren und geht, sobald eine letzte Sache geklärt ist. Wo sie steht, ist es kühl.
    .goods = das Nachthemd des Seligen Grafen
    .good = Mauern, Türen, Schwerter: Das alles geht dich nichts mehr an.
    .bad = Vorher musst du nur eine Kleinigkeit hinter dich bringen, und das nur einmal.
    .useless = Es seufzt ein wenig und verrückt ab und zu eine Vase.
    .clue-1 = Sie öffnet um Mitternacht, und dein Geld fällt durch ihre Hand.
    .clue-2 = Sie trägt ein Laken mit zwei Löchern. „Buh“, erläutert sie.
    .also = Geist, Geister, Gespenster, Spuk, Phantom

wrongturn-shop-cheese = Käse
    .place = Der Laden ist eine Höhle, und Herr Rinde liegt dort seit zwei Jahren im Regal. Er sagt, er werde gerade erst interessant.
    .goods = das Rad der Reife
    .good = Hält jede Axt auf, rollt schneller zu Tal als ein Pferd und ernährt ein Heer.
    .bad = Nie wieder ein Hinterhalt. So nah kommt keiner heran.
    .useless = Das Beste sind die Löcher, und die gibt es gratis dazu.
    .clue-1 = Er hat blaue Adern, und die Mäuse vergöttern ihn.
    .clue-2 = Er hat als Milch angefangen und will in der Schweiz im Fondue enden.
    .also = Gouda, Emmentaler, Camembert

wrongturn-shop-umbrella = Regenschirm
    .place = Fräulein Adele ist knochig und meist sehr verschlossen. Nur an schlechten Tagen geht sie aus sich heraus. Ihr letzter Begleiter hat sie im Gasthaus sitzen lassen.
    .goods = der Zierliche Schild
    .good = Was auch auf dich zukommt, es trifft die Leute neben dir.
    .bad = Im Ernstfall gibt er nach und nimmt eine ganz neue Form an. Zwei zum Preis von einem!
    .useless = Solange du ihn dabeihast, wird er nicht gebraucht.
    .clue-1 = Sie steht tropfend im Ständer an der Tür, den krummen Fuß in der Luft.
    .clue-2 = Sie geht nur aus, wenn es gießt, und zwei passen unter sie, wenn sie verliebt sind.
    .also = Schirm, Sonnenschirm, Regenschirme

wrongturn-shop-spider = Spinne
    .place = Witwe Weber bittet dich näher. Sie strickt, schenkt Tee ein und zählt Geld, alles zugleich, und sie hat dich kommen gespürt.
    .goods = das Allzeit-Seil
    .good = Stärker als Stahl und geht nie aus. Frag nicht, wo es herkommt.
    .bad = Aufhängen und warten. Essen, Gäste, dein eigenes Pferd: Es fängt alles.
    .useless = Mit Tau darauf sieht es wunderbar aus.
    .clue-1 = Sie hatte mehrere Ehemänner und fand alle köstlich.
    .clue-2 = Sie braucht vier Paar Schuhe und kommt nicht aus der Badewanne.
    .also = Spinnen, Spinnennetz, Netz, Tarantel

wrongturn-shop-egg = Ei
    .place = Herr Klar ist kahl, glatt und nervös. Man muss ihn sehr behutsam behandeln, und er verrät nicht, was mal aus ihm wird.
    .goods = die Nahtlose Rüstung
    .good = Ohne Fuge, ohne Spalt, und hochkant trägt sie sogar Pferde.
    .bad = Der erste Stoß, und du bist draußen. Schluss mit dem Gefummel an Schnallen!
    .useless = Setz dich 21 Tage drauf. Vermutlich passiert nichts.
    .clue-1 = Er wohnt mit neun Brüdern im Karton. Nach zehn Minuten im Bad ist er hart.
    .clue-2 = Er und die Henne haben nie geklärt, wer zuerst da war.
    .also = Eier, Hühnerei

wrongturn-shop-volcano = Vulkan
    .place = Die alte Frau Brandner frisst alles in sich hinein. Seit Jahren ist nichts vorgefallen, und die Nachbarn werden leichtsinnig. Frag lieber nicht nach Rabatt.
    .goods = der Hut für den Äußersten Fall
    .good = Einmal lüften: kein Feind mehr, keine Burg mehr, keine Gegend mehr.
    .bad = Er geht von selbst los. Wieder etwas, woran du nicht denken musst.
    .useless = Er tut seit Ewigkeiten nichts. Die Leute kommen trotzdem gucken.
    .clue-1 = Ihre letzte Kundschaft ist noch da, ganz in Asche, mitten im Laufschritt.
    .clue-2 = Sie ist kegelförmig, und etwas Rotglühendes läuft an ihrem Krater herab.
    .also = Vulkane, Lava, Vulkanausbruch

wrongturn-shop-balloon = Luftballon
    .place = Herr Prall ist ziemlich aufgeblasen und an der Theke festgebunden. Mit Piepsstimme bittet er dich, das Schwert draußen zu lassen.
    .goods = die Unbeschwerte Pluderhose
    .good = Gräben, Mauern, Berge: Du schwebst einfach drüber und siehst festlich aus.
    .bad = Berührt dich etwas Spitzes, weiß es sofort das ganze Tal.
    .useless = Nach drei Tagen wird sie schrumpelig und folgt dir auf Kniehöhe.
    .clue-1 = Er reibt den Kopf an deinem Ärmel und haftet an der Wand.
    .clue-2 = Jemand löst seinen Knoten, und er saust mit unanständigem Geräusch dreimal durchs Zimmer.
    .also = Ballon, Luftballons, Ballons

wrongturn-shop-cat = Katze
    .place = Die Inhaberin liegt auf dem Auftragsbuch. Sie möchte raus, dann möchte sie rein. Ob es dich gibt, hat sie noch nicht entschieden.
    .goods = die Samtstiefel
    .good = Fall von jedem Turm, du landest auf den Füßen. Und du hast sieben Versuche.
    .bad = Sie gehen überallhin, wo sie nicht hinsollen, um vier Uhr früh.
    .useless = Meistens bleiben sie im Karton. Da sind sie lieber.
    .clue-1 = Sie sieht dir in die Augen und schiebt langsam das Tintenfass von der Theke.
    .clue-2 = Sie hat dir eine halbe Maus auf die Schwelle gelegt und schnurrt.
    .also = Katzen, Kater, Kätzchen, Mieze

wrongturn-shop-rain = Regen
    .place = Herr Pladder hat sich auf den ganzen Tag eingerichtet. Er trommelt mit den Fingern aufs Dach, und alles wird abgesagt. Die Bauern sagen, er war nötig.
    .goods = das Graue Banner
    .good = Wo du es hisst, erlöschen Brände, erschlaffen Sehnen und blühen Wüsten.
    .bad = Es folgt dir überallhin, dicht über dem Kopf. Nie wieder waschen!
    .useless = Vom Bett aus klingt es schön.
    .clue-1 = Er kommt in Strömen, und die Schnecken gehen ihm entgegen.
    .clue-2 = Er fällt in Tropfen, und wer vor ihm flieht, kommt in die Traufe.
    .also = Schauer, Niesel, Nieselregen, Regenwetter

wrongturn-shop-book = Buch
    .place = Frau Albers wirkt verschlossen, aber wenn man sich mit ihr hinsetzt, hört sie nicht mehr auf. Die meisten nicken dabei ein und wissen dann nicht mehr, wo sie waren.
    .goods = der Ziegel des Anderswo
    .good = Er bringt dich in jedes Land der Welt, ohne dass du aufstehen musst.
    .bad = Du schaust nur kurz hinein, und schon ist der Feldzug vorbei. So spart man Kräfte!
    .useless = Er staubt ein, aber Besuch ist beeindruckt.
    .clue-1 = Sie trägt ein Bändchen in der Mitte und hat Eselsohren.
    .clue-2 = Sie wurde vor Jahren verliehen. Die Bibliothek rechnet tageweise ab.
    .also = Bücher, Roman

wrongturn-shop-soap = Seife
    .place = Herr Kern ist einfach nicht zu fassen. Nach jeder Kundschaft ist er etwas kleiner, und er riecht nach Lavendel.
    .goods = das Glitschige Wams
    .good = Kein Strick und kein Ringer hält dich, und deine Weste bleibt immer weiß.
    .bad = Es brennt nur, wenn es in die Augen kommt, also immer. Das hält wach!
    .useless = Es hat Muschelform und ist für Gäste. Nicht benutzen.
    .clue-1 = Er flutscht dir aus der Hand, und du musst in der Wanne nach ihm tasten.
    .clue-2 = Wenn er sich aufregt, schäumt er, und schillernde Blasen schweben zur Tür hinaus.
    .also = Seifen, Kernseife

wrongturn-shop-moon = Mond
    .place = Herr Silberling ist blass und narbig. Seit letzter Woche hat er abgenommen. Von hinten hat ihn noch niemand gesehen.
    .goods = der Bleiche Teller
    .good = Halt ihn hoch, und das ganze Meer kommt, wenn du rufst.
    .bad = Alle vier Wochen fühlst du dich herrlich haarig und frei. Und weißt hinterher von nichts.
    .useless = Er leuchtet nicht direkt. Er gibt nur weiter, was er kriegt.
    .clue-1 = Wölfe heulen ihn an. Einmal lief jemand auf ihm herum und ließ eine Fahne da.
    .clue-2 = Er hat Nachtschicht und kreist dabei um die Erde.
    .also = Vollmond, Halbmond

wrongturn-shop-magnet = Magnet
    .place = Herr Ferdinand hat das gewisse Etwas, aber es wirkt nicht bei allen. Wen er mag, den lässt er nicht mehr los. Mit seinem Zwilling kann er nur andersherum.
    .goods = der Einnehmende Handschuh
    .good = Streck ihn aus, und der Feind steht mit leeren Händen da.
    .bad = Alles Mögliche kommt auf dich zugeflogen. Man muss sich nie mehr bücken!
    .useless = Er ist ein Andenken aus dem Urlaub. Jemand hat an dich gedacht.
    .clue-1 = Lässt man ihn in einer Schüssel schwimmen, dreht er sich nach Norden.
    .clue-2 = Er hängt am Kühlschrank, seit vier Mann ihn von einem Ritter abgezogen haben.
    .also = Magnete, Magnetismus

wrongturn-shop-ant = Ameise
    .place = Den Laden führt eine Kolonne sehr kleiner Frauen, die durch eine Ritze kommen und durch die nächste gehen. Sie tragen gerade deinen Proviant weg, und dein Pferd.
    .goods = der Gürtel der Vielen
    .good = Du stemmst das Fünfzigfache deines Gewichts und willst nie mehr Urlaub.
    .bad = Du hast immer Gesellschaft. Sie kommt überall hin, besonders in die Hose.
    .useless = Er hilft dir, hinter jemandem herzulaufen.
    .clue-1 = Sie wohnen in einem Haufen im Wald, und ihre Mutter ist die Königin.
    .clue-2 = Sie haben je sechs Beine, eine eigene Straße und noch kein Picknick verpasst.
    .also = Ameisen, Ameisenhaufen

wrongturn-shop-pillow = Kissen
    .place = Frau Flaum ist mollig, blass und auf der anderen Seite kühler. Nachts vertraut man ihr vieles an, und vom Letzten hat sie noch eine Delle.
    .goods = die Sanfte Keule
    .good = Ein Schlag, und dein Feind ist acht Stunden weg und mag dich danach.
    .bad = Am besten erholst du dich künftig mitten in der Schlacht.
    .useless = Sie platzt, überall sind Federn, und alle kichern.
    .clue-1 = Sie wird morgens aufgeschüttelt und jede Woche frisch bezogen.
    .clue-2 = Sie liegt oben im Bett, und Kinder verstecken ihre Milchzähne unter ihr.
    .also = Kopfkissen, Polster

wrongturn-shop-lemon = Zitrone
    .place = Signor Bellini kommt aus dem Süden und hat eine dicke Haut. Er sieht sonnig aus, aber kaum sagt er etwas, verziehen alle das Gesicht.
    .goods = der Bissige Dolch
    .good = Er findet jeden kleinen Kratzer deines Feindes und macht ein Drama daraus.
    .bad = Er geht seitlich los, direkt in dein Auge. Damit rechnet keiner!
    .useless = Er liegt als Zierde am Rand und geht meistens wieder zurück.
    .clue-1 = Er ist knallgelb und kommt immer mit dem Schnitzel.
    .clue-2 = Er ist ständig sauer und behauptet, das mache lustig.
    .also = Zitronen, Limette, Limone

wrongturn-shop-shadow = Schatten
    .place = Der Inhaber liegt auf dem Boden und begleitet dich seit heute früh. Mittags war er ziemlich kurz. Er macht dir alles nach, nur ohne Einzelheiten.
    .goods = der Flache Gefährte
    .good = Passt unter jeder Tür durch, wiegt nichts, und keine Klinge verletzt ihn.
    .bad = Er ist immer direkt hinter dir. Immer. Man gewöhnt sich dran.
    .useless = Er kann einen Hasen und so eine Art Hund.
    .clue-1 = Er hängt an deinen Fersen, und du kannst einfach nicht über ihn springen.
    .clue-2 = Er ist ganz schwarz, und wo viel Licht ist, ist auch viel von ihm.
    .also = Silhouette, Schattenriss

wrongturn-shop-tooth = Zahn
    .place = Herr Eckart steht eng zwischen seinen Kollegen, etwas schief. Sein Vorgänger ist früh ausgeschieden. Jahrelang fällt er nicht auf, dann am Wochenende.
    .goods = der Kleine Meißel
    .good = Er kriegt fast alles klein, und der erste Ersatz ist gratis.
    .bad = Er hat schwache Nerven und lässt dich daran teilhaben. Das verbindet!
    .useless = Manche heben ihn in einem Döschen auf. Sehen will ihn keiner.
    .clue-1 = Er hat ein Loch vom Karamell und eine Goldkrone darüber.
    .clue-2 = Er wird zweimal täglich geputzt und hat panische Angst vorm Bohrer.
    .also = Zähne, Backenzahn, Gebiss

wrongturn-shop-frog = Frosch
    .place = Herr Tümpel hat sich seit seiner Jugend sehr verändert. Er ist feucht, hockt auf der Theke und sagt, eigentlich sei er etwas Besseres.
    .goods = die Gefederten Watstiefel
    .good = Zwanzig Körperlängen mit einem Satz, zu Lande und zu Wasser.
    .bad = Du kannst dir dein Essen selbst fangen. Du kannst nur nicht damit aufhören.
    .useless = Sie sind grün und steigen bei schönem Wetter auf eine Leiter.
    .clue-1 = Mitten im Satz holt er mit der Zunge eine Fliege aus der Luft.
    .clue-2 = Quakend bittet er um einen Kuss, für den Fall, dass du ein Königskind bist.
    .also = Frösche, Kröte, Laubfrosch

wrongturn-shop-key = Schlüssel
    .place = Herr Messing ist dünn und hat einen zackigen Bart. Er war da, wo du zuletzt gesucht hast. Auf der ganzen Welt passt er nur zu einer.
    .goods = der Kleine Überreder
    .good = Eine Drehung aus dem Handgelenk, und wo Wand war, ist ein Weg.
    .bad = Er ist immer bestens aufgehoben, in deiner anderen Hose.
    .useless = Keiner weiß, wofür er ist, aber wirf ihn lieber nicht weg.
    .clue-1 = Er hängt klimpernd mit seinen Brüdern im Bund herum. Einer wohnt unter der Fußmatte.
    .clue-2 = Wenn er abends heimkommt, steckt er im Schloss.
    .also = Haustürschlüssel, Schlüsselbund, Dietrich

wrongturn-shop-salt = Salz
    .place = Der alte Herr Sole kommt vom Meer und mischt überall mit. Man bemerkt ihn erst, wenn er fehlt. Du hast plötzlich großen Durst.
    .goods = der Weiße Beutel
    .good = Ein Kreis daraus bannt jeden Dämon, und was du darin einlegst, hält ewig.
    .bad = Streu es in deine Wunden, und du weißt genau, wo sie alle sind.
    .useless = Verschüttest du etwas, darfst du es über die Schulter werfen.
    .clue-1 = Er taut den Gehweg auf, und verliebte Köche nehmen zu viel von ihm.
    .clue-2 = Seine Frau ist dunkler und bringt alle zum Niesen. Bei Tisch reicht man sie zusammen.
    .also = Meersalz, Kochsalz, Salzstreuer

wrongturn-shop-owl = Eule
    .place = Frau Doktor Strix schläft, als du kommst, und nimmt es übel. Ihr Blick folgt dir rund um den Laden, ihre Schultern nicht. Sie gilt als sehr klug.
    .goods = die Mitternachtsbrille
    .good = Du siehst im Dunkeln jede Maus auf tausend Schritt, und sie hört dich nicht kommen.
    .bad = Nach dem Essen würgst du die Knochen als Päckchen hoch. Kein Abwasch!
    .useless = Du siehst damit weise aus. Es sieht nur so aus.
    .clue-1 = Man hat sie einmal nach Athen getragen, ganz umsonst.
    .clue-2 = Sie hat riesige runde Augen und Federn und ruft nachts aus dem hohlen Baum.
    .also = Eulen, Uhu, Kauz

wrongturn-shop-mushroom = Pilz
    .place = Gestern war der Laden noch nicht da. Herr Stiller mag es feucht und ist bestens vernetzt. Er hat einen Doppelgänger, vor dem er dringend warnt.
    .goods = die Kappe des Ungewissen
    .good = Wo deine Feinde fallen, gedeiht sie, und du hast immer etwas zu essen.
    .bad = Ob es die richtige war, weißt du in sechs Stunden. Spannung bis zum Schluss!
    .useless = Wer eine findet, verrät nicht, wo. Es fragt auch keiner.
    .clue-1 = Seine Familie ist über Nacht im Kreis aus dem Rasen geschossen.
    .clue-2 = Er hat Lamellen, wird im Herbst gesammelt und endet auf dem Jägerschnitzel.
    .also = Pilze, Fliegenpilz, Champignon, Schwammerl

wrongturn-shop-bell = Glocke
    .place = Die dicke Berta hat eine hohe Stellung und sagt immer nur dasselbe. Man muss sie erst anstoßen, dann hört sie nicht mehr auf. Zugezogene beschweren sich.
    .goods = die Schwere Haube
    .good = Einmal nicken, und aus fünf Meilen Umkreis kommt Hilfe.
    .bad = Anschleichen entfällt. Keine peinlichen Überraschungen mehr für Wachen!
    .useless = Sie hat einen Sprung und steht jetzt im Museum.
    .clue-1 = Sie macht Hochzeiten und Begräbnisse, und Schiller hat sehr lange über sie gedichtet.
    .clue-2 = Sie wohnt oben im Kirchturm. „Bim“, sagt sie, und dann: „Bam.“
    .also = Glocken, Kirchenglocke, Klingel, Glöckchen

wrongturn-shop-sock = Socke
    .place = Herr Ringel hatte einen Partner, aber sie gingen zusammen baden, und nur er kam zurück. Er ist hinten durchgescheuert und etwas schlaff.
    .goods = das Wollene Futteral
    .good = Vierzig Meilen am Tag ohne Blasen, und mit einem Ziegel darin fällst du jeden Oger.
    .bad = Nach einer Woche steht es von allein und hält Wache. Da traut sich nichts heran.
    .useless = Zieh es über die Hand, dann plaudert es mit dir.
    .clue-1 = Oma hat ihn gestrickt, und im Urlaub trägt man ihn zu Sandalen.
    .clue-2 = Er steckt den ganzen Tag im Schuh, und ein Zeh guckt aus ihm heraus.
    .also = Socken, Strumpf, Strümpfe

wrongturn-shop-rainbow = Regenbogen
    .place = Fräulein Iris erscheint nur, wenn das Wetter sich nicht entscheiden kann. Wie weit du auch in den Laden gehst, die Theke bleibt gleich weit weg.
    .goods = die Siebenfache Brücke
    .good = Sie überspannt jedes Tal, und am anderen Ende steht ein Topf voll Geld.
    .bad = Nach fünf Minuten ist sie weg, meist auf halber Strecke. Niemand kann dir folgen!
    .useless = Die Leute zeigen darauf und sagen: „Oh, guck mal.“
    .clue-1 = Sie geht furchtbar krumm, und über ihr steht eine blassere Schwester, andersherum gekleidet.
    .clue-2 = Sie trägt Rot, Orange, Gelb, Grün, Blau und Violett, immer in dieser Reihenfolge.
    .also = Regenbögen

wrongturn-shop-potato = Kartoffel
    .place = Frau Linda kommt vom Land und hatte eine dunkle Kindheit. Sie macht nichts her, passt aber zu jedem. Lässt man sie lange allein, streckt sie die Arme aus.
    .goods = die Bescheidene Kanonenkugel
    .good = Versteck eine, und im Herbst hast du zehn.
    .bad = Sie bleibt innen viel länger heiß, als du denkst. Immer eine Überraschung!
    .useless = Sie ist nie die Hauptsache, aber sie liegt daneben.
    .clue-1 = Der dümmste Bauer hat ihre dicksten Schwestern. Die übrigen wurden gestampft.
    .clue-2 = Ihre dünnen goldenen Kinder gibt es in der Tüte, mit Ketchup und Mayo.
    .also = Kartoffeln, Erdapfel, Erdäpfel

wrongturn-shop-snake = Schlange
    .place = Herr Windig gibt niemandem die Hand. Im Hinterzimmer geht er noch ein ganzes Stück weiter, und der Herr Windig von gestern hängt leer über dem Stuhl.
    .goods = der Lebende Gürtel
    .good = Stößt schneller zu, als man gucken kann, und frisst nur einmal im Monat.
    .bad = Er umarmt dich, und bei jedem Ausatmen hat er dich ein bisschen lieber.
    .useless = Er kommt aus dem Korb, wenn du Flöte spielst.
    .clue-1 = Er hatte mal eine Stelle in einem Garten, als Obstberater.
    .clue-2 = „Sssehr gern“, sagt er mit gespaltener Zunge.
    .also = Schlangen, Natter, Viper, Kobra, Python

wrongturn-shop-wind = Wind
    .place = Den Inhaber siehst du nicht, nur was er mit der Ware macht. Er kommt von weit her aus Westen und knallt mit allen Türen.
    .goods = der Sack der Eile
    .good = Öffne ihn hinter einem Segel, und du bist zum Kaffee da. Legt auch Scheunen flach.
    .bad = Er nimmt dir Hut, Karte und das Wort vom Mund. Reisen mit leichtem Gepäck!
    .useless = Auf Klippen sieht dein Umhang damit heldenhaft aus.
    .clue-1 = Er dreht beruflich die Mühle, und der Hahn auf dem Kirchturm richtet sich nach ihm.
    .clue-2 = Er heult im Kamin, trägt Papierdrachen und nennt sich das himmlische Kind.
    .also = Brise, Sturm, Böe

wrongturn-shop-bread = Brot
    .place = Herr Knust wurde in seiner Jugend viel geknufft, dann ist er gegangen. Außen ist er rau, innen weich. Ab Donnerstag taugt er nur noch für die Enten.
    .goods = der Tägliche Knüppel
    .good = Brich ihn mit einem Feind, und ihr seid Freunde. Mit etwas Wasser hält er dich ewig am Leben.
    .bad = Er legt eine Spur, der jeder folgen kann, wenn die Vögel nicht schneller sind.
    .useless = Er fällt immer auf die Butterseite. Interessant, oder?
    .clue-1 = Er steht um vier auf und legt sich eine Stunde in den Ofen.
    .clue-2 = Es gibt ihn in Scheiben, abends mit Wurst und in der Pause mit Käse.
    .also = Brote, Laib, Toast, Baguette

wrongturn-shop-ladder = Leiter
    .place = Die Lange Grete lehnt an der Wand und braucht jemanden, der ihr die Füße hält. Sie geht alles Schritt für Schritt an. Unter ihr durch will keiner.
    .goods = das Tragbare Obergeschoss
    .good = Keine Burgmauer kommt dagegen an, und es rettet Kätzchen.
    .bad = Ein Schubs von oben, und du hast einen herrlichen Blick in den Himmel.
    .useless = Nimm es auf die Schulter und dreh dich um. Das gibt immer einen Lacher.
    .clue-1 = Sie verkehrt mit Fensterputzern und der Feuerwehr.
    .clue-2 = Sie besteht aus zwei Holmen und vielen Sprossen.
    .also = Leitern, Trittleiter, Stehleiter

wrongturn-shop-bat = Fledermaus
    .place = Der ganze Laden hängt an der Decke, auch Herr Abendsegler, in seinen Ledermantel gewickelt. Er schreit dich an, um zu erfahren, wo du bist.
    .goods = das Dämmercape
    .good = Du fliegst durch stockfinstere Höhlen, ohne je anzuecken.
    .bad = Alles Blut läuft dir in den Kopf, wo du es am nötigsten hast.
    .useless = Vor dem Vollmond macht es sich sehr gut.
    .clue-1 = Er schläft kopfüber und hat einer Operette den Namen gegeben.
    .clue-2 = Ein gewisser Graf verwandelt sich in ihn, um durchs Fenster zu kommen.
    .also = Fledermäuse, Flughund

wrongturn-shop-glue = Kleber
    .place = Herr Harz hängt sehr an seinem Stuhl, seiner Tasse und der Katze. Er bittet dich, ihn dreißig Sekunden fest zu drücken.
    .goods = der Topf des Zusammenhalts
    .good = Schwerter, Brücken, Bündnisse: Was er flickt, hält besser als neu.
    .bad = Du wirst ihn nie verlieren. Den Deckel auch nicht. Oder was du als Nächstes anfasst.
    .useless = Lass ihn auf den Fingern trocknen, dann kannst du ihn abziehen wie Haut.
    .clue-1 = Kinder nehmen ihn zum Basteln, mit Schere und Papier.
    .clue-2 = Er kommt aus der Tube und verbindet alles, nur nicht die zwei Teile, um die es ging.
    .also = Klebstoff, Leim, Kleister, Sekundenkleber, Uhu

wrongturn-shop-crown = Krone
    .place = Die alte Insignia ist seit Jahrhunderten in derselben Familie, von ein paar Unschönheiten abgesehen. Sie steigt jedem zu Kopf.
    .goods = der Schwere Hut
    .good = Setz ihn auf, und alle müssen tun, was du sagst.
    .bad = Deine Verwandten werden sich rührend für deine Gesundheit interessieren.
    .useless = Er ist aus Pappe. Es gab ihn zum Kindermenü.
    .clue-1 = Sie ist aus Gold, und wenn sie sich entschuldigt, bricht ihr ein Zacken heraus.
    .clue-2 = Ein Erzbischof setzt sie jedem neuen König auf.
    .also = Kronen, Diadem, Krönchen

wrongturn-shop-cloud = Wolke
    .place = Frau Wendelin ist nur auf der Durchreise und schwer in Form zu halten. Jeder sieht etwas anderes in ihr. Kommt ihre Verwandtschaft, gehen alle rein.
    .goods = die Wandernde Matratze
    .good = Sie kommt über jede Grenze und verbirgt ein ganzes Heer.
    .bad = Sie wirkt völlig stabil, bis du dich draufsetzt. Nie wieder Druckstellen!
    .useless = Du schaust kurz weg, und sie ist eine andere.
    .clue-1 = Wenn sie verstimmt ist, wird sie grau und schiebt sich vor die Sonne.
    .clue-2 = Sie ist weiß und flauschig, wohnt am Himmel, und Engel sitzen auf ihr.
    .also = Wolken, Wölkchen

wrongturn-shop-needle = Nadel
    .place = Fräulein Spitz ist sehr dünn und hat nur ein Auge. Den ganzen Tag geht sie rein und raus, zieht etwas Langes hinter sich her und stichelt.
    .goods = der Kleinste Degen
    .good = Er dringt durch jede Rüstung und schließt hinterher die Wunde.
    .bad = Leg ihn irgendwohin, du findest ihn wieder, sobald du dich setzt.
    .useless = Ein Kamel kann ihn ansehen und ins Grübeln kommen.
    .clue-1 = Sie ging einmal in einem Heuhaufen verloren.
    .clue-2 = Sie ist mit einem Faden verheiratet, und nur der Fingerhut fürchtet sie nicht.
    .also = Nadeln, Nähnadel, Stecknadel

wrongturn-shop-pig = Schwein
    .place = Herr Berthold ist klüger, als man denkt, und sein Name gilt als Beleidigung. Seine Vermieter sind auffallend nett zu ihm und fragen oft, was er wiegt.
    .goods = die Maske des Genießers
    .good = Sie findet Schätze im Boden, und satt wirst du damit überall.
    .bad = Alle schätzen dich, wirklich jedes Stück von dir. Besonders im November!
    .useless = Zu Neujahr wird sie gern verschenkt. Dann steht sie herum.
    .clue-1 = Seine zwei Brüder haben ihre Läden aus Stroh und Holz gebaut.
    .clue-2 = Er hat einen Ringelschwanz und wird ganz still, wenn du Schinken erwähnst.
    .also = Schweine, Sau, Ferkel, Eber

wrongturn-shop-map = Karte
    .place = Herr Gerhard weiß alles, aber auf dem Stand von vor zwanzig Jahren. Er lässt vieles weg und macht sich gern breit. Ehepaare geraten über ihn in Streit.
    .goods = das Taschenkönigreich
    .good = Damit bist du überall wie zu Hause, auch wo du noch nie warst.
    .bad = Was du suchst, liegt immer knapp außerhalb. So bleibt man neugierig!
    .useless = Es ist das falsche. Aber die Farben sind hübsch.
    .clue-1 = Bei ihm ist Norden oben, und seine Legende steht in der Ecke.
    .clue-2 = Piraten malen ein Kreuz auf ihn, damit sie wissen, wo sie graben müssen.
    .also = Landkarte, Schatzkarte, Atlas, Stadtplan, Karten

wrongturn-shop-sand = Sand
    .place = Der Inhaber war mal ein Gebirge, aber das Leben hat ihn aufgerieben. Er ist schon in deinen Stiefeln und auf deinem Butterbrot, und er knirscht.
    .goods = die Taschenburg
    .good = Steht in fünf Minuten, ein Eimer genügt, und eine Handvoll in die Augen stoppt jeden Riesen.
    .bad = Je mehr du strampelst, desto tiefer sinkst du. So lernt man Gelassenheit.
    .useless = Du kannst deinen Namen hineinschreiben, bis die Flut kommt.
    .clue-1 = Er misst die Zeit, indem er durch ein enges Glas rieselt.
    .clue-2 = Er hat ein Haus am Strand, und die Wüste gehört ihm, Korn für Korn.
    .also = Düne, Dünen, Sandkorn, Treibsand

wrongturn-shop-tea = Tee
    .place = Frau Lindqvist liegt in der Wanne und möchte noch nicht gestört werden. Vergisst man sie dort, wird sie bitter. Was dir auch fehlt, sie hält sich für die Lösung.
    .goods = der Trost des Feldherrn
    .good = Schiffbruch, Belagerung, Liebeskummer: Fünf Minuten damit, und es geht wieder.
    .bad = Du musst mitten in jeder Schlacht kurz hinter den Busch. So viele Pausen!
    .useless = Er heißt „Innere Mitte“ und steht seit Jahren hinten im Schrank.
    .clue-1 = Sie stammt aus China und wohnt jetzt in einem Beutelchen am Faden.
    .clue-2 = In Ostfriesland nimmt man sie mit Kandis, und auf Kaffee blickt sie herab.
    .also = Teebeutel, Schwarztee, Teekanne

wrongturn-shop-thunder = Donner
    .place = Herr Rumpel kommt immer ein paar Sekunden nach seiner blendenden Frau. Du hörst ihn oben Möbel rücken. Der Hund liegt unterm Bett.
    .goods = die Rollende Pauke
    .good = Ein Schlag, und zehn Meilen weiter werfen sich Heere zu Boden.
    .bad = Alle erfahren, wo du gerade warst. Sie müssen nur zählen. Nie mehr verloren gehen!
    .useless = Alles nur Krach. Getroffen hat sie noch nie etwas.
    .clue-1 = An schwülen Abenden grollt er hinter den Hügeln.
    .clue-2 = Seine Frau ist eine geborene Blitz.
    .also = Gewitter, Donnerschlag, Donnergrollen

wrongturn-shop-banana = Banane
    .place = Herr Costa kam mit dem Schiff und war einen Nachmittag lang in Bestform. Seitdem lässt er nach. Reisen im Rucksack nimmt er persönlich.
    .goods = die Weiche Sichel
    .good = Sie gibt Kraft für zehn Meilen, und der Rest erledigt deine Verfolger.
    .bad = Vergiss sie im Gepäck, und alles darin erinnert dich an sie. Für immer!
    .useless = Sie kommt im eigenen Futteral. Das ist schon das Beste an ihr.
    .clue-1 = Er zieht sich von oben aus, in drei langen Streifen.
    .clue-2 = Er ist gelb, und die Affen fragen ständig nach ihm.
    .also = Bananen, Bananenschale

wrongturn-shop-bone = Knochen
    .place = Herr Mark ist trocken, weiß und hat gelenkige Verbindungen. Seit Jahren hält er jemanden aufrecht, der ihn noch nie gesehen hat.
    .goods = die Selbstheilende Keule
    .good = Leicht wie Holz, hart wie Stein, und bricht sie, wächst sie in sechs Wochen zusammen.
    .bad = Sie schmerzt vor dem Regen, währenddessen und danach. Du weißt immer Bescheid!
    .useless = Am Ellbogen sitzt ein Musikant, aber er spielt nichts.
    .clue-1 = Der Hund vergräbt ihn dauernd im Garten.
    .clue-2 = Er hat zweihundertfünf Verwandte, und zwei liegen gekreuzt auf der Piratenflagge.
    .also = Skelett, Gerippe, Gebein

wrongturn-shop-chimney = Schornstein
    .place = Herr Lange ist steif, innen hohl und hat eine schlechte Angewohnheit, vor allem im Winter. Einmal im Jahr lässt er sich von Amts wegen untersuchen.
    .goods = der Enge Geheimgang
    .good = Ein Weg in jedes Haus des Reiches, und nie schließt jemand ab.
    .bad = Ist er verstopft, schläfst du so tief wie noch nie.
    .useless = Er ist stillgelegt. Es wohnen Dohlen drin.
    .clue-1 = Er ist gemauert, steht auf dem Dach, und wer ihn fegt, bringt Glück.
    .clue-2 = Jeden Dezember rutscht ein dicker Mann in Rot durch ihn hinunter.
    .also = Kamin, Schlot, Rauchfang

wrongturn-shop-fish = Fisch
    .place = Herr Butt blinzelt nie und sagt kein Wort. Er hat ein schlechtes Gedächtnis. Der Mann, der ihn fast erwischt hätte, sagt, er war sooo groß.
    .goods = das Silberne Panzerhemd
    .good = Tausend winzige Plättchen, und du musst nie wieder Luft holen.
    .bad = Nach drei Tagen weiß jeder, dass du zu Besuch bist.
    .useless = Es zieht seine Runden. Das Zusehen beruhigt.
    .clue-1 = Er klappt den Mund auf und zu und kann keinem Wurm am Haken widerstehen.
    .clue-2 = Er hat Kiemen und kommt freitags, gern als Stäbchen.
    .also = Fische, Goldfisch, Forelle, Hering

wrongturn-shop-wheel = Rad
    .place = Herr Rolf ist viel herumgekommen und hat sich dabei ziemlich abgenutzt. Mal ist er obenauf, gleich darauf ganz unten. Ohne Zuwendung fängt er an zu jammern.
    .goods = der Endlose Fuß
    .good = Damit bewegt ein Kind die schwerste Last.
    .bad = Er verlässt dich gern unterwegs und ist dann vor dir im Tal. Ein echter Kundschafter!
    .useless = Einer allein fällt um. Aber an der Wand wirkt er rustikal.
    .clue-1 = Er hat viele Speichen und manchmal eine Acht.
    .clue-2 = Er arbeitet mit drei anderen unter einem Karren, immer auf Achse.
    .also = Räder, Reifen, Wagenrad

wrongturn-shop-snow = Schnee
    .place = Fräulein Alva kam unangemeldet, und alle waren entzückt. Nach drei Tagen liegt sie nur noch im Weg, und man streitet, wer sie wegräumen muss.
    .goods = die Stille Decke
    .good = Sie hält jedes Heer auf und verrät dir, wo es langgegangen ist.
    .bad = Du darfst jeden Morgen um sechs aufstehen und sie zur Seite schaffen. Das hält fit!
    .useless = Früher gab es mehr davon, sagen alle.
    .clue-1 = Frau Holle schüttelt sie aus, und Kinder bewerfen sich mit ihr.
    .clue-2 = Ihr Mann hat eine Möhre als Nase und fürchtet den Frühling.
    .also = Schneeflocke, Schneemann, Flocke

wrongturn-shop-garlic = Knoblauch
    .place = Monsieur Gaston ist klein, blass und drängt sich überall in den Vordergrund. Am Abend lieben ihn alle. Am Morgen will es keiner gewesen sein.
    .goods = die Kette des Abstands
    .good = Keine Pest und kein Unhold kommt auf eine Meile heran.
    .bad = Auch sonst kommt niemand. Endlich Platz in der Kutsche!
    .useless = Wenn alle eine tragen, merkt man nichts davon.
    .clue-1 = Am besten ist er gepresst, im Zaziki.
    .clue-2 = Er hat ein Dutzend Zehen, und der Vampir von nebenan ist weggezogen.
    .also = Knofi, Knobi, Knoblauchzehe

wrongturn-shop-dream = Traum
    .place = Der Laden ist zugleich deine alte Schule, und die Inhaberin ist deine Tante, obwohl sie ein Pferd ist. Das leuchtet dir ein. Du hast keine Hose an.
    .goods = das Schwert, das irgendwie eine Treppe ist
    .good = Damit kannst du fliegen. Konntest du immer. Einfach nach vorn lehnen.
    .bad = Wenn dich etwas jagt, werden deine Beine herrlich langsam.
    .useless = Bis zum Frühstück wirkt es sehr wichtig, dann will keiner davon hören.
    .clue-1 = Du willst dich kneifen, und sie fleht dich an, es zu lassen.
    .clue-2 = Sie öffnet nur, während du schläfst, und hofft, eines Tages wahr zu werden.
    .also = Träume, Albtraum, Alptraum, träumen

wrongturn-shop-apple = Apfel
    .place = Oma Hedwig hat sich lange hängen lassen und ist dann tief gefallen. Den Winter verbringt sie im Keller. Sie hat einen Untermieter, den man erst spät bemerkt.
    .goods = die Kugel der Versuchung
    .good = Halte sie jemandem hin, und er vergisst sämtliche Vorschriften.
    .bad = Eine verdorbene genügt, und alle anderen machen mit. Das ist Teamgeist!
    .useless = Man gibt sie dir jeden Morgen mit, und jeden Abend bringst du sie wieder heim.
    .clue-1 = Ihre Schwestern sind ins Mus gegangen, eine in den Strudel.
    .clue-2 = Eine Schlange hat sie mal einem Paar im Garten empfohlen. Mit Birnen will sie nicht verglichen werden.
    .also = Äpfel

wrongturn-shop-tortoise = Schildkröte
    .place = Die alte Frau Morla kannte deinen Urgroßvater. Sie ist viel gereist und hat nie das Haus verlassen. Am Salatblatt von heute früh kaut sie noch.
    .goods = der Gewölbte Harnisch
    .good = Da geht nichts durch, und wer ihn trägt, wird zweihundert.
    .bad = Fällst du auf den Rücken, kannst du sehr, sehr lange den Himmel betrachten.
    .useless = Von Oktober bis April liegt er in einer Kiste mit Laub.
    .clue-1 = Bei Gefahr zieht sie den Kopf und alle vier Beine ein.
    .clue-2 = Sie hat einen Panzer, und ihre Kusinen schlüpfen am Strand und paddeln ins Meer.
    .also = Schildkröten, Landschildkröte

wrongturn-shop-echo = Echo
    .place = Der Laden ist sehr groß und völlig leer. Die Inhaberin steht weit weg und hat immer das letzte Wort. Es ist deins.
    .goods = das Horn der Wiederkehr
    .good = Stoß einmal hinein, und der Feind hört auf allen Seiten ein Heer.
    .bad = Was du auch flüsterst, alle kriegen drei weitere Gelegenheiten, es zu hören.
    .useless = Es grüßt, wenn du grüßt.
    .clue-1 = „Wie heißt der Bürgermeister von Wesel?“, rufst du. „Esel“, sagt sie.
    .clue-2 = Sie wohnt in Schluchten und Brunnen und ist nur deine eigene Stimme auf dem Rückweg.
    .also = Widerhall, Hall, Echos
