asylum-title = Asylum
asylum-summary = Wildpath para vencer: gente condenada, uma ilha e um só lugar no barco de volta.
asylum-invitation = Uma ilha de cinza e pedra antiga, onde o continente larga as pessoas de que se cansou. Um barco vai voltar, com um lugar só. Seja a última pessoa de pé, ou tenha mais pedaços do amuleto de ouro quando ele chegar.
asylum-opening =
    O barco nem chega a atracar: só diminui a marcha. Adiante há areia preta, colunas partidas e uma montanha que respira fumaça.

    Quatro pedaços de um amuleto de ouro desembarcaram hoje. Um deles pode estar na sua trouxa.
asylum-stopped = A fumaça se fecha sobre a ilha, e do resto não há registro. Ela guarda seus segredos, e sua gente.
asylum-cast = No degredo
asylum-fallen = Quem caiu:
asylum-example-name = Número Nove
asylum-example-description = Veio parar aqui por vender a mesma ponte três vezes.
asylum-help =
    Asylum é Wildpath jogado para vencer. Vocês cumprem pena numa ilha vulcânica, e há um só lugar no barco de volta. Aperte **{ BOARD("wildpath-button-join") }** antes de o Mestre começar: ninguém entra depois, e a derrota é definitiva.

    {""}**Vence o último personagem de pé.** Se houver vários quando o barco chegar, vence quem tiver mais **pedaços do amuleto**. No empate, quem tiver menos complicações, e depois mais trunfos; se continuar empatado, a ilha fica com todo mundo.

    São quatro pedaços. Você pode desembarcar com um e, a partir da rodada 2, alguém acha um por rodada, enquanto houver. Só você e o Mestre sabem o que você tem. Depois de um sucesso contra alguém, você pode **roubar** um pedaço e, se derrotar a pessoa, leva todos. Em **{ BOARD("wildpath-button-sheet") }** você pode mostrar seus pedaços, passar um a alguém ou só fingir.

    Você pode ter no máximo 1 trunfo. Comece um jogo com `/asylum start`.
    -# Asylum é uma criação de the Warden.

asylum-button-steal = Roubar
asylum-button-show = Mostrar meus pedaços
asylum-button-slip = Passar um pedaço
asylum-button-pretend = Só fingir
asylum-button-place-piece = Plantar um pedaço
asylum-button-defeat = Derrotar de vez
asylum-button-remove = Remover de vez
asylum-button-anyway-pass = Passar mesmo assim
asylum-button-anyway-resolve = Resolver mesmo assim
asylum-button-land = Atracar o barco
asylum-menu-slip = Passar um pedaço, ou fingir…
asylum-menu-boat = Mudar a chegada do barco…
asylum-after-round = Depois da rodada { $round }

asylum-steal =
    .hint = Tira do alvo um pedaço do amuleto, se ele tiver.
    .lesson = Um roubo tira um pedaço do amuleto, se o alvo tiver. A mesa não fica sabendo se tinha.
    .acting =
        { $aim ->
            [target] **{ $actor }** está agindo contra **{ $target }**, com um roubo na sequência.
           *[none] **{ $actor }** está agindo, com um roubo na sequência.
        }
    .dropped = **{ $actor }** queria emendar um roubo, mas ele não vem.
    .unpaid = A ação deu certo, mas não deu para emendar o roubo: não sobrou com que pagar, ou um limite impediu.
asylum-boat-countdown =
    { $now ->
        [true] O barco chega no fim desta rodada
       *[false] O barco chega depois da rodada { $boat }
    }
asylum-last-round = Esta é a última rodada.
asylum-boat-moved = O vento vira. O barco vai chegar depois da rodada { $round }.
asylum-found = Alguém pode ter achado um pedaço do amuleto.
asylum-showed =
    { $pieces ->
        [1] **{ $name }** abre a mão, e lá está: { $pieces } pedaço do amuleto.
       *[other] **{ $name }** abre a mão, e lá estão: { $pieces } pedaços do amuleto.
    }
asylum-slipped = **{ $from }** aperta alguma coisa na mão de **{ $to }**. Pode ser ouro. Pode não ser nada.
asylum-stole =
    { $using ->
        [true] **{ $thief }** revira os bolsos de **{ $target }**, usando { $means }, e não dá sinal do que havia lá.
       *[false] **{ $thief }** revira os bolsos de **{ $target }** e não dá sinal do que havia lá.
    }
asylum-defeated = **{ $name }** cai diante da ilha.
asylum-searched = Seus bolsos são esvaziados, de ouro ou de nada.

asylum-last-standing =
    A ilha fica em silêncio. Quando o barco chega, há um único vulto na praia, e o barqueiro não pergunta do amuleto, nem dos outros.

    🏆 **{ $name }** vence, e faz a viagem inteira sem tirar os olhos do continente.
    .title = A última pessoa de pé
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
asylum-boat-winner = 🏆 **{ $name }** vence, e fica com o único lugar no barco. Quem sobra fica olhando até a vela sumir, e mais um pouco depois disso.
asylum-boat-empty =
    Ele olha de um rosto para outro e não vê diferença. O lugar é um só, e ele não é pago para tomar decisões. O barco volta vazio.

    🌋 **A ilha fica com todo mundo.**
asylum-roll-call = A chamada de quem caiu
asylum-fell = **{ $name }** caiu na rodada { $round }, diante da ilha.
asylum-fell-to = **{ $name }** caiu na rodada { $round }, diante de **{ $victor }**.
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
        [0] **{ $other }** não te deu nada. Isso fica entre vocês.
       *[other] **{ $other }** te deu mesmo um pedaço.
    }
asylum-news-stole =
    { $moved ->
        [0] Só fiapos. **{ $other }** não tem nenhum pedaço.
       *[other] Seus dedos se fecham em ouro. Você tirou um pedaço de **{ $other }**.
    }
asylum-news-robbed =
    { $moved ->
        [0] **{ $other }** não achou nada com você, e agora sabe disso.
       *[other] **{ $other }** levou um dos seus pedaços.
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
        [true] **{ $name }** acha um pedaço. A mesa só fica sabendo que alguém pode ter achado.
       *[false] Não sobrou pedaço na ilha, então **{ $name }** não ganha nenhum. Mesmo assim, a mesa ouve falar de um achado.
    }
asylum-amulet = Só para você: { $places }
asylum-holder-has =
    { $pieces ->
        [1] **{ $name }** tem { $pieces } pedaço
       *[other] **{ $name }** tem { $pieces } pedaços
    }
asylum-island-has =
    { $pieces ->
        [1] { $pieces } pedaço na ilha
       *[other] { $pieces } pedaços na ilha
    }

asylum-pick-slip = **{ $name }** recebe mesmo um pedaço? A mesa vê a mesma coisa nos dois casos. Quem recebe fica sabendo a verdade.
asylum-cause-complication = Essa complicação é a gota d'água.
asylum-cause-removal = Aqui, remover um personagem é derrotá-lo.
asylum-cause-last-asset = Sem trunfo para bloquear, o golpe fatal acerta.
asylum-out-for-good =
    { $endsGame ->
        [true] **{ $name }** sai de vez, e isso encerra o jogo. Não dá para desfazer.
       *[false] **{ $name }** sai de vez. Não dá para desfazer.
    }
asylum-confirm-action =
    { $endsGame ->
        [true] Se **{ $actor }** emendar a complicação, **{ $name }** sai de vez, e isso encerra o jogo. Não dá para desfazer.
       *[false] Se **{ $actor }** emendar a complicação, **{ $name }** sai de vez. Não dá para desfazer.
    }
asylum-confirm-defeat =
    { $endsGame ->
        [true] Se levar o golpe, **{ $name }** sai de vez, e isso encerra o jogo. Não dá para desfazer.
       *[false] Se levar o golpe, **{ $name }** sai de vez. Não dá para desfazer.
    }
asylum-others-done = O resto da mesa já terminou.
asylum-confirm-boat =
    { $phase ->
        [rolling] Esta é a última rodada, e ainda não foi jogada. Quando ela acabar, o barco chega, e isso encerra o jogo. Não dá para desfazer.
       *[playing] Esta é a última rodada. Quando ela acabar, o barco chega, e isso encerra o jogo. Não dá para desfazer.
    }

asylum-refusal-only-watching = Você não está neste jogo, e ninguém entra em Asylum depois que começa. O anfitrião pode te passar o lugar de alguém com `/game replace`, ou você pode entrar no próximo jogo.
asylum-refusal-out-for-good = Seu personagem caiu, e em Asylum isso é definitivo. Fique para assistir: no fim você pode escrever no epílogo.
asylum-refusal-too-few-convicts = Asylum precisa de pelo menos 2 personagens, além do Mestre. Peça para alguém apertar **{ BOARD("wildpath-button-join") }**.
asylum-refusal-too-late-to-join = Ninguém entra em Asylum depois que começa, e a derrota é definitiva. Entre no próximo jogo ou, se você ainda não teve um lugar, peça o de alguém ao anfitrião.
asylum-refusal-no-starting-item = Aqui se desembarca sem nada. Entre sem item e ache um na ilha.
asylum-refusal-rival = Em Asylum, quem tem personagem não pode tirar nem substituir rivais. Peça a alguém da moderação que não esteja jogando, ou passe a mesa ao Mestre com `/game host`.
asylum-refusal-barred = Quem já mestrou ou caiu nesta partida de Asylum não pode assumir um personagem: sabe demais. Escolha outra pessoa.
asylum-refusal-steal-from-character = Você só pode roubar de um personagem que seja o alvo da sua ação. Aja contra um primeiro.
asylum-refusal-defeat-is-final = Em Asylum a derrota é definitiva, então quem caiu não volta. Ponha um NPC em cena no lugar.
asylum-refusal-no-pieces = Você não tem nenhum pedaço do amuleto, e ninguém ficou sabendo. Ainda dá para fingir que passa um a alguém.
asylum-refusal-targeted = Você não pode passar nada a ninguém enquanto for alvo de uma ação ou de uma sequência. Tente de novo quando ela acabar.
asylum-refusal-own-gift = Não dá para passar um pedaço para a sua própria mão. Escolha outro personagem.
asylum-refusal-boat-in-the-past = O barco só pode ser remarcado para uma rodada que ainda não acabou. Escolha esta ou uma das próximas.

command-asylum = Jogar Asylum: gente condenada, uma ilha e um só lugar no barco de volta
command-asylum-start = Abrir um lobby de Asylum aqui, com você de Mestre
    .dice = Dados secretos até o fim de cada rodada (padrão) ou abertos
    .premise = Uma ou duas linhas para montar a cena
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
