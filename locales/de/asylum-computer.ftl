## Convicts, and the lines that computer players say

asylum-convict-1 = Docht
    .text = Hat einem Leuchtturm Kerzen verkauft. Sie bestanden überwiegend aus Schnur.
asylum-convict-2 = Blüte
    .text = Hat jahrelang gutes Geld gemacht. Nur die Nase des Königs stimmte nicht.
asylum-convict-3 = Knorpel
    .text = Hatte eine Pastetenbäckerei neben dem Friedhof. Bewiesen wurde nichts, klar war alles.
asylum-convict-4 = Heia
    .text = Hat elf Schlafzimmer ausgeräumt, ohne jemanden zu wecken, und ist im zwölften eingeschlafen.
asylum-convict-5 = Essig
    .text = Hat vier bessere Hälften begraben. Eine war dagegen.
asylum-convict-6 = Alibi
    .text = War zur Tatzeit woanders und ist es seitdem geblieben.
asylum-convict-7 = Schlupf
    .text = Ist aus sechs Gefängnissen ausgebrochen und nimmt dieses als Kompliment.
asylum-convict-8 = Ruß
    .text = Wurde bei neun Bränden gesehen, beim Händewärmen.
asylum-convict-9 = Saldo
    .text = Führte doppelte Bücher und gab das falsche in Druck.
asylum-convict-10 = Wetterfahne
    .text = Stand bei einem Aufstand auf beiden Seiten und wurde von beiden verurteilt.
asylum-convict-11 = Auster
    .text = Hat vor Gericht nie den Mund aufgemacht und weiß, wo die Perlen sind.
asylum-convict-12 = Amen
    .text = Hat zwanzig Jahre für einen Dom gesammelt. Es gibt keinen Dom.

asylum-line-attack-1 = Ich warte über dem Pfad, mit einem Stück von irgendeinem Tempel.
asylum-line-attack-2 = Ich erhebe mich aus der Asche, in die du dich gerade setzen wolltest.
asylum-line-attack-3 = Ich lasse dir an der Zisterne den Vortritt und stehe hinter dir, als du dich vorbeugst.
asylum-line-attack-4 = Das hier schleife ich seit dem zweiten Tag der Überfahrt.
asylum-line-attack-5 = Ich trete dir das Kochfeuer entgegen und komme durch die Funken.
asylum-line-attack-6 = Ich folge deinen Fußspuren und trete in jede einzelne, bis sie aufhören.
asylum-line-attack-7 = Ich schwinge, was von meinen Fußeisen übrig ist.
asylum-line-attack-8 = Ich treibe dich Schritt für Schritt dorthin, wo der Boden dampft.
asylum-line-attack-9 = Ich stehe zwischen den Statuen und halte die Luft an, bis du vorbeikommst.
asylum-line-attack-10 = Ich rufe dich her, um dir ein Segel zu zeigen. Da ist kein Segel.
asylum-line-attack-11 = Ich ziehe den einen Stein heraus, auf den sich der Torbogen verlassen hat.
asylum-line-attack-12 = Ich komme in der Dämmerung am Wasser entlang, mit einer Socke voll schwarzem Sand.

asylum-line-taunt-1 = „Ein Platz. Zählen kannst du ja.“
asylum-line-taunt-2 = „Nichts Persönliches. Das Boot ist halt klein.“
asylum-line-taunt-3 = „Ich schreibe deiner Familie.“
asylum-line-taunt-4 = „Du hast die ganze Überfahrt geschnarcht.“
asylum-line-taunt-5 = „Die Stiefel dürften meine Größe sein.“
asylum-line-taunt-6 = „Besser ich als der Berg.“
asylum-line-taunt-7 = „Auf mich wartet zu Hause jemand.“
asylum-line-taunt-8 = „Du würdest es genauso machen.“
asylum-line-taunt-9 = „Das ist für die obere Koje.“
asylum-line-taunt-10 = „Dein Lied konnte ich nie leiden.“
asylum-line-taunt-11 = „Sieh es als vorzeitige Entlassung.“
asylum-line-taunt-12 = „Ich habe da was klimpern hören.“

asylum-line-steal-1 = Ich remple dich an, entschuldige mich und klopfe dich sehr gründlich ab.
asylum-line-steal-2 = Ich warte, bis du dich wäschst, und interessiere mich für deinen Mantel.
asylum-line-steal-3 = Ich rufe „Schlange!“ und helfe dir, deine Kleider zu durchsuchen.
asylum-line-steal-4 = Ich lasse von der Mauer über deinem Lager einen Angelhaken herab.
asylum-line-steal-5 = Ich weine vor Heimweh an deiner Schulter. Meine Hände sind weniger sentimental.
asylum-line-steal-6 = Ich schlitze dein Bündel unten auf und gehe mit dem Hut hinter dir her.
asylum-line-steal-7 = Dein Mantel hängt auf einer Seite tiefer. Ich wüsste gern, warum.
asylum-line-steal-8 = Ich biete an, dir aus der Hand zu lesen. Damit ist die schon mal beschäftigt.
asylum-line-steal-9 = Ich robbe in dein Lager, immer ein Stückchen pro Schnarcher.
asylum-line-steal-10 = Als die Erde bebt, halte ich mich an dir fest. Vor allem an deinen Taschen.
asylum-line-steal-11 = Ich zeige dir einen Tanz aus meinem Dorf. Man klopft sich dabei viel ab.
asylum-line-steal-12 = Ich bitte dich, kurz diesen Stein zu halten, mit beiden Händen.

asylum-line-guard-1 = Ich fange dein Handgelenk und gebe es dir zurück.
asylum-line-guard-2 = Du findest den Krebs, der in dieser Tasche wohnt.
asylum-line-guard-3 = Ich schlafe auf meinem Bündel, und ich schlafe nicht.
asylum-line-guard-4 = Ich habe das beruflich gemacht. Dein Ellbogen verrät dich.
asylum-line-guard-5 = Diese Taschen habe ich in der ersten Nacht zugenäht.
asylum-line-guard-6 = Ich drehe mich gerade da um, und wir tun beide so, als hättest du dich gestreckt.
asylum-line-guard-7 = Du erbeutest eine Handvoll Seeigel.
asylum-line-guard-8 = Da drin habe ich ein Glöckchen. Jetzt schaut die ganze Insel zu dir.

asylum-line-poor-1 = „Durchsucht mich ruhig. Ich besitze einen Löffel.“
asylum-line-poor-2 = „Wenn ich Gold hätte, würde ich dann das hier essen?“
asylum-line-poor-3 = „Ich habe die ganze Nacht gegraben und einen Zahn gefunden.“
asylum-line-poor-4 = „Das Klimpern? Meine Knie.“
asylum-line-poor-5 = „Jemand hier tritt schwerer auf als gestern, und ich bin es nicht.“
asylum-line-poor-6 = „Ich glaube, es gibt gar kein Amulett. Das erzählen sie uns, um Stricke zu sparen.“

asylum-line-rich-1 = „Ich habe ein Stück, und wo es liegt, verliert ihr eine Hand.“
asylum-line-rich-2 = „Zwei Stücke, wenn ihr schon fragt. Lasst mich in Ruhe, dann fällt mir vielleicht eins runter.“
asylum-line-rich-3 = „Erstaunlich, wie warm Gold bleibt, die ganze Nacht.“
asylum-line-rich-4 = „Ich überlege schon, auf welcher Seite vom Boot ich sitzen will.“

asylum-line-truce-1 = „Waffenruhe bis Sonnenuntergang. Hier, meine beiden Hände. Na gut, eine.“
asylum-line-truce-2 = „Wenn man zusammenrückt, passen bestimmt zwei ins Boot.“
asylum-line-truce-3 = „Wer mich heute in Ruhe lässt, den lasse ich morgen in Ruhe.“
asylum-line-truce-4 = „Stille Wasser sind tief. Ihr wisst alle, wen ich meine.“
asylum-line-truce-5 = „Ich habe Frühstück für alle gemacht. Nein danke, ich habe schon gegessen.“
asylum-line-truce-6 = „Erst kümmern wir uns um die Killer und danach umeinander, wie zivilisierte Leute.“

asylum-line-killer-1 = Die Vögel verstummen. Dann die Insekten. Dann, dicht hinter dir, die Schritte.
asylum-line-killer-2 = Als du aufwachst, ist um dich herum eine saubere Linie in die Asche gezogen.
asylum-line-killer-3 = Der Pfad, auf dem du gekommen bist, wurde verlegt.
asylum-line-killer-4 = Jenseits der Säulen hält etwas mit dir Schritt, und jetzt versteckt es sich nicht einmal mehr.
asylum-line-killer-5 = Dein Feuer geht aus, Scheit für Scheit.
asylum-line-killer-6 = Ein Kiesel landet vor deinen Füßen. Als du aufblickst, ist der Rest der Mauer unterwegs.
asylum-line-killer-7 = Du zählst die Statuen noch einmal, und es ist eine zu viel.
asylum-line-killer-8 = Du kniest dich zum Trinken hin, und im Wasser sind zwei Spiegelbilder.
asylum-line-killer-9 = Am Weg ist ein frisches Grab, genau in deiner Länge.
asylum-line-killer-10 = Aus dem Nebel fällt ein Netz aus nassen Stricken.
asylum-line-killer-11 = Die einzige Tür der Ruine wird geschlossen, von innen.
asylum-line-killer-12 = Vom Rand der Klippe ruft es zärtlich deinen Namen.
asylum-line-killer-13 = Der Sand neben deinem Lager holt Luft.
asylum-line-killer-14 = Jemand hat dir etwas Warmes zu essen hingestellt, mitten auf eine sehr flache, sehr freie Fläche.
asylum-line-killer-15 = Der Rauch reißt kurz auf, und der Abstand hat sich halbiert.
asylum-line-killer-16 = Atem in deinem Nacken, und es riecht nach Schwefel und altem Tauwerk.

asylum-line-menace-1 = Die Insel war zuerst hier.
asylum-line-menace-2 = An diesem Strand hat noch nie jemand ein Boot gebraucht.
asylum-line-menace-3 = Das letzte Schiff ist lange her.
asylum-line-menace-4 = Es eilt ja nicht. Wo willst du schon hin?
asylum-line-menace-5 = Die Möwen stehen schon an.
asylum-line-menace-6 = Die Neuen laufen immer in dieselbe Richtung.
asylum-line-menace-7 = Den Rest kann der Berg haben.
asylum-line-menace-8 = Jede Mauer hier hat eine Strichliste, und auf dieser fehlt noch ein Strich.

asylum-line-shrug-1 = Der Schlag trifft Rauch.
asylum-line-shrug-2 = Ein Sims bricht weg, und bis du wieder oben bist, ist der Moment vorbei.
asylum-line-shrug-3 = Du triffst einen Mantel, ausgestopft mit Gras.
asylum-line-shrug-4 = Das haben schon bessere Sträflinge versucht. Auf einigen stehst du.
asylum-line-shrug-5 = Der Boden bebt, und du verziehst.
asylum-line-shrug-6 = Ein Windstoß voll Asche, und du kämpfst mit einer Säule.
asylum-line-shrug-7 = Gelächter, von da, wohin du nicht gezielt hast.
asylum-line-shrug-8 = Die Insel passt auf die Ihren auf.

asylum-line-last-1 = „Sagt ihnen, ich war unschuldig. Versucht, dabei ernst zu bleiben.“
asylum-line-last-2 = „Ich kann von hier das Festland sehen. Es wirkt kleiner.“
asylum-line-last-3 = „Hoffentlich leckt das Boot.“
asylum-line-last-4 = „Unter der dritten Fliese, in meiner alten Küche. Nein. Der vierten.“
asylum-line-last-5 = „Lasst mir die Stiefel, bis ich damit fertig bin.“
asylum-line-last-6 = „So. Strafe verbüßt.“
asylum-line-last-7 = „Wir sehen uns wieder. Früher, als ihr denkt.“
asylum-line-last-8 = „Gießt jemand meine Geranie?“
asylum-line-last-9 = „Für morgen hatte ich einen richtig guten Plan.“
asylum-line-last-10 = „Boote mochte ich sowieso nie.“
asylum-line-last-11 = „Komm näher. Näher. Nein, jetzt hab ich es vergessen.“
asylum-line-last-12 = „Schöne Aussicht, für ein Gefängnis.“

asylum-line-fate-1 = Die Flut kommt und räumt auf.
asylum-line-fate-2 = Ein Haufen Steine und ein Löffel als Grabmal.
asylum-line-fate-3 = Von diesem Sims geht es tief hinunter, und das Echo lässt sich Zeit.
asylum-line-fate-4 = Die Spuren führen in die Ruinen. Heraus führen keine.
asylum-line-fate-5 = Am Morgen steht ein Paar Stiefel mehr über der Flutlinie.
asylum-line-fate-6 = Der Nebel schließt sich, und als er aufreißt, ist der Pfad leer.
asylum-line-fate-7 = Ein Kratzer mehr auf der Treppe der Striche.
asylum-line-fate-8 = Die Möwen schweigen einen Moment und gehen wieder an die Arbeit.

asylum-line-buried-1 = Die Asche behält die Form noch eine Weile.
asylum-line-buried-2 = Eine neue Landzunge, noch zu heiß für einen Namen.
asylum-line-buried-3 = Der Boden öffnet sich und schnappt zu wie eine Geldbörse.
asylum-line-buried-4 = In tausend Jahren wird hier jemand graben und sich wundern.
asylum-line-buried-5 = Ein Glühen, ein Zischen und etwas mehr Dampf über der Bucht.
asylum-line-buried-6 = Die Insel hat eine Statue mehr.
