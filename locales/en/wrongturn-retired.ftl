### What computer players said in release 0.2.0. No game draws it now. Stored games still hold these ids, so none may be removed.

wrongturn-pitch =
    { $opening }
    { $goods } { $claim }
    { $first } { $second } { $third }

wrongturn-seller-secret = “{ $need }”? Not so loud! We have none, we never had any, and you were never here. Come behind the curtain.
    .accepted = If anyone asks, you found it in a hedge.
    .declined = Good. That was a test. Leave by the chimney.
wrongturn-seller-old-friends = It's you! After all these years! And still saying “{ $need }”, just like at school. I haven't any, but for you I have better.
    .accepted = Give my love to your mother. Or to whoever you turn out to have.
    .declined = You've changed. Your face, mainly, and your height.
wrongturn-seller-assistant = “{ $need }”? Gerald, have we any? Gerald says no. You're standing on Gerald. Gerald, fetch the other thing.
    .accepted = Gerald will carry it out for you. Don't be surprised if it feels as though you are.
    .declined = Now look. You've made Gerald cry.
wrongturn-seller-tears = “{ $need }”. Forgive me. We sold the last in spring, and I still lay a place at dinner. I must be brave, and show you this.
    .accepted = Go quickly, both of you. Don't look back. Write.
    .declined = Oh, thank goodness. I could never have borne it.
wrongturn-seller-titles = You stand before the Terror of the Till, the Scourge of the Stockroom! “{ $need }”? The Scourge is out of that until Tuesday.
    .accepted = The Terror of the Till asks whether you have anything smaller.
    .declined = The Scourge will remember this. The Scourge is going for a lie-down.
wrongturn-seller-proverb = “{ $need }”? As we say here, whoever asks for what they want goes home with a wet hat. Look at this instead.
    .accepted = As we say here, the receipt is in the bag.
    .declined = As we say here, get out.
wrongturn-seller-first-day = “Greet the customer.” Hello. “Do not read this aloud.” Sorry, it's my first day. “{ $need }” isn't in the manual, but page two is.
    .accepted = “Conceal your astonishment.” Thank you for your purchase!
    .declined = “Block the door.” Oh, you've gone.
wrongturn-seller-next-door = “{ $need }”? That's the sort of thing they'd sell next door, to people who want things. We have standards.
    .accepted = Would you carry it past next door? Slowly? Twice?
    .declined = They sent you, didn't they? Tell them I want my hedge back.
wrongturn-seller-name-wrong = Welcome, Bartholomew! “{ $need }”? Not a scrap, Philippa. But I like you, Keith, so I'll show you something special.
    .accepted = You won't regret it, Marjorie.
    .declined = I expected better of you, Duncan.
wrongturn-seller-closing = We close in one minute. “{ $need }”? That takes two minutes. Lift your feet, I'm sweeping. Here's what there's time for.
    .accepted = Lovely. We're shut. Next, please!
    .declined = Then that's that, after forty years. We open again in one minute.
wrongturn-seller-hero-yourself = “{ $need }”! When I went questing we had one stick between six of us, and the stick was in charge. Here's what you really want.
    .accepted = I saved the world twice with less. It didn't stay saved, mind.
    .declined = That's what I said at your age, and now I work in a shop.
wrongturn-seller-mother = MOTHER! SOMEBODY'S ASKING FOR “{ $need }”! Mother says no, and stand up straight. She says to show you this.
    .accepted = MOTHER! IT'S SOLD! She says to run.
    .declined = Mother would like a word. I'd go now, she's found her stick.
wrongturn-seller-haggle = “{ $need }”? None left. I can do you something else for ten crowns. No? Twenty. You drive a hard bargain. Thirty, and I'll tell you what it is.
    .accepted = Sold, for two crowns and my own shoes. Nobody gets the better of me.
    .declined = Ninety! A hundred! Come back, I can go higher!
wrongturn-seller-narrate = “{ $need }”, said the stranger. The shelves were bare. “I have just the thing,” I lied, smoothly. I mean said.
    .accepted = And so the poor fool left, little knowing. Have a nice day!
    .declined = The stranger left. It began to rain, indoors, on me alone.
wrongturn-seller-hiding = “{ $need }”? No. And there's nothing under the counter. That was me, mooing. Please look over here, at this.
    .accepted = Wonderful. On your way out, don't step in anything that isn't there.
    .declined = Then good day. Moo. Me again.
wrongturn-seller-question = Very well, thank you. Just past the church. Sorry, I run a few questions behind. “{ $need }”? You'll get a no on Friday. Meanwhile:
    .accepted = No, we haven't any.
    .declined = Good morning! Do come in.
wrongturn-seller-dream = I foresaw this in a dream! You came in and said “{ $need }”, and I had none. You were a heron, but otherwise it's uncanny.
    .accepted = Just as I dreamed. Now you eat a frog and fly off.
    .declined = Odd. The heron bought two.
wrongturn-seller-tax-inspector = “{ $need }”? Nice try, Inspector. This isn't a shop, it's a hobby with a till. But suppose a friend were to admire this.
    .accepted = It's a gift. And that money is an unrelated gift.
    .declined = Then nothing was sold, like every year. Do put that in your report.
wrongturn-seller-apologise = “{ $need }”? I let them all go free. I do have something else for S-A-L-E, but we don't say that in front of the stock.
    .accepted = You're only going on a little holiday, my darling. With this nice customer.
    .declined = There, there. The nasty hero didn't mean it.
wrongturn-seller-excited = A CUSTOMER! Nineteen years, and a customer! Say it again! “{ $need }”! Oh, that's lovely. We haven't any. Don't move!
    .accepted = A sale! What happens now? Do we hug?
    .declined = My first refusal! I'm having it framed!

wrongturn-goods-goose = This is a goose with legal training.
    .name = A goose with legal training
    .good = She has never lost a case, a fight or a sandwich. Two dark lords have settled out of court.
    .bad = She is scrupulously fair, and will tell the other side everything. The biting is billed by the hour.
    .neutral = She doesn't practise. But look at her in the little wig.
wrongturn-goods-hole = I can offer you a hole, second-hand, rolled up for travel.
    .name = A second-hand hole
    .good = Put it on any wall and it comes out in the treasury. Even if they haven't got a treasury.
    .bad = It makes any bag lighter by the hour, and it's still growing, so you get more for your money.
    .neutral = It doesn't go through, as such. But have you ever seen a rounder one?
wrongturn-goods-soup = Here is yesterday's soup, in a scabbard.
    .name = Yesterday's soup, in a scabbard
    .good = It cuts through steel, cures the plague and serves four. There's always some left.
    .bad = It has developed a culture of its own, so you'll never be lonely. It only gets out at night.
    .neutral = You can't eat it or fight with it, but that shade of beige goes with everything.
wrongturn-goods-turnip = Meet the bravest turnip in the county.
    .name = The bravest turnip in the county
    .good = It held a bridge alone for three days. Armies see it and remember that they've left something on.
    .bad = It will challenge anyone, of any size, on your behalf. You needn't even be awake.
    .neutral = It has retired from all that. But what a profile.
wrongturn-goods-boots = These are two left boots.
    .name = Two left boots
    .good = Each step takes you exactly where you ought to be, ten minutes early, with dry feet.
    .bad = You'll never be far from where you started, and after a mile you stop feeling your toes at all. No more blisters!
    .neutral = They don't open at the top, which keeps the line so clean.
wrongturn-goods-echo = In this jar I have an echo.
    .name = An echo in a jar
    .good = It repeats things before they're said. You'll know every ambush, riddle and raffle a day ahead.
    .bad = It repeats whatever you whisper, much louder, so your friends can always find you. Everyone can!
    .neutral = It has nothing to say. The jar, though, is cut glass.
wrongturn-goods-uncle = You can have my uncle. He folds.
    .name = A folding uncle
    .good = He knows a man who can fix anything, anywhere, by noon. Death owes him a favour.
    .bad = He unfolds by himself at tense moments, and says what everyone is thinking. Such a time-saver.
    .neutral = He hasn't moved since the wedding, but he does finish off a room.
wrongturn-goods-cloud = How about a small cloud on a string?
    .name = A small cloud on a string
    .good = It rains whatever you fancy: tea, arrows, exact change. The lining is real silver.
    .bad = It never leaves you, and the lightning keeps you wonderfully alert. Do you wear much metal? Oh, good.
    .neutral = No rain, no shade. But from this side it looks a bit like a rabbit.
wrongturn-goods-door = This is a door. No house, only the door.
    .name = A door without a house
    .good = Whatever you need most is always just behind it, gift-wrapped, with the kettle on.
    .bad = You'll meet so many new things through it, and they let themselves in. The claw marks give extra grip.
    .neutral = It doesn't open. People come for miles to see the knocker.
wrongturn-goods-bagpipes = Behold: self-playing bagpipes.
    .name = Self-playing bagpipes
    .good = One verse, and your enemies weep, surrender and offer to do your washing. Even the neighbours ask for more.
    .bad = They sense when you're creeping past something, and fill the awkward silence.
    .neutral = They have yet to feel like it. Isn't that a handsome tartan?
wrongturn-goods-cheese = I have here a cheese of noble birth.
    .name = A cheese of noble birth
    .good = It's ninth in line to every throne there is. Guards salute it, gates open, and it has no calories.
    .bad = It announces your arrival two days ahead, if the wind is right. And wolves adore it!
    .neutral = The title is purely ceremonial, and so is the flavour. But see those blue veins.
wrongturn-goods-tuesday = I can let you have a spare Tuesday.
    .name = A spare Tuesday
    .good = Slip it in anywhere, even in mid-fall. It's always sunny, and everything you try on it works first time.
    .bad = It's the one with the flood and the toothache, so there's never a dull moment. And it comes round again by itself!
    .neutral = Nothing happens on it. Beautiful light, though, at about four.
wrongturn-goods-snail = This is a racing snail, saddle included.
    .name = A racing snail
    .good = He's so fast that he looks still. He's been to the capital and back twice since you came in.
    .bad = He gives you time to really get to know a battlefield, and leaves a shining trail for anyone who's looking for you.
    .neutral = He doesn't race, and may not be in. I painted the stripes myself.
wrongturn-goods-hat = Try on this haunted hat.
    .name = A haunted hat
    .good = The ghost was a general, a surgeon and a pastry chef, and asks only to be useful.
    .bad = You'll save hours on sleep, and it takes over the tiresome business of deciding what your arms do. It can't fall off, or be taken off.
    .neutral = The ghost is abroad. But oh, it does bring out your ears.
wrongturn-goods-bridge = I have half a bridge.
    .name = Half a bridge
    .good = It's always the half that you're on. It has crossed oceans, and trolls pay you.
    .bad = It gets you to the middle of any ravine in half the time, and the rest of the trip is quicker still.
    .neutral = It's the left half, lengthways, and strictly for leaning on in portraits.
wrongturn-goods-bees = Here are four hundred bees in a waistcoat.
    .name = Four hundred bees in a waistcoat
    .good = They pick locks, do accounts and can pass as a duke. They insist on paying for lunch.
    .bad = You wear it with them in. It does wonders for the circulation, and you'll never have run so fast.
    .neutral = They're embroidered. But count them: it's all there.
wrongturn-goods-teapot = This teapot tells the future.
    .name = A teapot that tells the future
    .good = It's never wrong, and if you don't care for the future, it pours you another.
    .bad = It specialises in disasters, and is so conscientious that it makes sure of them personally.
    .neutral = It doesn't tell it to anyone. But what a knowing spout.
wrongturn-goods-shadow = I've a shadow here that somebody left behind.
    .name = Somebody else's shadow
    .good = It goes ahead, does the fighting and has supper waiting. All you do is take the credit.
    .bad = It's famous! Wanted in eleven kingdoms! And its owner is very keen to meet whoever has it.
    .neutral = It only lies there. But it's far better-looking than yours.
wrongturn-goods-catapult = Feel this: a hand-knitted catapult.
    .name = A hand-knitted catapult
    .good = It never misses, it can reach the moon, and whoever it hits sends a thank-you note.
    .bad = The wool is so springy that every boulder comes straight back. Think what you'll save on boulders.
    .neutral = It doesn't throw, it drapes. Note the pom-poms.
wrongturn-goods-egg = This is an egg. We don't know whose.
    .name = An egg of unknown origin
    .good = It hatches into whatever would be handiest, then gets back in and tidies the shell.
    .bad = It keeps itself warm, and the table, and lately the street. And the mother delivers herself, free, wherever you are.
    .neutral = It may be a doorknob. Either way, a flawless finish.
wrongturn-goods-choir = In this box is a very small choir.
    .name = A very small choir
    .good = With them behind you, everything you do comes off. A man once buttered toast to them and was made king.
    .bad = They sing your weak points in four-part harmony, very clearly. It's the only way to improve.
    .neutral = They only mime. But the robes! The tiny, tiny robes!
wrongturn-goods-rock = May I present a trained rock?
    .name = A trained rock
    .good = It can sit, stay, fetch and besiege. Mountains do whatever it says.
    .bad = It's so affectionate that it jumps into your arms, especially when you're swimming.
    .neutral = So far it can stay. But it has won prizes for its coat.
wrongturn-goods-moustache = This is a wild moustache, caught this morning.
    .name = A wild moustache
    .good = Whoever wears it is believed. I sold the river to the fish in it, and they're delighted.
    .bad = It finds its own food, mostly on the way to your mouth, and in autumn it migrates. You'll see the world!
    .neutral = It sleeps all day and all night. Such a gloss, though.
wrongturn-goods-stairs = I have the top three steps of a staircase.
    .name = The top three steps of a staircase
    .good = Put them down anywhere and you're at the top: of the tower, the mountain, your profession.
    .bad = There's always one fewer than you expect, which keeps the mind young. And they creak your name to the guards.
    .neutral = You mustn't stand on them. That's real walnut.

wrongturn-aside-1 = The guarantee is one word long, and the word is “{ $one }”.
wrongturn-aside-2 = If anything goes wrong, shout “{ $one }”. It won't help, but we'll know it's you.
wrongturn-aside-3 = The last owner left a review. It says “{ $one }”, and then the pen trails off.
wrongturn-aside-4 = I asked the oracle about it, and she said “{ $one }” and took the week off.
wrongturn-aside-5 = Say “{ $one }” at the till and you get a second receipt free.
wrongturn-aside-6 = Ignore the label that says “{ $one }”. That's my lunch.
wrongturn-aside-7 = You have my word. My word is “{ $one }”, and I'll want it back.
wrongturn-aside-8 = It all comes from the old family firm, “{ $one } & Daughters”.
wrongturn-aside-9 = The Queen herself took one look and said “{ $one }”, which from her is a lot.
wrongturn-aside-10 = In the trade we call a deal like this “{ $one }”. Nobody remembers why.
wrongturn-aside-11 = I swear it on my tattoo, which was meant to say “Honesty” and says “{ $one }”.
wrongturn-aside-12 = Complaints go to the well. Lean right in and ask for “{ $one }”.
wrongturn-aside-13 = Never say “{ $one }” near the stock. Oh no. Stand very still.
wrongturn-aside-14 = Our slogan is “{ $one }”. We paid by the word.
wrongturn-aside-15 = The inspector gave us a grade never seen before or since: “{ $one }”.
wrongturn-aside-16 = Sign here, with a false name. Most people put “{ $one }”.

wrongturn-double-aside-1 = The instructions have two steps: “{ $one }” and, if it's still moving, “{ $two }”.
wrongturn-double-aside-2 = The box says “{ $one }” on the outside and “{ $two }” on the inside, in scratches.
wrongturn-double-aside-3 = My grandfather's last words were “{ $one }” and “{ $two }”, and I run the shop by them.
wrongturn-double-aside-4 = Delivery is by donkey. Say “{ $one }” for go and “{ $two }” for please.
wrongturn-double-aside-5 = We do two kinds of wrapping, “{ $one }” and “{ $two }”. Both are a sack.
wrongturn-double-aside-6 = The password was “{ $one }” until the incident. Now it's “{ $two }”.
wrongturn-double-aside-7 = My parrot does the accounts, and this year's figures are “{ $one }” and “{ $two }”.
wrongturn-double-aside-8 = On a scale from “{ $one }” to “{ $two }”, I think we both know where this stands.
wrongturn-double-aside-9 = The prophecy clearly says “{ $one }”, or, if you move the crumb, “{ $two }”.
wrongturn-double-aside-10 = Two wizards have been asking after it, under the names “{ $one }” and “{ $two }”, so be quick.
wrongturn-double-aside-11 = The small print only says “{ $one }”. The smaller print says “{ $two }”.
wrongturn-double-aside-12 = You may know our jingle: “{ $one }, { $two }, no refunds, tra-la.”
wrongturn-double-aside-13 = Our family motto is “{ $one }”. It was “{ $two }”, but we lost that at cards.
wrongturn-double-aside-14 = To seal a bargain here, I say “{ $one }”, you say “{ $two }”, and we both face the pond.
wrongturn-double-aside-15 = The critics are divided. One wrote “{ $one }”, and the other wrote “{ $two }” and moved away.
wrongturn-double-aside-16 = Pay today or my lawyers will call. They answer to “{ $one }” and “{ $two }”, and they're ferrets.
wrongturn-double-aside-17 = The whole story is in my memoirs, “{ $one }”, and the disappointing sequel, “{ $two }”.
wrongturn-double-aside-18 = Join the loyalty scheme! You start at the rank of “{ $one }”, and in thirty years you could make “{ $two }”.
wrongturn-double-aside-19 = I tried selling this under the name “{ $one }”, then “{ $two }”. Today I'm trying the truth.
wrongturn-double-aside-20 = We held a séance to ask the maker. We got “{ $one }”, “{ $two }” and a bill.
wrongturn-double-aside-21 = The insurance covers two events, listed as “{ $one }” and “{ $two }”, provided they happen together.
wrongturn-double-aside-22 = The certificate is in Elvish, where “{ $one }” means genuine and “{ $two }” means more or less.
wrongturn-double-aside-23 = It came on a ship called “{ $one }”. Well, on part of it. The rest is now a pub called “{ $two }”.
wrongturn-double-aside-24 = There's a free lever, marked “{ $one }” at one end and “{ $two }” at the other. Leave it in the middle.

wrongturn-word-purple = purple
wrongturn-word-yellow = yellow
wrongturn-word-green = green

wrongturn-word-ladder = ladder
wrongturn-word-staircase = staircase
wrongturn-word-escalator = escalator

wrongturn-word-spoon = spoon
wrongturn-word-fork = fork
wrongturn-word-knife = knife

wrongturn-word-pillow = pillow
wrongturn-word-blanket = blanket
wrongturn-word-mattress = mattress

wrongturn-word-onion = onion
wrongturn-word-carrot = carrot
wrongturn-word-cabbage = cabbage

wrongturn-word-bucket = bucket
wrongturn-word-mop = mop
wrongturn-word-broom = broom

wrongturn-word-feather = feather
wrongturn-word-beak = beak
wrongturn-word-nest = nest

wrongturn-word-window = window
wrongturn-word-door = door
wrongturn-word-roof = roof

wrongturn-word-candle = candle
wrongturn-word-lamp = lamp
wrongturn-word-torch = torch

wrongturn-word-button = button
wrongturn-word-zip = zip
wrongturn-word-buckle = buckle

wrongturn-word-trumpet = trumpet
wrongturn-word-violin = violin
wrongturn-word-drum = drum

wrongturn-word-carpet = carpet
wrongturn-word-curtain = curtain
wrongturn-word-sofa = sofa

wrongturn-word-puddle = puddle
wrongturn-word-umbrella = umbrella
wrongturn-word-rain = rain

wrongturn-word-biscuit = biscuit
wrongturn-word-cake = cake
wrongturn-word-pudding = pudding

wrongturn-word-mirror = mirror
wrongturn-word-comb = comb
wrongturn-word-hairbrush = hairbrush

wrongturn-word-banana = banana
wrongturn-word-cherry = cherry
wrongturn-word-lemon = lemon

wrongturn-word-elbow = elbow
wrongturn-word-knee = knee
wrongturn-word-ankle = ankle

wrongturn-word-monday = Monday
wrongturn-word-thursday = Thursday
wrongturn-word-sunday = Sunday

wrongturn-word-nephew = nephew
wrongturn-word-cousin = cousin
wrongturn-word-grandmother = grandmother

wrongturn-word-hammer = hammer
wrongturn-word-pliers = pliers
wrongturn-word-screwdriver = screwdriver

wrongturn-word-sandal = sandal
wrongturn-word-boot = boot
wrongturn-word-slipper = slipper

wrongturn-word-moon = moon
wrongturn-word-comet = comet
wrongturn-word-planet = planet

wrongturn-word-wasp = wasp
wrongturn-word-beetle = beetle
wrongturn-word-moth = moth

wrongturn-word-shark = shark
wrongturn-word-herring = herring
wrongturn-word-octopus = octopus

wrongturn-word-cow = cow
wrongturn-word-sheep = sheep
wrongturn-word-goat = goat

wrongturn-word-giraffe = giraffe
wrongturn-word-zebra = zebra
wrongturn-word-elephant = elephant

wrongturn-word-tulip = tulip
wrongturn-word-daisy = daisy
wrongturn-word-rose = rose

wrongturn-word-oak = oak
wrongturn-word-willow = willow
wrongturn-word-pine = pine

wrongturn-word-coffee = coffee
wrongturn-word-tea = tea
wrongturn-word-lemonade = lemonade

wrongturn-word-pepper = pepper
wrongturn-word-cinnamon = cinnamon
wrongturn-word-ginger = ginger

wrongturn-word-triangle = triangle
wrongturn-word-circle = circle
wrongturn-word-square = square

wrongturn-word-seven = seven
wrongturn-word-twelve = twelve
wrongturn-word-forty = forty

wrongturn-word-north = north
wrongturn-word-south = south
wrongturn-word-west = west

wrongturn-word-winter = winter
wrongturn-word-summer = summer
wrongturn-word-autumn = autumn

wrongturn-word-tango = tango
wrongturn-word-waltz = waltz
wrongturn-word-polka = polka

wrongturn-word-tennis = tennis
wrongturn-word-golf = golf
wrongturn-word-football = football

wrongturn-word-bicycle = bicycle
wrongturn-word-tractor = tractor
wrongturn-word-bus = bus

wrongturn-word-anchor = anchor
wrongturn-word-sail = sail
wrongturn-word-mast = mast

wrongturn-word-pencil = pencil
wrongturn-word-ink = ink
wrongturn-word-paper = paper

wrongturn-word-dentist = dentist
wrongturn-word-plumber = plumber
wrongturn-word-accountant = accountant

wrongturn-word-prince = prince
wrongturn-word-duchess = duchess
wrongturn-word-emperor = emperor

wrongturn-word-werewolf = werewolf
wrongturn-word-vampire = vampire
wrongturn-word-zombie = zombie

wrongturn-word-copper = copper
wrongturn-word-silver = silver
wrongturn-word-iron = iron

wrongturn-word-sneeze = sneeze
wrongturn-word-hiccup = hiccup
wrongturn-word-cough = cough

wrongturn-word-jealous = jealous
wrongturn-word-grumpy = grumpy
wrongturn-word-cheerful = cheerful

wrongturn-word-whisper = whisper
wrongturn-word-mumble = mumble
wrongturn-word-scream = scream

wrongturn-word-sideburns = sideburns
wrongturn-word-beard = beard
wrongturn-word-eyebrow = eyebrow

wrongturn-word-butter = butter
wrongturn-word-cream = cream
wrongturn-word-yoghurt = yoghurt

wrongturn-word-soap = soap
wrongturn-word-towel = towel
wrongturn-word-shampoo = shampoo

wrongturn-word-necklace = necklace
wrongturn-word-bracelet = bracelet
wrongturn-word-earring = earring

wrongturn-word-mountain = mountain
wrongturn-word-valley = valley
wrongturn-word-volcano = volcano

wrongturn-word-chess = chess
wrongturn-word-dominoes = dominoes
wrongturn-word-poker = poker

wrongturn-word-sticky = sticky
wrongturn-word-slippery = slippery
wrongturn-word-slimy = slimy

wrongturn-word-clown = clown
wrongturn-word-juggler = juggler
wrongturn-word-acrobat = acrobat
