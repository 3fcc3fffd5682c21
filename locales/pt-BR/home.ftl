home-heading =
    ## Byways
    Jogos de contar histórias para a sua turma. Vocês falam; eu cuido dos segredos, dos dados e do placar.
home-alone = **Ninguém por perto?** Vá às compras numa vila de computadores. Leva cinco minutos, e eu explico no caminho.
home-in-dm = Para jogar, digite `/byways` no canal de um servidor.
home-started = ✅ Seu jogo está no fim deste canal. A última mensagem dele sempre diz o que fazer.
button-home = Início
button-start = Jogar { $game }
button-alone = Jogar solo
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
    Vou excluir todos os jogos daqui, em andamento ou terminados, com histórias e imagens, além das tabelas e configurações deste servidor. Não dá para desfazer. As mensagens já postadas no Discord continuam lá.
server-erased = Os jogos, as tabelas e as configurações deste servidor foram apagados.
refusal-manage-server = As configurações do servidor são para quem tem **Gerenciar servidor**. Fale com uma dessas pessoas.
