adventure-problem-at = Linha { $line }: { $problem }
adventure-problem-nearest = { $problem } Você quis dizer “{ $nearest }”?
adventure-problem-more = Há mais problemas. Corrija estes primeiro.
adventure-problem-too-big = O arquivo tem mais de { $limit } KB. Encurte-o ou tire as imagens.
adventure-problem-not-utf8 = O arquivo não é texto UTF-8. Salve-o como Markdown ou texto simples, com a codificação UTF-8.
adventure-problem-too-many =
    { $what ->
        [characters] Uma aventura pode ter no máximo { $limit } personagens.
        [cast] Uma aventura pode ter no máximo { $limit } NPCs, desafios e objetos.
        [scenes] Uma aventura pode ter no máximo { $limit } cenas.
       *[endings] Uma aventura pode ter no máximo { $limit } finais.
    }
adventure-problem-long-line = Esta linha tem mais de { $limit } caracteres. Encurte-a, ou tire-a se for uma imagem.
adventure-problem-long-text = Este texto tem { $length } caracteres, e o limite é { $limit }.
adventure-problem-long-name = Este nome tem { $length } caracteres, e o limite é { $limit }.
adventure-problem-open-comment = Esta nota não foi fechada. Termine-a com “-->”.
adventure-problem-no-title = Falta o título. Comece o arquivo com uma linha como “# Minha aventura”.
adventure-problem-before-title = Isto está antes do primeiro cabeçalho, onde ninguém vai ler. Mova ou apague.
adventure-problem-no-scene = Não há nenhuma cena. Acrescente um cabeçalho “## Scene: …” e, abaixo, “- goal: …”.
adventure-problem-no-ending = Não há nenhum final. Acrescente um cabeçalho “## Ending: …”.
adventure-problem-no-omen = Não há nenhum presságio. Ponha pelo menos um sob “## Omens”.
adventure-problem-no-goal = Esta cena não tem objetivo. Acrescente “- goal: …” com o nome de um NPC, desafio ou objeto.
adventure-problem-no-name = Falta um nome aqui.
adventure-problem-no-text = Falta aqui o texto a ser contado.
adventure-problem-heading = “{ $heading }” não é um dos cabeçalhos (Questions, Character, NPC, Challenge, Prop, Scene, Omens, Ending).
adventure-problem-heading-form = Escreva “{ $heading }” na forma “{ $right }”.
adventure-problem-key = Aqui, cada item começa com “{ $first }:” ou “{ $second }:”.
adventure-problem-cast-key = “{ $key }:” fica sob um NPC, um desafio ou um objeto.
adventure-problem-scene-key = “{ $key }:” fica sob uma cena.
adventure-problem-stray-bullet = Sob este cabeçalho só vai texto. Tire o marcador.
adventure-problem-no-bullet = Cada pergunta ou presságio é uma linha que começa com “- ”.
adventure-problem-stray-secret = Uma linha com “>” é um segredo, e fica sob um NPC, um desafio ou um objeto.
adventure-problem-late-text = A descrição fica logo abaixo do cabeçalho. Mova esta linha para lá, junte-a à anterior ou, se for um segredo, comece com “>”.
adventure-problem-brackets = As habilidades ficam entre parênteses, no fim do cabeçalho.
adventure-problem-ability = “{ $ability }” não é uma habilidade.
adventure-problem-same-ability = A habilidade “{ $ability }” aparece duas vezes.
adventure-problem-ability-count = Um personagem tem { $count } habilidades, entre parênteses depois do nome e separadas por vírgula.
adventure-problem-mark = “{ $mark }” não significa nada aqui. A única marca entre chaves é “{"{target}"}”.
adventure-problem-stray-target = “{"{target}"}” só funciona depois de “acts:” ou “reacts:”.
adventure-problem-same-name = O nome “{ $name }” já é usado na linha { $first }.
adventure-problem-figure = Nenhum NPC, desafio ou objeto se chama “{ $name }”. Cada um tem seu cabeçalho, e cada linha cita só um.
adventure-problem-destination = Nenhuma cena ou final se chama “{ $name }”.
adventure-problem-character-enters = O nome “{ $name }” é de um personagem jogador. Uma cena só traz NPCs, desafios e objetos.
adventure-problem-enters-twice = Esta cena cita “{ $name }” duas vezes. Um objetivo não precisa de uma linha “with:”.
adventure-problem-never-enters = Nenhuma cena cita “{ $name }”. Acrescente a alguma uma linha “with:” ou “goal:”.
adventure-problem-backwards = As setas só vão para a frente, e a cena “{ $name }” não vem depois desta.
adventure-problem-stray-arrow = Só um objetivo ou o último presságio pode ter uma seta.
adventure-problem-omen-to-scene = O último presságio deve levar a um final, e esta seta leva a uma cena.
adventure-problem-unreached = Nada leva a “{ $name }”. Dê a um objetivo anterior a seta “-> { $name }”.
