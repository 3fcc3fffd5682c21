home-heading =
    ## Byways
    Juegos de historias entre amigos. Ustedes ponen las palabras; yo llevo los secretos, los dados y la cuenta.
home-alone = **¿No hay nadie?** Ve de compras a un pueblo de jugadores automáticos. Son cinco minutos, y te lo explico sobre la marcha.
home-in-dm = Para jugar, escribe `/byways` en un canal de un servidor.
home-started = ✅ Tu partida está al final de este canal. Su último mensaje siempre dice qué hacer.
button-home = Inicio
button-start = Jugar a { $game }
button-alone = Probar a solas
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
    Eliminaré todas las partidas jugadas aquí, en marcha o terminadas, con sus historias e imágenes, y las tablas y los ajustes del servidor. No se puede deshacer. Los mensajes ya publicados en Discord se quedan.
server-erased = Se borraron las partidas, las tablas y los ajustes de este servidor.
refusal-manage-server = Los ajustes del servidor son para miembros con el permiso **Gestionar servidor**. Pídeselo a alguien que lo tenga.
