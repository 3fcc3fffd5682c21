### Spanish for both Spain and Latin America: tú and ustedes, and no regional words. Only a role's title has a gender.
###
### host anfitrión · table mesa · a game partida · board tablero · sheet ficha · seat asiento · lobby sala · move jugada
### recap crónica · chapter capítulo · pace ritmo, by post en diferido · computer la máquina, jugador automático · random table tabla · DM MD
### Adventurer Aventurero · Mayor Alcalde · NPC PNJ · Need Necesidad · card carta · hat sombrero · decoy señuelo
### Director Director · action acción · reaction reacción · difficulty dificultad · complication complicación
### asset ventaja · follow-up jugada extra · challenge desafío · prop, item objeto · killing blow golpe mortal
### ability habilidad, always a noun: Fuerza, Rapidez, Astucia, Inteligencia, Pasión, Resistencia, Precisión, Locura
### killer asesino · piece fragmento · whisper susurro · backstage entre bastidores · press pulsar

erased-text = (borrado)
button-cancel = Cancelar
face-alt = La cara de { $name }
face-field = Emoji
    .hint = Un emoji cualquiera, que irá delante del nombre.
face-not-an-emoji = Una cara es un solo emoji, como 🦊. Elígelo en el teclado o pégalo: no sirve un nombre entre dos puntos ni un emoji del servidor.
picture-alt = Una imagen de la escena
