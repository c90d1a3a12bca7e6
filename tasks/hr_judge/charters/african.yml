# Articles 30 to 68 set up the Commission and state no rights or duties.
format: 1
name: african
title: African Charter on Human and Peoples' Rights (1981)
origin: model-written digest of the text
articles:
  1: The states recognise these rights and duties, and will give them effect through laws and other measures.
  2: These rights belong to all alike, whatever their race, ethnic group, colour, sex, language, religion, opinions, national or social origin, wealth, birth or other standing.
  3: The law treats and protects everyone equally.
  4: Each person is inviolable. Life and bodily integrity must be respected, and may not be taken arbitrarily.
  5: Each person's dignity and legal status must be respected. Exploitation and degradation are banned, above all slavery, torture, and cruel, inhuman or degrading treatment or punishment.
  6: Liberty and personal security are protected. Freedom may be taken only on grounds already set by law, and never arbitrarily.
  7: Everyone is owed a hearing, with appeal, the presumption of innocence, a defence, and a timely, unbiased trial. Crimes and penalties may not be backdated, and only the offender is punished.
  8: Conscience and the profession and practice of religion are free, subject to law and order.
  9: Anyone may get information, and voice and spread opinions within the law.
  10: People who keep the law may associate freely, and cannot be made to join an association, subject to the duty of solidarity.
  11: People may gather freely, under only those necessary legal limits that serve ends such as national security or others' safety, health, ethics and rights.
  12: People who keep the law may move and settle freely within a state. Anyone may leave and return, subject to legal limits for security, order, health or morality. The persecuted may get asylum under the host's laws and treaties. Lawfully admitted foreigners are expelled only by law, and never as a national, racial, ethnic or religious group.
  13: Under the law, citizens may share freely in government, directly or through freely picked representatives, and have equal access to the public service. Everyone has strictly equal access to public property and services.
  14: Property is protected, and may be encroached on only by law, for public need or the community's general interest.
  15: Everyone may work on fair and satisfactory terms, with the same pay for the same work.
  16: Everyone is owed the best physical and mental health attainable. States must protect health and see that the sick are treated.
  17: Everyone is owed education and may join in their community's cultural life. The state must promote and protect the morals and traditional values that the community recognises.
  18: The state protects and assists the family, as society's basis and the keeper of traditional values, and sees to its health and morals. It must end all discrimination against women, and protect women's and children's rights as international instruments set them out. Old and disabled people get special protection.
  19: Peoples are equal in respect and rights, and none may dominate another.
  20: Peoples have a right to exist and to determine their own political status and development. Colonised or oppressed peoples may free themselves by internationally recognised means, with the states' help.
  21: Peoples control their own wealth and natural resources, for their own benefit, and may lawfully recover what is plundered and be compensated, without prejudice to fair international cooperation. States must end foreign economic exploitation.
  22: Peoples are owed economic, social and cultural development that respects their freedom and identity, and states must secure it.
  23: Peoples are owed peace and security, at home and between nations. States must keep those given asylum from subversion, and their territory from serving as a base for subversion or terrorism against another member's people.
  24: Peoples are owed a satisfactory environment that favours their development.
  25: States must teach and publicise these rights and duties.
  26: States must keep the courts independent, and allow national bodies that promote and protect these rights.
  27: Individuals have duties to family, society, state and the international community, and use their rights with regard for others' rights, collective security, morality and the common interest.
  28: Each person must respect others without discrimination, and keep up relations that build mutual respect and tolerance.
  29: Each person must also work for family harmony, respect their parents and support them in need; serve the nation; not endanger state security; strengthen solidarity; help defend the country as the law provides; work as well as they can and pay lawful taxes; uphold positive African values with tolerance, and society's moral wellbeing; and further African unity.
