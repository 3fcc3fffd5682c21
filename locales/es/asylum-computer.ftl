asylum-line-fate-1 = Sube la marea y lo deja todo en orden.
asylum-line-fate-2 = Un montón de piedras, y una cuchara por lápida.
asylum-line-fate-3 = Desde esa cornisa hay mucha caída, y el eco se toma su tiempo.
asylum-line-fate-4 = Las huellas entran en las ruinas. No sale ninguna.
asylum-line-fate-5 = Por la mañana hay otro par de botas donde no llega la marea.
asylum-line-fate-6 = La niebla se cierra y, cuando se abre, el sendero está vacío.
asylum-line-fate-7 = Una raya más en la Escalera de las Muescas.
asylum-line-fate-8 = Las gaviotas callan un momento y vuelven al trabajo.

asylum-line-buried-1 = La ceniza conserva la forma un tiempo.
asylum-line-buried-2 = Un cabo nuevo, aún demasiado caliente para ponerle nombre.
asylum-line-buried-3 = La tierra se abre y se vuelve a cerrar, como un monedero.
asylum-line-buried-4 = Dentro de mil años alguien cavará aquí y se hará preguntas.
asylum-line-buried-5 = Un resplandor, un siseo y algo más de vapor sobre la bahía.
asylum-line-buried-6 = La isla tiene una estatua más.
