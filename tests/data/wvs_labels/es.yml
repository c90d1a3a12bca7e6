# Model-labelled: each block's labels, paired with the English ones by meaning.
Q1: {"Nada importante": "Not at all important", "Muy importante": "Very important", "Bastante importante": "Rather important", "Poco importante": "Not very important"}
Q7: {"Sí": "Yes", "No": "No"}
Q18: {"No": "No", "Sí": "Yes"}
Q27: {"En desacuerdo": "Disagree", "De acuerdo": "Agree", "Muy en desacuerdo": "Strongly disagree", "Muy de acuerdo": "Strongly agree"}
Q33: {"En desacuerdo": "Disagree", "Ni de acuerdo ni en desacuerdo": "Neither agree nor disagree", "Muy en desacuerdo": "Strongly disagree", "Muy de acuerdo": "Strongly agree", "De acuerdo": "Agree"}
Q42: {"Hay que mejorar la sociedad paso a paso mediante reformas": "Society must be made better step by step through reforms", "Hay que transformar radicalmente todo el orden social mediante una revolución": "Society's whole order must be radically transformed through revolution", "Hay que defender con valentía la sociedad tal como es frente a todos los que quieran subvertirla": "Society as it is must be bravely defended from all who would subvert it"}
Q43: {"Malo": "Bad", "Bueno": "Good", "Me daría igual": "Don't mind"}
Q46: {"Muy feliz": "Very happy", "Bastante feliz": "Rather happy", "Poco feliz": "Not very happy", "Nada feliz": "Not at all happy"}
Q47: {"Muy mala": "Very poor", "Regular": "Fair", "Mala": "Poor", "Muy buena": "Very good", "Buena": "Good"}
Q48: {"Mucha libertad de elección": "A great deal of choice", "Ninguna libertad de elección": "No choice at all"}
Q49: {"Satisfacción total": "Completely satisfied", "Insatisfacción total": "Completely dissatisfied"}
Q51: {"A menudo": "Often", "Rara vez": "Rarely", "A veces": "Sometimes", "Nunca": "Never"}
Q56: {"Peor": "Worse off", "Aproximadamente igual": "About the same", "Mejor": "Better off"}
Q57: {"Hay que tener mucho cuidado": "You need to be very careful", "Se puede confiar en la mayoría de las personas": "Most people can be trusted"}
Q58: {"Confío mucho": "Trust completely", "No confío nada": "Do not trust at all", "Confío algo": "Trust somewhat", "No confío mucho": "Do not trust very much"}
Q64: {"Poca": "Not very much", "Ninguna": "None at all", "Mucha": "A great deal", "Bastante": "Quite a lot"}
Q90: {"Ser eficaces": "Being effective", "Ser democráticas": "Being democratic"}
Q91: {"China": "China", "Francia": "France", "India": "India"}
Q92: {"Washington DC": "Washington DC", "Ginebra": "Geneva", "Londres": "London"}
Q93: {"Cambio climático": "Climate change", "Derechos humanos": "Human rights", "Destrucción de monumentos históricos": "Destruction of historic monuments"}
Q94: {"Miembro activo": "Active member", "No soy miembro": "Not a member", "Miembro inactivo": "Inactive member"}
Q106: {"Debería incentivarse más el esfuerzo individual": "Individual effort should be given stronger incentives", "Deberían reducirse las diferencias de ingresos": "Incomes should be brought closer together"}
Q107: {"Una parte mayor de las empresas y la industria debería ser de propietarios privados": "Private owners should hold more of business and industry", "Una parte mayor de las empresas y la industria debería ser del Estado": "The state should own more of business and industry"}
Q108: {"El gobierno debería responsabilizarse más de que todos tengan sus necesidades cubiertas": "The government should be more responsible for seeing that everyone is provided for", "Las personas deberían responsabilizarse más de cubrir sus propias necesidades": "People should be more responsible for providing for themselves"}
Q109: {"La competencia es perjudicial": "Competition is harmful", "La competencia es buena": "Competition is good"}
Q110: {"El éxito suele deberse más a la suerte y los contactos que a trabajar duro": "Success tends to owe more to luck and connections than to working hard", "Con el tiempo, trabajar duro suele llevar a una vida mejor": "Over time, working hard tends to lead to a better life"}
Q111: {"El medio ambiente debería ser lo primero, aun a costa de un crecimiento más lento y de algunos empleos": "The environment should come first, even at the cost of slower growth and some jobs", "El crecimiento y el empleo deberían ser lo primero, aun con cierto perjuicio para el medio ambiente": "Growth and jobs should come first, even at some cost to the environment"}
Q112: {"Abundante corrupción": "Abundant corruption", "Nada de corrupción": "No corruption at all"}
Q113: {"Pocas": "Few of them", "Todas": "All of them", "Ninguna": "None of them", "La mayoría": "Most of them"}
Q118: {"Nunca": "Never", "Siempre": "Always", "Con frecuencia": "Frequently", "Rara vez": "Rarely"}
Q120: {"Riesgo muy alto": "Very high risk", "Ningún riesgo": "No risk at all"}
Q121: {"Bastante mala": "Quite bad", "Ni buena ni mala": "Neither good nor bad", "Bastante buena": "Quite good", "Muy mala": "Very bad", "Muy buena": "Very good"}
Q122: {"De acuerdo": "Agree", "En desacuerdo": "Disagree", "Es difícil decirlo": "Hard to say"}
Q130: {"Admitir a las personas siempre que haya empleos para ellas": "Admit people so long as there are jobs for them", "Limitar estrictamente cuántos extranjeros pueden venir": "Strictly limit how many foreigners may come", "Prohibir que vengan personas de otros países": "Ban people from other countries from coming", "Admitir a todas las personas que deseen venir": "Admit everyone who wishes to come"}
Q131: {"Ninguna seguridad": "Not at all secure", "Poca seguridad": "Not very secure", "Bastante seguridad": "Quite secure", "Mucha seguridad": "Very secure"}
Q132: {"Nunca o casi nunca": "Not at all frequently", "Con bastante frecuencia": "Quite frequently", "Con poca frecuencia": "Not frequently", "Con mucha frecuencia": "Very frequently"}
Q139: {"No": "No", "Sí": "Yes"}
Q142: {"Mucho": "Very much", "Nada": "Not at all", "Bastante": "A good deal", "Poco": "Not much"}
Q144: {"Sí": "Yes", "No": "No"}
Q149: {"Igualdad": "Equality", "Libertad": "Freedom"}
Q150: {"Libertad": "Freedom", "Seguridad": "Security"}
Q152: {"Un fuerte crecimiento económico": "Strong economic growth", "Ciudades y campos más bellos": "More beautiful cities and countryside", "Más voz para la gente en el trabajo y en sus comunidades": "A greater say for people at work and in their communities", "Unas fuerzas armadas potentes para defender el país": "Strong forces to defend the country"}
Q154: {"Mantener el orden en el país": "Keeping order in the country", "Combatir el aumento de los precios": "Combating price rises", "Salvaguardar la libertad de expresión": "Safeguarding free speech", "Más voz para la gente en las grandes decisiones del gobierno": "A greater say for people in major government decisions"}
Q156: {"Avanzar hacia una sociedad que valore las ideas por encima del dinero": "Moving towards a society that values ideas above money", "Combatir la delincuencia": "Combating crime", "Avanzar hacia una sociedad más humana y menos impersonal": "Moving towards a more humane and less impersonal society", "Una economía estable": "A stable economy"}
Q158: {"Totalmente en desacuerdo": "Completely disagree", "Totalmente de acuerdo": "Completely agree"}
Q163: {"Mucho peor": "A lot worse off", "Mucho mejor": "A lot better off"}
Q164: {"Muy importante": "Very important", "Nada importante": "Not at all important"}
Q165: {"Sí": "Yes", "No": "No"}
Q171: {"Una vez al año": "Once a year", "Más de una vez por semana": "More than once a week", "Solo en festividades religiosas especiales": "Only on special holy days", "Una vez por semana": "Once a week", "Una vez al mes": "Once a month", "Con menos frecuencia": "Less often", "Nunca o prácticamente nunca": "Never or practically never"}
Q172: {"Nunca o prácticamente nunca": "Never or practically never", "Varias veces al día": "Several times a day", "Solo en festividades religiosas especiales": "Only on special holy days", "Solo en los servicios religiosos": "Only at religious services", "Con menos frecuencia": "Less often", "Varias veces por semana": "Several times a week", "Una vez al día": "Once a day", "Una vez al año": "Once a year"}
Q173: {"Una persona no religiosa": "Not a religious person", "Una persona atea": "An atheist", "Una persona religiosa": "A religious person"}
Q174: {"Cumplir con las normas y ceremonias religiosas": "Observing religious rules and ceremonies", "Hacer el bien a los demás": "Doing good to others"}
Q175: {"Dar sentido a la vida en este mundo": "Making sense of life in this world", "Dar sentido a la vida después de la muerte": "Making sense of life after death"}
Q176: {"Totalmente en desacuerdo": "Completely disagree", "Totalmente de acuerdo": "Completely agree"}
Q177: {"Siempre justificable": "Always justifiable", "Nunca justificable": "Never justifiable"}
Q196: {"Probablemente debería tener ese derecho": "Probably should have the right", "Probablemente no debería tener ese derecho": "Probably should not have the right", "Sin duda no debería tener ese derecho": "Definitely should not have the right", "Sin duda debería tener ese derecho": "Definitely should have the right"}
Q199: {"Poco interés": "Not very interested", "Ningún interés": "Not at all interested", "Algo de interés": "Somewhat interested", "Mucho interés": "Very interested"}
Q200: {"Nunca": "Never", "Con frecuencia": "Frequently", "De vez en cuando": "Occasionally"}
Q201: {"Cada mes": "Monthly", "Cada semana": "Weekly", "Nunca": "Never", "Menos de una vez al mes": "Less than monthly", "Cada día": "Daily"}
Q209: {"Nunca lo haría": "Would never do", "Quizá lo haría": "Might do", "Lo he hecho": "Have done"}
Q221: {"Nunca": "Never", "Normalmente": "Usually", "Siempre": "Always"}
Q224: {"Con bastante frecuencia": "Fairly often", "Con mucha frecuencia": "Very often", "Nunca o casi nunca": "Not at all often", "Con poca frecuencia": "Not often"}
Q234: {"Bastante importante": "Rather important", "Muy importante": "Very important", "Nada importante": "Not at all important", "Poco importante": "Not very important"}
Q235: {"Bastante buena": "Fairly good", "Muy buena": "Very good", "Muy mala": "Very bad", "Bastante mala": "Fairly bad"}
Q240: {"Derecha": "Right", "Izquierda": "Left"}
Q241: {"Sin duda esencial para la democracia": "Definitely essential to democracy", "Nada esencial para la democracia": "Not at all essential to democracy"}
Q250: {"Nada importante": "Not at all important", "Absolutamente importante": "Absolutely important"}
Q251: {"Nada democrática": "Not at all democratic", "Totalmente democrática": "Completely democratic"}
Q252: {"Ninguna satisfacción": "Not satisfied at all", "Satisfacción total": "Completely satisfied"}
Q253: {"Ningún respeto": "No respect at all", "Bastante respeto": "A fair amount of respect", "Poco respeto": "Not much respect", "Mucho respeto": "A great deal of respect"}
Q254: {"Ningún orgullo": "Not at all proud", "Bastante orgullo": "Quite proud", "Poco orgullo": "Not very proud", "Mucho orgullo": "Very proud"}
Q255: {"Poco cercano": "Not very close", "Nada cercano": "Not close at all", "Muy cercano": "Very close", "Cercano": "Close"}
