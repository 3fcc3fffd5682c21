wrongturn-computer-pitch =
    { $turn ->
        [0] ¿«{ $need }»? Nunca hemos tenido. Lo que tú quieres es esto: **{ $goods }**.
        [1] ¿«{ $need }»? Se nos acaba de terminar, hace once años. Pero mira: **{ $goods }**.
        [2] ¿«{ $need }»? Eso no lo quiere nadie de verdad. Lo que se lleva es esto: **{ $goods }**.
        [3] ¡«{ $need }»! ¡Por supuesto! No. Pero tengo esto: **{ $goods }**.
        [4] ¿«{ $need }»? No desde el incidente. Te presento: **{ $goods }**.
        [5] ¿«{ $need }»? Eso son cosas de la capital. Aquí somos más de esto: **{ $goods }**.
        [6] «{ $need }», dices. Yo he entendido otra cosa y ya la he envuelto: **{ $goods }**.
       *[other] ¿«{ $need }»? Casi. Por muy poco. Prácticamente lo mismo: **{ $goods }**.
    } { $claim }
wrongturn-event-new-word = -# La tienda cambia de manos, y también de palabra secreta.
wrongturn-clues = Pistas
