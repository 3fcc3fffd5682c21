wrongturn-button-along = Apostar
wrongturn-button-bet-word = Incluir a palavra
wrongturn-button-vote = Todo mundo: vote na melhor lábia
wrongturn-button-watch = Ir para a plateia
wrongturn-button-audience-off = Fechar a plateia
wrongturn-button-audience-on = Abrir a plateia
wrongturn-call-good = Boa
    .sign = Parece bom demais para ser verdade
wrongturn-call-bad = Ruim
    .sign = Os defeitos são vendidos como vantagens
wrongturn-call-useless = Inútil
    .sign = Só promete beleza
wrongturn-form-bet = Sua aposta: { $npc }
    .word = Que palavra inspira esta loja?
    .word-hint = Uma palavra, mostrada com a resposta. Errar é de graça. Se foi você que a escreveu, não pontua.
    .goods = E a mercadoria é…
    .goods-hint = Fica em segredo até a carta virar. Responda a uma pergunta ou às duas.
wrongturn-bet-none = A mercadoria é boa, ruim ou inútil? Ninguém vê sua aposta até a carta virar.
wrongturn-bet = 🎟️ Aposta feita. { $parts }
    .word = Palavra: **{ $word }**
    .call = Mercadoria: **{ $call }**
    .sealed = -# Dá para mudar até a palavra ser mostrada.
wrongturn-more-people = mais { $count }
wrongturn-guesses-right = 👂 Acerto na arquibancada: **{ $names }**
wrongturn-guesses-writer = -# Sem ponto para { $name }: a palavra era de sua autoria.
wrongturn-guesses-wrong = 💭 Outras teorias: { $guesses }
    .one = “{ $guess }” ({ $names })
wrongturn-calls = -# Apostas: { $calls }. Olho vivo: { $names }
    .fooled = -# Apostas: { $calls }. Todo mundo caiu.
wrongturn-sharpest-ear = { $points ->
    [1] 👂 Ouvido mais afiado: **{ $names }**, com { $points } acerto
   *[other] 👂 Ouvido mais afiado: **{ $names }**, com { $points } acertos
}
wrongturn-best-pitch = 🏆 Melhor lábia: **{ $names }**
    .open = (pelos votos até agora)
wrongturn-secret-voted = Seu voto vai para **{ $npc }**. Dá para mudar até o próximo jogo.
wrongturn-board-crowd = { $pace ->
    [post] São { $visits } visitas, uma por vez: por correio, uma semana ou mais.
   *[other] São { $visits } visitas: uns { $minutes } minutos.
}
    .offer = A plateia aposta em todas.
wrongturn-watching = Você já está na plateia. Aperte **{ BOARD("wrongturn-button-along") }** em qualquer visita.
wrongturn-board-along = -# O resto do pessoal também pode chutar:
wrongturn-help-along = O resto do pessoal, na mesa ou não, pode apertar **{ BOARD("wrongturn-button-along") }** para chutar a palavra e avaliar a mercadoria, só pela glória.
wrongturn-event-went-to-watch = Um lugar na plateia para { $name }.
wrongturn-event-audience-set = { $open ->
    [true] Plateia aberta: quem assiste pode apostar e votar.
   *[false] Plateia fechada: só quem joga pode apostar e votar.
}
wrongturn-refusal-audience-closed = A plateia está fechada neste jogo: só quem joga pode apostar e votar. Fique à vontade para assistir.
wrongturn-refusal-audience-full = Casa cheia: já tem { $max } pessoas apostando na plateia. Fique para assistir. No próximo jogo todos os lugares ficam livres.
wrongturn-refusal-audience-host-only = Só o anfitrião pode abrir ou fechar a plateia.
wrongturn-refusal-adventurer-cannot-bet = As apostas são para quem assiste. O seu palpite é o que vale: aperte **{ BOARD("wrongturn-button-guess") }**.
wrongturn-refusal-seller-cannot-bet = Boa tentativa, mas esta loja é a sua. Você pode apostar em todas as outras.
wrongturn-refusal-nothing-to-bet-on = Nenhuma visita está rolando. As apostas abrem quando o Aventureiro entra numa loja.
wrongturn-refusal-bets-closed = Essa palavra já foi mostrada, então as apostas nessa loja fecharam.
wrongturn-refusal-empty-bet = A aposta veio vazia. Chute a palavra, avalie a mercadoria, ou as duas coisas.
wrongturn-refusal-no-such-pitch = Essa lábia não está em votação. Use o menu abaixo do final.
wrongturn-refusal-own-pitch = Foi uma bela lábia, mas não vale votar na sua. Escolha outra.
command-wrongturn-bet = Apostar em segredo: chutar a palavra e avaliar a mercadoria
    .word = A palavra que inspira esta loja
    .goods = Como você acha que a mercadoria é
