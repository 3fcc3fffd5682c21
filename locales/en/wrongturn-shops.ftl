# The shops that computer sellers keep. The value is the secret word, which the rest must never say. `also` lists the other guesses that count.

wrongturn-shop-onion = onion
    .place = Mother Pell wears nine thin brown coats, one over another. Nothing is wrong, she says. Everyone in the shop is like this.
    .goods = the Ninefold Cloak
    .good = Cut through it and there is another underneath. Your enemies will be sobbing before they reach you.
    .bad = People stand well back from you, for days. Think of the elbow room!
    .useless = It rustles. Bits of it come off and blow about. Very autumnal.
    .clue-1 = She is much sweeter after half an hour in a pan with some butter.
    .clue-2 = She rinses the knife, dabs her eyes, and offers you a ring. It is battered.
    .also = shallot

wrongturn-shop-snail = snail
    .place = Mr Ambleside set off to answer the bell on Tuesday, and here he is. The floor gleams wherever he has been.
    .goods = the Boots of Eventually
    .good = Up walls, across ceilings, over the edge of a razor. Nobody has ever fallen off in these.
    .bad = You will never again arrive while the battle is still going on.
    .useless = They leave a lovely shine on the road. It shows where you were.
    .clue-1 = He screams when you ask him to pass the salt.
    .clue-2 = Startled, he pulls in his eyes and withdraws into the spiral house on his back.
    .also = slug

wrongturn-shop-candle = candle
    .place = Sister Agnes is bright, but she works late and it is using her up. She is brought out for dinners and emergencies.
    .goods = the Vigil Hat
    .good = It will see you through any dungeon, and makes anybody look ten years younger.
    .bad = It gives out at the exact moment when you hear a noise. Spares you the sight!
    .useless = It smells faintly of vanilla. Somebody's aunt gave it to them.
    .clue-1 = She has forty small nieces, who all work one night a year on a cake.
    .clue-2 = She says good night, licks two fingers, and pinches the top of her own head.
    .also = taper, wax

wrongturn-shop-mirror = mirror
    .place = The shop is exactly as big again as it looks from outside. The keeper is left-handed, and has had just the same sort of day as you.
    .goods = the Likewise Shield
    .good = Whatever they throw at you, they get at the same moment. Ask any gorgon.
    .bad = Drop it once, and you know what the next seven years will be like. Certainty!
    .useless = You look at it, and there is somebody nice. That is all, really.
    .clue-1 = The sign over the door reads POHS.
    .clue-2 = You breathe on the keeper, who mists over. Vampires say that nobody works here.
    .also = reflection, looking glass

wrongturn-shop-honey = honey
    .place = Mr Ambrose is terribly sweet, and slow to get going on cold mornings. You shook his hand a minute ago, and you are still shaking it.
    .goods = the Lingering Gauntlets
    .good = You will never drop anything again, and they keep for years.
    .bad = They get on your sleeve, then in your hair, and then you make lots of tiny friends.
    .useless = They catch the light nicely, on a shelf.
    .clue-1 = He recommends himself with hot lemon, for a cough.
    .clue-2 = He is the life's work of fifty thousand sisters, who are humming in the back room.
    .also = syrup

wrongturn-shop-ice = ice
    .place = Madam Glace receives you without warmth. Nine tenths of her is below the counter. You arrive at it faster than you meant to.
    .goods = the Clear Blade
    .good = You can hardly see it, it stops any swelling, and afterwards there is no evidence at all.
    .bad = By noon it will have made itself much lighter to carry, and you will have something to drink.
    .useless = It clinks pleasantly.
    .clue-1 = It takes a joke or two to break her, at parties.
    .clue-2 = Her children are all small cubes, and live in a tray.
    .also = frost, ice cube

wrongturn-shop-moth = moth
    .place = The shop opens only at night. Old Dusty wears a fur collar, and keeps losing the thread of the talk to gaze at your lantern.
    .goods = the Grey Mantle
    .good = Silent flight, and on a tree trunk you simply vanish.
    .bad = You will always know where the nearest fire is. You will be in it.
    .useless = It leaves a soft powder on things. Some people like that.
    .clue-1 = He asks whether you are going to finish that jumper.
    .clue-2 = His cousin works days, wears bright colours and gets all the poems.
    .also = moths

wrongturn-shop-clock = clock
    .place = Mr Tolliver has a round white face and one arm longer than the other. He goes over the same ground twice a day.
    .goods = the Punctual Helm
    .good = You will strike first, and then again, and then up to twelve times.
    .bad = It wakes you every quarter of an hour, and any dragon nearby. Nobody oversleeps!
    .useless = It does not go, but it is right twice a day.
    .clue-1 = He gets slower and slower, until his wife winds him up.
    .clue-2 = A small wooden bird comes out of his forehead, and says that it is three.
    .also = watch, clockwork

wrongturn-shop-sheep = sheep
    .place = There are forty keepers, and they all think whatever the first one thinks. You try to count them, and wake up on the floor.
    .goods = the Coat of the Multitude
    .good = Warm when wet, grows back every year, and no enemy can tell which one is you.
    .bad = If anyone jumps off a cliff, you will be right behind them. Such loyalty!
    .useless = It makes you look about twice as wide, and rather mild.
    .clue-1 = A dog looks in, and the whole staff moves to the other corner.
    .clue-2 = One of them is black, and the family does not talk about him. "Baa," he says.
    .also = lamb, ewe, ram

wrongturn-shop-ghost = ghost
    .place = Lady Anne has run this shop for three hundred years, and will go when one last thing is settled. It is chilly just where she stands.
    .goods = the Late Lord's Nightshirt
    .good = Walls, doors, swords: none of them need concern you again.
    .bad = There is one small thing that you must do first, and you only have to do it once.
    .useless = It moans a little, and sometimes moves a vase.
    .clue-1 = She tries to take your money, and it falls through her hand.
    .clue-2 = She has put a sheet over her head, with two holes in it. "Boo," she explains.
    .also = spirit, phantom, spectre

wrongturn-shop-cheese = cheese
    .place = The shop is in a cave, and Mr Rind has been lying on a shelf there for two years. He says that he is only now becoming interesting.
    .goods = the Wheel of Maturity
    .good = It stops an axe, rolls downhill faster than a horse, and feeds an army.
    .bad = You will never be ambushed. Nothing can get close enough.
    .useless = The holes are the best part, and they are included free.
    .clue-1 = The veins on his nose are blue, and the mice adore him.
    .clue-2 = He started out as milk. People say his name when pictures are taken.
    .also = cheddar, brie

wrongturn-shop-umbrella = umbrella
    .place = Miss Gamp is all ribs and black silk. She will not open up indoors, and somebody has left her on a coach again.
    .goods = the Folding Roof
    .good = Whatever falls on you, arrows or boiling oil, runs off the edge onto someone else.
    .bad = In a high wind it turns into a sort of bowl. Two things for the price of one!
    .useless = So long as you carry it, it will not be needed.
    .clue-1 = She stands dripping in a pot by the door, with her one hooked foot in the air.
    .clue-2 = She only goes out when it rains, and two can fit under her if they are in love.
    .also = parasol, brolly

wrongturn-shop-spider = spider
    .place = Widow Tarant asks you into her parlour. She is knitting, pouring tea and counting change, and she felt you arrive.
    .goods = the Ever-Ready Rope
    .good = Stronger than steel, and you will never run out. Do not ask where it comes from.
    .bad = Just hang it up and wait. Dinner, guests, your own horse: it catches everything.
    .useless = It looks wonderful with dew on it.
    .clue-1 = She has had several husbands, and found them all delicious.
    .clue-2 = She needs four pairs of shoes, and cannot get out of the bath.
    .also = cobweb, web

wrongturn-shop-egg = egg
    .place = Mr Benson is bald, smooth and nervous. He asks you not to make sudden movements. His cousin was dropped once, and it took ages to clear up.
    .goods = the Seamless Armour
    .good = No joins, no gaps, and whatever is inside stays perfectly fresh.
    .bad = The first knock lets you straight out. No fiddling with buckles!
    .useless = You can paint a face on it.
    .clue-1 = He lives with eleven brothers in a cardboard box. After ten minutes in the bath he is quite hard.
    .clue-2 = He and the hen have never settled which of them came first.
    .also = eggs

wrongturn-shop-volcano = volcano
    .place = Old Mrs Crump has been quiet for years, and the neighbours have got careless. She keeps it all inside. Something shifts when you mention the price.
    .goods = the Hat of Last Resort
    .good = Take it off, and there is no more enemy, no more castle and no more argument.
    .bad = It goes off by itself, so that is one less thing to remember.
    .useless = It has not worked for ages, but people still come to look.
    .clue-1 = Her last customers are still here, in grey, in the attitudes of running.
    .clue-2 = She is cone-shaped, and something red and glowing is dribbling down her side.
    .also = lava, eruption

wrongturn-shop-balloon = balloon
    .place = Mr Montgolf is very full of himself, and has been tied to the counter. He speaks in a squeak, and asks you to leave your sword outside.
    .goods = the Lightsome Breeches
    .good = Moats, walls, mountains: you just drift over, looking festive.
    .bad = If anything sharp touches you, the whole valley will know at once.
    .useless = After three days they go wrinkly and follow you about at knee height.
    .clue-1 = He rubs his head on your sleeve, and sticks to the wall.
    .clue-2 = Someone undoes his knot, and he goes three times round the room with a rude noise.
    .also = balloons

wrongturn-shop-cat = cat
    .place = The keeper is lying on the order book. She asks to be let out, and then to be let in. She has not decided whether you exist.
    .goods = the Soft Boots
    .good = Fall from any tower and you land on your feet. You get eight more tries, too.
    .bad = They will go anywhere that you do not want them to, at four in the morning.
    .useless = They mostly stay in the box. They prefer it.
    .clue-1 = She looks you in the eye, and pushes the inkwell slowly off the counter.
    .clue-2 = She has left half a mouse on the step for you, and is purring.
    .also = kitten

wrongturn-shop-rain = rain
    .place = Mr Mizzle has set in for the day. He drums his fingers on the roof, and everybody's plans are off. The farmers say that they needed him.
    .goods = the Grey Banner
    .good = Wherever you raise it, fires go out, bowstrings go slack and deserts bloom.
    .bad = It follows you everywhere, just overhead. You will never have to wash again.
    .useless = It makes a nice sound when you are in bed.
    .clue-1 = He comes in drops, and the snails come out to meet him.
    .clue-2 = When he and the sun are both out, there is a coloured arch over the door.
    .also = drizzle, shower

wrongturn-shop-book = book
    .place = Mrs Folio has a bad spine and a leather jacket, and asks not to be judged by it. She carries on from exactly where you left her.
    .goods = the Brick of Elsewhere
    .good = Open it, and you know all that the wisest dead people knew.
    .bad = You will not be able to put it down. Not to sleep, not to fight, not for anything.
    .useless = It looks very well on a shelf. Nobody has ever got past the beginning.
    .clue-1 = She has a ribbon down her middle, and someone has folded the corner of her ear.
    .clue-2 = She was lent to a friend years ago. The library is charging by the day.
    .also = novel

wrongturn-shop-soap = soap
    .place = Mr Pruitt is a smooth customer, and hard to pin down. He does everybody's dirty work, and it is wearing him away.
    .goods = the Blameless Tabard
    .good = Whatever you have been up to, it leaves no trace.
    .bad = It only stings if it gets in your eyes, and it always does. Keeps you alert!
    .useless = It was taken from an inn, and is much too small.
    .clue-1 = He shoots out of your hand, and you have to feel about for him in the bath.
    .clue-2 = When he gets excited he foams, and bubbles drift out of the door.
    .also = suds

wrongturn-shop-moon = moon
    .place = Miss Selene is pale, and has a bad complexion. There is less of her than last week. She has never been seen from behind.
    .goods = the Silver Dish
    .good = Hold it up, and the whole sea comes when you call.
    .bad = Once a month you will feel wonderfully hairy and free. You will not remember a thing.
    .useless = It does not shine, as such. It passes on what it gets.
    .clue-1 = Dogs howl at her. A man once walked on her and left a flag.
    .clue-2 = She works nights, and goes round and round the world.
    .also = full moon, crescent

wrongturn-shop-magnet = magnet
    .place = Mr Norris has a way with him. Some cannot leave his side, some cannot be pushed into the room, and most feel nothing at all.
    .goods = the Gauntlet of Welcome
    .good = Hold it out, and the enemy's belongings begin to prefer you.
    .bad = It brings you all sorts of things that you never asked for, at speed.
    .useless = It is a souvenir of the seaside.
    .clue-1 = Float him in a basin, and he turns to face north.
    .clue-2 = He meets a knight in armour, and it takes four men to pull them apart.
    .also = magnetism

wrongturn-shop-ant = ant
    .place = The shop is run by a line of very small women, who come in by one crack and leave by another. They are carrying off your lunch, and your horse.
    .goods = the Belt of the Many
    .good = You will lift fifty times your own weight, and never want a holiday.
    .bad = You will always have company. It gets in everywhere, especially the trousers.
    .useless = It helps you to walk behind someone else.
    .clue-1 = They live in a hill, and their mother is the queen.
    .clue-2 = They have six legs each, and have never missed a picnic.
    .also = ants

wrongturn-shop-pillow = pillow
    .place = Mrs Lumley is plump, and has let herself go in the middle. Everybody leans on her. She has heard some dreadful things, and never repeats them.
    .goods = the Gentle Mace
    .good = One blow, and your foe stays down for hours and gets up liking you.
    .bad = It is so comfortable to hold that you will miss most of the battle.
    .useless = It comes with a matching one, and a frill.
    .clue-1 = She gives herself a thump, and changes her case once a week.
    .clue-2 = Children leave their teeth under her, at the head of the bed.
    .also = cushion

wrongturn-shop-lemon = lemon
    .place = Signor Amalfi is thick-skinned and sharp, and has been squeezed by everybody. When he speaks, your whole face tries to get into your mouth.
    .goods = the Zesty Dagger
    .good = It finds every little cut that your enemy has, and no sailor who carries it loses a tooth.
    .bad = It goes off sideways, straight in your eye. Nobody expects that!
    .useless = A slice of it looks nice on the side of a glass.
    .clue-1 = He is bright yellow, and always turns up with the fish.
    .clue-2 = Life once gave him to someone, who added sugar and water and opened a stall.
    .also = lime, citrus

wrongturn-shop-shadow = shadow
    .place = The keeper is lying on the floor, and has been with you since morning. At noon he was quite short. He copies you, but leaves out the details.
    .goods = the Flat Companion
    .good = It slides under any door, weighs nothing, and no blade can hurt it.
    .bad = It is always right behind you. Always. You get used to the feeling.
    .useless = It can do a rabbit, and a sort of dog.
    .clue-1 = He is sewn to your heels, and always keeps you between himself and the lamp.
    .clue-2 = He is black all over, and disappears when the sun goes in.
    .also = shade, silhouette

wrongturn-shop-tooth = tooth
    .place = Mr Stubbs has stood in the same spot since he was six, and it is a daily grind. Something is eating him, but he would rather not have it looked at.
    .goods = the Faithful Chisel
    .good = It gets through nearly anything, a bit at a time, and your first replacement is free.
    .bad = When it goes wrong it lets you know. All night, if need be.
    .useless = It came off a much larger owner. You could wear it on a string.
    .clue-1 = He has a hole in him, from toffee, and a gold crown to hide it.
    .clue-2 = He is brushed twice a day, and lives in terror of the dentist.
    .also = teeth, molar

wrongturn-shop-frog = frog
    .place = Mr Paddock has changed a great deal since he was young, and lost his tail. He is damp, he squats, and he says that he is really somebody important.
    .goods = the Spring-Heeled Waders
    .good = Twenty times your own length in one bound, by land or water.
    .bad = You will be able to catch your own meals. You will not be able to stop.
    .useless = They are green, and look well on a lily.
    .clue-1 = He breaks off to take a fly out of the air with his tongue.
    .clue-2 = He asks for a kiss, in a croak, in case you are a princess.
    .also = toad

wrongturn-shop-key = key
    .place = Miss Chubb is thin, brassy and has a lot of teeth. She was in the last place that you looked. There is only one person in the world for her.
    .goods = the Small Persuader
    .good = One turn of the wrist, and what was a wall is a way in.
    .bad = It is always perfectly safe, in your other trousers.
    .useless = Nobody knows what it is for, but you had better not throw it away.
    .clue-1 = She hangs about on a ring with her sisters, jingling. A spare one lives under the mat.
    .clue-2 = She is engaged to a lock.
    .also = keys

wrongturn-shop-salt = salt
    .place = Old Mr Brine came from the sea, and gets into everything. You would not notice him unless he was away. You are suddenly very thirsty.
    .goods = the White Pouch
    .good = A ring of it stops any demon, and whatever you pack in it keeps for ever.
    .bad = Rub it in your wounds, and you will know exactly where they all are.
    .useless = If you spill it, you can throw some over your shoulder.
    .clue-1 = He clears the frozen path just by lying on it. The slugs call him the Destroyer.
    .clue-2 = His wife is darker, and makes people sneeze. They are always passed together.
    .also = sea salt

wrongturn-shop-owl = owl
    .place = Doctor Strix is asleep when you call, and takes it badly. She follows you round the shop without moving her shoulders. She is thought to be very clever.
    .goods = the Midnight Spectacles
    .good = You will see a mouse at half a mile in the dark, and it will not hear you coming.
    .bad = After meals you bring up the bones in a neat parcel. No washing up!
    .useless = They make you look wise. It is only a look.
    .clue-1 = Whatever name you give, she asks, "Who?"
    .clue-2 = She has huge round eyes and feathers, and lives in the barn.
    .also = owls

wrongturn-shop-mushroom = mushroom
    .place = The shop was not here last night. Mr Morel stands on one leg in the damp, under a very wide hat. Most of his business is underground.
    .goods = the Spotted Cap
    .good = One nibble, and you are twice the size. It thrives on dead enemies, too.
    .bad = It is either delicious or the other one. Every meal an adventure!
    .useless = A gnome could sit on it.
    .clue-1 = His family have come up in a ring on the lawn.
    .clue-2 = He has gills but cannot swim, and is good fried on toast.
    .also = toadstool, fungus

wrongturn-shop-bell = bell
    .place = Big Tom has a wide skirt, a long tongue and a crack down one side. He is quiet until someone pulls his rope, and then the whole village gets up.
    .goods = the Bronze Bonnet
    .good = One nod, and help comes running from five miles around.
    .bad = It announces your every step. No more awkward surprises for sentries!
    .useless = It would look sweet on a cow.
    .clue-1 = He does weddings, funerals and the end of school.
    .clue-2 = He lives at the top of the church tower. "Ding," he says, and then, "dong."
    .also = bells, chime

wrongturn-shop-sock = sock
    .place = Mr Dunn had a partner once, and still hopes. He is worn thin and rather limp, and was last seen behind something.
    .goods = the Snug Scabbard
    .good = It keeps out the cold, stops all chafing, and is a fine place to hide money.
    .bad = After a week on the road it can keep watch by itself. Nothing will come near.
    .useless = You will be given another for your birthday.
    .clue-1 = Once a year he is hung by the chimney and filled with nuts.
    .clue-2 = He spends all day inside a shoe, with a toe sticking out of him.
    .also = socks, stocking

wrongturn-shop-rainbow = rainbow
    .place = Miss Hope is overdressed, and never stays long. She turns up when the worst is over, and gets all the attention.
    .goods = the Splendid Causeway
    .good = It reaches from here to the next county, and weighs nothing at all.
    .bad = It is gone in five minutes, usually when you are halfway. Nobody can follow you!
    .useless = People will point at it and say, "Oh, look."
    .clue-1 = She has a terrible stoop, and a fainter sister who stands above her, dressed the other way round.
    .clue-2 = She wears red, orange, yellow, green, blue and violet, always in that order.
    .also = rainbows

wrongturn-shop-potato = potato
    .place = Mr Dobbs is plain, lumpy and needs a wash. He has been kept in the dark for months, and has started to get ideas.
    .goods = the Humble Cannonball
    .good = Bury one, and by autumn you can supply an army.
    .bad = Leave it in your pack, and it will come out looking for you.
    .useless = It looks a bit like somebody's uncle, and has won a prize for it.
    .clue-1 = He goes to dinner in his jacket. His brothers were all mashed.
    .clue-2 = His thin, golden children are served with everything, in a paper cone.
    .also = spud

wrongturn-shop-snake = snake
    .place = Mr Coil does not shake hands. There is quite a lot more of him in the back room, and yesterday's Mr Coil is hanging, empty, over a chair.
    .goods = the Living Belt
    .good = It strikes faster than the eye, and needs feeding only once a month.
    .bad = It gives you a hug, and every time you breathe out it loves you a little more.
    .useless = It comes out of a basket, if you play the flute.
    .clue-1 = He once had a job in a garden, recommending apples.
    .clue-2 = "Yesss," he says, and tastes the air with both ends of his tongue.
    .also = serpent, viper, adder

wrongturn-shop-wind = wind
    .place = You cannot see the keeper, only what she is doing to the stock. She has come a long way from the west, and she slams every door in the place.
    .goods = the Bag of Hurry
    .good = Untie it behind any sail and you are there by teatime. It will also flatten a barn.
    .bad = It takes your hat, your map and your words clean away. Travel light!
    .useless = It makes your cloak look heroic, on a cliff.
    .clue-1 = She turns the mill for a living, and the cock on the steeple always points at her.
    .clue-2 = She howls in the chimney, and children fly kites on her.
    .also = breeze, gale

wrongturn-shop-bread = bread
    .place = Mr Cobb was knocked about a good deal when young, but he rose. He is crusty, and soft inside. By Thursday he will be fit only for ducks.
    .goods = the Long Staff of Life
    .good = Break it with any enemy, and you are friends. It will keep you going for ever.
    .bad = It drops a trail behind you that anyone can follow, if the birds do not get there first.
    .useless = It always lands on the buttered side, which is interesting.
    .clue-1 = He gets up at four, and spends an hour in the oven.
    .clue-2 = He comes in slices, and two of them make a sandwich.
    .also = loaf, toast

wrongturn-shop-ladder = ladder
    .place = Long Meg is leaning on the wall, and needs someone to hold her feet. She takes things one step at a time. People go round her rather than under.
    .goods = the Portable Upstairs
    .good = No castle wall is any use against it, and it rescues kittens.
    .bad = One push from the top, and you get a marvellous view of the sky.
    .useless = Turn round with it on your shoulder. It always gets a laugh.
    .clue-1 = She goes about with window cleaners and firemen.
    .clue-2 = She is two long poles, with a lot of short ones between.
    .also = stepladder, rung

wrongturn-shop-bat = bat
    .place = Mr Vesper keeps odd hours, and lodges in the roof with a great many relations. The landlord is not allowed to do anything about it.
    .goods = the Evening Cape
    .good = You can go anywhere in the dark, and never bump into the furniture.
    .bad = Whenever you enter a room, somebody will scream and fetch a broom. Such a welcome!
    .useless = It folds up very small, and does nothing all winter.
    .clue-1 = He lives in the belfry, and is the only one of his furry family who can fly.
    .clue-2 = A certain count turns into him, to get in at windows.
    .also = bats

wrongturn-shop-glue = glue
    .place = Mr Tack has become very attached to his chair, his cup and the cat. He asks you to hold him firmly for thirty seconds.
    .goods = the Pot of Togetherness
    .good = Swords, bridges, broken alliances: whatever it mends is stronger than new.
    .bad = You will never lose it. Or the lid. Or whatever you touch next.
    .useless = Let it dry on your fingers, and you can peel it off like skin.
    .clue-1 = His grandfather was a horse. Children use him with scissors and paper.
    .clue-2 = He comes in a tube, and sticks anything but the two things that you wanted.
    .also = paste, adhesive

wrongturn-shop-crown = crown
    .place = Old Regalia has been in the same family for centuries, apart from some unpleasantness. He has a number of points, and likes to be on top of things.
    .goods = the Heavy Hat
    .good = Put it on, and everyone has to do as you say.
    .bad = Your relatives will take such an interest in your health.
    .useless = It is paper. It came out of a cake.
    .clue-1 = He is gold, with jewels, and spends most of the year on a cushion in a tower.
    .clue-2 = An archbishop lowers him onto the head of each new king.
    .also = tiara, coronet

wrongturn-shop-cloud = cloud
    .place = Mrs Hadley is vague, and was only passing. She has put on a good deal since this morning, and people are starting to look at her anxiously.
    .goods = the Wandering Mattress
    .good = It crosses any border, and can hide an entire army.
    .bad = It looks perfectly solid, right up until you sit on it.
    .useless = It hangs about, and slightly spoils a picnic.
    .clue-1 = When she is upset she turns grey, and gets in front of the sun.
    .clue-2 = She is white and fluffy, lives in the sky, and angels sit on her.
    .also = clouds

wrongturn-shop-needle = needle
    .place = Miss Sharp is very thin and has one eye. She is in and out all day, with something long trailing behind her, and she comes straight to the point.
    .goods = the Smallest Sword
    .good = It slips through any armour, and closes the wound afterwards.
    .bad = Put it down anywhere, and you will find it again the moment that you sit.
    .useless = A camel can look at it, and think.
    .clue-1 = She was once lost in a haystack.
    .clue-2 = She is married to a thread, and only the thimble is not afraid of her.
    .also = pin, sewing needle

wrongturn-shop-pig = pig
    .place = Mr Barnaby has been lying down since lunch, which was yours. His landlord keeps telling him how well he looks, and he is touched.
    .goods = the Country Waistcoat
    .good = In this you can live on anything, sleep anywhere and outwit a dog.
    .bad = It makes you enormously popular, shortly before a feast.
    .useless = It once came second at a show.
    .clue-1 = His two brothers built their shops of straw and sticks.
    .clue-2 = He has a curly tail, and goes very quiet when you mention bacon.
    .also = hog, swine, piglet

wrongturn-shop-map = map
    .place = Mr Ordway knows everything, and some of it is still true. He is going at the creases. Couples have terrible rows over him.
    .goods = the Pocket Counsellor
    .good = One look, and you know what is coming and how to get round it.
    .bad = It was made by someone who had only been told about it. Every day a surprise!
    .useless = It looks very distinguished on a wall.
    .clue-1 = He keeps north at the top, and his legend in one corner.
    .clue-2 = Pirates draw a cross on him, to show where to dig.
    .also = chart, atlas

wrongturn-shop-sand = sand
    .place = The keeper used to be a mountain, but he has been worn down. He is in your boots already, and your lunch, and he is running out.
    .goods = the Pocket Castle
    .good = It goes up in five minutes, with a bucket, and a handful in the eyes stops any giant.
    .bad = The more you struggle, the deeper you go. It teaches you to relax.
    .useless = You can write your name in it, until the tide comes.
    .clue-1 = He tells the time by falling through a narrow glass.
    .clue-2 = He has a place at the beach, and owns most of the desert, grain by grain.
    .also = dune, dunes

wrongturn-shop-tea = tea
    .place = Mrs Dilys is warm, and stronger than she was when you came in. She is sent for whenever there is bad news. Left alone, she turns bitter.
    .goods = the Flask of Fortitude
    .good = Shipwreck, siege or heartbreak: five minutes with this, and you can face it.
    .bad = Soon you will not be able to start a battle without it. Something to get up for!
    .useless = It leaves a ring on the table.
    .clue-1 = She came from China, and now lives in a little bag on a string.
    .clue-2 = She asks whether you take her with milk, and looks down on coffee.
    .also = teapot, cup of tea

wrongturn-shop-thunder = thunder
    .place = Mr Donner always arrives a few seconds after his flashy wife. You can hear him moving furniture upstairs. The dog is under the bed.
    .goods = the Rolling Drum
    .good = One beat, and armies ten miles off throw themselves flat.
    .bad = It tells everyone exactly where you have just been. They only have to count.
    .useless = It is all noise. It has never actually hit anything.
    .clue-1 = He grumbles round the hills on hot evenings, and then claps, once.
    .clue-2 = His wife is called Lightning.
    .also = thunderstorm, thunderclap

wrongturn-shop-banana = banana
    .place = Mr Lindo came over by boat with all his family, and was at his best for one afternoon. He has been going soft ever since.
    .goods = the Traveller's Friend
    .good = It comes in its own scabbard, and is good for ten more miles.
    .bad = Forget it at the bottom of your pack, and it will become part of everything that you own.
    .useless = You can wear it on a hat, at carnivals.
    .clue-1 = He undresses from the top, in three long strips.
    .clue-2 = He is yellow, and the monkeys are always asking for him.
    .also = plantain

wrongturn-shop-bone = bone
    .place = Mr Marrow is dry, white and very well connected: to the next fellow, and he to the next. He has been holding someone up for years, and never been seen.
    .goods = the Knitting Club
    .good = Light as wood, strong as stone, and if it snaps it mends itself in six weeks.
    .bad = It aches before rain, and during, and after. You will always know!
    .useless = There is a funny one, but nobody laughs.
    .clue-1 = The dog keeps burying him in the garden.
    .clue-2 = He has two hundred and five relations, and two of them lie crossed on a pirate's flag.
    .also = bones, skeleton

wrongturn-shop-chimney = chimney
    .place = Mr Stack is tall, and lives on the roof. He has smoked all his life, and draws well. Once a year someone puts a brush up him.
    .goods = the Upright Tunnel
    .good = A way into every house in the kingdom, and nobody ever locks it.
    .bad = You come out black from head to foot, and only slightly on fire.
    .useless = A stork might nest on it.
    .clue-1 = He is made of brick, wears a pot on his head, and has his feet in the hearth.
    .clue-2 = A fat man in red comes down him every December.
    .also = flue, smokestack

wrongturn-shop-fish = fish
    .place = Mr Lowe is cold, and does not blink. He has nothing to say, and his handshake is best forgotten. People wait all day to catch him in.
    .goods = the Glistening Mail
    .good = Nobody can keep hold of you, and moats are no trouble at all.
    .bad = After three days, everyone will know that you are staying.
    .useless = It is restful to watch, in a waiting room.
    .clue-1 = He opens and shuts his mouth, and cannot resist a worm on a hook.
    .clue-2 = He has gills, and comes with chips.
    .also = goldfish, trout

wrongturn-shop-wheel = wheel
    .place = Mr Felloe has been going round all day, and says that things will come full circle. People keep inventing him. He squeaks until he is given something.
    .goods = the Endless Foot
    .good = Put one at each corner of anything, and a child can move it.
    .bad = Downhill it is faster than you could possibly want.
    .useless = It is a fifth one.
    .clue-1 = He has a lot of spokes, and leaves a rut.
    .clue-2 = He works under a cart with three others, on the end of an axle.
    .also = wheels, tyre

wrongturn-shop-snow = snow
    .place = Miss Neve came in the night without a sound, and has settled. Everything looks cleaner, and the school is shut. By Friday she will be grey.
    .goods = the White Blanket
    .good = It hides any army, shows you every enemy's tracks, and you can build a house of it.
    .bad = Shout once, and the whole mountainside comes down to meet you.
    .useless = No two bits are alike, if you look very closely. Oh, it has gone.
    .clue-1 = Children roll her into balls, and throw her at each other.
    .clue-2 = Her husband has a carrot for a nose, and dreads the spring.
    .also = snowflake, snowman

wrongturn-shop-garlic = garlic
    .place = Monsieur Gaston is small, and a little of him goes a long way. He is asked to all the best dinners, and regretted in the morning.
    .goods = the Peasant's Necklace
    .good = No plague, no midge and no ambush will come within a mile.
    .bad = You will always get a seat to yourself on the coach.
    .useless = It looks rustic, hung in a kitchen.
    .clue-1 = He is at his best crushed, with butter, on bread.
    .clue-2 = He is one head with a dozen cloves, and the vampire next door has moved away.
    .also = garlic clove

wrongturn-shop-dream = dream
    .place = The shop is also your old school, and the keeper is your aunt, although she is a horse. This seems perfectly reasonable. You have no trousers on.
    .goods = the Sword That Is Somehow a Staircase
    .good = With this you can fly. You always could. You just lean forward.
    .bad = When something chases you, your legs go lovely and slow.
    .useless = It will seem very important until breakfast, and then nobody will want to hear about it.
    .clue-1 = You pinch yourself, and she begs you not to.
    .clue-2 = She only opens while you are asleep, and hopes that one day she will come true.
    .also = dreams, nightmare

wrongturn-shop-apple = apple
    .place = Old Mrs Hale has a fine colour, and bruises easily. She comes from a good branch of the family, and has a small lodger.
    .goods = the Wholesome Orb
    .good = Keep it in a cool loft, and it will see you through a winter's siege.
    .bad = One side has been prepared specially, by somebody's stepmother.
    .useless = Rub it on your sleeve, and it looks well in a painting.
    .clue-1 = Her sisters went into cider, and one into a pie.
    .clue-2 = A snake once recommended her to a couple in a garden.
    .also = apples

wrongturn-shop-tortoise = tortoise
    .place = Old Mr Galap knew your great-grandfather. He has never left home, although he has travelled. He is still finishing a lettuce leaf from the morning.
    .goods = the Domed Breastplate
    .good = Nothing gets through it, and people who wear it live to two hundred.
    .bad = If you fall on your back, you get a long, long look at the sky.
    .useless = From October to April it stays in a box of straw.
    .clue-1 = Alarmed, he pulls in his head and all four legs.
    .clue-2 = He once won a race against a hare, and mentions it often.
    .also = turtle

wrongturn-shop-echo = echo
    .place = The shop is very large and has nothing in it. The keeper is some way off, and agrees with the end of everything that you say.
    .goods = the Horn of Second Thoughts
    .good = Blow it once, and the enemy hears an army on every side.
    .bad = Whatever you whisper, everyone gets three more chances to hear.
    .useless = It says hello, if you do.
    .clue-1 = "Is anyone here?" you call. "Here," she says. "Here. Here."
    .clue-2 = She lives in canyons and wells, and is only your own voice coming back.
    .also = echoes
