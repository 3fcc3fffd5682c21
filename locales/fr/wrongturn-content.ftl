wrongturn-village-wrongturn-on-sea = Wrongturn-sur-Mer
    .about = La mer s'est retirée il y a quatre-vingt-dix ans. Tout le monde est en maillot et l'attend d'une minute à l'autre.
wrongturn-village-upper-wrongturn = Wrongturn-le-Haut
    .about = Bâti sur une pente si raide que tout ce qui traîne finit à Wrongturn-le-Bas. Ici, personne ne pose jamais rien.
wrongturn-village-lower-wrongturn = Wrongturn-le-Bas
    .about = Vit uniquement de ce qui dégringole de Wrongturn-le-Haut, et jure que tout est fait maison.
wrongturn-village-wrongturn-under-goose = Wrongturn-sous-l'Oie
    .about = Une oie a été élue au conseil municipal, pour rire. C'était il y a onze mandats. Parle moins fort.
wrongturn-village-wrongturn-spa = Wrongturn-les-Bains
    .about = La célèbre source thermale était en fait de la soupe. On s'y baigne toujours, et on ne plaisante pas avec les croûtons.
wrongturn-village-little-wrongturn = Wrongturn-le-Petit
    .about = Le maçon a mal lu les plans, et tout est deux fois trop petit. Les habitants soutiennent que tu fais exprès de dépasser.
wrongturn-village-great-wrongturn = Wrongturn-le-Grand
    .about = Racheté à bas prix à des géants. Le boulanger vit dans une tasse, et il faut une cordée pour aller ouvrir la porte.
wrongturn-village-wrongturn-by-the-dragon = Wrongturn-lès-Dragon
    .about = Un dragon dort en travers de la grand-rue. Tout le monde travaille en chuchotant, même le crieur public.
wrongturn-village-royal-wrongturn = Wrongturn-la-Reine
    .about = La reine s'y est arrêtée un jour pour demander son chemin. Tout ce qu'elle a touché, regardé ou évité est vendu en souvenir.
wrongturn-village-new-wrongturn = Wrongturn-le-Neuf
    .about = Fondé mardi. La peinture est fraîche, et on invente les traditions ancestrales au fur et à mesure.
wrongturn-village-old-wrongturn = Wrongturn-le-Vieux
    .about = Personne n'a moins de quatre-vingt-dix ans. Tout le monde te croit de sa famille, et te reproche de ne jamais écrire.
wrongturn-village-wrongturn-on-wheels = Wrongturn-sur-Roues
    .about = Tout le village est monté sur charrettes, et cherche une place pour se garer depuis trois générations.
wrongturn-village-wrongturn-bottom = Wrongturn-en-Marais
    .about = Il s'enfonce d'un pouce par jour. On entre dans les boutiques par la cheminée, et tout doit disparaître.
wrongturn-village-wrongturn-in-the-clouds = Wrongturn-dans-les-Nuages
    .about = Une tempête l'a décroché. Tout ce qui pèse est passé par-dessus bord, et on lorgne tes bottes.
wrongturn-village-wrongturn-cheddar = Wrongturn-en-Brie
    .about = Une cité minière sur le dernier grand filon de fromage. C'est la monnaie, la maçonnerie et le seul sujet de conversation.
wrongturn-village-wrongturn-retreat = Wrongturn-le-Repos
    .about = Une paisible maison de retraite pour sbires. Chacun fait de gros efforts pour ne pas ricaner, rôder ou tirer le levier.
wrongturn-village-wrongturn-prophecy = Wrongturn-la-Prophétie
    .about = On y attendait l'Élu depuis mille ans. Il en est passé un ce matin, et il a pris tout ce qu'il y avait de bien.
wrongturn-village-perfectly-normal-wrongturn = Wrongturn-Rien-à-Signaler
    .about = Chaque habitant est trois ratons laveurs dans un imperméable. Chacun croit que tous les autres sont de vraies gens.
wrongturn-village-wrongturn-hollow = Wrongturn-les-Limbes
    .about = Tout le monde y est un fantôme, et personne ne s'en est aperçu. S'ils font tout tomber, c'est la faute du plancher.
wrongturn-village-wrongturn-potteries = Wrongturn-la-Poterie
    .about = Le dernier héros a cassé tous les pots pour y chercher des pièces. On vient de finir de recoller. On surveille tes mains.
wrongturn-village-wrongturn-harbour = Port-Wrongturn
    .about = Des pirates se sont échoués à cent cinquante lieues de la côte, et le capitaine n'a toujours pas reconnu d'erreur.
wrongturn-village-wrongturn-in-the-whale = Wrongturn-en-Baleine
    .about = Avalé tout rond il y a quelques années. C'est humide, mais les écoles sont bonnes et il y a un arrivage à chaque bâillement.
wrongturn-village-wrongturn-players = Wrongturn-les-Tréteaux
    .about = Le village est un décor peint, et les habitants sont des doublures. Ils croient que tu viens écrire la critique.
wrongturn-village-wrongturn-academy = Wrongturn-les-Écoles
    .about = C'est là que vont les sorciers renvoyés. Tout y est un peu enchanté, et les meubles ont des opinions.
wrongturn-village-wrongturn-festival = Wrongturn-en-Fête
    .about = Aujourd'hui, c'est le Grand Jubilé du Navet. Hier aussi. Personne ne sait comment ça s'arrête, et ils sont si fatigués.
wrongturn-village-wrongturn-borough = Wrongturn-Sous-Préfecture
    .about = Il faut un permis pour tout, y compris pour demander un permis. Les habitants s'amusent comme des fous.
wrongturn-village-wrongturn-wool = Wrongturn-les-Moutons
    .about = Les moutons sont majoritaires, possèdent presque tout, et doivent être consultés avant chaque vente.
wrongturn-village-wrongturn-crater = Wrongturn-le-Cratère
    .about = Bâti dans un volcan tout à fait éteint. Le grondement, c'est la plomberie. Il a toujours fait aussi chaud.
wrongturn-village-wrongturn-frost = Wrongturn-les-Glaces
    .about = Il y fait si froid que les paroles gèlent. Les disputes de l'hiver dernier commencent tout juste à fondre.
wrongturn-village-wrongturn-in-the-fog = Wrongturn-en-Brume
    .about = Personne n'y a rien vu depuis quarante ans. Tout se vend sur description, et à tâtons.
wrongturn-village-east-and-west-wrongturn = Wrongturn-Est-et-Ouest
    .about = Coupé par un trait de craie depuis une histoire de tarte. Le trait traverse toutes les boutiques, et tous les boutiquiers.
wrongturn-village-wrongturn-pond = Wrongturn-la-Mare
    .about = Une sorcière avait changé tout le monde en grenouilles. C'est réparé depuis une semaine, mais les habitudes ont la vie dure.
wrongturn-village-wrongturn-best-kept = Wrongturn-le-Fleuri
    .about = Le jury des villages fleuris doit passer aujourd'hui, incognito. Tout le monde est affreusement gentil avec toi.
wrongturn-village-wrongturn-midnight = Wrongturn-Minuit
    .about = Un village de vampires qui se sont mis à la betterave. C'est le neuvième jour, et tout se passe très bien.
wrongturn-village-wrongturn-patents = Wrongturn-les-Brevets
    .about = Tout le monde est inventeur, et personne n'a de sourcils. La roue est attendue d'une année à l'autre.
wrongturn-village-wrongturn-tutorial = Wrongturn-Tutoriel
    .about = Construit pour apprendre les bases aux héros, qui ne sont jamais venus. On meurt d'envie de t'expliquer les portes.
wrongturn-village-wrongturn-toll = Wrongturn-Péage
    .about = Un bouchon devant le pont d'un troll, si ancien qu'il a son école et sa mairie. On ne double pas.
wrongturn-village-wrongturn-lost-property = Wrongturn-Objets-Trouvés
    .about = Chaussettes seules, doubles de clés et parapluies du monde entier échouent ici. Les habitants aussi, qui espèrent qu'on les réclamera.
wrongturn-village-wrongturn-hive = Wrongturn-la-Ruche
    .about = Les abeilles ont pris le pouvoir et, franchement, ça n'a jamais aussi bien tourné. Les nouvelles importantes doivent être dansées.
wrongturn-village-wrongturn-last-stop = Wrongturn-Terminus
    .about = Juste à côté du Seigneur des Ténèbres, un voisin charmant qui prend toujours les colis. Pourquoi cette question ?

wrongturn-need-weapon = Arme
    .about = Une épée, un arc, n'importe quoi avec un bout dangereux. Jusqu'ici, tu fais avec un bâton.
wrongturn-need-ability-training = Entraînement
    .about = Un maître pour t'apprendre une botte dévastatrice, si possible d'ici cet après-midi.
wrongturn-need-armour = Armure
    .about = Tu as pris la route pour sauver le monde dans la tenue où tu avais dormi.
wrongturn-need-shield = Bouclier
    .about = De quoi t'abriter. Le prochain donjon est surtout fait de flèches.
wrongturn-need-healing-potion = Potion de soin
    .about = Il te reste un point de vie, et quelque chose n'arrête pas de biper.
wrongturn-need-antidote = Antidote
    .about = Tu as du poison dans les veines depuis trois champs, et ça pique à chaque pas.
wrongturn-need-magic-spell = Sortilège
    .about = Feu, glace ou foudre. Peu importe, tant que ça part dans l'autre sens.
wrongturn-need-bed-for-the-night = Lit pour la nuit
    .about = Huit heures à l'auberge guérissent tout, même la pétrification.
wrongturn-need-mount = Monture
    .about = Un fier destrier. Tu arrives à pied de l'autre bout de la carte.
wrongturn-need-map = Carte du monde
    .about = Une qui montre où est la Tour Noire, ou au moins où tu as mal tourné.
wrongturn-need-party-member = Compagnon
    .about = Une guérisseuse, un voleur, un inconnu ténébreux : quiconque voudra te suivre en file indienne.
wrongturn-need-side-quest = Quête annexe
    .about = Une petite course bien payée. La fin du monde attendra.
wrongturn-need-save-point = Point de sauvegarde
    .about = Un endroit où enregistrer ta progression. Ça fait onze heures.
wrongturn-need-dungeon-key = Clé du donjon
    .about = Tu peux terrasser un dragon, mais une petite porte en bois te tient en échec.
wrongturn-need-boat = Bateau
    .about = Le prochain continent est juste là, et tu ne sais pas traverser dix centimètres d'eau.
wrongturn-need-airship = Dirigeable
    .about = Tous les héros sérieux en ont déjà un, et ça commence à jaser.
wrongturn-need-bigger-bag = Sac plus grand
    .about = Tu as tout en quatre-vingt-dix-neuf exemplaires, et tu viens de trouver un joli chapeau.
wrongturn-need-curse-removal = Désenvoûtement
    .about = Tu as essayé une bague trouvée dans un tombeau. Elle ne s'enlève plus, et elle fredonne.
wrongturn-need-revival = Résurrection
    .about = Ton mage est tombé K.-O. il y a deux villes, et il commence à peser.
wrongturn-need-ancient-lore = Savoir ancien
    .about = Un vieux sage qui connaisse le point faible du méchant, et qui en vienne au fait.
wrongturn-need-disguise = Déguisement
    .about = Tu dois passer sous le nez des gardes, et ta coiffure se voit depuis l'espace.
wrongturn-need-lantern = Lanterne
    .about = La prochaine grotte est toute noire, et quelque chose dedans a dit bonjour.
wrongturn-need-rations = Provisions
    .about = De quoi tenir une longue marche. Ces temps-ci, tu manges ce que tu trouves dans les tonneaux.
wrongturn-need-repairs = Réparations
    .about = La lame légendaire et incassable de tes ancêtres est en deux morceaux.
wrongturn-need-lucky-charm = Porte-bonheur
    .about = Une bague ou une amulette qui t'améliore un tout petit peu en tout.
wrongturn-need-summon = Invocation
    .about = Un puissant esprit qui vienne quand on l'appelle et se batte à ta place.
wrongturn-need-monster-repellent = Repousse-monstres
    .about = Tu ne peux pas faire six pas dans les hautes herbes sans un combat.
wrongturn-need-explosives = Explosifs
    .about = Tu as vu un mur fissuré, et tu ne penses plus qu'à ça.

wrongturn-mannerism-secret = Tu pourrais traiter tout ce que tu dis comme un dangereux secret.
wrongturn-mannerism-old-friends = Tu pourrais jurer que le héros et toi vous connaissez depuis toujours.
wrongturn-mannerism-assistant = Tu pourrais consulter un commis que personne d'autre ne voit.
wrongturn-mannerism-tears = Tu pourrais avoir les larmes aux yeux devant ta propre marchandise.
wrongturn-mannerism-titles = Tu pourrais parler de toi à la troisième personne, avec des titres.
wrongturn-mannerism-proverb = Tu pourrais inventer un proverbe pour chaque occasion.
wrongturn-mannerism-first-day = Tu pourrais en être à ton premier jour, et lire le manuel à voix haute.
wrongturn-mannerism-next-door = Tu pourrais rappeler sans cesse combien tu vaux mieux que la boutique d'à côté.
wrongturn-mannerism-name-wrong = Tu pourrais écorcher le nom du héros d'une façon nouvelle à chaque fois.
wrongturn-mannerism-closing = Tu pourrais fermer dans une minute, du début à la fin.
wrongturn-mannerism-hero-yourself = Tu pourrais avoir sauvé le monde autrefois, toi aussi, et en mieux.
wrongturn-mannerism-mother = Tu pourrais répéter ce que ta mère crie depuis l'arrière-boutique.
wrongturn-mannerism-haggle = Tu pourrais marchander, mais dans le mauvais sens.
wrongturn-mannerism-narrate = Tu pourrais raconter tes propres gestes, avec emphase.
wrongturn-mannerism-hiding = Tu pourrais cacher très visiblement quelque chose derrière le comptoir.
wrongturn-mannerism-question = Tu pourrais toujours répondre à la question d'avant.
wrongturn-mannerism-dream = Tu pourrais avoir vu tout cela en rêve, à quelques erreurs près.
wrongturn-mannerism-tax-inspector = Tu pourrais soupçonner le héros de travailler pour le fisc.
wrongturn-mannerism-apologise = Tu pourrais demander pardon aux articles chaque fois que tu parles de les vendre.
wrongturn-mannerism-excited = Tu pourrais ne plus tenir en place : c'est la première fois que quelqu'un entre.

wrongturn-remark-accepted-good = { $turn ->
    [0] Ça marche. À la boutique, on n'en revient pas.
    [1] Tout était vrai, mot pour mot.
    [2] Une affaire, contre toute logique.
    [3] Il y a même les petites vis.
    [4] Il y a forcément un piège. Il n'y a pas de piège.
    [5] Quelque part, un seigneur des ténèbres sent un courant d'air.
    [6] C'est agaçant, mais c'est exactement ce qu'il fallait.
    [7] La boutique a manifestement fait une terrible erreur.
    [8] Les bardes cherchent déjà une rime.
    *[9] Ça marche mieux que le héros.
    }
wrongturn-remark-accepted-bad = { $turn ->
    [0] Ça s'est mis à faire tic-tac.
    [1] Ni repris, ni échangé.
    [2] Avec le recul, tout le boniment était un avertissement.
    [3] Le sac commence à fumer.
    [4] Au village, une boutique se barricade de l'intérieur.
    [5] Sur le reçu, il y a juste écrit « Pardon ».
    [6] Les oiseaux quittent la région.
    [7] Voilà donc pourquoi c'était rangé dans un seau de sable.
    [8] Un vautour s'est joint au voyage.
    *[9] Au loin, on danse dans la boutique.
    }
wrongturn-remark-accepted-neutral = { $turn ->
    [0] Ça ne fait rien, mais avec panache.
    [1] Ce sera ravissant sur une étagère.
    [2] Bon, ça brille.
    [3] Le sac a l'air plus plein.
    [4] Ça fera un sujet de conversation, brièvement.
    [5] Il y aura bien un anniversaire un de ces jours.
    [6] Ça ne fait pas de mal, ni quoi que ce soit d'autre.
    [7] C'est là, on ne peut pas dire le contraire.
    [8] Le héros est maintenant un peu mieux décoré.
    *[9] Un jour, ça calera une porte.
    }
wrongturn-remark-declined-good = { $turn ->
    [0] Aïe. Ce n'était pas du toc.
    [1] Ça fera le bonheur de quelqu'un d'autre.
    [2] Mieux vaut ne pas y penser.
    [3] Un berger de passage l'achète. Il est aujourd'hui empereur.
    [4] Le héros s'en réveillera la nuit.
    [5] Pour une fois, le commerce disait vrai.
    [6] Ça sert maintenant à caler une table.
    [7] Le prix a triplé depuis.
    [8] Le client suivant a sa statue.
    *[9] Méfiance : un. Héros : zéro.
    }
wrongturn-remark-declined-bad = { $turn ->
    [0] Derrière la boutique, quelque chose explose.
    [1] Il s'en est fallu d'un cheveu.
    [2] C'est toujours en vente, et ça grogne toujours.
    [3] Les pompiers passent au galop, en direction du village.
    [4] On cherche encore le client suivant.
    [5] À la place de la boutique, il y a maintenant une belle vue.
    [6] Maman avait raison, pour les inconnus.
    [7] On a d'abord cassé le prix, puis il a fallu abattre l'article.
    [8] À la boutique, on soupire et on remet les gros gants.
    *[9] Le Seigneur des Ténèbres en a commandé deux. Tant mieux.
    }
wrongturn-remark-declined-neutral = { $turn ->
    [0] Qui ne tente rien n'a rien, et c'était pareil en tentant.
    [1] À la maison, l'étagère restera vide.
    [2] Seule la mode y perd.
    [3] Ça retourne en vitrine.
    [4] L'Histoire ne remarque rien.
    [5] La poussière reprend ses droits.
    [6] Toujours ça de moins à astiquer.
    [7] Personne ne s'en porte plus mal, ni mieux.
    [8] Ça remporte un ruban à la kermesse.
    *[9] Le monde tourne, à peu près comme avant.
    }

wrongturn-ending-success = ## La quête est un triomphe !
wrongturn-ending-failure = ## La quête échoue, lamentablement.
wrongturn-ending-zero = ## Quelqu'un d'autre a sauvé le monde.
wrongturn-ending-purchase = { $quoted ->
    [true] { $adventurer } essaie l'article acheté chez { $npc } :
    *[false] { $adventurer } essaie l'article acheté chez { $npc }.
    }
wrongturn-ending-word = { $success ->
    [true] { $adventurer } tente un mot entendu dans une boutique.
    *[false] { $adventurer } tente avec aplomb un mot entendu de travers dans une boutique.
    }

wrongturn-telling-success-1 = Au sommet de la Tour Noire, tout espoir est perdu.
    .aftermath = Le Seigneur des Ténèbres a prévu toutes les armes du monde. Il n'a pas prévu ça. Le royaume est sauvé, et { $village } augmente ses prix.
    .question = Comment diable est-ce que ça a marché ?
wrongturn-telling-success-2 = Le dragon prend une grande inspiration. Il reste le temps d'avoir une idée, pas deux.
    .aftermath = Le dragon en rêvait depuis l'œuf. Il donne tout son trésor en échange, libère le royaume, et demande la route pour { $village }.
    .question = Qu'en fait le dragon ?
wrongturn-telling-success-3 = La Porte des Âges ne s'ouvre qu'à la Chose Annoncée, et les savants ont essayé tout ce qui était raisonnable.
    .aftermath = Clic. Neuf siècles d'érudition partent discrètement à la corbeille, et l'université déménage à { $village }.
    .question = Que disait vraiment la prophétie ?
wrongturn-telling-success-4 = Dix mille squelettes marchent sur la capitale. L'armée vient de se rappeler un rendez-vous.
    .aftermath = Un squelette attrape un fou rire. C'est contagieux. À l'heure du goûter, ils se sont tous démontés, et le royaume est sauf, quoique croustillant sous le pied.
    .question = Qu'y avait-il de si drôle ?
wrongturn-telling-success-5 = La Reine Sorcière a atteint sa forme finale, avec onze barres de vie et sa propre chorale.
    .aftermath = Les onze barres se vident d'un coup. La chorale s'arrête au milieu d'un mot. Les créateurs du monde promettent un correctif à la prochaine mise à jour.
    .question = Quel était son unique point faible, et pourquoi ?
wrongturn-telling-success-6 = La lune tombe. Elle est assez près pour qu'on voie la tête qu'elle fait.
    .aftermath = La lune s'arrête, prend un air gêné, et remonte. Les marées resteront un peu timides pendant des années.
    .question = Qu'écrivent les astronomes dans leur rapport ?
wrongturn-telling-success-7 = Le kraken tient la flotte royale dans ses huit bras, et cherche où la poser.
    .aftermath = Le kraken lâche tout pour mieux voir. Il tient aujourd'hui une petite boutique à { $village }, et n'a jamais eu ce qu'on venait y chercher.
    .question = Que vend le kraken ?
wrongturn-telling-success-8 = La Liche a posé trois énigmes. { $adventurer } en a raté deux, et n'a pas entendu la troisième.
    .aftermath = Ce n'est pas la réponse, mais c'est tellement mieux que la Liche tombe en poussière, par respect.
    .question = Quelle était l'énigme ?
wrongturn-telling-success-9 = Plus que dix secondes avant que la Machine d'Apocalypse se déclenche, et on a économisé sur le bouton d'arrêt.
    .aftermath = Quelque chose fait clonk. La Machine d'Apocalypse frémit, réfléchit, et se met à faire d'assez bonnes gaufres.
    .question = Qui doit s'en occuper, maintenant ?
wrongturn-telling-success-10 = { $adventurer } croupit au fond des cachots du Roi Gobelin. Les gardes ont pris tout ce qui avait l'air utile.
    .aftermath = Au matin, la porte est ouverte, les gardes ont monté une fanfare, et le Roi Gobelin a présenté des excuses écrites.
    .question = Que s'est-il passé pendant la nuit ?
wrongturn-telling-success-11 = Le Géant de Givre a apporté un hiver sans fin. L'Épée de l'Été vient de casser net.
    .aftermath = Ça rappelle sa grand-mère au Géant, qui fond sur place. Le printemps arrive d'un coup, et { $village } envoie la facture à tout le monde.
    .question = Comment était sa grand-mère ?
wrongturn-telling-success-12 = L'Empereur des Ombres connaît tous les coups d'un héros. Il a lu toutes les légendes, deux fois.
    .aftermath = Il demande un instant pour vérifier dans ses livres. Il cherche encore. Le royaume s'éloigne sur la pointe des pieds, vit heureux et a beaucoup d'enfants.
    .question = Comment les bardes rendent-ils ça héroïque ?

wrongturn-telling-failure-1 = Au sommet de la Tour Noire, la victoire est à portée de main.
    .aftermath = Le bruit s'entend dans trois royaumes. Même le Seigneur des Ténèbres demande si tout le monde va bien. Mille ans d'obscurité commencent, et { $village } regrette de ne pas pouvoir rembourser.
    .question = Qu'est-ce qui a mal tourné d'abord, et ensuite ?
wrongturn-telling-failure-2 = Le dragon dort à poings fermés. Il suffit de passer sans bruit.
    .aftermath = Personne ne savait que ça pouvait faire un tel vacarme. Le dragon se réveille, ainsi que six autres qu'on prenait pour des collines.
    .question = Quel bruit ça faisait ?
wrongturn-telling-failure-3 = Le Roi Démon s'est rendu. Le traité est sur la table, il ne reste qu'à faire un petit geste.
    .aftermath = Dans sa culture, c'est la pire chose qu'on puisse faire à quelqu'un. La guerre reprend, et cette fois c'est personnel.
    .question = Qu'est-ce que ça voulait dire, au juste ?
wrongturn-telling-failure-4 = Le Cristal de l'Aube, qui soutient le ciel, a une minuscule rayure. C'est à peine s'il faut y toucher.
    .aftermath = Il y a maintenant onze mille Cristaux de l'Aube. On tient le ciel avec des perches, chacun son tour.
    .question = Qui passe le balai, et en disant quoi ?
wrongturn-telling-failure-5 = La Reine Sorcière n'a plus qu'un point de vie. Un courant d'air suffirait.
    .aftermath = Elle récupère toute sa vie, et gagne un niveau. Elle demande d'où ça vient, et a maintenant son ardoise à { $village }.
    .question = Que commande-t-elle ensuite ?
wrongturn-telling-failure-6 = À l'aube, les armées de la lumière sont en rang. { $adventurer } n'a plus qu'à donner le signal.
    .aftermath = Tout le monde comprend qu'on peut rentrer. Les armées des ténèbres attendent une heure, par politesse, puis entrent sans frapper.
    .question = Comment le héros explique-t-il ça à la reine ?
wrongturn-telling-failure-7 = Le portail des Enfers est presque refermé. Il ne manque qu'une pichenette.
    .aftermath = Le portail est maintenant à deux fois deux voies. { $village } tient la baraque à frites.
    .question = Qu'est-ce qui passe en premier ?
wrongturn-telling-failure-8 = Le Seigneur des Ténèbres s'est pris les pieds dans sa cape, et pend aux créneaux par un doigt.
    .aftermath = Difficile de dire comment, mais les places sont maintenant inversées. Le Seigneur des Ténèbres se montre très compréhensif, et conquiert le monde.
    .question = On peut revoir ça au ralenti ?
wrongturn-telling-failure-9 = On a convaincu le volcan de ne pas entrer en éruption. Il ne demande qu'un instant de calme.
    .aftermath = Le royaume est maintenant nettement plus chaud, et un peu plus au large. La garantie ne couvre pas les volcans.
    .question = Que couvre la garantie ?
wrongturn-telling-failure-10 = On a retrouvé le prince disparu, et un simple charme suffira pour qu'il cesse d'être une grenouille.
    .aftermath = Le prince est toujours une grenouille. Tous les autres aussi. Les forces du mal prennent le pouvoir, et doivent regarder où elles marchent.
    .question = Comment chacun s'y fait-il ?
wrongturn-telling-failure-11 = { $adventurer } se glisse dans la forteresse sous un déguisement parfait. Un garde blasé réclame un laissez-passer.
    .aftermath = Le garde a lui aussi fait ses courses à { $village }, autrefois, et ne s'en est jamais remis. Il sonne toutes les cloches du bâtiment.
    .question = Qu'avait-on vendu au garde ?
wrongturn-telling-failure-12 = Le mal ancien est scellé à jamais, et le générique défile déjà. Il y a bien le temps de fêter ça.
    .aftermath = Le générique s'arrête. Le générique redescend. Le mal ancien sort voir ce que c'était, et reste.
    .question = D'après le village, à qui la faute ?

wrongturn-telling-zero-1 = Au pied de la Tour Noire, { $adventurer } trouve des lampions, et un homme qui balaie.
    .aftermath = Tout a été réglé jeudi, dit-il, par quelqu'un qui ne s'est pas arrêté faire ses courses à { $village }. Il reste peut-être du gâteau.
    .question = Qui était-ce, et que fait un héros, maintenant ?
wrongturn-telling-zero-2 = { $adventurer } enfonce les portes de la salle du trône, et on lui demande son billet.
    .aftermath = C'est un musée depuis le printemps. La boutique de souvenirs a tout ce qui était sur la liste de courses.
    .question = Qui a sa statue dans le hall ?
wrongturn-telling-zero-3 = La route de la Tour Noire est barrée pour cause de défilé.
    .aftermath = Sur le char de tête, médaille au cou, trône un cheval. { $adventurer } l'avait laissé attaché devant { $village }.
    .question = Comment le cheval a-t-il fait ?
wrongturn-telling-zero-4 = Une lettre rattrape { $adventurer }. Elle vient de la maison.
    .aftermath = « Mon trésor, tu mettais si longtemps que je suis allée lui dire deux mots moi-même. Il regrette beaucoup. Couvre-toi bien. »
    .question = Qu'a-t-on dit au Seigneur des Ténèbres ?
wrongturn-telling-zero-5 = { $adventurer } atteint la caverne du dragon, et trouve un avis cloué en travers.
    .aftermath = Un inspecteur est passé pour les issues de secours. Le Mal est fermé jusqu'à nouvel ordre.
    .question = Qu'y avait-il d'autre dans le rapport ?
wrongturn-telling-zero-6 = L'oracle regarde { $adventurer }, regarde la prophétie, et la tourne dans l'autre sens.
    .aftermath = Ah. Il s'agissait de la personne d'à côté, qui a réglé ça en vitesse avant le déjeuner.
    .question = À quoi ressemble le véritable Élu ?
wrongturn-telling-zero-7 = Quelque chose de petit double { $adventurer } à reculons, sans armure, et passe à travers un mur.
    .aftermath = Onze minutes plus tard, les cloches sonnent dans tout le royaume. C'est un nouveau record.
    .question = Quels passages de la quête ont été sautés ?
wrongturn-telling-zero-8 = Les portes de la forteresse sont ouvertes. Dedans, quelqu'un se fait gronder.
    .aftermath = Une sortie scolaire est passée avant. Les CE2 ont renversé l'Empereur des Ombres, et doivent maintenant en faire une rédaction.
    .question = Qu'ont appris les CE2 aujourd'hui ?
wrongturn-telling-zero-9 = { $adventurer } arrive à la bataille finale, et trouve un champ, avec une oie.
    .aftermath = L'oie porte la couronne du Seigneur des Ténèbres. Personne n'a rien vu, et personne ne compte poser de questions.
    .question = Alors, que s'est-il passé ?
wrongturn-telling-zero-10 = À l'auberge, un barde entonne une nouvelle chanson sur le sauvetage du monde. { $adventurer } écoute d'un air modeste.
    .aftermath = Elle a quarante couplets. Au trente et unième, on aperçoit au loin quelqu'un qui fait ses courses.
    .question = Que dit ce couplet ?
wrongturn-telling-zero-11 = La Tour Noire est dans le noir, plus que d'habitude. Les sbires sont assis dehors sur des cartons.
    .aftermath = Une employée de la compta a remarqué que conquérir le monde ne serait jamais rentable. On lui a remis une petite plaque.
    .question = Que vont faire les sbires ?
wrongturn-telling-zero-12 = { $adventurer } croise une charrette qui revient de la Tour Noire, couverte de guirlandes.
    .aftermath = Le charretier allait seulement livrer des navets, mais de fil en aiguille… Il propose une place jusqu'à { $village }.
    .question = Comment est-on passé du fil à l'aiguille ?
