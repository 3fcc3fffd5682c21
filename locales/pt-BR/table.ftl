command-start =
    .pace = ao vivo: chat de texto (padrão). voz: só botões, sem relógio. por post: dura dias, com lembretes
    .thread = Abrir o jogo num tópico novo, para caberem várias mesas neste canal
    .language = O idioma da mesa (padrão: o do servidor, ou o seu)
    .title = O nome da história. Também dá para escolher depois, pela crônica
command-byways = Os jogos, suas mesas, as histórias do servidor e suas configurações
command-game-language = Anfitrião: mudar o idioma da mesa
    .language = As telas privadas continuam no idioma de cada pessoa
command-add-to-story = Add to story
command-game = Para qualquer jogo que esteja rolando aqui
command-game-me = Só para você: seus segredos, o que você tem e o que pode fazer
command-game-table = Postar a mesa de novo no fim do canal
command-game-help = Como jogar, o que fica guardado e como apagar
    .topic = Por padrão, a etapa atual
command-game-leave = Sair do jogo; ele continua sem você
command-game-drop = Anfitrião: tirar alguém do jogo
    .player = Quem sai
command-game-replace = Anfitrião: oferecer o lugar de alguém, com os segredos, a outra pessoa
    .player = O lugar de quem
    .with = Quem assume
command-game-host = Passar a mesa a alguém ou, sem nome, assumir no lugar de um anfitrião que sumiu
    .player = Quem vira anfitrião
command-game-pace = Anfitrião: mudar o ritmo ou o tempo de resposta
    .mode = ao vivo: chat de texto. voz: só botões. por post: dura dias
    .window = Quanto tempo há para responder
command-game-notify = Ligar ou desligar seus lembretes e DMs
    .reminders = Avisos quando um jogo por post espera você
    .dms = Seus segredos por mensagem direta
command-game-pause = Parar o jogo e todos os relógios
command-game-resume = Continuar depois de uma pausa
command-game-xcard = Pausar o jogo anonimamente e pedir para mudar o conteúdo
command-game-computer = Anfitrião: adicionar um computador ou, com um nome, dar a ele esse lugar ou devolvê-lo
    .player = O lugar de quem
command-game-adjourn = Anfitrião ou Mestre: fechar o capítulo de hoje. /game resume abre o próximo
    .summary = O que aconteceu, nas suas palavras
    .title = O nome deste capítulo
command-game-away = Ficar de fora até sua próxima jogada; nada espera você
    .player = Anfitrião ou Mestre: quem não está aqui
command-game-undo = Anfitrião ou Mestre: desfazer a última jogada
command-game-end = Anfitrião: encerrar o jogo
command-game-epilogue = Acrescentar uma linha ao final de um jogo encerrado
    .text = Que fim levou todo mundo?
command-game-recap = A história de um jogo deste canal, para ler aqui ou guardar como livro
    .game = Qual partida; por padrão, a última
    .language = O idioma dos textos do próprio livro (padrão: o da mesa)
    .as = Como história (padrão) ou como registro completo, com rodadas e dados
command-game-forget = Apagar tudo o que está guardado sobre você

button-table = Mesa
button-sheet = Minha ficha
button-help = Ajuda
button-more = Mais
button-manage = Gerenciar…
button-epilogue = Escrever epílogo
button-recap = Crônica
button-again = Jogar de novo
button-resume = Retomar
button-pause = Pausar
button-hurry = Parar de esperar
button-xcard = Cartão X
button-leave = Sair
button-leave-now = Sair do jogo
button-claim = Virar anfitrião
button-stay-host = Manter a mesa
button-add-computer = Adicionar computador
button-take-back = Retomar meu lugar
button-adjourn = Fechar capítulo…
button-language = Idioma
button-undo = Desfazer
button-seats = Lugares
button-pace = Ritmo
button-end = Encerrar…
button-end-now = Encerrar o jogo
button-notifications = Notificações
button-forget = Apagar meus dados…
button-erase = Apagar
button-drop = Tirar do jogo
button-take-seat = Assumir o lugar
button-refuse-seat = Não, valeu
button-change-seat = Trocar de lugar
button-fill-seat = Preencher o lugar
button-edit-again = Editar de novo
button-add-more = Adicionar mais
button-edit-part =
    { $parts ->
        [1] Editar
       *[other] Editar parte { $part }
    }
button-reminders =
    { $reminders ->
        [true] Desligar lembretes
       *[false] Ligar lembretes
    }
button-dms =
    { $dms ->
        [true] Desligar DMs
       *[false] Ligar DMs
    }

former-player = Ex-participante
computer-name =
    { $number ->
        [1] Parafuso
        [2] Latinha
        [3] Geringonça
        [4] Ábaco
        [5] Rebite
        [6] Dínamo
        [7] Arruela
        [8] Pixel
        [9] Catraca
        [10] Bobina
        [11] Gambiarra
        [12] Manivela
        [13] Pistão
        [14] Fusível
        [15] Carretel
       *[0] Rebimboca
    }
board-over-to-you = A vez é de { $names }.
board-first-note =
    -# Ritmo: { $pace ->
        [voice] voz
        [post] por post
       *[live] ao vivo
    }. Quem joga recebe DMs minhas e, no jogo por post, lembretes; `/game notify` desliga tudo isso.
board-pause-adjourned = 🌙 **Entre capítulos.** A história espera o tempo que for. Qualquer participante pode abrir o próximo capítulo.
board-pause-asked = ⏸️ **Em pausa.** Os relógios pararam. Qualquer participante pode retomar.
board-pause-xcard = ⏸️ **Em pausa:** alguém pediu para mudar o conteúdo. O anfitrião retoma quando a mesa estiver pronta.
board-pause-deserted = 💤 **Em pausa** até alguém voltar. Qualquer jogada acorda o jogo.
board-invitation =
    { $playing ->
        [true] Esperando { $name } entrar como { $part }, o que significa deixar o lugar que já tem.
       *[false] Esperando { $name } entrar como { $part }.
    }
board-empty-seat = o de { $name } ({ $part })
board-empty-seats =
    { $count ->
        [one] 🪑 Lugar vago: { $seats }. Como anfitrião, { $host } pode convidar alguém.
       *[other] 🪑 Lugares vagos: { $seats }. Como anfitrião, { $host } pode convidar alguém.
    }
board-claim = 🔑 **{ $name }** assume como anfitrião { $when }, a menos que { $host } se oponha.

call-move = 📬 { $names }: é hora de jogar em { $game }.
call-reminder = ⏰ Um toque de leve para { $names }: a história está esperando em { $game }.
button-catch-up = O que eu perdi?
catch-up-heading = Desde a sua última jogada
catch-up-nothing = Nada aconteceu desde a sua última jogada.
catch-up-more = Isto é o mais recente. O resto está em `/game recap`.
event-unreachable = 📪 **{ $name }**, não consigo te mandar DMs. Sem problema: aperte **{ $sheet }** para ver seus segredos, que só você enxerga.
event-pace-set = ⏱️ **{ $name }** definiu o ritmo: { $pace }.
event-paused = **{ $name }** pausou o jogo.
event-hurried = -# **{ $name }** encerra a espera.
event-resumed = ▶️ **{ $name }** retomou o jogo.
event-xcard =
    ### ✖️ Cartão X
    Alguém pediu para mudar o conteúdo. Ninguém precisa dizer quem foi, nem por quê. Voltem um pouco, pulem adiante ou mudem de rumo.
event-deserted = Ninguém responde, então o jogo está em pausa.
event-undone = ↩️ **{ $name }** desfez a última jogada, de **{ $mover }**. Usem os botões abaixo; os antigos não funcionam mais.
event-undone-clock = ↩️ **{ $name }** desfez a última decisão do relógio. Usem os botões abaixo; os antigos não funcionam mais.
event-invited = 🪑 **{ $name }** recebeu um convite para assumir o lugar de **{ $from }**.
event-invited-back = 🪑 **{ $name }** recebeu um convite para voltar.
event-invited-risk = **Um risco:** alguém que já jogou nesta partida teve os dados apagados, então não sei dizer se é a mesma pessoa. Se for, ela pode saber um segredo, e o anfitrião deve apertar **{ BOARD("button-refuse-seat") }**.
event-invitation-withdrawn = O convite para **{ $name }** foi cancelado.
event-host-claimed = **{ $name }** se oferece para assumir como anfitrião no lugar de **{ $host }**.
event-host-kept = **{ $name }** continua como anfitrião.
event-host-changed = 🔑 **{ $name }** assume como anfitrião.
event-ended = **{ $name }** encerrou o jogo.
event-computer-took-seat = O computador joga no lugar de **{ $name }**. Basta uma jogada sua para retomar o lugar.
event-computer-left-seat = **{ $name }** retoma o lugar que estava com o computador.
computer-has-your-seat = 🤖 O computador está jogando no seu lugar.
panel-age = Última atualização: { $when }
event-adjourned = ### Fim do capítulo { $chapter }
event-chapter-opened = # Capítulo { $chapter }
event-gave-way = -# Aquela mesa ficou parada, então dá lugar a um jogo novo.
event-language-set = 🌐 **{ $name }** mudou o idioma da mesa para { $language }.
event-all-left = Todo mundo saiu, então o jogo acabou.
event-epilogue = 📖 **{ $name }** acrescenta ao final:
post-blocked = Aconteceu algo aqui que o Discord não me deixou mostrar, talvez por causa de um link. A jogada vale, e a história está em `/game recap`.
exchange-told-below = Isto está contado por inteiro mais abaixo.
damaged-game = O registro salvo deste jogo está danificado, então não dá para continuar. Deixei tudo como está, para quem cuida deste bot restaurar. A moderação pode liberar o canal com `/game end`.
dm-pointer = Tenho algo para você que não consegui mandar aqui. Digite `/game me` na mesa para ver.
dm-footer = -# { $game }, em { $channel }. Para parar estas DMs, use `/game notify` lá, ou aperte **{ button-my-settings }**.

done = ✅ Feito.
already-so = Já está assim. Nada mudou.
cancelled = Cancelado. Nada mudou.
what-you-wrote = -# O que você escreveu:
damaged-game-set-aside = O jogo danificado foi posto de lado, com o registro intacto. Já dá para começar outro aqui.
more-heading =
    ### Nesta mesa
    Anfitrião: **{ $host }**. { $pace }.
more-xcard = -# O cartão X interrompe a cena e pede outro conteúdo, sem dizer quem pediu.
xcard-told = O jogo está em pausa, e a mesa só fica sabendo que alguém pediu para mudar o conteúdo. Seu nome não aparece nem fica guardado.
xcard-unposted = O jogo está em pausa, mas não consegui postar o aviso aqui e vou continuar tentando. Enquanto isso, o pessoal vê a pausa na última mensagem da mesa, se eu ainda puder editá-la, e sempre que tentar jogar. Seu nome não aparece nem fica guardado.
adjourn-form = Fechar o capítulo { $chapter }
    .label = O que aconteceu hoje?
    .hint = Opcional. Todo mundo lê quando o próximo capítulo abrir.
ask-again = ### Jogar de novo
ask-end = Encerrar este jogo para todo mundo? Não dá para retomar depois.
epilogue-form = Epílogo
    .label = Que fim levou todo mundo?

seats-heading =
    ### Lugares
    Ao aceitar, quem entra assume o papel do jeito que está, com segredos e tudo.
seats-replace = Substituir alguém ou preencher um lugar vago
seats-computer = Passar um lugar ao computador, ou devolvê-lo
seats-drop = Tirar alguém do jogo
seats-host = Escolher outra pessoa como anfitrião
seats-who-replaces = Quem assume o lugar de **{ $name }**?
seats-newcomer = Escolha quem entra
ask-leave = Sair do jogo? Ele continua sem você, e não dá para desfazer.
ask-drop = Tirar **{ $name }** do jogo? Não dá para desfazer.
ask-change-seat = Deixar seu papel de { $part } para assumir este lugar? Não dá para desfazer.

pace-heading =
    ### Ritmo
    { $pace }.
pace-menu = Mudar o ritmo
pace-window-menu = Mudar o tempo de resposta
pace-with-clock = { $name }, { $window } para responder
pace-without-clock = { $name }, sem relógio
pace-name-live = Ao vivo
    .hint = Chat de texto, com 30 segundos para responder
pace-name-voice = Voz
    .hint = Só botões: sem digitar, sem menções, sem relógio
pace-name-post = Por post
    .hint = Dura dias, com 12 horas para responder e lembretes
window-10s = 10 segundos
window-30s = 30 segundos
window-1m = 1 minuto
window-5m = 5 minutos
window-1h = 1 hora
window-12h = 12 horas
window-24h = 24 horas
window-off = sem relógio

notify-state =
    Seus lembretes estão **{ $reminders ->
        [true] ligados
       *[false] desligados
    }** e suas DMs estão **{ $dms ->
        [true] ligadas
       *[false] desligadas
    }**, em todos os jogos. `/game me` sempre mostra seus segredos.
messages-remain = As mensagens já postadas no Discord continuam lá: exclua as suas e fale com a moderação sobre as minhas.
ask-erase =
    ### Apagar seus dados?
    Vou esquecer seu ID do Discord, seu nome, suas configurações e tudo o que você escreveu, em todos os jogos de todos os servidores. Você sai de qualquer jogo em que estiver, e ele continua. Não dá para desfazer.
    { messages-remain }
erased =
    { $games ->
        [1] Apaguei seus dados de 1 jogo e das minhas configurações.
       *[other] Apaguei seus dados de { $games } jogos e das minhas configurações.
    } { messages-remain }

lists-title = Tabelas deste servidor
lists-intro = Uma entrada por linha, até { $limit } em cada tabela. Elas se juntam às minhas em todo jogo novo daqui.
lists-intro-more = Estas se somam às que você já salvou.
lists-intro-part = Esta é a parte { $part } de { $parts }. Envie, com ou sem mudanças, para chegar às outras.
lists-saved = As tabelas deste servidor foram salvas.
lists-count =
    - { $list }: { $count ->
        [1] 1 entrada
       *[other] { $count } entradas
    }{ $repeats ->
        [0] { "" }
        [one] { " " }(1 repetida ficou de fora)
       *[other] { " " }({ $repeats } repetidas ficaram de fora)
    }
lists-manage-server = As tabelas deste servidor são para quem tem **Gerenciar servidor**. Peça a uma dessas pessoas para adicionar as suas.
lists-changed = Estas tabelas mudaram desde que você abriu o formulário, então nada foi salvo. Use o comando de novo para vê-las, ou aperte **{ button-edit-again }** para pôr as suas no lugar.
lists-box-full = { $list }: a caixa comporta { $limit } caracteres e estava cheia, então o Discord pode ter cortado o que você colou. Nada foi salvo ainda. Aperte **{ button-edit-again }**, tire a linha cortada e envie. Depois aperte **{ button-add-more }** para o resto.
lists-entry-too-long = { $list }: a entrada { $entry } passa do limite de { $limit } caracteres. Encurte-a.
lists-too-many = { $list }: são { $count } entradas, e o limite é { $limit }. Tire algumas.

refusal-no-game = Ainda não há jogo aqui. Comece um com { $commands }.
refusal-other-game = `/{ $command }` é de um jogo que não está rolando aqui. Comece-o com { $commands }, num canal ou tópico livre.
refusal-unknown-control = Não conheço mais esse comando ou botão. `/game table` posta os atuais.
refusal-earlier-game = Isso é de uma partida anterior. A atual está assim.
refusal-before-undo = Isso é de antes de uma jogada desfeita. Use estes aqui.
refusal-counted = Isso já foi contado. Segue o jogo.
refusal-bot = **{ $name }** é um bot e não aperta botões. Escolha uma pessoa.
refusal-muted = Você não pode enviar mensagens neste canal, então não posso aceitar nada que você digite aqui. Peça **{ permission-send-messages }** à moderação. Os botões que não pedem texto continuam funcionando.
refusal-backlog = Esta mesa tem { $limit } jogadas na fila para postar, que é o limite. Me dê um instante para pôr tudo em dia e tente de novo.
refusal-story-full = Esta história chegou ao limite de { $limit } linhas. Guarde-a com `/game recap`, encerre com `/game end` e comece outra.
refusal-not-saved = Não consegui salvar, porque meu disco está cheio ou meu banco de dados está travado. Nada mudou. Tente de novo daqui a pouco e, se continuar, avise quem cuida deste bot.
refusal-bug = Algo deu errado do meu lado, e nada mudou. Tente de novo e, se continuar, avise quem cuida deste bot.
refusal-unshowable = O Discord não me deixou mostrar isso. Tente `/game me` e, se continuar, avise quem cuida deste bot.
refusal-not-in-server = Byways é jogado nos canais e tópicos de um servidor. Comece um jogo por lá, com os comandos de barra.
refusal-picture-no-permission = Você não pode anexar arquivos neste canal, então não posso mostrar uma imagem sua aqui. Peça **{ permission-attach-files }** à moderação.
refusal-picture-too-big = Essa imagem passa do limite de { $megabytes } MB e { $megapixels } megapixels. Diminua e tente de novo.
refusal-picture-too-heavy = Nesse tamanho, abrir uma imagem desse tipo pede mais memória do que eu tenho. Salve como um JPEG comum ou diminua, e tente de novo.
refusal-picture-not-a-picture = Não consigo ler esse arquivo como imagem. Tente JPEG, PNG, AVIF, WebP ou GIF.
refusal-picture-failed = Algo deu errado do meu lado ao abrir essa imagem. Tente de novo e, se continuar, avise quem cuida deste bot.
refusal-picture-not-fetched = Não consegui baixar essa imagem do Discord. Envie de novo.
refusal-picture-busy = Estou com uma pilha de imagens na fila. Tente a sua de novo daqui a um minuto.
refusal-picture-count = Você adicionou { $pictures } imagens em { $days } dias, que é o limite. Continue com palavras, ou remova uma de que não precise mais.
refusal-no-computer = O computador não joga este jogo. Chame alguém da turma.
refusal-no-topic = Não há assunto de ajuda com esse nome. Escolha um destes.
refusal-dealt-with = Esse jogo já foi resolvido.
refusal-channel-busy = Já tem um jogo rolando aqui. Veja com `/game table`, encerre com `/game end` ou comece o seu em outro canal. Com `thread:sim` no comando `start`, ele ganha um tópico próprio.
refusal-missing-permissions = Não consigo conduzir um jogo aqui sem { $permissions }. Peça à administração do servidor para liberar isso neste canal, ou comece em outro.
refusal-private-thread = Este tópico é privado e eu não estou nele, então não conseguiria postar quando um tempo acabasse. Me @mencione numa mensagem aqui para eu entrar e comece de novo.
refusal-daily-games = Você começou { $limit } jogos em um dia, que é o limite. Deixe outra pessoa começar este, ou tente amanhã.
refusal-still-going = Este jogo ainda está rolando. Termine-o primeiro.
refusal-not-playing = Você não está neste jogo. Entre com `/{ $command } join` ou, se já for tarde, peça um lugar ao anfitrião (**{ $host }**).
refusal-may-not-end = Só o anfitrião (**{ $host }**) ou a moderação pode encerrar este jogo, até ele ficar { $days } dias parado. Se só você quer sair, use `/game leave`.
refusal-epilogue-full = O epílogo chegou ao limite de { $limit } linhas. Leia com `/game recap`.
refusal-text-too-long = São { $length } caracteres, e o limite é { $limit }. Encurte ou divida em dois.
refusal-claim-under-way = **{ $name }** já pediu, e assume como anfitrião { $when }. Espere até lá.
refusal-too-soon-to-hurry = Alguém jogou agora há pouco. Se a mesa continuar quieta, você pode encerrar a espera { $when }.
refusal-host-only =
    { $action ->
        [title] Só o Mestre, o anfitrião (**{ $host }**) ou a moderação pode dar títulos.
        [chat] Só o anfitrião (**{ $host }**) ou a moderação pode decidir se o chat entra na crônica.
        [drop] Só o anfitrião (**{ $host }**) ou a moderação pode tirar alguém do jogo.
        [replace] Só o anfitrião (**{ $host }**) ou a moderação pode substituir alguém.
        [withdraw] Só o anfitrião (**{ $host }**) ou a moderação pode cancelar um convite.
        [seats] Só o anfitrião (**{ $host }**) ou a moderação pode mexer nos lugares.
        [give-host] Só o anfitrião (**{ $host }**) ou a moderação pode passar a mesa adiante.
        [object] Só o anfitrião (**{ $host }**) ou a moderação pode se opor.
        [pace] Só o anfitrião (**{ $host }**) ou a moderação pode mudar o ritmo.
        [computer] Só o anfitrião (**{ $host }**) ou a moderação pode dar um lugar ao computador.
        [adjourn] Só o Mestre, o anfitrião (**{ $host }**) ou a moderação pode fechar o capítulo.
        [sit-out] Só o Mestre, o anfitrião (**{ $host }**) ou a moderação pode deixar outra pessoa de fora.
        [language] Só o anfitrião (**{ $host }**) ou a moderação pode mudar o idioma da mesa.
        [hurry] Só o anfitrião (**{ $host }**) ou a moderação pode encerrar a espera.
        [share] Só o anfitrião (**{ $host }**) ou a moderação pode compartilhar a história.
        [resume] Só o anfitrião (**{ $host }**) ou a moderação pode retomar depois de um cartão X.
       *[undo] Só o anfitrião (**{ $host }**) ou a moderação pode desfazer.
    }
refusal-host-gone = Se o anfitrião sumiu, quem está jogando pode assumir com `/game host`.
refusal-host-gone-over = Se o anfitrião sumiu, peça a alguém com **Gerenciar mensagens** neste canal.
refusal-cannot-undo =
    { $why ->
        [limit] Dá para desfazer no máximo { $limit } jogadas.
        [roll] A última jogada rolou dados, e dado rolado não volta.
        [draw] A última jogada sorteou algo em segredo, e não dá para devolver nem fazer ninguém desver.
        [secret] A última jogada mostrou um segredo, ou pode ter mostrado, e não dá para fazer ninguém desver.
        [seat] A última jogada mexeu num lugar, e isso não se desfaz.
        [ending] O jogo acabou, e um final não se desfaz.
        [chapter] Um capítulo fechou ou abriu depois da última jogada, e não dá para voltar além disso.
        [erasure] Os dados de alguém foram apagados depois da última jogada, e não dá para voltar além disso.
       *[start] Ainda não há jogada para desfazer.
    } Siga o jogo daqui.
table-refusal-over = Este jogo acabou. Comece outro com { $commands }.
table-refusal-did-not-play = Só quem jogou esta partida pode fazer isso. Entre na próxima: comece com { $commands }.
table-refusal-nothing-to-leave = Você não está neste jogo, então não tem de onde sair. `/game table` mostra quem está.
table-refusal-not-a-player = **{ $name }** não está neste jogo. `/game table` mostra quem está.
table-refusal-name-another = Indique outra pessoa para o lugar de **{ $name }**.
table-refusal-seat-kept = Esse lugar está guardado para **{ $name }**. Se também quiser um, fale com o anfitrião.
table-refusal-already-host = A mesa já está com **{ $name }**. Para passá-la adiante, indique outra pessoa do jogo.
table-refusal-press-counted = Isso já foi contado. Para fazer de novo, use um botão mais recente.
table-refusal-paused = O jogo está em pausa. Qualquer participante pode retomar com `/game resume`.
table-refusal-paused-by-xcard = O jogo está em pausa. O anfitrião (**{ $host }**) pode retomar com `/game resume`.
table-refusal-already-paused = O jogo já está em pausa. Para retomar, `/game resume`.
table-refusal-adjourned = O jogo está entre capítulos. Qualquer participante pode abrir o próximo com `/game resume`.
table-refusal-not-begun = A história não começou, então não há capítulo para fechar. O lobby fica como está.
table-refusal-lobby-closed = O jogo já começou, então não dá para adicionar um computador. Para passar a ele o lugar de alguém, indique a pessoa.
table-refusal-no-person = Os computadores não jogam sozinhos. Entre no jogo primeiro.
table-refusal-kept-for-players = Esta história está esperando alguém da mesa dela voltar. Comece a sua em outro canal, ou peça à moderação que a encerre.
table-refusal-nobody-sits-out = Neste jogo ninguém pode ficar de fora. Saia com `/game leave`, ou passe o lugar ao computador com `/game computer`.
table-refusal-is-computer = **{ $name }** é um computador. Escolha uma pessoa.
table-refusal-not-for-computer = O computador não sabe fazer o papel de **{ $name }**. Ofereça a uma pessoa com `/game replace`.
table-refusal-last-person = **{ $name }** é a última pessoa aqui, e os computadores não jogam sozinhos. `/game pause` guarda o jogo para depois.
table-refusal-not-paused = O jogo não está em pausa. Pode jogar!
table-refusal-nothing-to-hurry = Agora não há nada que o relógio possa decidir. `/game table` mostra de quem é a vez.
table-refusal-earlier-pause = Esse botão é de uma pausa anterior. Use o de baixo.
table-refusal-invitation-closed = Esse convite não vale mais. Peça outro ao anfitrião.
table-refusal-claim-settled = Esse pedido já foi resolvido.
table-refusal-undo-late = O jogo mudou desde que esse botão apareceu. Para desfazer a última jogada, use este.
table-refusal-no-text = Não há texto aí. Escreva uma linha e tente de novo.
table-refusal-not-over = O epílogo vem depois do final, e este jogo ainda está rolando. Guarde a ideia.

permission-create-public-threads = Criar tópicos públicos
permission-attach-files = Anexar arquivos
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos

help-menu = Mais ajuda
help-stored = -# Guardo seu ID, nome, jogadas e textos. `/game forget` apaga tudo.
help-notice = -# Aviso de privacidade: { $link }
help-support = -# Relatar um problema: { $link }
help-byways =
    Eu conduzo jogos de contar histórias para a sua turma: vocês falam, e eu cuido dos segredos e do placar.
    { $games }
    `/byways` começa qualquer um deles e deixa você experimentar um por conta própria. Também dá para digitar { $commands }. Depois disso, a última mensagem diz de quem é a vez e traz os botões. Cada canal ou tópico comporta um jogo por vez.
    .title = Boas-vindas ao Byways
help-topic-seats =
    Quem começa um jogo vira o anfitrião. Quem tem Gerenciar mensagens pode fazer tudo o que o anfitrião faz. Nada disso dá acesso aos segredos de ninguém.
    - `/game leave` tira você do jogo, a qualquer hora.
    - `/game drop` e `/game replace` servem para o anfitrião lidar com quem sumiu. **{ BOARD("button-more") }** e depois **{ button-manage } → { button-seats }** funciona mesmo se a pessoa saiu do servidor.
    - `/game host` passa a mesa adiante. Sem nome, passa para você, a menos que o anfitrião se oponha em 2 minutos (24 horas por post).
    - `/game end` é do anfitrião, e de qualquer pessoa depois de 7 dias sem jogadas.
    .title = Lugares e anfitrião
help-topic-pace =
    - **Ao vivo** é para chat de texto. Nos jogos com relógio, você tem 30 segundos para responder.
    - **Voz** é só com botões: sem menções, sem relógio, e só se digitam nomes e palavras secretas.
    - **Por post** dá 12 horas, uma menção e no máximo dois lembretes.
    O anfitrião muda o ritmo com `/game pace`. `/game notify` desliga seus lembretes e DMs.
    .title = Ao vivo, voz e por post
help-topic-safety =
    - `/game xcard` interrompe a cena até o anfitrião retomar. A mesa fica sabendo que alguém pediu para mudar o conteúdo, mas nunca quem.
    - `/game pause` e `/game resume` param e retomam o jogo e todos os relógios.
    - `/game undo` deixa o anfitrião ou o Mestre desfazer até dez jogadas. Dado rolado não volta, e ninguém desvê um segredo.
    Tudo isso também está em **{ BOARD("button-more") }**.
    .title = Enganos, pausas e cartão X
help-topic-privacy =
    Guardo seu ID, nome de usuário e nome exibido do Discord, suas jogadas, o que você digita nos meus comandos e formulários, as falas do chat salvas com { command-add-to-story }, suas imagens e personagens salvos, seu idioma e suas configurações. Não guardo mais nada do chat. Para ter uma cópia, use `/byways` e depois **{ button-my-settings }**.
    Se o lobby de um jogo avisar, leio no canal o chat de quem joga quando alguém pede a crônica. O anfitrião pode desligar isso, e você pode tirar qualquer fala sua com { command-add-to-story }.
    `/game forget` apaga tudo, em todos os servidores. As mensagens já postadas no Discord continuam lá. Para outros assuntos, ou para relatar um problema, fale com quem cuida deste bot.
    .title = O que fica guardado, e como apagar
