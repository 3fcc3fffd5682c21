command-start =
    .pace = direct : par écrit (défaut). vocal : boutons, sans chrono. différé : sur des jours, avec rappels
    .thread = Ouvrir la partie dans un nouveau fil, pour avoir plusieurs tables dans ce salon
    .language = La langue de la table (par défaut : celle du serveur, ou la tienne)
    .title = Le titre de l'histoire. On peut aussi le donner plus tard, depuis le récit
command-byways = Les jeux, tes tables, les histoires du serveur et tes paramètres
command-game-language = Hôte : changer la langue de la table
    .language = Les écrans privés restent dans la langue de chaque personne
command-add-to-story = Add to story
command-game = Pour la partie en cours ici
command-game-me = En privé : tes secrets, ce que tu as et ce que tu peux faire
command-game-table = Réafficher la table en bas du salon
command-game-help = Comment jouer, ce qui est conservé et comment l'effacer
    .topic = Par défaut, l'étape en cours
command-game-leave = Quitter la partie ; elle continue sans toi
command-game-drop = Hôte : retirer quelqu'un de la partie
    .player = Qui retirer
command-game-replace = Hôte : offrir une place, secrets compris, à quelqu'un d'autre
    .player = La place de qui
    .with = Qui la prend
command-game-host = Confier la table à quelqu'un ou, sans nom, la reprendre si l'hôte a disparu
    .player = Qui devient hôte
command-game-pace = Hôte : changer le rythme ou le délai de réponse
    .mode = direct : par écrit. vocal : boutons seuls. différé : sur des jours
    .window = Le délai pour répondre
command-game-notify = Activer ou couper tes rappels et tes MP
    .reminders = Des rappels quand une partie en différé t'attend
    .dms = Tes secrets par message privé
command-game-pause = Arrêter le jeu et tous les chronos
command-game-resume = Reprendre après une pause
command-game-xcard = Mettre en pause anonymement et demander un autre contenu
command-game-computer = Hôte : ajouter un robot ou, avec un nom, lui confier cette place ou la rendre
    .player = La place de qui
command-game-adjourn = Hôte ou MJ : clore le chapitre du soir. /game resume ouvre le suivant
    .summary = Ce qui s'est passé, avec tes mots
    .title = Le titre de ce chapitre
command-game-away = T'absenter jusqu'à ton prochain coup ; rien ne t'attend
    .player = Hôte ou MJ : qui n'est pas là
command-game-undo = Hôte ou MJ : annuler le dernier coup
command-game-end = Hôte : terminer la partie
command-game-epilogue = Ajouter une ligne à la fin d'une partie terminée
    .text = Que devient tout ce monde ?
command-game-recap = Le récit d'une partie de ce salon, à lire ici ou à garder en livre
    .game = Quelle partie ; par défaut, la dernière
    .language = La langue du livre (par défaut : celle de la table)
    .as = En histoire (par défaut), ou en compte rendu complet avec manches et dés
command-game-forget = Effacer tout ce qui est conservé sur toi

button-table = Table
button-sheet = Ma fiche
button-help = Aide
button-more = Plus
button-manage = Gérer…
button-epilogue = Écrire l'épilogue
button-recap = Récit
button-again = Rejouer
button-resume = Reprendre
button-pause = Pause
button-hurry = Ne plus attendre
button-xcard = Carte X
button-leave = Quitter
button-leave-now = Quitter la partie
button-claim = Devenir hôte
button-stay-host = Rester hôte
button-add-computer = Ajouter un robot
button-take-back = Reprendre ma place
button-adjourn = Lever la séance…
button-language = Langue
button-undo = Annuler le coup
button-seats = Places
button-pace = Rythme
button-end = Terminer…
button-end-now = Terminer la partie
button-notifications = Notifications
button-forget = Effacer mes données…
button-erase = Effacer
button-drop = Retirer
button-take-seat = Prendre la place
button-refuse-seat = Non merci
button-change-seat = Changer de place
button-fill-seat = Pourvoir la place
button-edit-again = Corriger
button-add-more = En ajouter
button-edit-part =
    { $parts ->
        [1] Modifier
       *[other] Modifier la page { $part }
    }
button-reminders =
    { $reminders ->
        [true] Couper les rappels
       *[false] Activer les rappels
    }
button-dms =
    { $dms ->
        [true] Couper les MP
       *[false] Activer les MP
    }

former-player = Anonyme
computer-name =
    { $number ->
        [1] Pignon
        [2] Ferblanc
        [3] Bidule
        [4] Boulier
        [5] Rivet
        [6] Dynamo
        [7] Goupille
        [8] Pixel
        [9] Cliquet
        [10] Bobine
        [11] Soupape
        [12] Manivelle
        [13] Piston
        [14] Bascule
        [15] Toupie
       *[0] Boulon
    }
board-over-to-you = C'est l'heure de jouer, { $names }.
board-first-note =
    -# Rythme : { $pace ->
        [voice] en vocal
        [post] en différé
       *[live] en direct
    }. Je vous envoie des MP, et des rappels en différé ; `/game notify` les coupe.
board-pause-adjourned = 🌙 **La séance est levée.** L'histoire attendra le temps qu'il faudra. Quiconque joue peut ouvrir le chapitre suivant.
board-pause-asked = ⏸️ **En pause.** Les chronos sont arrêtés. Quiconque joue peut reprendre.
board-pause-xcard = ⏸️ **En pause :** quelqu'un a demandé à changer de contenu. L'hôte relancera quand la table sera prête.
board-pause-deserted = 💤 **En pause** jusqu'au retour de quelqu'un. N'importe quel coup réveille la partie.
board-invitation =
    { $playing ->
        [true] On attend { $name } pour jouer { $part }, ce qui lui fera quitter sa place actuelle.
       *[false] On attend { $name } pour jouer { $part }.
    }
board-empty-seat = { $name } ({ $part })
board-empty-seats =
    { $count ->
        [one] 🪑 Place vide : { $seats }. L'hôte, { $host }, peut inviter quelqu'un.
       *[other] 🪑 Places vides : { $seats }. L'hôte, { $host }, peut inviter quelqu'un.
    }
board-claim = 🔑 **{ $name }** devient hôte { $when }, sauf si { $host } s'y oppose.

call-move = 📬 { $names } : c'est l'heure de jouer dans { $game }.
call-reminder = ⏰ Petit rappel pour { $names } : l'histoire attend la suite dans { $game }.
button-catch-up = Qu'ai-je manqué ?
catch-up-heading = Depuis ton dernier coup
catch-up-nothing = Rien ne s'est passé depuis ton dernier coup.
catch-up-more = Voici le plus récent. Le reste est dans `/game recap`.
event-unreachable = 📪 **{ $name }**, je ne peux pas t'envoyer de MP. Rien de grave : appuie sur **{ $sheet }** pour voir tes secrets, rien que pour tes yeux.
event-pace-set = ⏱️ **{ $name }** a réglé le rythme : { $pace }.
event-paused = **{ $name }** a mis la partie en pause.
event-hurried = -# **{ $name }** met fin à l'attente.
event-resumed = ▶️ **{ $name }** a relancé la partie.
event-xcard =
    ### ✖️ Carte X
    Quelqu'un a demandé à changer de contenu. Personne n'a à dire qui, ni pourquoi. Revenez en arrière, sautez le passage ou partez ailleurs.
event-deserted = Personne ne répond, la partie est donc en pause.
event-undone = ↩️ **{ $name }** a annulé le dernier coup, joué par **{ $mover }**. Utilisez les boutons ci-dessous ; les anciens ne marchent plus.
event-undone-clock = ↩️ **{ $name }** a annulé la dernière décision du chrono. Utilisez les boutons ci-dessous ; les anciens ne marchent plus.
event-invited = 🪑 On invite **{ $name }** à remplacer **{ $from }**.
event-invited-back = 🪑 On invite **{ $name }** à revenir.
event-invited-risk = **Un risque :** une personne qui a joué dans cette partie a fait effacer ses données, et je ne peux pas savoir si c'est la même. Si oui, elle connaît peut-être un secret, et l'hôte devrait appuyer sur **{ BOARD("button-refuse-seat") }**.
event-invitation-withdrawn = L'invitation pour **{ $name }** ne tient plus.
event-host-claimed = **{ $name }** propose de remplacer **{ $host }** comme hôte.
event-host-kept = **{ $name }** reste hôte.
event-host-changed = 🔑 **{ $name }** est maintenant l'hôte.
event-ended = **{ $name }** a mis fin à la partie.
event-computer-took-seat = Un robot remplace **{ $name }**. Il suffit de jouer un coup pour reprendre sa place.
event-computer-left-seat = **{ $name }** reprend sa place au robot.
computer-has-your-seat = 🤖 Un robot joue à ta place.
panel-age = Mis à jour { $when }
event-adjourned = ### Fin du chapitre { $chapter }
event-chapter-opened = # Chapitre { $chapter }
event-gave-way = -# Cette table ne jouait plus, elle laisse donc place à une nouvelle partie.
event-language-set = 🌐 **{ $name }** a changé la langue de la table : { $language }.
event-all-left = Tout le monde a quitté la table, la partie est donc terminée.
event-epilogue = 📖 **{ $name }** ajoute à l'épilogue :
post-blocked = Il s'est passé ici quelque chose que Discord ne m'a pas laissé afficher, peut-être à cause d'un lien. Le coup compte, et l'histoire est dans `/game recap`.
exchange-told-below = C'est raconté en entier plus bas.
damaged-game = La sauvegarde de cette partie est abîmée, impossible de continuer. Je l'ai laissée telle quelle pour que la personne qui gère ce bot la restaure. La modération peut libérer le salon avec `/game end`.
dm-pointer = J'ai quelque chose pour toi que je n'ai pas pu envoyer ici. Tape `/game me` à la table pour le voir.
dm-footer = -# { $game }, dans { $channel }. Pour couper ces MP, utilise `/game notify` là-bas, ou appuie sur **{ button-my-settings }**.

done = ✅ C'est fait.
already-so = C'est déjà le cas. Rien n'a changé.
cancelled = Annulé. Rien n'a changé.
what-you-wrote = -# Ce que tu as écrit :
damaged-game-set-aside = La partie abîmée est mise de côté, avec sa sauvegarde telle quelle. Une autre peut commencer ici.
more-heading =
    ### À cette table
    L'hôte est **{ $host }**. { $pace }.
more-xcard = -# La carte X arrête la scène et demande un autre contenu, sans dire qui l'a jouée.
xcard-told = La partie est en pause, et la table sait seulement que quelqu'un a demandé à changer de contenu. Ton nom n'est ni affiché ni conservé.
xcard-unposted = La partie est en pause, mais je n'ai pas pu l'annoncer ici ; je continue d'essayer. D'ici là, les autres voient la pause sur le dernier message de la table, si je peux encore le modifier, et à chaque coup tenté. Ton nom n'est ni affiché ni conservé.
adjourn-form = Clore le chapitre { $chapter }
    .label = Que s'est-il passé ce soir ?
    .hint = Facultatif. Tout le monde le lira au début du prochain chapitre.
ask-again = ### Rejouer
ask-end = Terminer cette partie pour tout le monde ? Elle ne pourra pas reprendre.
epilogue-form = Épilogue
    .label = Que devient tout ce monde ?

seats-heading =
    ### Places
    Qui accepte un remplacement reprend le rôle tel quel, secrets compris.
seats-replace = Remplacer quelqu'un, ou pourvoir sa place vide
seats-computer = Confier une place à un robot, ou la rendre
seats-drop = Retirer quelqu'un de la partie
seats-host = Nommer quelqu'un d'autre hôte
seats-who-replaces = Qui doit remplacer **{ $name }** ?
seats-newcomer = Choisis la personne
ask-leave = Quitter la partie ? Elle continue sans toi, et c'est définitif.
ask-drop = Retirer **{ $name }** ? C'est définitif.
ask-change-seat = Cesser de jouer { $part } pour prendre cette place ? C'est définitif.

pace-heading =
    ### Rythme
    { $pace }.
pace-menu = Changer le rythme
pace-window-menu = Changer le délai de réponse
pace-with-clock = { $name }, { $window } pour répondre
pace-without-clock = { $name }, sans chrono
pace-name-live = En direct
    .hint = Par écrit, avec 30 secondes pour répondre
pace-name-voice = En vocal
    .hint = Boutons seuls : rien à taper, ni mentions ni chrono
pace-name-post = En différé
    .hint = Sur plusieurs jours, avec 12 heures pour répondre et des rappels
window-10s = 10 secondes
window-30s = 30 secondes
window-1m = 1 minute
window-5m = 5 minutes
window-1h = 1 heure
window-12h = 12 heures
window-24h = 24 heures
window-off = sans chrono

notify-state =
    Tes rappels sont **{ $reminders ->
        [true] activés
       *[false] coupés
    }** et tes MP sont **{ $dms ->
        [true] activés
       *[false] coupés
    }**, dans toutes les parties. `/game me` montre toujours tes secrets.
messages-remain = Les messages déjà publiés sur Discord restent : supprime les tiens, et vois avec la modération pour les miens.
ask-erase =
    ### Effacer tes données ?
    J'oublierai ton identifiant Discord, ton nom, tes paramètres et tout ce que tu as écrit, dans toutes les parties de tous les serveurs. Tu quittes tes parties en cours, qui continuent sans toi. C'est définitif.
    { messages-remain }
erased =
    { $games ->
        [one] Tes données sont effacées de { $games } partie et de mes paramètres.
       *[other] Tes données sont effacées de { $games } parties et de mes paramètres.
    } { messages-remain }

lists-title = Les listes de ce serveur
lists-intro = Une entrée par ligne, jusqu'à { $limit } par liste. Elles s'ajoutent aux miennes dans chaque nouvelle partie ici.
lists-intro-more = Elles s'ajoutent à celles que tu as enregistrées.
lists-intro-part = Voici la page { $part } sur { $parts }. Envoie-la, modifiée ou non, pour accéder aux autres.
lists-saved = Les listes de ce serveur sont enregistrées.
lists-count =
    - { $list } : { $count ->
        [one] { $count } entrée
       *[other] { $count } entrées
    }{ $repeats ->
        [0] { "" }
        [one] { " " }(1 doublon écarté)
       *[other] { " " }({ $repeats } doublons écartés)
    }
lists-manage-server = Les listes de ce serveur sont réservées aux membres qui ont la permission **Gérer le serveur**. Demande-leur d'ajouter les tiennes.
lists-changed = Ces listes ont changé depuis que tu as ouvert le formulaire, donc rien n'est enregistré. Relance la commande pour les voir, ou appuie sur **{ button-edit-again }** pour mettre les tiennes à la place.
lists-box-full = { $list } : le champ tient { $limit } caractères et il était plein, donc Discord a peut-être coupé ce que tu as collé. Rien n'est encore enregistré. Appuie sur **{ button-edit-again }**, enlève la ligne coupée et envoie. Puis appuie sur **{ button-add-more }** pour le reste.
lists-entry-too-long = { $list } : l'entrée { $entry } dépasse la limite de { $limit } caractères. Raccourcis-la.
lists-too-many = { $list } : cela fait { $count } entrées, et la limite est de { $limit }. Enlèves-en.

refusal-no-game = Il n'y a pas encore de partie ici. Lances-en une avec { $commands }.
refusal-other-game = `/{ $command }` sert à un jeu auquel on ne joue pas ici. Lance-le avec { $commands }, dans un salon ou un fil libre.
refusal-unknown-control = Je ne connais plus cette commande ou ce bouton. `/game table` affiche ceux du moment.
refusal-earlier-game = Ça vient d'une partie précédente. Voici où en est celle-ci.
refusal-before-undo = Ça date d'avant une annulation. Utilise plutôt ces boutons.
refusal-counted = C'est déjà pris en compte. Continue à jouer.
refusal-bot = **{ $name }** est un bot, et ne peut pas appuyer sur les boutons. Choisis une personne.
refusal-muted = Tu ne peux pas écrire dans ce salon, donc je ne peux rien accepter de ce que tu y tapes. Demande la permission **{ permission-send-messages }** à la modération. Les boutons sans texte marchent toujours.
refusal-backlog = Cette table a { $limit } coups en attente de publication, et c'est la limite. Laisse-moi rattraper mon retard, puis réessaie.
refusal-story-full = Cette histoire a atteint sa limite de { $limit } lignes. Garde-la avec `/game recap`, termine-la avec `/game end`, et lances-en une autre.
refusal-not-saved = Je n'ai pas pu enregistrer : mon disque est plein ou ma base de données est verrouillée. Rien n'a changé. Réessaie dans un instant, et préviens la personne qui gère ce bot si ça continue.
refusal-bug = Quelque chose a raté de mon côté, et rien n'a changé. Réessaie, et préviens la personne qui gère ce bot si ça continue.
refusal-unshowable = Discord ne m'a pas laissé te montrer ça. Essaie `/game me`, et préviens la personne qui gère ce bot si ça continue.
refusal-not-in-server = Byways se joue dans les salons et les fils d'un serveur. Lances-y une partie avec ses commandes slash.
refusal-picture-no-permission = Tu ne peux pas joindre de fichiers dans ce salon, donc je ne peux pas y afficher d'image pour toi. Demande la permission **{ permission-attach-files }** à la modération.
refusal-picture-too-big = Cette image dépasse la limite de { $megabytes } Mo et { $megapixels } mégapixels. Réduis-la et réessaie.
refusal-picture-too-heavy = À cette taille, ouvrir une image de ce type demande plus de mémoire que je n'en ai. Enregistre-la en JPEG ordinaire ou réduis-la, puis réessaie.
refusal-picture-not-a-picture = Je n'arrive pas à lire ce fichier comme une image. Essaie un JPEG, un PNG, un AVIF, un WebP ou un GIF.
refusal-picture-failed = Quelque chose a raté de mon côté à l'ouverture de cette image. Réessaie, et si ça continue, préviens la personne qui gère ce bot.
refusal-picture-not-fetched = Je n'ai pas pu récupérer cette image sur Discord. Renvoie-la.
refusal-picture-busy = J'ai une pile d'images à traiter. Réessaie dans une minute.
refusal-picture-count = Tu as ajouté { $pictures } images en { $days } jours, et c'est la limite. Continue avec des mots, ou retires-en une qui ne te sert plus.
refusal-no-computer = Ce jeu n'a pas de robots. Invite quelqu'un.
refusal-no-topic = Aucun sujet d'aide ne porte ce nom. Choisis parmi ceux-ci.
refusal-dealt-with = Le sort de cette partie est déjà réglé.
refusal-channel-busy = Une partie est déjà en cours ici. Affiche-la avec `/game table`, termine-la avec `/game end`, ou lance la tienne dans un autre salon. Ajoute `thread:oui` à la commande `start` pour lui donner son propre fil.
refusal-missing-permissions = Je ne peux pas mener de partie ici sans { $permissions }. Demande à l'administration du serveur de m'y autoriser dans ce salon, ou joue dans un autre.
refusal-private-thread = Ce fil est privé et je n'y suis pas, donc je ne pourrais rien y publier à la fin d'un chrono. @Mentionne-moi ici pour me faire entrer, puis recommence.
refusal-daily-games = Tu as lancé { $limit } parties en un jour, et c'est la limite. Laisse quelqu'un d'autre lancer celle-ci, ou reviens demain.
refusal-still-going = Cette partie est toujours en cours. Termine-la d'abord.
refusal-not-playing = Tu n'es pas dans cette partie. Rejoins-la avec `/{ $command } join` ou, s'il est trop tard, demande une place à l'hôte, **{ $host }**.
refusal-may-not-end = Il faut être l'hôte, **{ $host }**, ou de la modération pour terminer cette partie, sauf après { $days } jours d'inactivité. Pour la quitter, utilise `/game leave`.
refusal-epilogue-full = L'épilogue a atteint sa limite de { $limit } lignes. Lis-le avec `/game recap`.
refusal-text-too-long = Cela fait { $length } caractères, et la limite est de { $limit }. Raccourcis, ou coupe en deux.
refusal-claim-under-way = **{ $name }** l'a déjà demandé, et devient hôte { $when }. Attends jusque-là.
refusal-too-soon-to-hurry = Quelqu'un vient de jouer. Si la table reste silencieuse, tu pourras mettre fin à l'attente { $when }.
refusal-host-only =
    { $action ->
        [title] C'est au MJ, à l'hôte, **{ $host }**, ou à la modération de donner les titres.
        [chat] C'est à l'hôte, **{ $host }**, ou à la modération de décider si la discussion va dans le récit.
        [drop] C'est à l'hôte, **{ $host }**, ou à la modération de retirer quelqu'un.
        [replace] C'est à l'hôte, **{ $host }**, ou à la modération de remplacer quelqu'un.
        [withdraw] C'est à l'hôte, **{ $host }**, ou à la modération de retirer une invitation.
        [seats] C'est à l'hôte, **{ $host }**, ou à la modération de changer les places.
        [give-host] C'est à l'hôte, **{ $host }**, ou à la modération de confier la table.
        [object] C'est à l'hôte, **{ $host }**, ou à la modération de s'y opposer.
        [pace] C'est à l'hôte, **{ $host }**, ou à la modération de changer le rythme.
        [computer] C'est à l'hôte, **{ $host }**, ou à la modération d'installer un robot.
        [adjourn] C'est au MJ, à l'hôte, **{ $host }**, ou à la modération de lever la séance.
        [sit-out] C'est au MJ, à l'hôte, **{ $host }**, ou à la modération de déclarer l'absence de quelqu'un d'autre.
        [language] C'est à l'hôte, **{ $host }**, ou à la modération de changer la langue de la table.
        [hurry] C'est à l'hôte, **{ $host }**, ou à la modération de mettre fin à l'attente.
        [share] C'est à l'hôte, **{ $host }**, ou à la modération de partager l'histoire.
        [resume] C'est à l'hôte, **{ $host }**, ou à la modération de reprendre après une carte X.
       *[undo] C'est à l'hôte, **{ $host }**, ou à la modération d'annuler un coup.
    }
refusal-host-gone = Si l'hôte a disparu, quiconque joue peut prendre le relais avec `/game host`.
refusal-host-gone-over = Si l'hôte a disparu, demande à quelqu'un qui peut **Gérer les messages** dans ce salon.
refusal-cannot-undo =
    { $why ->
        [limit] On peut annuler { $limit } coups au plus.
        [roll] Le dernier coup a lancé des dés, et un lancer ne s'annule pas.
        [draw] Le dernier coup a fait un tirage secret, qu'on ne peut ni remettre en place ni faire oublier.
        [secret] Le dernier coup a montré un secret, ou a pu le faire, et annuler ne le ferait pas oublier.
        [seat] Le dernier coup a changé une place, et on ne peut pas revenir là-dessus.
        [ending] La partie est terminée, et une fin ne s'annule pas.
        [chapter] Un chapitre s'est clos ou ouvert depuis le dernier coup, et on ne peut pas revenir là-dessus.
        [erasure] Des données ont été effacées depuis le dernier coup, et on ne peut pas revenir là-dessus.
       *[start] Il n'y a pas encore de coup à annuler.
    } Continue à partir d'ici.
table-refusal-over = Cette partie est terminée. Lances-en une autre avec { $commands }.
table-refusal-did-not-play = Il faut avoir joué cette partie pour faire ça. Sois de la prochaine : lance-la avec { $commands }.
table-refusal-nothing-to-leave = Tu n'es pas dans cette partie, il n'y a donc rien à quitter. `/game table` montre qui y est.
table-refusal-not-a-player = **{ $name }** n'est pas dans cette partie. `/game table` montre qui y est.
table-refusal-name-another = Désigne quelqu'un d'autre pour remplacer **{ $name }**.
table-refusal-seat-kept = Cette place est gardée pour **{ $name }**. Demande à l'hôte si tu en veux une aussi.
table-refusal-already-host = **{ $name }** est déjà l'hôte. Pour passer la main, désigne quelqu'un d'autre.
table-refusal-press-counted = C'est déjà pris en compte. Pour le refaire, utilise un bouton plus récent.
table-refusal-paused = La partie est en pause. Quiconque joue peut reprendre avec `/game resume`.
table-refusal-paused-by-xcard = La partie est en pause. L'hôte, **{ $host }**, peut reprendre avec `/game resume`.
table-refusal-already-paused = La partie est déjà en pause. `/game resume` la relance.
table-refusal-adjourned = La séance est levée. Quiconque joue peut ouvrir le chapitre suivant avec `/game resume`.
table-refusal-not-begun = L'histoire n'a pas commencé, il n'y a donc pas de chapitre à clore. L'accueil reste tel quel.
table-refusal-lobby-closed = La partie a commencé, on ne peut plus ajouter de robot. Pour lui confier la place de quelqu'un, désigne cette personne.
table-refusal-no-person = Les robots ne jouent pas tout seuls. Rejoins d'abord la partie.
table-refusal-kept-for-players = Cette histoire attend le retour de quelqu'un de sa table. Lance la tienne dans un autre salon, ou demande à la modération d'y mettre fin.
table-refusal-nobody-sits-out = On ne peut pas s'absenter de ce jeu. `/game leave` le quitte, et `/game computer` confie une place à un robot.
table-refusal-is-computer = **{ $name }** est un robot. Choisis une personne.
table-refusal-not-for-computer = Un robot ne peut pas remplacer **{ $name }**. Propose ce rôle à une personne avec `/game replace`.
table-refusal-last-person = **{ $name }** est la dernière personne ici, et les robots ne jouent pas tout seuls. `/game pause` garde la partie pour plus tard.
table-refusal-not-paused = La partie n'est pas en pause. Tu peux jouer !
table-refusal-nothing-to-hurry = Pour l'instant, le chrono n'a rien à trancher. `/game table` montre à qui c'est de jouer.
table-refusal-earlier-pause = Ce bouton date d'une pause précédente. Utilise celui ci-dessous.
table-refusal-invitation-closed = Cette invitation ne tient plus. Demandes-en une autre à l'hôte.
table-refusal-claim-settled = Cette demande est déjà réglée.
table-refusal-undo-late = La partie a changé depuis l'affichage de ce bouton. Pour annuler le dernier coup, utilise celui-ci.
table-refusal-no-text = Il n'y a pas de texte. Écris une ligne et réessaie.
table-refusal-not-over = L'épilogue vient après la fin, et cette partie continue. Garde ton idée au chaud.

permission-create-public-threads = Créer des fils publics
permission-attach-files = Joindre des fichiers
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils

help-menu = Plus d'aide
help-stored = -# Je conserve ton identifiant, ton nom, tes coups et tes textes. `/game forget` les efface.
help-notice = -# Politique de confidentialité : { $link }
help-support = -# Signaler un problème : { $link }
help-byways =
    J'anime des jeux narratifs entre amis : à vous la parole, à moi les secrets et le score.
    { $games }
    `/byways` lance n'importe lequel, et permet d'en essayer un en solo. Tu peux aussi taper { $commands }. Ensuite, le dernier message dit qui on attend et porte les boutons. Chaque salon ou fil accueille une partie à la fois.
    .title = Bienvenue dans Byways
help-topic-seats =
    Qui lance une partie en est l'hôte. La permission Gérer les messages donne les mêmes pouvoirs. Dans les deux cas, on ne voit les secrets de personne.
    - `/game leave` quitte la partie, à tout moment.
    - `/game drop` et `/game replace` servent à l'hôte quand quelqu'un ne répond plus. **{ BOARD("button-more") }**, puis **{ button-manage } → { button-seats }**, marche même si la personne a quitté le serveur.
    - `/game host` confie la table. Sans nom, tu deviens hôte, sauf si l'hôte s'y oppose dans les 2 minutes (24 heures en différé).
    - `/game end` est pour l'hôte, et pour tout le monde après 7 jours d'inactivité.
    .title = Les places et l'hôte
help-topic-pace =
    - **En direct**, on joue par écrit. Si le jeu a un chrono, tu as 30 secondes pour répondre.
    - **En vocal**, les boutons suffisent : ni mentions, ni chrono, et rien à taper sauf les noms et les mots secrets.
    - **En différé**, tu as 12 heures, une mention et deux rappels au plus.
    L'hôte change le rythme avec `/game pace`. `/game notify` coupe tes rappels et tes MP.
    .title = Direct, vocal et différé
help-topic-safety =
    - `/game xcard` arrête la scène jusqu'à ce que l'hôte reprenne. La table apprend que quelqu'un a demandé à changer de contenu, jamais qui.
    - `/game pause` et `/game resume` arrêtent et relancent le jeu et tous les chronos.
    - `/game undo` permet à l'hôte ou au MJ d'annuler jusqu'à dix coups. Ça n'annule pas un lancer de dés et ne fait oublier aucun secret.
    Tout cela est aussi sous **{ BOARD("button-more") }**.
    .title = Erreurs, pauses et carte X
help-topic-privacy =
    Je conserve ton identifiant Discord, ton nom d'utilisateur et ton nom d'affichage, tes coups, ce que tu tapes dans mes commandes et formulaires, les messages gardés avec { command-add-to-story }, tes images et personnages enregistrés, ta langue et tes paramètres. Je ne conserve rien d'autre de la discussion. Pour une copie, utilise `/byways`, puis **{ button-my-settings }**.
    Si l'accueil d'une partie l'annonce, je lis dans le salon les messages des personnes qui y jouent quand on demande le récit. L'hôte peut désactiver cela, et tu peux retirer n'importe lequel de tes messages avec { command-add-to-story }.
    `/game forget` efface tout, sur tous les serveurs. Les messages déjà publiés sur Discord restent. Pour le reste, ou pour signaler un problème, adresse-toi à la personne qui gère ce bot.
    .title = Ce qui est conservé, et comment l'effacer
