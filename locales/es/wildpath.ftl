wildpath-title = Wildpath
wildpath-summary = Una historia de rol para un Director y de 1 a 12 personas más, sin manual que leer. Dos horas, o muchas noches.
wildpath-invitation = Una historia contada en grupo. Los dados nunca dicen si puedes hacer algo: dicen cuántas veces puedes tomar las riendas de la historia y cuántas puedes frenar a alguien.
wildpath-opening = El sendero se sale del mapa, y ahí empieza la historia.
wildpath-stopped = Aquí acaba la historia. Qué fue de cada cual lo deciden ustedes.
wildpath-cast = El reparto
wildpath-fallen = Fuera de la historia:
wildpath-part-director = Director
wildpath-part-player = participante

wildpath-button-join = Unirse
wildpath-button-begin = Empezar
wildpath-button-roll = Tirar
wildpath-button-roll-rest = Tirar por el resto
wildpath-button-act = Actuar
wildpath-button-react = Reaccionar
wildpath-button-pass = Pasar
wildpath-button-pass-round = Pasar toda la ronda
    .off = Dejar de pasar
wildpath-button-done = Terminé
wildpath-button-block = Bloquear
wildpath-button-accept-defeat = Aceptar la derrota
wildpath-button-gain-asset = Ganar una ventaja
wildpath-button-decline = Sin jugada extra
wildpath-button-one-by-one = Una por una…
wildpath-button-rule = Decidir
wildpath-button-follow-up = Jugada extra
wildpath-button-say-how = Contar cómo
wildpath-button-take = Tomarlo
wildpath-button-other-ways = Otras opciones
wildpath-button-allow = Permitir
wildpath-button-refuse = Denegar
wildpath-button-next-round = Siguiente ronda
wildpath-button-resolve = Resolver
wildpath-button-inspire = Dame ideas
wildpath-button-new-npc = Nuevo PNJ
wildpath-button-new-challenge = Nuevo desafío
wildpath-button-new-prop = Nuevo objeto
wildpath-button-tools = Más herramientas
wildpath-button-options = Más opciones
wildpath-button-react-as = Reaccionar como…
wildpath-button-react-using = Reaccionar con…
wildpath-button-drop-item = Dejar en la escena
wildpath-button-remove = Retirar
wildpath-button-edit = Editar personaje
wildpath-button-spend = Gastar una ventaja
wildpath-button-say = Decir
wildpath-button-portrait = Retrato
wildpath-button-npc-act = Actuar con un PNJ
wildpath-button-act-against = Actuar contra { $target }
wildpath-button-write-complication = Escribir complicación
wildpath-button-twist-action = Desviar la acción de { $actor }
wildpath-button-fate-of = Contar el final de { $name }
wildpath-button-guard-off = Bajar la guardia
wildpath-button-guard-on = Ponerme en guardia
wildpath-button-watch-off = Dejar de vigilar
wildpath-button-watch-on = Vigilar cada acción
wildpath-button-no-target = Actuar sin objetivo
wildpath-button-ask = Pedir una excepción
wildpath-button-narrate-idea = Narrar (gratis)
wildpath-button-use-premise = Usar esta premisa
wildpath-button-more-ideas = Más ideas
wildpath-button-let-it-land = Recibir el golpe
wildpath-button-complicate = Complicar { $ability }
wildpath-button-finish =
    { $kind ->
        [prop] Romper { $name }
        [challenge] Superar { $name }
       *[other] Derrotar a { $name }
    }
wildpath-button-skip = Saltar la ronda { $round }
wildpath-button-bring-in-idea =
    { $free ->
        [true] Introducir (gratis)
       *[false] Introducir (cuesta 1)
    }
wildpath-button-fate-killed = Murió
wildpath-button-fate-routed = Huyó
wildpath-button-fate-talked-round = Entró en razón
wildpath-button-fate-captured = En cautiverio
wildpath-button-fate-broken = Se rompió
wildpath-button-fate-overcome = Quedó atrás

wildpath-menu-figure = Otorgar, dar, retratar, retirar o ajustar…
wildpath-menu-bring-in = Introducir algo nuevo…
wildpath-menu-restore = Recuperar algo…
wildpath-menu-difficulties = Ajustar las dificultades…
wildpath-menu-grant = Otorgar una habilidad…
wildpath-menu-move-item = Entregar a…
wildpath-menu-overrule = Ajustar un contador…
wildpath-menu-block = Bloquear con…
wildpath-menu-give = Dar un objeto…
wildpath-menu-plan = Antes, si quieres: ¿y luego?
wildpath-menu-means = Antes, si quieres: pagar con…
wildpath-menu-target = Actuar contra…
wildpath-menu-complicate = Causar una complicación a…
wildpath-menu-asset = Gastar otra ventaja…
wildpath-menu-free = Quitar una complicación…
wildpath-menu-recipient = Dar a…
wildpath-held-by = en manos de { $name }
wildpath-ability-of = { $name }: { $ability }

wildpath-count-actions =
    { $count ->
        [one] { $count } acción
       *[other] { $count } acciones
    }
wildpath-count-reactions =
    { $count ->
        [one] { $count } reacción
       *[other] { $count } reacciones
    }
wildpath-count-difficulties =
    { $count ->
        [one] { $count } dificultad
       *[other] { $count } dificultades
    }
wildpath-count-complications =
    { $count ->
        [one] { $count } complicación
       *[other] { $count } complicaciones
    }
wildpath-count-assets =
    { $count ->
        [one] { $count } ventaja
       *[other] { $count } ventajas
    }
wildpath-count-items =
    { $count ->
        [one] { $count } objeto
       *[other] { $count } objetos
    }

wildpath-follow-up-complication = Complicación
    .hint = Bloquea una habilidad del objetivo. Una de más lo derrota.
    .lesson = Una complicación bloquea una habilidad y cuesta un ❤️. Perder el último es la derrota.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, y después vendrá una complicación.
           *[none] Una acción de **{ $actor }**, y después vendrá una complicación.
        }
    .dropped = Al final no hay complicación
    .unpaid = La acción funcionó, pero no hubo complicación: no quedaba con qué pagarla, o lo impedía un límite.
wildpath-follow-up-asset = Ventaja
    .hint = Guarda para luego una excepción a las reglas.
    .lesson = Una ventaja permite saltarse una regla más adelante. Gástala desde **{ BOARD("button-sheet") }**.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, y después vendrá una ventaja.
           *[none] Una acción de **{ $actor }**, y después vendrá una ventaja.
        }
    .dropped = Al final no hay ventaja
    .unpaid = La acción funcionó, pero no hubo ventaja: no quedaba con qué pagarla, o lo impedía un límite.

wildpath-directed-by = Dirección: { $people }.
wildpath-in-turn = { $earlier }, luego { $later }
wildpath-round = Ronda { $round }
wildpath-entering = En escena: { $names }.
wildpath-the-end = Fin
wildpath-joined-lobby =
    { $carrying ->
        [true] A punto: **{ $name }** ({ $abilities }), con **{ $item }**. Juega { $person }.
       *[false] A punto: **{ $name }** ({ $abilities }). Juega { $person }.
    }
wildpath-joined-now =
    { $carrying ->
        [true] En escena: **{ $name }** ({ $abilities }), con **{ $item }**. Juega { $person }.
       *[false] En escena: **{ $name }** ({ $abilities }). Juega { $person }.
    }
wildpath-joined-next-round =
    { $carrying ->
        [true] En la próxima ronda: **{ $name }** ({ $abilities }), con **{ $item }**. Juega { $person }.
       *[false] En la próxima ronda: **{ $name }** ({ $abilities }). Juega { $person }.
    }
wildpath-left =
    { $directed ->
        [true] **{ $person }** deja la partida, y la silla del Director queda vacía.
       *[false] **{ $person }** deja la partida.
    }
wildpath-dropped =
    { $directed ->
        [true] **{ $person }** queda fuera de la partida, y la silla del Director queda vacía.
       *[false] **{ $person }** queda fuera de la partida.
    }
wildpath-handed-over =
    { $part ->
        [director] **{ $to }** releva a **{ $from }** en la dirección.
        [character] **{ $to }** releva a **{ $from }** en el papel de **{ $name }**.
       *[none] **{ $to }** releva a **{ $from }**.
    }
    .hint = { $to }, pulsa **{ BOARD("button-sheet") }** para ver cómo van las cosas.
wildpath-rolled = Dados tirados para **{ $name }**.
wildpath-rolled-openly = Los dados de **{ $name }**: { $dice }.
wildpath-rolled-for =
    { $why ->
        [post] He tirado por todo el mundo. **{ wildpath-button-roll }** te muestra tus dados.
        [director] Desde la dirección se tira por { $names }.
        [late] Se acabó el tiempo, así que tiro por { $names }.
       *[away] Tiro por { $names }.
    }
wildpath-dice-were = Dados: { $dice }
wildpath-done = **{ $person }** terminó por esta ronda, pero aún puede reaccionar.
wildpath-fell-quiet = Hace rato que nadie juega, así que termina la ronda.
wildpath-stance-watching =
    { $on ->
        [true] **{ $person }** vigila: le preguntaré por cada acción.
       *[false] **{ $person }** deja de vigilar.
    }
wildpath-stance-guard =
    { $on ->
        [true] **{ $person }** está en guardia: reaccionará al instante si es el objetivo.
       *[false] **{ $person }** baja la guardia.
    }
wildpath-stance-away =
    { $on ->
        [true] **{ $person }** está ausente. Tiraré y defenderé en su lugar hasta su próxima jugada.
       *[false] **{ $person }** está de vuelta.
    }

wildpath-acted = **{ $actor }** · un intento
wildpath-using = usando { $means }
wildpath-acted-against = **{ $actor }** → **{ $target }**
wildpath-passed = { $person } pasa ante el intento de { $actor }.
wildpath-window-closed =
    { $by ->
        [clock] Se acabó el tiempo
       *[director] La dirección pone fin a la espera
    }
wildpath-reacted = Reacción de **{ $reactor }**
wildpath-reacted-at-once = Reacción inmediata de **{ $reactor }**
wildpath-failed = El intento fracasa
wildpath-scene-reacted = La propia escena reacciona
wildpath-succeeded = El intento sale bien
wildpath-lapsed = El intento queda en nada
wildpath-portrayed = Cara nueva: **{ $name }**.

wildpath-complicated = **{ $target }**: se bloquea la { $ability } { $hearts }
wildpath-threatened = Un golpe mortal se cierne sobre **{ $target }**
wildpath-defeated = Derrota para **{ $name }**
wildpath-left-behind = En la escena queda esto: { $items }
wildpath-ask-how = { $person }, ¿qué es de **{ $name }**? No tiene por qué ser la muerte.
wildpath-fate-told = Qué fue de **{ $name }**:
wildpath-withdrew =
    { $fate ->
        [cleared] Un obstáculo menos: **{ $name }**
        [removed] Fuera de la escena: **{ $name }**
       *[left] La historia sigue sin **{ $name }**
    }
wildpath-took = En manos de **{ $name }**: **{ $item }**
wildpath-gave = De **{ $from }** para **{ $to }**: **{ $item }**.
wildpath-item-moved = Ahora en manos de **{ $to }**: **{ $item }**.
wildpath-item-dropped = En la escena queda esto: **{ $item }**.
wildpath-asset-gained =
    { $named ->
        [true] Una ventaja para **{ $name }**: **{ $asset }**
       *[false] Una ventaja para **{ $name }**
    }
wildpath-asset-spent =
    { $named ->
        [true] Ventaja gastada por **{ $name }**: **{ $asset }**
       *[false] Ventaja gastada por **{ $name }**
    }
wildpath-twisted = El intento da un giro y acaba aquí
wildpath-blocked = El golpe queda bloqueado
wildpath-freed = **{ $target }**: se libera la { $ability } { $hearts }
wildpath-asked =
    { $named ->
        [true] Una ventaja de **{ $name }** a cambio de una excepción a las reglas: **{ $asset }**.
       *[false] Una ventaja de **{ $name }** a cambio de una excepción a las reglas.
    }
wildpath-allowed = Excepción concedida
wildpath-not-allowed = Excepción denegada: la ventaja sigue en manos de **{ $name }**

wildpath-brought-in =
    { $kind ->
        [npc] En escena: { $what }.
        [challenge] En el camino: { $what }.
       *[prop] Al alcance: { $what }.
    }
wildpath-brought-in-held = En manos de **{ $holder }**: { $what }.
wildpath-granted = Una habilidad nueva para **{ $name }**: { $ability }
wildpath-restored = De vuelta en la historia, sin complicaciones: **{ $name }**.
wildpath-overruled =
    { $what ->
        [actions] Ajuste de la dirección: acciones { $by } para **{ $target }**.
        [reactions] Ajuste de la dirección: reacciones { $by } para **{ $target }**.
        [complications] Ajuste de la dirección: complicaciones { $by } para **{ $target }**.
        [assets] Ajuste de la dirección: ventajas { $by } para **{ $target }**.
       *[difficulties] Ajuste de la dirección: dificultades { $by }.
    }

wildpath-prologue = Prólogo
wildpath-recap-character = **{ $name }** ({ $abilities }), personaje de { $people }.
wildpath-credit = { $name }, en manos de { $people }.

wildpath-phase-lobby = sin empezar
wildpath-phase-rolling = Primero, los dados
wildpath-phase-over = terminada
wildpath-difficulties = Dificultades: { $count }
wildpath-lobby-join = Pulsa **{ BOARD("wildpath-button-join") }** para crear un personaje. Hay sitio para { $limit }.
wildpath-lobby-needs =
    { $joined ->
        [0]
            { $needed ->
                [one] Hace falta al menos { $needed } persona.
               *[other] Hacen falta al menos { $needed } personas.
            }
       *[other]
            { $needed ->
                [one] Hace falta al menos { $needed } persona más.
               *[other] Hacen falta al menos { $needed } personas más.
            }
    }
wildpath-lobby-then =
    { $present ->
        [true] Luego { $director } pulsa **{ BOARD("wildpath-button-begin") }**.
       *[false] Luego, quien asuma la dirección pulsa **{ BOARD("wildpath-button-begin") }**.
    }
wildpath-lobby-ready =
    { $present ->
        [true] Esperando a que { $director } pulse **{ BOARD("wildpath-button-begin") }** cuando no falte nadie.
       *[false] Esperando a que alguien asuma la dirección y pulse **{ BOARD("wildpath-button-begin") }** cuando no falte nadie.
    }
wildpath-waiting-to-roll = Esperando a { $people }: hay que pulsar **{ BOARD("wildpath-button-roll") }**.
wildpath-waiting-for = Esperando a { $people }.
wildpath-open-budget = **{ $name }** { $dice }: actuar { $acts }× o reaccionar { $reacts }×
wildpath-may-twist = Una ventaja puede darle un giro: mira en **{ BOARD("button-sheet") }**.
wildpath-acting =
    { $aim ->
        [target] **{ $actor }** → **{ $target }**.
       *[none] Una acción de **{ $actor }**.
    }
wildpath-held-by-blow = Antes debe resolverse el golpe mortal.
wildpath-fatal =
    { $planned ->
        [true] Si acierta, será fatal para **{ $name }**
       *[false] Una jugada extra sería fatal para **{ $name }**
    }{ $canBlock ->
        [true] , salvo que una ventaja lo bloquee.
       *[false] .
    }
wildpath-held-by-older = Antes debe resolverse una acción anterior contra quien actúa.
wildpath-blow-waits = Un golpe mortal se cierne sobre **{ $name }**. Esperando a que { $person } gaste una ventaja para bloquearlo, o lo acepte.
wildpath-request-waits =
    { $present ->
        [true] Una petición de excepción de **{ $name }**. Esperando a que { $director } decida.
       *[false] Una petición de excepción de **{ $name }**. Esperando a que alguien asuma la dirección y decida.
    }
wildpath-deadline-action = El tiempo se acaba { $when }.
wildpath-deadline-blow = Una ventaja lo bloqueará sola { $when }.
wildpath-deadline-roll = Tiraré por quien falte { $when }.
wildpath-deadline-round = Si nadie juega, la ronda termina { $when }.
wildpath-may-follow-up =
    { $aim ->
        [target] Una jugada extra de **{ $actor }** contra **{ $target }** { $hearts }
       *[none] Una jugada extra de **{ $actor }**
    } { $kind ->
        [npc] cuesta 1 dificultad.
       *[character] cuesta 1 acción más.
    }
wildpath-may-take = Tomar **{ $target }** es gratis.
wildpath-follow-ups-open = Hay jugada extra para { $names }.
wildpath-more-open =
    { $waiting ->
        [true] Y { $count } más sin resolver, esperando a { $people }.
       *[false] Y { $count } más sin resolver.
    }
wildpath-nobody-here = No hay nadie para jugar. Cualquier jugada hace seguir la historia.
wildpath-nobody-standing = No queda ningún personaje en pie: pulsa **{ BOARD("wildpath-button-join") }** para crear uno.
wildpath-next-round-brings =
    { $present ->
        [true] La próxima ronda trae a { $names }. Esperando a que { $director } pulse **{ BOARD("wildpath-button-next-round") }**.
       *[false] La próxima ronda trae a { $names }.
    }
wildpath-ran-for =
    { $rounds ->
        [0] Terminó antes de empezar.
        [one] La historia duró { $rounds } ronda.
       *[other] La historia duró { $rounds } rondas.
    }
wildpath-about-rolling = Cada + es una acción para ti; cada -, una reacción; y cada cara en blanco, una dificultad para el Director.
wildpath-about-acting =
    { $pace ->
        [voice] No hay turnos. **{ BOARD("wildpath-button-act") }** cambia la historia y **{ BOARD("wildpath-button-done") }** cierra tu ronda. El Director gasta dificultades para causar problemas.
       *[other] No hay turnos. **{ BOARD("wildpath-button-act") }** cambia la historia, **{ BOARD("wildpath-button-say") }** es gratis y **{ BOARD("wildpath-button-done") }** cierra tu ronda. El Director gasta dificultades para causar problemas.
    }
wildpath-about-directing-alone = Tú diriges y nadie gana: se trata de contar una buena historia. Plantea una escena, trae problemas desde **{ BOARD("button-sheet") }** y el grupo les hará frente. **{ BOARD("wildpath-button-done") }** cierra tu ronda.
wildpath-about-reacting =
    { $pace ->
        [voice] **{ BOARD("wildpath-button-react") }** la frena al instante, por 1 reacción; puedes contarlo después. **{ BOARD("wildpath-button-pass") }** deja que ocurra.
       *[other] **{ BOARD("wildpath-button-react") }** la frena al instante, por 1 reacción; puedes contarlo después con **{ BOARD("wildpath-button-say") }**. **{ BOARD("wildpath-button-pass") }** deja que ocurra.
    }

wildpath-kind-character = personaje
wildpath-kind-npc = PNJ
wildpath-kind-prop = objeto
wildpath-kind-challenge = desafío
wildpath-no-abilities = sin habilidades
wildpath-blocked-ability = ~~{ $ability }~~ (bloqueada)
wildpath-holds = Lleva { $items }
wildpath-assets = Ventajas: { $count }
wildpath-status-away = ausente
wildpath-status-guard = en guardia
wildpath-status-watching = vigilando
wildpath-status-done = terminó
wildpath-arriving = Para la próxima ronda: { $names }
wildpath-in-the-scene = En la escena
wildpath-nobody = Nadie, por ahora.
wildpath-director-is =
    { $watching ->
        [true] Dirige: { $person } (vigilando)
       *[false] Dirige: { $person }
    }
wildpath-about-hearts = Cada complicación cuesta un ❤️.

wildpath-sheet-join = No tienes personaje en esta historia. Pulsa **{ BOARD("wildpath-button-join") }** para crear uno.
wildpath-about-stances = En guardia, reaccionas al instante si eres el objetivo. Si vigilas, te pregunto por cada acción.
wildpath-your-dice =
    { $rolledFor ->
        [true] Tirada hecha en tu nombre en la ronda { $round }: { $dice }
       *[false] Tus dados de la ronda { $round }: { $dice }
    }
wildpath-dice-left = Dados restantes: **{ $dice }**
wildpath-reserves = Además de los dados, cada recurso paga 1 acción o reacción: { $list }.
wildpath-no-reserves = En esta ronda no te queda equipo ni habilidad con que pagar.
wildpath-paid =
    { $using ->
        [true] Pagaste con **{ $means }**.
       *[false] Pagaste con **un dado**.
    }
wildpath-already-done = Ya terminaste esta ronda. Aún puedes reaccionar, o actuar si cambias de idea.
wildpath-may-add-words = Lo has impedido. ¿Quieres contar cómo?
wildpath-button-add-words = Añadir palabras
wildpath-already-passed = Ya dejaste pasar esa acción.
wildpath-passing-set =
    { $on ->
        [true] Hasta que acabe la ronda paso por ti, tras una pausa, para que parezca cosa tuya. En guardia, sigues reaccionando. Te dejo a ti lo que podría derrotarte.
       *[false] Vuelves a responder tú.
    }
wildpath-already-set = Ya estaba así.

wildpath-desk-not-rolled = Aún sin tirar: { $people }.
wildpath-desk-not-done = Aún sin terminar: { $people }.
wildpath-advice-lobby = Preparar la escena es gratis hasta que pulses **{ BOARD("wildpath-button-begin") }**. ¿No tienes plan? Pulsa **{ wildpath-button-inspire }**.
wildpath-advice-rolling = Las caras en blanco de los demás serán tus dificultades. Narrar siempre es gratis.
wildpath-advice-playing = La jugada de un PNJ, o cualquier cosa nueva, cuesta 1 dificultad. Lo demás es gratis.
wildpath-tools = Herramientas del Director
    .hint = Todas son gratis, y la mesa se entera de cada uso.
wildpath-ideas = Ideas, solo para ti
wildpath-ideas-from = Estas ideas van juntas, en **{ $title }**.
wildpath-ideas-cast-full = El reparto está completo. Retira algo para introducir una de estas.
wildpath-ideas-still-rolling = Podrás introducirlas cuando todo el mundo haya tirado.
wildpath-ideas-no-difficulties = No te quedan dificultades para introducirlas. La próxima ronda trae más.

wildpath-pick-npc = ¿Quién actúa? Cuesta 1 dificultad.
wildpath-pick-action = ¿A qué acción respondes?
wildpath-pick-target =
    { $byVoice ->
        [true] **{ $actor }**: ¿contra quién o qué? Cuenta el resto en voz alta.
       *[false] **{ $actor }**: ¿contra quién o qué?
    }
wildpath-chosen-plan = Y luego: **{ $choice }**
wildpath-plan-last = Termino por esta ronda
    .hint = Funcione o no. Aún puedes reaccionar.
    .after = { $followUp }, y termino
wildpath-chosen-means = Pagas con: **{ $choice }**
wildpath-pick-follow-up = ¿Qué jugada extra para **{ $actor }**? Una complicación puede caer sobre el objetivo o sobre algo que lleve.
wildpath-pick-spending =
    { $named ->
        [true] Vas a gastar la ventaja **{ $asset }**. Llegado el momento, sirve para:
       *[false] Vas a gastar una ventaja. Llegado el momento, sirve para:
    }
    .uses =
        - **desviar** a tu favor la acción abierta de alguien
        - **bloquear** un golpe mortal
        - **quitar** una complicación a cualquiera
        - pedir al Director cualquier otra **excepción**
wildpath-pick-recipient =
    { $count ->
        [0] Aquí no hay nadie a quien dar **{ $item }**.
       *[other] ¿Quién recibe **{ $item }**?
    }
wildpath-pick-fate = Cuenta a la mesa qué pasa con **{ $name }** y pulsa lo más parecido, para que conste.
wildpath-confirm-defeat = Tienes una ventaja que bloquearía este golpe.
    .warning = Si dejas que acierte, la historia sigue sin **{ $name }**.
wildpath-confirm-skip-rolling = La ronda { $round } no se ha jugado: aún se están tirando los dados. Saltarla no se puede deshacer. Para jugarla, pulsa **{ wildpath-button-roll-rest }** en tu ficha.
wildpath-confirm-skip-away = Todo el mundo está ausente, así que la ronda { $round } pasaría sin nadie. Saltarla no se puede deshacer.

wildpath-field-name = Nombre
wildpath-field-second-ability = Segunda habilidad
wildpath-field-what-happens = ¿Qué pasa?
wildpath-field-picture = Imagen
    .description = ¿Qué muestra la imagen?
    .description-hint = Para quien no pueda verla.
wildpath-costs-difficulty = Cuesta 1 dificultad. Tienes { $count }.
wildpath-too-many-targets = Solo caben { $shown } de { $count }. Para ver el resto, cierra y vuelve a pulsar { BOARD("wildpath-button-act") }.
wildpath-too-many-holders = Solo caben { $shown } de { $count }. Para el resto, déjalo en blanco y entrégalo gratis desde tu ficha.
wildpath-too-many-npcs = Solo caben { $shown } de { $count }. Para otro PNJ, elígelo en tu ficha y pulsa { wildpath-button-say }.
wildpath-example-name = Candela Montaraz
wildpath-example-description = Una contrabandista retirada que nunca aprendió a nadar.
wildpath-form-join =
    { $editing ->
        [true] Cambia tu personaje
       *[false] Crea un personaje
    }
    .ability1 = Primera habilidad
    .ability1-hint = Cada habilidad te da 1 acción o reacción más por ronda. Ninguna es mejor que otra.
    .ability2-hint = Elige una distinta.
    .item = Un objeto que lleves
    .item-hint = Comparte tu primera habilidad, así que te da 1 acción o reacción más por ronda.
    .item-example = La ballesta de la abuela
    .description = ¿Quién es?
wildpath-form-act = Acción de { $name }
    .any-npc = Actúa un PNJ
    .npc = ¿Quién actúa?
    .text-hint = Una sola cosa, dentro de lo que ya establece la historia.
    .target = Objetivo
    .no-target = Nadie en particular
    .plan = ¿Y luego?
    .plan-hint = La jugada extra ocurre si funciona, por 1 { $kind ->
        [npc] dificultad
       *[character] acción
    } más.
    .no-plan = Decidir después
    .using = Pagar con
    .using-hint = Si eliges algo, la historia lo menciona.
    .no-using = Un dado, luego equipo, luego una habilidad
wildpath-form-say = ¿Qué dices o haces?
    .hint = Hablar es gratis y no cambia nada en el juego. Para cambiar algo, actúa.
wildpath-form-complicate = Complicación: { $name }
    .text = ¿Qué le sale mal?
    .where = Sobre qué cae
    .hint = Una herida, una duda, un cordón suelto: tú eliges.
wildpath-form-asset =
    .intro = Una ventaja es una excepción a las reglas que guardas para luego. Cuesta 1 acción.
    .name = Ponle nombre, si quieres
    .example = El terreno elevado
wildpath-form-twist = Desviar la acción
    .intro =
        { $named ->
            [true] Gastas la ventaja **{ $asset }**. La acción acaba aquí, sin jugada extra.
           *[false] Gastas una ventaja. La acción acaba aquí, sin jugada extra.
        }
    .text = ¿Cómo se vuelve a tu favor?
wildpath-form-ask = Pedir una excepción
    .intro =
        { $named ->
            [true] Solo gastas la ventaja **{ $asset }** si el Director lo permite.
           *[false] Solo gastas una ventaja si el Director lo permite.
        }
    .text = ¿Qué regla quieres saltarte, y cómo?
wildpath-form-fate = ¿Cómo acaba?
    .hint = Muere, huye, se rinde, entra en razón: tú decides.
wildpath-form-speak = Habla como PNJ, o narra
    .npc = ¿Quién habla?
    .no-npc = Nadie: es narración
    .text = Tus palabras
wildpath-form-portrait = Una cara para { $name }
wildpath-form-new =
    .free = Es gratis hasta que empiece la historia.
    .ability = Habilidad
    .ability-hint =
        { $kind ->
            [npc] Sin ninguna, cae con la primera complicación. Cada habilidad exige una más.
            [challenge] Sin ninguna, basta un éxito para superarlo. Con una, hacen falta dos complicaciones.
           *[prop] Quien lo lleve y la comparta gana 1 acción o reacción más por ronda.
        }
    .no-ability = Ninguna
    .holder = Lo lleva
    .no-holder = Nadie
    .text = ¿Qué ven los personajes?

wildpath-did-you-mean = ¿Querías decir **{ $name }**?
wildpath-refusal-not-playing = Aún no estás en esta partida. Pulsa **{ BOARD("wildpath-button-join") }** o usa `/wildpath join`.
wildpath-refusal-director-only = Eso solo puede hacerlo el Director. Pulsa **{ BOARD("button-sheet") }** para ver qué puedes hacer tú.
wildpath-refusal-director-has-no-character = Tú diriges, así que no tienes personaje ni tiras dados. Pulsa **{ BOARD("button-sheet") }** o usa `/director` para llevar la historia.
wildpath-refusal-no-character = No tienes personaje en la historia. Pulsa **{ BOARD("button-sheet") }** para crear uno, o usa `/wildpath join`.
wildpath-refusal-arriving = Ya tiraste en esta ronda, así que tu nuevo personaje entra en la próxima. Espera hasta entonces.
wildpath-refusal-not-begun = La historia no ha empezado. Espera a que el Director pulse **{ BOARD("wildpath-button-begin") }**.
wildpath-refusal-already-begun = La historia ya empezó. Usa los botones más recientes.
wildpath-refusal-has-premise = Esta historia ya tiene premisa. Para añadirle algo, nárralo.
wildpath-refusal-still-rolling = Se juega cuando todo el mundo haya tirado. Pulsa **{ BOARD("wildpath-button-roll") }** si te falta; el Director tiene **{ wildpath-button-roll-rest }** en su ficha.
wildpath-refusal-all-rolled = Ya tiró todo el mundo y se puede jugar. Usa los botones más recientes.
wildpath-refusal-round-over = Eso es de una parte de la historia que ya pasó, así que no gastaste nada. Inténtalo desde aquí.
wildpath-refusal-question-over = Las cosas cambiaron desde que pregunté, así que no hice nada. Inténtalo desde aquí.
wildpath-refusal-game-over = Esta partida terminó. Añade un epílogo, lee la crónica o pulsa **{ BOARD("button-again") }**.
wildpath-refusal-something-open = La ronda no puede terminar con una acción o un golpe mortal sin resolver. Espera, o pulsa **{ wildpath-button-resolve }** en tu ficha (`/director resolve`).
wildpath-refusal-no-adventure = Esta historia no tiene aventura, así que no hay nada escrito. Dilo con tus palabras.
wildpath-refusal-already-told = Eso ya se ha contado. Pulsa otra vez para lo siguiente.
wildpath-refusal-no-secret-left = No queda ningún secreto sobre **{ $name }**. Puedes narrar uno tuyo.
wildpath-refusal-no-such-line = La aventura no tiene esa frase. Dilo con tus palabras.
wildpath-refusal-not-a-goal = Eso no es un objetivo de esta escena. Elige uno de sus objetivos.
wildpath-refusal-no-question = La aventura no tiene ninguna pregunta para ti. Aun así, puedes hablar cuando quieras.
wildpath-refusal-already-answered = La mesa ya ha oído tu respuesta. Puedes decir más cuando quieras.
wildpath-refusal-no-answer = Esa persona no ha dado ninguna respuesta que recordar. Pregúntale algo.
wildpath-refusal-no-characters = La historia necesita al menos 1 personaje. Pide a alguien que pulse **{ BOARD("wildpath-button-join") }**.
wildpath-refusal-table-full = La mesa está llena: el límite es de { $limit } personas. Espera un asiento o empieza una partida en otro canal o hilo.
wildpath-refusal-two-abilities = Un personaje empieza con 2 habilidades. Elige dos distintas.
wildpath-refusal-same-ability = Es la misma habilidad dos veces. Elige dos distintas.
wildpath-refusal-no-second-item = Se empieza con un objeto por partida, y ya tuviste el tuyo o jugaste sin él. Únete sin objeto.
wildpath-refusal-has-character = Cada persona lleva un personaje, y este sería el segundo. Sigue con el primero: lo ves en **{ BOARD("button-sheet") }**.
wildpath-refusal-chair-empty = La silla del Director está vacía, y quien la dejó no puede hacer otro papel hasta que se ocupe. Pide al anfitrión que pulse **{ BOARD("button-fill-seat") }** e invite a esa persona o a otra.
wildpath-refusal-not-seated = Esa persona no está en la partida. Elige a alguien que esté.
wildpath-refusal-nothing-to-hand-over = Ahí no hay nada que ceder. Elige un asiento que siga en juego y a otra persona que lo ocupe.
wildpath-refusal-no-name = Hace falta un nombre, de 1 a { $limit } caracteres. Escribe uno y vuelve a intentarlo.
wildpath-refusal-no-text = Hacen falta unas palabras. Escribe lo que tienes en mente y vuelve a intentarlo.
wildpath-refusal-no-picture = Hace falta una imagen. Adjunta una y vuelve a intentarlo.
wildpath-refusal-no-face = Hace falta un emoji o una imagen. Pon una de las dos cosas y vuelve a intentarlo.
wildpath-refusal-face-taken = Esa cara ya está ocupada: **{ $name }**. Elige otro emoji.
wildpath-refusal-not-an-emoji = { face-not-an-emoji }
wildpath-refusal-portrait-whom = No tienes personaje propio. Indica un PNJ con `target`.
wildpath-refusal-not-your-face = **{ $name }**: ese personaje no es tuyo. Omite `target` para elegir la cara del tuyo.
wildpath-refusal-cast-full = El reparto está completo: el límite es de { $limit } en pie. El Director puede retirar algo para hacer sitio.
wildpath-refusal-gone = Eso ya no está en la historia, así que no gastaste nada. Elige de nuevo.
wildpath-refusal-no-action-left = No te queda con qué pagar una acción: ni dados +, ni equipo o habilidades sin usar. Pulsa **{ BOARD("wildpath-button-done") }** y vuelve a tirar en la próxima ronda.
wildpath-refusal-no-reaction-left = No te queda con qué pagar una reacción. Pulsa **{ BOARD("wildpath-button-pass") }**: nadie sabrá que no tenías otra opción.
wildpath-refusal-no-difficulties = No te quedan dificultades. Narrar es gratis, y la próxima ronda trae más. También puedes pasar, o ajustar el contador desde tu ficha.
wildpath-refusal-no-npc = No tienes ningún PNJ libre para actuar. Pulsa **{ BOARD("button-sheet") }** y luego **{ wildpath-menu-bring-in }** o **{ wildpath-button-inspire }**.
wildpath-refusal-own-target = Quien actúa no puede ser su propio objetivo. Elige otro, o ninguno.
wildpath-refusal-nothing-open = Ahora no hay ninguna acción abierta, así que no gastaste nada. Pulsa **{ BOARD("wildpath-button-act") }** para iniciar una.
wildpath-refusal-which-action = Hay varias acciones abiertas y ninguna te espera. Indica de quién es, o usa los botones que tiene debajo.
wildpath-refusal-action-over = Esa acción ya terminó, así que no te costó nada. Así van las cosas.
wildpath-refusal-own-action = Esa acción es tuya. Espera a que los demás reaccionen o pasen.
wildpath-refusal-not-awaited = Esa acción no te espera, así que no hace falta pasar. Aún puedes pulsar **{ BOARD("wildpath-button-react") }** para frenarla.
wildpath-refusal-held-up = Esa acción solo espera a otra anterior o a un golpe mortal. Resuelve eso primero.
wildpath-refusal-needs-target = Una complicación cae sobre el objetivo de la acción, y no lo hay, o ya se fue o cambió de manos. Actúa contra un objetivo, o gana una ventaja como jugada extra.
wildpath-refusal-npc-follow-up = La única jugada extra de un PNJ es una complicación. Elige eso o nada.
wildpath-refusal-minor-character = **{ $name }**: este personaje no guarda ventajas, y tras un éxito solo puede complicar.
wildpath-refusal-host-begins = Dirige la máquina, así que el anfitrión pulsa **{ BOARD("wildpath-button-begin") }** cuando no falte nadie.
wildpath-refusal-no-success = No tienes ningún éxito que aprovechar. Pulsa primero **{ BOARD("wildpath-button-act") }**: si nadie reacciona, tendrás una jugada extra hasta que termines.
wildpath-refusal-follow-up-over = Esa jugada extra ya se usó, o pasó su momento. No gastaste nada.
wildpath-refusal-which-npc = Varios PNJ tienen una jugada extra pendiente. Indica uno con `npc`.
wildpath-refusal-nothing-to-take = No hay nada que tomar. Actúa contra un objeto que nadie lleve; si funciona, podrás quedártelo.
wildpath-refusal-one-asset-a-round = Ya ganaste una ventaja en esta ronda, y el límite es 1 por ronda. Haz otra jugada extra o espera a la próxima.
wildpath-refusal-no-assets = No tienes ventajas. Para ganar una, pulsa **{ BOARD("wildpath-button-gain-asset") }** tras una acción con éxito.
wildpath-refusal-every-asset-asked = Ya ofreciste esa ventaja por una excepción. Espera la decisión del Director u ofrece otra.
wildpath-refusal-no-request = Nadie pide una excepción. Pulsa **{ BOARD("button-sheet") }** para ver qué hay pendiente.
wildpath-refusal-request-over = Esa petición ya se respondió o caducó. Usa los botones más recientes.
wildpath-refusal-blow-first = Tienes un golpe mortal pendiente. Antes que nada, pulsa **{ BOARD("wildpath-button-block") }** o **{ BOARD("wildpath-button-accept-defeat") }**.
wildpath-refusal-no-blow = No tienes ningún golpe mortal pendiente. Pulsa **{ BOARD("button-sheet") }** para ver qué puedes hacer.
wildpath-refusal-blow-over = Ese golpe ya se resolvió. No gastaste nada.
wildpath-refusal-no-fate-to-tell = Esa derrota no te toca contarla, o ya se contó. Solo la cuenta quien vence, y una sola vez; al epílogo puede añadir cualquiera.
wildpath-refusal-no-reaction-to-word = Solo tu última reacción puede recibir palabras, y solo una vez. Para lo demás, usa **Decir**.
wildpath-refusal-overrule-range = Ajusta con un número entero entre -{ $limit } y { $limit } que no sea 0.
wildpath-refusal-overrule-whom = Ese contador es de alguien. Indica de quién con `target`.
wildpath-refusal-already-zero = Ese contador ya está en 0. Súbelo o déjalo así.
wildpath-refusal-no-defeat-in-lobby = Con tantas complicaciones caería antes de empezar la historia. Añade menos, o usa la opción de retirar.
wildpath-refusal-unknown-name = No hay nada en el reparto que se llame **{ $name }**. Elige una sugerencia o pulsa **{ BOARD("button-more") } → { button-table }**.
wildpath-refusal-unknown-ability = **{ $name }** no es una habilidad. Elige entre { wildpath-ability-strong }, { wildpath-ability-swift }, { wildpath-ability-clever }, { wildpath-ability-smart }, { wildpath-ability-passionate }, { wildpath-ability-tough }, { wildpath-ability-precise } y { wildpath-ability-crazy }.
wildpath-refusal-unknown-asset = No tienes ninguna ventaja llamada **{ $name }**. Omite el nombre para gastar la más antigua.
wildpath-refusal-name-taken = El nombre **{ $name }** ya está en uso en esta historia, igual que cualquiera que se lea como él. Elige otro.
wildpath-refusal-name-of-fallen = **{ $name }**: ese nombre ya salió en esta historia y sigue ocupado. Elige otro, o pide a la dirección que lo restaure.
wildpath-refusal-has-fallen = Fuera de la historia: **{ $name }**. No se gastó nada. Elige algo que siga en pie.
wildpath-refusal-still-standing = Aún en la historia: **{ $name }**. Solo se restaura lo derrotado o retirado.
wildpath-refusal-player-moved-on = Quien jugaba con **{ $name }** se fue o tiene otro personaje. Trae un PNJ en su lugar.
wildpath-refusal-not-an-npc = **{ $name }**: eso no es un PNJ. Elige un PNJ; un desafío también puede reaccionar, pero nunca actúa.
wildpath-refusal-not-a-character = **{ $name }**: eso no es el personaje de nadie. Elige uno que lo sea.
wildpath-refusal-not-an-item = **{ $name }**: eso no es un objeto. Elige un objeto o una pieza de equipo.
wildpath-refusal-cannot-hold = **{ $name }**: eso no puede llevar nada. Elige un personaje o un PNJ.
wildpath-refusal-hands-full = **{ $name }**: el límite es de { $limit } objetos. Antes hay que dar alguno.
wildpath-refusal-not-yours = No tienes **{ $name }**. Tus habilidades y tu equipo están en **{ BOARD("button-sheet") }**.
wildpath-refusal-not-theirs = El objetivo de tu acción no lleva **{ $name }**. Elige el objetivo o algo que lleve.
wildpath-refusal-already-there = **{ $name }**: eso ya está ahí. Elige otro destino.
wildpath-refusal-item-targeted = **{ $name }**: un objeto no cambia de manos mientras es el objetivo de una acción. Inténtalo después.
wildpath-refusal-item-used = **{ $name }**: eso ya ayudó a alguien en esta ronda. Paga de otra forma o déjamelo a mí.
wildpath-refusal-item-mismatch = **{ $name }**: un objeto solo ayuda si comparte contigo una habilidad que no esté bloqueada ni en él ni en ti. Paga de otra forma o déjamelo a mí.
wildpath-refusal-already-acting = Ya hay una acción abierta de **{ $name }**. Espera a que los demás reaccionen o pasen.
wildpath-refusal-not-acting = No hay ninguna acción abierta de **{ $name }**. Pulsa **{ BOARD("button-more") } → { button-table }** para ver quién tiene una.
wildpath-refusal-under-blow = **{ $name }**: antes hay que responder a un golpe mortal. Inténtalo después.
wildpath-refusal-not-your-success = Esa jugada extra es de **{ $name }**. Si tienes alguna, está en **{ BOARD("button-sheet") }**.
wildpath-refusal-not-your-blow = Ese golpe va contra **{ $name }**. Pulsa **{ BOARD("button-sheet") }** para ver qué puedes hacer.
wildpath-refusal-not-rolled = Aún no hay dados para **{ $name }**. Inténtalo tras la tirada.
wildpath-refusal-no-complications = **{ $name }**: no hay complicaciones que quitar. Elige a alguien que las tenga.
wildpath-refusal-lacks-ability = { $ability } no es una habilidad de **{ $name }**. Elige una de las suyas, u omítela.
wildpath-refusal-has-ability = { $ability } ya es una habilidad de **{ $name }**. Elige otra.
wildpath-refusal-ability-blocked = **{ $name }**: una complicación bloquea la { $ability }. Elige otra habilidad, u omítela.
wildpath-refusal-ability-used = **{ $name }**: la { $ability } ya se usó, y cada habilidad paga una vez por ronda. Paga de otra forma o déjamelo a mí.
wildpath-refusal-ability-free = **{ $name }**: no hay complicación en la { $ability }. Elige una habilidad bloqueada.
wildpath-refusal-unknown-follow-up = Esa jugada extra no existe en este juego. Pulsa **{ BOARD("button-sheet") }** para ver qué puedes hacer aquí.
wildpath-refusal-item-gone = No tienes **ese objeto**. Tus habilidades y tu equipo están en **{ BOARD("button-sheet") }**.
wildpath-refusal-too-long =
    { $what ->
        [name] Ese nombre tiene { $length } caracteres, y el límite es { $limit }. Acórtalo y vuelve a intentarlo.
       *[text] Ese texto tiene { $length } caracteres, y el límite es { $limit }. Acórtalo y vuelve a intentarlo.
    }
wildpath-refusal-assets-full =
    { $limit ->
        [one] **{ $name }**: el máximo es { $limit } ventaja. Hay que gastarla antes de ganar otra.
       *[other] **{ $name }**: el máximo son { $limit } ventajas. Hay que gastar una antes de ganar otra.
    }

wildpath-help-start =
    Un **Director** lleva la historia. Los demás interpretan a sus personajes. Los dados nunca dicen si algo funciona: dicen cuántas veces puedes tomar las riendas de la historia y cuántas puedes frenar a alguien.

    1. Pulsa **{ BOARD("wildpath-button-join") }** y elige un nombre y dos habilidades. Cada habilidad vale una acción o reacción más por ronda, igual que un objeto que comparta una habilidad contigo.
    2. El Director pulsa **{ BOARD("wildpath-button-begin") }**.
    3. En cada ronda, pulsa **{ BOARD("wildpath-button-roll") }**. Luego usa **{ BOARD("wildpath-button-act") }**, **{ BOARD("wildpath-button-react") }** o **{ BOARD("wildpath-button-pass") }** según vaya la historia, y al final pulsa **{ BOARD("wildpath-button-done") }**.

    {""}**{ BOARD("button-sheet") }** siempre muestra lo que tienes y lo que puedes hacer, y allí **{ wildpath-button-options } → { wildpath-button-portrait }** le pone cara a tu personaje. Empieza una partida con `/wildpath start`.
    -# Wildpath es obra de The Warden.
    .title = Wildpath: primeros pasos
wildpath-help-dice =
    Cada ronda empieza con todo el mundo tirando cuatro dados Fate. No hay más tiradas.
    - Cada **+** es una **acción** para ti.
    - Cada **-** es una **reacción** para ti.
    - Cada **cara en blanco** es una **dificultad** para el Director.

    Tus dados son secretos hasta que termina la ronda, salvo que la partida se haya iniciado con los dados a la vista.

    Yo pago por ti: primero con un dado, luego con equipo y luego con una habilidad. Cada habilidad paga una acción o reacción por ronda, igual que cada objeto que comparta una habilidad contigo. Elige algo en **{ wildpath-form-act.using }** si quieres que salga en la historia. Lo que no gastes se pierde al terminar la ronda.
    .title = Wildpath: dados y pagos
wildpath-help-actions =
    No hay turnos. Pulsa **{ BOARD("wildpath-button-act") }**, di qué hace tu personaje y elige un objetivo, si lo hay.

    Cualquier otra persona puede pulsar **{ BOARD("wildpath-button-react") }**, que cuesta una reacción, y tu acción falla. Funciona al instante, y se puede contar después con **{ wildpath-button-add-words }**, que siempre es gratis. Si todas las personas a las que espera pulsan **{ BOARD("wildpath-button-pass") }**, o se acaba el tiempo, tiene éxito. La acción se gasta en ambos casos.

    Una acción espera a su objetivo y a quien esté vigilando, como suele hacer el Director. Espera aunque no tengan con qué reaccionar, así que pasar no delata nada.

    Pulsa **{ BOARD("wildpath-button-done") }** cuando no quieras iniciar nada más. Aún podrás reaccionar. La ronda acaba cuando todo el mundo termina, o cuando lo dice el Director.
    .title = Wildpath: actuar y reaccionar
wildpath-help-follow-ups =
    Tras un éxito, 1 acción más compra una jugada extra. Nadie puede reaccionar a ella. Sigue disponible hasta que vuelvas a actuar, pulses **{ BOARD("wildpath-button-follow-up") } → { wildpath-button-decline }** o termines.

    Una **complicación** bloquea una habilidad de tu objetivo o de un objeto que lleve. Cada una cuesta un corazón, y perder el último es la derrota: ❤️🖤🖤 significa que la próxima es la definitiva. Quien vence cuenta cómo, y no tiene por qué ser la muerte.

    Una **ventaja** es una excepción a las reglas que guardas para luego. Puedes ganar una por ronda. Gástala desde **{ BOARD("button-sheet") }** para:
    - **desviar** a tu favor la acción abierta de alguien;
    - **bloquear** un golpe mortal, que espera tu respuesta;
    - **quitar** una complicación a cualquiera;
    - pedir al Director cualquier otra **excepción**.

    Un éxito también supera un desafío sin habilidades, o te deja tomar gratis un objeto suelto.
    .title = Wildpath: complicaciones y ventajas
wildpath-help-away =
    Se activan desde **{ BOARD("button-sheet") } → { wildpath-button-options }**. Son estados públicos y duran de una ronda a otra.

    {""}**Vigilando:** todas las acciones te esperan, sea cual sea su objetivo.

    {""}**En guardia:** si eres el objetivo, reaccionas al instante, siempre que puedas pagar. Si no puedes, te pregunto como siempre, y una mesa atenta quizá deduzca que no te queda nada.

    {""}**Ausente:** si dejas que se agote el tiempo dos veces seguidas o, en diferido, no juegas en toda una ronda, tiro y defiendo por ti, y nadie te espera. Cualquier jugada te trae de vuelta.
    .title = Wildpath: vigilancia, guardia y ausencia
wildpath-help-directing =
    Tú no tiras dados. Las caras en blanco de los demás son tus **dificultades**, y cada una paga una de estas cosas:
    - una acción, reacción o complicación de un PNJ;
    - un PNJ, desafío u objeto nuevo (gratis antes de empezar).

    Todo lo demás es gratis: narrar, mostrar una imagen, hablar como PNJ, otorgar habilidades, entregar cosas, retirar y recuperar, y ajustar un contador.

    {""}**{ BOARD("button-sheet") }** y **{ wildpath-button-tools }** tienen un botón para cada cosa, y **{ wildpath-button-inspire }** ofrece ideas que entran en juego con un toque. **{ BOARD("wildpath-button-act") }**, **{ BOARD("wildpath-button-say") }**, **{ BOARD("wildpath-button-react") }**, **{ BOARD("wildpath-button-pass") }** y **{ BOARD("wildpath-button-done") }** también te sirven a ti. Si alguien no responde, usa **{ wildpath-button-roll-rest }**, **{ wildpath-button-resolve }** o **{ wildpath-button-next-round }**.
    .title = Wildpath: dirigir

command-wildpath = Juega a Wildpath, o lleva tu personaje en un juego basado en él
command-wildpath-start = Abre aquí una sala de Wildpath; diriges tú o la máquina
    .dice = Dados secretos hasta el final de cada ronda (por defecto) o a la vista
    .premise = Una o dos líneas para situar la escena
    .adventure = Una historia ya escrita: una de las mías o de la estantería del servidor
    .file = Una aventura tuya, en un archivo Markdown. La mesa nunca ve el archivo
    .director = Con la máquina, yo dirijo una aventura y tú puedes jugar
command-wildpath-join = Crea un personaje, o cambia el tuyo en la sala
    .name = El nombre de tu personaje
    .ability1 = Cada habilidad da 1 acción o reacción más por ronda
    .ability2 = Otra habilidad
    .item = Algo que llevas y comparte tu primera habilidad (si el juego lo permite)
    .description = Quién es
command-wildpath-roll = Tira los cuatro dados de la ronda, o vuelve a verlos
command-wildpath-act = Gasta una acción para hacer algo en la historia
    .text = Qué pasa, con tus palabras
    .target = Contra quién o qué actúas
    .using = Habilidad u objeto con que pagas; saldrá en la historia
    .then = Jugada extra inmediata si funciona, por 1 acción más
    .last = Terminar tu ronda con esto, salga como salga
command-wildpath-react = Gasta una reacción para frenar una acción abierta
    .text = Qué pasa, con tus palabras
    .actor = De quién; por defecto, la más antigua que te espera
    .using = Habilidad u objeto con que pagas; saldrá en la historia
command-wildpath-pass = Deja que ocurra una acción abierta
    .actor = De quién; por defecto, todas las que te esperan
    .round = Paso por ti, en secreto, el resto de la ronda
command-wildpath-complicate = Tras un éxito, bloquea una habilidad del objetivo
    .ability = Qué habilidad; por defecto, la primera
    .item = Que caiga sobre un objeto del objetivo
    .text = Qué pasa, con tus palabras
    .using = Habilidad u objeto con que pagas; saldrá en la historia
command-wildpath-asset = Tras un éxito, gana una ventaja para gastarla luego
    .name = Cómo llamarla
    .using = Habilidad u objeto con que pagas; saldrá en la historia
command-wildpath-take = Toma gratis el objeto suelto que alcanzó tu acción
command-wildpath-decline = Renuncia a la jugada extra
command-wildpath-spend = Gasta una ventaja en una excepción a las reglas
    .use = En qué gastarla
    .asset = Qué ventaja; por defecto, la más antigua
    .target = De quién es la acción o la complicación
    .ability = La habilidad que desbloqueas
    .text = Cómo ocurre, o la excepción que pides
command-wildpath-accept-defeat = Recibe un golpe mortal
command-wildpath-give = Entrega a alguien un objeto tuyo
    .item = Qué das
    .to = Quién lo recibe
command-wildpath-done = Avisa de que no iniciarás nada más en esta ronda
command-wildpath-watch = Responde a cada acción, sea cual sea su objetivo
    .setting = Sí o no
command-wildpath-guard = Reacciona al instante cuando seas el objetivo
    .setting = Sí o no
command-wildpath-say = Añade gratis a la historia lo que dice tu personaje
    .text = Qué pasa, con tus palabras
command-wildpath-portrait = Ponle cara a tu personaje o, si diriges, a un PNJ
    .emoji = Un emoji, que irá delante de su nombre
    .picture = La imagen que acompaña sus palabras
    .target = Si diriges: qué PNJ
    .description = Qué muestra, para quien no pueda verla
command-wildpath-fate = Cuenta qué pasa con alguien a quien derrotaste
    .text = Muere, huye, entra en razón: tú decides
    .target = Quién; por defecto, tu última victoria
    .outcome = Un PNJ que se pasa a tu bando sigue en la historia

command-director = Dirige Wildpath, o un juego basado en él
command-director-begin = Cierra la sala y empieza la ronda 1
command-director-next-round = Termina esta ronda y empieza la siguiente
command-director-roll-rest = Tira por quienes falten
command-director-resolve = Deja de esperar respuestas a una acción o un golpe mortal
    .actor = Quién actúa o recibe el golpe; por defecto, lo más antiguo
command-director-act = Haz actuar a un PNJ, por 1 dificultad
    .npc = Quién actúa
    .text = Qué pasa, con tus palabras
    .target = Contra quién o qué actúa
    .then = Jugada extra inmediata si funciona, por 1 dificultad más
    .last = Terminar tu ronda con esto, salga como salga
command-director-react = Frena la acción de un personaje, por 1 dificultad
    .npc = El PNJ o desafío que reacciona; por defecto, el objetivo
    .text = Qué pasa, con tus palabras
    .actor = De quién; por defecto, la más antigua que te espera
command-director-complicate = Tras el éxito de un PNJ, causa una complicación, por 1 dificultad
    .npc = De quién es el éxito
    .ability = Qué habilidad; por defecto, la primera
    .item = Que caiga sobre un objeto del objetivo
    .text = Qué pasa, con tus palabras
command-director-npc = Introduce un PNJ, por 1 dificultad (gratis en la sala)
    .name = Su nombre, único en la historia
    .ability1 = Con cada habilidad aguanta una complicación más
    .ability2 = Otra habilidad
    .text = Qué ven los personajes
command-director-challenge = Pon un obstáculo, por 1 dificultad (gratis en la sala)
    .name = Su nombre, único en la historia
    .ability = Sin ninguna, basta un éxito
    .text = Qué ven los personajes
command-director-prop = Introduce un objeto, por 1 dificultad (gratis en la sala)
    .name = Su nombre, único en la historia
    .ability = Quien lo lleve y la comparta gana 1 acción o reacción por ronda
    .holder = Quién lo lleva; por defecto, queda en la escena
    .text = Qué ven los personajes
command-director-say = Habla como PNJ, gratis
    .npc = Quién habla
    .text = Qué dice
command-director-narrate = Cuenta parte de la historia, gratis
    .text = Qué pasa, con tus palabras
    .picture = Una imagen que lo acompañe
    .description = Qué muestra la imagen, para quien no pueda verla
command-director-grant = Otorga otra habilidad a alguien o algo
    .target = Quién la gana
    .ability = Cuál
command-director-give = Entrega un objeto a alguien o déjalo en la escena
    .item = Qué objeto
    .to = Quién lo recibe; omítelo para soltarlo
command-director-remove = Retira algo de la escena
    .target = Qué retirar
command-director-restore = Recupera algo derrotado o retirado, sin complicaciones
    .target = Qué recuperar
command-director-rule = Responde a la petición más antigua: una excepción, o mejoras de otra historia
    .verdict = La ventaja solo se gasta si lo permites
command-director-adjust = Ajusta un contador; la mesa se entera
    .what = Qué contador
    .by = Cuánto sumar o, con signo menos, restar
    .target = De quién; no hace falta para dificultades
command-director-inspire = Mira en privado ideas para esta ambientación, listas para jugar
