wildpath-book-character = **{ $name }**, personaje de { $people }.
wildpath-book-line = { $first }
    .two = { $first } { $second }
wildpath-book-but = Pero: { $words }
wildpath-book-move =
    { $way ->
        [0] Llega entonces un intento de **{ $actor }**.
        [1] Ahora todo depende de **{ $actor }**.
       *[2] Todas las miradas se posan en **{ $actor }**.
    }
wildpath-book-move-on =
    { $way ->
        [0] Llega entonces un intento de **{ $actor }**, con la mira en **{ $target }**.
        [1] Ahora la cosa es entre **{ $actor }** y **{ $target }**.
       *[2] Todas las miradas se posan en **{ $actor }**, y luego en **{ $target }**.
    }
wildpath-book-worked =
    { $way ->
        [0] Funciona.
        [1] Nada se interpone.
       *[2] Todo sale según lo previsto.
    }
wildpath-book-stopped =
    { $way ->
        [0] Pero no puede ser.
        [1] Pero la suerte tiene otros planes.
       *[2] Pero todo se tuerce.
    }
wildpath-book-stopped-by =
    { $way ->
        [0] Pero con **{ $reactor }** no hay manera.
        [1] Pero todo queda en nada, por obra de **{ $reactor }**.
       *[2] Pero nadie contaba con **{ $reactor }**.
    }
wildpath-book-lapsed = Pero el momento pasa.
wildpath-book-twist = Pero hay un giro, a favor de **{ $name }**.
wildpath-book-setback =
    { $way ->
        [0] La cosa acaba mal para **{ $name }**.
        [1] Eso deja huella en **{ $name }**.
       *[2] Las cosas se ponen feas para **{ $name }**.
    }
wildpath-book-threat = Podría ser el fin para **{ $name }**.
wildpath-book-saved = En el último momento, el golpe se desvía.
wildpath-book-defeat = Y así, todo acaba para **{ $name }**.
wildpath-book-fate = Y este fue el destino de **{ $name }**:
wildpath-book-ally = Desde ahora se puede contar con **{ $name }**.
wildpath-book-cleared = Un obstáculo menos: **{ $name }**. El camino queda libre.
wildpath-book-enter = En escena: { $names }.
wildpath-book-exit = No se sabe más de **{ $name }**.
wildpath-book-back = De nuevo en escena: **{ $name }**.
wildpath-book-obstacle = En el camino: { $names }.
wildpath-book-prop = Al alcance: { $names }.
wildpath-book-held = Ahora en manos de **{ $holder }**: **{ $item }**.
wildpath-book-gift = De **{ $from }** para **{ $to }**: **{ $item }**.
wildpath-book-edge = Es una ventaja para **{ $name }**.
wildpath-book-edge-named = Es una ventaja para **{ $name }**: { $asset }.
wildpath-book-relief = Llega algo de alivio para **{ $name }**.
wildpath-book-rest = El descanso hace efecto en { $names }.
wildpath-book-luck = La suerte está con **{ $name }**.
wildpath-book-no-luck = No hay suerte para **{ $name }**.

asylum-book-showed =
    { $pieces ->
        [one] Un puño se abre, y en la mano de **{ $name }** brilla un fragmento del amuleto.
       *[other] Un puño se abre, y en la mano de **{ $name }** brillan { $pieces } fragmentos del amuleto.
    }
asylum-book-slipped = Algo pasa de manos de **{ $from }** a las de **{ $to }**. Quizá oro. Quizá nada.
asylum-book-stole = Unos dedos ágiles registran los bolsillos de **{ $target }**. Lo que encuentran es un secreto de **{ $thief }**.
asylum-book-spared = El fuego se aparta ante **{ $name }** y su oro.
asylum-book-struck =
    { $fatal ->
        [true] La montaña entera se viene sobre **{ $name }**.
       *[false] Llueve piedra ardiente sobre **{ $name }**.
    }
asylum-book-last-words = **{ $name }**, con el último aliento
asylum-book-killer = Algo más vive en la isla: **{ $name }**.
asylum-book-last-standing = La isla enmudece. El barquero no pregunta por los demás, y la única plaza de la barca es para **{ $name }**.
asylum-book-passage = La única plaza de la barca es para **{ $name }**. Los demás miran hasta que la vela desaparece, y un rato más.

wrongturn-book-accepted = Trato hecho.
wrongturn-book-declined = Hay una cortés retirada hacia la puerta, y ninguna venta.
wrongturn-book-word =
    { $verdict ->
        [none] La palabra que había detrás de todo era **{ $word }**.
        [right] La palabra que había detrás de todo era **{ $word }**, y no pasó inadvertida.
       *[other] La palabra que había detrás de todo era **{ $word }**. Las sospechas recayeron en «{ $guess }».
    }
wrongturn-book-goods-accepted = La compra en la tienda de { $npc }, a modo de **{ $need }**: { $remark }
wrongturn-book-goods-declined = Lo que se quedó en la tienda de { $npc }, a modo de **{ $need }**: { $remark }
