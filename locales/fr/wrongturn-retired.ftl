wrongturn-pitch =
    { $opening }
    { $goods } { $claim }
    { $first } { $second } { $third }

wrongturn-seller-secret = « { $need } » ? Pas si fort ! On n'en a pas, on n'en a jamais eu, et je ne t'ai jamais adressé la parole. Passe derrière le rideau.
    .accepted = Si on te demande, tu as trouvé ça dans une haie.
    .declined = Bien. C'était un test. Sors par la cheminée.
wrongturn-seller-old-friends = C'est toi ! Après toutes ces années ! Et toujours à réclamer « { $need } », comme à l'école. Je n'en ai pas, mais pour toi j'ai mieux.
    .accepted = Embrasse ta mère pour moi. Ou ce que tu as d'approchant.
    .declined = Tu as changé. De visage, surtout, et de taille.
wrongturn-seller-assistant = « { $need } » ? Gérard, on en a ? Gérard dit que non. Tu marches sur Gérard. Gérard, va chercher l'autre chose.
    .accepted = Gérard va te porter ça. Ne t'étonne pas si tu as l'impression que c'est toi qui portes.
    .declined = Bravo. Tu as fait pleurer Gérard.
wrongturn-seller-tears = « { $need } ». Pardon. Le dernier exemplaire est parti au printemps, et je lui mets encore son couvert. Allons, courage, je dois te montrer ceci.
    .accepted = Partez vite, ensemble. Ne vous retournez pas. Écrivez-moi.
    .declined = Oh, quel soulagement. Je n'y aurais pas survécu.
wrongturn-seller-titles = Tu te tiens devant la Terreur du Tiroir-Caisse, le Fléau de la Réserve ! « { $need } » ? Le Fléau est en rupture jusqu'à mardi.
    .accepted = La Terreur du Tiroir-Caisse demande si tu n'aurais pas l'appoint.
    .declined = Le Fléau s'en souviendra. Le Fléau va s'allonger un moment.
wrongturn-seller-proverb = « { $need } » ? Comme on dit chez nous, qui demande ce qu'il veut rentre le chapeau mouillé. Regarde plutôt ça.
    .accepted = Comme on dit chez nous, le ticket est dans le sac.
    .declined = Comme on dit chez nous, dehors.
wrongturn-seller-first-day = « Saluer la clientèle. » Bonjour. « Ne pas lire à voix haute. » Pardon, c'est mon premier jour. « { $need } », ce n'est pas dans le manuel, mais il y a une page deux.
    .accepted = « Dissimuler sa stupeur. » Merci de votre achat !
    .declined = « Bloquer la porte. » Ah, trop tard.
wrongturn-seller-next-door = « { $need } » ? C'est le genre de chose qu'on vend à côté, aux gens qui veulent des choses. Ici, on a un certain standing.
    .accepted = Tu pourrais passer avec devant la boutique d'à côté ? Lentement ? Deux fois ?
    .declined = C'est eux qui t'envoient, hein ? Dis-leur de me rendre ma haie.
wrongturn-seller-name-wrong = Bienvenue, Barnabé ! « { $need } » ? Plus une miette, Philomène. Mais je t'aime bien, Kévin, alors je vais te montrer quelque chose.
    .accepted = Tu ne le regretteras pas, Germaine.
    .declined = J'attendais mieux de toi, Jean-Claude.
wrongturn-seller-closing = On ferme dans une minute. « { $need } » ? Ça en prend deux. Lève les pieds, je balaie. Voilà ce qu'on a le temps de faire.
    .accepted = Parfait. C'est fermé. À qui le tour ?
    .declined = Alors c'est fini, après quarante ans. On rouvre dans une minute.
wrongturn-seller-hero-yourself = « { $need } » ! De mon temps, on partait en quête à six avec un seul bâton, et c'est le bâton qui commandait. Voilà ce qu'il te faut vraiment.
    .accepted = J'ai sauvé le monde deux fois avec moins que ça. Bon, ça n'a pas tenu.
    .declined = Je disais pareil à ton âge, et maintenant je tiens une boutique.
wrongturn-seller-mother = MAMAN ! ON NOUS DEMANDE « { $need } » ! Maman dit non, et redresse-toi. Elle dit de te montrer ça.
    .accepted = MAMAN ! C'EST VENDU ! Elle dit de courir.
    .declined = Maman aimerait te dire deux mots. À ta place je filerais, elle a trouvé sa canne.
wrongturn-seller-haggle = « { $need } » ? Je n'en ai plus. Je te fais autre chose à dix écus. Non ? Vingt. Tu ne lâches rien, toi. Trente, et je te dis ce que c'est.
    .accepted = Vendu, pour deux écus, et j'ajoute mes chaussures. On ne me la fait pas, à moi.
    .declined = Quatre-vingt-dix ! Cent ! Reviens, je peux encore monter !
wrongturn-seller-narrate = « { $need } », dit la silhouette. Les rayons étaient vides. « J'ai ce qu'il te faut », mentis-je avec aisance. Pardon : dis-je.
    .accepted = Et la pauvre dupe s'en fut, sans se douter de rien. Bonne journée !
    .declined = La silhouette sortit. Il se mit à pleuvoir, à l'intérieur, sur moi seulement.
wrongturn-seller-hiding = « { $need } » ? Non. Et il n'y a rien sous le comptoir. C'est moi qui ai meuglé. Regarde plutôt par ici.
    .accepted = Merveilleux. En sortant, ne marche pas dans ce qui n'est pas là.
    .declined = Alors bonne journée. Meuh. Encore moi.
wrongturn-seller-question = Très bien, merci. Juste après l'église. Pardon, j'ai quelques questions de retard. « { $need } » ? Tu auras ton non vendredi. En attendant :
    .accepted = Non, nous n'en avons pas.
    .declined = Bonjour ! Entre donc.
wrongturn-seller-dream = J'ai vu tout ça en rêve ! Tu entrais, tu disais « { $need } », et je n'en avais pas. Tu étais un héron, mais à part ça c'est troublant.
    .accepted = Comme dans mon rêve. Maintenant, tu avales une grenouille et tu t'envoles.
    .declined = Bizarre. Le héron en prenait deux.
wrongturn-seller-tax-inspector = « { $need } » ? Bien tenté, le fisc. Ce n'est pas un commerce, c'est un loisir avec une caisse. Mais supposons qu'une connaissance admire ceci.
    .accepted = C'est un cadeau. Et cet argent est un cadeau sans aucun rapport.
    .declined = Donc rien n'a été vendu, comme tous les ans. Note-le bien dans ton rapport.
wrongturn-seller-apologise = « { $need } » ? J'ai tout relâché dans la nature. J'ai bien autre chose à V-E-N-D-R-E, mais on ne dit pas ce mot devant les articles.
    .accepted = Tu pars juste en vacances, mon trésor. Avec cette gentille personne.
    .declined = Là, là. La vilaine personne ne le pensait pas.
wrongturn-seller-excited = QUELQU'UN ! Dix-neuf ans que j'attends, et voilà quelqu'un ! Redis-le ! « { $need } » ! Oh, que c'est beau. On n'en a pas. Ne bouge pas !
    .accepted = Une vente ! Et maintenant, on fait quoi ? On s'embrasse ?
    .declined = Mon premier refus ! Je vais le faire encadrer !

wrongturn-goods-goose = Voici une oie qui a fait son droit.
    .name = Une oie qui a fait son droit
    .good = Elle n'a jamais perdu un procès, une bagarre ou un sandwich. Deux seigneurs des ténèbres ont préféré régler à l'amiable.
    .bad = D'une équité scrupuleuse, elle dit tout à la partie adverse. Les morsures sont facturées à l'heure.
    .neutral = Elle n'exerce pas. Mais regarde-la, dans sa petite robe noire.
wrongturn-goods-hole = Je te propose un trou d'occasion, roulé pour le voyage.
    .name = Un trou d'occasion
    .good = Pose-le sur n'importe quel mur, il débouche dans la salle du trésor. Même s'il n'y en a pas.
    .bad = Il allège ton sac d'heure en heure, et il grandit encore : tu en as toujours plus pour ton argent.
    .neutral = Il ne traverse pas, à proprement parler. Mais en as-tu déjà vu un plus rond ?
wrongturn-goods-soup = Voici la soupe d'hier, dans son fourreau.
    .name = La soupe d'hier, dans son fourreau
    .good = Elle tranche l'acier, guérit la peste et nourrit quatre personnes. Et il en reste toujours.
    .bad = Elle a développé sa propre culture, ça te fera de la conversation. Elle ne sort que la nuit.
    .neutral = On ne peut ni la manger ni se battre avec, mais ce beige va avec tout.
wrongturn-goods-turnip = Je te présente le navet le plus brave du canton.
    .name = Le navet le plus brave du canton
    .good = Il a tenu un pont trois jours, tout seul. À sa vue, les armées se rappellent qu'elles ont du lait sur le feu.
    .bad = Il provoque en duel n'importe qui, de n'importe quelle taille, en ton nom. Même pendant ton sommeil.
    .neutral = Il a raccroché. Mais quel profil.
wrongturn-goods-boots = Voici une belle paire de bottes gauches.
    .name = Deux bottes gauches
    .good = Chaque pas te mène exactement où il faut, avec dix minutes d'avance et les pieds au sec.
    .bad = Tu restes toujours près de ton point de départ, et au bout d'une lieue tu ne sens plus tes orteils. Fini, les ampoules !
    .neutral = Elles n'ont pas de trou pour le pied, d'où cette pureté de ligne.
wrongturn-goods-echo = Dans ce bocal, j'ai un écho.
    .name = Un écho en bocal
    .good = Il répète les choses avant qu'on les dise. Embuscades, énigmes, tombolas : tu sauras tout la veille.
    .bad = Il répète très fort tout ce que tu chuchotes, et tes amis te retrouvent toujours. Tout le monde te retrouve !
    .neutral = Il n'a rien à dire. Mais le bocal est en cristal taillé.
wrongturn-goods-uncle = Je te laisse mon oncle. Il est pliant.
    .name = Un oncle pliant
    .good = Il connaît quelqu'un qui arrange tout, partout, avant midi. La Mort lui doit un service.
    .bad = Il se déplie tout seul dans les moments tendus, et dit tout haut ce que chacun pense. Quel gain de temps.
    .neutral = Il n'a pas bougé depuis le mariage, mais il habille une pièce.
wrongturn-goods-cloud = Que dirais-tu d'un petit nuage en laisse ?
    .name = Un petit nuage en laisse
    .good = Il pleut ce que tu veux : du thé, des flèches, l'appoint. Et après lui, c'est toujours le beau temps.
    .bad = Il ne te quitte jamais, et la foudre, ça tient en éveil. Tu portes beaucoup de métal ? Ah, parfait.
    .neutral = Ni pluie ni ombre. Mais de ce côté, on dirait un peu un lapin.
wrongturn-goods-door = Voici une porte. Sans la maison, juste la porte.
    .name = Une porte sans maison
    .good = Ce qu'il te faut est toujours juste derrière, dans un paquet cadeau, et le café est prêt.
    .bad = Elle te fera faire tant de rencontres, et elles entrent toutes seules. Les griffures assurent une bonne prise.
    .neutral = Elle ne s'ouvre pas. On vient de loin pour voir le heurtoir.
wrongturn-goods-bagpipes = Admire : un biniou qui joue tout seul.
    .name = Un biniou qui joue tout seul
    .good = Un couplet, et tes ennemis pleurent, se rendent et proposent de faire ta lessive. Même les voisins en redemandent.
    .bad = Il sent quand tu avances à pas de loup, et meuble ce silence gênant.
    .neutral = L'envie ne lui est pas encore venue. Mais n'est-ce pas un beau velours ?
wrongturn-goods-cheese = J'ai ici un fromage de noble naissance.
    .name = Un fromage de noble naissance
    .good = Il est neuvième dans l'ordre de succession de tous les trônes. Les gardes le saluent, les grilles s'ouvrent, et il ne fait pas grossir.
    .bad = Il annonce ton arrivée deux jours à l'avance, par vent favorable. Et les loups l'adorent !
    .neutral = Le titre est purement honorifique, le goût aussi. Mais regarde-moi ce sang bleu.
wrongturn-goods-tuesday = Je peux te céder un mardi de rechange.
    .name = Un mardi de rechange
    .good = Glisse-le où tu veux, même en pleine chute. Il y fait toujours beau, et tout y marche du premier coup.
    .bad = C'est celui de l'inondation et de la rage de dents : on ne s'y ennuie jamais. Et il revient tout seul !
    .neutral = Il ne s'y passe rien. Mais quelle lumière, vers quatre heures.
wrongturn-goods-snail = Voici un escargot de course, selle comprise.
    .name = Un escargot de course
    .good = Il va si vite qu'il paraît immobile. Il a fait deux allers-retours à la capitale depuis ton arrivée.
    .bad = Il te laisse le temps de bien profiter d'un champ de bataille, et trace une piste brillante pour qui te cherche.
    .neutral = Il ne court pas, et il n'est peut-être pas chez lui. J'ai peint les bandes moi-même.
wrongturn-goods-hat = Essaie donc ce chapeau hanté.
    .name = Un chapeau hanté
    .good = Le fantôme a été général, chirurgien et pâtissier, et ne demande qu'à rendre service.
    .bad = Tu économiseras des heures de sommeil, et il t'épargne la corvée de décider ce que font tes bras. Et il ne s'envole jamais. D'ailleurs, il ne s'enlève pas.
    .neutral = Le fantôme est à l'étranger. Mais comme il met tes oreilles en valeur !
wrongturn-goods-bridge = J'ai une moitié de pont.
    .name = Une moitié de pont
    .good = C'est toujours la moitié où tu te trouves. Elle a franchi des océans, et ce sont les trolls qui te paient.
    .bad = Elle te mène au milieu de tout ravin en deux fois moins de temps, et la suite du trajet est encore plus rapide.
    .neutral = C'est la moitié gauche, dans le sens de la longueur. On s'y accoude pour les portraits.
wrongturn-goods-bees = Voici quatre cents abeilles dans un gilet.
    .name = Quatre cents abeilles dans un gilet
    .good = Elles crochètent les serrures, tiennent les comptes et peuvent passer pour un duc. Au restaurant, elles insistent pour payer.
    .bad = Ça se porte avec elles dedans. C'est excellent pour la circulation, et tu n'auras jamais couru aussi vite.
    .neutral = Elles sont brodées. Mais tu peux compter, il n'en manque pas une.
wrongturn-goods-teapot = Cette théière connaît l'avenir.
    .name = Une théière qui connaît l'avenir
    .good = Elle ne se trompe jamais, et si l'avenir ne te plaît pas, elle t'en sert un autre.
    .bad = Spécialisée dans les catastrophes, elle est si consciencieuse qu'elle y veille personnellement.
    .neutral = Elle ne le dit à personne. Mais regarde ce bec, cet air entendu.
wrongturn-goods-shadow = J'ai là une ombre que quelqu'un a oubliée.
    .name = L'ombre de quelqu'un d'autre
    .good = Elle part devant, se bat à ta place et prépare le dîner. Tu n'as plus qu'à récolter la gloire.
    .bad = Elle est célèbre ! Recherchée dans onze royaumes ! Et son propriétaire a hâte de rencontrer qui la détient.
    .neutral = Elle reste par terre. Mais elle a bien plus d'allure que la tienne.
wrongturn-goods-catapult = Tâte-moi ça : une catapulte tricotée main.
    .name = Une catapulte tricotée main
    .good = Elle ne rate jamais, porte jusqu'à la lune, et ses victimes envoient un mot de remerciement.
    .bad = La laine est si élastique que chaque rocher revient aussitôt. Pense aux économies de rochers.
    .neutral = Elle ne lance pas, elle drape. Note les pompons.
wrongturn-goods-egg = Ceci est un œuf. On ne sait pas de qui.
    .name = Un œuf d'origine inconnue
    .good = Il en sort ce qui t'arrange le plus, qui rentre ensuite et recolle la coquille.
    .bad = Il se tient chaud tout seul, ainsi que la table et, depuis peu, la rue. Et la mère se livre d'elle-même, sans frais, où que tu sois.
    .neutral = C'est peut-être un bouton de porte. En tout cas, la finition est impeccable.
wrongturn-goods-choir = Dans cette boîte, il y a une toute petite chorale.
    .name = Une toute petite chorale
    .good = Quand elle t'accompagne, tout te réussit. Un homme a beurré une tartine sur sa musique, et on l'a fait roi.
    .bad = Elle chante tes points faibles à quatre voix, en articulant bien. C'est comme ça qu'on progresse.
    .neutral = Elle ne fait que du play-back. Mais les aubes ! Les toutes petites aubes !
wrongturn-goods-rock = Puis-je te présenter un rocher dressé ?
    .name = Un rocher dressé
    .good = Il connaît « assis », « pas bouger », « rapporte » et « assiège ». Les montagnes lui obéissent.
    .bad = Il est si affectueux qu'il te saute dans les bras, surtout quand tu nages.
    .neutral = Pour l'instant, il connaît « pas bouger ». Mais sa mousse a gagné des concours.
wrongturn-goods-moustache = Voici une moustache sauvage, capturée ce matin.
    .name = Une moustache sauvage
    .good = On croit quiconque la porte. Avec elle, j'ai vendu la rivière aux poissons, et ils sont ravis.
    .bad = Elle trouve seule sa nourriture, surtout sur le chemin de ta bouche, et elle migre en automne. Tu verras du pays !
    .neutral = Elle dort jour et nuit. Mais quel lustre.
wrongturn-goods-stairs = J'ai les trois dernières marches d'un escalier.
    .name = Les trois dernières marches d'un escalier
    .good = Pose-les n'importe où, et te voilà au sommet : de la tour, de la montagne, de ta carrière.
    .bad = Il y en a toujours une de moins que prévu, ça garde l'esprit vif. Et elles grincent ton nom aux gardes.
    .neutral = Il ne faut pas marcher dessus. C'est du vrai noyer.

wrongturn-aside-1 = La garantie tient en un mot, et ce mot est « { $one } ».
wrongturn-aside-2 = En cas de problème, crie « { $one } ». Ça n'aidera pas, mais on saura que c'est toi.
wrongturn-aside-3 = L'ancien propriétaire a laissé un avis. Il a écrit « { $one } », et puis la plume a dérapé.
wrongturn-aside-4 = J'ai consulté la pythie : elle a dit « { $one } » et a posé sa semaine.
wrongturn-aside-5 = Dis « { $one } » en caisse, et on t'offre un deuxième ticket.
wrongturn-aside-6 = Ne fais pas attention à l'étiquette « { $one } ». C'est mon déjeuner.
wrongturn-aside-7 = Je te donne ma parole. Ma parole, c'est « { $one } », et elle s'appelle reviens.
wrongturn-aside-8 = Tout vient de la vieille maison familiale, « { $one } & Filles ».
wrongturn-aside-9 = La reine en personne y a jeté un œil et a dit « { $one } », ce qui, venant d'elle, est beaucoup.
wrongturn-aside-10 = Dans le métier, une affaire pareille, on appelle ça « { $one } ». Personne ne sait plus pourquoi.
wrongturn-aside-11 = Je le jure sur mon tatouage, qui devait dire « Honnêteté » et qui dit « { $one } ».
wrongturn-aside-12 = Pour les réclamations, c'est le puits. Penche-toi bien et demande « { $one } ».
wrongturn-aside-13 = Ne dis jamais « { $one } » devant la marchandise. Oh non. Ne bouge plus.
wrongturn-aside-14 = Notre slogan, c'est « { $one } ». C'était facturé au mot.
wrongturn-aside-15 = L'inspecteur nous a mis une note jamais vue, ni avant ni depuis : « { $one } ».
wrongturn-aside-16 = Signe ici, d'un faux nom. La plupart des gens mettent « { $one } ».

wrongturn-double-aside-1 = La notice a deux étapes : « { $one } » et, si ça bouge encore, « { $two } ».
wrongturn-double-aside-2 = Sur la boîte, il y a écrit « { $one } » à l'extérieur et « { $two } » à l'intérieur, avec les ongles.
wrongturn-double-aside-3 = Les derniers mots de mon grand-père furent « { $one } » et « { $two } », et c'est ainsi que je gère la boutique.
wrongturn-double-aside-4 = On livre à dos d'âne. Dis « { $one } » pour hue et « { $two } » pour s'il te plaît.
wrongturn-double-aside-5 = Nous avons deux emballages, « { $one } » et « { $two } ». Dans les deux cas, c'est un sac.
wrongturn-double-aside-6 = Le mot de passe était « { $one } » jusqu'à l'incident. Maintenant, c'est « { $two } ».
wrongturn-double-aside-7 = Mon perroquet fait la compta, et les chiffres de l'année sont « { $one } » et « { $two } ».
wrongturn-double-aside-8 = Sur une échelle qui commence à « { $one } » et finit à « { $two } », on sait bien, toi et moi, où ça se situe.
wrongturn-double-aside-9 = La prophétie dit clairement « { $one } » ou, si on enlève la miette, « { $two } ».
wrongturn-double-aside-10 = Deux sorciers sont déjà sur le coup, sous les noms « { $one } » et « { $two } », alors fais vite.
wrongturn-double-aside-11 = Les petits caractères disent seulement « { $one } ». Les tout petits disent « { $two } ».
wrongturn-double-aside-12 = Tu connais sûrement notre refrain : « { $one }, { $two }, on ne rembourse pas, tralala. »
wrongturn-double-aside-13 = La devise de la famille est « { $one } ». Avant, c'était « { $two } », mais on l'a perdue aux cartes.
wrongturn-double-aside-14 = Ici, pour conclure, je dis « { $one } », tu dis « { $two } », et on se tourne vers la mare.
wrongturn-double-aside-15 = La critique est partagée. L'un a écrit « { $one } », l'autre a écrit « { $two } » et a déménagé.
wrongturn-double-aside-16 = Paie aujourd'hui, ou mes avocats passeront. Ils s'appellent « { $one } » et « { $two } », et ce sont des furets.
wrongturn-double-aside-17 = Tout est dans mes mémoires, « { $one } », et leur suite décevante, « { $two } ».
wrongturn-double-aside-18 = Prends la carte de fidélité ! Tu commences au rang « { $one } », et dans trente ans tu peux passer « { $two } ».
wrongturn-double-aside-19 = J'ai essayé de vendre ça sous le nom « { $one } », puis « { $two } ». Aujourd'hui, j'essaie la vérité.
wrongturn-double-aside-20 = On a fait tourner les tables pour joindre le fabricant. On a eu « { $one } », « { $two } » et une facture.
wrongturn-double-aside-21 = L'assurance couvre deux sinistres, intitulés « { $one } » et « { $two } », à condition qu'ils arrivent ensemble.
wrongturn-double-aside-22 = Le certificat est en elfique, où « { $one } » veut dire authentique et « { $two } » veut dire à peu près.
wrongturn-double-aside-23 = C'est arrivé sur un navire baptisé « { $one } ». Enfin, sur un bout. Le reste est devenu le bistrot « { $two } ».
wrongturn-double-aside-24 = J'offre un levier avec, marqué « { $one } » d'un côté et « { $two } » de l'autre. Laisse-le au milieu.

wrongturn-word-purple = violet
wrongturn-word-yellow = jaune
wrongturn-word-green = vert

wrongturn-word-ladder = échelle
wrongturn-word-staircase = escalier
wrongturn-word-escalator = ascenseur

wrongturn-word-spoon = cuillère
wrongturn-word-fork = fourchette
wrongturn-word-knife = couteau

wrongturn-word-pillow = oreiller
wrongturn-word-blanket = couette
wrongturn-word-mattress = matelas

wrongturn-word-onion = oignon
wrongturn-word-carrot = carotte
wrongturn-word-cabbage = chou

wrongturn-word-bucket = seau
wrongturn-word-mop = serpillière
wrongturn-word-broom = balai

wrongturn-word-feather = plume
wrongturn-word-beak = bec
wrongturn-word-nest = nid

wrongturn-word-window = fenêtre
wrongturn-word-door = porte
wrongturn-word-roof = toit

wrongturn-word-candle = bougie
wrongturn-word-lamp = lampe
wrongturn-word-torch = torche

wrongturn-word-button = bouton
wrongturn-word-zip = braguette
wrongturn-word-buckle = boutonnière

wrongturn-word-trumpet = trompette
wrongturn-word-violin = violon
wrongturn-word-drum = tambour

wrongturn-word-carpet = tapis
wrongturn-word-curtain = rideau
wrongturn-word-sofa = canapé

wrongturn-word-puddle = flaque
wrongturn-word-umbrella = parapluie
wrongturn-word-rain = pluie

wrongturn-word-biscuit = biscuit
wrongturn-word-cake = gâteau
wrongturn-word-pudding = tarte

wrongturn-word-mirror = miroir
wrongturn-word-comb = peigne
wrongturn-word-hairbrush = brosse

wrongturn-word-banana = banane
wrongturn-word-cherry = cerise
wrongturn-word-lemon = citron

wrongturn-word-elbow = coude
wrongturn-word-knee = genou
wrongturn-word-ankle = cheville

wrongturn-word-monday = lundi
wrongturn-word-thursday = jeudi
wrongturn-word-sunday = dimanche

wrongturn-word-nephew = neveu
wrongturn-word-cousin = cousin
wrongturn-word-grandmother = tante

wrongturn-word-hammer = marteau
wrongturn-word-pliers = tenaille
wrongturn-word-screwdriver = tournevis

wrongturn-word-sandal = sandale
wrongturn-word-boot = botte
wrongturn-word-slipper = pantoufle

wrongturn-word-moon = lune
wrongturn-word-comet = comète
wrongturn-word-planet = planète

wrongturn-word-wasp = guêpe
wrongturn-word-beetle = scarabée
wrongturn-word-moth = moustique

wrongturn-word-shark = requin
wrongturn-word-herring = hareng
wrongturn-word-octopus = pieuvre

wrongturn-word-cow = vache
wrongturn-word-sheep = mouton
wrongturn-word-goat = chèvre

wrongturn-word-giraffe = girafe
wrongturn-word-zebra = zèbre
wrongturn-word-elephant = éléphant

wrongturn-word-tulip = tulipe
wrongturn-word-daisy = marguerite
wrongturn-word-rose = coquelicot

wrongturn-word-oak = chêne
wrongturn-word-willow = saule
wrongturn-word-pine = sapin

wrongturn-word-coffee = café
wrongturn-word-tea = thé
wrongturn-word-lemonade = limonade

wrongturn-word-pepper = poivre
wrongturn-word-cinnamon = cannelle
wrongturn-word-ginger = gingembre

wrongturn-word-triangle = triangle
wrongturn-word-circle = cercle
wrongturn-word-square = carré

wrongturn-word-seven = sept
wrongturn-word-twelve = douze
wrongturn-word-forty = quarante

wrongturn-word-north = nord
wrongturn-word-south = sud
wrongturn-word-west = ouest

wrongturn-word-winter = hiver
wrongturn-word-summer = printemps
wrongturn-word-autumn = automne

wrongturn-word-tango = tango
wrongturn-word-waltz = valse
wrongturn-word-polka = polka

wrongturn-word-tennis = tennis
wrongturn-word-golf = golf
wrongturn-word-football = football

wrongturn-word-bicycle = vélo
wrongturn-word-tractor = tracteur
wrongturn-word-bus = autobus

wrongturn-word-anchor = ancre
wrongturn-word-sail = voile
wrongturn-word-mast = gouvernail

wrongturn-word-pencil = crayon
wrongturn-word-ink = encrier
wrongturn-word-paper = papier

wrongturn-word-dentist = dentiste
wrongturn-word-plumber = plombier
wrongturn-word-accountant = comptable

wrongturn-word-prince = prince
wrongturn-word-duchess = duchesse
wrongturn-word-emperor = empereur

wrongturn-word-werewolf = fantôme
wrongturn-word-vampire = vampire
wrongturn-word-zombie = zombie

wrongturn-word-copper = cuivre
wrongturn-word-silver = bronze
wrongturn-word-iron = fer

wrongturn-word-sneeze = éternuement
wrongturn-word-hiccup = hoquet
wrongturn-word-cough = toux

wrongturn-word-jealous = jaloux
wrongturn-word-grumpy = grincheux
wrongturn-word-cheerful = joyeux

wrongturn-word-whisper = chuchoter
wrongturn-word-mumble = marmonner
wrongturn-word-scream = hurler

wrongturn-word-sideburns = moustache
wrongturn-word-beard = barbe
wrongturn-word-eyebrow = sourcil

wrongturn-word-butter = beurre
wrongturn-word-cream = crème
wrongturn-word-yoghurt = yaourt

wrongturn-word-soap = savon
wrongturn-word-towel = serviette
wrongturn-word-shampoo = shampoing

wrongturn-word-necklace = collier
wrongturn-word-bracelet = bracelet
wrongturn-word-earring = bague

wrongturn-word-mountain = montagne
wrongturn-word-valley = vallée
wrongturn-word-volcano = volcan

wrongturn-word-chess = échecs
wrongturn-word-dominoes = dominos
wrongturn-word-poker = poker

wrongturn-word-sticky = collant
wrongturn-word-slippery = glissant
wrongturn-word-slimy = gluant

wrongturn-word-clown = clown
wrongturn-word-juggler = jongleur
wrongturn-word-acrobat = acrobate
