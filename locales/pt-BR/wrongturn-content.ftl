wrongturn-village-wrongturn-on-sea = Balneário Wrongturn
    .about = O mar recuou há noventa anos. Está todo mundo de roupa de banho, esperando ele voltar a qualquer momento.
wrongturn-village-upper-wrongturn = Wrongturn de Cima
    .about = Fica numa ladeira tão íngreme que tudo o que está solto vai parar em Wrongturn de Baixo. Aqui ninguém larga nada, nunca.
wrongturn-village-lower-wrongturn = Wrongturn de Baixo
    .about = Vive só do que rola de Wrongturn de Cima, e jura que é tudo artesanato local.
wrongturn-village-wrongturn-under-goose = Wrongturn do Ganso
    .about = Elegeram um ganso vereador, de brincadeira. Isso foi há onze mandatos. Fale baixo.
wrongturn-village-wrongturn-spa = Caldas de Wrongturn
    .about = Descobriram que a famosa fonte medicinal era canja. O povo continua tomando banho nela, e não gosta que falem do arroz.
wrongturn-village-little-wrongturn = Wrongturn-Mirim
    .about = O pedreiro leu a planta errado, e tudo saiu com metade do tamanho. Os moradores acham que essa sua altura é provocação.
wrongturn-village-great-wrongturn = Wrongturn-Açu
    .about = Comprada de gigantes, numa liquidação. O padeiro mora numa xícara, e atender a porta exige uma equipe de alpinismo.
wrongturn-village-wrongturn-by-the-dragon = Wrongturn do Dragão
    .about = Há um dragão dormindo atravessado na rua principal. Todo o comércio funciona aos cochichos, inclusive a carroça da pamonha.
wrongturn-village-royal-wrongturn = Wrongturn Imperial
    .about = A imperatriz parou aqui uma vez para pedir informação. Tudo o que ela tocou, olhou ou evitou virou lembrancinha.
wrongturn-village-new-wrongturn = Nova Wrongturn
    .about = Fundada na terça. A tinta está fresca, e as tradições milenares vão sendo inventadas conforme a necessidade.
wrongturn-village-old-wrongturn = Wrongturn Velha
    .about = Ninguém tem menos de noventa anos. Todos acham que você é da família, que nunca visita e que não está comendo direito.
wrongturn-village-wrongturn-on-wheels = Wrongturn sobre Rodas
    .about = A vila inteira vive em carroças, e procura vaga para estacionar há três gerações.
wrongturn-village-wrongturn-bottom = Wrongturn do Brejo
    .about = Afunda dois dedos por dia. Entra-se nas lojas pela chaminé, e é tudo queima de estoque, se o estoque secar.
wrongturn-village-wrongturn-in-the-clouds = Wrongturn das Nuvens
    .about = Soltou-se do chão num vendaval. Tudo o que pesava já foi jogado fora, e estão de olho nas suas botas.
wrongturn-village-wrongturn-cheddar = Minas de Wrongturn
    .about = Um garimpo no último grande veio de queijo. Ele é a moeda, o tijolo e o único assunto.
wrongturn-village-wrongturn-retreat = Recanto Wrongturn
    .about = Um retiro sossegado para capangas aposentados. Todos se esforçam muito para não gargalhar, espreitar nem puxar a alavanca.
wrongturn-village-wrongturn-prophecy = Wrongturn da Profecia
    .about = Esperaram o Escolhido por mil anos. Passou um hoje cedo e levou tudo o que prestava.
wrongturn-village-perfectly-normal-wrongturn = Wrongturn Perfeitamente Normal
    .about = Cada morador é três quatis dentro de um sobretudo. Cada um acha que os outros são gente de verdade.
wrongturn-village-wrongturn-hollow = Wrongturn das Almas
    .about = Aqui todo mundo é fantasma, e ninguém percebeu. Vivem derrubando as coisas e pondo a culpa no piso.
wrongturn-village-wrongturn-potteries = Wrongturn dos Potes
    .about = O último herói quebrou todos os vasos da vila atrás de moedas. Acabaram de colar o último. Ninguém tira os olhos das suas mãos.
wrongturn-village-wrongturn-harbour = Porto Wrongturn
    .about = Um navio pirata encalhou a seiscentos quilômetros da costa, e o capitão ainda diz que é um atalho.
wrongturn-village-wrongturn-in-the-whale = Wrongturn da Baleia
    .about = Foi engolida inteira há uns anos. É úmida, mas as escolas são boas e chega mercadoria nova a cada bocejo.
wrongturn-village-wrongturn-players = Wrongturn Cenográfica
    .about = As casas são só fachada e os moradores são figurantes. Acham que você veio escolher o elenco da próxima novela.
wrongturn-village-wrongturn-academy = Wrongturn Universitária
    .about = É para onde vão os magos jubilados. Tudo é meio encantado, e a mobília dá palpite.
wrongturn-village-wrongturn-festival = Arraial de Wrongturn
    .about = Hoje é a Grande Festa da Mandioca. Ontem também foi. Ninguém sabe como parar a quadrilha, e estão todos exaustos.
wrongturn-village-wrongturn-borough = Comarca de Wrongturn
    .about = Tudo exige firma reconhecida, inclusive reconhecer firma. Os moradores acham isso divertidíssimo.
wrongturn-village-wrongturn-wool = Wrongturn das Ovelhas
    .about = As ovelhas são maioria, donas de quase todos os imóveis, e precisam aprovar cada venda.
wrongturn-village-wrongturn-crater = Wrongturn da Cratera
    .about = Fica dentro de um vulcão extintíssimo. Esse ronco é o encanamento. Sempre fez esse calor.
wrongturn-village-wrongturn-frost = Wrongturn da Geada
    .about = Faz tanto frio que as palavras congelam ao sair da boca. As brigas do inverno passado estão começando a derreter.
wrongturn-village-wrongturn-in-the-fog = Wrongturn da Neblina
    .about = Ninguém vê nada aqui há quarenta anos. Tudo se vende pela descrição e pelo tato.
wrongturn-village-east-and-west-wrongturn = Wrongturn do Norte e do Sul
    .about = Dividida por um risco de giz desde que discutiram se é biscoito ou bolacha. Toda loja fica em cima do risco, e todo lojista também.
wrongturn-village-wrongturn-pond = Lagoa de Wrongturn
    .about = Uma bruxa transformou todo mundo em sapo. Desviraram semana passada, mas certos hábitos ficam, e ninguém lava o pé.
wrongturn-village-wrongturn-best-kept = Wrongturn Modelo
    .about = O jurado do concurso de Vila Mais Simpática chega hoje, disfarçado. Está todo mundo tratando você assustadoramente bem.
wrongturn-village-wrongturn-midnight = Wrongturn da Meia-Noite
    .about = Uma vila de vampiros que largaram tudo pela beterraba. É o nono dia, e está indo superbem.
wrongturn-village-wrongturn-patents = Wrongturn das Patentes
    .about = Todo mundo é inventor, e ninguém tem sobrancelha. A roda deve sair num ano desses.
wrongturn-village-wrongturn-tutorial = Wrongturn Tutorial
    .about = Foi feita para ensinar o básico a heróis novatos, mas nunca veio nenhum. Estão loucos para explicar como funciona uma porta.
wrongturn-village-wrongturn-toll = Wrongturn do Pedágio
    .about = Uma fila para a ponte do troll, parada há tanto tempo que já tem escola e prefeito. Não vale furar.
wrongturn-village-wrongturn-lost-property = Wrongturn de São Longuinho
    .about = Toda meia sem par, chave reserva e guarda-chuva do mundo vem parar aqui. Os moradores também vieram, e esperam que alguém dê os três pulinhos.
wrongturn-village-wrongturn-hive = Colmeia de Wrongturn
    .about = As abelhas assumiram a prefeitura e, sinceramente, nunca houve gestão melhor. Notícias importantes devem ser dançadas.
wrongturn-village-wrongturn-last-stop = Wrongturn Ponto Final
    .about = Faz muro com o Senhor das Trevas, um amor de vizinho, que sempre recebe as encomendas. Por que a pergunta?

wrongturn-need-weapon = Arma
    .about = Uma espada, um arco, qualquer coisa com um lado perigoso. Até agora você se virou com um graveto.
wrongturn-need-ability-training = Treinamento
    .about = Um mestre que ensine um golpe devastador, de preferência para hoje à tarde.
wrongturn-need-armour = Armadura
    .about = Você saiu para salvar o mundo com a roupa com que acordou.
wrongturn-need-shield = Escudo
    .about = Algo para ficar atrás. A próxima masmorra é basicamente flecha.
wrongturn-need-healing-potion = Poção de Cura
    .about = Você tem um ponto de vida, e alguma coisa não para de apitar.
wrongturn-need-antidote = Antídoto
    .about = Você levou uma picada três pastos atrás, e arde a cada passo.
wrongturn-need-magic-spell = Feitiço
    .about = Fogo, gelo ou raio. Tanto faz, desde que saia para o lado de lá.
wrongturn-need-bed-for-the-night = Pernoite
    .about = Oito horas numa estalagem curam tudo, até quem virou pedra.
wrongturn-need-mount = Montaria
    .about = Um nobre corcel. Você veio a pé do outro lado do mapa.
wrongturn-need-map = Mapa
    .about = Um que mostre onde fica a Torre Sombria, ou pelo menos onde foi que você errou.
wrongturn-need-party-member = Reforço para o Grupo
    .about = Uma curandeira, um ladrão, um estranho caladão: qualquer um que tope andar atrás de você em fila.
wrongturn-need-side-quest = Missão Secundária
    .about = Um bico rápido e bem pago. O fim do mundo pode esperar.
wrongturn-need-save-point = Ponto de Salvamento
    .about = Um lugar para salvar o progresso. Já faz onze horas.
wrongturn-need-dungeon-key = Chave da Masmorra
    .about = Você mata dragão, mas não pode com uma portinha de madeira.
wrongturn-need-boat = Barco
    .about = O próximo continente é logo ali, e você não atravessa nem água pela canela.
wrongturn-need-airship = Dirigível
    .about = A esta altura todo herói que se preza tem um, e o povo já está comentando.
wrongturn-need-bigger-bag = Mochila Maior
    .about = Você carrega noventa e nove de cada coisa, e acabou de achar um chapéu lindo.
wrongturn-need-curse-removal = Quebra de Maldição
    .about = Você experimentou um anel que achou numa tumba. Ele não sai, e fica cantarolando.
wrongturn-need-revival = Ressurreição
    .about = Seu mago apagou duas cidades atrás, e está começando a pesar.
wrongturn-need-ancient-lore = Sabedoria Ancestral
    .about = Um ancião que saiba o único ponto fraco do vilão e vá direto ao assunto.
wrongturn-need-disguise = Disfarce
    .about = Você precisa passar pelos guardas do castelo, e seu cabelo é visível do espaço.
wrongturn-need-lantern = Lampião
    .about = A caverna adiante é um breu, e alguma coisa lá dentro deu boa-noite.
wrongturn-need-rations = Mantimentos
    .about = Comida para uma longa marcha. Ultimamente você só come o que acha em barril.
wrongturn-need-repairs = Conserto
    .about = A lendária espada inquebrável dos seus ancestrais está em dois pedaços.
wrongturn-need-lucky-charm = Amuleto da Sorte
    .about = Um anel ou um patuá que deixe você um tiquinho melhor em tudo.
wrongturn-need-summon = Invocação
    .about = Um espírito poderoso que venha quando chamado e brigue no seu lugar.
wrongturn-need-monster-repellent = Repelente de Monstro
    .about = Você não dá seis passos no mato alto sem cair numa batalha.
wrongturn-need-explosives = Explosivos
    .about = Você viu uma parede rachada e não consegue pensar em outra coisa.

wrongturn-mannerism-secret = Que tal tratar tudo o que você diz como um segredo perigoso?
wrongturn-mannerism-old-friends = Que tal ter certeza de que você e o herói se conhecem desde a infância?
wrongturn-mannerism-assistant = Que tal consultar um ajudante que ninguém mais vê?
wrongturn-mannerism-tears = Que tal quase chorar de emoção com a própria mercadoria?
wrongturn-mannerism-titles = Que tal falar de si na terceira pessoa, com títulos?
wrongturn-mannerism-proverb = Que tal inventar um ditado para cada ocasião?
wrongturn-mannerism-first-day = Que tal estar no primeiro dia de trabalho, lendo o manual?
wrongturn-mannerism-next-door = Que tal lembrar toda hora que a sua loja é muito melhor que a do lado?
wrongturn-mannerism-name-wrong = Que tal errar o nome do herói de um jeito novo a cada vez?
wrongturn-mannerism-closing = Que tal estar fechando em um minuto, a cena inteira?
wrongturn-mannerism-hero-yourself = Que tal já ter salvado o mundo no seu tempo, e bem melhor?
wrongturn-mannerism-mother = Que tal repassar o que a sua mãe está gritando lá dos fundos?
wrongturn-mannerism-haggle = Que tal pechinchar, só que para o lado errado?
wrongturn-mannerism-narrate = Que tal narrar as próprias ações, com muito drama?
wrongturn-mannerism-hiding = Que tal esconder algo atrás do balcão, dando a maior bandeira?
wrongturn-mannerism-question = Que tal responder sempre à pergunta anterior?
wrongturn-mannerism-dream = Que tal ter previsto tudo isto num sonho, com uns errinhos?
wrongturn-mannerism-tax-inspector = Que tal desconfiar de que o herói é fiscal da Receita?
wrongturn-mannerism-apologise = Que tal pedir desculpas à mercadoria sempre que falar em vendê-la?
wrongturn-mannerism-excited = Que tal se empolgar demais, porque é a primeira vez que alguém entra na loja?

wrongturn-remark-accepted-good = { $turn ->
    [0] Funciona. A maior surpresa é a de quem vendeu.
    [1] Era tudo verdade, cada palavra.
    [2] Uma pechincha, contra toda a lógica.
    [3] Vem até com os parafusinhos.
    [4] Deve ter alguma pegadinha. Não tem pegadinha.
    [5] Em algum lugar, um senhor das trevas sente a orelha arder.
    [6] Chega a irritar: é exatamente o que faltava.
    [7] Está claro que a loja cometeu um erro terrível.
    [8] Os repentistas já estão procurando a rima.
   *[9] Funciona melhor que o herói.
}
wrongturn-remark-accepted-bad = { $turn ->
    [0] Começou a fazer tique-taque.
    [1] Não aceitamos devoluções.
    [2] Pensando bem, a propaganda inteira era um aviso.
    [3] Está saindo fumaça da mochila.
    [4] Lá na vila, alguém prega tábuas na porta da loja, por dentro.
    [5] Na nota fiscal só está escrito “Desculpa”.
    [6] Os pássaros estão deixando a região.
    [7] Então era por isso que ficava num balde de areia.
    [8] Um urubu resolveu acompanhar a viagem.
   *[9] Ao longe, alguém samba em cima de um balcão.
}
wrongturn-remark-accepted-neutral = { $turn ->
    [0] Não faz nada, mas com que elegância.
    [1] Vai ficar uma graça na estante.
    [2] Bom, pelo menos brilha.
    [3] Dá volume à mochila.
    [4] Vai render assunto, por um minuto.
    [5] O amigo secreto está resolvido.
    [6] Mal não faz. Nem bem, nem nada.
    [7] Que existe, existe.
    [8] Agora a jornada tem um enfeite a mais.
   *[9] Um dia ainda vai segurar uma porta.
}
wrongturn-remark-declined-good = { $turn ->
    [0] Ih. Era original.
    [1] Acaba fazendo outra pessoa muito feliz.
    [2] Melhor nem pensar nisso.
    [3] Um pastor que ia passando comprou, e hoje é imperador.
    [4] Isso ainda vai tirar o sono de alguém.
    [5] Pela primeira vez, uma loja dizia a verdade.
    [6] Hoje serve de calço de mesa.
    [7] De lá para cá, o preço triplicou.
    [8] Quem comprou depois ganhou estátua na praça.
   *[9] Desconfiança 7, herói 1.
}
wrongturn-remark-declined-bad = { $turn ->
    [0] Nos fundos da loja, alguma coisa explode.
    [1] Foi por um triz.
    [2] Continua à venda, e continua rosnando.
    [3] Os bombeiros passam correndo, rumo à vila.
    [4] O freguês seguinte continua desaparecido.
    [5] Onde ficava a loja, agora há uma bela vista.
    [6] Bem que mamãe falou para não aceitar nada de estranhos.
    [7] Primeiro abateram o preço. Depois, o produto.
    [8] Na loja, alguém suspira e calça de novo as luvas grossas.
   *[9] O Senhor das Trevas encomendou dois. Ótimo.
}
wrongturn-remark-declined-neutral = { $turn ->
    [0] Quem não arrisca não petisca, mas nem petisco tinha.
    [1] A estante de casa continua vazia.
    [2] Só quem perde é a moda.
    [3] Volta para a vitrine.
    [4] A História nem repara.
    [5] A poeira retoma seu posto.
    [6] Uma coisa a menos para espanar.
    [7] Ficou elas por elas.
    [8] Acaba virando prenda de quermesse.
   *[9] O mundo segue girando, mais ou menos igual.
}

wrongturn-ending-success = ## A missão é um sucesso!
wrongturn-ending-failure = ## A missão fracassa, e feio.
wrongturn-ending-zero = ## Outra pessoa salvou o mundo.
wrongturn-ending-purchase = { $quoted ->
    [true] { $adventurer } experimenta aquilo que comprou de { $npc }:
   *[false] { $adventurer } experimenta aquilo que comprou de { $npc }.
}
wrongturn-ending-word = { $success ->
    [true] { $adventurer } arrisca uma palavra que pescou numa loja.
   *[false] { $adventurer } solta, com toda a confiança, uma palavra que ouviu errado numa loja.
}

wrongturn-telling-success-1 = No alto da Torre Sombria, não resta esperança.
    .aftermath = O Senhor das Trevas se preparou para todas as armas do mundo. Para isso, não. O reino está salvo, e { $village } reajusta os preços.
    .question = Como é que isso foi dar certo?
wrongturn-telling-success-2 = O dragão puxa o ar. Dá tempo para exatamente uma ideia.
    .aftermath = Era o sonho do dragão desde o ovo. Ele dá o tesouro inteiro em troca, liberta o reino e pergunta onde fica { $village }.
    .question = O que o dragão faz com isso?
wrongturn-telling-success-3 = A Porta das Eras só se abre para a Coisa Profetizada, e os sábios já tentaram tudo o que fazia sentido.
    .aftermath = Clique. Novecentos anos de pesquisa vão discretamente para o lixo, e { $village } ganha uma universidade.
    .question = O que a profecia dizia, afinal?
wrongturn-telling-success-4 = Dez mil esqueletos marcham sobre a capital. O exército lembrou que tinha dentista.
    .aftermath = Um esqueleto tem uma crise de riso. Pega nos outros. Na hora do café já se desmontaram todos, e o reino está a salvo, embora meio crocante de pisar.
    .question = Qual era a graça?
wrongturn-telling-success-5 = A Rainha Bruxa chegou à forma final, que tem onze barras de vida e coral próprio.
    .aftermath = As onze barras zeram de uma vez. O coral para no meio da palavra. Os criadores do mundo prometem corrigir isso na próxima atualização.
    .question = Qual era o único ponto fraco dela, e por quê?
wrongturn-telling-success-6 = A lua está caindo. Já dá para ver a cara de susto de São Jorge.
    .aftermath = A lua para, fica sem graça e sobe de volta. As marés passam anos meio tímidas.
    .question = O que os astrônomos põem no relatório?
wrongturn-telling-success-7 = O kraken está com a frota real nos oito braços, procurando onde apoiar.
    .aftermath = O kraken larga tudo para ver de perto. Hoje { $village } tem uma lojinha dele, onde nunca ninguém achou o que procurava.
    .question = O que o kraken vende?
wrongturn-telling-success-8 = O Lich propôs três charadas. { $adventurer } errou duas e não ouviu a terceira.
    .aftermath = Não é a resposta, mas é tão melhor que a resposta que o Lich vira pó, por respeito.
    .question = Qual era a charada?
wrongturn-telling-success-9 = Faltam dez segundos para a Máquina do Juízo Final disparar, e o botão de desligar foi cortado do orçamento.
    .aftermath = Alguma coisa faz tlec. A Máquina do Juízo Final treme, pensa um pouco e passa a fazer um pão de queijo bem decente.
    .question = Quem tem que cuidar dela agora?
wrongturn-telling-success-10 = { $adventurer } está no calabouço mais fundo do Rei Goblin. Os guardas levaram tudo o que parecia útil.
    .aftermath = De manhã a porta está aberta, os guardas montaram um grupo de pagode e o Rei Goblin pediu desculpas por escrito.
    .question = O que aconteceu durante a noite?
wrongturn-telling-success-11 = O Gigante de Gelo trouxe um inverno sem fim. A Espada do Verão acaba de quebrar.
    .aftermath = O Gigante se lembra da avó e se derrete todo. A primavera chega de uma vez, e { $village } manda o boleto para todo mundo.
    .question = Como era a avó dele?
wrongturn-telling-success-12 = O Imperador das Sombras conhece todo golpe que um herói pode tentar. Leu todas as lendas, duas vezes.
    .aftermath = Ele pede um minutinho para consultar os livros. Está procurando até hoje. O reino sai de fininho e vive feliz para sempre.
    .question = Como os bardos fazem isso parecer heroico?

wrongturn-telling-failure-1 = No alto da Torre Sombria, a vitória está na mão.
    .aftermath = O estrondo é ouvido em três reinos. Até o Senhor das Trevas pergunta se alguém se machucou. Começam mil anos de escuridão, e { $village } lamenta informar que não faz trocas.
    .question = O que deu errado primeiro, e o que deu errado depois?
wrongturn-telling-failure-2 = O dragão dorme feito pedra. É só passar sem fazer barulho.
    .aftermath = Ninguém imaginava que aquilo fosse tão alto. O dragão acorda, e também outros seis que todo mundo achava que eram morros.
    .question = Como foi o barulho?
wrongturn-telling-failure-3 = O Rei Demônio se rendeu. O tratado está na mesa, e só falta oferecer uma lembrancinha.
    .aftermath = Na cultura dele, essa é a pior coisa que se pode fazer a alguém. A guerra recomeça, e agora é pessoal.
    .question = O que aquilo queria dizer, exatamente?
wrongturn-telling-failure-4 = O Cristal da Aurora, que sustenta o céu, tem um risquinho de nada. Nem precisava consertar.
    .aftermath = Agora existem onze mil Cristais da Aurora. O céu está escorado com bambu, e todo mundo entra no revezamento.
    .question = Quem varre tudo, e resmungando o quê?
wrongturn-telling-failure-5 = A Rainha Bruxa está no último ponto de vida. Um espirro resolveria.
    .aftermath = Ela recupera a vida inteira e sobe de nível. Pergunta de onde veio aquilo, e hoje { $village } vende fiado para ela.
    .question = Qual é a próxima encomenda dela?
wrongturn-telling-failure-6 = Os exércitos da luz estão em formação ao amanhecer, esperando { $adventurer } dar o sinal.
    .aftermath = Todos entendem que é o sinal de ir para casa. Os exércitos das trevas esperam uma hora, por educação, e vão entrando.
    .question = Como explicar isso à Rainha?
wrongturn-telling-failure-7 = O portal das Profundezas está quase fechado. Só falta um empurrãozinho.
    .aftermath = O portal agora tem pista dupla. { $village } ficou com a barraca de pastel.
    .question = O que passa primeiro?
wrongturn-telling-failure-8 = O Senhor das Trevas tropeçou na capa e está pendurado na muralha por um dedo.
    .aftermath = Difícil dizer como, mas as posições se inverteram. O Senhor das Trevas é muito compreensivo, e conquista o mundo.
    .question = Conta de novo, devagar.
wrongturn-telling-failure-9 = O vulcão foi convencido a não entrar em erupção. Só pede um minuto de sossego.
    .aftermath = O reino agora é bem mais quente e fica um pouco mais mar adentro. A garantia não cobre vulcões.
    .question = E o que a garantia cobre?
wrongturn-telling-failure-10 = Acharam o príncipe perdido, e basta uma simpatia para ele deixar de ser sapo.
    .aftermath = O príncipe continua sapo. O resto do povo também. As forças do mal assumem o poder e precisam olhar onde pisam.
    .question = Como vai a adaptação do pessoal?
wrongturn-telling-failure-11 = { $adventurer } entrou na fortaleza com um disfarce perfeito. Um guarda entediado pede o crachá.
    .aftermath = O guarda conhece { $village }: já fez compras lá e nunca superou. Ele toca todos os sinos do prédio.
    .question = O que venderam para o guarda?
wrongturn-telling-failure-12 = O mal ancestral foi selado para sempre, e os créditos já estão subindo. Dá tempo de uma comemoraçãozinha.
    .aftermath = Os créditos param. Os créditos descem de volta. O mal ancestral sai para ver o que foi aquilo, e vai ficando.
    .question = Em quem a vila põe a culpa?

wrongturn-telling-zero-1 = Ao pé da Torre Sombria, { $adventurer } encontra bandeirinhas e um homem varrendo.
    .aftermath = Resolveram tudo na quinta, diz ele. Foi alguém que viu a placa “{ $village }” e não parou para fazer compras. Talvez tenha sobrado bolo.
    .question = Quem foi, e o que um herói faz da vida agora?
wrongturn-telling-zero-2 = { $adventurer } abre a sala do trono a pontapés, e perguntam se é inteira ou meia.
    .aftermath = Virou museu faz meses. A lojinha da saída tem tudo o que estava na lista de compras.
    .question = De quem é a estátua no saguão?
wrongturn-telling-zero-3 = A estrada da Torre Sombria está interditada para um desfile.
    .aftermath = No carro abre-alas, de medalha no peito, vem o cavalo que { $adventurer } deixou amarrado na placa “{ $village }”.
    .question = Como o cavalo conseguiu?
wrongturn-telling-zero-4 = Chega uma carta para { $adventurer }. É de casa.
    .aftermath = “Meu bem, você estava demorando tanto que eu mesma fui lá conversar com ele. Ele está muito arrependido. Leva um casaco.”
    .question = O que o Senhor das Trevas teve que ouvir?
wrongturn-telling-zero-5 = { $adventurer } chega à caverna do dragão e dá com um aviso pregado na entrada.
    .aftermath = A fiscalização passou e não achou o extintor. O Mal está interditado por tempo indeterminado.
    .question = O que mais constava no laudo?
wrongturn-telling-zero-6 = O oráculo olha para { $adventurer }, olha para a profecia e a vira de cabeça para baixo.
    .aftermath = Ah. Era a pessoa da casa ao lado, que deu um pulinho lá e resolveu antes do almoço.
    .question = Como é essa pessoa, a verdadeira Escolhida?
wrongturn-telling-zero-7 = Uma coisinha passa zunindo por { $adventurer }, de costas, sem armadura, e atravessa uma parede.
    .aftermath = Onze minutos depois, os sinos tocam no reino inteiro. É o novo recorde.
    .question = Que partes da missão ela pulou?
wrongturn-telling-zero-8 = Os portões da fortaleza estão abertos. Lá dentro, alguém leva uma bronca.
    .aftermath = Uma excursão escolar chegou primeiro. O quarto ano B derrubou o Imperador das Sombras e agora tem que fazer uma redação sobre isso.
    .question = O que o quarto ano B aprendeu hoje?
wrongturn-telling-zero-9 = { $adventurer } chega à batalha final e encontra um campo e um ganso.
    .aftermath = O ganso está com a coroa do Senhor das Trevas. Ninguém viu o que aconteceu, e ninguém vai perguntar.
    .question = Mas e aí, o que aconteceu?
wrongturn-telling-zero-10 = Na estalagem, um bardo puxa uma canção nova sobre a salvação do mundo. { $adventurer } escuta com modéstia.
    .aftermath = São quarenta estrofes. Na trigésima primeira, aparece alguém lá no fundo, fazendo compras.
    .question = Como é essa estrofe?
wrongturn-telling-zero-11 = A Torre Sombria está às escuras, mais que de costume. Os capangas estão na calçada, sentados em caixas.
    .aftermath = Uma moça do Financeiro percebeu que conquistar o mundo nunca ia se pagar. Ela ganhou uma plaquinha.
    .question = O que os capangas vão fazer agora?
wrongturn-telling-zero-12 = { $adventurer } cruza com uma carroça que volta da Torre Sombria coberta de flores.
    .aftermath = O carroceiro só foi entregar mandioca, mas uma coisa levou à outra. Ele oferece carona até { $village }.
    .question = Como foi que uma coisa levou à outra?
