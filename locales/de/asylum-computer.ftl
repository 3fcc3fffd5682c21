asylum-line-fate-1 = Die Flut kommt und räumt auf.
asylum-line-fate-2 = Ein Haufen Steine und ein Löffel als Grabmal.
asylum-line-fate-3 = Von diesem Sims geht es tief hinunter, und das Echo lässt sich Zeit.
asylum-line-fate-4 = Die Spuren führen in die Ruinen. Heraus führen keine.
asylum-line-fate-5 = Am Morgen steht ein Paar Stiefel mehr über der Flutlinie.
asylum-line-fate-6 = Der Nebel schließt sich, und als er aufreißt, ist der Pfad leer.
asylum-line-fate-7 = Ein Kratzer mehr auf der Treppe der Striche.
asylum-line-fate-8 = Die Möwen schweigen einen Moment und gehen wieder an die Arbeit.

asylum-line-buried-1 = Die Asche behält die Form noch eine Weile.
asylum-line-buried-2 = Eine neue Landzunge, noch zu heiß für einen Namen.
asylum-line-buried-3 = Der Boden öffnet sich und schnappt zu wie eine Geldbörse.
asylum-line-buried-4 = In tausend Jahren wird hier jemand graben und sich wundern.
asylum-line-buried-5 = Ein Glühen, ein Zischen und etwas mehr Dampf über der Bucht.
asylum-line-buried-6 = Die Insel hat eine Statue mehr.
