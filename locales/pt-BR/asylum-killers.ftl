asylum-idea-the-harbourmaster = Capitão Porto
    .text = Recebe cada barco com um livro de registro, anota o seu nome e já deixa a régua em cima, para riscar.
    .acts-1 = Ele confere a grafia do seu nome e destampa a tinta vermelha.
    .acts-2 = “Aqui consta que você já partiu”, diz ele, e pega o gancho para regularizar.
    .acts-3 = Ele constata que a sua amarração está irregular, e traz uma âncora.
    .reacts-1 = “Sem licença, não.” O que ele confisca?
    .reacts-2 = Ele vira o livro. Já está tudo lá, com data de ontem. Como termina o registro?
    .grudge-1 = “Você me fez borrar uma página.”

asylum-idea-mother-cinder = Mãe Brasa
    .text = Tem fogo, panela e uma palavra amiga para cada um que chega. Nunca precisou de um segundo prato.
    .acts-1 = “Você está tremendo, meu anjo. Chegue perto da panela. Mais.”
    .acts-2 = Ela belisca a sua bochecha, depois o braço, e vai buscar a concha grande.
    .acts-3 = Ela enrola você num xale quentinho. Cheira a louro, e amarra em cima.
    .reacts-1 = “Antes da janta, não”, diz ela, e você volta aos seis anos. O que tinha aprontado?
    .reacts-2 = Ela levanta a tampa, e o cheiro é o de casa. Cheiro de quê?
    .grudge-1 = “Depois de tudo o que eu fiz por você.”

asylum-idea-hither-and-yon = Dupla Cá-e-Lá
    .text = Um conversa com você. O outro você só vê quando já é tarde.
    .acts-1 = Cá pergunta se você viu o irmão dele. Está olhando por cima do seu ombro.
    .acts-2 = Um conta uma piada comprida. O outro é o desfecho.
    .acts-3 = Cá avança sorrindo. Lá já está de quatro atrás dos seus joelhos.
    .reacts-1 = Com um só teria dado certo. Onde estava o outro?
    .reacts-2 = Alguém cutuca o seu ombro. Você sabe que não deve olhar. Por que olha?
    .grudge-1 = “Eu já perdoei você. Meu irmão, não.”

asylum-idea-old-thirty-year = Velho Trinta-Anos
    .text = Já teve o amuleto inteiro duas vezes, e nas duas deixou o barco ir. Ele gosta daqui.
    .acts-1 = Ele mostra a ilha a você, e deixa o precipício favorito para o fim.
    .acts-2 = Ele cavou este buraco no nono ano. Está tão feliz que enfim veio alguém.
    .acts-3 = “Você vai acabar gostando daqui”, diz ele, e trata de garantir que você fique.
    .reacts-1 = “Toda primavera alguém tenta isso.” Ele aponta onde estão agora. Onde?
    .reacts-2 = Ele conta até três, e a ilha faz o que sempre faz a esta hora. O quê?
    .grudge-1 = “Primeiro arranhão em onze anos. Você me interessa.”

asylum-idea-the-bellringer = Zefa Sineira
    .text = Quando escolhe alguém, dá uma badalada, para ser justa. Você acabou de ouvir.
    .acts-1 = Uma badalada, bem longe. Depois outra, nada longe.
    .acts-2 = Ela conta até cem, para ser justa. Começou ontem.
    .acts-3 = Desta vez o sino não toca. O badalo está na outra mão.
    .reacts-1 = Ela badala bem no seu ouvido. O que some da sua cabeça?
    .reacts-2 = “Você não tocou antes”, diz ela. “Assim não vale.”
    .grudge-1 = Para você, depois do que fez, são duas badaladas.

asylum-idea-a-starving-convict = Pele-e-Osso
    .text = Veio no barco anterior, faminto e com um plano bem parecido com o seu.
    .acts-1 = Ele já comeu o cinto e uma bota. Olha para você como olhava para a bota.
    .acts-2 = Ele fareja uma migalha em você, e sai das pedras só cotovelos.
    .reacts-1 = “Era o meu plano também”, diz ele. Onde deu errado para ele?
    .reacts-2 = Ele vira de lado, e você o perde de vista.
    .grudge-1 = “Eu tinha tão pouco, e você tinha que estragar.”

asylum-idea-the-judge = Juiz Severo
    .text = Condenou metade da ilha antes de vir morar nela, e acha que pegou leve.
    .acts-1 = Ele reviu o seu caso, e veste um trapo preto como toga.
    .acts-2 = “Ordem”, diz ele. O martelo já foi parte de um templo.
    .acts-3 = Ele empossou doze caranguejos no júri. Não demoram a decidir.
    .reacts-1 = “Indeferido.” Com que fundamento?
    .reacts-2 = Ele cita a única coisa que não apareceu no seu julgamento. Qual?
    .grudge-1 = “E acrescente-se o desacato.”

asylum-idea-limpet = Craca
    .text = Pequena, cinzenta e paciente. Aquela pedra não estava ali agora há pouco.
    .acts-1 = Você senta numa pedra. A pedra abraça você.
    .acts-2 = Algo pequeno e cinzento segura o seu tornozelo, e a maré está subindo.
    .acts-3 = A sua trouxa foi pesando o dia todo. Agora ela solta o ar.
    .reacts-1 = Essa era uma pedra mesmo. Quem viu?
    .reacts-2 = Craca espera. Passa uma hora. O que faz você desistir?
    .grudge-1 = Você tirou uma lasca dela. Desde então ela segue você, palmo a palmo.

asylum-idea-the-ash-walker = Andarilho das Cinzas
    .text = Branco de cinza da cabeça aos pés, desce da cratera quando a fumaça sopra para cá.
    .acts-1 = Pegadas brancas cruzam a areia preta até você. Continuam aparecendo.
    .acts-2 = Ele abre os braços. As rachaduras estão em brasa.
    .acts-3 = Ele se inclina como quem vai contar algo, e sopra a cratera inteira.
    .reacts-1 = Cai uma lasca da crosta do rosto dele. Quem você pensa reconhecer?
    .reacts-2 = O vento vira, e fica tudo branco. O que você ouve lá dentro?
    .grudge-1 = Ele ainda traz a marca que você deixou, e veio deixar a dele.

asylum-idea-gentleman-jory = Juvenal, o Cavalheiro
    .text = Ainda faz a barba toda manhã. Ele sente muitíssimo por isto.
    .acts-1 = “Mil perdões”, diz ele, afiando a navalha. “Cheguei em má hora?”
    .acts-2 = Ele estende o paletó sobre uma poça para você passar. A poça é um poço.
    .acts-3 = Primeiro chega o cartão dele, com tarja preta e o seu nome escrito certinho.
    .reacts-1 = Ele tem a gentileza de fingir que não viu. O que foi tão constrangedor?
    .reacts-2 = “Você primeiro”, diz ele. “Faço questão.” Quando vê, você está do lado de fora.
    .grudge-1 = “Era a minha última camisa boa. Desta vez não sinto muito.”

asylum-idea-the-tide-sisters = Irmandade da Maré
    .text = As irmãs ficam com tudo o que o mar deixa na praia delas. Você está na praia delas.
    .acts-1 = “O mar trouxe”, diz uma. “É nosso”, diz a outra. Cada uma pega uma perna.
    .acts-2 = A rede sobe da areia à sua volta, e elas puxam cantando.
    .acts-3 = Você foi para o interior. Elas mudaram a praia de lugar.
    .reacts-1 = Vem uma onda, como por encomenda. O que ela deixa aos pés delas?
    .reacts-2 = Elas mostram algo que deu na praia semana passada. De onde você conhece?
    .grudge-1 = “O que você nos fez, a maré devolve.”

asylum-idea-a-lookout = Tiziu
    .text = Um menino de vigia no alto de uma coluna, com dois dedos na boca, puxando o ar para assobiar.
    .acts-1 = Ele assobia duas vezes. À sua volta, as ruínas ficam de pé.
    .acts-2 = Ele tem um monte de pedras lá em cima, e o dia inteiro livre.
    .reacts-1 = “Estou vendo, viu?” O que mais ele viu você fazer?
    .reacts-2 = Ele só leva os dedos à boca e ergue as sobrancelhas.
    .grudge-1 = “Vou contar o que você fez.”

asylum-idea-the-last-warder = Carcereiro Firmino
    .text = Os outros foram embora há anos. Ninguém avisou, e ele continua fazendo a ronda.
    .acts-1 = “Apagar as luzes”, diz ele, e gira o lampião.
    .acts-2 = Você está fora da cela. Ela caiu no mar faz anos, e ele vai levar você de volta.
    .acts-3 = Ele faz a contagem, sobra uma cabeça, e solta do cinto quatro quilos de chaves.
    .reacts-1 = “Em forma!” E o seu corpo obedece. Onde aprendeu isso?
    .reacts-2 = É contra o artigo quarenta e um. O que diz esse artigo?
    .grudge-1 = “Agressão a um agente. Ficou sem sobremesa.”

asylum-idea-smiling-nan = Naná Sorriso
    .text = Quer ser sua aliada. Ela usa uma lembrancinha de cada aliado anterior.
    .acts-1 = Ela fez um colar da amizade para você. Faz questão de colocar.
    .acts-2 = “Pode cair para trás, que eu seguro. É para criar confiança.”
    .acts-3 = Ela admira a sua orelha esquerda, e procura um lugar para ela na pulseira.
    .reacts-1 = “Mas a gente se dá tão bem!” Ela já está usando algo seu. O quê?
    .reacts-2 = Ela insiste em ajudar. Como isso estraga tudo?
    .grudge-1 = “Nossa primeira briga”, diz ela. O sorriso nem se mexeu.

asylum-idea-the-prophet-of-the-vent = Profeta da Fenda
    .text = A montanha diz a ele quem ela quer. Ultimamente ela anda muito falante.
    .acts-1 = Ele encosta o ouvido no chão, faz que sim, e olha para você com cara de parabéns.
    .acts-2 = Ele profetiza que uma pedra vai atingir você. Ele trouxe a pedra.
    .acts-3 = “Ela só quer uma palavrinha”, diz ele, arrastando você montanha acima.
    .reacts-1 = A montanha ronca. “Ela disse que não.” E você, o que ouviu?
    .reacts-2 = Isso lhe foi revelado na terça, e ele tomou uma precaução. Qual?
    .grudge-1 = “Você a montanha não pediu. Agora é pessoal.”

asylum-idea-the-dogs = Matilha Sem Dono
    .text = Veio para vigiar os degredados, e hoje trabalha por conta própria.
    .acts-1 = Um deles larga um graveto aos seus pés. Enquanto você olha, os outros tomam posição.
    .acts-2 = Cavaram um buraco, e não é para um osso. Não para um só.
    .acts-3 = Nenhum latido. Pararam com isso quando viraram profissionais.
    .reacts-1 = Farejaram isso faz uma hora. Com o que saem correndo?
    .reacts-2 = Mandam o filhote na frente. Está com uma orelha em pé. Quanto você aguenta?
    .grudge-1 = Na frente vem o que manca por sua causa. Ele guardou o seu cheiro.

asylum-idea-the-mason = Tião Pedreiro
    .text = Está reerguendo as ruínas, uma parede por vez, em geral em volta de alguém que dorme.
    .acts-1 = Você acorda com o som da colher de pedreiro. A parede já bate no peito, no prumo.
    .acts-2 = Ele mede você, mede um vão na parede e pega o cinzel. O vão vai ficar como está.
    .acts-3 = “Olha a cabeça”, diz ele, um tempo depois de soltar a viga.
    .reacts-1 = Tem uma parede no caminho. Antes não tinha. O que ficou do lado errado?
    .reacts-2 = Ele estala a língua. “Quem fez esse serviço?” Que parte desaba?
    .grudge-1 = “Os outros ganham janela. Você, depois daquilo, não.”

asylum-idea-the-apothecary = Dona Beladona
    .text = A boticária conhece todas as plantas da ilha, e adoraria saber o que você acha desta.
    .acts-1 = “É mais amargo ou mais formigante? Sem pressa. Você tem mais ou menos um minuto.”
    .acts-2 = Ela joga umas folhas na sua fogueira, sai da fumaça e abre o caderno.
    .acts-3 = “Só uma picadinha”, diz ela, a quarenta passos, e ergue a zarabatana.
    .reacts-1 = Ela olha o relógio. “Deve ser agora.” Que parte sua fica dormente?
    .reacts-2 = Há três dela, e dizem que é normal. O que mais você vê?
    .grudge-1 = “Cobaia hostil. Dobrar a dose.”

asylum-idea-a-toll-keeper = Chico Pedágio
    .text = Tem uma tábua, um barranco e um porrete, e fez carreira com isso.
    .acts-1 = Ele espera você chegar ao meio, e anuncia a nova tarifa.
    .acts-2 = Você não usou a tábua. Isso tem taxa, e ele cobra com o porrete.
    .reacts-1 = “Isso é à parte.” O que ele pede que você não dá?
    .reacts-2 = Ele pendura a placa de Fechado, e finge que você não existe.
    .grudge-1 = “Quebrou, pagou.”

asylum-idea-the-innocent-man = Zé Inocente
    .text = É verdade: não foi ele. Dezenove anos sabendo disso fizeram dele o pior de todos.
    .acts-1 = Ele já cumpriu pena por um assassinato, e acha que tem um de crédito.
    .acts-2 = Ele demonstra como seria impossível ter sido ele. Você faz a vítima.
    .acts-3 = “E você, fez o que dizem?”, pergunta baixinho. Não há resposta certa.
    .reacts-1 = Ele olha para você de consciência limpa. O que pesa na sua?
    .reacts-2 = “Pegou o homem errado”, diz ele. É verdade de novo. Como?
    .grudge-1 = “Para você eu também não tinha feito nada.”

asylum-killer = Assassino
    .text = Está na ilha há tanto tempo que o nome gastou.
    .acts-1 = Os pássaros param. Depois os insetos. Depois, bem atrás de você, os passos.
    .acts-2 = Você acorda com um contorno caprichado riscado nas cinzas, em volta do seu corpo.
    .acts-3 = Mudaram de lugar a trilha por onde você veio.
    .acts-4 = Algo vinha acompanhando você por trás das colunas, e agora nem se dá ao trabalho de se esconder.
    .acts-5 = Sua fogueira se apaga, um graveto por vez.
    .acts-6 = Uma pedrinha cai aos seus pés. Quando você olha para cima, o resto do muro vem vindo.
    .acts-7 = Você conta as estátuas de novo, e sobra uma.
    .acts-8 = Você se ajoelha para beber, e há dois reflexos na água.
    .acts-9 = Há uma cova recém-aberta na beira da trilha, bem do seu tamanho.
    .acts-10 = Uma rede de corda molhada despenca da neblina.
    .acts-11 = A única porta da ruína se fecha, por dentro.
    .acts-12 = Você ouve o seu nome, chamado com doçura, da beira do penhasco.
    .acts-13 = A areia ao lado da sua esteira respira.
    .acts-14 = Deixaram um prato quente para você, no meio de um lugar muito plano e muito aberto.
    .acts-15 = A fumaça se abre por um instante, e o vulto está bem mais perto.
    .acts-16 = Um bafo na sua nuca, e cheiro de enxofre e corda velha.
    .reacts-1 = A ilha cuida dos seus. Como, desta vez?
    .reacts-2 = Gente melhor já tentou. O que sobrou da última tentativa?
    .reacts-3 = Uma lufada de cinza, e nada está onde estava. Onde você está?
    .reacts-4 = Sai tudo como você planejou, sinal de que é armadilha. O que a dispara?
    .reacts-5 = Quem acaba de chegar comete sempre o mesmo erro. Qual?
    .reacts-6 = Uma risada, vinda de outro lugar. O que você não viu?
    .grudge-1 = Você tirou sangue, e aqui isso é se apresentar.
    .grudge-2 = Nada nesta ilha esquece uma ferida.
    .grudge-3 = Você devia ter terminado o que começou.
