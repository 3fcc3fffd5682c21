// The text is in locales/*/wrongturn-{content,computer}.ftl. Stored games hold these ids, so none is removed or renamed.

export const VILLAGES = (
  [
    "wrongturn-on-sea",
    "upper-wrongturn",
    "lower-wrongturn",
    "wrongturn-under-goose",
    "wrongturn-spa",
    "little-wrongturn",
    "great-wrongturn",
    "wrongturn-by-the-dragon",
    "royal-wrongturn",
    "new-wrongturn",
    "old-wrongturn",
    "wrongturn-on-wheels",
    "wrongturn-bottom",
    "wrongturn-in-the-clouds",
    "wrongturn-cheddar",
    "wrongturn-retreat",
    "wrongturn-prophecy",
    "perfectly-normal-wrongturn",
    "wrongturn-hollow",
    "wrongturn-potteries",
    "wrongturn-harbour",
    "wrongturn-in-the-whale",
    "wrongturn-players",
    "wrongturn-academy",
    "wrongturn-festival",
    "wrongturn-borough",
    "wrongturn-wool",
    "wrongturn-crater",
    "wrongturn-frost",
    "wrongturn-in-the-fog",
    "east-and-west-wrongturn",
    "wrongturn-pond",
    "wrongturn-best-kept",
    "wrongturn-midnight",
    "wrongturn-patents",
    "wrongturn-tutorial",
    "wrongturn-toll",
    "wrongturn-lost-property",
    "wrongturn-hive",
    "wrongturn-last-stop",
  ] as const
).map((name) => ({ id: `wrongturn-village-${name}` as const }));

export const NEEDS = (
  [
    "weapon",
    "ability-training",
    "armour",
    "shield",
    "healing-potion",
    "antidote",
    "magic-spell",
    "bed-for-the-night",
    "mount",
    "map",
    "party-member",
    "side-quest",
    "save-point",
    "dungeon-key",
    "boat",
    "airship",
    "bigger-bag",
    "curse-removal",
    "revival",
    "ancient-lore",
    "disguise",
    "lantern",
    "rations",
    "repairs",
    "lucky-charm",
    "summon",
    "monster-repellent",
    "explosives",
  ] as const
).map((name) => ({ id: `wrongturn-need-${name}` as const }));

/** Each outcome has a telling for each of these numbers. */
export const TELLINGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;

export const MANNERISMS = [
  "secret",
  "old-friends",
  "assistant",
  "tears",
  "titles",
  "proverb",
  "first-day",
  "next-door",
  "name-wrong",
  "closing",
  "hero-yourself",
  "mother",
  "haggle",
  "narrate",
  "hiding",
  "question",
  "dream",
  "tax-inspector",
  "apologise",
  "excited",
] as const;

export const SELLERS = MANNERISMS.map((name) => `wrongturn-seller-${name}` as const);

export const GOODS = (
  [
    "goose",
    "hole",
    "soup",
    "turnip",
    "boots",
    "echo",
    "uncle",
    "cloud",
    "door",
    "bagpipes",
    "cheese",
    "tuesday",
    "snail",
    "hat",
    "bridge",
    "bees",
    "teapot",
    "shadow",
    "catapult",
    "egg",
    "choir",
    "rock",
    "moustache",
    "stairs",
  ] as const
).map((name) => `wrongturn-goods-${name}` as const);

/** A sentence of a pitch that quotes one word. */
export const ASIDES = ([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16] as const).map(
  (number) => `wrongturn-aside-${number}` as const,
);

/** One that quotes two. */
export const DOUBLE_ASIDES = (
  [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24] as const
).map((number) => `wrongturn-double-aside-${number}` as const);

/** Our words, in threes that plainly go together. */
export const THEMES = (
  [
    ["purple", "yellow", "green"],
    ["ladder", "staircase", "escalator"],
    ["spoon", "fork", "knife"],
    ["pillow", "blanket", "mattress"],
    ["onion", "carrot", "cabbage"],
    ["bucket", "mop", "broom"],
    ["feather", "beak", "nest"],
    ["window", "door", "roof"],
    ["candle", "lamp", "torch"],
    ["button", "zip", "buckle"],
    ["trumpet", "violin", "drum"],
    ["carpet", "curtain", "sofa"],
    ["puddle", "umbrella", "rain"],
    ["biscuit", "cake", "pudding"],
    ["mirror", "comb", "hairbrush"],
    ["banana", "cherry", "lemon"],
    ["elbow", "knee", "ankle"],
    ["monday", "thursday", "sunday"],
    ["nephew", "cousin", "grandmother"],
    ["hammer", "pliers", "screwdriver"],
    ["sandal", "boot", "slipper"],
    ["moon", "comet", "planet"],
    ["wasp", "beetle", "moth"],
    ["shark", "herring", "octopus"],
    ["cow", "sheep", "goat"],
    ["giraffe", "zebra", "elephant"],
    ["tulip", "daisy", "rose"],
    ["oak", "willow", "pine"],
    ["coffee", "tea", "lemonade"],
    ["pepper", "cinnamon", "ginger"],
    ["triangle", "circle", "square"],
    ["seven", "twelve", "forty"],
    ["north", "south", "west"],
    ["winter", "summer", "autumn"],
    ["tango", "waltz", "polka"],
    ["tennis", "golf", "football"],
    ["bicycle", "tractor", "bus"],
    ["anchor", "sail", "mast"],
    ["pencil", "ink", "paper"],
    ["dentist", "plumber", "accountant"],
    ["prince", "duchess", "emperor"],
    ["werewolf", "vampire", "zombie"],
    ["copper", "silver", "iron"],
    ["sneeze", "hiccup", "cough"],
    ["jealous", "grumpy", "cheerful"],
    ["whisper", "mumble", "scream"],
    ["sideburns", "beard", "eyebrow"],
    ["butter", "cream", "yoghurt"],
    ["soap", "towel", "shampoo"],
    ["necklace", "bracelet", "earring"],
    ["mountain", "valley", "volcano"],
    ["chess", "dominoes", "poker"],
    ["sticky", "slippery", "slimy"],
    ["clown", "juggler", "acrobat"],
  ] as const
).map((names) => names.map((name) => `wrongturn-word-${name}` as const));

export const OUR_WORDS = THEMES.flat().map((id) => ({ id }));
