asylum-title = Asylum
asylum-summary = Des bagnards se battent et se volent pour l'unique place sur le bateau du retour. De 2 à 12 personnes, environ une heure.
asylum-undirected = -# Personne ne veut être MJ ? L'île peut mener le jeu toute seule, et tout le monde joue.
asylum-invitation = Une île de cendre, où le continent laisse ceux dont il ne veut plus.
asylum-opening =
    Le bateau n'accoste pas vraiment : il ralentit. Devant, du sable noir, des colonnes brisées, et une montagne qui souffle sa fumée.

    Quatre fragments d'une amulette d'or ont débarqué aujourd'hui. Fouillez vos baluchons.
asylum-stopped = La fumée se referme sur l'île, et la suite n'est écrite nulle part. Elle garde ses secrets, et ses bagnards.
asylum-cast = Les bagnards
asylum-fallen = Les victimes :
asylum-example-name = Matricule Neuf
asylum-example-description = Au bagne pour avoir vendu trois fois le même pont.
asylum-help =
    Asylum, c'est Wildpath, mais pour gagner. Vous êtes des bagnards sur une île volcanique, et il n'y a qu'une place sur le bateau du retour. **Le dernier bagnard debout gagne.** Appuie sur **{ BOARD("wildpath-button-join") }** avant le début : personne n'entre ensuite.

    {""}**Bats-toi.** Personne ne tombe avant la manche 3. Blesse ou vole un adversaire, et tu gagnes un atout gratuit. Tu peux en avoir 1 au plus.

    {""}**Trouve de l'or.** Il y a quatre fragments d'amulette. Tu peux débarquer avec l'un d'eux, et dès la manche 2, quelqu'un en trouve un par manche tant qu'il en reste. À part le MJ et toi, personne ne sait ce que tu as. Après une réussite contre un adversaire, tu peux lui en **voler** un, et si tu le mets hors jeu, tu les prends tous. Depuis **{ BOARD("button-sheet") }**, tu peux montrer tes fragments, en glisser un à quelqu'un, ou faire semblant.

    {""}**Le bateau** accoste après la manche 5, sauf si le MJ le décale, et il attend. Dès lors, personne ne gagne d'atout ni ne retire de complication, et à la fin de chaque manche, **la montagne** inflige une complication à tous les bagnards, sauf à celui qui a plus de fragments que chacun des autres.

    {""}**Si tu tombes,** tu as droit à tes derniers mots, et dès la manche suivante tu joues un des tueurs de l'île.

    Lance une partie avec `/asylum start`. Avec `director:robot`, l'île mène le jeu toute seule.
    -# Asylum est un jeu signé the Warden.

asylum-button-undirected = Asylum, avec un robot MJ
asylum-button-steal = Voler
asylum-button-show = Montrer mon or
asylum-button-slip = Glisser un fragment
asylum-button-pretend = Faire semblant
asylum-button-place-piece = Placer un fragment
asylum-button-defeat = Vaincre pour de bon
asylum-button-remove = Retirer pour de bon
asylum-button-anyway-pass = Passer quand même
asylum-button-anyway-resolve = Trancher quand même
asylum-button-end-round = Finir la manche
asylum-button-last-words = Derniers mots
asylum-button-hunt = Jouer un tueur
asylum-button-look-on = Juste regarder
asylum-menu-slip = Glisser un fragment, ou faire semblant…
asylum-menu-boat = Décaler le bateau…
asylum-after-round = Après la manche { $round }

asylum-steal =
    .hint = Prends un fragment d'amulette à la cible, si elle en a un.
    .lesson = Un vol prend un fragment d'amulette à la cible, si elle en a un. La table ne saura pas si c'était le cas.
    .acting = { $aim ->
        [target] **{ $actor }** → **{ $target }**, avec un vol à la clé.
       *[none] **{ $actor }** : une action, avec un vol à la clé.
    }
    .dropped = Finalement, pas de vol
    .unpaid = L'action a marché, mais sans vol : il ne restait rien pour payer, ou une limite l'empêchait.
asylum-boat-countdown =
    { $when ->
        [now] Le bateau accoste à la fin de cette manche
        [landed] Le bateau attend
       *[later] Le bateau accoste après la manche { $boat }
    }
asylum-board-lobby = Un bateau va revenir, avec une seule place, pour le dernier bagnard debout. Quand il accoste, la montagne s'éveille, et n'épargne que la personne qui a la plus grande part de l'amulette d'or. Les victimes reviennent en tueurs.
asylum-board-object = Survis à tous les autres : le bateau n'a qu'une place. Vole des fragments d'amulette, car la montagne n'épargne que qui en a le plus.
asylum-board-early = Avant la manche 3, un bagnard subit au plus une complication par manche.
asylum-board-reward = Blesse ou vole un adversaire pour gagner un atout gratuit.
asylum-board-gold = Ensuite, la montagne n'épargne que la personne qui a le plus de fragments.
asylum-upper-hand = L'Ascendant
asylum-board-mountain = À la fin de cette manche, la montagne prend un ❤️ à chaque bagnard, sauf à celui qui a le plus de fragments.
asylum-board-spared = La dernière fois, elle a épargné **{ $name }**.
asylum-board-brink = Un cœur de moins, et c'est la fin pour { $names }.
asylum-last-chance = C'est la dernière manche pour gagner un atout ou retirer une complication.
asylum-boat-moved = Le vent tourne. Le bateau accostera après la manche { $round }.
asylum-found = Quelqu'un a peut-être trouvé un fragment de l'amulette.
asylum-showed =
    { $pieces ->
        [one] **{ $name }** : un poing s'ouvre sur { $pieces } fragment de l'amulette.
       *[other] **{ $name }** : un poing s'ouvre sur { $pieces } fragments de l'amulette.
    }
asylum-slipped = **{ $from }** → **{ $to }** : quelque chose passe de main en main. Peut-être de l'or. Peut-être rien.
asylum-stole = **{ $target }** : une main dans les poches, et pas un mot sur la trouvaille
asylum-defeated = L'île emporte **{ $name }**
asylum-searched = On retourne les poches, pleines d'or ou de vent

asylum-boat-waits = La quille racle le sable noir. Le passeur compte les têtes sur la plage, lève un seul doigt, et bourre sa pipe. Il peut attendre. Derrière vous, autre chose a fini d'attendre.
asylum-mountain = la montagne
    .title = La montagne se rapproche
asylum-spared = Le feu contourne **{ $name }** : personne d'autre n'a autant d'or. Tout le monde le sait, maintenant.
asylum-none-spared = Égalité en tête pour l'or : il ne sauve personne.
asylum-mountain-missed-last = La montagne prend d'abord les plus pauvres, tire au sort en cas d'égalité et s'arrête au dernier. Le sort garde **{ $name }** pour la fin.
asylum-mountain-missed-wounded = Elle épargne **{ $name }** : si tôt, personne ne subit deux blessures dans une manche.
asylum-mountain-threatens = La montagne menace **{ $name }** d'un coup fatal
asylum-defeated-by-mountain = La montagne emporte **{ $name }**

asylum-ask-last-words = { $person }, un dernier mot pour **{ $name }** ?
asylum-last-words = **{ $name }**, derniers mots
    .hint = Tout le monde les entendra. Dès la prochaine manche, tu joues un des tueurs de l'île.
asylum-killer-came = { $person } revient, et joue un des tueurs de l'île : { $what }.
asylum-killer-dice = Pour un tueur, les faces vierges sont aussi des actions. Traque le bagnard que tu veux.
asylum-about-killers = Tu joues un tueur. Tu ne peux ni gagner, ni avoir de fragment ou d'atout, mais tu peux choisir qui d'autre perdra. Si celui-ci tombe, un autre arrive.
asylum-hunting-set =
    { $on ->
        [true] { $person } jouera un tueur dès la prochaine manche.
       *[false] { $person } se contentera de regarder.
    }

asylum-last-standing =
    L'île se tait. Il ne reste qu'une silhouette sur la plage, et le passeur ne demande pas où sont les autres.

    🏆 Qui reste debout l'emporte : **{ $name }**, face au continent pendant toute la traversée.
    .title = Plus qu'une silhouette
asylum-fare =
    { $pieces ->
        [0] **{ $name }** : pas une once d'or. Le passeur hausse les épaules, il n'y a personne d'autre à prendre.
        [4] Pour **{ $name }**, le passage coûte l'amulette entière. Le passeur ne l'avait jamais vue d'un seul tenant.
        [one] Pour **{ $name }**, le passage coûte { $pieces } fragment de l'amulette.
       *[other] Pour **{ $name }**, le passage coûte { $pieces } fragments de l'amulette.
    }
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
asylum-boat-winner = 🏆 La victoire et l'unique place à bord sont pour **{ $name }**. Les autres regardent la voile disparaître, et encore un peu après.
asylum-boat-empty =
    Il passe d'un visage à l'autre, et ne voit pas de quoi choisir. Il n'y a qu'une place, et on ne le paie pas pour décider. Le bateau repart à vide.

    🌋 **L'île garde tout le monde.**
asylum-roll-call = L'appel des morts
asylum-fell = **{ $name }** : défaite à la manche { $round }, contre l'île.
asylum-fell-to-mountain = **{ $name }** : défaite à la manche { $round }, contre la montagne.
asylum-fell-to = **{ $name }** : défaite à la manche { $round }, contre **{ $victor }**.
asylum-sailed = Le bateau est parti avec **{ $name }** à bord.
asylum-sailed-empty = Le bateau est parti à vide.

asylum-pieces-held = Fragments d'amulette : **{ $pieces }**
asylum-news-dealt =
    { $moved ->
        [0] Tu fouilles deux fois ton baluchon. Une cuillère, une couverture, pas d'or. Personne n'a besoin de le savoir.
       *[other] Quelque chose de lourd est cousu dans l'ourlet de ton manteau. C'est de l'or, et c'est un quart du voyage de retour.
    }
asylum-news-found = C'est toi qui l'as trouvé : un fragment de l'amulette, encore tiède d'avoir dormi sous la cendre.
asylum-news-gave =
    { $moved ->
        [0] Pour **{ $other }**, une poignée d'air, que tu as fait paraître lourde.
       *[other] Pour **{ $other }**, un vrai fragment.
    }
asylum-news-received =
    { $moved ->
        [0] **{ $other }** : la main était vide. Personne d'autre ne le sait.
       *[other] **{ $other }** : la main tenait un vrai fragment. Il est à toi.
    }
asylum-news-stole =
    { $moved ->
        [0] Des peluches. Aucun fragment sur **{ $other }**.
       *[other] Tes doigts se referment sur de l'or. Tu as pris un fragment sur **{ $other }**.
    }
asylum-news-robbed =
    { $moved ->
        [0] **{ $other }** : cette main n'a rien trouvé sur toi, et ce n'est plus un secret.
       *[other] **{ $other }** : cette main t'a pris un fragment.
    }
asylum-news-looted =
    { $moved ->
        [0] Tu fouilles **{ $other }**, sans trouver d'or.
        [one] Tu prends { $moved } fragment sur **{ $other }**.
       *[other] Tu prends { $moved } fragments sur **{ $other }**.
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
        [true] Un fragment pour **{ $name }**. La table apprend seulement que quelqu'un en a peut-être trouvé un.
       *[false] Plus aucun fragment sur l'île, donc rien pour **{ $name }**. La table entend quand même parler d'une trouvaille.
    }
asylum-amulet = Rien que pour tes yeux : { $places }
asylum-holder-has =
    { $pieces ->
        [one] **{ $name }** : { $pieces } fragment
       *[other] **{ $name }** : { $pieces } fragments
    }
asylum-island-has =
    { $pieces ->
        [one] { $pieces } fragment sur l'île
       *[other] { $pieces } fragments sur l'île
    }

asylum-pick-slip = Un vrai fragment pour **{ $name }** ? La table voit la même chose dans les deux cas. En face, on saura la vérité.
asylum-cause-complication = C'est une complication de trop.
asylum-cause-removal = Retirer un bagnard le met hors jeu.
asylum-cause-last-asset = Sans atout pour le parer, le coup fatal porte.
asylum-out-for-good =
    { $endsGame ->
        [true] C'est fini pour **{ $name }**, et la partie s'arrête. C'est sans retour.
       *[false] C'est fini pour **{ $name }**. C'est sans retour.
    }
asylum-confirm-action =
    { $endsGame ->
        [true] Si la complication prévue par **{ $actor }** porte, c'est fini pour **{ $name }**, et la partie s'arrête. C'est sans retour.
       *[false] Si la complication prévue par **{ $actor }** porte, c'est fini pour **{ $name }**. C'est sans retour.
    }
asylum-confirm-defeat =
    { $endsGame ->
        [true] Si tu le laisses porter, c'est fini pour **{ $name }**, et la partie s'arrête. C'est sans retour.
       *[false] Si tu le laisses porter, c'est fini pour **{ $name }**. C'est sans retour.
    }
asylum-others-done = Les autres ont fini.
asylum-confirm-mountain =
    { $phase ->
        [rolling] Cette manche n'a pas encore été jouée. Quand elle se termine, la montagne se rapproche, et ce peut être la fin pour { $names }. C'est définitif.
       *[playing] Quand cette manche se termine, la montagne se rapproche, et ce peut être la fin pour { $names }. C'est définitif.
    }

asylum-refusal-only-watching = Tu n'es pas dans cette partie, et personne ne rejoint Asylum après le début. L'hôte peut te donner la place de quelqu'un avec `/game replace`, ou tu peux rejoindre la prochaine.
asylum-refusal-killer-next-round = Cette manche est finie pour toi. Dès la suivante, tu joues un des tueurs de l'île.
asylum-refusal-looking-on = Tu ne fais que regarder. Pour revenir en tueur, appuie sur **{ BOARD("button-sheet") }**, puis sur **{ asylum-button-hunt }**.
asylum-refusal-not-fallen = Il faut avoir perdu son bagnard pour jouer un tueur.
asylum-refusal-no-last-words = Les derniers mots sont pour un bagnard tombé, et on ne les dit qu'une fois.
asylum-refusal-killers-hold-nothing = Les tueurs n'ont pas de fragments. L'or ne circule qu'entre bagnards.
asylum-refusal-wounded-already = Avant la manche 3, un bagnard subit au plus une complication par manche, et celui-ci a eu la sienne. Rien n'a été dépensé. Choisis quelqu'un d'autre, ou une autre suite.
asylum-refusal-boat-is-in = Maintenant que le bateau est là, personne ne gagne d'atout ni ne retire de complication. Rien n'a été dépensé. Un atout que tu as déjà peut encore détourner une action ou parer un coup fatal.
asylum-refusal-boat-has-landed = Le bateau a accosté, et reste jusqu'à ce qu'il n'y ait plus qu'un bagnard debout.
asylum-refusal-too-few-convicts = Asylum demande au moins 2 personnages en plus du MJ. Demande à quelqu'un d'appuyer sur **{ BOARD("wildpath-button-join") }**.
asylum-refusal-too-late-to-join = Personne ne rejoint Asylum après le début, et la défaite est définitive. Rejoins la prochaine partie, ou demande à l'hôte la place de quelqu'un si tu n'en as pas encore eu.
asylum-refusal-no-starting-item = Les bagnards débarquent les mains vides. Rejoins sans objet, et trouves-en un sur l'île.
asylum-refusal-rival = Dans Asylum, un bagnard ne peut ni retirer un adversaire, ni le déclarer absent, ni en remplacer un qui est présent. S'il ne répond plus, appuie sur **{ button-hurry }** sous **{ BOARD("button-more") }**, ou demande à quelqu'un de la modération qui ne joue pas.
asylum-refusal-barred = Qui a mené cette partie d'Asylum ou y a perdu en sait trop pour reprendre un personnage. Choisis quelqu'un d'autre.
asylum-refusal-steal-from-character = Tu ne peux voler qu'un bagnard visé par ton action. Agis d'abord contre l'un d'eux.
asylum-refusal-defeat-is-final = Dans Asylum, la défaite est définitive : on ne ramène pas un bagnard. Ajoute plutôt un PNJ.
asylum-refusal-no-pieces = Tu n'as aucun fragment de l'amulette, et je ne l'ai dit à personne. Tu peux quand même faire semblant d'en glisser un.
asylum-refusal-targeted = Tu ne peux rien glisser à personne tant qu'une action ou une suite te vise. Réessaie après.
asylum-refusal-own-gift = Tu ne peux pas te glisser un fragment à toi-même. Choisis un autre personnage.
asylum-refusal-boat-in-the-past = On ne peut décaler le bateau que vers une manche qui n'est pas finie. Choisis celle-ci ou une suivante.

command-asylum = Jouer à Asylum : des bagnards, une île, une seule place sur le bateau
command-asylum-start = Ouvrir une partie d'Asylum ici, avec toi ou un robot comme MJ
    .dice = Dés secrets jusqu'à la fin de la manche (par défaut) ou visibles
    .premise = Une ligne ou deux pour planter le décor
    .director = Avec robot, l'île mène le jeu toute seule et tu peux jouer
choice-me = moi
choice-computer = robot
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
