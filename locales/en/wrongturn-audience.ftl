### Wrongturn: bets on a visit, the vote for the best pitch, and the audience.

wrongturn-button-along = Play along
wrongturn-button-bet-word = Add the word
wrongturn-button-vote = Everyone: vote for the best pitch
wrongturn-button-watch = Join the audience
wrongturn-button-audience-off = Turn audience off
wrongturn-button-audience-on = Turn audience on
wrongturn-call-good = Good
    .sign = It sounds too good to be true
wrongturn-call-bad = Bad
    .sign = Its faults are sold as features
wrongturn-call-useless = Useless
    .sign = It promises nothing but looks
wrongturn-form-bet = Your bet on { $npc }
    .word = Which word is this shop built around?
    .word-hint = One word, shown with the answer. A wrong one costs nothing. One that you wrote scores nothing.
    .goods = And the goods are…
    .goods-hint = Sealed until the card is turned. Answer either question, or both.
wrongturn-bet-none = Are these goods good, bad or useless? Nobody sees your call until the card is turned.
wrongturn-bet = 🎟️ Your bet is in. { $parts }
    .word = Word: **{ $word }**
    .call = Goods: **{ $call }**
    .sealed = -# You can change it until the word is shown.
wrongturn-more-people = { $count } more
wrongturn-guesses-right = 👂 Spotted from the sidelines: **{ $names }**
wrongturn-guesses-writer = -# No point for { $name }, whose word it was.
wrongturn-guesses-wrong = 💭 Other theories: { $guesses }
    .one = “{ $guess }” ({ $names })
wrongturn-calls = -# Bets: { $calls }. Not fooled: { $names }
    .fooled = -# Bets: { $calls }. Everyone was fooled.
wrongturn-sharpest-ear = { $points ->
    [one] 👂 Sharpest ear: **{ $names }**, with { $points } right answer
   *[other] 👂 Sharpest ear: **{ $names }**, with { $points } right answers
}
wrongturn-best-pitch = 🏆 Best pitch: **{ $names }**
    .open = (on the votes so far)
wrongturn-secret-voted = Your vote goes to **{ $npc }**. You can change it until the next game.
wrongturn-board-crowd = { $pace ->
    [post] That makes { $visits } visits, one at a time: by post, a week or more.
   *[other] That makes { $visits } visits: about { $minutes } minutes.
}
    .offer = The audience plays along in every one.
wrongturn-watching = You are in the audience already. Press **{ BOARD("wrongturn-button-along") }** during any visit.
wrongturn-board-along = -# Everyone else can guess too:
wrongturn-help-along = Everyone else, seated or not, can press **{ BOARD("wrongturn-button-along") }** to guess the word and call the goods, just for glory.
wrongturn-event-went-to-watch = { $name } takes a place in the audience.
wrongturn-event-audience-set = { $open ->
    [true] The audience is on: onlookers can bet and vote.
   *[false] The audience is off: only players can bet and vote.
}
wrongturn-refusal-audience-closed = The host has turned the audience off, so only players can bet and vote. You are welcome to watch.
wrongturn-refusal-audience-full = It is a full house: { $max } onlookers are playing along already. Do stay and watch. Every place is free again in the next game.
wrongturn-refusal-audience-host-only = Only the host can turn the audience on or off.
wrongturn-refusal-adventurer-cannot-bet = Bets are for those who are watching. Your guess is the one that counts: press **{ BOARD("wrongturn-button-guess") }**.
wrongturn-refusal-seller-cannot-bet = Nice try, but this is your own shop. You can bet in all the others.
wrongturn-refusal-nothing-to-bet-on = No visit is going on. Bets open when the Adventurer walks into a shop.
wrongturn-refusal-bets-closed = That word has been shown, so bets on that shop are closed.
wrongturn-refusal-empty-bet = That bet was empty. Guess the word, call the goods, or both.
wrongturn-refusal-no-such-pitch = That pitch is not up for a vote. Use the menu under the ending.
wrongturn-refusal-own-pitch = It was a fine pitch, but you cannot vote for your own. Choose someone else's.
command-wrongturn-bet = Play along in private: guess the word, and call the goods
    .word = The one word that this shop is built around
    .goods = What you think the goods really are
