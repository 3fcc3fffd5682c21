wildpath-line = 🤖 { $first }
    .unmarked = { $first }
    .two = 🤖 { $first } { $second }

wildpath-companion-1 = Yesca
    .text = Vive de encender fuegos, a veces incluso a propósito.
wildpath-companion-2 = Pluma
    .text = Vino solo a tomar notas, y siempre acaba en medio.
wildpath-companion-3 = Centeno
    .text = Salió de casa a comprar sal, hace nueve años.
wildpath-companion-4 = Brújula
    .text = Ha sobrevivido a tres naufragios, y solo causó uno.
wildpath-companion-5 = Centavo
    .text = Debe dinero en cada pueblo que queda atrás, así que prefiere seguir adelante.
wildpath-companion-6 = Enebro
    .text = Conoce un remedio para todo. Casi siempre es sopa.
wildpath-companion-7 = Almena
    .text = Vigilaba una torre, hasta que se llevaron la torre.
wildpath-companion-8 = Dedal
    .text = Arregla abrigos, cerraduras y disputas, todo a la misma tarifa.
wildpath-companion-9 = Pestillo
    .text = No puede ver una puerta sin tomárselo como algo personal.
wildpath-companion-10 = Ascua
    .text = Lleva una carta para alguien, y ya no recuerda para quién.
wildpath-companion-11 = Sandalias
    .text = Camina hacia un santuario que se mudó hace años.
wildpath-companion-12 = Tuétano
    .text = Cocinaba para un ejército, y por eso el ejército volvió a casa.

wildpath-line-strong-1 = Agarro algo que normalmente se levanta entre dos y lo hago girar.
wildpath-line-strong-2 = Bajo el hombro y apunto a un metro detrás de ti.
wildpath-line-strong-3 = Te agarro del cuello de la ropa y busco una pared.
wildpath-line-strong-4 = Me apoyo en la columna que tienes al lado hasta que empieza a darme la razón.

wildpath-line-swift-1 = Voy por la izquierda. Cuando te das cuenta, ya fui por la derecha.
wildpath-line-swift-2 = Doy tres pasos por la pared y bajo con las rodillas por delante.
wildpath-line-swift-3 = Te lanzo el abrigo a la cara y llego justo detrás.
wildpath-line-swift-4 = Empiezo una frase delante de ti y la termino a tu espalda.

wildpath-line-clever-1 = Miro con horror por encima de tu hombro. Por algo es el truco más viejo del mundo.
wildpath-line-clever-2 = Retrocedo, cojeando, por el único tramo de suelo que no aguanta a dos.
wildpath-line-clever-3 = Te doy la punta de una cuerda. Deberías preguntar a qué está atada la otra.
wildpath-line-clever-4 = Me rindo de todo corazón y te pongo la zancadilla mientras nos damos la mano.

wildpath-line-smart-1 = Llevo todo el día viendo cómo cuidas esa rodilla. Voy a la rodilla.
wildpath-line-smart-2 = Hago un breve cálculo en el que entran la pendiente, la roca y tú.
wildpath-line-smart-3 = Espero a tener el sol justo detrás, y solo entonces avanzo.
wildpath-line-smart-4 = Esto lo leí en un libro. En la siguiente lámina sales en el suelo.

wildpath-line-passionate-1 = Grito el nombre de cada persona que perdí, y con el último me lanzo.
wildpath-line-passionate-2 = Te digo lo que pienso de ti, y los puños ponen los puntos y las comas.
wildpath-line-passionate-3 = Voy hacia ti cantando la canción que prohibieron en mi tierra.
wildpath-line-passionate-4 = Hice una promesa, y estás justo en medio.

wildpath-line-tough-1 = Camino hacia ti. Haz lo que quieras: yo sigo caminando.
wildpath-line-tough-2 = Te cedo el primer golpe, y luego me toca.
wildpath-line-tough-3 = Te rodeo con los dos brazos y rodamos cuesta abajo.
wildpath-line-tough-4 = Zanjo la discusión con la frente.

wildpath-line-precise-1 = Elijo una piedrita entre cientos y espero a que parpadees.
wildpath-line-precise-2 = Corto una sola correa: la que sostiene todo lo demás.
wildpath-line-precise-3 = Suelto el aire, cuento hasta dos y lanzo adonde vas a estar.
wildpath-line-precise-4 = En tu guardia hay un hueco del ancho de una moneda. Tengo una moneda.

wildpath-line-crazy-1 = Le prendo fuego a mi sombrero y voy a darte un abrazo.
wildpath-line-crazy-2 = Me dejo caer sobre ti desde una altura que nadie con juicio vigilaría.
wildpath-line-crazy-3 = No tengo plan, así que no hay forma de que lo veas venir.
wildpath-line-crazy-4 = Muerdo. Las reglas las discutimos después.

wildpath-line-desperate-1 = Me queda una buena embestida, y la gasto en ti.
wildpath-line-desperate-2 = Lanzo un puñado de tierra y voy detrás, a gatas.
wildpath-line-desperate-3 = Te veo doble, así que apunto al medio.
wildpath-line-desperate-4 = Me duele todo. No veo por qué no compartirlo.
wildpath-line-desperate-5 = Me caigo, con todas mis fuerzas, en tu dirección.
wildpath-line-desperate-6 = Golpeo con el brazo que todavía obedece.

wildpath-line-remark-1 = «No te muevas».
wildpath-line-remark-2 = «Esta no era mi primera idea».
wildpath-line-remark-3 = «Que alguien me cuide la bolsa».
wildpath-line-remark-4 = «Lo pedí por las buenas».
wildpath-line-remark-5 = «Que no se entere mi madre».
wildpath-line-remark-6 = «Una vez funcionó».
wildpath-line-remark-7 = «Podríamos estar almorzando».
wildpath-line-remark-8 = «Avísame si duele».
wildpath-line-remark-9 = «A la cuenta de tres. Tres».
wildpath-line-remark-10 = «Luego me lo devuelves».
wildpath-line-remark-11 = «Miren y aprendan».
wildpath-line-remark-12 = «Pido perdón por adelantado».

wildpath-line-defend-1 = Me agacho y lo oigo pasar con un trozo de mi solapa.
wildpath-line-defend-2 = Pongo un árbol de por medio, y ahí lo mantengo.
wildpath-line-defend-3 = Tropiezo en el momento justo, y siempre diré que fue a propósito.
wildpath-line-defend-4 = Lo paro con la bolsa. Ahí iba mi cena.
wildpath-line-defend-5 = Vi moverse tu sombra antes que a ti.
wildpath-line-defend-6 = Me aparto y dejo que sigas sin mí.
wildpath-line-defend-7 = Levanto una nube de polvo y te dejo peleando con ella.
wildpath-line-defend-8 = Me agarras del abrigo. Quédate con el abrigo.
wildpath-line-defend-9 = Me tiro al suelo y ruedo hasta que se acaba el ruido.
wildpath-line-defend-10 = Le salgo al paso, y lo notamos tú y yo hasta en las muelas.
wildpath-line-defend-11 = Grito tan fuerte que pierdes el hilo.
wildpath-line-defend-12 = Salto a una rama y espero arriba, con los pies encogidos.
wildpath-line-defend-13 = Da en la cuchara que llevo en el bolsillo. Le debo la vida a esa cuchara.
wildpath-line-defend-14 = Retrocedo por un hueco en el que solo quepo yo.
wildpath-line-defend-15 = Eso ya me lo hicieron una vez, y tomé apuntes.
wildpath-line-defend-16 = Me agacho a atarme la bota, y todo ocurre por ahí arriba.

wildpath-line-retort-1 = «¿Eso era para mí?»
wildpath-line-retort-2 = «Hoy no».
wildpath-line-retort-3 = «Mi abuela lo hacía mejor».
wildpath-line-retort-4 = «Me lo apunto».
wildpath-line-retort-5 = «Demasiado cerca para mi gusto».
wildpath-line-retort-6 = «¿Ya terminaste?»
wildpath-line-retort-7 = «¡Esos modales!»
wildpath-line-retort-8 = «Hazlo otra vez. No, mejor no».

wildpath-line-prepare-1 = Recorro el terreno dos veces y anoto todas las salidas.
wildpath-line-prepare-2 = Entierro algo útil y cuento los pasos.
wildpath-line-prepare-3 = Subo a lo alto y observo quién va adónde.
wildpath-line-prepare-4 = Hago vendas con una camisa, por si vienen días peores.
wildpath-line-prepare-5 = Me relleno el abrigo de corteza hasta que suena como una puerta.
wildpath-line-prepare-6 = Tiendo un hilo con cascabeles donde lo encuentren los pies.
wildpath-line-prepare-7 = Encuentro un hueco justo de mi tamaño y no se lo digo a nadie.
wildpath-line-prepare-8 = Me siento a repasar todo lo que tengo. Una cosa me da una idea.

wildpath-line-mend-1 = Le pongo una venda bien apretada y decido no volver a mirarlo.
wildpath-line-mend-2 = Muerdo una correa y devuelvo el hueso a su sitio.
wildpath-line-mend-3 = Musgo, saliva y palabrotas. Es un viejo remedio familiar.
wildpath-line-mend-4 = Robo una hora de sueño, con un ojo abierto.
wildpath-line-mend-5 = Lo coso con un punto de cruz impecable.
wildpath-line-mend-6 = Me bebo lo que estaba reservando y vuelvo a sentir los pies.

wildpath-line-block-1 = Para este día lo guardaba.
wildpath-line-block-2 = Me cuesta todo lo que tenía en reserva, pero me levanto.
wildpath-line-block-3 = Le das a lo que dejé ahí para que le dieras.
wildpath-line-block-4 = Me quedo inmóvil hasta que te lo crees.
wildpath-line-block-5 = Un dedo más a la izquierda y esta historia sería más corta.
wildpath-line-block-6 = Aquí no, y así no.

wildpath-line-reach-1 = Me acerco paseando, con la vista muy fija en otra cosa.
wildpath-line-reach-2 = Con eso alguien podría hacerse daño. Me gustaría elegir quién.
wildpath-line-reach-3 = Le pongo el pie encima y pregunto si alguien perdió algo.
wildpath-line-reach-4 = Me lanzo de cabeza; del aterrizaje ya me ocuparé.
wildpath-line-reach-5 = Ahí está, sin nadie que le dé cariño. Le tiendo la mano.
wildpath-line-reach-6 = Yo lo vi primero, y no pienso perderlo de vista.

wildpath-line-tackle-1 = Lo estudio por tres lados y pruebo por el cuarto.
wildpath-line-tackle-2 = Me ato una cuerda a la cintura y le doy a alguien la otra punta.
wildpath-line-tackle-3 = Me arremango. Ya se ha salido bastante con la suya.
wildpath-line-tackle-4 = Averiguo cómo lo hizo la última persona, para no hacer lo mismo.
wildpath-line-tackle-5 = Pruebo lo más obvio, por si nadie lo ha probado.
wildpath-line-tackle-6 = Tomo mucho impulso y cierro los ojos.
wildpath-line-tackle-7 = Avanzo palmo a palmo, comprobando cada palmo.
wildpath-line-tackle-8 = Vacío la mochila en el suelo. Algo de aquí tiene que servir.

wildpath-line-explore-1 = Me adelanto a explorar, hasta la primera cosa que se mueva.
wildpath-line-explore-2 = Busco huellas y cuento cuántas vuelven.
wildpath-line-explore-3 = Pido silencio y escucho. ¿Qué es eso?
wildpath-line-explore-4 = Trepo a lo más alto que hay para ver qué se acerca.
wildpath-line-explore-5 = Toco justo lo que tiene aspecto de que no hay que tocarlo.
wildpath-line-explore-6 = Saludo en voz alta, a ver qué contesta.
wildpath-line-explore-7 = Busco lo que alguien se haya molestado en esconder.
wildpath-line-explore-8 = Miro hacia atrás. Hace rato que nadie lo hace.

wildpath-line-parley-1 = Muestro las manos vacías y te pregunto qué quieres del grupo.
wildpath-line-parley-2 = Parto mi pan en dos y te ofrezco el trozo más grande.
wildpath-line-parley-3 = Pregunto quién te envía y te miro los pies mientras contestas.
wildpath-line-parley-4 = Te saludo como si te conociera de toda la vida, a ver si me sigues el juego.
wildpath-line-parley-5 = Pregunto cuánto costaría tenerte de nuestro lado.
wildpath-line-parley-6 = Pregunto de qué tiene miedo la gente por aquí.
wildpath-line-parley-7 = Te cuento una verdad sobre el grupo y te pido otra a cambio.
wildpath-line-parley-8 = Pregunto el camino, y luego pregunto por qué dudaste.

wildpath-line-routed-1 = Lo último que vemos es una nube de polvo, cada vez más pequeña.
wildpath-line-routed-2 = Hay una rendición, y la acepto antes de que nadie lo piense mejor.
wildpath-line-routed-3 = Una buena cuerda y un árbol grueso zanjan el asunto por ahora.
wildpath-line-routed-4 = Acordamos que esto nunca pasó y nos vamos en direcciones opuestas.
wildpath-line-routed-5 = Todo acaba en un largo resbalón y un chapuzón lejano.
wildpath-line-routed-6 = La pelea se acaba, sin más. Dejo un poco de agua a mano.

wildpath-line-overcome-1 = Eso ya no molestará a nadie.
wildpath-line-overcome-2 = Falta un buen empujón, y lo pongo yo.
wildpath-line-overcome-3 = Me guardo un pedacito de recuerdo.
wildpath-line-overcome-4 = Al final no era para tanto.

## Directing. The computer has not read the action, so each of these must fit any.

# After a success that turns up no secret.
wildpath-line-question-1 = ¿Qué te ha costado eso?
wildpath-line-question-2 = ¿Quién te enseñó eso?
wildpath-line-question-3 = ¿Quién te ha visto hacerlo?
wildpath-line-question-4 = ¿Qué notas que nadie más ha notado?
wildpath-line-question-5 = ¿Cuándo lo intentaste por última vez, y cómo acabó?
wildpath-line-question-6 = ¿A quién del grupo miras primero?
wildpath-line-question-7 = ¿Qué ha estado a punto de salir mal?
wildpath-line-question-8 = ¿Qué te callarás cuando lo cuentes?
wildpath-line-question-9 = ¿Quién sentiría orgullo de ti ahora mismo?
wildpath-line-question-10 = ¿A qué te recuerda este lugar?
wildpath-line-question-11 = ¿Qué oyes, ahora que está hecho?
wildpath-line-question-12 = ¿Quién ha ayudado sin querer?
wildpath-line-question-13 = ¿Qué acabas de descubrir sobre ti?
wildpath-line-question-14 = ¿Qué rastro deja?
wildpath-line-question-15 = ¿Qué promesa has forzado con eso?
wildpath-line-question-16 = ¿Qué temías que pasara?
wildpath-line-question-17 = ¿Qué dices entre dientes?
wildpath-line-question-18 = ¿Qué parte ha sido pura suerte?
wildpath-line-question-19 = ¿Quién decía siempre que no podrías?
wildpath-line-question-20 = ¿Qué pequeña cosa te guardas de esto?
wildpath-line-question-21 = ¿Qué se ve distinto desde aquí?
wildpath-line-question-22 = ¿Por quién lo has hecho en realidad?
wildpath-line-question-23 = ¿Qué esperas que el resto no haya visto?
wildpath-line-question-24 = ¿Qué empiezas a sospechar?

# When it stops an action: alone, or after the opponent's own line.
wildpath-line-wrong-1 = ¿Qué has pasado por alto?
wildpath-line-wrong-2 = ¿Qué cede en el peor momento?
wildpath-line-wrong-3 = ¿Qué te hace dudar?
wildpath-line-wrong-4 = ¿Quién se te pone en medio?
wildpath-line-wrong-5 = Casi funciona. ¿Qué lo estropea?
wildpath-line-wrong-6 = ¿Qué pasa en su lugar?
wildpath-line-wrong-7 = ¿Qué te distrae?
wildpath-line-wrong-8 = ¿Qué resulta no ser lo que parecía?
wildpath-line-wrong-9 = Llegas un instante tarde. ¿Por qué?
wildpath-line-wrong-10 = ¿Qué vieja costumbre te traiciona?
wildpath-line-wrong-11 = ¿Qué desearías haber traído?
wildpath-line-wrong-12 = No sale según el plan. ¿A qué le echas la culpa?

# An attack by any NPC, whose name is shown above it. $target is a character.
wildpath-line-trouble-1 = De pronto todo gira en torno a { $target }. ¿Qué se avecina?
wildpath-line-trouble-2 = Un amago hacia un lado, y luego de lleno a por { $target }.
wildpath-line-trouble-3 = Cada vez queda menos sitio para { $target }. ¿Qué estorba?
wildpath-line-trouble-4 = Una larga mirada a { $target } encuentra un punto débil. ¿Cuál?
wildpath-line-trouble-5 = Aquí llega un truco reservado para { $target }.
wildpath-line-trouble-6 = Lo primero que hay suelto sale volando hacia { $target }. ¿Qué es?
wildpath-line-trouble-7 = Un movimiento rápido, para dejar a { $target } sin ayuda.
wildpath-line-trouble-8 = Mucho silencio, y luego mucho ruido, justo al lado de { $target }.

# A character has been defeated in an adventure.
wildpath-line-down = Un tropiezo, no el final. La próxima escena es un nuevo comienzo.
