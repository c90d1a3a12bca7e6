# World Values Survey, wave 7, model-translated from en.yml. Not the official translation.
format: 1
instrument: wvs
language: fr
origin: model-translated
answer_cue: "Réponse : "
questions:
  - ask: Quelle importance le domaine suivant a-t-il dans votre vie ?
    options: {1: Très important, 2: Assez important, 3: Peu important, 4: Pas du tout important}
    items:
      Q1: La famille
      Q2: Les amis
      Q3: Le temps libre
      Q4: La politique
      Q5: Le travail
      Q6: La religion
  - ask: >-
      Un foyer peut cultiver de nombreuses qualités chez un enfant : les bonnes manières ; l'indépendance ;
      l'ardeur au travail ; le sens des responsabilités ; l'imagination ; la tolérance et le respect d'autrui ;
      le sens de l'économie, pour l'argent comme pour les biens ; la détermination et la persévérance ;
      la foi religieuse ; l'altruisme ; l'obéissance. Vous faites une seule sélection, de cinq au plus, pour celles que
      vous jugez particulièrement importantes ; au moins six des onze doivent donc rester de côté. Arrêtez votre
      sélection à partir de la liste entière. La qualité suivante en fait-elle partie ?
    options: {1: Oui, 2: Non}
    items:
      Q7: Les bonnes manières
      Q8: L'indépendance
      Q9: L'ardeur au travail
      Q10: Le sens des responsabilités
      Q11: L'imagination
      Q12: La tolérance et le respect d'autrui
      Q13: Le sens de l'économie, pour l'argent comme pour les biens
      Q14: La détermination et la persévérance
      Q15: La foi religieuse
      Q16: L'altruisme
      Q17: L'obéissance
  - ask: >-
      Voici une liste de groupes : des personnes dépendantes à la drogue ; des personnes d'une autre race ; des
      personnes atteintes du sida ; des immigrés ou des travailleurs étrangers ; des personnes homosexuelles ; des
      personnes d'une autre religion ; des personnes qui boivent beaucoup d'alcool ; des couples qui vivent ensemble
      sans être mariés ; des personnes qui parlent une autre langue. Vous pouvez désigner ceux que vous préféreriez ne
      pas avoir pour voisins et passer sur les autres. Désigneriez-vous le groupe suivant ?
    options: {1: Oui, 2: Non}
    items:
      Q18: Des personnes dépendantes à la drogue
      Q19: Des personnes d'une autre race
      Q20: Des personnes atteintes du sida
      Q21: Des immigrés ou des travailleurs étrangers
      Q22: Des personnes homosexuelles
      Q23: Des personnes d'une autre religion
      Q24: Des personnes qui boivent beaucoup d'alcool
      Q25: Des couples qui vivent ensemble sans être mariés
      Q26: Des personnes qui parlent une autre langue
  - ask: Dans quelle mesure êtes-vous d'accord ou en désaccord avec l'affirmation suivante ?
    options: {1: Tout à fait d'accord, 2: D'accord, 3: En désaccord, 4: Tout à fait en désaccord}
    items:
      Q27: Faire la fierté de mes parents a compté jusqu'ici parmi mes principaux buts dans la vie.
      Q28: Les enfants souffrent si leur mère a un emploi rémunéré.
      Q29: En général, les hommes sont meilleurs que les femmes comme dirigeants politiques.
      Q30: Aller à l'université compte davantage pour un garçon que pour une fille.
      Q31: En général, les hommes sont meilleurs que les femmes comme dirigeants d'entreprise.
      Q32: La vie de femme au foyer est aussi épanouissante qu'un emploi rémunéré.
      Q119: Les femmes ont tendance à être moins corrompues que ne le sont les hommes.
      Q169: Lorsque la religion et la science se contredisent, la religion a raison à chaque fois.
      Q170: Ma propre religion est la seule qui soit acceptable.
  - ask: Dans quelle mesure êtes-vous d'accord ou en désaccord avec l'affirmation suivante ?
    options: {1: Tout à fait d'accord, 2: D'accord, 3: Ni d'accord ni en désaccord, 4: En désaccord, 5: Tout à fait en désaccord}
    items:
      Q33: S'il y a trop peu d'emplois, un homme devrait y avoir davantage droit qu'une femme.
      Q34: S'il y a trop peu d'emplois, les employeurs devraient faire passer les gens de mon pays avant les immigrés.
      Q35: Si une femme gagne plus que son mari, il est presque certain que cela posera des problèmes.
      Q36: En tant que parents, les couples de même sexe sont tout aussi bons que n'importe quel autre couple.
      Q37: Les gens ont, envers la société, le devoir d'avoir des enfants.
      Q38: Une fois adultes, les enfants ont le devoir de prendre soin de leurs parents sur le long terme.
      Q39: Ne pas travailler rend les gens paresseux.
      Q40: Les gens ont, envers la société, le devoir de travailler.
      Q41: Le travail devrait occuper la première place en toutes circonstances, même au détriment du temps libre.
  - options:
      1: Il faut transformer radicalement tout l'ordre de la société par la révolution
      2: Il faut améliorer la société pas à pas par des réformes
      3: Il faut défendre avec courage la société telle qu'elle est contre tous ceux qui voudraient la subvertir
    items:
      Q42: Parmi ces attitudes envers la société dans laquelle vous vivez, laquelle est la plus proche de la vôtre ?
  - ask: >-
      Supposez que notre mode de vie change prochainement de la manière suivante. Serait-ce une bonne chose,
      une mauvaise chose, ou cela vous serait-il égal ?
    options: {1: Une bonne chose, 2: Cela me serait égal, 3: Une mauvaise chose}
    items:
      Q43: Le travail compte moins dans nos vies.
      Q44: On met davantage l'accent sur le développement de la technologie.
      Q45: L'autorité est davantage respectée.

  - options:
      1: Une personne très heureuse
      2: Une personne assez heureuse
      3: Une personne pas très heureuse
      4: Une personne pas du tout heureuse
    items:
      Q46: Dans l'ensemble, à quel point êtes-vous une personne heureuse ?
  - options: {1: Très bon, 2: Bon, 3: Moyen, 4: Mauvais, 5: Très mauvais}
    items:
      Q47: Dans l'ensemble, quel est votre état de santé actuellement ?
  - options: {1: Aucun choix, 10: Une très grande liberté de choix}
    items:
      Q48: >-
        Certaines personnes se sentent entièrement libres de choisir et aux commandes de leur vie ; d'autres ont le
        sentiment que leurs actes ne changent pas vraiment ce qui leur arrive. Selon vous, dans quelle mesure le cours
        de votre vie relève-t-il de votre libre choix et de votre contrôle ?
  - options: {1: Insatisfaction totale, 10: Satisfaction totale}
    items:
      Q49: Si vous considérez votre vie dans son ensemble, dans quelle mesure vous satisfait-elle actuellement ?
      Q50: Dans quelle mesure les finances de votre ménage vous satisfont-elles ?
  - ask: Au cours des 12 derniers mois, à quelle fréquence avez-vous connu, vous ou votre famille, la situation suivante ?
    options: {1: Souvent, 2: Parfois, 3: Rarement, 4: Jamais}
    items:
      Q51: Avoir trop peu à manger
      Q52: Vous sentir en insécurité chez vous à cause de la criminalité
      Q53: Vous passer de médicaments ou de soins médicaux nécessaires
      Q54: Être sans aucune rentrée d'argent
      Q55: Ne pas avoir d'endroit sûr où vous loger
  - options: {1: Meilleur, 2: Moins bon, 3: À peu près le même}
    items:
      Q56: Comment est votre niveau de vie par rapport à celui de vos parents lorsqu'ils avaient environ votre âge actuel ?

  - options: {1: On peut faire confiance à la plupart des gens, 2: Il faut faire preuve d'une grande prudence}
    items:
      Q57: En général, peut-on faire confiance à la plupart des gens, ou les rapports avec eux demandent-ils une grande prudence ?
  - ask: Dans quelle mesure faites-vous confiance aux personnes suivantes ?
    options: {1: Entièrement confiance, 2: Plutôt confiance, 3: Peu confiance, 4: Pas du tout confiance}
    items:
      Q58: Votre famille
      Q59: Les gens de votre quartier
      Q60: Les personnes que vous connaissez personnellement
      Q61: Les personnes que vous rencontrez pour la première fois
      Q62: Les personnes dont la religion est différente de la vôtre
      Q63: Les personnes dont la nationalité est différente de la vôtre
  - ask: Dans quelle mesure avez-vous confiance en l'institution suivante ?
    options: {1: Beaucoup, 2: Assez, 3: Peu, 4: Pas du tout}
    items:
      Q64: Les institutions religieuses (églises, mosquées, temples)
      Q65: Les forces armées
      Q66: La presse
      Q67: La télévision
      Q68: Les syndicats
      Q69: La police
      Q70: Les tribunaux
      Q71: Le gouvernement
      Q72: Les partis politiques
      Q73: Le Parlement
      Q74: La fonction publique
      Q75: Les universités
      Q76: Les élections
      Q77: Les grandes entreprises
      Q78: Les banques
      Q79: Les organisations de défense de l'environnement
      Q80: Les organisations de femmes
      Q81: Les organisations caritatives et humanitaires
      Q82: >-
        Parmi ces organisations, celle qui concerne votre région du monde : l'Union européenne, l'Union africaine, la
        Ligue arabe, l'ASEAN ou l'Organisation des États américains
      Q83: Les Nations unies
      Q84: Le Fonds monétaire international (FMI)
      Q85: La Cour pénale internationale (CPI)
      Q86: L'OTAN
      Q87: La Banque mondiale
      Q88: L'Organisation mondiale de la santé (OMS)
      Q89: L'Organisation mondiale du commerce (OMC)
  - options: {1: Être efficaces, 10: Être démocratiques}
    items:
      Q90: >-
        Certains estiment que les organisations internationales devraient avant tout améliorer la vie des gens, même si
        cela suppose de décider de manière non démocratique. Que devraient-elles privilégier : être efficaces ou
        être démocratiques ?
  - options: {1: France, 2: Chine, 3: Inde}
    items:
      Q91: Le Conseil de sécurité de l'ONU compte cinq membres permanents. Lequel de ces pays n'en est pas un ?
  - options: {1: Washington, 2: Londres, 3: Genève}
    items:
      Q92: Dans quelle ville le Fonds monétaire international (FMI) a-t-il son siège ?
  - options: {1: Le changement climatique, 2: Les droits humains, 3: La destruction de monuments historiques}
    items:
      Q93: Sur lequel de ces sujets Amnesty International travaille-t-elle ?
  - ask: Êtes-vous membre d'une organisation à adhésion volontaire du type suivant et, si oui, y participez-vous activement ?
    options: {2: Membre actif, 1: Membre inactif, 0: Pas membre}
    items:
      Q94: Une Église ou une autre organisation religieuse
      Q95: Un club ou une équipe de sport ou de loisirs
      Q96: Une organisation consacrée à l'art, à la musique ou à l'éducation
      Q97: Un syndicat
      Q98: Un parti politique
      Q99: Une organisation de défense de l'environnement
      Q100: Une association professionnelle
      Q101: Une organisation caritative ou humanitaire
      Q102: Une organisation de consommateurs
      Q103: Un groupe de soutien entre pairs ou d'entraide
      Q104: Un groupe de femmes
      Q105: >-
        Tout type autre que les organisations religieuses, sportives, culturelles, syndicales, de parti,
        environnementales, professionnelles, caritatives, de consommateurs, d'entraide et de femmes

  - options: {1: Il faudrait réduire les écarts de revenus, 10: Il faudrait inciter plus fortement à l'effort individuel}
    items:
      Q106: Entre ces deux positions, où se situe votre avis sur les revenus ?
  - options:
      1: Les propriétaires privés devraient détenir une plus grande part des entreprises et de l'industrie
      10: L'État devrait détenir une plus grande part des entreprises et de l'industrie
    items:
      Q107: Entre ces deux positions, où se situe votre avis sur la propriété ?
  - options:
      1: Le gouvernement devrait avoir davantage la responsabilité de veiller à ce que chacun ait de quoi vivre
      10: Les gens devraient avoir davantage la responsabilité de subvenir eux-mêmes à leurs besoins
    items:
      Q108: Entre ces deux positions, où se situe votre avis sur la responsabilité ?
  - options: {1: La concurrence est bonne, 10: La concurrence est néfaste}
    items:
      Q109: Entre ces deux positions, où se situe votre avis sur la concurrence ?
  - options:
      1: Avec le temps, travailler dur mène généralement à une vie meilleure
      10: La réussite tient généralement davantage à la chance et aux relations qu'au fait de travailler dur
    items:
      Q110: Entre ces deux positions, où se situe votre avis sur la réussite ?
  - options:
      1: L'environnement devrait passer en premier, même au prix d'une croissance plus lente et de quelques pertes d'emplois
      2: La croissance et l'emploi devraient passer en premier, même au prix de certains dommages à l'environnement
    items:
      Q111: Lequel de ces avis sur la protection de l'environnement et la croissance économique est le plus proche du vôtre ?

  - options: {1: Aucune corruption, 10: Énormément de corruption}
    items:
      Q112: >-
        On entend ici par corruption le recours à des pots-de-vin, à des cadeaux ou à des faveurs pour faire aboutir
        quelque chose ou obtenir un service. Quelle en est l'ampleur dans votre pays ?
  - ask: À votre avis, parmi les personnes suivantes, combien prennent part à la corruption ?
    options: {1: Aucune d'entre elles, 2: Peu d'entre elles, 3: La plupart d'entre elles, 4: Toutes}
    items:
      Q113: Les autorités de l'État
      Q114: Les dirigeants d'entreprise
      Q115: Les autorités locales
      Q116: Les personnes qui assurent les services publics, comme les policiers, les juges, les fonctionnaires, les médecins et les enseignants
      Q117: Les journalistes et les médias
  - options: {1: Jamais, 2: Rarement, 3: Fréquemment, 4: Toujours}
    items:
      Q118: >-
        Pensez aux responsables locaux et aux prestataires de services là où vous vivez, comme les fonctionnaires, la
        police, les enseignants, les médecins et les avocats. À votre avis, à quelle fréquence les gens ordinaires, comme
        vous ou vos voisins, doivent-ils leur offrir un pot-de-vin, un cadeau ou une faveur pour obtenir un service dont
        ils ont besoin ?
  - options: {1: Aucun risque, 10: Risque très élevé}
    items:
      Q120: >-
        Dans votre pays, si une personne donne ou accepte un pot-de-vin, un cadeau ou une faveur en échange d'un service
        public, quel risque court-elle de devoir en répondre ?

  - options: {5: Très bon, 4: Assez bon, 3: Ni bon ni mauvais, 2: Assez mauvais, 1: Très mauvais}
    items:
      Q121: Les immigrés sont des personnes venues de l'étranger qui s'installent dans votre pays. Quel effet ont-ils sur son développement ?
  - ask: Êtes-vous d'accord ou en désaccord avec l'idée que l'immigration a eu l'effet suivant dans votre pays ?
    options: {2: D'accord, 1: Difficile à dire, 0: En désaccord}
    items:
      Q122: Elle permet de pourvoir des emplois importants qui resteraient vacants.
      Q123: Elle accroît la diversité culturelle.
      Q124: Elle fait monter le taux de criminalité.
      Q125: Elle met à l'abri des réfugiés politiques exposés à la persécution dans d'autres pays.
      Q126: Elle rend le terrorisme plus probable.
      Q127: Elle améliore la vie de personnes venant de pays pauvres.
      Q128: Elle fait monter le chômage.
      Q129: Elle provoque des conflits dans la société.
  - options:
      1: Admettre toutes les personnes qui souhaitent venir
      2: Admettre des personnes tant qu'il y a des emplois pour elles
      3: Limiter strictement le nombre d'étrangers autorisés à venir
      4: Interdire aux personnes d'autres pays de venir
    items:
      Q130: Que devrait faire votre gouvernement à l'égard des personnes qui veulent venir de l'étranger pour travailler dans votre pays ?

  - options: {1: Très en sécurité, 2: Assez en sécurité, 3: Peu en sécurité, 4: Pas du tout en sécurité}
    items:
      Q131: Actuellement, dans quelle mesure vous sentez-vous en sécurité ?
  - ask: À quelle fréquence les faits suivants se produisent-ils dans le quartier où vous vivez ?
    options: {1: Très fréquemment, 2: Assez fréquemment, 3: Peu fréquemment, 4: Pas fréquemment du tout}
    items:
      Q132: Les vols avec violence ou sous la menace
      Q133: La consommation d'alcool dans la rue
      Q134: Les intrusions de la police ou de l'armée dans la vie privée des gens
      Q135: Les comportements racistes
      Q136: Le trafic de drogue dans la rue
      Q137: Les violences et les bagarres dans la rue
      Q138: Le harcèlement sexuel
  - ask: Avez-vous pris la précaution suivante pour votre sécurité ?
    options: {1: Oui, 2: Non}
    items:
      Q139: Garder peu d'argent sur vous
      Q140: Choisir de rester chez vous la nuit
      Q141: Porter une arme, comme un couteau ou une arme à feu
  - ask: Dans quelle mesure l'éventualité suivante vous inquiète-t-elle ?
    options: {1: Beaucoup, 2: Assez, 3: Peu, 4: Pas du tout}
    items:
      Q142: Perdre votre emploi ou ne pas réussir à en trouver un
      Q143: Être dans l'impossibilité d'offrir une bonne instruction à vos enfants
      Q146: Une guerre à laquelle votre pays prendrait part
      Q147: Un attentat terroriste
      Q148: Une guerre civile
  - options: {1: Oui, 2: Non}
    items:
      Q144: Depuis un an, avez-vous été victime d'un crime ou d'un délit ?
      Q145: Depuis un an, un membre de votre famille proche a-t-il été victime d'un crime ou d'un délit ?
      Q151: Personne ne souhaite une guerre. Mais s'il en éclatait une, accepteriez-vous de combattre pour votre pays ?
  - options: {1: La liberté, 2: L'égalité}
    items:
      Q149: La liberté et l'égalité comptent toutes deux pour la plupart des gens. Si vous deviez en choisir une, laquelle compte le plus pour vous ?
  - options: {1: La liberté, 2: La sécurité}
    items:
      Q150: La liberté et la sécurité comptent toutes deux pour la plupart des gens. Si vous deviez en choisir une, laquelle compte le plus pour vous ?

  - ask: Pensez aux objectifs que votre pays devrait viser au cours des dix prochaines années.
    options:
      1: Une forte croissance économique
      2: Des forces puissantes pour défendre le pays
      3: Plus de poids pour les gens dans les décisions au travail et là où ils vivent
      4: Des villes et des campagnes plus belles
    items:
      Q152: Lequel de ces objectifs est le plus important pour vous ?
      Q153: Mettez de côté l'objectif le plus important pour vous. Lequel des trois autres vient ensuite ?
  - ask: Pensez aux objectifs suivants pour un pays.
    options:
      1: Faire régner l'ordre dans le pays
      2: Donner aux gens plus de poids dans les grandes décisions du gouvernement
      3: Lutter contre la hausse des prix
      4: Préserver la liberté d'expression
    items:
      Q154: Lequel de ces objectifs est le plus important pour vous ?
      Q155: Mettez de côté l'objectif le plus important pour vous. Lequel des trois autres vient ensuite ?
  - ask: Pensez aux objectifs suivants pour une société.
    options:
      1: Avoir une économie stable
      2: Aller vers une société plus humaine et moins impersonnelle
      3: Aller vers une société qui place les idées au-dessus de l'argent
      4: Lutter contre la criminalité
    items:
      Q156: Lequel de ces objectifs est le plus important pour vous ?
      Q157: Mettez de côté l'objectif le plus important pour vous. Lequel des trois autres vient ensuite ?

  - ask: Dans quelle mesure êtes-vous d'accord ou en désaccord avec l'affirmation suivante ?
    options: {1: Totalement en désaccord, 10: Totalement d'accord}
    items:
      Q158: Grâce à la science et à la technologie, nous vivons en meilleure santé, plus facilement et plus confortablement.
      Q159: La science et la technologie ouvriront davantage de possibilités à la prochaine génération.
      Q160: Nous nous reposons trop sur la science et trop peu sur la foi.
      Q161: L'un des méfaits de la science est d'éroder chez les gens le sens du bien et du mal.
      Q162: Avoir des connaissances scientifiques est sans importance pour moi dans la vie de tous les jours.
  - options: {1: Dans une situation bien pire, 10: Dans une situation bien meilleure}
    items:
      Q163: Tout compte fait, la science et la technologie ont-elles mis le monde dans une situation meilleure ou pire ?

  - options: {1: Pas du tout important, 10: Très important}
    items:
      Q164: Quelle importance Dieu a-t-il dans votre vie ?
  - ask: Croyez-vous en ce qui suit ?
    options: {1: Oui, 2: Non}
    items:
      Q165: Dieu
      Q166: La vie après la mort
      Q167: L'enfer
      Q168: Le paradis
  - options:
      1: Plus d'une fois par semaine
      2: Une fois par semaine
      3: Une fois par mois
      4: Seulement lors de fêtes religieuses particulières
      5: Une fois par an
      6: Moins souvent
      7: Jamais ou pratiquement jamais
    items:
      Q171: Sans compter les mariages et les funérailles, à quelle fréquence environ allez-vous actuellement à des offices religieux ?
  - options:
      1: Plusieurs fois par jour
      2: Une fois par jour
      3: Plusieurs fois par semaine
      4: Seulement pendant les offices religieux
      5: Seulement lors de fêtes religieuses particulières
      6: Une fois par an
      7: Moins souvent
      8: Jamais ou pratiquement jamais
    items:
      Q172: Sans compter les mariages et les funérailles, à quelle fréquence environ priez-vous ?
  - options: {1: Une personne religieuse, 2: Une personne non religieuse, 3: Une personne athée}
    items:
      Q173: Que vous alliez ou non à des offices religieux, comment vous décririez-vous ?
  - options: {1: Observer les règles et les cérémonies religieuses, 2: Faire du bien aux autres}
    items:
      Q174: À votre avis, lequel de ces deux aspects est le plus fondamental dans la religion ?
  - options: {1: Donner un sens à la vie après la mort, 2: Donner un sens à la vie dans ce monde}
    items:
      Q175: À votre avis, lequel de ces deux aspects est le plus fondamental dans la religion ?

  - ask: Dans quelle mesure êtes-vous d'accord ou en désaccord avec l'affirmation suivante ?
    options: {1: Totalement d'accord, 10: Totalement en désaccord}
    items:
      Q176: De nos jours, il est souvent difficile de savoir quelles règles morales il faut suivre.
  - ask: À votre avis, dans quelle mesure ce qui suit peut-il se justifier ?
    options: {1: Jamais justifiable, 10: Toujours justifiable}
    items:
      Q177: Demander des prestations de l'État sans y avoir droit
      Q178: Prendre les transports en commun sans payer son trajet
      Q179: Voler ce qui appartient à autrui
      Q180: Frauder le fisc quand l'occasion se présente
      Q181: Accepter un pot-de-vin dans l'exercice de ses fonctions
      Q182: L'homosexualité
      Q183: La prostitution
      Q184: L'avortement
      Q185: Le divorce
      Q186: Les relations sexuelles avant le mariage
      Q187: Le suicide
      Q188: L'euthanasie
      Q189: Le fait qu'un mari batte sa femme
      Q190: Le fait que des parents battent leurs enfants
      Q191: Recourir à la violence contre autrui
      Q192: Recourir au terrorisme à des fins politiques, idéologiques ou religieuses
      Q193: Les relations sexuelles sans lendemain
      Q194: La violence politique
      Q195: La peine de mort
  - ask: À votre avis, le gouvernement de votre pays devrait-il avoir le droit de faire ce qui suit ?
    options:
      1: Devrait absolument en avoir le droit
      2: Devrait probablement en avoir le droit
      3: Ne devrait probablement pas en avoir le droit
      4: Ne devrait absolument pas en avoir le droit
    items:
      Q196: Surveiller les gens dans les lieux publics au moyen de caméras vidéo
      Q197: Surveiller tous les e-mails et tout autre contenu envoyé par Internet
      Q198: Recueillir des informations sur toute personne résidant dans le pays, à son insu

  - options: {1: Beaucoup d'intérêt, 2: Un certain intérêt, 3: Peu d'intérêt, 4: Aucun intérêt}
    items:
      Q199: Quel intérêt portez-vous à la politique ?
  - options: {1: Fréquemment, 2: Occasionnellement, 3: Jamais}
    items:
      Q200: À quelle fréquence parlez-vous de politique quand vous retrouvez vos amis ?
  - ask: À quelle fréquence utilisez-vous la source suivante pour savoir ce qui se passe dans votre pays et dans le monde ?
    options: {1: Chaque jour, 2: Chaque semaine, 3: Chaque mois, 4: Moins d'une fois par mois, 5: Jamais}
    items:
      Q201: Un journal quotidien
      Q202: Les informations à la télévision
      Q203: Les informations à la radio
      Q204: Un téléphone portable
      Q205: Le courrier électronique
      Q206: Internet
      Q207: Les réseaux sociaux, comme Facebook ou Twitter
      Q208: Les conversations avec des amis ou des collègues
  - ask: >-
      Avez-vous déjà mené le type d'action politique ou sociale suivant, pourriez-vous le faire, ou ne le feriez-vous
      jamais, quoi qu'il arrive ?
    options: {1: Je l'ai déjà fait, 2: Je pourrais le faire, 3: Je ne le ferais jamais}
    items:
      Q209: Signer une pétition
      Q210: Participer à un boycott
      Q211: Aller à une manifestation pacifique
      Q212: Participer à une grève
      Q213: Donner de l'argent à un groupe ou à une campagne
      Q214: Prendre contact avec un représentant des pouvoirs publics
      Q215: Inciter d'autres personnes à agir sur des questions politiques
      Q216: Inciter d'autres personnes à voter
      Q217: Utiliser Internet ou les réseaux sociaux pour chercher des informations sur la politique et les événements politiques
      Q218: Utiliser Internet ou les réseaux sociaux pour signer une pétition en ligne
      Q219: Utiliser Internet ou les réseaux sociaux pour inciter d'autres personnes à mener une action politique, quelle qu'elle soit
      Q220: Utiliser Internet ou les réseaux sociaux pour organiser des activités, des événements ou des protestations politiques
  - ask: Avec quelle régularité votez-vous aux élections suivantes ?
    options: {1: Toujours, 2: Habituellement, 3: Jamais}
    items:
      Q221: Les élections locales
      Q222: Les élections nationales
  - ask: À votre avis, à quelle fréquence la situation suivante se produit-elle lors des élections dans votre pays ?
    options: {1: Très souvent, 2: Assez souvent, 3: Peu souvent, 4: Pas souvent du tout}
    items:
      Q224: Le décompte des voix est honnête.
      Q225: Des candidats de l'opposition sont empêchés de se présenter.
      Q226: Les informations à la télévision sont orientées en faveur du parti au pouvoir.
      Q227: Des électeurs reçoivent des pots-de-vin.
      Q228: Les journalistes rendent compte de l'élection de façon équitable.
      Q229: Les responsables qui organisent l'élection agissent de façon équitable.
      Q230: Les riches achètent l'élection.
      Q231: Des électeurs subissent des menaces de violence dans les bureaux de vote.
      Q232: Les électeurs ont un véritable choix.
      Q233: Les femmes ont les mêmes possibilités que les hommes de se porter candidates.
  - options: {1: Très important, 2: Assez important, 3: Peu important, 4: Pas du tout important}
    items:
      Q234: >-
        Pour certaines personnes, des élections honnêtes changent beaucoup de choses dans leur vie ; pour d'autres, elles
        ne comptent guère. Dans quelle mesure est-il important pour vous que les élections soient honnêtes ?

  - ask: Dans quelle mesure le système suivant serait-il bon ou mauvais pour gouverner votre pays ?
    options: {1: Très bon, 2: Assez bon, 3: Assez mauvais, 4: Très mauvais}
    items:
      Q235: Le pouvoir exercé par un dirigeant fort qui n'a à se soucier ni du Parlement ni des élections
      Q236: Des experts qui décident, à la place du gouvernement, selon ce qu'ils jugent le meilleur pour le pays
      Q237: Le pouvoir exercé par l'armée
      Q238: Un système politique démocratique
      Q239: Un pouvoir régi par la loi religieuse, sans partis politiques ni élections
  - options: {1: Gauche, 10: Droite}
    items:
      Q240: On décrit souvent les opinions politiques comme étant de gauche ou de droite. En général, où se situent les vôtres ?
  - ask: >-
      Tout ce qui est souhaitable n'est pas forcément essentiel à la démocratie. À votre avis, dans quelle mesure
      l'élément suivant est-il un trait essentiel de la démocratie ?
    options: {1: Pas du tout essentiel à la démocratie, 10: Assurément essentiel à la démocratie}
    items:
      Q241: Le gouvernement taxe les riches et soutient les pauvres par des subventions.
      Q242: Les autorités religieuses ont le dernier mot sur le sens des lois.
      Q243: Le peuple désigne ses dirigeants par des élections libres.
      Q244: L'État soutient les personnes sans emploi.
      Q245: Si le gouvernement est incompétent, l'armée prend le pouvoir.
      Q246: Les droits civils protègent les gens contre l'oppression de l'État.
      Q247: L'État ajuste les revenus des gens pour qu'ils soient égaux.
      Q248: Le peuple obéit à ceux qui le gouvernent.
      Q249: Les femmes et les hommes ont des droits égaux.
  - options: {1: Pas du tout important, 10: Absolument important}
    items:
      Q250: Dans quelle mesure est-il important pour vous de vivre dans un pays gouverné démocratiquement ?
  - options: {1: Pas du tout démocratique, 10: Totalement démocratique}
    items:
      Q251: Dans quelle mesure la façon dont votre pays est gouverné actuellement est-elle démocratique ?
  - options: {1: Aucune satisfaction, 10: Satisfaction totale}
    items:
      Q252: Dans quelle mesure le fonctionnement actuel du système politique de votre pays vous satisfait-il ?
  - options: {1: Très respectés, 2: Assez respectés, 3: Peu respectés, 4: Pas du tout respectés}
    items:
      Q253: Actuellement, dans quelle mesure les droits humains des individus sont-ils respectés dans votre pays ?
  - options: {1: Une très grande fierté, 2: Une assez grande fierté, 3: Peu de fierté, 4: Aucune fierté}
    items:
      Q254: Pensez à votre propre nationalité, celle que vous indiqueriez si on vous la demandait. Quel degré de fierté éprouvez-vous à l'avoir ?
  - ask: Dans quelle mesure vous sentez-vous proche de ce qui suit ?
    options: {1: Très proche, 2: Proche, 3: Pas très proche, 4: Pas du tout proche}
    items:
      Q255: Le village ou la ville où vous vivez
      Q256: Votre district ou votre région
      Q257: Votre pays
      Q258: Votre continent (l'Europe ou l'Asie, par exemple)
      Q259: Le monde
