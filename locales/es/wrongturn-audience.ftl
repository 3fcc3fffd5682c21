wrongturn-button-along = Apostar
wrongturn-button-bet-word = Añadir la palabra
wrongturn-button-vote = Todo el mundo: vota al mejor pregón
wrongturn-button-watch = Ir al público
wrongturn-button-audience-off = Cerrar al público
wrongturn-button-audience-on = Abrir al público
wrongturn-call-good = Buena
    .sign = Suena demasiado bien para ser verdad
wrongturn-call-bad = Mala
    .sign = Sus defectos se venden como virtudes
wrongturn-call-useless = Inútil
    .sign = Solo presume de aspecto
wrongturn-form-bet = Tu apuesta: { $npc }
    .word = ¿Qué palabra inspira esta tienda?
    .word-hint = Una palabra; se muestra con la solución. Fallar es gratis. Si la escribiste tú, no puntúa.
    .goods = Y la mercancía es…
    .goods-hint = Es secreto hasta que se voltee la carta. Responde a una pregunta o a las dos.
wrongturn-bet-none = ¿La mercancía es buena, mala o inútil? Nadie verá tu apuesta hasta que se voltee la carta.
wrongturn-bet = 🎟️ Apuesta hecha. { $parts }
    .word = Palabra: **{ $word }**
    .call = Mercancía: **{ $call }**
    .sealed = -# Puedes cambiarla hasta que se muestre la palabra.
wrongturn-more-people = { $count } más
wrongturn-guesses-right = 👂 Acierto desde la grada: **{ $names }**
wrongturn-guesses-writer = -# Sin punto para { $name }: la palabra era suya.
wrongturn-guesses-wrong = 💭 Otras teorías: { $guesses }
    .one = «{ $guess }» ({ $names })
wrongturn-calls = -# Apuestas: { $calls }. Buen ojo: { $names }
    .fooled = -# Apuestas: { $calls }. Picó todo el mundo.
wrongturn-sharpest-ear = { $points ->
    [one] 👂 Oído más fino: **{ $names }**, con { $points } acierto
   *[other] 👂 Oído más fino: **{ $names }**, con { $points } aciertos
}
wrongturn-best-pitch = 🏆 Mejor pregón: **{ $names }**
    .open = (con los votos hasta ahora)
wrongturn-secret-voted = Tu voto es para **{ $npc }**. Puedes cambiarlo hasta la próxima partida.
wrongturn-board-crowd = { $pace ->
    [post] Son { $visits } visitas, una tras otra: por correo, una semana o más.
   *[other] Son { $visits } visitas: unos { $minutes } minutos.
}
    .offer = El público apuesta en todas.
wrongturn-watching = Ya estás en el público. Pulsa **{ BOARD("wrongturn-button-along") }** en cualquier visita.
wrongturn-board-along = -# Los demás también pueden adivinar:
wrongturn-help-along = Los demás, con asiento o sin él, pueden pulsar **{ BOARD("wrongturn-button-along") }** para adivinar la palabra y juzgar la mercancía, solo por la gloria.
wrongturn-event-went-to-watch = Un sitio entre el público para { $name }.
wrongturn-event-audience-set = { $open ->
    [true] Abierto al público: quien mira puede apostar y votar.
   *[false] Cerrado al público: solo quien juega puede apostar y votar.
}
wrongturn-refusal-audience-closed = Esta partida está cerrada al público: solo quien juega puede apostar y votar. Puedes quedarte a mirar.
wrongturn-refusal-audience-full = Lleno total: ya hay { $max } personas apostando desde el público. Quédate a mirar. En la próxima partida se liberan todas las plazas.
wrongturn-refusal-audience-host-only = Solo el anfitrión puede abrir o cerrar la partida al público.
wrongturn-refusal-adventurer-cannot-bet = Las apuestas son para quien mira. Tu respuesta es la que cuenta: pulsa **{ BOARD("wrongturn-button-guess") }**.
wrongturn-refusal-seller-cannot-bet = Buen intento, pero esta tienda es la tuya. Puedes apostar en todas las demás.
wrongturn-refusal-nothing-to-bet-on = No hay ninguna visita en curso. Las apuestas se abren cuando el Aventurero entra en una tienda.
wrongturn-refusal-bets-closed = Esa palabra ya se mostró, así que no van más apuestas en esa tienda.
wrongturn-refusal-empty-bet = La apuesta estaba vacía. Adivina la palabra, juzga la mercancía o ambas cosas.
wrongturn-refusal-no-such-pitch = Ese pregón no entra en la votación. Usa el menú que hay bajo el final.
wrongturn-refusal-own-pitch = Fue un gran pregón, pero no puedes votar al tuyo. Elige otro.
command-wrongturn-bet = Apuesta en privado: adivina la palabra y juzga la mercancía
    .word = La palabra que inspira esta tienda
    .goods = Cómo crees que es la mercancía
