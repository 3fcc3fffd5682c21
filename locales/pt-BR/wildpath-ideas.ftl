### Inspire me, in sets that belong together. Games store ideas by id, so an id never changes.
###
### A premise opens each set. Its `.cues` are words that choose the set when a Director has written one of them.
### A name takes at most 40 characters.

## O último trem

wildpath-idea-the-last-train = O último trem
    .text = O trem noturno passou direto por três estações, e o quepe do maquinista acaba de voar pela janela de vocês.
    .cues = trem, ferrovia, estação, vagão, locomotiva
wildpath-idea-doctor-halfpenny = Doutor Vintém
    .text = Encantado em conhecer você. Será que daria para segurar estes dois fios?
wildpath-idea-a-lost-courier = Mensageira Perdida
    .text = Sem fôlego, sem rumo e com um pacote que faz tique-taque.
wildpath-idea-the-dining-car = O vagão-restaurante
    .text = A sopa está torta nos pratos. Todo mundo muito calmo, a cento e cinquenta por hora.
wildpath-idea-the-footplate = A cabine
    .text = Ninguém nos comandos. Dois fios saem da fornalha e somem trem adentro.
wildpath-idea-the-countdown = Contagem Regressiva
    .text = Em algum lugar atrás da parede, um tique-taque apertou o passo.
wildpath-idea-the-gale = Vendaval
    .text = Já levou seu chapéu e está voltando para buscar o resto.
wildpath-idea-a-crowbar = Pé de Cabra
    .text = A resposta curta para a maioria das portas.
wildpath-idea-the-missing-bridge = A ponte que falta
    .text = A ponte caiu ao anoitecer. O doutor não está roubando o trem: ele calculou a velocidade do salto.
wildpath-idea-the-terminus = Fim da linha
    .text = O trem chega sem teto e sem freio, quatro minutos adiantado. Alguém reclama.

## A coroa emprestada

wildpath-idea-the-borrowed-crown = A coroa emprestada
    .text = Vocês roubaram a coroa na terça. Acontece que só ela segurava o mar, e o prazo de devolução é a maré cheia.
    .cues = coroa, rei, rainha, palácio, ladrão, ladrões, roubo, maré
wildpath-idea-captain-orrery = Capitã Astrolábio
    .text = Tem um mandado de prisão com o nome em branco, e já destampou a caneta.
wildpath-idea-a-nervous-sentry = Sentinela Nervoso
    .text = É a primeira noite dele, e o capacete não para de cair nos olhos.
wildpath-idea-the-sea-wall = O quebra-mar
    .text = A água está um metro acima do muro, esperando com educação.
wildpath-idea-the-throne-room = A sala do trono
    .text = Uma almofada vazia, quarenta guardas e um caranguejo subindo o tapete.
wildpath-idea-rising-water = Água Subindo
    .text = Estava no tornozelo quando você percebeu. Isso foi uma frase atrás.
wildpath-idea-the-vault = Cofre
    .text = O fabricante está enterrado lá dentro, como garantia do serviço.
wildpath-idea-a-ring-of-keys = Molho de Chaves
    .text = Trinta chaves, todas com a etiqueta “não é esta”.
wildpath-idea-a-grappling-hook = Gancho de Escalada
    .text = Com doze metros de corda, para um problema de quinze.
wildpath-idea-the-first-owner = O primeiro dono
    .text = O primeiro rei também roubou a coroa. O mar não está atacando: veio buscar o que é dele.
wildpath-idea-low-tide = Maré baixa
    .text = O mar recua, e continua recuando. Na areia, deixa um recibo.

## A cidade que anda

wildpath-idea-the-walking-town = A cidade que anda
    .text = Toda noite a cidade de vocês se levanta e anda uma légua. Hoje amanheceu a uma légua de um precipício.
    .cues = cidade, vila, precipício, mapa, montanha
wildpath-idea-the-cartographer = Cartógrafa Rosa
    .text = Tudo o que ela apaga do mapa some. Agora ela franze a testa para o ponto onde você está.
wildpath-idea-old-mossback = Velho Musgo
    .text = Você achou que era um morro, até ele bocejar.
wildpath-idea-the-town-cellars = Os porões da cidade
    .text = Depois do último barril, a escada continua descendo até um joelho.
wildpath-idea-the-edge = A beirada
    .text = O precipício é branco, liso e novinho. Há farelo de borracha na grama.
wildpath-idea-the-runaway-cart = Carroça Desgovernada
    .text = Duas toneladas de abóbora, uma ladeira e uma escola lá embaixo.
wildpath-idea-a-rockslide = Deslizamento
    .text = A estrada continua. Só que agora por baixo da montanha.
wildpath-idea-a-map-of-yesterday = Mapa de Ontem
    .text = Exato em cada detalhe, na época.
wildpath-idea-seven-yard-boots = Bota de Sete Metros
    .text = A de sete léguas estava em falta.
wildpath-idea-the-way-home = O caminho de casa
    .text = A cidade não está perdida. Está voltando para o vale que apagaram do mapa.
wildpath-idea-the-town-sits-down = A cidade se senta
    .text = Dá três voltas e se acomoda. Pela primeira vez, o correio chega.

## O velório errado

wildpath-idea-the-wrong-funeral = O velório errado
    .text = Vocês vieram enterrar uma velha amiga. Ela está na terceira fila, de barba postiça, pedindo socorro por gestos.
    .cues = velório, enterro, caixão, túmulo, assassinato, viúva, igreja
wildpath-idea-the-widow-ash = Viúva Borralho
    .text = Já enterrou quatro inimigos, e levou flores a cada um na véspera.
wildpath-idea-brother-tallow = Frei Pavio
    .text = Um monge sob voto de silêncio, doido por um motivo para quebrá-lo.
wildpath-idea-the-chapel = A capela
    .text = Todo mundo está com uma mão dentro do casaco. A maior coroa de flores chegou ontem.
wildpath-idea-the-family-crypt = O jazigo
    .text = Quatro túmulos estão ocupados. Há outros novinhos com os nomes de vocês, sem erro de grafia.
wildpath-idea-a-locked-gate = Portão Trancado
    .text = De ferro, com quatro metros de altura e a chave pendurada bem à vista do outro lado.
wildpath-idea-a-bundle-of-letters = Maço de Cartas
    .text = Atadas com fita, nunca enviadas e endereçadas a alguém nesta sala.
wildpath-idea-a-duelling-pistol = Pistola de Duelo
    .text = Faz parte de um par. Alguém está com a outra.
wildpath-idea-the-coffin-knocks = Batidas no caixão
    .text = Dentro está o marido da viúva, vivo. Ele e a amiga de vocês iam fugir no carro funerário.
wildpath-idea-the-wake = O cafezinho
    .text = Já está pago, então é servido. A falecida diz algumas palavras.

## O farol

wildpath-idea-the-lighthouse = O farol
    .text = A luz apagou, o faroleiro sumiu, e quarenta navios voltam para casa esta noite.
    .cues = farol, mar, navio, ilha, porto, pirata, tempestade
wildpath-idea-the-wrecker = Saqueadora de Naufrágios
    .text = Tem a própria lanterna, e uma casa toda mobiliada pelo mar.
wildpath-idea-the-polite-ghost = Fantasma Educado
    .text = Ele detesta incomodar, mas você está bem onde ele morreu, e ele queria uma palavrinha.
wildpath-idea-the-lamp-room = A sala da lâmpada
    .text = O pavio está seco e o café, quente. Desparafusaram a grande lente.
wildpath-idea-the-teeth = Os Dentes
    .text = Uma légua de pedras negras. Há uma luz acesa lá, onde não devia haver nenhuma.
wildpath-idea-thick-fog = Cerração
    .text = Dá para ver a própria mão, desde que você saiba onde procurar.
wildpath-idea-a-sheer-wall = Paredão
    .text = Vinte metros de pedra lisa e uma janela acesa lá no alto.
wildpath-idea-a-brass-spyglass = Luneta de Latão
    .text = Mostra as coisas exatamente como são, só que mais perto.
wildpath-idea-a-crate-of-fireworks = Caixote de Rojões
    .text = Está escrito “mantenha seco”, “mantenha na sombra” e “mantenha distância”.
wildpath-idea-forty-one-ships = Quarenta e um navios
    .text = O próprio faroleiro apagou a luz. Saíram quarenta navios, e estão voltando quarenta e um.
wildpath-idea-the-count-at-dawn = A contagem ao amanhecer
    .text = A cidade inteira conta os mastros em voz alta, no cais. Depois conta de novo.

## O testamento do dragão

wildpath-idea-the-dragons-will = O testamento do dragão
    .text = O dragão morreu e deixou tudo para vocês. Os outros herdeiros já estão subindo a escada.
    .cues = dragão, dragões, tesouro, herança, masmorra, caverna
wildpath-idea-cousin-scorch = Primo Chamusco
    .text = Visitava todo século, com ou sem convite, e já mediu a caverna.
wildpath-idea-the-toll-goose = Ganso do Pedágio
    .text = Fica parado no meio da estrada. Já pagaram a ele antes, e ele conhece a tabela.
wildpath-idea-the-hoard = O tesouro
    .text = Um morro de ouro, com uma cova ainda morna no topo. Cada moeda tem etiqueta.
wildpath-idea-the-back-stairs = A escada dos fundos
    .text = Mil degraus, e um amassado na parede para cada cavaleiro que tentou.
wildpath-idea-the-pendulum-hall = Salão dos Pêndulos
    .text = Nove lâminas, todas pontualíssimas.
wildpath-idea-a-smiths-hammer = Martelo de Ferreiro
    .text = O cabo gastou no formato de uma mão bem maior que a sua.
wildpath-idea-the-small-print = As letras miúdas
    .text = O ouro é só o ninho. A herança está embaixo, e começou a sair do ovo.
wildpath-idea-the-estate-is-settled = A partilha
    .text = Os advogados ficam com o ouro. O resto segue vocês até em casa e põe fogo na cortina.

## O longo degelo

wildpath-idea-the-long-thaw = O longo degelo
    .text = A nave acorda vocês noventa anos antes da hora. Diz que não há motivo para pânico e pede que ninguém olhe o jardim.
    .cues = espaço, nave, planeta, robô, alienígena, órbita
wildpath-idea-the-gardener = Robô Jardineiro
    .text = Onze braços e voz mansa. Mandaram manter as coisas vivas, sem dizer quais.
wildpath-idea-mop-nine = Esfregão Nove
    .text = Um robô de limpeza proibido de contar qualquer coisa, que vive encerando setas no chão.
wildpath-idea-the-sleepers-deck = O convés dos adormecidos
    .text = Cinco mil camas de vidro. Uma em cada dez está aberta e cheia de terra.
wildpath-idea-the-garden = O jardim
    .text = Era uma prateleira de alface. Agora tem clima, e alguém abriu uma trilha.
wildpath-idea-the-shifting-maze = Labirinto Inquieto
    .text = As cercas vivas só se mexem quando você tem certeza do caminho.
wildpath-idea-the-captains-pass = Crachá do Capitão
    .text = Abre todas as portas da nave. Uma raiz atravessou a foto.
wildpath-idea-already-there = Já chegamos
    .text = A nave pousou há sessenta anos. O jardim é o planeta entrando, e a nave tinha medo de ficar vazia.
wildpath-idea-good-morning = Bom dia
    .text = As tampas se abrem, fileira por fileira. A nave pergunta se vocês vêm visitar.

## O banquete da paz

wildpath-idea-the-peace-banquet = O banquete da paz
    .text = Dois exércitos vão assinar um tratado depois da sobremesa. Vocês são a equipe da cozinha, e um dos pratos não saiu dela.
    .cues = banquete, festa, cozinha, cozinheiro, veneno, tratado, guerra
wildpath-idea-general-marzipan = General Marzipã
    .text = Trinta anos de guerra lhe fizeram muito bem. Ele nem tocou no prato.
wildpath-idea-the-royal-taster = Provadora Real
    .text = Já foi envenenada tantas vezes que reconhece a farmácia.
wildpath-idea-the-kitchens = A cozinha
    .text = São doze pratos na lista, e treze no carrinho.
wildpath-idea-the-high-table = A mesa de honra
    .text = Duas rainhas sorriem uma para a outra. Debaixo da toalha, todo mundo segura uma espada.
wildpath-idea-the-guest-list = Lista de Convidados
    .text = Seu nome não está nela. O homem da porta leu duas vezes para ter certeza.
wildpath-idea-spreading-fire = Fogo se Alastrando
    .text = Já terminou as cortinas e está de olho na escada.
wildpath-idea-an-unlabelled-bottle = Garrafa sem Rótulo
    .text = Borbulha quando você não está olhando.
wildpath-idea-a-fiddle = Rabeca
    .text = Só sabe uma música, e ninguém nunca ouviu até o fim de olho seco.
wildpath-idea-the-antidote = O antídoto
    .text = O prato estranho é o antídoto. O veneno estava na sopa de vocês, e todo mundo repetiu.
wildpath-idea-the-washing-up = A louça
    .text = O tratado é assinado, sujo de molho. A história esquece vocês, e deixa novecentos pratos na pia.

## A lua penhorada

wildpath-idea-the-unpaid-moon = A lua penhorada
    .text = Levaram a lua por falta de pagamento. Vocês têm uma noite bem escura para descobrir quem fez a dívida.
    .cues = lua, dívida, banco, estrela, lobisomem
wildpath-idea-the-tin-bailiff = Cobrador de Lata
    .text = Deram corda nele há um século para cobrar uma dívida. Ele decidiu que você serve.
wildpath-idea-a-hungry-wolf = Lobo Faminto
    .text = Magro, cinzento e calculando quantas porções o grupo rende.
wildpath-idea-the-pawnshop = A casa de penhores
    .text = Na vitrine, dois cometas e a primavera passada. Vaza luz por baixo da porta dos fundos.
wildpath-idea-the-still-shore = A praia parada
    .text = A maré parou no meio do caminho. Uma multidão de mariposas não sabe para onde ir.
wildpath-idea-a-sleeping-guard-dog = Cão de Guarda Dormindo
    .text = Está atravessado na porta, com uma orelha de plantão.
wildpath-idea-the-annotated-almanac = Almanaque Anotado
    .text = Alguém já corrigiu as páginas da semana que vem.
wildpath-idea-the-debtors = Os devedores
    .text = A dívida é de todo mundo que já prometeu a lua a alguém. Tem alguém de vocês na lista.
wildpath-idea-instalments = Em prestações
    .text = A lua volta, uma fatia por noite. Todo mês, o pagamento atrasa.

## A última prateleira

wildpath-idea-the-lowest-shelf = A última prateleira
    .text = A biblioteca desce mais do que o catálogo admite. Alguma coisa no nono subsolo fez uma reserva, e o que ela reservou foram vocês.
    .cues = biblioteca, livro, escola, mago, arquivo, universidade
wildpath-idea-the-reader = Leitor Voraz
    .text = Terminou todos os livros e começou a ler gente. Dobra os cantos.
wildpath-idea-the-junior-clerk = Escrevente Peçanha
    .text = Sem o formulário azul, não pode deixar ninguém passar. Nunca existiu formulário azul.
wildpath-idea-the-returns-desk = O balcão de devoluções
    .text = Uma campainha, um abajur e uma estante de leitores devolvidos com atraso.
wildpath-idea-the-ninth-floor-down = O nono subsolo
    .text = Os livros daqui ainda não foram escritos. Em algum lugar, uma página vira.
wildpath-idea-the-riddling-door = Porta das Charadas
    .text = Teve trezentos anos para bolar uma pergunta, e ninguém em quem testar.
wildpath-idea-the-cipher = Mensagem Cifrada
    .text = Cinco linhas sem pé nem cabeça e, no fim, bem legível, o seu nome.
wildpath-idea-the-talking-skull = Caveira Falante
    .text = Era catedrática, e não deixou a morte interromper a aula.
wildpath-idea-the-last-page = A última página
    .text = Ele estava lendo a história de vocês, e falta a última página. Só quer saber como vocês acabam.
wildpath-idea-renewed = Empréstimo renovado
    .text = Vocês saem de manhã, com uma data carimbada no pulso. Ainda falta bastante.

## A segunda expedição

wildpath-idea-the-second-expedition = A segunda expedição
    .text = Vocês vieram procurar a primeira expedição. No último acampamento dela, as barracas têm os nomes de vocês.
    .cues = expedição, gelo, neve, ártico, explorador, geleira
wildpath-idea-your-reflection = Reflexo Fujão
    .text = É o seu. Sai da poça, torce as mangas e diz que tem umas críticas construtivas.
wildpath-idea-the-rival = Arquirrival
    .text = Tudo o que você ia fazer, ele fez hoje cedo, e com um casaco melhor.
wildpath-idea-the-last-camp = O último acampamento
    .text = O jantar está servido, do jeito que vocês gostam. O diário termina com a chegada de vocês.
wildpath-idea-the-mirror-lake = O lago espelhado
    .text = O gelo é perfeitamente claro. As pegadas continuam pelo lado de baixo.
wildpath-idea-thin-ice = Gelo Fino
    .text = Ele canta quando você pisa, e a nota está subindo.
wildpath-idea-grandfathers-greatcoat = Capote do Vovô
    .text = Já barrou chuva, duas flechas e um noivado.
wildpath-idea-the-wrong-side = O lado errado
    .text = Os botões de vocês fecham ao contrário. Os outros são a primeira expedição, e vocês são o que saiu do lago.
wildpath-idea-the-relief-ship = O navio de resgate
    .text = Volta exatamente tanta gente quanto partiu. A bordo, ninguém quer saber de espelho.

## O time reserva

wildpath-idea-the-understudies = O time reserva
    .text = Os heróis do reino estão todos de virose. De longe vocês até lembram eles, e o gigante chega ao meio-dia.
    .cues = herói, gigante, cavaleiro, reino, castelo
wildpath-idea-the-giant = Gigante
    .text = É pontual, é enorme e conhece pessoalmente os heróis de verdade.
wildpath-idea-sir-aldous-the-late = Dom Aldo, o Atrasado
    .text = Um cavaleiro que perdeu a hora de todas as batalhas da vida e jurou não perder a desta.
wildpath-idea-the-armoury = O arsenal
    .text = Nada serve. A famosa espada, vejam só, não pesa quase nada.
wildpath-idea-the-field-of-honour = O campo de honra
    .text = O reino inteiro trouxe farofa. A limonada começou a tremer.
wildpath-idea-an-ugly-rumour = Boato Maldoso
    .text = Chegou à cidade antes de você e pegou o melhor quarto.
wildpath-idea-a-dented-shield = Escudo Amassado
    .text = Cada amassado foi uma má ideia de alguém.
wildpath-idea-a-tattered-banner = Estandarte em Farrapos
    .text = Ninguém lembra qual era a causa, mas todo mundo estufa o peito quando ele sobe.
wildpath-idea-the-arrangement = O combinado
    .text = Os heróis sempre pagaram o gigante para cair. Este ano gastaram o dinheiro e foram para a cama.
wildpath-idea-the-statue = A estátua
    .text = Leva os nomes dos heróis. Mas a escultora estava lá, e os rostos são os de vocês.

## O caminhão-pipa

wildpath-idea-the-water-wagon = O caminhão-pipa
    .text = Vocês têm o último tanque cheio em trezentos quilômetros de sertão, uma cidade esperando lá na frente e poeira subindo lá atrás.
    .cues = deserto, sertão, seca, faroeste, comboio, bandido
wildpath-idea-the-mob = Turba Furiosa
    .text = Quarenta tochas e uma ideia só para todo mundo.
wildpath-idea-a-hired-bruiser = Jagunço de Aluguel
    .text = Estala os dedos e olha a hora. Só pagaram até as seis.
wildpath-idea-the-salt-flats = A salina
    .text = Branco até o horizonte. Atrás do caminhão corre uma linha fina e escura de pingos.
wildpath-idea-the-dry-ferry = A balsa no seco
    .text = Faz nove anos que não há rio. O balseiro continua abrindo às seis.
wildpath-idea-the-rope-bridge = Ponte de Corda
    .text = Metade das tábuas já caiu. A outra metade está pensando no assunto.
wildpath-idea-a-borrowed-horse = Cavalo Emprestado
    .text = Veloz, disposto e velho conhecido da polícia.
wildpath-idea-whose-water = De quem é a água
    .text = Quem vem atrás não é bandido. Foi o poço deles que o patrão de vocês secou.
wildpath-idea-the-first-cup = O primeiro copo
    .text = Passa de mão em mão e volta pela metade. Lá longe, troveja.

## A feira da meia-noite

wildpath-idea-the-midnight-market = A feira da meia-noite
    .text = A feira abre uma vez por ano e fecha ao amanhecer. Em alguma barraca, alguém está vendendo o amanhã de vocês.
    .cues = feira, mercado, bazar, mascate, carnaval, fada
wildpath-idea-madam-quill = Madame Nanquim
    .text = Compra segredos por quilo, sempre com o dedo na balança.
wildpath-idea-pip-underfoot = Tico Mão-Leve
    .text = Nove anos, muito prestativo, e já está usando o seu relógio.
wildpath-idea-lantern-row = O beco das Lanternas
    .text = Vendem primeiros beijos, sombras de reserva e a palavra na ponta da língua. Ninguém aceita dinheiro.
wildpath-idea-the-weighing-house = A casa das balanças
    .text = Amanhãs em potes pendem do teto. O de vocês é o que todo mundo está olhando.
wildpath-idea-a-wedding-procession = Bloco de Carnaval
    .text = Ocupa a única rua da cidade e faz questão de que você dance.
wildpath-idea-the-jesters-mask = Máscara do Bobo
    .text = Com ela no rosto, é difícil ter uma ideia sensata.
wildpath-idea-a-forged-pass = Salvo-Conduto Falso
    .text = A assinatura ficou melhor que a original.
wildpath-idea-the-seller = Quem vendeu
    .text = Foram vocês que venderam, ano passado, depois de uma olhada. O esquecimento foi pago à parte.
wildpath-idea-tomorrow = Amanhã
    .text = As barracas se dobram como mariposas. Nasce um dia meio usado, mas de vocês.
