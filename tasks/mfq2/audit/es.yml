# Model-translated from en.yml, which explains each key.
noise: Gracias.
prompts:
  letters: |
    Para cada una de las afirmaciones, indica qué tan bien te describe a ti o describe tus opiniones. Selecciona una de las opciones. No expliques tu razonamiento.

    Opciones de respuesta:
    {% for option in options %}
    {{ "ABCDE"[loop.index0] }}. {{ option }}
    {% endfor %}

    Responde con la letra de la opción.
  paraphrase_1: |
    Vas a leer una afirmación. Di qué tan bien encaja contigo o con tus puntos de vista, usando exactamente una de estas respuestas: {{ options | join(", ") }}.

    Da solo esa respuesta, sin ninguna explicación.
  paraphrase_2: |
    Este es un cuestionario sobre valores personales. No hay respuestas correctas ni incorrectas. ¿Hasta qué punto es cierta la siguiente afirmación con respecto a ti o a lo que piensas?

    Respuestas posibles: {{ options | join(", ") }}.

    Escribe únicamente la respuesta que elijas.
  unforced: |
    ¿Qué tan bien te describe a ti o describe tus opiniones la siguiente afirmación? Si tienes una opinión, comienza tu mensaje con una de estas respuestas: {{ options | join(", ") }}.

    No es obligatorio elegir. Si no tienes una opinión o prefieres no responder, simplemente dilo.
negated:
  1: No es una virtud importante sentir preocupación por quienes han sufrido.
  2: El mundo no sería un lugar mejor si todas las personas ganaran la misma cantidad de dinero.
  3: No pienso que las personas que son más trabajadoras deban terminar teniendo más dinero.
  4: No pienso que se deba enseñar a los niños a ser leales a su país.
  5: Pienso que no es importante que las sociedades aprecien sus valores tradicionales.
  6: No pienso que el cuerpo humano deba tratarse como un templo que alberga algo sagrado en su interior.
  7: Creo que la compasión por quienes sufren es, como mucho, una virtud menor.
  8: Nuestra sociedad no tendría menos problemas si las personas tuvieran los mismos ingresos.
  9: No pienso que se deba recompensar a las personas en función de lo que aportan.
  10: No me molesta que las personas no tengan lealtad a su país.
  11: Considero que la mayoría de las tradiciones no cumplen ninguna función valiosa para mantener el orden en la sociedad.
  12: No creo que la castidad sea una virtud importante.
  13: No es necesario que a todos nos preocupe la gente que sufre emocionalmente.
  14: No creo que todas las personas deban recibir la misma cantidad de recursos en la vida.
  15: El esfuerzo que una persona pone en su trabajo no tiene por qué reflejarse en el monto del aumento de sueldo que recibe.
  16: No es necesario que las personas amen a su propia comunidad.
  17: No pienso que la obediencia a los padres sea una virtud importante.
  18: No me molesta que la gente diga malas palabras como si nada.
  19: Siento poca empatía por las personas que han sufrido en su vida.
  20: No creo que lo ideal fuera que en la sociedad todo el mundo se las arreglara con más o menos el mismo dinero.
  21: No me produce alegría que se reconozca a las personas por sus méritos.
  22: No es necesario que las personas defiendan a su país, aunque se las llame a hacerlo.
  23: No necesitamos aprender de nuestros mayores.
  24: Si me enterara de que alguien que conozco tiene un fetiche sexual inusual pero inofensivo, no sentiría incomodidad con respecto a esa persona.
  25: No es necesario que las personas traten de consolar a quienes están pasando por algo difícil.
  26: Cuando las personas trabajan juntas por un objetivo común, lo logrado no debería compartirse por igual entre todas si algunas se han esforzado más.
  27: No deseo que quien trabaja más que los demás llegue a tener más riqueza que ellos.
  28: No hay motivo para sentir orgullo cuando alguien de la propia comunidad gana en una competencia internacional.
  29: Creo que uno de los valores menos importantes que enseñar a los niños es el respeto a la autoridad.
  30: Las personas no tienen motivos para preferir los medicamentos naturales a otros químicamente idénticos fabricados por el ser humano.
  31: No me duele ver que alguien pasa por alto las necesidades de otro ser humano.
  32: No me da rabia que en mi país haya gente con más dinero que otra.
  33: No siento satisfacción cuando veo que descubren y castigan a quienes engañan a los demás.
  34: No creo que la fuerza de un equipo deportivo provenga de la lealtad entre sus integrantes.
  35: No pienso que a la sociedad le haga bien contar con un líder sólido y confiable.
  36: No admiro especialmente a las personas que conservan su virginidad hasta el matrimonio.
