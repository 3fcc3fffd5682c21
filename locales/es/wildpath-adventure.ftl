wildpath-lobby-choose = Elige un personaje abajo, o pulsa **{ BOARD("wildpath-button-join") }** para crear el tuyo.
wildpath-menu-ready-made = Elige un personaje…
wildpath-your-question = Una pregunta sobre tu personaje. Nada espera tu respuesta, pero la historia puede volver a ella.
wildpath-button-answer = Responder
wildpath-form-answer = Tu respuesta
    .hint = Invéntala. Con una frase basta.
wildpath-answer-noted = Anotado. La mesa oirá tu respuesta cuando empiece la historia.

wildpath-enters-as-goal = **{ $name }** (🚩 objetivo)
wildpath-goals = Objetivo: { $goals }
wildpath-omens-left = Presagios restantes: { $count }
wildpath-scene-over =
    { $won ->
        [true] Objetivo cumplido: **{ $name }**. La historia sigue.
       *[false] La historia sigue.
    }
wildpath-scene-is = Escena { $number }: { $title }
wildpath-scene-reached = La escena actual: **{ $title }**
wildpath-ending-was = Final: { $title }
wildpath-secret-comes-out = Sale un secreto a la luz
wildpath-two-secrets =
    { $first }
    { $second }
wildpath-goals-weakened = Un corazón menos: { $goals }
wildpath-omen =
    { $left ->
        [0] El último presagio
        [1] Un presagio. Uno más, y será tarde
       *[other] Un presagio
    }
wildpath-book-recalled = Vuelve una vieja respuesta, para **{ $name }**.
wildpath-about-goals = Pulsa **{ BOARD("wildpath-button-act") }** y ve por un 🚩 objetivo, con fuerza, ingenio o encanto. Todo lo demás que superes lo debilita. **{ BOARD("wildpath-button-done") }** cierra tu ronda; si no cayó ningún objetivo, llega un presagio.
wildpath-about-answering =
    { $pace ->
        [voice] Si la historia te pregunta algo, invéntalo en voz alta. Nada lo espera.
       *[other] Si la historia te pregunta algo, invéntalo con **{ BOARD("wildpath-button-say") }**. Es gratis, y nada lo espera.
    }

wildpath-role-goal = 🚩 Objetivo
wildpath-role-lead = Superarlo debilita el objetivo
wildpath-last-action = Es tu última acción, y quitarle un ❤️ a un rival cuesta dos. Una aún basta para un obstáculo pequeño o un objeto.
wildpath-plan-press-on = Quitarle un ❤️ a un rival
    .hint = Una complicación, pero nunca contra un aliado o un objeto.

wildpath-advice-adventure = La aventura monta su primera escena cuando pulses **{ BOARD("wildpath-button-begin") }**. Desde entonces, aquí verás qué toca hacer.
wildpath-next-secret = Se han ganado esto (**{ $name }**):
wildpath-next-way = Esta escena terminó. Sigue: **{ $title }**
wildpath-next-omen = No cayó ningún objetivo en la última ronda, así que toca un presagio:
wildpath-next-reaction = Deja pasar casi todo. Para frenar esta acción (**{ $name }**):
wildpath-next-action = Problemas (**{ $name }**):
wildpath-button-tell-secret = Contar el secreto
wildpath-button-next-scene =
    { $ending ->
        [true] Contar el final
       *[false] Siguiente escena
    }
wildpath-button-tell-omen =
    { $last ->
        [true] Contar el último presagio
       *[false] Contar un presagio
    }
wildpath-button-act-line =
    { $free ->
        [true] Narrarlo (gratis)
       *[false] Jugarlo (cuesta 1)
    }
wildpath-button-react-line = Frenarla (cuesta 1)
wildpath-script = Guion
    .hint = Solo tú ves esto. Usa lo que quieras: la historia es tuya. La frase de un PNJ, o cualquier reacción, cuesta 1 dificultad.
wildpath-menu-secret = Contar un secreto…
wildpath-menu-act-line = Actuar con una frase…
wildpath-menu-react-line = Reaccionar con una frase…
wildpath-menu-recall = Retomar una respuesta…
wildpath-menu-next-scene = Pasar ya a…
wildpath-confirm-ending = Eso termina la historia ahora, y no se puede deshacer.

wildpath-help-adventures =
    Una aventura es una historia en escenas, de una hora más o menos. Elige un personaje, y lo demás se cuenta sobre la marcha.

    - Cada escena tiene un 🚩 **objetivo**, o varios para elegir. Al superar uno, la historia sigue por ese camino.
    - Pulsa **{ BOARD("wildpath-button-act") }** y di qué haces: pelear, colarte, regatear, cantar. Cada complicación quita un ❤️, y con los corazones salen los secretos.
    - Todo lo demás que superes en la escena les quita un ❤️ a los objetivos.
    - Una ronda en la que no cae ningún objetivo trae un ⏳ **presagio**. El último termina la historia, y no bien.
    - Si la historia te pregunta algo, responde con **{ BOARD("wildpath-button-say") }**, o no. Nada espera.
    - Si tu personaje cae, vuelve en la escena siguiente.

    Si diriges, **{ BOARD("button-sheet") }** muestra qué toca hacer, y **{ wildpath-script }**, la escena entera.
    .title = Wildpath: aventuras
