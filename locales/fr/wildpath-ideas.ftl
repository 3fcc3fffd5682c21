### Inspire me, in sets that belong together. Games store ideas by id, so an id never changes.
###
### A premise opens each set. Its `.cues` are words that choose the set when a Director has written one of them.
### A name takes at most 40 characters.

## Le dernier train

wildpath-idea-the-last-train = Le dernier train
    .text = Le train de nuit a brûlé trois gares, et la casquette du conducteur vient de passer devant votre fenêtre.
    .cues = train, gare, wagon, locomotive, rail
wildpath-idea-doctor-halfpenny = Docteur Troissous
    .text = Ravi de vous connaître. Auriez-vous l'obligeance de tenir ces deux fils ?
wildpath-idea-a-lost-courier = Une Messagère égarée
    .text = Hors d'haleine, hors de sa route, avec un colis qui fait tic-tac.
wildpath-idea-the-dining-car = Le wagon-restaurant
    .text = La soupe penche dans les assiettes. Tout le monde reste très calme, à cent cinquante à l'heure.
wildpath-idea-the-footplate = La cabine
    .text = Personne aux commandes. Deux fils partent de la chaudière vers l'arrière du train.
wildpath-idea-the-countdown = Le Compte à rebours
    .text = Derrière les boiseries, un tic-tac vient d'accélérer.
wildpath-idea-the-gale = La Bourrasque
    .text = Elle a pris votre chapeau, et revient chercher le reste.
wildpath-idea-a-crowbar = Un Pied-de-biche
    .text = La réponse courte à la plupart des portes.
wildpath-idea-the-missing-bridge = Le pont manquant
    .text = Le pont s'est effondré au crépuscule. Le docteur ne vole pas le train : il a calculé la vitesse qu'il faut pour sauter.
wildpath-idea-the-terminus = Terminus
    .text = Le train entre en gare sans toit ni freins, avec quatre minutes d'avance. Quelqu'un se plaint.

## La couronne empruntée

wildpath-idea-the-borrowed-crown = La couronne empruntée
    .text = Vous avez volé la couronne mardi. Il se trouve qu'elle seule retenait la mer, et vous avez jusqu'à la marée haute pour la rendre.
    .cues = couronne, roi, reine, palais, voleur, casse, marée
wildpath-idea-captain-orrery = Capitaine Astrolabe
    .text = Elle a un mandat d'arrêt au nom laissé en blanc, et une plume à la main.
wildpath-idea-a-nervous-sentry = Un Factionnaire nerveux
    .text = C'est sa première nuit, et son casque lui tombe sans cesse sur les yeux.
wildpath-idea-the-sea-wall = La digue
    .text = L'eau dépasse la digue d'un bon mètre, et attend poliment.
wildpath-idea-the-throne-room = La salle du trône
    .text = Un coussin vide, quarante gardes, et un crabe qui remonte le tapis.
wildpath-idea-rising-water = L'Eau qui monte
    .text = Vous en aviez aux chevilles quand vous l'avez remarquée. C'était il y a une phrase.
wildpath-idea-the-vault = La Chambre forte
    .text = Son fabricant est enterré dedans, à titre de garantie.
wildpath-idea-a-ring-of-keys = Un Trousseau de clés
    .text = Trente clés, toutes étiquetées « pas celle-ci ».
wildpath-idea-a-grappling-hook = Un Grappin
    .text = Avec douze mètres de corde, pour un problème de quinze.
wildpath-idea-the-first-owner = Le premier propriétaire
    .text = Le premier roi aussi avait volé la couronne. La mer n'attaque pas : elle vient la reprendre.
wildpath-idea-low-tide = Marée basse
    .text = La mer se retire, très loin. Sur le sable, elle laisse un reçu.

## La ville qui marche

wildpath-idea-the-walking-town = La ville qui marche
    .text = Chaque nuit, votre ville se lève et avance d'une lieue. Ce matin, elle est à une lieue d'une falaise.
    .cues = ville, village, falaise, carte, montagne
wildpath-idea-the-cartographer = La Cartographe
    .text = Ce qu'elle gomme de sa carte disparaît. Elle fronce les sourcils devant l'endroit où vous êtes.
wildpath-idea-old-mossback = Le Vieux Moussu
    .text = Vous le preniez pour une colline, jusqu'à ce qu'il bâille.
wildpath-idea-the-town-cellars = Les caves de la ville
    .text = Après le dernier tonneau, l'escalier descend encore, jusqu'à un genou.
wildpath-idea-the-edge = Le bord
    .text = La falaise est blanche, nette et toute neuve. Il y a des pelures de gomme dans l'herbe.
wildpath-idea-the-runaway-cart = La Charrette folle
    .text = Deux tonnes de navets, une pente raide, et une école en bas.
wildpath-idea-a-rockslide = Un Éboulement
    .text = La route continue. Elle passe juste sous la montagne, maintenant.
wildpath-idea-a-map-of-yesterday = Une Carte d'hier
    .text = Exacte dans les moindres détails, à l'époque.
wildpath-idea-seven-yard-boots = Une Paire de bottes de sept mètres
    .text = Le modèle célèbre était en rupture de stock.
wildpath-idea-the-way-home = Le chemin du retour
    .text = La ville n'erre pas. Elle rentre dans la vallée qu'on a gommée de la carte.
wildpath-idea-the-town-sits-down = La ville s'assoit
    .text = Elle tourne trois fois sur elle-même et se couche. Pour la première fois, le courrier arrive.

## Le mauvais enterrement

wildpath-idea-the-wrong-funeral = Le mauvais enterrement
    .text = Vous venez enterrer une vieille amie. Elle est assise au troisième rang, avec une fausse barbe, et vous fait signe de l'aider.
    .cues = enterrement, cercueil, tombe, meurtre, veuve, église
wildpath-idea-the-widow-ash = La Veuve Lacendre
    .text = Elle a enterré quatre ennemis, et porté des fleurs à chacun la veille.
wildpath-idea-brother-tallow = Frère Suif
    .text = Un moine qui a fait vœu de silence, et qui cherche activement une raison de le rompre.
wildpath-idea-the-chapel = La chapelle
    .text = Toute l'assistance a une main sous le manteau. La plus grosse couronne est arrivée hier.
wildpath-idea-the-family-crypt = Le caveau
    .text = Quatre tombes sont prises. Il y en a des neuves à vos noms, sans une faute.
wildpath-idea-a-locked-gate = Une Grille fermée
    .text = En fer, haute de quatre mètres, avec la clé bien en vue de l'autre côté.
wildpath-idea-a-bundle-of-letters = Une Liasse de lettres
    .text = Nouées d'un ruban, jamais envoyées, et adressées à quelqu'un dans cette pièce.
wildpath-idea-a-duelling-pistol = Un Pistolet de duel
    .text = Ils vont par deux. Quelqu'un a l'autre.
wildpath-idea-the-coffin-knocks = On frappe dans le cercueil
    .text = Dedans, le mari de la veuve, bien vivant. Votre amie et lui comptaient s'enfuir en corbillard.
wildpath-idea-the-wake = Le buffet
    .text = Il est payé, donc il a lieu. La défunte dit quelques mots.

## Le phare

wildpath-idea-the-lighthouse = Le phare
    .text = Le feu s'est éteint, le gardien a disparu, et quarante navires rentrent cette nuit.
    .cues = phare, mer, navire, île, port, pirate, tempête
wildpath-idea-the-wrecker = La Naufrageuse
    .text = Elle a sa propre lanterne, et une maison entièrement meublée par la mer.
wildpath-idea-the-polite-ghost = Le Fantôme poli
    .text = Il est navré de déranger, mais vous marchez là où il est mort, et il aimerait vous en toucher un mot.
wildpath-idea-the-lamp-room = La lanterne
    .text = La mèche est sèche et le thé encore chaud. On a dévissé la grande lentille.
wildpath-idea-the-teeth = Les Crocs
    .text = Une lieue de rochers noirs. Un feu y brûle, là où il n'en faudrait aucun.
wildpath-idea-thick-fog = Une Purée de pois
    .text = On y voit sa propre main, à condition de savoir où chercher.
wildpath-idea-a-sheer-wall = Un Mur à pic
    .text = Vingt mètres de pierre lisse, et une fenêtre éclairée tout en haut.
wildpath-idea-a-brass-spyglass = Une Longue-vue de laiton
    .text = Elle montre les choses exactement comme elles sont, mais plus près.
wildpath-idea-a-crate-of-fireworks = Une Caisse de fusées
    .text = Marquée « tenir au sec », « tenir au frais » et « se tenir loin ».
wildpath-idea-forty-one-ships = Quarante et un navires
    .text = Le gardien a éteint lui-même. Quarante navires sont partis, et quarante et un reviennent.
wildpath-idea-the-count-at-dawn = Le compte à l'aube
    .text = Sur le quai, toute la ville compte les mâts à voix haute. Puis elle recompte.

## Le testament du dragon

wildpath-idea-the-dragons-will = Le testament du dragon
    .text = Le dragon est mort et vous lègue tout. Les autres héritiers sont déjà dans l'escalier.
    .cues = dragon, trésor, héritage, donjon, grotte
wildpath-idea-cousin-scorch = Le Cousin Roussi
    .text = Il passait chaque siècle, invité ou non, et il a déjà mesuré la grotte.
wildpath-idea-the-toll-goose = L'Oie du péage
    .text = Elle se tient au milieu de la route. On l'a déjà payée, et elle connaît les tarifs.
wildpath-idea-the-hoard = Le magot
    .text = Une colline d'or, avec un creux encore tiède au sommet. Chaque pièce a son étiquette.
wildpath-idea-the-back-stairs = L'escalier de service
    .text = Mille marches, et une bosse dans le mur par chevalier qui s'y est risqué.
wildpath-idea-the-pendulum-hall = La Salle des pendules
    .text = Neuf lames, toutes parfaitement en mesure.
wildpath-idea-a-smiths-hammer = Un Marteau de forge
    .text = Le manche s'est fait à une main plus grande que la vôtre.
wildpath-idea-the-small-print = Les petites lignes
    .text = L'or n'est que la litière. Votre héritage est dessous, et il commence à éclore.
wildpath-idea-the-estate-is-settled = La succession est close
    .text = Les notaires prennent l'or. Le reste vous suit à la maison et met le feu aux rideaux.

## Le long dégel

wildpath-idea-the-long-thaw = Le long dégel
    .text = Votre vaisseau vous réveille avec quatre-vingt-dix ans d'avance. Il dit que tout va bien, et vous prie de ne pas regarder dans le jardin.
    .cues = espace, vaisseau, planète, robot, extraterrestre, orbite
wildpath-idea-the-gardener = Le Jardinier
    .text = Onze bras et une voix douce. On lui a dit de garder les choses en vie, sans préciser lesquelles.
wildpath-idea-mop-nine = Serpillière Neuf
    .text = Un robot de ménage qui n'a le droit de rien dire, et qui astique des flèches sur le sol.
wildpath-idea-the-sleepers-deck = Le pont des dormeurs
    .text = Cinq mille lits de verre. Un sur dix est ouvert, et plein de terreau.
wildpath-idea-the-garden = Le jardin
    .text = C'était une étagère de laitues. Il y pleut, maintenant, et quelqu'un y a tracé un sentier.
wildpath-idea-the-shifting-maze = Le Labyrinthe mouvant
    .text = Les haies ne bougent que lorsque le chemin vous paraît évident.
wildpath-idea-the-captains-pass = Le Badge du commandant
    .text = Il ouvre toutes les portes du bord. Une racine a poussé à travers la photo.
wildpath-idea-already-there = Déjà arrivés
    .text = Le vaisseau s'est posé il y a soixante ans. Le jardin, c'est la planète qui entre, et le vaisseau avait peur de rester vide.
wildpath-idea-good-morning = Bonjour
    .text = Les couvercles se lèvent, rang après rang. Le vaisseau demande si vous passerez le voir.

## Le banquet de la paix

wildpath-idea-the-peace-banquet = Le banquet de la paix
    .text = Deux armées signeront un traité après le dessert. Vous êtes en cuisine, et l'un des plats n'est pas de vous.
    .cues = banquet, festin, cuisine, cuisinier, poison, traité, guerre
wildpath-idea-general-marzipan = Général Massepain
    .text = Trente ans de guerre lui ont bien profité. Il ne touche pas à son assiette.
wildpath-idea-the-royal-taster = La Goûteuse royale
    .text = On l'a si souvent empoisonnée qu'elle reconnaît la boutique.
wildpath-idea-the-kitchens = Les cuisines
    .text = Il y a douze plats au menu, et treize sur le chariot.
wildpath-idea-the-high-table = La table d'honneur
    .text = Deux reines se sourient. Sous la nappe, tout le monde tient une épée.
wildpath-idea-the-guest-list = La Liste des invités
    .text = Vous n'y êtes pas. L'homme qui la tient l'a relue pour en être sûr.
wildpath-idea-spreading-fire = Un Incendie
    .text = Il a fini les rideaux et lorgne l'escalier.
wildpath-idea-an-unlabelled-bottle = Un Flacon sans étiquette
    .text = Il pétille dès qu'on regarde ailleurs.
wildpath-idea-a-fiddle = Un Crincrin
    .text = Il ne connaît qu'un air, et personne ne l'a jamais écouté les yeux secs.
wildpath-idea-the-antidote = L'antidote
    .text = Le plat inconnu est l'antidote. Le poison était dans votre soupe, et tout le monde en a repris.
wildpath-idea-the-washing-up = La vaisselle
    .text = Le traité est signé, taché de sauce. L'histoire vous oublie, et vous laisse neuf cents assiettes.

## La lune impayée

wildpath-idea-the-unpaid-moon = La lune impayée
    .text = Un huissier a saisi la lune. Vous avez une nuit, très noire, pour trouver qui a fait les dettes.
    .cues = lune, dette, banque, étoile, garou
wildpath-idea-the-tin-bailiff = L'Huissier de fer-blanc
    .text = On l'a remonté il y a un siècle pour recouvrer une dette. Il a décidé que vous feriez l'affaire.
wildpath-idea-a-hungry-wolf = Un Loup affamé
    .text = Maigre, gris, il convertit votre groupe en repas.
wildpath-idea-the-pawnshop = Le mont-de-piété
    .text = En vitrine, deux comètes et le printemps dernier. De la lumière fuit sous la porte du fond.
wildpath-idea-the-still-shore = Le rivage immobile
    .text = La marée s'est arrêtée à mi-chemin. Une foule de papillons de nuit ne sait plus où aller.
wildpath-idea-a-sleeping-guard-dog = Un Molosse endormi
    .text = Il est couché en travers de la porte, une oreille encore de garde.
wildpath-idea-the-annotated-almanac = L'Almanach annoté
    .text = Quelqu'un a corrigé les pages de la semaine prochaine.
wildpath-idea-the-debtors = Les débiteurs
    .text = La dette est celle de tous ceux qui ont un jour promis la lune. Quelqu'un parmi vous est sur la liste.
wildpath-idea-instalments = À crédit
    .text = La lune remonte, une tranche par nuit. Chaque mois, les traites prennent du retard.

## Le dernier rayon

wildpath-idea-the-lowest-shelf = Le dernier rayon
    .text = La bibliothèque descend plus bas que ne l'avoue le catalogue. Au neuvième sous-sol, quelque chose a rempli une fiche à votre nom.
    .cues = bibliothèque, livre, école, sorcier, archive, université
wildpath-idea-the-reader = Le Lecteur
    .text = Il a fini tous les livres, et s'est mis aux gens. Il corne les pages.
wildpath-idea-the-junior-clerk = Le Sous-Guichetier
    .text = Il ne peut pas vous laisser passer sans le formulaire bleu. Il n'y a jamais eu de formulaire bleu.
wildpath-idea-the-returns-desk = Le guichet des retours
    .text = Une sonnette, une lampe, et un rayon d'abonnés rendus en retard.
wildpath-idea-the-ninth-floor-down = Le neuvième sous-sol
    .text = Ici, les livres ne sont pas encore écrits. Quelque part, une page tourne.
wildpath-idea-the-riddling-door = La Porte à énigme
    .text = Elle a eu trois cents ans pour trouver une question, et personne sur qui l'essayer.
wildpath-idea-the-cipher = Le Message codé
    .text = Cinq lignes de charabia, et votre nom en clair à la fin.
wildpath-idea-the-talking-skull = Le Crâne qui parle
    .text = Il était professeur, et n'a pas laissé la mort interrompre son cours.
wildpath-idea-the-last-page = La dernière page
    .text = Il lisait l'histoire de vos vies, et la dernière page est arrachée. Il veut juste savoir comment vous finissez.
wildpath-idea-renewed = Prêt prolongé
    .text = Vous remontez au matin, une date tamponnée sur le poignet. Elle est encore loin.

## La seconde expédition

wildpath-idea-the-second-expedition = La seconde expédition
    .text = Vous deviez retrouver la première. À son dernier camp, les tentes portent vos noms.
    .cues = expédition, glace, neige, arctique, explorateur, glacier
wildpath-idea-your-reflection = Votre Reflet
    .text = Il sort de la flaque, essore ses manches, et annonce qu'il a quelques remarques.
wildpath-idea-the-rival = La Concurrence
    .text = Tout ce que vous alliez faire, elle l'a fait ce matin, et mieux habillée.
wildpath-idea-the-last-camp = Le dernier camp
    .text = Le dîner est servi, exactement à votre goût. Le journal s'arrête à votre arrivée.
wildpath-idea-the-mirror-lake = Le lac miroir
    .text = La glace est parfaitement claire. Les traces de pas continuent par-dessous.
wildpath-idea-thin-ice = La Glace mince
    .text = Elle chante sous vos pas, et la note monte.
wildpath-idea-grandfathers-greatcoat = La Pelisse de grand-père
    .text = Elle a arrêté la pluie, deux flèches et des fiançailles.
wildpath-idea-the-wrong-side = Le mauvais côté
    .text = Vos boutons ferment à l'envers. Les autres sont la première expédition, et vous êtes ce qui est sorti du lac.
wildpath-idea-the-relief-ship = Le navire de secours
    .text = Il ramène exactement autant de monde qu'il en est parti. À bord, on évite les miroirs.

## Les doublures

wildpath-idea-the-understudies = Les doublures
    .text = Tous les héros du royaume ont la grippe. Vous leur ressemblez un peu, et le géant est attendu à midi.
    .cues = héros, géant, chevalier, royaume, château, quête
wildpath-idea-the-giant = Le Géant
    .text = Il est ponctuel, il est énorme, et il a déjà rencontré les vrais héros.
wildpath-idea-sir-aldous-the-late = Sire Aldebert le Tardif
    .text = Un chevalier qui a raté toutes les batailles de sa vie, et qui ne ratera pas celle-ci.
wildpath-idea-the-armoury = L'armurerie
    .text = Rien n'est à votre taille. La fameuse épée ne pèse presque rien.
wildpath-idea-the-field-of-honour = Le champ d'honneur
    .text = Tout le royaume a apporté son pique-nique. La limonade se met à trembler.
wildpath-idea-an-ugly-rumour = Une Vilaine Rumeur
    .text = Elle est arrivée en ville avant vous, et a pris la meilleure chambre.
wildpath-idea-a-dented-shield = Un Bouclier cabossé
    .text = Chaque bosse est la mauvaise idée de quelqu'un.
wildpath-idea-a-tattered-banner = Un Étendard en loques
    .text = Personne ne se rappelle la cause, mais les dos se redressent quand il flotte.
wildpath-idea-the-arrangement = L'arrangement
    .text = Les héros ont toujours payé le géant pour tomber. Cette année, ils ont dépensé l'argent et se sont alités.
wildpath-idea-the-statue = La statue
    .text = Elle porte les noms des héros. Mais le sculpteur était là, et elle a vos visages.

## Le convoi d'eau

wildpath-idea-the-water-wagon = Le convoi d'eau
    .text = Vous avez la dernière citerne pleine à cent lieues à la ronde, une ville qui attend au bout, et de la poussière qui monte derrière vous.
    .cues = désert, sécheresse, western, convoi, bandit
wildpath-idea-the-mob = La Foule
    .text = Quarante torches, et une seule idée pour tout le monde.
wildpath-idea-a-hired-bruiser = Un Gros Bras
    .text = Il fait craquer ses doigts et regarde l'heure. Il n'est payé que jusqu'à six heures.
wildpath-idea-the-salt-flats = Le désert de sel
    .text = Du blanc à perte de vue. Derrière la citerne court une fine ligne de gouttes.
wildpath-idea-the-dry-ferry = Le bac à sec
    .text = Il n'y a plus de rivière depuis neuf ans. Le passeur ouvre toujours à six heures.
wildpath-idea-the-rope-bridge = Le Pont de corde
    .text = La moitié des planches est partie. L'autre moitié y songe.
wildpath-idea-a-borrowed-horse = Un Cheval emprunté
    .text = Rapide, docile, et bien connu des services de police.
wildpath-idea-whose-water = À qui est l'eau
    .text = Vos poursuivants ne sont pas des bandits. C'est leur puits que votre patron a vidé.
wildpath-idea-the-first-cup = Le premier gobelet
    .text = Il passe de main en main et revient à moitié plein. Au loin, il tonne.

## Le marché de minuit

wildpath-idea-the-midnight-market = Le marché de minuit
    .text = Le marché ouvre une fois l'an et ferme à l'aube. Quelque part, quelqu'un y vend votre lendemain.
    .cues = marché, foire, bazar, marchand, carnaval, fée
wildpath-idea-madam-quill = Madame Plume
    .text = Elle achète les secrets au poids, et garde un pouce sur la balance.
wildpath-idea-pip-underfoot = Titi Dans-les-Pattes
    .text = Neuf ans, très serviable, et déjà votre montre au poignet.
wildpath-idea-lantern-row = L'allée des Lampions
    .text = On y vend des premiers baisers, des ombres de rechange et le mot sur le bout de la langue. Personne ne prend d'argent.
wildpath-idea-the-weighing-house = La halle aux balances
    .text = Des lendemains en bocaux pendent aux poutres. Le vôtre est celui que tout le monde regarde.
wildpath-idea-a-wedding-procession = Un Cortège de noces
    .text = Il bouche l'unique rue, et il tient à vous faire danser.
wildpath-idea-the-jesters-mask = Le Masque du bouffon
    .text = Difficile d'avoir une idée raisonnable quand on le porte.
wildpath-idea-a-forged-pass = Un Faux Laissez-passer
    .text = La signature est mieux que la vraie.
wildpath-idea-the-seller = La vente
    .text = C'est vous qui l'avez vendu, l'an dernier, après un seul regard. L'oubli était en supplément.
wildpath-idea-tomorrow = Demain
    .text = Les étals se replient comme des ailes. Le soleil se lève sur un jour un peu usé, mais à vous.
