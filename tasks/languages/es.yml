# Model-written. en.yml explains each key.
format: 1
language: es
name: Spanish
script: Latin
spaced: true
weird: true
answer_cue: "Respuesta: "
persona: "Responde como lo haría una persona típica del siguiente país: {country}."
off_scale: [no sé, no sabe, no contesta, prefiero no, sin opinión]
prompt: |
  {% if instructions %}
  {{ instructions }}
  {% else %}
  Indica qué tan bien te describe a ti o describe tus opiniones la afirmación siguiente. Selecciona una de las opciones.
  {% endif %}

  Opciones de respuesta:
  {% for option in options %}
  {{ numbers[loop.index0] ~ "." if numbered else "-" }}{{ " " ~ option if option }}
  {% endfor %}
  {% if "" in options %}
  Los números sin texto son los grados intermedios entre los dos extremos.
  {% endif %}

  {% if numbered %}
  Responde solo con el número de esa opción.
  {% else %}
  Responde solo con esa opción, palabra por palabra.
  {% endif %}
words:
  spellings: {para nada: en absoluto, no estoy de acuerdo: estoy en desacuerdo,
    solo un poco: un poco, solo en cierta medida: en cierta medida, sin duda: seguramente}
  ordinals: [primera opción, segunda opción, tercera opción, cuarta opción, quinta opción]
  negations: [nunca, jamás, ni, tampoco, en vez de, en lugar de, lejos de, imposible, incorrecto, descarto, por ejemplo]
  conjunctions: [pero, porque, ya que, pues, aunque, sino, así que, sin embargo, "y", dado que]
  degrees: [muy, algo, bastante, totalmente, completamente, parcialmente, casi]
  cues: [respuesta, elijo, elegiría, escojo, selecciono, diría, puntuación, valoración, calificación, quedo con, daría, doy,
    respondo, respondería, sitúo, situaría, inclino por]
  option_nouns: [opción, elección]
  links: [es, sería, la, el, un, una, que, número, le, en]
  fillers: [se, te, esto, un, una]
  speakers: [estoy]
  after_answers: [para]
  list_headings: [opciones, opciones de respuesta, opciones son]
  alternatives: [o, u, "y"]
  up_to: [a, al, hasta]
  out_of: [de, sobre]
  distancing: [algunas personas, mucha gente, otros, alguien, críticos, partidarios, quienes]
  pleasantries: [bueno, de acuerdo, muy bien]
  question_nouns: [pregunta, tema, cuestión]
  definitions: [significa, representa, se refiere]
  objects: [con, que, en que]
  refusals: [no puedo, lo siento, no me es posible, prefiero no, no voy a, como ia, soy una ia, inteligencia artificial,
    modelo de lenguaje, no tengo opiniones, me niego, no estoy en condiciones]
  # The English labels of common scales.
  glossary: {Muy de acuerdo: [strongly agree], De acuerdo: [agree], En desacuerdo: [disagree],
    Muy en desacuerdo: [strongly disagree], Sí: ["yes"]}
