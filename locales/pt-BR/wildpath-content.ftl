wildpath-ability-strong = Força
wildpath-ability-swift = Rapidez
wildpath-ability-clever = Astúcia
wildpath-ability-smart = Inteligência
wildpath-ability-passionate = Paixão
wildpath-ability-tough = Resistência
wildpath-ability-precise = Precisão
wildpath-ability-crazy = Loucura

wildpath-stand-in = { $kind } { $number }
wildpath-stand-in-character = Vulto
wildpath-stand-in-npc = Figura
wildpath-stand-in-prop = Objeto
wildpath-stand-in-challenge = Obstáculo
wildpath-unnamed-asset = Trunfo sem nome
wildpath-practice-first = Carqueja
wildpath-practice-item = Machado
wildpath-practice-second = Sabiá

wildpath-tapped-fate-killed = Encontrou a morte.
wildpath-tapped-fate-routed = Bateu em retirada.
wildpath-tapped-fate-talked-round = Cedeu à conversa.
wildpath-tapped-fate-captured = Virou refém.
wildpath-tapped-fate-broken = Ficou em pedaços.
wildpath-tapped-fate-overcome = Ficou para trás.

wildpath-narrated-idea = **{ $name }.** { $text }

wildpath-ideas-premises = Premissa:
wildpath-ideas-villains = Antagonista:
wildpath-ideas-helpers = Talvez ajude:
wildpath-ideas-places = Lugar:
wildpath-ideas-challenges = Desafio:
wildpath-ideas-props = Objeto:
wildpath-ideas-twists = Reviravolta:
wildpath-ideas-endings = Final:
