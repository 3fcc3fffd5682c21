wildpath-ability-strong = Stark
wildpath-ability-swift = Flink
wildpath-ability-clever = Gewitzt
wildpath-ability-smart = Klug
wildpath-ability-passionate = Feurig
wildpath-ability-tough = Zäh
wildpath-ability-precise = Präzise
wildpath-ability-crazy = Verrückt

wildpath-stand-in = { $kind } { $number }
wildpath-stand-in-character = Fremdling
wildpath-stand-in-npc = Gestalt
wildpath-stand-in-prop = Ding
wildpath-stand-in-challenge = Hürde
wildpath-unnamed-asset = Trumpf ohne Namen
wildpath-practice-first = Brombeer
wildpath-practice-item = Holzaxt
wildpath-practice-second = Fink

wildpath-tapped-fate-killed = Getötet.
wildpath-tapped-fate-routed = Verjagt.
wildpath-tapped-fate-talked-round = Umgestimmt.
wildpath-tapped-fate-captured = Gefangen.
wildpath-tapped-fate-broken = Zerstört.
wildpath-tapped-fate-overcome = Überwunden.

wildpath-narrated-idea = **{ $name }.** { $text }

wildpath-ideas-premises = Ausgangslage:
wildpath-ideas-villains = Gegenspiel:
wildpath-ideas-helpers = Hilft vielleicht:
wildpath-ideas-places = Ort:
wildpath-ideas-challenges = Hindernis:
wildpath-ideas-props = Requisit:
wildpath-ideas-twists = Wendung:
wildpath-ideas-endings = Schluss:
