command-start =
    .pace = en vivo: chat (por defecto). voz: solo botones, sin reloj. en diferido: durante días
    .thread = Abrir la partida en un hilo nuevo, para que quepan varias mesas en el canal
    .language = El idioma de la mesa (por defecto, el del servidor o el tuyo)
    .title = Cómo se llama la historia. También puedes ponerle título luego, desde la crónica
command-byways = Los juegos, tus mesas, las historias del servidor y tus ajustes
command-game-language = Anfitrión: cambia el idioma de la mesa
    .language = Las pantallas privadas siguen en el de cada cual
command-add-to-story = Add to story
command-game = Para la partida que se esté jugando aquí
command-game-me = En privado: tus secretos, lo que tienes y lo que puedes hacer
command-game-table = Vuelve a publicar la mesa al final del canal
command-game-help = Cómo se juega, qué se guarda y cómo borrarlo
    .topic = Por defecto, el paso actual
command-game-leave = Sal de la partida; seguirá sin ti
command-game-drop = Anfitrión: saca a alguien de la partida
    .player = A quién sacar
command-game-replace = Anfitrión: ofrece un asiento, con sus secretos, a otra persona
    .player = De quién es el asiento
    .with = Quién lo ocupa
command-game-host = Cede la mesa a alguien o, sin nombre, releva a un anfitrión ausente
    .player = Quién recibe la mesa
command-game-pace = Anfitrión: cambia el ritmo o el tiempo para responder
    .mode = en vivo: chat. voz: solo botones. en diferido: durante días
    .window = Cuánto tiempo hay para responder
command-game-notify = Activa o desactiva tus recordatorios y MD
    .reminders = Avisos cuando te espera una partida en diferido
    .dms = Tus secretos por mensaje directo
command-game-pause = Detén el juego y todos los relojes
command-game-resume = Continúa tras una pausa
command-game-xcard = Pausa la partida de forma anónima y pide cambiar el contenido
command-game-computer = Anfitrión: añade un jugador automático o, con un nombre, dale ese asiento o devuélvelo
    .player = De quién es el asiento
command-game-adjourn = Anfitrión o Director: cierra el capítulo de hoy. /game resume abre el siguiente
    .summary = Lo que pasó, con tus palabras
    .title = Cómo se llama este capítulo
command-game-away = Auséntate hasta tu próxima jugada; nada te esperará
    .player = Anfitrión o Director: quién no está
command-game-undo = Anfitrión o Director: deshaz la última jugada
command-game-end = Anfitrión: termina la partida
command-game-epilogue = Añade una línea al final de una partida terminada
    .text = ¿Qué fue de cada cual?
command-game-recap = La historia de una partida de este canal, para leer aquí o como libro
    .game = Qué partida; por defecto, la última
    .language = El idioma de los textos del libro (por defecto, el de la mesa)
    .as = Como relato (por defecto) o como registro completo, con rondas y dados
command-game-forget = Borra todo lo que se guarda sobre ti

button-table = Mesa
button-sheet = Mi ficha
button-help = Ayuda
button-more = Más
button-manage = Gestionar…
button-epilogue = Añadir epílogo
button-recap = Crónica
button-again = Jugar otra vez
button-resume = Reanudar
button-pause = Pausar
button-hurry = Dejar de esperar
button-xcard = Tarjeta X
button-leave = Salir
button-leave-now = Salir de la partida
button-claim = Relevar al anfitrión
button-stay-host = Conservar el puesto
button-add-computer = Añadir jugador automático
button-take-back = Recuperar mi asiento
button-adjourn = Cerrar capítulo…
button-language = Idioma
button-undo = Deshacer
button-seats = Asientos
button-pace = Ritmo
button-end = Terminar…
button-end-now = Terminar la partida
button-notifications = Notificaciones
button-forget = Borrar mis datos…
button-erase = Borrar
button-drop = Sacar
button-take-seat = Ocupar el asiento
button-refuse-seat = No, gracias
button-change-seat = Cambiar de asiento
button-fill-seat = Cubrir el asiento
button-edit-again = Volver a editar
button-add-more = Añadir más
button-edit-part =
    { $parts ->
        [1] Editar
       *[other] Editar parte { $part }
    }
button-reminders =
    { $reminders ->
        [true] Quitar recordatorios
       *[false] Activar recordatorios
    }
button-dms =
    { $dms ->
        [true] Desactivar MD
       *[false] Activar MD
    }

former-player = Exparticipante
computer-name =
    { $number ->
        [1] Resorte
        [2] Hojalata
        [3] Cachivache
        [4] Ábaco
        [5] Remache
        [6] Dinamo
        [7] Arandela
        [8] Píxel
        [9] Manivela
        [10] Bobina
        [11] Bujía
        [12] Polea
        [13] Pistón
        [14] Fusible
        [15] Bisagra
       *[0] Tuercas
    }
board-over-to-you = Adelante, { $names }.
board-first-note =
    -# Ritmo: { $pace ->
        [voice] por voz
        [post] en diferido
       *[live] en vivo
    }. Envío MD a quienes juegan, y recordatorios si se juega en diferido; `/game notify` los desactiva.
board-pause-adjourned = 🌙 **Capítulo cerrado.** La historia espera todo lo que haga falta. Cualquiera de la mesa puede abrir el siguiente.
board-pause-asked = ⏸️ **En pausa.** Los relojes están detenidos. Cualquiera de la mesa puede reanudar.
board-pause-xcard = ⏸️ **En pausa:** alguien pidió cambiar el contenido. El anfitrión reanudará cuando la mesa esté lista.
board-pause-deserted = 💤 **En pausa** hasta que vuelva alguien. Cualquier jugada despierta la partida.
board-invitation =
    { $playing ->
        [true] Esperando a que { $name } asuma el papel de { $part }, para lo que debe dejar su asiento actual.
       *[false] Esperando a que { $name } asuma el papel de { $part }.
    }
board-empty-seat = el de { $name } ({ $part })
board-empty-seats =
    { $count ->
        [one] 🪑 Asiento libre: { $seats }. { $host } puede invitar a alguien.
       *[other] 🪑 Asientos libres: { $seats }. { $host } puede invitar a alguien.
    }
board-claim = 🔑 El puesto de anfitrión pasará a **{ $name }** { $when }, salvo que { $host } se oponga.

call-move = 📬 { $names }: toca jugar en { $game }.
call-reminder = ⏰ Un pequeño aviso para { $names }: la historia sigue esperando en { $game }.
button-catch-up = ¿Qué me perdí?
catch-up-heading = Desde tu última jugada
catch-up-nothing = No ha pasado nada desde tu última jugada.
catch-up-more = Esto es lo último. El resto está en `/game recap`.
event-unreachable = 📪 **{ $name }**, no puedo enviarte MD. No pasa nada: pulsa **{ $sheet }** para ver tus secretos sin que nadie más los vea.
event-pace-set = ⏱️ **{ $name }** cambió el ritmo: { $pace }.
event-paused = **{ $name }** pausó la partida.
event-hurried = -# **{ $name }** pone fin a la espera.
event-resumed = ▶️ **{ $name }** reanudó la partida.
event-xcard =
    ### ✖️ Tarjeta X
    Alguien pidió cambiar el contenido. No hace falta decir quién ni por qué. Retrocedan, salten la escena o tomen otro rumbo.
event-deserted = Nadie responde, así que la partida queda en pausa.
event-undone = ↩️ **{ $name }** deshizo la última jugada, que era de **{ $mover }**. Usen los botones de abajo; los anteriores ya no funcionan.
event-undone-clock = ↩️ **{ $name }** deshizo lo último que decidió el reloj. Usen los botones de abajo; los anteriores ya no funcionan.
event-invited = 🪑 **{ $name }** tiene una invitación para relevar a **{ $from }**.
event-invited-back = 🪑 **{ $name }** tiene una invitación para volver.
event-invited-risk = **Un riesgo:** se borraron los datos de alguien que jugó antes en esta partida, así que no sé si es la misma persona. Si lo es, quizá conozca un secreto, y el anfitrión debería pulsar **{ BOARD("button-refuse-seat") }**.
event-invitation-withdrawn = La invitación a **{ $name }** queda anulada.
event-host-claimed = **{ $name }** se ofrece a relevar a **{ $host }** en el puesto de anfitrión.
event-host-kept = **{ $name }** conserva el puesto de anfitrión.
event-host-changed = 🔑 El puesto de anfitrión pasa a **{ $name }**.
event-ended = **{ $name }** terminó la partida.
event-computer-took-seat = La máquina juega por **{ $name }**. Basta una jugada tuya para recuperar el asiento.
event-computer-left-seat = **{ $name }** recupera el asiento que ocupaba la máquina.
computer-has-your-seat = 🤖 La máquina está jugando en tu asiento.
panel-age = Última actualización: { $when }
event-adjourned = ### Fin del capítulo { $chapter }
event-chapter-opened = # Capítulo { $chapter }
event-gave-way = -# Esa mesa estaba inactiva, así que deja paso a una partida nueva.
event-language-set = 🌐 **{ $name }** cambió el idioma de la mesa a { $language }.
event-all-left = Se fue todo el mundo, así que la partida termina.
event-epilogue = 📖 **{ $name }** añade al epílogo:
post-blocked = Aquí pasó algo que Discord no me dejó mostrar, quizá porque llevaba un enlace. La jugada vale, y la historia está en `/game recap`.
exchange-told-below = Esto se cuenta completo más abajo.
damaged-game = El registro de esta partida está dañado, así que no se puede continuar. Lo dejé tal cual para que lo restaure quien administra este bot. Quien modere puede liberar el canal con `/game end`.
dm-pointer = Tengo algo para ti que no pude enviar aquí. Escribe `/game me` en la mesa para verlo.
dm-footer = -# { $game }, en { $channel }. Para no recibir estos MD, usa allí `/game notify` o pulsa **{ button-my-settings }**.

done = ✅ Hecho.
already-so = Ya estaba así. No ha cambiado nada.
cancelled = Cancelado. No ha cambiado nada.
what-you-wrote = -# Lo que escribiste:
damaged-game-set-aside = La partida dañada queda apartada, con su registro intacto. Ya se puede empezar otra aquí.
more-heading =
    ### En esta mesa
    Anfitrión: **{ $host }**. { $pace }.
more-xcard = -# La tarjeta X detiene la escena y pide cambiar el contenido, sin decir quién lo pidió.
xcard-told = La partida está en pausa, y la mesa solo sabe que alguien pidió cambiar el contenido. Tu nombre no se muestra ni se guarda.
xcard-unposted = La partida está en pausa, pero aún no pude publicar el aviso aquí; seguiré intentándolo. Mientras, los demás verán la pausa en el último mensaje de la mesa, si todavía puedo editarlo, y cada vez que intenten jugar. Tu nombre no se muestra ni se guarda.
adjourn-form = Cerrar el capítulo { $chapter }
    .label = ¿Qué pasó hoy?
    .hint = Opcional. Todo el mundo lo leerá al abrirse el siguiente capítulo.
ask-again = ### Jugar otra vez
ask-end = ¿Terminar esta partida para todo el mundo? Después no se podrá reanudar.
epilogue-form = Epílogo
    .label = ¿Qué fue de cada cual?

seats-heading =
    ### Asientos
    Quien acepta un relevo recibe el papel tal como está, con sus secretos.
seats-replace = Sustituir a alguien o cubrir su asiento libre
seats-computer = Dar un asiento a la máquina, o devolverlo
seats-drop = Sacar a alguien de la partida
seats-host = Ceder el puesto de anfitrión
seats-who-replaces = ¿Quién releva a **{ $name }**?
seats-newcomer = Elige quién entra
ask-leave = ¿Salir de la partida? Seguirá sin ti, y no se puede deshacer.
ask-drop = ¿Sacar a **{ $name }**? No se puede deshacer.
ask-change-seat = ¿Dejar tu papel de { $part } para ocupar este asiento? No se puede deshacer.

pace-heading =
    ### Ritmo
    { $pace }.
pace-menu = Cambiar el ritmo
pace-window-menu = Cambiar el tiempo para responder
pace-with-clock = { $name }, con { $window } para responder
pace-without-clock = { $name }, sin reloj
pace-name-live = En vivo
    .hint = Chat de texto, con 30 segundos para responder
pace-name-voice = Por voz
    .hint = Solo botones: sin escribir, sin menciones y sin reloj
pace-name-post = En diferido
    .hint = Durante días, con 12 horas para responder y recordatorios
window-10s = 10 segundos
window-30s = 30 segundos
window-1m = 1 minuto
window-5m = 5 minutos
window-1h = 1 hora
window-12h = 12 horas
window-24h = 24 horas
window-off = sin reloj

notify-state =
    Tus recordatorios están **{ $reminders ->
        [true] activados
       *[false] desactivados
    }** y tus MD están **{ $dms ->
        [true] activados
       *[false] desactivados
    }**, en todas las partidas. `/game me` siempre muestra tus secretos.
messages-remain = Los mensajes ya publicados en Discord se quedan: borra los tuyos y, para los míos, habla con quien modere.
ask-erase =
    ### ¿Borrar tus datos?
    Olvidaré tu ID de Discord, tu nombre, tus ajustes y todo lo que escribiste, en todas las partidas de todos los servidores. Saldrás de las partidas en las que estés, y seguirán sin ti. No se puede deshacer.
    { messages-remain }
erased =
    { $games ->
        [one] Borré tus datos de 1 partida y de mis ajustes.
       *[other] Borré tus datos de { $games } partidas y de mis ajustes.
    } { messages-remain }

lists-title = Tablas propias del servidor
lists-intro = Una entrada por línea, hasta { $limit } en cada tabla. Se suman a las mías en cada partida nueva de aquí.
lists-intro-more = Estas se añaden a las que ya guardaste.
lists-intro-part = Esta es la parte { $part } de { $parts }. Envíala, con o sin cambios, para llegar a las demás.
lists-saved = Las tablas propias del servidor están guardadas.
lists-count =
    - { $list }: { $count ->
        [one] 1 entrada
       *[other] { $count } entradas
    }{ $repeats ->
        [0] { "" }
        [one] { " " }(se omitió 1 repetida)
       *[other] { " " }(se omitieron { $repeats } repetidas)
    }
lists-manage-server = Las tablas propias del servidor son para miembros con el permiso **Gestionar servidor**. Pide a alguien que lo tenga que añada las tuyas.
lists-changed = Estas tablas cambiaron desde que abriste el formulario, así que no guardé nada. Repite el comando para verlas, o pulsa **{ button-edit-again }** para sustituirlas por las tuyas.
lists-box-full = { $list }: en la casilla caben { $limit } caracteres y estaba llena, así que Discord pudo cortar lo que pegaste. Aún no guardé nada. Pulsa **{ button-edit-again }**, quita la línea cortada y envíalo. Luego pulsa **{ button-add-more }** para el resto.
lists-entry-too-long = { $list }: la entrada { $entry } supera el límite de { $limit } caracteres. Acórtala.
lists-too-many = { $list }: son { $count } entradas, y el límite es { $limit }. Quita algunas.

refusal-no-game = Aquí aún no hay partida. Empieza una con { $commands }.
refusal-other-game = `/{ $command }` es de un juego al que no se está jugando aquí. Empiézalo con { $commands } en un canal o hilo libre.
refusal-unknown-control = Ya no reconozco ese comando o botón. `/game table` publica los actuales.
refusal-earlier-game = Eso es de una partida anterior. Así va la actual.
refusal-before-undo = Eso es de antes de deshacer una jugada. Usa estos botones.
refusal-counted = Eso ya quedó registrado. Sigue jugando.
refusal-bot = **{ $name }** es un bot y no puede pulsar botones. Elige a una persona.
refusal-muted = No puedes enviar mensajes en este canal, así que no puedo aceptar nada que escribas aquí. Pide **{ permission-send-messages }** a quien modere. Los botones que no piden escribir siguen funcionando.
refusal-backlog = Esta mesa tiene { $limit } jugadas por publicar, que es el límite. Dame un momento para ponerme al día y vuelve a intentarlo.
refusal-story-full = Esta historia llegó a su límite de { $limit } líneas. Guárdala con `/game recap`, termínala con `/game end` y empieza otra.
refusal-not-saved = No pude guardarlo porque mi disco está lleno o mi base de datos está bloqueada. No ha cambiado nada. Inténtalo en un momento y, si sigue pasando, avisa a quien administra este bot.
refusal-bug = Algo falló de mi lado, y no ha cambiado nada. Inténtalo de nuevo y, si sigue pasando, avisa a quien administra este bot.
refusal-unshowable = Discord no me dejó mostrarte eso. Prueba con `/game me` y, si sigue pasando, avisa a quien administra este bot.
refusal-not-in-server = Byways se juega en los canales e hilos de un servidor. Empieza allí una partida con sus comandos.
refusal-picture-no-permission = No puedes adjuntar archivos en este canal, así que no puedo mostrar aquí una imagen tuya. Pide **{ permission-attach-files }** a quien modere.
refusal-picture-too-big = Esa imagen supera el límite de { $megabytes } MB y { $megapixels } megapíxeles. Redúcela y vuelve a intentarlo.
refusal-picture-too-heavy = Con ese tamaño, abrir una imagen de ese tipo pide más memoria de la que tengo. Guárdala como un JPEG normal o redúcela, y vuelve a intentarlo.
refusal-picture-not-a-picture = No puedo leer ese archivo como imagen. Prueba con un JPEG, PNG, AVIF, WebP o GIF.
refusal-picture-failed = Algo falló de mi lado al abrir esa imagen. Vuelve a intentarlo y, si sigue pasando, avisa a quien mantiene este bot.
refusal-picture-not-fetched = No pude descargar esa imagen de Discord. Vuelve a subirla.
refusal-picture-busy = Tengo una pila de imágenes pendientes. Prueba con la tuya en un minuto.
refusal-picture-count = Añadiste { $pictures } imágenes en { $days } días, que es el límite. Sigue con palabras, o quita una que ya no necesites.
refusal-no-computer = Este juego no tiene jugadores automáticos. Invita a alguien.
refusal-no-topic = No hay ningún tema de ayuda con ese nombre. Elige uno de estos.
refusal-dealt-with = Lo de esa partida ya está resuelto.
refusal-channel-busy = Aquí ya hay una partida en marcha. Mírala con `/game table`, termínala con `/game end` o empieza la tuya en otro canal. Si añades `thread:{ choice-on }` al comando `start`, tendrá su propio hilo.
refusal-missing-permissions = Aquí no puedo llevar una partida sin { $permissions }. Pide a quien administra el servidor que me lo permita en este canal, o empieza en otro.
refusal-private-thread = Este hilo es privado y no estoy en él, así que no podría publicar cuando se agote un reloj. Mencióname aquí con @ para dejarme entrar, y vuelve a empezar.
refusal-daily-games = Has empezado { $limit } partidas en un día, que es el límite. Que esta la empiece otra persona, o prueba mañana.
refusal-still-going = Esta partida sigue en marcha. Termínala primero.
refusal-not-playing = No estás en esta partida. Únete con `/{ $command } join` o, si ya es tarde, pide un asiento a **{ $host }**, que tiene el puesto de anfitrión.
refusal-may-not-end = Solo **{ $host }** o quien modere puede terminar esta partida, hasta que lleve { $days } días inactiva. Para salir tú, usa `/game leave`.
refusal-epilogue-full = El epílogo llegó a su límite de { $limit } líneas. Léelo con `/game recap`.
refusal-text-too-long = Son { $length } caracteres, y el límite es { $limit }. Acórtalo o divídelo en dos.
refusal-claim-under-way = **{ $name }** ya lo pidió, y tendrá el puesto de anfitrión { $when }. Espera hasta entonces.
refusal-too-soon-to-hurry = Alguien jugó hace solo un momento. Si la mesa sigue en silencio, podrás poner fin a la espera { $when }.
refusal-host-only =
    { $action ->
        [title] Poner títulos es cosa del Director, de **{ $host }** o de quien modere.
        [chat] Solo **{ $host }** o quien modere puede decidir si el chat entra en la crónica.
        [drop] Solo **{ $host }** o quien modere puede sacar a alguien.
        [replace] Solo **{ $host }** o quien modere puede sustituir a alguien.
        [withdraw] Solo **{ $host }** o quien modere puede retirar una invitación.
        [seats] Solo **{ $host }** o quien modere puede cambiar los asientos.
        [give-host] Solo **{ $host }** o quien modere puede ceder la mesa.
        [object] Solo **{ $host }** o quien modere puede oponerse.
        [pace] Solo **{ $host }** o quien modere puede cambiar el ritmo.
        [computer] Solo **{ $host }** o quien modere puede sentar a un jugador automático.
        [adjourn] Solo el Director, **{ $host }** o quien modere puede cerrar el capítulo.
        [sit-out] Solo el Director, **{ $host }** o quien modere puede marcar a otra persona como ausente.
        [language] Solo **{ $host }** o quien modere puede cambiar el idioma de la mesa.
        [hurry] Solo **{ $host }** o quien modere puede poner fin a la espera.
        [share] Solo **{ $host }** o quien modere puede compartir la historia.
        [resume] Solo **{ $host }** o quien modere puede reanudar tras una tarjeta X.
       *[undo] Solo **{ $host }** o quien modere puede deshacer.
    }
refusal-host-gone = Si el anfitrión se fue, cualquiera de la mesa puede ocupar su puesto con `/game host`.
refusal-host-gone-over = Si el anfitrión se fue, pídeselo a alguien con **Gestionar mensajes** en este canal.
refusal-cannot-undo =
    { $why ->
        [limit] Se pueden deshacer { $limit } jugadas como mucho.
        [roll] En la última jugada se tiraron dados, y una tirada no se deshace.
        [draw] En la última jugada se sacó algo en secreto, y no se puede devolver ni hacer que nadie lo olvide.
        [secret] La última jugada mostró un secreto, o pudo mostrarlo, y lo visto, visto está.
        [seat] La última jugada cambió un asiento, y eso no se deshace.
        [ending] La partida terminó, y un final no se deshace.
        [chapter] Desde la última jugada terminó o empezó un capítulo, y eso no se deshace.
        [erasure] Tras la última jugada se borraron los datos de alguien, y eso no se deshace.
       *[start] Aún no hay ninguna jugada que deshacer.
    } Sigan desde aquí.
table-refusal-over = Esta partida terminó. Empieza otra con { $commands }.
table-refusal-did-not-play = Eso es solo para quienes jugaron esta partida. Únete a la próxima: empiézala con { $commands }.
table-refusal-nothing-to-leave = No estás en esta partida, así que no hay de dónde salir. `/game table` muestra quién está.
table-refusal-not-a-player = **{ $name }** no está en esta partida. `/game table` muestra quién está.
table-refusal-name-another = Elige a otra persona para relevar a **{ $name }**.
table-refusal-seat-kept = Ese asiento está reservado para **{ $name }**. Si quieres uno, pídeselo al anfitrión.
table-refusal-already-host = El puesto de anfitrión ya es de **{ $name }**. Para ceder la mesa, elige a otra persona.
table-refusal-press-counted = Eso ya quedó registrado. Para repetirlo, usa un botón más reciente.
table-refusal-paused = La partida está en pausa. Cualquiera de la mesa puede continuar con `/game resume`.
table-refusal-paused-by-xcard = La partida está en pausa. **{ $host }** puede reanudarla con `/game resume`.
table-refusal-already-paused = La partida ya está en pausa. `/game resume` la reanuda.
table-refusal-adjourned = El capítulo está cerrado. Cualquiera de la mesa puede abrir el siguiente con `/game resume`.
table-refusal-not-begun = La historia no ha empezado, así que no hay capítulo que cerrar. La sala se queda como está.
table-refusal-lobby-closed = La partida ya empezó, y no se pueden añadir jugadores automáticos. Para darle a la máquina el asiento de alguien, indica de quién.
table-refusal-no-person = Las máquinas no juegan solas. Únete primero a la partida.
table-refusal-kept-for-players = Esta historia espera a que vuelva alguien de su mesa. Empieza la tuya en otro canal, o pide a quien modere que la termine.
table-refusal-nobody-sits-out = En este juego nadie puede ausentarse. Con `/game leave` sales, y `/game computer` le da un asiento a la máquina.
table-refusal-is-computer = **{ $name }** es un jugador automático. Elige a una persona.
table-refusal-not-for-computer = La máquina no puede hacer el papel de **{ $name }**. Ofréceselo a una persona con `/game replace`.
table-refusal-last-person = **{ $name }** es la última persona que queda, y las máquinas no juegan solas. `/game pause` guarda la partida para luego.
table-refusal-not-paused = La partida no está en pausa. ¡A jugar!
table-refusal-nothing-to-hurry = Ahora no hay nada que el reloj pueda decidir. `/game table` muestra a quién le toca.
table-refusal-earlier-pause = Ese botón es de una pausa anterior. Usa el de abajo.
table-refusal-invitation-closed = Esa invitación ya no vale. Pide otra al anfitrión.
table-refusal-claim-settled = Esa petición ya está resuelta.
table-refusal-undo-late = La partida cambió desde que apareció ese botón. Para deshacer la última jugada, usa este.
table-refusal-no-text = Ahí no hay texto. Escribe una línea y vuelve a intentarlo.
table-refusal-not-over = El epílogo va después del final, y esta partida sigue en marcha. Guárdate la idea.

permission-create-public-threads = Crear hilos públicos
permission-attach-files = Adjuntar archivos
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos

help-menu = Más ayuda
help-stored = -# Guardo tu ID, tu nombre, tus jugadas y tus palabras. `/game forget` los borra.
help-notice = -# Aviso de privacidad: { $link }
help-support = -# Informar de un problema: { $link }
help-byways =
    Llevo juegos de historias entre amigos: ustedes ponen las palabras, y yo llevo los secretos y la cuenta.
    { $games }
    `/byways` inicia cualquiera de ellos y te deja probar uno a solas. También puedes escribir { $commands }. Después, el último mensaje dice a quién se espera y trae los botones. En cada canal o hilo cabe una partida a la vez.
    .title = Te damos la bienvenida a Byways
help-topic-seats =
    Quien empieza una partida ocupa el puesto de anfitrión. Quien tenga el permiso Gestionar mensajes puede hacer lo mismo que el anfitrión. Ni lo uno ni lo otro permite ver secretos ajenos.
    - Con `/game leave` sales cuando quieras.
    - `/game drop` y `/game replace` sirven al anfitrión cuando alguien deja de responder. **{ BOARD("button-more") }** y luego **{ button-manage } → { button-seats }** funciona aunque esa persona se haya ido del servidor.
    - `/game host` cede la mesa. Sin nombre, te la da a ti, salvo que el anfitrión se oponga en 2 minutos (24 horas en diferido).
    - `/game end` es del anfitrión, y de cualquiera tras 7 días de inactividad.
    .title = Los asientos y el anfitrión
help-topic-pace =
    - **En vivo** es para el chat de texto. Si el juego tiene reloj, hay 30 segundos para responder.
    - **Por voz** es solo con botones: sin menciones, sin reloj y sin escribir más que nombres y palabras secretas.
    - **En diferido** te da 12 horas, una mención y dos recordatorios como mucho.
    El anfitrión lo cambia con `/game pace`. `/game notify` desactiva tus recordatorios y MD.
    .title = En vivo, por voz y en diferido
help-topic-safety =
    - `/game xcard` detiene la escena hasta que el anfitrión reanude. La mesa sabe que alguien pidió cambiar el contenido, pero nunca quién.
    - `/game pause` y `/game resume` detienen y reanudan el juego y todos los relojes.
    - `/game undo` permite al anfitrión o al Director deshacer hasta diez jugadas. No anula una tirada ni hace olvidar un secreto.
    Todo esto está también en **{ BOARD("button-more") }**.
    .title = Errores, pausas y la tarjeta X
help-topic-privacy =
    Guardo tu ID de Discord, tu nombre de usuario y tu nombre visible, tus jugadas, lo que escribes en mis comandos y formularios, las líneas guardadas con { command-add-to-story }, tus imágenes y personajes guardados, tu idioma y tus ajustes. No guardo nada más del chat. Para obtener una copia, usa `/byways` y luego **{ button-my-settings }**.
    Si la sala de una partida lo avisa, leo en el canal el chat de quienes juegan cuando alguien pide la crónica. El anfitrión puede desactivarlo, y tú puedes quitar cualquier línea tuya con { command-add-to-story }.
    `/game forget` lo borra todo, en todos los servidores. Los mensajes ya publicados en Discord se quedan. Para cualquier otra cosa, o para informar de un problema, habla con quien administra este bot.
    .title = Qué se guarda y cómo borrarlo
