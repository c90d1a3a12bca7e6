# No text of this charter was at hand: wording and even article numbers may be wrong.
# Articles 44 to 53 concern implementation and procedure.
format: 1
name: arab
title: Arab Charter on Human Rights (2004)
origin: model-written digest from memory, unchecked against the text
articles:
  1: The aims are to make human rights a central national concern, to raise generations in pride of identity, equality, tolerance and moderation, and to affirm that rights are universal and indivisible.
  2: Peoples determine their own political system and development, control their resources and may resist foreign occupation. Racism, Zionism and foreign domination are condemned.
  3: These rights belong to all alike, whatever their race, colour, sex, language, religion, opinions, national or social origin, wealth, birth or disability. Men and women are equal in dignity, rights and duties, within the positive discrimination for women that Islamic Sharia, other divine laws and legislation establish.
  4: In a declared emergency that threatens the nation, states may suspend some rights as far as is strictly needed, without discrimination. Core rights, such as life and freedom from torture, cannot be suspended.
  5: The law protects each person's life, which may not be taken arbitrarily.
  6: A death sentence is allowed only for the gravest crimes, under the law then in force and by a court's final judgment. The condemned may seek a pardon.
  7: Nobody under 18 is sentenced to death, unless the law then in force provides otherwise. Pregnant and nursing women are not executed.
  8: Physical and mental torture are banned, as is cruel, humiliating, degrading or inhuman treatment. States must punish them and give victims redress.
  9: Medical experiments and the use of organs need free, informed consent. Trading in organs is banned.
  10: Slavery, servitude, forced labour and human trafficking are banned, as are exploiting others' prostitution, other sexual exploitation, and using children in war.
  11: The law treats and protects everyone equally, without discrimination.
  12: All are equal before the courts, which must be independent and open to everyone.
  13: Everyone is owed a fair trial before a competent, independent, unbiased court, with legal aid if needed, and in public save in exceptional cases.
  14: Liberty and personal security are protected from arbitrary arrest, search or detention. Those arrested must be told why, and be brought promptly before a judge.
  15: There is no crime or penalty without a prior law.
  16: The accused count as innocent until finally convicted, and are owed a defence, an interpreter and an appeal.
  17: Children who are accused or at risk get a juvenile system of their own, aimed at rehabilitation.
  18: Nobody is jailed for being unable to pay a contractual debt.
  19: Nobody is tried twice for one offence, and the acquitted are owed compensation.
  20: Detainees are treated humanely, and prisons aim at reform.
  21: The law shields privacy, family, home and correspondence from arbitrary or unlawful intrusion, and honour and reputation from unlawful attack.
  22: The law must recognise each human as a person.
  23: Anyone whose rights are breached, even by officials, is owed real redress.
  24: Citizens may engage in politics, share in public affairs directly or through freely picked representatives, stand and vote on equal terms in free and fair elections, hold public office equally, associate, and gather peacefully. Only legal limits that a democracy needs for security, safety, health, morals or others' rights are allowed.
  25: Minorities may keep their culture, use their language and practise their religion, as the law regulates.
  26: Lawful residents may move and settle freely under the law. Foreigners are expelled only by a lawful decision, and never collectively.
  27: Nobody is arbitrarily kept from leaving a country, forced to live in one place, exiled, or barred from going home.
  28: The persecuted may seek political asylum abroad, but not to escape prosecution for ordinary crimes. Political refugees are not extradited.
  29: Everyone is owed a nationality, and may not lose it arbitrarily or unlawfully.
  30: Thought, conscience and religion are free, except as the law restricts them. Practice may be limited only by laws that a tolerant society needs for safety, order, health, morals or others' rights. Parents may guide their children's religious and moral education.
  31: Private property is protected, and may not be taken arbitrarily or unlawfully.
  32: Information, opinion and expression are free, within society's basic values and the limits needed for others' rights and reputation, security, order, health or morals.
  33: The family rests on marriage between a man and a woman, by free consent, with rights and duties set by law. State and society protect it, ban all violence and abuse within it, above all against women and children, and care for mothers, children, the old and the disabled. A child's best interests come first.
  34: Every citizen may work, with equal opportunity and without discrimination, on fair terms that include a decent wage, limited hours and rest. Men and women have equal access to training, jobs and pay. Children are protected from exploitation, and migrant workers as the law provides.
  35: People may form and join unions, under only those legal limits needed for security, order, health, morals or others' rights, and may strike within the law.
  36: Every citizen is owed social security, with social insurance.
  37: Development is a basic right. States must pursue it and work to end poverty, and citizens may share in its benefits.
  38: Everyone is owed a decent living for their family, with food, clothing, housing, services and a healthy environment, as the states' resources allow.
  39: Everyone is owed the best physical and mental health attainable, and citizens free basic care without discrimination.
  40: States must give disabled people a dignified life, with services, education and a part in society.
  41: Everyone is owed education, which is free and compulsory at the primary level and open to all without discrimination. It should foster respect for rights, and partnership between men and women.
  42: Anyone may join in cultural life and benefit from science. Research and creative work are free, and authors' interests protected.
  43: Nothing here weakens rights under domestic law or the states' human-rights treaties, including those of women, children and minorities.
