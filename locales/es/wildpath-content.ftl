wildpath-ability-strong = Fuerza
wildpath-ability-swift = Rapidez
wildpath-ability-clever = Astucia
wildpath-ability-smart = Inteligencia
wildpath-ability-passionate = Pasión
wildpath-ability-tough = Resistencia
wildpath-ability-precise = Precisión
wildpath-ability-crazy = Locura

wildpath-stand-in = { $kind } { $number }
wildpath-stand-in-character = Personaje
wildpath-stand-in-npc = Figura
wildpath-stand-in-prop = Objeto
wildpath-stand-in-challenge = Obstáculo
wildpath-unnamed-asset = Ventaja sin nombre
wildpath-practice-first = Zarza
wildpath-practice-item = Hacha
wildpath-practice-second = Alondra

wildpath-tapped-fate-killed = Murió.
wildpath-tapped-fate-routed = Huyó.
wildpath-tapped-fate-talked-round = Entró en razón.
wildpath-tapped-fate-captured = Acabó en cautiverio.
wildpath-tapped-fate-broken = Se rompió.
wildpath-tapped-fate-overcome = Quedó atrás.

wildpath-narrated-idea = **{ $name }.** { $text }

wildpath-ideas-premises = Premisa:
wildpath-ideas-villains = Antagonista:
wildpath-ideas-helpers = Quizá ayude:
wildpath-ideas-places = Lugar:
wildpath-ideas-challenges = Desafío:
wildpath-ideas-props = Objeto:
wildpath-ideas-twists = Giro:
wildpath-ideas-endings = Final:
