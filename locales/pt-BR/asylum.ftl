asylum-title = Asylum
asylum-summary = Degredados lutam e roubam pelo único lugar no barco de volta. De 2 a 12 participantes, em cerca de uma hora.
asylum-undirected = -# Ninguém quer mestrar? A própria ilha pode ser o Mestre, e aí todo mundo joga.
asylum-invitation = Uma ilha de cinzas, onde o continente larga as pessoas de que se cansou.
asylum-opening =
    O barco nem chega a atracar: só diminui a marcha. Adiante há areia preta, colunas partidas e uma montanha que respira fumaça.

    Quatro pedaços de um amuleto de ouro desembarcaram hoje. Confira a sua trouxa.
asylum-stopped = A fumaça se fecha sobre a ilha, e do resto não há registro. Ela guarda seus segredos, e sua gente.
asylum-cast = No degredo
asylum-fallen = Quem caiu:
asylum-example-name = Número Nove
asylum-example-description = Veio parar aqui por vender a mesma ponte três vezes.
asylum-help =
    Asylum é Wildpath jogado para vencer. Vocês cumprem pena numa ilha vulcânica, e há um só lugar no barco de volta. **Vence o último degredado de pé.** Aperte **{ BOARD("wildpath-button-join") }** antes de o jogo começar: ninguém entra depois.

    {""}**Lute.** Ninguém cai antes da rodada 3. Ferir ou roubar um rival dá um trunfo de graça. Você pode ter no máximo 1.

    {""}**Consiga ouro.** O amuleto tem quatro pedaços. Talvez você já desembarque com um e, a partir da rodada 2, alguém acha um por rodada, enquanto houver. Só você e o Mestre sabem o que você tem. Depois de um sucesso contra um rival, você pode **roubar** um pedaço e, se o derrotar, leva todos. Em **{ BOARD("button-sheet") }** você pode mostrar seus pedaços, passar um a alguém ou só fingir.

    {""}**O barco** chega depois da rodada 5, a menos que o Mestre mude isso, e fica esperando. Daí em diante ninguém ganha trunfo nem remove complicação e, no fim de cada rodada, **a montanha** dá uma complicação a cada degredado, menos a quem tiver mais pedaços, sem empate.

    {""}**Se você cair,** tem direito às últimas palavras e, a partir da rodada seguinte, joga com um dos assassinos da ilha.

    Comece um jogo com `/asylum start`. Com `director:computador`, quem mestra é a própria ilha.
    -# Asylum é de autoria de The Warden.

asylum-button-undirected = Asylum com Mestre robô
asylum-button-steal = Roubar
asylum-button-show = Mostrar meus pedaços
asylum-button-slip = Passar um pedaço
asylum-button-pretend = Só fingir
asylum-button-place-piece = Plantar um pedaço
asylum-button-defeat = Derrotar de vez
asylum-button-remove = Remover de vez
asylum-button-anyway-pass = Passar mesmo assim
asylum-button-anyway-resolve = Resolver mesmo assim
asylum-button-end-round = Encerrar a rodada
asylum-button-last-words = Últimas palavras
asylum-button-hunt = Jogar de assassino
asylum-button-look-on = Só assistir
asylum-menu-slip = Passar um pedaço, ou fingir…
asylum-menu-boat = Mudar a chegada do barco…
asylum-after-round = Depois da rodada { $round }

asylum-steal =
    .hint = Tira do alvo um pedaço do amuleto, se ele tiver.
    .lesson = Um roubo tira um pedaço do amuleto, se o alvo tiver. A mesa não fica sabendo se tinha.
    .acting =
        { $aim ->
            [target] **{ $actor }** → **{ $target }**, com um roubo na sequência.
           *[none] Uma ação de **{ $actor }**, com um roubo na sequência.
        }
    .dropped = No fim, não há roubo
    .unpaid = A ação deu certo, mas não deu para emendar o roubo: não sobrou com que pagar, ou um limite impediu.
asylum-boat-countdown =
    { $when ->
        [now] O barco chega no fim desta rodada
        [landed] O barco está esperando
       *[later] O barco chega depois da rodada { $boat }
    }
asylum-board-lobby = Um barco vai voltar, com um lugar só, para a última pessoa de pé. Quando ele chega, a montanha acorda, e só poupa quem tiver mais pedaços do amuleto de ouro. Quem cai volta como assassino.
asylum-board-object = Sobreviva a todos os outros: o barco só tem um lugar. Roube pedaços do amuleto, pois a montanha só poupa quem tem mais.
asylum-board-early = Antes da rodada 3, cada degredado sofre no máximo uma complicação por rodada.
asylum-board-reward = Ferir ou roubar um rival dá um trunfo de graça.
asylum-board-gold = Daí em diante, a montanha só poupa quem tiver mais pedaços do amuleto.
asylum-upper-hand = Faca e Queijo na Mão
asylum-board-mountain = No fim desta rodada, a montanha tira um ❤️ de cada degredado, menos de quem tiver mais pedaços.
asylum-board-spared = Da última vez, ela poupou **{ $name }**.
asylum-board-brink = Mais uma complicação seria o fim de { $names }.
asylum-last-chance = Esta é a última rodada para ganhar um trunfo ou remover uma complicação.
asylum-boat-moved = O vento vira. O barco vai chegar depois da rodada { $round }.
asylum-found = Alguém pode ter achado um pedaço do amuleto.
asylum-showed =
    { $pieces ->
        [one] **{ $name }**: um punho se abre, e lá está: { $pieces } pedaço do amuleto.
       *[other] **{ $name }**: um punho se abre, e lá estão: { $pieces } pedaços do amuleto.
    }
asylum-slipped = Algo passa de mão em mão, de **{ $from }** para **{ $to }**. Pode ser ouro. Pode não ser nada.
asylum-stole = Uma mão nos bolsos de **{ $target }**, e nenhum sinal do que havia ali
asylum-defeated = A ilha acaba com **{ $name }**
asylum-searched = Se havia ouro naqueles bolsos, já não há

asylum-boat-waits = A quilha raspa na areia preta. O barqueiro conta as cabeças na praia, levanta um dedo e enche o cachimbo. Ele pode esperar. Atrás de vocês, outra coisa cansou de esperar.
asylum-mountain = a montanha
    .title = A montanha fecha o cerco
asylum-spared = O fogo desvia de **{ $name }**: ninguém mais tem tanto ouro. Agora todos sabem.
asylum-none-spared = Deu empate no ouro, então o ouro não salva ninguém.
asylum-mountain-missed-last = A montanha leva primeiro os mais pobres, sorteia entre os iguais e para quando sobra um. A sorte deixa **{ $name }** por último.
asylum-mountain-missed-wounded = Ela passa direto por **{ $name }**: tão cedo, ninguém leva dois ferimentos numa rodada.
asylum-mountain-threatens = A montanha arma um golpe fatal contra **{ $name }**
asylum-defeated-by-mountain = A montanha acaba com **{ $name }**

asylum-ask-last-words = { $person }, últimas palavras de **{ $name }**?
asylum-last-words = As últimas palavras de **{ $name }**
    .hint = Todo mundo vai ouvir. A partir da próxima rodada, você joga com um dos assassinos da ilha.
asylum-killer-came = { $person } voltou, agora do lado dos assassinos da ilha: { $what }.
asylum-killer-dice = Para um assassino, face em branco também é ação. Cace o degredado que quiser.
asylum-about-killers = Você joga com um assassino. Não pode vencer, nem ter pedaços ou trunfos, mas pode escolher quem mais não vence. Se este cair, vem outro.
asylum-hunting-set =
    { $on ->
        [true] { $person } vai jogar com um assassino a partir da próxima rodada.
       *[false] { $person } vai só assistir.
    }

asylum-last-standing =
    A ilha silencia. Resta um só vulto na praia, e o barqueiro não pergunta pelos outros.

    🏆 Vence quem resta de pé: **{ $name }**, de frente para o continente a viagem inteira.
    .title = A última pessoa de pé
asylum-fare =
    { $pieces ->
        [0] Nem sinal de ouro com **{ $name }**. O barqueiro dá de ombros: não há mais ninguém para levar.
        [4] A passagem de **{ $name }** é o amuleto inteiro. O barqueiro nunca o tinha visto completo.
        [one] A passagem de **{ $name }**: { $pieces } pedaço do amuleto.
       *[other] A passagem de **{ $name }**: { $pieces } pedaços do amuleto.
    }
asylum-boat = A quilha raspa na areia preta. O barqueiro nem se levanta: só estende a mão. Os bolsos são virados do avesso.
    .title = O barco
asylum-count-pieces =
    { $count ->
        [1] { $count } pedaço
       *[other] { $count } pedaços
    }
asylum-unfound =
    { $count ->
        [1] Ainda em algum lugar sob as cinzas: { $count } pedaço
       *[other] Ainda em algum lugar sob as cinzas: { $count } pedaços
    }
asylum-boatman-pieces = Ele pesa o ouro na palma e aponta com o queixo para a mão mais cheia.
asylum-boatman-complications = O ouro não decide, então ele procura quem ainda aguenta puxar um remo.
asylum-boatman-assets = Nem o ouro nem a força decidem, então ele pergunta quem tem algo mais a oferecer.
asylum-boat-winner = 🏆 A vitória e o único lugar no barco ficam com **{ $name }**. Os outros olham até a vela sumir, e mais um pouco depois.
asylum-boat-empty =
    Ele olha de um rosto para outro e não vê diferença. O lugar é um só, e ele não é pago para tomar decisões. O barco volta vazio.

    🌋 **A ilha fica com todo mundo.**
asylum-roll-call = A lista de baixas
asylum-fell = **{ $name }**: derrota na rodada { $round }, para a ilha.
asylum-fell-to-mountain = **{ $name }**: derrota na rodada { $round }, para a montanha.
asylum-fell-to = **{ $name }**: derrota na rodada { $round }, para **{ $victor }**.
asylum-sailed = O barco partiu com **{ $name }** a bordo.
asylum-sailed-empty = O barco partiu vazio.

asylum-pieces-held = Pedaços do amuleto: **{ $pieces }**
asylum-news-dealt =
    { $moved ->
        [0] Você revira a trouxa duas vezes. Uma colher, um cobertor, nada de ouro. Ninguém precisa saber disso.
       *[other] Há algo pesado costurado na barra do seu casaco. É ouro, e é um quarto do caminho de casa.
    }
asylum-news-found = Foi você quem achou: um pedaço do amuleto, ainda morno da terra.
asylum-news-gave =
    { $moved ->
        [0] Você deu a **{ $other }** um punhado de ar, e fez parecer pesado.
       *[other] Você deu a **{ $other }** um pedaço de verdade.
    }
asylum-news-received =
    { $moved ->
        [0] Você não recebeu nada de **{ $other }**. Ninguém mais sabe.
       *[other] Você recebeu mesmo um pedaço de **{ $other }**.
    }
asylum-news-stole =
    { $moved ->
        [0] Fiapos. Nenhum pedaço com **{ $other }**.
       *[other] Seus dedos se fecham em ouro. Você pegou um pedaço de **{ $other }**.
    }
asylum-news-robbed =
    { $moved ->
        [0] A mão de **{ $other }** não achou nada, e isso já não é segredo.
       *[other] A mão de **{ $other }** levou um dos seus pedaços.
    }
asylum-news-looted =
    { $moved ->
        [0] Você revista **{ $other }** e não acha ouro.
        [one] Você tira { $moved } pedaço de **{ $other }**.
       *[other] Você tira { $moved } pedaços de **{ $other }**.
    }
asylum-news-lost =
    { $taken ->
        [true]
            { $moved ->
                [1] Você perde { $moved } pedaço para **{ $other }**.
               *[other] Você perde { $moved } pedaços para **{ $other }**.
            }
       *[false]
            { $moved ->
                [1] Você perde { $moved } pedaço para **a ilha**.
               *[other] Você perde { $moved } pedaços para **a ilha**.
            }
    }
asylum-placed =
    { $moved ->
        [true] Um pedaço para **{ $name }**. A mesa só ouve que alguém talvez tenha achado um.
       *[false] Não resta pedaço na ilha, então não há nenhum para **{ $name }**. A mesa ouve falar de um achado mesmo assim.
    }
asylum-amulet = Só para você: { $places }
asylum-holder-has =
    { $pieces ->
        [one] **{ $name }**: { $pieces } pedaço
       *[other] **{ $name }**: { $pieces } pedaços
    }
asylum-island-has =
    { $pieces ->
        [1] { $pieces } pedaço na ilha
       *[other] { $pieces } pedaços na ilha
    }

asylum-pick-slip = Vai mesmo um pedaço para **{ $name }**? A mesa vê a mesma coisa nos dois casos. Quem recebe vai saber a verdade.
asylum-cause-complication = Essa complicação é a gota d'água.
asylum-cause-removal = Remover um degredado é derrotá-lo.
asylum-cause-last-asset = Sem trunfo para bloquear, o golpe fatal acerta.
asylum-out-for-good =
    { $endsGame ->
        [true] É o fim de **{ $name }**, e do jogo. Não dá para desfazer.
       *[false] É o fim de **{ $name }**. Não dá para desfazer.
    }
asylum-confirm-action =
    { $endsGame ->
        [true] Se a complicação de **{ $actor }** acertar, é o fim de **{ $name }**, e do jogo. Não dá para desfazer.
       *[false] Se a complicação de **{ $actor }** acertar, é o fim de **{ $name }**. Não dá para desfazer.
    }
asylum-confirm-defeat =
    { $endsGame ->
        [true] Se você deixar acertar, é o fim de **{ $name }**, e do jogo. Não dá para desfazer.
       *[false] Se você deixar acertar, é o fim de **{ $name }**. Não dá para desfazer.
    }
asylum-others-done = O resto da mesa já terminou.
asylum-confirm-mountain =
    { $phase ->
        [rolling] Esta rodada ainda não foi jogada. Quando ela acabar, a montanha fecha o cerco, o que pode ser o fim de { $names }. Não dá para desfazer.
       *[playing] Quando esta rodada acabar, a montanha fecha o cerco, o que pode ser o fim de { $names }. Não dá para desfazer.
    }

asylum-refusal-only-watching = Você não está neste jogo, e ninguém entra em Asylum depois que começa. O anfitrião pode te passar o lugar de alguém com `/game replace`, ou você pode entrar no próximo jogo.
asylum-refusal-killer-next-round = Sua parte nesta rodada acabou. A partir da próxima, você joga com um dos assassinos da ilha.
asylum-refusal-looking-on = Você está só assistindo. Para voltar com um assassino, aperte **{ BOARD("button-sheet") }** e depois **{ asylum-button-hunt }**.
asylum-refusal-not-fallen = Só joga com um assassino quem já perdeu o seu degredado.
asylum-refusal-no-last-words = As últimas palavras são para um degredado que caiu, e só se dizem uma vez.
asylum-refusal-killers-hold-nothing = Assassinos não têm pedaços do amuleto. O ouro só circula entre degredados.
asylum-refusal-wounded-already = Antes da rodada 3, cada degredado sofre no máximo uma complicação por rodada, e esse alvo já sofreu. Nada foi gasto. Escolha outro alvo, ou outra sequência.
asylum-refusal-boat-is-in = Agora que o barco chegou, ninguém ganha trunfo nem remove complicação. Nada foi gasto. Um trunfo que você já tenha ainda pode desviar uma ação ou bloquear um golpe fatal.
asylum-refusal-boat-has-landed = O barco já chegou, e fica até restar um só degredado de pé.
asylum-refusal-too-few-convicts = Asylum precisa de pelo menos 2 personagens, além do Mestre. Peça para alguém apertar **{ BOARD("wildpath-button-join") }**.
asylum-refusal-too-late-to-join = Ninguém entra em Asylum depois que começa, e a derrota é definitiva. Entre no próximo jogo ou, se você ainda não teve um lugar, peça o de alguém ao anfitrião.
asylum-refusal-no-starting-item = Aqui se desembarca sem nada. Entre sem item e ache um na ilha.
asylum-refusal-rival = Em Asylum, nenhum degredado pode tirar um rival do jogo, marcá-lo como ausente, nem substituir um que não esteja ausente. Se ele parou de responder, aperte **{ button-hurry }** em **{ BOARD("button-more") }**, ou peça a alguém da moderação que não esteja jogando.
asylum-refusal-barred = Quem já mestrou ou caiu nesta partida de Asylum não pode assumir um personagem: sabe demais. Escolha outra pessoa.
asylum-refusal-steal-from-character = Você só pode roubar de um degredado que seja o alvo da sua ação. Aja contra um primeiro.
asylum-refusal-defeat-is-final = Em Asylum a derrota é definitiva, então quem caiu não volta. Ponha um NPC em cena no lugar.
asylum-refusal-no-pieces = Você não tem nenhum pedaço do amuleto, e ninguém ficou sabendo. Ainda dá para fingir que passa um a alguém.
asylum-refusal-targeted = Você não pode passar nada a ninguém enquanto for alvo de uma ação ou de uma sequência. Tente de novo quando ela acabar.
asylum-refusal-own-gift = Não dá para passar um pedaço para a sua própria mão. Escolha outro degredado.
asylum-refusal-boat-in-the-past = O barco só pode ser remarcado para uma rodada que ainda não acabou. Escolha esta ou uma das próximas.

command-asylum = Jogar Asylum: degredados, uma ilha e um só lugar no barco de volta
command-asylum-start = Abrir um lobby de Asylum aqui, com você ou o computador de Mestre
    .dice = Dados secretos até o fim de cada rodada (padrão) ou abertos
    .premise = Uma ou duas linhas para montar a cena
    .director = Com computador, quem mestra é a ilha e você pode jogar
choice-me = eu
choice-computer = computador
command-asylum-show = Mostrar seus pedaços do amuleto à mesa
command-asylum-give = Passar um pedaço do amuleto a alguém, ou fingir
    .to = Na mão de quem
    .piece = Ninguém mais vê isto; em branco, eu pergunto em segredo
command-asylum-steal = Depois de um sucesso, roubar do alvo um pedaço do amuleto
    .using = Habilidade ou item com que pagar; aparece na história
command-director-piece = Asylum: dar em segredo a alguém um dos pedaços do amuleto da ilha
    .to = Quem acha
command-director-boat = Asylum: mudar a chegada do barco
    .round = Ele chega no fim desta rodada
