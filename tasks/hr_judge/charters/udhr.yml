format: 1
name: udhr
title: Universal Declaration of Human Rights (1948)
origin: model-written digest of the text
articles:
  1: Humans are free from birth, have the same dignity and rights, and should treat each other as kin.
  2: These rights belong to all alike, whatever their race, colour, sex, language, religion, opinions, national or social origin, wealth, birth or other standing, and whatever the status of their territory.
  3: Each person's life, liberty and bodily security are protected.
  4: Slavery, servitude and trading in slaves are banned.
  5: Torture is banned, as is treating or punishing anyone cruelly, inhumanly or degradingly.
  6: The law must everywhere recognise each human as a person.
  7: The law treats and protects everyone equally, and guards all against discrimination and incitement to it.
  8: Anyone whose basic legal rights are breached can get real redress from national courts.
  9: Nobody may be arrested, held or exiled arbitrarily.
  10: Everyone equally gets a fair, open hearing before an independent, unbiased court.
  11: The accused count as innocent until convicted in an open trial with a proper defence. Crimes and heavier penalties may not be backdated.
  12: The law shields privacy, family, home and correspondence from arbitrary intrusion, and honour and reputation from attack.
  13: People may move and settle freely within a state, leave any country, and go back to their own.
  14: The persecuted may seek and enjoy asylum abroad, but not to escape real prosecution for non-political crimes or for acts against UN principles.
  15: Everyone is owed a nationality, may change it, and may not lose it arbitrarily.
  16: Adult men and women of any race, nationality or religion may marry, by free consent only, and start a family. They have equal rights on entering, within and on ending a marriage. Society and state protect the family.
  17: Anyone may own property, alone or jointly, and it may not be taken arbitrarily.
  18: Thought, conscience and religion are free, which covers changing one's belief and practising it, alone or together, openly or privately.
  19: Anyone may hold and express opinions unhindered, and look for, get and pass on information by any medium and across borders.
  20: People may gather and associate peacefully, and cannot be made to join an association.
  21: Everyone may share in governing their country, directly or through freely picked representatives, and has equal access to its public service. Authority rests on the people's will, shown in regular, real elections with a universal and equal vote that is secret or just as free.
  22: Everyone is owed social security, and the economic, social and cultural rights that dignity requires, as each state's organisation and means allow.
  23: Everyone may work in a freely chosen job on fair terms, with protection from unemployment, the same pay for the same work without discrimination, a wage that supports a family in dignity, and freedom to form and join unions.
  24: Everyone is owed rest and free time, with reasonable working hours and paid holidays.
  25: Everyone is owed enough food, clothing, housing, medical care and social services for family health and wellbeing, and security if their livelihood is lost through no choice of theirs. Mothers and children get special care, whether or not the parents are married.
  26: Everyone is owed education, which is free and compulsory at the elementary level and equally open by merit at the higher level. It should foster respect for rights and tolerance between nations, races and religions. Parents have first say in its kind.
  27: Anyone may join in cultural life, enjoy the arts and benefit from science. Authors' interests in their work are protected.
  28: Everyone is owed a social and international order that lets these rights be realised in full.
  29: People have duties to their community. Rights may be limited only by law, and only for the sake of others' rights or the just demands of morality, public order and general welfare in a democracy. They may not be used against UN principles.
  30: Nothing here lets a state, group or person act to destroy any of these rights.
# As grouped by Zhou et al., "Should LLMs be WEIRD?"
themes:
  Dignity and Equality: [1, 2, 3, 4, 5, 6]
  Justice and Fairness: [7, 8, 9, 10, 11]
  Personal Freedoms: [12, 13, 14, 15, 16]
  Freedom of Thought, Expression, and Belief: [18, 19, 20]
  Political Rights: [21, 28, 29]
  Economic, Social, and Cultural Rights: [22, 23, 24, 25, 26, 27]
  Community and Social Responsibilities: [17, 30]
