wrongturn-button-along = Parier
wrongturn-button-bet-word = Ajouter le mot
wrongturn-button-vote = Tout le monde : votez pour le meilleur boniment
wrongturn-button-watch = Aller dans le public
wrongturn-button-audience-off = Fermer au public
wrongturn-button-audience-on = Ouvrir au public
wrongturn-call-good = Bonne
    .sign = Ça paraît trop beau pour être vrai
wrongturn-call-bad = Mauvaise
    .sign = Ses défauts passent pour des atouts
wrongturn-call-useless = Inutile
    .sign = On ne vante que son allure
wrongturn-form-bet = Ton pari : { $npc }
    .word = Quel mot inspire cette boutique ?
    .word-hint = Un mot, montré avec la réponse. Se tromper ne coûte rien. Un mot de toi ne rapporte rien.
    .goods = Et la marchandise est…
    .goods-hint = Secret jusqu'à ce que la carte soit retournée. Réponds à une question, ou aux deux.
wrongturn-bet-none = La marchandise est-elle bonne, mauvaise ou inutile ? Personne ne voit ton pari avant que la carte soit retournée.
wrongturn-bet = 🎟️ Ton pari est pris. { $parts }
    .word = Mot : **{ $word }**
    .call = Marchandise : **{ $call }**
    .sealed = -# Tu peux le changer tant que le mot n'est pas montré.
wrongturn-more-people = { $count } de plus
wrongturn-guesses-right = 👂 Trouvé depuis les gradins : **{ $names }**
wrongturn-guesses-writer = -# Pas de point pour { $name } : c'était son propre mot.
wrongturn-guesses-wrong = 💭 Autres théories : { $guesses }
    .one = « { $guess } » ({ $names })
wrongturn-calls = -# Paris : { $calls }. Bien vu : { $names }
    .fooled = -# Paris : { $calls }. Tout le monde s'est fait avoir.
wrongturn-sharpest-ear = { $points ->
    [one] 👂 Oreille la plus fine : **{ $names }**, avec { $points } bonne réponse
   *[other] 👂 Oreille la plus fine : **{ $names }**, avec { $points } bonnes réponses
}
wrongturn-best-pitch = 🏆 Meilleur boniment : **{ $names }**
    .open = (d'après les votes reçus)
wrongturn-secret-voted = Ta voix va à **{ $npc }**. Tu peux la changer jusqu'à la prochaine partie.
wrongturn-board-crowd = { $pace ->
    [post] Cela fait { $visits } visites à la suite : par correspondance, une semaine ou plus.
   *[other] Cela fait { $visits } visites : environ { $minutes } minutes.
}
    .offer = Le public parie à chacune.
wrongturn-watching = Tu es déjà dans le public. Appuie sur **{ BOARD("wrongturn-button-along") }** pendant une visite.
wrongturn-board-along = -# Les autres peuvent deviner aussi :
wrongturn-help-along = Les autres, à table ou non, peuvent appuyer sur **{ BOARD("wrongturn-button-along") }** pour deviner le mot et juger la marchandise, juste pour la gloire.
wrongturn-event-went-to-watch = Une place dans le public pour { $name }.
wrongturn-event-audience-set = { $open ->
    [true] Ouvert au public : qui regarde peut parier et voter.
   *[false] Fermé au public : il faut jouer pour parier et voter.
}
wrongturn-refusal-audience-closed = L'hôte a fermé la partie au public : il faut jouer pour parier et voter. Tu peux rester regarder.
wrongturn-refusal-audience-full = Salle comble : { $max } personnes parient déjà dans le public. Reste donc regarder. Toutes les places se libèrent à la prochaine partie.
wrongturn-refusal-audience-host-only = Il faut être l'hôte pour ouvrir ou fermer la partie au public.
wrongturn-refusal-adventurer-cannot-bet = Les paris sont pour qui regarde. C'est ta réponse qui compte : appuie sur **{ BOARD("wrongturn-button-guess") }**.
wrongturn-refusal-seller-cannot-bet = Bien tenté, mais c'est ta propre boutique. Tu peux parier dans toutes les autres.
wrongturn-refusal-nothing-to-bet-on = Aucune visite n'est en cours. Les paris ouvrent quand l'Aventurier entre dans une boutique.
wrongturn-refusal-bets-closed = Ce mot a été montré : les jeux sont faits pour cette boutique.
wrongturn-refusal-empty-bet = Ce pari était vide. Devine le mot, juge la marchandise, ou les deux.
wrongturn-refusal-no-such-pitch = Ce boniment n'est pas soumis au vote. Utilise le menu sous la fin.
wrongturn-refusal-own-pitch = C'était un beau boniment, mais tu ne peux pas voter pour le tien. Choisis-en un autre.
command-wrongturn-bet = Parier en privé : deviner le mot et juger la marchandise
    .word = Le mot qui inspire cette boutique
    .goods = Ce que vaut la marchandise, selon toi
