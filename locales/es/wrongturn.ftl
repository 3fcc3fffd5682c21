wrongturn-title = Wrongturn
wrongturn-summary = Impro cómica: un héroe va de compras a un pueblo sin nada de lo que necesita. De 3 a 12 personas, o 1 con la máquina; de 15 a 45 minutos.
wrongturn-part-adventurer = Aventurero
wrongturn-part-mayor = Alcalde
wrongturn-part-npc = PNJ
wrongturn-cast-adventurer =
    { $count ->
        [one] **Aventurero:** { $names }
       *[other] **Aventureros:** { $names }
    }
wrongturn-cast-mayor =
    { $count ->
        [one] **Alcalde:** { $names }
       *[other] **Alcaldes:** { $names }
    }
wrongturn-cast-npc =
    { $count ->
        [one] **PNJ:** { $names }
       *[other] **PNJ:** { $names }
    }
wrongturn-earlier = { $name } (antes)
wrongturn-as-shopkeeper = { $name }, como { $shopkeeper }
wrongturn-described = **{ $name }.** { $about }
wrongturn-counted-need =
    { $copies ->
        [1] **{ $need }**
        [2] **{ $need }** (dos veces)
       *[other] **{ $need }** ({ $copies } veces)
    }
wrongturn-rating-family = familiar
    .meaning = para todas las edades
wrongturn-rating-teen = juvenil
    .meaning = pícaro, como mucho
wrongturn-rating-adult = adultos
    .meaning = solo para mayores

wrongturn-button-join = Unirse como PNJ
wrongturn-button-be-adventurer = Hacer de Aventurero
wrongturn-button-be-mayor = Hacer de Alcalde
wrongturn-button-begin = Empezar
wrongturn-button-words = Escribir palabras
wrongturn-button-numbers = Escribir números
wrongturn-button-detail = Añadir un detalle
wrongturn-button-reroll = Otro pueblo
wrongturn-button-repeats = Cambiar repetida
wrongturn-button-roll-need = Sortear otra
wrongturn-button-visit = Visitar a { $npc }
wrongturn-button-plan = Elegir Necesidad
wrongturn-button-offer = Anotar oferta
wrongturn-button-line-as-offer = Que sea mi oferta
wrongturn-button-redraw = Sacar otra palabra
wrongturn-button-nudge =
    { $again ->
        [true] Otra idea
       *[false] Dame una idea
    }
wrongturn-button-portrait = Retrato
wrongturn-button-guess = Adivinar la palabra
wrongturn-button-no-guess = No arriesgar
wrongturn-button-clue =
    { $clue ->
        [1] Pedir una pista
       *[other] Otra pista
    }
wrongturn-button-accept = Aceptar
wrongturn-button-decline = Rechazar
wrongturn-button-close-enough = Darla por buena
wrongturn-button-reveal = Revelar
wrongturn-button-next-card = Siguiente carta
wrongturn-button-reveal-early = Terminar y revelar…
wrongturn-button-reveal-now = Terminar y revelar

wrongturn-board-lobby = **Sala: { $seated } en la mesa**, caben { $max }
wrongturn-board-premise = Un **Aventurero** va de compras. Los demás son **PNJ** y quieren venderle otra cosa. El resto se aprende jugando.
wrongturn-board-more-players =
    { $missing ->
        [one] Falta { $missing } persona: pulsa **{ BOARD("wrongturn-button-join") }**. Luego { $host } pulsa **{ BOARD("wrongturn-button-begin") }**.
       *[other] Faltan { $missing } personas: pulsen **{ BOARD("wrongturn-button-join") }**. Luego { $host } pulsa **{ BOARD("wrongturn-button-begin") }**.
    }
wrongturn-board-begin = Esperando a que { $host } pulse **{ BOARD("wrongturn-button-begin") }** cuando no falte nadie.
wrongturn-board-rating = Tono: { $rating } ({ $meaning }).
wrongturn-board-mayor =
    { $numbersBy ->
        [mayor] El Alcalde es un PNJ con algunas tareas, y escribe las cartas.
       *[bot] El Alcalde es un PNJ con algunas tareas.
    }
wrongturn-board-unclaimed = Los papeles que nadie pida se sortean.
wrongturn-board-hat =
    {""}**A llenar el sombrero**
    Cada PNJ aporta 2 o 3 palabras secretas, y luego sacará una para montar su tienda en torno a ella.
wrongturn-board-words = Esperando a { $npcs }: hay que pulsar **{ BOARD("wrongturn-button-words") }**.
wrongturn-board-computer-words = Los jugadores automáticos están pensando palabras. Las tiendas abren enseguida.
wrongturn-board-numbers = Esperando a que { $mayor } escriba las cartas.
wrongturn-board-first-visit =
    { $count ->
        [one] **¿Por dónde empezar?** Queda { $count } tienda
       *[other] **¿Por dónde empezar?** Quedan { $count } tiendas
    }
wrongturn-board-next-visit =
    { $count ->
        [one] **¿Y ahora adónde?** Queda { $count } tienda
       *[other] **¿Y ahora adónde?** Quedan { $count } tiendas
    }
wrongturn-board-pick = Esperando a { $adventurer }: elige a qué PNJ visitar. Buscas: { $need }.
wrongturn-board-visit = **En la tienda de { $npc }**
wrongturn-board-scene =
    { $pace ->
        [voice] Esperando a { $both }: interpreten la escena en voz alta.
       *[other] Esperando a { $both }: interpreten la escena aquí, en el chat.
    }
wrongturn-board-computer-pitch = { $npc } rebusca bajo el mostrador…
wrongturn-board-choices =
    { $both ->
        [true] Esperando a que { $adventurer } tome dos decisiones:
       *[false] Esperando a que { $adventurer } tome una decisión más:
    }
wrongturn-board-ready =
    {""}**Se acabaron las compras**
    Esperando a que { $adventurer } destape la primera carta. Después ya no se podrá cambiar ninguna oferta.
wrongturn-board-revealing =
    { $count ->
        [one] **Queda una carta**
            Esperando a que { $name } la destape y descubra el destino del mundo.
       *[other] **Quedan { $count } cartas**
            Esperando a que { $name } destape la siguiente.
    }
wrongturn-board-no-adventurer =
    {""}**Nos quedamos sin Aventurero**
    { $early ->
        [true] Esperando a { $host }: dale el asiento a alguien que no haya visto ninguna carta, o pulsa **{ BOARD("wrongturn-button-reveal-early") }** para acabar con lo que hay en la mochila.
       *[false] Esperando a { $host }: dale el asiento a alguien que no haya visto ninguna carta, o pulsa **{ BOARD("wrongturn-button-reveal") }** para acabar con lo que hay en la mochila.
    }
wrongturn-board-end =
    {""}**Cuéntenlo en grupo.** { $question }
    { $pace ->
        [voice] -# Guarden las mejores frases con `/game epilogue`. Con **{ BOARD("button-again") }**, otra persona hace de Aventurero.
       *[other] -# Guarden las mejores frases con **{ BOARD("button-epilogue") }**. Con **{ BOARD("button-again") }**, otra persona hace de Aventurero.
    }
wrongturn-board-end-alone =
    {""}**Tienes la última palabra.** { $question }
    { $pace ->
        [voice] -# Responde con `/game epilogue`, si quieres. **{ BOARD("button-again") }** te lleva a otro pueblo, donde puede unirse más gente.
       *[other] -# Responde con **{ BOARD("button-epilogue") }**, si quieres. **{ BOARD("button-again") }** te lleva a otro pueblo, donde puede unirse más gente.
    }
wrongturn-board-closed =
    {""}**Cerrado**
    Esta partida se detuvo antes de tiempo. `/wrongturn start` abre otra.

wrongturn-evening =
    { $games ->
        [one] **El marcador tras { $games } partida**
       *[other] **El marcador tras { $games } partidas**
    }
wrongturn-evening-results = - Aventuras de { $name }: { $totals }
wrongturn-evening-best =
    { $sales ->
        [one] - Récord de ventas: **{ $names }**, con { $sales } venta
       *[other] - Récord de ventas: **{ $names }**, con { $sales } ventas
    }
wrongturn-evening-waiting = - Aún sin hacer de Aventurero: { $names }
wrongturn-evening-complete = - **Todo el mundo ha hecho ya de Aventurero.** Pueden dejarlo aquí o dar otra vuelta.

wrongturn-outcome-lobby = Se está reuniendo la gente.
wrongturn-outcome-hat = Se está llenando el sombrero.
wrongturn-outcome-visits = { $adventurer } está de compras en { $village }.
wrongturn-outcome-stopped = Las tiendas cerraron antes de hora.
wrongturn-outcome-success = { $adventurer } fue de compras a { $village } y salvó el mundo ({ $total }).
wrongturn-outcome-failure = { $adventurer } fue de compras a { $village } y condenó al mundo ({ $total }).
wrongturn-outcome-zero = { $adventurer } fue de compras a { $village }, y el mundo lo salvó otra persona ({ $total }).

wrongturn-chore-numbers = { $names }: la alcaldía es tuya, y te toca escribir las cartas.
wrongturn-chore-reroll = { $names }: la alcaldía es tuya, y puedes cambiar de pueblo.
wrongturn-chore-repeats = { $names }: hay algo repetido en tu lista; puedes dejarlo así.
wrongturn-chore-offer = { $names }: ¿qué ofreces en su lugar? Saldrá en el final.
wrongturn-chore-close-enough = { $names }: ¿casi acertó?

wrongturn-lesson-cards = La carta secreta de cada PNJ, en **{ BOARD("button-sheet") }**, dice lo buena que es su mercancía, de { $lowest } a { $highest }. Las cartas suman cero, y el héroe necesita un total mayor que cero.
wrongturn-lesson-cards-alone = Tu misión es salvar el mundo, y necesitas un total mayor que cero. La mercancía de cada tienda vale en secreto de { $lowest } a { $highest }, y entre todas suman cero. Compra lo bueno y deja lo malo.
wrongturn-lesson-scene = -# { $adventurer }: pídelo, y muy en serio. { $npc }: ofrece otra cosa y monta tu tienda en torno a la palabra que tienes en **{ BOARD("button-sheet") }**.
wrongturn-lesson-shop = -# Nunca se dice. Las pistas son gratis.
wrongturn-lesson-claims = -# Lo bueno suena demasiado bueno para ser verdad. Lo malo vende sus defectos como virtudes. Lo inútil solo es bonito.
wrongturn-lesson-guess = -# Adivina la palabra: +1 si aciertas, -1 si fallas.
wrongturn-lesson-choose = -# Si aceptas, la carta oculta se suma a tu total, sea buena o mala.

wrongturn-overview-needs = Falta por conseguir: { $needs }.
wrongturn-overview-visit =
    { $choice ->
        [accepted] **Pidió { $need } a { $npc }:** oferta aceptada
        [declined] **Pidió { $need } a { $npc }:** oferta rechazada
       *[undecided] **Pidió { $need } a { $npc }:** sin decidir
    }
wrongturn-overview-offer = Le ofrecieron:

wrongturn-event-opened =
    # Wrongturn
    Un héroe necesita equiparse. Este pueblo no tiene nada de lo que busca, pero no piensa dejar que eso le arruine una venta.
wrongturn-event-next-adventurer = Esta vez le toca perderse a { $name }.
wrongturn-event-opened-again =
    # Wrongturn
    { $name } vuelve a ponerse en camino, sujetando el mapa con mucho cuidado, al revés.
wrongturn-event-seated =
    { $role ->
        [adventurer] { $name } entra en el papel de Aventurero.
        [mayor] { $name } entra en el papel de Alcalde.
       *[npc] { $name } entra en el papel de PNJ.
    }
wrongturn-event-begun = ## Próxima parada: Wrongturn
wrongturn-event-needs = En la lista de compras: { $needs }.
wrongturn-event-village-rolled = Desde la alcaldía, { $mayor } pone el mapa del derecho. En realidad, esto es:
wrongturn-event-detail-added = { $name } añade, sobre el pueblo:
wrongturn-event-need-changed = { $adventurer } tacha **{ $from }**, que estaba de más, y anota { $to }
wrongturn-event-need-added = A la lista de compras: **{ $need }**.
wrongturn-event-need-removed = Fuera de la lista de compras: **{ $need }**.
wrongturn-event-need-restored = De vuelta en la lista de compras: **{ $need }**.
wrongturn-event-words-in = Las palabras de { $name } ya están en el sombrero.
wrongturn-event-numbers-in = Desde la alcaldía, { $name } ya escribió las cartas.
wrongturn-event-numbers-dropped = { $cause ->
    [new-mayor] Quien deja la alcaldía se lleva sus números. Quien llega escribe las cartas de nuevo.
   *[card-count] Los números de la alcaldía ya no sirven: ahora hacen falta { $cards } cartas, una por PNJ. Hay que escribirlos de nuevo.
}
wrongturn-event-shopkeeper-named = Tu personaje se llama **{ $shopkeeper }**. Lo que un bot proxy publique con ese nombre cuenta como tuyo.
wrongturn-event-shopkeeper-unnamed = Tu personaje ya no tiene nombre.
wrongturn-event-dealt = Corre la voz de que hay clientela. Las tiendas abren.
wrongturn-event-visit = ## Visita { $ordinal }: { $adventurer } va a ver a { $npc }
wrongturn-event-request = **{ $adventurer }** busca: **{ $need }**
wrongturn-event-redrawn = Esa palabra volvió al sombrero, y sacaste otra.
wrongturn-event-portrayed = Cara nueva: **{ $name }**.
wrongturn-event-guessed =
    { $verdict ->
        [none] { $adventurer } no se arriesga. La palabra era **{ $word }**.
        [right] { $adventurer } dice «{ $guess }». ¡Sí! La palabra era **{ $word }**: +1.
       *[wrong] { $adventurer } dice «{ $guess }». ¡No! La palabra era **{ $word }**: -1.
    }
wrongturn-event-ruled-close = { $npc } decide que «{ $guess }» se parece bastante a **{ $word }**. El -1 pasa a ser +1.
wrongturn-event-chose =
    { $choice ->
        [accepted] { $adventurer } **acepta** y se guarda la carta de { $npc } boca abajo.
       *[declined] { $adventurer } **rechaza** la oferta y sale de la tienda de { $npc }, de espaldas y sonriendo.
    }
wrongturn-event-visit-cut-short =
    { $undecided ->
        [true] La tienda de { $npc } baja la persiana. La oferta cuenta como rechazada.
       *[false] La tienda de { $npc } baja la persiana.
    }
wrongturn-event-unguessed = La palabra era **{ $word }**, y se queda sin adivinar.
wrongturn-event-left =
    { $role ->
        [adventurer] Wrongturn se despide de { $name }, que hacía de Aventurero.
        [mayor] Wrongturn se despide de { $name }, que hacía de Alcalde.
       *[npc] Wrongturn se despide de { $name }, que hacía de PNJ.
    }
wrongturn-event-came-back =
    { $role ->
        [adventurer] { $name } vuelve al papel de Aventurero.
        [mayor] { $name } vuelve al papel de Alcalde.
       *[npc] { $name } vuelve al papel de PNJ.
    }
wrongturn-event-handed-over =
    { $role ->
        [adventurer] { $name } releva a { $from } en el papel de Aventurero. En el pueblo nadie lo nota.
        [mayor] { $name } releva a { $from } en el papel de Alcalde. En el pueblo nadie lo nota.
       *[npc] { $name } releva a { $from } en el papel de PNJ. En el pueblo nadie lo nota.
    }
wrongturn-event-mayor-appointed = { $name } pasaba por allí y se queda con la alcaldía.
wrongturn-event-back-to-lobby =
    { $lacking ->
        [adventurer] Sin Aventurero no hay partida, así que se vacía el sombrero y volvemos a la sala.
       *[players] Hacen falta { $min } personas para jugar, así que se vacía el sombrero y volvemos a la sala.
    }
wrongturn-event-stopped = Hoy Wrongturn cierra temprano y se guarda sus secretos.

wrongturn-reveal-early-question =
    { $count ->
        [one] ¿Terminar ya, con { $count } visita pendiente ({ $npcs })? Se destapan las cartas, y no se puede deshacer.
       *[other] ¿Terminar ya, con { $count } visitas pendientes ({ $npcs })? Se destapan las cartas, y no se puede deshacer.
    }
wrongturn-reveal-opening =
    ## La hora de la verdad
    A una legua de { $village }, { $adventurer } se sienta en una piedra y mira con calma lo que compró.
wrongturn-reveal-visit = Lo que ofreció **{ $npc }** en vez de **{ $need }**
wrongturn-reveal-unvisited = **{ $npc }**, que se quedó sin visita, tenía **{ $card }**. No cuenta.
wrongturn-verdict-none = La palabra era **{ $word }**. Sin respuesta: { $score }
wrongturn-verdict-right = La palabra era **{ $word }**. Acierto: { $score }
wrongturn-verdict-close = La palabra era **{ $word }**. «{ $guess }» se dio por buena: { $score }
wrongturn-verdict-wrong = La palabra era **{ $word }**, no «{ $guess }»: { $score }
wrongturn-reveal-card =
    { $choice ->
        [accepted] Oferta aceptada, y la carta es… **{ $card }**.
       *[declined] Oferta rechazada. La carta habría sido { $card }.
    }
wrongturn-reveal-so-far = ### De momento: { $total }
wrongturn-reveal-total = ## Total: { $total }

wrongturn-sheet-adventurer = Haces de **Aventurero**. Visitas a cada PNJ, adivinas la palabra secreta que hay detrás de su tienda y aceptas o rechazas lo que te ofrece. No ves ninguna carta hasta el final.
wrongturn-sheet-mayor = Haces de **Alcalde**: un PNJ con algunas tareas y ningún poder.
wrongturn-sheet-npc = Haces de **PNJ**: alguien del pueblo con algo que vender, que nunca es lo que le piden.
wrongturn-sheet-can-join = Aún no estás en esta partida. Pulsa **{ BOARD("wrongturn-button-join") }** o usa `/wrongturn join`.
wrongturn-sheet-watching = Esta vez te toca mirar. Puedes unirte a la próxima partida, o el anfitrión puede darte un asiento con `/game replace`.
wrongturn-sheet-over = Esta partida terminó, así que no tienes secretos. La historia está en `/game recap`.
wrongturn-secret-card =
    {""}**Tu número: { $number }**
    { $cue }
    -# Solo cuenta si el Aventurero acepta tu oferta. No se lo digas a nadie.
wrongturn-cue-good = Lo que vendes es **bueno** de verdad, así que haz que suene **demasiado bueno para ser cierto**. Promete maravillas. Guiña un ojo. Oféndete si dudan de ti.
wrongturn-cue-bad = Lo que vendes es **malo** de verdad, así que **vende sus defectos como virtudes**. No está ardiendo: trae calefacción. No muerde: se encariña.
wrongturn-cue-neutral = Lo que vendes **no hace nada**, así que **presume solo de su aspecto**. ¿Que para qué sirve? Eso es lo de menos. Mira qué acabado.
wrongturn-secret-scene =
    ### ¡Hay clientela!
    {""}**Tu palabra: { $word }**
    {""}**Tu número: { $number }**
    Vienen buscando **{ $need }**. De eso no tienes. Ofrece otra cosa y **haz que tu tienda, tu personaje o tu mercancía giren en torno a tu palabra**. No hace falta que la digas.
wrongturn-secret-word-erased = Quien escribió esa palabra la borró. Sigue con la que tenías y, si la adivinan, pulsa **{ BOARD("wrongturn-button-close-enough") }**.
wrongturn-secret-mannerism = -# ¿Te falta personaje? { $suggestion }
wrongturn-secret-redraw = -# ¿No entiendes tu palabra? Pulsa **{ BOARD("button-sheet") }** y luego **{ wrongturn-button-redraw }**. Solo sirve una vez.
wrongturn-nudge =
    { $turn ->
        [0] Tu tienda está hecha de esto, o casi: **{ $word }**. ¿Qué es lo primero que se nota al entrar?
        [1] Bajo el delantal, en secreto, eres esto: **{ $word }**. ¿Qué te delata?
        [2] **{ $word }**: ¿cómo suena, a qué huele, qué tacto tiene? Pues así es toda la tienda.
        [3] **{ $word }**: ¿qué hace? Tu mercancía hace lo mismo, pero demasiado.
        [4] Tu mayor miedo: **{ $word }**. ¿Qué precauciones has tomado?
        [5] Lo más sagrado para ti: **{ $word }**. ¿Qué hay que hacer antes de entrar?
        [6] **{ $word }**: ¿dónde suele encontrarse? Tu tienda está allí, o lo finge.
        [7] La semana pasada hubo aquí un accidente. La causa: **{ $word }**. Todavía estás recogiendo.
        [8] Quien te crio: **{ $word }**. Conservas las costumbres de la familia.
        [9] Explica **{ $word }** a alguien que nunca lo ha oído. Eso es lo que vendes.
        [10] **{ $word }**: ¿con qué suele ir? Llena de eso los estantes y deja un hueco evidente.
       *[other] Tu única moneda: **{ $word }**. Por educación no lo dices. Insinúalo.
    }
wrongturn-secret-words = Pusiste { $words } en el sombrero. Hasta que se repartan las cartas, puedes cambiarlas por otras.
wrongturn-secret-words-by-computer = La máquina puso { $words } en el sombrero por ti. Hasta el reparto, puedes enviar otras.
wrongturn-secret-numbers = Escribiste las cartas **{ $numbers }**. Se barajan antes de repartirlas.
wrongturn-secret-already-seated =
    { $role ->
        [adventurer] Ya estás dentro, en el papel de Aventurero.
        [mayor] Ya estás dentro, en el papel de Alcalde.
       *[npc] Ya estás dentro, en el papel de PNJ.
    }
wrongturn-secret-already-chosen =
    { $choice ->
        [accepted] Ya aceptaste esta oferta.
       *[declined] Ya rechazaste esta oferta.
    }
wrongturn-repeats-intro = Una Necesidad repetida se puede sortear otra vez o cambiar. O déjala y dale variedad al contarla: primero una espada, luego un arco.
wrongturn-repeats-swap = Cambiar { $need } por…

wrongturn-form-words = Palabras para el sombrero
    .word1 = Primera palabra
    .word2 = Segunda palabra
    .word3 = Tercera palabra, si quieres
wrongturn-form-words-intro =
    Una palabra por casilla. Las sencillas dan más juego: un color, un objeto. ¡Te puede tocar una tuya!
    Tono: **{ $rating }** ({ $meaning }).
wrongturn-form-words-language = Esta mesa juega en **{ $language }**. Escribe tus palabras en ese idioma, para que cualquiera las entienda.
wrongturn-form-numbers = Las cartas del Alcalde
    .label = Cartas
wrongturn-form-numbers-intro = Cada carta dice lo buena que es la mercancía de un PNJ. Escribe **{ $count } números enteros** entre { $lowest } y { $highest } que **sumen cero**. Se barajan antes de repartir.
wrongturn-form-detail = Añade algo al pueblo
    .label = ¿Qué más se sabe de este lugar?
    .placeholder = El pozo está embrujado, pero solo de lunes a viernes.
wrongturn-form-plan = Prepara una visita
    .npc = Visitar a
    .need = Pedir
    .detail = ¿Algo en particular?
    .placeholder = Algo en azul, y que no esté muy maldito.
wrongturn-form-offer = Anota tu oferta
    .label = ¿Qué ofreciste en su lugar?
    .hint = Todo el mundo lo verá ahora, y otra vez al final.
    .placeholder = Una cebolla muy valiente
wrongturn-offer-from-chat = ¿Ya lo has dicho en el chat? Mantén pulsada tu línea o haz clic derecho, y elige **Aplicaciones** y luego **{ command-add-to-story }**.
wrongturn-form-shopkeeper = Nombre de tu personaje, si quieres
    .hint = Si hablas con un bot proxy, las líneas con este nombre son tuyas en la crónica.
    .placeholder = Don Cascarrabias
wrongturn-form-guess = La palabra de { $npc }
    .label = ¿Qué palabra hay detrás de la tienda?
    .hint = Una palabra: +1 si aciertas, -1 si fallas. No importan mayúsculas, tildes ni signos.

wrongturn-list-villages = Pueblos
    .hint = Uno por línea, como: Un pueblo donde todos son piratas jubilados
wrongturn-list-needs = Necesidades
    .hint = Una por línea, como: Garfio de Escalada

wrongturn-next-game = Puedes unirte a la próxima con `/wrongturn join`, o pedir al anfitrión que te dé un asiento con `/game replace`.
wrongturn-did-you-mean = ¿Querías decir **{ $need }**?
wrongturn-refusal-over = Esta partida terminó. Pulsa **{ BOARD("button-again") }** o usa `/wrongturn start`.
wrongturn-refusal-moment-passed = Eso era para un momento anterior, y la partida ya avanzó. Usa los botones más recientes.
wrongturn-refusal-too-late-to-join = Las cartas de esta partida ya se repartieron. { wrongturn-next-game }
wrongturn-refusal-table-full = El pueblo está lleno: pueden jugar { $max } como mucho. Empieza otra partida en un hilo o en otro canal.
wrongturn-refusal-roles-fixed = Los papeles se fijaron al empezar. Quédate con el tuyo por ahora; en la próxima partida podrás cambiar.
wrongturn-refusal-host-only = Solo el anfitrión puede empezar. Avísale de que por ti ya se puede o, si se fue, reclama la mesa con `/game host`.
wrongturn-refusal-not-begun = La partida sigue en la sala. Antes, el anfitrión debe pulsar **{ BOARD("wrongturn-button-begin") }**.
wrongturn-refusal-already-begun = La partida ya empezó. Sigue con los botones más recientes.
wrongturn-refusal-not-dealt = Aún no se han repartido las cartas. Espera a que se llene el sombrero; `/game table` muestra quién falta.
wrongturn-refusal-already-dealt = Las cartas ya se repartieron, así que las palabras y los números no cambian. Pulsa **{ BOARD("button-sheet") }** para ver lo que tienes.
wrongturn-refusal-visits-started = Ya empezaron las visitas, así que el pueblo y las Necesidades no cambian. Aún puedes adornarlos al contarlo.
wrongturn-refusal-too-many-details = El pueblo ya tiene { $max } detalles, que es el límite. Saca el tuyo en una escena.
wrongturn-refusal-empty-text = Eso estaba en blanco. Escribe unas palabras y vuelve a enviarlo.
wrongturn-refusal-text-too-long = Eso supera el límite de { $max } caracteres. Acórtalo y vuelve a enviarlo.
wrongturn-refusal-shopkeeper-too-long = El nombre de un personaje tiene como mucho { $max } caracteres. Acórtalo y vuelve a enviarlo.
wrongturn-refusal-shopkeeper-unreadable = Nadie podría ver ese nombre. Escribe otro, o deja la casilla vacía.
wrongturn-refusal-shopkeeper-taken = { $name } ya usa ese nombre. Ponle otro a tu personaje.
wrongturn-refusal-face-taken = Esa cara ya está ocupada: **{ $name }**. Elige otro emoji.
wrongturn-refusal-not-an-emoji = { face-not-an-emoji }
wrongturn-refusal-voice-only = Esta mesa juega por voz, así que dilo en voz alta.
wrongturn-refusal-only-computers = La máquina nunca hace de Aventurero, así que tiene que jugar una persona. Pulsa primero **{ BOARD("wrongturn-button-be-adventurer") }**.
wrongturn-refusal-already-redrawn = Ya sacaste otra palabra, y solo se puede una vez. Haz lo que puedas con esta.
wrongturn-refusal-too-late-to-redraw = La escena ya se jugó, así que la palabra se queda. Si la respuesta se acerca, aún puedes pulsar **{ BOARD("wrongturn-button-close-enough") }**.
wrongturn-refusal-no-repeats = No hay Necesidades repetidas, y solo esas se pueden cambiar. Dales tu toque al contarlas.
wrongturn-refusal-adventurer-has-no-words = El sombrero solo lo llenan los PNJ. A ti te toca adivinar sus palabras, así que mira hacia otro lado y sácales brillo a las botas.
wrongturn-refusal-word-count = Cada PNJ pone 2 o 3 palabras en el sombrero. Vuelve a enviarlas, una por casilla.
wrongturn-refusal-bot-writes-numbers = En esta partida los números los escribe el bot. Para que los escriba el Alcalde, empieza una con `numbers:{ choice-mayor }`.
wrongturn-refusal-visit-open = La visita a { $npc } no ha terminado. El Aventurero debe adivinar o no arriesgar, y aceptar o rechazar.
wrongturn-refusal-all-visited = No queda nadie por visitar. Pulsa **{ BOARD("wrongturn-button-reveal") }** o usa `/wrongturn reveal`.
wrongturn-refusal-no-visit = No hay ninguna visita en curso. Empieza una con `/wrongturn visit`, o usa `/wrongturn reveal` si ya fuiste a todas partes.
wrongturn-refusal-already-guessed = La palabra ya se mostró, así que no se puede adivinar. Solo queda **{ BOARD("wrongturn-button-accept") }** o **{ BOARD("wrongturn-button-decline") }** la oferta.
wrongturn-refusal-npc-only = Eso le toca al PNJ que visitaste. Siempre puedes pedírselo por favor.
wrongturn-refusal-not-visited-yet = Aún no te toca recibir la visita. Guárdalo para tu escena.
wrongturn-refusal-scene-not-yours = Esa escena la jugó { $npc }, así que la oferta es suya. Puedes mencionarlo en el final.
wrongturn-refusal-no-wrong-guess = Nadie falló tu palabra, así que no hay nada que perdonar. Solo decide el PNJ cuya palabra se falló.
wrongturn-refusal-already-close = Ya diste esa respuesta por buena, y cuenta +1. No hay nada más que hacer.
wrongturn-refusal-not-yours-to-reveal = Solo el Aventurero o el anfitrión pueden destapar las cartas. Pídeselo.
wrongturn-refusal-reveal-started = Ya se están destapando las cartas, así que las compras no cambian. Guárdalo para el final.
wrongturn-refusal-no-such-seat = { $name } no tiene asiento en esta partida. `/game table` muestra quién lo tiene.
wrongturn-refusal-has-a-seat = { $name } ya tiene asiento. Elige a alguien que no esté jugando.
wrongturn-refusal-own-seat-only = El asiento de { $name }, el de Aventurero, sigue libre. Dale ese, o cúbrelo primero.
wrongturn-refusal-knows-a-secret = { $name } vio un secreto de este reparto de cartas y solo puede ocupar su propio asiento. Elige a otra persona.
wrongturn-refusal-not-playing = No estás en esta partida, y las cartas ya se repartieron. { wrongturn-next-game }
wrongturn-refusal-role-taken =
    { $role ->
        [adventurer] { $name } ya hace de Aventurero. Puedes ser PNJ: pulsa **{ BOARD("wrongturn-button-join") }**.
        [mayor] { $name } ya hace de Alcalde. Puedes ser PNJ: pulsa **{ BOARD("wrongturn-button-join") }**.
       *[npc] { $name } ya hace de PNJ. Puedes ser PNJ: pulsa **{ BOARD("wrongturn-button-join") }**.
    }
wrongturn-refusal-too-few-players = Hacen falta al menos { $min } personas, y hay { $seated }. Pide a { $missing } más que se { $missing ->
        [one] una
       *[other] unan
    } con **{ BOARD("wrongturn-button-join") }**.
wrongturn-refusal-adventurer-only = Eso le toca a { $adventurer }, que hace de Aventurero. Pulsa **{ BOARD("button-sheet") }** para ver qué puedes hacer.
wrongturn-refusal-no-adventurer = Eso le toca al Aventurero, y su asiento está libre. El anfitrión puede cubrirlo con `/game replace` o acabar con `/wrongturn reveal`.
wrongturn-refusal-mayor-only =
    { $chore ->
        [village] Solo el Alcalde sortea otro pueblo. Pídeselo a { $mayor }.
       *[numbers] Solo el Alcalde escribe los números. Pídeselo a { $mayor }.
    }
wrongturn-refusal-no-mayor =
    { $chore ->
        [village] Solo el Alcalde sortea otro pueblo. Pide al anfitrión que cubra el asiento de un PNJ.
       *[numbers] Solo el Alcalde escribe los números. Pide al anfitrión que cubra el asiento de un PNJ.
    }
wrongturn-refusal-unknown-need = Esa Necesidad no está entre las que quedan en la lista.
    .advice = Elige { $needs }.
wrongturn-refusal-need-not-in-table = Eso no está en la tabla de Necesidades.
    .advice = Prueba con algo como { $needs }, u omite `instead` para sortearla.
wrongturn-refusal-not-a-repeat = **{ $need }**: eso está solo una vez en la lista, y solo se cambia lo repetido. Hazlo tuyo al contarlo.
wrongturn-refusal-bad-word =
    .spaces = «{ $typed }» lleva un espacio, y debe ser una sola palabra. Cámbiala y vuelve a enviarlas todas.
    .no-letters = «{ $typed }» necesita al menos una letra o una cifra. Cámbiala y vuelve a enviarlas todas.
    .too-long = «{ $typed }» es demasiado larga: una palabra tiene { $max } caracteres como mucho. Cámbiala y vuelve a enviarlas todas.
wrongturn-refusal-bad-guess =
    .spaces = Tu respuesta lleva un espacio, y debe ser una sola palabra. No te costó nada: prueba otra vez con una palabra.
    .no-letters = Tu respuesta necesita al menos una letra o una cifra. No te costó nada: prueba otra vez con una palabra.
    .too-long = Tu respuesta es demasiado larga: una palabra tiene { $max } caracteres como mucho. No te costó nada: prueba otra vez con una palabra.
wrongturn-refusal-not-a-number = «{ $typed }» no es un número entero. Escribe las cartas así: { $example }
wrongturn-refusal-card-count =
    { $given ->
        [one] Escribiste { $given } número, y deben ser { $wanted }: una carta por PNJ, contándote a ti.
       *[other] Escribiste { $given } números, y deben ser { $wanted }: una carta por PNJ, contándote a ti.
    }
wrongturn-refusal-card-too-big = { $typed } se aleja demasiado de cero. Con { $players } personas, cada carta debe estar entre { $lowest } y { $highest }.
wrongturn-refusal-card-sum =
    { $tooHigh ->
        [true] Las cartas deben sumar cero, y estas suman { $sum }. Réstales { $gap } en total.
       *[false] Las cartas deben sumar cero, y estas suman { $sum }. Súmales { $gap } en total.
    }
wrongturn-refusal-cannot-visit =
    { $visited ->
        [true] Ahí ya estuviste. Visita a { $npcs }.
       *[false] No es un PNJ de esta partida. Visita a { $npcs }.
    }
wrongturn-refusal-already-chosen =
    { $choice ->
        [accepted] Ya aceptaste esta oferta; si fue sin querer, el anfitrión puede usar `/game undo`. Ahora adivina la palabra o pulsa **{ BOARD("wrongturn-button-no-guess") }**.
       *[declined] Ya rechazaste esta oferta; si fue sin querer, el anfitrión puede usar `/game undo`. Ahora adivina la palabra o pulsa **{ BOARD("wrongturn-button-no-guess") }**.
    }
wrongturn-refusal-visits-left = Aún falta visitar a { $npcs }. Si alguien se fue, el anfitrión puede usar `/game drop`.

wrongturn-help-lobby =
    Un juego de impro cómica para entre { $min } y { $max } personas. Una hace de **Aventurero**, un héroe que llega al pueblo a equiparse. Las demás son **PNJ**, que no tienen nada de lo que busca y le venden otra cosa.
    1. Cada PNJ pone palabras secretas en un sombrero y recibe una carta secreta: un número, bueno o malo.
    2. El Aventurero visita a cada PNJ en una escena corta, adivina en torno a qué palabra gira la tienda y acepta o rechaza su oferta.
    3. Se destapan las cartas. Con más de cero, el mundo se salva.
    Ustedes actúan, por chat o por voz; el bot lleva el sombrero, las cartas y la cuenta. `/wrongturn start` abre una sala, y los botones hacen el resto.
    ¿Falta gente? **{ BOARD("button-add-computer") }** sienta a un PNJ que vende solo. Una persona y dos de ellos bastan para una partida.
    .title = Wrongturn: el juego en un minuto
wrongturn-help-hat =
    {""}**PNJ:** pulsa **{ BOARD("wrongturn-button-words") }** (`/wrongturn words`) y escribe 2 o 3 palabras sueltas. Las sencillas dan más juego: un color, un objeto. Le pueden tocar a cualquiera, también a ti.
    {""}**Las cartas** se reparten en cuanto se llena el sombrero, una por PNJ. Suman cero, y ninguna se aleja de cero más que el número de participantes. Las escribe el bot, salvo que la partida se inicie con `numbers:{ choice-mayor }`.
    {""}**Cualquiera** puede añadir un detalle al pueblo (`/wrongturn village`). Hasta la primera visita, el Alcalde puede sortear otro pueblo, y el Aventurero puede cambiar una Necesidad repetida (`/wrongturn need`).
    .title = Wrongturn: el sombrero y las cartas
wrongturn-help-visits =
    El Aventurero elige a un PNJ y le pide una Necesidad, con la esperanza de irse del pueblo con más de cero. Con **{ BOARD("button-sheet") } → { wrongturn-button-plan }** puede decir cuál y dar detalles.
    {""}**El PNJ** no tiene eso, ofrece otra cosa y hace que su tienda, su personaje o su mercancía giren en torno a la palabra que sacó. **{ BOARD("button-sheet") }** muestra la palabra y la carta, que marca el tono de la oferta:
    - Más de cero: suena demasiado bueno para ser verdad.
    - Menos de cero: sus defectos se venden como virtudes.
    - Cero: solo presume de aspecto.
    {""}**El Aventurero** se lo toma en serio y luego decide dos cosas, en cualquier orden:
    - **{ BOARD("wrongturn-button-guess") }** (+1 si acierta, -1 si falla) o **{ BOARD("wrongturn-button-no-guess") }** (0; siempre en **{ BOARD("button-sheet") }**).
    - **{ BOARD("wrongturn-button-accept") }** la oferta y su carta, boca abajo, o **{ BOARD("wrongturn-button-decline") }**.
    {""}**Un jugador automático** lleva una tienda que gira en torno a su palabra, y nunca la dice. El Aventurero puede pedir dos pistas, que son gratis.
    Hasta que se destape la última carta, el PNJ puede perdonar una respuesta fallida con **{ BOARD("wrongturn-button-close-enough") }**, que la convierte en +1. Antes de la primera, puede pulsar **{ BOARD("wrongturn-button-offer") }** para que su mercancía salga en el final.
    .title = Wrongturn: cómo es una visita
wrongturn-help-over =
    Tras la última visita, el Aventurero o el anfitrión pulsa **{ BOARD("wrongturn-button-reveal") }**, y luego **{ BOARD("wrongturn-button-next-card") }** para cada carta. `/wrongturn reveal` destapa todas las que queden. El total son las cartas aceptadas más los aciertos y fallos con las palabras.
    - Más de cero: el mundo se salva gracias a lo comprado en Wrongturn.
    - Menos de cero: la misión acaba en desastre por culpa de eso mismo.
    - Cero exacto: otra persona salvó el mundo durante las compras.
    Cuenten el final en grupo y guarden las mejores frases con `/game epilogue`. **{ BOARD("button-again") }** sienta al mismo grupo, con la siguiente persona como Aventurero.
    .title = Wrongturn: el final

command-wrongturn = Impro cómica: un héroe va de compras a un pueblo sin nada de lo que necesita
command-wrongturn-start = Abre una sala para entre 3 y 12 personas; la mesa queda a tu cargo
    .rating = Qué palabras se admiten (por defecto: familiar)
    .numbers = Quién escribe las cartas (por defecto: bot)
command-wrongturn-join = Toma asiento o cambia de papel
    .role = El papel que quieres (por defecto: pnj)
command-wrongturn-begin = Anfitrión: sortea el pueblo y las Necesidades, y pide palabras
command-wrongturn-village = Añade un detalle al pueblo o, como Alcalde y sin detalle, sortea otro
    .detail = Qué más se sabe de este lugar
command-wrongturn-need = Aventurero: cambia una Necesidad repetida o sortéala de nuevo
    .repeat = La Necesidad repetida
    .instead = La que quieres; omítela para sortear
command-wrongturn-words = PNJ: pon en secreto 2 o 3 palabras en el sombrero
    .word1 = Las sencillas dan más juego: un color, un objeto
    .word2 = Otra palabra suelta
    .word3 = Una tercera, si quieres
command-wrongturn-numbers = Alcalde: escribe en secreto las cartas, si se inició con numbers:alcalde
    .cards = Un número entero por PNJ, separados por comas, que sumen cero
command-wrongturn-visit = Aventurero: visita a un PNJ y pide algo que necesites
    .npc = Un PNJ que no hayas visitado
    .need = Qué pedir (por defecto: la siguiente Necesidad)
    .detail = Da los detalles que quieras
command-wrongturn-offer = PNJ: anota lo que ofreciste, para el final y la crónica
    .text = Lo que ofreciste, en una línea
command-wrongturn-guess = Aventurero: adivina la palabra (+1 si aciertas, -1 si fallas) o pasa
    .word = Una palabra; omítela para no arriesgar
command-wrongturn-close-enough = PNJ: da por buena la respuesta fallida a tu palabra
command-wrongturn-accept = Aventurero: acepta la oferta y su carta, boca abajo
command-wrongturn-decline = Aventurero: rechaza la oferta y deja su carta
command-wrongturn-reveal = Aventurero o anfitrión: destapa las cartas que queden y mira cómo acaba todo
command-wrongturn-tables = Gestionar servidor: añade pueblos y Necesidades propios
