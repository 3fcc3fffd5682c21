asylum-idea-the-harbourmaster = Capitán del Puerto
    .text = Recibe cada barca con un registro, anota tu nombre y deja la regla preparada para tacharlo.
    .acts-1 = Comprueba cómo se escribe tu nombre y destapa la tinta roja.
    .acts-2 = «Aquí figuras como baja», dice, y agarra el bichero para que cuadre.
    .acts-3 = Observa que tu amarre no es reglamentario, y trae un ancla.
    .reacts-1 = «Sin permiso, no». ¿Qué te confisca?
    .reacts-2 = Gira el registro. Ya está todo anotado, con fecha de ayer. ¿Cómo acaba la entrada?
    .grudge-1 = «Por tu culpa hice un borrón».

asylum-idea-mother-cinder = Madre Rescoldo
    .text = Tiene un fuego, una olla y una palabra amable para quien llega. Nunca ha necesitado un segundo plato.
    .acts-1 = «Estás tiritando, criatura. Arrímate a la olla. Más».
    .acts-2 = Te pellizca la mejilla, luego el brazo, y va por el cucharón grande.
    .acts-3 = Te envuelve en un mantón tibio. Huele a laurel, y se ata por arriba.
    .reacts-1 = «Antes de cenar, no», dice, y vuelves a tener seis años. ¿Qué habías hecho aquella vez?
    .reacts-2 = Levanta la tapa, y huele igual que en casa. ¿A qué?
    .grudge-1 = «Con todo lo que he hecho por ti».

asylum-idea-hither-and-yon = Acá y Allá
    .text = Uno te da conversación. Al otro no lo ves hasta que importa.
    .acts-1 = Acá pregunta si has visto a su hermano. Mira justo por encima de tu hombro.
    .acts-2 = Uno te cuenta un chiste largo. El otro es el remate.
    .acts-3 = Acá avanza sonriendo. Allá ya está a gatas detrás de tus rodillas.
    .reacts-1 = Con uno habría funcionado. ¿Dónde estaba el otro?
    .reacts-2 = Alguien te toca el hombro. Sabes que no debes mirar. ¿Por qué miras?
    .grudge-1 = «Yo te he perdonado. Mi hermano no».

asylum-idea-old-thirty-year = Don Perpetua
    .text = Dos veces tuvo el amuleto entero, y las dos dejó ir la barca. Le gusta esto.
    .acts-1 = Te enseña la isla, y deja para el final su precipicio favorito.
    .acts-2 = Cavó este foso en su noveno año. Le alegra tanto que por fin venga alguien.
    .acts-3 = «Le tomarás cariño a esto», dice, y se ocupa de que te quedes.
    .reacts-1 = «Cada primavera lo intenta alguien». Señala dónde están ahora. ¿Dónde?
    .reacts-2 = Cuenta hasta tres, y la isla hace lo de siempre a esta hora. ¿Qué?
    .grudge-1 = «Mi primer rasguño en once años. Me interesas».

asylum-idea-the-bellringer = La Campanera
    .text = Cuando elige a alguien toca una vez, por jugar limpio. Acabas de oírla.
    .acts-1 = Una nota clara, muy lejos. Luego otra, nada lejos.
    .acts-2 = Cuenta hasta cien, por jugar limpio. Empezó ayer.
    .acts-3 = Esta vez la campana no suena. Lleva el badajo en la otra mano.
    .reacts-1 = Toca junto a tu oído. ¿Qué se te borra de la cabeza?
    .reacts-2 = «No has avisado», dice. «Así no vale».
    .grudge-1 = Por ti, después de lo que hiciste, toca dos veces.

asylum-idea-a-starving-convict = Un Preso Famélico
    .text = Llegó en la barca anterior, con un plan muy parecido al tuyo.
    .acts-1 = Se ha comido el cinturón y una bota. Te mira como miraba a la bota.
    .acts-2 = Te huele una miga, y sale de las rocas hecho todo codos.
    .reacts-1 = «Ese era también mi plan», dice. ¿En qué le falló?
    .reacts-2 = Se pone de perfil, y lo pierdes de vista.
    .grudge-1 = «Me quedaba tan poco, y tuviste que estropearlo».

asylum-idea-the-judge = Su Señoría
    .text = Condenó a media isla antes de acabar en ella, y opina que fue demasiado blando.
    .acts-1 = Ha revisado tu caso, y se pone un trapo negro de birrete.
    .acts-2 = «Orden», dice. El mazo antes era parte de un templo.
    .acts-3 = Ha tomado juramento a doce cangrejos. No deliberan mucho.
    .reacts-1 = «Denegado». ¿Con qué fundamento?
    .reacts-2 = Menciona lo único que no salió en tu juicio. ¿Qué es?
    .grudge-1 = «Y se añade un cargo por desacato».

asylum-idea-limpet = Lapa
    .text = Pequeña, gris y paciente. Esa roca no estaba ahí hace un momento.
    .acts-1 = Te sientas en una roca. La roca te abraza.
    .acts-2 = Algo pequeño y gris te sujeta el tobillo, y sube la marea.
    .acts-3 = Tu hatillo lleva todo el día pesando más. Ahora suelta el aire.
    .reacts-1 = Esa sí era una roca. ¿Quién te ha visto?
    .reacts-2 = Lapa espera. Pasa una hora. ¿Qué te hace desistir?
    .grudge-1 = La desconchaste. Te sigue desde entonces, palmo a palmo.

asylum-idea-the-ash-walker = Caminante de Ceniza
    .text = Una costra blanca de pies a cabeza, que baja del cráter cuando el humo sopla hacia aquí.
    .acts-1 = Unas huellas blancas cruzan la arena negra hacia ti. Siguen apareciendo.
    .acts-2 = Abre los brazos. Le brillan las grietas.
    .acts-3 = Se inclina como para decirte algo, y exhala el cráter entero.
    .reacts-1 = Se le cae un trozo de costra de la cara. ¿A quién crees reconocer?
    .reacts-2 = Gira el viento, y todo es blanco. ¿Qué oyes ahí dentro?
    .grudge-1 = Aún lleva la marca que le hiciste, y viene a dejarte la suya.

asylum-idea-gentleman-jory = Leandro el Fino
    .text = Todavía se afeita cada mañana. Lamenta muchísimo todo esto.
    .acts-1 = «Mil perdones», dice, afilando la navaja. «¿Es mal momento?»
    .acts-2 = Tiende su capa sobre un charco para que pases. El charco es un pozo.
    .acts-3 = Primero llega su tarjeta, con orla negra y tu nombre bien escrito.
    .reacts-1 = Tiene la bondad de fingir que no ha visto nada. ¿Qué fue tan bochornoso?
    .reacts-2 = «Tú primero», dice. «Insisto». Sin saber cómo, estás fuera.
    .grudge-1 = «Era mi última camisa buena. Esta vez no lo lamento».

asylum-idea-the-tide-sisters = La Hermandad de la Marea
    .text = Se quedan con todo lo que el mar deja en su playa. Estás en su playa.
    .acts-1 = «Lo trajo el mar», dice una. «Es nuestro», dice otra. Agarran una pierna cada una.
    .acts-2 = La red sale de la arena a tu alrededor, y tiran de ella cantando.
    .acts-3 = Te fuiste tierra adentro. Han movido la playa.
    .reacts-1 = Llega una ola, como por encargo. ¿Qué les deja a los pies?
    .reacts-2 = Te enseñan algo que el mar trajo la semana pasada. ¿De qué lo conoces?
    .grudge-1 = «Lo que nos hiciste, la marea te lo devuelve».

asylum-idea-a-lookout = Un Vigía
    .text = Un muchacho sobre una columna, con dos dedos en la boca, tomando aire para silbar.
    .acts-1 = Silba dos veces. A tu alrededor, las ruinas se ponen de pie.
    .acts-2 = Tiene un montón de piedras ahí arriba, y todo el día libre.
    .reacts-1 = «Que te estoy viendo». ¿Qué más te ha visto hacer?
    .reacts-2 = Solo se lleva los dedos a la boca y levanta las cejas.
    .grudge-1 = «Te voy a acusar».

asylum-idea-the-last-warder = Último Carcelero
    .text = Los demás se fueron a casa hace años. Nadie le avisó, y sigue haciendo la ronda.
    .acts-1 = «Se apagan las luces», dice, y blande el farol.
    .acts-2 = Estás fuera de tu celda. Cayó al mar hace años, y piensa devolverte a ella.
    .acts-3 = Hace el recuento, le sobra una cabeza y descuelga cuatro kilos de llaves.
    .reacts-1 = «¡A formar!» Y tu cuerpo obedece. ¿Dónde lo aprendió?
    .reacts-2 = Va contra el artículo cuarenta y uno. ¿Qué dice ese artículo?
    .grudge-1 = «Agresión a un funcionario. Te quedas sin postre».

asylum-idea-smiling-nan = Nana Sonrisas
    .text = Quiere ser tu aliada. Lleva encima un recuerdo de cada alianza anterior.
    .acts-1 = Te ha hecho un collar de la amistad. Quiere ponértelo ella misma.
    .acts-2 = «Déjate caer, que yo te sujeto. Así se crea confianza».
    .acts-3 = Admira tu oreja izquierda, y le busca un hueco en su pulsera.
    .reacts-1 = «¡Con lo bien que nos llevamos!» Ya lleva puesto algo tuyo. ¿Qué?
    .reacts-2 = Se empeña en ayudar. ¿Cómo lo echa a perder?
    .grudge-1 = «Nuestra primera pelea», dice. La sonrisa no se ha movido.

asylum-idea-the-prophet-of-the-vent = Profeta de la Fumarola
    .text = La montaña le dice a quién quiere. Últimamente está muy habladora.
    .acts-1 = Pega la oreja al suelo, asiente y te mira como para felicitarte.
    .acts-2 = Profetiza que te golpeará una piedra. Ha traído la piedra.
    .acts-3 = «Solo quiere hablar contigo», dice, arrastrándote montaña arriba.
    .reacts-1 = La montaña retumba. «Dice que no». ¿A qué te suena a ti?
    .reacts-2 = Se lo revelaron el martes, y ha tomado una precaución. ¿Cuál?
    .grudge-1 = «A ti no te pidió la montaña. Esto ya es cosa mía».

asylum-idea-the-dogs = La Jauría
    .text = Trajeron a los perros para vigilar a los presos, y ahora trabajan por su cuenta.
    .acts-1 = Uno deja un palo a tus pies. Mientras lo miras, los demás toman posiciones.
    .acts-2 = Han cavado un hoyo, y no es para un hueso. No para uno solo.
    .acts-3 = Ni un ladrido. Lo dejaron al hacerse profesionales.
    .reacts-1 = Te lo olieron hace una hora. ¿Qué se llevan corriendo?
    .reacts-2 = Mandan al cachorro. Tiene una oreja levantada. ¿Cuánto aguantas?
    .grudge-1 = Delante va el que cojea por tu culpa. Tiene tu rastro.

asylum-idea-the-mason = Maestro Albañil
    .text = Reconstruye las ruinas muro a muro, casi siempre alrededor de alguien que duerme.
    .acts-1 = Te despierta una paleta. El muro te llega al pecho, y está perfectamente a nivel.
    .acts-2 = Te mide, mide un hueco del muro y toma el cincel. El hueco se queda como está.
    .acts-3 = «Cuidado con la cabeza», dice, un rato después de soltar el dintel.
    .reacts-1 = Hay un muro en medio. Antes no estaba. ¿Qué ha quedado del otro lado?
    .reacts-2 = Chasquea la lengua. «¿Quién te ha hecho esta chapuza?» ¿Qué parte se viene abajo?
    .grudge-1 = «A los demás les dejo ventana. A ti, después de aquello, no».

asylum-idea-the-apothecary = La Boticaria
    .text = Conoce todas las plantas de la isla, y le encantaría saber qué opinas de esta.
    .acts-1 = «¿Dirías que amarga, o que hormiguea? Sin prisa. Tienes como un minuto».
    .acts-2 = Echa unas hojas a tu fuego, se aparta del humo y abre el cuaderno.
    .acts-3 = «Un pinchacito», dice a cuarenta pasos, y levanta la cerbatana.
    .reacts-1 = Mira el reloj. «Más o menos ahora». ¿Qué parte se te duerme?
    .reacts-2 = Hay tres boticarias, y dicen que es normal. ¿Qué más ves?
    .grudge-1 = «Reacción hostil. Doblamos la dosis».

asylum-idea-a-toll-keeper = Un Cobrador de Peaje
    .text = Tiene un tablón, un barranco y un garrote, y con eso ha hecho carrera.
    .acts-1 = Espera a que estés a medio cruzar, y anuncia las nuevas tarifas.
    .acts-2 = No has usado el tablón. Eso tiene recargo, y lo cobra con el garrote.
    .reacts-1 = «Eso se paga aparte». ¿Qué pide que no quieres darle?
    .reacts-2 = Cuelga el cartel de Cerrado, y hace como si no estuvieras.
    .grudge-1 = «Quien rompe, paga».

asylum-idea-the-innocent-man = Un Inocente
    .text = De verdad que no fue él. Diecinueve años sabiéndolo lo han convertido en el peor de todos.
    .acts-1 = Ya cumplió condena por un asesinato, y cree que le deben uno.
    .acts-2 = Te demuestra que es imposible que lo hiciera. Tú haces de víctima.
    .acts-3 = «¿Tú sí lo hiciste?», pregunta en voz baja. No hay respuesta buena.
    .reacts-1 = Te mira con la conciencia limpísima. ¿Qué pesa en la tuya?
    .reacts-2 = «Te equivocas de hombre», dice. Vuelve a ser verdad. ¿Cómo?
    .grudge-1 = «A ti tampoco te había hecho nada».

asylum-killer = Asesino
    .text = Lleva tanto tiempo en la isla que se le ha borrado el nombre.
    .acts-1 = Callan los pájaros. Luego los insectos. Luego, justo detrás de ti, los pasos.
    .acts-2 = Al despertar, alguien ha dibujado con cuidado tu contorno en la ceniza.
    .acts-3 = Han cambiado de sitio el camino por el que viniste.
    .acts-4 = Algo te ha estado siguiendo tras las columnas, y ya ni se molesta en esconderse.
    .acts-5 = Tu fuego se apaga, rama por rama.
    .acts-6 = Una piedrita cae a tus pies. Cuando levantas la vista, viene en camino el resto del muro.
    .acts-7 = Vuelves a contar las estatuas y sobra una.
    .acts-8 = Te arrodillas a beber, y en el agua hay dos reflejos.
    .acts-9 = Junto al sendero hay una fosa recién cavada, justo de tu medida.
    .acts-10 = De la niebla cae una red de cuerda mojada.
    .acts-11 = La única puerta de las ruinas se cierra, por dentro.
    .acts-12 = Oyes que te llaman por tu nombre, con dulzura, desde el borde del acantilado.
    .acts-13 = Al lado de tu manta, la arena toma aire.
    .acts-14 = Alguien te ha dejado un plato caliente en medio de un lugar muy llano y muy despejado.
    .acts-15 = El humo se abre un instante, y la distancia ya es la mitad.
    .acts-16 = Un aliento en la nuca, y olor a azufre y a soga vieja.
    .reacts-1 = La isla cuida de los suyos. ¿Cómo, esta vez?
    .reacts-2 = Presos mejores lo intentaron. ¿Qué dejó el último?
    .reacts-3 = Una ráfaga de ceniza, y nada está donde estaba. ¿Dónde estás?
    .reacts-4 = Todo sale según lo previsto, y por eso sabes que es una trampa. ¿Qué la dispara?
    .reacts-5 = Quien acaba de llegar comete siempre el mismo error. ¿Cuál?
    .reacts-6 = Una risa, desde otra parte. ¿Qué se te pasó por alto?
    .grudge-1 = Hiciste sangre, y aquí eso es presentarse.
    .grudge-2 = En esta isla nada olvida una herida.
    .grudge-3 = Debiste terminar lo que empezaste.
