wrongturn-village-wrongturn-on-sea = Wrongturn del Mar
    .about = La marea bajó hace noventa años. Todo el mundo va en traje de baño y dice que ya no puede tardar.
wrongturn-village-upper-wrongturn = Wrongturn de Arriba
    .about = La cuesta es tan empinada que todo lo suelto acaba en Wrongturn de Abajo. Aquí nadie suelta nada jamás.
wrongturn-village-lower-wrongturn = Wrongturn de Abajo
    .about = Vive de lo que baja rodando desde Wrongturn de Arriba, y jura que todo es artesanía local.
wrongturn-village-wrongturn-under-goose = Wrongturn del Ganso
    .about = Eligieron concejal a un ganso, en broma. De eso hace once mandatos. Baja la voz.
wrongturn-village-wrongturn-spa = Baños de Wrongturn
    .about = El famoso manantial curativo resultó ser sopa. La gente se sigue bañando, y es mejor no mencionar los fideos.
wrongturn-village-little-wrongturn = Wrongturn Chico
    .about = El constructor leyó mal los planos y todo mide la mitad. Los vecinos sostienen que lo de tu estatura lo haces a propósito.
wrongturn-village-great-wrongturn = Wrongturn Grande
    .about = Se lo compraron barato a unos gigantes. El panadero vive en una taza, y para abrir la puerta hace falta equipo de escalada.
wrongturn-village-wrongturn-by-the-dragon = Wrongturn del Dragón
    .about = Hay un dragón dormido en plena calle principal. Todo el mundo trabaja en susurros, incluido el pregonero.
wrongturn-village-royal-wrongturn = Wrongturn de la Reina
    .about = Una vez la reina paró aquí a preguntar el camino. Todo lo que tocó, miró o esquivó se vende como recuerdo.
wrongturn-village-new-wrongturn = Nuevo Wrongturn
    .about = Fundado el martes. La pintura está fresca y las tradiciones ancestrales se inventan según hacen falta.
wrongturn-village-old-wrongturn = Wrongturn Viejo
    .about = Nadie baja de los noventa. Todos creen que son tus abuelos y que nunca les escribes.
wrongturn-village-wrongturn-on-wheels = Wrongturn sobre Ruedas
    .about = El pueblo entero va en carretas y lleva tres generaciones buscando dónde estacionar.
wrongturn-village-wrongturn-bottom = Wrongturn del Pantano
    .about = Se hunde dos dedos al día. A las tiendas se entra por la chimenea, y todo está en liquidación.
wrongturn-village-wrongturn-in-the-clouds = Wrongturn de las Nubes
    .about = Se soltó en un vendaval. Ya tiraron por la borda todo lo que pesaba, y ahora te miran las botas.
wrongturn-village-wrongturn-cheddar = Minas de Wrongturn
    .about = Un pueblo minero sobre la última gran veta de queso. Es la moneda, el ladrillo y el único tema de conversación.
wrongturn-village-wrongturn-retreat = Wrongturn del Retiro
    .about = Un remanso de paz para esbirros jubilados. Todos se esfuerzan mucho en no acechar, no soltar carcajadas y no tocar la palanca.
wrongturn-village-wrongturn-prophecy = Wrongturn de la Profecía
    .about = Llevaban mil años esperando al Elegido. Pasó uno esta mañana y se llevó todo lo bueno.
wrongturn-village-perfectly-normal-wrongturn = Wrongturn Normalísimo
    .about = Cada vecino son tres mapaches con gabardina. Cada uno cree que los demás son personas de verdad.
wrongturn-village-wrongturn-hollow = Wrongturn de las Ánimas
    .about = Todos son fantasmas y nadie se ha dado cuenta. Si se les cae todo de las manos, es por la humedad.
wrongturn-village-wrongturn-potteries = Wrongturn de las Vasijas
    .about = El último héroe rompió todas las vasijas del pueblo buscando monedas. Acaban de terminar de pegarlas. No te quitan ojo de las manos.
wrongturn-village-wrongturn-harbour = Puerto Wrongturn
    .about = Unos piratas encallaron a seiscientos kilómetros de la costa, y el capitán todavía no admite ningún error.
wrongturn-village-wrongturn-in-the-whale = Wrongturn de la Ballena
    .about = Se lo tragó entero hace unos años. Es húmedo, pero hay buenas escuelas y llega mercancía con cada bostezo.
wrongturn-village-wrongturn-players = Wrongturn del Telón
    .about = El pueblo es un decorado y los vecinos son los suplentes. Creen que vienes a escribir la crítica.
wrongturn-village-wrongturn-academy = Wrongturn de los Magos
    .about = Aquí acaban los magos expulsados. Todo está un poco encantado, y los muebles opinan.
wrongturn-village-wrongturn-festival = Wrongturn en Fiestas
    .about = Hoy es la Gran Fiesta de la Cebolla. Ayer también. Nadie sabe cómo pararla, y no pueden más.
wrongturn-village-wrongturn-borough = Wrongturn del Trámite
    .about = Hace falta un permiso para todo, incluso para pedir un permiso. A los vecinos les parece divertidísimo.
wrongturn-village-wrongturn-wool = Wrongturn de las Ovejas
    .about = Las ovejas son mayoría, son dueñas de casi todo y hay que consultarles cada venta.
wrongturn-village-wrongturn-crater = Wrongturn del Cráter
    .about = Está dentro de un volcán apagadísimo. Ese ruido son las tuberías. Aquí siempre ha hecho este calor.
wrongturn-village-wrongturn-frost = Wrongturn de las Nieves
    .about = Hace tanto frío que las palabras se congelan al salir. Ahora empiezan a derretirse las discusiones del invierno pasado.
wrongturn-village-wrongturn-in-the-fog = Wrongturn de la Niebla
    .about = Hace cuarenta años que nadie ve nada. Todo se vende de oídas y a tientas.
wrongturn-village-east-and-west-wrongturn = Wrongturn de Acá y de Allá
    .about = Una raya lo divide desde una pelea por una empanada. Todas las tiendas están sobre la raya, y los tenderos también.
wrongturn-village-wrongturn-pond = Wrongturn de la Charca
    .about = Una bruja los convirtió a todos en ranas. Se les pasó hace una semana, pero hay costumbres que cuesta dejar.
wrongturn-village-wrongturn-best-kept = Wrongturn con Encanto
    .about = Hoy llega, de incógnito, el jurado del concurso al Pueblo Más Bonito. Todo el mundo te trata sospechosamente bien.
wrongturn-village-wrongturn-midnight = Wrongturn de Medianoche
    .about = Un pueblo de vampiros que lo han dejado y se han pasado al tomate. Van por el noveno día y están de maravilla.
wrongturn-village-wrongturn-patents = Wrongturn de las Patentes
    .about = Todos son inventores y nadie tiene cejas. La rueda se espera para un año de estos.
wrongturn-village-wrongturn-tutorial = Wrongturn Tutorial
    .about = Se construyó para enseñar lo básico a los héroes novatos, y nunca vino ninguno. Se mueren por explicarte cómo funciona una puerta.
wrongturn-village-wrongturn-toll = Wrongturn del Peaje
    .about = La fila para cruzar el puente de un trol lleva tanto tiempo quieta que ya tiene escuela y alcalde. No te cueles.
wrongturn-village-wrongturn-lost-property = Wrongturn de los Objetos Perdidos
    .about = Aquí van a parar todos los calcetines, llaves y paraguas del mundo. Los vecinos llegaron igual, y esperan que alguien los reclame.
wrongturn-village-wrongturn-hive = Wrongturn de la Colmena
    .about = Ahora mandan las abejas y, la verdad, nunca funcionó mejor. Las noticias importantes se dan bailando.
wrongturn-village-wrongturn-last-stop = Wrongturn Última Parada
    .about = Está al lado del Señor Oscuro, un vecino encantador que siempre te recibe los paquetes. ¿Por qué lo preguntas?

wrongturn-need-weapon = Arma
    .about = Una espada, un arco, algo con un extremo peligroso. Hasta ahora te las arreglas con un palo.
wrongturn-need-ability-training = Entrenamiento
    .about = Un maestro que te enseñe un golpe devastador, a ser posible para esta tarde.
wrongturn-need-armour = Armadura
    .about = Saliste a salvar el mundo con la ropa de dormir.
wrongturn-need-shield = Escudo
    .about = Algo que ponerte delante. La próxima mazmorra es casi toda flechas.
wrongturn-need-healing-potion = Poción Curativa
    .about = Te queda un punto de vida y hay algo que no deja de pitar.
wrongturn-need-antidote = Antídoto
    .about = Te envenenaron hace tres praderas y duele a cada paso.
wrongturn-need-magic-spell = Hechizo
    .about = Fuego, hielo o rayos. Te da igual, mientras salga hacia el otro lado.
wrongturn-need-bed-for-the-night = Cama para la Noche
    .about = Ocho horas en una posada lo curan todo, hasta la petrificación.
wrongturn-need-mount = Montura
    .about = Un noble corcel. Vienes a pie desde la otra punta del mapa.
wrongturn-need-map = Mapa
    .about = Uno que diga dónde está la Torre Oscura o, al menos, dónde te equivocaste.
wrongturn-need-party-member = Acompañante
    .about = Una curandera, un ladrón, un forastero taciturno: cualquiera que camine en fila detrás de ti.
wrongturn-need-side-quest = Misión Secundaria
    .about = Un encargo sencillo y bien pagado. El fin del mundo puede esperar.
wrongturn-need-save-point = Punto de Guardado
    .about = Un sitio donde guardar la partida. Llevas once horas.
wrongturn-need-dungeon-key = Llave de Mazmorra
    .about = Puedes matar a un dragón, pero una puertecita de madera te supera.
wrongturn-need-boat = Barco
    .about = El otro continente está ahí enfrente, y tú no puedes cruzar ni un charco.
wrongturn-need-airship = Dirigible
    .about = A estas alturas todos los héroes serios tienen uno, y la gente empieza a murmurar.
wrongturn-need-bigger-bag = Mochila Más Grande
    .about = Llevas noventa y nueve unidades de todo y acabas de encontrar un sombrero precioso.
wrongturn-need-curse-removal = Quitamaldiciones
    .about = Te probaste un anillo que había en una tumba. No sale, y tararea.
wrongturn-need-revival = Resurrección
    .about = Tu mago se desmayó hace dos pueblos y ya empieza a pesar.
wrongturn-need-ancient-lore = Saber Ancestral
    .about = Un anciano sabio que conozca el punto débil del villano y vaya al grano.
wrongturn-need-disguise = Disfraz
    .about = Tienes que burlar a la guardia del castillo, y tu peinado se ve desde el espacio.
wrongturn-need-lantern = Linterna
    .about = En la próxima cueva no se ve nada, y algo dijo «hola».
wrongturn-need-rations = Provisiones
    .about = Comida para un viaje largo. Últimamente comes lo que encuentras en los barriles.
wrongturn-need-repairs = Reparaciones
    .about = La legendaria espada irrompible de tus antepasados está en dos pedazos.
wrongturn-need-lucky-charm = Amuleto
    .about = Un anillo o un talismán que te haga un poquito mejor en todo.
wrongturn-need-summon = Invocación
    .about = Un espíritu poderoso que venga cuando lo llames y pelee por ti.
wrongturn-need-monster-repellent = Repelente de Monstruos
    .about = No puedes dar seis pasos por la hierba alta sin un combate.
wrongturn-need-explosives = Explosivos
    .about = Viste una pared con una grieta y no piensas en otra cosa.

wrongturn-mannerism-secret = Podrías decirlo todo como si fuera un secreto peligroso.
wrongturn-mannerism-old-friends = Podrías jurar que conoces a tu cliente de toda la vida.
wrongturn-mannerism-assistant = Podrías consultarlo todo con un ayudante que nadie más ve.
wrongturn-mannerism-tears = Podrías emocionarte hasta las lágrimas con tu propia mercancía.
wrongturn-mannerism-titles = Podrías hablar de ti en tercera persona, y con títulos.
wrongturn-mannerism-proverb = Podrías inventar un refrán para cada ocasión.
wrongturn-mannerism-first-day = Podrías estar en tu primer día e ir leyendo el manual.
wrongturn-mannerism-next-door = Podrías repetir cuánto mejor es tu tienda que la de al lado.
wrongturn-mannerism-name-wrong = Podrías llamar a tu cliente por un nombre distinto cada vez.
wrongturn-mannerism-closing = Podrías estar a un minuto de cerrar, todo el rato.
wrongturn-mannerism-hero-yourself = Podrías haber salvado el mundo en tus tiempos, y mejor.
wrongturn-mannerism-mother = Podrías ir repitiendo lo que tu madre grita desde la trastienda.
wrongturn-mannerism-haggle = Podrías regatear, pero al revés.
wrongturn-mannerism-narrate = Podrías narrar lo que haces, con mucho dramatismo.
wrongturn-mannerism-hiding = Podrías esconder algo tras el mostrador sin ningún disimulo.
wrongturn-mannerism-question = Podrías contestar siempre a la pregunta anterior.
wrongturn-mannerism-dream = Podrías haber visto todo esto en un sueño, con algunos errores.
wrongturn-mannerism-tax-inspector = Podrías sospechar que tu cliente viene a revisarte los impuestos.
wrongturn-mannerism-apologise = Podrías pedir perdón a la mercancía cada vez que hables de venderla.
wrongturn-mannerism-excited = Podrías no caber en ti de la emoción: es la primera vez que entra alguien.

wrongturn-remark-accepted-good =
    { $turn ->
        [0] Funciona. En la tienda no se lo explican.
        [1] Era todo verdad.
        [2] Una ganga, contra toda lógica.
        [3] Hasta trae los tornillitos.
        [4] Tiene que haber trampa. No hay trampa.
        [5] En algún lugar, un señor oscuro siente un escalofrío.
        [6] Da rabia, pero es justo lo que hacía falta.
        [7] Está claro que en la tienda cometieron un error terrible.
        [8] Los bardos ya le están buscando rima.
       *[9] Funciona mejor que quien lo compró.
    }
wrongturn-remark-accepted-bad =
    { $turn ->
        [0] Ha empezado a hacer tictac.
        [1] No se admiten devoluciones.
        [2] Bien mirado, toda la oferta era una advertencia.
        [3] La mochila empieza a echar humo.
        [4] En el pueblo, alguien tapia una tienda desde dentro.
        [5] El recibo solo dice «Perdón».
        [6] Los pájaros abandonan la comarca.
        [7] Conque por eso lo guardaban en un barril de arena.
        [8] Un buitre se ha unido al grupo.
       *[9] A lo lejos, alguien baila detrás de un mostrador.
    }
wrongturn-remark-accepted-neutral =
    { $turn ->
        [0] No hace nada, pero con qué elegancia.
        [1] Quedará de maravilla en un estante.
        [2] Bueno, brillar, brilla.
        [3] La mochila parece más llena.
        [4] Dará conversación. Poca.
        [5] Alguien cumplirá años pronto.
        [6] No hace daño, ni ninguna otra cosa.
        [7] Estar, está.
        [8] La expedición gana un poco en decoración.
       *[9] Algún día sujetará una puerta.
    }
wrongturn-remark-declined-good =
    { $turn ->
        [0] Ay. Era de verdad.
        [1] Hará muy feliz a otra persona.
        [2] Mejor no pensarlo.
        [3] Lo compra un pastor que pasaba. Hoy es emperador.
        [4] Habrá noches sin dormir por esto.
        [5] Por una vez, en una tienda decían la verdad.
        [6] Ahora nivela una mesa coja.
        [7] Desde entonces vale el triple.
        [8] A quien lo compró después le hicieron una estatua.
       *[9] Desconfianza, uno; heroísmo, cero.
    }
wrongturn-remark-declined-bad =
    { $turn ->
        [0] Detrás de la tienda explota algo.
        [1] Por un pelo.
        [2] Sigue a la venta, y sigue gruñendo.
        [3] Pasan los bomberos a toda prisa, rumbo al pueblo.
        [4] Al siguiente cliente todavía lo están buscando.
        [5] Donde estaba la tienda hay ahora unas vistas preciosas.
        [6] Mamá tenía razón sobre los desconocidos.
        [7] Primero lo rebajan; luego lo reducen entre cuatro.
        [8] En la tienda suspiran y vuelven a ponerse los guantes gruesos.
       *[9] El Señor Oscuro ha encargado dos. Bien.
    }
wrongturn-remark-declined-neutral =
    { $turn ->
        [0] Quien no arriesga se queda igual.
        [1] El estante de casa sigue vacío.
        [2] Solo pierde la moda.
        [3] Vuelve a la vitrina.
        [4] La historia ni se entera.
        [5] El polvo vuelve a cubrirlo.
        [6] Una cosa menos que limpiar.
        [7] Ni pena ni gloria.
        [8] Gana una mención en la feria del pueblo.
       *[9] El mundo sigue girando, más o menos como antes.
    }

wrongturn-ending-success = ## ¡Misión cumplida!
wrongturn-ending-failure = ## La misión fracasa, y de qué manera.
wrongturn-ending-zero = ## El mundo lo salvó otra persona.
wrongturn-ending-purchase =
    { $quoted ->
        [true] { $adventurer } prueba lo que le vendió { $npc }:
       *[false] { $adventurer } prueba lo que le vendió { $npc }.
    }
wrongturn-ending-word =
    { $success ->
        [true] { $adventurer } prueba con una palabra que oyó en una tienda.
       *[false] { $adventurer } prueba, con mucho aplomo, una palabra que oyó mal en una tienda.
    }

wrongturn-telling-success-1 = En lo alto de la Torre Oscura ya no queda esperanza.
    .aftermath = El Señor Oscuro se había preparado para todas las armas del mundo. Para esto, no. El reino se salva y { $village } sube los precios.
    .question = ¿Cómo es posible que funcionara?
wrongturn-telling-success-2 = El dragón toma aire. Queda tiempo para una sola idea.
    .aftermath = El dragón soñaba con algo así desde que era un huevo. Da a cambio todo su tesoro, libera el reino y pregunta por dónde se va a { $village }.
    .question = ¿Para qué lo quiere el dragón?
wrongturn-telling-success-3 = La Puerta de las Eras solo se abre ante Lo Profetizado, y los sabios ya probaron todo lo razonable.
    .aftermath = Clic. Nueve siglos de estudios van discretamente a la basura, y la universidad se muda a { $village }.
    .question = ¿Qué decía en realidad la profecía?
wrongturn-telling-success-4 = Diez mil esqueletos marchan sobre la capital. El ejército acaba de recordar que tenía un compromiso.
    .aftermath = A un esqueleto le da un ataque de risa. Se contagia. A media tarde se han desarmado todos y el reino está a salvo, aunque cruje al pisarlo.
    .question = ¿Qué les hizo tanta gracia?
wrongturn-telling-success-5 = La Reina Bruja ha alcanzado su forma final, con once barras de vida y coro propio.
    .aftermath = Las once barras se vacían de golpe. El coro se queda a media sílaba. Los creadores del mundo prometen corregirlo en el próximo parche.
    .question = ¿Cuál era su único punto débil, y por qué?
wrongturn-telling-success-6 = La luna se cae. Está tan cerca que ya se le ve la cara que pone.
    .aftermath = La luna frena, se sonroja y vuelve a subir. Las mareas pasan años un poco tímidas.
    .question = ¿Qué ponen los astrónomos en el informe?
wrongturn-telling-success-7 = El kraken tiene la flota real en sus ocho brazos y busca dónde dejarla.
    .aftermath = El kraken lo suelta todo para fijarse mejor. Hoy tiene una tiendita en { $village }, y jamás ha tenido lo que le piden.
    .question = ¿Qué vende el kraken?
wrongturn-telling-success-8 = El Nigromante plantea tres acertijos. { $adventurer } falla dos y no oye el tercero.
    .aftermath = No es la respuesta, pero es tan superior a la respuesta que el Nigromante se hace polvo por respeto.
    .question = ¿Cuál era el acertijo?
wrongturn-telling-success-9 = A la Máquina del Fin del Mundo le quedan diez segundos, y el botón de apagado se quitó para ahorrar.
    .aftermath = Algo hace clonc. La Máquina tiembla, recapacita y se pone a tostar pan, bastante bien.
    .question = ¿A quién le toca cuidarla ahora?
wrongturn-telling-success-10 = { $adventurer } está en el calabozo más hondo del Rey Trasgo. Los guardias le quitaron todo lo que parecía útil.
    .aftermath = Al amanecer, la puerta está abierta, los guardias han formado una orquesta y el Rey Trasgo se ha disculpado por escrito.
    .question = ¿Qué pasó esa noche?
wrongturn-telling-success-11 = El Gigante de Hielo ha traído un invierno sin fin. La Espada del Verano acaba de partirse.
    .aftermath = El Gigante se acuerda de su abuelita y se derrite ahí mismo. La primavera llega de golpe, y { $village } le pasa la factura a todo el mundo.
    .question = ¿Cómo era su abuelita?
wrongturn-telling-success-12 = El Emperador de las Sombras conoce todos los trucos de los héroes. Ha leído todas las leyendas, dos veces.
    .aftermath = Pide un momento para consultarlo. Sigue consultándolo. El reino se aleja de puntillas y vive feliz para siempre.
    .question = ¿Cómo logran los bardos que esto suene heroico?

wrongturn-telling-failure-1 = En lo alto de la Torre Oscura, la victoria está al alcance de la mano.
    .aftermath = El ruido se oye en tres reinos. Hasta el Señor Oscuro pregunta si están todos bien. Empiezan mil años de tinieblas, y { $village } lamenta no admitir devoluciones.
    .question = ¿Qué salió mal primero, y qué salió mal después?
wrongturn-telling-failure-2 = El dragón duerme como un tronco. Solo hay que pasar sin hacer ruido.
    .aftermath = Nadie sabía que eso pudiera sonar tan fuerte. Se despierta el dragón, y otros seis que todo el mundo tomaba por colinas.
    .question = ¿Cómo sonó?
wrongturn-telling-failure-3 = El Rey Demonio se ha rendido. El tratado está sobre la mesa y solo falta tener un detalle con él.
    .aftermath = En su cultura, es lo peor que se le puede hacer a alguien. Vuelve la guerra, y ahora es personal.
    .question = ¿Qué significaba exactamente?
wrongturn-telling-failure-4 = El Cristal del Alba, que sostiene el cielo, tiene un rasguño diminuto. Casi ni hace falta arreglarlo.
    .aftermath = Ahora hay once mil Cristales del Alba. El cielo se sostiene con palos, por turnos.
    .question = ¿Quién barre, y qué va diciendo?
wrongturn-telling-failure-5 = A la Reina Bruja le queda un punto de vida. Bastaría una corriente de aire.
    .aftermath = Se cura del todo y sube de nivel. Pregunta de dónde salió eso, y ahora le fían en { $village }.
    .question = ¿Cuál es su próximo pedido?
wrongturn-telling-failure-6 = Los ejércitos de la luz forman al alba y esperan a que { $adventurer } dé la señal.
    .aftermath = Entienden que es la señal de irse a casa. Los ejércitos de las tinieblas esperan una hora por cortesía y luego pasan sin llamar.
    .question = ¿Cómo se le explica esto a la Reina?
wrongturn-telling-failure-7 = El portal al Inframundo está casi cerrado. Le falta un empujoncito.
    .aftermath = Ahora el portal tiene dos carriles. { $village } se queda con el puesto de refrescos.
    .question = ¿Qué es lo primero que sale?
wrongturn-telling-failure-8 = El Señor Oscuro se pisó la capa y cuelga de las almenas por un dedo.
    .aftermath = No se sabe bien cómo, pero han intercambiado posiciones. El Señor Oscuro se porta muy bien al respecto y conquista el mundo.
    .question = Otra vez, y despacio: ¿cómo fue?
wrongturn-telling-failure-9 = Han convencido al volcán de no entrar en erupción. Solo pide un momento de calma.
    .aftermath = El reino es ahora bastante más cálido y queda algo más mar adentro. La garantía no cubre volcanes.
    .question = ¿Qué cubre la garantía?
wrongturn-telling-failure-10 = Apareció el príncipe perdido, y basta un conjuro sencillo para que deje de ser rana.
    .aftermath = El príncipe sigue siendo rana. Los demás, también. Las fuerzas del mal toman el poder y tienen que mirar dónde pisan.
    .question = ¿Qué tal se adapta la gente?
wrongturn-telling-failure-11 = { $adventurer } se ha colado en la fortaleza con un disfraz perfecto. Un guardia aburrido le pide el pase.
    .aftermath = El guardia también fue una vez de compras a { $village }, y no lo ha superado. Toca todas las campanas del edificio.
    .question = ¿Qué le vendieron al guardia?
wrongturn-telling-failure-12 = El mal ancestral queda sellado para siempre y ya pasan los créditos. Hay tiempo para celebrarlo un poco.
    .aftermath = Los créditos se detienen. Los créditos retroceden. El mal ancestral sale a ver qué fue eso, y se queda.
    .question = ¿A quién le echa la culpa el pueblo?

wrongturn-telling-zero-1 = Al pie de la Torre Oscura, { $adventurer } encuentra banderines y a un señor barriendo.
    .aftermath = Dice que lo arregló todo el jueves alguien que no se paró a comprar en { $village }. A lo mejor queda pastel.
    .question = ¿Quién fue, y a qué se dedica ahora un héroe?
wrongturn-telling-zero-2 = { $adventurer } abre de una patada el salón del trono, y le piden la entrada.
    .aftermath = Es un museo desde la primavera. En la tienda de recuerdos tienen todo lo de la lista.
    .question = ¿De quién es la estatua del vestíbulo?
wrongturn-telling-zero-3 = El camino a la Torre Oscura está cortado por un desfile.
    .aftermath = En la primera carroza, con una medalla, va el caballo que { $adventurer } dejó atado a la entrada de { $village }.
    .question = ¿Cómo lo hizo el caballo?
wrongturn-telling-zero-4 = { $adventurer } recibe una carta. Es de casa.
    .aftermath = «Tesoro: como tardabas tanto, fui yo a hablar con él. Está muy arrepentido. Abrígate».
    .question = ¿Qué le dijeron al Señor Oscuro?
wrongturn-telling-zero-5 = { $adventurer } llega a la cueva del dragón y encuentra un aviso clavado en la entrada.
    .aftermath = Vino un inspector por lo de las salidas de incendios. El Mal queda clausurado hasta nuevo aviso.
    .question = ¿Qué más decía el informe?
wrongturn-telling-zero-6 = La pitonisa mira a { $adventurer }, mira la profecía y la pone del derecho.
    .aftermath = Ah. Hablaba de la casa de al lado. La vecina salió un momento y lo resolvió antes de comer.
    .question = ¿Cómo es la verdadera Elegida?
wrongturn-telling-zero-7 = Algo pequeño adelanta a { $adventurer } a toda velocidad, de espaldas y sin armadura, y atraviesa una pared.
    .aftermath = Once minutos después repican las campanas de todo el reino. Es un nuevo récord.
    .question = ¿Qué partes de la misión se saltó?
wrongturn-telling-zero-8 = Las puertas de la fortaleza están abiertas. Dentro están regañando a alguien.
    .aftermath = Llegó antes una excursión escolar. Los de cuarto han derrocado al Emperador de las Sombras, y ahora tienen que hacer una redacción.
    .question = ¿Qué aprendieron hoy los de cuarto?
wrongturn-telling-zero-9 = { $adventurer } llega a la batalla final y encuentra un prado y un ganso.
    .aftermath = El ganso lleva la corona del Señor Oscuro. Nadie vio lo que pasó, y nadie piensa preguntar.
    .question = Bueno, ¿y qué pasó?
wrongturn-telling-zero-10 = En la posada, un bardo estrena una canción sobre cómo se salvó el mundo. { $adventurer } escucha con modestia.
    .aftermath = Tiene cuarenta estrofas. En la treinta y uno se ve a alguien a lo lejos, de compras.
    .question = ¿Cómo dice esa estrofa?
wrongturn-telling-zero-11 = La Torre Oscura está más oscura que de costumbre. Los esbirros esperan fuera, sentados en cajas.
    .aftermath = Una auxiliar de Contabilidad descubrió que conquistar el mundo nunca sería rentable. Le han dado una plaquita.
    .question = ¿Qué hacen ahora los esbirros?
wrongturn-telling-zero-12 = { $adventurer } se cruza con una carreta que vuelve de la Torre Oscura cubierta de guirnaldas.
    .aftermath = El carretero solo iba a entregar unas cebollas, pero una cosa llevó a la otra. Si alguien quiere subir, va hasta { $village }.
    .question = ¿Cómo llevó una cosa a la otra?
