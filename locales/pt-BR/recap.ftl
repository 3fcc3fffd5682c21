recap-note = 📖 A história de { $title }, partida { $number } em { $channel }, iniciada em { $date }, para guardar ou compartilhar.
recap-begun = *Começou em { $date }.*
recap-epilogue = ## Epílogo
recap-stand-in = -# 🤖 Por um tempo, o computador jogou por { $names }.
recap-spoiler = Spoiler
recap-last-line =
    { $over ->
        [true] *Fim.*
       *[false] *Continua.*
    }
recap-cut-short = *Você acompanhou até aqui. O Discord não confirma que você ainda vê o canal dela. Se vê, use `/game recap` lá.*
recap-note-html = 📕 A mesma história em livro, com rostos e imagens. Baixe e abra no navegador para ler ou imprimir.
recap-part =
    { $isLast ->
        [true] Parte { $part }, a última.
       *[false] Parte { $part }. Vem mais por aí.
    }
recap-chat-ends = *Falta o chat posterior a { $date }.*
recap-left-out =
    { $extra ->
        [picture] -# *Aqui ficou de fora uma imagem.*
        [file] -# *Aqui ficou de fora um arquivo.*
        [sticker] -# *Aqui ficou de fora uma figurinha.*
        [poll] -# *Aqui ficou de fora uma enquete.*
       *[forward] -# *Aqui ficou de fora uma mensagem encaminhada.*
    }
recap-page = -# Página { $page } de { $pages }
button-read = Ler aqui
button-page-first = Primeira
button-page-back = Anterior
button-page-next = Próxima
button-page-last = Última
choice-story = Como história
choice-record = Registro completo
recap-subtitle = *Uma história de { $game }*
recap-chapter =
    { $titled ->
        [true] Capítulo { $chapter }. { $title }
       *[false] Capítulo { $chapter }
    }
button-titles = Títulos
button-title-story = Dar nome à história
titles-none = Esta história ainda não tem título.
titles-chapter-menu = Dar nome a um capítulo
title-form =
    Título
    .label =
        { $chapter ->
            [0] Como se chama a história?
           *[other] Como se chama o capítulo { $chapter }?
        }
    .hint = Opcional. Vai para o livro.
event-titled =
    { $chapter ->
        [0] 📖 Esta história se chama **{ $title }**
       *[other] 📖 O capítulo { $chapter } se chama **{ $title }**
    }
event-untitled = 📖 Esse título foi removido.
refusal-title-too-long = Esse título tem { $length } caracteres, e na capa cabem { $limit }. Encurte-o.

recap-gap-switched-off = -# O chat ficou de fora, porque quem cuida deste bot desligou **Message Content**. As falas salvas entraram.
recap-gap-unannounced = -# O chat ficou de fora, porque o lobby deste jogo não avisou que ele seria lido. As falas salvas entraram.
recap-gap-host-off = -# O chat ficou de fora, porque o anfitrião o desligou. As falas salvas entraram.
recap-gap-reader-may-not = -# O chat ficou de fora, porque você não tem **Ver histórico de mensagens** no canal do jogo. As falas salvas entraram.
recap-gap-bot-may-not = -# O chat ficou de fora, porque não consegui ler nada no canal do jogo. Peça à administração do servidor para me dar **{ permission-view-channel }** e **Ver histórico de mensagens** lá.
recap-gap-limit = -# O chat posterior a { $date } ficou de fora: para cada crônica, leio no máximo { $messages } mensagens, por no máximo { $seconds } segundos. As falas salvas entraram.
recap-gap-failed = -# O chat posterior a { $date } ficou de fora, porque o Discord parou de responder. Peça de novo daqui a um minuto.
recap-strangers = -# O que um bot de proxy postou com { $names } ficou de fora, porque ninguém do elenco se chama assim. Para guardar uma dessas falas, use { command-add-to-story }.
recap-other-names = outros nomes

board-chat-on = -# 📖 O chat de quem joga aqui entra na crônica. Só leio quando alguém pede a crônica, e não guardo nada. Comece uma fala com `//` ou `((` para deixá-la de fora.
board-chat-off = -# 📖 O chat fica fora da crônica, menos as falas salvas com { command-add-to-story }.
board-chat-where = Dá para mudar isso em **{ button-more }**.
button-chat-off = Não incluir o chat
button-chat-on = Incluir o chat
event-chat-on = 📖 **{ $name }** incluiu o chat: de agora em diante, o que quem joga disser aqui entra na crônica.
event-chat-off = 📖 **{ $name }** tirou o chat: ele fica fora da crônica.

line-saved = 📖 Essa fala de **{ $name }** agora faz parte da história e vai estar na crônica.
line-corrected = 📖 A história agora tem essa fala do jeito que ela está hoje.
line-already-saved = Essa fala já está na história.
line-removed = Essa fala saiu da história, e não guardo nenhuma palavra dela.
line-removed-but-played = Essa fala também foi usada como jogada, e as palavras continuam lá.
line-words-only = -# Só guardo as palavras. A crônica avisa que a imagem, ou o que mais veio junto, ficou de fora.
line-unknown-writer = -# Não sei quem escreveu, então ela some se alguém desta mesa apagar os próprios dados.
button-take-out = Tirar da história

refusal-no-recap = Ninguém jogou aqui ainda. Comece um jogo com { $commands }.
refusal-erasing = Ainda estou arrumando os jogos guardados deste canal. Peça de novo daqui a um minuto.
refusal-share-incomplete = Não compartilhei nada, porque faltaria parte do chat no livro. Compartilhe de novo quando isso se resolver, ou poste você os arquivos de **{ button-recap }**.
refusal-story-gone = Essa partida foi apagada, e a história foi junto. `/game recap` traz a mais recente deste canal.
refusal-book-file = O Discord não aceitou o livro como arquivo. A história continua inteira: aperte **{ button-read }**.
refusal-data-file = O Discord não aceitou esse arquivo aqui. Peça por DM: digite `/byways` lá, ou aperte **{ button-my-settings }** em qualquer DM minha.
refusal-queue-full = Estou com uma pilha de livros e arquivos para fazer, e na fila só cabem { $waiting }. Peça de novo daqui a uns minutos.
refusal-queue-own-share = Já estou preparando { $forOnePerson } livros ou arquivos para você. Peça de novo quando eles chegarem.
refusal-no-such-game = Este canal não tem essa partida. Escolha uma da lista, ou dê um número de 1 a { $count }.
refusal-line-too-early = Essa fala é de antes de o jogo começar. Escolha uma mais recente.
refusal-line-maybe-erased = Ninguém do elenco tem esse nome, e a fala pode ser de alguém que apagou os próprios dados, então não posso guardá-la. Escolha uma fala de depois que essa pessoa saiu.
refusal-line-no-words = Essa mensagem não tem palavras próprias, e do chat eu não guardo imagem, arquivo, figurinha, enquete nem encaminhamento. Escolha uma fala com palavras.
refusal-line-withdrawn = Quem escreveu essa fala a tirou da história, e só essa pessoa pode colocá-la de volta.
table-refusal-not-a-players-line = Só entram na história as falas de quem joga, ou as que um bot de proxy posta. Escolha uma dessas.
table-refusal-chat-too-late = O chat só pode ser incluído no lobby, para todo mundo saber antes de jogar. Salve as melhores falas com { command-add-to-story }.

help-topic-recap =
    `/game recap` entrega a história em arquivo Markdown, em livro para imprimir e em páginas para ler aqui. Logo abaixo, **{ choice-record }** inclui as rodadas e os dados, e o anfitrião ou o Mestre pode dar **{ button-titles }**.
    Para salvar nela uma fala do chat, toque e segure a mensagem, ou clique com o botão direito, e escolha **Apps** e **{ command-add-to-story }**. Faça o mesmo para atualizar uma fala corrigida, ou para chegar a **{ button-take-out }**.
    Depois do final, conte que fim levou todo mundo com `/game epilogue`.
    .title = Guardando a história
help-chat-on = Se o lobby avisar, a crônica também traz o chat de quem joga, e o que um bot de proxy posta com um nome do elenco. Ficam de fora as falas que começam com `//` ou `((` e tudo o que for dito numa pausa. Para receber o chat, você precisa de **Ver histórico de mensagens**.
help-chat-off = Com **Message Content** ligado, a crônica também traria tudo o que a mesa diz no chat, sem precisar salvar nada à mão. Fale com quem cuida deste bot: a opção fica no portal de desenvolvedores do Discord.
