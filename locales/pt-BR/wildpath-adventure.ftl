wildpath-lobby-choose = Escolha um personagem abaixo, ou aperte **{ BOARD("wildpath-button-join") }** para criar o seu.
wildpath-menu-ready-made = Escolha um personagem…
wildpath-your-question = Uma pergunta sobre o seu personagem. Nada espera pela resposta, mas a história pode voltar a ela.
wildpath-button-answer = Responder
wildpath-form-answer = Sua resposta
    .hint = Invente. Uma frase basta.
wildpath-answer-noted = Anotado. A mesa ouve a sua resposta quando a história começar.

wildpath-enters-as-goal = **{ $name }** (🚩 objetivo)
wildpath-goals = Objetivo: { $goals }
wildpath-omens-left = Presságios restantes: { $count }
wildpath-scene-over =
    { $won ->
        [true] Objetivo cumprido: **{ $name }**. A história segue.
       *[false] A história segue.
    }
wildpath-scene-is = Cena { $number }: { $title }
wildpath-scene-reached = A cena atual: **{ $title }**
wildpath-ending-was = Final: { $title }
wildpath-secret-comes-out = Um segredo vem à tona
wildpath-two-secrets =
    { $first }
    { $second }
wildpath-goals-weakened = Um coração a menos: { $goals }
wildpath-omen =
    { $left ->
        [0] O último presságio
        [1] Um presságio. Mais um, e será tarde
       *[other] Um presságio
    }
wildpath-book-recalled = Uma velha resposta volta, para **{ $name }**.
wildpath-about-goals = Aperte **{ BOARD("wildpath-button-act") }** e vá atrás de um 🚩 objetivo, na força, na lábia ou na esperteza. Tudo o mais que você superar o enfraquece. **{ BOARD("wildpath-button-done") }** encerra sua rodada; se nenhum objetivo caiu, vem um presságio.
wildpath-about-answering =
    { $pace ->
        [voice] Se a história perguntar algo, invente em voz alta. Nada fica esperando.
       *[other] Se a história perguntar algo, invente com **{ BOARD("wildpath-button-say") }**. É de graça, e nada fica esperando.
    }

wildpath-role-goal = 🚩 Objetivo
wildpath-role-lead = Superar enfraquece o objetivo
wildpath-last-action = É a sua última ação, e tirar um ❤️ de um oponente custa duas. Uma ainda basta para um obstáculo pequeno ou um objeto.
wildpath-plan-press-on = Tirar um ❤️ de um oponente
    .hint = Uma complicação, mas nunca em aliado ou objeto.

wildpath-advice-adventure = A aventura monta a primeira cena quando você apertar **{ BOARD("wildpath-button-begin") }**. Daí em diante, aqui aparece o que fazer.
wildpath-next-secret = A mesa conquistou isto (**{ $name }**):
wildpath-next-way = Esta cena acabou. A seguir: **{ $title }**
wildpath-next-omen = Nenhum objetivo caiu na última rodada, então é hora de um presságio:
wildpath-next-reaction = Deixe passar quase tudo. Para impedir esta ação (**{ $name }**):
wildpath-next-action = Encrenca (**{ $name }**):
wildpath-button-tell-secret = Contar o segredo
wildpath-button-next-scene =
    { $ending ->
        [true] Contar o final
       *[false] Próxima cena
    }
wildpath-button-tell-omen =
    { $last ->
        [true] Contar o último presságio
       *[false] Contar um presságio
    }
wildpath-button-act-line =
    { $free ->
        [true] Narrar (grátis)
       *[false] Jogar (custa 1)
    }
wildpath-button-react-line = Impedir (custa 1)
wildpath-script = Roteiro
    .hint = Só você vê isto. Use o que quiser: a história é sua. A fala de um NPC, ou qualquer reação, custa 1 dificuldade.
wildpath-menu-secret = Contar um segredo…
wildpath-menu-act-line = Agir com uma fala…
wildpath-menu-react-line = Reagir com uma fala…
wildpath-menu-recall = Retomar uma resposta…
wildpath-menu-next-scene = Seguir agora para…
wildpath-confirm-ending = Isso encerra a história agora, e não dá para desfazer.

wildpath-help-adventures =
    Uma aventura é uma história em cenas, de cerca de uma hora. Escolha um personagem, e o resto se conta pelo caminho.

    - Cada cena tem um 🚩 **objetivo**, ou vários à escolha. Superem um, e a história segue por ali.
    - Aperte **{ BOARD("wildpath-button-act") }** e diga o que você faz: lutar, se esgueirar, pechinchar, cantar. Cada complicação tira um ❤️, e os segredos saem junto com os corações.
    - Tudo o mais que vocês superarem na cena tira um ❤️ dos objetivos.
    - Uma rodada em que nenhum objetivo cai traz um ⏳ **presságio**. O último encerra a história, e não acaba bem.
    - Se a história perguntar algo, responda com **{ BOARD("wildpath-button-say") }**, ou não. Nada espera.
    - Se o seu personagem cair, ele volta na cena seguinte.

    Se você mestra, **{ BOARD("button-sheet") }** mostra o que fazer em seguida, e **{ wildpath-script }**, a cena inteira.
    .title = Wildpath: aventuras
