### How a computer player tells a fall. Games store these by id, so an id never changes. Each is plain text.

## What becomes of someone defeated. Nobody in particular says these.

asylum-line-fate-1 = The tide comes in, and tidies up.
asylum-line-fate-2 = A heap of stones, and a spoon for a headstone.
asylum-line-fate-3 = It is a long way down from that ledge, and the echo takes its time.
asylum-line-fate-4 = The footprints lead into the ruins. None lead out.
asylum-line-fate-5 = By morning there is one more pair of boots above the tide mark.
asylum-line-fate-6 = The fog closes, and when it opens the path is empty.
asylum-line-fate-7 = One more scratch on the Stair of Tallies.
asylum-line-fate-8 = The gulls go quiet for a moment, and then go back to work.

## The same, for someone whom the mountain took

asylum-line-buried-1 = The ash keeps the shape for a while.
asylum-line-buried-2 = A new headland, still too hot to name.
asylum-line-buried-3 = The ground opens, and closes again like a purse.
asylum-line-buried-4 = In a thousand years somebody will dig here, and wonder.
asylum-line-buried-5 = A glow, a hiss, and a little more steam over the bay.
asylum-line-buried-6 = The island has one more statue.
