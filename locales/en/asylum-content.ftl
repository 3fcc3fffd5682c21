### What Asylum brings to a story. Games store these by id, so an id never changes.

## Convicts for the practice table

asylum-practice-first = Knuckles
asylum-practice-second = The Countess
asylum-practice-third = Magpie

## Omens, at the start of a round

asylum-omen-1 = Ash falls all night, and fills in yesterday's footprints.
asylum-omen-2 = The mountain clears its throat.
asylum-omen-3 = There is one more cooking fire in the ruins than there was last night.
asylum-omen-4 = The gulls have moved inland. They know something about the tide.
asylum-omen-5 = Somebody has been through the camp and taken nothing, which is worse.
asylum-omen-6 = The spring runs warm today, and tastes of coins.
asylum-omen-7 = A bell rings somewhere under the hill. There is no bell on the island.
asylum-omen-8 = Fog comes in so thick that every voice seems to be just behind you.
asylum-omen-9 = The old hands have started picking out which boots they would like.
asylum-omen-sail = A sail stands on the horizon, no bigger than a tooth.
asylum-omen-oars = Oars, out in the murk. Whatever you mean to do, do it now.
asylum-omen-late-1 = Morning comes up brown. The boatman has moved the boat a little farther from the heat.
asylum-omen-late-2 = There is no morning. The ruins are gone, and what is left of the island is mostly beach.
asylum-omen-late-3 = The sea steams. The boatman knocks out his pipe, and unties the rope.
asylum-omen-late-4 = One strip of sand is left, about as long as a boat.

## The mountain, at the end of each round once the boat is in

asylum-eruption-1 = The summit splits with a sound like a door, and it begins to rain stones.
asylum-eruption-2 = Fire comes down the Stair of Tallies, one step at a time, and takes the high ground.
asylum-eruption-3 = The columns go over like skittles. There is fire on three sides now, and the sea on the fourth.
asylum-eruption-4 = The mountain leans over the beach, to see who is left.

## Inspire me: places

asylum-ideas-places = Place:
asylum-idea-the-landing = The Landing
    .text = Black sand, and a line of boots above the tide mark, set out in pairs by size.
asylum-idea-the-drowned-forum = The Drowned Forum
    .text = At low water you can walk between the columns. The tide comes back without hurrying, from every side.
asylum-idea-the-stair-of-tallies = The Stair of Tallies
    .text = Each step is scratched with somebody's count of days. The higher you climb, the shorter the counts.
asylum-idea-the-glass-field = The Glass Field
    .text = The mountain poured this out in a single night. It rings underfoot, and tells everyone where you are.
asylum-idea-the-cistern = The Cistern
    .text = The only sweet water on this side of the island. One ladder leads down, and it can be pulled up.
asylum-idea-the-hall-of-turned-faces = The Hall of Turned Faces
    .text = Two hundred statues, and someone has gone to the trouble of turning every one to the wall.
asylum-idea-the-governors-house = The Governor's House
    .text = The table is still laid for the first governor's first dinner. Nothing else on the island is dusted.
asylum-idea-the-sulphur-gardens = The Sulphur Gardens
    .text = Yellow crystals grow in neat beds where the roses were. The birds that land here stay.
asylum-idea-the-raft-yard = The Raft Yard
    .text = Eleven rafts, none finished. Each builder had help until it was nearly big enough for two.
asylum-idea-the-whispering-baths = The Whispering Baths
    .text = A word said in any room can be heard in one other. Nobody has found out which.
asylum-idea-the-signal-tower = The Signal Tower
    .text = From the top you can see the mainland's lamps. The rail is worn smooth on that side.
asylum-idea-the-ash-orchard = The Ash Orchard
    .text = Grey trees, grey grass, and one red apple that is obviously bait.
asylum-idea-the-theatre = The Theatre
    .text = Stone seats for five thousand. When you step on to the stage, somebody claps.
asylum-idea-the-lava-tubes = The Lava Tubes
    .text = Round, warm and perfectly dark. The draught goes in and out.
asylum-idea-the-truce-stone = The Truce Stone
    .text = No one may be harmed while touching it. It has room for three hands.
asylum-idea-the-wreck-of-the-clemency = The Wreck of the Clemency
    .text = A prison ship on its side in the shallows. The cells are the safest beds on the island, since they lock.
asylum-idea-the-broken-aqueduct = The Broken Aqueduct
    .text = A road through the sky, one pace wide, that stops over nothing in particular.
asylum-idea-the-night-market = The Night Market
    .text = The old hands trade here by the glow of the crater. Today a fish-hook costs one name.
asylum-idea-the-empty-tombs = The Empty Tombs
    .text = The ancients cut them, and left before they were needed. One has been swept, and given a pillow.
asylum-idea-the-craters-lip = The Crater's Lip
    .text = The whole island lies below you like a plan. So does everyone who is climbing up.

## Inspire me: killers, who are in asylum-killers.ftl

asylum-ideas-killers = Killer:

## Inspire me: weapons

asylum-ideas-weapons = Weapon:
asylum-idea-an-obsidian-knife = An Obsidian Knife
    .text = The mountain makes them by the thousand. It is the only thing it gives away.
asylum-idea-a-ball-and-chain = A Ball and Chain
    .text = Somebody got out of it. Now it is on your side.
asylum-idea-a-broken-oar = A Broken Oar
    .text = From the only boat that ever tried to take two.
asylum-idea-a-sling = A Sling
    .text = Cut from a pardon that arrived too late. The vellum is excellent.
asylum-idea-a-bronze-door = A Bronze Door
    .text = Off a small temple. Heavy, green, and just about a shield.
asylum-idea-a-pot-of-embers = A Pot of Embers
    .text = Swing it fast enough and nobody comes near, including your friends.
asylum-idea-a-fishing-net = A Fishing Net
    .text = Mended many times, and never once wet.
asylum-idea-the-surgeons-handbook = The Surgeon's Handbook
    .text = Read backwards, it is quite a different book.
asylum-idea-a-mutineers-cutlass = A Mutineer's Cutlass
    .text = The blade is engraved with a promise, and the promise has not been kept yet.
asylum-idea-a-sharpened-spoon = A Sharpened Spoon
    .text = Eleven years' work. The maker meant to start a tunnel.
asylum-idea-a-whalers-harpoon = A Whaler's Harpoon
    .text = There have never been whales here.
asylum-idea-a-statues-arm = A Statue's Arm
    .text = Marble, with the finger still raised to make a point.
asylum-idea-a-bag-of-hot-ash = A Bag of Hot Ash
    .text = One handful buys a ten-pace start.
asylum-idea-a-warders-breastplate = A Warder's Breastplate
    .text = It has just the one hole, and what are the odds of that twice?
asylum-idea-a-jar-of-wasps = A Jar of Wasps
    .text = The lid is not a good fit.
asylum-idea-a-burning-lens = A Burning Lens
    .text = Ground by the ancients to light their altars. It asks only for sun and patience.
asylum-idea-a-war-drum = A War Drum
    .text = Beat it at night, and everyone on the island lies awake with you.
asylum-idea-a-coil-of-tripwire = A Coil of Tripwire
    .text = Plaited from hair, over a very long sentence.
asylum-idea-an-empty-pistol = An Empty Pistol
    .text = Only you know that. And the last three owners.
asylum-idea-a-turtle-shell-helmet = A Turtle-Shell Helmet
    .text = It got its first owner to a hundred and twelve.

## Inspire me: hazards

asylum-ideas-hazards = Hazard:
asylum-idea-the-lava-flow = The Lava Flow
    .text = It moves at a walk. It never needs to sit down.
asylum-idea-falling-ash = Falling Ash
    .text = Soft, silent, and a hand deeper every hour.
asylum-idea-bad-air = Bad Air
    .text = It lies in the hollows, and has no smell. The candle notices first.
asylum-idea-the-spring-tide = The Spring Tide
    .text = The path you came by is now a place where fish live.
asylum-idea-a-tremor = A Tremor
    .text = The columns have stood for two thousand years, and have had about enough.
asylum-idea-a-thin-crust = A Thin Crust
    .text = The ground here is warm, and sounds like a drum.
asylum-idea-the-geyser = The Geyser
    .text = It goes off every ninety breaths. You lost count at about eighty.
asylum-idea-a-pit-trap = A Pit Trap
    .text = The leaves on this path are from a tree that does not grow here.
asylum-idea-thirst = Thirst
    .text = The spring has moved in the night, and it did not say where.
asylum-idea-the-scree-slope = The Scree Slope
    .text = Three steps up, two steps down, and every one of them audible for a mile.
asylum-idea-a-rain-of-cinders = A Rain of Cinders
    .text = The mountain is throwing things. It does not aim, but it has plenty.
asylum-idea-the-sealed-door = The Sealed Door
    .text = The ancients barred it from this side, and then barred it again.
asylum-idea-a-grass-fire = A Grass Fire
    .text = Someone upwind would like you to come out into the open.
asylum-idea-the-rip-current = The Rip Current
    .text = It is the fastest way off the island, and goes nowhere near the mainland.
asylum-idea-sea-fog = Sea Fog
    .text = You count the shapes of your companions, and get one too many.
asylum-idea-a-nest-of-adders = A Nest of Adders
    .text = They like the warm stones. So did you, until just now.
asylum-idea-the-rotten-ladder = The Rotten Ladder
    .text = Somebody has sawn through one rung, and taken care to dirty the cut.
asylum-idea-marsh-fever = Marsh Fever
    .text = You feel wonderful. The statues are all saying so.
asylum-idea-the-counterweight = The Counterweight
    .text = A flagstone sinks an inch, and overhead something very old starts to do its job.
asylum-idea-a-moonless-night = A Moonless Night
    .text = Light a fire and be seen, or sit in the dark and listen.

## Inspire me: crimes

asylum-ideas-crimes = Crime:
asylum-idea-the-lamp = The lamp
    .text = Word goes round that one of you moved a harbour light forty yards to the left, and was waiting on the rocks with a cart.
asylum-idea-the-toast = The toast
    .text = They say one of you poured the wine at a dinner for twelve, and walked home alone.
asylum-idea-the-loaf = The loaf
    .text = One of you is here for stealing a loaf. The crown jewels were inside it.
asylum-idea-the-gate = The gate
    .text = One of you, it is said, opened a city's gate for a price, and then haggled over the change.
asylum-idea-the-cure = The cure
    .text = Somebody here sold a cure for the fever. They had also sold the fever.
asylum-idea-the-song = The song
    .text = One of you wrote a song about the queen. It was the accuracy that did it.
asylum-idea-the-lifeboat = The lifeboat
    .text = One of you has been in a boat with a single place before, and here they are.
asylum-idea-the-brother = The brother
    .text = Rumour has it that one of you is serving a brother's sentence, and did not volunteer.
asylum-idea-the-will = The will
    .text = One of you inherited from five different uncles in a year, having started it with none.
asylum-idea-the-list = The list
    .text = Somebody here bought a lighter sentence with a list of names. Several of those names are on this island.
asylum-idea-the-granary = The granary
    .text = One of you locked a granary in a hungry winter, and waited for the price to rise.
asylum-idea-the-duel = The duel
    .text = They say one of you fought a duel at ten paces, and is bad at counting.
asylum-idea-the-bridge = The bridge
    .text = One of you built a bridge with half the stone that was paid for. It lasted until the opening parade.
asylum-idea-the-bishop = The bishop
    .text = One of you was a bishop for nine years without anyone having appointed them.
asylum-idea-the-archive = The archive
    .text = Somebody here burned down the hall of records, to be rid of a single page.
asylum-idea-the-order = The order
    .text = One of you was given an order, and refused. One of you was given the same order, and did not.
asylum-idea-the-key = The key
    .text = One of you was a warder until last month, and is hoping nobody is good with faces.
asylum-idea-the-return = The return
    .text = They say one of you has left this island before, and knows just what it takes.
asylum-idea-the-blank = The blank
    .text = On one of your papers, the space for the crime has been cut out with scissors.
asylum-idea-the-volunteer = The volunteer
    .text = One of you committed no crime at all, and paid good money to be on the same boat as another.
