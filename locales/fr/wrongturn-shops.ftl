# The shops that computer sellers keep. The value is the secret word, which the rest must never say. `also` lists the other guesses that count.

wrongturn-shop-onion = oignon
    .place = La mère Michaud s'habille trop, et il faut du temps pour arriver au fond d'elle. Elle sort d'un trou de campagne. Ses visiteurs repartent très émus.
    .goods = la Cape de la Paysanne
    .good = Tes ennemis regretteront le premier coup bien plus que toi.
    .bad = On saura pendant des jours que tu l'as portée. Quelle renommée !
    .useless = Elle bruisse, et des bouts s'envolent. C'est très automnal.
    .clue-1 = Elle est bien plus douce quand on l'a fait revenir dans du beurre.
    .clue-2 = Elle rince le couteau, s'essuie les yeux et te propose sa soupe, gratinée.
    .also = oignons, ognon, échalote

wrongturn-shop-snail = escargot
    .place = M. Piano s'est levé mardi pour venir t'ouvrir, et le voici déjà. Le sol brille partout où il est passé.
    .goods = les Bottes de Tôt ou Tard
    .good = Les murs, les plafonds, le fil d'un rasoir : personne n'est jamais tombé avec ça.
    .bad = Tu n'arriveras plus jamais avant la fin de la bataille.
    .useless = Elles laissent un joli lustre sur la route. On voit où tu étais.
    .clue-1 = Il est de Bourgogne, et blêmit quand on parle de beurre persillé.
    .clue-2 = Effrayé, il rentre ses cornes et se retire dans la maison en spirale qu'il a sur le dos.
    .also = escargots, limace, colimaçon

wrongturn-shop-candle = bougie
    .place = Sœur Lucie était bien plus grande ce matin. Elle te prie de vite fermer la porte, et se penche pour éviter ton haleine.
    .goods = le Chapeau de Veillée
    .good = Les ténèbres restent à deux pas, et tout le monde paraît dix ans de moins.
    .bad = Tu raccourcis un peu toutes les heures. Fini, les portes trop basses !
    .useless = Il dégouline d'un côté, de façon artistique.
    .clue-1 = Ses quarante petites nièces travaillent un soir par an, sur un gâteau.
    .clue-2 = Elle dit bonne nuit, se mouille deux doigts et se pince la mèche.
    .also = bougies, chandelle, cierge, cire

wrongturn-shop-mirror = miroir
    .place = La boutique est deux fois plus grande dedans que dehors. Le patron fait tout de l'autre main, réfléchit beaucoup et a eu la même journée que toi.
    .goods = le Bouclier Toi-Même
    .good = Tout ce qu'on t'envoie, on le reçoit au même instant. Demande à Méduse.
    .bad = Lâche-le une fois, et tu sais à quoi ressembleront les sept ans à venir. Quelle tranquillité !
    .useless = Tu le regardes, et il y a quelqu'un de sympathique. C'est tout.
    .clue-1 = Sur l'enseigne, on lit EUQITUOB.
    .clue-2 = Tu souffles sur le patron, qui s'embue. Autrefois, il devait dire à une reine qui était la plus belle.
    .also = miroirs, glace, reflet

wrongturn-shop-honey = miel
    .place = Ici, la lumière est épaisse et dorée, et M. Durayon aussi. Tu lui as serré la main il y a une minute, et tu la lui serres encore.
    .goods = les Gantelets d'Or Lent
    .good = Tu ne lâcheras plus jamais rien, et ils se gardent trois mille ans.
    .bad = Tu vas te faire plein d'amis. Des ours, surtout.
    .useless = Ils prennent bien la lumière, et se troublent un peu l'hiver.
    .clue-1 = Contre la toux, il se recommande lui-même, dans du lait chaud.
    .clue-2 = Il est l'œuvre de cinquante mille sœurs, qui bourdonnent dans l'arrière-boutique.
    .also = sirop

wrongturn-shop-ice = glace
    .place = Mme Frimas te reçoit sans chaleur. Les neuf dixièmes de sa personne sont sous le comptoir. Tu y arrives plus vite que prévu.
    .goods = la Lame Limpide
    .good = On la voit à peine, elle soulage les bosses, et ensuite, plus d'arme du crime.
    .bad = À midi, elle sera bien plus légère à porter, et tu auras de quoi boire.
    .useless = Elle tinte agréablement.
    .clue-1 = En soirée, il faut une ou deux blagues pour la briser.
    .clue-2 = Ses enfants sont de petits cubes, qui se baignent dans le pastis.
    .also = glaçon, glaçons, gel, givre, iceberg, verglas

wrongturn-shop-moth = mite
    .place = La boutique n'ouvre que la nuit. Le vieux Poudreux porte un col de fourrure, plein de trous, et perd le fil dès qu'il voit ta lanterne.
    .goods = la Pèlerine Grise
    .good = Tu voles sans un bruit, et aucune armoire ne te résiste.
    .bad = Tu sauras toujours où est le feu le plus proche. Tu seras dedans.
    .useless = Elle laisse un peu de poussière sur les choses. Il y a des amateurs.
    .clue-1 = Il te demande si tu comptes finir ce pull.
    .clue-2 = Il vit dans la penderie, et la naphtaline a décimé sa famille.
    .also = mites, papillon, phalène, teigne

wrongturn-shop-clock = horloge
    .place = M. Comtois a un visage rond et blanc, et un bras plus long que l'autre. Il avance un peu, mais sans quitter sa place.
    .goods = le Heaume Ponctuel
    .good = Tu frapperas le premier coup, puis le suivant, et jusqu'à douze.
    .bad = Il te réveille tous les quarts d'heure, ainsi que les dragons voisins. Plus de panne d'oreiller !
    .useless = Il ne marche pas, mais il a raison deux fois par jour.
    .clue-1 = Il ralentit, ralentit, jusqu'à ce que sa femme le remonte.
    .clue-2 = Un oiseau de bois lui sort du front pour dire qu'il est trois heures.
    .also = horloges, pendule, montre, coucou

wrongturn-shop-sheep = mouton
    .place = M. Robin consulte ses collègues avant de te dire bonjour. Il se fait dépouiller tous les ans, et trouve que les patrons sont bien gentils.
    .goods = le Manteau de la Multitude
    .good = Nul ennemi ne te distinguera de ton voisin.
    .bad = Tu n'auras plus jamais à choisir ton chemin. Quel repos !
    .useless = Il te donne l'air deux fois plus large, et inoffensif.
    .clue-1 = Un chien passe la tête, et tout le personnel change de coin.
    .clue-2 = Un petit prince a demandé qu'on lui en dessine un. « Bêê », commentent-ils.
    .also = moutons, brebis, agneau, bélier

wrongturn-shop-ghost = fantôme
    .place = Dame Blanche tient boutique depuis trois siècles, et partira dès qu'une dernière affaire sera réglée. Il fait frais juste là où elle se tient.
    .goods = la Chemise de Feu le Comte
    .good = Murs, portes, épées : tout cela ne te concerne plus.
    .bad = Il y a une petite formalité avant, mais on n'y passe qu'une fois.
    .useless = Elle gémit un peu, et déplace parfois un vase.
    .clue-1 = Elle veut prendre ta monnaie, qui lui tombe à travers la main.
    .clue-2 = Elle s'est mis un drap sur la tête, avec deux trous. « Bouh », précise-t-elle.
    .also = fantômes, spectre, esprit, revenant

wrongturn-shop-cheese = fromage
    .place = M. Fernand a été enfermé très jeune, pour son bien. Il dit qu'il commence tout juste à avoir du caractère, et porte le nom de son village.
    .goods = le Bouclier du Terroir
    .good = Plus il vieillit, plus il est fort, et il aide à tenir un siège.
    .bad = Plus jamais d'embuscade. Personne ne voudra approcher.
    .useless = Les connaisseurs en parlent pendant des heures. Toi, tu hoches la tête.
    .clue-1 = Un corbeau l'a laissé tomber, un jour, pour un compliment.
    .clue-2 = Il a débuté dans le lait, et passe sur un plateau juste avant le dessert.
    .also = fromages, camembert, gruyère, roquefort, brie

wrongturn-shop-umbrella = parapluie
    .place = Mlle Agathe est tout en angles, et très renfermée. Elle ne s'épanouit que les mauvais jours, et on l'a encore oubliée dans la diligence.
    .goods = le Bouclier du Pessimiste
    .good = Ce qui t'était destiné finit sur ton voisin.
    .bad = Il se retourne contre toi au pire moment. Quel tempérament !
    .useless = Tant que tu l'as sur toi, il ne sert pas.
    .clue-1 = Native de Cherbourg, elle s'égoutte dans l'entrée, son pied crochu en l'air.
    .clue-2 = Elle ne sort que sous l'averse, et on tient à deux sous elle si l'on s'aime.
    .also = parapluies, ombrelle, parasol, pébroque

wrongturn-shop-spider = araignée
    .place = La veuve Lenoir te prie d'approcher. Elle tricote, sert le thé et rend la monnaie, tout à la fois. Elle a senti vibrer ton arrivée.
    .goods = la Corde Toujours Prête
    .good = Plus solide que l'acier, et tu n'en manqueras jamais. Ne demande pas d'où elle sort.
    .bad = Tu l'accroches et tu attends. Le dîner, les invités, ton propre cheval : elle attrape tout.
    .useless = Elle est superbe avec de la rosée dessus.
    .clue-1 = Elle a eu plusieurs maris, et les a tous trouvés délicieux.
    .clue-2 = Il lui faut quatre paires de chaussures, et elle vit au plafond.
    .also = araignées, toile, mygale, tarentule

wrongturn-shop-egg = œuf
    .place = M. Benoît est lisse et inquiet. Il te prie d'éviter les gestes brusques, et refuse de dire ce qu'il a en lui.
    .goods = l'Armure sans Couture
    .good = Pas un joint, pas une fente. On s'y sent comme chez sa mère.
    .bad = Au premier choc, te voilà dehors. Fini, les boucles à défaire !
    .useless = Elle a une date dessus. Mieux vaut ne pas la dépasser.
    .clue-1 = Il vit dans une boîte avec onze frères. Après dix minutes de bain, c'est un dur.
    .clue-2 = La poule et lui n'ont jamais su qui était là le premier.
    .also = œufs, oeuf, oeufs

wrongturn-shop-volcano = volcan
    .place = La vieille Mme Dupuy dort depuis des années, et on a construit assez près d'elle. Elle fume. Ça gronde un peu quand tu parles du prix.
    .goods = le Chapeau du Dernier Recours
    .good = Soulève-le : plus d'ennemi, plus de château, et une terre excellente.
    .bad = Il se déclenche tout seul. Un souci de moins !
    .useless = Il est éteint. Mais il y a un joli lac au sommet.
    .clue-1 = Ses derniers clients sont encore là, tout en cendre, figés en pleine course.
    .clue-2 = Elle est conique, et quelque chose de rouge et de brûlant lui coule du cratère.
    .also = volcans, lave, éruption

wrongturn-shop-balloon = ballon
    .place = M. Nadar ne manque pas d'air, et on l'a attaché au comptoir. D'une voix de souris, il te prie de laisser ton épée dehors.
    .goods = la Culotte Légère
    .good = Douves, murs, montagnes : tu flottes par-dessus, avec un air de fête.
    .bad = Si quelque chose de pointu te touche, toute la vallée est aussitôt au courant.
    .useless = Au bout de trois jours, elle se fripe et te suit à hauteur de genou.
    .clue-1 = Il se frotte la tête sur ta manche, et reste collé au mur.
    .clue-2 = On défait son nœud, et il fait trois fois le tour de la pièce avec un bruit malpoli.
    .also = ballons, baudruche, montgolfière

wrongturn-shop-cat = chat
    .place = La patronne est couchée sur le carnet de commandes. Elle veut sortir, puis elle veut rentrer. Elle n'a pas encore décidé si tu existes.
    .goods = les Bottes de Velours
    .good = Tombe de n'importe quelle tour, tu atterris sur tes pieds. Et tu as neuf essais.
    .bad = Elles vont partout où il ne faut pas, à quatre heures du matin.
    .useless = Elles restent surtout dans le carton. Elles préfèrent.
    .clue-1 = Elle te regarde dans les yeux, et pousse lentement l'encrier hors du comptoir.
    .clue-2 = Elle t'a laissé une demi-souris sur le seuil, et elle ronronne.
    .also = chats, chatte, chaton, matou, minou

wrongturn-shop-rain = pluie
    .place = Mme Legrain, une Bretonne, s'est installée pour la journée. Elle pianote sur le toit, et tout est annulé. Les paysans disent qu'on avait besoin d'elle.
    .goods = la Bannière Grise
    .good = Où tu la lèves, les feux s'éteignent, les arcs mollissent et les déserts fleurissent.
    .bad = Elle te suit partout, juste au-dessus de la tête. Plus besoin de te laver !
    .useless = Elle fait un joli bruit quand on est au lit.
    .clue-1 = Les escargots sortent à sa rencontre, et après elle vient le beau temps.
    .clue-2 = Elle tombe goutte à goutte, ou par cordes entières.
    .also = averse, bruine, crachin, ondée

wrongturn-shop-book = livre
    .place = Mme Elzévir a le dos cassé, une veste de cuir et beaucoup de caractères. Elle reprend exactement là où tu l'avais laissée.
    .goods = le Pavé d'Ailleurs
    .good = Ouvre-le, et tu sais tout ce que savaient les plus sages des morts.
    .bad = Tu ne pourras plus le lâcher. Ni pour dormir, ni pour te battre. Captivant !
    .useless = Il fait très bien sur une étagère. Personne n'a dépassé le début.
    .clue-1 = Elle porte un ruban au milieu, et quelqu'un l'a cornée au chapitre trois.
    .clue-2 = On l'a prêtée il y a des années. La bibliothèque compte les jours de retard.
    .also = livres, bouquin, roman

wrongturn-shop-soap = savon
    .place = M. Marius est insaisissable. Il est un peu plus petit après chaque client, et il sent la lavande.
    .goods = le Pourpoint Glissant
    .good = Ni corde ni lutteur ne peut te retenir, et ton casier ressort sans tache.
    .bad = Il ne pique que s'il va dans les yeux, c'est-à-dire toujours. Ça tient en éveil !
    .useless = Il est en forme de coquillage, et c'est pour les invités. On n'y touche pas.
    .clue-1 = Il te gicle des mains, et tu dois le chercher à tâtons dans le bain.
    .clue-2 = Il est de Marseille. Quand il s'énerve, il mousse et fait des bulles.
    .also = savons, savonnette

wrongturn-shop-moon = lune
    .place = Mlle Diane est pâle et distante, et vit de ce qu'elle emprunte. Elle a des absences. Les poètes lui écrivent beaucoup, sans réponse.
    .goods = le Plat d'Argent
    .good = Où que tu ailles, il t'accompagne, et tu n'as pas à le porter.
    .bad = Certains jours, il n'en reste presque rien. Voyage léger !
    .useless = On le promet beaucoup, mais personne n'a encore été livré.
    .clue-1 = Les loups hurlent en la voyant. Un homme lui a marché dessus et a laissé un drapeau.
    .clue-2 = Elle travaille de nuit, tourne autour de la Terre et éclaire l'ami Pierrot.
    .also = croissant

wrongturn-shop-magnet = aimant
    .place = M. Paul t'adore ou ne peut pas te souffrir, selon le côté par où tu arrives. Il a chez lui beaucoup de choses qui ne sont pas à lui. Elles sont venues seules, dit-il.
    .goods = le Gant Accueillant
    .good = Tends la main, et ton ennemi se retrouve désarmé.
    .bad = Plus aucun coup ne te manquera. Quel succès !
    .useless = Avec, tu peux ramasser de toutes petites choses, et ne plus t'en défaire.
    .clue-1 = Il a un champ, où il ne pousse que de la limaille.
    .clue-2 = Il vit sur la porte du frigo, depuis que quatre hommes l'ont arraché à un chevalier.
    .also = aimants, magnet, magnétisme

wrongturn-shop-ant = fourmi
    .place = La boutique est tenue par une file de toutes petites dames, qui entrent par une fente et sortent par une autre. Elles emportent ton déjeuner, et ton cheval.
    .goods = la Ceinture du Grand Nombre
    .good = Tu soulèveras cinquante fois ton poids, sans jamais vouloir de vacances.
    .bad = Tu auras toujours de la compagnie. Surtout dans les jambes.
    .useless = Elle aide à marcher derrière quelqu'un.
    .clue-1 = Elles ont six pattes et une reine pour mère, et n'ont jamais raté un pique-nique.
    .clue-2 = Elles ne sont pas prêteuses. La cigale d'à côté en sait quelque chose.
    .also = fourmis, fourmilière

wrongturn-shop-pillow = oreiller
    .place = Mme Berthe est dodue et se laisse faire. On lui fait des confidences, on lui pleure dessus, et elle garde un moment l'impression du dernier client.
    .goods = la Massue Douce
    .good = Un coup, et ton ennemi ne se relève plus. Il t'en sera reconnaissant.
    .bad = Avec elle, tu arriveras en retard à toutes les batailles.
    .useless = Il faut la retourner de temps en temps. L'autre côté est mieux.
    .clue-1 = Elle se donne deux tapes, et change de taie chaque semaine.
    .clue-2 = Elle vit à la tête du lit, et la petite souris passe sous elle.
    .also = oreillers, coussin, polochon, traversin

wrongturn-shop-lemon = citron
    .place = M. Dementon a la peau épaisse et le ton acide, et il est toujours pressé. Quand il parle, tout ton visage se plisse.
    .goods = la Dague Vive
    .good = Elle trouve la moindre coupure de l'ennemi, et nul marin qui la porte ne perd ses dents.
    .bad = Elle part de côté, droit dans ton œil. Personne ne s'y attend !
    .useless = Une rondelle fait joli au bord d'un verre.
    .clue-1 = Il est jaune vif, et arrive toujours avec les huîtres.
    .clue-2 = Il a laissé un zeste de lui-même dans une tarte meringuée.
    .also = citrons, agrume, lime

wrongturn-shop-shadow = ombre
    .place = La patronne est couchée par terre, et te suit depuis ce matin. À midi, elle était toute petite. Elle t'imite, mais sans les détails.
    .goods = la Compagne Plate
    .good = Elle passe sous toutes les portes, ne pèse rien, et aucune lame ne la blesse.
    .bad = Elle est toujours juste derrière toi. Toujours. On s'y fait.
    .useless = Elle sait faire le lapin, et une espèce de chien.
    .clue-1 = Elle est cousue à tes talons, et te garde toujours entre elle et la lampe.
    .clue-2 = Elle est toute noire, et un certain cow-boy tire plus vite qu'elle.
    .also = ombres, silhouette

wrongturn-shop-tooth = dent
    .place = Mlle Blanche a pris la place d'une petite, qu'elle a poussée dehors. Elle est ici bien implantée, et on ne pense à elle que lorsqu'elle se plaint.
    .goods = le Petit Burin
    .good = Il vient à bout de presque tout, et si tu perds le premier, le second est offert.
    .bad = Quand il s'abîme, il te prévient. Toute la nuit, s'il le faut.
    .useless = Tu peux le montrer aux gens. Selon la manière, ça rassure ou ça inquiète.
    .clue-1 = Le caramel lui a fait un trou, qu'elle cache sous une couronne.
    .clue-2 = On la brosse matin et soir, et elle vit dans la terreur des caries.
    .also = dents, molaire, quenotte

wrongturn-shop-frog = grenouille
    .place = Mme Delamare a beaucoup changé depuis sa jeunesse. Elle est moite, vit accroupie, et assure qu'en réalité elle est de sang royal.
    .goods = les Cuissardes à Ressort
    .good = Vingt fois ta longueur d'un seul bond, sur terre comme dans l'eau.
    .bad = Tu pourras attraper tes repas au vol. Tu ne pourras pas t'en empêcher.
    .useless = Elles sont vertes, et montent à l'échelle quand il fait beau.
    .clue-1 = Elle s'interrompt pour gober une mouche d'un coup de langue.
    .clue-2 = Elle coasse qu'un jour elle sera aussi grosse que le bœuf.
    .also = grenouilles, crapaud, rainette

wrongturn-shop-key = clé
    .place = Mlle Odile était au dernier endroit où tu as cherché. Elle a un profil accidenté, et quand elle n'est pas là, tout le monde attend.
    .goods = la Petite Persuasive
    .good = Là où dix hommes forts ont échoué, elle y arrive sans bruit.
    .bad = Elle obéit tout aussi bien à celui qui te la vole. Quelle bonne nature !
    .useless = Personne ne sait à quoi elle sert, mais mieux vaut ne pas la jeter.
    .clue-1 = Elle traîne en trousseau avec ses sœurs. Son double vit sous le paillasson.
    .clue-2 = Elle est fiancée à une serrure.
    .also = clef, clés, clefs

wrongturn-shop-salt = sel
    .place = Le vieux M. Marais vient de la mer, et se mêle de tout. On ne le remarque que lorsqu'il manque. Tu as soudain très soif.
    .goods = la Bourse Blanche
    .good = Un cercle de son contenu arrête tout démon, et ce qu'on y range se garde à jamais.
    .bad = Frottes-en tes plaies, et tu sauras exactement où elles sont.
    .useless = Si tu en renverses, tu peux en jeter par-dessus ton épaule.
    .clue-1 = Né à Guérande, il dégèle les routes rien qu'en s'y couchant.
    .clue-2 = Son associé est plus sombre, et fait éternuer. À table, on les passe ensemble.
    .also = salière

wrongturn-shop-owl = hibou
    .place = Le docteur Anselme n'aime pas tes horaires, et te le fait sentir. Il te fixe longtemps sans rien dire, ce qui lui vaut une grande réputation.
    .goods = le Capuchon du Guetteur
    .good = Rien ne t'échappe, et personne ne t'entend venir.
    .bad = Les villageois te prendront pour un mauvais présage. On te laissera la place !
    .useless = Il donne l'air sage. L'air seulement.
    .clue-1 = Au pluriel, il prend un x, comme ses amis le chou et le genou.
    .clue-2 = Il a des plumes et d'énormes yeux ronds, et il hulule.
    .also = hiboux, chouette, hulotte

wrongturn-shop-mushroom = champignon
    .place = La boutique n'était pas là hier, et sent le renfermé. M. Gaspard vit aux crochets d'un vieux voisin. Il ressemble beaucoup à son cousin, qui a tué des gens.
    .goods = le Béret du Hasard
    .good = Oublie-le dans un coin, et demain tu en as douze.
    .bad = Avec lui, on ne se trompe qu'une fois. On apprend vite !
    .useless = Ceux qui savent où le trouver ne te le diront jamais.
    .clue-1 = On le montre au pharmacien avant de l'inviter à dîner.
    .clue-2 = Son cousin est de Paris. Lui, on le cueille dans les bois, pour l'omelette.
    .also = champignons, cèpe, amanite, bolet

wrongturn-shop-bell = cloche
    .place = La grosse Marie est haut placée, et un peu fêlée. Elle se tait tant qu'on ne la bouscule pas, puis tout le quartier en profite.
    .goods = le Bonnet du Rassemblement
    .good = Un signe de tête, et les secours accourent.
    .bad = Il te fait lever tôt, même le dimanche. Tes voisins aussi !
    .useless = Il ne sait dire qu'une chose, mais il y tient.
    .clue-1 = Elle fait les mariages et les enterrements, et revient de Rome à Pâques.
    .clue-2 = Elle vit tout en haut de l'église. « Ding », dit-elle, puis : « dong ».
    .also = cloches, clochette, carillon, sonnette

wrongturn-shop-sock = chaussette
    .place = Mme Jacquard vit seule depuis une disparition jamais élucidée. Elle a passé sa vie à se faire marcher dessus, et se laisse un peu aller.
    .goods = le Fourreau Douillet
    .good = Quinze lieues par jour sans te plaindre, et bien lesté, il assomme un ogre.
    .bad = Au bout d'une semaine, il monte la garde tout seul. Rien n'approche.
    .useless = On t'en offrira un autre à Noël, et tu diras merci.
    .clue-1 = Elle a servi chez l'archiduchesse, où l'on demandait sans cesse si elle était sèche.
    .clue-2 = Elle passe la journée dans un soulier, avec un orteil qui dépasse.
    .also = chaussettes, socquette, bas

wrongturn-shop-rainbow = arc-en-ciel
    .place = Mlle Iris ne paraît que lorsque le temps hésite. Tu as beau avancer dans la boutique, le comptoir reste aussi loin.
    .goods = le Pont Septuple
    .good = Il enjambe n'importe quelle vallée, et il y a un chaudron d'or au bout.
    .bad = Il disparaît en cinq minutes, en général à mi-chemin. Personne ne peut te suivre !
    .useless = Les gens le montrent du doigt et disent : « Oh, regarde. »
    .clue-1 = Elle est très voûtée, et une sœur plus pâle se tient au-dessus d'elle, habillée à l'envers.
    .clue-2 = Elle porte du rouge, de l'orange, du jaune, du vert, du bleu et du violet, toujours dans cet ordre.
    .also = arcs-en-ciel

wrongturn-shop-potato = patate
    .place = Mme Charlotte est bosselée et aurait besoin d'un bain. Elle vit à la cave et a des yeux partout, dont certains germent.
    .goods = l'Humble Boulet
    .good = Enterres-en un, déterres-en dix. De quoi nourrir une armée, ou faire de la gnôle.
    .bad = Il est si chaud qu'il faut le refiler tout de suite, en général à un ami.
    .useless = Coupé en deux, il fait un tampon en étoile.
    .clue-1 = Elle dîne en robe des champs. Ses sœurs ont fini en purée.
    .clue-2 = Ses filles, minces et dorées, sortent en cornet, surtout en Belgique.
    .also = patates, pomme-de-terre, tubercule

wrongturn-shop-snake = serpent
    .place = M. Anneau ne serre pas la main. Il continue assez loin dans l'arrière-boutique, et le M. Anneau d'hier pend, vide, sur une chaise.
    .goods = la Ceinture Vivante
    .good = Elle frappe plus vite que l'œil, et ne mange qu'une fois par mois.
    .bad = Elle te fait un câlin, et chaque fois que tu expires, elle t'aime un peu plus.
    .useless = Elle sort d'un panier si tu joues de la flûte.
    .clue-1 = Il a travaillé dans un jardin, où il conseillait les pommes.
    .clue-2 = « Sssans doute », siffle-t-il de sa langue fourchue.
    .also = serpents, vipère, couleuvre, boa, python, cobra

wrongturn-shop-wind = vent
    .place = On ne voit pas le patron, seulement ce qu'il fait à la marchandise. Il arrive de loin, par l'ouest, et claque toutes les portes.
    .goods = le Sac de Hâte
    .good = Ouvre-le derrière une voile, et tu es à bon port pour le goûter. Il couche aussi les granges.
    .bad = Il emporte ton chapeau, ta carte et tes paroles. Voyage léger !
    .useless = Sur une falaise, il donne à ta cape un air héroïque.
    .clue-1 = Il fait tourner le moulin, et la girouette ne regarde que lui.
    .clue-2 = Il souffle à décorner les bœufs, et qui le sème récolte la tempête.
    .also = brise, mistral, bourrasque, rafale

wrongturn-shop-bread = pain
    .place = M. Honoré a été pas mal malmené dans sa jeunesse, mais il s'est élevé. C'est un faux dur. Jeudi, c'en sera un vrai.
    .goods = le Gourdin du Peuple
    .good = Donnes-en la moitié à un ennemi, et vous voilà amis.
    .bad = S'il vient à manquer, on renverse le roi. Ça fait une sortie !
    .useless = Il en reste toujours un peu sur tes vêtements.
    .clue-1 = Il se lève à quatre heures, et sort du pétrin pour entrer au four.
    .clue-2 = Il rentre de la boulangerie sous ton bras, et n'arrive jamais entier.
    .also = pains, baguette, miche, tartine

wrongturn-shop-ladder = échelle
    .place = La grande Margot s'appuie au mur, et il faut lui tenir les pieds. Elle procède par degrés. Les gens aiment mieux la contourner que passer dessous.
    .goods = l'Étage Portatif
    .good = Aucun rempart n'y résiste, et il sauve les chatons.
    .bad = Une poussée d'en haut, et tu as une vue magnifique sur le ciel.
    .useless = Retourne-toi en le portant sur l'épaule. Ça fait toujours rire.
    .clue-1 = Elle fréquente les laveurs de carreaux et les pompiers.
    .clue-2 = Elle est faite de deux longs montants et de beaucoup de barreaux.
    .also = échelles, escabeau

wrongturn-shop-bat = chauve-souris
    .place = Toute la boutique est au plafond, y compris M. Oreillard, drapé dans son manteau de cuir. Il te crie dessus pour savoir où tu es.
    .goods = la Cape du Soir
    .good = Tu traverses en volant la grotte la plus noire sans toucher les bords.
    .bad = Tout le sang te descend à la tête, là où tu en as le plus besoin.
    .useless = Elle fait très bien devant la pleine lune.
    .clue-1 = Il dort la tête en bas, et a inspiré le costume d'un justicier masqué.
    .clue-2 = Un certain comte se change en lui pour entrer par les fenêtres.
    .also = chauves-souris, pipistrelle

wrongturn-shop-glue = colle
    .place = M. Lapoisse est très attaché à sa chaise, à sa tasse et au chat. Il te demande de le serrer fort pendant trente secondes.
    .goods = le Pot de l'Union
    .good = Épées, ponts, alliances rompues : ce qu'il répare est plus solide que neuf.
    .bad = Tu ne le perdras jamais. Ni le couvercle. Ni ce que tu toucheras ensuite.
    .useless = Laisse sécher sur tes doigts, et ça se pèle comme une peau.
    .clue-1 = À l'école, il sentait l'amande et travaillait avec les ciseaux et le papier.
    .clue-2 = Il sort d'un tube, et fait tout tenir, sauf les deux morceaux que tu voulais.
    .also = glu, glue, adhésif

wrongturn-shop-crown = couronne
    .place = La vieille Régalia est dans la même famille depuis des siècles, à quelques désagréments près. Elle a des pointes, et elle monte à la tête.
    .goods = le Lourd Chapeau
    .good = Mets-le, et tout le monde doit t'obéir.
    .bad = Tes proches vont tellement s'intéresser à ta santé.
    .useless = Il est en carton. Il était vendu avec la galette.
    .clue-1 = Elle est en or, sertie de joyaux, et passe l'année sur un coussin.
    .clue-2 = À Reims, un archevêque la pose sur chaque nouveau roi.
    .also = couronnes, diadème, tiare

wrongturn-shop-cloud = nuage
    .place = Le professeur Nimbus ne fait que passer. Il ressemblait à un lapin tout à l'heure, et maintenant plutôt à un château. Il a l'air de s'amonceler.
    .goods = le Haut Matelas
    .good = Il te porte par-dessus les montagnes, et cache une armée entière.
    .bad = Il a l'air tout à fait solide, jusqu'à ce qu'on s'assoie. Aucun point de pression !
    .useless = On peut en mettre un dans son thé.
    .clue-1 = Contrarié, il devient gris et se met devant le soleil.
    .clue-2 = Il est blanc et cotonneux, vit dans le ciel, et les anges s'assoient dessus.
    .also = nuages, nuée, cumulus

wrongturn-shop-needle = aiguille
    .place = Mlle Lepic est très maigre, et borgne. Elle entre et sort toute la journée en traînant quelque chose de long, et ses remarques sont piquantes.
    .goods = la Plus Petite Épée
    .good = Elle traverse toutes les armures, et referme la plaie ensuite.
    .bad = Pose-la n'importe où, tu la retrouveras dès que tu t'assiéras.
    .useless = Un chameau peut la regarder, et réfléchir.
    .clue-1 = Elle s'est perdue un jour dans une botte de foin.
    .clue-2 = Elle est mariée à un fil, et seul le dé à coudre n'a pas peur d'elle.
    .also = aiguilles, épingle

wrongturn-shop-pig = cochon
    .place = M. Dessoies est rose, futé, et enfoncé dans le sol jusqu'au poitrail. Il mange tout ce dont tu ne veux plus. Il n'aime pas parler de l'automne.
    .goods = le Museau Chercheur
    .good = Il trouve des trésors à trois pieds sous terre, et en lui, tout est bon.
    .bad = Tu voudras te rouler dans chaque flaque. C'est excellent pour la peau !
    .useless = Il y a une fente sur le dessus, pour les pièces.
    .clue-1 = Ses deux frères ont bâti leur boutique en paille et en bois.
    .clue-2 = Il a la queue en tire-bouchon, et se tait quand tu parles de jambon.
    .also = cochons, porc, truie, porcelet, goret

wrongturn-shop-map = carte
    .place = M. Gérard prétend tout connaître, mais ses renseignements datent un peu. Il s'étale volontiers, et les couples se disputent à son sujet.
    .goods = le Conseiller de Poche
    .good = Il sait ce qui t'attend trois jours avant que tu y sois.
    .bad = Il ne se range jamais comme avant. Des heures d'occupation !
    .useless = Avec lui, tout paraît simple, et pas bien loin.
    .clue-1 = Il garde le nord en haut, et sa légende dans un coin.
    .clue-2 = Les pirates lui dessinent une croix dessus, pour savoir où creuser.
    .also = cartes, plan, atlas, mappemonde

wrongturn-shop-sand = sable
    .place = Le patron était une montagne, mais la vie l'a usé. Il est déjà dans tes bottes et dans ton casse-croûte, et il crisse.
    .goods = le Château de Poche
    .good = Il se monte en cinq minutes, avec un seau, et une poignée dans les yeux arrête un géant.
    .bad = Plus tu te débats, plus tu t'enfonces. Ça apprend à se détendre.
    .useless = Tu peux y écrire ton nom, jusqu'à la marée.
    .clue-1 = Son marchand passe chaque soir endormir les enfants.
    .clue-2 = Il a une maison à la plage, et possède presque tout le désert, grain par grain.
    .also = sables, dune, dunes

wrongturn-shop-tea = thé
    .place = Mme Violette te demande de patienter un peu, mais pas trop, car elle devient amère. Quoi qu'il te soit arrivé, elle pense être la solution.
    .goods = le Philtre de la Pause
    .good = Naufrage, siège ou chagrin d'amour, cinq minutes avec lui et tu peux faire face.
    .bad = Il est d'abord dangereux, puis tu l'oublies, puis c'est trop tard.
    .useless = Il ne fait pas grand-chose, mais avec beaucoup de cérémonie.
    .clue-1 = Venue de Chine, elle vit dans un sachet au bout d'une ficelle.
    .clue-2 = Les Anglais la prennent avec du lait, et elle regarde le café de haut.
    .also = théière, infusion, tisane

wrongturn-shop-thunder = tonnerre
    .place = M. Debrest arrive toujours quelques secondes après son éblouissante épouse. Tu l'entends déplacer des meubles à l'étage. Le chien est sous le lit.
    .goods = le Tambour Roulant
    .good = Un seul coup, et des armées se jettent à plat ventre à quatre lieues de là.
    .bad = Tout le monde sait où tu viens de passer : il suffit de compter. Impossible de te perdre !
    .useless = Ce n'est que du bruit. Il n'a jamais rien touché.
    .clue-1 = Les soirs de chaleur lourde, il gronde derrière les collines.
    .clue-2 = Il suit chaque éclair, et sa femme s'appelle la Foudre.
    .also = orage

wrongturn-shop-banana = banane
    .place = M. Cavendish est arrivé tout vert des Antilles, et a été parfait pendant un après-midi. Maintenant, il a des taches. Il est nettement courbé.
    .goods = le Croissant de la Chute
    .good = Jette l'emballage derrière toi, et aucun poursuivant ne reste debout.
    .bad = Il fait mûrir tout ton sac en une nuit. Même la corde.
    .useless = Tu peux le porter à l'oreille et dire allô.
    .clue-1 = Il suit un régime, et se déshabille par le haut, en trois longues bandes.
    .clue-2 = Il est jaune, et les singes le réclament sans arrêt.
    .also = bananes, plantain

wrongturn-shop-bone = os
    .place = M. Lamoelle est sec et blanc, et il articule très bien. Il soutient depuis des années quelqu'un qui ne l'a jamais vu.
    .goods = la Massue qui se Ressoude
    .good = Légère comme le bois, dure comme la pierre, et si elle casse, elle se répare en six semaines.
    .bad = Elle fait mal avant la pluie, pendant, et après. Tu seras toujours au courant !
    .useless = Quand on tombe dessus, c'est qu'il y a un problème.
    .clue-1 = Le chien n'arrête pas de l'enterrer dans le jardin.
    .clue-2 = Il a deux cent cinq parents, dont deux sont croisés sur le drapeau des pirates.
    .also = squelette, ossement, ossements, tibia

wrongturn-shop-chimney = cheminée
    .place = Mme Marguerite est grande, raide, et noire au-dedans. Elle ne travaille pas l'été. Quand on la néglige, elle s'engorge, et toute la maison tousse.
    .goods = le Passage Discret
    .good = Une entrée dans chaque maison du royaume, et personne ne la surveille.
    .bad = Il prend feu de temps en temps. Tu feras la connaissance des voisins !
    .useless = On peut y poser une pendule, et s'accouder d'un air grave.
    .clue-1 = Elle est en brique, la tête sur le toit et les pieds dans l'âtre.
    .clue-2 = Chaque mois de décembre, un gros monsieur en rouge descend par elle.
    .also = cheminées, conduit

wrongturn-shop-fish = poisson
    .place = M. Colin ne cligne jamais des yeux, et ne dit pas un mot. Il a mauvaise mémoire. L'homme qui a failli l'attraper dit qu'il était grand comme ça.
    .goods = la Cotte d'Argent
    .good = Mille plaques minuscules, et plus jamais besoin de remonter respirer.
    .bad = Au bout de trois jours, tout le monde saura que tu loges ici.
    .useless = Elle tourne en rond. C'est reposant à regarder.
    .clue-1 = Le premier avril, il s'accroche dans le dos des gens.
    .clue-2 = Il a des branchies, et ne résiste pas à un ver sur un hameçon.
    .also = poissons, truite, sardine

wrongturn-shop-wheel = roue
    .place = Chez Mme Moyeu, les affaires tournent. On n'arrête pas de la réinventer, et elle grince jusqu'à ce qu'on lui graisse la patte.
    .goods = le Pied sans Fin
    .good = Mets-en un à chaque coin de n'importe quoi, et un enfant le déplace.
    .bad = En descente, il va plus vite que tu ne pourrais le souhaiter.
    .useless = C'est le cinquième du carrosse.
    .clue-1 = Elle a beaucoup de rayons, et déteste qu'on y mette des bâtons.
    .clue-2 = Elle travaille sous une charrette avec trois collègues, au bout d'un essieu.
    .also = roues, pneu

wrongturn-shop-snow = neige
    .place = Mlle Candide est arrivée sans prévenir, et plus personne ne peut travailler. Tout le monde la trouve ravissante. Vendredi, on ne pourra plus la voir.
    .goods = la Cape du Silence
    .good = Elle cache une armée, et te dit par où l'ennemi est passé.
    .bad = Avec elle, tu descends bien plus vite que prévu. Quel gain de temps !
    .useless = Elle a de très jolis motifs, regarde de près. Ah, trop tard.
    .clue-1 = Les enfants la roulent en boule et se la jettent à la figure.
    .clue-2 = Son bonhomme a une carotte pour nez, et redoute le printemps.
    .also = flocon, flocons, poudreuse

wrongturn-shop-garlic = ail
    .place = M. Pistou est petit, en chemise, et divisé en quartiers. Tu l'as repéré du bout de la rue, et demain, tout le monde saura d'où tu viens.
    .goods = le Collier Tressé
    .good = Ni peste, ni moustique, ni mort-vivant à moins d'une lieue.
    .bad = On ne t'embêtera plus jamais avec des baisers.
    .useless = Pendu à une poutre, il fait rustique.
    .clue-1 = Il donne le meilleur de lui-même écrasé, ou piqué dans un gigot.
    .clue-2 = Il a une tête et douze gousses, et le vampire d'à côté a déménagé.
    .also = aulx, aïoli

wrongturn-shop-dream = rêve
    .place = La boutique est aussi ton ancienne école, et la patronne est ta tante, bien que ce soit un cheval. Cela te paraît normal. Tu n'as pas de pantalon.
    .goods = l'Épée qui est Aussi un Escalier
    .good = Avec ça, tu peux voler. Tu as toujours pu. Il suffit de se pencher en avant.
    .bad = Quand on te poursuit, tes jambes deviennent délicieusement lentes.
    .useless = Elle semblera capitale jusqu'au petit déjeuner, puis personne ne voudra en entendre parler.
    .clue-1 = Tu vas pour te pincer, et elle te supplie de n'en rien faire.
    .clue-2 = Elle n'ouvre que pendant ton sommeil, et espère se réaliser un jour.
    .also = rêves, songe, cauchemar, rêver

wrongturn-shop-apple = pomme
    .place = Mémé Léonie a bonne mine, et se ride sans se plaindre. Elle a fait une chute à l'automne, et héberge un petit locataire qui la ronge.
    .goods = le Globe de la Discorde
    .good = Il se garde tout l'hiver, et il est excellent pour la santé.
    .bad = Qu'un seul se gâte, et tous les autres suivent. Quel esprit d'équipe !
    .useless = Frotte-le sur ta manche, et il brille. Les peintres adorent.
    .clue-1 = Ses sœurs sont dans le cidre, sauf une, qui a fini en tarte Tatin.
    .clue-2 = Un serpent l'a recommandée un jour à un couple, dans un jardin.
    .also = pommes

wrongturn-shop-tortoise = tortue
    .place = La vieille Caroline a connu ton arrière-grand-père. Elle a beaucoup voyagé sans jamais sortir de chez elle. Elle finit sa feuille de laitue de ce matin.
    .goods = la Cuirasse Bombée
    .good = Rien ne la traverse, et ceux qui la portent vivent deux cents ans.
    .bad = Si tu tombes sur le dos, tu profites du ciel très, très longtemps.
    .useless = D'octobre à avril, elle reste dans une caisse de paille.
    .clue-1 = À la moindre alerte, elle rentre la tête et les quatre pattes.
    .clue-2 = Elle a battu un lièvre à la course, et répète qu'il faut partir à point.
    .also = tortues

wrongturn-shop-echo = écho
    .place = La boutique est immense, et vide. La patronne se tient assez loin, et a toujours le dernier mot. C'est le tien.
    .goods = le Cor du Retour
    .good = Souffle une fois, et l'ennemi entend une armée de chaque côté.
    .bad = Quoi que tu chuchotes, tout le monde a trois autres chances de l'entendre.
    .useless = Il dit bonjour, si tu commences.
    .clue-1 = « Il y a quelqu'un ? » cries-tu. « Quelqu'un », dit-elle. « Un. Un. »
    .clue-2 = Elle vit dans les gorges et les puits, et n'est que ta propre voix qui revient.
    .also = échos, résonance, réverbération
