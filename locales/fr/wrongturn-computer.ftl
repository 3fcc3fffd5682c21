wrongturn-computer-pitch =
    { $turn ->
        [0] « { $need } » ? On n'en a jamais eu. Ce qu'il te faut, le voici : **{ $goods }**.
        [1] « { $need } » ? Tu rates le dernier de peu, onze ans. Mais admire : **{ $goods }**.
        [2] « { $need } » ? Personne n'en veut vraiment. Ce qu'on s'arrache, le voici : **{ $goods }**.
        [3] « { $need } » ! Bien sûr ! Non. Mais j'ai ceci : **{ $goods }**.
        [4] « { $need } » ? Plus depuis l'incident. Je te présente : **{ $goods }**.
        [5] « { $need } » ? C'est bon pour la grande ville. Ici, on ne jure que par ceci : **{ $goods }**.
        [6] « { $need } », dis-tu. J'ai compris autre chose, et c'est déjà emballé : **{ $goods }**.
       *[other] « { $need } » ? Presque. À peu de chose près. Pratiquement pareil : **{ $goods }**.
    } { $claim }
wrongturn-event-new-word = -# La boutique change de direction, et de mot secret.
wrongturn-clues = Indices
