wildpath-line = 🤖 { $first }
    .unmarked = { $first }
    .two = 🤖 { $first } { $second }

wildpath-companion-1 = Zunder
    .text = Macht beruflich Feuer, gelegentlich auch mit Absicht.
wildpath-companion-2 = Klecks
    .text = Wollte nur mitschreiben und gerät ständig mit hinein.
wildpath-companion-3 = Graupe
    .text = Ging vor neun Jahren kurz Salz holen.
wildpath-companion-4 = Klafter
    .text = Hat drei Schiffbrüche überlebt und nur einen verursacht.
wildpath-companion-5 = Groschen
    .text = Hat Schulden in jeder Stadt hinter euch und ist deshalb sehr fürs Weiterziehen.
wildpath-companion-6 = Wacholder
    .text = Kennt gegen alles ein Mittel. Meistens ist es Suppe.
wildpath-companion-7 = Dohle
    .text = Hat einen Turm bewacht, bis jemand den Turm mitnahm.
wildpath-companion-8 = Fingerhut
    .text = Flickt Mäntel, Schlösser und Freundschaften, zum selben Stundensatz.
wildpath-companion-9 = Riegel
    .text = Hat noch jede Tür persönlich genommen.
wildpath-companion-10 = Funke
    .text = Trägt einen Brief für jemanden und hat vergessen, für wen.
wildpath-companion-11 = Sandale
    .text = Pilgert zu einem Schrein, der vor Jahren umgezogen ist.
wildpath-companion-12 = Kelle
    .text = Hat für ein Heer gekocht und ist der Grund, warum es heimging.

wildpath-line-strong-1 = Ich greife mir das nächste Ding, das man zu zweit tragen soll, und hole aus.
wildpath-line-strong-2 = Ich senke die Schulter und ziele auf einen Punkt einen Meter hinter dir.
wildpath-line-strong-3 = Ich packe dich am Kragen und sehe mich nach einer Wand um.
wildpath-line-strong-4 = Ich lehne mich an die Säule neben dir, bis sie meine Sicht der Dinge teilt.

wildpath-line-swift-1 = Ich gehe nach links. Bis du das merkst, bin ich rechts.
wildpath-line-swift-2 = Ich laufe drei Schritte die Wand hoch und komme mit den Knien voran herunter.
wildpath-line-swift-3 = Ich werfe dir meinen Mantel ins Gesicht und treffe kurz nach ihm ein.
wildpath-line-swift-4 = Ich beginne einen Satz vor dir und beende ihn hinter dir.

wildpath-line-clever-1 = Ich starre entsetzt über deine Schulter. Der Trick ist nicht umsonst der älteste.
wildpath-line-clever-2 = Ich weiche humpelnd zurück, über die eine Stelle, die uns nicht beide trägt.
wildpath-line-clever-3 = Ich reiche dir ein Seilende. Du solltest fragen, woran das andere hängt.
wildpath-line-clever-4 = Ich ergebe mich herzlich und stelle dir beim Händeschütteln ein Bein.

wildpath-line-smart-1 = Ich sehe schon den ganzen Tag, wie du dein Knie schonst. Ich nehme das Knie.
wildpath-line-smart-2 = Ich löse eine kleine Textaufgabe mit dem Hang, dem Felsbrocken und dir.
wildpath-line-smart-3 = Ich warte, bis die Sonne genau hinter mir steht, und trete erst dann vor.
wildpath-line-smart-4 = Ich kenne das aus einem Buch. Auf der nächsten Abbildung liegst du.

wildpath-line-passionate-1 = Ich rufe die Namen aller, die ich je verloren habe, und stürme beim letzten los.
wildpath-line-passionate-2 = Ich sage dir genau, was ich von dir halte, und meine Fäuste setzen die Kommas.
wildpath-line-passionate-3 = Ich gehe auf dich los und singe dabei das Lied, das daheim verboten ist.
wildpath-line-passionate-4 = Ich habe etwas versprochen, und du stehst zwischen mir und meinem Wort.

wildpath-line-tough-1 = Ich gehe auf dich zu. Mach dagegen, was du willst: Ich gehe weiter.
wildpath-line-tough-2 = Ich lasse dir den ersten Schlag, und dann bin ich dran.
wildpath-line-tough-3 = Ich schlinge beide Arme um dich und rolle mit dir den Hang hinunter.
wildpath-line-tough-4 = Ich beende die Diskussion mit der Stirn.

wildpath-line-precise-1 = Ich wähle einen Kiesel unter Hunderten und warte, bis du blinzelst.
wildpath-line-precise-2 = Ich durchtrenne einen einzigen Riemen: den, der alles andere hält.
wildpath-line-precise-3 = Ich atme aus, zähle bis zwei und werfe dorthin, wo du gleich sein wirst.
wildpath-line-precise-4 = Deine Deckung hat eine Lücke, so breit wie eine Münze. Ich habe eine Münze.

wildpath-line-crazy-1 = Ich zünde meinen Hut an und komme dich umarmen.
wildpath-line-crazy-2 = Ich falle aus einer Höhe auf dich, in der kein vernünftiger Mensch nachgesehen hätte.
wildpath-line-crazy-3 = Ich habe keinen Plan, also kannst du ihn nicht durchschauen.
wildpath-line-crazy-4 = Ich beiße. Über die Regeln können wir hinterher reden.

wildpath-line-desperate-1 = Ich habe noch einen guten Ausfall übrig, und der ist für dich.
wildpath-line-desperate-2 = Ich werfe eine Handvoll Dreck und krieche auf allen vieren hinterher.
wildpath-line-desperate-3 = Ich sehe dich doppelt, also ziele ich dazwischen.
wildpath-line-desperate-4 = Mir tut alles weh. Ich sehe keinen Grund, das für mich zu behalten.
wildpath-line-desperate-5 = Ich falle um, so fest ich kann, in deine Richtung.
wildpath-line-desperate-6 = Ich schlage mit dem Arm zu, der noch auf mich hört.

wildpath-line-remark-1 = „Halt still.“
wildpath-line-remark-2 = „Das war nicht meine erste Idee.“
wildpath-line-remark-3 = „Hält mal jemand meine Tasche?“
wildpath-line-remark-4 = „Ich hatte höflich gefragt.“
wildpath-line-remark-5 = „Sagt meiner Mutter nichts davon.“
wildpath-line-remark-6 = „Einmal hat das schon geklappt.“
wildpath-line-remark-7 = „Wir hätten auch essen gehen können.“
wildpath-line-remark-8 = „Sag Bescheid, wenn es wehtut.“
wildpath-line-remark-9 = „Auf drei. Drei.“
wildpath-line-remark-10 = „Das will ich nachher wiederhaben.“
wildpath-line-remark-11 = „Alle mal hersehen.“
wildpath-line-remark-12 = „Ich entschuldige mich im Voraus.“

wildpath-line-defend-1 = Ich ducke mich und höre es mit einem Stück meines Kragens vorbeisausen.
wildpath-line-defend-2 = Ich bringe einen Baum zwischen uns und sorge dafür, dass er da bleibt.
wildpath-line-defend-3 = Ich stolpere genau im richtigen Moment und werde immer behaupten, es war Absicht.
wildpath-line-defend-4 = Ich fange es mit dem Bündel ab. Das war mein Abendessen.
wildpath-line-defend-5 = Ich habe gesehen, wie dein Schatten sich vor dir bewegt hat.
wildpath-line-defend-6 = Ich trete zur Seite und lasse dich ohne mich weitermachen.
wildpath-line-defend-7 = Ich wirble eine Staubwolke auf. Kämpf mit der.
wildpath-line-defend-8 = Du erwischst meinen Mantel. Den Mantel kannst du behalten.
wildpath-line-defend-9 = Ich werfe mich hin und rolle, bis der Lärm aufhört.
wildpath-line-defend-10 = Ich komme dir auf halbem Weg entgegen, und wir spüren es beide in den Zähnen.
wildpath-line-defend-11 = Ich schreie so laut, dass du den Faden verlierst.
wildpath-line-defend-12 = Ich springe an einen Ast und warte da oben mit angezogenen Beinen.
wildpath-line-defend-13 = Es trifft den Löffel in meiner Brusttasche. Diesem Löffel verdanke ich mein Leben.
wildpath-line-defend-14 = Ich weiche durch einen Spalt zurück, durch den nur ich passe.
wildpath-line-defend-15 = Das hat man schon mal mit mir gemacht, und ich habe mitgeschrieben.
wildpath-line-defend-16 = Ich bücke mich zum Schuhebinden, und das Ganze findet irgendwo über mir statt.

wildpath-line-retort-1 = „War das für mich?“
wildpath-line-retort-2 = „Heute nicht.“
wildpath-line-retort-3 = „Das konnte meine Oma besser.“
wildpath-line-retort-4 = „Das merke ich mir.“
wildpath-line-retort-5 = „Knapper, als mir lieb ist.“
wildpath-line-retort-6 = „Bist du fertig?“
wildpath-line-retort-7 = „Also bitte!“
wildpath-line-retort-8 = „Mach das noch mal. Nein, lass.“

wildpath-line-prepare-1 = Ich gehe das Gelände zweimal ab und merke mir jeden Ausweg.
wildpath-line-prepare-2 = Ich vergrabe etwas Nützliches und zähle die Schritte.
wildpath-line-prepare-3 = Ich klettere hoch hinauf und beobachte, wer wohin geht.
wildpath-line-prepare-4 = Ich reiße ein Hemd in Streifen, für schlechtere Tage.
wildpath-line-prepare-5 = Ich stopfe mir Rinde in den Mantel, bis man anklopfen kann.
wildpath-line-prepare-6 = Ich spanne eine Schnur mit Muscheln, wo Füße sie finden werden.
wildpath-line-prepare-7 = Ich finde eine Mulde, in die ich genau passe, und sage es niemandem.
wildpath-line-prepare-8 = Ich setze mich und gehe meine ganze Habe durch. Etwas davon bringt mich auf eine Idee.

wildpath-line-mend-1 = Ich verbinde es fest und beschließe, nicht mehr hinzusehen.
wildpath-line-mend-2 = Ich beiße auf einen Riemen und bringe das Gelenk dahin zurück, wo es hingehört.
wildpath-line-mend-3 = Moos, Spucke und Flüche. Ein altes Hausmittel.
wildpath-line-mend-4 = Ich stehle mir eine Stunde Schlaf, mit einem offenen Auge.
wildpath-line-mend-5 = Ich nähe es zu, in sauberem Kreuzstich.
wildpath-line-mend-6 = Ich trinke, was ich aufgespart hatte, und spüre meine Zehen wieder.

wildpath-line-block-1 = Für diesen Tag habe ich es aufgehoben.
wildpath-line-block-2 = Es kostet mich alle Reserven, aber ich stehe wieder auf.
wildpath-line-block-3 = Du triffst, was ich dir zum Treffen hingelegt habe.
wildpath-line-block-4 = Ich liege ganz still, bis du es glaubst.
wildpath-line-block-5 = Zwei Fingerbreit weiter links, und das wäre eine Kurzgeschichte.
wildpath-line-block-6 = Nicht hier und nicht so.

wildpath-line-reach-1 = Ich schlendere darauf zu und schaue angestrengt woandershin.
wildpath-line-reach-2 = Damit könnte sich jemand wehtun. Ich würde gern aussuchen, wer.
wildpath-line-reach-3 = Ich stelle den Fuß darauf und frage, ob jemand etwas verloren hat.
wildpath-line-reach-4 = Ich hechte danach und kümmere mich später um die Landung.
wildpath-line-reach-5 = Da liegt es, und niemand hat es lieb. Ich strecke die Hand aus.
wildpath-line-reach-6 = Ich habe es zuerst gesehen und gedenke, es auch zuletzt zu sehen.

wildpath-line-tackle-1 = Ich betrachte die Sache von drei Seiten und versuche es von der vierten.
wildpath-line-tackle-2 = Ich binde mir ein Seil um und drücke jemandem das andere Ende in die Hand.
wildpath-line-tackle-3 = Ich kremple die Ärmel hoch. Das geht jetzt lange genug so.
wildpath-line-tackle-4 = Ich sehe nach, wie es zuletzt jemand versucht hat, und lasse genau das bleiben.
wildpath-line-tackle-5 = Ich versuche das Naheliegende, falls noch niemand darauf gekommen ist.
wildpath-line-tackle-6 = Ich nehme viel Anlauf und mache die Augen zu.
wildpath-line-tackle-7 = Ich arbeite mich zentimeterweise vor und prüfe jeden einzeln.
wildpath-line-tackle-8 = Ich kippe meinen Rucksack aus. Irgendwas davon muss die Lösung sein.

wildpath-line-explore-1 = Ich spähe voraus, bis zum ersten Ding, das sich bewegt.
wildpath-line-explore-2 = Ich suche nach Spuren und zähle, wie viele wieder herausführen.
wildpath-line-explore-3 = Ich bitte um Ruhe und horche. Was ist das?
wildpath-line-explore-4 = Ich klettere auf das Höchste, was es hier gibt, um zu sehen, was kommt.
wildpath-line-explore-5 = Ich stupse das eine Ding an, das aussieht, als sollte man es in Ruhe lassen.
wildpath-line-explore-6 = Ich rufe einen Gruß, um zu sehen, was antwortet.
wildpath-line-explore-7 = Ich suche nach allem, was jemand mit Mühe versteckt hat.
wildpath-line-explore-8 = Ich sehe mal hinter uns nach. Das hat länger niemand getan.

wildpath-line-parley-1 = Ich zeige meine leeren Hände und frage, was du von uns willst.
wildpath-line-parley-2 = Ich breche mein Brot und halte dir die größere Hälfte hin.
wildpath-line-parley-3 = Ich frage, wer dich schickt, und achte bei der Antwort auf deine Füße.
wildpath-line-parley-4 = Ich begrüße dich, als kennten wir uns ewig, und warte ab, ob du mitspielst.
wildpath-line-parley-5 = Ich frage, was es kosten würde, dich auf unserer Seite zu haben.
wildpath-line-parley-6 = Ich frage, wovor hier eigentlich alle Angst haben.
wildpath-line-parley-7 = Ich verrate dir etwas Wahres über uns und bitte um dasselbe.
wildpath-line-parley-8 = Ich frage nach dem Weg und dann, warum du gezögert hast.

wildpath-line-routed-1 = Zuletzt sehen wir eine Staubwolke, die kleiner wird.
wildpath-line-routed-2 = Es wird kapituliert, und ich nehme an, bevor es sich jemand anders überlegt.
wildpath-line-routed-3 = Ein gutes Seil und ein dicker Baum regeln die Sache fürs Erste.
wildpath-line-routed-4 = Wir einigen uns, dass das nie passiert ist, und gehen in entgegengesetzte Richtungen.
wildpath-line-routed-5 = Es endet mit einer langen Rutschpartie und einem fernen Platschen.
wildpath-line-routed-6 = Der Kampf hört einfach auf. Ich lasse etwas Wasser in Reichweite.

wildpath-line-overcome-1 = Das macht niemandem mehr Ärger.
wildpath-line-overcome-2 = Es fehlt nur noch ein kräftiger Stoß, und den liefere ich.
wildpath-line-overcome-3 = Ich behalte ein Stückchen als Andenken.
wildpath-line-overcome-4 = Am Ende war weniger dran als befürchtet.

## Directing. The computer has not read the action, so each of these must fit any.

# After a success that turns up no secret.
wildpath-line-question-1 = Was hat dich das gekostet?
wildpath-line-question-2 = Wer hat dir das beigebracht?
wildpath-line-question-3 = Wer hat dich dabei gesehen?
wildpath-line-question-4 = Was fällt dir auf, das sonst niemand bemerkt hat?
wildpath-line-question-5 = Wann hast du das zuletzt versucht, und wie ging es aus?
wildpath-line-question-6 = Wen von den anderen siehst du zuerst an?
wildpath-line-question-7 = Was wäre um ein Haar schiefgegangen?
wildpath-line-question-8 = Was lässt du weg, wenn du das später erzählst?
wildpath-line-question-9 = Wer wäre jetzt stolz auf dich?
wildpath-line-question-10 = Woran erinnert dich dieser Ort?
wildpath-line-question-11 = Was hörst du, jetzt, wo es getan ist?
wildpath-line-question-12 = Wer hat geholfen, ohne es zu wollen?
wildpath-line-question-13 = Was hast du gerade über dich gelernt?
wildpath-line-question-14 = Welche Spur bleibt davon?
wildpath-line-question-15 = Welches Versprechen hast du dafür gedehnt?
wildpath-line-question-16 = Was hattest du stattdessen befürchtet?
wildpath-line-question-17 = Was murmelst du vor dich hin?
wildpath-line-question-18 = Was daran war reines Glück?
wildpath-line-question-19 = Wer hat immer gesagt, dass du das nicht kannst?
wildpath-line-question-20 = Welche Kleinigkeit behältst du davon?
wildpath-line-question-21 = Was sieht von hier anders aus?
wildpath-line-question-22 = Für wen hast du das wirklich getan?
wildpath-line-question-23 = Was haben die anderen hoffentlich nicht bemerkt?
wildpath-line-question-24 = Welcher Verdacht kommt dir allmählich?

# When it stops an action: alone, or after the opponent's own line.
wildpath-line-wrong-1 = Was hast du übersehen?
wildpath-line-wrong-2 = Was gibt im schlimmsten Moment nach?
wildpath-line-wrong-3 = Was lässt dich zögern?
wildpath-line-wrong-4 = Wer kommt dir in die Quere?
wildpath-line-wrong-5 = Fast klappt es. Was verdirbt es?
wildpath-line-wrong-6 = Was passiert stattdessen?
wildpath-line-wrong-7 = Was lenkt dich ab?
wildpath-line-wrong-8 = Was ist nicht das, wonach es aussah?
wildpath-line-wrong-9 = Du kommst einen Augenblick zu spät. Warum?
wildpath-line-wrong-10 = Welche alte Gewohnheit wird dir zum Verhängnis?
wildpath-line-wrong-11 = Was hättest du besser mitgebracht?
wildpath-line-wrong-12 = Das läuft nicht nach Plan. Worauf schiebst du es?

# An attack by any NPC, whose name is shown above it. $target is a character.
wildpath-line-trouble-1 = Plötzlich dreht sich alles um { $target }. Was kommt da?
wildpath-line-trouble-2 = Eine Finte zur Seite, und dann direkt auf { $target } zu.
wildpath-line-trouble-3 = Für { $target } wird es immer enger. Was steht im Weg?
wildpath-line-trouble-4 = Ein langer Blick auf { $target } findet eine Schwachstelle. Welche?
wildpath-line-trouble-5 = Jetzt kommt ein Trick, der für { $target } aufgespart war.
wildpath-line-trouble-6 = Das nächste lose Ding fliegt auf { $target } zu. Was ist es?
wildpath-line-trouble-7 = Ein schneller Zug, um { $target } von jeder Hilfe abzuschneiden.
wildpath-line-trouble-8 = Es wird sehr still und dann sehr laut, direkt neben { $target }.

# A character has been defeated in an adventure.
wildpath-line-down = Am Boden, aber nicht am Ende. Mit der nächsten Szene geht es weiter.
