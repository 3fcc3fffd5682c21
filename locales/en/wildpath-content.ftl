### What Wildpath brings to a story. Games store these by id, so an id never changes.

## Abilities

wildpath-ability-strong = Strong
wildpath-ability-swift = Swift
wildpath-ability-clever = Clever
wildpath-ability-smart = Smart
wildpath-ability-passionate = Passionate
wildpath-ability-tough = Tough
wildpath-ability-precise = Precise
wildpath-ability-crazy = Crazy

## Names

# Replaces a name whose writer has erased their data. Keep this order: typed names are matched against it.
wildpath-stand-in = { $kind } { $number }
wildpath-stand-in-character = Stranger
wildpath-stand-in-npc = Figure
wildpath-stand-in-prop = Object
wildpath-stand-in-challenge = Obstacle
wildpath-unnamed-asset = Unnamed asset
wildpath-practice-first = Bramble
wildpath-practice-item = Woodaxe
wildpath-practice-second = Wren

## How someone fell, when the victor taps instead of typing

wildpath-tapped-fate-killed = Killed.
wildpath-tapped-fate-routed = Routed.
wildpath-tapped-fate-talked-round = Talked round.
wildpath-tapped-fate-captured = Captured.
wildpath-tapped-fate-broken = Broken.
wildpath-tapped-fate-overcome = Overcome.

## Inspire me. An idea's name takes at most 40 characters.

wildpath-narrated-idea = **{ $name }.** { $text }

## Inspire me: premises

wildpath-ideas-premises = Premise:
wildpath-idea-the-last-train = The last train
    .text = The night train has not stopped for three stations, and the driver's cap has just blown past your window.
wildpath-idea-the-borrowed-crown = The borrowed crown
    .text = You stole the crown on Tuesday. It turns out to be the only thing holding the sea back, and you have until high tide to return it.
wildpath-idea-the-walking-town = The walking town
    .text = Your town gets up and moves a mile every night. This morning it is one mile from a cliff.
wildpath-idea-the-wrong-funeral = The wrong funeral
    .text = You have come to bury an old friend. She is sitting in the third row in a false beard, and signalling for help.
wildpath-idea-the-lighthouse = The lighthouse
    .text = The light has gone out, the keeper has gone missing, and forty ships are coming home tonight.
wildpath-idea-the-dragons-will = The dragon's will
    .text = The dragon has died and left you everything. The other heirs are already on the stairs.
wildpath-idea-the-long-thaw = The long thaw
    .text = Your ship wakes you ninety years early. It says there is no cause for alarm, and asks you not to look in the garden.
wildpath-idea-the-peace-banquet = The peace banquet
    .text = Two armies will sign a treaty after dessert. You are the kitchen staff, and one of the dishes is not yours.
wildpath-idea-the-unpaid-moon = The unpaid moon
    .text = The moon has been repossessed. You have one very dark night to find out who ran up the debt.
wildpath-idea-the-lowest-shelf = The lowest shelf
    .text = The library goes down further than the catalogue admits. Something on the ninth floor below has requested you by name.
wildpath-idea-the-second-expedition = The second expedition
    .text = You were sent to find the first expedition. At their last camp, the tents have your names on them.
wildpath-idea-the-understudies = The understudies
    .text = The kingdom's heroes are all down with a cough. You look a little like them, and the giant is due at noon.
wildpath-idea-the-water-wagon = The water wagon
    .text = You have the last full tank for two hundred miles, a town waiting at the far end, and dust rising behind you.
wildpath-idea-the-midnight-market = The midnight market
    .text = The market opens once a year and closes at dawn. Somewhere in it, somebody is selling your tomorrow.

## Inspire me: npcs

wildpath-ideas-npcs = NPC:
wildpath-idea-captain-orrery = Captain Orrery
    .text = She has a warrant with the name left blank, and a pen in her hand.
wildpath-idea-the-toll-goose = The Toll Goose
    .text = It stands in the middle of the road. It has been paid before, and it knows the going rate.
wildpath-idea-brother-tallow = Brother Tallow
    .text = A monk under a vow of silence, who is looking hard for a reason to break it.
wildpath-idea-a-nervous-sentry = A Nervous Sentry
    .text = It is his first night, and his helmet keeps slipping over his eyes.
wildpath-idea-madam-quill = Madam Quill
    .text = She buys secrets by weight, and keeps a thumb on the scale.
wildpath-idea-the-tin-bailiff = The Tin Bailiff
    .text = It was wound up to collect a debt a century ago. It has decided that you will do.
wildpath-idea-pip-underfoot = Pip Underfoot
    .text = Nine years old, very helpful, and already wearing your watch.
wildpath-idea-the-rival = The Rival
    .text = Everything you were about to do, they did this morning, in a better coat.
wildpath-idea-doctor-halfpenny = Doctor Halfpenny
    .text = Delighted to meet you. Wonders whether you would mind holding these two wires.
wildpath-idea-a-hired-bruiser = A Hired Bruiser
    .text = He cracks his knuckles and checks the time. He is only paid until six.
wildpath-idea-the-widow-ash = The Widow Ash
    .text = She has buried four enemies, and brought flowers to each the day before.
wildpath-idea-a-lost-courier = A Lost Courier
    .text = Out of breath, out of her way, and carrying something that ticks.
wildpath-idea-the-mob = The Mob
    .text = Forty torches and one idea between them.
wildpath-idea-old-mossback = Old Mossback
    .text = You took it for a hill until it yawned.
wildpath-idea-the-polite-ghost = The Polite Ghost
    .text = It hates to be a bother, but you are standing where it died, and it would like a word.
wildpath-idea-sir-aldous-the-late = Sir Aldous the Late
    .text = A knight who has missed every battle of his life, and is determined not to miss this one.
wildpath-idea-the-cartographer = The Cartographer
    .text = Whatever she rubs off her map goes missing. She is frowning at the spot where you stand.
wildpath-idea-a-hungry-wolf = A Hungry Wolf
    .text = Thin, grey, and doing sums about your party.
wildpath-idea-the-junior-clerk = The Junior Clerk
    .text = He cannot let you through without the blue form. There has never been a blue form.
wildpath-idea-your-reflection = Your Reflection
    .text = It climbs out of the puddle, wrings its sleeves, and says it has some notes.

## Inspire me: challenges

wildpath-ideas-challenges = Challenge:
wildpath-idea-the-rope-bridge = The Rope Bridge
    .text = Half the planks are gone. The other half are thinking about it.
wildpath-idea-a-locked-gate = A Locked Gate
    .text = Iron, twelve feet high, with the key hanging in plain sight on the other side.
wildpath-idea-rising-water = Rising Water
    .text = It was at your ankles when you noticed it. That was a sentence ago.
wildpath-idea-the-riddling-door = The Riddling Door
    .text = It has had three hundred years to think of a question, and no one to try it on.
wildpath-idea-spreading-fire = Spreading Fire
    .text = It has finished the curtains and is looking at the stairs.
wildpath-idea-thick-fog = Thick Fog
    .text = You can see your own hand, provided that you know where to look.
wildpath-idea-the-guest-list = The Guest List
    .text = You are not on it. The man holding it has read it twice to be sure.
wildpath-idea-a-rockslide = A Rockslide
    .text = The road goes on. It is just underneath the mountain now.
wildpath-idea-the-runaway-cart = The Runaway Cart
    .text = Two tons of turnips, one steep hill, and a school at the bottom.
wildpath-idea-the-cipher = The Cipher
    .text = Five lines of nonsense, and your own name in clear at the end.
wildpath-idea-a-sleeping-guard-dog = A Sleeping Guard Dog
    .text = It lies across the doorway with one ear still on duty.
wildpath-idea-the-shifting-maze = The Shifting Maze
    .text = The hedges only move when you are sure of the way.
wildpath-idea-thin-ice = Thin Ice
    .text = It sings when you step on it, and the note is rising.
wildpath-idea-the-pendulum-hall = The Pendulum Hall
    .text = Nine blades, all keeping perfect time.
wildpath-idea-an-ugly-rumour = An Ugly Rumour
    .text = It got to town before you did, and has taken the best room.
wildpath-idea-the-gale = The Gale
    .text = It has taken your hat, and it is coming back for the rest.
wildpath-idea-a-sheer-wall = A Sheer Wall
    .text = Sixty feet of smooth stone, and one lit window at the top.
wildpath-idea-the-vault = The Vault
    .text = Its maker is buried inside, as a guarantee of the workmanship.
wildpath-idea-a-wedding-procession = A Wedding Procession
    .text = It fills the only street, and it wants you to dance.
wildpath-idea-the-countdown = The Countdown
    .text = Somewhere behind the panelling, something has started to tick faster.

## Inspire me: props

wildpath-ideas-props = Prop:
wildpath-idea-a-smiths-hammer = A Smith's Hammer
    .text = The handle is worn to the shape of a larger hand than yours.
wildpath-idea-seven-yard-boots = Seven-Yard Boots
    .text = The famous pair were out of stock.
wildpath-idea-a-ring-of-keys = A Ring of Keys
    .text = Thirty keys, each labelled “not this one”.
wildpath-idea-the-annotated-almanac = The Annotated Almanac
    .text = Someone has corrected next week's entries.
wildpath-idea-a-tattered-banner = A Tattered Banner
    .text = Nobody remembers the cause, but backs straighten when it flies.
wildpath-idea-a-dented-shield = A Dented Shield
    .text = Every dent is somebody's bad idea.
wildpath-idea-a-brass-spyglass = A Brass Spyglass
    .text = It shows things exactly as they are, only nearer.
wildpath-idea-an-unlabelled-bottle = An Unlabelled Bottle
    .text = It fizzes when you look away.
wildpath-idea-a-crowbar = A Crowbar
    .text = The short answer to most doors.
wildpath-idea-a-borrowed-horse = A Borrowed Horse
    .text = Fast, willing, and well known to the local police.
wildpath-idea-a-forged-pass = A Forged Pass
    .text = The signature is better than the real one.
wildpath-idea-the-talking-skull = The Talking Skull
    .text = It was a professor, and has not let death interrupt the lecture.
wildpath-idea-a-bundle-of-letters = A Bundle of Letters
    .text = Tied with ribbon, never sent, and addressed to someone in this room.
wildpath-idea-grandfathers-greatcoat = Grandfather's Greatcoat
    .text = It has stopped rain, two arrows and one engagement.
wildpath-idea-a-duelling-pistol = A Duelling Pistol
    .text = One of a pair. Somebody has the other.
wildpath-idea-a-crate-of-fireworks = A Crate of Fireworks
    .text = Marked “keep dry”, “keep cool” and “keep away”.
wildpath-idea-a-grappling-hook = A Grappling Hook
    .text = With forty feet of rope, for a fifty-foot problem.
wildpath-idea-the-jesters-mask = The Jester's Mask
    .text = It is hard to have a sensible idea while wearing it.
wildpath-idea-a-fiddle = A Fiddle
    .text = It knows one tune, and nobody has ever sat through it dry-eyed.
wildpath-idea-a-map-of-yesterday = A Map of Yesterday
    .text = Accurate in every detail, as of then.
