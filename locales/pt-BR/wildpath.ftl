wildpath-title = Wildpath
wildpath-summary = Um RPG para um Mestre e de 1 a 12 participantes, sem livro de regras para ler. Duas horas, ou muitas noites.
wildpath-invitation = Uma história contada em grupo. Os dados nunca dizem se você consegue algo: dizem quantas vezes você pode tomar as rédeas da história, e quantas pode impedir outra pessoa.
wildpath-opening = A trilha sai pela borda do mapa, e é ali que a história começa.
wildpath-stopped = A história está contada. Que fim levou todo mundo, quem diz são vocês.
wildpath-cast = O elenco
wildpath-fallen = Fora da história:
wildpath-part-director = Mestre
wildpath-part-player = participante

wildpath-button-join = Entrar
wildpath-button-begin = Começar
wildpath-button-roll = Rolar
wildpath-button-roll-rest = Rolar por quem falta
wildpath-button-act = Agir
wildpath-button-react = Reagir
wildpath-button-pass = Passar
wildpath-button-pass-round = Passar a rodada toda
    .off = Parar de passar
wildpath-button-done = Terminei
wildpath-button-block = Bloquear
wildpath-button-accept-defeat = Aceitar a derrota
wildpath-button-gain-asset = Ganhar um trunfo
wildpath-button-decline = Sem sequência
wildpath-button-one-by-one = Uma por uma…
wildpath-button-rule = Decidir
wildpath-button-follow-up = Emendar
wildpath-button-say-how = Contar como
wildpath-button-take = Pegar
wildpath-button-other-ways = Outras opções
wildpath-button-allow = Permitir
wildpath-button-refuse = Recusar
wildpath-button-next-round = Próxima rodada
wildpath-button-resolve = Resolver
wildpath-button-inspire = Me inspire
wildpath-button-new-npc = Novo NPC
wildpath-button-new-challenge = Novo desafio
wildpath-button-new-prop = Novo objeto
wildpath-button-tools = Mais ferramentas
wildpath-button-options = Mais opções
wildpath-button-react-as = Reagir como…
wildpath-button-react-using = Reagir usando…
wildpath-button-drop-item = Largar na cena
wildpath-button-remove = Remover
wildpath-button-edit = Editar personagem
wildpath-button-spend = Gastar um trunfo
wildpath-button-say = Falar
wildpath-button-portrait = Retrato
wildpath-button-npc-act = Agir com um NPC
wildpath-button-act-against = Agir contra { $target }
wildpath-button-write-complication = Escrever complicação
wildpath-button-twist-action = Desviar a ação de { $actor }
wildpath-button-fate-of = Contar o fim de { $name }
wildpath-button-guard-off = Baixar a guarda
wildpath-button-guard-on = Ficar em guarda
wildpath-button-watch-off = Não ficar de olho
wildpath-button-watch-on = Ficar de olho
wildpath-button-no-target = Agir sem alvo
wildpath-button-ask = Pedir uma exceção
wildpath-button-narrate-idea = Narrar (grátis)
wildpath-button-use-premise = Usar esta premissa
wildpath-button-more-ideas = Mais ideias
wildpath-button-let-it-land = Levar o golpe
wildpath-button-complicate = Complicar { $ability }
wildpath-button-finish =
    { $kind ->
        [prop] Quebrar { $name }
        [challenge] Superar { $name }
       *[other] Derrotar { $name }
    }
wildpath-button-skip = Pular a rodada { $round }
wildpath-button-bring-in-idea =
    { $free ->
        [true] Pôr em cena (grátis)
       *[false] Pôr em cena (custa 1)
    }
wildpath-button-fate-killed = Morreu
wildpath-button-fate-routed = Fugiu
wildpath-button-fate-talked-round = Cedeu à conversa
wildpath-button-fate-captured = Virou refém
wildpath-button-fate-broken = Quebrou
wildpath-button-fate-overcome = Ficou para trás

wildpath-menu-figure = Conceder, dar, retratar, remover ou ajustar…
wildpath-menu-bring-in = Pôr algo novo em cena…
wildpath-menu-restore = Trazer algo de volta…
wildpath-menu-difficulties = Ajustar as dificuldades…
wildpath-menu-grant = Conceder uma habilidade…
wildpath-menu-move-item = Entregar a…
wildpath-menu-overrule = Ajustar uma contagem…
wildpath-menu-block = Bloquear com…
wildpath-menu-give = Dar um item…
wildpath-menu-plan = Antes, se quiser: e depois?
wildpath-menu-means = Antes, se quiser: pagar com…
wildpath-menu-target = Agir contra…
wildpath-menu-complicate = Pôr uma complicação em…
wildpath-menu-asset = Gastar outro trunfo…
wildpath-menu-free = Remover uma complicação…
wildpath-menu-recipient = Dar a…
wildpath-held-by = com { $name }
wildpath-ability-of = { $name }: { $ability }

wildpath-count-actions =
    { $count ->
        [1] { $count } ação
       *[other] { $count } ações
    }
wildpath-count-reactions =
    { $count ->
        [1] { $count } reação
       *[other] { $count } reações
    }
wildpath-count-difficulties =
    { $count ->
        [1] { $count } dificuldade
       *[other] { $count } dificuldades
    }
wildpath-count-complications =
    { $count ->
        [1] { $count } complicação
       *[other] { $count } complicações
    }
wildpath-count-assets =
    { $count ->
        [1] { $count } trunfo
       *[other] { $count } trunfos
    }
wildpath-count-items =
    { $count ->
        [1] { $count } item
       *[other] { $count } itens
    }

wildpath-follow-up-complication = Complicação
    .hint = Bloqueia uma habilidade do alvo. Sem habilidade para bloquear, é a derrota.
    .lesson = Uma complicação bloqueia uma habilidade e custa um ❤️. Perder o último é a derrota.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, com uma complicação na sequência.
           *[none] Uma ação de **{ $actor }**, com uma complicação na sequência.
        }
    .dropped = No fim, não vem complicação
    .unpaid = A ação deu certo, mas não deu para emendar a complicação: não sobrou com que pagar, ou um limite impediu.
wildpath-follow-up-asset = Trunfo
    .hint = Guarda uma exceção às regras para depois.
    .lesson = Um trunfo abre uma exceção às regras mais tarde. Gaste-o em **{ BOARD("button-sheet") }**.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, com um trunfo na sequência.
           *[none] Uma ação de **{ $actor }**, com um trunfo na sequência.
        }
    .dropped = No fim, não vem trunfo
    .unpaid = A ação deu certo, mas não deu para emendar o trunfo: não sobrou com que pagar, ou um limite impediu.

wildpath-directed-by = No papel de Mestre: { $people }.
wildpath-in-turn = { $earlier }, depois { $later }
wildpath-round = Rodada { $round }
wildpath-entering = Em cena: { $names }.
wildpath-the-end = Fim
wildpath-joined-lobby =
    { $carrying ->
        [true] A postos: **{ $name }** ({ $abilities }), com **{ $item }**. Quem joga é { $person }.
       *[false] A postos: **{ $name }** ({ $abilities }). Quem joga é { $person }.
    }
wildpath-joined-now =
    { $carrying ->
        [true] Em cena: **{ $name }** ({ $abilities }), com **{ $item }**. Quem joga é { $person }.
       *[false] Em cena: **{ $name }** ({ $abilities }). Quem joga é { $person }.
    }
wildpath-joined-next-round =
    { $carrying ->
        [true] Na próxima rodada: **{ $name }** ({ $abilities }), com **{ $item }**. Quem joga é { $person }.
       *[false] Na próxima rodada: **{ $name }** ({ $abilities }). Quem joga é { $person }.
    }
wildpath-left =
    { $directed ->
        [true] **{ $person }** sai do jogo, e a cadeira de Mestre fica vaga.
       *[false] **{ $person }** sai do jogo.
    }
wildpath-dropped =
    { $directed ->
        [true] Tiraram **{ $person }** do jogo, e a cadeira de Mestre fica vaga.
       *[false] Tiraram **{ $person }** do jogo.
    }
wildpath-handed-over =
    { $part ->
        [director] **{ $to }** assume como Mestre no lugar de **{ $from }**.
        [character] **{ $to }** assume **{ $name }** no lugar de **{ $from }**.
       *[none] **{ $to }** assume o lugar de **{ $from }**.
    }
    .hint = { $to }, aperte **{ BOARD("button-sheet") }** para ver como estão as coisas.
wildpath-rolled = Dados lançados para **{ $name }**.
wildpath-rolled-openly = Os dados de **{ $name }**: { $dice }.
wildpath-rolled-for =
    { $why ->
        [post] Rolei por todo mundo. **{ wildpath-button-roll }** mostra seus dados.
        [director] O Mestre rola por { $names }.
        [late] O tempo acabou, então eu rolo por { $names }.
       *[away] Eu rolo por { $names }.
    }
wildpath-dice-were = Dados: { $dice }
wildpath-done = **{ $person }** terminou nesta rodada, mas ainda pode reagir.
wildpath-fell-quiet = Faz tempo que ninguém joga, então a rodada acaba.
wildpath-stance-watching =
    { $on ->
        [true] **{ $person }** está de olho, e toda ação vai esperar sua resposta.
       *[false] **{ $person }** não está mais de olho.
    }
wildpath-stance-guard =
    { $on ->
        [true] **{ $person }** está em guarda, e reage na hora se for o alvo.
       *[false] **{ $person }** não está mais em guarda.
    }
wildpath-stance-away =
    { $on ->
        [true] **{ $person }** está ausente. Eu rolo e defendo por essa pessoa até ela voltar a jogar.
       *[false] **{ $person }** voltou.
    }

wildpath-acted = **{ $actor }** · uma tentativa
wildpath-using = usando { $means }
wildpath-acted-against = **{ $actor }** → **{ $target }**
wildpath-passed = { $person } passa na tentativa de { $actor }.
wildpath-window-closed =
    { $by ->
        [clock] O tempo acabou
       *[director] O Mestre encerra a espera
    }
wildpath-reacted = Reação de **{ $reactor }**
wildpath-reacted-at-once = Reação imediata de **{ $reactor }**
wildpath-failed = A tentativa falha
wildpath-scene-reacted = A própria cena reage
wildpath-succeeded = A tentativa dá certo
wildpath-lapsed = A tentativa não dá em nada
wildpath-portrayed = Rosto novo: **{ $name }**.

wildpath-complicated = **{ $target }**: bloqueio em { $ability } { $hearts }
wildpath-threatened = Um golpe fatal paira sobre **{ $target }**
wildpath-defeated = Derrota para **{ $name }**
wildpath-left-behind = O que fica na cena: { $items }
wildpath-ask-how = { $person }, o que acontece com **{ $name }**? Não precisa ser a morte.
wildpath-fate-told = O que foi feito de **{ $name }**:
wildpath-withdrew =
    { $fate ->
        [cleared] Um obstáculo a menos: **{ $name }**
        [removed] Fora de cena: **{ $name }**
       *[left] A história segue sem **{ $name }**
    }
wildpath-took = Nas mãos de **{ $name }**: **{ $item }**
wildpath-gave = De **{ $from }** para **{ $to }**: **{ $item }**.
wildpath-item-moved = Agora com **{ $to }**: **{ $item }**.
wildpath-item-dropped = O que fica na cena: **{ $item }**.
wildpath-asset-gained =
    { $named ->
        [true] Um trunfo para **{ $name }**: **{ $asset }**
       *[false] Um trunfo para **{ $name }**
    }
wildpath-asset-spent =
    { $named ->
        [true] Trunfo gasto por **{ $name }**: **{ $asset }**
       *[false] Trunfo gasto por **{ $name }**
    }
wildpath-twisted = A tentativa é desviada e acaba aqui
wildpath-blocked = O golpe é bloqueado
wildpath-freed = **{ $target }**: { $ability } de volta { $hearts }
wildpath-asked =
    { $named ->
        [true] Um trunfo de **{ $name }** em troca de uma exceção às regras: **{ $asset }**.
       *[false] Um trunfo de **{ $name }** em troca de uma exceção às regras.
    }
wildpath-allowed = O Mestre permite
wildpath-not-allowed = O Mestre recusa, e o trunfo fica com **{ $name }**

wildpath-brought-in =
    { $kind ->
        [npc] Em cena: { $what }.
        [challenge] No caminho: { $what }.
       *[prop] Ao alcance: { $what }.
    }
wildpath-brought-in-held = Agora com **{ $holder }**: { $what }.
wildpath-granted = Uma habilidade nova para **{ $name }**: { $ability }
wildpath-restored = De volta à história, sem complicações: **{ $name }**.
wildpath-overruled =
    { $what ->
        [actions] O Mestre ajusta: ações { $by } para **{ $target }**.
        [reactions] O Mestre ajusta: reações { $by } para **{ $target }**.
        [complications] O Mestre ajusta: complicações { $by } para **{ $target }**.
        [assets] O Mestre ajusta: trunfos { $by } para **{ $target }**.
       *[difficulties] O Mestre ajusta: dificuldades { $by }.
    }

wildpath-prologue = Prólogo
wildpath-recap-character = **{ $name }** ({ $abilities }), personagem de { $people }.
wildpath-credit = { $name }, nas mãos de { $people }.

wildpath-phase-lobby = ainda não começou
wildpath-phase-rolling = Primeiro os dados
wildpath-phase-over = acabou
wildpath-difficulties = Dificuldades: { $count }
wildpath-lobby-join = Aperte **{ BOARD("wildpath-button-join") }** para criar um personagem. Cabem { $limit }.
wildpath-lobby-needs =
    { $joined ->
        [0]
            { $needed ->
                [one] Esperando pelo menos { $needed } pessoa.
               *[other] Esperando pelo menos { $needed } pessoas.
            }
       *[other]
            { $needed ->
                [one] Esperando pelo menos mais { $needed } pessoa.
               *[other] Esperando pelo menos mais { $needed } pessoas.
            }
    }
wildpath-lobby-then =
    { $present ->
        [true] Depois { $director } aperta **{ BOARD("wildpath-button-begin") }**.
       *[false] Depois quem assumir como Mestre aperta **{ BOARD("wildpath-button-begin") }**.
    }
wildpath-lobby-ready =
    { $present ->
        [true] Esperando { $director } apertar **{ BOARD("wildpath-button-begin") }** quando todo mundo tiver entrado.
       *[false] Esperando alguém assumir como Mestre e apertar **{ BOARD("wildpath-button-begin") }** quando todo mundo tiver entrado.
    }
wildpath-waiting-to-roll = Esperando { $people }: é só apertar **{ BOARD("wildpath-button-roll") }**.
wildpath-waiting-for = Esperando { $people }.
wildpath-open-budget = **{ $name }** { $dice }: agir { $acts }× ou reagir { $reacts }×
wildpath-may-twist = Um trunfo pode virar o jogo: veja em **{ BOARD("button-sheet") }**.
wildpath-acting =
    { $aim ->
        [target] **{ $actor }** → **{ $target }**.
       *[none] Uma ação de **{ $actor }**.
    }
wildpath-held-by-blow = A ação espera o golpe fatal.
wildpath-fatal =
    { $planned ->
        [true] Se acertar, será fatal para **{ $name }**
       *[false] Uma sequência seria fatal para **{ $name }**
    }{ $canBlock ->
        [true] , a menos que um trunfo bloqueie.
       *[false] .
    }
wildpath-held-by-older = A ação espera outra, mais antiga, contra quem está agindo.
wildpath-blow-waits = Um golpe fatal paira sobre **{ $name }**. Esperando { $person } gastar um trunfo para bloqueá-lo, ou aceitar.
wildpath-request-waits =
    { $present ->
        [true] Um pedido de exceção de **{ $name }**. Esperando { $director } decidir.
       *[false] Um pedido de exceção de **{ $name }**. Esperando alguém assumir como Mestre e decidir.
    }
wildpath-deadline-action = O tempo acaba { $when }.
wildpath-deadline-blow = Um trunfo bloqueia o golpe sozinho { $when }.
wildpath-deadline-roll = Eu rolo por quem faltar { $when }.
wildpath-deadline-round = Se ninguém jogar, a rodada acaba { $when }.
wildpath-may-follow-up =
    { $aim ->
        [target] Uma sequência de **{ $actor }** contra **{ $target }** { $hearts }
       *[none] Uma sequência de **{ $actor }**
    } { $kind ->
        [npc] custa 1 dificuldade.
       *[character] custa mais 1 ação.
    }
wildpath-may-take = Pegar **{ $target }** é de graça.
wildpath-follow-ups-open = Há uma sequência em aberto para { $names }.
wildpath-more-open =
    { $waiting ->
        [true] E mais { $count } em aberto, esperando { $people }.
       *[false] E mais { $count } em aberto.
    }
wildpath-nobody-here = Não há ninguém aqui para jogar. Qualquer jogada faz a história andar.
wildpath-nobody-standing = Nenhum personagem está de pé: aperte **{ BOARD("wildpath-button-join") }** para criar um.
wildpath-next-round-brings =
    { $present ->
        [true] A próxima rodada traz { $names }. Esperando { $director } apertar **{ BOARD("wildpath-button-next-round") }**.
       *[false] A próxima rodada traz { $names }.
    }
wildpath-ran-for =
    { $rounds ->
        [0] Acabou antes de começar.
        [one] A história durou { $rounds } rodada.
       *[other] A história durou { $rounds } rodadas.
    }
wildpath-about-rolling = Cada + é uma ação sua, cada - é uma reação, e cada face em branco é uma dificuldade para o Mestre.
wildpath-about-acting =
    { $pace ->
        [voice] Não há turnos. **{ BOARD("wildpath-button-act") }** muda a história, e **{ BOARD("wildpath-button-done") }** encerra a sua rodada. O Mestre gasta dificuldades para criar encrenca.
       *[other] Não há turnos. **{ BOARD("wildpath-button-act") }** muda a história, **{ BOARD("wildpath-button-say") }** é de graça, e **{ BOARD("wildpath-button-done") }** encerra a sua rodada. O Mestre gasta dificuldades para criar encrenca.
    }
wildpath-about-directing-alone = Você mestra, e ninguém ganha: o objetivo é uma boa história. Monte uma cena, traga encrenca por **{ BOARD("button-sheet") }**, e o grupo encara. **{ BOARD("wildpath-button-done") }** encerra a sua rodada.
wildpath-about-reacting =
    { $pace ->
        [voice] **{ BOARD("wildpath-button-react") }** impede a ação na hora, por 1 reação; você pode narrar depois. **{ BOARD("wildpath-button-pass") }** deixa acontecer.
       *[other] **{ BOARD("wildpath-button-react") }** impede a ação na hora, por 1 reação; você pode narrar depois, com **{ BOARD("wildpath-button-say") }**. **{ BOARD("wildpath-button-pass") }** deixa acontecer.
    }

wildpath-kind-character = personagem
wildpath-kind-npc = NPC
wildpath-kind-prop = objeto
wildpath-kind-challenge = desafio
wildpath-no-abilities = sem habilidades
wildpath-blocked-ability = ~~{ $ability }~~ (bloqueada)
wildpath-holds = Leva { $items }
wildpath-assets = Trunfos: { $count }
wildpath-status-away = ausente
wildpath-status-guard = em guarda
wildpath-status-watching = de olho
wildpath-status-done = terminou
wildpath-arriving = Chegando na próxima rodada: { $names }
wildpath-in-the-scene = Na cena
wildpath-nobody = Ninguém, no momento.
wildpath-director-is =
    { $watching ->
        [true] Mestre: { $person } (de olho)
       *[false] Mestre: { $person }
    }
wildpath-about-hearts = Cada complicação custa um ❤️.

wildpath-sheet-join = Você não tem personagem nesta história. Aperte **{ BOARD("wildpath-button-join") }** para criar um.
wildpath-about-stances = Em guarda, você reage na hora se for o alvo. De olho, toda ação espera a sua resposta.
wildpath-your-dice =
    { $rolledFor ->
        [true] Rolei por você na rodada { $round }: { $dice }
       *[false] Seus dados na rodada { $round }: { $dice }
    }
wildpath-dice-left = Dados restantes: **{ $dice }**
wildpath-reserves = Além desses dados, cada um destes paga 1 ação ou reação: { $list }.
wildpath-no-reserves = Não sobrou equipamento nem habilidade com que pagar nesta rodada.
wildpath-paid =
    { $using ->
        [true] Pago com **{ $means }**.
       *[false] Pago com **um dado**.
    }
wildpath-already-done = Você já terminou nesta rodada. Ainda pode reagir, ou agir se mudar de ideia.
wildpath-may-add-words = Você impediu. Quer contar como?
wildpath-button-add-words = Adicionar palavras
wildpath-already-passed = Você já deixou essa ação passar.
wildpath-passing-set =
    { $on ->
        [true] Até o fim da rodada eu passo por você, depois de uma pausa, para parecer um toque seu. Em guarda, você ainda reage. Deixo com você o que puder causar sua derrota.
       *[false] Você volta a responder por conta própria.
    }
wildpath-already-set = Já estava assim.

wildpath-desk-not-rolled = Quem ainda não rolou: { $people }.
wildpath-desk-not-done = Quem ainda não terminou: { $people }.
wildpath-advice-lobby = Montar a cena é de graça até você apertar **{ BOARD("wildpath-button-begin") }**. Sem plano? Aperte **{ wildpath-button-inspire }**.
wildpath-advice-rolling = As faces em branco da mesa serão as suas dificuldades. Narrar é sempre de graça.
wildpath-advice-playing = A jogada de um NPC, ou qualquer coisa nova, custa 1 dificuldade. O resto é de graça.
wildpath-tools = Ferramentas do Mestre
    .hint = São todas de graça, e a mesa fica sabendo de cada uma.
wildpath-ideas = Ideias, só para você
wildpath-ideas-from = Estas ideias andam juntas, em **{ $title }**.
wildpath-ideas-cast-full = O elenco está cheio. Remova algo para pôr uma destas em cena.
wildpath-ideas-still-rolling = Você pode pôr estas em cena depois que todo mundo rolar.
wildpath-ideas-no-difficulties = Você não tem mais dificuldades para pôr estas em cena. A próxima rodada traz mais.

wildpath-pick-npc = Quem age? Custa 1 dificuldade.
wildpath-pick-action = A qual ação você responde?
wildpath-pick-target =
    { $byVoice ->
        [true] **{ $actor }**: contra quem ou o quê? Diga o resto em voz alta.
       *[false] **{ $actor }**: contra quem ou o quê?
    }
wildpath-chosen-plan = E depois: **{ $choice }**
wildpath-plan-last = Terminei nesta rodada
    .hint = Dando certo ou não. Você ainda pode reagir.
    .after = { $followUp }, e terminei
wildpath-chosen-means = Pagando com: **{ $choice }**
wildpath-pick-follow-up = Qual é a sequência de **{ $actor }**? Uma complicação pode atingir o alvo ou qualquer coisa que ele leve.
wildpath-pick-spending =
    { $named ->
        [true] Você vai gastar o trunfo **{ $asset }**. Na hora certa, ele pode:
       *[false] Você vai gastar um trunfo. Na hora certa, ele pode:
    }
    .uses =
        - **desviar** a seu favor uma ação em aberto de alguém
        - **bloquear** um golpe fatal
        - **remover** uma complicação de qualquer um
        - pedir ao Mestre qualquer outra **exceção**
wildpath-pick-recipient =
    { $count ->
        [0] Não há ninguém aqui a quem dar **{ $item }**.
       *[other] Quem fica com **{ $item }**?
    }
wildpath-pick-fate = Conte à mesa o que acontece com **{ $name }** e toque na opção mais próxima, para ficar registrado.
wildpath-confirm-defeat = Você tem um trunfo que bloquearia este golpe.
    .warning = Se você deixar acertar, a história segue sem **{ $name }**.
wildpath-confirm-skip-rolling = A rodada { $round } não foi jogada: os dados ainda estão sendo rolados. Se pular, não dá para desfazer. Para jogá-la, aperte **{ wildpath-button-roll-rest }** na sua ficha.
wildpath-confirm-skip-away = Todo mundo está ausente, então a rodada { $round } passaria sem ninguém. Se pular, não dá para desfazer.

wildpath-field-name = Nome
wildpath-field-second-ability = Segunda habilidade
wildpath-field-what-happens = O que acontece?
wildpath-field-picture = Imagem
    .description = O que a imagem mostra?
    .description-hint = Para quem não pode vê-la.
wildpath-costs-difficulty = Isto custa 1 dificuldade. Você tem { $count }.
wildpath-too-many-targets = Só cabem { $shown } de { $count } aqui. Para escolher outro, feche isto e aperte { BOARD("wildpath-button-act") } de novo.
wildpath-too-many-holders = Só cabem { $shown } de { $count } aqui. Para os outros, deixe em branco e entregue pela ficha, de graça.
wildpath-too-many-npcs = Só cabem { $shown } de { $count } aqui. Para outro, escolha-o na sua ficha e aperte { wildpath-button-say }.
wildpath-example-name = Margarida Ventania
wildpath-example-description = Uma contrabandista aposentada que nunca aprendeu a nadar.
wildpath-form-join =
    { $editing ->
        [true] Mude seu personagem
       *[false] Crie um personagem
    }
    .ability1 = Primeira habilidade
    .ability1-hint = Cada habilidade dá 1 ação ou reação extra por rodada. Nenhuma é melhor que outra.
    .ability2-hint = Escolha uma diferente.
    .item = Um item que você leva
    .item-hint = Ele tem a sua primeira habilidade, então dá mais 1 ação ou reação por rodada.
    .item-example = A garrucha da vovó
    .description = Quem é?
wildpath-form-act = Ação de { $name }
    .any-npc = Um NPC age
    .npc = Quem age?
    .text-hint = Uma coisa só, dentro do que a história já estabeleceu.
    .target = Alvo
    .no-target = Ninguém em especial
    .plan = E depois?
    .plan-hint = A sequência acontece se der certo, por mais 1 { $kind ->
        [npc] dificuldade
       *[character] ação
    }.
    .no-plan = Decidir depois
    .using = Pagar com
    .using-hint = Se você escolher, aparece na história.
    .no-using = Um dado, depois equipamento, depois habilidade
wildpath-form-say = O que você diz ou faz?
    .hint = Falar é de graça e não muda nada no jogo. Para mudar algo, aja.
wildpath-form-complicate = Complicar { $name }
    .text = O que dá errado para o alvo?
    .where = O que é atingido
    .hint = Um ferimento, uma dúvida, um cadarço: você escolhe.
wildpath-form-asset =
    .intro = Um trunfo é uma exceção às regras, guardada para depois. Custa 1 ação.
    .name = Dê um nome, se quiser
    .example = O terreno alto
wildpath-form-twist = Desviar a ação
    .intro =
        { $named ->
            [true] Isto gasta o trunfo **{ $asset }**. A ação acaba aqui, sem direito a sequência.
           *[false] Isto gasta um trunfo. A ação acaba aqui, sem direito a sequência.
        }
    .text = Como ela vira a seu favor?
wildpath-form-ask = Pedir uma exceção
    .intro =
        { $named ->
            [true] Você só gasta o trunfo **{ $asset }** se o Mestre permitir.
           *[false] Você só gasta um trunfo se o Mestre permitir.
        }
    .text = Que regra você quer contornar, e como?
wildpath-form-fate = Que fim leva?
    .hint = Morte, fuga, captura, uma boa conversa: quem diz é você.
wildpath-form-speak = Falar como NPC, ou narrar
    .npc = Quem fala?
    .no-npc = Ninguém: é narração
    .text = Suas palavras
wildpath-form-portrait = Um rosto para { $name }
wildpath-form-new =
    .free = É de graça até a história começar.
    .ability = Habilidade
    .ability-hint =
        { $kind ->
            [npc] Sem nenhuma, cai na primeira complicação. Cada habilidade aguenta mais uma.
            [challenge] Sem nenhuma, qualquer sucesso o supera. Com uma, exige duas complicações.
           *[prop] Quem o levar e tiver a mesma ganha mais 1 ação ou reação por rodada.
        }
    .no-ability = Nenhuma
    .holder = Está com
    .no-holder = Ninguém
    .text = O que a mesa vê?

wildpath-did-you-mean = Você quis dizer **{ $name }**?
wildpath-refusal-not-playing = Você ainda não está neste jogo. Aperte **{ BOARD("wildpath-button-join") }**, ou use `/wildpath join`.
wildpath-refusal-director-only = Só o Mestre pode fazer isso. Aperte **{ BOARD("button-sheet") }** para ver o que você pode fazer.
wildpath-refusal-director-has-no-character = Você está mestrando, então não tem personagem nem rola dados. Aperte **{ BOARD("button-sheet") }**, ou use `/director`, para conduzir a história.
wildpath-refusal-no-character = Você não tem personagem na história. Aperte **{ BOARD("button-sheet") }** para criar um, ou use `/wildpath join`.
wildpath-refusal-arriving = Você já rolou nesta rodada, então seu novo personagem entra na próxima. Aguente até lá.
wildpath-refusal-not-begun = A história não começou. Espere o Mestre apertar **{ BOARD("wildpath-button-begin") }**.
wildpath-refusal-already-begun = A história já começou. Use os botões mais recentes.
wildpath-refusal-has-premise = Esta história já tem premissa. Para acrescentar algo, narre.
wildpath-refusal-still-rolling = A rodada abre quando todo mundo rolar. Aperte **{ BOARD("wildpath-button-roll") }** se ainda não rolou; o Mestre tem **{ wildpath-button-roll-rest }** na ficha.
wildpath-refusal-all-rolled = Todo mundo já rolou, e a rodada está aberta. Use os botões mais recentes.
wildpath-refusal-round-over = Isso é de uma parte da história que já passou, então nada foi gasto. Tente de novo por aqui.
wildpath-refusal-question-over = As coisas mudaram desde que perguntei, então nada foi feito. Tente de novo por aqui.
wildpath-refusal-game-over = Este jogo acabou. Escreva um epílogo, leia a crônica ou aperte **{ BOARD("button-again") }**.
wildpath-refusal-something-open = A rodada não pode acabar com uma ação ou um golpe fatal em aberto. Espere, ou aperte **{ wildpath-button-resolve }** na sua ficha (`/director resolve`).
wildpath-refusal-no-adventure = Esta história não tem aventura, então não há nada escrito. Diga com as suas palavras.
wildpath-refusal-already-told = Isso já foi contado. Aperte de novo para o próximo.
wildpath-refusal-no-secret-left = Não resta nenhum segredo sobre **{ $name }**. Você pode narrar um seu.
wildpath-refusal-no-such-line = A aventura não tem essa fala. Diga com as suas palavras.
wildpath-refusal-not-a-goal = Isso não é um objetivo desta cena. Escolha um dos objetivos dela.
wildpath-refusal-no-question = A aventura não tem pergunta para você. Mesmo assim, você pode falar quando quiser.
wildpath-refusal-already-answered = A mesa já ouviu a sua resposta. Você pode dizer mais quando quiser.
wildpath-refusal-no-answer = Essa pessoa não deu nenhuma resposta para relembrar. Pergunte algo a ela.
wildpath-refusal-no-characters = A história precisa de pelo menos 1 personagem. Peça para alguém apertar **{ BOARD("wildpath-button-join") }**.
wildpath-refusal-table-full = A mesa está cheia: o limite é de { $limit } participantes. Espere um lugar, ou comece um jogo em outro canal ou tópico.
wildpath-refusal-two-abilities = Um personagem começa com 2 habilidades. Escolha duas diferentes.
wildpath-refusal-same-ability = É a mesma habilidade duas vezes. Escolha duas diferentes.
wildpath-refusal-no-second-item = É um item inicial por partida, e você já teve o seu ou jogou sem. Entre sem item.
wildpath-refusal-has-character = Cada pessoa tem um personagem, e este seria o segundo. Continue com o primeiro: ele está em **{ BOARD("button-sheet") }**.
wildpath-refusal-chair-empty = A cadeira de Mestre está vaga, e quem a deixou não pode ter outro papel até ela ser ocupada. Peça ao anfitrião para apertar **{ BOARD("button-fill-seat") }** e convidar essa pessoa de volta, ou outra.
wildpath-refusal-not-seated = Essa pessoa não está neste jogo. Escolha alguém que esteja.
wildpath-refusal-nothing-to-hand-over = Não há nada para passar adiante aí. Escolha um lugar que ainda esteja em jogo, e outra pessoa para assumi-lo.
wildpath-refusal-no-name = Falta um nome, de 1 a { $limit } caracteres. Digite um e tente de novo.
wildpath-refusal-no-text = Falta o texto. Digite o que você tem em mente e tente de novo.
wildpath-refusal-no-picture = Falta a imagem. Anexe uma e tente de novo.
wildpath-refusal-no-face = Falta um emoji ou uma imagem. Mande um dos dois e tente de novo.
wildpath-refusal-face-taken = Esse rosto já está em uso: **{ $name }**. Escolha outro emoji.
wildpath-refusal-not-an-emoji = { face-not-an-emoji }
wildpath-refusal-portrait-whom = Você não tem personagem próprio. Indique um NPC em `target`.
wildpath-refusal-not-your-face = **{ $name }**: esse personagem não é seu. Deixe `target` de fora para escolher o rosto do seu.
wildpath-refusal-cast-full = O elenco está cheio: o limite é de { $limit } em cena. O Mestre pode remover algo para abrir espaço.
wildpath-refusal-gone = Isso não está mais na história, então nada foi gasto. Escolha de novo.
wildpath-refusal-no-action-left = Você não tem mais com que pagar uma ação: nem dados +, nem equipamento ou habilidade sem usar. Aperte **{ BOARD("wildpath-button-done") }** e role de novo na próxima rodada.
wildpath-refusal-no-reaction-left = Você não tem mais com que pagar uma reação. Aperte **{ BOARD("wildpath-button-pass") }**: ninguém vai saber que você não tinha escolha.
wildpath-refusal-no-difficulties = Suas dificuldades acabaram. Narrar é de graça, e a próxima rodada traz mais. Você também pode passar, ou ajustar a contagem na sua ficha.
wildpath-refusal-no-npc = Você não tem nenhum NPC livre para agir. Aperte **{ BOARD("button-sheet") }** e depois **{ wildpath-menu-bring-in }** ou **{ wildpath-button-inspire }**.
wildpath-refusal-own-target = Quem age não pode ser o alvo da própria ação. Escolha outro alvo, ou nenhum.
wildpath-refusal-nothing-open = Não há ação em aberto agora, então nada foi gasto. Aperte **{ BOARD("wildpath-button-act") }** para começar uma.
wildpath-refusal-which-action = Há várias ações em aberto, e nenhuma espera você. Diga de quem é a que você quer, ou use os botões embaixo dela.
wildpath-refusal-action-over = Essa ação já acabou, então não custou nada. As coisas estão assim.
wildpath-refusal-own-action = Essa ação é sua. Espere o pessoal reagir ou passar.
wildpath-refusal-not-awaited = Essa ação não está esperando você, então não precisa passar. Você ainda pode apertar **{ BOARD("wildpath-button-react") }** para impedi-la.
wildpath-refusal-held-up = Essa ação só está esperando uma ação mais antiga ou um golpe fatal. Resolva isso primeiro.
wildpath-refusal-needs-target = Uma complicação atinge o alvo da ação, e não há alvo, ou ele sumiu ou mudou de mãos. Aja contra um alvo, ou emende um trunfo.
wildpath-refusal-npc-follow-up = Um NPC só pode emendar uma complicação. Escolha isso, ou nada.
wildpath-refusal-minor-character = **{ $name }**: esse personagem não guarda trunfos, e só emenda uma complicação.
wildpath-refusal-host-begins = O computador está mestrando, então é o anfitrião que aperta **{ BOARD("wildpath-button-begin") }** quando todo mundo tiver entrado.
wildpath-refusal-no-success = Você não tem um sucesso em que emendar algo. Aperte **{ BOARD("wildpath-button-act") }** primeiro: se ninguém reagir, você tem direito a uma sequência, até terminar a sua rodada.
wildpath-refusal-follow-up-over = Essa sequência já foi usada, ou a hora dela passou. Nada foi gasto.
wildpath-refusal-which-npc = Vários NPCs têm direito a uma sequência. Indique um em `npc`.
wildpath-refusal-nothing-to-take = Não há nada para você pegar. Aja contra um objeto que não esteja com ninguém; se der certo, você pode pegá-lo.
wildpath-refusal-one-asset-a-round = Você já ganhou um trunfo nesta rodada, e o limite é 1 por rodada. Emende outra coisa, ou espere a próxima.
wildpath-refusal-no-assets = Você não tem trunfos. Para ter um, aperte **{ BOARD("wildpath-button-gain-asset") }** depois de uma ação que der certo.
wildpath-refusal-every-asset-asked = Esse trunfo já foi oferecido por uma exceção. Espere a decisão do Mestre, ou ofereça outro.
wildpath-refusal-no-request = Ninguém está pedindo uma exceção. Aperte **{ BOARD("button-sheet") }** para ver o que está pendente.
wildpath-refusal-request-over = Esse pedido já foi respondido ou caducou. Use os botões mais recentes.
wildpath-refusal-blow-first = Um golpe fatal espera a sua resposta. Antes de tudo, aperte **{ BOARD("wildpath-button-block") }** ou **{ BOARD("wildpath-button-accept-defeat") }**.
wildpath-refusal-no-blow = Nenhum golpe fatal espera a sua resposta. Aperte **{ BOARD("button-sheet") }** para ver o que você pode fazer.
wildpath-refusal-blow-over = Esse golpe já foi resolvido. Nada foi gasto.
wildpath-refusal-no-fate-to-tell = Não cabe a você descrever essa derrota, ou ela já foi descrita. Só quem venceu conta como foi, e só uma vez; qualquer pessoa pode escrever no epílogo.
wildpath-refusal-no-reaction-to-word = Só a sua última reação pode ganhar palavras, e só uma vez. Para o resto, use **Falar**.
wildpath-refusal-overrule-range = Ajuste com um número inteiro de -{ $limit } a { $limit }, que não seja 0.
wildpath-refusal-overrule-whom = Essa contagem é de alguém. Diga de quem em `target`.
wildpath-refusal-already-zero = Essa contagem já está em 0. Aumente, ou deixe como está.
wildpath-refusal-no-defeat-in-lobby = Tantas complicações seriam a derrota antes de a história começar. Ponha menos, ou remova o alvo.
wildpath-refusal-unknown-name = Nada nem ninguém no elenco se chama **{ $name }**. Escolha uma das sugestões, ou aperte **{ BOARD("button-more") } → { button-table }**.
wildpath-refusal-unknown-ability = **{ $name }** não é uma habilidade. Escolha entre { wildpath-ability-strong }, { wildpath-ability-swift }, { wildpath-ability-clever }, { wildpath-ability-smart }, { wildpath-ability-passionate }, { wildpath-ability-tough }, { wildpath-ability-precise } e { wildpath-ability-crazy }.
wildpath-refusal-unknown-asset = Você não tem um trunfo chamado **{ $name }**. Deixe em branco para gastar o mais antigo.
wildpath-refusal-name-taken = O nome **{ $name }** já está em uso nesta história, e os que se leem igual também não valem. Escolha outro.
wildpath-refusal-name-of-fallen = **{ $name }**: esse nome já apareceu nesta história e continua ocupado. Escolha outro, ou peça ao Mestre para trazer de volta quem o usava.
wildpath-refusal-has-fallen = Fora da história: **{ $name }**. Nada foi gasto. Escolha algo que ainda esteja de pé.
wildpath-refusal-still-standing = Ainda na história: **{ $name }**. Só volta o que foi derrotado ou removido.
wildpath-refusal-player-moved-on = Quem jogava com **{ $name }** saiu ou tem outro personagem. Traga um NPC no lugar.
wildpath-refusal-not-an-npc = **{ $name }**: isso não é um NPC. Escolha um NPC; um desafio também pode reagir, mas nunca age.
wildpath-refusal-not-a-character = **{ $name }**: isso não é o personagem de ninguém. Escolha um que seja.
wildpath-refusal-not-an-item = **{ $name }**: isso não é um item. Escolha um objeto ou um equipamento.
wildpath-refusal-cannot-hold = **{ $name }**: isso não carrega nada. Escolha um personagem ou um NPC.
wildpath-refusal-hands-full = **{ $name }**: o limite é de { $limit } itens. Antes é preciso dar algum.
wildpath-refusal-not-yours = Você não tem **{ $name }**. Suas habilidades e seu equipamento estão em **{ BOARD("button-sheet") }**.
wildpath-refusal-not-theirs = O alvo da sua ação não leva **{ $name }**. Escolha o alvo, ou algo que ele leve.
wildpath-refusal-already-there = **{ $name }**: isso já está lá. Escolha outro destino.
wildpath-refusal-item-targeted = **{ $name }**: um item não muda de mãos enquanto é alvo. Tente de novo depois.
wildpath-refusal-item-used = **{ $name }**: esse item já ajudou alguém nesta rodada. Pague de outro jeito, ou deixe comigo.
wildpath-refusal-item-mismatch = **{ $name }**: um item só ajuda se tiver uma habilidade em comum com você, sem bloqueio em nenhum dos dois. Pague de outro jeito, ou deixe comigo.
wildpath-refusal-already-acting = Já há uma ação aberta de **{ $name }**. Espere os outros reagirem ou passarem.
wildpath-refusal-not-acting = Não há ação aberta de **{ $name }**. Aperte **{ BOARD("button-more") } → { button-table }** para ver quem tem.
wildpath-refusal-under-blow = **{ $name }**: antes é preciso responder a um golpe fatal. Tente de novo depois.
wildpath-refusal-not-your-success = Essa sequência é de **{ $name }**. Se você tiver alguma, ela está em **{ BOARD("button-sheet") }**.
wildpath-refusal-not-your-blow = Esse golpe é contra **{ $name }**. Aperte **{ BOARD("button-sheet") }** para ver o que você pode fazer.
wildpath-refusal-not-rolled = Ainda não há dados para **{ $name }**. Tente de novo depois da rolagem.
wildpath-refusal-no-complications = **{ $name }**: não há complicações para remover. Escolha alguém que tenha.
wildpath-refusal-lacks-ability = { $ability } não é uma habilidade de **{ $name }**. Escolha uma da ficha, ou deixe em branco.
wildpath-refusal-has-ability = { $ability } já é uma habilidade de **{ $name }**. Escolha outra.
wildpath-refusal-ability-blocked = **{ $name }**: uma complicação bloqueia { $ability }. Escolha outra habilidade, ou deixe em branco.
wildpath-refusal-ability-used = **{ $name }**: { $ability } já foi usada, e cada habilidade paga uma vez por rodada. Pague de outro jeito, ou deixe comigo.
wildpath-refusal-ability-free = **{ $name }**: não há complicação em { $ability }. Escolha uma habilidade bloqueada.
wildpath-refusal-unknown-follow-up = Essa sequência não faz parte deste jogo. Aperte **{ BOARD("button-sheet") }** para ver o que você pode fazer aqui.
wildpath-refusal-item-gone = Você não tem **esse item**. Suas habilidades e seu equipamento estão em **{ BOARD("button-sheet") }**.
wildpath-refusal-too-long =
    { $what ->
        [name] Esse nome tem { $length } caracteres, e o limite é { $limit }. Encurte e tente de novo.
       *[text] Esse texto tem { $length } caracteres, e o limite é { $limit }. Encurte e tente de novo.
    }
wildpath-refusal-assets-full =
    { $limit ->
        [one] **{ $name }**: o máximo é { $limit } trunfo. É preciso gastá-lo antes de ganhar outro.
       *[other] **{ $name }**: o máximo são { $limit } trunfos. É preciso gastar um antes de ganhar outro.
    }

wildpath-help-start =
    Um **Mestre** conduz a história. Cada uma das outras pessoas faz um personagem. Os dados nunca dizem se algo dá certo: dizem quantas vezes você pode tomar as rédeas da história, e quantas pode impedir outra pessoa.

    1. Aperte **{ BOARD("wildpath-button-join") }** e escolha um nome e duas habilidades. Cada habilidade vale uma ação ou reação extra por rodada. Um item com uma habilidade em comum com você também.
    2. O Mestre aperta **{ BOARD("wildpath-button-begin") }**.
    3. A cada rodada, aperte **{ BOARD("wildpath-button-roll") }**. Depois é **{ BOARD("wildpath-button-act") }**, **{ BOARD("wildpath-button-react") }** ou **{ BOARD("wildpath-button-pass") }**, conforme a história pedir, e no fim **{ BOARD("wildpath-button-done") }**.

    {""}**{ BOARD("button-sheet") }** sempre mostra o que você tem e o que pode fazer, e lá **{ wildpath-button-options } → { wildpath-button-portrait }** dá um rosto ao seu personagem. Comece um jogo com `/wildpath start`.
    -# Wildpath é de autoria de The Warden.
    .title = Wildpath: primeiros passos
wildpath-help-dice =
    A rodada começa com cada pessoa rolando quatro dados Fate. É a única rolagem que existe.
    - Cada **+** é uma **ação** sua.
    - Cada **-** é uma **reação** sua.
    - Cada **face em branco** é uma **dificuldade** para o Mestre.

    Seus dados são secretos até o fim da rodada, a menos que o jogo tenha começado com dados abertos.

    Eu pago por você: primeiro com um dado, depois com equipamento, depois com uma habilidade. Cada habilidade paga uma ação ou reação por rodada, assim como cada item com uma habilidade em comum com você. Escolha em **{ wildpath-form-act.using }** se quiser que apareça na história. O que você não gastar se perde no fim da rodada.
    .title = Wildpath: dados e custos
wildpath-help-actions =
    Não há turnos. Aperte **{ BOARD("wildpath-button-act") }**, diga o que seu personagem faz e escolha um alvo, se houver.

    Qualquer outra pessoa pode apertar **{ BOARD("wildpath-button-react") }**, o que custa uma reação, e a sua ação falha. Vale na hora, e dá para narrar depois com **{ wildpath-button-add-words }**, que é sempre de graça. Se todo mundo que a ação espera apertar **{ BOARD("wildpath-button-pass") }**, ou se o tempo acabar, ela dá certo. A ação é gasta de qualquer jeito.

    Uma ação espera quem é o alvo e quem estiver de olho, como o Mestre costuma estar. Ela espera mesmo quem não tem com que reagir, então passar não entrega nada.

    Aperte **{ BOARD("wildpath-button-done") }** quando não quiser começar mais nada. Você ainda pode reagir. A rodada acaba quando todo mundo terminar, ou quando o Mestre decidir.
    .title = Wildpath: agir e reagir
wildpath-help-follow-ups =
    Depois de um sucesso, mais 1 ação paga uma sequência. Ninguém pode reagir a ela. A chance dura até você agir de novo, apertar **{ BOARD("wildpath-button-follow-up") } → { wildpath-button-decline }** ou terminar.

    Uma **complicação** bloqueia uma habilidade do seu alvo, ou de um item que ele leve. Cada uma custa um coração, e perder o último é a derrota: ❤️🖤🖤 quer dizer que a próxima derruba. Quem vence conta como foi, e não precisa ser a morte.

    Um **trunfo** é uma exceção às regras, guardada para depois. Você pode ganhar um por rodada. Gaste-o em **{ BOARD("button-sheet") }** para:
    - **desviar** a seu favor uma ação em aberto de alguém;
    - **bloquear** um golpe fatal, que espera a sua resposta;
    - **remover** uma complicação de qualquer um;
    - pedir ao Mestre qualquer outra **exceção**.

    Um sucesso também supera um desafio sem habilidades, ou deixa você pegar de graça um objeto sem dono.
    .title = Wildpath: complicações e trunfos
wildpath-help-away =
    Escolha em **{ BOARD("button-sheet") } → { wildpath-button-options }**. Todo mundo vê, e vale de uma rodada para a outra.

    {""}**De olho:** toda ação espera você, seja qual for o alvo.

    {""}**Em guarda:** se você for o alvo, reage na hora, desde que possa pagar. Se não puder, eu pergunto como sempre, e uma mesa atenta pode desconfiar de que você está sem nada.

    {""}**Ausente:** se você deixar o tempo acabar duas vezes seguidas ou, por post, passar uma rodada inteira sem jogar, eu rolo e defendo por você, e ninguém espera. Qualquer jogada traz você de volta.
    .title = Wildpath: de olho, em guarda e ausente
wildpath-help-directing =
    Você não rola nada. As faces em branco da mesa são as suas **dificuldades**, e cada uma paga uma destas coisas:
    - uma ação, reação ou complicação de NPC;
    - um novo NPC, desafio ou objeto (de graça antes de começar).

    Todo o resto é de graça: narrar, mostrar uma imagem, falar como NPC, conceder habilidades, entregar coisas, remover, trazer de volta e ajustar uma contagem.

    {""}**{ BOARD("button-sheet") }** e **{ wildpath-button-tools }** têm um botão para cada coisa, e **{ wildpath-button-inspire }** traz ideias que entram em jogo com um toque. Os botões **{ BOARD("wildpath-button-act") }**, **{ BOARD("wildpath-button-say") }**, **{ BOARD("wildpath-button-react") }**, **{ BOARD("wildpath-button-pass") }** e **{ BOARD("wildpath-button-done") }** da mesa também funcionam para você. Se alguém sumir, use **{ wildpath-button-roll-rest }**, **{ wildpath-button-resolve }** ou **{ wildpath-button-next-round }**.
    .title = Wildpath: como mestrar

command-wildpath = Jogar Wildpath, um jogo de histórias, ou outro jogo baseado nele
command-wildpath-start = Abrir um lobby de Wildpath aqui, com você ou o computador de Mestre
    .dice = Dados secretos até o fim de cada rodada (padrão) ou abertos
    .premise = Uma ou duas linhas para montar a cena
    .adventure = Uma história pronta: uma das minhas ou da estante deste servidor
    .file = Uma aventura sua, em arquivo Markdown. A mesa nunca vê o arquivo
    .director = Com computador, eu mestro uma aventura e você pode jogar
command-wildpath-join = Criar um personagem, ou mudar o seu no lobby
    .name = O nome do seu personagem
    .ability1 = Cada habilidade dá 1 ação ou reação extra por rodada
    .ability2 = Outra habilidade
    .item = Algo que você leva, com a sua primeira habilidade (se o jogo permitir)
    .description = Quem é
command-wildpath-roll = Rolar os quatro dados da rodada, ou revê-los
command-wildpath-act = Gastar uma ação para fazer algo na história
    .text = O que acontece, nas suas palavras
    .target = Contra quem ou o que você age
    .using = Habilidade ou item com que pagar; aparece na história
    .then = Uma sequência imediata se der certo, por mais 1 ação
    .last = Encerrar sua rodada com isso, dê no que der
command-wildpath-react = Gastar uma reação para impedir a ação de alguém
    .text = O que acontece, nas suas palavras
    .actor = A ação de quem; por padrão, a mais antiga que espera você
    .using = Habilidade ou item com que pagar; aparece na história
command-wildpath-pass = Deixar uma ação acontecer
    .actor = A ação de quem; por padrão, todas as que esperam você
    .round = Eu passo por você, em segredo, até o fim da rodada
command-wildpath-complicate = Depois de um sucesso, bloquear uma habilidade do alvo
    .ability = A habilidade a bloquear; por padrão, a primeira
    .item = Atingir um item que o alvo leva
    .text = O que acontece, nas suas palavras
    .using = Habilidade ou item com que pagar; aparece na história
command-wildpath-asset = Depois de um sucesso, ganhar um trunfo para mais tarde
    .name = O nome dele
    .using = Habilidade ou item com que pagar; aparece na história
command-wildpath-take = Pegar de graça o objeto que sua ação alcançou
command-wildpath-decline = Não emendar nada no seu sucesso
command-wildpath-spend = Gastar um trunfo numa exceção às regras
    .use = Em que gastar
    .asset = Qual trunfo; por padrão, o mais antigo
    .target = De quem é a ação a desviar ou a complicação a remover
    .ability = A habilidade a desbloquear
    .text = Como acontece, ou a exceção que você pede
command-wildpath-accept-defeat = Levar um golpe fatal
command-wildpath-give = Entregar um equipamento seu a alguém
    .item = O que dar
    .to = Quem recebe
command-wildpath-done = Avisar que você não vai começar mais nada nesta rodada
command-wildpath-watch = Responder a toda ação, seja qual for o alvo
    .setting = Sim ou não
command-wildpath-guard = Reagir na hora, sem pergunta, se você for o alvo
    .setting = Sim ou não
command-wildpath-say = Pôr uma fala do seu personagem na história, de graça
    .text = O que acontece, nas suas palavras
command-wildpath-portrait = Dar um rosto ao seu personagem ou, como Mestre, a um NPC
    .emoji = Um emoji, para ficar antes do nome
    .picture = A imagem que aparece ao lado das falas
    .target = Para o Mestre: qual NPC
    .description = O que ela mostra, para quem não pode ver
command-wildpath-fate = Contar que fim leva quem você derrotou
    .text = Morte, fuga, uma boa conversa: quem diz é você
    .target = O fim de quem; por padrão, o mais recente
    .outcome = Um NPC recrutado fica na história, como aliado

command-director = Mestrar Wildpath, ou um jogo baseado nele
command-director-begin = Fechar o lobby e começar a rodada 1
command-director-next-round = Encerrar esta rodada e começar a próxima
command-director-roll-rest = Rolar por quem ainda não rolou
command-director-resolve = Parar de esperar respostas a uma ação ou a um golpe fatal
    .actor = De quem é a ação, ou contra quem é o golpe; por padrão, o mais antigo
command-director-act = Agir com um NPC, por 1 dificuldade
    .npc = Quem age
    .text = O que acontece, nas suas palavras
    .target = Contra quem ou o quê
    .then = Uma sequência imediata se der certo, por mais 1 dificuldade
    .last = Encerrar sua rodada com isso, dê no que der
command-director-react = Impedir a ação de alguém, por 1 dificuldade
    .npc = O NPC ou desafio que reage; por padrão, o alvo
    .text = O que acontece, nas suas palavras
    .actor = A ação de quem; por padrão, a mais antiga que espera você
command-director-complicate = Emendar uma complicação no sucesso de um NPC, por 1 dificuldade
    .npc = O sucesso de quem
    .ability = A habilidade a bloquear; por padrão, a primeira
    .item = Atingir um item que o alvo leva
    .text = O que acontece, nas suas palavras
command-director-npc = Pôr um NPC em cena, por 1 dificuldade (grátis no lobby)
    .name = Um nome diferente dos outros da história
    .ability1 = Cada habilidade aguenta mais uma complicação
    .ability2 = Outra habilidade
    .text = O que a mesa vê
command-director-challenge = Pôr um obstáculo no caminho, por 1 dificuldade (grátis no lobby)
    .name = Um nome diferente dos outros da história
    .ability = Sem nenhuma, qualquer sucesso o supera
    .text = O que a mesa vê
command-director-prop = Pôr um objeto em cena, por 1 dificuldade (grátis no lobby)
    .name = Um nome diferente dos outros da história
    .ability = Quem o levar e tiver a mesma ganha mais 1 ação ou reação por rodada
    .holder = Com quem está; por padrão, fica na cena
    .text = O que a mesa vê
command-director-say = Falar como NPC, de graça
    .npc = Quem fala
    .text = O que diz
command-director-narrate = Narrar um trecho da história, de graça
    .text = O que acontece, nas suas palavras
    .picture = Uma imagem para acompanhar
    .description = O que a imagem mostra, para quem não pode ver
command-director-grant = Dar mais uma habilidade a alguém ou a algo
    .target = Quem ganha
    .ability = Qual
command-director-give = Entregar um objeto a alguém, ou largá-lo na cena
    .item = Qual objeto
    .to = Quem recebe; em branco, fica na cena
command-director-remove = Tirar algo de cena
    .target = O que remover
command-director-restore = Trazer de volta, sem complicações, o que caiu ou saiu de cena
    .target = O que trazer de volta
command-director-rule = Responder ao pedido mais antigo: uma exceção, ou ganhos trazidos de outra história
    .verdict = Um trunfo só é gasto se você permitir
command-director-adjust = Ajustar uma contagem; a mesa fica sabendo
    .what = Qual contagem
    .by = Quanto somar ou, com sinal de menos, tirar
    .target = De quem; não precisa para dificuldades
command-director-inspire = Ver em segredo ideias para o cenário, que entram em jogo com um toque
