wrongturn-title = Wrongturn
wrongturn-summary = Improviso cômico: um herói vai às compras numa vila que não tem nada do que um herói precisa. De 3 a 12 pessoas, ou 1 com computadores; de 15 a 45 minutos.
wrongturn-part-adventurer = Aventureiro
wrongturn-part-mayor = Prefeito
wrongturn-part-npc = NPC
wrongturn-cast-adventurer = { $count ->
    [one] **Aventureiro:** { $names }
   *[other] **Aventureiros:** { $names }
}
wrongturn-cast-mayor = { $count ->
    [one] **Prefeito:** { $names }
   *[other] **Prefeitos:** { $names }
}
wrongturn-cast-npc = { $count ->
    [one] **NPC:** { $names }
   *[other] **NPCs:** { $names }
}
wrongturn-earlier = { $name } (antes)
wrongturn-as-shopkeeper = { $name }, como { $shopkeeper }
wrongturn-described = **{ $name }.** { $about }
wrongturn-counted-need = { $copies ->
    [1] **{ $need }**
    [2] **{ $need }** (duas vezes)
   *[other] **{ $need }** ({ $copies } vezes)
}
wrongturn-rating-family = livre
    .meaning = para todas as idades
wrongturn-rating-teen = adolescente
    .meaning = no máximo uma malícia
wrongturn-rating-adult = adulto
    .meaning = só para maiores

wrongturn-button-join = Entrar como NPC
wrongturn-button-be-adventurer = Ser o Aventureiro
wrongturn-button-be-mayor = Ser o Prefeito
wrongturn-button-begin = Começar
wrongturn-button-words = Escrever palavras
wrongturn-button-numbers = Escrever números
wrongturn-button-detail = Adicionar detalhe
wrongturn-button-reroll = Outra vila
wrongturn-button-repeats = Trocar repetido
wrongturn-button-roll-need = Sortear de novo
wrongturn-button-visit = Visitar { $npc }
wrongturn-button-plan = Escolher o Pedido
wrongturn-button-offer = Anotar oferta
wrongturn-button-line-as-offer = Usar como minha oferta
wrongturn-button-redraw = Tirar outra palavra
wrongturn-button-nudge =
    { $again ->
        [true] Outra ideia
       *[false] Me dá uma ideia
    }
wrongturn-button-portrait = Retrato
wrongturn-button-guess = Dar palpite
wrongturn-button-no-guess = Sem palpite
wrongturn-button-clue =
    { $clue ->
        [1] Pedir uma dica
       *[other] Mais uma dica
    }
wrongturn-button-accept = Aceitar
wrongturn-button-decline = Recusar
wrongturn-button-close-enough = Tá valendo
wrongturn-button-reveal = Revelar
wrongturn-button-next-card = Próxima carta
wrongturn-button-reveal-early = Encerrar e revelar…
wrongturn-button-reveal-now = Encerrar e revelar

wrongturn-board-lobby = **Lobby: { $seated } na mesa**, cabem { $max }
wrongturn-board-premise = Um **Aventureiro** vai às compras. As outras pessoas são **NPCs**, com outra coisa para vender. O resto se aprende jogando.
wrongturn-board-more-players = { $missing ->
    [one] Falta { $missing } pessoa: aperte **{ BOARD("wrongturn-button-join") }**. Depois { $host } aperta **{ BOARD("wrongturn-button-begin") }**.
   *[other] Faltam { $missing } pessoas: aperte **{ BOARD("wrongturn-button-join") }**. Depois { $host } aperta **{ BOARD("wrongturn-button-begin") }**.
}
wrongturn-board-begin = Esperando { $host } apertar **{ BOARD("wrongturn-button-begin") }** quando todo mundo tiver entrado.
wrongturn-board-rating = Classificação: { $rating } ({ $meaning }).
wrongturn-board-mayor = { $numbersBy ->
    [mayor] O Prefeito é um NPC com algumas tarefas, e escreve as cartas.
   *[bot] O Prefeito é um NPC com algumas tarefas.
}
wrongturn-board-unclaimed = Os papéis que ninguém pegar são sorteados.
wrongturn-board-hat =
    {""}**Encham o chapéu**
    Cada NPC dá 2 ou 3 palavras secretas, e depois tira uma para montar a loja em torno dela.
wrongturn-board-words = Esperando { $npcs }: é só apertar **{ BOARD("wrongturn-button-words") }**.
wrongturn-board-computer-words = Os computadores estão pensando em palavras. As lojas já vão abrir.
wrongturn-board-numbers = Esperando { $mayor } escrever as cartas.
wrongturn-board-first-visit = { $count ->
    [one] **Por onde começar?** Falta { $count } loja
   *[other] **Por onde começar?** Faltam { $count } lojas
}
wrongturn-board-next-visit = { $count ->
    [one] **E agora, para onde?** Falta { $count } loja
   *[other] **E agora, para onde?** Faltam { $count } lojas
}
wrongturn-board-pick = Esperando { $adventurer }: escolha em que loja pedir { $need }.
wrongturn-board-visit = **Na loja de { $npc }**
wrongturn-board-scene = { $pace ->
    [voice] Esperando { $both }: façam a cena em voz alta.
   *[other] Esperando { $both }: façam a cena aqui no chat.
}
wrongturn-board-computer-pitch = { $npc } está fuçando embaixo do balcão…
wrongturn-board-choices = { $both ->
    [true] Esperando { $adventurer } fazer duas escolhas:
   *[false] Esperando { $adventurer } fazer mais uma escolha:
}
wrongturn-board-ready =
    {""}**Fim das compras**
    Esperando { $adventurer } virar a primeira carta. Depois disso, nenhuma oferta muda mais.
wrongturn-board-revealing = { $count ->
    [one] **Falta uma carta**
        Esperando { $name } virá-la e descobrir o destino do mundo.
   *[other] **Faltam { $count } cartas**
        Esperando { $name } virar a próxima.
}
wrongturn-board-no-adventurer =
    {""}**O Aventureiro foi embora**
    { $early ->
        [true] Esperando { $host }: dê o lugar a alguém que não viu nenhuma carta, ou aperte **{ BOARD("wrongturn-button-reveal-early") }** para terminar com o que está na mochila.
       *[false] Esperando { $host }: dê o lugar a alguém que não viu nenhuma carta, ou aperte **{ BOARD("wrongturn-button-reveal") }** para terminar com o que está na mochila.
    }
wrongturn-board-end =
    {""}**Agora é com vocês.** { $question }
    { $pace ->
        [voice] -# Guardem as melhores falas com `/game epilogue`. **{ BOARD("button-again") }** passa o papel de Aventureiro a outra pessoa.
       *[other] -# Para guardar as melhores falas, apertem **{ BOARD("button-epilogue") }**. **{ BOARD("button-again") }** passa o papel de Aventureiro a outra pessoa.
    }
wrongturn-board-end-alone =
    {""}**A última palavra é sua.** { $question }
    { $pace ->
        [voice] -# Se quiser, responda com `/game epilogue`. **{ BOARD("button-again") }** acha uma vila nova, e a sua turma pode ir junto.
       *[other] -# Se quiser responder, aperte **{ BOARD("button-epilogue") }**. **{ BOARD("button-again") }** acha uma vila nova, e a sua turma pode ir junto.
    }
wrongturn-board-closed =
    {""}**Fechado**
    Este jogo foi encerrado antes da hora. `/wrongturn start` abre outro.

wrongturn-evening = { $games ->
    [one] **O placar depois de { $games } partida**
   *[other] **O placar depois de { $games } partidas**
}
wrongturn-evening-results = - { $name } como Aventureiro: { $totals }
wrongturn-evening-best = { $sales ->
    [1] - Quem mais vendeu: **{ $names }**, com { $sales } venda
   *[other] - Quem mais vendeu: **{ $names }**, com { $sales } vendas
}
wrongturn-evening-waiting = - Quem ainda não jogou de Aventureiro: { $names }
wrongturn-evening-complete = - **Todo mundo já jogou de Aventureiro.** Parem por aqui, ou recomecem o rodízio.

wrongturn-outcome-lobby = O pessoal está chegando.
wrongturn-outcome-hat = Estão enchendo o chapéu.
wrongturn-outcome-visits = { $adventurer } está fazendo compras em { $village }.
wrongturn-outcome-stopped = As lojas fecharam mais cedo.
wrongturn-outcome-success = { $adventurer } fez compras em { $village } e salvou o mundo ({ $total }).
wrongturn-outcome-failure = { $adventurer } fez compras em { $village } e condenou o mundo ({ $total }).
wrongturn-outcome-zero = { $adventurer } fez compras em { $village }, e outra pessoa salvou o mundo ({ $total }).

wrongturn-chore-numbers = { $names }: como Prefeito, você escreve as cartas.
wrongturn-chore-reroll = { $names }: como Prefeito, você pode trocar de vila.
wrongturn-chore-repeats = { $names }: sua lista tem um item repetido, que você pode manter.
wrongturn-chore-offer = { $names }: o que você oferece no lugar? Isso entra no final.
wrongturn-chore-close-enough = { $names }: o palpite chegou perto?

wrongturn-lesson-cards = A carta secreta de cada NPC, em **{ BOARD("button-sheet") }**, diz quanto vale a mercadoria, de { $lowest } a { $highest }. As cartas somam zero, e o herói precisa terminar acima de zero.
wrongturn-lesson-cards-alone = O papel de herói é seu, e você precisa terminar acima de zero para salvar o mundo. A mercadoria de cada loja vale, em segredo, de { $lowest } a { $highest }, e a soma de todas dá zero. Compre o que presta e deixe o resto.
wrongturn-lesson-scene = -# { $adventurer }: faça o pedido, levando tudo a sério. { $npc }: ofereça outra coisa, e monte a loja em torno da palavra que está em **{ BOARD("button-sheet") }**.
wrongturn-lesson-shop = -# Ela nunca é dita. As dicas são de graça.
wrongturn-lesson-claims = -# Mercadoria boa parece boa demais para ser verdade. Na ruim, defeito vira vantagem. A inútil só é bonita.
wrongturn-lesson-guess = -# Chute a palavra da loja: certo +1, errado -1.
wrongturn-lesson-choose = -# Se você aceitar, a carta oculta entra na sua pontuação, seja boa ou ruim.

wrongturn-overview-needs = Ainda na lista: { $needs }.
wrongturn-overview-visit = { $choice ->
    [accepted] **Pediu { $need } a { $npc }:** aceitou
    [declined] **Pediu { $need } a { $npc }:** recusou
   *[undecided] **Pediu { $need } a { $npc }:** ainda não decidiu
}
wrongturn-overview-offer = A oferta foi:

wrongturn-event-opened =
    # Wrongturn
    Um herói precisa de suprimentos. Esta vila não tem nenhum, e não é por isso que vai deixar de vender.
wrongturn-event-next-adventurer = Agora é a vez de { $name } se perder.
wrongturn-event-opened-again =
    # Wrongturn
    { $name } pega a estrada de novo, segurando o mapa com todo o cuidado, de cabeça para baixo.
wrongturn-event-seated = { $role ->
    [adventurer] { $name } entrou como Aventureiro.
    [mayor] { $name } entrou como Prefeito.
   *[npc] { $name } entrou como NPC.
}
wrongturn-event-begun = ## Boas-vindas a Wrongturn
wrongturn-event-needs = Na lista de compras do herói: { $needs }.
wrongturn-event-village-rolled = Em nome da prefeitura, { $mayor } vira o mapa ao contrário. Na verdade, aqui é:
wrongturn-event-detail-added = { $name } acrescenta, sobre a vila:
wrongturn-event-need-changed = { $adventurer } risca **{ $from }**, que estava sobrando, e anota { $to }
wrongturn-event-need-added = Para a lista de compras: **{ $need }**.
wrongturn-event-need-removed = Fora da lista de compras: **{ $need }**.
wrongturn-event-need-restored = De volta à lista de compras: **{ $need }**.
wrongturn-event-words-in = As palavras de { $name } estão no chapéu.
wrongturn-event-numbers-in = Em nome da prefeitura, { $name } escreveu as cartas.
wrongturn-event-numbers-dropped = { $cause ->
    [new-mayor] Quem sai da prefeitura leva os números junto. Quem assume escreve as cartas de novo.
   *[card-count] Os números da prefeitura não servem mais: agora são { $cards } cartas, uma por NPC. É preciso escrever de novo.
}
wrongturn-event-shopkeeper-named = Seu personagem se chama **{ $shopkeeper }**. O que um bot de proxy postar com esse nome conta como seu.
wrongturn-event-shopkeeper-unnamed = Seu personagem não tem mais nome.
wrongturn-event-dealt = Corre a notícia de que tem cliente na vila. As lojas estão abertas.
wrongturn-event-visit = ## Visita { $ordinal }: { $adventurer } vai à loja de { $npc }
wrongturn-event-request = **{ $adventurer }** procura: **{ $need }**
wrongturn-event-redrawn = Essa palavra voltou para o chapéu, e você tirou outra.
wrongturn-event-portrayed = Rosto novo: **{ $name }**.
wrongturn-event-guessed = { $verdict ->
    [none] { $adventurer } não arrisca palpite. A palavra era **{ $word }**.
    [right] { $adventurer } chuta “{ $guess }”. Acertou! A palavra era **{ $word }**: +1.
   *[wrong] { $adventurer } chuta “{ $guess }”. Errou! A palavra era **{ $word }**: -1.
}
wrongturn-event-ruled-close = { $npc } decide que “{ $guess }” vale por **{ $word }**. O -1 vira +1.
wrongturn-event-chose = { $choice ->
    [accepted] { $adventurer } **aceita**, e guarda a carta de { $npc } sem olhar.
   *[declined] { $adventurer } **recusa**, diz que na volta compra e sai da loja de { $npc }.
}
wrongturn-event-visit-cut-short = { $undecided ->
    [true] A loja de { $npc } baixa as portas. A oferta conta como recusada.
   *[false] A loja de { $npc } baixa as portas.
}
wrongturn-event-unguessed = A palavra era **{ $word }**, e fica sem palpite.
wrongturn-event-left = { $role ->
    [adventurer] Wrongturn dá tchau para { $name }, que jogava de Aventureiro.
    [mayor] Wrongturn dá tchau para { $name }, que jogava de Prefeito.
   *[npc] Wrongturn dá tchau para { $name }, que jogava de NPC.
}
wrongturn-event-came-back = { $role ->
    [adventurer] { $name } voltou, como Aventureiro.
    [mayor] { $name } voltou, como Prefeito.
   *[npc] { $name } voltou, como NPC.
}
wrongturn-event-handed-over = { $role ->
    [adventurer] { $name } assume o lugar de { $from } como Aventureiro. Ninguém na vila repara.
    [mayor] { $name } assume o lugar de { $from } como Prefeito. Ninguém na vila repara.
   *[npc] { $name } assume o lugar de { $from } como NPC. Ninguém na vila repara.
}
wrongturn-event-mayor-appointed = { $name } estava mais perto, e ficou com o cargo de Prefeito.
wrongturn-event-back-to-lobby = { $lacking ->
    [adventurer] Sem Aventureiro não tem jogo, então esvaziamos o chapéu e voltamos ao lobby.
   *[players] O jogo precisa de { $min } pessoas, então esvaziamos o chapéu e voltamos ao lobby.
}
wrongturn-event-stopped = Wrongturn fecha mais cedo hoje, e guarda seus segredos.

wrongturn-reveal-early-question = { $count ->
    [one] Encerrar o jogo agora, faltando { $count } visita ({ $npcs })? As cartas são viradas, e não dá para desfazer.
   *[other] Encerrar o jogo agora, faltando { $count } visitas ({ $npcs })? As cartas são viradas, e não dá para desfazer.
}
wrongturn-reveal-opening =
    ## A hora da verdade
    { $village } já ficou uma légua para trás. { $adventurer } senta numa pedra e enfim olha direito o que comprou.
wrongturn-reveal-visit = A oferta de **{ $npc }** no lugar de **{ $need }**
wrongturn-reveal-unvisited = **{ $npc }**, que não recebeu visita, tinha **{ $card }**. Não conta.
wrongturn-verdict-none = A palavra era **{ $word }**. Sem palpite: { $score }
wrongturn-verdict-right = A palavra era **{ $word }**. Palpite certo: { $score }
wrongturn-verdict-close = A palavra era **{ $word }**. O palpite “{ $guess }” valeu: { $score }
wrongturn-verdict-wrong = A palavra era **{ $word }**. O palpite “{ $guess }” estava errado: { $score }
wrongturn-reveal-card = { $choice ->
    [accepted] Oferta aceita, e a carta é… **{ $card }**.
   *[declined] Oferta recusada. A carta teria sido { $card }.
}
wrongturn-reveal-so-far = ### Até aqui: { $total }
wrongturn-reveal-total = ## Total: { $total }

wrongturn-sheet-adventurer = Seu papel é **Aventureiro**. Você visita cada NPC, adivinha a palavra secreta por trás da loja e aceita ou recusa a oferta. Você só vê as cartas no final.
wrongturn-sheet-mayor = Seu papel é **Prefeito**: um NPC com algumas tarefas e nenhum poder.
wrongturn-sheet-npc = Seu papel é **NPC**: alguém da vila com algo para vender, que nunca é o que pediram.
wrongturn-sheet-can-join = Você ainda não está neste jogo. Aperte **{ BOARD("wrongturn-button-join") }**, ou use `/wrongturn join`.
wrongturn-sheet-watching = Desta vez você só assiste. Dá para entrar no próximo jogo, ou o anfitrião pode te passar um lugar com `/game replace`.
wrongturn-sheet-over = Este jogo acabou, então você não tem mais segredos. A história está em `/game recap`.
wrongturn-secret-card =
    {""}**Seu número: { $number }**
    { $cue }
    -# Só conta se o Aventureiro aceitar sua oferta. Não diga a ninguém.
wrongturn-cue-good = O que você vende é **bom** mesmo, então faça parecer **bom demais para ser verdade**. Prometa mundos e fundos. Dê uma piscadinha. Ofenda-se se duvidarem.
wrongturn-cue-bad = O que você vende é **ruim** mesmo, então **venda os defeitos como vantagens**. Não está pegando fogo, é autoaquecido. Não morde, cria vínculo.
wrongturn-cue-neutral = O que você vende **não faz nada**, então **prometa só beleza**. Para que serve? Isso é detalhe. Olha o acabamento.
wrongturn-secret-scene =
    ### Cliente na loja!
    {""}**Sua palavra: { $word }**
    {""}**Seu número: { $number }**
    O Aventureiro veio atrás de **{ $need }**. Você não tem. Ofereça outra coisa, e **monte a loja, o personagem ou a mercadoria em torno da sua palavra**. Nem precisa dizê-la.
wrongturn-secret-word-erased = Quem escreveu essa palavra a apagou. Continue com a que você tinha e, se acertarem, aperte **{ BOARD("wrongturn-button-close-enough") }**.
wrongturn-secret-mannerism = -# Sem ideia de personagem? { $suggestion }
wrongturn-secret-redraw = -# Não entendeu sua palavra? Aperte **{ BOARD("button-sheet") }** e depois **{ wrongturn-button-redraw }**. Só vale uma vez.
wrongturn-nudge =
    { $turn ->
        [0] A sua loja é feita disto, ou quase: **{ $word }**. O que se nota primeiro ao entrar?
        [1] Por baixo do avental, em segredo, você é isto: **{ $word }**. O que entrega você?
        [2] **{ $word }**: qual é o som, o cheiro, a textura? Agora a loja inteira é assim.
        [3] **{ $word }**: o que isso faz? A sua mercadoria faz o mesmo, só que demais.
        [4] O seu maior medo: **{ $word }**. Que precauções você tomou?
        [5] O que você venera: **{ $word }**. O que é preciso fazer antes de entrar?
        [6] **{ $word }**: onde isso costuma ficar? A sua loja fica lá, ou finge que fica.
        [7] Semana passada houve um acidente aqui. A causa: **{ $word }**. Você ainda está limpando.
        [8] Quem criou você: **{ $word }**. Você manteve os costumes da família.
        [9] Explique **{ $word }** a quem nunca ouviu falar. É isso que você vende.
        [10] **{ $word }**: o que combina com isso? Encha as prateleiras, e deixe uma falta bem óbvia.
       *[other] A sua única moeda: **{ $word }**. Por educação, você não diz. Dê indiretas.
    }
wrongturn-secret-words = Você pôs { $words } no chapéu. Até as cartas serem dadas, pode mandar outras no lugar.
wrongturn-secret-words-by-computer = O computador pôs { $words } no chapéu por você. Até as cartas serem dadas, você pode enviar outras.
wrongturn-secret-numbers = Você escreveu as cartas **{ $numbers }**. Elas são embaralhadas antes de serem dadas.
wrongturn-secret-already-seated = { $role ->
    [adventurer] Você já entrou, como Aventureiro.
    [mayor] Você já entrou, como Prefeito.
   *[npc] Você já entrou, como NPC.
}
wrongturn-secret-already-chosen = { $choice ->
    [accepted] Você já aceitou esta oferta.
   *[declined] Você já recusou esta oferta.
}
wrongturn-repeats-intro = Um Pedido repetido pode ser sorteado de novo ou trocado. Ou fique com ele e varie na hora de pedir: uma espada, depois um arco.
wrongturn-repeats-swap = Trocar { $need } por…

wrongturn-form-words = Palavras para o chapéu
    .word1 = Primeira palavra
    .word2 = Segunda palavra
    .word3 = Terceira palavra, se quiser
wrongturn-form-words-intro =
    Uma palavra por caixa. As simples funcionam melhor: uma cor, um objeto. Pode ser que você tire a sua!
    Classificação: **{ $rating }** ({ $meaning }).
wrongturn-form-words-language = O idioma desta mesa é **{ $language }**. Escreva suas palavras nele, para todo mundo entender.
wrongturn-form-numbers = As cartas do Prefeito
    .label = Cartas
wrongturn-form-numbers-intro = Cada carta diz quanto vale a mercadoria de um NPC. Escreva **{ $count } números inteiros** de { $lowest } a { $highest } que **somem zero**. As cartas são embaralhadas antes de serem dadas.
wrongturn-form-detail = Um detalhe da vila
    .label = O que mais se sabe deste lugar?
    .placeholder = O poço é mal-assombrado, mas só em dias úteis.
wrongturn-form-plan = Planejar uma visita
    .npc = Visitar
    .need = Pedir
    .detail = Alguma preferência?
    .placeholder = Algo em azul, e não muito amaldiçoado.
wrongturn-form-offer = Anote sua oferta
    .label = O que você ofereceu no lugar?
    .hint = Todo mundo vê isto agora, e de novo no final.
    .placeholder = Um chuchu muito valente
wrongturn-offer-from-chat = Já disse no chat? Segure a sua fala ou clique nela com o botão direito, e escolha **Apps** e depois **{ command-add-to-story }**.
wrongturn-form-shopkeeper = Nome do seu personagem, se quiser
    .hint = Se você fala por um bot de proxy, as falas com este nome são suas na crônica.
    .placeholder = Seu Ranzinza
wrongturn-form-guess = A palavra de { $npc }
    .label = Qual palavra está por trás da loja?
    .hint = Uma palavra: +1 se acertar, -1 se errar. Maiúsculas, acentos e pontuação não importam.

wrongturn-list-villages = Vilas
    .hint = Uma por linha, como: Uma vila onde todo mundo é pirata aposentado
wrongturn-list-needs = Pedidos
    .hint = Um por linha, como: Gancho de Escalada

wrongturn-next-game = Você pode entrar no próximo jogo com `/wrongturn join`, ou pedir ao anfitrião que te passe um lugar com `/game replace`.
wrongturn-did-you-mean = Você quis dizer **{ $need }**?
wrongturn-refusal-over = Este jogo acabou. Aperte **{ BOARD("button-again") }**, ou use `/wrongturn start`.
wrongturn-refusal-moment-passed = Isso era para um momento que já passou. Use os botões mais recentes.
wrongturn-refusal-too-late-to-join = As cartas já foram dadas. { wrongturn-next-game }
wrongturn-refusal-table-full = A vila lotou: jogam no máximo { $max }. Comece um segundo jogo num tópico ou em outro canal.
wrongturn-refusal-roles-fixed = Os papéis foram definidos quando o jogo começou. Fique com o seu por enquanto; no próximo jogo dá para pegar outro.
wrongturn-refusal-host-only = Só o anfitrião pode começar. Avise que por você já dá, ou assuma a mesa com `/game host` se o anfitrião sumiu.
wrongturn-refusal-not-begun = O jogo ainda está no lobby. Primeiro o anfitrião precisa apertar **{ BOARD("wrongturn-button-begin") }**.
wrongturn-refusal-already-begun = O jogo já começou. Continue com os botões mais recentes.
wrongturn-refusal-not-dealt = As cartas ainda não foram dadas. Espere o chapéu encher; `/game table` mostra quem falta.
wrongturn-refusal-already-dealt = As cartas foram dadas, então as palavras e os números não mudam mais. Aperte **{ BOARD("button-sheet") }** para ver o que você tem.
wrongturn-refusal-visits-started = As visitas começaram, então a vila e os Pedidos não mudam mais. Ainda dá para enfeitar tudo na narração.
wrongturn-refusal-too-many-details = A vila já tem { $max } detalhes, que é o limite. Solte o seu numa cena.
wrongturn-refusal-empty-text = Veio em branco. Escreva algumas palavras e envie de novo.
wrongturn-refusal-text-too-long = Isso passa do limite de { $max } caracteres. Encurte e envie de novo.
wrongturn-refusal-shopkeeper-too-long = O nome de um personagem tem no máximo { $max } caracteres. Encurte e envie de novo.
wrongturn-refusal-shopkeeper-unreadable = Ninguém conseguiria ver esse nome. Escreva outro, ou deixe o campo vazio.
wrongturn-refusal-shopkeeper-taken = { $name } já usa esse nome. Dê outro ao seu personagem.
wrongturn-refusal-face-taken = Esse rosto já está em uso: **{ $name }**. Escolha outro emoji.
wrongturn-refusal-not-an-emoji = { face-not-an-emoji }
wrongturn-refusal-voice-only = Esta mesa joga por voz, então é só falar.
wrongturn-refusal-only-computers = O computador nunca é o Aventureiro, então uma pessoa precisa jogar. Aperte **{ BOARD("wrongturn-button-be-adventurer") }** primeiro.
wrongturn-refusal-already-redrawn = Você já tirou outra palavra, e isso só vale uma vez. Faça o que der com esta.
wrongturn-refusal-too-late-to-redraw = A cena já aconteceu, então a palavra fica. Você ainda pode aceitar um palpite com **{ BOARD("wrongturn-button-close-enough") }**.
wrongturn-refusal-no-repeats = Nenhum Pedido se repete, e só os repetidos podem ser trocados. Dê o seu toque a eles na hora de pedir.
wrongturn-refusal-adventurer-has-no-words = Só os NPCs enchem o chapéu. Você vai ter que adivinhar as palavras, então olhe para o outro lado e vá engraxar as botas.
wrongturn-refusal-word-count = O chapéu leva 2 ou 3 palavras de cada NPC. Envie de novo, uma por caixa.
wrongturn-refusal-bot-writes-numbers = Neste jogo, quem escreve os números é o bot. Para que seja o Prefeito, comece um com `numbers:prefeito`.
wrongturn-refusal-visit-open = A visita a { $npc } não acabou. O Aventureiro precisa dar ou não um palpite, e aceitar ou recusar.
wrongturn-refusal-all-visited = Não sobrou ninguém para visitar. Aperte **{ BOARD("wrongturn-button-reveal") }**, ou use `/wrongturn reveal`.
wrongturn-refusal-no-visit = Não há visita em andamento. Comece uma com `/wrongturn visit`, ou use `/wrongturn reveal` se já passou por todas as lojas.
wrongturn-refusal-already-guessed = A palavra já foi mostrada, então acabaram os palpites. Falta **{ BOARD("wrongturn-button-accept") }** ou **{ BOARD("wrongturn-button-decline") }** a oferta.
wrongturn-refusal-npc-only = Isso é com quem você visitou. Você sempre pode pedir com jeitinho.
wrongturn-refusal-not-visited-yet = O Aventureiro ainda não visitou você. Guarde para a sua cena.
wrongturn-refusal-scene-not-yours = Quem fez essa cena foi { $npc }, então a oferta não é sua. Você pode tocar no assunto no final.
wrongturn-refusal-no-wrong-guess = Não há palpite errado sobre a sua palavra para perdoar. Só quem tinha a palavra pode decidir isso.
wrongturn-refusal-already-close = Você já decidiu que esse palpite vale, e ele conta +1. Não precisa fazer mais nada.
wrongturn-refusal-not-yours-to-reveal = Só o Aventureiro ou o anfitrião pode virar as cartas. Peça a uma dessas pessoas.
wrongturn-refusal-reveal-started = As cartas estão sendo viradas, então as compras não mudam mais. Guarde para o final.
wrongturn-refusal-no-such-seat = { $name } não tem lugar neste jogo. `/game table` mostra quem tem.
wrongturn-refusal-has-a-seat = { $name } já tem um lugar. Escolha alguém que não esteja jogando.
wrongturn-refusal-own-seat-only = O lugar que era de { $name }, o de Aventureiro, continua vago. Devolva esse, ou preencha-o primeiro.
wrongturn-refusal-knows-a-secret = { $name } viu um segredo desta partida, e só pode voltar ao próprio lugar. Escolha outra pessoa.
wrongturn-refusal-not-playing = Você não está neste jogo, e as cartas já foram dadas. { wrongturn-next-game }
wrongturn-refusal-role-taken = { $role ->
    [adventurer] O papel de Aventureiro já é de { $name }. Você pode jogar de NPC: aperte **{ BOARD("wrongturn-button-join") }**.
    [mayor] O papel de Prefeito já é de { $name }. Você pode jogar de NPC: aperte **{ BOARD("wrongturn-button-join") }**.
   *[npc] { $name } já é NPC. Você pode jogar de NPC: aperte **{ BOARD("wrongturn-button-join") }**.
}
wrongturn-refusal-too-few-players = O jogo precisa de pelo menos { $min } pessoas, e a mesa tem { $seated }. Chame mais { $missing } para apertar **{ BOARD("wrongturn-button-join") }**.
wrongturn-refusal-adventurer-only = Isso é com quem joga de Aventureiro, { $adventurer }. Aperte **{ BOARD("button-sheet") }** para ver o que você pode fazer.
wrongturn-refusal-no-adventurer = Isso é com o Aventureiro, e esse lugar está vago. O anfitrião pode preenchê-lo com `/game replace`, ou terminar com `/wrongturn reveal`.
wrongturn-refusal-mayor-only = { $chore ->
    [village] Só o Prefeito sorteia outra vila. Peça a { $mayor }.
   *[numbers] Só o Prefeito escreve os números. Peça a { $mayor }.
}
wrongturn-refusal-no-mayor = { $chore ->
    [village] Só o Prefeito sorteia outra vila. Peça ao anfitrião para preencher um lugar de NPC.
   *[numbers] Só o Prefeito escreve os números. Peça ao anfitrião para preencher um lugar de NPC.
}
wrongturn-refusal-unknown-need = Esse não é um dos Pedidos que restam na lista de compras.
    .advice = Escolha { $needs }.
wrongturn-refusal-need-not-in-table = Isso não está na tabela de Pedidos.
    .advice = Tente algo como { $needs }, ou deixe `instead` em branco para sortear.
wrongturn-refusal-not-a-repeat = **{ $need }**: isso está só uma vez na lista, e só o que se repete pode ser trocado. Dê o seu toque ao contar.
wrongturn-refusal-bad-word =
    .spaces = “{ $typed }” tem espaço, e precisa ser uma palavra só. Corrija e envie todas as suas palavras de novo.
    .no-letters = “{ $typed }” precisa ter pelo menos uma letra ou um número. Corrija e envie todas as suas palavras de novo.
    .too-long = “{ $typed }” passa do limite: uma palavra tem no máximo { $max } caracteres. Corrija e envie todas as suas palavras de novo.
wrongturn-refusal-bad-guess =
    .spaces = Seu palpite tem espaço, e precisa ser uma palavra só. Não custou nada: tente de novo com uma palavra.
    .no-letters = Seu palpite precisa ter pelo menos uma letra ou um número. Não custou nada: tente de novo com uma palavra.
    .too-long = Seu palpite é longo demais: uma palavra tem no máximo { $max } caracteres. Não custou nada: tente de novo com uma palavra.
wrongturn-refusal-not-a-number = “{ $typed }” não é um número inteiro. Escreva as cartas assim: { $example }
wrongturn-refusal-card-count = { $given ->
    [1] Você escreveu { $given } número, e precisam ser { $wanted }: uma carta para cada NPC, contando você.
   *[other] Você escreveu { $given } números, e precisam ser { $wanted }: uma carta para cada NPC, contando você.
}
wrongturn-refusal-card-too-big = { $typed } está longe demais do zero. Com { $players } pessoas, cada carta deve ficar entre { $lowest } e { $highest }.
wrongturn-refusal-card-sum = { $tooHigh ->
    [true] As cartas precisam somar zero, e estas dão { $sum }. Tire { $gap } no total.
   *[false] As cartas precisam somar zero, e estas dão { $sum }. Acrescente { $gap } no total.
}
wrongturn-refusal-cannot-visit = { $visited ->
    [true] Você já esteve lá. Visite { $npcs }.
   *[false] Essa pessoa não é NPC neste jogo. Visite { $npcs }.
}
wrongturn-refusal-already-chosen = { $choice ->
    [accepted] Você já aceitou esta oferta; se foi sem querer, o anfitrião pode usar `/game undo`. Agora dê um palpite, ou aperte **{ BOARD("wrongturn-button-no-guess") }**.
   *[declined] Você já recusou esta oferta; se foi sem querer, o anfitrião pode usar `/game undo`. Agora dê um palpite, ou aperte **{ BOARD("wrongturn-button-no-guess") }**.
}
wrongturn-refusal-visits-left = O Aventureiro ainda precisa visitar { $npcs }. Se alguém sumiu, o anfitrião pode usar `/game drop`.

wrongturn-help-lobby =
    Um jogo de improviso cômico para { $min } a { $max } pessoas. Uma faz o **Aventureiro**, um herói que veio à vila atrás de suprimentos. As outras são **NPCs**, que não têm nada disso e vendem outra coisa no lugar.
    1. Cada NPC põe palavras secretas num chapéu e recebe uma carta secreta: um número, bom ou ruim.
    2. O Aventureiro visita cada NPC numa cena curta, adivinha em torno de que palavra a loja gira e aceita ou recusa a oferta.
    3. As cartas são viradas. Acima de zero, o mundo está salvo.
    Vocês atuam, no chat ou por voz; o bot cuida do chapéu, das cartas e do placar. `/wrongturn start` abre um lobby, e os botões fazem o resto.
    Falta gente? **{ BOARD("button-add-computer") }** põe na mesa um NPC que vende sozinho. Uma pessoa e dois deles já dão um jogo.
    .title = Wrongturn: o jogo em um minuto
wrongturn-help-hat =
    {""}**NPCs:** apertem **{ BOARD("wrongturn-button-words") }** (`/wrongturn words`) e deem 2 ou 3 palavras soltas. As simples funcionam melhor: uma cor, um objeto. Qualquer NPC pode tirá-las, inclusive quem escreveu.
    {""}**As cartas** são dadas assim que o chapéu enche, uma para cada NPC. Elas somam zero, e nenhuma fica mais longe do zero que o número de participantes. Quem as escreve é o bot, a menos que o jogo tenha começado com `numbers:prefeito`.
    {""}**Qualquer participante** pode adicionar um detalhe à vila (`/wrongturn village`). Até a primeira visita, o Prefeito pode sortear outra vila, e o Aventureiro pode trocar um Pedido que saiu duas vezes (`/wrongturn need`).
    .title = Wrongturn: o chapéu e as cartas
wrongturn-help-visits =
    O Aventureiro escolhe um NPC e faz um Pedido, na esperança de sair da vila com pontuação acima de zero. Com **{ BOARD("button-sheet") } → { wrongturn-button-plan }**, dá para dizer qual e entrar em detalhes.
    {""}**O NPC** não tem aquilo, oferece outra coisa e monta a loja, o personagem ou a mercadoria em torno da palavra que tirou. **{ BOARD("button-sheet") }** mostra a palavra e a carta, que dá o tom da venda:
    - Acima de zero: parece bom demais para ser verdade.
    - Abaixo de zero: os defeitos viram vantagens.
    - Zero: só promete beleza.
    {""}**O Aventureiro** leva tudo a sério e depois faz duas escolhas, em qualquer ordem:
    - **{ BOARD("wrongturn-button-guess") }** (+1 se acertar, -1 se errar), ou **{ BOARD("wrongturn-button-no-guess") }** (0; sempre em **{ BOARD("button-sheet") }**).
    - **{ BOARD("wrongturn-button-accept") }** a oferta e a carta, sem olhar, ou **{ BOARD("wrongturn-button-decline") }**.
    {""}**O computador** tem uma loja montada em torno da palavra, e nunca a diz. O Aventureiro pode pedir duas dicas, de graça.
    Até a última carta, o NPC pode aceitar um palpite errado com **{ BOARD("wrongturn-button-close-enough") }**, e aí ele vale +1. Antes da primeira, pode apertar **{ BOARD("wrongturn-button-offer") }** para a mercadoria aparecer no final.
    .title = Wrongturn: como é uma visita
wrongturn-help-over =
    Depois da última visita, o Aventureiro ou o anfitrião aperta **{ BOARD("wrongturn-button-reveal") }**, e depois **{ BOARD("wrongturn-button-next-card") }** para cada carta. `/wrongturn reveal` vira todas as que faltam. A pontuação é a soma das cartas aceitas com os palpites.
    - Acima de zero: o mundo é salvo, graças ao que Wrongturn vendeu.
    - Abaixo de zero: a missão acaba em desastre, pelo mesmo motivo.
    - Zero cravado: outra pessoa salvou o mundo durante as compras.
    Contem o final em grupo, e guardem as melhores falas com `/game epilogue`. **{ BOARD("button-again") }** reúne a mesma turma, com a próxima pessoa de Aventureiro.
    .title = Wrongturn: o final

command-wrongturn = Improviso cômico: um herói vai às compras numa vila sem nada do que um herói precisa
command-wrongturn-start = Abrir um lobby para 3 a 12 pessoas, com você de anfitrião
    .rating = Que palavras valem (padrão: livre)
    .numbers = Quem escreve as cartas (padrão: bot)
command-wrongturn-join = Pegar um lugar ou mudar de papel
    .role = O papel que você quer (padrão: npc)
command-wrongturn-begin = Anfitrião: sortear a vila e os Pedidos, e pedir as palavras
command-wrongturn-village = Adicionar um detalhe à vila; ou, como Prefeito e sem detalhe, sortear outra vila
    .detail = O que mais se sabe deste lugar
command-wrongturn-need = Aventureiro: trocar um Pedido repetido, ou sortear de novo
    .repeat = O Pedido repetido
    .instead = O Pedido que você quer; em branco, sorteia
command-wrongturn-words = NPC: pôr 2 ou 3 palavras no chapéu, em segredo
    .word1 = Prefira as simples: uma cor, um objeto
    .word2 = Outra palavra
    .word3 = Uma terceira, se quiser
command-wrongturn-numbers = Prefeito: escrever as cartas em segredo, num jogo com numbers:prefeito
    .cards = Um número inteiro por NPC, separados por vírgula, somando zero
command-wrongturn-visit = Aventureiro: visitar um NPC e pedir algo de que você precisa
    .npc = Um NPC que você ainda não visitou
    .need = O que pedir (padrão: o próximo Pedido)
    .detail = Detalhe o quanto quiser
command-wrongturn-offer = NPC: anotar o que você ofereceu, para o final e a crônica
    .text = O que você ofereceu, em uma linha
command-wrongturn-guess = Aventureiro: chutar a palavra do NPC (+1 se acertar, -1 se errar), ou passar
    .word = Uma palavra; em branco, fica sem palpite
command-wrongturn-close-enough = NPC: contar como certo o palpite errado sobre a sua palavra
command-wrongturn-accept = Aventureiro: aceitar a oferta e a carta, sem olhar
command-wrongturn-decline = Aventureiro: recusar a oferta e deixar a carta
command-wrongturn-reveal = Aventureiro ou anfitrião: virar as cartas que faltam e ver como a missão acaba
command-wrongturn-tables = Gerenciar servidor: adicionar vilas e Pedidos deste servidor
