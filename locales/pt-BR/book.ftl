wildpath-book-character = **{ $name }**, personagem de { $people }.
wildpath-book-line = { $first }
    .two = { $first } { $second }
wildpath-book-but = Mas: { $words }
wildpath-book-move =
    { $way ->
        [0] Vem então uma tentativa de **{ $actor }**.
        [1] Agora é com **{ $actor }**.
       *[2] Todos os olhares se voltam para **{ $actor }**.
    }
wildpath-book-move-on =
    { $way ->
        [0] Vem então uma tentativa de **{ $actor }**, com a mira em **{ $target }**.
        [1] Agora é entre **{ $actor }** e **{ $target }**.
       *[2] Todos os olhares se voltam para **{ $actor }**, e depois para **{ $target }**.
    }
wildpath-book-worked =
    { $way ->
        [0] Dá certo.
        [1] Nada fica no caminho.
       *[2] Tudo sai como planejado.
    }
wildpath-book-stopped =
    { $way ->
        [0] Mas não era para ser.
        [1] Mas a sorte tem outros planos.
       *[2] Mas tudo dá errado.
    }
wildpath-book-stopped-by =
    { $way ->
        [0] Mas com **{ $reactor }** não tem jeito.
        [1] Mas não dá em nada, por obra de **{ $reactor }**.
       *[2] Mas ninguém contava com **{ $reactor }**.
    }
wildpath-book-lapsed = Mas o momento passa.
wildpath-book-twist = Mas há uma reviravolta, a favor de **{ $name }**.
wildpath-book-setback =
    { $way ->
        [0] A coisa acaba mal para **{ $name }**.
        [1] Isso deixa marcas em **{ $name }**.
       *[2] As coisas pioram para **{ $name }**.
    }
wildpath-book-threat = Pode ser o fim para **{ $name }**.
wildpath-book-saved = No último instante, o golpe é desviado.
wildpath-book-defeat = E assim, tudo acaba para **{ $name }**.
wildpath-book-fate = E este foi o destino de **{ $name }**:
wildpath-book-ally = De agora em diante, dá para contar com **{ $name }**.
wildpath-book-cleared = Um obstáculo a menos: **{ $name }**. O caminho está livre.
wildpath-book-enter = Em cena: { $names }.
wildpath-book-exit = Não se sabe mais de **{ $name }**.
wildpath-book-back = De volta à cena: **{ $name }**.
wildpath-book-obstacle = No caminho: { $names }.
wildpath-book-prop = Ao alcance: { $names }.
wildpath-book-held = Agora nas mãos de **{ $holder }**: **{ $item }**.
wildpath-book-gift = De **{ $from }** para **{ $to }**: **{ $item }**.
wildpath-book-edge = É uma vantagem para **{ $name }**.
wildpath-book-edge-named = É uma vantagem para **{ $name }**: { $asset }.
wildpath-book-relief = Chega algum alívio para **{ $name }**.
wildpath-book-rest = O descanso faz efeito em { $names }.
wildpath-book-luck = A sorte está com **{ $name }**.
wildpath-book-no-luck = Nada de sorte para **{ $name }**.

asylum-book-showed =
    { $pieces ->
        [one] Um punho se abre, e na mão de **{ $name }** brilha um pedaço do amuleto.
       *[other] Um punho se abre, e na mão de **{ $name }** brilham { $pieces } pedaços do amuleto.
    }
asylum-book-slipped = Algo passa de **{ $from }** para **{ $to }**. Talvez ouro. Talvez nada.
asylum-book-stole = Dedos ligeiros vasculham os bolsos de **{ $target }**. O que encontram é segredo de **{ $thief }**.
asylum-book-spared = O fogo se abre diante de **{ $name }** e de seu ouro.
asylum-book-struck =
    { $fatal ->
        [true] A montanha inteira desaba sobre **{ $name }**.
       *[false] Chove pedra em brasa sobre **{ $name }**.
    }
asylum-book-last-words = **{ $name }**, no último suspiro
asylum-book-killer = Algo mais vive na ilha: **{ $name }**.
asylum-book-last-standing = A ilha silencia. O barqueiro não pergunta pelos outros, e o único lugar no barco vai para **{ $name }**.
asylum-book-passage = O único lugar no barco vai para **{ $name }**. Os outros olham até a vela sumir, e mais um pouco.

wrongturn-book-accepted = Negócio fechado.
wrongturn-book-declined = Há um recuo educado até a porta, e nenhuma venda.
wrongturn-book-word =
    { $verdict ->
        [none] A palavra por trás de tudo era **{ $word }**.
        [right] A palavra por trás de tudo era **{ $word }**, e ela não passou despercebida.
       *[other] A palavra por trás de tudo era **{ $word }**. A suspeita caiu sobre “{ $guess }”.
    }
wrongturn-book-goods-accepted = A compra na loja de { $npc }, a título de **{ $need }**: { $remark }
wrongturn-book-goods-declined = O que ficou na loja de { $npc }, a título de **{ $need }**: { $remark }
