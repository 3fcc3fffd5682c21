wildpath-button-previously = A história até aqui
wildpath-button-rewards = Novas habilidades
wildpath-button-rest = Zerar complicações
wildpath-menu-reward = Uma nova habilidade para { $name }…
wildpath-previously = No capítulo anterior
wildpath-this-chapter = Neste capítulo, até aqui
wildpath-where-we-left-off = Onde paramos
wildpath-no-story-yet = Ainda não aconteceu nada. Isso está para mudar.
wildpath-chapter-closed = Paramos na rodada { $round }, e tudo fica como está.
wildpath-news-arrived = Quem entrou na história: { $names }.
wildpath-news-defeated = Quem caiu: { $names }.
wildpath-news-won-over = Quem mudou de lado: { $names }.
wildpath-news-left = Quem deixou a história: { $names }.
wildpath-news-gained = Novidades para **{ $name }**: { $gains }.
wildpath-news-earlier = Aconteceu mais coisa antes disso, e está tudo em `/game recap`.
wildpath-no-news = Tudo está como deixamos.
wildpath-attempt-open = Isso ainda não foi decidido.
wildpath-attempt-failed = Isso não deu certo.
wildpath-played-by = **{ $name }** ({ $abilities }), personagem de { $person }
wildpath-more-in-the-cast = Também por aqui: { $names }.
wildpath-intermission = Entre capítulos, o Mestre pode conceder uma nova habilidade a cada personagem.
wildpath-rewards = O fim do capítulo { $chapter }
    .hint = Conceda uma nova habilidade a cada personagem que tiver merecido. A mesa fica sabendo de cada uma.
wildpath-rewarded = Já houve uma habilidade nova para **{ $name }**.
wildpath-rested = O descanso faz efeito. Não resta nenhuma complicação em { $names }.
wildpath-newcomer-hint = Chegou agora? Em **{ BOARD("button-sheet") } → { wildpath-button-options }** tem **{ wildpath-button-previously }**.
wildpath-refusal-not-adjourned = Isso é para o fim de um capítulo. Feche-o primeiro, com `/game adjourn`.
wildpath-refusal-nothing-to-clear = Nenhum personagem tem complicação para zerar.
wildpath-refusal-no-rest = Neste jogo ninguém descansa. Para tirar uma complicação mesmo assim, ajuste a contagem na sua ficha.

wildpath-button-sit-out = Ficar de fora
wildpath-button-sit-them-out = Deixar de fora
wildpath-button-come-back = Voltei
wildpath-status-sitting-out = de fora
wildpath-sat-out = Fora de cena: { $name }. Nada espera por { $person }, que volta na próxima jogada.
wildpath-you-sit-out = Você está de fora. Qualquer jogada traz você de volta.
wildpath-you-are-away = Você está ausente, então eu rolo e defendo por você. Qualquer jogada traz você de volta.
wildpath-returned =
    { $later ->
        [true] De volta na próxima rodada: **{ $name }**. Quem joga é { $person }.
       *[false] De volta à história: **{ $name }**. Quem joga é { $person }.
    }
wildpath-refusal-off-stage = Fora de cena enquanto alguém descansa: **{ $name }**. Nada foi gasto. Escolha outro alvo.
wildpath-refusal-director-sits-out = A história precisa do Mestre. Pare por hoje com `/game adjourn`, ou passe o seu lugar adiante em **{ BOARD("button-more") }**.
wildpath-refusal-nobody-to-sit-out = Essa pessoa não tem personagem na história, então nada espera por ela mesmo.
wildpath-refusal-cannot-return = Esse personagem não está esperando você aqui. Aperte **{ BOARD("wildpath-button-join") }** para ver quem está.

wildpath-button-backstage = Bastidores
wildpath-button-back-to-backstage = Voltar aos bastidores
wildpath-button-prepare-npc = Preparar NPC
wildpath-button-prepare-challenge = Preparar desafio
wildpath-button-prepare-prop = Preparar objeto
wildpath-button-prepare-narration = Preparar narração
wildpath-button-prepare-note = Escrever nota
wildpath-button-bring-on =
    { $free ->
        [true] Pôr em cena (grátis)
       *[false] Pôr em cena (custa 1)
    }
wildpath-button-edit-prepared = Editar
wildpath-button-picture = Imagem
wildpath-button-remove-picture = Remover a imagem
wildpath-button-discard = Descartar
wildpath-menu-prepared = Ler, editar ou descartar…
wildpath-menu-keep-idea = Guardar uma nos bastidores…
wildpath-kind-narration = narração
wildpath-kind-note = nota
wildpath-backstage = Bastidores
    .hint = Só o Mestre vê isto. Nada chega à mesa até você pôr em cena, e as notas não chegam nunca.
    .empty = Ainda não há nada esperando aqui.
wildpath-your-notes = Suas notas, que ninguém mais vê:
wildpath-prepared =
    { $what ->
        [added] Nos bastidores: **{ $name }**. Ninguém mais sabe.
        [changed] Alteração feita: **{ $name }**. Ninguém mais sabe.
       *[discarded] Para o lixo: **{ $name }**.
    }
wildpath-confirm-discard = Descartar **{ $name }**, junto com as notas? Não dá para desfazer.
wildpath-form-prepare =
    .title = Título
    .title-hint = 🔒 Privado. Serve só para você achar isto depois.
    .name-hint = 🔒 Privado até você pôr em cena.
    .text-hint = 🔒 Privado até você pôr em cena. Aí todo mundo lê.
    .notes = Suas notas
    .notes-hint = 🔒 Sempre privadas: só o Mestre vê.
    .picture = 🔒 Privada até você pôr em cena. A imagem de uma nota continua privada.
wildpath-form-public = 📣 Público: todo mundo no canal vai ver isto.
wildpath-form-new-public = Para manter em segredo por enquanto, use **{ wildpath-button-backstage }** na sua ficha.
wildpath-refusal-backstage-full = Os bastidores estão cheios: o limite é de { $limit } coisas. Ponha algo em cena, ou descarte.
wildpath-refusal-backstage-name-taken = Já existe algo chamado **{ $name }** nos bastidores. Edite o que está lá, ou escolha outro nome.
wildpath-refusal-not-backstage = Nada nos bastidores se chama **{ $name }**. Escolha uma das sugestões, ou use `/director backstage`.
wildpath-refusal-no-longer-backstage = Isso já entrou em cena ou foi descartado. `/director backstage` mostra o que resta.
wildpath-refusal-notes-never-enter = **{ $name }**: isso é uma nota, e notas ficam nos bastidores. Para ler algo à mesa, prepare como narração.

wildpath-button-whispers = Sussurros
wildpath-button-whisper = Escrever sussurro
wildpath-button-whispers-off = Recusar sussurros da mesa
wildpath-button-whispers-on = Aceitar sussurros da mesa
wildpath-whisper-director = Mestre
wildpath-whispers = Sussurros
    .hint = Só quem manda e quem recebe lê um sussurro. Guardo os últimos { $limit } que cada pessoa te mandou.
    .empty = Ninguém sussurrou ainda.
    .refusing = O resto da mesa não pode sussurrar para você. O Mestre ainda pode.
wildpath-whispers-new = Sussurros desde a última vez que você olhou: { $count }.
wildpath-whisper-received =
    { $fromDirector ->
        [true] 🤫 O Mestre sussurra para você:
       *[false] 🤫 Um sussurro de **{ $from }** para você:
    }
wildpath-whisper-sent =
    { $toDirector ->
        [true] 🤫 Você sussurra para **o Mestre**:
       *[false] 🤫 Você sussurra para **{ $to }**:
    }
wildpath-whisper-how-to-answer = Para responder, aperte **{ BOARD("button-sheet") }** no canal do jogo e depois **{ wildpath-button-whispers }**.
wildpath-whispered =
    { $fromDirector ->
        [true] Um sussurro do Mestre para **{ $to }**.
       *[false]
            { $toDirector ->
                [true] Um sussurro de **{ $from }** para o Mestre.
               *[false] Um sussurro de **{ $from }** para **{ $to }**.
            }
    }
wildpath-whispers-set =
    { $on ->
        [true] O resto da mesa pode sussurrar para você.
       *[false] O resto da mesa não pode mais sussurrar para você. O Mestre ainda pode.
    }
wildpath-form-whisper = Sussurro
    .to = Para quem?
    .text = Suas palavras
    .intro =
        { $announced ->
            [true] 🔒 Só você e a outra pessoa veem as palavras. A mesa fica sabendo quem sussurrou para quem.
           *[false] 🔒 Privado: só você e a outra pessoa veem isto, ou ficam sabendo.
        }
wildpath-refusal-whispers-refused = **{ $name }**: os sussurros entre jogadores estão desligados. Diga em voz alta, ou sussurre ao Mestre.
wildpath-refusal-whispers-unanswered = Você mandou { $limit } sussurros a essa pessoa nesta rodada sem ter resposta, que é o limite. Espere uma resposta, ou a próxima rodada.
wildpath-refusal-whispers-unread = Essa pessoa já tem { $limit } sussurros seus esperando, que é o limite. Peça que ela abra **{ wildpath-button-whispers }** primeiro.
wildpath-refusal-whisper-to-self = Isso seria falar com os próprios botões. Escolha outra pessoa.
wildpath-refusal-whisper-to-computer = Quem faz esse papel é o computador, e ele não lê sussurros. Escolha uma pessoa.
wildpath-refusal-nobody-to-whisper-to = Não há ninguém para ouvir um sussurro. Tente de novo quando alguém tiver entrado.
wildpath-refusal-director-hears-all = O Mestre recebe sussurros de todo mundo. Só quem não está mestrando pode recusá-los.

wildpath-kind-ally = aliado
wildpath-won-over = Agora do lado de vocês: **{ $name }**.
wildpath-form-ally = Continua na história?
    .no = Não, sai da história
    .yes = Sim, passa para o nosso lado
wildpath-refusal-cannot-win-over = **{ $name }**: isso não é um NPC, e só um NPC pode mudar de lado. Conte o que acontece em vez disso.

wildpath-button-characters = Meus personagens
wildpath-button-new-character = Novo personagem
wildpath-button-play-as = Jogar com { $name }
wildpath-button-return-as = Voltar com { $name }
wildpath-button-save = Salvar { $name } agora
wildpath-menu-forget-character = Excluir um personagem salvo…
wildpath-button-forget-character = Excluir
wildpath-characters = Seus personagens
    .hint = Guardo até { $limit } que você criou e usou, para qualquer mesa. Só você vê esta lista.
    .empty = Nenhum ainda. Um personagem fica salvo depois que você joga com ele.
    .full = Sua lista chegou ao limite de { $limit }, então nenhum personagem novo é salvo até você excluir um.
wildpath-as-you-left-them = Do jeito que você deixou, nesta história.
wildpath-earned-elsewhere = Também ganhou { $gains }, se o Mestre permitir.
wildpath-character-saved = Personagem salvo: **{ $name }**. **{ BOARD("wildpath-button-join") }** vai oferecê-lo em qualquer mesa.
wildpath-character-not-saved = Não deu para salvar **{ $name }**: você já tem { $limit } personagens salvos. Apague um com `/wildpath characters` e depois use `/wildpath save`.
wildpath-confirm-forget-character = Excluir **{ $name }** dos seus personagens salvos? As histórias em que aparece ficam como estão.
wildpath-growth-waits = De outra história, para **{ $name }**: { $gains }. O Mestre pode permitir isso aqui.
wildpath-growth-allowed = De outra história, para **{ $name }**: { $gains }.
wildpath-growth-refused = { $name }: o que veio de outro lugar fica fora desta história.
wildpath-answered = **{ $name }** · { $question }
wildpath-answer-recalled =
    { $name }, perguntaram a você: “{ $question }” Você disse: “{ $answer }” { $atEnd ->
        [true] No que isso dá?
       *[false] Por que isso importa agora?
    }
wildpath-untitled = Sem título
wildpath-erased-omen = O tempo está acabando.
wildpath-someone = alguém
wildpath-joined-words = { $first }{ $second }
wildpath-line-and-more = { $first } { $second }
wildpath-refusal-saved-full = Você tem { $limit } personagens salvos, que é o limite. Exclua um com `/wildpath characters` e tente de novo.
wildpath-refusal-not-your-making = **{ $name }**: outra pessoa criou esse personagem, então ele fica nesta história. Você só pode salvar os que criou.
wildpath-refusal-unknown-saved = Você não tem um personagem chamado **{ $name }** que possa entrar aqui. `/wildpath characters` lista os seus.
wildpath-refusal-growth-does-not-fit = Nada disso cabe aqui: os nomes já estão em uso, ou falta espaço. Abra espaço, ou recuse.

wildpath-again-sequel = Uma continuação
    .keeps = **Uma continuação** mantém a premissa, o elenco, os bastidores e todas as habilidades, itens e trunfos. As complicações saram.
wildpath-again-fresh = Um recomeço
    .keeps = **Um recomeço** mantém os bastidores e, de cada personagem, o nome, o rosto, a descrição e as duas primeiras habilidades. A premissa, os NPCs, os itens e tudo o que se ganhou ficam para trás.

wildpath-help-campaigns =
    {""}**Capítulos.** Para parar por hoje, o Mestre ou o anfitrião aperta **{ button-manage } → { button-adjourn }**, em **{ BOARD("button-more") }**. Tudo fica guardado, e o próximo capítulo abre com um resumo do anterior.

    Isto fica em **{ BOARD("button-sheet") } → { wildpath-button-options }**:
    - **{ wildpath-button-previously }** põe você em dia, sem ninguém ver.
    - **{ wildpath-button-sit-out }**: nada espera você até a sua próxima jogada.
    - **{ wildpath-button-whispers }** são mensagens privadas para o Mestre ou outro personagem. Você pode recusar os do resto da mesa.
    - **{ wildpath-button-characters }** lista aqueles com que você já jogou. Eles aparecem em **{ BOARD("wildpath-button-join") }**, em qualquer mesa.

    Quando você derrota um NPC, **{ wildpath-button-say-how }** faz dele um aliado.

    O Mestre se prepara em segredo nos **{ wildpath-button-backstage }**, que ficam na ficha.
    .title = Wildpath: campanhas

command-wildpath-previously = Rever a história até aqui, só para você
command-wildpath-whisper = Sussurrar para um personagem ou para o Mestre
    .to = Um personagem, ou Mestre
    .text = O que você sussurra
command-wildpath-whispers = Ler seus sussurros, ou escolher se a mesa pode te mandar algum
    .setting = Com não, você recusa os sussurros da mesa
command-wildpath-characters = Ver seus personagens salvos, ou entrar com um
    .play = Entrar com este
command-wildpath-save = Salvar seu personagem agora, para qualquer mesa
command-director-backstage = Ver em segredo o que você preparou
command-director-prepare = Preparar algo nos bastidores, em segredo e de graça; repetir o nome edita
    .kind = O que é
    .name = O nome, ou um título para narração ou nota
    .ability1 = Para NPC, desafio ou objeto
    .ability2 = Outra habilidade
    .text = O que a mesa vai ver quando entrar em cena
    .notes = Só para você, sempre
    .picture = O rosto de um NPC, ou uma imagem para a entrada em cena
    .description = O que a imagem mostra, para quem não pode ver
command-director-enter = Pôr em cena algo dos bastidores, pelo custo normal
    .name = O que pôr em cena
choice-challenge = desafio
choice-prop = objeto
choice-narration = narração
choice-note = nota
choice-won-over = recrutado
