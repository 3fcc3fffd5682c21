wildpath-title = Wildpath
wildpath-summary = Du jeu de rôle pour un MJ et 1 à 12 personnes, sans livre de règles à lire. Deux heures, ou de nombreuses soirées.
wildpath-invitation = Une histoire racontée ensemble. Les dés ne disent jamais si tu peux faire une chose : ils disent combien de fois tu peux prendre l'histoire en main, et combien de fois tu peux arrêter quelqu'un.
wildpath-opening = Le sentier sort de la carte, et c'est là que l'histoire commence.
wildpath-stopped = L'histoire s'achève. À vous de raconter ce que devient tout ce monde.
wildpath-cast = La distribution
wildpath-fallen = Hors de l'histoire :
wildpath-part-director = le MJ
wildpath-part-player = un personnage

wildpath-button-join = Rejoindre
wildpath-button-begin = Commencer
wildpath-button-roll = Lancer les dés
wildpath-button-roll-rest = Lancer pour les autres
wildpath-button-act = Agir
wildpath-button-react = Réagir
wildpath-button-pass = Passer
wildpath-button-pass-round = Passer toute la manche
    .off = Ne plus passer
wildpath-button-done = J'ai fini
wildpath-button-block = Parer
wildpath-button-accept-defeat = Accepter la défaite
wildpath-button-gain-asset = Gagner un atout
wildpath-button-decline = Pas de suite
wildpath-button-one-by-one = Une par une…
wildpath-button-rule = Trancher
wildpath-button-follow-up = Jouer une suite
wildpath-button-say-how = Dire comment
wildpath-button-take = Prendre
wildpath-button-other-ways = Autres façons
wildpath-button-allow = Accorder
wildpath-button-refuse = Refuser
wildpath-button-next-round = Manche suivante
wildpath-button-resolve = Trancher
wildpath-button-inspire = Inspire-moi
wildpath-button-new-npc = Nouveau PNJ
wildpath-button-new-challenge = Nouvel obstacle
wildpath-button-new-prop = Nouvel objet
wildpath-button-tools = Plus d'outils
wildpath-button-options = Plus d'options
wildpath-button-react-as = Faire réagir…
wildpath-button-react-using = Réagir avec…
wildpath-button-drop-item = Poser dans la scène
wildpath-button-remove = Retirer
wildpath-button-edit = Modifier mon perso
wildpath-button-spend = Jouer un atout
wildpath-button-say = Parler
wildpath-button-portrait = Portrait
wildpath-button-npc-act = Faire agir un PNJ
wildpath-button-act-against = Agir contre { $target }
wildpath-button-write-complication = Écrire une complication
wildpath-button-twist-action = Détourner l'action : { $actor }
wildpath-button-fate-of = Dire son sort : { $name }
wildpath-button-guard-off = Baisser ma garde
wildpath-button-guard-on = Me mettre en garde
wildpath-button-watch-off = Ne plus surveiller
wildpath-button-watch-on = Tout surveiller
wildpath-button-no-target = Agir sans cible
wildpath-button-ask = Demander une exception
wildpath-button-narrate-idea = Raconter (gratuit)
wildpath-button-use-premise = Partir de là
wildpath-button-more-ideas = D'autres idées
wildpath-button-let-it-land = Subir le coup
wildpath-button-complicate = Bloquer { $ability }
wildpath-button-finish =
    { $kind ->
        [prop] Briser { $name }
        [challenge] Surmonter { $name }
       *[other] Vaincre { $name }
    }
wildpath-button-skip = Sauter la manche { $round }
wildpath-button-bring-in-idea =
    { $free ->
        [true] Ajouter (gratuit)
       *[false] Ajouter (coûte 1)
    }
wildpath-button-fate-killed = Mort
wildpath-button-fate-routed = Déroute
wildpath-button-fate-talked-round = Ralliement
wildpath-button-fate-captured = Capture
wildpath-button-fate-broken = En miettes
wildpath-button-fate-overcome = Obstacle franchi

wildpath-menu-figure = Talent, objet, portrait, retrait ou ajustement…
wildpath-menu-bring-in = Ajouter du nouveau…
wildpath-menu-restore = Ramener quelque chose…
wildpath-menu-difficulties = Ajuster les difficultés…
wildpath-menu-grant = Accorder un talent…
wildpath-menu-move-item = Remettre à…
wildpath-menu-overrule = Ajuster un compteur…
wildpath-menu-block = Parer avec…
wildpath-menu-give = Donner un objet…
wildpath-menu-plan = D'abord, si tu veux : et ensuite ?
wildpath-menu-means = D'abord, si tu veux : payer avec…
wildpath-menu-target = Agir contre…
wildpath-menu-complicate = Infliger une complication à…
wildpath-menu-asset = Jouer un autre atout…
wildpath-menu-free = Retirer une complication…
wildpath-menu-recipient = Donner à…
wildpath-held-by = avec { $name }
wildpath-ability-of = { $name } : { $ability }

wildpath-count-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
wildpath-count-reactions =
    { $count ->
        [one] { $count } réaction
       *[other] { $count } réactions
    }
wildpath-count-difficulties =
    { $count ->
        [one] { $count } difficulté
       *[other] { $count } difficultés
    }
wildpath-count-complications =
    { $count ->
        [one] { $count } complication
       *[other] { $count } complications
    }
wildpath-count-assets =
    { $count ->
        [one] { $count } atout
       *[other] { $count } atouts
    }
wildpath-count-items =
    { $count ->
        [one] { $count } objet
       *[other] { $count } objets
    }

wildpath-follow-up-complication = Complication
    .hint = Bloque un talent de la cible. Une de trop la met hors jeu.
    .lesson = Une complication bloque un talent et coûte un ❤️. Perdre le dernier, c'est la défaite.
    .acting = { $aim ->
        [target] **{ $actor }** → **{ $target }**, avec une complication à la clé.
       *[none] **{ $actor }** : une action, avec une complication à la clé.
    }
    .dropped = Finalement, pas de complication
    .unpaid = L'action a marché, mais sans complication : il ne restait rien pour payer, ou une limite l'empêchait.
wildpath-follow-up-asset = Atout
    .hint = Garde une exception aux règles pour plus tard.
    .lesson = Un atout permet plus tard une entorse aux règles. Joue-le depuis **{ BOARD("button-sheet") }**.
    .acting = { $aim ->
        [target] **{ $actor }** → **{ $target }**, avec un atout à la clé.
       *[none] **{ $actor }** : une action, avec un atout à la clé.
    }
    .dropped = Finalement, pas d'atout
    .unpaid = L'action a marché, mais sans atout : il ne restait rien pour payer, ou une limite l'empêchait.

wildpath-directed-by = Une histoire menée par { $people }.
wildpath-in-turn = { $earlier }, puis { $later }
wildpath-round = Manche { $round }
wildpath-entering = En scène : { $names }.
wildpath-the-end = Fin
wildpath-joined-lobby =
    { $carrying ->
        [true] En place : **{ $name }** ({ $abilities }), avec **{ $item }**. C'est { $person } qui joue.
       *[false] En place : **{ $name }** ({ $abilities }). C'est { $person } qui joue.
    }
wildpath-joined-now =
    { $carrying ->
        [true] En scène : **{ $name }** ({ $abilities }), avec **{ $item }**. C'est { $person } qui joue.
       *[false] En scène : **{ $name }** ({ $abilities }). C'est { $person } qui joue.
    }
wildpath-joined-next-round =
    { $carrying ->
        [true] À la prochaine manche : **{ $name }** ({ $abilities }), avec **{ $item }**. C'est { $person } qui joue.
       *[false] À la prochaine manche : **{ $name }** ({ $abilities }). C'est { $person } qui joue.
    }
wildpath-left =
    { $directed ->
        [true] **{ $person }** quitte la partie, et le fauteuil du MJ est vide.
       *[false] **{ $person }** quitte la partie.
    }
wildpath-dropped =
    { $directed ->
        [true] On retire **{ $person }** de la partie, et le fauteuil du MJ est vide.
       *[false] On retire **{ $person }** de la partie.
    }
wildpath-handed-over =
    { $part ->
        [director] **{ $to }** remplace **{ $from }** comme MJ.
        [character] **{ $to }** remplace **{ $from }** pour jouer **{ $name }**.
       *[none] **{ $to }** remplace **{ $from }**.
    }
    .hint = { $to }, appuie sur **{ BOARD("button-sheet") }** pour voir où en sont les choses.
wildpath-rolled = Les dés sont jetés pour **{ $name }**.
wildpath-rolled-openly = Les dés pour **{ $name }** : { $dice }.
wildpath-rolled-for =
    { $why ->
        [post] J'ai lancé les dés pour tout le monde. **{ wildpath-button-roll }** te montre les tiens.
        [director] Le MJ lance les dés pour { $names }.
        [late] Le temps est écoulé, je lance donc les dés pour { $names }.
       *[away] Je lance les dés pour { $names }.
    }
wildpath-dice-were = Dés : { $dice }
wildpath-done = **{ $person }** a fini pour cette manche, mais peut encore réagir.
wildpath-fell-quiet = Personne n'a joué depuis un moment, la manche se termine donc.
wildpath-stance-watching =
    { $on ->
        [true] **{ $person }** surveille, et aura son mot à dire sur chaque action.
       *[false] **{ $person }** ne surveille plus.
    }
wildpath-stance-guard =
    { $on ->
        [true] **{ $person }** est en garde, et réagira aussitôt en cas d'attaque.
       *[false] **{ $person }** n'est plus en garde.
    }
wildpath-stance-away =
    { $on ->
        [true] **{ $person }** s'absente. Je lance ses dés et assure sa défense jusqu'à son prochain coup.
       *[false] **{ $person }** est de retour.
    }

wildpath-acted = **{ $actor }** · une tentative
wildpath-using = avec { $means }
wildpath-acted-against = **{ $actor }** → **{ $target }**
wildpath-passed = { $person } passe (tentative : { $actor }).
wildpath-window-closed =
    { $by ->
        [clock] Le temps est écoulé
       *[director] Le MJ met fin à l'attente
    }
wildpath-reacted = Réaction : **{ $reactor }**
wildpath-reacted-at-once = Réaction immédiate : **{ $reactor }**
wildpath-failed = La tentative échoue
wildpath-scene-reacted = La scène elle-même réagit
wildpath-succeeded = La tentative réussit
wildpath-lapsed = La tentative tourne court
wildpath-portrayed = Nouveau visage : **{ $name }**.

wildpath-complicated = **{ $target }** : talent { $ability } bloqué { $hearts }
wildpath-threatened = Un coup fatal menace **{ $target }**
wildpath-defeated = Défaite pour **{ $name }**
wildpath-left-behind = Sur place, il reste : { $items }
wildpath-ask-how = { $person }, quel sort attend **{ $name }** ? Ce n'est pas forcément la mort.
wildpath-fate-told = **{ $name }**, la fin de l'histoire :
wildpath-withdrew =
    { $fate ->
        [cleared] Un obstacle de moins : **{ $name }**
        [removed] Hors de la scène : **{ $name }**
       *[left] L'histoire continue sans **{ $name }**
    }
wildpath-took = Une prise pour **{ $name }** : **{ $item }**
wildpath-gave = On se passe **{ $item }** : **{ $from }** → **{ $to }**.
wildpath-item-moved = Désormais avec **{ $to }** : **{ $item }**.
wildpath-item-dropped = Sur place, il reste : **{ $item }**.
wildpath-asset-gained =
    { $named ->
        [true] Un atout pour **{ $name }** : **{ $asset }**
       *[false] Un atout pour **{ $name }**
    }
wildpath-asset-spent =
    { $named ->
        [true] Atout joué par **{ $name }** : **{ $asset }**
       *[false] Atout joué par **{ $name }**
    }
wildpath-twisted = La tentative est détournée et s'arrête là
wildpath-blocked = Le coup est paré
wildpath-freed = **{ $target }** : talent { $ability } débloqué { $hearts }
wildpath-asked =
    { $named ->
        [true] Un atout offert par **{ $name }** contre une exception aux règles : **{ $asset }**.
       *[false] Un atout offert par **{ $name }** contre une exception aux règles.
    }
wildpath-allowed = Le MJ l'accorde
wildpath-not-allowed = **{ $name }** : le MJ refuse, l'atout n'est pas joué

wildpath-brought-in =
    { $kind ->
        [npc] En scène : { $what }.
        [challenge] Sur la route : { $what }.
       *[prop] À portée de main : { $what }.
    }
wildpath-brought-in-held = Désormais avec **{ $holder }** : { $what }.
wildpath-granted = Un nouveau talent pour **{ $name }** : { $ability }
wildpath-restored = De retour dans l'histoire, sans complications : **{ $name }**.
wildpath-overruled =
    { $what ->
        [actions] Le MJ ajuste : actions { $by } pour **{ $target }**.
        [reactions] Le MJ ajuste : réactions { $by } pour **{ $target }**.
        [complications] Le MJ ajuste : complications { $by } pour **{ $target }**.
        [assets] Le MJ ajuste : atouts { $by } pour **{ $target }**.
       *[difficulties] Le MJ ajuste : difficultés { $by }.
    }

wildpath-prologue = Prologue
wildpath-recap-character = **{ $name }** ({ $abilities }). Dans le rôle : { $people }.
wildpath-credit = { $name }. Dans le rôle : { $people }.

wildpath-phase-lobby = pas encore commencé
wildpath-phase-rolling = D'abord les dés
wildpath-phase-over = terminé
wildpath-difficulties = Difficultés : { $count }
wildpath-lobby-join = Appuie sur **{ BOARD("wildpath-button-join") }** pour créer un personnage. Il y a { $limit } places.
wildpath-lobby-needs =
    { $joined ->
        [0] { $needed ->
            [one] On attend au moins { $needed } personne.
           *[other] On attend au moins { $needed } personnes.
        }
       *[other] { $needed ->
            [one] On attend encore au moins { $needed } personne.
           *[other] On attend encore au moins { $needed } personnes.
        }
    }
wildpath-lobby-then =
    { $present ->
        [true] Ensuite, { $director } appuie sur **{ BOARD("wildpath-button-begin") }**.
       *[false] Ensuite, le prochain MJ appuie sur **{ BOARD("wildpath-button-begin") }**.
    }
wildpath-lobby-ready =
    { $present ->
        [true] On attend { $director }, qui appuiera sur **{ BOARD("wildpath-button-begin") }** quand tout le monde sera là.
       *[false] On attend le prochain MJ, qui appuiera sur **{ BOARD("wildpath-button-begin") }** quand tout le monde sera là.
    }
wildpath-waiting-to-roll = On attend { $people } pour **{ BOARD("wildpath-button-roll") }**.
wildpath-waiting-for = On attend { $people }.
wildpath-open-budget = **{ $name }** { $dice } : agir { $acts }× ou réagir { $reacts }×
wildpath-may-twist = Un atout peut la détourner : voir **{ BOARD("button-sheet") }**.
wildpath-acting =
    { $aim ->
        [target] **{ $actor }** → **{ $target }**.
       *[none] **{ $actor }** : une action.
    }
wildpath-held-by-blow = L'action attend l'issue du coup fatal.
wildpath-fatal =
    { $planned ->
        [true] Si le coup porte, il sera fatal pour **{ $name }**
       *[false] Une suite serait fatale pour **{ $name }**
    }{ $canBlock ->
        [true] , sauf parade avec un atout.
       *[false] .
    }
wildpath-held-by-older = L'action en attend une plus ancienne, qui vise ce personnage.
wildpath-blow-waits = Un coup fatal menace **{ $name }**. On attend { $person }, qui peut le parer avec un atout, ou l'accepter.
wildpath-request-waits =
    { $present ->
        [true] Une demande d'exception pour **{ $name }**. On attend { $director } pour trancher.
       *[false] Une demande d'exception pour **{ $name }**. On attend un MJ pour trancher.
    }
wildpath-deadline-action = Fin du délai { $when }.
wildpath-deadline-blow = Un atout le parera automatiquement { $when }.
wildpath-deadline-roll = Je lance les dés restants { $when }.
wildpath-deadline-round = Si personne ne joue, la manche se termine { $when }.
wildpath-may-follow-up =
    { $aim ->
        [target] **{ $actor }** : une suite contre **{ $target }** { $hearts }
       *[none] **{ $actor }** : une suite
    } { $kind ->
        [npc] coûte 1 difficulté.
       *[character] coûte 1 action de plus.
    }
wildpath-may-take = Prendre **{ $target }** ne coûte rien.
wildpath-follow-ups-open = Une suite est possible pour { $names }.
wildpath-more-open =
    { $waiting ->
        [true] Et encore { $count } en cours, où l'on attend { $people }.
       *[false] Et encore { $count } en cours.
    }
wildpath-nobody-here = Il n'y a personne pour jouer. N'importe quel coup relance l'histoire.
wildpath-nobody-standing = Plus aucun personnage n'est debout : appuie sur **{ BOARD("wildpath-button-join") }** pour en créer un.
wildpath-next-round-brings =
    { $present ->
        [true] La prochaine manche fait entrer { $names }. On attend { $director }, qui doit appuyer sur **{ BOARD("wildpath-button-next-round") }**.
       *[false] La prochaine manche fait entrer { $names }.
    }
wildpath-ran-for =
    { $rounds ->
        [0] L'histoire s'est finie avant de commencer.
        [one] L'histoire a duré { $rounds } manche.
       *[other] L'histoire a duré { $rounds } manches.
    }
wildpath-about-rolling = Chaque + est une action pour toi, chaque - une réaction, et chaque face vierge une difficulté pour le MJ.
wildpath-about-acting =
    { $pace ->
        [voice] Il n'y a pas de tour de jeu. **{ BOARD("wildpath-button-act") }** change l'histoire, et **{ BOARD("wildpath-button-done") }** termine ta manche. Le MJ dépense des difficultés pour créer des ennuis.
       *[other] Il n'y a pas de tour de jeu. **{ BOARD("wildpath-button-act") }** change l'histoire, **{ BOARD("wildpath-button-say") }** est gratuit, et **{ BOARD("wildpath-button-done") }** termine ta manche. Le MJ dépense des difficultés pour créer des ennuis.
    }
wildpath-about-directing-alone = Tu mènes le jeu, et personne ne gagne : le but est une bonne histoire. Plante le décor, amène des ennuis depuis **{ BOARD("button-sheet") }**, et le groupe s'y frotte. **{ BOARD("wildpath-button-done") }** termine ta manche.
wildpath-about-reacting =
    { $pace ->
        [voice] **{ BOARD("wildpath-button-react") }** arrête l'action sur-le-champ, pour 1 réaction ; tu peux raconter ensuite. **{ BOARD("wildpath-button-pass") }** laisse faire.
       *[other] **{ BOARD("wildpath-button-react") }** arrête l'action sur-le-champ, pour 1 réaction ; tu peux raconter ensuite avec **{ BOARD("wildpath-button-say") }**. **{ BOARD("wildpath-button-pass") }** laisse faire.
    }

wildpath-kind-character = personnage
wildpath-kind-npc = PNJ
wildpath-kind-prop = objet
wildpath-kind-challenge = obstacle
wildpath-no-abilities = aucun talent
wildpath-blocked-ability = ~~{ $ability }~~ (talent bloqué)
wildpath-holds = Objets : { $items }
wildpath-assets = Atouts : { $count }
wildpath-status-away = ailleurs
wildpath-status-guard = en garde
wildpath-status-watching = surveille
wildpath-status-done = a fini
wildpath-arriving = À la prochaine manche : { $names }
wildpath-in-the-scene = Dans la scène
wildpath-nobody = Personne, pour l'instant.
wildpath-director-is =
    { $watching ->
        [true] MJ : { $person } (surveille)
       *[false] MJ : { $person }
    }
wildpath-about-hearts = Chaque complication coûte un ❤️.

wildpath-sheet-join = Tu n'as pas de personnage dans cette histoire. Appuie sur **{ BOARD("wildpath-button-join") }** pour en créer un.
wildpath-about-stances = En garde, tu réagis aussitôt quand on te vise. Si tu surveilles, chaque action attend ta réponse.
wildpath-your-dice =
    { $rolledFor ->
        [true] Dés lancés pour toi à la manche { $round } : { $dice }
       *[false] Tes dés pour la manche { $round } : { $dice }
    }
wildpath-dice-left = Dés restants : **{ $dice }**
wildpath-reserves = En plus des dés, pour 1 action ou réaction par élément : { $list }.
wildpath-no-reserves = Il ne te reste ni équipement ni talent pour payer dans cette manche.
wildpath-paid =
    { $using ->
        [true] Payé avec **{ $means }**.
       *[false] Payé avec **un dé**.
    }
wildpath-already-done = Tu as déjà fini pour cette manche. Tu peux encore réagir, ou agir si tu changes d'avis.
wildpath-may-add-words = Tu y as mis un terme. Envie de dire comment ?
wildpath-button-add-words = Ajouter des mots
wildpath-already-passed = Tu as déjà laissé passer cette action.
wildpath-passing-set =
    { $on ->
        [true] Jusqu'à la fin de la manche, je passe pour toi, après un délai, comme si ça venait de toi. En garde, tu réagis toujours. Je te laisse tout ce qui pourrait te vaincre.
       *[false] C'est de nouveau toi qui réponds.
    }
wildpath-already-set = C'était déjà réglé ainsi.

wildpath-desk-not-rolled = Dés encore à lancer : { $people }.
wildpath-desk-not-done = Pas encore fini : { $people }.
wildpath-advice-lobby = Planter le décor est gratuit jusqu'à ce que tu appuies sur **{ BOARD("wildpath-button-begin") }**. Pas d'idée ? Appuie sur **{ wildpath-button-inspire }**.
wildpath-advice-rolling = Les faces vierges de la table seront tes difficultés. Raconter est toujours gratuit.
wildpath-advice-playing = Le coup d'un PNJ, ou tout ajout, coûte 1 difficulté. Le reste est gratuit.
wildpath-tools = Outils du MJ
    .hint = Ils sont tous gratuits, et la table est prévenue à chaque fois.
wildpath-ideas = Des idées, rien que pour tes yeux
wildpath-ideas-from = Ces idées vont ensemble, dans **{ $title }**.
wildpath-ideas-cast-full = La distribution est au complet. Retire quelque chose pour ajouter une de ces idées.
wildpath-ideas-still-rolling = Tu pourras les ajouter quand tout le monde aura lancé les dés.
wildpath-ideas-no-difficulties = Tu n'as plus de difficultés pour les ajouter. La prochaine manche t'en rendra.

wildpath-pick-npc = Qui agit ? Ça coûte 1 difficulté.
wildpath-pick-action = À quelle action réponds-tu ?
wildpath-pick-target =
    { $byVoice ->
        [true] **{ $actor }** : contre qui ou quoi ? Dis le reste à voix haute.
       *[false] **{ $actor }** : contre qui ou quoi ?
    }
wildpath-chosen-plan = Et ensuite : **{ $choice }**
wildpath-plan-last = J'ai fini pour cette manche
    .hint = Que ça marche ou non. Tu peux encore réagir.
    .after = { $followUp }, et j'ai fini
wildpath-chosen-means = Payé avec : **{ $choice }**
wildpath-pick-follow-up = Quelle suite pour **{ $actor }** ? Une complication peut toucher la cible, ou ce qu'elle porte.
wildpath-pick-spending =
    { $named ->
        [true] Tu vas jouer l'atout **{ $asset }**. Le moment venu, il peut :
       *[false] Tu vas jouer un atout. Le moment venu, il peut :
    }
    .uses =
        - **détourner** à ton profit une action en cours
        - **parer** un coup fatal
        - **retirer** une complication à n'importe qui
        - demander au MJ toute autre **exception**
wildpath-pick-recipient =
    { $count ->
        [0] Il n'y a personne ici à qui donner **{ $item }**.
       *[other] Qui reçoit **{ $item }** ?
    }
wildpath-pick-fate = Raconte à la table quel sort attend **{ $name }**, puis choisis le plus proche, pour mémoire.
wildpath-confirm-defeat = Tu as un atout qui parerait ce coup.
    .warning = Si tu le laisses porter, l'histoire continue sans **{ $name }**.
wildpath-confirm-skip-rolling = La manche { $round } n'a pas été jouée : on lance encore les dés. La sauter est définitif. Pour la jouer, appuie sur **{ wildpath-button-roll-rest }** dans ta fiche.
wildpath-confirm-skip-away = Tout le monde est ailleurs, la manche { $round } passerait donc sans personne. La sauter est définitif.

wildpath-field-name = Nom
wildpath-field-second-ability = Second talent
wildpath-field-what-happens = Que se passe-t-il ?
wildpath-field-picture = Image
    .description = Que montre l'image ?
    .description-hint = Pour les personnes qui ne peuvent pas la voir.
wildpath-costs-difficulty = Ça coûte 1 difficulté. Tu en as { $count }.
wildpath-too-many-targets = Seulement { $shown } sur { $count } ici. Pour une autre cible, ferme et appuie de nouveau sur { BOARD("wildpath-button-act") }.
wildpath-too-many-holders = Seulement { $shown } sur { $count } ici. Sinon, laisse vide et remets l'objet depuis ta fiche, gratuitement.
wildpath-too-many-npcs = Seulement { $shown } sur { $count } ici. Pour un autre PNJ, choisis-le dans ta fiche et appuie sur { wildpath-button-say }.
wildpath-example-name = Capucine Girouette
wildpath-example-description = Une contrebandière à la retraite qui n'a jamais appris à nager.
wildpath-form-join =
    { $editing ->
        [true] Modifier ton personnage
       *[false] Créer un personnage
    }
    .ability1 = Premier talent
    .ability1-hint = Chaque talent donne 1 action ou réaction de plus par manche. Ils se valent tous.
    .ability2-hint = Choisis-en un autre.
    .item = Un objet que tu portes
    .item-hint = Il partage ton premier talent, et te donne donc 1 action ou réaction de plus par manche.
    .item-example = L'arbalète de grand-mère
    .description = Qui est-ce ?
wildpath-form-act = Action : { $name }
    .any-npc = Un PNJ agit
    .npc = Qui agit ?
    .text-hint = Une seule chose, dans les limites de ce que l'histoire a établi.
    .target = Cible
    .no-target = Personne en particulier
    .plan = Et ensuite ?
    .plan-hint = Une suite a lieu si ça marche, pour 1 { $kind ->
        [npc] difficulté
       *[character] action
    } de plus.
    .no-plan = Décider après
    .using = Payer avec
    .using-hint = Si tu choisis, l'histoire le dira.
    .no-using = Un dé, puis l'équipement, puis un talent
wildpath-form-say = Que dis-tu, ou que fais-tu ?
    .hint = Parler est gratuit, et ne change rien au jeu. Pour changer quelque chose, agis.
wildpath-form-complicate = Complication pour { $name }
    .text = Qu'est-ce qui tourne mal ?
    .where = Ce qu'elle touche
    .hint = Une blessure, un doute, un lacet : à toi de voir.
wildpath-form-asset =
    .intro = Un atout est une exception aux règles, gardée pour plus tard. Il coûte 1 action.
    .name = Donne-lui un nom, si tu veux
    .example = L'avantage du terrain
wildpath-form-twist = Détourner l'action
    .intro = { $named ->
        [true] Tu joues l'atout **{ $asset }**. L'action s'arrête là, sans suite.
       *[false] Tu joues un atout. L'action s'arrête là, sans suite.
    }
    .text = Comment tourne-t-elle à ton avantage ?
wildpath-form-ask = Demander une exception
    .intro = { $named ->
        [true] Tu ne dépenses l'atout **{ $asset }** que si le MJ l'accorde.
       *[false] Tu ne dépenses un atout que si le MJ l'accorde.
    }
    .text = Quelle règle contourner, et comment ?
wildpath-form-fate = Quel est son sort ?
    .hint = Mort, déroute, capture, ralliement : à toi de le dire.
wildpath-form-speak = Faire parler un PNJ, ou raconter
    .npc = Qui parle ?
    .no-npc = Personne : c'est de la narration
    .text = Ton texte
wildpath-form-portrait = Un visage pour { $name }
wildpath-form-new =
    .free = C'est gratuit tant que l'histoire n'a pas commencé.
    .ability = Talent
    .ability-hint = { $kind ->
        [npc] Sans talent, une complication suffit à le vaincre. Chaque talent en demande une de plus.
        [challenge] Sans talent, toute réussite le franchit. Avec un talent, il faut deux complications.
       *[prop] Qui le porte et partage ce talent gagne 1 action ou réaction par manche.
    }
    .no-ability = Aucun
    .holder = Porté par
    .no-holder = Personne
    .text = Que voient les personnages ?

wildpath-did-you-mean = Tu voulais dire **{ $name }** ?
wildpath-refusal-not-playing = Tu n'es pas encore dans cette partie. Appuie sur **{ BOARD("wildpath-button-join") }**, ou utilise `/wildpath join`.
wildpath-refusal-director-only = C'est réservé au MJ. Appuie sur **{ BOARD("button-sheet") }** pour voir ce que tu peux faire.
wildpath-refusal-director-has-no-character = Tu es MJ, tu n'as donc ni personnage ni dés. Appuie sur **{ BOARD("button-sheet") }**, ou utilise `/director`, pour mener l'histoire.
wildpath-refusal-no-character = Tu n'as pas de personnage dans l'histoire. Appuie sur **{ BOARD("button-sheet") }** pour en créer un, ou utilise `/wildpath join`.
wildpath-refusal-arriving = Tu as déjà lancé les dés dans cette manche, ton nouveau personnage entrera donc à la suivante. Un peu de patience.
wildpath-refusal-not-begun = L'histoire n'a pas commencé. Attends que le MJ appuie sur **{ BOARD("wildpath-button-begin") }**.
wildpath-refusal-already-begun = L'histoire a déjà commencé. Utilise les derniers boutons.
wildpath-refusal-has-premise = Cette histoire a déjà son point de départ. Pour y ajouter quelque chose, raconte-le.
wildpath-refusal-still-rolling = On joue quand tous les dés sont lancés. Appuie sur **{ BOARD("wildpath-button-roll") }** si ce n'est pas fait ; le MJ a **{ wildpath-button-roll-rest }** dans sa fiche.
wildpath-refusal-all-rolled = Tous les dés sont lancés, et le jeu est ouvert. Utilise les derniers boutons.
wildpath-refusal-round-over = Ce passage de l'histoire est terminé, rien n'a donc été dépensé. Réessaie à partir d'ici.
wildpath-refusal-question-over = Les choses ont changé depuis ma question, rien n'a donc été fait. Réessaie à partir d'ici.
wildpath-refusal-game-over = Cette partie est terminée. Écris un épilogue, lis le récit, ou appuie sur **{ BOARD("button-again") }**.
wildpath-refusal-something-open = La manche ne peut pas finir pendant une action ou un coup fatal. Attends, ou appuie sur **{ wildpath-button-resolve }** dans ta fiche (`/director resolve`).
wildpath-refusal-no-adventure = Cette histoire n’a pas d’aventure : rien n’est écrit d’avance. Dis-le avec tes mots.
wildpath-refusal-already-told = Cela a déjà été raconté. Appuie encore pour la suite.
wildpath-refusal-no-secret-left = Il ne reste aucun secret sur **{ $name }**. Tu peux en raconter un à toi.
wildpath-refusal-no-such-line = L’aventure n’a pas cette réplique. Dis-le avec tes mots.
wildpath-refusal-not-a-goal = Ce n’est pas un objectif de cette scène. Choisis un de ses objectifs.
wildpath-refusal-no-question = L’aventure n’a pas de question pour toi. Tu peux tout de même parler quand tu veux.
wildpath-refusal-already-answered = La table a déjà entendu ta réponse. Tu peux en dire plus quand tu veux.
wildpath-refusal-no-answer = Cette personne n’a donné aucune réponse à rappeler. Pose-lui plutôt une question.
wildpath-refusal-no-characters = Il faut au moins 1 personnage. Demande à quelqu'un d'appuyer sur **{ BOARD("wildpath-button-join") }**.
wildpath-refusal-table-full = La table est pleine : la limite est de { $limit } personnes. Attends une place, ou lance une partie dans un autre salon ou un fil.
wildpath-refusal-two-abilities = Un personnage commence avec 2 talents. Choisis-en deux différents.
wildpath-refusal-same-ability = C'est deux fois le même talent. Choisis-en deux différents.
wildpath-refusal-no-second-item = On a un seul objet de départ par partie, et tu as déjà eu le tien ou joué sans. Rejoins sans objet.
wildpath-refusal-has-character = C'est un personnage par personne, et ce serait ton deuxième. Continue avec le premier : il est dans **{ BOARD("button-sheet") }**.
wildpath-refusal-chair-empty = Le fauteuil du MJ est vide, et la personne qui l'a quitté ne peut rien jouer d'autre tant qu'il le reste. Demande à l'hôte d'appuyer sur **{ BOARD("button-fill-seat") }** pour la réinviter, ou inviter quelqu'un d'autre.
wildpath-refusal-not-seated = Cette personne n'est pas dans la partie. Choisis quelqu'un qui y est.
wildpath-refusal-nothing-to-hand-over = Il n'y a rien à transmettre. Choisis une place encore en jeu, et quelqu'un d'autre pour la prendre.
wildpath-refusal-no-name = Il faut un nom, de 1 à { $limit } caractères. Tapes-en un et réessaie.
wildpath-refusal-no-text = Il faut quelques mots. Écris ce que tu as en tête et réessaie.
wildpath-refusal-no-picture = Il faut une image. Joins-en une et réessaie.
wildpath-refusal-no-face = Il faut un emoji ou une image. Donne l’un ou l’autre et réessaie.
wildpath-refusal-face-taken = Ce visage est déjà pris : **{ $name }**. Choisis un autre emoji.
wildpath-refusal-not-an-emoji = { face-not-an-emoji }
wildpath-refusal-portrait-whom = Tu n'as pas de personnage à toi. Désigne un PNJ avec `target`.
wildpath-refusal-not-your-face = **{ $name }** : ce n'est pas ton personnage. Omets `target` pour choisir le visage du tien.
wildpath-refusal-cast-full = La distribution est au complet : la limite est de { $limit } en jeu. Le MJ peut retirer quelque chose pour faire de la place.
wildpath-refusal-gone = Ce n'est plus dans l'histoire, rien n'a donc été dépensé. Choisis autre chose.
wildpath-refusal-no-action-left = Tu n'as plus rien pour payer une action : ni dé +, ni équipement ou talent inutilisé. Appuie sur **{ BOARD("wildpath-button-done") }**, tu relanceras à la prochaine manche.
wildpath-refusal-no-reaction-left = Tu n'as plus rien pour payer une réaction. Appuie sur **{ BOARD("wildpath-button-pass") }** : personne ne saura que tu n'avais pas le choix.
wildpath-refusal-no-difficulties = Tu n'as plus de difficultés. Raconter est gratuit, et la prochaine manche t'en rendra. Tu peux aussi passer, ou ajuster le compteur depuis ta fiche.
wildpath-refusal-no-npc = Aucun de tes PNJ n'est libre d'agir. Appuie sur **{ BOARD("button-sheet") }**, puis sur **{ wildpath-menu-bring-in }** ou **{ wildpath-button-inspire }**.
wildpath-refusal-own-target = On ne peut pas agir contre soi-même. Choisis une autre cible, ou aucune.
wildpath-refusal-nothing-open = Aucune action n'est en cours, rien n'a donc été dépensé. Appuie sur **{ BOARD("wildpath-button-act") }** pour en lancer une.
wildpath-refusal-which-action = Plusieurs actions sont en cours, et aucune ne t'attend. Précise laquelle, ou utilise les boutons placés dessous.
wildpath-refusal-action-over = Cette action est déjà finie, ça ne t'a donc rien coûté. Voici où on en est.
wildpath-refusal-own-action = C'est ta propre action. Attends que les autres réagissent ou passent.
wildpath-refusal-not-awaited = Cette action ne t'attend pas, inutile donc de passer. Tu peux quand même appuyer sur **{ BOARD("wildpath-button-react") }** pour l'arrêter.
wildpath-refusal-held-up = Cette action n'attend qu'une action plus ancienne ou un coup fatal. Tranche cela d'abord.
wildpath-refusal-needs-target = Une complication touche la cible de l'action, et il n'y en a pas, ou elle a depuis disparu ou changé de mains. Agis contre une cible, ou choisis un atout comme suite.
wildpath-refusal-npc-follow-up = La seule suite possible pour un PNJ est une complication. Choisis ça, ou rien.
wildpath-refusal-minor-character = **{ $name }** : ce personnage ne garde aucun atout, et n'enchaîne que sur une complication.
wildpath-refusal-host-begins = Un robot mène le jeu, c'est donc l'hôte qui appuie sur **{ BOARD("wildpath-button-begin") }** quand tout le monde est là.
wildpath-refusal-no-success = Tu n'as pas de réussite à laquelle donner suite. Appuie d'abord sur **{ BOARD("wildpath-button-act") }** : si personne ne réagit, tu as droit à une suite, tant que tu n'as pas fini.
wildpath-refusal-follow-up-over = Cette suite a déjà servi, ou son moment est passé. Rien n'a été dépensé.
wildpath-refusal-which-npc = Plusieurs PNJ peuvent jouer une suite. Désignes-en un avec `npc`.
wildpath-refusal-nothing-to-take = Tu n'as rien à prendre. Agis contre un objet que personne ne porte ; si ça marche, tu pourras le ramasser.
wildpath-refusal-one-asset-a-round = Tu as déjà gagné un atout dans cette manche, et la limite est de 1. Choisis une autre suite, ou attends la prochaine manche.
wildpath-refusal-no-assets = Tu n'as pas d'atout. Pour en avoir un, choisis **{ BOARD("wildpath-button-gain-asset") }** après une action réussie.
wildpath-refusal-every-asset-asked = Cet atout est déjà offert contre une exception. Attends la décision du MJ, ou offres-en un autre.
wildpath-refusal-no-request = Personne ne demande d'exception. Appuie sur **{ BOARD("button-sheet") }** pour voir ce qui attend.
wildpath-refusal-request-over = Cette demande a eu sa réponse, ou a expiré. Utilise les derniers boutons.
wildpath-refusal-blow-first = Un coup fatal attend ta réponse. Appuie avant tout sur **{ BOARD("wildpath-button-block") }** ou **{ BOARD("wildpath-button-accept-defeat") }**.
wildpath-refusal-no-blow = Aucun coup fatal n'attend ta réponse. Appuie sur **{ BOARD("button-sheet") }** pour voir ce que tu peux faire.
wildpath-refusal-blow-over = Ce coup est déjà réglé. Rien n'a été dépensé.
wildpath-refusal-no-fate-to-tell = Ce n'est pas à toi de décrire cette défaite, ou c'est déjà fait. C'est à qui l'emporte de dire comment, une seule fois ; l'épilogue est ouvert à tout le monde.
wildpath-refusal-no-reaction-to-word = Seule ta dernière réaction peut recevoir des mots, et une seule fois. Pour le reste, utilise **Parler**.
wildpath-refusal-overrule-range = Ajuste d'un nombre entier de -{ $limit } à { $limit }, autre que 0.
wildpath-refusal-overrule-whom = Ce compteur appartient à quelqu'un. Précise qui avec `target`.
wildpath-refusal-already-zero = Ce compteur est déjà à 0. Augmente-le, ou laisse-le.
wildpath-refusal-no-defeat-in-lobby = Autant de complications, ce serait la défaite avant le début de l'histoire. Ajoutes-en moins, ou retire plutôt la cible.
wildpath-refusal-unknown-name = Rien dans la distribution ne s'appelle **{ $name }**. Choisis parmi les suggestions, ou appuie sur **{ BOARD("button-more") } → { button-table }**.
wildpath-refusal-unknown-ability = **{ $name }** n'est pas un talent. Choisis parmi { wildpath-ability-strong }, { wildpath-ability-swift }, { wildpath-ability-clever }, { wildpath-ability-smart }, { wildpath-ability-passionate }, { wildpath-ability-tough }, { wildpath-ability-precise }, { wildpath-ability-crazy }.
wildpath-refusal-unknown-asset = Tu n'as pas d'atout nommé **{ $name }**. Ne précise rien pour jouer le plus ancien.
wildpath-refusal-name-taken = Le nom **{ $name }** est pris dans cette histoire, comme tous ceux qui se lisent pareil. Choisis-en un autre.
wildpath-refusal-name-of-fallen = **{ $name }** : ce nom a déjà servi dans cette histoire, et il reste pris. Choisis-en un autre, ou demande au MJ de rétablir ce qui le portait.
wildpath-refusal-has-fallen = Hors de l'histoire : **{ $name }**. Rien n'a été dépensé. Choisis ce qui est encore debout.
wildpath-refusal-still-standing = Toujours dans l'histoire : **{ $name }**. On ne rétablit que ce qui a été vaincu ou retiré.
wildpath-refusal-player-moved-on = La personne qui jouait **{ $name }** est partie ou a un nouveau personnage. Fais plutôt entrer un PNJ.
wildpath-refusal-not-an-npc = **{ $name }** : ce n'est pas un PNJ. Choisis un PNJ ; un obstacle peut aussi réagir, mais n'agit jamais.
wildpath-refusal-not-a-character = **{ $name }** : ce n'est le personnage de personne. Choisis celui de quelqu'un à la table.
wildpath-refusal-not-an-item = **{ $name }** : ce n'est pas un objet. Choisis un objet ou un équipement.
wildpath-refusal-cannot-hold = **{ $name }** : cela ne peut rien porter. Choisis un personnage ou un PNJ.
wildpath-refusal-hands-full = **{ $name }** : la limite est de { $limit } objets. Il faut d'abord en donner un.
wildpath-refusal-not-yours = Tu ne possèdes pas **{ $name }**. **{ BOARD("button-sheet") }** liste tes talents et ton équipement.
wildpath-refusal-not-theirs = La cible de ton action ne porte pas **{ $name }**. Choisis la cible, ou ce qu'elle porte.
wildpath-refusal-already-there = **{ $name }** : c'est déjà là. Choisis une autre destination.
wildpath-refusal-item-targeted = **{ $name }** : un objet ne change pas de mains tant qu'il est visé. Réessaie ensuite.
wildpath-refusal-item-used = **{ $name }** : cet objet a déjà servi pendant cette manche. Paie autrement, ou laisse-moi faire.
wildpath-refusal-item-mismatch = **{ $name }** : un objet n'aide que s'il partage avec toi un talent qui n'est bloqué ni chez lui ni chez toi. Paie autrement, ou laisse-moi faire.
wildpath-refusal-already-acting = **{ $name }** : une action est déjà en cours. Attends que les autres réagissent ou passent.
wildpath-refusal-not-acting = **{ $name }** : aucune action en cours. Appuie sur **{ BOARD("button-more") } → { button-table }** pour voir qui en a une.
wildpath-refusal-under-blow = **{ $name }** : il faut d'abord répondre à un coup fatal. Réessaie ensuite.
wildpath-refusal-not-your-success = Cette suite est pour **{ $name }**. **{ BOARD("button-sheet") }** montre la tienne, si tu en as une.
wildpath-refusal-not-your-blow = Ce coup vise **{ $name }**. Appuie sur **{ BOARD("button-sheet") }** pour voir ce que tu peux faire.
wildpath-refusal-not-rolled = Pas encore de dés pour **{ $name }**. Réessaie après le lancer.
wildpath-refusal-no-complications = **{ $name }** : aucune complication à retirer. Choisis quelqu'un qui en a.
wildpath-refusal-lacks-ability = **{ $name }** : pas de talent { $ability }. Choisis un talent de sa fiche, ou n'en indique pas.
wildpath-refusal-has-ability = **{ $name }** : le talent { $ability } est déjà acquis. Choisis-en un autre.
wildpath-refusal-ability-blocked = **{ $name }** : une complication bloque le talent { $ability }. Choisis-en un autre, ou n'en indique pas.
wildpath-refusal-ability-used = **{ $name }** : le talent { $ability } a déjà servi, et chacun paie une fois par manche. Paie autrement, ou laisse-moi faire.
wildpath-refusal-ability-free = **{ $name }** : aucune complication sur le talent { $ability }. Choisis un talent bloqué.
wildpath-refusal-unknown-follow-up = Cette suite n'existe pas dans ce jeu. Appuie sur **{ BOARD("button-sheet") }** pour voir ce que tu peux faire ici.
wildpath-refusal-item-gone = Tu ne possèdes pas **cet objet**. **{ BOARD("button-sheet") }** liste tes talents et ton équipement.
wildpath-refusal-too-long =
    { $what ->
        [name] Ce nom fait { $length } caractères, et la limite est de { $limit }. Raccourcis-le et réessaie.
       *[text] Ce texte fait { $length } caractères, et la limite est de { $limit }. Raccourcis-le et réessaie.
    }
wildpath-refusal-assets-full =
    { $limit ->
        [one] **{ $name }** : { $limit } atout au plus. Il faut le jouer avant d'en gagner un autre.
       *[other] **{ $name }** : { $limit } atouts au plus. Il faut en jouer un avant d'en gagner un autre.
    }

wildpath-help-start =
    Le **MJ** mène l'histoire. Les autres y jouent chacun un personnage. Les dés ne disent jamais si une chose marche : ils disent combien de fois tu peux prendre l'histoire en main, et combien de fois tu peux arrêter quelqu'un.

    1. Appuie sur **{ BOARD("wildpath-button-join") }**, et choisis un nom et deux talents. Chaque talent vaut une action ou une réaction de plus par manche. De même pour un objet qui partage un talent avec toi.
    2. Le MJ appuie sur **{ BOARD("wildpath-button-begin") }**.
    3. À chaque manche, appuie sur **{ BOARD("wildpath-button-roll") }**. Puis sur **{ BOARD("wildpath-button-act") }**, **{ BOARD("wildpath-button-react") }** ou **{ BOARD("wildpath-button-pass") }** au fil de l'histoire, et enfin sur **{ BOARD("wildpath-button-done") }**.

    {""}**{ BOARD("button-sheet") }** montre toujours ce que tu as et ce que tu peux faire, et son bouton **{ wildpath-button-options } → { wildpath-button-portrait }** donne un visage à ton personnage. Lance une partie avec `/wildpath start`.
    -# Wildpath est un jeu signé the Warden.
    .title = Wildpath : pour commencer
wildpath-help-dice =
    Au début d'une manche, tout le monde lance quatre dés Fate. C'est le seul lancer du jeu.
    - Chaque **+** est une **action** pour toi.
    - Chaque **-** est une **réaction** pour toi.
    - Chaque **face vierge** est une **difficulté** pour le MJ.

    Tes dés restent secrets jusqu'à la fin de la manche, sauf si la partie se joue à dés visibles.

    Je paie pour toi : d'abord un dé, puis l'équipement, puis un talent. Chaque talent paie une action ou une réaction par manche, tout comme chaque objet qui partage un talent avec toi. Désignes-en un dans **{ wildpath-form-act.using }** pour qu'il figure dans l'histoire. Ce que tu ne dépenses pas est perdu à la fin de la manche.
    .title = Wildpath : les dés et le paiement
wildpath-help-actions =
    Il n'y a pas de tour de jeu. Appuie sur **{ BOARD("wildpath-button-act") }**, dis ce que fait ton personnage, et choisis une cible s'il y en a une.

    N'importe qui d'autre peut appuyer sur **{ BOARD("wildpath-button-react") }**, pour une réaction, et ton action échoue. L'effet est immédiat, et le texte peut suivre avec **{ wildpath-button-add-words }**, toujours gratuit. Si toutes les personnes attendues appuient sur **{ BOARD("wildpath-button-pass") }**, ou si le délai expire, elle réussit. Dans les deux cas, l'action est dépensée.

    Une action attend la personne visée et celles qui surveillent, comme le fait d'habitude le MJ. Elle les attend même si elles n'ont rien pour réagir : passer ne trahit donc rien.

    Appuie sur **{ BOARD("wildpath-button-done") }** quand tu n'as plus rien à entreprendre. Tu peux encore réagir. La manche se termine quand tout le monde a fini, ou quand le MJ le décide.
    .title = Wildpath : agir et réagir
wildpath-help-follow-ups =
    Après une réussite, 1 action de plus paie une suite. Personne ne peut y réagir. Elle reste possible jusqu'à ce que tu agisses de nouveau, appuies sur **{ BOARD("wildpath-button-follow-up") } → { wildpath-button-decline }** ou aies fini.

    Une **complication** bloque un talent de ta cible, ou d'un objet qu'elle porte. Chacune coûte un cœur, et perdre le dernier, c'est la défaite : à ❤️🖤🖤, la prochaine est la bonne. Qui l'emporte dit comment, et ce n'est pas forcément la mort.

    Un **atout** est une exception aux règles, gardée pour plus tard. Tu peux en gagner un par manche. Joue-le depuis **{ BOARD("button-sheet") }** pour :
    - **détourner** à ton profit une action en cours ;
    - **parer** un coup fatal, qui attend ta réponse ;
    - **retirer** une complication à n'importe qui ;
    - demander au MJ toute autre **exception**.

    Une réussite franchit aussi un obstacle sans talent, ou te laisse prendre gratuitement un objet qui traîne.
    .title = Wildpath : complications et atouts
wildpath-help-away =
    Ces réglages sont dans **{ BOARD("button-sheet") } → { wildpath-button-options }**. Ils sont publics, et durent d'une manche à l'autre.

    {""}**Surveiller :** chaque action t'attend, quelle que soit sa cible.

    {""}**En garde :** quand on te vise, tu réagis aussitôt si tu peux payer. Sinon, je te pose la question comme d'habitude, et une table attentive devinera que tu as les mains vides.

    {""}**Ailleurs :** si tu laisses filer deux délais de suite ou, en différé, une manche entière sans jouer, je lance tes dés et assure ta défense, et personne n'attend. N'importe quel coup te fait revenir.
    .title = Wildpath : surveillance, garde et absence
wildpath-help-directing =
    Tu ne lances rien. Les faces vierges de la table sont tes **difficultés**, et chacune paie au choix :
    - l'action, la réaction ou la complication d'un PNJ ;
    - un nouveau PNJ, obstacle ou objet (gratuit avant de commencer).

    Tout le reste est gratuit : raconter, montrer une image, faire parler un PNJ, accorder des talents, remettre des objets, retirer et ramener, ajuster un compteur.

    {""}**{ BOARD("button-sheet") }** et **{ wildpath-button-tools }** ont un bouton pour chaque chose, et **{ wildpath-button-inspire }** propose des idées prêtes à jouer. Les boutons **{ BOARD("wildpath-button-act") }**, **{ BOARD("wildpath-button-say") }**, **{ BOARD("wildpath-button-react") }**, **{ BOARD("wildpath-button-pass") }** et **{ BOARD("wildpath-button-done") }** de la table marchent aussi pour toi. Si quelqu'un ne répond plus, utilise **{ wildpath-button-roll-rest }**, **{ wildpath-button-resolve }** ou **{ wildpath-button-next-round }**.
    .title = Wildpath : mener le jeu

command-wildpath = Jouer à Wildpath, un jeu narratif, ou à un jeu qui en dérive
command-wildpath-start = Ouvrir une partie de Wildpath ici, avec toi ou un robot comme MJ
    .dice = Dés secrets jusqu'à la fin de la manche (par défaut) ou visibles
    .premise = Une ligne ou deux pour planter le décor
    .adventure = Une histoire toute prête : une des miennes, ou de l'étagère du serveur
    .file = Ta propre aventure, en fichier Markdown. La table ne voit jamais le fichier
    .director = Avec robot, je mène une aventure et tu peux jouer
command-wildpath-join = Créer un personnage, ou modifier le tien à l'accueil
    .name = Le nom de ton personnage
    .ability1 = Chaque talent donne 1 action ou réaction par manche
    .ability2 = Un autre talent
    .item = Un objet à toi, qui partage ton premier talent (si le jeu le permet)
    .description = Qui c'est
command-wildpath-roll = Lancer les quatre dés de la manche, ou les revoir
command-wildpath-act = Dépenser une action pour agir dans l'histoire
    .text = Ce qui se passe, avec tes mots
    .target = Contre qui ou quoi tu agis
    .using = Le talent ou l'objet qui paie ; l'histoire le dira
    .then = Une suite immédiate si ça marche, pour 1 action de plus
    .last = Finir ta manche là-dessus, quoi qu'il arrive
command-wildpath-react = Dépenser une réaction pour arrêter une action
    .text = Ce qui se passe, avec tes mots
    .actor = L'action de qui ; par défaut, la première qui t'attend
    .using = Le talent ou l'objet qui paie ; l'histoire le dira
command-wildpath-pass = Laisser une action se faire
    .actor = L'action de qui ; par défaut, toutes celles qui t'attendent
    .round = Je passe pour toi, en secret, jusqu'à la fin de la manche
command-wildpath-complicate = Après ta réussite, bloquer un talent de la cible
    .ability = Le talent à bloquer ; par défaut, le premier
    .item = Viser un objet que porte la cible
    .text = Ce qui se passe, avec tes mots
    .using = Le talent ou l'objet qui paie ; l'histoire le dira
command-wildpath-asset = Après ta réussite, gagner un atout pour plus tard
    .name = Son nom
    .using = Le talent ou l'objet qui paie ; l'histoire le dira
command-wildpath-take = Ramasser gratuitement l'objet atteint par ton action
command-wildpath-decline = Ne pas donner suite à ta réussite
command-wildpath-spend = Jouer un atout pour une exception aux règles
    .use = Pour quoi faire
    .asset = Quel atout ; par défaut, le plus ancien
    .target = L'action ou la complication de qui
    .ability = Le talent à débloquer
    .text = Comment ça se passe, ou l'exception demandée
command-wildpath-accept-defeat = Subir un coup fatal sans le parer
command-wildpath-give = Donner un de tes objets à quelqu'un
    .item = Quoi donner
    .to = Qui le reçoit
command-wildpath-done = Dire que tu as fini pour cette manche
command-wildpath-watch = Avoir ton mot à dire sur chaque action
    .setting = Oui ou non
command-wildpath-guard = Réagir d'office quand on te vise
    .setting = Oui ou non
command-wildpath-say = Faire parler ton personnage, gratuitement
    .text = Ce qui se passe, avec tes mots
command-wildpath-portrait = Donner un visage à ton personnage ou, comme MJ, à un PNJ
    .emoji = Un emoji, placé devant son nom
    .picture = L'image à afficher près de ses paroles
    .target = Pour le MJ : quel PNJ
    .description = Ce qu'elle montre, pour qui ne la voit pas
command-wildpath-fate = Dire le sort de qui tu as vaincu
    .text = Mort, déroute, ralliement : à toi de le dire
    .target = Le sort de qui ; par défaut, le dernier
    .outcome = Un PNJ rallié reste dans l'histoire, à vos côtés

command-director = Mener Wildpath, ou un jeu qui en dérive, comme MJ
command-director-begin = Fermer l'accueil et lancer la manche 1
command-director-next-round = Finir cette manche et lancer la suivante
command-director-roll-rest = Lancer les dés qui manquent
command-director-resolve = Ne plus attendre de réponse à une action ou à un coup fatal
    .actor = Qui agit, ou qui le coup vise ; par défaut, le plus ancien
command-director-act = Faire agir un PNJ, pour 1 difficulté
    .npc = Qui agit
    .text = Ce qui se passe, avec tes mots
    .target = Contre qui ou quoi
    .then = Une suite immédiate si ça marche, pour 1 difficulté de plus
    .last = Finir ta manche là-dessus, quoi qu'il arrive
command-director-react = Arrêter l'action d'un personnage, pour 1 difficulté
    .npc = Le PNJ ou l'obstacle qui réagit ; par défaut, la cible
    .text = Ce qui se passe, avec tes mots
    .actor = L'action de qui ; par défaut, la première qui t'attend
command-director-complicate = Après la réussite d'un PNJ, une complication, pour 1 difficulté
    .npc = La réussite de qui
    .ability = Le talent à bloquer ; par défaut, le premier
    .item = Viser un objet que porte la cible
    .text = Ce qui se passe, avec tes mots
command-director-npc = Ajouter un PNJ, pour 1 difficulté (gratuit à l'accueil)
    .name = Son nom, unique dans l'histoire
    .ability1 = Chaque talent demande une complication de plus
    .ability2 = Un autre talent
    .text = Ce que voit la table
command-director-challenge = Dresser un obstacle, pour 1 difficulté (gratuit à l'accueil)
    .name = Son nom, unique dans l'histoire
    .ability = Sans talent, toute réussite le franchit
    .text = Ce que voit la table
command-director-prop = Ajouter un objet, pour 1 difficulté (gratuit à l'accueil)
    .name = Son nom, unique dans l'histoire
    .ability = Partagé, il donne 1 action ou réaction par manche
    .holder = Qui le porte ; par défaut, il est dans la scène
    .text = Ce que voit la table
command-director-say = Faire parler un PNJ, gratuitement
    .npc = Qui parle
    .text = Ses paroles
command-director-narrate = Raconter, gratuitement
    .text = Ce qui se passe, avec tes mots
    .picture = Une image à y joindre
    .description = Ce que montre l'image, pour qui ne la voit pas
command-director-grant = Accorder un talent de plus
    .target = Qui le gagne
    .ability = Lequel
command-director-give = Remettre un objet, ou le poser dans la scène
    .item = Quel objet
    .to = Qui le reçoit ; vide pour le poser
command-director-remove = Retirer quelque chose de la scène
    .target = Quoi retirer
command-director-restore = Ramener ce qui a été vaincu ou retiré, sans complication
    .target = Quoi ramener
command-director-rule = Répondre à la première demande : une exception, ou des acquis d'une autre histoire
    .verdict = Un atout n'est dépensé que si tu l'accordes
command-director-adjust = Ajuster un compteur ; la table est prévenue
    .what = Quel compteur
    .by = Combien ajouter ou, avec un signe moins, enlever
    .target = Celui de qui ; inutile pour les difficultés
command-director-inspire = Voir en privé des idées adaptées au décor, prêtes à jouer
