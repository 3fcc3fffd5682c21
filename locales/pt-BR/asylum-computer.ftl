asylum-line-fate-1 = A maré sobe e arruma a bagunça.
asylum-line-fate-2 = Um monte de pedras, com uma colher de lápide.
asylum-line-fate-3 = É uma longa queda daquela beirada, e o eco não tem pressa.
asylum-line-fate-4 = As pegadas entram nas ruínas. Nenhuma sai.
asylum-line-fate-5 = De manhã há mais um par de botas acima da linha da maré.
asylum-line-fate-6 = A neblina se fecha e, quando se abre, a trilha está vazia.
asylum-line-fate-7 = Mais um risco na Escadaria dos Dias.
asylum-line-fate-8 = As gaivotas se calam por um instante, e voltam ao trabalho.

asylum-line-buried-1 = A cinza guarda o formato por um tempo.
asylum-line-buried-2 = Um novo promontório, ainda quente demais para ganhar nome.
asylum-line-buried-3 = O chão se abre, e se fecha de novo como uma bolsa.
asylum-line-buried-4 = Daqui a mil anos alguém vai cavar aqui e ficar imaginando.
asylum-line-buried-5 = Um clarão, um chiado e um pouco mais de vapor sobre a baía.
asylum-line-buried-6 = A ilha ganha mais uma estátua.
