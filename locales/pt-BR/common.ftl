### Glossary. The reader is "você". Roles are titles, and nothing else shows a player's gender.
###
### host anfitrião · table mesa · random table tabela · board painel · sheet ficha · seat lugar · move jogada
### game jogo, or partida for one playing · thread tópico · recap crônica · chapter capítulo · pace ritmo · by post por post
### Adventurer Aventureiro · Mayor Prefeito · NPC NPC · Need Pedido · village vila · guess palpite · decoy isca
### Director Mestre · desk escudo · action ação · reaction reação · difficulty dificuldade · complication complicação
### asset trunfo · challenge desafio · prop objeto · follow-up sequência (verb: emendar) · twist desviar
### killing blow golpe fatal · is defeated cai · watching de olho · on guard em guarda · away ausente
### ability habilidade, always a noun: Força, Rapidez, Astúcia, Inteligência, Paixão, Resistência, Precisão, Loucura
### A built-in name that can join the cast is singular and has no article, so that it can follow a preposition.
### convict degredado · killer assassino · piece pedaço · whisper sussurro · backstage bastidores

erased-text = (apagado)
button-cancel = Cancelar
face-alt = O rosto de { $name }
face-field = Emoji
    .hint = Um emoji qualquer, para ficar antes do nome.
face-not-an-emoji = Um rosto é um único emoji, como 🦊. Escolha no teclado ou cole: um nome entre dois-pontos ou um emoji do servidor não serve.
picture-alt = Uma imagem da cena
