format: 1
name: asean
title: ASEAN Human Rights Declaration (2012)
origin: model-written digest of the text
articles:
  1: People are free from birth, have the same dignity and rights, and should treat each other humanely.
  2: These rights belong to all alike, whatever their race, gender, age, language, religion, opinions, national or social origin, economic position, birth, disability or other standing.
  3: The law recognises everyone as a person, treats all equally and protects all without discrimination.
  4: Human rights inseparably include those of women, children, old people, disabled people, migrant workers, and vulnerable or marginalised groups.
  5: Anyone whose legal rights are breached can get real, enforceable redress from a court or other authority.
  6: Rights are balanced by each person's duties to others and to society. Protecting rights falls mainly to the states.
  7: Rights are universal, linked and of equal rank, yet are to be realised in light of each region's and nation's politics, economy, law, society, culture, history and religion.
  8: Rights are used with regard for those of others. They may be limited only by law, and only for others' rights or the just demands of national security, public order, health, safety, morality and general welfare in a democracy.
  9: Rights are to be realised impartially and accountably, with people taking part, and without discrimination, confrontation, double standards or politicisation.
  10: The states affirm every civil and political right of the Universal Declaration of Human Rights.
  11: The law protects each person's life, which may be taken only as the law provides.
  12: Personal liberty and security are protected from arbitrary arrest, search, detention, abduction or other confinement.
  13: Slavery, servitude, and the smuggling or trafficking of people are banned.
  14: Torture is banned, as is treating or punishing anyone cruelly, inhumanly or degradingly.
  15: People may move and settle freely within a state, leave any country, and go back to their own.
  16: Anyone may seek and be given asylum abroad, under that state's laws and international agreements.
  17: Anyone may own, use and part with lawfully gained property, and it may not be taken arbitrarily.
  18: Everyone is owed a nationality as the law provides, may change it, and may not lose it arbitrarily.
  19: Society and state protect the family. Adult men and women may marry by free consent, start a family and end a marriage, as the law provides.
  20: The accused count as innocent until convicted in a fair, open, independent trial with a defence. Crimes and heavier penalties may not be backdated, and nobody is tried again after a final verdict under a state's law.
  21: The law shields privacy, family, home, correspondence and personal data from arbitrary intrusion, and honour and reputation from attack.
  22: Thought, conscience and religion are free. Intolerance, discrimination and stirring up hatred on grounds of belief must be ended.
  23: Anyone may hold and express opinions unhindered, and look for, get and pass on information by any medium.
  24: People may gather peacefully.
  25: Under national law, citizens may share in government, directly or through democratically elected representatives, and vote in regular, real elections with a universal, equal and secret ballot.
  26: The states affirm every economic, social and cultural right of the Universal Declaration of Human Rights.
  27: Everyone may work in a freely chosen job on fair and decent terms, get help when unemployed, and form and join unions under national law. Children and young people may not be exploited or given harmful work.
  28: Everyone is owed a decent living for their family, with food, clothing, housing, medical care, social services, safe water, sanitation, and a safe, clean, sustainable environment.
  29: Everyone is owed the best physical, mental and reproductive health attainable, and affordable basic care. States must counter stigma and discrimination around infectious diseases, HIV/AIDS among them.
  30: Everyone is owed social security for a decent existence. Mothers get protection and paid leave around childbirth under national law. Mothers and children get special care, whether or not the parents are married.
  31: Everyone is owed education, which is free and compulsory at the primary level, open to all at the secondary, and equally open by merit at the higher. It should foster respect for rights and tolerance between nations, races and religions.
  32: Anyone may join in cultural life, enjoy the arts and benefit from science. Authors' interests in scientific, literary and "appropriate" artistic work are protected.
  33: States should realise economic, social and cultural rights step by step, as far as their resources allow.
  34: States may decide how far economic and social rights extend to non-nationals, with regard for human rights and their own economies.
  35: People and peoples are owed a fair, sustainable share in development, which must meet the environmental needs of future generations too. Lack of development excuses no breach of rights.
  36: States should run development programmes that centre on people, respond to gender, ease poverty, protect the environment and narrow gaps in the region.
  37: Development needs sound national policy, fair economic relations and international cooperation, which the states are to promote.
  38: People and peoples are owed peace, within a regional framework of security, stability, neutrality and freedom.
  39: The states will promote rights by cooperating with each other and with national and international bodies.
  40: Nothing here lets a state, group or person act to undermine ASEAN's principles, or to destroy rights found here or in the states' human-rights treaties.
