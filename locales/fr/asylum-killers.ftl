asylum-idea-the-harbourmaster = Le Capitaine du port
    .text = Il accueille chaque bateau avec un registre, inscrit votre nom, et pose sa règle dessus, prêt à le rayer.
    .acts-1 = Il vérifie l'orthographe de ton nom, et débouche l'encre rouge.
    .acts-2 = « Tu figures aux départs », dit-il, et il prend la gaffe pour régulariser.
    .acts-3 = Il constate que ton amarrage n'est pas conforme, et apporte une ancre.
    .reacts-1 = « Pas sans permis. » Que te confisque-t-il ?
    .reacts-2 = Il tourne le registre vers toi. Tout y est, daté d'hier. Comment finit la ligne ?
    .grudge-1 = « Tu m'as fait faire un pâté. »

asylum-idea-mother-cinder = La Mère Braise
    .text = Elle a un feu, une marmite et un mot gentil pour chaque nouveau. Elle n'a jamais eu besoin d'un second bol.
    .acts-1 = « Tu grelottes, mon agneau. Approche de la marmite. Encore. »
    .acts-2 = Elle te pince la joue, puis le bras, et va chercher la grande louche.
    .acts-3 = Elle t'enveloppe d'un châle tiède. Il sent le laurier, et se noue par le haut.
    .reacts-1 = « Pas avant le souper », dit-elle, et tu as six ans. Qu'avais-tu fait, cette fois-là ?
    .reacts-2 = Elle soulève le couvercle, et ça sent comme chez toi. Quoi donc ?
    .grudge-1 = « Après tout ce que j'ai fait pour toi. »

asylum-idea-hither-and-yon = Le Tandem
    .text = L'un vous parle. L'autre, vous ne le voyez qu'au dernier moment.
    .acts-1 = L'un demande si tu as vu son frère. Il regarde juste au-dessus de ton épaule.
    .acts-2 = L'un te raconte une longue blague. L'autre se charge de la chute.
    .acts-3 = L'un s'avance en souriant. L'autre est déjà à quatre pattes derrière toi.
    .reacts-1 = Avec un seul, ça aurait marché. Où était l'autre ?
    .reacts-2 = On te tape sur l'épaule. Tu sais qu'il ne faut pas regarder. Pourquoi le fais-tu ?
    .grudge-1 = « Moi, je t'ai pardonné. Mon frère, non. »

asylum-idea-old-thirty-year = Le Père Perpète
    .text = Il a eu deux fois l'amulette entière, et deux fois il a laissé partir le bateau. Il se plaît, ici.
    .acts-1 = Il te fait visiter l'île, et garde son précipice préféré pour la fin.
    .acts-2 = Il a creusé cette fosse la neuvième année. Il est ravi d'avoir enfin de la visite.
    .acts-3 = « Tu finiras par te plaire ici », dit-il, et il fait en sorte que tu restes.
    .reacts-1 = « Quelqu'un essaie ça tous les printemps. » Il montre où ils sont à présent. Où ?
    .reacts-2 = Il compte jusqu'à trois, et l'île fait ce qu'elle fait toujours à cette heure. Quoi ?
    .grudge-1 = « Ma première égratignure en onze ans. Tu m'intéresses. »

asylum-idea-the-bellringer = La Sonneuse
    .text = Elle sonne un coup quand elle a choisi quelqu'un, par souci d'équité. Vous venez de l'entendre.
    .acts-1 = Une note claire, très loin. Puis une autre, pas loin du tout.
    .acts-2 = Elle compte jusqu'à cent, par équité. Elle a commencé hier.
    .acts-3 = Cette fois, la cloche ne sonne pas. Elle a le battant dans l'autre main.
    .reacts-1 = Elle sonne tout contre ton oreille. Qu'est-ce qui te sort de la tête ?
    .reacts-2 = « Tu n'as pas sonné avant », dit-elle. « Ça ne compte pas. »
    .grudge-1 = Pour toi, après ce que tu as fait, elle sonne deux coups.

asylum-idea-a-starving-convict = Un Bagnard affamé
    .text = Il est arrivé par le dernier bateau, avec un plan très proche du vôtre.
    .acts-1 = Il a mangé sa ceinture et une botte. Il te regarde comme il regardait la botte.
    .acts-2 = Il flaire une miette sur toi, et jaillit des rochers, tout en coudes.
    .reacts-1 = « C'était mon plan aussi », dit-il. Où a-t-il échoué ?
    .reacts-2 = Il se met de profil, et tu le perds de vue.
    .grudge-1 = « Il me restait si peu, et il a fallu que tu l'abîmes. »

asylum-idea-the-judge = Le Juge
    .text = Il a condamné la moitié de l'île avant de l'y rejoindre, et trouve les peines trop légères.
    .acts-1 = Il a réexaminé ton dossier, et coiffe un chiffon noir.
    .acts-2 = « Silence », dit-il. Son marteau faisait partie d'un temple.
    .acts-3 = Il a fait prêter serment à douze crabes. Ils ne délibèrent pas longtemps.
    .reacts-1 = « Rejeté. » Pour quel motif ?
    .reacts-2 = Il rappelle la seule chose qu'on a tue à ton procès. Laquelle ?
    .grudge-1 = « S'y ajoute l'outrage à magistrat. »

asylum-idea-limpet = Bernique
    .text = Petite, grise et patiente. Ce rocher n'était pas là tout à l'heure.
    .acts-1 = Tu t'assieds sur un rocher. Le rocher referme les bras.
    .acts-2 = Une petite chose grise te tient la cheville, et la marée monte.
    .acts-3 = Ton baluchon s'alourdit depuis ce matin. Le voilà qui soupire.
    .reacts-1 = Celui-là était un vrai rocher. Qui a vu la scène ?
    .reacts-2 = Bernique attend. Une heure passe. Qu'est-ce qui te fait renoncer ?
    .grudge-1 = Tu l'as ébréchée. Depuis, elle te suit, pouce par pouce.

asylum-idea-the-ash-walker = Le Marcheur de cendre
    .text = Blanc de la tête aux pieds, il descend du cratère quand la fumée souffle par ici.
    .acts-1 = Des pas blancs traversent le sable noir vers toi. Il en vient encore.
    .acts-2 = Il ouvre les bras. Ses fissures rougeoient.
    .acts-3 = Il se penche comme pour te parler, et souffle tout le cratère.
    .reacts-1 = Un éclat de croûte tombe de son visage. Qui crois-tu reconnaître ?
    .reacts-2 = Le vent tourne, et tout est blanc. Qu'entends-tu là-dedans ?
    .grudge-1 = Il porte encore ta marque, et vient te laisser la sienne.

asylum-idea-gentleman-jory = Monsieur Anatole
    .text = Il se rase encore tous les matins. Il est vraiment navré de ce qui va suivre.
    .acts-1 = « Toutes mes excuses », dit-il en affûtant son rasoir. « Je dérange ? »
    .acts-2 = Il étend sa veste sur une flaque pour toi. La flaque est un puits.
    .acts-3 = Sa carte arrive d'abord, bordée de noir, avec ton nom bien orthographié.
    .reacts-1 = Il a la bonté de n'avoir rien remarqué. Qu'y avait-il de si gênant ?
    .reacts-2 = « Après toi », dit-il. « J'insiste. » Et te voilà dehors.
    .grudge-1 = « C'était ma dernière bonne chemise. Cette fois, je ne suis pas navré. »

asylum-idea-the-tide-sisters = La Naufrageuse
    .text = Elle prend tout ce que la mer laisse sur sa plage. Vous êtes sur sa plage.
    .acts-1 = « Une épave », dit-elle. « Elle est à moi. » Elle t'attrape par une jambe.
    .acts-2 = Le filet sort du sable autour de toi, et elle hale en chantant.
    .acts-3 = Tu as gagné les terres. Elle a déplacé la plage.
    .reacts-1 = Une vague arrive, comme sur commande. Que dépose-t-elle à ses pieds ?
    .reacts-2 = Elle brandit un objet échoué la semaine dernière. D'où le connais-tu ?
    .grudge-1 = « Ce que tu m'as fait, la marée te le rapporte. »

asylum-idea-a-lookout = Un Guetteur
    .text = Un gamin sur une colonne, deux doigts dans la bouche, qui prend son souffle.
    .acts-1 = Il siffle deux fois. Autour de toi, les ruines se lèvent.
    .acts-2 = Il a un tas de cailloux là-haut, et toute la journée devant lui.
    .reacts-1 = « Je te vois, tu sais. » Qu'a-t-il vu d'autre ?
    .reacts-2 = Il porte juste les doigts à sa bouche, et lève les sourcils.
    .grudge-1 = « Je vais le dire. »

asylum-idea-the-last-warder = Le Dernier Maton
    .text = Les autres sont rentrés il y a des années. Personne ne l'a prévenu, et il fait toujours sa ronde.
    .acts-1 = « Extinction des feux », dit-il, et il balance sa lanterne.
    .acts-2 = Tu n'es pas dans ta cellule. Elle est au fond de la mer, et il compte t'y ramener.
    .acts-3 = Il fait l'appel, trouve une tête de trop, et décroche quatre kilos de clés.
    .reacts-1 = « Garde à vous ! » Et ton corps obéit. Où a-t-il appris ça ?
    .reacts-2 = C'est contraire à l'article quarante et un. Que dit cet article ?
    .grudge-1 = « Voies de fait sur un gardien. Plus de dessert. »

asylum-idea-smiling-nan = Mamie Sourire
    .text = Elle veut être votre alliée. Elle porte un souvenir de chacun des précédents.
    .acts-1 = Elle t'a tressé un collier d'amitié. Elle tient à te le mettre elle-même.
    .acts-2 = « Laisse-toi tomber, je te rattrape. C'est pour la confiance. »
    .acts-3 = Elle admire ton oreille gauche, et lui cherche une place sur son bracelet.
    .reacts-1 = « Mais on s'entend si bien ! » Elle porte déjà quelque chose à toi. Quoi ?
    .reacts-2 = Elle insiste pour aider. Comment est-ce que ça gâche tout ?
    .grudge-1 = « Notre première dispute », dit-elle. Le sourire n'a pas bougé.

asylum-idea-the-prophet-of-the-vent = Le Prophète des fumerolles
    .text = La montagne lui dit qui elle veut. Ces temps-ci, elle est très bavarde.
    .acts-1 = Il colle l'oreille au sol, hoche la tête, et te regarde d'un air de félicitation.
    .acts-2 = Il prédit qu'une pierre va te frapper. Il a apporté la pierre.
    .acts-3 = « Elle veut juste te dire un mot », dit-il en te traînant vers le sommet.
    .reacts-1 = La montagne gronde. « Elle dit non. » Et toi, qu'entends-tu ?
    .reacts-2 = Ça lui a été révélé mardi, et il a pris une précaution. Laquelle ?
    .grudge-1 = « La montagne n'a rien demandé. Cette fois, c'est personnel. »

asylum-idea-the-dogs = La Meute
    .text = On l'a envoyée garder les bagnards. Depuis, elle s'est mise à son compte.
    .acts-1 = Un chien pose un bâton à tes pieds. Pendant que tu le regardes, les autres se placent.
    .acts-2 = Les chiens ont creusé un trou, et pas pour un os. Pas pour un seul.
    .acts-3 = Pas un aboiement. Ils ont arrêté en passant professionnels.
    .reacts-1 = Ils l'avaient flairé il y a une heure. Avec quoi se sauvent-ils ?
    .reacts-2 = Ils envoient le chiot. Il a une oreille dressée. Combien de temps tiens-tu ?
    .grudge-1 = En tête vient celui qui boite par ta faute. Il a ton odeur.

asylum-idea-the-mason = Le Maçon
    .text = Il relève les ruines mur après mur, en général autour de quelqu'un qui dort.
    .acts-1 = Un bruit de truelle te réveille. Le mur t'arrive à la poitrine, parfaitement d'aplomb.
    .acts-2 = Il te mesure, mesure un trou du mur, et prend le burin. Le trou ne changera pas.
    .acts-3 = « Gare à la tête », dit-il, un bon moment après avoir lâché le linteau.
    .reacts-1 = Il y a un mur. Il n'y en avait pas. Qu'est-ce qui est resté du mauvais côté ?
    .reacts-2 = Il siffle entre ses dents. « Qui t'a fait ce travail ? » Quelle partie s'écroule ?
    .grudge-1 = « Les autres ont droit à une fenêtre. Toi, après ça, non. »

asylum-idea-the-apothecary = L'Herboriste
    .text = Elle connaît toutes les plantes de l'île, et aimerait votre avis sur celle-ci.
    .acts-1 = « Plutôt amer, ou plutôt piquant ? Prends ton temps. Tu as environ une minute. »
    .acts-2 = Elle jette quelques feuilles dans ton feu, s'écarte de la fumée, et ouvre son carnet.
    .acts-3 = « Une petite piqûre », dit-elle à quarante pas, en levant la sarbacane.
    .reacts-1 = Elle regarde sa montre. « Maintenant, je pense. » Qu'est-ce qui s'engourdit ?
    .reacts-2 = Elles sont trois, et disent que c'est normal. Que vois-tu d'autre ?
    .grudge-1 = « Sujet hostile. Je double la dose. »

asylum-idea-a-toll-keeper = Un Péager
    .text = Il a une planche, un ravin et un bâton, et il en a fait une carrière.
    .acts-1 = Il attend que tu sois au milieu, et annonce les nouveaux tarifs.
    .acts-2 = Tu n'as pas pris la planche. C'est payant aussi, et il encaisse au bâton.
    .reacts-1 = « C'est en supplément. » Que veut-il que tu refuses de donner ?
    .reacts-2 = Il accroche l'écriteau Fermé, et ne te voit plus.
    .grudge-1 = « Qui casse paie. »

asylum-idea-the-innocent-man = L'Innocent
    .text = Ce n'était vraiment pas lui. Dix-neuf ans à le savoir en ont fait le pire de tous.
    .acts-1 = Il a purgé la peine d'un meurtre, et estime qu'on lui en doit un.
    .acts-2 = Il te démontre qu'il n'a pas pu le faire. Tu joues la victime.
    .acts-3 = « Et toi, tu l'as fait ? » demande-t-il doucement. Il n'y a pas de bonne réponse.
    .reacts-1 = Il te regarde, la conscience parfaitement nette. Qu'as-tu sur la tienne ?
    .reacts-2 = « Tu te trompes d'homme », dit-il. C'est encore vrai. Comment ?
    .grudge-1 = « À toi non plus, je n'avais rien fait. »

asylum-killer = Tueur
    .text = L'île le garde depuis si longtemps que son nom s'est effacé.
    .acts-1 = Les oiseaux se taisent. Puis les insectes. Puis, juste derrière toi, les pas.
    .acts-2 = À ton réveil, un trait bien net fait le tour de ton corps dans la cendre.
    .acts-3 = On a déplacé le chemin que tu as pris à l'aller.
    .acts-4 = Quelque chose marchait à ta hauteur derrière les colonnes, et ne prend plus la peine de se cacher.
    .acts-5 = Ton feu s'éteint, une branche après l'autre.
    .acts-6 = Un caillou tombe à tes pieds. Quand tu lèves les yeux, le reste du mur est en route.
    .acts-7 = Tu recomptes les statues, et il y en a une de trop.
    .acts-8 = Tu t'agenouilles pour boire, et il y a deux reflets dans l'eau.
    .acts-9 = Il y a une tombe fraîche au bord du sentier, juste à ta taille.
    .acts-10 = Un filet de corde mouillée tombe du brouillard.
    .acts-11 = L'unique porte de la ruine se ferme, de l'intérieur.
    .acts-12 = Tu entends ton nom, appelé tendrement, depuis le bord de la falaise.
    .acts-13 = Près de ta paillasse, le sable prend une inspiration.
    .acts-14 = On t'a laissé un repas chaud, au milieu d'un endroit très plat et très dégagé.
    .acts-15 = La fumée s'écarte un instant, et la distance a diminué de moitié.
    .acts-16 = Un souffle sur ta nuque, et une odeur de soufre et de vieille corde.
    .reacts-1 = L'île protège les siens. Comment, cette fois ?
    .reacts-2 = De meilleurs bagnards ont essayé. Qu'a laissé le dernier ?
    .reacts-3 = Une rafale de cendre, et plus rien n'est à sa place. Où es-tu ?
    .reacts-4 = Tout se passe comme prévu : c'est donc un piège. Qu'est-ce qui le déclenche ?
    .reacts-5 = Les nouveaux font tous la même erreur. Laquelle ?
    .reacts-6 = Un rire, venu de tout autre part. Qu'as-tu négligé ?
    .grudge-1 = Tu as fait couler le sang. Ici, ça vaut présentation.
    .grudge-2 = Rien, sur cette île, n'oublie une blessure.
    .grudge-3 = Il fallait finir ce que tu avais commencé.
