recap-note = 📖 La historia de { $title }, partida { $number } de { $channel }, iniciada el { $date }, para guardar o compartir.
recap-begun = *Empezó el { $date }.*
recap-epilogue = ## Epílogo
recap-stand-in = -# 🤖 Durante un tiempo, el ordenador jugó por { $names }.
recap-spoiler = Spoiler
recap-last-line =
    { $over ->
        [true] *Fin.*
       *[false] *Continuará.*
    }
recap-cut-short = *Hasta aquí llega lo que viste. Discord no confirma que ahora puedas ver su canal. Si puedes, usa allí `/game recap`.*
recap-note-html = 📕 La misma historia en forma de libro, con caras e imágenes. Descárgalo y ábrelo en un navegador para leerlo o imprimirlo.
recap-part =
    { $isLast ->
        [true] Parte { $part }, la última.
       *[false] Parte { $part }. Hay más.
    }
recap-chat-ends = *Falta el chat posterior al { $date }.*
recap-left-out =
    { $extra ->
        [picture] -# *Aquí se omite una imagen.*
        [file] -# *Aquí se omite un archivo.*
        [sticker] -# *Aquí se omite un sticker.*
        [poll] -# *Aquí se omite una encuesta.*
       *[forward] -# *Aquí se omite un mensaje reenviado.*
    }
recap-page = -# Página { $page } de { $pages }
button-read = Leer aquí
button-page-first = Primera
button-page-back = Anterior
button-page-next = Siguiente
button-page-last = Última
choice-story = Como relato
choice-record = Registro completo
recap-subtitle = *Un relato de { $game }*
recap-chapter =
    { $titled ->
        [true] Capítulo { $chapter }. { $title }
       *[false] Capítulo { $chapter }
    }
button-titles = Títulos
button-title-story = Titular la historia
titles-none = Esta historia aún no tiene título.
titles-chapter-menu = Titular un capítulo
title-form =
    Título
    .label =
        { $chapter ->
            [0] ¿Cómo se llama la historia?
           *[other] ¿Cómo se llama el capítulo { $chapter }?
        }
    .hint = Opcional. Aparece en el libro.
event-titled =
    { $chapter ->
        [0] 📖 Esta historia se titula **{ $title }**
       *[other] 📖 El capítulo { $chapter } se titula **{ $title }**
    }
event-untitled = 📖 Ese título ya no está.
refusal-title-too-long = Ese título tiene { $length } caracteres, y en la portada caben { $limit }. Acórtalo.

recap-gap-switched-off = -# Falta el chat porque quien administra este bot desactivó **Message Content**. Las líneas guardadas sí están.
recap-gap-unannounced = -# Falta el chat porque la sala de esta partida nunca avisó de que se leería. Las líneas guardadas sí están.
recap-gap-host-off = -# Falta el chat porque el anfitrión lo desactivó. Las líneas guardadas sí están.
recap-gap-reader-may-not = -# Falta el chat porque no tienes el permiso **Leer el historial de mensajes** en el canal de la partida. Las líneas guardadas sí están.
recap-gap-bot-may-not = -# Falta el chat porque no pude leer nada en el canal de la partida. Pide a quien administra el servidor que me dé allí **{ permission-view-channel }** y **Leer el historial de mensajes**.
recap-gap-limit = -# Falta el chat posterior al { $date }: para cada crónica leo como mucho { $messages } mensajes, durante { $seconds } segundos como máximo. Las líneas guardadas sí están.
recap-gap-failed = -# Falta el chat posterior al { $date } porque Discord dejó de responder. Vuelve a pedirlo en un minuto.
recap-strangers = -# Falta lo que un bot proxy publicó con { $names }, porque nadie del reparto se llama así. Para guardar una de esas líneas, usa { command-add-to-story }.
recap-other-names = otros nombres

board-chat-on = -# 📖 Lo que escriban aquí quienes juegan entra en la crónica. Lo leo cuando alguien la pide, y no guardo nada. Empieza una línea con `//` o `((` para dejarla fuera.
board-chat-off = -# 📖 El chat queda fuera de la crónica, salvo las líneas guardadas con { command-add-to-story }.
board-chat-where = Se puede cambiar en **{ button-more }**.
button-chat-off = Excluir el chat
button-chat-on = Incluir el chat
event-chat-on = 📖 **{ $name }** activó el chat: desde ahora, lo que digan aquí quienes juegan entra en la crónica.
event-chat-off = 📖 **{ $name }** desactivó el chat: queda fuera de la crónica.

line-saved = 📖 Esa línea de **{ $name }** ya es parte de la historia y saldrá en la crónica.
line-corrected = 📖 La historia ya tiene esa línea tal como está ahora.
line-already-saved = Esa línea ya está en la historia.
line-removed = Esa línea ya no está en la historia, y no guardo ni una palabra de ella.
line-removed-but-played = Esa línea también se usó como jugada, y ahí se quedan sus palabras.
line-words-only = -# Solo guardo sus palabras. La crónica marca como omitida la imagen, o lo que viniera con ellas.
line-unknown-writer = -# No sé quién la escribió, así que desaparecerá si alguien de esta mesa borra sus datos.
button-take-out = Quitarla

refusal-no-recap = Aquí aún no se ha jugado ninguna partida. Empieza una con { $commands }.
refusal-erasing = Sigo ordenando las partidas guardadas de este canal. Vuelve a pedirlo en un minuto.
refusal-share-incomplete = No he compartido nada, porque al libro le faltaría parte del chat. Vuelve a compartirlo cuando eso se arregle, o publica tú los archivos de **{ button-recap }**.
refusal-story-gone = Esa partida se borró, y su historia con ella. `/game recap` te da la más reciente de este canal.
refusal-book-file = Discord no aceptó el libro como archivo. La historia sigue entera: pulsa **{ button-read }**.
refusal-data-file = Discord no aceptó ese archivo aquí. Pídemelo por MD: escribe allí `/byways`, o pulsa **{ button-my-settings }** en cualquiera de mis MD.
refusal-queue-full = Tengo una pila de libros y archivos pendientes, y en la cola solo caben { $waiting }. Vuelve a pedirlo en unos minutos.
refusal-queue-own-share = Ya estoy preparando { $forOnePerson } libros o archivos para ti. Vuelve a pedirlo cuando hayan llegado.
refusal-no-such-game = Este canal no tiene esa partida. Elige una de la lista o escribe un número del 1 al { $count }.
refusal-line-too-early = Esa línea es de antes de que empezara la partida. Elige una posterior.
refusal-line-maybe-erased = Nadie del reparto se llama así, y la línea podría ser de alguien que borró sus datos, así que no puedo guardarla. Elige una de después de que se fuera.
refusal-line-no-words = Ese mensaje no tiene palabras propias, y del chat no puedo guardar imágenes, archivos, stickers, encuestas ni reenvíos. Elige una línea con palabras.
refusal-line-withdrawn = Quien escribió esa línea la quitó de la historia, y nadie más puede volver a ponerla.
table-refusal-not-a-players-line = En la historia solo entran las líneas de quienes juegan, o las que publica un bot proxy. Elige una de esas.
table-refusal-chat-too-late = El chat solo se puede activar en la sala, para que todo el mundo lo sepa antes de jugar. Guarda las mejores líneas con { command-add-to-story }.

help-topic-recap =
    `/game recap` te da la historia como archivo Markdown, como libro para imprimir y en páginas para leer aquí. Debajo, **{ choice-record }** añade las rondas y los dados, y quien organiza o dirige puede poner **{ button-titles }**.
    Para guardar en ella una línea del chat, mantén pulsado el mensaje o haz clic derecho, y elige **Aplicaciones** y **{ command-add-to-story }**. Haz lo mismo para actualizar una línea corregida o para ver el botón **{ button-take-out }**.
    Tras el final, cuenta qué fue de cada cual con `/game epilogue`.
    .title = Guardar la historia
help-chat-on = Si la sala lo avisa, la crónica incluye también el chat de quienes juegan y lo que un bot proxy publique con un nombre del reparto. Quedan fuera las líneas que empiezan con `//` o `((` y lo dicho durante una pausa. Para recibirlo necesitas **Leer el historial de mensajes**.
help-chat-off = Con **Message Content** activado, la crónica incluiría también todo el chat de quienes juegan, sin guardar nada a mano. Pídeselo a quien administra este bot: la opción está en el portal de desarrolladores de Discord.
