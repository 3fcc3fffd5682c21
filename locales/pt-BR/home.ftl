home-heading =
    ## Byways
    Jogos de contar histórias para a sua turma. Vocês falam; eu cuido dos segredos, dos dados e do placar.
home-adventures = **Joguem uma aventura.** Escolha uma história e eu mestro, para 1 a 12 pessoas. Ninguém prepara nada.
home-direct =
    ### Mestrar uma aventura
    Você vê cada cena com seus segredos, e o próximo passo fica a um toque. Não precisa ler nada antes.
home-write = **Ou escreva a sua.** Uma aventura é um único arquivo de texto.
button-direct = Mestrar ou escrever uma
button-games = Todos os jogos
home-alone = **Jogue solo.** O computador faz os outros papéis, e eu explico no caminho.
home-in-dm = Para jogar, digite `/byways` no canal de um servidor.
home-started = ✅ Seu jogo está no fim deste canal. A última mensagem dele sempre diz o que fazer.
button-home = Início
button-start = Jogar { $game }
button-alone = { $game } solo
button-my-tables = Minhas mesas
button-stories = Histórias
button-my-settings = Minhas configurações
button-server = Configurar servidor

home-tables = ### Minhas mesas
home-no-tables = Você não está em nenhum jogo agora. Comece um com `/byways` no canal de um servidor, ou entre no de alguém.
home-no-game-here = Não há jogo neste canal, mas você está jogando em outro lugar.
home-table =
    { $status ->
        [yours] 🔔 **{ $game }** em { $channel } está esperando você.
        [lobby] 🪑 **{ $game }** em { $channel } ainda não começou.
        [paused] ⏸️ **{ $game }** em { $channel } está em pausa.
        [adjourned] 🌙 **{ $game }** em { $channel } está entre capítulos.
       *[playing] ▶️ **{ $game }** em { $channel } está esperando outras pessoas.
    }

thread-name = Uma partida de { $game }
thread-opened = ✅ Seu jogo ganhou um tópico próprio. Abra para jogar: { $thread }
refusal-no-threads-here = Só consigo abrir um tópico num canal de texto comum. Tire `thread`, e o jogo abre aqui mesmo.
refusal-thread-permissions = Não consigo abrir um jogo num tópico aqui sem { $permissions }. Peça à administração do servidor para liberar isso, ou ponha `thread:não` no comando `start`.
refusal-thread-failed = O Discord não quis abrir um tópico aqui agora. Tente de novo, ou ponha `thread:não` no comando `start`.

stories-title =
    ### Histórias
    { $count ->
        [0] Nenhuma foi contada ainda nos canais deste servidor que você pode ver.
       *[other] Os jogos deste servidor, do mais novo ao mais antigo. **{ button-book }** entrega a história de um deles, para ler ou guardar.
    }
stories-heading =
    { $status ->
        [over] 📕 **{ $game }** em { $channel }, começou em { $date }
        [lobby] 🪑 **{ $game }** em { $channel }, juntando gente desde { $date }
       *[playing] 📖 **{ $game }** em { $channel }, rolando desde { $date }
    }
stories-cast = Elenco: { $names }.
stories-spoiler = -# Vem de um canal de spoilers: abra o livro para saber mais.
stories-others = mais { $others }
button-book = Livro
button-older = Mais antigas
button-newest = Mais recentes
refusal-story-hidden = Essa história não existe mais, ou está num canal que você não pode ver.
button-share = Compartilhar…
button-share-now = Postar
ask-share = Postar o livro desta história em { $channel }? Todo mundo que vê esse canal vai poder ler tudo, inclusive o chat que estiver na crônica. Pergunte à mesa antes.
shared = ✅ O livro está em { $channel }.
showcase-note = 📕 Uma partida completa de **{ $title }**.
refusal-no-showcase = Esta história já foi compartilhada, ou o servidor não tem mais um canal de histórias.
refusal-showcase-refused = O Discord não me deixou postar em { $channel }. Peça à administração do servidor para me dar **{ permission-view-channel }**, **{ permission-send-messages }** e **{ permission-attach-files }** lá.
refusal-showcase-failed = Não consegui acessar { $channel } agora. Tente de novo daqui a pouco.
refusal-showcase-not-restricted = Esta história foi contada num canal com restrição de idade, e { $channel } não tem essa restrição. Peça a quem administra o servidor que escolha um canal com restrição de idade para as histórias.

settings-heading = ### Minhas configurações
settings-language = Suas telas privadas e DMs estão neste idioma: **{ $language }**.
settings-no-language = Suas telas privadas e DMs vêm no idioma do seu Discord ou, se eu não falar esse, no da mesa.
settings-discords-language = O mesmo do meu Discord
settings-data = Tudo o que guardo sobre você, um registro por linha. Seus segredos estão aí, então não mostre a ninguém.
button-my-data = Cópia dos meus dados
language-own-menu = Mudar meu idioma
language-table-menu = Mudar o idioma da mesa
language-book-menu = Receber em outro idioma

server-heading =
    ### Configurações do servidor
    - Os jogos novos têm este ritmo: **{ $pace }**.
    - { $threads ->
        [true] Cada um abre num **tópico próprio**.
       *[false] Cada um abre **no canal** em que foi iniciado.
    }
server-language = - O idioma deles é **{ $language }**.
server-no-language = - O idioma deles é o de **quem começa**.
server-showcase = - O anfitrião pode postar uma história terminada em { $channel }.
server-no-showcase = - Não há canal para histórias terminadas.
server-lists = - Um jogo pode sortear ideias das **tabelas deste servidor**, além das minhas.
server-where = -# Para limitar onde se joga, escolha os canais deste app nas configurações do servidor do próprio Discord, em Integrações.
server-pace-menu = Mudar o ritmo padrão
server-language-menu = Mudar o idioma padrão
server-starters-language = O de quem começa
server-showcase-menu = Escolher um canal para histórias terminadas
button-threads =
    { $threads ->
        [true] Abrir jogos no canal
       *[false] Abrir jogos em tópicos
    }
button-no-showcase = Sem canal de histórias
button-lists = Tabelas de { $game }
button-erase-server = Apagar dados do servidor…
button-erase-server-now = Apagar tudo
ask-erase-server =
    ### Apagar os dados deste servidor?
    Vou excluir todos os jogos daqui, em andamento ou terminados, com histórias e imagens, além das aventuras, tabelas e configurações deste servidor. Não dá para desfazer. As mensagens já postadas no Discord continuam lá.
server-erased = Os jogos, as aventuras, as tabelas e as configurações deste servidor foram apagados.
refusal-manage-server = As configurações do servidor são para quem tem **Gerenciar servidor**. Fale com uma dessas pessoas.

## Adventures

adventure-menu = Escolha uma aventura
ask-another-adventure =
    ### Mais uma aventura?
    { $byComputer ->
        [true] A mesma mesa, e eu mestro de novo.
       *[false] A mesma mesa, e a mesma pessoa mestra. Ou sigam sem roteiro.
    }
refusal-no-adventure = Não tenho nenhuma aventura com esse nome. Escolha uma da lista que aparece ao digitar, ou anexe a sua em `file`.
refusal-which-adventure = Nenhuma aventura tem exatamente esse nome. Você quis dizer { $titles }? Escolha na lista que aparece ao digitar.
refusal-name-and-file = São duas aventuras, e num jogo só cabe uma. Informe `adventure` ou `file`, não os dois.
refusal-file-too-big = Esse arquivo passa do limite de { $kilobytes } KB. Uma aventura é só texto, em `.md` ou `.txt`: tire as imagens ou divida a história em duas.
refusal-file-not-fetched = Não consegui baixar esse arquivo do Discord. Envie de novo.
refusal-file-busy = Estou com uma pilha de arquivos na fila. Tente o seu de novo daqui a um minuto.
refusal-file-problems = Ainda não consigo jogar esse arquivo, então nada mudou. Corrija o que está listado aqui e envie de novo.
refusal-download = O Discord não aceitou esse arquivo aqui. Peça de novo em outro canal.
button-template = Baixar o modelo
template-note = Uma aventura curta para reescrever em qualquer editor de texto. Para jogar a sua, anexe-a a `/wildpath start` em `file`.
button-shelf = Estante de aventuras
shelf-heading =
    ### { button-shelf }
    As aventuras deste servidor, que qualquer pessoa daqui pode começar em `/byways`. Espaços ocupados: **{ $count } de { $limit }**.
shelf-menu = Baixar, substituir ou remover uma
shelf-entry =
    ### { $title }
    Os jogos já começados ficam com a própria cópia, faça o que fizer aqui.
button-shelf-add = Adicionar uma…
button-shelf-download = Baixar
button-shelf-replace = Substituir…
button-shelf-remove = Remover…
button-shelf-remove-now = Tirar da estante
ask-shelf-remove = Remover **{ $title }**? Não dá para desfazer, então baixe antes se você não tiver uma cópia.
shelf-form = Pôr uma aventura na estante
    .file = A aventura
    .hint = Um arquivo de texto, .md ou .txt. Quem gerencia o servidor pode baixá-lo.
shelf-form-replaces = Isto toma o lugar de **{ $title }**, e o arquivo antigo some.
shelf-added = ✅ Agora na estante: **{ $title }**.
shelf-removed = ✅ Removida: **{ $title }**.
shelf-file = A aventura inteira, com todos os segredos. Não leia se pretende jogar.
refusal-shelf-gone = Essa aventura foi substituída ou removida nesse meio-tempo. Olhe a estante de novo.
refusal-shelf-full = A estante está cheia, com { $limit } aventuras. Remova uma antes, ou jogue a sua anexando-a a `/wildpath start`.
refusal-shelf-title = A estante já tem **{ $title }**, e eu deixei como estava. Se a sua é uma versão nova, aperte **{ button-shelf-replace }**. Para ficar com as duas, mude o título depois de `#` no seu arquivo.
refusal-built-in-title = Uma das minhas aventuras se chama **{ $title }**, e ninguém saberia qual é qual. Mude o título depois de `#` no seu arquivo e envie de novo.
