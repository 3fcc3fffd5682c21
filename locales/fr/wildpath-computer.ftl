wildpath-line = 🤖 { $first }
    .unmarked = { $first }
    .two = 🤖 { $first } { $second }

wildpath-companion-1 = Amadou
    .text = Gagne sa vie en allumant des feux, parfois même exprès.
wildpath-companion-2 = Calame
    .text = Ne devait que prendre des notes, et finit toujours par s'en mêler.
wildpath-companion-3 = Sarrasin
    .text = A quitté la maison pour acheter du sel, il y a neuf ans.
wildpath-companion-4 = Brasse
    .text = A survécu à trois naufrages, et n'en a causé qu'un.
wildpath-companion-5 = Quatre-Sous
    .text = Doit de l'argent dans toutes les villes derrière vous, et préfère donc avancer.
wildpath-companion-6 = Genièvre
    .text = Connaît un remède à tout. En général, c'est de la soupe.
wildpath-companion-7 = Choucas
    .text = Gardait une tour, jusqu'à ce qu'on vole la tour.
wildpath-companion-8 = Dé-à-Coudre
    .text = Raccommode les manteaux, les serrures et les ménages, au même tarif horaire.
wildpath-companion-9 = Loquet
    .text = N'a jamais croisé une porte sans en faire une affaire personnelle.
wildpath-companion-10 = Tison
    .text = Porte une lettre à quelqu'un, et a oublié à qui.
wildpath-companion-11 = Coquille
    .text = Marche vers un sanctuaire qui a déménagé depuis des années.
wildpath-companion-12 = Rutabaga
    .text = A cuisiné pour une armée, et c'est pour ça qu'elle est rentrée.

wildpath-line-strong-1 = J'attrape la première chose qui se soulève à deux, et je fais des moulinets.
wildpath-line-strong-2 = Je baisse l'épaule et vise un point situé un mètre derrière toi.
wildpath-line-strong-3 = Je te prends par le col, et je cherche un mur des yeux.
wildpath-line-strong-4 = Je m'appuie sur le pilier à côté de toi jusqu'à ce qu'il se range à mon avis.

wildpath-line-swift-1 = Je pars à gauche. Le temps que tu le remarques, je suis à droite.
wildpath-line-swift-2 = Je fais trois pas sur le mur, et redescends les genoux en avant.
wildpath-line-swift-3 = Je te jette mon manteau à la figure, et j'arrive juste derrière.
wildpath-line-swift-4 = Je commence une phrase devant toi, et je la finis dans ton dos.

wildpath-line-clever-1 = Je fixe avec horreur quelque chose derrière toi. Si le truc est si vieux, c'est qu'il y a une raison.
wildpath-line-clever-2 = Je recule en boitant sur le seul bout de terrain qui ne supportera pas nos deux poids.
wildpath-line-clever-3 = Je te tends le bout d'une corde. Tu devrais demander à quoi tient l'autre.
wildpath-line-clever-4 = Je me rends, chaleureusement, et te fais un croche-pied pendant la poignée de main.

wildpath-line-smart-1 = Tu ménages ce genou depuis ce matin. Je vise le genou.
wildpath-line-smart-2 = Je fais un petit calcul où interviennent la pente, le rocher et toi.
wildpath-line-smart-3 = J'attends d'avoir le soleil exactement dans le dos, et alors seulement j'avance.
wildpath-line-smart-4 = J'ai lu ça dans un livre. Sur l'image suivante, tu es par terre.

wildpath-line-passionate-1 = Je crie le nom de tous ceux que j'ai perdus, et je charge au dernier.
wildpath-line-passionate-2 = Je te dis tes quatre vérités, et mes poings font la ponctuation.
wildpath-line-passionate-3 = Je fonce sur toi en chantant la chanson qu'on a interdite chez moi.
wildpath-line-passionate-4 = J'ai fait une promesse, et tu te trouves entre elle et moi.

wildpath-line-tough-1 = Je marche vers toi. Fais ce que tu veux : je continue de marcher.
wildpath-line-tough-2 = Je t'offre le premier coup, et ensuite c'est mon tour.
wildpath-line-tough-3 = Je te ceinture, et nous dévalons la pente ensemble.
wildpath-line-tough-4 = Je clos le débat avec mon front.

wildpath-line-precise-1 = Je choisis un caillou parmi des centaines, et j'attends que tu clignes des yeux.
wildpath-line-precise-2 = Je coupe une seule sangle, celle qui tient tout le reste.
wildpath-line-precise-3 = J'expire, je compte jusqu'à deux, et je lance là où tu vas être.
wildpath-line-precise-4 = Il y a dans ta garde une fente large comme une pièce. J'ai une pièce.

wildpath-line-crazy-1 = Je mets le feu à mon chapeau, et je viens te faire un câlin.
wildpath-line-crazy-2 = Je te tombe dessus d'une hauteur où personne de sensé n'aurait regardé.
wildpath-line-crazy-3 = Je n'ai aucun plan, tu ne peux donc pas le voir venir.
wildpath-line-crazy-4 = Je mords. On discutera des règles après.

wildpath-line-desperate-1 = Il me reste un bon élan, et il est pour toi.
wildpath-line-desperate-2 = Je jette une poignée de gravier, et je la suis à quatre pattes.
wildpath-line-desperate-3 = Je te vois en double, alors je vise au milieu.
wildpath-line-desperate-4 = J'ai mal partout. Je ne vois pas pourquoi je garderais ça pour moi.
wildpath-line-desperate-5 = Je m'écroule, de toutes mes forces, dans ta direction.
wildpath-line-desperate-6 = Je frappe avec le bras qui obéit encore.

wildpath-line-remark-1 = « Ne bouge pas. »
wildpath-line-remark-2 = « Ce n'était pas ma première idée. »
wildpath-line-remark-3 = « Que quelqu'un garde mon sac. »
wildpath-line-remark-4 = « J'avais demandé gentiment. »
wildpath-line-remark-5 = « Pas un mot à ma mère. »
wildpath-line-remark-6 = « Ça a déjà marché une fois. »
wildpath-line-remark-7 = « Dire qu'on aurait pu déjeuner. »
wildpath-line-remark-8 = « Dis-moi si ça fait mal. »
wildpath-line-remark-9 = « À trois. Trois. »
wildpath-line-remark-10 = « Ça s'appelle reviens. »
wildpath-line-remark-11 = « Regardez bien, tout le monde. »
wildpath-line-remark-12 = « Toutes mes excuses, d'avance. »

wildpath-line-defend-1 = Je me baisse, et j'entends le coup passer avec un bout de mon col.
wildpath-line-defend-2 = Je mets un arbre entre nous, et je l'y maintiens.
wildpath-line-defend-3 = Je trébuche pile au bon moment, et je soutiendrai toujours que c'était exprès.
wildpath-line-defend-4 = Mon baluchon prend le coup. C'était mon dîner.
wildpath-line-defend-5 = J'ai vu ton ombre bouger avant toi.
wildpath-line-defend-6 = Je m'écarte, et te laisse continuer sans moi.
wildpath-line-defend-7 = Je soulève un nuage de poussière, et te laisse te battre avec.
wildpath-line-defend-8 = Tu attrapes mon manteau. Tu peux garder le manteau.
wildpath-line-defend-9 = Je me jette à plat ventre, et je roule jusqu'à ce que le bruit cesse.
wildpath-line-defend-10 = Je vais à la rencontre du coup, et ça nous résonne dans les dents.
wildpath-line-defend-11 = Je hurle si fort que tu en perds le fil.
wildpath-line-defend-12 = Je saute à une branche, et j'attends là-haut en repliant les pieds.
wildpath-line-defend-13 = Le coup tombe sur la cuillère dans ma poche. Je dois la vie à cette cuillère.
wildpath-line-defend-14 = Je recule dans une brèche où il n'y a de place que pour moi.
wildpath-line-defend-15 = On me l'a déjà fait, et j'ai pris des notes.
wildpath-line-defend-16 = Je me penche pour refaire mon lacet, et tout se passe quelque part au-dessus.

wildpath-line-retort-1 = « C'était pour moi ? »
wildpath-line-retort-2 = « Pas aujourd'hui. »
wildpath-line-retort-3 = « Ma grand-mère le faisait mieux. »
wildpath-line-retort-4 = « Je m'en souviendrai. »
wildpath-line-retort-5 = « Un peu trop près à mon goût. »
wildpath-line-retort-6 = « Tu as fini ? »
wildpath-line-retort-7 = « En voilà des manières ! »
wildpath-line-retort-8 = « Recommence, pour voir. Non, en fait, non. »

wildpath-line-prepare-1 = Je fais deux fois le tour du terrain, et note toutes les issues.
wildpath-line-prepare-2 = J'enterre quelque chose d'utile, et je compte les pas.
wildpath-line-prepare-3 = Je grimpe bien haut, et regarde qui va où.
wildpath-line-prepare-4 = Je déchire une chemise en bandes, pour les mauvais jours.
wildpath-line-prepare-5 = Je bourre mon manteau d'écorce jusqu'à ce qu'il sonne comme une porte.
wildpath-line-prepare-6 = Je tends un fil de coquillages là où des pieds le trouveront.
wildpath-line-prepare-7 = Je trouve un creux juste à ma taille, et n'en parle à personne.
wildpath-line-prepare-8 = Je m'assois et fais l'inventaire de tout ce que je possède. Un objet me donne une idée.

wildpath-line-mend-1 = Je serre bien le bandage, et décide de ne plus regarder.
wildpath-line-mend-2 = Je mords une sangle, et remets l'articulation à sa place.
wildpath-line-mend-3 = De la mousse, de la salive et des jurons. C'est un vieux remède de famille.
wildpath-line-mend-4 = Je vole une heure de sommeil, d'un seul œil.
wildpath-line-mend-5 = Je recouds ça d'un joli point de croix.
wildpath-line-mend-6 = Je bois ce que je gardais en réserve, et je sens de nouveau mes orteils.

wildpath-line-block-1 = C'est pour aujourd'hui que je gardais ça.
wildpath-line-block-2 = Toutes mes réserves y passent, mais je me relève.
wildpath-line-block-3 = Tu frappes ce que j'avais laissé là pour que tu le frappes.
wildpath-line-block-4 = Je reste immobile jusqu'à ce que tu y croies.
wildpath-line-block-5 = Un pouce plus à gauche, et l'histoire aurait été plus courte.
wildpath-line-block-6 = Pas ici, et pas comme ça.

wildpath-line-reach-1 = Je m'en approche en flânant, les yeux rivés sur autre chose.
wildpath-line-reach-2 = Quelqu'un pourrait se blesser, avec ça. J'aimerais choisir qui.
wildpath-line-reach-3 = Je pose le pied dessus, et demande si quelqu'un a perdu quelque chose.
wildpath-line-reach-4 = Je plonge, et je penserai à l'atterrissage plus tard.
wildpath-line-reach-5 = Ça traîne là, sans personne pour l'aimer. Je tends la main.
wildpath-line-reach-6 = J'ai vu ça avant tout le monde, et personne ne le verra après moi.

wildpath-line-tackle-1 = J'étudie la chose sous trois angles, et j'essaie le quatrième.
wildpath-line-tackle-2 = Je me noue une corde à la taille, et tends l'autre bout à quelqu'un.
wildpath-line-tackle-3 = Je retrousse mes manches. La plaisanterie a assez duré.
wildpath-line-tackle-4 = Je regarde comment s'y est prise la dernière personne, et j'évite de faire pareil.
wildpath-line-tackle-5 = J'essaie la solution évidente, au cas où personne n'y aurait pensé.
wildpath-line-tackle-6 = Je prends beaucoup d'élan, et je ferme les yeux.
wildpath-line-tackle-7 = J'avance pouce par pouce, en testant chaque pouce.
wildpath-line-tackle-8 = Je vide mon sac par terre. La solution est forcément là-dedans.

wildpath-line-explore-1 = Je pars en reconnaissance, jusqu'à la première chose qui bouge.
wildpath-line-explore-2 = Je cherche des traces, et compte celles qui ressortent.
wildpath-line-explore-3 = Je fais taire tout le monde, et j'écoute. Qu'est-ce que c'est ?
wildpath-line-explore-4 = Je grimpe sur ce qu'il y a de plus haut pour voir ce qui arrive.
wildpath-line-explore-5 = Je tâte du doigt la seule chose qu'il vaudrait visiblement mieux laisser tranquille.
wildpath-line-explore-6 = Je lance un bonjour, pour voir ce qui répond.
wildpath-line-explore-7 = Je cherche ce que quelqu'un s'est donné du mal à cacher.
wildpath-line-explore-8 = Je regarde derrière nous. Ça fait un moment que personne ne l'a fait.

wildpath-line-parley-1 = Je montre mes mains vides, et demande ce que tu nous veux.
wildpath-line-parley-2 = Je romps mon pain en deux, et tends la plus grosse moitié.
wildpath-line-parley-3 = Je demande qui t'envoie, et je regarde tes pieds pendant que tu réponds.
wildpath-line-parley-4 = Je te salue comme une vieille connaissance, pour voir si tu joues le jeu.
wildpath-line-parley-5 = Je demande combien ça coûterait de t'avoir de notre côté.
wildpath-line-parley-6 = Je demande de quoi tout le monde a peur, par ici.
wildpath-line-parley-7 = Je te dis une chose vraie sur nous, et j'en demande une en retour.
wildpath-line-parley-8 = Je demande le chemin, puis pourquoi tu as hésité.

wildpath-line-routed-1 = On ne voit plus qu'un nuage de poussière, qui rapetisse.
wildpath-line-routed-2 = Il y a une reddition, et je l'accepte avant que quiconque change d'avis.
wildpath-line-routed-3 = Une bonne corde et un arbre solide retiendront le problème un moment.
wildpath-line-routed-4 = Nous convenons qu'il ne s'est rien passé, et partons dans des directions opposées.
wildpath-line-routed-5 = Ça se termine par une longue glissade et un plouf lointain.
wildpath-line-routed-6 = Le combat s'arrête, tout simplement. Je laisse de l'eau à portée.

wildpath-line-overcome-1 = Voilà qui ne gênera plus personne.
wildpath-line-overcome-2 = Il ne manque qu'une bonne poussée, et je la fournis.
wildpath-line-overcome-3 = J'en garde un petit morceau en souvenir.
wildpath-line-overcome-4 = Finalement, c'était moins terrible qu'on ne le craignait.

## Directing. The computer has not read the action, so each of these must fit any.

# After a success that turns up no secret.
wildpath-line-question-1 = Qu’est-ce que ça t’a coûté ?
wildpath-line-question-2 = Qui t’a appris ça ?
wildpath-line-question-3 = Qui a assisté à la scène ?
wildpath-line-question-4 = Que remarques-tu que personne d’autre n’a vu ?
wildpath-line-question-5 = Quand as-tu tenté ça pour la dernière fois, et comment ça a fini ?
wildpath-line-question-6 = Qui regardes-tu en premier, dans le groupe ?
wildpath-line-question-7 = Qu’est-ce qui a bien failli mal tourner ?
wildpath-line-question-8 = Que passeras-tu sous silence en le racontant ?
wildpath-line-question-9 = De qui ferais-tu la fierté, là, maintenant ?
wildpath-line-question-10 = Que te rappelle cet endroit ?
wildpath-line-question-11 = Qu’entends-tu, maintenant que c’est fait ?
wildpath-line-question-12 = Qui a aidé sans le vouloir ?
wildpath-line-question-13 = Que viens-tu d’apprendre sur toi ?
wildpath-line-question-14 = Quelle trace cela laisse-t-il ?
wildpath-line-question-15 = À quelle promesse viens-tu de faire une entorse ?
wildpath-line-question-16 = Que craignais-tu qu’il arrive à la place ?
wildpath-line-question-17 = Que murmures-tu tout bas ?
wildpath-line-question-18 = Quelle part revient à la chance ?
wildpath-line-question-19 = Qui a toujours dit que tu n’y arriverais pas ?
wildpath-line-question-20 = Quelle petite chose en gardes-tu ?
wildpath-line-question-21 = Qu’est-ce qui paraît différent, vu d’ici ?
wildpath-line-question-22 = Pour qui as-tu vraiment fait ça ?
wildpath-line-question-23 = Qu’espères-tu que les autres n’ont pas vu ?
wildpath-line-question-24 = Que commences-tu à soupçonner ?

# When it stops an action: alone, or after the opponent's own line.
wildpath-line-wrong-1 = Qu’est-ce qui t’a échappé ?
wildpath-line-wrong-2 = Qu’est-ce qui lâche au pire moment ?
wildpath-line-wrong-3 = Qu’est-ce qui te fait hésiter ?
wildpath-line-wrong-4 = Qui se met en travers de ton chemin ?
wildpath-line-wrong-5 = Ça marche presque. Qu’est-ce qui gâche tout ?
wildpath-line-wrong-6 = Que se passe-t-il à la place ?
wildpath-line-wrong-7 = Qu’est-ce qui détourne ton attention ?
wildpath-line-wrong-8 = Qu’est-ce qui n’est pas ce que tu croyais ?
wildpath-line-wrong-9 = Il s’en faut d’un instant. Pourquoi ?
wildpath-line-wrong-10 = Quelle vieille habitude te trahit ?
wildpath-line-wrong-11 = Que regrettes-tu de ne pas avoir apporté ?
wildpath-line-wrong-12 = Rien ne se passe comme prévu. À quoi la faute ?

# An attack by any NPC, whose name is shown above it. $target is a character.
wildpath-line-trouble-1 = Soudain, il n’y en a plus que pour { $target }. Qu’est-ce qui arrive ?
wildpath-line-trouble-2 = Une feinte d’un côté, puis droit sur { $target }.
wildpath-line-trouble-3 = Il reste de moins en moins de place pour { $target }. Qu’est-ce qui gêne ?
wildpath-line-trouble-4 = Un long regard sur { $target } trouve un point faible. Lequel ?
wildpath-line-trouble-5 = Voici un tour gardé en réserve pour { $target }.
wildpath-line-trouble-6 = Le premier objet venu vole vers { $target }. Qu’est-ce que c’est ?
wildpath-line-trouble-7 = Un geste vif, pour priver { $target } de toute aide.
wildpath-line-trouble-8 = Un grand silence, puis un grand bruit, juste derrière { $target }.

# A character has been defeated in an adventure.
wildpath-line-down = À terre, mais rien n’est fini. La prochaine scène est un nouveau départ.
