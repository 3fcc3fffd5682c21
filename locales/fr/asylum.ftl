asylum-title = Asylum
asylum-summary = Wildpath, mais pour gagner : des bagnards, une île, et une seule place sur le bateau du retour.
asylum-invitation = Une île de cendre et de vieilles pierres, où le continent laisse ceux dont il ne veut plus. Un bateau va revenir, avec une seule place. Sois la dernière personne debout, ou aie le plus de fragments de l'amulette d'or quand il accostera.
asylum-opening =
    Le bateau n'accoste pas vraiment : il ralentit. Devant, du sable noir, des colonnes brisées, et une montagne qui souffle sa fumée.

    Quatre fragments d'une amulette d'or ont débarqué aujourd'hui. L'un est peut-être dans ton baluchon.
asylum-stopped = La fumée se referme sur l'île, et la suite n'est écrite nulle part. Elle garde ses secrets, et ses bagnards.
asylum-cast = Les bagnards
asylum-fallen = Les victimes :
asylum-example-name = Matricule Neuf
asylum-example-description = Au bagne pour avoir vendu trois fois le même pont.
asylum-help =
    Asylum, c'est Wildpath, mais pour gagner. Vous êtes des bagnards sur une île volcanique, et il n'y a qu'une place sur le bateau du retour. Appuie sur **{ BOARD("wildpath-button-join") }** avant que le MJ commence : personne n'entre ensuite, et la défaite est définitive.

    {""}**Le dernier personnage debout gagne.** S'il en reste plusieurs quand le bateau accoste, c'est celui qui a le plus de **fragments d'amulette**. À égalité, celui qui a le moins de complications, puis le plus d'atouts ; après quoi, l'île garde tout le monde.

    Il y a quatre fragments. Tu peux débarquer avec l'un d'eux, et dès la manche 2, quelqu'un en trouve un par manche tant qu'il en reste. À part le MJ et toi, personne ne sait ce que tu as. Après une réussite contre un autre personnage, tu peux lui en **voler** un, et si tu le mets hors jeu, tu les prends tous. Depuis **{ BOARD("wildpath-button-sheet") }**, tu peux montrer tes fragments, en glisser un à quelqu'un, ou faire semblant.

    Tu peux avoir 1 atout au plus. Lance une partie avec `/asylum start`.
    -# Asylum est un jeu signé the Warden.

asylum-button-steal = Voler
asylum-button-show = Montrer mon or
asylum-button-slip = Glisser un fragment
asylum-button-pretend = Faire semblant
asylum-button-place-piece = Placer un fragment
asylum-button-defeat = Vaincre pour de bon
asylum-button-remove = Retirer pour de bon
asylum-button-anyway-pass = Passer quand même
asylum-button-anyway-resolve = Trancher quand même
asylum-button-land = Faire accoster
asylum-menu-slip = Glisser un fragment, ou faire semblant…
asylum-menu-boat = Décaler le bateau…
asylum-after-round = Après la manche { $round }

asylum-steal =
    .hint = Prends un fragment d'amulette à la cible, si elle en a un.
    .lesson = Un vol prend un fragment d'amulette à la cible, si elle en a un. La table n'en saura rien.
    .acting = { $aim ->
        [target] **{ $actor }** agit contre **{ $target }**, avec un vol à la clé.
       *[none] **{ $actor }** agit, avec un vol à la clé.
    }
    .dropped = **{ $actor }** prévoyait un vol, mais il n'a pas lieu.
    .unpaid = L'action a marché, mais sans vol : il ne restait rien pour payer, ou une limite l'empêchait.
asylum-boat-countdown =
    { $now ->
        [true] Le bateau accoste à la fin de cette manche
       *[false] Le bateau accoste après la manche { $boat }
    }
asylum-last-round = C'est la dernière manche.
asylum-boat-moved = Le vent tourne. Le bateau accostera après la manche { $round }.
asylum-found = Quelqu'un a peut-être trouvé un fragment de l'amulette.
asylum-showed =
    { $pieces ->
        [one] **{ $name }** ouvre le poing, et voilà : { $pieces } fragment de l'amulette.
       *[other] **{ $name }** ouvre le poing, et voilà : { $pieces } fragments de l'amulette.
    }
asylum-slipped = **{ $from }** glisse quelque chose à **{ $to }**. C'est peut-être de l'or. Ce n'est peut-être rien.
asylum-stole =
    { $using ->
        [true] **{ $thief }** fait les poches à **{ $target }**, avec { $means }, et ne laisse rien paraître.
       *[false] **{ $thief }** fait les poches à **{ $target }**, et ne laisse rien paraître.
    }
asylum-defeated = **{ $name }** est hors jeu : la victoire revient à l'île.
asylum-searched = On vide ses poches, de leur or ou de rien.

asylum-last-standing =
    L'île se tait. Quand le bateau arrive, il n'y a qu'une silhouette sur la plage, et le passeur ne pose de questions ni sur l'amulette, ni sur les autres.

    🏆 **{ $name }** gagne, et fait toute la traversée face au continent.
    .title = Plus qu'une silhouette
asylum-boat = La quille racle le sable noir. Le passeur reste assis et tend la main. On retourne ses poches.
    .title = Le bateau
asylum-count-pieces =
    { $count ->
        [one] { $count } fragment
       *[other] { $count } fragments
    }
asylum-unfound =
    { $count ->
        [one] Encore quelque part sous la cendre : { $count } fragment
       *[other] Encore quelque part sous la cendre : { $count } fragments
    }
asylum-boatman-pieces = Il soupèse l'or, puis désigne du menton la main la plus pleine.
asylum-boatman-complications = L'or ne départage personne, alors il cherche qui est en état de ramer.
asylum-boatman-assets = Ni l'or ni la force ne départagent, alors il demande qui a autre chose à offrir.
asylum-boat-winner = 🏆 **{ $name }** gagne, et prend l'unique place à bord. Les autres regardent jusqu'à ce que la voile disparaisse, et encore un moment après.
asylum-boat-empty =
    Il passe d'un visage à l'autre, et ne voit pas de quoi choisir. Il n'y a qu'une place, et on ne le paie pas pour décider. Le bateau repart à vide.

    🌋 **L'île garde tout le monde.**
asylum-roll-call = L'appel des victimes
asylum-fell = **{ $name }** tombe à la manche { $round }, face à l'île.
asylum-fell-to = **{ $name }** tombe à la manche { $round }, face à **{ $victor }**.
asylum-sailed = Le bateau est parti avec **{ $name }** à bord.
asylum-sailed-empty = Le bateau est parti à vide.

asylum-pieces-held = Fragments d'amulette : **{ $pieces }**
asylum-news-dealt =
    { $moved ->
        [0] Tu fouilles deux fois ton baluchon. Une cuillère, une couverture, pas d'or. Personne n'a besoin de le savoir.
       *[other] Quelque chose de lourd est cousu dans l'ourlet de ton manteau. C'est de l'or, et c'est un quart du voyage de retour.
    }
asylum-news-found = C'est toi qui l'as trouvé : un fragment de l'amulette, encore tiède de la terre.
asylum-news-gave =
    { $moved ->
        [0] Tu as donné à **{ $other }** une poignée d'air, en la faisant paraître lourde.
       *[other] Tu as donné à **{ $other }** un vrai fragment.
    }
asylum-news-received =
    { $moved ->
        [0] **{ $other }** ne t'a rien donné. Ça reste entre vous deux.
       *[other] **{ $other }** t'a vraiment donné un fragment.
    }
asylum-news-stole =
    { $moved ->
        [0] Des miettes. **{ $other }** n'a pas de fragment.
       *[other] Tes doigts se referment sur de l'or. Tu as pris un fragment à **{ $other }**.
    }
asylum-news-robbed =
    { $moved ->
        [0] **{ $other }** n'a rien trouvé sur toi, et sait maintenant à quoi s'en tenir.
       *[other] **{ $other }** t'a pris un fragment.
    }
asylum-news-looted =
    { $moved ->
        [0] Tu fouilles **{ $other }**, sans trouver d'or.
        [one] Tu prends { $moved } fragment à **{ $other }**.
       *[other] Tu prends { $moved } fragments à **{ $other }**.
    }
asylum-news-lost =
    { $taken ->
        [true] { $moved ->
            [one] **{ $other }** te prend { $moved } fragment.
           *[other] **{ $other }** te prend { $moved } fragments.
        }
       *[false] { $moved ->
            [one] **L'île** te reprend { $moved } fragment.
           *[other] **L'île** te reprend { $moved } fragments.
        }
    }
asylum-placed =
    { $moved ->
        [true] **{ $name }** trouve un fragment. La table apprend seulement que quelqu'un en a peut-être trouvé un.
       *[false] Il ne reste aucun fragment sur l'île, donc **{ $name }** ne reçoit rien. La table entend quand même parler d'une trouvaille.
    }
asylum-amulet = Rien que pour tes yeux : { $places }
asylum-holder-has =
    { $pieces ->
        [one] **{ $name }** a { $pieces } fragment
       *[other] **{ $name }** a { $pieces } fragments
    }
asylum-island-has =
    { $pieces ->
        [one] { $pieces } fragment sur l'île
       *[other] { $pieces } fragments sur l'île
    }

asylum-pick-slip = Donnes-tu vraiment un fragment à **{ $name }** ? La table verra la même chose dans les deux cas. Ce personnage, lui, saura la vérité.
asylum-cause-complication = C'est une complication de trop.
asylum-cause-removal = Retirer un bagnard le met hors jeu.
asylum-cause-last-asset = Sans atout pour le parer, le coup fatal porte.
asylum-out-for-good =
    { $endsGame ->
        [true] **{ $name }** sera hors jeu pour de bon, et la partie sera finie. C'est définitif.
       *[false] **{ $name }** sera hors jeu pour de bon. C'est définitif.
    }
asylum-confirm-action =
    { $endsGame ->
        [true] Si **{ $actor }** inflige la complication prévue, **{ $name }** sera hors jeu pour de bon, et la partie sera finie. C'est définitif.
       *[false] Si **{ $actor }** inflige la complication prévue, **{ $name }** sera hors jeu pour de bon. C'est définitif.
    }
asylum-confirm-defeat =
    { $endsGame ->
        [true] Si tu encaisses, **{ $name }** sera hors jeu pour de bon, et la partie sera finie. C'est définitif.
       *[false] Si tu encaisses, **{ $name }** sera hors jeu pour de bon. C'est définitif.
    }
asylum-others-done = Les autres ont fini.
asylum-confirm-boat =
    { $phase ->
        [rolling] C'est la dernière manche. Elle n'a pas encore été jouée. À sa fin, le bateau accoste et la partie se termine. C'est définitif.
       *[playing] C'est la dernière manche. À sa fin, le bateau accoste et la partie se termine. C'est définitif.
    }

asylum-refusal-only-watching = Tu n'es pas dans cette partie, et personne ne rejoint Asylum après le début. L'hôte peut te donner la place de quelqu'un avec `/game replace`, ou tu peux rejoindre la prochaine.
asylum-refusal-out-for-good = Ton personnage est hors jeu et, dans Asylum, c'est définitif. Reste pour regarder : tu pourras compléter l'épilogue à la fin.
asylum-refusal-too-few-convicts = Asylum demande au moins 2 personnages en plus du MJ. Demande à quelqu'un d'appuyer sur **{ BOARD("wildpath-button-join") }**.
asylum-refusal-too-late-to-join = Personne ne rejoint Asylum après le début, et la défaite est définitive. Rejoins la prochaine partie, ou demande à l'hôte la place de quelqu'un si tu n'en as pas encore eu.
asylum-refusal-no-starting-item = Les bagnards débarquent les mains vides. Rejoins sans objet, et trouves-en un sur l'île.
asylum-refusal-rival = Dans Asylum, qui a un personnage ne peut ni retirer ni remplacer un adversaire. Demande à quelqu'un de la modération qui ne joue pas, ou nomme le MJ hôte avec `/game host`.
asylum-refusal-barred = Qui a mené cette partie d'Asylum ou y a perdu en sait trop pour reprendre un personnage. Choisis quelqu'un d'autre.
asylum-refusal-steal-from-character = Tu ne peux voler qu'un personnage visé par ton action. Agis d'abord contre l'un d'eux.
asylum-refusal-defeat-is-final = Dans Asylum, la défaite est définitive : on ne ramène pas un bagnard. Ajoute plutôt un PNJ.
asylum-refusal-no-pieces = Tu n'as aucun fragment de l'amulette, et je ne l'ai dit à personne. Tu peux quand même faire semblant d'en glisser un.
asylum-refusal-targeted = Tu ne peux rien glisser à personne tant qu'une action ou une suite te vise. Réessaie après.
asylum-refusal-own-gift = Tu ne peux pas te glisser un fragment à toi-même. Choisis un autre personnage.
asylum-refusal-boat-in-the-past = On ne peut décaler le bateau que vers une manche qui n'est pas finie. Choisis celle-ci ou une suivante.

command-asylum = Jouer à Asylum : des bagnards, une île, une seule place sur le bateau
command-asylum-start = Ouvrir une partie d'Asylum ici, avec toi comme MJ
    .dice = Dés secrets jusqu'à la fin de la manche (par défaut) ou visibles
    .premise = Une ligne ou deux pour planter le décor
command-asylum-show = Montrer tes fragments d'amulette à tout le monde
command-asylum-give = Glisser un fragment à quelqu'un, ou faire semblant
    .to = Dans la main de qui
    .piece = Personne d'autre ne le voit ; vide, je demande en privé
command-asylum-steal = Après ta réussite, voler un fragment à la cible
    .using = Le talent ou l'objet qui paie ; l'histoire le dira
command-director-piece = Asylum : donner en secret un fragment de l'île à un bagnard
    .to = Qui le trouve
command-director-boat = Asylum : décaler le bateau
    .round = Il accoste à la fin de cette manche
