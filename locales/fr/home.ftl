home-heading =
    ## Byways
    Des jeux narratifs entre amis. À vous la parole ; à moi les secrets, les dés et le score.
home-adventures = **Jouez une aventure.** Choisis une histoire et je la mène, pour 1 à 12 personnes. Rien à préparer.
home-direct =
    ### Mener une aventure
    Tu vois chaque scène avec ses secrets, et la suite est toujours à un bouton. Rien à lire avant.
home-write = **Ou écris la tienne.** Une aventure tient dans un fichier texte.
button-direct = En mener ou en écrire une
button-games = Tous les jeux
home-alone = **Essaie en solo.** Des robots tiennent les autres rôles, et j'explique en route.
home-in-dm = Pour jouer, tape `/byways` dans le salon d'un serveur.
home-started = ✅ Ta partie est en bas de ce salon. Son dernier message dit toujours quoi faire ensuite.
button-home = Menu
button-start = Lancer { $game }
button-alone = { $game } en solo
button-my-tables = Mes tables
button-stories = Histoires
button-my-settings = Mes paramètres
button-server = Réglages du serveur

home-tables = ### Mes tables
home-no-tables = Tu n'es dans aucune partie pour l'instant. Lances-en une avec `/byways` dans le salon d'un serveur, ou rejoins celle de quelqu'un.
home-no-game-here = Il n'y a pas de partie dans ce salon, mais tu joues ailleurs.
home-table =
    { $status ->
        [yours] 🔔 **{ $game }** dans { $channel } t'attend.
        [lobby] 🪑 **{ $game }** dans { $channel } n'a pas commencé.
        [paused] ⏸️ **{ $game }** dans { $channel } est en pause.
        [adjourned] 🌙 **{ $game }** dans { $channel } est entre deux chapitres.
       *[playing] ▶️ **{ $game }** dans { $channel } attend les autres.
    }

thread-name = Une partie de { $game }
thread-opened = ✅ Ta partie a son propre fil. Ouvre-le pour jouer : { $thread }
refusal-no-threads-here = Je ne peux ouvrir un fil que depuis un salon textuel ordinaire. Enlève `thread`, et la partie s'ouvre ici même.
refusal-thread-permissions = Je ne peux pas ouvrir de partie dans un fil ici sans { $permissions }. Demande à l'administration du serveur de m'y autoriser, ou ajoute `thread:non` à la commande `start`.
refusal-thread-failed = Discord n'a pas voulu ouvrir de fil ici. Réessaie, ou ajoute `thread:non` à la commande `start`.

stories-title =
    ### Histoires
    { $count ->
        [0] Aucune n'a encore été racontée dans les salons de ce serveur que tu peux voir.
       *[other] Les parties de ce serveur, les plus récentes d'abord. **{ button-book }** te donne le récit de l'une d'elles, à lire ou à garder.
    }
stories-heading =
    { $status ->
        [over] 📕 **{ $game }** dans { $channel }, partie commencée le { $date }
        [lobby] 🪑 **{ $game }** dans { $channel }, cherche du monde depuis le { $date }
       *[playing] 📖 **{ $game }** dans { $channel }, en cours depuis le { $date }
    }
stories-cast = Avec { $names }.
stories-spoiler = -# Vient d'un salon à spoilers : la suite est dans le livre.
stories-others =
    { $others ->
        [one] { $others } autre
       *[other] { $others } autres
    }
button-book = Livre
button-older = Plus anciennes
button-newest = Plus récentes
refusal-story-hidden = Cette histoire a disparu, ou se trouve dans un salon que tu ne peux pas voir.
button-share = Partager l'histoire…
button-share-now = Publier
ask-share = Publier le livre de cette histoire dans { $channel } ? Quiconque voit ce salon pourra tout lire, y compris la discussion que contient le récit. Demande d'abord à la table.
shared = ✅ Le livre est dans { $channel }.
showcase-note = 📕 Une partie terminée : **{ $title }**.
refusal-no-showcase = Cette histoire a déjà été partagée, ou le serveur n'a plus de salon pour les histoires.
refusal-showcase-refused = Discord ne m'a pas laissé publier dans { $channel }. Demande à l'administration du serveur de m'y accorder **{ permission-view-channel }**, **{ permission-send-messages }** et **{ permission-attach-files }**.
refusal-showcase-failed = Je n'ai pas pu joindre { $channel }. Réessaie dans un instant.
refusal-showcase-not-restricted = Cette histoire a été racontée dans un salon soumis à une limite d'âge, et { $channel } n'en a pas. Demande à un admin du serveur de choisir pour les histoires un salon soumis à une limite d'âge.

settings-heading = ### Mes paramètres
settings-language = Tes écrans privés et tes MP sont dans cette langue : **{ $language }**.
settings-no-language = Tes écrans privés et tes MP sont dans la langue de ton Discord ou, si je ne la parle pas, dans celle de la table.
settings-discords-language = Celle de mon Discord
settings-data = Tout ce que je conserve sur toi, un enregistrement par ligne. Tes secrets y sont, alors garde ce fichier pour toi.
button-my-data = Copie de mes données
language-own-menu = Changer ma langue
language-table-menu = Changer la langue de la table
language-book-menu = Lire dans une autre langue

server-heading =
    ### Réglages du serveur
    - Rythme des nouvelles parties : **{ $pace }**.
    - { $threads ->
        [true] Chacune s'ouvre dans **son propre fil**.
       *[false] Chacune s'ouvre **dans le salon** où on la lance.
    }
server-language = - Leur langue : **{ $language }**.
server-no-language = - Leur langue est celle de **la personne qui les lance**.
server-showcase = - L'hôte peut publier une histoire terminée dans { $channel }.
server-no-showcase = - Il n'y a pas de salon pour les histoires terminées.
server-lists = - Une partie peut puiser dans les **listes d'idées** de ce serveur, en plus des miennes.
server-where = -# Pour limiter les endroits où l'on joue, choisis les salons de cette application dans les Paramètres du serveur de Discord, sous Intégrations.
server-pace-menu = Changer le rythme habituel
server-language-menu = Changer la langue habituelle
server-starters-language = Celle de qui lance la partie
server-showcase-menu = Choisir un salon pour les histoires terminées
button-threads =
    { $threads ->
        [true] Jouer dans le salon
       *[false] Jouer dans des fils
    }
button-no-showcase = Aucun salon d'histoires
button-lists = Listes pour { $game }
button-erase-server = Effacer les données du serveur…
button-erase-server-now = Tout effacer
ask-erase-server =
    ### Effacer les données de ce serveur ?
    Je supprimerai toutes les parties jouées ici, en cours ou terminées, avec leur histoire et leurs images, ainsi que les aventures, les listes et les réglages de ce serveur. C'est définitif. Les messages déjà publiés sur Discord restent.
server-erased = Les parties, les aventures, les listes et les réglages de ce serveur sont effacés.
refusal-manage-server = Les réglages du serveur sont réservés aux membres qui ont la permission **Gérer le serveur**. Demande-leur.

## Adventures

adventure-menu = Choisir une aventure
ask-another-adventure =
    ### Une autre aventure ?
    { $byComputer ->
        [true] Même table, et c'est encore moi qui mène.
       *[false] Même table, même MJ. Ou continuez sans scénario.
    }
refusal-no-adventure = Je n'ai pas d'aventure de ce nom. Choisis-en une dans la liste qui apparaît quand tu tapes, ou joins la tienne dans `file`.
refusal-which-adventure = Aucune aventure ne porte exactement ce nom. Tu pensais à { $titles } ? Choisis-la dans la liste qui apparaît quand tu tapes.
refusal-name-and-file = Ça fait deux aventures, et une partie n'en joue qu'une. Donne soit `adventure`, soit `file`.
refusal-file-too-big = Ce fichier dépasse la limite de { $kilobytes } Ko. Une aventure est du texte brut, en `.md` ou `.txt` : retire les images, ou coupe l'histoire en deux.
refusal-file-not-fetched = Je n'ai pas pu récupérer ce fichier sur Discord. Renvoie-le.
refusal-file-busy = J'ai une pile de fichiers à traiter. Réessaie dans une minute.
refusal-file-problems = Je ne peux pas encore jouer ce fichier, donc rien n'a changé. Corrige ce qui suit, et renvoie-le.
refusal-download = Discord n'a pas accepté ce fichier ici. Redemande-le dans un autre salon.
button-template = Recevoir le modèle
template-note = Une petite aventure à réécrire dans n'importe quel éditeur de texte. Pour jouer la tienne, joins-la à `/wildpath start` dans `file`.
button-shelf = Étagère d'aventures
shelf-heading =
    ### { button-shelf }
    Les aventures de ce serveur, que tout le monde ici peut lancer depuis `/byways`. Places prises : **{ $count } sur { $limit }**.
shelf-menu = En télécharger, remplacer ou retirer une
shelf-entry =
    ### { $title }
    Les parties déjà lancées gardent leur propre copie, quoi que tu fasses ici.
button-shelf-add = En ajouter une…
button-shelf-download = Télécharger
button-shelf-replace = La remplacer…
button-shelf-remove = La retirer…
button-shelf-remove-now = Retirer de l'étagère
ask-shelf-remove = Retirer **{ $title }** ? C'est définitif, alors télécharge-la d'abord si tu n'en as pas de copie.
shelf-form = Ranger une aventure sur l'étagère
    .file = L'aventure
    .hint = Un fichier texte, .md ou .txt. Les membres qui gèrent le serveur peuvent le télécharger.
shelf-form-replaces = Ce fichier prend la place de **{ $title }**, et l'ancien disparaît.
shelf-added = ✅ Sur l'étagère : **{ $title }**.
shelf-removed = ✅ Retirée : **{ $title }**.
shelf-file = Toute l'aventure, secrets compris. Ne la lis pas si tu comptes y jouer.
refusal-shelf-gone = Cette aventure a été remplacée ou retirée entre-temps. Regarde de nouveau l'étagère.
refusal-shelf-full = L'étagère est pleine, avec { $limit } aventures. Retires-en une d'abord, ou joue la tienne en la joignant à `/wildpath start`.
refusal-shelf-title = L'étagère a déjà **{ $title }**, et je n'y ai pas touché. Si la tienne est une nouvelle version, appuie sur **{ button-shelf-replace }**. Pour garder les deux, change le titre après `#` dans ton fichier.
refusal-built-in-title = Une de mes aventures s'appelle déjà **{ $title }**, et personne ne pourrait les distinguer. Change le titre après `#` dans ton fichier, et renvoie-le.
