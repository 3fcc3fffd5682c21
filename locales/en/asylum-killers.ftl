### The island's killers, for the Director and for the fallen. Each is one entry, and a new entry needs no code.
###
### Games store a line by its id, so reword it or add to it, but never renumber or remove it. Each is plain text.
### "You" is anyone: use no word that shows their gender. Buttons name a killer by its place, so add new ones at the end.
###
###   the value    a name of up to 40 characters
###   .text        what the players see as it enters
###   .abilities   up to two, in English, and only in this folder. One with none is brought in only by a person.
###   .acts-N      an attack: what is tried, never whether it works
###   .reacts-N    stops any action at all. The computer has not read the action, so the line never says what it was, and
###                often asks what went wrong.
###   .grudge-N    follows an attack on someone who has wounded it

asylum-idea-the-harbourmaster = The Harbourmaster
    .text = He meets every boat with a ledger, writes down your name, and rules a neat line ready to go through it.
    .abilities = smart, precise
    .acts-1 = He checks the spelling of your name, and uncaps the red ink.
    .acts-2 = “You are down as departed,” he says, and reaches for the boathook to correct you.
    .acts-3 = He finds that you are improperly moored, and brings an anchor.
    .acts-4 = He stamps your papers, and then, since there is ink left, you.
    .acts-5 = He classes you as ballast, and has the crane swung round.
    .acts-6 = “Anything to declare? Now would be the time.”
    .reacts-1 = “Not without a permit.” What does he confiscate?
    .reacts-2 = He turns the ledger round. It is all there, dated yesterday. How does the entry end?
    .grudge-1 = “You made me blot a page.”

asylum-idea-mother-cinder = Mother Cinder
    .text = She has a fire, a pot and a kind word for every newcomer. She has never needed a second bowl.
    .abilities = clever, passionate
    .acts-1 = “You're perished, my lamb. Come nearer the pot. Nearer.”
    .acts-2 = She pinches your cheek, then your arm, and goes to fetch the big ladle.
    .acts-3 = She wraps you in a warm shawl. It smells of bay leaves, and it ties at the top.
    .acts-4 = She offers to wash your hair, and reaches for the salt.
    .acts-5 = “Have a look in the oven for me, pet. Right at the back.”
    .acts-6 = She pokes the fire, and then, absent-mindedly, you.
    .reacts-1 = “Not before supper,” she says, and you are six years old. What had you done, that time?
    .reacts-2 = She lifts the lid, and it smells exactly like home. Of what?
    .grudge-1 = “After all that I have done for you.”

asylum-idea-hither-and-yon = Hither and Yon
    .text = One talks to you. You never see the other until it matters.
    .abilities = swift, clever
    .acts-1 = Hither asks if you have seen his brother. He is looking just over your shoulder.
    .acts-2 = One of them tells you a long joke. The other is the punch line.
    .acts-3 = Hither steps towards you, smiling. Yon is already on all fours behind your knees.
    .acts-4 = Hither asks you to hold one end of this rope. The other end starts running.
    .acts-5 = Your echo comes back a little early, and from behind.
    .acts-6 = “Duck,” says Hither. Yon has been aiming low.
    .reacts-1 = It would have worked on one of them. Where was the other?
    .reacts-2 = Somebody taps you on the shoulder. You know better than to look. Why do you?
    .grudge-1 = “I have forgiven you. My brother has not.”

asylum-idea-old-thirty-year = Old Thirty-Year
    .text = He has had the whole amulet twice, and let the boat go both times. He likes it here.
    .abilities = tough, crazy
    .acts-1 = He shows you round the island, and saves his favourite drop for last.
    .acts-2 = He dug this pit in his ninth year. He is so pleased that someone has come.
    .acts-3 = “You'll come to love it here,” he says, and sets about making sure that you stay.
    .acts-4 = He recommends a spot for a nap. The geyser is due at four.
    .acts-5 = He has a stick for every occasion, and selects the one for Wednesdays.
    .acts-6 = You find the perfect hiding place. He made it, and he is in it.
    .reacts-1 = “Somebody tries that every spring.” He points to where they are now. Where?
    .reacts-2 = He counts to three, and the island does what it always does at this hour. What?
    .grudge-1 = “First scratch in eleven years. I have taken an interest in you.”

asylum-idea-the-bellringer = The Bellringer
    .text = She rings once when she has chosen someone, to be fair. You have just heard it.
    .abilities = precise
    .acts-1 = One clear note, a long way off. Then one, not a long way off.
    .acts-2 = She gives you a count of a hundred, to be fair. She began it yesterday.
    .acts-3 = The bell makes no sound this time. She has the clapper in her other hand.
    .acts-4 = A rope hangs out of the fog, with a neat loop in it. High above, she takes the strain.
    .acts-5 = You notice a round shadow about your feet. It is getting larger, and it hums.
    .acts-6 = “You might as well ask,” she says. “It is for you.”
    .reacts-1 = She rings, right beside your ear. What goes clean out of your head?
    .reacts-2 = “You didn't ring first,” she says. “It doesn't count.”
    .grudge-1 = For you, after what you did, she rings twice.

asylum-idea-a-starving-convict = A Starving Convict
    .text = He came on the last boat, with a plan much like yours.
    .acts-1 = He has eaten his belt and one boot. He is looking at you as he looked at the boot.
    .acts-2 = He smells a crumb on you, and comes out of the rocks all elbows.
    .reacts-1 = “That was my plan too,” he says. Where did it go wrong for him?
    .reacts-2 = He turns sideways, and you lose sight of him.
    .grudge-1 = “I had so little left, and you had to spoil that.”

asylum-idea-the-judge = The Judge
    .text = He sentenced half the island before he joined it, and considers the sentences too light.
    .abilities = smart, passionate
    .acts-1 = He has reviewed your case, and puts a black rag on his head.
    .acts-2 = “Order,” he says. The gavel used to be part of a temple.
    .acts-3 = He has sworn in twelve crabs. They are not out for long.
    .acts-4 = He asks if you have anything to say, and proceeds during it.
    .acts-5 = He throws the book at you. It is volume one of nineteen.
    .acts-6 = He refers your appeal to a lower court, about two hundred feet lower.
    .reacts-1 = “Overruled.” On what grounds?
    .reacts-2 = He recalls the one thing that never came out at your trial. What is it?
    .grudge-1 = “And a further count, of contempt of court.”

asylum-idea-limpet = Limpet
    .text = Small, grey and patient. That rock was not there a moment ago.
    .abilities = tough
    .acts-1 = You sit down on a rock. The rock puts its arms round you.
    .acts-2 = Something small and grey has hold of your ankle, and the tide is coming in.
    .acts-3 = Your bundle has been getting heavier all day. Now it breathes out.
    .acts-4 = There were six stepping stones this morning. You put your foot on the seventh.
    .acts-5 = Limpet has been on the ceiling since spring, and now lets go.
    .acts-6 = Your pillow has teeth.
    .reacts-1 = That one really was a rock. Who saw you?
    .reacts-2 = Limpet waits. An hour goes by. What makes you give up?
    .grudge-1 = You chipped it. It has been following you ever since, an inch at a time.

asylum-idea-the-ash-walker = The Ash Walker
    .text = Caked white from head to foot, it comes down from the crater when the smoke blows this way.
    .abilities = strong, crazy
    .acts-1 = White footprints cross the black sand towards you. They are still being made.
    .acts-2 = It opens its arms. The cracks in it are glowing.
    .acts-3 = It leans close, as if to tell you something, and breathes out the whole crater.
    .acts-4 = The drift that you are wading through stands up.
    .acts-5 = It has brought you something from the crater, in its bare hands. It wants you to hold it.
    .acts-6 = Tenderly, a handful at a time, it starts to make you look like itself.
    .reacts-1 = A flake of the crust falls from its face. Whom do you think you recognise?
    .reacts-2 = The wind turns, and everything is white. What do you hear in there?
    .grudge-1 = It still bears the mark that you made, and has come to leave one of its own.

asylum-idea-gentleman-jory = Gentleman Jory
    .text = He still shaves every morning. He is very sorry about this.
    .abilities = precise, swift
    .acts-1 = “I do apologise,” he says, stropping the razor. “Is this a bad time?”
    .acts-2 = He spreads his coat over a puddle for you. It is not a puddle; it is a shaft.
    .acts-3 = His card arrives first, with a black border and your name spelt correctly.
    .acts-4 = He tucks a hot towel under your chin. “A little off the top? Say, to the collar?”
    .acts-5 = He asks for the pleasure of this dance, and leads towards the edge.
    .acts-6 = He strikes you with his glove. There is a horseshoe in it, for luck.
    .reacts-1 = He is kind enough to pretend not to have noticed. What was so embarrassing?
    .reacts-2 = “After you,” he says. “No, I insist.” Somehow you are now outside.
    .grudge-1 = “That was my last good shirt. This time I am not sorry.”

asylum-idea-the-tide-sisters = The Tide Sisters
    .text = They take whatever the sea leaves on their beach. You are on their beach.
    .abilities = strong
    .acts-1 = “Flotsam,” says one. “Jetsam,” says the other. They take a leg each.
    .acts-2 = The net comes up out of the sand all round you, and they haul, singing.
    .acts-3 = You moved inland. They have moved the beach.
    .acts-4 = They hang a lantern where the path used to be.
    .acts-5 = They peg you out with the washing, a little below high water.
    .acts-6 = “It's still moving,” says the youngest, and is handed the oar.
    .reacts-1 = A wave arrives, as if sent for. What does it leave at their feet?
    .reacts-2 = They hold up something that washed ashore last week. How do you come to know it?
    .grudge-1 = “What you send out, the tide brings back.”

asylum-idea-a-lookout = A Lookout
    .text = A boy on a column with two fingers in his mouth, drawing breath to whistle.
    .acts-1 = He whistles twice. All round you, the ruins stand up.
    .acts-2 = He has a heap of stones up there, and nothing else to do all day.
    .reacts-1 = “I can see you, you know.” What else has he seen you do?
    .reacts-2 = He only puts his fingers to his mouth, and raises his eyebrows.
    .grudge-1 = “I'm telling on you.”

asylum-idea-the-last-warder = The Last Warder
    .text = The others went home years ago. Nobody told him, and he is still doing his rounds.
    .abilities = tough, strong
    .acts-1 = “Lights out,” he says, and swings the lantern.
    .acts-2 = You are out of your cell. It fell into the sea years ago, and he means to put you back in it.
    .acts-3 = He counts heads, gets one too many, and unhooks nine pounds of keys.
    .acts-4 = “Exercise,” he says, and marches you at the scree.
    .acts-5 = He has carried a cell door round for years, and now he slams it on you.
    .acts-6 = He blows his whistle for help, waits, sighs, and does it himself as usual.
    .reacts-1 = “Stand by your bed!” And your body does. Where did it learn that?
    .reacts-2 = It is against regulation forty-one. What does regulation forty-one say?
    .grudge-1 = “Assaulting an officer. That's your pudding gone.”

asylum-idea-smiling-nan = Smiling Nan
    .text = She wants to be your ally. She wears a keepsake from each of the others.
    .abilities = clever
    .acts-1 = She has made you a friendship necklace. She would like to put it on you herself.
    .acts-2 = “Just fall backwards, and I'll catch you. It builds trust.”
    .acts-3 = She admires your left ear, and finds a place for it on her bracelet.
    .acts-4 = “Let's have no secrets. I'll go first: this is a knife.”
    .acts-5 = She hugs you. It goes on, and something creaks.
    .acts-6 = She offers to watch your back, and marks a spot on it with chalk.
    .reacts-1 = “But we're friends!” She is already wearing something of yours. What?
    .reacts-2 = She insists on helping. How does that ruin it?
    .grudge-1 = “Our first quarrel,” she says. The smile has not moved.

asylum-idea-the-prophet-of-the-vent = The Prophet of the Vent
    .text = The mountain tells him who it wants. Lately it has been very talkative.
    .abilities = passionate, crazy
    .acts-1 = He puts his ear to the ground, nods, and turns to you with a look of congratulation.
    .acts-2 = He foretells that a rock will strike you. He has brought the rock.
    .acts-3 = “She only wants a word,” he says, dragging you uphill.
    .acts-4 = He anoints you with sulphur, and pats his robe for the flint.
    .acts-5 = “Listen for yourself,” he says, and holds your head to the vent.
    .acts-6 = The end is nigh, he says. Not everybody's.
    .reacts-1 = The mountain rumbles. “She says no.” What does it sound like to you?
    .reacts-2 = He was told of this on Tuesday, and has taken one precaution. Which?
    .grudge-1 = “The mountain didn't ask for you. This one is my own idea.”

asylum-idea-the-dogs = The Dogs
    .text = They were sent here to guard the convicts, and have since gone into business for themselves.
    .abilities = swift
    .acts-1 = One of them drops a stick at your feet. While you look at it, the rest take up their positions.
    .acts-2 = They have dug a hole, and it is not for a bone. Not for just the one.
    .acts-3 = No barking. They gave that up when they turned professional.
    .acts-4 = They herd you, very correctly, through a gate that stands on the edge of a cliff.
    .acts-5 = The big one looks at you, and then at the ground. You are being told to sit.
    .acts-6 = Fourteen tails are wagging. It is the way they wag at dinner.
    .reacts-1 = They smelt it on you an hour ago. What do they run off with?
    .reacts-2 = They send the puppy forward. It has one ear up. How long do you last?
    .grudge-1 = The one that limps is in front. It has your scent.

asylum-idea-the-mason = The Mason
    .text = He is rebuilding the ruins one wall at a time, usually round someone who is asleep.
    .abilities = strong, precise
    .acts-1 = You wake to the sound of a trowel. It is up to your chest, and beautifully level.
    .acts-2 = He measures you, then a gap in the wall, and picks up the chisel. The gap is staying as it is.
    .acts-3 = “Mind your head,” he says, some time after letting go of the lintel.
    .acts-4 = The path is unusually smooth today, and still wet, and now knee-deep.
    .acts-5 = He is one gargoyle short, and asks you to hold that expression.
    .acts-6 = He has built you a lovely arch, and has kept the keystone as a souvenir.
    .reacts-1 = There is a wall in the way. There wasn't before. What is on the wrong side of it?
    .reacts-2 = He sucks his teeth. “Who did this for you?” Which part falls down?
    .grudge-1 = “The others get a window. Not you, after that.”

asylum-idea-the-apothecary = The Apothecary
    .text = She knows every plant on the island, and would value your opinion of this one.
    .abilities = smart
    .acts-1 = “Would you call that bitter, or more of a tingle? Take your time. You have about a minute.”
    .acts-2 = She drops a few leaves on your fire, moves upwind, and opens her notebook.
    .acts-3 = “A small scratch,” she says, from forty paces, and raises the blowpipe.
    .acts-4 = She has two berries. One is the antidote, and she would love to know which.
    .acts-5 = She prescribes a leech. It takes both her arms to carry it.
    .acts-6 = She hands you a bouquet. She is wearing very thick gloves.
    .reacts-1 = She looks at her watch. “About now, I think.” Which part of you goes numb?
    .reacts-2 = There are three of her, and she says that this is normal. What else do you see?
    .grudge-1 = “Subject hostile. Doubling the dose.”

asylum-idea-a-toll-keeper = A Toll Keeper
    .text = He has a plank, a ravine and a stick, and has built a career on them.
    .acts-1 = He waits until you are halfway across, and announces the new prices.
    .acts-2 = You did not use the plank. There is a charge for that, and he collects it with the stick.
    .reacts-1 = “That's extra.” What does he want that you will not give?
    .reacts-2 = He hangs up a sign that says Closed, and looks through you.
    .grudge-1 = “Breakages must be paid for.”

asylum-idea-the-innocent-man = The Innocent Man
    .text = He really did not do it. Nineteen years of knowing that have made him the worst of them all.
    .abilities = passionate, tough
    .acts-1 = He has served the time for a murder, and feels that he is owed one.
    .acts-2 = He shows you how he could not possibly have done it. You are to be the victim.
    .acts-3 = “Did you do yours?” he asks softly. There is no right answer.
    .acts-4 = He has written four thousand appeals, and tied them into a bundle with a handle.
    .acts-5 = In this light, he thinks, you look a lot like the foreman of the jury.
    .acts-6 = “I have never hurt a fly,” he says. “It is only ever people.”
    .reacts-1 = He looks at you with a perfectly clear conscience. What is on yours?
    .reacts-2 = “You have the wrong man,” he says. It is true again. How?
    .grudge-1 = “I had done nothing to you, either.”

# What a defeated player plays. With a number after it, it is also a name.
# Any killer may say its lines, so they fit a person, several people or a pack of dogs.
asylum-killer = Killer
    .text = The island has had this one so long that the name has worn off.
    .acts-1 = The birds stop. Then the insects. Then, just behind you, the footsteps.
    .acts-2 = You wake to find a line drawn neatly round you in the ash.
    .acts-3 = The path you came by has been moved.
    .acts-4 = Something has been keeping pace with you beyond the columns, and now it stops bothering to hide.
    .acts-5 = Your fire goes out, one stick at a time.
    .acts-6 = A pebble lands at your feet. When you look up, the rest of the wall is on its way.
    .acts-7 = You count the statues again, and there is one too many.
    .acts-8 = The water you kneel to drink has two reflections in it.
    .acts-9 = There is a fresh grave by the path, and it is just your length.
    .acts-10 = A net of wet rope drops out of the fog.
    .acts-11 = The only door in the ruin closes, from the inside.
    .acts-12 = You hear your own name, called sweetly, from the edge of the cliff.
    .acts-13 = The sand beside your bedroll takes a breath.
    .acts-14 = Someone has left you a hot meal, in the middle of a very flat, very open place.
    .acts-15 = The smoke parts for a moment, and the distance has halved.
    .acts-16 = Breath on your neck, and a smell of sulphur and old rope.
    .reacts-1 = The island looks after its own. How, this time?
    .reacts-2 = Better convicts have tried that. What did the last one leave behind?
    .reacts-3 = A gust of ash, and nothing is where it was. Where are you?
    .reacts-4 = It goes just as you planned, which is how you know that it is a trap. What springs it?
    .reacts-5 = Newcomers all make the same mistake. What is it?
    .reacts-6 = Laughter, from somewhere else entirely. What have you overlooked?
    .grudge-1 = You drew blood, and here that is an introduction.
    .grudge-2 = Nothing on this island forgets a wound.
    .grudge-3 = You should have finished what you began.
