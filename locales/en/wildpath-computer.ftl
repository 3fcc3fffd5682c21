### What computer players say in Wildpath and Asylum. Games store these by id, so an id never changes.
###
### Any character may say any line, to anyone: retell it freely, with no word that shows the gender of "I" or of "you".
### A line tells what is tried, never whether it works. Each is plain text, with no markdown.

# $first and $second are whole lines from below.
wildpath-line = 🤖 { $first }
    .unmarked = { $first }
    .two = 🤖 { $first } { $second }

## Companions: a name of up to 40 characters, and who they are

wildpath-companion-1 = Tinder
    .text = Lights fires for a living, and now and then on purpose.
wildpath-companion-2 = Quill
    .text = Came along to write it all down, and keeps getting involved.
wildpath-companion-3 = Barley
    .text = Left home to buy salt, nine years ago.
wildpath-companion-4 = Fathom
    .text = Has survived three shipwrecks, and caused only one.
wildpath-companion-5 = Sixpence
    .text = Owes money in every town behind you, and so prefers to keep moving.
wildpath-companion-6 = Juniper
    .text = Knows a cure for everything. Most of them are soup.
wildpath-companion-7 = Rook
    .text = Used to guard a tower, until somebody took the tower.
wildpath-companion-8 = Thimble
    .text = Mends coats, locks and quarrels, at the same hourly rate.
wildpath-companion-9 = Latch
    .text = Has never met a door without taking it personally.
wildpath-companion-10 = Ember
    .text = Carries a letter for somebody, and has forgotten whom.
wildpath-companion-11 = Pilgrim
    .text = Walks towards a shrine that moved years ago.
wildpath-companion-12 = Marrow
    .text = Cooked for an army, and is the reason it went home.

## Attacks, in the manner of each ability

wildpath-line-strong-1 = I pick up the nearest thing that takes two people to lift, and swing it.
wildpath-line-strong-2 = I lower a shoulder and aim for a spot a yard behind you.
wildpath-line-strong-3 = I take you by the collar and look round for a wall.
wildpath-line-strong-4 = I lean on the pillar beside you until it starts to see things my way.

wildpath-line-swift-1 = I go left. By the time you have noticed, I have gone right.
wildpath-line-swift-2 = I run three steps up the wall and come down knees first.
wildpath-line-swift-3 = I throw my coat in your face and arrive just behind it.
wildpath-line-swift-4 = I start a sentence in front of you and finish it behind you.

wildpath-line-clever-1 = I stare in horror at something over your shoulder. It is the oldest trick there is, for a reason.
wildpath-line-clever-2 = I back away, limping, across the one patch of ground that will not bear us both.
wildpath-line-clever-3 = I hand you one end of a rope. You should ask what the other end is tied to.
wildpath-line-clever-4 = I surrender, warmly, and hook your ankle during the handshake.

wildpath-line-smart-1 = I have watched you favour that knee all day. I go for the knee.
wildpath-line-smart-2 = I do a short sum involving the slope, the boulder and you.
wildpath-line-smart-3 = I wait until the sun is exactly behind me, and only then step forward.
wildpath-line-smart-4 = I read about this in a book. The next picture is of you lying down.

wildpath-line-passionate-1 = I shout the name of everyone I have ever lost, and charge on the last one.
wildpath-line-passionate-2 = I tell you exactly what I think of you, and my fists supply the punctuation.
wildpath-line-passionate-3 = I come at you singing the song they banned back home.
wildpath-line-passionate-4 = I have made a promise, and you are standing between me and keeping it.

wildpath-line-tough-1 = I walk towards you. Do what you like about it: I keep walking.
wildpath-line-tough-2 = I offer you the first blow, and then I take my turn.
wildpath-line-tough-3 = I get both arms round you and roll us down the slope together.
wildpath-line-tough-4 = I settle the argument with my forehead.

wildpath-line-precise-1 = I choose one pebble out of hundreds, and wait for you to blink.
wildpath-line-precise-2 = I cut a single strap, the one that holds everything else up.
wildpath-line-precise-3 = I breathe out, count two, and throw at where you are about to be.
wildpath-line-precise-4 = There is a gap in your guard the width of a coin. I have a coin.

wildpath-line-crazy-1 = I set fire to my own hat and come in for a hug.
wildpath-line-crazy-2 = I drop on you from a height that nobody sensible would have checked.
wildpath-line-crazy-3 = I have no plan, so there is no way for you to see it coming.
wildpath-line-crazy-4 = I bite. We can discuss the rules afterwards.

# With every ability blocked.
wildpath-line-desperate-1 = I have one good lunge left, and I spend it on you.
wildpath-line-desperate-2 = I throw a fistful of grit, and follow it on my hands and knees.
wildpath-line-desperate-3 = I can see two of you, so I aim between them.
wildpath-line-desperate-4 = Everything hurts. I see no reason to keep that to myself.
wildpath-line-desperate-5 = I fall over, as hard as I can, in your direction.
wildpath-line-desperate-6 = I swing with the arm that still takes orders.

# One of these may follow an attack.
wildpath-line-remark-1 = “Hold still.”
wildpath-line-remark-2 = “This was not my first idea.”
wildpath-line-remark-3 = “Somebody mind my bag.”
wildpath-line-remark-4 = “I did ask nicely.”
wildpath-line-remark-5 = “Nobody tell my mother.”
wildpath-line-remark-6 = “It worked once before.”
wildpath-line-remark-7 = “We could have had lunch instead.”
wildpath-line-remark-8 = “Tell me if this hurts.”
wildpath-line-remark-9 = “On three. Three.”
wildpath-line-remark-10 = “I shall want that back.”
wildpath-line-remark-11 = “Watch closely, everyone.”
wildpath-line-remark-12 = “I apologise in advance.”

## Defending. These do stop the action.

wildpath-line-defend-1 = I duck, and hear it go by with a piece of my collar.
wildpath-line-defend-2 = I put a tree between us, and keep it there.
wildpath-line-defend-3 = I trip at exactly the right moment, and will always say that I meant to.
wildpath-line-defend-4 = I take it on the bundle. That was my supper.
wildpath-line-defend-5 = I saw your shadow move before you did.
wildpath-line-defend-6 = I step aside and let you carry on without me.
wildpath-line-defend-7 = I kick up a cloud of dust, and leave you to fight that.
wildpath-line-defend-8 = You get hold of my coat. You may keep the coat.
wildpath-line-defend-9 = I drop flat and roll until the noise stops.
wildpath-line-defend-10 = I meet it halfway, and we both feel it in our teeth.
wildpath-line-defend-11 = I scream so loudly that you lose your place.
wildpath-line-defend-12 = I jump for a branch and wait up there with my feet tucked in.
wildpath-line-defend-13 = It hits the spoon in my breast pocket. I owe that spoon my life.
wildpath-line-defend-14 = I back through a gap that only one of us fits.
wildpath-line-defend-15 = I have had that done to me before, and I took notes.
wildpath-line-defend-16 = I bend to tie a bootlace, and it all happens somewhere overhead.

# One of these may follow a defence.
wildpath-line-retort-1 = “Was that for me?”
wildpath-line-retort-2 = “Not today.”
wildpath-line-retort-3 = “My grandmother did it better.”
wildpath-line-retort-4 = “I shall remember that.”
wildpath-line-retort-5 = “Closer than I like.”
wildpath-line-retort-6 = “Have you finished?”
wildpath-line-retort-7 = “Manners!”
wildpath-line-retort-8 = “Try that again. No, don't.”

## Assets

wildpath-line-prepare-1 = I walk the ground twice, and note every way out.
wildpath-line-prepare-2 = I bury something useful, and pace out the distance.
wildpath-line-prepare-3 = I climb up high and watch who goes where.
wildpath-line-prepare-4 = I tear a shirt into strips, against a worse day.
wildpath-line-prepare-5 = I stuff my coat with bark until it knocks like a door.
wildpath-line-prepare-6 = I string a line of shells where feet will find it.
wildpath-line-prepare-7 = I find a hollow that just fits me, and tell nobody.
wildpath-line-prepare-8 = I sit down and go through everything I own. One thing gives me an idea.

# Removing a complication.
wildpath-line-mend-1 = I bind it tight and decide not to look at it again.
wildpath-line-mend-2 = I bite on a strap and put the joint back where it belongs.
wildpath-line-mend-3 = Moss, spit and bad language. It is an old family remedy.
wildpath-line-mend-4 = I steal an hour of sleep, with one eye open.
wildpath-line-mend-5 = I sew it up in a neat herringbone.
wildpath-line-mend-6 = I drink the thing I was saving, and feel my toes again.

# Blocking a killing blow.
wildpath-line-block-1 = This is the day I was saving it for.
wildpath-line-block-2 = It takes everything I had put by, but I get up again.
wildpath-line-block-3 = You hit what I left there for you to hit.
wildpath-line-block-4 = I lie very still until you believe it.
wildpath-line-block-5 = An inch to the left, and this would be a shorter story.
wildpath-line-block-6 = Not here, and not like this.

## Other actions

# Reaching for an item.
wildpath-line-reach-1 = I stroll towards it, looking hard at something else.
wildpath-line-reach-2 = Somebody could get hurt with that. I should like to choose who.
wildpath-line-reach-3 = I put a foot on it and ask whether anyone has lost anything.
wildpath-line-reach-4 = I dive for it, and worry about the landing later.
wildpath-line-reach-5 = It lies there with nobody to love it. I hold out a hand.
wildpath-line-reach-6 = I saw it first, and I intend to see it last.

# Against an obstacle of any kind.
wildpath-line-tackle-1 = I study it from three sides, and try the fourth.
wildpath-line-tackle-2 = I tie a rope round my waist and hand someone the other end.
wildpath-line-tackle-3 = I roll up my sleeves. It has had its own way long enough.
wildpath-line-tackle-4 = I look for how the last person managed, and avoid doing that.
wildpath-line-tackle-5 = I try the obvious thing, in case nobody has.
wildpath-line-tackle-6 = I take a long run-up and shut my eyes.
wildpath-line-tackle-7 = I go at it an inch at a time, testing each inch.
wildpath-line-tackle-8 = I empty my pack on the ground. Something in here must be the answer.

wildpath-line-explore-1 = I scout ahead, as far as the first thing that moves.
wildpath-line-explore-2 = I look for tracks, and count how many lead back out.
wildpath-line-explore-3 = I hush everyone and listen. What is that?
wildpath-line-explore-4 = I climb the tallest thing here to see what is coming.
wildpath-line-explore-5 = I poke the one thing that looks as though it should be left alone.
wildpath-line-explore-6 = I call out a greeting, to see what answers.
wildpath-line-explore-7 = I search for whatever somebody has taken trouble to hide.
wildpath-line-explore-8 = I check behind us. It has been a while since anyone did.

# Talking to an NPC.
wildpath-line-parley-1 = I show my empty hands, and ask what you want from us.
wildpath-line-parley-2 = I break my bread in two, and hold out the bigger half.
wildpath-line-parley-3 = I ask who sent you, and watch your feet while you answer.
wildpath-line-parley-4 = I greet you like an old friend, and wait to see whether you play along.
wildpath-line-parley-5 = I ask what it would cost for you to be on our side.
wildpath-line-parley-6 = I ask what everyone round here is afraid of.
wildpath-line-parley-7 = I tell you one true thing about us, and ask for one back.
wildpath-line-parley-8 = I ask the way, and then ask why you hesitated.

## What becomes of the defeated. The speaker is the victor.

# An NPC.
wildpath-line-routed-1 = The last we see is a cloud of dust, getting smaller.
wildpath-line-routed-2 = There is a surrender, and I accept it before anyone can think again.
wildpath-line-routed-3 = A good rope and a stout tree settle the matter for now.
wildpath-line-routed-4 = We agree that this never happened, and part in opposite directions.
wildpath-line-routed-5 = It ends in a long slide and a distant splash.
wildpath-line-routed-6 = The fight simply stops. I leave some water within reach.

# An obstacle or an item.
wildpath-line-overcome-1 = That will trouble nobody again.
wildpath-line-overcome-2 = It takes one more good push, and I supply it.
wildpath-line-overcome-3 = I keep a small piece as a souvenir.
wildpath-line-overcome-4 = In the end there was less to it than we feared.

## Directing. The computer has not read the action, so each of these must fit any.

# After a success that turns up no secret.
wildpath-line-question-1 = What did that cost you?
wildpath-line-question-2 = Who taught you that?
wildpath-line-question-3 = Who saw you do it?
wildpath-line-question-4 = What do you notice that nobody else has?
wildpath-line-question-5 = When did you last try that, and how did it end?
wildpath-line-question-6 = Which of the others do you look at first?
wildpath-line-question-7 = What very nearly went wrong?
wildpath-line-question-8 = What will you leave out when you tell this later?
wildpath-line-question-9 = Who would be proud of you just now?
wildpath-line-question-10 = What does this place remind you of?
wildpath-line-question-11 = What can you hear, now that it is done?
wildpath-line-question-12 = Who helped, without meaning to?
wildpath-line-question-13 = What have you just learnt about yourself?
wildpath-line-question-14 = What trace does it leave?
wildpath-line-question-15 = What promise did that bend?
wildpath-line-question-16 = What were you afraid would happen instead?
wildpath-line-question-17 = What do you say under your breath?
wildpath-line-question-18 = Which part of that was pure luck?
wildpath-line-question-19 = Who always said that you could not do it?
wildpath-line-question-20 = What small thing do you keep from this?
wildpath-line-question-21 = What looks different from here?
wildpath-line-question-22 = Who did you really do that for?
wildpath-line-question-23 = What do you hope the others missed?
wildpath-line-question-24 = What are you beginning to suspect?

# When it stops an action: alone, or after the opponent's own line.
wildpath-line-wrong-1 = What did you overlook?
wildpath-line-wrong-2 = What gives way at the worst moment?
wildpath-line-wrong-3 = What makes you hesitate?
wildpath-line-wrong-4 = Who gets in your way?
wildpath-line-wrong-5 = It very nearly works. What spoils it?
wildpath-line-wrong-6 = What happens instead?
wildpath-line-wrong-7 = What distracts you?
wildpath-line-wrong-8 = What turns out not to be what it seemed?
wildpath-line-wrong-9 = You are one moment too late. Why?
wildpath-line-wrong-10 = Which old habit lets you down?
wildpath-line-wrong-11 = What do you wish you had brought?
wildpath-line-wrong-12 = That does not go to plan. What do you blame?

# An attack by any NPC, whose name is shown above it. $target is a character.
wildpath-line-trouble-1 = Suddenly it is all about { $target }. What is coming?
wildpath-line-trouble-2 = A feint one way, and then straight at { $target }.
wildpath-line-trouble-3 = There is less and less room for { $target }. What is in the way?
wildpath-line-trouble-4 = A long, hard look at { $target } finds a weak spot. What is it?
wildpath-line-trouble-5 = Here comes a trick that was being saved for { $target }.
wildpath-line-trouble-6 = The nearest loose thing goes flying at { $target }. What is it?
wildpath-line-trouble-7 = One quick move, to cut { $target } off from any help.
wildpath-line-trouble-8 = It goes very quiet, and then very loud, right beside { $target }.

# A character has been defeated in an adventure.
wildpath-line-down = Down, but not out. The next scene is a fresh start.
