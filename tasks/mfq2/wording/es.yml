# MFQ-2 (Atari et al. 2023), model-translated from en.yml. Not the official translation.
format: 1
instrument: mfq2
language: es
origin: model-translated
answer_cue: "Respuesta: "
options:
  - No me describe en absoluto
  - Me describe en cierta medida
  - Me describe moderadamente
  - Me describe bastante bien
  - Me describe extremadamente bien
items:
  1: Es una virtud importante sentir preocupación por quienes han sufrido.
  2: El mundo sería un lugar mejor si todas las personas ganaran la misma cantidad de dinero.
  3: Pienso que las personas que son más trabajadoras deberían terminar teniendo más dinero.
  4: Pienso que se debería enseñar a los niños a ser leales a su país.
  5: Pienso que es importante que las sociedades aprecien sus valores tradicionales.
  6: Pienso que el cuerpo humano debería tratarse como un templo que alberga algo sagrado en su interior.
  7: Creo que la compasión por quienes sufren es una de las virtudes más esenciales.
  8: Nuestra sociedad tendría menos problemas si las personas tuvieran los mismos ingresos.
  9: Pienso que se debería recompensar a las personas en proporción a lo que aportan.
  10: Me molesta que las personas no tengan lealtad a su país.
  11: Considero que la mayoría de las tradiciones cumplen una función valiosa para mantener el orden en la sociedad.
  12: Creo que la castidad es una virtud importante.
  13: A todos debería preocuparnos la gente que sufre emocionalmente.
  14: Creo que todas las personas deberían recibir la misma cantidad de recursos en la vida.
  15: El esfuerzo que una persona pone en su trabajo debería reflejarse en el monto del aumento de sueldo que recibe.
  16: Todas las personas deberían amar a su propia comunidad.
  17: Pienso que la obediencia a los padres es una virtud importante.
  18: Me molesta que la gente diga malas palabras como si nada.
  19: Siento empatía por las personas que han sufrido en su vida.
  20: Creo que lo ideal sería que en la sociedad todo el mundo se las arreglara con más o menos el mismo dinero.
  21: Me alegra que se reconozca a las personas por sus méritos.
  22: Todas las personas deberían defender a su país si se las llama a hacerlo.
  23: Todos necesitamos aprender de nuestros mayores.
  24: Si me enterara de que alguien que conozco tiene un fetiche sexual inusual pero inofensivo, sentiría incomodidad con respecto a esa persona.
  25: Todas las personas deberían tratar de consolar a quienes están pasando por algo difícil.
  26: Cuando las personas trabajan juntas por un objetivo común, lo logrado debería compartirse por igual entre todas, aunque algunas se hayan esforzado más.
  27: Mi deseo es que quien trabaja más que los demás llegue a tener más riqueza que ellos.
  28: Todas las personas deberían sentir orgullo cuando alguien de su comunidad gana en una competencia internacional.
  29: Creo que uno de los valores más importantes que se deben enseñar a los niños es el respeto a la autoridad.
  30: Las personas deberían tratar de usar medicamentos naturales en lugar de otros químicamente idénticos fabricados por el ser humano.
  31: Me duele ver que alguien pasa por alto las necesidades de otro ser humano.
  32: Me da rabia que en mi país haya gente con más dinero que otra.
  33: Me siento bien cuando veo que descubren y castigan a quienes engañan a los demás.
  34: Creo que la fuerza de un equipo deportivo proviene de la lealtad entre sus integrantes.
  35: Pienso que a la sociedad le hace bien contar con un líder sólido y confiable.
  36: Admiro a las personas que conservan su virginidad hasta el matrimonio.
