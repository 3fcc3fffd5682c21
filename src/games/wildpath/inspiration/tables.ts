import type { Idea, IdeaList } from "./ideas.ts";

// biome-ignore format: one idea a line
const PREMISES: Idea[] = [
  ["The last train", "The night train has not stopped for three stations, and the driver's cap has just blown past your window."],
  ["The borrowed crown", "You stole the crown on Tuesday. It turns out to be the only thing holding the sea back, and you have until high tide to return it."],
  ["The walking town", "Your town gets up and moves a mile every night. This morning it is one mile from a cliff."],
  ["The wrong funeral", "You have come to bury an old friend. She is sitting in the third row in a false beard, and signalling for help."],
  ["The lighthouse", "The light has gone out, the keeper has gone missing, and forty ships are coming home tonight."],
  ["The dragon's will", "The dragon has died and left you everything. The other heirs are already on the stairs."],
  ["The long thaw", "Your ship wakes you ninety years early. It says there is no cause for alarm, and asks you not to look in the garden."],
  ["The peace banquet", "Two armies will sign a treaty after dessert. You are the kitchen staff, and one of the dishes is not yours."],
  ["The unpaid moon", "The moon has been repossessed. You have one very dark night to find out who ran up the debt."],
  ["The lowest shelf", "The library goes down further than the catalogue admits. Something on the ninth floor below has requested you by name."],
  ["The second expedition", "You were sent to find the first expedition. At their last camp, the tents have your names on them."],
  ["The understudies", "The kingdom's heroes are all down with a cough. You look a little like them, and the giant is due at noon."],
  ["The water wagon", "You have the last full tank for two hundred miles, a town waiting at the far end, and dust rising behind you."],
  ["The midnight market", "The market opens once a year and closes at dawn. Somewhere in it, somebody is selling your tomorrow."],
];

// biome-ignore format: one idea a line
const NPCS: Idea[] = [
  ["Captain Orrery", "She has a warrant with the name left blank, and a pen in her hand.", "precise", "tough"],
  ["The Toll Goose", "It stands in the middle of the road. It has been paid before, and it knows the going rate.", "crazy"],
  ["Brother Tallow", "A monk under a vow of silence, who is looking hard for a reason to break it.", "strong"],
  ["A Nervous Sentry", "It is his first night, and his helmet keeps slipping over his eyes."],
  ["Madam Quill", "She buys secrets by weight, and keeps a thumb on the scale.", "clever", "smart"],
  ["The Tin Bailiff", "It was wound up to collect a debt a century ago. It has decided that you will do.", "strong", "tough"],
  ["Pip Underfoot", "Nine years old, very helpful, and already wearing your watch.", "swift"],
  ["The Rival", "Everything you were about to do, they did this morning, in a better coat.", "clever", "swift"],
  ["Doctor Halfpenny", "Delighted to meet you. Wonders whether you would mind holding these two wires.", "smart", "crazy"],
  ["A Hired Bruiser", "He cracks his knuckles and checks the time. He is only paid until six.", "strong"],
  ["The Widow Ash", "She has buried four enemies, and brought flowers to each the day before.", "precise", "passionate"],
  ["A Lost Courier", "Out of breath, out of her way, and carrying something that ticks."],
  ["The Mob", "Forty torches and one idea between them.", "passionate"],
  ["Old Mossback", "You took it for a hill until it yawned.", "tough", "strong"],
  ["The Polite Ghost", "It hates to be a bother, but you are standing where it died, and it would like a word.", "passionate"],
  ["Sir Aldous the Late", "A knight who has missed every battle of his life, and is determined not to miss this one.", "passionate", "tough"],
  ["The Cartographer", "Whatever she rubs off her map goes missing. She is frowning at the spot where you stand.", "smart", "precise"],
  ["A Hungry Wolf", "Thin, grey, and doing sums about your party.", "swift"],
  ["The Junior Clerk", "He cannot let you through without the blue form. There has never been a blue form."],
  ["Your Reflection", "It climbs out of the puddle, wrings its sleeves, and says it has some notes.", "clever", "crazy"],
];

// biome-ignore format: one idea a line
const CHALLENGES: Idea[] = [
  ["The Rope Bridge", "Half the planks are gone. The other half are thinking about it."],
  ["A Locked Gate", "Iron, twelve feet high, with the key hanging in plain sight on the other side."],
  ["Rising Water", "It was at your ankles when you noticed it. That was a sentence ago.", "swift"],
  ["The Riddling Door", "It has had three hundred years to think of a question, and no one to try it on.", "clever"],
  ["Spreading Fire", "It has finished the curtains and is looking at the stairs.", "passionate"],
  ["Thick Fog", "You can see your own hand, provided that you know where to look."],
  ["The Guest List", "You are not on it. The man holding it has read it twice to be sure."],
  ["A Rockslide", "The road goes on. It is just underneath the mountain now.", "tough"],
  ["The Runaway Cart", "Two tons of turnips, one steep hill, and a school at the bottom.", "swift"],
  ["The Cipher", "Five lines of nonsense, and your own name in clear at the end.", "smart"],
  ["A Sleeping Guard Dog", "It lies across the doorway with one ear still on duty."],
  ["The Shifting Maze", "The hedges only move when you are sure of the way.", "crazy"],
  ["Thin Ice", "It sings when you step on it, and the note is rising."],
  ["The Pendulum Hall", "Nine blades, all keeping perfect time.", "precise"],
  ["An Ugly Rumour", "It got to town before you did, and has taken the best room.", "clever"],
  ["The Gale", "It has taken your hat, and it is coming back for the rest.", "strong"],
  ["A Sheer Wall", "Sixty feet of smooth stone, and one lit window at the top."],
  ["The Vault", "Its maker is buried inside, as a guarantee of the workmanship.", "tough"],
  ["A Wedding Procession", "It fills the only street, and it wants you to dance."],
  ["The Countdown", "Somewhere behind the panelling, something has started to tick faster.", "precise"],
];

// biome-ignore format: one idea a line
const PROPS: Idea[] = [
  ["A Smith's Hammer", "The handle is worn to the shape of a larger hand than yours.", "strong"],
  ["Seven-Yard Boots", "The famous pair were out of stock.", "swift"],
  ["A Ring of Keys", "Thirty keys, each labelled “not this one”.", "clever"],
  ["The Annotated Almanac", "Someone has corrected next week's entries.", "smart"],
  ["A Tattered Banner", "Nobody remembers the cause, but backs straighten when it flies.", "passionate"],
  ["A Dented Shield", "Every dent is somebody's bad idea.", "tough"],
  ["A Brass Spyglass", "It shows things exactly as they are, only nearer.", "precise"],
  ["An Unlabelled Bottle", "It fizzes when you look away.", "crazy"],
  ["A Crowbar", "The short answer to most doors.", "strong"],
  ["A Borrowed Horse", "Fast, willing, and well known to the local police.", "swift"],
  ["A Forged Pass", "The signature is better than the real one.", "clever"],
  ["The Talking Skull", "It was a professor, and has not let death interrupt the lecture.", "smart"],
  ["A Bundle of Letters", "Tied with ribbon, never sent, and addressed to someone in this room.", "passionate"],
  ["Grandfather's Greatcoat", "It has stopped rain, two arrows and one engagement.", "tough"],
  ["A Duelling Pistol", "One of a pair. Somebody has the other.", "precise"],
  ["A Crate of Fireworks", "Marked “keep dry”, “keep cool” and “keep away”.", "crazy"],
  ["A Grappling Hook", "With forty feet of rope, for a fifty-foot problem.", "swift"],
  ["The Jester's Mask", "It is hard to have a sensible idea while wearing it.", "crazy"],
  ["A Fiddle", "It knows one tune, and nobody has ever sat through it dry-eyed.", "passionate"],
  ["A Map of Yesterday", "Accurate in every detail, as of then.", "smart"],
];

export const WILDPATH_IDEAS: IdeaList[] = [
  { key: "premises", label: "Premise", becomes: "narration", ideas: PREMISES },
  { key: "npcs", label: "NPC", becomes: "npc", ideas: NPCS },
  { key: "challenges", label: "Challenge", becomes: "challenge", ideas: CHALLENGES },
  { key: "props", label: "Prop", becomes: "prop", ideas: PROPS },
];
