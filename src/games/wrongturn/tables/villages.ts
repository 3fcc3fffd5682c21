/** Every hero who takes a wrong turn ends up in Wrongturn. It is never the same place twice. */
export const VILLAGES = [
  {
    name: "Wrongturn-on-Sea",
    about: "The sea went out ninety years ago. Everyone is dressed for the beach and expects it back any minute.",
  },
  {
    name: "Upper Wrongturn",
    about:
      "Built on a slope so steep that everything loose ends up in Lower Wrongturn. Nobody here ever puts anything down.",
  },
  {
    name: "Lower Wrongturn",
    about: "Lives entirely off things that roll down from Upper Wrongturn, and insists that it made them all by hand.",
  },
  {
    name: "Wrongturn-under-Goose",
    about: "A goose was elected to the council as a joke. That was eleven terms ago. Keep your voice down.",
  },
  {
    name: "Wrongturn Spa",
    about: "The famous healing spring turned out to be soup. People still bathe in it, and are touchy about croutons.",
  },
  {
    name: "Little Wrongturn",
    about:
      "The builder misread the plans, and everything is half size. The villagers maintain that you are being tall on purpose.",
  },
  {
    name: "Great Wrongturn",
    about: "Bought cheap from giants. The baker lives in a teacup, and it takes a rope team to answer the door.",
  },
  {
    name: "Wrongturn-by-the-Dragon",
    about: "A dragon is asleep across the high street. All business is done in whispers, including the town crier's.",
  },
  {
    name: "Royal Wrongturn",
    about:
      "The queen once stopped here to ask the way. Everything she touched, looked at or avoided is now a souvenir.",
  },
  {
    name: "New Wrongturn",
    about: "Founded on Tuesday. The paint is wet, and the ancient traditions are being made up as needed.",
  },
  {
    name: "Old Wrongturn",
    about: "Nobody is under ninety. They have all mistaken you for a grandchild who never writes.",
  },
  {
    name: "Wrongturn-on-Wheels",
    about: "The whole village is on carts, and has been looking for somewhere to park for three generations.",
  },
  {
    name: "Wrongturn Bottom",
    about: "It sinks an inch into the bog every day. Shops are entered by the chimney, and everything must go.",
  },
  {
    name: "Wrongturn-in-the-Clouds",
    about: "It came loose in a gale. Anything heavy has been thrown overboard, and they are eyeing your boots.",
  },
  {
    name: "Wrongturn Cheddar",
    about: "A mining town on the last great seam of cheese. It is the money, the masonry and the only subject.",
  },
  {
    name: "Wrongturn Retreat",
    about: "A quiet home for retired henchmen. Everyone is trying very hard not to cackle, lurk or pull the lever.",
  },
  {
    name: "Wrongturn Prophecy",
    about: "They have awaited the Chosen One for a thousand years. One came this morning, and got all the good stuff.",
  },
  {
    name: "Perfectly Normal Wrongturn",
    about: "Every villager is three raccoons in a long coat. Each thinks that all the others are real people.",
  },
  {
    name: "Wrongturn Hollow",
    about: "Everyone here is a ghost, and nobody has noticed. They blame the floors for how often they drop things.",
  },
  {
    name: "Wrongturn Potteries",
    about:
      "The last hero smashed every pot in town looking for coins. They have only just finished gluing. They are watching your hands.",
  },
  {
    name: "Wrongturn Harbour",
    about: "A pirate crew ran aground four hundred miles inland, and the captain has yet to admit to a mistake.",
  },
  {
    name: "Wrongturn-in-the-Whale",
    about:
      "Swallowed whole some years ago. It is damp, but the schools are good and new stock arrives with every yawn.",
  },
  {
    name: "Wrongturn Players",
    about: "The village is painted scenery and the villagers are understudies. They think that you are the critic.",
  },
  {
    name: "Wrongturn Academy",
    about: "Where wizards go after being expelled. Everything is slightly enchanted, and the furniture has opinions.",
  },
  {
    name: "Wrongturn Festival",
    about:
      "Today is the Grand Turnip Jubilee. So was yesterday. Nobody knows how to make it stop, and they are so tired.",
  },
  {
    name: "Wrongturn Borough",
    about: "You need a permit to do anything, including apply for a permit. The villagers think this is enormous fun.",
  },
  {
    name: "Wrongturn Wool",
    about: "The sheep outnumber the people, own most of the property, and have to be consulted on every sale.",
  },
  {
    name: "Wrongturn Crater",
    about:
      "Built inside a volcano that is definitely extinct. The rumbling is the plumbing. It has always been this warm.",
  },
  {
    name: "Wrongturn Frost",
    about: "So cold that words freeze as they are spoken. Last winter's arguments are just beginning to thaw.",
  },
  {
    name: "Wrongturn-in-the-Fog",
    about: "Nobody has seen anything here for forty years. All goods are sold by description, and by feel.",
  },
  {
    name: "East and West Wrongturn",
    about: "Split by a chalk line since a row about a pie. Every shop is on the line, and so is every shopkeeper.",
  },
  {
    name: "Wrongturn Pond",
    about:
      "A witch turned everyone into frogs. They were turned back last week, and old habits are proving hard to shift.",
  },
  {
    name: "Wrongturn Best-Kept",
    about:
      "The judge of the Best-Kept Village contest is due today, in disguise. Everyone is being terribly nice to you.",
  },
  {
    name: "Wrongturn Midnight",
    about: "A village of vampires who have given it all up for beetroot. It is day nine, and it is going fine.",
  },
  {
    name: "Wrongturn Patents",
    about: "Everyone is an inventor, and nobody has eyebrows. The wheel is expected any year now.",
  },
  {
    name: "Wrongturn Tutorial",
    about: "Built to teach new heroes the basics, but none ever came. They are desperate to explain how doors work.",
  },
  {
    name: "Wrongturn Toll",
    about: "A queue for a troll bridge that has stood so long it has a school and a mayor. No pushing in.",
  },
  {
    name: "Wrongturn Lost Property",
    about:
      "Every odd sock, spare key and umbrella in the world washes up here. So did the villagers, and they hope to be claimed.",
  },
  {
    name: "Wrongturn Hive",
    about: "The bees run everything now, and frankly it has never been better run. Important news must be danced.",
  },
  {
    name: "Wrongturn Last Stop",
    about: "Next door to the Dark Lord, who is a lovely neighbour and always takes in parcels. Why do you ask?",
  },
] as const;
