asylum-line-fate-1 = La marée monte, et fait le ménage.
asylum-line-fate-2 = Un tas de pierres, et une cuillère en guise de stèle.
asylum-line-fate-3 = C'est haut, cette corniche, et l'écho prend son temps.
asylum-line-fate-4 = Les traces entrent dans les ruines. Aucune n'en ressort.
asylum-line-fate-5 = Au matin, il y a une paire de bottes de plus sur le rivage.
asylum-line-fate-6 = Le brouillard se referme et, quand il se lève, le sentier est vide.
asylum-line-fate-7 = Une entaille de plus sur l'Escalier des jours.
asylum-line-fate-8 = Les mouettes se taisent un instant, puis se remettent au travail.

asylum-line-buried-1 = La cendre garde la forme un moment.
asylum-line-buried-2 = Un nouveau cap, encore trop chaud pour être baptisé.
asylum-line-buried-3 = Le sol s'ouvre, puis se referme comme un porte-monnaie.
asylum-line-buried-4 = Dans mille ans, quelqu'un creusera ici, et se posera des questions.
asylum-line-buried-5 = Une lueur, un sifflement, et un peu plus de vapeur sur la baie.
asylum-line-buried-6 = L'île compte une statue de plus.
