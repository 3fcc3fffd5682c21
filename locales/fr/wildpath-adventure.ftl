wildpath-lobby-choose = Choisis un personnage ci-dessous, ou appuie sur **{ BOARD("wildpath-button-join") }** pour créer le tien.
wildpath-menu-ready-made = Choisir un personnage…
wildpath-your-question = Une question sur ton personnage. Rien n'attend ta réponse, mais l'histoire pourrait y revenir.
wildpath-button-answer = Répondre
wildpath-form-answer = Ta réponse
    .hint = Invente. Une phrase suffit.
wildpath-answer-noted = C'est noté. La table entendra ta réponse au début de l'histoire.

wildpath-enters-as-goal = **{ $name }** (🚩 objectif)
wildpath-goals = Objectif : { $goals }
wildpath-omens-left = Présages restants : { $count }
wildpath-scene-over =
    { $won ->
        [true] Objectif atteint : **{ $name }**. L'histoire continue.
       *[false] L'histoire continue.
    }
wildpath-scene-is = Scène { $number } : { $title }
wildpath-scene-reached = La scène en cours : **{ $title }**
wildpath-ending-was = Dénouement : { $title }
wildpath-secret-comes-out = Un secret éclate
wildpath-two-secrets =
    { $first }
    { $second }
wildpath-goals-weakened = Un cœur de moins : { $goals }
wildpath-omen =
    { $left ->
        [0] Le dernier présage
        [1] Un présage. Encore un, et il sera trop tard
       *[other] Un présage
    }
wildpath-book-recalled = Une vieille réponse refait surface, pour **{ $name }**.
wildpath-about-goals = Appuie sur **{ BOARD("wildpath-button-act") }** et vise un 🚩 objectif, par la force, la ruse ou le charme. Tout ce que tu surmontes d'autre l'affaiblit. **{ BOARD("wildpath-button-done") }** clôt ta manche ; si aucun objectif n'est tombé, un présage suit.
wildpath-about-answering =
    { $pace ->
        [voice] Quand l'histoire te pose une question, invente à voix haute. Rien n'attend.
       *[other] Quand l'histoire te pose une question, invente avec **{ BOARD("wildpath-button-say") }**. C'est gratuit, et rien n'attend.
    }

wildpath-role-goal = 🚩 Objectif
wildpath-role-lead = En venir à bout affaiblit l'objectif
wildpath-last-action = C'est ta dernière action, et il en faut deux pour ôter un ❤️ à un adversaire. Une seule suffit pour un petit obstacle ou un objet.
wildpath-plan-press-on = Ôter un ❤️ à un adversaire
    .hint = Une complication, mais jamais sur un allié ou un objet.

wildpath-advice-adventure = L'aventure plante sa première scène quand tu appuies sur **{ BOARD("wildpath-button-begin") }**. Ensuite, tu verras ici quoi faire.
wildpath-next-secret = La table a mérité ceci (**{ $name }**) :
wildpath-next-way = Cette scène est finie. Ensuite : **{ $title }**
wildpath-next-omen = Aucun objectif n'est tombé à la dernière manche, un présage s'impose :
wildpath-next-reaction = Laisse passer la plupart des actions. Pour arrêter celle-ci (**{ $name }**) :
wildpath-next-action = Des ennuis (**{ $name }**) :
wildpath-button-tell-secret = Révéler le secret
wildpath-button-next-scene =
    { $ending ->
        [true] Raconter la fin
       *[false] Scène suivante
    }
wildpath-button-tell-omen =
    { $last ->
        [true] Dire le dernier présage
       *[false] Dire un présage
    }
wildpath-button-act-line =
    { $free ->
        [true] Raconter (gratuit)
       *[false] Jouer (coûte 1)
    }
wildpath-button-react-line = Arrêter (coûte 1)
wildpath-script = Scénario
    .hint = Personne d'autre ne voit ceci. Prends ce que tu veux : l'histoire est à toi. La réplique d'un PNJ, ou toute réaction, coûte 1 difficulté.
wildpath-menu-secret = Révéler un secret…
wildpath-menu-act-line = Agir avec une réplique…
wildpath-menu-react-line = Réagir avec une réplique…
wildpath-menu-recall = Rappeler une réponse…
wildpath-menu-next-scene = Passer tout de suite à…
wildpath-confirm-ending = Cela termine l'histoire tout de suite, sans retour possible.

wildpath-help-adventures =
    Une aventure est une histoire en scènes, d'une heure environ. Choisis un personnage, le reste se raconte en route.

    - Chaque scène a un 🚩 **objectif**, ou plusieurs au choix. Venez à bout de l'un d'eux, et l'histoire continue de ce côté.
    - Appuie sur **{ BOARD("wildpath-button-act") }** et dis ce que tu fais : te battre, te faufiler, marchander, chanter. Chaque complication ôte un ❤️, et les secrets sortent avec les cœurs.
    - Tout ce que vous surmontez d'autre dans la scène ôte un ❤️ aux objectifs.
    - Une manche où aucun objectif ne tombe amène un ⏳ **présage**. Le dernier termine l'histoire, et pas bien.
    - Quand l'histoire te pose une question, réponds avec **{ BOARD("wildpath-button-say") }**, ou pas. Rien n'attend.
    - Si ton personnage tombe, il revient à la scène suivante.

    Si tu mènes, **{ BOARD("button-sheet") }** montre quoi faire ensuite, et **{ wildpath-script }** toute la scène.
    .title = Wildpath : les aventures
