wildpath-button-previously = Où en est-on ?
wildpath-button-rewards = Nouveaux talents
wildpath-button-rest = Lever les complications
wildpath-menu-reward = Un nouveau talent pour { $name }…
wildpath-previously = Précédemment
wildpath-this-chapter = Jusqu'ici, dans ce chapitre
wildpath-where-we-left-off = Là où nous en étions
wildpath-no-story-yet = Il ne s'est encore rien passé. Ça ne va pas durer.
wildpath-chapter-closed = On s'arrête à la manche { $round }, et tout reste en l'état.
wildpath-news-arrived = Apparitions : { $names }.
wildpath-news-defeated = Hors jeu : { $names }.
wildpath-news-won-over = Ralliements : { $names }.
wildpath-news-left = Départs : { $names }.
wildpath-news-gained = Du nouveau pour **{ $name }** : { $gains }.
wildpath-news-earlier = Il s'est passé d'autres choses avant, et tout est dans `/game recap`.
wildpath-no-news = Tout est comme nous l'avons laissé.
wildpath-attempt-open = Ce n'est pas encore tranché.
wildpath-attempt-failed = Cela n'a pas marché.
wildpath-played-by = **{ $name }** ({ $abilities }), un rôle tenu par { $person }
wildpath-more-in-the-cast = Également ici : { $names }.
wildpath-intermission = Entre deux chapitres, le MJ peut accorder un nouveau talent à chaque personnage.
wildpath-rewards = La fin du chapitre { $chapter }
    .hint = Accorde un nouveau talent à chaque personnage qui l'a mérité. La table est prévenue à chaque fois.
wildpath-rewarded = Nouveau talent déjà accordé : **{ $name }**.
wildpath-rested = Le repos fait son œuvre. Plus aucune complication pour { $names }.
wildpath-newcomer-hint = Tu arrives ? Dans **{ BOARD("button-sheet") } → { wildpath-button-options }**, il y a **{ wildpath-button-previously }**
wildpath-refusal-not-adjourned = C'est pour la fin d'un chapitre. Lève d'abord la séance, avec `/game adjourn`.
wildpath-refusal-nothing-to-clear = Aucun personnage n'a de complication à lever.
wildpath-refusal-no-rest = On ne se repose pas dans ce jeu. Pour lever quand même une complication, ajuste le compteur depuis ta fiche.

wildpath-button-sit-out = M'absenter
wildpath-button-sit-them-out = Noter son absence
wildpath-button-come-back = Me revoilà
wildpath-status-sitting-out = hors scène
wildpath-sat-out = En coulisses : { $name }. Rien n'attend { $person }, qui revient à son prochain coup.
wildpath-you-sit-out = Tu es hors scène. N'importe quel coup te fait revenir.
wildpath-you-are-away = En ton absence, je lance tes dés et je te défends. N'importe quel coup te fait revenir.
wildpath-returned =
    { $later ->
        [true] De retour à la prochaine manche : **{ $name }**. C'est { $person } qui joue.
       *[false] De retour dans l'histoire : **{ $name }**. C'est { $person } qui joue.
    }
wildpath-refusal-off-stage = En coulisses le temps d'une absence : **{ $name }**. Rien n'a été dépensé. Choisis une autre cible.
wildpath-refusal-director-sits-out = L'histoire a besoin de son MJ. Arrête pour ce soir avec `/game adjourn`, ou cède ta place depuis **{ BOARD("button-more") }**.
wildpath-refusal-nobody-to-sit-out = Cette personne n'a pas de personnage dans l'histoire, donc rien ne l'attend de toute façon.
wildpath-refusal-cannot-return = Ce personnage ne t'attend pas ici. Appuie sur **{ BOARD("wildpath-button-join") }** pour voir qui t'attend.

wildpath-button-backstage = Coulisses
wildpath-button-back-to-backstage = Retour en coulisses
wildpath-button-prepare-npc = Préparer un PNJ
wildpath-button-prepare-challenge = Préparer un obstacle
wildpath-button-prepare-prop = Préparer un objet
wildpath-button-prepare-narration = Préparer une narration
wildpath-button-prepare-note = Écrire une note
wildpath-button-bring-on =
    { $free ->
        [true] En scène (gratuit)
       *[false] En scène (coûte 1)
    }
wildpath-button-edit-prepared = Modifier
wildpath-button-picture = Image
wildpath-button-remove-picture = Retirer l'image
wildpath-button-discard = Jeter
wildpath-menu-prepared = Lire, modifier ou jeter…
wildpath-menu-keep-idea = En garder une en coulisses…
wildpath-kind-narration = narration
wildpath-kind-note = note
wildpath-backstage = Coulisses
    .hint = C'est réservé au MJ. La table ne voit rien avant que tu le mettes en scène, et jamais les notes.
    .empty = Rien n'attend encore ici.
wildpath-your-notes = Tes notes, que personne d'autre ne voit :
wildpath-prepared =
    { $what ->
        [added] En coulisses : **{ $name }**. Personne d'autre ne le sait.
        [changed] Modification faite : **{ $name }**. Personne d'autre ne le sait.
       *[discarded] À la corbeille : **{ $name }**.
    }
wildpath-confirm-discard = Jeter **{ $name }**, avec ses notes ? C'est définitif.
wildpath-form-prepare =
    .title = Titre
    .title-hint = 🔒 Privé. Il sert seulement à t'y retrouver.
    .name-hint = 🔒 Privé jusqu'à l'entrée en scène.
    .text-hint = 🔒 Privé jusqu'à l'entrée en scène. Ensuite, tout le monde le lit.
    .notes = Tes notes
    .notes-hint = 🔒 Toujours privées : personne ne les voit, à part le MJ.
    .picture = 🔒 Privée jusqu'à l'entrée en scène. L'image d'une note reste privée.
wildpath-form-public = 📣 Public : tout le salon le verra.
wildpath-form-new-public = Pour garder le secret pour l'instant, utilise **{ wildpath-button-backstage }** dans ta fiche.
wildpath-refusal-backstage-full = Les coulisses sont pleines : la limite est de { $limit } éléments. Mets-en un en scène, ou jette-le.
wildpath-refusal-backstage-name-taken = Quelque chose en coulisses s'appelle déjà **{ $name }**. Modifie-le, ou choisis un autre nom.
wildpath-refusal-not-backstage = Rien en coulisses ne s'appelle **{ $name }**. Choisis parmi les suggestions, ou utilise `/director backstage`.
wildpath-refusal-no-longer-backstage = Cet élément a été mis en scène ou jeté. `/director backstage` montre ce qui reste.
wildpath-refusal-notes-never-enter = **{ $name }** : c'est une note, et les notes restent en coulisses. Pour lire un texte à la table, prépare une narration.

wildpath-button-whispers = Murmures
wildpath-button-whisper = Murmurer
wildpath-button-whispers-off = Refuser les murmures
wildpath-button-whispers-on = Accepter les murmures
wildpath-whisper-director = MJ
wildpath-whispers = Murmures
    .hint = Un murmure n'est lu que par les deux personnes concernées. Je garde les { $limit } derniers que chaque personne t'a envoyés.
    .empty = Personne n'a encore murmuré.
    .refusing = Les autres ne peuvent rien te murmurer. Le MJ, si.
wildpath-whispers-new = Murmures depuis ta dernière visite : { $count }.
wildpath-whisper-received =
    { $fromDirector ->
        [true] 🤫 Le MJ te murmure :
       *[false] 🤫 **{ $from }**, à ton oreille :
    }
wildpath-whisper-sent =
    { $toDirector ->
        [true] 🤫 Tu murmures au MJ :
       *[false] 🤫 Tu murmures, pour **{ $to }** :
    }
wildpath-whisper-how-to-answer = Pour répondre, appuie sur **{ BOARD("button-sheet") }** dans le salon de la partie, puis sur **{ wildpath-button-whispers }**.
wildpath-whispered =
    { $fromDirector ->
        [true] Le MJ prend **{ $to }** à part.
       *[false]
            { $toDirector ->
                [true] Un murmure : **{ $from }** → MJ.
               *[false] Un murmure : **{ $from }** → **{ $to }**.
            }
    }
wildpath-whispers-set =
    { $on ->
        [true] Les autres peuvent t'envoyer des murmures.
       *[false] Les autres ne peuvent plus t'envoyer de murmures. Le MJ, si.
    }
wildpath-form-whisper = Murmurer
    .to = À qui ?
    .text = Ton message
    .intro = { $announced ->
        [true] 🔒 Le texte reste entre vous deux. La table apprend qui a murmuré à qui.
       *[false] 🔒 Privé : à part vous deux, personne ne le voit ni ne le sait.
    }
wildpath-refusal-whispers-refused = **{ $name }** : les murmures entre joueurs sont désactivés. Dis-le tout haut, ou murmure au MJ.
wildpath-refusal-whispers-unanswered = Tu lui as envoyé { $limit } murmures sans réponse dans cette manche, et c'est la limite. Attends une réponse, ou la prochaine manche.
wildpath-refusal-whispers-unread = { $limit } de tes murmures l'attendent déjà, et c'est la limite. Demande-lui d'ouvrir d'abord **{ wildpath-button-whispers }**.
wildpath-refusal-whisper-to-self = Ce serait te parler à toi-même. Choisis quelqu'un d'autre.
wildpath-refusal-whisper-to-computer = Un robot tient ce rôle, et il ne lit pas les murmures. Choisis une personne.
wildpath-refusal-nobody-to-whisper-to = Il n'y a personne pour entendre un murmure. Réessaie quand quelqu'un aura pris place.
wildpath-refusal-director-hears-all = Le MJ reçoit les murmures de toute la table. Il faut jouer un personnage pour les refuser.

wildpath-kind-ally = PNJ allié
wildpath-won-over = Désormais dans votre camp : **{ $name }**.
wildpath-form-ally = Ce PNJ reste-t-il dans l'histoire ?
    .no = Non, il en sort
    .yes = Oui, il se rallie à nous
wildpath-refusal-cannot-win-over = **{ $name }** : ce n'est pas un PNJ, et seul un PNJ peut changer de camp. Raconte plutôt ce qui arrive.

wildpath-button-characters = Mes personnages
wildpath-button-new-character = Nouveau personnage
wildpath-button-play-as = Jouer { $name }
wildpath-button-return-as = Reprendre { $name }
wildpath-button-save = Enregistrer { $name }
wildpath-menu-forget-character = Supprimer un personnage enregistré…
wildpath-button-forget-character = Supprimer
wildpath-characters = Tes personnages
    .hint = J'en garde jusqu'à { $limit } que tu as créés et joués, pour n'importe quelle table. Personne d'autre ne voit cette liste.
    .empty = Aucun pour l'instant. Un personnage est enregistré une fois que tu l'as joué.
    .full = Ta liste a atteint la limite de { $limit } : aucun nouveau personnage ne sera enregistré tant que tu n'en supprimes pas un.
wildpath-as-you-left-them = Ce personnage t'attend dans cette histoire, tel que tu l'as laissé.
wildpath-earned-elsewhere = A aussi gagné { $gains }, si le MJ l'accorde.
wildpath-character-saved = Personnage enregistré : **{ $name }**. **{ BOARD("wildpath-button-join") }** te le proposera à toutes les tables.
wildpath-character-not-saved = Impossible d'enregistrer **{ $name }** : tu as déjà { $limit } personnages. Supprimes-en un avec `/wildpath characters`, puis utilise `/wildpath save`.
wildpath-confirm-forget-character = Supprimer **{ $name }** de tes personnages enregistrés ? Ses histoires restent telles quelles.
wildpath-growth-waits = D'une autre histoire, pour **{ $name }** : { $gains }. Le MJ peut l'accorder ici.
wildpath-growth-allowed = D'une autre histoire, pour **{ $name }** : { $gains }.
wildpath-growth-refused = { $name } : les gains d'ailleurs restent hors de cette histoire.
wildpath-answered = **{ $name }** · { $question }
wildpath-answer-recalled =
    { $name }, on t’a demandé : « { $question } » Tu as dit : « { $answer } » { $atEnd ->
        [true] Qu’en advient-il ?
       *[false] Pourquoi est-ce important maintenant ?
    }
wildpath-untitled = Sans titre
wildpath-erased-omen = Le temps presse.
wildpath-someone = quelqu’un
wildpath-joined-words = { $first }{ $second }
wildpath-line-and-more = { $first } { $second }
wildpath-refusal-saved-full = Tu as { $limit } personnages enregistrés, et c'est la limite. Supprimes-en un avec `/wildpath characters`, et réessaie.
wildpath-refusal-not-your-making = **{ $name }** : ce personnage a été créé par quelqu'un d'autre, il reste donc dans cette histoire. Tu ne peux garder que tes propres créations.
wildpath-refusal-unknown-saved = Tu n'as aucun personnage nommé **{ $name }** qui puisse jouer ici. `/wildpath characters` liste les tiens.
wildpath-refusal-growth-does-not-fit = Rien de cela ne tient ici : les noms sont pris, ou la place manque. Fais de la place, ou refuse.

wildpath-again-sequel = Un nouvel épisode
    .keeps = **Un nouvel épisode** garde le point de départ, la distribution, les coulisses, et tous les talents, objets et atouts. Les complications guérissent.
wildpath-again-fresh = Repartir de zéro
    .keeps = **Repartir de zéro** garde le nom, le visage, la description et les deux premiers talents de chaque personnage, ainsi que les coulisses. On laisse le point de départ, les PNJ, les objets et tous les acquis.

wildpath-help-campaigns =
    {""}**Chapitres.** Pour s'arrêter pour la soirée, le MJ ou l'hôte appuie sur **{ button-manage } → { button-adjourn }**, sous **{ BOARD("button-more") }**. Tout est conservé, et le chapitre suivant s'ouvre sur un résumé du précédent.

    Dans **{ BOARD("button-sheet") } → { wildpath-button-options }** :
    - **{ wildpath-button-previously }** te remet à jour, en privé.
    - **{ wildpath-button-sit-out }** : rien ne t'attend jusqu'à ton prochain coup.
    - **{ wildpath-button-whispers }** : des mots privés pour le MJ ou un autre personnage. Tu peux refuser ceux des autres personnages.
    - **{ wildpath-button-characters }** liste ceux que tu as joués. **{ BOARD("wildpath-button-join") }** les propose à n'importe quelle table.

    Quand tu mets un PNJ hors jeu, **{ wildpath-button-say-how }** en fait un allié.

    Le MJ prépare en secret dans **{ wildpath-button-backstage }**, depuis sa fiche.
    .title = Wildpath : les campagnes

command-wildpath-previously = Lire en privé le résumé de l'histoire
command-wildpath-whisper = Écrire en privé à un personnage ou au MJ
    .to = Un personnage, ou MJ
    .text = Ce que tu murmures
command-wildpath-whispers = Lire tes murmures, ou choisir si tu en acceptes
    .setting = Non refuse les murmures, sauf ceux du MJ
command-wildpath-characters = Voir tes personnages enregistrés, ou en jouer un
    .play = Rejoindre avec celui-ci
command-wildpath-save = Enregistrer ton personnage, pour toute table
command-director-backstage = Voir en privé ce que tu as préparé
command-director-prepare = Préparer en coulisses, gratuitement ; le même nom modifie l'élément
    .kind = Ce que c'est
    .name = Son nom, ou le titre d'une narration ou d'une note
    .ability1 = Pour un PNJ, un obstacle ou un objet
    .ability2 = Un autre talent
    .text = Ce que verra la table à son entrée en scène
    .notes = Rien que pour toi, toujours
    .picture = Le visage d'un PNJ, ou une image pour son entrée
    .description = Ce que montre l'image, pour qui ne la voit pas
command-director-enter = Faire sortir un élément des coulisses, au coût habituel
    .name = Quoi mettre en scène
choice-challenge = obstacle
choice-prop = objet
choice-narration = narration
choice-note = note
choice-won-over = ralliement
