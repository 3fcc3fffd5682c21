recap-note = 📖 Le récit de la partie : { $title }, n° { $number } dans { $channel }, commencée le { $date }. À garder ou à partager.
recap-begun = *Partie commencée le { $date }.*
recap-epilogue = ## Épilogue
recap-stand-in = -# 🤖 Pendant un temps, l'ordinateur a joué pour { $names }.
recap-spoiler = Spoiler
recap-last-line =
    { $over ->
        [true] *Fin.*
       *[false] *À suivre.*
    }
recap-cut-short = *Tu l'as suivie jusqu'ici. Discord ne confirme pas que tu vois encore son salon. Si c'est le cas, utilise `/game recap` là-bas.*
recap-note-html = 📕 La même histoire en livre, avec portraits et images. Télécharge-le, puis ouvre-le dans un navigateur pour le lire ou l'imprimer.
recap-part =
    { $isLast ->
        [true] Tome { $part }, le dernier.
       *[false] Tome { $part }. La suite arrive.
    }
recap-chat-ends = *Il manque la discussion après le { $date }.*
recap-left-out =
    { $extra ->
        [picture] -# *Une image est omise ici.*
        [file] -# *Un fichier est omis ici.*
        [sticker] -# *Un autocollant est omis ici.*
        [poll] -# *Un sondage est omis ici.*
       *[forward] -# *Un message transféré est omis ici.*
    }
recap-page = -# Page { $page } sur { $pages }
button-read = Lire ici
button-page-first = Début
button-page-back = Précédente
button-page-next = Suivante
button-page-last = Fin
choice-story = En histoire
choice-record = Compte rendu complet
recap-subtitle = *Une histoire jouée à { $game }*
recap-chapter =
    { $titled ->
        [true] Chapitre { $chapter }. { $title }
       *[false] Chapitre { $chapter }
    }
button-titles = Titres
button-title-story = Titrer l'histoire
titles-none = Cette histoire n'a pas encore de titre.
titles-chapter-menu = Titrer un chapitre
title-form =
    Titre
    .label =
        { $chapter ->
            [0] Comment s'appelle l'histoire ?
           *[other] Comment s'appelle le chapitre { $chapter } ?
        }
    .hint = Facultatif. Il figure dans le livre.
event-titled =
    { $chapter ->
        [0] 📖 Cette histoire s'intitule **{ $title }**
       *[other] 📖 Le chapitre { $chapter } s'intitule **{ $title }**
    }
event-untitled = 📖 Ce titre est retiré.
refusal-title-too-long = Ce titre compte { $length } caractères, et la couverture en tient { $limit }. Il faut le raccourcir.

recap-gap-switched-off = -# La discussion n'y est pas, car la personne qui gère ce bot a désactivé **Message Content**. Les messages gardés y sont.
recap-gap-unannounced = -# La discussion n'y est pas, car l'accueil de cette partie n'a jamais annoncé qu'elle serait lue. Les messages gardés y sont.
recap-gap-host-off = -# La discussion n'y est pas, car l'hôte l'a exclue. Les messages gardés y sont.
recap-gap-reader-may-not = -# La discussion n'y est pas, car il te manque la permission **Voir les anciens messages** dans le salon de la partie. Les messages gardés y sont.
recap-gap-bot-may-not = -# La discussion n'y est pas, car je n'ai rien pu lire dans le salon de la partie. Demande à l'administration du serveur de m'y accorder **{ permission-view-channel }** et **Voir les anciens messages**.
recap-gap-limit = -# La discussion après le { $date } n'y est pas : pour un récit, je lis au plus { $messages } messages, pendant { $seconds } secondes au plus. Les messages gardés y sont.
recap-gap-failed = -# La discussion après le { $date } n'y est pas, car Discord a cessé de répondre. Redemande dans une minute.
recap-strangers = -# Ce qu'un bot proxy a publié sous { $names } n'y est pas, car aucun personnage ne s'appelle ainsi. Pour garder un tel message, utilise { command-add-to-story }.
recap-other-names = d'autres noms

board-chat-on = -# 📖 Ce que vous écrivez ici en jouant va dans le récit. Je le lis quand on demande le récit, et n'en conserve rien. Commencez un message par `//` ou `((` pour l'exclure.
board-chat-off = -# 📖 La discussion reste hors du récit, sauf les messages gardés avec { command-add-to-story }.
board-chat-where = Cela se règle dans **{ button-more }**.
button-chat-off = Sans la discussion
button-chat-on = Avec la discussion
event-chat-on = 📖 **{ $name }** a inclus la discussion : ce que vous écrivez ici en jouant va désormais dans le récit.
event-chat-off = 📖 **{ $name }** a exclu la discussion : elle reste hors du récit.

line-saved = 📖 Ce message, écrit par **{ $name }**, fait maintenant partie de l'histoire et sera dans le récit.
line-corrected = 📖 L'histoire a maintenant ce message dans sa version actuelle.
line-already-saved = Ce message est déjà dans l'histoire.
line-removed = Ce message est retiré de l'histoire, et je n'en garde pas un mot.
line-removed-but-played = Cette ligne a aussi été jouée dans la partie, et ses mots y restent.
line-words-only = -# Je n'en garde que les mots. Le récit signale comme omise l'image, ou ce qui les accompagnait.
line-unknown-writer = -# Je ne sais pas qui l'a écrit, donc il disparaîtra si quelqu'un à cette table efface ses données.
button-take-out = Le retirer

refusal-no-recap = Aucune partie n'a encore été jouée ici. Lances-en une avec { $commands }.
refusal-erasing = Je range encore les parties de ce salon. Redemande dans une minute.
refusal-share-incomplete = Je n'ai rien partagé, car il manquerait au livre une partie de la discussion. Partage-le de nouveau une fois cela réglé, ou publie toi-même les fichiers de **{ button-recap }**.
refusal-story-gone = Cette partie a été effacée, et son histoire avec. `/game recap` te donne la dernière de ce salon.
refusal-book-file = Discord n'a pas accepté le livre sous forme de fichier. L'histoire est toujours là : appuie sur **{ button-read }**.
refusal-data-file = Discord n'a pas accepté ce fichier ici. Demande-le-moi en MP : tapes-y `/byways`, ou appuie sur **{ button-my-settings }** sous l'un de mes MP.
refusal-queue-full = J'ai une pile de livres et de fichiers à finir, et la file d'attente n'a que { $waiting } places. Redemande dans quelques minutes.
refusal-queue-own-share = Je prépare déjà { $forOnePerson } livres ou fichiers pour toi. Redemande quand ils seront arrivés.
refusal-no-such-game = Cette partie n'existe pas dans ce salon. Choisis dans la liste, ou donne un numéro de 1 à { $count }.
refusal-line-too-early = Ce message date d'avant la partie. Choisis-en un plus récent.
refusal-line-maybe-erased = Aucun personnage ne porte ce nom, et ce message vient peut-être de quelqu'un qui a fait effacer ses données : je ne peux pas le garder. Choisis un message postérieur à son départ.
refusal-line-no-words = Ce message n'a pas de mots à lui, et je ne peux garder de la discussion ni image, ni fichier, ni autocollant, ni sondage, ni transfert. Choisis un message avec des mots.
refusal-line-withdrawn = La personne qui a écrit ce message l'a retiré de l'histoire, et elle seule peut l'y remettre.
table-refusal-not-a-players-line = Seuls les messages des personnes qui jouent peuvent aller dans l'histoire, ou ceux que publie un bot proxy. Choisis l'un de ceux-là.
table-refusal-chat-too-late = La discussion ne peut être incluse qu'à l'accueil, pour que tout le monde le sache avant de jouer. Garde les bonnes répliques avec { command-add-to-story }.

help-topic-recap =
    `/game recap` te donne l'histoire en fichier Markdown, en livre à imprimer et en pages à lire ici. En dessous, **{ choice-record }** ajoute les manches et les dés, et l'hôte ou le MJ peut donner des **{ button-titles }**.
    Pour y garder un message, fais un appui long ou un clic droit dessus, puis choisis **Applications** et **{ command-add-to-story }**. Fais de même pour reprendre un message corrigé, ou pour obtenir **{ button-take-out }**.
    Après la fin, raconte ce que devient tout ce monde avec `/game epilogue`.
    .title = Garder l'histoire
help-chat-on = Si l'accueil l'annonce, le récit contient aussi la discussion des personnes qui jouent, et ce qu'un bot proxy publie sous le nom d'un personnage. Il écarte les messages qui commencent par `//` ou `((`, et tout ce qui se dit pendant une pause. Il te faut la permission **Voir les anciens messages** pour l'obtenir.
help-chat-off = Avec **Message Content** activé, le récit contiendrait aussi toute la discussion de la table, sans rien à garder à la main. Demande à la personne qui gère ce bot : l'option est dans le portail des développeurs de Discord.
