wrongturn-computer-pitch =
    { $turn ->
        [0] “{ $need }”? Nunca tivemos. O que você quer é isto: **{ $goods }**.
        [1] “{ $need }”? Acabou agorinha, faz onze anos. Mas veja só: **{ $goods }**.
        [2] “{ $need }”? Ninguém quer isso de verdade. O que todos querem é isto: **{ $goods }**.
        [3] “{ $need }”! Claro! Não. Mas tenho isto: **{ $goods }**.
        [4] “{ $need }”? Não desde o incidente. Apresento a você: **{ $goods }**.
        [5] “{ $need }”? Isso é coisa de cidade grande. Aqui a gente confia nisto: **{ $goods }**.
        [6] “{ $need }”, você diz. Eu entendi outra coisa e já embrulhei: **{ $goods }**.
       *[other] “{ $need }”? Quase. Por pouco. Praticamente a mesma coisa: **{ $goods }**.
    } { $claim }
wrongturn-event-new-word = -# A loja está sob nova direção, e com outra palavra secreta.
wrongturn-clues = Dicas
