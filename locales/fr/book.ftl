wildpath-book-character = **{ $name }**. Dans le rôle : { $people }.
wildpath-book-line = { $first }
    .two = { $first } { $second }
wildpath-book-but = Mais : { $words }
wildpath-book-move =
    { $way ->
        [0] Vient alors une tentative, signée **{ $actor }**.
        [1] Tout repose maintenant sur **{ $actor }**.
       *[2] Tous les regards se tournent vers **{ $actor }**.
    }
wildpath-book-move-on =
    { $way ->
        [0] Vient alors une tentative, signée **{ $actor }**, qui vise **{ $target }**.
        [1] Tout se joue maintenant entre **{ $actor }** et **{ $target }**.
       *[2] Tous les regards se tournent vers **{ $actor }**, puis vers **{ $target }**.
    }
wildpath-book-worked =
    { $way ->
        [0] Ça marche.
        [1] Rien ne s'y oppose.
       *[2] Tout se passe comme prévu.
    }
wildpath-book-stopped =
    { $way ->
        [0] Mais c'est peine perdue.
        [1] Mais le sort en décide autrement.
       *[2] Mais tout va de travers.
    }
wildpath-book-stopped-by =
    { $way ->
        [0] Mais avec **{ $reactor }**, rien à faire.
        [1] Mais la tentative se brise sur **{ $reactor }**.
       *[2] Mais c'était compter sans **{ $reactor }**.
    }
wildpath-book-lapsed = Mais l'instant passe.
wildpath-book-twist = Mais tout se retourne, et tant mieux pour **{ $name }**.
wildpath-book-setback =
    { $way ->
        [0] Cela tourne mal pour **{ $name }**.
        [1] Voilà qui laisse des traces sur **{ $name }**.
       *[2] Les choses se gâtent pour **{ $name }**.
    }
wildpath-book-threat = Ce pourrait être la fin pour **{ $name }**.
wildpath-book-saved = Au dernier moment, le coup est détourné.
wildpath-book-defeat = Et ainsi, tout est fini pour **{ $name }**.
wildpath-book-fate = Et pour **{ $name }**, voici la suite :
wildpath-book-ally = Désormais, on peut compter sur **{ $name }**.
wildpath-book-cleared = Un obstacle de moins : **{ $name }**. La voie est libre.
wildpath-book-enter = En scène : { $names }.
wildpath-book-exit = On ne reverra plus **{ $name }**.
wildpath-book-back = De retour en scène : **{ $name }**.
wildpath-book-obstacle = En travers du chemin : { $names }.
wildpath-book-prop = À portée de main : { $names }.
wildpath-book-held = Du nouveau pour **{ $holder }** : **{ $item }**.
wildpath-book-gift = Entre **{ $from }** et **{ $to }**, quelque chose change de mains : **{ $item }**.
wildpath-book-edge = Voilà un avantage pour **{ $name }**.
wildpath-book-edge-named = Voilà un avantage pour **{ $name }** : { $asset }.
wildpath-book-relief = Un peu de répit pour **{ $name }**.
wildpath-book-rest = Le repos fait son œuvre sur { $names }.
wildpath-book-luck = La chance est avec **{ $name }**.
wildpath-book-no-luck = Pas de chance pour **{ $name }**.

asylum-book-showed =
    { $pieces ->
        [one] Un poing s'ouvre, et tous les yeux se posent sur **{ $name }** : un fragment de l'amulette.
       *[other] Un poing s'ouvre, et tous les yeux se posent sur **{ $name }** : { $pieces } fragments de l'amulette.
    }
asylum-book-slipped = Quelque chose passe entre **{ $from }** et **{ $to }**. De l'or, peut-être. Ou rien.
asylum-book-stole = Des doigts agiles fouillent **{ $target }**. Ce qui en sort reste un secret, bien gardé par **{ $thief }**.
asylum-book-spared = Le feu s'écarte devant **{ $name }**, et devant l'or.
asylum-book-struck =
    { $fatal ->
        [true] La montagne entière s'abat vers **{ $name }**.
       *[false] Des pierres brûlantes pleuvent sur **{ $name }**.
    }
asylum-book-last-words = **{ $name }**, dans un dernier souffle
asylum-book-killer = Autre chose vit sur l'île : **{ $name }**.
asylum-book-last-standing = L'île se tait. Le passeur ne demande pas où sont les autres, et l'unique place à bord est pour **{ $name }**.
asylum-book-passage = L'unique place à bord est pour **{ $name }**. Les autres regardent la voile disparaître, et encore un peu après.

wrongturn-book-accepted = Marché conclu.
wrongturn-book-declined = S'ensuit une retraite polie vers la porte, sans achat.
wrongturn-book-word =
    { $verdict ->
        [none] Le mot derrière tout cela était « **{ $word }** ».
        [right] Le mot derrière tout cela était « **{ $word }** », et il n'est pas passé inaperçu.
       *[other] Le mot derrière tout cela était « **{ $word }** ». Les soupçons se sont portés sur « { $guess } ».
    }
wrongturn-book-goods-accepted = L'achat fait chez { $npc }, pour **{ $need }** : { $remark }
wrongturn-book-goods-declined = Ce qui est resté chez { $npc }, pour **{ $need }** : { $remark }
