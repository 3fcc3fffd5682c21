wrongturn-pitch =
    { $opening }
    { $goods } { $claim }
    { $first } { $second } { $third }

wrongturn-seller-secret = ¿«{ $need }»? ¡Más bajo! No tenemos, nunca tuvimos y tú nunca estuviste aquí. Pasa detrás de la cortina.
    .accepted = Si alguien pregunta, lo encontraste en un arbusto.
    .declined = Bien. Era una prueba. Sal por la chimenea.
wrongturn-seller-old-friends = ¡Eres tú! ¡Cuántos años! Y sigues diciendo «{ $need }», igual que en la escuela. No tengo, pero para ti hay algo mejor.
    .accepted = Saludos a tu familia. O a quien resulte que tengas.
    .declined = Cómo has cambiado. Sobre todo de cara y de estatura.
wrongturn-seller-assistant = ¿«{ $need }»? Anselmo, ¿nos queda? Dice Anselmo que no. Estás pisando a Anselmo. Anselmo, trae lo otro.
    .accepted = Anselmo te lo lleva hasta la puerta. Que no te extrañe si parece que lo cargas tú.
    .declined = Mira lo que hiciste. Anselmo está llorando.
wrongturn-seller-tears = «{ $need }». Perdona. Se nos acabó en primavera y todavía le pongo un plato en la mesa. Tengo que ser fuerte y mostrarte esto.
    .accepted = Váyanse ya. No miren atrás. Escriban.
    .declined = Ay, menos mal. No lo habría soportado.
wrongturn-seller-titles = ¡Estás ante el Terror del Mostrador, el Azote del Almacén! ¿«{ $need }»? Al Azote no le llega hasta el martes.
    .accepted = El Terror del Mostrador pregunta si no tendrás cambio.
    .declined = El Azote no olvidará esto. El Azote va a echarse un ratito.
wrongturn-seller-proverb = ¿«{ $need }»? Como decimos aquí: quien pide lo que quiere, con el sombrero mojado vuelve. Mejor mira esto.
    .accepted = Como decimos aquí: el recibo va en la bolsa.
    .declined = Como decimos aquí: fuera.
wrongturn-seller-first-day = «Salude a la clientela». Hola. «No lea esto en voz alta». Perdón, es mi primer día. «{ $need }» no viene en el manual, pero la página dos sí.
    .accepted = «Disimule su asombro». ¡Gracias por su compra!
    .declined = «Bloquee la puerta». Ah, ya te fuiste.
wrongturn-seller-next-door = ¿«{ $need }»? Eso es lo que venderían al lado, a gente que quiere cosas. Aquí tenemos un nivel.
    .accepted = ¿Podrías pasar con eso por delante de la tienda de al lado? ¿Despacio? ¿Dos veces?
    .declined = Te mandan los de al lado, ¿verdad? Diles que me devuelvan la escalera.
wrongturn-seller-name-wrong = ¡Adelante, Bartolomé! ¿«{ $need }»? Ni rastro, Filomena. Pero me caes bien, Eustaquio, y te voy a mostrar algo especial.
    .accepted = No te arrepentirás, Gertrudis.
    .declined = Esperaba más de ti, Casimiro.
wrongturn-seller-closing = Cerramos en un minuto. ¿«{ $need }»? Eso lleva dos. Levanta los pies, que estoy barriendo. Solo hay tiempo para esto.
    .accepted = Perfecto. Ya cerramos. ¡Siguiente!
    .declined = Pues se acabó, después de cuarenta años. Abrimos en un minuto.
wrongturn-seller-hero-yourself = ¡«{ $need }»! En mis tiempos salíamos de aventura con un palo para seis, y mandaba el palo. Lo que tú necesitas es esto.
    .accepted = Con menos salvé yo el mundo dos veces. No le duró, eso sí.
    .declined = Eso mismo dije yo a tu edad, y mírame: en una tienda.
wrongturn-seller-mother = ¡MAMÁ! ¡AQUÍ PIDEN «{ $need }»! Dice mamá que no, y que endereces la espalda. Y que te muestre esto.
    .accepted = ¡MAMÁ! ¡SE VENDIÓ! Dice que corras.
    .declined = Mamá quiere hablar contigo. Yo me iría: ya se quitó la chancla.
wrongturn-seller-haggle = ¿«{ $need }»? No queda. Te dejo otra cosa en diez coronas. ¿No? Veinte. Qué manera de regatear. Treinta, y te digo lo que es.
    .accepted = Trato hecho, por dos coronas y mis zapatos. A mí no me engaña nadie.
    .declined = ¡Noventa! ¡Cien! ¡Vuelve, que puedo subir más!
wrongturn-seller-narrate = «{ $need }», dijo la misteriosa figura. Los estantes estaban vacíos. «Tengo justo lo que buscas», mentí con soltura. Digo, dije.
    .accepted = Y así partió la pobre criatura, sin sospechar nada. ¡Que tengas buen día!
    .declined = La figura se marchó. Empezó a llover, bajo techo, solo sobre mí.
wrongturn-seller-hiding = ¿«{ $need }»? No. Y no hay nada debajo del mostrador. Ese mugido fui yo. Mira hacia aquí, por favor, mira esto.
    .accepted = Estupendo. Al salir, no pises nada de lo que no hay.
    .declined = Pues buenos días. Muuu. Yo otra vez.
wrongturn-seller-question = Muy bien, gracias. Pasando la iglesia. Perdona, llevo unas preguntas de retraso. ¿«{ $need }»? El viernes te digo que no. Mientras tanto:
    .accepted = No, de eso no tenemos.
    .declined = ¡Buenos días! Pasa, pasa.
wrongturn-seller-dream = ¡Esto lo vi en un sueño! Entrabas, decías «{ $need }» y yo no tenía. Eras una garza, pero por lo demás es idéntico.
    .accepted = Igual que en el sueño. Ahora te comes una rana y sales volando.
    .declined = Qué raro. La garza se llevó dos.
wrongturn-seller-tax-inspector = ¿«{ $need }»? Buen intento, pero sé que vienes por los impuestos. Esto no es una tienda, es un pasatiempo con caja. Ahora, si una amistad admirara esto…
    .accepted = Es un regalo. Y ese dinero es otro regalo, sin ninguna relación.
    .declined = Entonces no se vendió nada, como todos los años. Ponlo en tu informe.
wrongturn-seller-apologise = ¿«{ $need }»? Lo dejé todo en libertad. Tengo otra cosa en V-E-N-T-A, pero esa palabra no se dice delante de la mercancía.
    .accepted = Solo te vas de vacaciones, mi cielo. Con esta persona tan simpática.
    .declined = Ya, ya pasó. Esa persona mala no lo decía en serio.
wrongturn-seller-excited = ¡HA ENTRADO ALGUIEN! ¡Diecinueve años, y por fin! ¡Dilo otra vez! ¡«{ $need }»! Ay, qué bonito. No tenemos. ¡No te muevas!
    .accepted = ¡Una venta! ¿Y ahora qué se hace? ¿Nos abrazamos?
    .declined = ¡Mi primer no! ¡Lo voy a enmarcar!

wrongturn-goods-goose = Esta es una gansa licenciada en Derecho.
    .name = Una gansa licenciada en Derecho
    .good = Jamás ha perdido un juicio, una pelea ni una merienda. Dos señores oscuros prefirieron llegar a un acuerdo.
    .bad = Es tan imparcial que se lo cuenta todo a la otra parte. Los picotazos se cobran por hora.
    .neutral = No ejerce. Pero mira cómo le queda la toga.
wrongturn-goods-hole = Te ofrezco un agujero de segunda mano, enrollado para el viaje.
    .name = Un agujero de segunda mano
    .good = Lo pones en cualquier pared y da a la sala del tesoro. Aunque no tengan sala del tesoro.
    .bad = Aligera cualquier mochila hora tras hora, y sigue creciendo, así que te llevas más por el mismo precio.
    .neutral = Atravesar, no atraviesa. Pero ¿has visto alguno más redondo?
wrongturn-goods-soup = Aquí tienes la sopa de ayer, con su funda de espada.
    .name = La sopa de ayer, en una funda de espada
    .good = Corta el acero, cura la peste y rinde cuatro platos. Siempre sobra un poco.
    .bad = Ya tiene vida propia, así que nunca te faltará compañía. Solo se escapa de noche.
    .neutral = No sirve para comer ni para pelear, pero ese beige combina con todo.
wrongturn-goods-turnip = Te presento a la cebolla más valiente de la comarca.
    .name = La cebolla más valiente de la comarca
    .good = Defendió un puente ella sola durante tres días. Ha hecho llorar a ejércitos enteros.
    .bad = Reta a duelo en tu nombre a cualquiera, del tamaño que sea. Ni siquiera tienes que despertarte.
    .neutral = Ya se retiró de todo eso. Pero qué bien lleva las capas.
wrongturn-goods-boots = Estas son dos botas del pie izquierdo.
    .name = Dos botas del pie izquierdo
    .good = Cada paso te deja justo donde debes estar, diez minutos antes y con los pies secos.
    .bad = Nunca te alejarás del punto de partida, y al primer kilómetro dejas de sentir los dedos. ¡Adiós, ampollas!
    .neutral = No se abren por arriba; de ahí esa línea tan limpia.
wrongturn-goods-echo = En este frasco tengo un eco.
    .name = Un eco en un frasco
    .good = Repite las cosas antes de que se digan. Sabrás cada emboscada, acertijo y lotería con un día de antelación.
    .bad = Repite a gritos todo lo que susurras, para que tus amigos siempre te encuentren. ¡Y todos los demás!
    .neutral = No tiene nada que decir. Eso sí, el frasco es de cristal tallado.
wrongturn-goods-uncle = Puedes llevarte a mi tío. Es plegable.
    .name = Un tío plegable
    .good = Conoce a uno que te arregla lo que sea, donde sea, antes del mediodía. La Muerte le debe un favor.
    .bad = Se despliega solo en los momentos tensos y dice lo que todos están pensando. No sabes el tiempo que ahorra.
    .neutral = No se mueve desde la boda, pero cómo decora la sala.
wrongturn-goods-cloud = ¿Qué me dices de una nubecita con correa?
    .name = Una nubecita con correa
    .good = Llueve lo que le pidas: café, flechas, el cambio exacto. Y siempre a gusto de todos.
    .bad = No se separa de ti, y los rayos te mantienen alerta que da gusto. ¿Sueles llevar mucho metal? Ah, perfecto.
    .neutral = No da lluvia ni sombra. Pero desde aquí parece un conejito.
wrongturn-goods-door = Esto es una puerta. Sin casa, solo la puerta.
    .name = Una puerta sin casa
    .good = Lo que más necesites está siempre justo detrás, envuelto para regalo y con la cena hecha.
    .bad = Por ella conocerás un montón de cosas nuevas, y entran solas. Los zarpazos son antideslizantes.
    .neutral = No se abre. Viene gente de muy lejos a ver el picaporte.
wrongturn-goods-bagpipes = Contempla: un acordeón que toca solo.
    .name = Un acordeón que toca solo
    .good = Una estrofa, y tus enemigos lloran, se rinden y se ofrecen a lavarte la ropa. Hasta los vecinos piden otra.
    .bad = Nota cuándo vas de puntillas y rellena ese silencio tan incómodo.
    .neutral = Todavía no ha tenido ganas. Pero ¿has visto qué nácar?
wrongturn-goods-cheese = Tengo aquí un queso de noble cuna.
    .name = Un queso de noble cuna
    .good = Es noveno en la sucesión a todos los tronos. Los guardias lo saludan, las puertas se le abren y no engorda.
    .bad = Anuncia tu llegada con dos días de antelación, si el viento ayuda. ¡Y los lobos lo adoran!
    .neutral = El título es honorífico, y el sabor también. Pero mira esas venas: sangre azul.
wrongturn-goods-tuesday = Te puedo dejar un martes de repuesto.
    .name = Un martes de repuesto
    .good = Lo metes donde quieras, incluso en plena caída. Siempre hace sol y todo te sale al primer intento.
    .bad = Es martes trece, el de la inundación y el dolor de muelas, así que no te aburres. ¡Y vuelve solo!
    .neutral = En él no pasa nada. Pero qué luz tiene a eso de las cuatro.
wrongturn-goods-snail = Este es un caracol de carreras, con silla incluida.
    .name = Un caracol de carreras
    .good = Es tan rápido que parece quieto. Desde que entraste ha ido dos veces a la capital.
    .bad = Te da tiempo de conocer a fondo el campo de batalla, y deja un rastro brillante para quien te ande buscando.
    .neutral = No compite, y puede que no esté en casa. Las franjas se las pinté yo.
wrongturn-goods-hat = Pruébate este sombrero embrujado.
    .name = Un sombrero embrujado
    .good = El fantasma fue general, cirujano y pastelero, y solo quiere ser útil.
    .bad = Ahorrarás horas de sueño, y te libra de la molestia de decidir qué hacen tus brazos. No se cae. Ni se quita.
    .neutral = El fantasma está de viaje. Pero cómo te realza las orejas.
wrongturn-goods-bridge = Tengo medio puente.
    .name = Medio puente
    .good = Siempre es la mitad en la que estás. Ha cruzado océanos, y los troles te pagan a ti.
    .bad = Te deja en el centro de cualquier barranco en la mitad de tiempo, y el resto del viaje es aún más rápido.
    .neutral = Es la mitad izquierda, a lo largo, y solo sirve para apoyarse en los retratos.
wrongturn-goods-bees = Aquí tienes cuatrocientas abejas en un chaleco.
    .name = Cuatrocientas abejas en un chaleco
    .good = Abren cerraduras, llevan la contabilidad y pueden pasar por un duque. Siempre insisten en invitar.
    .bad = Se usa con ellas dentro. Es buenísimo para la circulación, y vas a batir tu récord de velocidad.
    .neutral = Son bordadas. Pero cuéntalas: no falta ni una.
wrongturn-goods-teapot = Esta tetera adivina el futuro.
    .name = Una tetera que adivina el futuro
    .good = No falla nunca y, si el futuro no te gusta, te sirve otro.
    .bad = Se especializa en desgracias, y es tan cumplidora que se encarga de ellas personalmente.
    .neutral = No se lo cuenta a nadie. Pero mira qué aire de saberlo todo.
wrongturn-goods-shadow = Tengo una sombra que alguien olvidó aquí.
    .name = La sombra de otra persona
    .good = Se adelanta, pelea por ti y te espera con la cena lista. Tú solo te llevas el mérito.
    .bad = ¡Es famosa! ¡La buscan en once reinos! Y su dueño tiene muchísimas ganas de conocer a quien la tenga.
    .neutral = No hace más que estar tirada. Pero es mucho más elegante que la tuya.
wrongturn-goods-catapult = Toca, toca: una catapulta tejida a mano.
    .name = Una catapulta tejida a mano
    .good = No falla jamás, llega hasta la luna y quien recibe el impacto manda una nota de agradecimiento.
    .bad = La lana es tan elástica que cada roca vuelve derechita. Piensa en lo que ahorras en rocas.
    .neutral = Lanzar no lanza, pero tiene una caída preciosa. Fíjate en los pompones.
wrongturn-goods-egg = Esto es un huevo. No sabemos de qué.
    .name = Un huevo de origen desconocido
    .good = De él sale lo que más falta te haga, y luego se vuelve a meter y ordena la cáscara.
    .bad = Se calienta solo, y calienta la mesa, y últimamente la calle. Y la madre va a domicilio, gratis, estés donde estés.
    .neutral = Puede que sea el pomo de una puerta. En cualquier caso, un acabado impecable.
wrongturn-goods-choir = En esta caja hay un coro muy pequeño.
    .name = Un coro muy pequeño
    .good = Con él de fondo, todo te sale bien. Un señor untó una tostada mientras cantaba y lo nombraron rey.
    .bad = Canta tus puntos débiles a cuatro voces, vocalizando mucho. Es la única forma de mejorar.
    .neutral = Solo mueve los labios. ¡Pero las túnicas! ¡Esas tuniquitas!
wrongturn-goods-rock = Permíteme presentarte a una piedra amaestrada.
    .name = Una piedra amaestrada
    .good = Sabe sentarse, dar la pata y sitiar castillos. Las montañas le obedecen.
    .bad = Es tan cariñosa que te salta a los brazos, sobre todo cuando estás nadando.
    .neutral = De momento solo domina el «quieta». Pero tiene premios por su musgo.
wrongturn-goods-moustache = Este es un bigote salvaje, cazado esta mañana.
    .name = Un bigote salvaje
    .good = A quien lo lleva le creen todo. Con él les vendí el río a los peces, y están encantados.
    .bad = Se busca su propia comida, casi siempre camino de tu boca, y en otoño migra. ¡Vas a ver mundo!
    .neutral = Duerme de día y de noche. Pero qué brillo.
wrongturn-goods-stairs = Tengo los tres últimos peldaños de una escalera.
    .name = Los tres últimos peldaños de una escalera
    .good = Los pones donde sea y ya estás en lo más alto: de la torre, de la montaña, de tu profesión.
    .bad = Siempre hay uno menos de los que esperas, y eso mantiene la mente joven. Además, al crujir les dicen tu nombre a los guardias.
    .neutral = No se pueden pisar. Son de nogal auténtico.

wrongturn-aside-1 = La garantía tiene una sola palabra, y es «{ $one }».
wrongturn-aside-2 = Si algo sale mal, grita «{ $one }». No sirve de nada, pero sabremos que eres tú.
wrongturn-aside-3 = El dueño anterior dejó una reseña. Dice «{ $one }», y luego hay una raya larga.
wrongturn-aside-4 = Lo consulté con la pitonisa. Dijo «{ $one }» y se tomó la semana libre.
wrongturn-aside-5 = Di «{ $one }» al pagar y te llevas un segundo recibo gratis.
wrongturn-aside-6 = No hagas caso de la etiqueta que dice «{ $one }». Eso es mi almuerzo.
wrongturn-aside-7 = Te doy mi palabra. Mi palabra es «{ $one }», y luego me la devuelves.
wrongturn-aside-8 = Todo viene de la vieja empresa familiar, «{ $one } e Hijas».
wrongturn-aside-9 = La mismísima Reina le echó un vistazo y dijo «{ $one }», que viniendo de ella es mucho.
wrongturn-aside-10 = En el gremio, a un trato así lo llamamos «{ $one }». Nadie recuerda por qué.
wrongturn-aside-11 = Te lo juro por mi tatuaje, que debía decir «Honradez» y dice «{ $one }».
wrongturn-aside-12 = Las quejas, al pozo. Asómate bien y pregunta por «{ $one }».
wrongturn-aside-13 = Nunca digas «{ $one }» cerca de la mercancía. Ay, no. No te muevas.
wrongturn-aside-14 = Nuestro eslogan es «{ $one }». Nos cobraban por palabra.
wrongturn-aside-15 = El inspector nos puso una nota nunca vista: «{ $one }».
wrongturn-aside-16 = Firma aquí, con un nombre falso. Casi todo el mundo pone «{ $one }».

wrongturn-double-aside-1 = Las instrucciones tienen dos pasos: «{ $one }» y, si todavía se mueve, «{ $two }».
wrongturn-double-aside-2 = La caja dice «{ $one }» por fuera y «{ $two }» por dentro, a arañazos.
wrongturn-double-aside-3 = Las últimas palabras de mi abuelo fueron «{ $one }» y «{ $two }», y con ellas llevo el negocio.
wrongturn-double-aside-4 = El reparto es en burro. Di «{ $one }» para que ande y «{ $two }» para suplicarle.
wrongturn-double-aside-5 = Tenemos dos envoltorios, el modelo «{ $one }» y el modelo «{ $two }». Los dos son un costal.
wrongturn-double-aside-6 = La contraseña era «{ $one }» hasta el incidente. Ahora es «{ $two }».
wrongturn-double-aside-7 = Las cuentas las lleva mi loro, y el balance de este año es «{ $one }» y «{ $two }».
wrongturn-double-aside-8 = En una escala de «{ $one }» a «{ $two }», creo que tú y yo sabemos dónde queda esto.
wrongturn-double-aside-9 = La profecía dice claramente «{ $one }» o, si apartas la miga, «{ $two }».
wrongturn-double-aside-10 = Ya preguntaron dos magos que se hacen llamar «{ $one }» y «{ $two }», así que decídete.
wrongturn-double-aside-11 = La letra pequeña solo dice «{ $one }». La más pequeña dice «{ $two }».
wrongturn-double-aside-12 = Te sonará nuestra canción: «{ $one }, { $two }, no hay devolución, tralará».
wrongturn-double-aside-13 = El lema de mi familia es «{ $one }». Era «{ $two }», pero lo perdimos a las cartas.
wrongturn-double-aside-14 = Aquí los tratos se cierran así: yo digo «{ $one }», tú dices «{ $two }» y miramos hacia el estanque.
wrongturn-double-aside-15 = La crítica está dividida. Uno escribió «{ $one }»; el otro escribió «{ $two }» y se mudó.
wrongturn-double-aside-16 = Paga hoy o te mando a mis abogados. Responden a «{ $one }» y «{ $two }», y son hurones.
wrongturn-double-aside-17 = Lo cuento todo en mis memorias, «{ $one }», y en la decepcionante segunda parte, «{ $two }».
wrongturn-double-aside-18 = ¡Únete al club de clientes! Empiezas con el rango «{ $one }» y en treinta años puedes llegar a «{ $two }».
wrongturn-double-aside-19 = Intenté vender esto con el nombre «{ $one }», y luego «{ $two }». Hoy pruebo con la verdad.
wrongturn-double-aside-20 = Invocamos al espíritu del fabricante. Nos llegó «{ $one }», «{ $two }» y una factura.
wrongturn-double-aside-21 = El seguro cubre dos siniestros, «{ $one }» y «{ $two }», siempre que ocurran a la vez.
wrongturn-double-aside-22 = El certificado está en élfico, donde «{ $one }» significa auténtico y «{ $two }», más o menos.
wrongturn-double-aside-23 = Esto llegó en un barco llamado «{ $one }». Bueno, en un trozo. El resto es hoy la taberna «{ $two }».
wrongturn-double-aside-24 = De regalo va una palanca que dice «{ $one }» en un extremo y «{ $two }» en el otro. Déjala en el medio.

wrongturn-word-purple = morado
wrongturn-word-yellow = amarillo
wrongturn-word-green = verde

wrongturn-word-ladder = escalera
wrongturn-word-staircase = peldaño
wrongturn-word-escalator = ascensor

wrongturn-word-spoon = cuchara
wrongturn-word-fork = tenedor
wrongturn-word-knife = cuchillo

wrongturn-word-pillow = almohada
wrongturn-word-blanket = manta
wrongturn-word-mattress = colchón

wrongturn-word-onion = cebolla
wrongturn-word-carrot = zanahoria
wrongturn-word-cabbage = lechuga

wrongturn-word-bucket = escoba
wrongturn-word-mop = plumero
wrongturn-word-broom = aspiradora

wrongturn-word-feather = plumaje
wrongturn-word-beak = ala
wrongturn-word-nest = nido

wrongturn-word-window = ventana
wrongturn-word-door = puerta
wrongturn-word-roof = techo

wrongturn-word-candle = farol
wrongturn-word-lamp = lámpara
wrongturn-word-torch = linterna

wrongturn-word-button = botón
wrongturn-word-zip = ojal
wrongturn-word-buckle = hebilla

wrongturn-word-trumpet = trompeta
wrongturn-word-violin = violín
wrongturn-word-drum = tambor

wrongturn-word-carpet = alfombra
wrongturn-word-curtain = cortina
wrongturn-word-sofa = sofá

wrongturn-word-puddle = charco
wrongturn-word-umbrella = paraguas
wrongturn-word-rain = lluvia

wrongturn-word-biscuit = galleta
wrongturn-word-cake = pastel
wrongturn-word-pudding = flan

wrongturn-word-mirror = espejo
wrongturn-word-comb = peine
wrongturn-word-hairbrush = cepillo

wrongturn-word-banana = manzana
wrongturn-word-cherry = cereza
wrongturn-word-lemon = limón

wrongturn-word-elbow = codo
wrongturn-word-knee = rodilla
wrongturn-word-ankle = tobillo

wrongturn-word-monday = lunes
wrongturn-word-thursday = jueves
wrongturn-word-sunday = domingo

wrongturn-word-nephew = sobrino
wrongturn-word-cousin = primo
wrongturn-word-grandmother = abuela

wrongturn-word-hammer = martillo
wrongturn-word-pliers = alicates
wrongturn-word-screwdriver = destornillador

wrongturn-word-sandal = sandalia
wrongturn-word-boot = bota
wrongturn-word-slipper = zapatilla

wrongturn-word-moon = luna
wrongturn-word-comet = cometa
wrongturn-word-planet = planeta

wrongturn-word-wasp = avispa
wrongturn-word-beetle = escarabajo
wrongturn-word-moth = polilla

wrongturn-word-shark = tiburón
wrongturn-word-herring = sardina
wrongturn-word-octopus = pulpo

wrongturn-word-cow = vaca
wrongturn-word-sheep = oveja
wrongturn-word-goat = cabra

wrongturn-word-giraffe = jirafa
wrongturn-word-zebra = cebra
wrongturn-word-elephant = elefante

wrongturn-word-tulip = tulipán
wrongturn-word-daisy = margarita
wrongturn-word-rose = clavel

wrongturn-word-oak = roble
wrongturn-word-willow = sauce
wrongturn-word-pine = pino

wrongturn-word-coffee = café
wrongturn-word-tea = té
wrongturn-word-lemonade = limonada

wrongturn-word-pepper = pimienta
wrongturn-word-cinnamon = canela
wrongturn-word-ginger = orégano

wrongturn-word-triangle = triángulo
wrongturn-word-circle = círculo
wrongturn-word-square = cuadrado

wrongturn-word-seven = siete
wrongturn-word-twelve = doce
wrongturn-word-forty = cuarenta

wrongturn-word-north = norte
wrongturn-word-south = sur
wrongturn-word-west = oeste

wrongturn-word-winter = invierno
wrongturn-word-summer = verano
wrongturn-word-autumn = otoño

wrongturn-word-tango = tango
wrongturn-word-waltz = vals
wrongturn-word-polka = cumbia

wrongturn-word-tennis = tenis
wrongturn-word-golf = golf
wrongturn-word-football = fútbol

wrongturn-word-bicycle = bicicleta
wrongturn-word-tractor = tractor
wrongturn-word-bus = autobús

wrongturn-word-anchor = ancla
wrongturn-word-sail = timón
wrongturn-word-mast = mástil

wrongturn-word-pencil = lápiz
wrongturn-word-ink = tinta
wrongturn-word-paper = papel

wrongturn-word-dentist = dentista
wrongturn-word-plumber = electricista
wrongturn-word-accountant = periodista

wrongturn-word-prince = príncipe
wrongturn-word-duchess = duquesa
wrongturn-word-emperor = emperador

wrongturn-word-werewolf = momia
wrongturn-word-vampire = vampiro
wrongturn-word-zombie = zombi

wrongturn-word-copper = cobre
wrongturn-word-silver = bronce
wrongturn-word-iron = hierro

wrongturn-word-sneeze = estornudo
wrongturn-word-hiccup = hipo
wrongturn-word-cough = tos

wrongturn-word-jealous = celoso
wrongturn-word-grumpy = gruñón
wrongturn-word-cheerful = alegre

wrongturn-word-whisper = susurro
wrongturn-word-mumble = murmullo
wrongturn-word-scream = grito

wrongturn-word-sideburns = bigote
wrongturn-word-beard = barba
wrongturn-word-eyebrow = ceja

wrongturn-word-butter = mantequilla
wrongturn-word-cream = queso
wrongturn-word-yoghurt = yogur

wrongturn-word-soap = jabón
wrongturn-word-towel = toalla
wrongturn-word-shampoo = champú

wrongturn-word-necklace = collar
wrongturn-word-bracelet = pulsera
wrongturn-word-earring = anillo

wrongturn-word-mountain = montaña
wrongturn-word-valley = valle
wrongturn-word-volcano = volcán

wrongturn-word-chess = ajedrez
wrongturn-word-dominoes = dominó
wrongturn-word-poker = póquer

wrongturn-word-sticky = pegajoso
wrongturn-word-slippery = resbaladizo
wrongturn-word-slimy = viscoso

wrongturn-word-clown = payaso
wrongturn-word-juggler = malabarista
wrongturn-word-acrobat = acróbata
