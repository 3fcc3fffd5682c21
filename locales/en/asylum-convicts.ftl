### The convicts that computer players play. Each is one entry, and a new entry needs no code.
###
### Games store a line by its id, so reword it or add to it, but never renumber or remove it. Each is plain text.
### "I" is the convict and "you" is anyone: use no word that shows the gender of either.
###
###   the value   a name of up to 40 characters
###   .text       who they are
###   .acts-N     an attack: what is tried, never whether it works
###   .steals-N   the same, for a theft
###   .reacts-N   stops any action at all. The computer has not read the action, so the line never says what it was, or
###               whether there was gold, and often asks what went wrong.
###   .grudge-N   follows an attack or a theft, against someone who has wounded or robbed them
###   .talks-N    said to everyone at the start of a round
###   .last-N     last words

asylum-convict-1 = Tallow
    .text = Sold candles to a lighthouse. They were mostly string.
    .acts-1 = I have waxed the top three steps. It is the first honest wax I ever sold.
    .acts-2 = I sell you a candle for the caves, good for an hour. I follow four minutes later.
    .acts-3 = I have a great deal of string left over, and it is all at ankle height.
    .acts-4 = “May I show you our heaviest candlestick? Closer. It is best seen from below.”
    .steals-1 = I pinch out the only light, and take stock by touch.
    .steals-2 = I go through your bundle with a dab of warm wax on a stick.
    .reacts-1 = The light goes out. It was one of mine. What do you walk into?
    .reacts-2 = “No refunds,” I say, and pull down the shutter.
    .reacts-3 = Something you were counting on turns out to be mostly string. What?
    .reacts-4 = I once talked a lighthouse keeper round. You take less time.
    .grudge-1 = “Unlike my candles, I burn for a very long time.”
    .grudge-2 = “I have a complaint about a customer.”
    .talks-1 = “It will be a dark night. I happen to have a few things in stock.”
    .last-1 = “Out already? It said eight hours on the box.”

asylum-convict-2 = Half-Crown
    .text = Made money for years, and the king's nose was the only mistake.
    .acts-1 = I toss for it. Heads, I hit you. It is one of my own coins.
    .acts-2 = I swing a purse with forty crowns in it. Lead has its advantages.
    .acts-3 = I leave something shiny on the path, and wait for you to bend down.
    .acts-4 = “Hold still. I have never yet got a nose right at the first stroke.”
    .steals-1 = I offer a free valuation of anything that you may have on you.
    .steals-2 = I have made a copy of your bundle. You are welcome to the copy.
    .reacts-1 = That was not me, only a very good likeness. What should have told you?
    .reacts-2 = I know good work when I see it, and there is one small flaw. Where?
    .reacts-3 = I throw a handful of change in the air. Nobody has ever not looked.
    .reacts-4 = “We don't accept that here,” I say, and slide it back across the counter.
    .grudge-1 = “I am paying you back, and for once it is genuine.”
    .grudge-2 = “After what you did, I could engrave your face from memory.”
    .talks-1 = “There are four pieces of that amulet. By Thursday there could be nine.”
    .last-1 = “For the record, his nose really does look like that.”

asylum-convict-3 = Gristle
    .text = Ran a pie shop next to a cemetery. Nothing was ever proved, but everything was obvious.
    .acts-1 = I look you up and down, think “about forty pies”, and roll up my sleeves.
    .acts-2 = They took my knives. Nobody thought to take the rolling pin.
    .acts-3 = I steer you towards the hot spring. I have already put the onions in.
    .acts-4 = I bring you a slice of something, on the house, and watch you chew.
    .steals-1 = I always take the valuables out first. They break the customers' teeth.
    .steals-2 = I prod you here and there to see if you are done, chiefly in the pockets.
    .reacts-1 = I mention what was in last night's stew. How far do you get before you have to sit down?
    .reacts-2 = A cloud of flour, or something like it. When it settles, what is not where you left it?
    .reacts-3 = “Underdone,” I say, and send it back.
    .reacts-4 = Eleven inspectors have tried to catch me out. Nine went home.
    .grudge-1 = “I have a bone to pick with you. Several, in fact.”
    .grudge-2 = “They say it is best served cold. I do it with gravy.”
    .talks-1 = “You are all looking very thin. It grieves me, professionally.”
    .last-1 = “Slow oven. Three hours. Plenty of pepper.”

asylum-convict-4 = Lullaby
    .text = Emptied eleven bedrooms without waking anyone, and fell asleep in the twelfth.
    .acts-1 = I tiptoe up with a pillow. There is a rock in the pillow.
    .acts-2 = I hum until you nod off, then tow your bedroll down to the tide line.
    .acts-3 = I doze off on the ledge above you, and let gravity do the work.
    .acts-4 = I tuck you in. Tighter. A little tighter still.
    .steals-1 = I lift your head, look under it, and put it back as I found it.
    .steals-2 = I come in my socks. You will remember it as rather a nice dream.
    .reacts-1 = I yawn. You yawn. What was it that you were about to do?
    .reacts-2 = I sleep through the whole thing. What goes wrong without any help from me?
    .reacts-3 = “Five more minutes,” I murmur, and the moment passes.
    .reacts-4 = “Shh,” I say, with such authority that you do.
    .grudge-1 = “You woke me up.”
    .grudge-2 = “I lay awake over what you did. For minutes.”
    .talks-1 = “You all get some rest. I'll take the first watch.”
    .last-1 = “Oh, lovely. Don't wake me for the boat.”

asylum-convict-5 = Vinegar
    .text = Has buried four spouses. One of them objected.
    .acts-1 = I bring you your tea, just as I brought it to the other four.
    .acts-2 = I take your arm for a stroll along the cliff. I prefer the inside, dear.
    .acts-3 = I have changed into black already. It saves time.
    .acts-4 = I go down on one knee. It is the best angle for the hatpin.
    .steals-1 = “What's yours is mine, dear.” I am only starting early.
    .steals-2 = I go through your things. I like to know what I shall be inheriting.
    .reacts-1 = I give you the look that ended my second marriage. Whom does it remind you of?
    .reacts-2 = “Number three tried that, dear.”
    .reacts-3 = I weep, beautifully. I have had the practice. Why can't you go through with it?
    .reacts-4 = “You look pale, dear. Was it something you drank?” What do you notice first?
    .grudge-1 = “You know perfectly well what you did.”
    .grudge-2 = “I have buried people for less, and I was fond of them.”
    .talks-1 = “Is anybody here unattached, and of a delicate constitution?”
    .last-1 = “Oh dear. All four of them will be waiting.”

asylum-convict-6 = Alibi
    .text = Was somewhere else at the time, and has been ever since.
    .acts-1 = Somebody comes at you with a plank. I am at the other end of the island.
    .acts-2 = A boulder starts rolling your way. Three people saw me fishing.
    .acts-3 = I ask you the exact time, loudly, twice. Then the wall behind you leans.
    .acts-4 = A person of my height, in my coat, goes for your shins. The likeness is uncanny.
    .steals-1 = There is a hand in your pocket. I have never seen it before in my life.
    .steals-2 = Your bundle is being searched. I am as shocked as you are.
    .reacts-1 = I was not there. Who, or what, was?
    .reacts-2 = You must be thinking of somebody else. It happens all the time.
    .reacts-3 = I left five minutes ago, and can prove it. What held you up?
    .reacts-4 = It never happened. I have two witnesses, and one of them is you.
    .grudge-1 = “I wasn't there when you did it, and I have not forgiven you.”
    .grudge-2 = “Thanks to you I have a motive. I hate having a motive.”
    .talks-1 = “Whatever happens today, we were all playing cards.”
    .last-1 = “The one time I am actually here.”

asylum-convict-7 = Wicket
    .text = Has escaped from six prisons, and calls this one a compliment.
    .acts-1 = I come up through the floor. I was aiming for the beach, but you will do.
    .acts-2 = I swing down at you on eleven knotted bedsheets.
    .acts-3 = You are standing on tunnel number four. I take out the prop.
    .acts-4 = I throw a cake at you. The file is still in it.
    .steals-1 = I have opened six prisons. I do not expect much trouble from a button.
    .steals-2 = I have dug a very small tunnel, and it comes up under your bundle.
    .reacts-1 = You have been dealing with a dummy made of soap and straw. When do you notice?
    .reacts-2 = There is a way out of everything. What did you leave open?
    .reacts-3 = I leave with the laundry.
    .reacts-4 = “That makes seven,” I call, from some way off.
    .grudge-1 = “I had got clean away, and I came back specially for you.”
    .grudge-2 = “I can get over any wall. I can't get over what you did.”
    .talks-1 = “No walls, no doors, no locks. It's fiendish. There is nothing to work with.”
    .last-1 = “Bury me shallow, and check on Tuesday.”

asylum-convict-8 = Soot
    .text = Was seen near nine fires, warming both hands.
    .acts-1 = You looked cold, so I have lit your bed.
    .acts-2 = I wet a finger, find the wind, and walk round to the dry grass.
    .acts-3 = I have borrowed a shovelful from the mountain. Catch.
    .acts-4 = I admire your coat. “Is it wool? Wool is so slow.”
    .steals-1 = I shout “Fire!” and watch what you reach for. I never shout it untruthfully.
    .steals-2 = Gold does not burn. It is much the quickest way to search a bundle.
    .reacts-1 = “Before you go on, can you smell something?” What of yours is alight?
    .reacts-2 = There is suddenly a great deal of smoke. Where do you come out?
    .reacts-3 = It fizzles. I could have told you: not enough kindling.
    .reacts-4 = I take out one match, and look at it fondly until you stop.
    .grudge-1 = “You started it. I don't often get to say that.”
    .grudge-2 = “I have been smouldering ever since you did that.”
    .talks-1 = “Just look at that mountain. And they call this a punishment.”
    .last-1 = “Cremation, please. I have laid it all out.”

asylum-convict-9 = Ledger
    .text = Kept two sets of books, and sent the wrong one to the printer.
    .acts-1 = I have run the figures, and you are an overhead.
    .acts-2 = I bring both sets of books down on your head.
    .acts-3 = One boat, divided by all of us. I start rounding down.
    .acts-4 = I sharpen my pencil to a remarkable point, and come to write you off.
    .steals-1 = “Audit. Arms out, please.”
    .steals-2 = It is not theft. I am moving something from your column to mine.
    .reacts-1 = It does not add up. What did you forget to allow for?
    .reacts-2 = I budgeted for this on the voyage. Page twelve.
    .reacts-3 = I tell you exactly what this will cost you. Which item makes you stop?
    .reacts-4 = In one set of books, that worked. We are using the other.
    .grudge-1 = “Your account is overdue. This is the interest.”
    .grudge-2 = “I wrote down what you did. In both books.”
    .talks-1 = “I have worked out everyone's chances. Mine are available on request, in two versions.”
    .last-1 = “Ah. I forgot to carry the one.”

asylum-convict-10 = Weathercock
    .text = Joined both sides of a rebellion, and was sentenced by each.
    .acts-1 = I rush to your side, and change sides on the way.
    .acts-2 = “I am right behind you!” I cry. It is where I do my best work.
    .acts-3 = I approach under a white flag. It has a good stout pole.
    .acts-4 = I declare you a tyrant, and rise up against you. It may pass by lunch.
    .steals-1 = I requisition your pockets in the name of the people, or else of the king.
    .steals-2 = I embrace you as a comrade, and search you as a spy.
    .reacts-1 = I agree with you so warmly that you begin to have doubts. About what?
    .reacts-2 = I join your side at once. No side has ever recovered from that.
    .reacts-3 = Somebody sold me your plans. Whom did you tell?
    .reacts-4 = The wind changes. I felt it coming, and you did not.
    .grudge-1 = “After what you did, I have an opinion. It has lasted all day.”
    .grudge-2 = “You turned on me, and before I could turn on you.”
    .talks-1 = “Whoever is winning, I want you to know that I always believed in you.”
    .last-1 = “I have always said that the dead had a point.”

asylum-convict-11 = Oyster
    .text = Has not said a word to any judge, and knows where the pearls are.
    .acts-1 = I say nothing, and pick up a rock.
    .acts-2 = I point at you. I point at the sea. I start walking.
    .acts-3 = I take off my hat. I fold it. I put it somewhere safe.
    .acts-4 = Short knife. One twist.
    .steals-1 = I hold out my hand. I go on holding it out.
    .steals-2 = I turn you upside down. I shake. I listen.
    .reacts-1 = I say nothing. It goes on for some time. What do you blurt out?
    .reacts-2 = I shake my head. Once.
    .reacts-3 = I look at something just behind you. What is it?
    .reacts-4 = I close.
    .grudge-1 = I show you my wall. One name on it. Yours.
    .grudge-2 = You got under my shell. I have been working on it ever since.
    .talks-1 = I open my mouth. Everyone leans in. I think better of it.
    .last-1 = “All right. The pearls are in the…”

asylum-convict-12 = Amen
    .text = Collected for a cathedral for twenty years. There is no cathedral.
    .acts-1 = I lay hands upon you. One of them has a brick in it.
    .acts-2 = I invite you to bow your head. A little lower. There.
    .acts-3 = At last I lay the foundation stone, from a height.
    .acts-4 = I offer you baptism. In my church it takes about six minutes.
    .steals-1 = I pass the plate, and reach in to help you be generous.
    .steals-2 = “Lay down your burdens, my child. Here, where I can reach them.”
    .reacts-1 = I raise my eyes to heaven, and to my astonishment it answers. How?
    .reacts-2 = “What would your mother say?” Well, what would she?
    .reacts-3 = I claim sanctuary. You are standing in what will be the nave.
    .reacts-4 = I begin a sermon. By the ninth point you have lost the will.
    .grudge-1 = “I forgive you. This is a separate matter.”
    .grudge-2 = “I did look for my other cheek. I seem to have sold it.”
    .talks-1 = “Friends, I am raising funds for a second boat.”
    .last-1 = “No flowers. Donations to the usual address.”

# What any convict may say: one who has used up their own lines, or a person's that the computer has taken over.
# .pleads and .boasts are claims to have no gold, or some. Either may be a lie.
asylum-convict =
    .acts-1 = I wait above the path with a piece of somebody's temple.
    .acts-2 = I rise out of the ash where you were about to sit down.
    .acts-3 = I offer you a drink at the cistern, and stand behind you while you lean over.
    .acts-4 = I have been sharpening this since the second day of the voyage.
    .acts-5 = I kick the cooking fire at you and come through the sparks.
    .acts-6 = I follow your footprints, stepping in each one, until they stop.
    .acts-7 = I swing what is left of my leg irons.
    .acts-8 = I herd you, a step at a time, towards the ground that steams.
    .acts-9 = I stand among the statues and hold my breath until you pass.
    .acts-10 = I call you over to look at a sail. There is no sail.
    .acts-11 = I pull out the one stone that the arch was relying on.
    .acts-12 = I come along the tide line at dusk, with a sock full of black sand.
    .steals-1 = I stumble into you, apologise, and brush you down with great care.
    .steals-2 = I wait until you wash, and take an interest in your coat.
    .steals-3 = I shout “Snake!” and help you search your clothes.
    .steals-4 = I lower a fish hook from the wall above your bedroll.
    .steals-5 = I weep on your shoulder about home. My hands are less sentimental.
    .steals-6 = I slit the bottom of your bundle and walk behind you with my hat out.
    .steals-7 = One side of your coat hangs lower than the other. I should like to know why.
    .steals-8 = I offer to read your palm, which keeps one of your hands busy.
    .steals-9 = I crawl into your camp an inch at a time, between snores.
    .steals-10 = When the ground shakes, I hold on to you. Mostly to your pockets.
    .steals-11 = I teach you a dance from my village. It has a lot of patting in it.
    .steals-12 = I ask you to hold this rock for a moment, with both hands.
    .reacts-1 = I saw that coming. What gave you away?
    .reacts-2 = The ground shakes, at just the right moment for me. What do you lose hold of?
    .reacts-3 = I had six weeks in the hold to study you. Which habit lets you down?
    .reacts-4 = It very nearly works. What is the one thing missing?
    .reacts-5 = I say one word that I heard you say in your sleep. Which?
    .reacts-6 = We both hear it: we are not alone. Who is watching?
    .reacts-7 = A gull takes my side, for reasons of its own.
    .reacts-8 = I did not get sent here for being easy to deal with.
    .reacts-9 = It is pure luck, and I shall be calling it skill. What happens?
    .reacts-10 = You have not eaten since the ship, and now it tells. How?
    .reacts-11 = My last cellmate tried that. I got the window.
    .reacts-12 = I ask who is waiting for you at home, and you falter. Who is?
    .grudge-1 = “That is for last time.”
    .grudge-2 = “Did you think that I had forgotten?”
    .grudge-3 = “You had the whole island to choose from, and you chose me.”
    .grudge-4 = “I was going to leave you until last. Then you did that.”
    .grudge-5 = “Your turn.”
    .grudge-6 = “I don't even want the boat now. I want us to be even.”
    .grudge-7 = “It is a small island. You must have known that we would meet again.”
    .grudge-8 = “I have had all night to think about what you did.”
    .talks-1 = “A truce until sundown. Look, both my hands. Well, one of them.”
    .talks-2 = “If we all sat close, I am sure the boat would take two.”
    .talks-3 = “Whoever leaves me alone today, I leave alone tomorrow.”
    .talks-4 = “The quiet one is the one to watch. You all know who I mean.”
    .talks-5 = “I have made breakfast for everybody. No, I have eaten already.”
    .talks-6 = “We should deal with the killers first, and each other like civilised people afterwards.”
    .pleads-1 = “Search me if you like. I own a spoon.”
    .pleads-2 = “If I had gold, would I be eating this?”
    .pleads-3 = “I dug all night and found a tooth.”
    .pleads-4 = “That clinking? My knees.”
    .pleads-5 = “Somebody here walks with a heavier step than yesterday, and it isn't me.”
    .pleads-6 = “I don't believe there is an amulet. They tell us that to save on rope.”
    .boasts-1 = “I have a piece, and I have hidden it where you will lose a hand.”
    .boasts-2 = “Two pieces, since you ask. Leave me alone and I may drop one.”
    .boasts-3 = “Funny how warm gold stays, all night long.”
    .boasts-4 = “I have been thinking about which side of the boat to sit on.”
    .last-1 = “Tell them I was innocent. Try to keep a straight face.”
    .last-2 = “I can see the mainland from here. It looks smaller.”
    .last-3 = “I hope the boat leaks.”
    .last-4 = “Under the third flagstone, in my old kitchen. No. The fourth.”
    .last-5 = “Leave me my boots until I have finished with them.”
    .last-6 = “Well. That is the sentence served.”
    .last-7 = “I shall be seeing you all again. Sooner than you think.”
    .last-8 = “Somebody water my geranium.”
    .last-9 = “I had a really good plan for tomorrow.”
    .last-10 = “I never did like boats.”
    .last-11 = “Come closer. Closer. No, I have forgotten it.”
    .last-12 = “It was a nice view, for a prison.”
