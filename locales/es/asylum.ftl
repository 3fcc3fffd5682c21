asylum-title = Asylum
asylum-summary = Unos presos pelean y roban por el único lugar en la barca de vuelta. De 2 a 12 personas, en una hora más o menos.
asylum-undirected = -# ¿Nadie quiere dirigir? La isla puede dirigirse sola, y así juega todo el mundo.
asylum-invitation = Una isla de ceniza, donde el continente deja a la gente que ya no quiere.
asylum-opening =
    La barca no atraca: apenas frena. Delante hay arena negra, columnas rotas y una montaña que respira humo.

    Hoy llegaron a tierra cuatro fragmentos de un amuleto de oro. Revisa tu equipaje.
asylum-stopped = El humo se cierra sobre la isla, y del resto no hay registro. Se queda con sus secretos y con sus presos.
asylum-cast = Los presos
asylum-fallen = Las bajas:
asylum-example-name = Número Nueve
asylum-example-description = Está aquí por vender tres veces el mismo puente.
asylum-help =
    Asylum es Wildpath jugado para ganar. Ustedes cumplen condena en una isla volcánica, y en la barca de vuelta hay un solo lugar. **Gana la última persona en pie.** Pulsa **{ BOARD("wildpath-button-join") }** antes de que empiece la partida: después no entra nadie.

    {""}**Pelea.** Nadie cae antes de la ronda 3. Si hieres o robas a un personaje rival, ganas una ventaja gratis. Puedes tener 1 como mucho.

    {""}**Consigue oro.** El amuleto tiene cuatro fragmentos. Puedes desembarcar con uno y, desde la ronda 2, alguien encuentra uno por ronda mientras queden. Solo tú y el Director saben cuántos tienes. Tras un éxito contra un personaje rival puedes **robarle** uno y, si lo derrotas, te los llevas todos. Desde **{ BOARD("button-sheet") }** puedes mostrar tus fragmentos, pasarle uno a alguien o solo fingirlo.

    {""}**La barca** llega tras la ronda 5, salvo que el Director lo cambie, y espera. Desde entonces nadie gana ventajas ni quita complicaciones y, al final de cada ronda, **la montaña** causa una complicación a todos los presos menos al que tenga más fragmentos, si no hay empate.

    {""}**Si caes,** dices tus últimas palabras y, desde la ronda siguiente, controlas a uno de los asesinos de la isla.

    Empieza una partida con `/asylum start`. Con `director:{ choice-computer }`, la isla se dirige sola.
    -# Asylum es obra de The Warden.

asylum-button-undirected = Asylum: dirige la máquina
asylum-button-steal = Robar
asylum-button-show = Mostrar fragmentos
asylum-button-slip = Pasar un fragmento
asylum-button-pretend = Solo fingir
asylum-button-place-piece = Colocar un fragmento
asylum-button-defeat = Derrotar para siempre
asylum-button-remove = Retirar para siempre
asylum-button-anyway-pass = Pasar igualmente
asylum-button-anyway-resolve = Resolver igualmente
asylum-button-end-round = Terminar la ronda
asylum-button-last-words = Últimas palabras
asylum-button-hunt = Controlar un asesino
asylum-button-look-on = Solo mirar
asylum-menu-slip = Pasar un fragmento, o fingirlo…
asylum-menu-boat = Cambiar la llegada de la barca…
asylum-after-round = Tras la ronda { $round }

asylum-steal =
    .hint = Quítale al objetivo un fragmento del amuleto, si lo tiene.
    .lesson = Un robo le quita un fragmento del amuleto, si lo tiene. La mesa no sabe si lo tenía.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, y después vendrá un robo.
           *[none] Una acción de **{ $actor }**, y después vendrá un robo.
        }
    .dropped = Al final no hay robo
    .unpaid = La acción funcionó, pero no hubo robo: no quedaba con qué pagarlo, o lo impedía un límite.
asylum-boat-countdown =
    { $when ->
        [now] La barca llega al terminar esta ronda
        [landed] La barca espera
       *[later] La barca llega tras la ronda { $boat }
    }
asylum-board-lobby = Volverá una barca, con un solo lugar, para la última persona en pie. Cuando llega, la montaña despierta y solo perdona a quien tenga más fragmentos del amuleto de oro. Quienes caen vuelven como asesinos.
asylum-board-object = Sobrevive a los demás: en la barca solo hay un lugar. Roba fragmentos del amuleto, porque la montaña solo perdona a quien más tiene.
asylum-board-early = Antes de la ronda 3, cada preso sufre una complicación por ronda como mucho.
asylum-board-reward = Hiere o roba a un personaje rival para ganar una ventaja gratis.
asylum-board-gold = Después, la montaña solo perdona a quien tenga más fragmentos.
asylum-upper-hand = La Sartén por el Mango
asylum-board-mountain = Al terminar esta ronda, la montaña quita un ❤️ a todos los presos menos al que tenga más fragmentos.
asylum-board-spared = La última vez perdonó a **{ $name }**.
asylum-board-brink = Perder otro sería el fin de { $names }.
asylum-last-chance = Esta es la última ronda para ganar una ventaja o quitar una complicación.
asylum-boat-moved = Cambia el viento. La barca llegará tras la ronda { $round }.
asylum-found = Puede que alguien haya encontrado un fragmento del amuleto.
asylum-showed =
    { $pieces ->
        [one] **{ $name }**: se abre un puño, y ahí está: { $pieces } fragmento del amuleto.
       *[other] **{ $name }**: se abre un puño, y ahí están: { $pieces } fragmentos del amuleto.
    }
asylum-slipped = Algo pasa de mano en mano, de **{ $from }** a **{ $to }**. Puede ser oro. Puede no ser nada.
asylum-stole = Una mano en los bolsillos de **{ $target }**, y ni rastro de lo que había
asylum-defeated = La isla acaba con **{ $name }**
asylum-searched = Se vacían los bolsillos, haya oro o no

asylum-boat-waits = La quilla raspa la arena negra. El barquero cuenta las cabezas de la playa, levanta un dedo y carga la pipa. Él puede esperar. Detrás de ustedes, otra cosa ha dejado de hacerlo.
asylum-mountain = la montaña
    .title = La montaña estrecha el cerco
asylum-spared = El fuego se aparta de **{ $name }**: nadie más tiene tanto oro. Ahora todos lo saben.
asylum-none-spared = Hay empate en oro, así que el oro no salva a nadie.
asylum-mountain-missed-last = La montaña se lleva primero a los más pobres, sortea entre iguales y se detiene cuando queda uno. La suerte deja para el final a **{ $name }**.
asylum-mountain-missed-wounded = Pasa de largo junto a **{ $name }**: tan pronto, nadie sufre dos heridas en una ronda.
asylum-mountain-threatens = La montaña lanza un golpe mortal contra **{ $name }**
asylum-defeated-by-mountain = La montaña acaba con **{ $name }**

asylum-ask-last-words = { $person }, ¿unas últimas palabras de **{ $name }**?
asylum-last-words = Últimas palabras de **{ $name }**
    .hint = Las oirá todo el mundo. Desde la próxima ronda controlas a uno de los asesinos de la isla.
asylum-killer-came = { $person } vuelve en la piel de uno de los asesinos de la isla: { $what }.
asylum-killer-dice = Para un asesino, las caras en blanco también son acciones. Caza al preso que quieras.
asylum-about-killers = Controlas a un asesino. No puedes ganar ni tener fragmentos o ventajas, pero sí elegir quién más pierde. Si este cae, viene otro.
asylum-hunting-set =
    { $on ->
        [true] { $person } controlará a un asesino desde la próxima ronda.
       *[false] { $person } solo mirará.
    }

asylum-last-standing =
    La isla enmudece. Queda una sola figura en la playa, y el barquero no pregunta por las demás.

    🏆 Gana quien sigue en pie: **{ $name }**, de cara a tierra firme todo el camino a casa.
    .title = La última persona en pie
asylum-fare =
    { $pieces ->
        [0] Ni pizca de oro de **{ $name }**. El barquero se encoge de hombros: no hay nadie más que llevar.
        [4] El pasaje de **{ $name }** es el amuleto entero. El barquero nunca lo había visto completo.
        [one] El pasaje de **{ $name }**: { $pieces } fragmento del amuleto.
       *[other] El pasaje de **{ $name }**: { $pieces } fragmentos del amuleto.
    }
asylum-boat = La quilla raspa la arena negra. El barquero, sin levantarse, extiende la mano. Se vacían los bolsillos.
    .title = La barca
asylum-count-pieces =
    { $count ->
        [one] { $count } fragmento
       *[other] { $count } fragmentos
    }
asylum-unfound =
    { $count ->
        [one] Todavía bajo la ceniza: { $count } fragmento
       *[other] Todavía bajo la ceniza: { $count } fragmentos
    }
asylum-boatman-pieces = Sopesa el oro y señala con la barbilla la mano más llena.
asylum-boatman-complications = El oro no lo decide, así que busca a quien esté en condiciones de remar.
asylum-boatman-assets = No lo deciden ni el oro ni las fuerzas, así que pregunta quién tiene algo más que ofrecer.
asylum-boat-winner = 🏆 La victoria y la única plaza de la barca son para **{ $name }**. Los demás miran hasta que la vela desaparece, y un rato más.
asylum-boat-empty =
    Pasa la vista de una cara a otra y no encuentra diferencia. Hay un solo lugar, y no le pagan por decidir. La barca vuelve vacía.

    🌋 **La isla se queda con todos.**
asylum-roll-call = La lista de bajas
asylum-fell = **{ $name }**: derrota en la ronda { $round }, ante la isla.
asylum-fell-to-mountain = **{ $name }**: derrota en la ronda { $round }, ante la montaña.
asylum-fell-to = **{ $name }**: derrota en la ronda { $round }, ante **{ $victor }**.
asylum-sailed = La barca zarpó con **{ $name }** a bordo.
asylum-sailed-empty = La barca zarpó vacía.

asylum-pieces-held = Fragmentos del amuleto: **{ $pieces }**
asylum-news-dealt =
    { $moved ->
        [0] Revisas tu equipaje dos veces. Una cuchara, una manta, nada de oro. Nadie más tiene por qué saberlo.
       *[other] Llevas algo pesado cosido en el dobladillo del abrigo. Es oro, y es un cuarto del camino a casa.
    }
asylum-news-found = Lo encontraste tú: un fragmento del amuleto, aún con el calor de la tierra.
asylum-news-gave =
    { $moved ->
        [0] Le diste a **{ $other }** un puñado de aire, e hiciste que pareciera pesar.
       *[other] Le diste a **{ $other }** un fragmento de verdad.
    }
asylum-news-received =
    { $moved ->
        [0] No recibiste nada de **{ $other }**. Nadie más lo sabe.
       *[other] Recibiste de verdad un fragmento de **{ $other }**.
    }
asylum-news-stole =
    { $moved ->
        [0] Pelusa. No hay fragmentos en los bolsillos de **{ $other }**.
       *[other] Tus dedos se cierran sobre oro. Te llevas un fragmento de **{ $other }**.
    }
asylum-news-robbed =
    { $moved ->
        [0] La mano de **{ $other }** no encontró nada, y eso ya no es un secreto.
       *[other] La mano de **{ $other }** se llevó uno de tus fragmentos.
    }
asylum-news-looted =
    { $moved ->
        [0] Registras a **{ $other }** y no encuentras oro.
        [one] Le quitas { $moved } fragmento a **{ $other }**.
       *[other] Le quitas { $moved } fragmentos a **{ $other }**.
    }
asylum-news-lost =
    { $taken ->
        [true]
            { $moved ->
                [one] **{ $other }** te quita { $moved } fragmento.
               *[other] **{ $other }** te quita { $moved } fragmentos.
            }
       *[false]
            { $moved ->
                [one] **La isla** te quita { $moved } fragmento.
               *[other] **La isla** te quita { $moved } fragmentos.
            }
    }
asylum-placed =
    { $moved ->
        [true] Un fragmento para **{ $name }**. La mesa solo oye que quizá alguien encontró uno.
       *[false] No quedan fragmentos en la isla, así que no hay ninguno para **{ $name }**. La mesa oye hablar de un hallazgo igualmente.
    }
asylum-amulet = Solo para ti: { $places }
asylum-holder-has =
    { $pieces ->
        [one] **{ $name }**: { $pieces } fragmento
       *[other] **{ $name }**: { $pieces } fragmentos
    }
asylum-island-has =
    { $pieces ->
        [one] { $pieces } fragmento en la isla
       *[other] { $pieces } fragmentos en la isla
    }

asylum-pick-slip = ¿Hay de verdad un fragmento para **{ $name }**? La mesa ve lo mismo en ambos casos. Quien lo recibe sabrá la verdad.
asylum-cause-complication = Es una complicación de más.
asylum-cause-removal = Retirar a un personaje es derrotarlo.
asylum-cause-last-asset = Sin una ventaja que lo bloquee, el golpe mortal acierta.
asylum-out-for-good =
    { $endsGame ->
        [true] Es el fin de **{ $name }**, y de la partida. No se puede deshacer.
       *[false] Es el fin de **{ $name }**. No se puede deshacer.
    }
asylum-confirm-action =
    { $endsGame ->
        [true] Si llega la complicación de **{ $actor }**, es el fin de **{ $name }**, y de la partida. No se puede deshacer.
       *[false] Si llega la complicación de **{ $actor }**, es el fin de **{ $name }**. No se puede deshacer.
    }
asylum-confirm-defeat =
    { $endsGame ->
        [true] Si dejas que acierte, es el fin de **{ $name }**, y de la partida. No se puede deshacer.
       *[false] Si dejas que acierte, es el fin de **{ $name }**. No se puede deshacer.
    }
asylum-others-done = Los demás ya terminaron.
asylum-confirm-mountain =
    { $phase ->
        [rolling] Esta ronda aún no se ha jugado. Cuando acabe, la montaña estrechará el cerco, y podría ser el fin de { $names }. No se puede deshacer.
       *[playing] Cuando acabe esta ronda, la montaña estrechará el cerco, y podría ser el fin de { $names }. No se puede deshacer.
    }

asylum-refusal-only-watching = No estás en esta partida, y en Asylum nadie entra una vez empezada. El anfitrión puede darte el asiento de alguien con `/game replace`, o puedes unirte a la próxima.
asylum-refusal-killer-next-round = Tu papel en esta ronda terminó. Desde la próxima controlas a uno de los asesinos de la isla.
asylum-refusal-looking-on = Solo estás mirando. Para controlar a un asesino, pulsa **{ BOARD("button-sheet") }** y luego **{ asylum-button-hunt }**.
asylum-refusal-not-fallen = Solo controla a un asesino quien ha perdido a su personaje.
asylum-refusal-no-last-words = Las últimas palabras son para un preso que ha caído, y se dicen una sola vez.
asylum-refusal-killers-hold-nothing = Los asesinos no llevan fragmentos del amuleto. El oro solo pasa de preso a preso.
asylum-refusal-wounded-already = Antes de la ronda 3, cada preso sufre una complicación por ronda como mucho, y ese personaje ya la tiene. No gastaste nada. Elige otro objetivo u otra jugada extra.
asylum-refusal-boat-is-in = Con la barca ya aquí, nadie gana ventajas ni quita complicaciones. No gastaste nada. Si tienes una ventaja, aún sirve para desviar una acción o bloquear un golpe mortal.
asylum-refusal-boat-has-landed = La barca ya llegó, y se queda hasta que solo haya un preso en pie.
asylum-refusal-too-few-convicts = Asylum necesita al menos 2 personajes, además del Director. Pide a alguien que pulse **{ BOARD("wildpath-button-join") }**.
asylum-refusal-too-late-to-join = En Asylum nadie entra con la partida empezada, y la derrota es definitiva. Únete a la próxima o, si no has tenido asiento, pide al anfitrión el de alguien.
asylum-refusal-no-starting-item = Aquí se desembarca sin nada. Únete sin objeto y busca uno en la isla.
asylum-refusal-rival = En Asylum, ningún preso puede sacar a un rival, marcarlo como ausente ni sustituirlo si no lo está. Si dejó de responder, pulsa **{ button-hurry }** en **{ BOARD("button-more") }**, o pídeselo a alguien que modere y no juegue.
asylum-refusal-barred = Quien haya dirigido esta partida de Asylum o haya caído en ella no puede llevar un personaje: sabe demasiado. Elige a otra persona.
asylum-refusal-steal-from-character = Solo puedes robar al preso que sea el objetivo de tu acción. Actúa primero contra uno.
asylum-refusal-defeat-is-final = En Asylum la derrota es definitiva, así que ningún personaje puede volver. Introduce un PNJ en su lugar.
asylum-refusal-no-pieces = No tienes ningún fragmento del amuleto, y no se lo he dicho a nadie. Aún puedes fingir que pasas uno.
asylum-refusal-targeted = No puedes pasarle nada a nadie mientras seas el objetivo de una acción o una jugada extra. Inténtalo cuando termine.
asylum-refusal-own-gift = No puedes pasarte un fragmento a ti. Elige otro personaje.
asylum-refusal-boat-in-the-past = La barca solo puede llegar en una ronda que no haya terminado. Elige esta o una posterior.

command-asylum = Juega a Asylum: presos, una isla y un solo lugar en la barca de vuelta
command-asylum-start = Abre aquí una sala de Asylum; diriges tú o la máquina
    .dice = Dados secretos hasta el final de cada ronda (por defecto) o a la vista
    .premise = Una o dos líneas para situar la escena
    .director = Con la máquina, la isla se dirige sola y tú puedes jugar
choice-me = yo
choice-computer = la máquina
command-asylum-show = Muestra a todo el mundo tus fragmentos del amuleto
command-asylum-give = Pásale a alguien un fragmento del amuleto, o fíngelo
    .to = En qué mano lo deslizas
    .piece = Nadie más lo ve; omítelo y te pregunto en privado
command-asylum-steal = Tras un éxito, roba al objetivo un fragmento del amuleto
    .using = Habilidad u objeto con que pagas; saldrá en la historia
command-director-piece = Asylum: da en secreto a alguien un fragmento de la isla
    .to = Quién lo encuentra
command-director-boat = Asylum: cambia la llegada de la barca
    .round = Llega al terminar esta ronda
