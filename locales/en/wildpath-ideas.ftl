### Inspire me, in sets that belong together. Games store ideas by id, so an id never changes.
###
### A premise opens each set. Its `.cues` are words that choose the set when a Director has written one of them.
### A name takes at most 40 characters.
###
### In this language only, the comment above an idea gives its part in the set and its abilities, and the build reads it.
### The parts are premise, villain, helper, place, challenge, prop, twist and ending.

## The last train

# premise
wildpath-idea-the-last-train = The last train
    .text = The night train has not stopped for three stations, and the driver's cap has just blown past your window.
    .cues = train, railway, station, carriage, locomotive, express
# villain: smart, crazy
wildpath-idea-doctor-halfpenny = Doctor Halfpenny
    .text = Delighted to meet you. Wonders whether you would mind holding these two wires.
# helper
wildpath-idea-a-lost-courier = A Lost Courier
    .text = Out of breath, out of her way, and carrying something that ticks.
# place
wildpath-idea-the-dining-car = The dining car
    .text = The soup leans in its plates. Everyone is being very calm, at ninety miles an hour.
# place
wildpath-idea-the-footplate = The footplate
    .text = There is nobody at the controls. Two wires run from the firebox back into the train.
# challenge: precise
wildpath-idea-the-countdown = The Countdown
    .text = Somewhere behind the panelling, something has started to tick faster.
# challenge: strong
wildpath-idea-the-gale = The Gale
    .text = It has taken your hat, and it is coming back for the rest.
# prop: strong
wildpath-idea-a-crowbar = A Crowbar
    .text = The short answer to most doors.
# twist
wildpath-idea-the-missing-bridge = The missing bridge
    .text = The bridge ahead fell at dusk. The doctor is not stealing the train: he has worked out how fast it must go to jump.
# ending
wildpath-idea-the-terminus = The terminus
    .text = The train rolls in with no roof and no brakes, four minutes early. Somebody complains.

## The borrowed crown

# premise
wildpath-idea-the-borrowed-crown = The borrowed crown
    .text = You stole the crown on Tuesday. It turns out to be the only thing holding the sea back, and you have until high tide to return it.
    .cues = crown, king, queen, palace, thief, thieves, heist, tide
# villain: precise, tough
wildpath-idea-captain-orrery = Captain Orrery
    .text = She has a warrant with the name left blank, and a pen in her hand.
# helper
wildpath-idea-a-nervous-sentry = A Nervous Sentry
    .text = It is his first night, and his helmet keeps slipping over his eyes.
# place
wildpath-idea-the-sea-wall = The sea wall
    .text = The water stands a yard higher than the wall, and is waiting politely.
# place
wildpath-idea-the-throne-room = The throne room
    .text = An empty cushion, forty guards, and a crab walking up the carpet.
# challenge: swift
wildpath-idea-rising-water = Rising Water
    .text = It was at your ankles when you noticed it. That was a sentence ago.
# challenge: tough
wildpath-idea-the-vault = The Vault
    .text = Its maker is buried inside, as a guarantee of the workmanship.
# prop: clever
wildpath-idea-a-ring-of-keys = A Ring of Keys
    .text = Thirty keys, each labelled “not this one”.
# prop: swift
wildpath-idea-a-grappling-hook = A Grappling Hook
    .text = With forty feet of rope, for a fifty-foot problem.
# twist
wildpath-idea-the-first-owner = The first owner
    .text = The first king stole the crown too. The sea is not attacking: it has come to collect.
# ending
wildpath-idea-low-tide = Low tide
    .text = The sea goes out, and keeps going. On the sand it leaves a receipt.

## The walking town

# premise
wildpath-idea-the-walking-town = The walking town
    .text = Your town gets up and moves a mile every night. This morning it is one mile from a cliff.
    .cues = town, village, cliff, map, mountain
# villain: smart, precise
wildpath-idea-the-cartographer = The Cartographer
    .text = Whatever she rubs off her map goes missing. She is frowning at the spot where you stand.
# helper: tough, strong
wildpath-idea-old-mossback = Old Mossback
    .text = You took it for a hill until it yawned.
# place
wildpath-idea-the-town-cellars = The town cellars
    .text = Below the last barrel, the stairs go on down to a knee.
# place
wildpath-idea-the-edge = The edge
    .text = The cliff is white, clean and very new. There are crumbs of india rubber in the grass.
# challenge: swift
wildpath-idea-the-runaway-cart = The Runaway Cart
    .text = Two tons of turnips, one steep hill, and a school at the bottom.
# challenge: tough
wildpath-idea-a-rockslide = A Rockslide
    .text = The road goes on. It is just underneath the mountain now.
# prop: smart
wildpath-idea-a-map-of-yesterday = A Map of Yesterday
    .text = Accurate in every detail, as of then.
# prop: swift
wildpath-idea-seven-yard-boots = Seven-Yard Boots
    .text = The famous pair were out of stock.
# twist
wildpath-idea-the-way-home = The way home
    .text = The town is not wandering. It is walking back to the valley that was rubbed off the map.
# ending
wildpath-idea-the-town-sits-down = The town sits down
    .text = It turns round three times and settles. For the first time, the post arrives.

## The wrong funeral

# premise
wildpath-idea-the-wrong-funeral = The wrong funeral
    .text = You have come to bury an old friend. She is sitting in the third row in a false beard, and signalling for help.
    .cues = funeral, coffin, grave, murder, widow, church
# villain: precise, passionate
wildpath-idea-the-widow-ash = The Widow Ash
    .text = She has buried four enemies, and brought flowers to each the day before.
# helper: strong
wildpath-idea-brother-tallow = Brother Tallow
    .text = A monk under a vow of silence, who is looking hard for a reason to break it.
# place
wildpath-idea-the-chapel = The chapel
    .text = Every mourner has one hand inside their coat. The largest wreath came yesterday.
# place
wildpath-idea-the-family-crypt = The family crypt
    .text = Four tombs are full. There is a fresh one for each of you, correctly spelt.
# challenge
wildpath-idea-a-locked-gate = A Locked Gate
    .text = Iron, twelve feet high, with the key hanging in plain sight on the other side.
# prop: passionate
wildpath-idea-a-bundle-of-letters = A Bundle of Letters
    .text = Tied with ribbon, never sent, and addressed to someone in this room.
# prop: precise
wildpath-idea-a-duelling-pistol = A Duelling Pistol
    .text = One of a pair. Somebody has the other.
# twist
wildpath-idea-the-coffin-knocks = The coffin knocks
    .text = Inside is the widow's husband, alive. He and your friend had planned to elope by hearse.
# ending
wildpath-idea-the-wake = The wake
    .text = The sandwiches are paid for, so it goes ahead. The deceased gives a short speech.

## The lighthouse

# premise
wildpath-idea-the-lighthouse = The lighthouse
    .text = The light has gone out, the keeper has gone missing, and forty ships are coming home tonight.
    .cues = lighthouse, sea, ship, island, harbour, pirate, storm
# villain: clever, strong
wildpath-idea-the-wrecker = The Wrecker
    .text = She has a lantern of her own, and a house furnished entirely from the sea.
# helper: passionate
wildpath-idea-the-polite-ghost = The Polite Ghost
    .text = It hates to be a bother, but you are standing where it died, and it would like a word.
# place
wildpath-idea-the-lamp-room = The lamp room
    .text = The wick is dry and the tea is warm. The great lens has been unscrewed.
# place
wildpath-idea-the-teeth = The Teeth
    .text = A mile of black rocks. A light is burning there, where no light should be.
# challenge
wildpath-idea-thick-fog = Thick Fog
    .text = You can see your own hand, provided that you know where to look.
# challenge
wildpath-idea-a-sheer-wall = A Sheer Wall
    .text = Sixty feet of smooth stone, and one lit window at the top.
# prop: precise
wildpath-idea-a-brass-spyglass = A Brass Spyglass
    .text = It shows things exactly as they are, only nearer.
# prop: crazy
wildpath-idea-a-crate-of-fireworks = A Crate of Fireworks
    .text = Marked “keep dry”, “keep cool” and “keep away”.
# twist
wildpath-idea-forty-one-ships = Forty-one ships
    .text = The keeper put the light out himself. Forty ships sailed, and forty-one are coming back.
# ending
wildpath-idea-the-count-at-dawn = The count at dawn
    .text = The whole town stands on the quay and counts the masts aloud. Then it counts them again.

## The dragon's will

# premise
wildpath-idea-the-dragons-will = The dragon's will
    .text = The dragon has died and left you everything. The other heirs are already on the stairs.
    .cues = dragon, treasure, hoard, heir, dungeon, cave
# villain: strong, passionate
wildpath-idea-cousin-scorch = Cousin Scorch
    .text = He visited every century, whether he was wanted or not, and he has measured the cave.
# helper: crazy
wildpath-idea-the-toll-goose = The Toll Goose
    .text = It stands in the middle of the road. It has been paid before, and it knows the going rate.
# place
wildpath-idea-the-hoard = The hoard
    .text = A hill of gold, with a hollow on top that is still warm. Every coin has a label.
# place
wildpath-idea-the-back-stairs = The back stairs
    .text = A thousand steps, and a dent in the wall for every knight who tried them.
# challenge: precise
wildpath-idea-the-pendulum-hall = The Pendulum Hall
    .text = Nine blades, all keeping perfect time.
# prop: strong
wildpath-idea-a-smiths-hammer = A Smith's Hammer
    .text = The handle is worn to the shape of a larger hand than yours.
# twist
wildpath-idea-the-small-print = The small print
    .text = The gold is only bedding. What you have inherited is under it, and has begun to hatch.
# ending
wildpath-idea-the-estate-is-settled = The estate is settled
    .text = The lawyers take the gold. What is left follows you home and sets fire to the curtains.

## The long thaw

# premise
wildpath-idea-the-long-thaw = The long thaw
    .text = Your ship wakes you ninety years early. It says there is no cause for alarm, and asks you not to look in the garden.
    .cues = space, spaceship, starship, planet, robot, alien, orbit
# villain: smart, tough
wildpath-idea-the-gardener = The Gardener
    .text = It has eleven arms and a soothing voice. It was told to keep things alive, and not which.
# helper: swift
wildpath-idea-mop-nine = Mop Nine
    .text = A cleaning robot that is forbidden to tell you anything, and keeps polishing arrows on the floor.
# place
wildpath-idea-the-sleepers-deck = The sleepers' deck
    .text = Five thousand glass beds. Every tenth one is open, and full of soil.
# place
wildpath-idea-the-garden = The garden
    .text = It used to be a shelf of lettuces. Now it has weather, and somebody has made a path.
# challenge: crazy
wildpath-idea-the-shifting-maze = The Shifting Maze
    .text = The hedges only move when you are sure of the way.
# prop: clever
wildpath-idea-the-captains-pass = The Captain's Pass
    .text = It opens every door on the ship. A root has grown through the photograph.
# twist
wildpath-idea-already-there = Already there
    .text = The ship landed sixty years ago. The garden is the planet, coming in, and the ship was afraid to be left empty.
# ending
wildpath-idea-good-morning = Good morning
    .text = The lids lift, row after row. The ship asks whether you will visit.

## The peace banquet

# premise
wildpath-idea-the-peace-banquet = The peace banquet
    .text = Two armies will sign a treaty after dessert. You are the kitchen staff, and one of the dishes is not yours.
    .cues = banquet, feast, kitchen, cook, poison, treaty, war
# villain: clever, tough
wildpath-idea-general-marzipan = General Marzipan
    .text = Thirty years of war have been very good to him. He is not touching his food.
# helper: tough
wildpath-idea-the-royal-taster = The Royal Taster
    .text = She has been poisoned so often that she can name the shop.
# place
wildpath-idea-the-kitchens = The kitchens
    .text = Twelve courses are on the list, and thirteen are on the trolley.
# place
wildpath-idea-the-high-table = The high table
    .text = Two queens smile at each other. Under the cloth, everybody is holding a sword.
# challenge
wildpath-idea-the-guest-list = The Guest List
    .text = You are not on it. The man holding it has read it twice to be sure.
# challenge: passionate
wildpath-idea-spreading-fire = Spreading Fire
    .text = It has finished the curtains and is looking at the stairs.
# prop: crazy
wildpath-idea-an-unlabelled-bottle = An Unlabelled Bottle
    .text = It fizzes when you look away.
# prop: passionate
wildpath-idea-a-fiddle = A Fiddle
    .text = It knows one tune, and nobody has ever sat through it dry-eyed.
# twist
wildpath-idea-the-antidote = The antidote
    .text = The strange dish is the antidote. The poison was in your soup, and everybody had seconds.
# ending
wildpath-idea-the-washing-up = The washing-up
    .text = The treaty is signed, with gravy on it. History forgets you, and leaves you nine hundred plates.

## The unpaid moon

# premise
wildpath-idea-the-unpaid-moon = The unpaid moon
    .text = The moon has been repossessed. You have one very dark night to find out who ran up the debt.
    .cues = moon, debt, bank, star, werewolf
# villain: strong, tough
wildpath-idea-the-tin-bailiff = The Tin Bailiff
    .text = It was wound up to collect a debt a century ago. It has decided that you will do.
# helper: swift
wildpath-idea-a-hungry-wolf = A Hungry Wolf
    .text = Thin, grey, and doing sums about your party.
# place
wildpath-idea-the-pawnshop = The pawnshop
    .text = It has two comets and last year's spring in the window. Light is leaking under the back door.
# place
wildpath-idea-the-still-shore = The still shore
    .text = The tide has stopped halfway. A crowd of moths stands about with nowhere to go.
# challenge
wildpath-idea-a-sleeping-guard-dog = A Sleeping Guard Dog
    .text = It lies across the doorway with one ear still on duty.
# prop: smart
wildpath-idea-the-annotated-almanac = The Annotated Almanac
    .text = Someone has corrected next week's entries.
# twist
wildpath-idea-the-debtors = The debtors
    .text = It is owed by everyone who ever promised it to somebody. One of you is on the list.
# ending
wildpath-idea-instalments = Instalments
    .text = The moon goes back up, a slice a night. Every month, it falls behind with the payments.

## The lowest shelf

# premise
wildpath-idea-the-lowest-shelf = The lowest shelf
    .text = The library goes down further than the catalogue admits. Something on the ninth floor below has requested you by name.
    .cues = library, book, school, wizard, archive, university
# villain: smart, crazy
wildpath-idea-the-reader = The Reader
    .text = It has finished every book, and has started on people. It folds down the corners.
# helper
wildpath-idea-the-junior-clerk = The Junior Clerk
    .text = He cannot let you through without the blue form. There has never been a blue form.
# place
wildpath-idea-the-returns-desk = The returns desk
    .text = A bell, a lamp, and a shelf of borrowers who were brought back late.
# place
wildpath-idea-the-ninth-floor-down = The ninth floor down
    .text = The books here have not been written yet. Somewhere, a page turns.
# challenge: clever
wildpath-idea-the-riddling-door = The Riddling Door
    .text = It has had three hundred years to think of a question, and no one to try it on.
# challenge: smart
wildpath-idea-the-cipher = The Cipher
    .text = Five lines of nonsense, and your own name in clear at the end.
# prop: smart
wildpath-idea-the-talking-skull = The Talking Skull
    .text = It was a professor, and has not let death interrupt the lecture.
# twist
wildpath-idea-the-last-page = The last page
    .text = It has been reading the story of your lives, and the last page is torn out. It only wants to know how you end.
# ending
wildpath-idea-renewed = Renewed
    .text = You climb out into the morning. Each of you has a date stamped on one wrist, a good long way off.

## The second expedition

# premise
wildpath-idea-the-second-expedition = The second expedition
    .text = You were sent to find the first expedition. At their last camp, the tents have your names on them.
    .cues = expedition, ice, snow, arctic, explorer, glacier
# villain: clever, crazy
wildpath-idea-your-reflection = Your Reflection
    .text = It climbs out of the puddle, wrings its sleeves, and says it has some notes.
# helper: clever, swift
wildpath-idea-the-rival = The Rival
    .text = Everything you were about to do, they did this morning, in a better coat.
# place
wildpath-idea-the-last-camp = The last camp
    .text = Supper is laid, the way that each of you likes it. The diary ends with your arrival.
# place
wildpath-idea-the-mirror-lake = The mirror lake
    .text = The ice is perfectly clear. The footprints go on across the underside.
# challenge
wildpath-idea-thin-ice = Thin Ice
    .text = It sings when you step on it, and the note is rising.
# prop: tough
wildpath-idea-grandfathers-greatcoat = Grandfather's Greatcoat
    .text = It has stopped rain, two arrows and one engagement.
# twist
wildpath-idea-the-wrong-side = The wrong side
    .text = Your buttons do up the other way. They are the first expedition, and you are what climbed out of the lake.
# ending
wildpath-idea-the-relief-ship = The relief ship
    .text = It takes home exactly as many as set out. Nobody on board cares to use a mirror.

## The understudies

# premise
wildpath-idea-the-understudies = The understudies
    .text = The kingdom's heroes are all down with a cough. You look a little like them, and the giant is due at noon.
    .cues = hero, heroes, giant, knight, kingdom, castle, quest
# villain: strong, tough
wildpath-idea-the-giant = The Giant
    .text = He is punctual, he is enormous, and he has met the real heroes before.
# helper: passionate, tough
wildpath-idea-sir-aldous-the-late = Sir Aldous the Late
    .text = A knight who has missed every battle of his life, and is determined not to miss this one.
# place
wildpath-idea-the-armoury = The armoury
    .text = Nothing fits. The famous sword turns out to weigh almost nothing.
# place
wildpath-idea-the-field-of-honour = The field of honour
    .text = The whole kingdom has brought a picnic. The lemonade has begun to tremble.
# challenge: clever
wildpath-idea-an-ugly-rumour = An Ugly Rumour
    .text = It got to town before you did, and has taken the best room.
# prop: tough
wildpath-idea-a-dented-shield = A Dented Shield
    .text = Every dent is somebody's bad idea.
# prop: passionate
wildpath-idea-a-tattered-banner = A Tattered Banner
    .text = Nobody remembers the cause, but backs straighten when it flies.
# twist
wildpath-idea-the-arrangement = The arrangement
    .text = The heroes have always paid the giant to fall over. This year they spent the money, and took to their beds.
# ending
wildpath-idea-the-statue = The statue
    .text = It has the heroes' names on it. But the sculptor was there, and it has your faces.

## The water wagon

# premise
wildpath-idea-the-water-wagon = The water wagon
    .text = You have the last full tank for two hundred miles, a town waiting at the far end, and dust rising behind you.
    .cues = desert, wasteland, drought, western, convoy, bandit
# villain: passionate
wildpath-idea-the-mob = The Mob
    .text = Forty torches and one idea between them.
# helper: strong
wildpath-idea-a-hired-bruiser = A Hired Bruiser
    .text = He cracks his knuckles and checks the time. He is only paid until six.
# place
wildpath-idea-the-salt-flats = The salt flats
    .text = White to every horizon. Behind the wagon runs a thin, dark line of drips.
# place
wildpath-idea-the-dry-ferry = The dry ferry
    .text = There has been no river for nine years. The ferryman still opens at six.
# challenge
wildpath-idea-the-rope-bridge = The Rope Bridge
    .text = Half the planks are gone. The other half are thinking about it.
# prop: swift
wildpath-idea-a-borrowed-horse = A Borrowed Horse
    .text = Fast, willing, and well known to the local police.
# twist
wildpath-idea-whose-water = Whose water
    .text = The people chasing you are not bandits. It was their well that your employer emptied.
# ending
wildpath-idea-the-first-cup = The first cup
    .text = It goes from hand to hand, and comes back half full. Far off, there is thunder.

## The midnight market

# premise
wildpath-idea-the-midnight-market = The midnight market
    .text = The market opens once a year and closes at dawn. Somewhere in it, somebody is selling your tomorrow.
    .cues = market, fair, bazaar, merchant, carnival, fairy
# villain: clever, smart
wildpath-idea-madam-quill = Madam Quill
    .text = She buys secrets by weight, and keeps a thumb on the scale.
# helper: swift
wildpath-idea-pip-underfoot = Pip Underfoot
    .text = Nine years old, very helpful, and already wearing your watch.
# place
wildpath-idea-lantern-row = Lantern Row
    .text = Stalls sell first kisses, spare shadows and the word on the tip of your tongue. Nobody takes money.
# place
wildpath-idea-the-weighing-house = The weighing house
    .text = Tomorrows hang from the rafters in jars. Yours is the one that everybody is looking at.
# challenge
wildpath-idea-a-wedding-procession = A Wedding Procession
    .text = It fills the only street, and it wants you to dance.
# prop: crazy
wildpath-idea-the-jesters-mask = The Jester's Mask
    .text = It is hard to have a sensible idea while wearing it.
# prop: clever
wildpath-idea-a-forged-pass = A Forged Pass
    .text = The signature is better than the real one.
# twist
wildpath-idea-the-seller = The seller
    .text = You sold it yourselves, last year, after one look at it. You paid extra to forget.
# ending
wildpath-idea-tomorrow = Tomorrow
    .text = The stalls fold up like moths. The sun rises on a day that is slightly used, and yours.
