wildpath-button-previously = Lo que ha pasado
wildpath-button-rewards = Nuevas habilidades
wildpath-button-rest = Quitar complicaciones
wildpath-menu-reward = Una habilidad nueva para { $name }…
wildpath-previously = En el capítulo anterior
wildpath-this-chapter = En lo que va de capítulo
wildpath-where-we-left-off = Dónde nos quedamos
wildpath-no-story-yet = Aún no ha pasado nada. Eso está a punto de cambiar.
wildpath-chapter-closed = Lo dejamos en la ronda { $round }, y todo se queda como está.
wildpath-news-arrived = Llegadas: { $names }.
wildpath-news-defeated = Bajas: { $names }.
wildpath-news-won-over = Nuevas alianzas: { $names }.
wildpath-news-left = Despedidas: { $names }.
wildpath-news-gained = Novedades para **{ $name }**: { $gains }.
wildpath-news-earlier = Antes pasaron más cosas, y están todas en `/game recap`.
wildpath-no-news = Todo sigue como lo dejamos.
wildpath-attempt-open = Eso aún está por decidir.
wildpath-attempt-failed = Eso no salió bien.
wildpath-played-by = **{ $name }** ({ $abilities }), personaje de { $person }
wildpath-more-in-the-cast = También aquí: { $names }.
wildpath-intermission = Entre capítulos, el Director puede otorgar una habilidad nueva a cada personaje.
wildpath-rewards = El final del capítulo { $chapter }
    .hint = Otorga una habilidad nueva a cada personaje que se la haya ganado. La mesa se entera de cada una.
wildpath-rewarded = Ya hubo una habilidad nueva para **{ $name }**.
wildpath-rested = El descanso hace efecto. Se acabaron las complicaciones para { $names }.
wildpath-newcomer-hint = ¿Acabas de llegar? En **{ BOARD("button-sheet") } → { wildpath-button-options }** tienes **{ wildpath-button-previously }**.
wildpath-refusal-not-adjourned = Eso es para el final de un capítulo. Ciérralo primero con `/game adjourn`.
wildpath-refusal-nothing-to-clear = Ningún personaje tiene complicaciones que quitar.
wildpath-refusal-no-rest = En este juego nadie descansa. Para quitar una complicación de todos modos, ajusta el contador desde tu ficha.

wildpath-button-sit-out = Ausentarme
wildpath-button-sit-them-out = Marcar como ausente
wildpath-button-come-back = Ya volví
wildpath-status-sitting-out = fuera de escena
wildpath-sat-out = Fuera de escena: { $name }. Nada espera a { $person }, que vuelve con su próxima jugada.
wildpath-you-sit-out = Estás fuera de escena. Cualquier jugada te trae de vuelta.
wildpath-you-are-away = Estás ausente, así que tiro y defiendo por ti. Cualquier jugada te trae de vuelta.
wildpath-returned =
    { $later ->
        [true] De vuelta en la próxima ronda: **{ $name }**. Juega { $person }.
       *[false] De vuelta en la historia: **{ $name }**. Juega { $person }.
    }
wildpath-refusal-off-stage = Fuera de escena mientras alguien descansa: **{ $name }**. No se gastó nada. Elige otro objetivo.
wildpath-refusal-director-sits-out = La historia necesita a su Director. Déjenlo por hoy con `/game adjourn`, o cede tu asiento desde **{ BOARD("button-more") }**.
wildpath-refusal-nobody-to-sit-out = Esa persona no tiene personaje en la historia, así que nada la espera.
wildpath-refusal-cannot-return = Ese personaje no te espera aquí. Pulsa **{ BOARD("wildpath-button-join") }** para ver cuáles sí.

wildpath-button-backstage = Bastidores
wildpath-button-back-to-backstage = Volver a bastidores
wildpath-button-prepare-npc = Preparar un PNJ
wildpath-button-prepare-challenge = Preparar un desafío
wildpath-button-prepare-prop = Preparar un objeto
wildpath-button-prepare-narration = Preparar narración
wildpath-button-prepare-note = Escribir una nota
wildpath-button-bring-on =
    { $free ->
        [true] A escena (gratis)
       *[false] A escena (cuesta 1)
    }
wildpath-button-edit-prepared = Editar
wildpath-button-picture = Imagen
wildpath-button-remove-picture = Quitar la imagen
wildpath-button-discard = Descartar
wildpath-menu-prepared = Leer, editar o descartar…
wildpath-menu-keep-idea = Guardar una entre bastidores…
wildpath-kind-narration = narración
wildpath-kind-note = nota
wildpath-backstage = Entre bastidores
    .hint = Esto solo lo ve el Director. Nada llega a la mesa hasta que lo saques a escena, y las notas no llegan nunca.
    .empty = Aquí aún no espera nada.
wildpath-your-notes = Tus notas, que nadie más ve:
wildpath-prepared =
    { $what ->
        [added] Entre bastidores: **{ $name }**. Nadie más lo sabe.
        [changed] Cambio hecho: **{ $name }**. Nadie más lo sabe.
       *[discarded] A la papelera: **{ $name }**.
    }
wildpath-confirm-discard = ¿Descartar **{ $name }**, con sus notas? No se puede deshacer.
wildpath-form-prepare =
    .title = Título
    .title-hint = 🔒 Privado. Solo sirve para volver a encontrarlo.
    .name-hint = 🔒 Privado hasta que lo saques a escena.
    .text-hint = 🔒 Privado hasta que lo saques a escena. Entonces lo lee todo el mundo.
    .notes = Tus notas
    .notes-hint = 🔒 Siempre privadas: solo las ve el Director.
    .picture = 🔒 Privada hasta que salga a escena. La imagen de una nota es siempre privada.
wildpath-form-public = 📣 Público: lo verá todo el canal.
wildpath-form-new-public = Para mantenerlo en secreto por ahora, usa **{ wildpath-button-backstage }** en tu ficha.
wildpath-refusal-backstage-full = No cabe más entre bastidores: el límite es de { $limit } cosas. Saca algo a escena o descártalo.
wildpath-refusal-backstage-name-taken = Entre bastidores ya hay algo llamado **{ $name }**. Edítalo o elige otro nombre.
wildpath-refusal-not-backstage = Entre bastidores no hay nada llamado **{ $name }**. Elige una sugerencia o usa `/director backstage`.
wildpath-refusal-no-longer-backstage = Eso ya salió a escena o se descartó. `/director backstage` muestra lo que queda.
wildpath-refusal-notes-never-enter = **{ $name }**: eso es una nota, y las notas no salen a escena. Para leer algo a la mesa, prepáralo como narración.

wildpath-button-whispers = Susurros
wildpath-button-whisper = Susurrar
wildpath-button-whispers-off = Rechazar susurros
wildpath-button-whispers-on = Aceptar susurros
wildpath-whisper-director = Director
wildpath-whispers = Susurros
    .hint = Un susurro solo lo leen quien lo envía y quien lo recibe. Guardo los últimos { $limit } que te envió cada persona.
    .empty = Aún no ha susurrado nadie.
    .refusing = Los demás no pueden susurrarte. El Director sí.
wildpath-whispers-new = Susurros desde la última vez que miraste: { $count }.
wildpath-whisper-received =
    { $fromDirector ->
        [true] 🤫 La dirección te susurra:
       *[false] 🤫 Un susurro de **{ $from }** para ti:
    }
wildpath-whisper-sent =
    { $toDirector ->
        [true] 🤫 Susurras al **Director**:
       *[false] 🤫 Susurras a **{ $to }**:
    }
wildpath-whisper-how-to-answer = Para responder, pulsa **{ BOARD("button-sheet") }** en el canal de la partida y luego **{ wildpath-button-whispers }**.
wildpath-whispered =
    { $fromDirector ->
        [true] Un susurro de la dirección para **{ $to }**.
       *[false]
            { $toDirector ->
                [true] Un susurro de **{ $from }** para la dirección.
               *[false] Un susurro de **{ $from }** para **{ $to }**.
            }
    }
wildpath-whispers-set =
    { $on ->
        [true] Los demás pueden susurrarte.
       *[false] Los demás ya no pueden susurrarte. El Director sí.
    }
wildpath-form-whisper = Susurro
    .to = ¿A quién?
    .text = Tus palabras
    .intro =
        { $announced ->
            [true] 🔒 Solo esa persona y tú ven las palabras. La mesa sabrá quién susurró a quién.
           *[false] 🔒 Privado: solo esa persona y tú lo ven o saben que existe.
        }
wildpath-refusal-whispers-refused = **{ $name }**: los susurros entre jugadores están desactivados. Dilo en voz alta, o susurra a la dirección.
wildpath-refusal-whispers-unanswered = Ya le enviaste { $limit } susurros sin respuesta en esta ronda, que es el límite. Espera una respuesta o la próxima ronda.
wildpath-refusal-whispers-unread = Ya tiene { $limit } susurros tuyos esperando, que es el límite. Pídele que abra primero **{ wildpath-button-whispers }**.
wildpath-refusal-whisper-to-self = No puedes enviarte un susurro. Elige a otra persona.
wildpath-refusal-whisper-to-computer = Ese papel lo lleva la máquina, que no lee susurros. Elige a una persona.
wildpath-refusal-nobody-to-whisper-to = No hay nadie que oiga un susurro. Inténtalo cuando alguien tome asiento.
wildpath-refusal-director-hears-all = El Director recibe susurros de todo el mundo. Solo los demás pueden rechazarlos.

wildpath-kind-ally = PNJ aliado
wildpath-won-over = Ahora de su lado: **{ $name }**.
wildpath-form-ally = ¿Sigue en la historia?
    .no = No, queda fuera
    .yes = Sí, se pasa a nuestro bando
wildpath-refusal-cannot-win-over = **{ $name }**: eso no es un PNJ, y solo un PNJ puede cambiar de bando. Cuenta qué pasa en su lugar.

wildpath-button-characters = Mis personajes
wildpath-button-new-character = Crear otro personaje
wildpath-button-play-as = Jugar con { $name }
wildpath-button-return-as = Volver como { $name }
wildpath-button-save = Guardar a { $name }
wildpath-menu-forget-character = Eliminar un personaje guardado…
wildpath-button-forget-character = Eliminar
wildpath-characters = Tus personajes
    .hint = Guardo hasta { $limit } que hayas creado y jugado, para cualquier mesa. Solo tú ves esta lista.
    .empty = Aún no hay ninguno. Un personaje se guarda cuando juegas con él.
    .full = Tu lista llegó al límite de { $limit }, así que no guardaré más personajes hasta que elimines uno.
wildpath-as-you-left-them = Tal como quedó en esta historia.
wildpath-earned-elsewhere = También ganó { $gains }, si el Director lo permite.
wildpath-character-saved = Personaje guardado: **{ $name }**. **{ BOARD("wildpath-button-join") }** te lo ofrecerá en cualquier mesa.
wildpath-character-not-saved = Sin guardar: **{ $name }**. Ya tienes { $limit } personajes guardados. Borra uno con `/wildpath characters` y luego usa `/wildpath save`.
wildpath-confirm-forget-character = ¿Eliminar a **{ $name }** de tus personajes guardados? Las historias en las que sale no cambian.
wildpath-growth-waits = De otra historia, para **{ $name }**: { $gains }. El Director puede permitirlo aquí.
wildpath-growth-allowed = De otra historia, para **{ $name }**: { $gains }.
wildpath-growth-refused = { $name }: lo ganado en otra parte se queda fuera de esta historia.
wildpath-answered = **{ $name }** · { $question }
wildpath-answer-recalled =
    { $name }, te preguntaron: «{ $question }» Dijiste: «{ $answer }» { $atEnd ->
        [true] ¿En qué queda eso?
       *[false] ¿Por qué importa eso ahora?
    }
wildpath-untitled = Sin título
wildpath-erased-omen = El tiempo se acaba.
wildpath-someone = alguien
wildpath-joined-words = { $first }{ $second }
wildpath-line-and-more = { $first } { $second }
wildpath-refusal-saved-full = Tienes { $limit } personajes guardados, que es el límite. Elimina uno con `/wildpath characters` y vuelve a intentarlo.
wildpath-refusal-not-your-making = **{ $name }**: este personaje lo creó otra persona, así que se queda en esta historia. Solo puedes guardar los que creas tú.
wildpath-refusal-unknown-saved = No tienes ningún personaje llamado **{ $name }** que pueda unirse aquí. `/wildpath characters` muestra los tuyos.
wildpath-refusal-growth-does-not-fit = Nada de eso cabe aquí: los nombres están en uso o no hay sitio. Haz sitio o deniégalo.

wildpath-again-sequel = Una secuela
    .keeps = **Una secuela** conserva la premisa, el reparto, lo que hay entre bastidores y todas las habilidades, objetos y ventajas. Las complicaciones se curan.
wildpath-again-fresh = Desde cero
    .keeps = **Desde cero** conserva el nombre, la cara, la descripción y las dos primeras habilidades de cada personaje, y lo que hay entre bastidores. La premisa, los PNJ, los objetos y todo lo ganado quedan atrás.

wildpath-help-campaigns =
    {""}**Capítulos.** Para dejarlo por hoy, el Director o el anfitrión pulsa **{ button-manage } → { button-adjourn }** en **{ BOARD("button-more") }**. Todo se conserva, y el siguiente capítulo empieza con un resumen del anterior.

    En **{ BOARD("button-sheet") } → { wildpath-button-options }** tienes:
    - **{ wildpath-button-previously }**: te pone al día, en privado.
    - **{ wildpath-button-sit-out }**: nada te espera hasta tu próxima jugada.
    - **{ wildpath-button-whispers }**: palabras privadas al Director o a otro personaje. Puedes rechazar los de otros personajes.
    - **{ wildpath-button-characters }**: los que ya has jugado. **{ BOARD("wildpath-button-join") }** te los ofrece en cualquier mesa.

    Cuando derrotas a un PNJ, con **{ wildpath-button-say-how }** se queda como aliado.

    El Director prepara cosas en secreto en **{ wildpath-button-backstage }**, en su ficha.
    .title = Wildpath: campañas

command-wildpath-previously = Ponte al día con la historia, en privado
command-wildpath-whisper = Habla en privado a un personaje o al Director
    .to = Un personaje, o Director
    .text = Lo que susurras
command-wildpath-whispers = Lee tus susurros, o elige si los demás pueden enviártelos
    .setting = Con «no» rechazas los de otros personajes
command-wildpath-characters = Mira tus personajes guardados, o únete con uno
    .play = Únete con este
command-wildpath-save = Guarda ya tu personaje, para jugar en cualquier mesa
command-director-backstage = Mira en privado lo que tienes preparado
command-director-prepare = Prepara algo entre bastidores, gratis; repite el nombre para editarlo
    .kind = Qué es
    .name = Su nombre, o el título de la narración o nota
    .ability1 = Para un PNJ, desafío u objeto
    .ability2 = Otra habilidad
    .text = Qué verá la mesa cuando salga a escena
    .notes = Solo para ti, siempre
    .picture = La cara de un PNJ, o una imagen para su entrada
    .description = Qué muestra la imagen, para quien no pueda verla
command-director-enter = Saca a escena algo preparado, al precio habitual
    .name = Qué sale a escena
choice-challenge = desafío
choice-prop = objeto
choice-narration = narración
choice-note = nota
choice-won-over = cambia de bando
