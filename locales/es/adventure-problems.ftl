adventure-problem-at = Línea { $line }: { $problem }
adventure-problem-nearest = { $problem } ¿Querías decir «{ $nearest }»?
adventure-problem-more = Hay más problemas. Corrige primero estos.
adventure-problem-too-big = El archivo ocupa más de { $limit } KB. Acórtalo o quita las imágenes.
adventure-problem-not-utf8 = El archivo no es texto UTF-8. Guárdalo como Markdown o texto sin formato, con la codificación UTF-8.
adventure-problem-too-many =
    { $what ->
        [characters] Una aventura puede tener como máximo { $limit } personajes.
        [cast] Una aventura puede tener como máximo { $limit } PNJ, desafíos y objetos.
        [scenes] Una aventura puede tener como máximo { $limit } escenas.
       *[endings] Una aventura puede tener como máximo { $limit } finales.
    }
adventure-problem-long-line = Esta línea tiene más de { $limit } caracteres. Acórtala, o quítala si es una imagen.
adventure-problem-long-text = Este texto tiene { $length } caracteres, y el límite es { $limit }.
adventure-problem-long-name = Este nombre tiene { $length } caracteres, y el límite es { $limit }.
adventure-problem-open-comment = Esta nota no se cierra. Termínala con «-->».
adventure-problem-no-title = Falta el título. Empieza el archivo con una línea como «# Mi aventura».
adventure-problem-before-title = Esto está antes del primer encabezado, donde nadie lo leerá. Muévelo o bórralo.
adventure-problem-no-scene = No hay ninguna escena. Añade un encabezado «## Scene: …» y, debajo, «- goal: …».
adventure-problem-no-ending = No hay ningún final. Añade un encabezado «## Ending: …».
adventure-problem-no-omen = No hay ningún presagio. Pon al menos uno bajo «## Omens».
adventure-problem-no-goal = Esta escena no tiene objetivo. Añade «- goal: …» con el nombre de un PNJ, un desafío o un objeto.
adventure-problem-no-name = Aquí falta un nombre.
adventure-problem-no-text = Aquí falta el texto que se va a contar.
adventure-problem-heading = «{ $heading }» no es uno de los encabezados (Questions, Character, NPC, Challenge, Prop, Scene, Omens, Ending).
adventure-problem-heading-form = Escribe «{ $heading }» con la forma «{ $right }».
adventure-problem-key = Aquí, cada viñeta empieza por «{ $first }:» o «{ $second }:».
adventure-problem-cast-key = «{ $key }:» va bajo un PNJ, un desafío o un objeto.
adventure-problem-scene-key = «{ $key }:» va bajo una escena.
adventure-problem-stray-bullet = Bajo este encabezado solo va texto. Quita la viñeta.
adventure-problem-no-bullet = Cada pregunta o presagio es una línea que empieza por «- ».
adventure-problem-stray-secret = Una línea con «>» es un secreto, y va bajo un PNJ, un desafío o un objeto.
adventure-problem-late-text = La descripción va justo bajo el encabezado. Mueve allí esta línea, únela a la anterior o, si es un secreto, empiézala con «>».
adventure-problem-brackets = Las habilidades van en un solo paréntesis, al final del encabezado.
adventure-problem-ability = «{ $ability }» no es una habilidad.
adventure-problem-same-ability = La habilidad «{ $ability }» aparece dos veces.
adventure-problem-ability-count = Un personaje tiene { $count } habilidades, entre paréntesis tras el nombre y separadas por una coma.
adventure-problem-mark = «{ $mark }» no significa nada aquí. La única marca entre llaves es «{"{target}"}».
adventure-problem-stray-target = «{"{target}"}» solo funciona tras «acts:» o «reacts:».
adventure-problem-same-name = El nombre «{ $name }» ya se usa en la línea { $first }.
adventure-problem-figure = Ningún PNJ, desafío u objeto se llama «{ $name }». Cada uno tiene su encabezado, y cada línea nombra solo a uno.
adventure-problem-destination = Ninguna escena ni final se llama «{ $name }».
adventure-problem-character-enters = El nombre «{ $name }» es de un personaje jugador. Una escena solo trae PNJ, desafíos y objetos.
adventure-problem-enters-twice = Esta escena nombra «{ $name }» dos veces. Un objetivo no necesita una línea «with:».
adventure-problem-never-enters = Ninguna escena nombra «{ $name }». Añade a alguna una línea «with:» o «goal:».
adventure-problem-backwards = Las flechas solo van hacia delante, y la escena «{ $name }» no está después de esta.
adventure-problem-stray-arrow = Solo un objetivo o el último presagio puede llevar una flecha.
adventure-problem-omen-to-scene = El último presagio debe llevar a un final, y esta flecha lleva a una escena.
adventure-problem-unreached = Nada lleva a «{ $name }». Pon a un objetivo anterior la flecha «-> { $name }».
