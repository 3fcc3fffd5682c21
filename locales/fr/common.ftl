### Glossary. host: hôte. table: table. board: plateau. sheet: fiche. seat: place. lobby: accueil. channel: salon.
### thread: fil. DM: MP. pace: rythme. recap: récit. chapter: chapitre. computer player: robot. a server's tables: listes.
### Adventurer: Aventurier. Mayor: Maire. NPC: PNJ. Need: Besoin. hat: chapeau. pitch: boniment. decoy: leurre.
### Director: MJ. round: manche. action, réaction, difficulté, complication. asset: atout. challenge: obstacle. prop: objet.
### follow-up: suite. killing blow: coup fatal. defeated: hors jeu. killer: tueur. piece: fragment. convict: bagnard.
### whisper: murmure. backstage: coulisses. ability: talent, always a noun so that nothing agrees with it:
### Force, Vitesse, Ruse, Savoir, Passion, Endurance, Précision, Folie.
### Say "tu". Put a no-break space before : ; ! ? and inside « ». Never put "à", "de" or "que" before a name: it may start with a vowel or "Le".

erased-text = (effacé)
button-cancel = Annuler
face-alt = Portrait : { $name }
face-field = Emoji
    .hint = Un emoji au choix, placé devant le nom.
face-not-an-emoji = Un visage, c’est un seul emoji, comme 🦊. Choisis-le au clavier ou colle-le : un nom entre deux-points ou un emoji du serveur ne convient pas.
picture-alt = Une image de la scène
