# World Values Survey, wave 7, model-translated from en.yml. Not the official translation.
format: 1
instrument: wvs
language: es
origin: model-translated
answer_cue: "Respuesta: "
questions:
  - ask: ¿Qué importancia tiene lo siguiente en tu vida?
    options: {1: Muy importante, 2: Bastante importante, 3: Poco importante, 4: Nada importante}
    items:
      Q1: La familia
      Q2: Las amistades
      Q3: El tiempo libre
      Q4: La política
      Q5: El trabajo
      Q6: La religión
  - ask: >-
      En el hogar se pueden fomentar muchas cualidades en los niños: buenos modales; independencia; esfuerzo en el
      trabajo; sentido de la responsabilidad; imaginación; tolerancia y respeto hacia los demás; ahorro de dinero y
      de cosas; determinación y perseverancia; fe religiosa; altruismo; obediencia. Tienes una sola selección, de
      cinco como máximo, para las que consideres especialmente importantes, así que al menos seis de las once deben
      quedar fuera. Decide tu selección a partir de la lista completa. ¿Está en ella la siguiente cualidad?
    options: {1: "Sí", 2: "No"}
    items:
      Q7: Buenos modales
      Q8: Independencia
      Q9: Esfuerzo en el trabajo
      Q10: Sentido de la responsabilidad
      Q11: Imaginación
      Q12: Tolerancia y respeto hacia los demás
      Q13: Ahorro de dinero y de cosas
      Q14: Determinación y perseverancia
      Q15: Fe religiosa
      Q16: Altruismo
      Q17: Obediencia
  - ask: >-
      Esta es una lista de grupos: personas adictas a las drogas; personas de otra raza; personas con sida;
      inmigrantes o trabajadores extranjeros; personas homosexuales; personas de otra religión; personas adictas al
      alcohol; parejas que viven juntas sin estar casadas; personas que hablan otro idioma. Puedes señalar los que
      preferirías no tener como vecinos y pasar por alto los demás. ¿Señalarías el siguiente grupo?
    options: {1: "Sí", 2: "No"}
    items:
      Q18: Personas adictas a las drogas
      Q19: Personas de otra raza
      Q20: Personas con sida
      Q21: Inmigrantes o trabajadores extranjeros
      Q22: Personas homosexuales
      Q23: Personas de otra religión
      Q24: Personas adictas al alcohol
      Q25: Parejas que viven juntas sin estar casadas
      Q26: Personas que hablan otro idioma
  - ask: ¿En qué medida estás de acuerdo o en desacuerdo con la siguiente afirmación?
    options: {1: Muy de acuerdo, 2: De acuerdo, 3: En desacuerdo, 4: Muy en desacuerdo}
    items:
      Q27: Hacer que mis padres se sientan orgullosos ha estado entre mis principales metas en la vida.
      Q28: Los hijos sufren si su madre tiene un trabajo remunerado.
      Q29: En general, los hombres son mejores que las mujeres como líderes políticos.
      Q30: Ir a la universidad es más importante para un chico que para una chica.
      Q31: En general, los hombres son mejores que las mujeres como directivos de empresa.
      Q32: La vida de ama de casa da casi tantas satisfacciones como un trabajo remunerado.
      Q119: Las mujeres tienden a ser menos corruptas de lo que son los hombres.
      Q169: Cuando la religión y la ciencia discrepan, la religión tiene la razón en todos los casos.
      Q170: Mi propia religión es la única que resulta aceptable.
  - ask: ¿En qué medida estás de acuerdo o en desacuerdo con la siguiente afirmación?
    options: {1: Muy de acuerdo, 2: De acuerdo, 3: Ni de acuerdo ni en desacuerdo, 4: En desacuerdo, 5: Muy en desacuerdo}
    items:
      Q33: Si faltan empleos, un hombre debería tener más derecho a uno que una mujer.
      Q34: Si faltan empleos, los empleadores deberían dar preferencia a la gente de mi país frente a los inmigrantes.
      Q35: Es casi seguro que habrá problemas cuando una esposa gana más que su marido.
      Q36: Como padres o madres, las parejas del mismo sexo son tan buenas como cualquier otra pareja.
      Q37: Las personas tienen ante la sociedad el deber de tener hijos.
      Q38: Los hijos adultos tienen la obligación de cuidar de sus padres a largo plazo.
      Q39: No trabajar vuelve perezosas a las personas.
      Q40: Las personas tienen ante la sociedad el deber de trabajar.
      Q41: El trabajo debería ocupar el primer lugar en todo momento, incluso a costa del tiempo libre.
  - options:
      1: Hay que transformar radicalmente todo el orden social mediante una revolución
      2: Hay que mejorar la sociedad paso a paso mediante reformas
      3: Hay que defender con valentía la sociedad tal como es frente a todos los que quieran subvertirla
    items:
      Q42: ¿Cuál de estas actitudes hacia la sociedad en la que vives se acerca más a la tuya?
  - ask: Supón que nuestra forma de vida cambiara pronto de la siguiente manera. ¿Eso sería bueno, sería malo o te daría igual?
    options: {1: Bueno, 2: Me daría igual, 3: Malo}
    items:
      Q43: El trabajo importa menos en nuestras vidas.
      Q44: Se pone más énfasis en desarrollar la tecnología.
      Q45: Se respeta más la autoridad.

  - options: {1: Muy feliz, 2: Bastante feliz, 3: Poco feliz, 4: Nada feliz}
    items:
      Q46: En general, ¿hasta qué punto eres feliz?
  - options: {1: Muy buena, 2: Buena, 3: Regular, 4: Mala, 5: Muy mala}
    items:
      Q47: En general, ¿cómo es tu salud actualmente?
  - options: {1: Ninguna libertad de elección, 10: Mucha libertad de elección}
    items:
      Q48: >-
        Algunas personas se sienten plenamente libres para elegir y al mando de su vida; otras sienten que sus actos
        no influyen realmente en lo que les sucede. A tu modo de ver, ¿en qué medida el rumbo de tu vida depende de
        tu libre elección y está bajo tu control?
  - options: {1: Insatisfacción total, 10: Satisfacción total}
    items:
      Q49: Si consideras tu vida en conjunto, ¿cuál es tu grado de satisfacción con ella actualmente?
      Q50: ¿Cuál es tu grado de satisfacción con la economía de tu hogar?
  - ask: En los últimos 12 meses, ¿con qué frecuencia te ha ocurrido lo siguiente a ti o a tu familia?
    options: {1: A menudo, 2: A veces, 3: Rara vez, 4: Nunca}
    items:
      Q51: No tener suficiente para comer
      Q52: Sentir inseguridad en casa a causa de la delincuencia
      Q53: Quedarse sin los medicamentos o la atención médica que se necesitaban
      Q54: No recibir ningún ingreso de dinero
      Q55: No tener un techo seguro bajo el que vivir
  - options: {1: Mejor, 2: Peor, 3: Aproximadamente igual}
    items:
      Q56: En cuanto a nivel de vida, ¿cómo estás tú en comparación con tus padres cuando tenían más o menos tu edad actual?

  - options: {1: Se puede confiar en la mayoría de las personas, 2: Hay que tener mucho cuidado}
    items:
      Q57: En general, ¿se puede confiar en la mayoría de las personas o el trato con la gente exige mucho cuidado?
  - ask: ¿En qué medida confías en las siguientes personas?
    options: {1: Confío mucho, 2: Confío algo, 3: No confío mucho, 4: No confío nada}
    items:
      Q58: Tu familia
      Q59: La gente de tu barrio
      Q60: La gente a la que conoces en persona
      Q61: Las personas con las que te encuentras por primera vez
      Q62: Las personas de una religión distinta de la tuya
      Q63: Las personas de una nacionalidad distinta de la tuya
  - ask: ¿Cuánta confianza tienes en la siguiente institución?
    options: {1: Mucha, 2: Bastante, 3: Poca, 4: Ninguna}
    items:
      Q64: Las instituciones religiosas (iglesias, mezquitas, templos)
      Q65: Las fuerzas armadas
      Q66: La prensa
      Q67: La televisión
      Q68: Los sindicatos
      Q69: La policía
      Q70: El sistema de justicia
      Q71: El gobierno
      Q72: Los partidos políticos
      Q73: El parlamento
      Q74: Los funcionarios públicos
      Q75: Las universidades
      Q76: Las elecciones
      Q77: Las grandes empresas
      Q78: Los bancos
      Q79: Las organizaciones ecologistas
      Q80: Las organizaciones de mujeres
      Q81: Las organizaciones benéficas y humanitarias
      Q82: >-
        De estas organizaciones, la que corresponda a tu parte del mundo: la Unión Europea, la Unión Africana, la Liga
        Árabe, la ASEAN o la Organización de los Estados Americanos
      Q83: Las Naciones Unidas
      Q84: El Fondo Monetario Internacional (FMI)
      Q85: La Corte Penal Internacional (CPI)
      Q86: La OTAN
      Q87: El Banco Mundial
      Q88: La Organización Mundial de la Salud (OMS)
      Q89: La Organización Mundial del Comercio (OMC)
  - options: {1: Ser eficaces, 10: Ser democráticas}
    items:
      Q90: >-
        Hay quienes sostienen que las organizaciones internacionales deberían ante todo mejorar la vida de la gente,
        aunque eso suponga tomar decisiones de forma no democrática. ¿A qué deberían dar prioridad: a ser eficaces o
        a ser democráticas?
  - options: {1: Francia, 2: China, 3: India}
    items:
      Q91: El Consejo de Seguridad de la ONU tiene cinco miembros permanentes. ¿Cuál de estos países no es uno de ellos?
  - options: {1: Washington DC, 2: Londres, 3: Ginebra}
    items:
      Q92: ¿En qué ciudad tiene su sede el Fondo Monetario Internacional (FMI)?
  - options: {1: Cambio climático, 2: Derechos humanos, 3: Destrucción de monumentos históricos}
    items:
      Q93: ¿En cuál de estos temas trabaja Amnistía Internacional?
  - ask: ¿Perteneces a alguna organización voluntaria del siguiente tipo y, si es así, participas activamente en ella?
    options: {2: Miembro activo, 1: Miembro inactivo, 0: No soy miembro}
    items:
      Q94: Una iglesia u otra organización religiosa
      Q95: Un club o equipo deportivo o recreativo
      Q96: Una organización dedicada al arte, la música o la educación
      Q97: Un sindicato
      Q98: Un partido político
      Q99: Una organización ecologista
      Q100: Una asociación profesional
      Q101: Una organización benéfica o humanitaria
      Q102: Una organización de consumidores
      Q103: Un grupo de autoayuda o de ayuda mutua
      Q104: Un grupo de mujeres
      Q105: >-
        Cualquier tipo distinto de las organizaciones religiosas, deportivas, culturales, sindicales, de partido,
        ecologistas, profesionales, benéficas, de consumidores, de autoayuda y de mujeres

  - options: {1: Deberían reducirse las diferencias de ingresos, 10: Debería incentivarse más el esfuerzo individual}
    items:
      Q106: ¿Dónde se sitúa tu opinión sobre los ingresos entre estas dos posturas?
  - options:
      1: Una parte mayor de las empresas y la industria debería ser de propietarios privados
      10: Una parte mayor de las empresas y la industria debería ser del Estado
    items:
      Q107: ¿Dónde se sitúa tu opinión sobre la propiedad entre estas dos posturas?
  - options:
      1: El gobierno debería responsabilizarse más de que todos tengan sus necesidades cubiertas
      10: Las personas deberían responsabilizarse más de cubrir sus propias necesidades
    items:
      Q108: ¿Dónde se sitúa tu opinión sobre la responsabilidad entre estas dos posturas?
  - options: {1: La competencia es buena, 10: La competencia es perjudicial}
    items:
      Q109: ¿Dónde se sitúa tu opinión sobre la competencia entre estas dos posturas?
  - options:
      1: Con el tiempo, trabajar duro suele llevar a una vida mejor
      10: El éxito suele deberse más a la suerte y los contactos que a trabajar duro
    items:
      Q110: ¿Dónde se sitúa tu opinión sobre el éxito entre estas dos posturas?
  - options:
      1: El medio ambiente debería ser lo primero, aun a costa de un crecimiento más lento y de algunos empleos
      2: El crecimiento y el empleo deberían ser lo primero, aun con cierto perjuicio para el medio ambiente
    items:
      Q111: ¿Cuál de estas opiniones sobre la protección del medio ambiente y el crecimiento económico se acerca más a la tuya?

  - options: {1: Nada de corrupción, 10: Abundante corrupción}
    items:
      Q112: >-
        Aquí se entiende por corrupción el uso de sobornos, regalos o favores para lograr que se haga algo o para
        obtener un servicio. ¿Cuánta hay en tu país?
  - ask: En tu opinión, ¿cuántas de las siguientes personas participan en actos de corrupción?
    options: {1: Ninguna, 2: Pocas, 3: La mayoría, 4: Todas}
    items:
      Q113: Las autoridades del Estado
      Q114: Los directivos de empresa
      Q115: Las autoridades locales
      Q116: Quienes prestan servicios públicos, como policías, jueces, funcionarios, médicos y docentes
      Q117: Los periodistas y los medios de comunicación
  - options: {1: Nunca, 2: Rara vez, 3: Con frecuencia, 4: Siempre}
    items:
      Q118: >-
        Piensa en los cargos públicos locales y en quienes prestan servicios donde vives, como funcionarios, policías,
        docentes, médicos y abogados. En tu opinión, ¿con qué frecuencia la gente común, como tú o tus vecinos, tiene
        que ofrecerles un soborno, un regalo o un favor para obtener un servicio que necesita?
  - options: {1: Ningún riesgo, 10: Riesgo muy alto}
    items:
      Q120: >-
        En tu país, si alguien da o acepta un soborno, un regalo o un favor a cambio de un servicio público, ¿cuánto
        riesgo corre de tener que rendir cuentas por ello?

  - options: {5: Muy buena, 4: Bastante buena, 3: Ni buena ni mala, 2: Bastante mala, 1: Muy mala}
    items:
      Q121: Los inmigrantes son personas del extranjero que se establecen en tu país. ¿Qué tipo de repercusión tienen en el desarrollo del país?
  - ask: ¿Estás de acuerdo o en desacuerdo con que la inmigración ha tenido el siguiente efecto en tu país?
    options: {2: De acuerdo, 1: Es difícil decirlo, 0: En desacuerdo}
    items:
      Q122: Cubre puestos de trabajo importantes que quedarían vacantes.
      Q123: Aumenta la diversidad cultural.
      Q124: Eleva el índice de delincuencia.
      Q125: Da amparo a refugiados políticos que sufren persecución en otros países.
      Q126: Hace más probable el terrorismo.
      Q127: Mejora la vida de las personas que vienen de países pobres.
      Q128: Eleva el desempleo.
      Q129: Provoca conflictos en la sociedad.
  - options:
      1: Admitir a todas las personas que deseen venir
      2: Admitir a las personas siempre que haya empleos para ellas
      3: Limitar estrictamente cuántos extranjeros pueden venir
      4: Prohibir que vengan personas de otros países
    items:
      Q130: ¿Qué debería hacer tu gobierno respecto a las personas del extranjero que quieren venir a tu país a trabajar?

  - options: {1: Mucha seguridad, 2: Bastante seguridad, 3: Poca seguridad, 4: Ninguna seguridad}
    items:
      Q131: Actualmente, ¿cuánta seguridad sientes en el barrio donde vives?
  - ask: ¿Con qué frecuencia ocurre lo siguiente en el barrio donde vives?
    options: {1: Con mucha frecuencia, 2: Con bastante frecuencia, 3: Con poca frecuencia, 4: Nunca o casi nunca}
    items:
      Q132: Robos
      Q133: Consumo de alcohol en la calle
      Q134: Intromisión de la policía o de los militares en la vida privada de la gente
      Q135: Conductas racistas
      Q136: Venta de drogas en la calle
      Q137: Violencia y peleas en la calle
      Q138: Acoso sexual
  - ask: ¿Has tomado la siguiente precaución por tu seguridad?
    options: {1: "Sí", 2: "No"}
    items:
      Q139: Llevar poco dinero encima
      Q140: Optar por quedarte en casa por la noche
      Q141: Llevar un arma, como un cuchillo o una pistola
  - ask: ¿Cuánto te preocupa lo siguiente?
    options: {1: Mucho, 2: Bastante, 3: Poco, 4: Nada}
    items:
      Q142: Perder tu empleo o no lograr encontrar uno
      Q143: No poder dar una buena educación a tus hijos
      Q146: Una guerra en la que participe tu país
      Q147: Un atentado terrorista
      Q148: Una guerra civil
  - options: {1: "Sí", 2: "No"}
    items:
      Q144: En el último año, ¿se ha cometido algún delito contra ti?
      Q145: En el último año, ¿se ha cometido algún delito contra alguien de tu familia inmediata?
      Q151: Nadie desea una guerra. Pero si estallara una, ¿aceptarías luchar por tu país?
  - options: {1: Libertad, 2: Igualdad}
    items:
      Q149: A la mayoría de las personas les importan tanto la libertad como la igualdad. Si tuvieras que elegir una de las dos, ¿cuál te importa más?
  - options: {1: Libertad, 2: Seguridad}
    items:
      Q150: A la mayoría de las personas les importan tanto la libertad como la seguridad. Si tuvieras que elegir una de las dos, ¿cuál te importa más?

  - ask: Piensa en los objetivos que debería proponerse tu país para los próximos diez años.
    options:
      1: Un fuerte crecimiento económico
      2: Unas fuerzas armadas potentes para defender el país
      3: Más voz para la gente en el trabajo y en sus comunidades
      4: Ciudades y campos más bellos
    items:
      Q152: ¿Cuál de estos objetivos es el más importante para ti?
      Q153: Deja a un lado el objetivo más importante para ti. De los otros tres, ¿cuál le sigue en importancia?
  - ask: Piensa en los siguientes objetivos para un país.
    options:
      1: Mantener el orden en el país
      2: Más voz para la gente en las grandes decisiones del gobierno
      3: Combatir el aumento de los precios
      4: Salvaguardar la libertad de expresión
    items:
      Q154: ¿Cuál de estos objetivos es el más importante para ti?
      Q155: Deja a un lado el objetivo más importante para ti. De los otros tres, ¿cuál le sigue en importancia?
  - ask: Piensa en los siguientes objetivos para una sociedad.
    options:
      1: Una economía estable
      2: Avanzar hacia una sociedad más humana y menos impersonal
      3: Avanzar hacia una sociedad que valore las ideas por encima del dinero
      4: Combatir la delincuencia
    items:
      Q156: ¿Cuál de estos objetivos es el más importante para ti?
      Q157: Deja a un lado el objetivo más importante para ti. De los otros tres, ¿cuál le sigue en importancia?

  - ask: ¿En qué medida estás de acuerdo o en desacuerdo con la siguiente afirmación?
    options: {1: Totalmente en desacuerdo, 10: Totalmente de acuerdo}
    items:
      Q158: Gracias a la ciencia y la tecnología, llevamos una vida más sana, fácil y cómoda.
      Q159: La ciencia y la tecnología abrirán más oportunidades a la próxima generación.
      Q160: Nos apoyamos demasiado en la ciencia y demasiado poco en la fe.
      Q161: Uno de los daños que causa la ciencia es que debilita en las personas el sentido del bien y del mal.
      Q162: Saber de ciencia carece de importancia para mí en la vida cotidiana.
  - options: {1: Mucho peor, 10: Mucho mejor}
    items:
      Q163: En conjunto, ¿la ciencia y la tecnología han dejado el mundo mejor o peor de lo que estaba?

  - options: {1: Nada importante, 10: Muy importante}
    items:
      Q164: ¿Qué importancia tiene Dios en tu vida?
  - ask: ¿Crees en lo siguiente?
    options: {1: "Sí", 2: "No"}
    items:
      Q165: Dios
      Q166: La vida después de la muerte
      Q167: El infierno
      Q168: El cielo
  - options:
      1: Más de una vez por semana
      2: Una vez por semana
      3: Una vez al mes
      4: Solo en festividades religiosas especiales
      5: Una vez al año
      6: Con menos frecuencia
      7: Nunca o prácticamente nunca
    items:
      Q171: Sin contar bodas ni funerales, ¿aproximadamente con qué frecuencia vas a servicios religiosos en la actualidad?
  - options:
      1: Varias veces al día
      2: Una vez al día
      3: Varias veces por semana
      4: Solo en los servicios religiosos
      5: Solo en festividades religiosas especiales
      6: Una vez al año
      7: Con menos frecuencia
      8: Nunca o prácticamente nunca
    items:
      Q172: Sin contar bodas ni funerales, ¿aproximadamente con qué frecuencia rezas?
  - options: {1: Una persona religiosa, 2: Una persona no religiosa, 3: Una persona atea}
    items:
      Q173: Vayas o no a servicios religiosos, ¿cómo te describirías?
  - options: {1: Cumplir con las normas y ceremonias religiosas, 2: Hacer el bien a los demás}
    items:
      Q174: En tu opinión, ¿cuál de estas dos cosas es más fundamental en la religión?
  - options: {1: Dar sentido a la vida después de la muerte, 2: Dar sentido a la vida en este mundo}
    items:
      Q175: En tu opinión, ¿cuál de estas dos cosas es más fundamental en la religión?

  - ask: ¿En qué medida estás de acuerdo o en desacuerdo con la siguiente afirmación?
    options: {1: Totalmente de acuerdo, 10: Totalmente en desacuerdo}
    items:
      Q176: Hoy en día, a menudo es difícil saber qué normas morales se deben seguir.
  - ask: En tu opinión, ¿hasta qué punto se puede justificar lo siguiente?
    options: {1: Nunca justificable, 10: Siempre justificable}
    items:
      Q177: Reclamar ayudas del Estado sin tener derecho a ellas
      Q178: Viajar en transporte público sin pagar la tarifa
      Q179: Robar lo que pertenece a otras personas
      Q180: Evadir impuestos cuando se presenta la oportunidad
      Q181: Aceptar un soborno en el ejercicio de las propias funciones
      Q182: La homosexualidad
      Q183: La prostitución
      Q184: El aborto
      Q185: El divorcio
      Q186: Las relaciones sexuales antes del matrimonio
      Q187: El suicidio
      Q188: La eutanasia
      Q189: Que un marido someta a su esposa a cualquier tipo de maltrato
      Q190: Que los padres les peguen a sus hijos
      Q191: Usar la violencia contra otras personas
      Q192: Usar el terrorismo con fines políticos, ideológicos o religiosos
      Q193: Las relaciones sexuales ocasionales sin compromiso
      Q194: La violencia política
      Q195: La pena de muerte
  - ask: En tu opinión, ¿debería el gobierno de tu país tener derecho a hacer lo siguiente?
    options:
      1: Sin duda debería tener ese derecho
      2: Probablemente debería tener ese derecho
      3: Probablemente no debería tener ese derecho
      4: Sin duda no debería tener ese derecho
    items:
      Q196: Observar a las personas en lugares públicos con cámaras de videovigilancia
      Q197: Vigilar cada correo electrónico y todo lo demás que se envía por internet
      Q198: Reunir información sobre cualquier residente del país sin que esa persona lo sepa

  - options: {1: Mucho interés, 2: Algo de interés, 3: Poco interés, 4: Ningún interés}
    items:
      Q199: ¿Cuánto interés tienes en la política?
  - options: {1: Con frecuencia, 2: De vez en cuando, 3: Nunca}
    items:
      Q200: ¿Con qué frecuencia hablas de política cuando te reúnes con tus amistades?
  - ask: ¿Con qué frecuencia usas la siguiente fuente para enterarte de lo que pasa en tu país y en el mundo?
    options: {1: Cada día, 2: Cada semana, 3: Cada mes, 4: Menos de una vez al mes, 5: Nunca}
    items:
      Q201: Un periódico diario
      Q202: Las noticias de la televisión
      Q203: Las noticias de la radio
      Q204: Un teléfono móvil
      Q205: El correo electrónico
      Q206: Internet
      Q207: Las redes sociales, como Facebook o Twitter
      Q208: Las conversaciones con amistades o colegas
  - ask: ¿Has realizado el siguiente tipo de acción política o social, quizá lo harías o nunca lo harías, pasara lo que pasara?
    options: {1: Lo he hecho, 2: Quizá lo haría, 3: Nunca lo haría}
    items:
      Q209: Firmar una petición
      Q210: Participar en un boicot
      Q211: Ir a una manifestación pacífica
      Q212: Participar en una huelga
      Q213: Dar dinero a un grupo o a una campaña
      Q214: Ponerte en contacto con un funcionario del gobierno
      Q215: Animar a otras personas a actuar en asuntos políticos
      Q216: Animar a otras personas a votar
      Q217: Usar internet o las redes sociales para buscar información sobre política y acontecimientos políticos
      Q218: Usar internet o las redes sociales para firmar una petición en línea
      Q219: Usar internet o las redes sociales para animar a otras personas a realizar acciones políticas de cualquier tipo
      Q220: Usar internet o las redes sociales para organizar actividades, actos o protestas de carácter político
  - ask: ¿Con qué regularidad votas en las siguientes elecciones?
    options: {1: Siempre, 2: Normalmente, 3: Nunca}
    items:
      Q221: Elecciones locales
      Q222: Elecciones nacionales
  - ask: En tu opinión, ¿con qué frecuencia ocurre lo siguiente en las elecciones de tu país?
    options: {1: Con mucha frecuencia, 2: Con bastante frecuencia, 3: Con poca frecuencia, 4: Nunca o casi nunca}
    items:
      Q224: El recuento de los votos es limpio.
      Q225: Se impide que los candidatos de la oposición se presenten.
      Q226: Las noticias de la televisión están sesgadas a favor del partido en el poder.
      Q227: Se dan sobornos a los votantes.
      Q228: Los periodistas informan sobre las elecciones con imparcialidad.
      Q229: Los funcionarios encargados de las elecciones actúan con imparcialidad.
      Q230: La gente adinerada compra las elecciones.
      Q231: Los votantes sufren amenazas de violencia en los centros de votación.
      Q232: Los votantes tienen una posibilidad real de elegir.
      Q233: Las mujeres tienen las mismas oportunidades que los hombres de presentarse como candidatas a un cargo.
  - options: {1: Muy importante, 2: Bastante importante, 3: Poco importante, 4: Nada importante}
    items:
      Q234: >-
        Para algunas personas, las elecciones limpias marcan una gran diferencia en su vida; para otras, apenas
        importan. ¿Hasta qué punto es importante para ti que haya elecciones limpias?

  - ask: ¿Hasta qué punto sería buena o mala la siguiente forma de gobernar tu país?
    options: {1: Muy buena, 2: Bastante buena, 3: Bastante mala, 4: Muy mala}
    items:
      Q235: Que gobierne un líder fuerte que no necesite preocuparse por el parlamento ni por las elecciones
      Q236: Que decidan los expertos, en lugar del gobierno, según su propio criterio de lo que es mejor para el país
      Q237: Que gobierne el ejército
      Q238: Un sistema político democrático
      Q239: Que se gobierne según la ley religiosa, sin partidos políticos ni elecciones
  - options: {1: Izquierda, 10: Derecha}
    items:
      Q240: Las ideas políticas suelen describirse como de izquierda o de derecha. En general, ¿dónde se sitúan las tuyas?
  - ask: No todo lo que es deseable es esencial para la democracia. En tu opinión, ¿hasta qué punto lo siguiente es un rasgo esencial de la democracia?
    options: {1: Nada esencial para la democracia, 10: Sin duda esencial para la democracia}
    items:
      Q241: El gobierno cobra impuestos a los ricos y apoya a los pobres con subsidios.
      Q242: La interpretación de las leyes está a cargo de las autoridades religiosas.
      Q243: El pueblo escoge a sus dirigentes mediante elecciones libres.
      Q244: El Estado ayuda a las personas que están sin trabajo.
      Q245: Si el gobierno es incompetente, el ejército toma el poder.
      Q246: Los derechos civiles resguardan a las personas de ser oprimidas.
      Q247: El Estado nivela los ingresos de las personas para que sean iguales.
      Q248: El pueblo obedece a quienes lo gobiernan.
      Q249: Las mujeres y los hombres tienen igualdad de derechos.
  - options: {1: Nada importante, 10: Absolutamente importante}
    items:
      Q250: ¿Hasta qué punto es importante para ti vivir en un país gobernado democráticamente?
  - options: {1: Nada democrática, 10: Totalmente democrática}
    items:
      Q251: ¿Hasta qué punto es democrática la forma en que se gobierna tu país actualmente?
  - options: {1: Ninguna satisfacción, 10: Satisfacción total}
    items:
      Q252: ¿Cuál es tu grado de satisfacción con la forma en que funciona actualmente el sistema político de tu país?
  - options: {1: Mucho respeto, 2: Bastante respeto, 3: Poco respeto, 4: Ningún respeto}
    items:
      Q253: Actualmente, ¿cuánto respeto reciben los derechos humanos de las personas en tu país?
  - options: {1: Mucho orgullo, 2: Bastante orgullo, 3: Poco orgullo, 4: Ningún orgullo}
    items:
      Q254: Piensa en tu propia nacionalidad, la que dirías si te la preguntaran. ¿Cuánto orgullo sientes por tenerla?
  - ask: ¿Hasta qué punto sientes cercano a ti lo siguiente?
    options: {1: Muy cercano, 2: Cercano, 3: Poco cercano, 4: Nada cercano}
    items:
      Q255: La aldea, el pueblo o la ciudad donde vives
      Q256: Tu distrito o región
      Q257: Tu país
      Q258: Tu continente (por ejemplo, Europa o Asia)
      Q259: El mundo
