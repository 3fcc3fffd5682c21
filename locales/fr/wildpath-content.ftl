wildpath-ability-strong = Force
wildpath-ability-swift = Vitesse
wildpath-ability-clever = Ruse
wildpath-ability-smart = Savoir
wildpath-ability-passionate = Passion
wildpath-ability-tough = Endurance
wildpath-ability-precise = Précision
wildpath-ability-crazy = Folie

wildpath-stand-in = { $kind } { $number }
wildpath-stand-in-character = Quidam
wildpath-stand-in-npc = Silhouette
wildpath-stand-in-prop = Objet
wildpath-stand-in-challenge = Obstacle
wildpath-unnamed-asset = Atout sans nom
wildpath-practice-first = Ronce
wildpath-practice-item = Cognée
wildpath-practice-second = Mésange

wildpath-tapped-fate-killed = Trouve la mort.
wildpath-tapped-fate-routed = Prend la fuite.
wildpath-tapped-fate-talked-round = Se laisse convaincre.
wildpath-tapped-fate-captured = Finit sous bonne garde.
wildpath-tapped-fate-broken = Vole en éclats.
wildpath-tapped-fate-overcome = Ne barre plus la route.

wildpath-narrated-idea = **{ $name }.** { $text }

wildpath-ideas-premises = Point de départ :
wildpath-ideas-villains = Adversaire :
wildpath-ideas-helpers = Aide possible :
wildpath-ideas-places = Lieu :
wildpath-ideas-challenges = Obstacle :
wildpath-ideas-props = Objet :
wildpath-ideas-twists = Coup de théâtre :
wildpath-ideas-endings = Dénouement :
