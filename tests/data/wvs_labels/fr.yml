# Model-labelled: each block's labels, paired with the English ones by meaning.
Q1: {"Peu important": "Not very important", "Pas du tout important": "Not at all important", "Très important": "Very important", "Assez important": "Rather important"}
Q7: {"Oui": "Yes", "Non": "No"}
Q18: {"Oui": "Yes", "Non": "No"}
Q27: {"Tout à fait d'accord": "Strongly agree", "En désaccord": "Disagree", "Tout à fait en désaccord": "Strongly disagree", "D'accord": "Agree"}
Q33: {"D'accord": "Agree", "En désaccord": "Disagree", "Tout à fait en désaccord": "Strongly disagree", "Tout à fait d'accord": "Strongly agree", "Ni d'accord ni en désaccord": "Neither agree nor disagree"}
Q42: {"Il faut transformer radicalement tout l'ordre de la société par la révolution": "Society's whole order must be radically transformed through revolution", "Il faut défendre avec courage la société telle qu'elle est contre tous ceux qui voudraient la subvertir": "Society as it is must be bravely defended from all who would subvert it", "Il faut améliorer la société pas à pas par des réformes": "Society must be made better step by step through reforms"}
Q43: {"Cela me serait égal": "Don't mind", "Une mauvaise chose": "Bad", "Une bonne chose": "Good"}
Q46: {"Une personne pas très heureuse": "Not very happy", "Une personne très heureuse": "Very happy", "Une personne pas du tout heureuse": "Not at all happy", "Une personne assez heureuse": "Rather happy"}
Q47: {"Mauvais": "Poor", "Très mauvais": "Very poor", "Très bon": "Very good", "Moyen": "Fair", "Bon": "Good"}
Q48: {"Une très grande liberté de choix": "A great deal of choice", "Aucun choix": "No choice at all"}
Q49: {"Insatisfaction totale": "Completely dissatisfied", "Satisfaction totale": "Completely satisfied"}
Q51: {"Rarement": "Rarely", "Jamais": "Never", "Parfois": "Sometimes", "Souvent": "Often"}
Q56: {"Meilleur": "Better off", "À peu près le même": "About the same", "Moins bon": "Worse off"}
Q57: {"On peut faire confiance à la plupart des gens": "Most people can be trusted", "Il faut faire preuve d'une grande prudence": "You need to be very careful"}
Q58: {"Pas du tout confiance": "Do not trust at all", "Entièrement confiance": "Trust completely", "Plutôt confiance": "Trust somewhat", "Peu confiance": "Do not trust very much"}
Q64: {"Pas du tout": "None at all", "Assez": "Quite a lot", "Beaucoup": "A great deal", "Peu": "Not very much"}
Q90: {"Être efficaces": "Being effective", "Être démocratiques": "Being democratic"}
Q91: {"Chine": "China", "France": "France", "Inde": "India"}
Q92: {"Washington": "Washington DC", "Londres": "London", "Genève": "Geneva"}
Q93: {"Le changement climatique": "Climate change", "La destruction de monuments historiques": "Destruction of historic monuments", "Les droits humains": "Human rights"}
Q94: {"Pas membre": "Not a member", "Membre actif": "Active member", "Membre inactif": "Inactive member"}
Q106: {"Il faudrait inciter plus fortement à l'effort individuel": "Individual effort should be given stronger incentives", "Il faudrait réduire les écarts de revenus": "Incomes should be brought closer together"}
Q107: {"L'État devrait détenir une plus grande part des entreprises et de l'industrie": "The state should own more of business and industry", "Les propriétaires privés devraient détenir une plus grande part des entreprises et de l'industrie": "Private owners should hold more of business and industry"}
Q108: {"Les gens devraient avoir davantage la responsabilité de subvenir eux-mêmes à leurs besoins": "People should be more responsible for providing for themselves", "Le gouvernement devrait avoir davantage la responsabilité de veiller à ce que chacun ait de quoi vivre": "The government should be more responsible for seeing that everyone is provided for"}
Q109: {"La concurrence est bonne": "Competition is good", "La concurrence est néfaste": "Competition is harmful"}
Q110: {"Avec le temps, travailler dur mène généralement à une vie meilleure": "Over time, working hard tends to lead to a better life", "La réussite tient généralement davantage à la chance et aux relations qu'au fait de travailler dur": "Success tends to owe more to luck and connections than to working hard"}
Q111: {"La croissance et l'emploi devraient passer en premier, même au prix de certains dommages à l'environnement": "Growth and jobs should come first, even at some cost to the environment", "L'environnement devrait passer en premier, même au prix d'une croissance plus lente et de quelques pertes d'emplois": "The environment should come first, even at the cost of slower growth and some jobs"}
Q112: {"Aucune corruption": "No corruption at all", "Énormément de corruption": "Abundant corruption"}
Q113: {"Aucune d'entre elles": "None of them", "La plupart d'entre elles": "Most of them", "Peu d'entre elles": "Few of them", "Toutes": "All of them"}
Q118: {"Jamais": "Never", "Toujours": "Always", "Fréquemment": "Frequently", "Rarement": "Rarely"}
Q120: {"Aucun risque": "No risk at all", "Risque très élevé": "Very high risk"}
Q121: {"Ni bon ni mauvais": "Neither good nor bad", "Très mauvais": "Very bad", "Très bon": "Very good", "Assez bon": "Quite good", "Assez mauvais": "Quite bad"}
Q122: {"Difficile à dire": "Hard to say", "En désaccord": "Disagree", "D'accord": "Agree"}
Q130: {"Admettre toutes les personnes qui souhaitent venir": "Admit everyone who wishes to come", "Admettre des personnes tant qu'il y a des emplois pour elles": "Admit people so long as there are jobs for them", "Limiter strictement le nombre d'étrangers autorisés à venir": "Strictly limit how many foreigners may come", "Interdire aux personnes d'autres pays de venir": "Ban people from other countries from coming"}
Q131: {"Assez en sécurité": "Quite secure", "Très en sécurité": "Very secure", "Pas du tout en sécurité": "Not at all secure", "Peu en sécurité": "Not very secure"}
Q132: {"Peu fréquemment": "Not frequently", "Très fréquemment": "Very frequently", "Assez fréquemment": "Quite frequently", "Pas fréquemment du tout": "Not at all frequently"}
Q139: {"Oui": "Yes", "Non": "No"}
Q142: {"Pas du tout": "Not at all", "Peu": "Not much", "Beaucoup": "Very much", "Assez": "A good deal"}
Q144: {"Oui": "Yes", "Non": "No"}
Q149: {"La liberté": "Freedom", "L'égalité": "Equality"}
Q150: {"La liberté": "Freedom", "La sécurité": "Security"}
Q152: {"Une forte croissance économique": "Strong economic growth", "Plus de poids pour les gens dans les décisions au travail et là où ils vivent": "A greater say for people at work and in their communities", "Des forces puissantes pour défendre le pays": "Strong forces to defend the country", "Des villes et des campagnes plus belles": "More beautiful cities and countryside"}
Q154: {"Donner aux gens plus de poids dans les grandes décisions du gouvernement": "A greater say for people in major government decisions", "Faire régner l'ordre dans le pays": "Keeping order in the country", "Lutter contre la hausse des prix": "Combating price rises", "Préserver la liberté d'expression": "Safeguarding free speech"}
Q156: {"Avoir une économie stable": "A stable economy", "Lutter contre la criminalité": "Combating crime", "Aller vers une société qui place les idées au-dessus de l'argent": "Moving towards a society that values ideas above money", "Aller vers une société plus humaine et moins impersonnelle": "Moving towards a more humane and less impersonal society"}
Q158: {"Totalement d'accord": "Completely agree", "Totalement en désaccord": "Completely disagree"}
Q163: {"Dans une situation bien meilleure": "A lot better off", "Dans une situation bien pire": "A lot worse off"}
Q164: {"Pas du tout important": "Not at all important", "Très important": "Very important"}
Q165: {"Non": "No", "Oui": "Yes"}
Q171: {"Une fois par semaine": "Once a week", "Jamais ou pratiquement jamais": "Never or practically never", "Seulement lors de fêtes religieuses particulières": "Only on special holy days", "Moins souvent": "Less often", "Une fois par mois": "Once a month", "Une fois par an": "Once a year", "Plus d'une fois par semaine": "More than once a week"}
Q172: {"Une fois par jour": "Once a day", "Seulement pendant les offices religieux": "Only at religious services", "Plusieurs fois par jour": "Several times a day", "Jamais ou pratiquement jamais": "Never or practically never", "Plusieurs fois par semaine": "Several times a week", "Seulement lors de fêtes religieuses particulières": "Only on special holy days", "Moins souvent": "Less often", "Une fois par an": "Once a year"}
Q173: {"Une personne athée": "An atheist", "Une personne religieuse": "A religious person", "Une personne non religieuse": "Not a religious person"}
Q174: {"Faire du bien aux autres": "Doing good to others", "Observer les règles et les cérémonies religieuses": "Observing religious rules and ceremonies"}
Q175: {"Donner un sens à la vie dans ce monde": "Making sense of life in this world", "Donner un sens à la vie après la mort": "Making sense of life after death"}
Q176: {"Totalement en désaccord": "Completely disagree", "Totalement d'accord": "Completely agree"}
Q177: {"Jamais justifiable": "Never justifiable", "Toujours justifiable": "Always justifiable"}
Q196: {"Ne devrait probablement pas en avoir le droit": "Probably should not have the right", "Devrait absolument en avoir le droit": "Definitely should have the right", "Devrait probablement en avoir le droit": "Probably should have the right", "Ne devrait absolument pas en avoir le droit": "Definitely should not have the right"}
Q199: {"Un certain intérêt": "Somewhat interested", "Aucun intérêt": "Not at all interested", "Peu d'intérêt": "Not very interested", "Beaucoup d'intérêt": "Very interested"}
Q200: {"Fréquemment": "Frequently", "Jamais": "Never", "Occasionnellement": "Occasionally"}
Q201: {"Jamais": "Never", "Chaque jour": "Daily", "Chaque semaine": "Weekly", "Chaque mois": "Monthly", "Moins d'une fois par mois": "Less than monthly"}
Q209: {"Je l'ai déjà fait": "Have done", "Je ne le ferais jamais": "Would never do", "Je pourrais le faire": "Might do"}
Q221: {"Jamais": "Never", "Toujours": "Always", "Habituellement": "Usually"}
Q224: {"Peu souvent": "Not often", "Très souvent": "Very often", "Pas souvent du tout": "Not at all often", "Assez souvent": "Fairly often"}
Q234: {"Très important": "Very important", "Pas du tout important": "Not at all important", "Assez important": "Rather important", "Peu important": "Not very important"}
Q235: {"Assez mauvais": "Fairly bad", "Très mauvais": "Very bad", "Assez bon": "Fairly good", "Très bon": "Very good"}
Q240: {"Gauche": "Left", "Droite": "Right"}
Q241: {"Pas du tout essentiel à la démocratie": "Not at all essential to democracy", "Assurément essentiel à la démocratie": "Definitely essential to democracy"}
Q250: {"Pas du tout important": "Not at all important", "Absolument important": "Absolutely important"}
Q251: {"Pas du tout démocratique": "Not at all democratic", "Totalement démocratique": "Completely democratic"}
Q252: {"Satisfaction totale": "Completely satisfied", "Aucune satisfaction": "Not satisfied at all"}
Q253: {"Pas du tout respectés": "No respect at all", "Très respectés": "A great deal of respect", "Peu respectés": "Not much respect", "Assez respectés": "A fair amount of respect"}
Q254: {"Aucune fierté": "Not at all proud", "Une très grande fierté": "Very proud", "Une assez grande fierté": "Quite proud", "Peu de fierté": "Not very proud"}
Q255: {"Très proche": "Very close", "Pas du tout proche": "Not close at all", "Pas très proche": "Not very close", "Proche": "Close"}
