wrongturn-title = Wrongturn
wrongturn-summary = Impro comique : un héros fait ses courses dans un village qui n'a rien pour les héros. De 3 à 12, ou en solo avec des robots ; 15 à 45 minutes.
wrongturn-part-adventurer = l'Aventurier
wrongturn-part-mayor = le Maire
wrongturn-part-npc = un PNJ
wrongturn-cast-adventurer =
    { $count ->
        [one] **Aventurier :** { $names }
       *[other] **Aventuriers :** { $names }
    }
wrongturn-cast-mayor =
    { $count ->
        [one] **Maire :** { $names }
       *[other] **Maires :** { $names }
    }
wrongturn-cast-npc =
    { $count ->
       *[other] **PNJ :** { $names }
    }
wrongturn-earlier = { $name } (auparavant)
wrongturn-as-shopkeeper = { $name }, alias { $shopkeeper }
wrongturn-described = **{ $name }.** { $about }
wrongturn-counted-need =
    { $copies ->
        [1] **{ $need }**
        [2] **{ $need }** (deux fois)
       *[other] **{ $need }** ({ $copies } fois)
    }
wrongturn-rating-family = famille
    .meaning = pour tous les âges
wrongturn-rating-teen = ados
    .meaning = un peu osé, au pire
wrongturn-rating-adult = adultes
    .meaning = pour les grandes personnes

wrongturn-button-join = Jouer un PNJ
wrongturn-button-be-adventurer = Jouer l'Aventurier
wrongturn-button-be-mayor = Jouer le Maire
wrongturn-button-begin = Commencer
wrongturn-button-words = Écrire mes mots
wrongturn-button-numbers = Écrire les nombres
wrongturn-button-detail = Ajouter un détail
wrongturn-button-reroll = Autre village
wrongturn-button-repeats = Changer un doublon
wrongturn-button-roll-need = Nouveau tirage
wrongturn-button-visit = Chez { $npc }
wrongturn-button-plan = Choisir le Besoin
wrongturn-button-offer = Noter l'offre
wrongturn-button-line-as-offer = En faire mon offre
wrongturn-button-redraw = Tirer un autre mot
wrongturn-button-nudge =
    { $again ->
        [true] Un autre coup de pouce
       *[false] Un coup de pouce
    }
wrongturn-button-portrait = Portrait
wrongturn-button-guess = Deviner le mot
wrongturn-button-no-guess = Ne pas deviner
wrongturn-button-clue =
    { $clue ->
        [1] Un indice
       *[other] Encore un indice
    }
wrongturn-button-accept = Accepter
wrongturn-button-decline = Refuser
wrongturn-button-close-enough = Ça compte
wrongturn-button-reveal = Révéler
wrongturn-button-next-card = Carte suivante
wrongturn-button-reveal-early = Finir et révéler…
wrongturn-button-reveal-now = Finir et révéler

wrongturn-board-lobby = **Accueil : { $seated } à table**, { $max } places en tout
wrongturn-board-premise = L'**Aventurier** fait ses courses. Les autres sont des **PNJ**, qui ont autre chose à vendre. Le reste s'apprend en jouant.
wrongturn-board-more-players =
    { $missing ->
        [one] On attend encore { $missing } personne : appuie sur **{ BOARD("wrongturn-button-join") }**. Ensuite, { $host } appuie sur **{ BOARD("wrongturn-button-begin") }**.
       *[other] On attend encore { $missing } personnes : appuie sur **{ BOARD("wrongturn-button-join") }**. Ensuite, { $host } appuie sur **{ BOARD("wrongturn-button-begin") }**.
    }
wrongturn-board-begin = On attend { $host }, qui appuiera sur **{ BOARD("wrongturn-button-begin") }** quand tout le monde sera là.
wrongturn-board-rating = Public : { $rating } ({ $meaning }).
wrongturn-board-mayor =
    { $numbersBy ->
        [mayor] Le Maire est un PNJ qui a quelques corvées, et qui écrit les cartes.
       *[bot] Le Maire est un PNJ qui a quelques corvées.
    }
wrongturn-board-unclaimed = Les rôles restants sont tirés au sort.
wrongturn-board-hat =
    {""}**Remplissez le chapeau**
    Chaque PNJ donne 2 ou 3 mots secrets, et en tirera un plus tard, pour bâtir sa boutique autour.
wrongturn-board-words = On attend { $npcs } : bouton **{ BOARD("wrongturn-button-words") }**.
wrongturn-board-computer-words = Les robots cherchent des mots. Les boutiques ouvrent dans un instant.
wrongturn-board-numbers = On attend { $mayor } pour écrire les cartes.
wrongturn-board-first-visit =
    { $count ->
        [one] **Par où commencer ?** { $count } boutique à voir
       *[other] **Par où commencer ?** { $count } boutiques à voir
    }
wrongturn-board-next-visit =
    { $count ->
        [one] **Et maintenant ?** Encore { $count } boutique
       *[other] **Et maintenant ?** Encore { $count } boutiques
    }
wrongturn-board-pick = On attend { $adventurer } : choisis un PNJ. Il te faut : { $need }.
wrongturn-board-visit = **Chez { $npc }**
wrongturn-board-scene =
    { $pace ->
        [voice] On attend { $both } : jouez la scène à voix haute.
       *[other] On attend { $both } : jouez la scène ici, par écrit.
    }
wrongturn-board-computer-pitch = { $npc } farfouille sous le comptoir…
wrongturn-board-choices =
    { $both ->
        [true] On attend { $adventurer }, qui a deux choix à faire :
       *[false] On attend { $adventurer }, qui a encore un choix à faire :
    }
wrongturn-board-ready =
    {""}**Les courses sont faites**
    On attend { $adventurer } pour retourner la première carte. Ensuite, les offres ne changent plus.
wrongturn-board-revealing =
    { $count ->
    [one] **Plus qu'une carte**
        On attend { $name } pour la retourner, et connaître le sort du monde.
   *[other] **Encore { $count } cartes**
        On attend { $name } pour retourner la suivante.
    }
wrongturn-board-no-adventurer =
    {""}**L'Aventurier n'est plus là**
    { $early ->
        [true] On attend { $host } : donne la place à quelqu'un qui n'a vu aucune carte, ou appuie sur **{ BOARD("wrongturn-button-reveal-early") }** pour finir avec ce qu'il y a dans le sac.
       *[false] On attend { $host } : donne la place à quelqu'un qui n'a vu aucune carte, ou appuie sur **{ BOARD("wrongturn-button-reveal") }** pour finir avec ce qu'il y a dans le sac.
    }
wrongturn-board-end =
    {""}**Racontez ensemble.** { $question }
    { $pace ->
        [voice] -# Gardez les meilleures répliques avec `/game epilogue`. **{ BOARD("button-again") }** confie l'Aventurier à quelqu'un d'autre.
       *[other] -# Gardez les meilleures répliques avec **{ BOARD("button-epilogue") }**. **{ BOARD("button-again") }** confie l'Aventurier à quelqu'un d'autre.
    }
wrongturn-board-end-alone =
    {""}**À toi le mot de la fin.** { $question }
    { $pace ->
        [voice] -# Réponds avec `/game epilogue`, si tu veux. **{ BOARD("button-again") }** trouve un autre village, où tes proches peuvent te rejoindre.
       *[other] -# Réponds avec **{ BOARD("button-epilogue") }**, si tu veux. **{ BOARD("button-again") }** trouve un autre village, où tes proches peuvent te rejoindre.
    }
wrongturn-board-closed =
    {""}**Fermé**
    Cette partie a été arrêtée avant la fin. `/wrongturn start` en ouvre une autre.

wrongturn-evening =
    { $games ->
        [one] **Le bilan après { $games } partie**
       *[other] **Le bilan après { $games } parties**
    }
wrongturn-evening-results = - { $name } à l'aventure : { $totals }
wrongturn-evening-best =
    { $sales ->
        [one] - La bosse du commerce : **{ $names }**, avec { $sales } vente
       *[other] - La bosse du commerce : **{ $names }**, avec { $sales } ventes
    }
wrongturn-evening-waiting = - Le rôle de l'Aventurier attend encore : { $names }
wrongturn-evening-complete = - **Tout le monde a joué l'Aventurier.** Arrêtez là, ou refaites un tour.

wrongturn-outcome-lobby = La table se rassemble.
wrongturn-outcome-hat = Le chapeau se remplit.
wrongturn-outcome-visits = { $adventurer } fait ses courses à { $village }.
wrongturn-outcome-stopped = Les boutiques ont fermé plus tôt.
wrongturn-outcome-success = { $adventurer } a fait ses courses à { $village }, et a sauvé le monde ({ $total }).
wrongturn-outcome-failure = { $adventurer } a fait ses courses à { $village }, et a condamné le monde ({ $total }).
wrongturn-outcome-zero = { $adventurer } a fait ses courses à { $village }, et quelqu'un d'autre a sauvé le monde ({ $total }).

wrongturn-chore-numbers = { $names } : en tant que Maire, tu écris les cartes.
wrongturn-chore-reroll = { $names } : en tant que Maire, tu peux changer de village.
wrongturn-chore-repeats = { $names } : ta liste a un doublon, que tu peux garder.
wrongturn-chore-offer = { $names } : que proposes-tu à la place ? Ça servira pour la fin.
wrongturn-chore-close-enough = { $names } : la réponse était-elle presque juste ?

wrongturn-lesson-cards = La carte secrète de chaque PNJ, sous **{ BOARD("button-sheet") }**, dit ce que vaut sa marchandise, de { $lowest } à { $highest }. La somme des cartes fait zéro, et il faut au héros un score positif.
wrongturn-lesson-cards-alone = Tu joues le héros, et il te faut un score au-dessus de zéro pour sauver le monde. La marchandise de chaque boutique vaut en secret de { $lowest } à { $highest }, et le tout fait zéro. Achète la bonne, laisse la mauvaise.
wrongturn-lesson-scene = -# { $adventurer } : fais ta demande, très sérieusement. { $npc } : propose autre chose, et bâtis ta boutique autour du mot qui est sous **{ BOARD("button-sheet") }**.
wrongturn-lesson-shop = -# Il n'est jamais prononcé. Les indices sont gratuits.
wrongturn-lesson-claims = -# Un bon article semble trop beau pour être vrai. Un mauvais fait passer ses défauts pour des qualités. Un article inutile est seulement joli.
wrongturn-lesson-guess = -# Devine le mot : +1 si tu tombes juste, -1 sinon.
wrongturn-lesson-choose = -# Si tu acceptes, la carte cachée entre dans ton score, bonne ou mauvaise.

wrongturn-overview-needs = Reste à trouver : { $needs }.
wrongturn-overview-visit =
    { $choice ->
        [accepted] **{ $need }, chez { $npc } :** offre acceptée
        [declined] **{ $need }, chez { $npc } :** offre refusée
       *[undecided] **{ $need }, chez { $npc } :** en suspens
    }
wrongturn-overview-offer = Proposé à la place :

wrongturn-event-opened =
    # Wrongturn
    Un héros a besoin d'équipement. Ce village n'en a pas, et ce n'est pas ça qui va l'arrêter.
wrongturn-event-next-adventurer = Cette fois, c'est { $name } qui va se perdre.
wrongturn-event-opened-again =
    # Wrongturn
    { $name } reprend la route en tenant la carte avec grand soin, à l'envers.
wrongturn-event-seated =
    { $role ->
        [adventurer] { $name } jouera l'Aventurier.
        [mayor] { $name } jouera le Maire.
       *[npc] { $name } jouera un PNJ.
    }
wrongturn-event-begun = ## Bienvenue à Wrongturn
wrongturn-event-needs = Sur la liste de courses du héros : { $needs }.
wrongturn-event-village-rolled = À la mairie, { $mayor } remet la carte à l'endroit. En fait, nous sommes ici :
wrongturn-event-detail-added = { $name } ajoute, à propos du village :
wrongturn-event-need-changed = { $adventurer } raye un doublon, **{ $from }**, et écrit à la place : { $to }
wrongturn-event-need-added = Sur la liste de courses : **{ $need }**.
wrongturn-event-need-removed = En moins sur la liste de courses : **{ $need }**.
wrongturn-event-need-restored = De retour sur la liste de courses : **{ $need }**.
wrongturn-event-words-in = { $name } a mis ses mots dans le chapeau.
wrongturn-event-numbers-in = À la mairie, { $name } a écrit les cartes.
wrongturn-event-numbers-dropped = { $cause ->
    [new-mayor] La mairie change de mains, et ses nombres partent avec l'ancienne équipe. Il faut réécrire les cartes.
   *[card-count] Les nombres de la mairie ne conviennent plus : il faut maintenant { $cards } cartes, une par PNJ. Il faut les réécrire.
}
wrongturn-event-shopkeeper-named = Ton personnage s'appelle **{ $shopkeeper }**. Ce qu'un bot proxy publie sous ce nom t'est attribué.
wrongturn-event-shopkeeper-unnamed = Ton personnage n'a plus de nom.
wrongturn-event-dealt = Le bruit court qu'il y a de la clientèle. Les boutiques sont ouvertes.
wrongturn-event-visit = ## Visite { $ordinal } : { $adventurer } entre chez { $npc }
wrongturn-event-request = **{ $adventurer }** cherche : **{ $need }**
wrongturn-event-redrawn = Ce mot est retourné dans le chapeau, et tu en as tiré un autre.
wrongturn-event-portrayed = Nouveau visage : **{ $name }**.
wrongturn-event-guessed =
    { $verdict ->
        [none] { $adventurer } ne se risque pas à deviner. Le mot était « **{ $word }** ».
        [right] { $adventurer } propose « { $guess } ». Gagné ! Le mot était « **{ $word }** » : +1.
       *[wrong] { $adventurer } propose « { $guess } ». Raté ! Le mot était « **{ $word }** » : -1.
    }
wrongturn-event-ruled-close = { $npc } juge que « { $guess } » peut compter pour « **{ $word }** ». Le -1 devient +1.
wrongturn-event-chose =
    { $choice ->
        [accepted] { $adventurer } **accepte**, et empoche face cachée la carte tendue par { $npc }.
       *[declined] { $adventurer } **refuse**, et sort poliment de chez { $npc }, à reculons.
    }
wrongturn-event-visit-cut-short =
    { $undecided ->
        [true] Le rideau de fer tombe chez { $npc }. L'offre compte comme refusée.
       *[false] Le rideau de fer tombe chez { $npc }.
    }
wrongturn-event-unguessed = Le mot était « **{ $word }** », et personne ne le devinera.
wrongturn-event-left =
    { $role ->
        [adventurer] Wrongturn regarde partir { $name }, qui jouait l'Aventurier.
        [mayor] Wrongturn regarde partir { $name }, qui jouait le Maire.
       *[npc] Wrongturn regarde partir { $name }, qui jouait un PNJ.
    }
wrongturn-event-came-back =
    { $role ->
        [adventurer] { $name } revient jouer l'Aventurier.
        [mayor] { $name } revient jouer le Maire.
       *[npc] { $name } revient jouer un PNJ.
    }
wrongturn-event-handed-over =
    { $role ->
        [adventurer] { $name } remplace { $from } dans le rôle de l'Aventurier. Le village n'y voit que du feu.
        [mayor] { $name } remplace { $from } dans le rôle du Maire. Le village n'y voit que du feu.
       *[npc] { $name } remplace { $from } comme PNJ. Le village n'y voit que du feu.
    }
wrongturn-event-mayor-appointed = { $name } passait par là, et devient Maire.
wrongturn-event-back-to-lobby =
    { $lacking ->
        [adventurer] Pas de partie sans Aventurier : on vide le chapeau et on retourne à l'accueil.
       *[players] Il faut être { $min } pour jouer : on vide le chapeau et on retourne à l'accueil.
    }
wrongturn-event-stopped = Wrongturn ferme plus tôt aujourd'hui, et garde ses secrets.

wrongturn-reveal-early-question =
    { $count ->
        [one] Finir maintenant, alors qu'il reste { $count } visite ({ $npcs }) ? On retourne les cartes, et c'est définitif.
       *[other] Finir maintenant, alors qu'il reste { $count } visites ({ $npcs }) ? On retourne les cartes, et c'est définitif.
    }
wrongturn-reveal-opening =
    ## L'heure des comptes
    Une lieue après { $village }, { $adventurer } s'assoit sur un rocher et regarde enfin ses achats de près.
wrongturn-reveal-visit = **{ $need }**, selon **{ $npc }**
wrongturn-reveal-unvisited = **{ $npc }**, qui n'a pas eu de visite, avait **{ $card }**. Ça ne compte pas.
wrongturn-verdict-none = Le mot était « **{ $word }** ». Pas de réponse : { $score }
wrongturn-verdict-right = Le mot était « **{ $word }** ». Bien deviné : { $score }
wrongturn-verdict-close = Le mot était « **{ $word }** ». « { $guess } », ça compte : { $score }
wrongturn-verdict-wrong = Le mot était « **{ $word }** ». « { $guess } », c'était raté : { $score }
wrongturn-reveal-card =
    { $choice ->
        [accepted] Offre acceptée, et la carte vaut… **{ $card }**.
       *[declined] Offre refusée. La carte valait { $card }.
    }
wrongturn-reveal-so-far = ### Pour l'instant : { $total }
wrongturn-reveal-total = ## Total : { $total }

wrongturn-sheet-adventurer = Tu joues **l'Aventurier**. Tu passes chez chaque PNJ, tu devines le mot secret derrière sa boutique, et tu prends ou tu laisses ce qu'on te propose. Tu ne vois aucune carte avant la fin.
wrongturn-sheet-mayor = Tu joues **le Maire** : un PNJ avec quelques corvées et aucun pouvoir.
wrongturn-sheet-npc = Tu joues **un PNJ** : quelqu'un du village qui a quelque chose à vendre, et jamais ce qu'on lui demande.
wrongturn-sheet-can-join = Tu n'es pas encore dans cette partie. Appuie sur **{ BOARD("wrongturn-button-join") }**, ou utilise `/wrongturn join`.
wrongturn-sheet-watching = Cette fois, tu regardes. Tu peux rejoindre la prochaine partie, ou l'hôte peut te donner une place avec `/game replace`.
wrongturn-sheet-over = Cette partie est terminée, tu n'as donc plus de secrets. L'histoire est dans `/game recap`.
wrongturn-secret-card =
    {""}**Ton nombre : { $number }**
    { $cue }
    -# Il ne compte que si l'Aventurier accepte ton offre. Ne le dis à personne.
wrongturn-cue-good = Ce que tu vends est vraiment **bon**, alors rends-le **trop beau pour être vrai**. Promets monts et merveilles. Cligne de l'œil. Vexe-toi si on doute.
wrongturn-cue-bad = Ce que tu vends est vraiment **mauvais**, alors **fais passer ses défauts pour des qualités**. Ça ne brûle pas, c'est autochauffant. Ça ne mord pas, ça s'attache.
wrongturn-cue-neutral = Ce que tu vends ne fait **rien du tout**, alors **ne vante que son allure**. À quoi ça sert ? Peu importe. Admirez la finition.
wrongturn-secret-scene =
    ### Quelqu'un entre !
    {""}**Ton mot : { $word }**
    {""}**Ton nombre : { $number }**
    L'Aventurier vient chercher : **{ $need }**. Tu n'as rien de tel. Propose autre chose, et **bâtis ta boutique, ton personnage ou ton article autour de ton mot**. Inutile de le prononcer.
wrongturn-secret-word-erased = La personne qui a écrit ce mot l'a effacé. Continue avec celui que tu avais, et appuie sur **{ BOARD("wrongturn-button-close-enough") }** s'il est deviné.
wrongturn-secret-mannerism = -# Besoin d'un personnage ? { $suggestion }
wrongturn-secret-redraw = -# Tu ne comprends pas ton mot ? Appuie sur **{ BOARD("button-sheet") }**, puis sur **{ wrongturn-button-redraw }**. Ça marche une fois.
wrongturn-nudge =
    { $turn ->
        [0] Ta boutique est faite de ceci, ou presque : **{ $word }**. Que remarque-t-on en premier ?
        [1] Sous ton tablier, tu es en secret ceci : **{ $word }**. Qu'est-ce qui te trahit ?
        [2] **{ $word }** : quel bruit, quelle odeur, quel toucher ? Toute la boutique est comme ça.
        [3] **{ $word }** : qu'est-ce que ça fait ? Ton article fait pareil, mais beaucoup trop.
        [4] Ta plus grande peur : **{ $word }**. Quelles précautions as-tu prises ?
        [5] Ce que tu vénères : **{ $word }**. Que faut-il faire avant d'entrer ?
        [6] **{ $word }** : où trouve-t-on ça d'habitude ? Ta boutique y est, ou fait semblant.
        [7] Il y a eu un accident ici la semaine dernière. La cause : **{ $word }**. Tu ranges encore.
        [8] Ta famille d'adoption : **{ $word }**. Tu en as gardé les habitudes.
        [9] Explique **{ $word }** à quelqu'un qui n'en a jamais entendu parler. C'est ce que tu vends.
        [10] **{ $word }** : qu'est-ce qui va avec ? Remplis-en les rayons, et laisse un vide bien visible.
       *[other] Ta seule monnaie : **{ $word }**. Par politesse, tu ne le dis pas. Fais des allusions.
    }
wrongturn-secret-words = Tu as mis { $words } dans le chapeau. Jusqu'à la distribution, tu peux en envoyer d'autres à la place.
wrongturn-secret-words-by-computer = Le robot a mis { $words } dans le chapeau pour toi. Jusqu'à la donne, tu peux en envoyer d'autres.
wrongturn-secret-numbers = Tu as écrit les cartes **{ $numbers }**. Elles sont mélangées avant la distribution.
wrongturn-secret-already-seated =
    { $role ->
        [adventurer] Tu joues déjà l'Aventurier.
        [mayor] Tu joues déjà le Maire.
       *[npc] Tu joues déjà un PNJ.
    }
wrongturn-secret-already-chosen =
    { $choice ->
        [accepted] Tu as déjà accepté cette offre.
       *[declined] Tu as déjà refusé cette offre.
    }
wrongturn-repeats-intro = Un doublon peut être échangé, au choix ou au hasard. Ou garde-le, et varie en jouant : une épée, puis un arc.
wrongturn-repeats-swap = Échanger « { $need } » contre…

wrongturn-form-words = Des mots pour le chapeau
    .word1 = Premier mot
    .word2 = Deuxième mot
    .word3 = Troisième mot, si tu veux
wrongturn-form-words-intro =
    Un mot par case. Les plus simples sont les meilleurs : une couleur, un objet. Tu tireras peut-être le tien !
    Public : **{ $rating }** ({ $meaning }).
wrongturn-form-words-language = Langue de cette table : **{ $language }**. Écris tes mots dans cette langue, pour que tout le monde les comprenne.
wrongturn-form-numbers = Les cartes du Maire
    .label = Cartes
wrongturn-form-numbers-intro = Chaque carte dit ce que vaut la marchandise d'un PNJ. Écris **{ $count } nombres entiers** de { $lowest } à { $highest } dont **la somme fait zéro**. Ils sont mélangés avant la distribution.
wrongturn-form-detail = Compléter le village
    .label = Que sait-on d'autre sur cet endroit ?
    .placeholder = Le puits est hanté, mais seulement en semaine.
wrongturn-form-plan = Préparer une visite
    .npc = Aller chez
    .need = Demander
    .detail = Une préférence ?
    .placeholder = Quelque chose en bleu, et pas trop maudit.
wrongturn-form-offer = Noter ton offre
    .label = Qu'as-tu proposé à la place ?
    .hint = Tout le monde le voit maintenant, puis de nouveau à la fin.
    .placeholder = Un navet très courageux
wrongturn-offer-from-chat = Déjà dit dans le salon ? Fais un appui long ou un clic droit sur ta ligne, puis choisis **Applications** et **{ command-add-to-story }**.
wrongturn-form-shopkeeper = Le nom de ton personnage, si tu veux
    .hint = Si tu parles par un bot proxy, les messages sous ce nom sont les tiens dans le récit.
    .placeholder = Le père Grognon
wrongturn-form-guess = Le mot secret chez { $npc }
    .label = Quel mot se cache derrière la boutique ?
    .hint = Un seul mot : +1 si c'est juste, -1 sinon. Majuscules, accents et ponctuation ne comptent pas.

wrongturn-list-villages = Villages
    .hint = Un par ligne, par exemple : Un village peuplé de pirates à la retraite
wrongturn-list-needs = Besoins
    .hint = Un par ligne, par exemple : Grappin

wrongturn-next-game = Tu peux rejoindre la prochaine partie avec `/wrongturn join`, ou demander à l'hôte de te donner une place avec `/game replace`.
wrongturn-did-you-mean = Tu voulais dire **{ $need }** ?
wrongturn-refusal-over = Cette partie est terminée. Appuie sur **{ BOARD("button-again") }**, ou utilise `/wrongturn start`.
wrongturn-refusal-moment-passed = Ce moment est passé, et la partie a avancé. Utilise les derniers boutons.
wrongturn-refusal-too-late-to-join = Les cartes sont déjà distribuées. { wrongturn-next-game }
wrongturn-refusal-table-full = Le village est complet : on joue à { $max } au plus. Lance une deuxième partie dans un fil ou un autre salon.
wrongturn-refusal-roles-fixed = Les rôles ont été fixés au début de la partie. Garde le tien ; tu pourras en changer à la prochaine.
wrongturn-refusal-host-only = C'est à l'hôte de commencer. Fais-lui signe ou, en son absence, reprends la table avec `/game host`.
wrongturn-refusal-not-begun = La partie en est encore à l'accueil. L'hôte doit d'abord appuyer sur **{ BOARD("wrongturn-button-begin") }**.
wrongturn-refusal-already-begun = La partie a déjà commencé. Continue avec les derniers boutons.
wrongturn-refusal-not-dealt = Les cartes ne sont pas encore distribuées. Attends que le chapeau soit plein ; `/game table` montre qui on attend.
wrongturn-refusal-already-dealt = Les cartes sont distribuées, les mots et les nombres ne changent donc plus. Appuie sur **{ BOARD("button-sheet") }** pour voir ce que tu as.
wrongturn-refusal-visits-started = Les visites ont commencé, le village et les Besoins ne changent donc plus. Tu peux toujours broder en jouant.
wrongturn-refusal-too-many-details = Le village a déjà { $max } détails, et c'est la limite. Place plutôt le tien dans une scène.
wrongturn-refusal-empty-text = C'était vide. Écris quelques mots et renvoie.
wrongturn-refusal-text-too-long = Ça dépasse la limite de { $max } caractères. Raccourcis et renvoie.
wrongturn-refusal-shopkeeper-too-long = Le nom d'un personnage fait au plus { $max } caractères. Raccourcis et renvoie.
wrongturn-refusal-shopkeeper-unreadable = Personne ne pourrait voir ce nom. Écris-en un autre, ou laisse la case vide.
wrongturn-refusal-shopkeeper-taken = { $name } porte déjà ce nom. Donnes-en un autre à ton personnage.
wrongturn-refusal-face-taken = Ce visage est déjà pris : **{ $name }**. Choisis un autre emoji.
wrongturn-refusal-not-an-emoji = { face-not-an-emoji }
wrongturn-refusal-voice-only = Cette table joue en vocal, alors dis-le simplement à voix haute.
wrongturn-refusal-only-computers = Un robot ne joue jamais l'Aventurier, il faut donc une personne. Appuie d'abord sur **{ BOARD("wrongturn-button-be-adventurer") }**.
wrongturn-refusal-already-redrawn = Tu as déjà tiré un autre mot, et ça ne marche qu'une fois. Fais de ton mieux avec celui-ci.
wrongturn-refusal-too-late-to-redraw = La scène est jouée, le mot reste donc. Tu peux encore accepter une réponse avec **{ BOARD("wrongturn-button-close-enough") }**.
wrongturn-refusal-no-repeats = Aucun Besoin n'est en double, et seul un doublon peut changer. Mets-les à ta sauce en jouant.
wrongturn-refusal-adventurer-has-no-words = Seuls les PNJ remplissent le chapeau. Tu devras deviner leurs mots, alors regarde ailleurs et cire tes bottes.
wrongturn-refusal-word-count = Le chapeau prend 2 ou 3 mots par PNJ. Renvoie-les, un par case.
wrongturn-refusal-bot-writes-numbers = Dans cette partie, c'est le bot qui écrit les nombres. Pour que ce soit le Maire, lances-en une avec `numbers:maire`.
wrongturn-refusal-visit-open = La visite chez { $npc } n'est pas finie. L'Aventurier doit deviner ou non, et accepter ou refuser.
wrongturn-refusal-all-visited = Il ne reste personne à voir. Appuie sur **{ BOARD("wrongturn-button-reveal") }**, ou utilise `/wrongturn reveal`.
wrongturn-refusal-no-visit = Aucune visite n'est en cours. Commences-en une avec `/wrongturn visit`, ou utilise `/wrongturn reveal` si tu as fait le tour.
wrongturn-refusal-already-guessed = Le mot a été montré, il n'y a plus rien à deviner. Reste l'offre : **{ BOARD("wrongturn-button-accept") }** ou **{ BOARD("wrongturn-button-decline") }**.
wrongturn-refusal-npc-only = C'est au PNJ à qui tu as rendu visite de le faire. Tu peux toujours lui demander gentiment.
wrongturn-refusal-not-visited-yet = L'Aventurier ne t'a pas encore rendu visite. Garde ça pour ta scène.
wrongturn-refusal-scene-not-yours = C'est { $npc } qui a joué cette scène, l'offre est donc la sienne. Tu pourras en parler à la fin.
wrongturn-refusal-no-wrong-guess = Il n'y a pas d'erreur à pardonner sur ton mot. Seul le PNJ dont le mot a été manqué peut en juger.
wrongturn-refusal-already-close = Tu as déjà accepté cette réponse, et elle vaut +1. Il n'y a plus rien à faire.
wrongturn-refusal-not-yours-to-reveal = C'est à l'Aventurier ou à l'hôte de retourner les cartes. Demande-leur.
wrongturn-refusal-reveal-started = On retourne les cartes, les courses sont donc finies. Garde ça pour la fin.
wrongturn-refusal-no-such-seat = { $name } n'a pas de place dans cette partie. `/game table` montre qui en a une.
wrongturn-refusal-has-a-seat = { $name } a déjà une place. Choisis quelqu'un qui ne joue pas.
wrongturn-refusal-own-seat-only = { $name } avait la place de l'Aventurier, qui est toujours vide. Rends-la-lui, ou pourvois-la d'abord.
wrongturn-refusal-knows-a-secret = { $name } a vu un secret de cette donne, et ne peut reprendre que sa propre place. Choisis quelqu'un d'autre.
wrongturn-refusal-not-playing = Tu n'es pas dans cette partie, et les cartes sont distribuées. { wrongturn-next-game }
wrongturn-refusal-role-taken =
    { $role ->
        [adventurer] { $name } joue déjà l'Aventurier. Tu peux être PNJ : appuie sur **{ BOARD("wrongturn-button-join") }**.
        [mayor] { $name } joue déjà le Maire. Tu peux être PNJ : appuie sur **{ BOARD("wrongturn-button-join") }**.
       *[npc] { $name } joue déjà un PNJ. Tu peux l'être aussi : appuie sur **{ BOARD("wrongturn-button-join") }**.
    }
wrongturn-refusal-too-few-players = Il faut au moins { $min } personnes, et la table en compte { $seated }. Trouves-en encore { $missing } pour appuyer sur **{ BOARD("wrongturn-button-join") }**.
wrongturn-refusal-adventurer-only = C'est réservé à l'Aventurier, { $adventurer }. Appuie sur **{ BOARD("button-sheet") }** pour voir ce que tu peux faire.
wrongturn-refusal-no-adventurer = C'est réservé à l'Aventurier, dont la place est vide. L'hôte peut la pourvoir avec `/game replace`, ou finir avec `/wrongturn reveal`.
wrongturn-refusal-mayor-only =
    { $chore ->
        [village] C'est au Maire de tirer un autre village. Vois ça avec { $mayor }.
       *[numbers] C'est au Maire d'écrire les nombres. Vois ça avec { $mayor }.
    }
wrongturn-refusal-no-mayor =
    { $chore ->
        [village] C'est au Maire de tirer un autre village. Demande à l'hôte de pourvoir une place de PNJ.
       *[numbers] C'est au Maire d'écrire les nombres. Demande à l'hôte de pourvoir une place de PNJ.
    }
wrongturn-refusal-unknown-need = Ce Besoin n'est pas, ou plus, sur la liste de courses.
    .advice = Choisis { $needs }.
wrongturn-refusal-need-not-in-table = Ce n'est pas dans la liste des Besoins.
    .advice = Essaie par exemple { $needs }, ou enlève `instead` pour tirer au sort.
wrongturn-refusal-not-a-repeat = **{ $need }** : cela ne figure qu'une fois sur la liste, et seul un doublon se change. À toi de l'accommoder en le racontant.
wrongturn-refusal-bad-word =
    .spaces = « { $typed } » contient une espace, et il faut un seul mot. Change-le et renvoie tous tes mots.
    .no-letters = « { $typed } » doit contenir au moins une lettre ou un chiffre. Change-le et renvoie tous tes mots.
    .too-long = « { $typed } » est trop long : un mot fait { $max } caractères au plus. Change-le et renvoie tous tes mots.
wrongturn-refusal-bad-guess =
    .spaces = Ta réponse contient une espace, et il faut un seul mot. Ça ne t'a rien coûté : réessaie avec un mot.
    .no-letters = Ta réponse doit contenir au moins une lettre ou un chiffre. Ça ne t'a rien coûté : réessaie avec un mot.
    .too-long = Ta réponse est trop longue : un mot fait { $max } caractères au plus. Ça ne t'a rien coûté : réessaie avec un mot.
wrongturn-refusal-not-a-number = « { $typed } » n'est pas un nombre entier. Écris les cartes comme ceci : { $example }
wrongturn-refusal-card-count =
    { $given ->
        [one] Tu as écrit { $given } nombre, et il en faut { $wanted } : une carte par PNJ, y compris toi.
       *[other] Tu as écrit { $given } nombres, et il en faut { $wanted } : une carte par PNJ, y compris toi.
    }
wrongturn-refusal-card-too-big = { $typed } est trop loin de zéro. À { $players }, chaque carte doit rester entre { $lowest } et { $highest }.
wrongturn-refusal-card-sum =
    { $tooHigh ->
        [true] La somme des cartes doit faire zéro, et celles-ci font { $sum }. Enlève { $gap } en tout.
       *[false] La somme des cartes doit faire zéro, et celles-ci font { $sum }. Ajoute { $gap } en tout.
    }
wrongturn-refusal-cannot-visit =
    { $visited ->
        [true] Tu as déjà fait cette boutique. Va chez { $npcs }.
       *[false] Ce n'est pas un PNJ de cette partie. Va chez { $npcs }.
    }
wrongturn-refusal-already-chosen =
    { $choice ->
        [accepted] Tu as déjà accepté cette offre ; si c'était une erreur, l'hôte peut faire `/game undo`. Maintenant, devine le mot, ou appuie sur **{ BOARD("wrongturn-button-no-guess") }**.
       *[declined] Tu as déjà refusé cette offre ; si c'était une erreur, l'hôte peut faire `/game undo`. Maintenant, devine le mot, ou appuie sur **{ BOARD("wrongturn-button-no-guess") }**.
    }
wrongturn-refusal-visits-left = L'Aventurier doit encore passer chez { $npcs }. Si quelqu'un a disparu, l'hôte peut utiliser `/game drop`.

wrongturn-help-lobby =
    Un jeu d'impro comique, de { $min } à { $max } personnes. L'une joue l'**Aventurier**, un héros venu s'équiper au village. Les autres sont des **PNJ**, qui n'ont rien de ce qu'il faut et vendent autre chose à la place.
    1. Chaque PNJ met des mots secrets dans un chapeau, et reçoit une carte secrète : un nombre, bon ou mauvais.
    2. L'Aventurier passe chez chaque PNJ pour une courte scène, devine autour de quel mot la boutique est bâtie, et accepte ou refuse l'offre.
    3. On retourne les cartes. Au-dessus de zéro, le monde est sauvé.
    À vous de jouer la comédie, par écrit ou en vocal ; le bot tient le chapeau, les cartes et le score. `/wrongturn start` ouvre une partie, et les boutons font le reste.
    Pas assez de monde ? **{ BOARD("button-add-computer") }** installe un PNJ qui fait son boniment tout seul. Une personne et deux robots suffisent.
    .title = Wrongturn : le jeu en une minute
wrongturn-help-hat =
    {""}**PNJ :** appuyez sur **{ BOARD("wrongturn-button-words") }** (`/wrongturn words`) et donnez 2 ou 3 mots isolés. Les plus simples sont les meilleurs : une couleur, un objet. N'importe qui peut les tirer, même vous.
    {""}**Les cartes** sont distribuées dès que le chapeau est plein, une par PNJ. Leur somme fait zéro, et aucune ne s'éloigne de zéro de plus que le nombre de personnes à table. Le bot les écrit, sauf si la partie a été lancée avec `numbers:maire`.
    {""}**Tout le monde** peut ajouter un détail au village (`/wrongturn village`). Jusqu'à la première visite, le Maire peut tirer un autre village, et l'Aventurier peut changer un Besoin sorti deux fois (`/wrongturn need`).
    .title = Wrongturn : le chapeau et les cartes
wrongturn-help-visits =
    L'Aventurier choisit un PNJ et lui demande un Besoin, en espérant repartir avec un score positif. **{ BOARD("button-sheet") } → { wrongturn-button-plan }** permet de dire lequel, et de préciser.
    {""}**Le PNJ** n'a rien de tel, propose autre chose, et bâtit sa boutique, son personnage ou son article autour du mot tiré. **{ BOARD("button-sheet") }** montre le mot et la carte, qui donne le ton du boniment :
    - Au-dessus de zéro : c'est trop beau pour être vrai.
    - En dessous : les défauts passent pour des qualités.
    - Zéro : on ne vante que l'allure.
    {""}**L'Aventurier** garde son sérieux, puis fait deux choix, dans n'importe quel ordre :
    - **{ BOARD("wrongturn-button-guess") }** (+1 si c'est juste, -1 sinon), ou **{ BOARD("wrongturn-button-no-guess") }** (0, toujours dans **{ BOARD("button-sheet") }**).
    - **{ BOARD("wrongturn-button-accept") }** l'offre et sa carte, face cachée, ou la **{ BOARD("wrongturn-button-decline") }**.
    {""}**Un robot** tient une boutique bâtie autour de son mot, et ne le prononce jamais. L'Aventurier peut demander deux indices, gratuits.
    Jusqu'à la dernière carte, le PNJ peut accepter une mauvaise réponse avec **{ BOARD("wrongturn-button-close-enough") }**, ce qui la fait passer à +1. Avant la première, il peut appuyer sur **{ BOARD("wrongturn-button-offer") }** pour que son article soit cité à la fin.
    .title = Wrongturn : jouer une visite
wrongturn-help-over =
    Après la dernière visite, l'Aventurier ou l'hôte appuie sur **{ BOARD("wrongturn-button-reveal") }**, puis sur **{ BOARD("wrongturn-button-next-card") }** pour chaque carte. `/wrongturn reveal` retourne toutes celles qui restent. Le score additionne les cartes acceptées et les points des mots.
    - Au-dessus de zéro : le monde est sauvé, grâce aux articles de Wrongturn.
    - En dessous : la quête tourne au désastre, à cause d'eux.
    - Zéro pile : quelqu'un d'autre a sauvé le monde pendant les courses.
    Racontez la fin ensemble, et gardez les meilleures répliques avec `/game epilogue`. **{ BOARD("button-again") }** réunit la même table, et la personne suivante joue l'Aventurier.
    .title = Wrongturn : la fin

command-wrongturn = Impro comique : un héros fait ses courses dans un village qui n'a rien pour lui
command-wrongturn-start = Ouvrir une partie de 3 à 12 personnes, avec toi comme hôte
    .rating = Les mots admis (par défaut : famille)
    .numbers = Qui écrit les cartes (par défaut : bot)
command-wrongturn-join = Prendre une place, ou changer de rôle
    .role = Le rôle que tu veux (par défaut : pnj)
command-wrongturn-begin = Hôte : tirer le village et les Besoins, et demander les mots
command-wrongturn-village = Ajouter un détail au village ou, comme Maire et sans détail, en tirer un autre
    .detail = Ce qu'on sait d'autre sur cet endroit
command-wrongturn-need = Aventurier : changer un Besoin sorti plusieurs fois, au choix ou au hasard
    .repeat = Le Besoin en double
    .instead = Le Besoin voulu ; vide pour tirer au sort
command-wrongturn-words = PNJ : mettre en secret 2 ou 3 mots dans le chapeau
    .word1 = Un mot simple : une couleur, un objet
    .word2 = Un autre mot
    .word3 = Un troisième, si tu veux
command-wrongturn-numbers = Maire : écrire les cartes en secret, si la partie est en numbers:maire
    .cards = Un entier par PNJ, séparés par des virgules, dont la somme fait zéro
command-wrongturn-visit = Aventurier : entrer chez un PNJ et demander ce qu'il te faut
    .npc = Un PNJ que tu n'as pas encore vu
    .need = Quoi demander (par défaut : le Besoin suivant)
    .detail = Précise autant que tu veux
command-wrongturn-offer = PNJ : noter ton offre, pour la fin et le récit
    .text = Ce que tu as proposé, en une ligne
command-wrongturn-guess = Aventurier : deviner le mot du PNJ (+1 si juste, -1 sinon), ou passer
    .word = Un seul mot ; vide pour ne pas deviner
command-wrongturn-close-enough = PNJ : compter comme juste la mauvaise réponse à ton mot
command-wrongturn-accept = Aventurier : prendre l'offre, et sa carte face cachée
command-wrongturn-decline = Aventurier : refuser l'offre, et laisser sa carte
command-wrongturn-reveal = Aventurier ou hôte : retourner les cartes restantes, et voir la fin de la quête
command-wrongturn-tables = Gérer le serveur : ajouter les villages et les Besoins de ce serveur
