home-heading =
    ## Byways
    Des jeux narratifs entre amis. À vous la parole ; à moi les secrets, les dés et le score.
home-alone = **Personne dans le coin ?** Va faire tes courses dans un village de robots. Ça prend cinq minutes, et j'explique en route.
home-in-dm = Pour jouer, tape `/byways` dans le salon d'un serveur.
home-started = ✅ Ta partie est en bas de ce salon. Son dernier message dit toujours quoi faire ensuite.
button-home = Menu
button-start = Lancer { $game }
button-alone = Essayer en solo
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
    Je supprimerai toutes les parties jouées ici, en cours ou terminées, avec leur histoire et leurs images, ainsi que les listes et les réglages de ce serveur. C'est définitif. Les messages déjà publiés sur Discord restent.
server-erased = Les parties, les listes et les réglages de ce serveur sont effacés.
refusal-manage-server = Les réglages du serveur sont réservés aux membres qui ont la permission **Gérer le serveur**. Demande-leur.
