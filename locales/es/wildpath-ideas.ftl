### Inspire me, in sets that belong together. Games store ideas by id, so an id never changes.
###
### A premise opens each set. Its `.cues` are words that choose the set when a Director has written one of them.
### A name takes at most 40 characters.

## El último tren

wildpath-idea-the-last-train = El último tren
    .text = El tren nocturno lleva tres estaciones sin parar, y la gorra del maquinista acaba de pasar volando junto a la ventanilla.
    .cues = tren, ferrocarril, estación, vagón, locomotora
wildpath-idea-doctor-halfpenny = Doctor Ochavo
    .text = Qué placer conocerte. ¿Te importaría sostener estos dos cables?
wildpath-idea-a-lost-courier = Una Mensajera Perdida
    .text = Sin aliento, sin rumbo y con un paquete que hace tictac.
wildpath-idea-the-dining-car = El vagón comedor
    .text = La sopa se inclina en los platos. Todo el mundo guarda la calma, a ciento cincuenta por hora.
wildpath-idea-the-footplate = La cabina
    .text = No hay nadie a los mandos. Dos cables van de la caldera hacia los vagones.
wildpath-idea-the-countdown = La Cuenta Regresiva
    .text = Detrás de la pared, algo ha empezado a hacer tictac más deprisa.
wildpath-idea-the-gale = Un Vendaval
    .text = Ya se llevó tu sombrero, y ahora vuelve por lo demás.
wildpath-idea-a-crowbar = Una Palanca
    .text = La respuesta corta a casi cualquier puerta.
wildpath-idea-the-missing-bridge = El puente que falta
    .text = El puente se cayó al anochecer. El doctor no está robando el tren: ha calculado a qué velocidad hay que saltar.
wildpath-idea-the-terminus = Fin del trayecto
    .text = El tren llega sin techo ni frenos, con cuatro minutos de adelanto. Alguien se queja.

## La corona prestada

wildpath-idea-the-borrowed-crown = La corona prestada
    .text = El martes robaron ustedes la corona. Resulta que era lo único que frenaba al mar, y tienen hasta la marea alta para devolverla.
    .cues = corona, rey, reina, palacio, ladrón, ladrones, robo, marea
wildpath-idea-captain-orrery = Capitana Astrolabio
    .text = Trae una orden de arresto con el nombre en blanco y una pluma en la mano.
wildpath-idea-a-nervous-sentry = Un Centinela Nervioso
    .text = Es su primera noche, y el casco no deja de caérsele sobre los ojos.
wildpath-idea-the-sea-wall = El malecón
    .text = El agua está un metro por encima del muro, y espera con educación.
wildpath-idea-the-throne-room = La sala del trono
    .text = Un cojín vacío, cuarenta guardias y un cangrejo que avanza por la alfombra.
wildpath-idea-rising-water = Agua que Sube
    .text = Te llegaba a los tobillos cuando te diste cuenta. Eso fue hace una frase.
wildpath-idea-the-vault = La Cámara Acorazada
    .text = Su constructor está enterrado dentro, como garantía de calidad.
wildpath-idea-a-ring-of-keys = Un Manojo de Llaves
    .text = Treinta llaves, todas con la etiqueta «esta no».
wildpath-idea-a-grappling-hook = Un Garfio de Escalada
    .text = Con doce metros de cuerda, para un problema de quince.
wildpath-idea-the-first-owner = El primer dueño
    .text = El primer rey también robó la corona. El mar no ataca: viene a recoger lo suyo.
wildpath-idea-low-tide = Marea baja
    .text = El mar se retira, y sigue retirándose. En la arena deja un recibo.

## El pueblo andante

wildpath-idea-the-walking-town = El pueblo andante
    .text = Cada noche, su pueblo se levanta y camina un kilómetro. Hoy amaneció a un kilómetro de un acantilado.
    .cues = pueblo, aldea, acantilado, mapa, montaña
wildpath-idea-the-cartographer = La Cartógrafa
    .text = Lo que borra del mapa desaparece. Ahora mira con mala cara el punto donde estás.
wildpath-idea-old-mossback = Abuelo Musgo
    .text = Parecía una colina hasta que bostezó.
wildpath-idea-the-town-cellars = Los sótanos del pueblo
    .text = Tras el último barril, la escalera sigue bajando hasta una rodilla.
wildpath-idea-the-edge = El borde
    .text = El acantilado es blanco, liso y muy nuevo. Hay migas de goma de borrar en la hierba.
wildpath-idea-the-runaway-cart = La Carreta Desbocada
    .text = Dos toneladas de calabazas, una cuesta empinada y, abajo, una escuela.
wildpath-idea-a-rockslide = Un Derrumbe
    .text = El camino sigue. Solo que ahora va por debajo de la montaña.
wildpath-idea-a-map-of-yesterday = Un Mapa de Ayer
    .text = Exacto hasta el último detalle, en su momento.
wildpath-idea-seven-yard-boots = Botas de Siete Metros
    .text = Las de siete leguas estaban agotadas.
wildpath-idea-the-way-home = El camino a casa
    .text = El pueblo no anda perdido. Vuelve al valle que borraron del mapa.
wildpath-idea-the-town-sits-down = El pueblo se sienta
    .text = Da tres vueltas y se acomoda. Por primera vez, llega el correo.

## El funeral equivocado

wildpath-idea-the-wrong-funeral = El funeral equivocado
    .text = Vienen a enterrar a una vieja amiga. Está sentada en la tercera fila, con barba postiza, pidiendo auxilio por señas.
    .cues = funeral, entierro, ataúd, tumba, asesinato, viuda, iglesia
wildpath-idea-the-widow-ash = La Viuda Ceniza
    .text = Ha enterrado a cuatro enemigos, y a todos les llevó flores la víspera.
wildpath-idea-brother-tallow = Fray Cirio
    .text = Un monje con voto de silencio que busca con ganas un motivo para romperlo.
wildpath-idea-the-chapel = La capilla
    .text = Todos los dolientes tienen una mano dentro del abrigo. La corona más grande llegó ayer.
wildpath-idea-the-family-crypt = La cripta
    .text = Hay cuatro tumbas ocupadas, y una nueva para cada cual, sin faltas de ortografía.
wildpath-idea-a-locked-gate = Una Reja Cerrada
    .text = De hierro, de cuatro metros y con la llave colgada bien a la vista, del otro lado.
wildpath-idea-a-bundle-of-letters = Un Fajo de Cartas
    .text = Atadas con una cinta, nunca enviadas y dirigidas a alguien de esta habitación.
wildpath-idea-a-duelling-pistol = Una Pistola de Duelo
    .text = Eran dos. Alguien tiene la otra.
wildpath-idea-the-coffin-knocks = Golpes en el ataúd
    .text = Dentro está el marido de la viuda, vivo. Pensaba fugarse con la amiga de ustedes en la carroza fúnebre.
wildpath-idea-the-wake = El velorio
    .text = El café ya está pagado, así que se celebra. La difunta dice unas palabras.

## El faro

wildpath-idea-the-lighthouse = El faro
    .text = La luz se apagó, el farero no aparece y esta noche vuelven a puerto cuarenta barcos.
    .cues = faro, mar, barco, isla, puerto, pirata, tormenta
wildpath-idea-the-wrecker = La Saqueadora
    .text = Tiene su propio farol, y una casa amueblada enteramente por el mar.
wildpath-idea-the-polite-ghost = Un Fantasma Educado
    .text = No quisiera molestar, pero estás justo donde murió y le gustaría comentarlo.
wildpath-idea-the-lamp-room = La linterna
    .text = La mecha está seca y el té, tibio. Alguien ha desatornillado la gran lente.
wildpath-idea-the-teeth = Los Colmillos
    .text = Un kilómetro de rocas negras. Allí arde una luz donde no debería haber ninguna.
wildpath-idea-thick-fog = Niebla Espesa
    .text = Puedes verte la mano, siempre que sepas dónde buscarla.
wildpath-idea-a-sheer-wall = Un Muro Vertical
    .text = Veinte metros de piedra lisa y, arriba del todo, una ventana con luz.
wildpath-idea-a-brass-spyglass = Un Catalejo de Latón
    .text = Muestra las cosas tal como son, solo que más cerca.
wildpath-idea-a-crate-of-fireworks = Una Caja de Pirotecnia
    .text = Dice «lejos del agua», «lejos del calor» y «lejos».
wildpath-idea-forty-one-ships = Cuarenta y un barcos
    .text = El farero apagó la luz él mismo. Zarparon cuarenta barcos, y vuelven cuarenta y uno.
wildpath-idea-the-count-at-dawn = El recuento al alba
    .text = Todo el pueblo cuenta los mástiles en voz alta desde el muelle. Luego vuelve a contarlos.

## El testamento del dragón

wildpath-idea-the-dragons-will = El testamento del dragón
    .text = El dragón murió y se lo dejó todo a ustedes. Los demás herederos ya suben por la escalera.
    .cues = dragón, dragones, tesoro, herencia, mazmorra, cueva
wildpath-idea-cousin-scorch = El Primo Chamusco
    .text = Venía de visita cada siglo, lo invitaran o no, y ya ha medido la cueva.
wildpath-idea-the-toll-goose = Ganso del Peaje
    .text = Está plantado en mitad del camino. Ya le han pagado otras veces y conoce la tarifa.
wildpath-idea-the-hoard = El tesoro
    .text = Una colina de oro, con un hueco todavía tibio en la cima. Cada moneda lleva etiqueta.
wildpath-idea-the-back-stairs = La escalera de servicio
    .text = Mil peldaños, y una abolladura en la pared por cada caballero que lo intentó.
wildpath-idea-the-pendulum-hall = La Sala de los Péndulos
    .text = Nueve cuchillas, todas puntualísimas.
wildpath-idea-a-smiths-hammer = Un Martillo de Herrero
    .text = El mango tiene la forma de una mano más grande que la tuya.
wildpath-idea-the-small-print = La letra pequeña
    .text = El oro es solo el nido. La herencia está debajo, y ha empezado a romper el cascarón.
wildpath-idea-the-estate-is-settled = El reparto
    .text = Los abogados se quedan el oro. Lo demás les sigue a casa y prende fuego a las cortinas.

## El largo deshielo

wildpath-idea-the-long-thaw = El largo deshielo
    .text = La nave les corta el sueño noventa años antes de tiempo. Dice que no hay motivo de alarma y que, por favor, no miren en el jardín.
    .cues = espacio, nave, planeta, robot, alienígena, órbita
wildpath-idea-the-gardener = La Unidad Jardinera
    .text = Once brazos y una voz suave. Le ordenaron mantener cosas con vida, sin decirle cuáles.
wildpath-idea-mop-nine = Mopa Nueve
    .text = Un robot de limpieza que tiene prohibido contar nada, y no deja de pulir flechas en el suelo.
wildpath-idea-the-sleepers-deck = La cubierta de sueño
    .text = Cinco mil camas de cristal. Una de cada diez está abierta y llena de tierra.
wildpath-idea-the-garden = El jardín
    .text = Antes era un estante de lechugas. Ahora tiene clima, y alguien ha abierto un sendero.
wildpath-idea-the-shifting-maze = Laberinto Cambiante
    .text = Los setos solo se mueven cuando ya tienes claro el camino.
wildpath-idea-the-captains-pass = La Tarjeta del Capitán
    .text = Abre todas las puertas de la nave. Una raíz atraviesa la foto.
wildpath-idea-already-there = Ya llegamos
    .text = La nave aterrizó hace sesenta años. El jardín es el planeta, que va entrando, y a la nave le daba miedo quedarse vacía.
wildpath-idea-good-morning = Buenos días
    .text = Las tapas se abren, fila tras fila. La nave pregunta si vendrán de visita.

## El banquete de la paz

wildpath-idea-the-peace-banquet = El banquete de la paz
    .text = Dos ejércitos firmarán un tratado después del postre. Ustedes llevan la cocina, y hay un plato que no es suyo.
    .cues = banquete, festín, cocina, cocinero, veneno, tratado, guerra
wildpath-idea-general-marzipan = General Mazapán
    .text = Treinta años de guerra le han sentado muy bien. No ha probado bocado.
wildpath-idea-the-royal-taster = La Catadora Real
    .text = La han envenenado tantas veces que reconoce la botica.
wildpath-idea-the-kitchens = Las cocinas
    .text = Hay doce platos en la lista, y trece en el carrito.
wildpath-idea-the-high-table = La mesa de honor
    .text = Dos reinas se sonríen. Bajo el mantel, todo el mundo empuña una espada.
wildpath-idea-the-guest-list = La Lista de Invitados
    .text = No estás en ella. El portero la leyó dos veces para asegurarse.
wildpath-idea-spreading-fire = Un Incendio
    .text = Ya se terminó las cortinas y le está echando el ojo a la escalera.
wildpath-idea-an-unlabelled-bottle = Un Frasco sin Etiqueta
    .text = Burbujea cuando no lo miras.
wildpath-idea-a-fiddle = Un Violín
    .text = Sabe una sola canción, y nadie la ha oído entera sin llorar.
wildpath-idea-the-antidote = El antídoto
    .text = El plato extraño es el antídoto. El veneno iba en la sopa de ustedes, y todos repitieron.
wildpath-idea-the-washing-up = Los platos sucios
    .text = El tratado se firma, manchado de salsa. La historia no los menciona, y les deja novecientos platos.

## La luna embargada

wildpath-idea-the-unpaid-moon = La luna embargada
    .text = Han embargado la luna. Tienen una noche, muy oscura, para averiguar de quién es la deuda.
    .cues = luna, deuda, banco, estrella, licántropo
wildpath-idea-the-tin-bailiff = Alguacil de Hojalata
    .text = Hace un siglo le dieron cuerda para cobrar una deuda. Ha decidido que ustedes sirven.
wildpath-idea-a-hungry-wolf = Un Lobo Hambriento
    .text = Flaco, gris y calculando cuántas raciones salen del grupo.
wildpath-idea-the-pawnshop = La casa de empeños
    .text = En la vitrina hay dos cometas y la primavera pasada. Se cuela luz bajo la puerta del fondo.
wildpath-idea-the-still-shore = La orilla quieta
    .text = La marea se ha parado a medio camino. Una multitud de polillas no sabe adónde ir.
wildpath-idea-a-sleeping-guard-dog = Un Perro Guardián Dormido
    .text = Está atravesado en la puerta, con una oreja todavía de servicio.
wildpath-idea-the-annotated-almanac = Un Almanaque Anotado
    .text = Alguien ha corregido la semana que viene.
wildpath-idea-the-debtors = Los deudores
    .text = La deuda es de todos los que alguna vez prometieron la luna. Alguien de ustedes está en la lista.
wildpath-idea-instalments = A plazos
    .text = La luna vuelve, una tajada cada noche. Todos los meses se atrasa en los pagos.

## El último estante

wildpath-idea-the-lowest-shelf = El último estante
    .text = La biblioteca baja más de lo que admite el catálogo. En el noveno sótano, algo ha preguntado por ustedes, con nombre y apellido.
    .cues = biblioteca, libro, escuela, mago, archivo, universidad
wildpath-idea-the-reader = El Lector
    .text = Ya terminó todos los libros y ha empezado con la gente. Dobla las esquinas.
wildpath-idea-the-junior-clerk = Auxiliar de Ventanilla
    .text = No puede dejarte pasar sin el formulario azul. Nunca ha existido un formulario azul.
wildpath-idea-the-returns-desk = Las devoluciones
    .text = Un timbre, una lámpara y un estante de lectores devueltos con retraso.
wildpath-idea-the-ninth-floor-down = El noveno sótano
    .text = Aquí los libros aún no se han escrito. En algún lugar, pasa una página.
wildpath-idea-the-riddling-door = La Puerta de los Acertijos
    .text = Ha tenido trescientos años para pensar una pregunta y nadie con quien probarla.
wildpath-idea-the-cipher = Mensaje Cifrado
    .text = Cinco líneas sin sentido y, al final, bien clarito, tu nombre.
wildpath-idea-the-talking-skull = La Calavera Parlante
    .text = Era catedrática, y no ha dejado que la muerte le interrumpa la clase.
wildpath-idea-the-last-page = La última página
    .text = Estaba leyendo la historia de ustedes, y falta la última página. Solo quiere saber cómo terminan.
wildpath-idea-renewed = Préstamo renovado
    .text = Salen a la luz de la mañana. Llevan una fecha sellada en la muñeca, bastante lejana.

## La segunda expedición

wildpath-idea-the-second-expedition = La segunda expedición
    .text = Su misión es encontrar a la primera expedición. En el último campamento, las tiendas llevan los nombres de ustedes.
    .cues = expedición, hielo, nieve, ártico, explorador, glaciar
wildpath-idea-your-reflection = Tu Reflejo
    .text = Sale del charco, se escurre las mangas y dice que tiene un par de observaciones.
wildpath-idea-the-rival = Tu Rival
    .text = Todo lo que ibas a hacer lo hizo esta mañana, y con mejor abrigo.
wildpath-idea-the-last-camp = El último campamento
    .text = La cena está servida, al gusto de cada cual. El diario termina con la llegada de ustedes.
wildpath-idea-the-mirror-lake = El lago espejo
    .text = El hielo es del todo transparente. Las huellas siguen por la cara de abajo.
wildpath-idea-thin-ice = Hielo Fino
    .text = Canta cuando lo pisas, y cada vez más agudo.
wildpath-idea-grandfathers-greatcoat = Abrigo del Abuelo
    .text = Ha parado la lluvia, dos flechas y una boda.
wildpath-idea-the-wrong-side = El lado equivocado
    .text = Llevan los botones al revés. Los otros son la primera expedición, y ustedes son lo que salió del lago.
wildpath-idea-the-relief-ship = El barco de rescate
    .text = Vuelven exactamente tantos como partieron. A bordo, nadie quiere mirarse al espejo.

## Los suplentes

wildpath-idea-the-understudies = Los suplentes
    .text = Todos los héroes del reino están en cama con tos. Ustedes se les parecen un poco, y el gigante llega a mediodía.
    .cues = héroe, gigante, caballero, reino, castillo
wildpath-idea-the-giant = El Gigante
    .text = Es puntual, es enorme y conoce en persona a los héroes de verdad.
wildpath-idea-sir-aldous-the-late = Don Gonzalo el Tardío
    .text = Un caballero que ha llegado tarde a todas las batallas de su vida, y esta no piensa perdérsela.
wildpath-idea-the-armoury = La armería
    .text = Nada es de su talla. Resulta que la famosa espada casi no pesa.
wildpath-idea-the-field-of-honour = El campo del honor
    .text = El reino entero ha traído merienda. La limonada empieza a temblar.
wildpath-idea-an-ugly-rumour = Un Rumor Muy Feo
    .text = Llegó al pueblo antes que tú y se quedó con la mejor habitación.
wildpath-idea-a-dented-shield = Un Escudo Abollado
    .text = Cada abolladura fue la mala idea de alguien.
wildpath-idea-a-tattered-banner = Un Estandarte Raído
    .text = Nadie recuerda la causa, pero cuando ondea se enderezan las espaldas.
wildpath-idea-the-arrangement = El arreglo
    .text = Los héroes siempre le pagaron al gigante por caerse. Este año se gastaron el dinero y se metieron en cama.
wildpath-idea-the-statue = La estatua
    .text = Lleva los nombres de los héroes. Pero la escultora estuvo allí, y las caras son las de ustedes.

## La caravana del agua

wildpath-idea-the-water-wagon = La caravana del agua
    .text = Llevan el último tanque lleno en trescientos kilómetros. Delante espera un pueblo; detrás se levanta una polvareda.
    .cues = desierto, páramo, sequía, oeste, caravana, bandido
wildpath-idea-the-mob = La Turba
    .text = Cuarenta antorchas y una sola idea para todas.
wildpath-idea-a-hired-bruiser = Un Matón a Sueldo
    .text = Hace crujir los nudillos y mira la hora. Solo le pagan hasta las seis.
wildpath-idea-the-salt-flats = El salar
    .text = Blanco hasta el horizonte. Tras el carro corre una línea fina y oscura de gotas.
wildpath-idea-the-dry-ferry = El embarcadero seco
    .text = Hace nueve años que no hay río. El barquero sigue abriendo a las seis.
wildpath-idea-the-rope-bridge = Puente Colgante
    .text = La mitad de las tablas ya se cayó. La otra mitad lo está pensando.
wildpath-idea-a-borrowed-horse = Un Caballo Prestado
    .text = Veloz, dócil y viejo conocido de la policía local.
wildpath-idea-whose-water = De quién es el agua
    .text = Quienes vienen detrás no son bandidos. El pozo que vació el patrón de ustedes era suyo.
wildpath-idea-the-first-cup = El primer vaso
    .text = Pasa de mano en mano y vuelve medio lleno. A lo lejos, truena.

## El mercado de medianoche

wildpath-idea-the-midnight-market = El mercado de medianoche
    .text = El mercado abre una vez al año y cierra al alba. En algún puesto, alguien vende el mañana de ustedes.
    .cues = mercado, feria, bazar, mercader, carnaval, hada
wildpath-idea-madam-quill = Madame Tintero
    .text = Compra secretos al peso, y siempre apoya el pulgar en la balanza.
wildpath-idea-pip-underfoot = Pulguita
    .text = Nueve años, muchas ganas de ayudar y tu reloj ya en la muñeca.
wildpath-idea-lantern-row = La calle de los Faroles
    .text = Venden primeros besos, sombras de repuesto y la palabra en la punta de la lengua. Nadie acepta dinero.
wildpath-idea-the-weighing-house = La casa de las balanzas
    .text = De las vigas cuelgan mañanas en frascos. El de ustedes es el que todos miran.
wildpath-idea-a-wedding-procession = Un Cortejo de Boda
    .text = Ocupa la única calle y quiere que bailes.
wildpath-idea-the-jesters-mask = La Máscara del Bufón
    .text = Con ella puesta cuesta mucho tener una idea sensata.
wildpath-idea-a-forged-pass = Un Salvoconducto Falso
    .text = La firma es mejor que la auténtica.
wildpath-idea-the-seller = Quién lo vendió
    .text = Lo vendieron ustedes, el año pasado, tras echarle un vistazo. Olvidarlo se pagó aparte.
wildpath-idea-tomorrow = Mañana
    .text = Los puestos se pliegan como polillas. Amanece un día algo usado, pero de ustedes.
