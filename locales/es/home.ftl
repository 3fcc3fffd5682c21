home-heading =
    ## Byways
    Juegos de historias entre amigos. Ustedes ponen las palabras; yo llevo los secretos, los dados y la cuenta.
home-adventures = **Jueguen una aventura.** Elige una historia y yo la dirijo, para 1 a 12 personas. No hay nada que preparar.
home-direct =
    ### Dirigir una aventura
    Ves cada escena con sus secretos, y lo siguiente está a un toque. No hay que leer nada antes.
home-write = **O escribe la tuya.** Una aventura es un solo archivo de texto.
button-direct = Dirigir o escribir una
button-games = Todos los juegos
home-alone = **Prueba a solas.** La máquina hace los demás papeles, y te lo explico sobre la marcha.
home-in-dm = Para jugar, escribe `/byways` en un canal de un servidor.
home-started = ✅ Tu partida está al final de este canal. Su último mensaje siempre dice qué hacer.
button-home = Inicio
button-start = Jugar a { $game }
button-alone = { $game } a solas
button-my-tables = Mis mesas
button-stories = Historias
button-my-settings = Mis ajustes
button-server = Ajustes del servidor

home-tables = ### Mis mesas
home-no-tables = Ahora no estás en ninguna partida. Empieza una con `/byways` en un canal de un servidor, o únete a la de alguien.
home-no-game-here = En este canal no hay partida, pero estás jugando en otro sitio.
home-table =
    { $status ->
        [yours] 🔔 **{ $game }** te espera en { $channel }.
        [lobby] 🪑 **{ $game }** aún no ha empezado en { $channel }.
        [paused] ⏸️ **{ $game }** está en pausa en { $channel }.
        [adjourned] 🌙 **{ $game }** está entre capítulos en { $channel }.
       *[playing] ▶️ **{ $game }** espera a otras personas en { $channel }.
    }

thread-name = Una partida de { $game }
thread-opened = ✅ Tu partida tiene su propio hilo. Ábrelo para jugar: { $thread }
refusal-no-threads-here = Solo puedo abrir un hilo desde un canal de texto normal. Omite `thread` y la partida se abrirá aquí mismo.
refusal-thread-permissions = Aquí no puedo abrir una partida en un hilo sin { $permissions }. Pide a quien administra el servidor que me lo permita, o añade `thread:{ choice-off }` al comando `start`.
refusal-thread-failed = Discord no me dejó abrir un hilo aquí. Inténtalo de nuevo o añade `thread:{ choice-off }` al comando `start`.

stories-title =
    ### Historias
    { $count ->
        [0] Aún no se ha contado ninguna en los canales de este servidor que puedes ver.
       *[other] Las partidas de este servidor, de más nueva a más antigua. **{ button-book }** te da la historia de una, para leerla o guardarla.
    }
stories-heading =
    { $status ->
        [over] 📕 **{ $game }** en { $channel }, empezó el { $date }
        [lobby] 🪑 **{ $game }** en { $channel }, reuniendo gente desde el { $date }
       *[playing] 📖 **{ $game }** en { $channel }, en marcha desde el { $date }
    }
stories-cast = Reparto: { $names }.
stories-spoiler = -# Viene de un canal de spoilers: abre el libro para saber más.
stories-others = { $others } más
button-book = Libro
button-older = Anteriores
button-newest = Más recientes
refusal-story-hidden = Esa historia ya no existe, o está en un canal que no puedes ver.
button-share = Compartir historia…
button-share-now = Publicar
ask-share = ¿Publicar el libro de esta historia en { $channel }? Cualquiera que vea ese canal podrá leerlo entero, con el chat que incluya la crónica. Pregunta antes a la mesa.
shared = ✅ El libro está en { $channel }.
showcase-note = 📕 Una partida terminada de **{ $title }**.
refusal-no-showcase = Esta historia ya se compartió, o el servidor ya no tiene canal de historias.
refusal-showcase-refused = Discord no me dejó publicar en { $channel }. Pide a quien administra el servidor que me dé allí **{ permission-view-channel }**, **{ permission-send-messages }** y **{ permission-attach-files }**.
refusal-showcase-failed = No pude acceder a { $channel }. Inténtalo de nuevo en un momento.
refusal-showcase-not-restricted = Esta historia se contó en un canal con restricción de edad, y { $channel } no la tiene. Pide a quien administre el servidor que elija para las historias un canal con restricción de edad.

settings-heading = ### Mis ajustes
settings-language = El idioma de tus pantallas privadas y tus MD es: **{ $language }**.
settings-no-language = Tus pantallas privadas y tus MD van en el idioma de tu Discord o, si no lo hablo, en el de la mesa.
settings-discords-language = El mismo que mi Discord
settings-data = Todo lo que guardo sobre ti, con un registro por línea. Incluye tus secretos, así que no lo compartas.
button-my-data = Copia de mis datos
language-own-menu = Cambiar mi idioma
language-table-menu = Cambiar el idioma de la mesa
language-book-menu = Verlo en otro idioma

server-heading =
    ### Ajustes del servidor
    - El ritmo de las partidas nuevas es: **{ $pace }**.
    - { $threads ->
        [true] Cada una se abre en **su propio hilo**.
       *[false] Cada una se abre **en el canal** donde se inicia.
    }
server-language = - Su idioma es: **{ $language }**.
server-no-language = - Su idioma es el de **quien las inicia**.
server-showcase = - El anfitrión puede publicar una historia terminada en { $channel }.
server-no-showcase = - No hay canal para las historias terminadas.
server-lists = - Las partidas pueden usar las **tablas propias** de ideas de este servidor, además de las mías.
server-where = -# Para limitar dónde se juega, elige los canales de esta aplicación en los Ajustes del servidor de Discord, en Integraciones.
server-pace-menu = Cambiar el ritmo habitual
server-language-menu = Cambiar el idioma habitual
server-starters-language = El de quien inicia la partida
server-showcase-menu = Elegir un canal para las historias terminadas
button-threads =
    { $threads ->
        [true] Jugar en el canal
       *[false] Jugar en hilos
    }
button-no-showcase = Sin canal de historias
button-lists = Tablas de { $game }
button-erase-server = Borrar datos del servidor…
button-erase-server-now = Borrarlo todo
ask-erase-server =
    ### ¿Borrar los datos de este servidor?
    Eliminaré todas las partidas jugadas aquí, en marcha o terminadas, con sus historias e imágenes, y las aventuras, las tablas y los ajustes del servidor. No se puede deshacer. Los mensajes ya publicados en Discord se quedan.
server-erased = Se borraron las partidas, las aventuras, las tablas y los ajustes de este servidor.
refusal-manage-server = Los ajustes del servidor son para miembros con el permiso **Gestionar servidor**. Pídeselo a alguien que lo tenga.

## Adventures

adventure-menu = Elige una aventura
ask-another-adventure =
    ### ¿Otra aventura?
    { $byComputer ->
        [true] La misma mesa, y vuelvo a dirigir yo.
       *[false] La misma mesa, y dirige la misma persona. O sigan sin guion.
    }
refusal-no-adventure = No tengo ninguna aventura con ese nombre. Elige una de la lista que aparece al escribir, o adjunta la tuya en `file`.
refusal-which-adventure = Ninguna aventura se llama exactamente así. ¿Querías decir { $titles }? Elígela de la lista que aparece al escribir.
refusal-name-and-file = Son dos aventuras, y en una partida cabe una. Indica `adventure` o `file`, pero no ambas.
refusal-file-too-big = Ese archivo supera el límite de { $kilobytes } KB. Una aventura es solo texto, en `.md` o `.txt`: quita las imágenes o divide la historia en dos.
refusal-file-not-fetched = No pude descargar ese archivo de Discord. Vuelve a subirlo.
refusal-file-busy = Tengo una pila de archivos pendientes. Prueba con el tuyo en un minuto.
refusal-file-problems = Todavía no puedo jugar ese archivo, así que nada cambió. Corrige lo que aparece aquí y envíalo de nuevo.
refusal-download = Discord no aceptó ese archivo aquí. Pídelo de nuevo en otro canal.
button-template = Bajar la plantilla
template-note = Una aventura corta para reescribir en cualquier editor de texto. Para jugar la tuya, adjúntala a `/wildpath start` en `file`.
button-shelf = Estantería de aventuras
shelf-heading =
    ### { button-shelf }
    Las aventuras propias del servidor, que cualquiera puede empezar desde `/byways`. Huecos ocupados: **{ $count } de { $limit }**.
shelf-menu = Descargar, sustituir o quitar una
shelf-entry =
    ### { $title }
    Las partidas ya empezadas conservan su propia copia, hagas lo que hagas aquí.
button-shelf-add = Añadir una…
button-shelf-download = Descargar
button-shelf-replace = Sustituirla…
button-shelf-remove = Quitarla…
button-shelf-remove-now = Quitar de la estantería
ask-shelf-remove = ¿Quitar **{ $title }**? No se puede deshacer, así que descárgala antes si no tienes una copia.
shelf-form = Poner una aventura en la estantería
    .file = La aventura
    .hint = Un archivo de texto, .md o .txt. Quien gestiona el servidor puede descargarlo.
shelf-form-replaces = Ocupará el lugar de **{ $title }**, y el archivo anterior desaparecerá.
shelf-added = ✅ Ya en la estantería: **{ $title }**.
shelf-removed = ✅ Fuera de la estantería: **{ $title }**.
shelf-file = La aventura entera, con todos sus secretos. No la leas si piensas jugarla.
refusal-shelf-gone = Alguien sustituyó o quitó esa aventura mientras tanto. Vuelve a mirar la estantería.
refusal-shelf-full = La estantería está llena, con { $limit } aventuras. Quita una primero, o juega la tuya adjuntándola a `/wildpath start`.
refusal-shelf-title = En la estantería ya está **{ $title }**, y la dejé como estaba. Si la tuya es una versión nueva, pulsa **{ button-shelf-replace }**. Para tener las dos, cambia el título que sigue a `#` en tu archivo.
refusal-built-in-title = Una de mis aventuras se llama **{ $title }**, y nadie podría distinguirlas. Cambia el título que sigue a `#` en tu archivo y envíalo de nuevo.
