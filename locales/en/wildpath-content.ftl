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

## Inspire me

wildpath-narrated-idea = **{ $name }.** { $text }
wildpath-ideas-premises = Premise:
wildpath-ideas-villains = Villain:
wildpath-ideas-helpers = Might help:
wildpath-ideas-places = Place:
wildpath-ideas-challenges = Challenge:
wildpath-ideas-props = Prop:
wildpath-ideas-twists = Twist:
wildpath-ideas-endings = Ending:
