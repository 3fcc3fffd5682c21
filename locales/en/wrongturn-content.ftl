### What Wrongturn draws at random. Retell these so that they are funny in your language.

## Villages. Every hero who takes a wrong turn ends up in Wrongturn, and it is never the same place twice.

wrongturn-village-wrongturn-on-sea = Wrongturn-on-Sea
    .about = The sea went out ninety years ago. Everyone is dressed for the beach and expects it back any minute.
wrongturn-village-upper-wrongturn = Upper Wrongturn
    .about = Built on a slope so steep that everything loose ends up in Lower Wrongturn. Nobody here ever puts anything down.
wrongturn-village-lower-wrongturn = Lower Wrongturn
    .about = Lives entirely off things that roll down from Upper Wrongturn, and insists that it made them all by hand.
wrongturn-village-wrongturn-under-goose = Wrongturn-under-Goose
    .about = A goose was elected to the council as a joke. That was eleven terms ago. Keep your voice down.
wrongturn-village-wrongturn-spa = Wrongturn Spa
    .about = The famous healing spring turned out to be soup. People still bathe in it, and are touchy about croutons.
wrongturn-village-little-wrongturn = Little Wrongturn
    .about = The builder misread the plans, and everything is half size. The villagers maintain that you are being tall on purpose.
wrongturn-village-great-wrongturn = Great Wrongturn
    .about = Bought cheap from giants. The baker lives in a teacup, and it takes a rope team to answer the door.
wrongturn-village-wrongturn-by-the-dragon = Wrongturn-by-the-Dragon
    .about = A dragon is asleep across the high street. All business is done in whispers, including the town crier's.
wrongturn-village-royal-wrongturn = Royal Wrongturn
    .about = The queen once stopped here to ask the way. Everything she touched, looked at or avoided is now a souvenir.
wrongturn-village-new-wrongturn = New Wrongturn
    .about = Founded on Tuesday. The paint is wet, and the ancient traditions are being made up as needed.
wrongturn-village-old-wrongturn = Old Wrongturn
    .about = Nobody is under ninety. They have all mistaken you for a grandchild who never writes.
wrongturn-village-wrongturn-on-wheels = Wrongturn-on-Wheels
    .about = The whole village is on carts, and has been looking for somewhere to park for three generations.
wrongturn-village-wrongturn-bottom = Wrongturn Bottom
    .about = It sinks an inch into the bog every day. Shops are entered by the chimney, and everything must go.
wrongturn-village-wrongturn-in-the-clouds = Wrongturn-in-the-Clouds
    .about = It came loose in a gale. Anything heavy has been thrown overboard, and they are eyeing your boots.
wrongturn-village-wrongturn-cheddar = Wrongturn Cheddar
    .about = A mining town on the last great seam of cheese. It is the money, the masonry and the only subject.
wrongturn-village-wrongturn-retreat = Wrongturn Retreat
    .about = A quiet home for retired henchmen. Everyone is trying very hard not to cackle, lurk or pull the lever.
wrongturn-village-wrongturn-prophecy = Wrongturn Prophecy
    .about = They have awaited the Chosen One for a thousand years. One came this morning, and got all the good stuff.
wrongturn-village-perfectly-normal-wrongturn = Perfectly Normal Wrongturn
    .about = Every villager is three raccoons in a long coat. Each thinks that all the others are real people.
wrongturn-village-wrongturn-hollow = Wrongturn Hollow
    .about = Everyone here is a ghost, and nobody has noticed. They blame the floors for how often they drop things.
wrongturn-village-wrongturn-potteries = Wrongturn Potteries
    .about = The last hero smashed every pot in town looking for coins. They have only just finished gluing. They are watching your hands.
wrongturn-village-wrongturn-harbour = Wrongturn Harbour
    .about = A pirate crew ran aground four hundred miles inland, and the captain has yet to admit to a mistake.
wrongturn-village-wrongturn-in-the-whale = Wrongturn-in-the-Whale
    .about = Swallowed whole some years ago. It is damp, but the schools are good and new stock arrives with every yawn.
wrongturn-village-wrongturn-players = Wrongturn Players
    .about = The village is painted scenery and the villagers are understudies. They think that you are the critic.
wrongturn-village-wrongturn-academy = Wrongturn Academy
    .about = Where wizards go after being expelled. Everything is slightly enchanted, and the furniture has opinions.
wrongturn-village-wrongturn-festival = Wrongturn Festival
    .about = Today is the Grand Turnip Jubilee. So was yesterday. Nobody knows how to make it stop, and they are so tired.
wrongturn-village-wrongturn-borough = Wrongturn Borough
    .about = You need a permit to do anything, including apply for a permit. The villagers think this is enormous fun.
wrongturn-village-wrongturn-wool = Wrongturn Wool
    .about = The sheep outnumber the people, own most of the property, and have to be consulted on every sale.
wrongturn-village-wrongturn-crater = Wrongturn Crater
    .about = Built inside a volcano that is definitely extinct. The rumbling is the plumbing. It has always been this warm.
wrongturn-village-wrongturn-frost = Wrongturn Frost
    .about = So cold that words freeze as they are spoken. Last winter's arguments are just beginning to thaw.
wrongturn-village-wrongturn-in-the-fog = Wrongturn-in-the-Fog
    .about = Nobody has seen anything here for forty years. All goods are sold by description, and by feel.
wrongturn-village-east-and-west-wrongturn = East and West Wrongturn
    .about = Split by a chalk line since a row about a pie. Every shop is on the line, and so is every shopkeeper.
wrongturn-village-wrongturn-pond = Wrongturn Pond
    .about = A witch turned everyone into frogs. They were turned back last week, and old habits are proving hard to shift.
wrongturn-village-wrongturn-best-kept = Wrongturn Best-Kept
    .about = The judge of the Best-Kept Village contest is due today, in disguise. Everyone is being terribly nice to you.
wrongturn-village-wrongturn-midnight = Wrongturn Midnight
    .about = A village of vampires who have given it all up for beetroot. It is day nine, and it is going fine.
wrongturn-village-wrongturn-patents = Wrongturn Patents
    .about = Everyone is an inventor, and nobody has eyebrows. The wheel is expected any year now.
wrongturn-village-wrongturn-tutorial = Wrongturn Tutorial
    .about = Built to teach new heroes the basics, but none ever came. They are desperate to explain how doors work.
wrongturn-village-wrongturn-toll = Wrongturn Toll
    .about = A queue for a troll bridge that has stood so long it has a school and a mayor. No pushing in.
wrongturn-village-wrongturn-lost-property = Wrongturn Lost Property
    .about = Every odd sock, spare key and umbrella in the world washes up here. So did the villagers, and they hope to be claimed.
wrongturn-village-wrongturn-hive = Wrongturn Hive
    .about = The bees run everything now, and frankly it has never been better run. Important news must be danced.
wrongturn-village-wrongturn-last-stop = Wrongturn Last Stop
    .about = Next door to the Dark Lord, who is a lovely neighbour and always takes in parcels. Why do you ask?

## Needs: what a hero shops for, each with a reason for asking. Players type the names, so no two may be alike.

wrongturn-need-weapon = Weapon
    .about = A sword, a bow, anything with a dangerous end. You have been getting by with a stick.
wrongturn-need-ability-training = Ability Training
    .about = A master to teach you one devastating move, ideally by this afternoon.
wrongturn-need-armour = Armour
    .about = You set out to save the world in the clothes you woke up in.
wrongturn-need-shield = Shield
    .about = Something to stand behind. The next dungeon is mostly arrows.
wrongturn-need-healing-potion = Healing Potion
    .about = You have one hit point left, and something keeps beeping.
wrongturn-need-antidote = Antidote
    .about = You were poisoned three fields ago, and it stings with every step.
wrongturn-need-magic-spell = Magic Spell
    .about = Fire, ice or lightning. You are not fussy, as long as it points away from you.
wrongturn-need-bed-for-the-night = Bed for the Night
    .about = Eight hours at an inn cures anything, including being turned to stone.
wrongturn-need-mount = Mount
    .about = A noble steed. You have walked here from the other side of the map.
wrongturn-need-map = Map
    .about = One that shows where the Dark Tower is, or at least where you went wrong.
wrongturn-need-party-member = Party Member
    .about = A healer, a thief, a brooding stranger: anyone who will walk behind you in a line.
wrongturn-need-side-quest = Side Quest
    .about = A small, well-paid errand. The end of the world can wait.
wrongturn-need-save-point = Save Point
    .about = Somewhere to record your progress. It has been eleven hours.
wrongturn-need-dungeon-key = Dungeon Key
    .about = You can slay a dragon, but a small wooden door has you beaten.
wrongturn-need-boat = Boat
    .about = The next continent is over there, and you cannot cross ankle-deep water.
wrongturn-need-airship = Airship
    .about = Every serious hero has one by now, and people are starting to talk.
wrongturn-need-bigger-bag = Bigger Bag
    .about = You are carrying ninety-nine of everything, and have just found a nice hat.
wrongturn-need-curse-removal = Curse Removal
    .about = You tried on a ring that you found in a tomb. It will not come off, and it hums.
wrongturn-need-revival = Revival
    .about = Your wizard fainted two towns back, and is getting heavy.
wrongturn-need-ancient-lore = Ancient Lore
    .about = A wise elder who knows the villain's one weakness, and will get to the point.
wrongturn-need-disguise = Disguise
    .about = You must slip past the castle guards, and your hair is visible from space.
wrongturn-need-lantern = Lantern
    .about = The cave ahead is pitch dark, and something in it said hello.
wrongturn-need-rations = Rations
    .about = Food for a long march. Lately you have been eating what you find in barrels.
wrongturn-need-repairs = Repairs
    .about = The legendary, unbreakable blade of your ancestors is in two pieces.
wrongturn-need-lucky-charm = Lucky Charm
    .about = A ring or an amulet that makes you slightly better at everything.
wrongturn-need-summon = Summon
    .about = A mighty spirit who will come when called and do the fighting for you.
wrongturn-need-monster-repellent = Monster Repellent
    .about = You cannot take six steps through long grass without a battle.
wrongturn-need-explosives = Explosives
    .about = You have seen a wall with a crack in it, and can think of nothing else.

## Mannerisms: a way into character, for an NPC who has none ready.

wrongturn-mannerism-secret = You could treat everything you say as a dangerous secret.
wrongturn-mannerism-old-friends = You could be sure that you and the hero are old friends.
wrongturn-mannerism-assistant = You could consult an assistant whom nobody else can see.
wrongturn-mannerism-tears = You could be moved almost to tears by your own stock.
wrongturn-mannerism-titles = You could talk about yourself in the third person, with titles.
wrongturn-mannerism-proverb = You could make up a proverb for every occasion.
wrongturn-mannerism-first-day = You could be on your first day, and reading from the manual.
wrongturn-mannerism-next-door = You could keep mentioning how much better you are than the shop next door.
wrongturn-mannerism-name-wrong = You could get the hero's name wrong in a new way each time.
wrongturn-mannerism-closing = You could be closing in one minute, throughout.
wrongturn-mannerism-hero-yourself = You could have been a hero yourself once, and a better one.
wrongturn-mannerism-mother = You could pass on what your mother is shouting from the back room.
wrongturn-mannerism-haggle = You could haggle, but in the wrong direction.
wrongturn-mannerism-narrate = You could narrate your own actions, dramatically.
wrongturn-mannerism-hiding = You could be very obviously hiding something behind the counter.
wrongturn-mannerism-question = You could answer the question before last.
wrongturn-mannerism-dream = You could have foreseen all this in a dream, a little inaccurately.
wrongturn-mannerism-tax-inspector = You could suspect the hero of being a tax inspector.
wrongturn-mannerism-apologise = You could apologise to the goods whenever you mention selling them.
wrongturn-mannerism-excited = You could be far too excited: this is your first customer ever.

## Remarks on a card as it is turned up. $turn goes round from 0 to 9, so that they differ.

wrongturn-remark-accepted-good = { $turn ->
    [0] It works. Nobody is more surprised than the seller.
    [1] Every word of it was true.
    [2] A bargain, against all reason.
    [3] It even comes with the little screws.
    [4] There must be a catch. There is no catch.
    [5] Somewhere, a dark lord feels a draught.
    [6] It is, annoyingly, exactly what was needed.
    [7] The seller has clearly made a terrible mistake.
    [8] Bards are already trying to rhyme it.
   *[9] It works better than the hero does.
}
wrongturn-remark-accepted-bad = { $turn ->
    [0] It has started ticking.
    [1] There are no refunds.
    [2] The warning signs were, in hindsight, the whole pitch.
    [3] The bag has begun to smoke.
    [4] Back in the village, a shop is being boarded up from the inside.
    [5] The receipt just says “Sorry”.
    [6] Birds are leaving the area.
    [7] So that is why it was kept in a bucket of sand.
    [8] A vulture has started tagging along.
   *[9] In the distance, the seller is dancing.
}
wrongturn-remark-accepted-neutral = { $turn ->
    [0] It does nothing, beautifully.
    [1] It will look lovely on a shelf.
    [2] Well, it is shiny.
    [3] It makes the bag look fuller.
    [4] It will be a talking point, briefly.
    [5] Somebody has a birthday coming up.
    [6] No harm done, or anything else.
    [7] It is certainly there.
    [8] The hero is now slightly more decorated.
   *[9] One day it will hold a door open.
}
wrongturn-remark-declined-good = { $turn ->
    [0] Oh dear. It was the real thing.
    [1] It goes on to make somebody else very happy.
    [2] Best not to think about it.
    [3] A passing shepherd buys it, and is now an emperor.
    [4] The hero will wake up at night about this.
    [5] For once, a shopkeeper was telling the truth.
    [6] It is now propping up a table.
    [7] The price has since tripled.
    [8] There is a statue of whoever bought it next.
   *[9] Suspicion: one. Hero: nil.
}
wrongturn-remark-declined-bad = { $turn ->
    [0] Behind the shop, something explodes.
    [1] A narrow escape.
    [2] It is still on sale, and still growling.
    [3] The fire brigade hurries past, towards the village.
    [4] The next customer is still missing.
    [5] Where the shop stood, there is now a nice view.
    [6] Mother was right about strangers.
    [7] It is marked down, and then put down.
    [8] The seller sighs, and puts the thick gloves back on.
   *[9] The Dark Lord has ordered two. Good.
}
wrongturn-remark-declined-neutral = { $turn ->
    [0] Nothing ventured, nothing whatsoever.
    [1] The shelf at home stays bare.
    [2] No loss, except to fashion.
    [3] It goes back in the window.
    [4] History does not notice.
    [5] The dust closes over it once more.
    [6] That is one less thing to polish.
    [7] Nobody is any the worse, or the wiser.
    [8] It gets a rosette at the village show.
   *[9] The world turns, much as before.
}

## Endings

wrongturn-ending-success = ## The quest succeeds!
wrongturn-ending-failure = ## The quest fails, horribly.
wrongturn-ending-zero = ## Somebody else saved the world.
# If $quoted, the NPC's recorded offer comes next.
wrongturn-ending-purchase = { $quoted ->
    [true] { $adventurer } tries the thing that { $npc } sold them:
   *[false] { $adventurer } tries the thing that { $npc } sold them.
}
# When only the guesses decided the game.
wrongturn-ending-word = { $success ->
    [true] { $adventurer } tries a word overheard in a shop.
   *[false] { $adventurer } confidently tries a word misheard in a shop.
}

## Tellings. Each sets a scene. In a success or a failure, wrongturn-ending-purchase or wrongturn-ending-word comes
## next, so the aftermath must suit any purchase or word at all. The question is for the players to answer.

wrongturn-telling-success-1 = At the top of the Dark Tower, all hope is gone.
    .aftermath = The Dark Lord has prepared for every weapon in the world. He has not prepared for this. The realm is saved, and { $village } puts its prices up.
    .question = How on earth did that work?
wrongturn-telling-success-2 = The dragon takes a deep breath. There is time for exactly one idea.
    .aftermath = The dragon has wanted one since it was an egg. It swaps the whole hoard, frees the kingdom, and asks for directions to { $village }.
    .question = What does the dragon do with it?
wrongturn-telling-success-3 = The Door of Ages opens only to the Thing Foretold, and the scholars have tried everything sensible.
    .aftermath = Click. Nine hundred years of scholarship are quietly thrown away, and the university moves to { $village }.
    .question = What did the prophecy actually say?
wrongturn-telling-success-4 = Ten thousand skeletons are marching on the capital. The army has remembered an appointment.
    .aftermath = One skeleton gets the giggles. It spreads. By teatime they have all rattled to bits, and the realm is safe, if crunchy underfoot.
    .question = What was so funny?
wrongturn-telling-success-5 = The Witch Queen has reached her final form, which has eleven health bars and its own choir.
    .aftermath = All eleven bars empty at once. The choir stops mid-word. The makers of the world promise to fix this in the next update.
    .question = What was her one weakness, and why?
wrongturn-telling-success-6 = The moon is falling. It is close enough now to read the expression on its face.
    .aftermath = The moon stops, looks embarrassed, and goes back up. Tides are a little shy for years.
    .question = What do the astronomers put in their report?
wrongturn-telling-success-7 = The kraken has the royal fleet in eight arms, and is looking for somewhere to put it down.
    .aftermath = The kraken drops everything to have a closer look. It now runs a small shop in { $village }, and has never once had what anyone came for.
    .question = What does the kraken sell?
wrongturn-telling-success-8 = The Lich has set three riddles. { $adventurer } has got two wrong, and did not hear the third.
    .aftermath = It is not the answer, but it is so much better than the answer that the Lich crumbles out of respect.
    .question = What was the riddle?
wrongturn-telling-success-9 = The Doom Engine has ten seconds to go, and its off switch was left out to save money.
    .aftermath = Something goes clunk. The Doom Engine shudders, thinks, and begins to make rather good toast.
    .question = Who has to look after it now?
wrongturn-telling-success-10 = { $adventurer } is in the Goblin King's deepest dungeon. The guards have taken everything that looked useful.
    .aftermath = By morning the door is open, the guards have formed a band, and the Goblin King has apologised in writing.
    .question = What happened during the night?
wrongturn-telling-success-11 = The Frost Giant has brought a winter with no end. The Sword of Summer has just snapped.
    .aftermath = The Giant is reminded of his grandmother, and melts on the spot. Spring arrives all at once, and { $village } sends everyone a bill for it.
    .question = What was his grandmother like?
wrongturn-telling-success-12 = The Shadow Emperor knows every move that a hero could make. He has read all the legends, twice.
    .aftermath = He asks for a moment to look it up. He is still looking. The realm tiptoes away and lives happily ever after.
    .question = How do the bards make this sound heroic?

wrongturn-telling-failure-1 = At the top of the Dark Tower, victory is within reach.
    .aftermath = The noise is heard in three kingdoms. Even the Dark Lord asks if everyone is all right. A thousand years of darkness begin, and { $village } regrets that it cannot give refunds.
    .question = What went wrong first, and what went wrong after that?
wrongturn-telling-failure-2 = The dragon is fast asleep. All that anyone has to do is walk past it quietly.
    .aftermath = Nobody knew that it could be so loud. The dragon wakes, and so do six others that everyone had taken for hills.
    .question = What did it sound like?
wrongturn-telling-failure-3 = The Demon King has surrendered. The treaty is on the table, and it only remains to offer a small gift.
    .aftermath = In his culture, this is the worst thing that one person can do to another. The war resumes, and now it is personal.
    .question = What exactly did it mean?
wrongturn-telling-failure-4 = The Crystal of Dawn, which holds up the sky, has one tiny scratch. It hardly needs mending at all.
    .aftermath = There are now eleven thousand Crystals of Dawn. The sky is being held up with poles, and everyone has to take a turn.
    .question = Who sweeps up, and what do they say?
wrongturn-telling-failure-5 = The Witch Queen is down to her last hit point. A stiff breeze would do it.
    .aftermath = She is fully healed, and gains a level. She asks where it came from, and now has an account in { $village }.
    .question = What does she order next?
wrongturn-telling-failure-6 = The armies of light are lined up at dawn, waiting for { $adventurer } to give the signal.
    .aftermath = It is taken as the signal to go home. The armies of darkness wait a polite hour, and then let themselves in.
    .question = How does the hero explain this to the Queen?
wrongturn-telling-failure-7 = The portal to the Nether Realms is very nearly shut. It needs one last nudge.
    .aftermath = The portal is now wide enough for two lanes of traffic. { $village } has the sandwich stall.
    .question = What comes through first?
wrongturn-telling-failure-8 = The Dark Lord has tripped on his cape, and is hanging from the battlements by one finger.
    .aftermath = It is hard to say how, but they have now changed places. The Dark Lord is very nice about it, and conquers the world.
    .question = Describe it again, slowly.
wrongturn-telling-failure-9 = The volcano has been persuaded not to erupt. It asks only for a moment's peace.
    .aftermath = The kingdom is now a good deal warmer, and somewhat further out to sea. The maker's guarantee does not cover volcanoes.
    .question = What does the guarantee cover?
wrongturn-telling-failure-10 = The lost prince has been found, and one simple charm will stop him being a frog.
    .aftermath = The prince is still a frog. So is everybody else. The forces of evil take over, and have to watch where they step.
    .question = How is everyone settling in?
wrongturn-telling-failure-11 = { $adventurer } has crept into the fortress in a perfect disguise. One bored guard asks for a pass.
    .aftermath = The guard once went shopping in { $village } too, and has never got over it. He rings every bell in the building.
    .question = What did they sell the guard?
wrongturn-telling-failure-12 = The ancient evil is sealed away for ever, and the credits have begun to roll. There is time for a little celebration.
    .aftermath = The credits stop. The credits roll back down. The ancient evil comes out to see what that was, and stays.
    .question = Whose fault does the village say it is?

wrongturn-telling-zero-1 = At the foot of the Dark Tower, { $adventurer } finds bunting, and a man sweeping up.
    .aftermath = It was all sorted out on Thursday, he says, by somebody who did not stop to go shopping in { $village }. There may be some cake left.
    .question = Who did it, and what does a hero do now?
wrongturn-telling-zero-2 = { $adventurer } kicks open the doors of the throne room, and is asked to buy a ticket.
    .aftermath = It has been a museum since spring. The gift shop has everything that was on the shopping list.
    .question = Whose statue is in the hall?
wrongturn-telling-zero-3 = The road to the Dark Tower is closed for a parade.
    .aftermath = On the leading float, wearing a medal, is the horse that { $adventurer } left tied up outside { $village }.
    .question = How did the horse do it?
wrongturn-telling-zero-4 = A letter catches up with { $adventurer }. It is from home.
    .aftermath = “Dearest, you were taking so long that I went and had a word with him myself. He is very sorry. Wear a vest.”
    .question = What was said to the Dark Lord?
wrongturn-telling-zero-5 = { $adventurer } reaches the dragon's cave, and finds a notice nailed across it.
    .aftermath = An inspector called about the fire exits. Evil is closed until further notice.
    .question = What else was in the inspector's report?
wrongturn-telling-zero-6 = The oracle looks at { $adventurer }, looks at the prophecy, and turns it the other way up.
    .aftermath = Ah. It meant the person next door, who popped out and dealt with it before lunch.
    .question = What is the real Chosen One like?
wrongturn-telling-zero-7 = Something small shoots past { $adventurer }, backwards, wearing no armour, and goes straight through a wall.
    .aftermath = Eleven minutes later the bells ring out across the realm. It is a new record.
    .question = Which parts of the quest did they skip?
wrongturn-telling-zero-8 = The gates of the fortress stand open. Inside, somebody is being told off.
    .aftermath = A school trip got here first. Class Four have overthrown the Shadow Emperor, and must now fill in a worksheet about it.
    .question = What did Class Four learn today?
wrongturn-telling-zero-9 = { $adventurer } arrives at the last battle to find a field, and one goose.
    .aftermath = The goose is wearing the Dark Lord's crown. Nobody saw what happened, and nobody is going to ask.
    .question = Well, what did happen?
wrongturn-telling-zero-10 = At the inn, a bard strikes up a new song about the saving of the world. { $adventurer } listens modestly.
    .aftermath = It has forty verses. In the thirty-first, someone is glimpsed in the distance, shopping.
    .question = How does that verse go?
wrongturn-telling-zero-11 = The Dark Tower is in darkness, more so than usual. The henchmen are sitting outside on boxes.
    .aftermath = A clerk in Accounts noticed that conquering the world would never pay for itself. She has been given a small plaque.
    .question = What do the henchmen do next?
wrongturn-telling-zero-12 = { $adventurer } meets a cart coming back from the Dark Tower, covered in garlands.
    .aftermath = The driver only went to deliver turnips, but one thing led to another. He offers a lift as far as { $village }.
    .question = How did one thing lead to another?
