wildpath-line = 🤖 { $first }
    .unmarked = { $first }
    .two = 🤖 { $first } { $second }

wildpath-companion-1 = Faísca
    .text = Vive de acender fogo, e de vez em quando é de propósito.
wildpath-companion-2 = Pena
    .text = Veio só para anotar tudo, e vive se metendo.
wildpath-companion-3 = Farofa
    .text = Saiu de casa para comprar sal, nove anos atrás.
wildpath-companion-4 = Marola
    .text = Sobreviveu a três naufrágios, e só causou um.
wildpath-companion-5 = Tostão
    .text = Deve dinheiro em toda cidade que ficou para trás, e por isso prefere seguir em frente.
wildpath-companion-6 = Alecrim
    .text = Sabe remédio para tudo. Quase sempre é canja.
wildpath-companion-7 = Gavião
    .text = Vigiava uma torre, até que levaram a torre.
wildpath-companion-8 = Dedal
    .text = Remenda casacos, fechaduras e amizades, pelo mesmo preço a hora.
wildpath-companion-9 = Tramela
    .text = Nunca viu uma porta sem levar para o lado pessoal.
wildpath-companion-10 = Brasa
    .text = Leva uma carta para alguém, e esqueceu para quem.
wildpath-companion-11 = Romaria
    .text = Caminha rumo a um santuário que mudou de endereço há anos.
wildpath-companion-12 = Tutano
    .text = Cozinhou para um exército, e foi por isso que ele voltou para casa.

wildpath-line-strong-1 = Pego a coisa mais próxima que precisa de dois para levantar, e desço com ela.
wildpath-line-strong-2 = Baixo o ombro e miro num ponto um metro atrás de você.
wildpath-line-strong-3 = Pego você pela gola e olho em volta, procurando uma parede.
wildpath-line-strong-4 = Encosto na coluna ao seu lado até ela começar a concordar comigo.

wildpath-line-swift-1 = Vou pela esquerda. Quando você percebe, já fui pela direita.
wildpath-line-swift-2 = Subo três passos pela parede e desço de joelho.
wildpath-line-swift-3 = Jogo meu casaco na sua cara e chego logo atrás dele.
wildpath-line-swift-4 = Começo uma frase na sua frente e termino nas suas costas.

wildpath-line-clever-1 = Olho com horror para algo atrás de você. É o truque mais velho do mundo, e não é à toa.
wildpath-line-clever-2 = Recuo mancando pelo único trecho de chão que não aguenta o nosso peso junto.
wildpath-line-clever-3 = Entrego a você a ponta de uma corda. Seria bom perguntar onde está amarrada a outra.
wildpath-line-clever-4 = Eu me rendo, com toda a simpatia, e passo uma rasteira durante o aperto de mão.

wildpath-line-smart-1 = Vi você poupar esse joelho o dia inteiro. Vou no joelho.
wildpath-line-smart-2 = Faço uma continha envolvendo a ladeira, o pedregulho e você.
wildpath-line-smart-3 = Espero o sol ficar exatamente atrás de mim, e só então avanço.
wildpath-line-smart-4 = Li sobre isto num livro. Na figura seguinte, você está no chão.

wildpath-line-passionate-1 = Grito o nome de todo mundo que já perdi, e no último eu avanço.
wildpath-line-passionate-2 = Digo exatamente o que penso de você, e a pontuação fica por conta dos punhos.
wildpath-line-passionate-3 = Parto para cima cantando a música que proibiram na minha terra.
wildpath-line-passionate-4 = Eu fiz uma promessa, e você está no caminho dela.

wildpath-line-tough-1 = Ando na sua direção. Faça o que quiser: eu continuo andando.
wildpath-line-tough-2 = Deixo você dar o primeiro golpe, e depois é a minha vez.
wildpath-line-tough-3 = Abraço você com os dois braços, e a gente rola ribanceira abaixo.
wildpath-line-tough-4 = Encerro a discussão com a testa.

wildpath-line-precise-1 = Escolho uma pedrinha entre centenas e espero você piscar.
wildpath-line-precise-2 = Corto uma única tira, a que segura todo o resto.
wildpath-line-precise-3 = Solto o ar, conto até dois e atiro onde você vai estar.
wildpath-line-precise-4 = Há uma brecha na sua guarda do tamanho de uma moeda. Eu tenho uma moeda.

wildpath-line-crazy-1 = Ponho fogo no meu próprio chapéu e vou dar um abraço.
wildpath-line-crazy-2 = Pulo em você de uma altura que ninguém com juízo teria cogitado.
wildpath-line-crazy-3 = Não tenho plano nenhum, então não há como você prever.
wildpath-line-crazy-4 = Eu mordo. Depois a gente discute as regras.

wildpath-line-desperate-1 = Ainda me resta uma boa investida, e gasto com você.
wildpath-line-desperate-2 = Jogo um punhado de terra e vou atrás dele, de gatinhas.
wildpath-line-desperate-3 = Estou vendo você em dobro, então miro no meio.
wildpath-line-desperate-4 = Tudo dói. Não vejo por que guardar isso só para mim.
wildpath-line-desperate-5 = Desabo, com toda a força, na sua direção.
wildpath-line-desperate-6 = Bato com o braço que ainda obedece.

wildpath-line-remark-1 = “Não se mexa.”
wildpath-line-remark-2 = “Esta não foi a minha primeira ideia.”
wildpath-line-remark-3 = “Alguém segura a minha bolsa.”
wildpath-line-remark-4 = “Eu pedi com educação.”
wildpath-line-remark-5 = “Ninguém conta para a minha mãe.”
wildpath-line-remark-6 = “Já funcionou uma vez.”
wildpath-line-remark-7 = “A gente podia estar almoçando.”
wildpath-line-remark-8 = “Se doer, avisa.”
wildpath-line-remark-9 = “No três. Três.”
wildpath-line-remark-10 = “Depois eu quero isso de volta.”
wildpath-line-remark-11 = “Olhem e aprendam.”
wildpath-line-remark-12 = “Desde já, desculpa.”

wildpath-line-defend-1 = Eu me abaixo, e ouço o golpe passar levando um pedaço da minha gola.
wildpath-line-defend-2 = Ponho uma árvore entre nós, e faço questão de que ela continue ali.
wildpath-line-defend-3 = Tropeço na hora exata, e vou dizer para sempre que foi de propósito.
wildpath-line-defend-4 = Aparo com a trouxa. Lá se foi a minha janta.
wildpath-line-defend-5 = Vi a sua sombra se mexer antes de você.
wildpath-line-defend-6 = Dou um passo para o lado e deixo você seguir sem mim.
wildpath-line-defend-7 = Levanto uma nuvem de poeira e deixo você brigando com ela.
wildpath-line-defend-8 = Você agarra o meu casaco. Pode ficar com o casaco.
wildpath-line-defend-9 = Eu me jogo no chão e rolo até o barulho parar.
wildpath-line-defend-10 = Aparo no meio do caminho, e a gente sente até nos dentes.
wildpath-line-defend-11 = Grito tão alto que você esquece onde estava.
wildpath-line-defend-12 = Pulo num galho e espero lá em cima, de pernas encolhidas.
wildpath-line-defend-13 = Pega na colher que levo no bolso do peito. Devo a vida a essa colher.
wildpath-line-defend-14 = Recuo por uma fresta em que só eu caibo.
wildpath-line-defend-15 = Já fizeram isso comigo, e eu anotei tudo.
wildpath-line-defend-16 = Abaixo para amarrar o cadarço, e tudo acontece em algum lugar lá em cima.

wildpath-line-retort-1 = “Era para mim?”
wildpath-line-retort-2 = “Hoje não.”
wildpath-line-retort-3 = “Minha avó fazia melhor.”
wildpath-line-retort-4 = “Vou me lembrar disso.”
wildpath-line-retort-5 = “Essa tirou tinta.”
wildpath-line-retort-6 = “Já acabou?”
wildpath-line-retort-7 = “Olha os modos!”
wildpath-line-retort-8 = “Tenta de novo. Não, não tenta.”

wildpath-line-prepare-1 = Percorro o terreno duas vezes e decoro todas as saídas.
wildpath-line-prepare-2 = Enterro uma coisa útil e conto os passos.
wildpath-line-prepare-3 = Subo num lugar alto e observo quem vai para onde.
wildpath-line-prepare-4 = Rasgo uma camisa em tiras, para um dia pior.
wildpath-line-prepare-5 = Forro o casaco com casca de árvore até ele soar como uma porta.
wildpath-line-prepare-6 = Estico um cordão de conchas onde algum pé vai achá-lo.
wildpath-line-prepare-7 = Acho um buraco do meu tamanho, e não conto a ninguém.
wildpath-line-prepare-8 = Sento e reviro tudo o que tenho. Uma das coisas me dá uma ideia.

wildpath-line-mend-1 = Amarro bem apertado e decido não olhar mais.
wildpath-line-mend-2 = Mordo uma correia e ponho a junta de volta no lugar.
wildpath-line-mend-3 = Musgo, cuspe e palavrão. É receita de família.
wildpath-line-mend-4 = Tiro uma hora de cochilo, com um olho aberto.
wildpath-line-mend-5 = Costuro tudo num ponto de cruz caprichado.
wildpath-line-mend-6 = Bebo aquilo que estava guardando, e volto a sentir os dedos do pé.

wildpath-line-block-1 = Era para hoje que eu estava guardando isto.
wildpath-line-block-2 = Custa tudo o que eu tinha juntado, mas eu me levanto.
wildpath-line-block-3 = Você acerta só o que eu deixei ali de isca.
wildpath-line-block-4 = Fico imóvel no chão até você acreditar.
wildpath-line-block-5 = Um dedo mais para a esquerda, e esta história seria mais curta.
wildpath-line-block-6 = Não aqui, e não assim.

wildpath-line-reach-1 = Vou chegando perto, olhando fixamente para outra coisa.
wildpath-line-reach-2 = Alguém pode se machucar com isso. Eu gostaria de escolher quem.
wildpath-line-reach-3 = Ponho o pé em cima e pergunto se alguém perdeu alguma coisa.
wildpath-line-reach-4 = Mergulho para pegar, e penso no pouso depois.
wildpath-line-reach-5 = Aquilo está ali, sem ninguém que lhe dê carinho. Estendo a mão.
wildpath-line-reach-6 = Eu vi primeiro, e achado não é roubado.

wildpath-line-tackle-1 = Estudo a coisa por três lados, e tento pelo quarto.
wildpath-line-tackle-2 = Amarro uma corda na cintura e entrego a outra ponta a alguém.
wildpath-line-tackle-3 = Arregaço as mangas. Isso aí já mandou por tempo demais.
wildpath-line-tackle-4 = Procuro saber como a última pessoa fez, e evito fazer igual.
wildpath-line-tackle-5 = Tento o óbvio, vai que ninguém tentou.
wildpath-line-tackle-6 = Tomo bastante distância e fecho os olhos.
wildpath-line-tackle-7 = Vou de palmo em palmo, testando cada palmo.
wildpath-line-tackle-8 = Esvazio a mochila no chão. Alguma coisa aqui tem que ser a resposta.

wildpath-line-explore-1 = Vou na frente, até a primeira coisa que se mexer.
wildpath-line-explore-2 = Procuro rastros, e conto quantos voltam.
wildpath-line-explore-3 = Peço silêncio e escuto. O que é isso?
wildpath-line-explore-4 = Subo na coisa mais alta daqui para ver o que vem aí.
wildpath-line-explore-5 = Cutuco justo a coisa que tem cara de que não se deve cutucar.
wildpath-line-explore-6 = Grito “Ô de casa!”, para ver o que responde.
wildpath-line-explore-7 = Procuro o que alguém se deu ao trabalho de esconder.
wildpath-line-explore-8 = Dou uma olhada para trás. Faz tempo que ninguém olha.

wildpath-line-parley-1 = Mostro as mãos vazias e pergunto o que você quer de nós.
wildpath-line-parley-2 = Parto o meu pão em dois e ofereço o pedaço maior.
wildpath-line-parley-3 = Pergunto quem mandou você, e olho para os seus pés enquanto responde.
wildpath-line-parley-4 = Cumprimento você como quem se conhece há anos, e espero para ver se entra no jogo.
wildpath-line-parley-5 = Pergunto quanto custaria ter você do nosso lado.
wildpath-line-parley-6 = Pergunto do que é que todo mundo por aqui tem medo.
wildpath-line-parley-7 = Conto uma verdade sobre nós, e peço outra em troca.
wildpath-line-parley-8 = Pergunto o caminho, e depois pergunto por que você hesitou.

wildpath-line-routed-1 = A última coisa que vemos é uma nuvem de poeira, cada vez menor.
wildpath-line-routed-2 = Há uma rendição, e eu aceito antes que alguém mude de ideia.
wildpath-line-routed-3 = Uma boa corda e uma árvore grossa resolvem o assunto por enquanto.
wildpath-line-routed-4 = Combinamos que isto nunca aconteceu, e vai cada qual para um lado.
wildpath-line-routed-5 = Termina num longo escorregão e num tchibum distante.
wildpath-line-routed-6 = A luta simplesmente acaba. Deixo um pouco de água por perto.

wildpath-line-overcome-1 = Isso não incomoda mais ninguém.
wildpath-line-overcome-2 = Só falta um bom empurrão, e eu providencio.
wildpath-line-overcome-3 = Guardo um pedacinho de lembrança.
wildpath-line-overcome-4 = No fim das contas, não era nenhum bicho de sete cabeças.

## Directing. The computer has not read the action, so each of these must fit any.

# After a success that turns up no secret.
wildpath-line-question-1 = O que isso custou a você?
wildpath-line-question-2 = Quem ensinou isso a você?
wildpath-line-question-3 = Quem viu você fazer isso?
wildpath-line-question-4 = O que você nota que ninguém mais notou?
wildpath-line-question-5 = Quando foi a última vez que você tentou isso, e como acabou?
wildpath-line-question-6 = Para quem do grupo você olha primeiro?
wildpath-line-question-7 = O que quase deu errado?
wildpath-line-question-8 = O que você vai omitir quando contar isso depois?
wildpath-line-question-9 = Quem teria orgulho de você agora?
wildpath-line-question-10 = O que este lugar lembra a você?
wildpath-line-question-11 = O que você ouve, agora que está feito?
wildpath-line-question-12 = Quem ajudou sem querer?
wildpath-line-question-13 = O que você acaba de descobrir sobre si?
wildpath-line-question-14 = Que rastro isso deixa?
wildpath-line-question-15 = Que promessa você torceu com isso?
wildpath-line-question-16 = O que você temia que acontecesse?
wildpath-line-question-17 = O que você diz baixinho?
wildpath-line-question-18 = Que parte disso foi pura sorte?
wildpath-line-question-19 = Quem sempre disse que você não conseguiria?
wildpath-line-question-20 = Que coisinha você guarda disso?
wildpath-line-question-21 = O que parece diferente daqui?
wildpath-line-question-22 = Por quem você fez isso, de verdade?
wildpath-line-question-23 = O que você espera que ninguém tenha percebido?
wildpath-line-question-24 = Do que você começa a desconfiar?

# When it stops an action: alone, or after the opponent's own line.
wildpath-line-wrong-1 = O que você deixou passar?
wildpath-line-wrong-2 = O que cede no pior momento?
wildpath-line-wrong-3 = O que faz você hesitar?
wildpath-line-wrong-4 = Quem entra no seu caminho?
wildpath-line-wrong-5 = Quase dá certo. O que estraga tudo?
wildpath-line-wrong-6 = O que acontece em vez disso?
wildpath-line-wrong-7 = O que distrai você?
wildpath-line-wrong-8 = O que não era o que parecia?
wildpath-line-wrong-9 = Você chega um instante tarde demais. Por quê?
wildpath-line-wrong-10 = Que velho hábito trai você?
wildpath-line-wrong-11 = O que você queria ter trazido?
wildpath-line-wrong-12 = Não sai como planejado. No que você põe a culpa?

# An attack by any NPC, whose name is shown above it. $target is a character.
wildpath-line-trouble-1 = De repente, tudo gira em torno de { $target }. O que vem aí?
wildpath-line-trouble-2 = Uma finta para um lado, e depois direto para cima de { $target }.
wildpath-line-trouble-3 = Sobra cada vez menos espaço para { $target }. O que está no caminho?
wildpath-line-trouble-4 = Um longo olhar para { $target } encontra um ponto fraco. Qual?
wildpath-line-trouble-5 = Lá vem um truque que estava guardado para { $target }.
wildpath-line-trouble-6 = A primeira coisa solta sai voando na direção de { $target }. O que é?
wildpath-line-trouble-7 = Um movimento rápido, para deixar { $target } sem ajuda.
wildpath-line-trouble-8 = Muito silêncio, e depois muito barulho, bem ao lado de { $target }.

# A character has been defeated in an adventure.
wildpath-line-down = Uma queda, não o fim. A próxima cena é um recomeço.
