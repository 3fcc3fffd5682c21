wrongturn-pitch =
    { $opening }
    { $goods } { $claim }
    { $first } { $second } { $third }

wrongturn-seller-secret = “{ $need }”? Fala baixo! Não temos, nunca tivemos, e você nunca esteve aqui. Vem para trás da cortina.
    .accepted = Se perguntarem, você achou no mato.
    .declined = Muito bem. Era um teste. Saia pela chaminé.
wrongturn-seller-old-friends = É você! Quanto tempo! E ainda dizendo “{ $need }”, igualzinho na escola. Não tenho, mas para você eu tenho coisa melhor.
    .accepted = Manda um beijo para a sua mãe. Ou para quem você tiver.
    .declined = Você mudou. Principalmente de cara e de altura.
wrongturn-seller-assistant = “{ $need }”? Geraldo, a gente tem? O Geraldo disse que não. Você está pisando no Geraldo. Geraldo, traz aquela outra coisa.
    .accepted = O Geraldo carrega para você. Não estranhe se parecer que é você carregando.
    .declined = Olha aí. Fez o Geraldo chorar.
wrongturn-seller-tears = “{ $need }”. Desculpe. Vendemos a última unidade em março, e eu ainda ponho o prato dela na mesa. Preciso ser forte e te mostrar isto.
    .accepted = Vão logo. Não olhem para trás. Mandem notícias.
    .declined = Ai, ainda bem. Eu não ia aguentar.
wrongturn-seller-titles = Você está diante do Terror do Balcão, o Flagelo do Estoque! “{ $need }”? O Flagelo vai ficar devendo, só chega terça.
    .accepted = O Terror do Balcão pergunta se você não tem trocado.
    .declined = O Flagelo não esquecerá. O Flagelo vai deitar um pouquinho.
wrongturn-seller-proverb = “{ $need }”? Como se diz por aqui, quem pede o que quer volta de chapéu molhado. Olhe isto aqui.
    .accepted = Como se diz por aqui, a notinha está na sacola.
    .declined = Como se diz por aqui, rua.
wrongturn-seller-first-day = “Cumprimente o cliente.” Olá. “Não leia isto em voz alta.” Desculpe, é meu primeiro dia. “{ $need }” não está no manual, mas olha o que tem na página dois.
    .accepted = “Disfarce o espanto.” Agradecemos a preferência!
    .declined = “Bloqueie a porta.” Ah, já foi.
wrongturn-seller-next-door = “{ $need }”? Isso é coisa da loja ao lado, que vende o que as pessoas querem. Aqui nós temos nível.
    .accepted = Dá para passar com isso na frente da loja ao lado? Devagar? Duas vezes?
    .declined = Foram eles que te mandaram, né? Avisa que eu quero meu pote de volta.
wrongturn-seller-name-wrong = Pode entrar, Bartolomeu! “{ $need }”? Nem sombra, Filomena. Mas fui com a sua cara, Cleiton, e vou te mostrar uma coisa especial.
    .accepted = Você não vai se arrepender, Marlene.
    .declined = Eu esperava mais de você, Valdir.
wrongturn-seller-closing = Fechamos em um minuto. “{ $need }”? Isso leva dois. Levanta o pé, que eu estou varrendo. Olha o que dá tempo de vender.
    .accepted = Maravilha. Fechamos. Próximo!
    .declined = Então é o fim, depois de quarenta anos. Reabrimos em um minuto.
wrongturn-seller-hero-yourself = “{ $need }”! No meu tempo de aventura era um graveto para seis, e quem mandava era o graveto. Olha aqui do que você precisa de verdade.
    .accepted = Salvei o mundo duas vezes com menos. Não ficou salvo, mas salvei.
    .declined = Foi o que eu disse na sua idade, e hoje trabalho no comércio.
wrongturn-seller-mother = Ô MÃE! TÃO PEDINDO “{ $need }”! Mamãe disse que não tem, e que é para você endireitar essas costas. Mandou mostrar isto.
    .accepted = MÃE! VENDI! Ela disse para você correr.
    .declined = Mamãe quer falar com você. Eu, se fosse você, ia embora: ela achou o chinelo.
wrongturn-seller-haggle = “{ $need }”? Acabou. Faço outra coisa para você por dez moedas. Não? Vinte. Você é osso duro. Trinta, e eu conto o que é.
    .accepted = Fechado, por duas moedas, e você leva os meus sapatos. Ninguém me passa a perna.
    .declined = Noventa! Cem! Volta aqui, eu consigo aumentar!
wrongturn-seller-narrate = “{ $need }”, disse a figura à porta. As prateleiras estavam vazias. “Tenho a coisa certa”, menti, sem piscar. Digo, respondi.
    .accepted = E assim partiu a pobre criatura, sem desconfiar de nada. Volte sempre!
    .declined = A figura se foi. Começou a chover, dentro da loja, só em mim.
wrongturn-seller-hiding = “{ $need }”? Não. E não tem nada embaixo do balcão. Quem mugiu fui eu. Olhe para cá, por favor, para isto aqui.
    .accepted = Ótimo. Na saída, cuidado para não pisar em nada que não está ali.
    .declined = Então passar bem. Muuu. Eu de novo.
wrongturn-seller-question = Tudo bem, e você? Logo depois da igreja. Desculpe, eu respondo com umas perguntas de atraso. “{ $need }”? O seu não chega na sexta. Enquanto isso:
    .accepted = Não, não temos.
    .declined = Bom dia! Pode entrar.
wrongturn-seller-dream = Eu sonhei com isto! Você entrava e dizia “{ $need }”, e eu não tinha. Você era uma garça, mas de resto é de arrepiar.
    .accepted = Igualzinho ao sonho. Agora você engole um sapo e sai voando.
    .declined = Estranho. A garça levou dois.
wrongturn-seller-tax-inspector = “{ $need }”? Boa tentativa, fiscal. Isto não é loja, é um passatempo com caixa registradora. Mas digamos que uma visita admirasse isto.
    .accepted = É um presente. E esse dinheiro é outro presente, sem nenhuma relação.
    .declined = Então nada foi vendido, como todo ano. Pode pôr no relatório.
wrongturn-seller-apologise = “{ $need }”? Devolvi tudo à natureza. Tenho outra coisa à V-E-N-D-A, mas a gente não fala essa palavra na frente do estoque.
    .accepted = É só um passeio, meu amor. Com esta pessoa tão boazinha.
    .declined = Pronto, pronto, passou. Essa gente malvada não sabe o que diz.
wrongturn-seller-excited = CLIENTE! Dezenove anos, e entrou alguém! Fala de novo! “{ $need }”! Ai, que lindo. Não temos. Não se mexa!
    .accepted = Uma venda! E agora? A gente se abraça?
    .declined = Meu primeiro não! Vou mandar emoldurar!

wrongturn-goods-goose = Esta é uma gansa formada em Direito.
    .name = Uma gansa formada em Direito
    .good = Nunca perdeu uma causa, uma briga ou um lanche. Dois senhores das trevas já preferiram fazer acordo.
    .bad = É tão honesta que conta tudo para a outra parte. As bicadas são cobradas por hora.
    .neutral = Ela não exerce. Mas olha como fica de terninho.
wrongturn-goods-hole = Posso oferecer um buraco seminovo, enrolado para viagem.
    .name = Um buraco seminovo
    .good = Ponha em qualquer parede e ele dá na sala do tesouro. Mesmo que não exista sala do tesouro.
    .bad = Deixa qualquer mochila mais leve a cada hora, e ainda está crescendo, então você leva mais pelo mesmo preço.
    .neutral = Atravessar, ele não atravessa. Mas já viu um mais redondo?
wrongturn-goods-soup = Aqui está a sopa de ontem, numa bainha.
    .name = A sopa de ontem, numa bainha
    .good = Corta aço, cura a peste e serve quatro pessoas. E sempre sobra.
    .bad = Ela já criou vida própria, então companhia não vai faltar. Só foge de noite.
    .neutral = Não dá para comer nem para lutar, mas esse bege combina com tudo.
wrongturn-goods-turnip = Conheça o chuchu mais valente da comarca.
    .name = O chuchu mais valente da comarca
    .good = Defendeu uma ponte sozinho por três dias. Os exércitos olham para ele e lembram que deixaram o feijão no fogo.
    .bad = Ele chama qualquer um para a briga, de qualquer tamanho, em seu nome. Você nem precisa acordar.
    .neutral = Ele já largou essa vida. Mas repare no perfil.
wrongturn-goods-boots = Estas são duas botas do pé esquerdo.
    .name = Duas botas do pé esquerdo
    .good = Cada passo leva você exatamente aonde devia estar, dez minutos antes e de pé seco.
    .bad = Você nunca se afasta de onde saiu, e depois de um quilômetro nem sente mais os dedos. Adeus, bolhas!
    .neutral = Não têm abertura em cima, o que deixa o desenho muito mais limpo.
wrongturn-goods-echo = Neste pote eu tenho um eco.
    .name = Um eco num pote
    .good = Ele repete as coisas antes de serem ditas. Você fica sabendo de toda emboscada, charada e rifa na véspera.
    .bad = Repete tudo o que você cochicha, bem mais alto, para a sua turma sempre te achar. Aliás, qualquer um!
    .neutral = Ele não tem nada a dizer. Mas o pote é de cristal.
wrongturn-goods-uncle = Pode levar o meu tio. Ele é dobrável.
    .name = Um tio dobrável
    .good = Ele conhece um cara que resolve qualquer coisa, em qualquer lugar, até o meio-dia. A Morte deve um favor a ele.
    .bad = Ele se desdobra sozinho nos momentos de tensão e pergunta se é pavê ou pra comer. Quebra qualquer gelo, e qualquer trégua.
    .neutral = Não se mexe desde o Natal, mas compõe bem o ambiente.
wrongturn-goods-cloud = Que tal uma nuvenzinha no barbante?
    .name = Uma nuvenzinha no barbante
    .good = Chove o que você quiser: café, flecha, dinheiro trocado. Canivete, só se pedir.
    .bad = Ela nunca sai de cima de você, e os raios tiram qualquer sono. Você usa muito metal? Ah, que bom.
    .neutral = Não dá chuva nem sombra. Mas deste lado lembra um coelho.
wrongturn-goods-door = Isto é uma porta. Sem casa, só a porta.
    .name = Uma porta sem casa
    .good = Aquilo de que você mais precisa está sempre atrás dela, embrulhado para presente e com café passado.
    .bad = Por ela você vai conhecer tanta criatura nova, e elas nem batem. As marcas de garra são antiderrapantes.
    .neutral = Não abre. Mas vem gente de longe ver a maçaneta.
wrongturn-goods-bagpipes = Contemple: a sanfona que toca sozinha.
    .name = Uma sanfona que toca sozinha
    .good = Um xote, e os inimigos choram, se rendem e se oferecem para lavar a sua louça. Até os vizinhos pedem bis.
    .bad = Ela percebe quando você está passando de fininho e acaba com aquele silêncio chato.
    .neutral = Até hoje não deu vontade. Mas não é linda, essa madrepérola?
wrongturn-goods-cheese = Tenho aqui um queijo de família nobre.
    .name = Um queijo de família nobre
    .good = É o nono na sucessão de todos os tronos. Os guardas batem continência, os portões se abrem, e ele não engorda.
    .bad = Ele anuncia a sua chegada com dois dias de antecedência, se o vento ajudar. E os lobos adoram!
    .neutral = O título é só simbólico, e o sabor também. Mas veja o azul dessas veias.
wrongturn-goods-tuesday = Posso te arranjar uma terça-feira avulsa.
    .name = Uma terça-feira avulsa
    .good = Encaixa em qualquer lugar, até no meio de uma queda. Sempre faz sol, e nela tudo dá certo de primeira.
    .bad = É aquela da enchente e da dor de dente, então tédio não tem. E ela se repete sozinha!
    .neutral = Não acontece nada nela. Mas lá pelas quatro a luz é linda.
wrongturn-goods-snail = Este é um caracol de corrida, com sela e tudo.
    .name = Um caracol de corrida
    .good = É tão rápido que parece parado. Já foi à capital e voltou duas vezes desde que você entrou.
    .bad = Com ele dá tempo de conhecer a fundo o campo de batalha, e fica um rastro brilhante para quem estiver te procurando.
    .neutral = Ele não corre, e talvez nem esteja em casa. As listras fui eu que pintei.
wrongturn-goods-hat = Experimente este chapéu mal-assombrado.
    .name = Um chapéu mal-assombrado
    .good = O fantasma foi general, cirurgião e confeiteiro, e só quer ajudar.
    .bad = Você economiza horas de sono, e ele assume a chatice de decidir o que os seus braços fazem. Não cai da cabeça, nem puxando.
    .neutral = O fantasma está viajando. Mas como valoriza as suas orelhas!
wrongturn-goods-bridge = Eu tenho meia ponte.
    .name = Meia ponte
    .good = É sempre a metade em que você está. Já cruzou oceanos, e os trolls é que pagam pedágio a você.
    .bad = Leva você ao meio de qualquer abismo na metade do tempo, e o resto da viagem é mais rápido ainda.
    .neutral = É a metade esquerda, no comprido. Só serve para inaugurar, mas inaugura que é uma beleza.
wrongturn-goods-bees = Aqui estão quatrocentas abelhas num colete.
    .name = Quatrocentas abelhas num colete
    .good = Elas abrem fechaduras, declaram imposto e passam por duque. E fazem questão de pagar o almoço.
    .bad = Veste-se com elas dentro. É ótimo para a circulação, e você nunca correu tanto na vida.
    .neutral = São bordadas. Mas pode contar: estão todas aí.
wrongturn-goods-teapot = Este bule prevê o futuro.
    .name = Um bule que prevê o futuro
    .good = Nunca erra e, se você não gostar do futuro, ele serve outro.
    .bad = É especialista em desgraça, e tão caprichoso que cuida pessoalmente para que ela aconteça.
    .neutral = Só não conta para ninguém. Mas olha esse bico de quem sabe.
wrongturn-goods-shadow = Tenho aqui uma sombra que alguém esqueceu.
    .name = A sombra de outra pessoa
    .good = Ela vai na frente, resolve a briga e deixa a janta pronta. Você só leva a fama.
    .bad = É famosa! Procurada em onze reinos! E o dono está louco para conhecer quem estiver com ela.
    .neutral = Só fica aí deitada. Mas é bem mais bonita que a sua.
wrongturn-goods-catapult = Sinta a maciez: uma catapulta de crochê.
    .name = Uma catapulta de crochê
    .good = Nunca erra, alcança a lua, e quem é atingido manda bilhete agradecendo.
    .bad = A linha é tão elástica que toda pedra volta direto para você. Pense na economia de pedra.
    .neutral = Lançar ela não lança, mas tem um caimento! E combina com a capa do botijão.
wrongturn-goods-egg = Isto é um ovo. Não sabemos de quem.
    .name = Um ovo de origem desconhecida
    .good = Dele nasce o que for mais útil na hora, e depois volta para dentro e arruma a casca.
    .bad = Ele se aquece sozinho, aquece a mesa e, ultimamente, a rua. E a mãe vai até você, onde você estiver, com frete grátis.
    .neutral = Pode ser que seja uma maçaneta. De todo modo, o acabamento é impecável.
wrongturn-goods-choir = Nesta caixa tem um coral bem pequenininho.
    .name = Um coral bem pequenininho
    .good = Com ele ao fundo, tudo o que você faz dá certo. Um homem passou manteiga no pão ao som dele e foi coroado rei.
    .bad = Ele canta os seus pontos fracos a quatro vozes, com ótima dicção. É assim que a gente evolui.
    .neutral = É só dublagem. Mas as túnicas! As tuniquinhas!
wrongturn-goods-rock = Posso apresentar uma pedra adestrada?
    .name = Uma pedra adestrada
    .good = Ela senta, fica, busca e cerca castelos. As montanhas fazem tudo o que ela manda.
    .bad = É tão carinhosa que pula no seu colo, principalmente quando você está nadando.
    .neutral = Por enquanto só aprendeu o “fica”. Mas o musgo já ganhou concurso.
wrongturn-goods-moustache = Este é um bigode selvagem, capturado hoje cedo.
    .name = Um bigode selvagem
    .good = Todo mundo acredita em quem o usa. Com ele eu vendi o rio para os peixes, e eles estão satisfeitíssimos.
    .bad = Ele caça a própria comida, geralmente a caminho da sua boca, e no outono migra. Você vai conhecer o mundo!
    .neutral = Dorme o dia inteiro e a noite também. Mas que brilho.
wrongturn-goods-stairs = Tenho os três últimos degraus de uma escada.
    .name = Os três últimos degraus de uma escada
    .good = Ponha em qualquer lugar e você chega ao topo: da torre, da montanha, da carreira.
    .bad = Tem sempre um a menos do que você espera, o que mantém a mente jovem. E eles rangem o seu nome para os guardas.
    .neutral = Não pode pisar. É jacarandá legítimo.

wrongturn-aside-1 = A garantia tem uma palavra só, e a palavra é “{ $one }”.
wrongturn-aside-2 = Se der problema, grite “{ $one }”. Não resolve, mas a gente fica sabendo que é você.
wrongturn-aside-3 = O último dono deixou uma avaliação. Diz “{ $one }”, e depois a caneta escorrega até o fim da folha.
wrongturn-aside-4 = Consultei a cartomante, e ela disse “{ $one }” e tirou a semana de folga.
wrongturn-aside-5 = Diga “{ $one }” no caixa e ganhe uma segunda notinha grátis.
wrongturn-aside-6 = Ignore a etiqueta que diz “{ $one }”. É da minha marmita.
wrongturn-aside-7 = Dou a minha palavra. A minha palavra é “{ $one }”, e depois eu quero de volta.
wrongturn-aside-8 = Vem tudo da velha firma da família, “{ $one } & Filhas”.
wrongturn-aside-9 = A própria Rainha bateu o olho e disse “{ $one }”, o que, vindo dela, é muito.
wrongturn-aside-10 = No ramo, um negócio assim se chama “{ $one }”. Ninguém lembra por quê.
wrongturn-aside-11 = Juro pela minha tatuagem, que era para ser “Honestidade” e saiu “{ $one }”.
wrongturn-aside-12 = Reclamações, só no poço. Debruce bem e chame por “{ $one }”.
wrongturn-aside-13 = Nunca diga “{ $one }” perto do estoque. Ai, não. Não se mexa.
wrongturn-aside-14 = Nosso slogan é “{ $one }”. Cobravam por palavra.
wrongturn-aside-15 = A vigilância sanitária nos deu uma nota nunca vista: “{ $one }”.
wrongturn-aside-16 = Assine aqui, com nome falso. A maioria põe “{ $one }”.

wrongturn-double-aside-1 = O manual tem dois passos: “{ $one }” e, se ainda estiver se mexendo, “{ $two }”.
wrongturn-double-aside-2 = Na caixa está escrito “{ $one }” por fora e “{ $two }” por dentro, a unha.
wrongturn-double-aside-3 = As últimas palavras do meu avô foram “{ $one }” e “{ $two }”, e é por elas que eu toco a loja.
wrongturn-double-aside-4 = A entrega é de jegue. Diga “{ $one }” para ele andar e “{ $two }” para pedir por favor.
wrongturn-double-aside-5 = Temos dois tipos de embrulho, “{ $one }” e “{ $two }”. Os dois são um saco.
wrongturn-double-aside-6 = A senha era “{ $one }” até o incidente. Agora é “{ $two }”.
wrongturn-double-aside-7 = Meu papagaio faz a contabilidade, e o balanço deste ano deu “{ $one }” e “{ $two }”.
wrongturn-double-aside-8 = Numa escala de “{ $one }” a “{ $two }”, acho que a gente sabe onde isto fica.
wrongturn-double-aside-9 = A profecia diz claramente “{ $one }” ou, tirando o farelo de cima, “{ $two }”.
wrongturn-double-aside-10 = Dois magos já vieram perguntar o preço, uns tais de “{ $one }” e “{ $two }”, então decida logo.
wrongturn-double-aside-11 = A letra miúda só diz “{ $one }”. A mais miúda ainda diz “{ $two }”.
wrongturn-double-aside-12 = Você deve conhecer o nosso jingle: “{ $one }, { $two }, não trocamos, laiá-laiá.”
wrongturn-double-aside-13 = O lema da família é “{ $one }”. Era “{ $two }”, mas esse a gente perdeu no truco.
wrongturn-double-aside-14 = Aqui, para fechar negócio, eu digo “{ $one }”, você diz “{ $two }”, e a gente se vira para o açude.
wrongturn-double-aside-15 = A crítica está dividida. Um escreveu “{ $one }”, e o outro escreveu “{ $two }” e mudou de cidade.
wrongturn-double-aside-16 = Pague hoje ou meus advogados vão te procurar. Atendem por “{ $one }” e “{ $two }”, e são capivaras.
wrongturn-double-aside-17 = Conto tudo no meu livro de memórias, “{ $one }”, e na decepcionante continuação, “{ $two }”.
wrongturn-double-aside-18 = Entre no programa de fidelidade! Você começa na categoria “{ $one }” e, em trinta anos, pode chegar a “{ $two }”.
wrongturn-double-aside-19 = Já tentei vender isto como “{ $one }”, depois como “{ $two }”. Hoje resolvi tentar a verdade.
wrongturn-double-aside-20 = Fizemos a brincadeira do copo para falar com o fabricante. Saiu “{ $one }”, “{ $two }” e um boleto.
wrongturn-double-aside-21 = O seguro cobre dois sinistros, descritos como “{ $one }” e “{ $two }”, desde que aconteçam juntos.
wrongturn-double-aside-22 = O certificado está em élfico, em que “{ $one }” quer dizer legítimo e “{ $two }” quer dizer mais ou menos.
wrongturn-double-aside-23 = Veio num navio chamado “{ $one }”. Bom, num pedaço dele. O resto hoje é um boteco chamado “{ $two }”.
wrongturn-double-aside-24 = De brinde vai uma alavanca, com “{ $one }” escrito de um lado e “{ $two }” do outro. Deixe no meio.

wrongturn-word-purple = roxo
wrongturn-word-yellow = amarelo
wrongturn-word-green = verde

wrongturn-word-ladder = escada
wrongturn-word-staircase = rampa
wrongturn-word-escalator = elevador

wrongturn-word-spoon = colher
wrongturn-word-fork = garfo
wrongturn-word-knife = faca

wrongturn-word-pillow = travesseiro
wrongturn-word-blanket = cobertor
wrongturn-word-mattress = colchão

wrongturn-word-onion = cebola
wrongturn-word-carrot = cenoura
wrongturn-word-cabbage = repolho

wrongturn-word-bucket = balde
wrongturn-word-mop = rodo
wrongturn-word-broom = vassoura

wrongturn-word-feather = pena
wrongturn-word-beak = bico
wrongturn-word-nest = ninho

wrongturn-word-window = janela
wrongturn-word-door = porta
wrongturn-word-roof = telhado

wrongturn-word-candle = abajur
wrongturn-word-lamp = lâmpada
wrongturn-word-torch = lanterna

wrongturn-word-button = botão
wrongturn-word-zip = zíper
wrongturn-word-buckle = fivela

wrongturn-word-trumpet = trompete
wrongturn-word-violin = violino
wrongturn-word-drum = pandeiro

wrongturn-word-carpet = tapete
wrongturn-word-curtain = cortina
wrongturn-word-sofa = sofá

wrongturn-word-puddle = poça
wrongturn-word-umbrella = trovão
wrongturn-word-rain = chuva

wrongturn-word-biscuit = biscoito
wrongturn-word-cake = bolo
wrongturn-word-pudding = pudim

wrongturn-word-mirror = espelho
wrongturn-word-comb = pente
wrongturn-word-hairbrush = escova

wrongturn-word-banana = banana
wrongturn-word-cherry = goiaba
wrongturn-word-lemon = limão

wrongturn-word-elbow = cotovelo
wrongturn-word-knee = joelho
wrongturn-word-ankle = tornozelo

wrongturn-word-monday = sexta
wrongturn-word-thursday = sábado
wrongturn-word-sunday = domingo

wrongturn-word-nephew = sobrinho
wrongturn-word-cousin = primo
wrongturn-word-grandmother = avó

wrongturn-word-hammer = martelo
wrongturn-word-pliers = alicate
wrongturn-word-screwdriver = serrote

wrongturn-word-sandal = sandália
wrongturn-word-boot = bota
wrongturn-word-slipper = chinelo

wrongturn-word-moon = lua
wrongturn-word-comet = cometa
wrongturn-word-planet = planeta

wrongturn-word-wasp = vespa
wrongturn-word-beetle = besouro
wrongturn-word-moth = mariposa

wrongturn-word-shark = tubarão
wrongturn-word-herring = sardinha
wrongturn-word-octopus = polvo

wrongturn-word-cow = vaca
wrongturn-word-sheep = ovelha
wrongturn-word-goat = cabra

wrongturn-word-giraffe = girafa
wrongturn-word-zebra = zebra
wrongturn-word-elephant = elefante

wrongturn-word-tulip = tulipa
wrongturn-word-daisy = margarida
wrongturn-word-rose = girassol

wrongturn-word-oak = carvalho
wrongturn-word-willow = eucalipto
wrongturn-word-pine = pinheiro

wrongturn-word-coffee = café
wrongturn-word-tea = chá
wrongturn-word-lemonade = limonada

wrongturn-word-pepper = pimenta
wrongturn-word-cinnamon = orégano
wrongturn-word-ginger = gengibre

wrongturn-word-triangle = triângulo
wrongturn-word-circle = círculo
wrongturn-word-square = quadrado

wrongturn-word-seven = sete
wrongturn-word-twelve = doze
wrongturn-word-forty = quarenta

wrongturn-word-north = norte
wrongturn-word-south = sul
wrongturn-word-west = oeste

wrongturn-word-winter = inverno
wrongturn-word-summer = verão
wrongturn-word-autumn = outono

wrongturn-word-tango = tango
wrongturn-word-waltz = valsa
wrongturn-word-polka = forró

wrongturn-word-tennis = vôlei
wrongturn-word-golf = basquete
wrongturn-word-football = futebol

wrongturn-word-bicycle = bicicleta
wrongturn-word-tractor = trator
wrongturn-word-bus = ônibus

wrongturn-word-anchor = âncora
wrongturn-word-sail = leme
wrongturn-word-mast = mastro

wrongturn-word-pencil = lápis
wrongturn-word-ink = caneta
wrongturn-word-paper = papel

wrongturn-word-dentist = dentista
wrongturn-word-plumber = encanador
wrongturn-word-accountant = contador

wrongturn-word-prince = príncipe
wrongturn-word-duchess = duquesa
wrongturn-word-emperor = imperador

wrongturn-word-werewolf = lobisomem
wrongturn-word-vampire = vampiro
wrongturn-word-zombie = zumbi

wrongturn-word-copper = cobre
wrongturn-word-silver = prata
wrongturn-word-iron = ferro

wrongturn-word-sneeze = espirro
wrongturn-word-hiccup = soluço
wrongturn-word-cough = tosse

wrongturn-word-jealous = ciumento
wrongturn-word-grumpy = rabugento
wrongturn-word-cheerful = alegre

wrongturn-word-whisper = sussurro
wrongturn-word-mumble = resmungo
wrongturn-word-scream = grito

wrongturn-word-sideburns = costeleta
wrongturn-word-beard = barba
wrongturn-word-eyebrow = sobrancelha

wrongturn-word-butter = manteiga
wrongturn-word-cream = requeijão
wrongturn-word-yoghurt = iogurte

wrongturn-word-soap = sabonete
wrongturn-word-towel = toalha
wrongturn-word-shampoo = xampu

wrongturn-word-necklace = colar
wrongturn-word-bracelet = pulseira
wrongturn-word-earring = brinco

wrongturn-word-mountain = montanha
wrongturn-word-valley = colina
wrongturn-word-volcano = vulcão

wrongturn-word-chess = xadrez
wrongturn-word-dominoes = dominó
wrongturn-word-poker = pôquer

wrongturn-word-sticky = grudento
wrongturn-word-slippery = escorregadio
wrongturn-word-slimy = gosmento

wrongturn-word-clown = palhaço
wrongturn-word-juggler = malabarista
wrongturn-word-acrobat = acrobata
