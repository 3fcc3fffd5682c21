adventure-problem-at = Ligne { $line } : { $problem }
adventure-problem-nearest = { $problem } Voulais-tu dire « { $nearest } » ?
adventure-problem-more = Il y a d'autres problèmes. Corrige d'abord ceux-ci.
adventure-problem-too-big = Le fichier dépasse { $limit } Ko. Raccourcis-le ou retire les images.
adventure-problem-not-utf8 = Le fichier n'est pas du texte UTF-8. Enregistre-le en Markdown ou en texte brut, avec l'encodage UTF-8.
adventure-problem-too-many =
    { $what ->
        [characters] Une aventure peut avoir au plus { $limit } personnages.
        [cast] Une aventure peut avoir au plus { $limit } PNJ, obstacles et objets.
        [scenes] Une aventure peut avoir au plus { $limit } scènes.
       *[endings] Une aventure peut avoir au plus { $limit } fins.
    }
adventure-problem-long-line = Cette ligne dépasse { $limit } caractères. Raccourcis-la, ou retire-la si c'est une image.
adventure-problem-long-text = Ce texte compte { $length } caractères, et la limite est de { $limit }.
adventure-problem-long-name = Ce nom compte { $length } caractères, et la limite est de { $limit }.
adventure-problem-open-comment = Cette note n'est jamais fermée. Termine-la par « --> ».
adventure-problem-no-title = Il manque le titre. Commence le fichier par une ligne comme « # Mon aventure ».
adventure-problem-before-title = Ceci précède le premier titre, où personne ne le lira. Déplace-le ou supprime-le.
adventure-problem-no-scene = Il n'y a aucune scène. Ajoute un titre « ## Scene: … », suivi de « - goal: … ».
adventure-problem-no-ending = Il n'y a aucune fin. Ajoute un titre « ## Ending: … ».
adventure-problem-no-omen = Il n'y a aucun présage. Mets-en au moins un sous « ## Omens ».
adventure-problem-no-goal = Cette scène n'a pas d'objectif. Ajoute « - goal: … » avec le nom d'un PNJ, d'un obstacle ou d'un objet.
adventure-problem-no-name = Il manque un nom ici.
adventure-problem-no-text = Il manque ici le texte à raconter.
adventure-problem-heading = « { $heading } » n'est pas un des titres prévus (Questions, Character, NPC, Challenge, Prop, Scene, Omens, Ending).
adventure-problem-heading-form = Écris « { $heading } » sous la forme « { $right } ».
adventure-problem-key = Ici, une puce commence par « { $first }: » ou « { $second }: ».
adventure-problem-cast-key = « { $key }: » se place sous un PNJ, un obstacle ou un objet.
adventure-problem-scene-key = « { $key }: » se place sous une scène.
adventure-problem-stray-bullet = Sous ce titre, il ne faut que du texte. Retire la puce.
adventure-problem-no-bullet = Chaque question ou présage est une ligne qui commence par un tiret.
adventure-problem-stray-secret = Une ligne avec « > » est un secret, et se place sous un PNJ, un obstacle ou un objet.
adventure-problem-late-text = La description vient juste sous le titre. Déplace cette ligne là-haut, joins-la à la précédente, ou commence-la par « > » si c'est un secret.
adventure-problem-brackets = Les talents vont entre parenthèses, à la fin du titre.
adventure-problem-ability = « { $ability } » n'est pas un talent.
adventure-problem-same-ability = Le talent « { $ability } » figure deux fois.
adventure-problem-ability-count = Un personnage a { $count } talents, entre parenthèses après le nom et séparés par une virgule.
adventure-problem-mark = « { $mark } » ne veut rien dire ici. La seule marque entre accolades est « {"{target}"} ».
adventure-problem-stray-target = « {"{target}"} » ne fonctionne qu'après « acts: » ou « reacts: ».
adventure-problem-same-name = Le nom « { $name } » est déjà utilisé à la ligne { $first }.
adventure-problem-figure = Aucun PNJ, obstacle ou objet ne s'appelle « { $name } ». Chacun a son titre, et une ligne n'en nomme qu'un.
adventure-problem-destination = Aucune scène ni fin ne s'appelle « { $name } ».
adventure-problem-character-enters = Le nom « { $name } » est celui d'un personnage joueur. Une scène ne fait entrer que des PNJ, des obstacles et des objets.
adventure-problem-enters-twice = Cette scène nomme « { $name } » deux fois. Un objectif n'a pas besoin de ligne « with: ».
adventure-problem-never-enters = Aucune scène ne nomme « { $name } ». Ajoute à l'une d'elles une ligne « with: » ou « goal: ».
adventure-problem-backwards = Les flèches ne vont que vers l'avant, et la scène « { $name } » ne vient pas après celle-ci.
adventure-problem-stray-arrow = Seul un objectif ou le dernier présage peut avoir une flèche.
adventure-problem-omen-to-scene = Le dernier présage doit mener à une fin, et cette flèche mène à une scène.
adventure-problem-unreached = Rien ne mène à « { $name } ». Donne à un objectif précédent la flèche « -> { $name } ».
