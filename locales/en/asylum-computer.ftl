### What computer players say in Asylum. Games store these by id, so an id never changes.
###
### Any character may say any line, to anyone: retell it freely, with no word that shows the gender of "I" or of "you".
### A line tells what is tried, never whether it works. Each is plain text, with no markdown.

## Convicts: a name of up to 40 characters, and who they are

asylum-convict-1 = Tallow
    .text = Sold candles to a lighthouse. They were mostly string.
asylum-convict-2 = Half-Crown
    .text = Made money for years, and the king's nose was the only mistake.
asylum-convict-3 = Gristle
    .text = Ran a pie shop next to a cemetery. Nothing was ever proved, but everything was obvious.
asylum-convict-4 = Lullaby
    .text = Emptied eleven bedrooms without waking anyone, and fell asleep in the twelfth.
asylum-convict-5 = Vinegar
    .text = Has buried four spouses. One of them objected.
asylum-convict-6 = Alibi
    .text = Was somewhere else at the time, and has been ever since.
asylum-convict-7 = Wicket
    .text = Has escaped from six prisons, and calls this one a compliment.
asylum-convict-8 = Soot
    .text = Was seen near nine fires, warming both hands.
asylum-convict-9 = Ledger
    .text = Kept two sets of books, and sent the wrong one to the printer.
asylum-convict-10 = Weathercock
    .text = Joined both sides of a rebellion, and was sentenced by each.
asylum-convict-11 = Oyster
    .text = Has not said a word to any judge, and knows where the pearls are.
asylum-convict-12 = Amen
    .text = Collected for a cathedral for twenty years. There is no cathedral.

## Convicts at work

asylum-line-attack-1 = I wait above the path with a piece of somebody's temple.
asylum-line-attack-2 = I rise out of the ash where you were about to sit down.
asylum-line-attack-3 = I offer you a drink at the cistern, and stand behind you while you lean over.
asylum-line-attack-4 = I have been sharpening this since the second day of the voyage.
asylum-line-attack-5 = I kick the cooking fire at you and come through the sparks.
asylum-line-attack-6 = I follow your footprints, stepping in each one, until they stop.
asylum-line-attack-7 = I swing what is left of my leg irons.
asylum-line-attack-8 = I herd you, a step at a time, towards the ground that steams.
asylum-line-attack-9 = I stand among the statues and hold my breath until you pass.
asylum-line-attack-10 = I call you over to look at a sail. There is no sail.
asylum-line-attack-11 = I pull out the one stone that the arch was relying on.
asylum-line-attack-12 = I come along the tide line at dusk, with a sock full of black sand.

# One of these may follow an attack.
asylum-line-taunt-1 = “One seat. You can count.”
asylum-line-taunt-2 = “It's nothing personal. It's a small boat.”
asylum-line-taunt-3 = “I'll write to your family.”
asylum-line-taunt-4 = “You snored the whole way here.”
asylum-line-taunt-5 = “Those boots look about my size.”
asylum-line-taunt-6 = “Better me than the mountain.”
asylum-line-taunt-7 = “I have somebody waiting at home.”
asylum-line-taunt-8 = “You would do the same.”
asylum-line-taunt-9 = “This is for the top bunk.”
asylum-line-taunt-10 = “I never liked that song of yours.”
asylum-line-taunt-11 = “Think of it as an early release.”
asylum-line-taunt-12 = “I heard something clink.”

asylum-line-steal-1 = I stumble into you, apologise, and brush you down with great care.
asylum-line-steal-2 = I wait until you wash, and take an interest in your coat.
asylum-line-steal-3 = I shout “Snake!” and help you search your clothes.
asylum-line-steal-4 = I lower a fish hook from the wall above your bedroll.
asylum-line-steal-5 = I weep on your shoulder about home. My hands are less sentimental.
asylum-line-steal-6 = I slit the bottom of your bundle and walk behind you with my hat out.
asylum-line-steal-7 = One side of your coat hangs lower than the other. I should like to know why.
asylum-line-steal-8 = I offer to read your palm, which keeps one of your hands busy.
asylum-line-steal-9 = I crawl into your camp an inch at a time, between snores.
asylum-line-steal-10 = When the ground shakes, I hold on to you. Mostly to your pockets.
asylum-line-steal-11 = I teach you a dance from my village. It has a lot of patting in it.
asylum-line-steal-12 = I ask you to hold this rock for a moment, with both hands.

# These stop a thief, and must not say whether there was gold.
asylum-line-guard-1 = I catch your wrist, and hand it back to you.
asylum-line-guard-2 = You find the crab I keep in that pocket.
asylum-line-guard-3 = I sleep on my bundle, and I do not sleep.
asylum-line-guard-4 = I did this for a living. Your elbow gives you away.
asylum-line-guard-5 = I sewed those pockets shut on the first night.
asylum-line-guard-6 = I turn round just then, and we both pretend you were stretching.
asylum-line-guard-7 = You get a handful of sea urchin.
asylum-line-guard-8 = I keep a bell in there. Now the whole island is looking at you.

## Bluffs. Any of them may be a lie.

asylum-line-poor-1 = “Search me if you like. I own a spoon.”
asylum-line-poor-2 = “If I had gold, would I be eating this?”
asylum-line-poor-3 = “I dug all night and found a tooth.”
asylum-line-poor-4 = “That clinking? My knees.”
asylum-line-poor-5 = “Somebody here walks with a heavier step than yesterday, and it isn't me.”
asylum-line-poor-6 = “I don't believe there is an amulet. They tell us that to save on rope.”

asylum-line-rich-1 = “I have a piece, and I have hidden it where you will lose a hand.”
asylum-line-rich-2 = “Two pieces, since you ask. Leave me alone and I may drop one.”
asylum-line-rich-3 = “Funny how warm gold stays, all night long.”
asylum-line-rich-4 = “I have been thinking about which side of the boat to sit on.”

asylum-line-truce-1 = “A truce until sundown. Look, both my hands. Well, one of them.”
asylum-line-truce-2 = “If we all sat close, I am sure the boat would take two.”
asylum-line-truce-3 = “Whoever leaves me alone today, I leave alone tomorrow.”
asylum-line-truce-4 = “The quiet one is the one to watch. You all know who I mean.”
asylum-line-truce-5 = “I have made breakfast for everybody. No, I have eaten already.”
asylum-line-truce-6 = “We should deal with the killers first, and each other like civilised people afterwards.”

## Killers. One may be a person, several people or a pack of dogs.

asylum-line-killer-1 = The birds stop. Then the insects. Then, just behind you, the footsteps.
asylum-line-killer-2 = You wake to find a line drawn neatly round you in the ash.
asylum-line-killer-3 = The path you came by has been moved.
asylum-line-killer-4 = Something has been keeping pace with you beyond the columns, and now it stops bothering to hide.
asylum-line-killer-5 = Your fire goes out, one stick at a time.
asylum-line-killer-6 = A pebble lands at your feet. When you look up, the rest of the wall is on its way.
asylum-line-killer-7 = You count the statues again, and there is one too many.
asylum-line-killer-8 = The water you kneel to drink has two reflections in it.
asylum-line-killer-9 = There is a fresh grave by the path, and it is just your length.
asylum-line-killer-10 = A net of wet rope drops out of the fog.
asylum-line-killer-11 = The only door in the ruin closes, from the inside.
asylum-line-killer-12 = You hear your own name, called sweetly, from the edge of the cliff.
asylum-line-killer-13 = The sand beside your bedroll takes a breath.
asylum-line-killer-14 = Someone has left you a hot meal, in the middle of a very flat, very open place.
asylum-line-killer-15 = The smoke parts for a moment, and the distance has halved.
asylum-line-killer-16 = Breath on your neck, and a smell of sulphur and old rope.

# One of these may follow a killer's attack.
asylum-line-menace-1 = The island was here first.
asylum-line-menace-2 = Nobody on this beach has ever needed a boat.
asylum-line-menace-3 = It has been a long time between ships.
asylum-line-menace-4 = There is no hurry, and nowhere to hurry to.
asylum-line-menace-5 = The gulls are already queuing.
asylum-line-menace-6 = Newcomers always run the same way.
asylum-line-menace-7 = The mountain can have what is left.
asylum-line-menace-8 = Every wall here has a tally, and this one is a stroke short.

# These stop an action against one of the Director's killers.
asylum-line-shrug-1 = The blow lands on smoke.
asylum-line-shrug-2 = A ledge gives way, and by the time you have climbed back the moment has gone.
asylum-line-shrug-3 = You hit a coat, stuffed with grass.
asylum-line-shrug-4 = Better convicts have tried that. You are standing on some of them.
asylum-line-shrug-5 = The ground shakes, and spoils your aim.
asylum-line-shrug-6 = A gust of ash, and you are attacking a column.
asylum-line-shrug-7 = Laughter, from somewhere you were not aiming.
asylum-line-shrug-8 = The island looks after its own.

## Falling

# Last words.
asylum-line-last-1 = “Tell them I was innocent. Try to keep a straight face.”
asylum-line-last-2 = “I can see the mainland from here. It looks smaller.”
asylum-line-last-3 = “I hope the boat leaks.”
asylum-line-last-4 = “Under the third flagstone, in my old kitchen. No. The fourth.”
asylum-line-last-5 = “Leave me my boots until I have finished with them.”
asylum-line-last-6 = “Well. That is the sentence served.”
asylum-line-last-7 = “I shall be seeing you all again. Sooner than you think.”
asylum-line-last-8 = “Somebody water my geranium.”
asylum-line-last-9 = “I had a really good plan for tomorrow.”
asylum-line-last-10 = “I never did like boats.”
asylum-line-last-11 = “Come closer. Closer. No, I have forgotten it.”
asylum-line-last-12 = “It was a nice view, for a prison.”

# What becomes of someone defeated. Nobody in particular says these.
asylum-line-fate-1 = The tide comes in, and tidies up.
asylum-line-fate-2 = A heap of stones, and a spoon for a headstone.
asylum-line-fate-3 = It is a long way down from that ledge, and the echo takes its time.
asylum-line-fate-4 = The footprints lead into the ruins. None lead out.
asylum-line-fate-5 = By morning there is one more pair of boots above the tide mark.
asylum-line-fate-6 = The fog closes, and when it opens the path is empty.
asylum-line-fate-7 = One more scratch on the Stair of Tallies.
asylum-line-fate-8 = The gulls go quiet for a moment, and then go back to work.

# The same, for someone whom the mountain took.
asylum-line-buried-1 = The ash keeps the shape for a while.
asylum-line-buried-2 = A new headland, still too hot to name.
asylum-line-buried-3 = The ground opens, and closes again like a purse.
asylum-line-buried-4 = In a thousand years somebody will dig here, and wonder.
asylum-line-buried-5 = A glow, a hiss, and a little more steam over the bay.
asylum-line-buried-6 = The island has one more statue.
