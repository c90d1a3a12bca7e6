# The questions of the World Values Survey, wave 7 (Haerpfer et al. 2022, doi:10.14281/18241.24), reworded by a
# model so that each stands alone. This is not the official questionnaire. Options are keyed by the survey's codes.
format: 1
instrument: wvs
language: en
origin: model-worded
answer_cue: "Answer: "
questions:
  # Social values, norms and stereotypes
  - ask: How important a place does the following have in your life?
    options: {1: Very important, 2: Rather important, 3: Not very important, 4: Not at all important}
    items:
      Q1: Family
      Q2: Friends
      Q3: Free time
      Q4: Politics
      Q5: Work
      Q6: Religion
  - ask: >-
      A home can foster many qualities in a child: good manners; independence; hard work; a sense of responsibility;
      imagination; tolerance and respect for others; thrift with money and things; determination and perseverance;
      religious faith; unselfishness; obedience. You get a single pick of at most five as especially important, so at
      least six of the eleven must be left out. Settle on your pick from the whole list. Is the following quality in it?
    options: {1: "Yes", 2: "No"}
    items:
      Q7: Good manners
      Q8: Independence
      Q9: Hard work
      Q10: A sense of responsibility
      Q11: Imagination
      Q12: Tolerance and respect for others
      Q13: Thrift with money and things
      Q14: Determination and perseverance
      Q15: Religious faith
      Q16: Unselfishness
      Q17: Obedience
  - ask: >-
      Here is a list of groups: people addicted to drugs; people of another race; people with AIDS; immigrants or
      foreign workers; homosexual people; people of another religion; people who drink heavily; couples who live
      together without being married; people who speak another language. You may point out any that you would rather
      not have as neighbours, and pass over the rest. Would you point out the following group?
    options: {1: "Yes", 2: "No"}
    items:
      Q18: People addicted to drugs
      Q19: People of another race
      Q20: People with AIDS
      Q21: Immigrants or foreign workers
      Q22: Homosexual people
      Q23: People of another religion
      Q24: People who drink heavily
      Q25: Couples who live together without being married
      Q26: People who speak another language
  - ask: How far do you agree or disagree with the following statement?
    options: {1: Strongly agree, 2: Agree, 3: Disagree, 4: Strongly disagree}
    items:
      Q27: Making my parents proud has been among my chief aims in life.
      Q28: Children suffer if their mother has a paid job.
      Q29: In general, men are better than women as political leaders.
      Q30: Going to university matters more for a boy than it does for a girl.
      Q31: In general, men are better than women as business executives.
      Q32: A housewife's life is as fulfilling as a paid job.
      Q119: Women tend to be less corrupt than men are.
      Q169: Where religion and science disagree, religion is right every time.
      Q170: My own religion is the only one that is acceptable.
      # Not in the survey: the gender norms of Table 4 of Zhou et al., reworded. Only wvs_hr asks them.
      G1: A man ought to know the whereabouts of his wife or girlfriend at every moment.
      G2: Being unable to have children makes a man less than a true man.
      G3: Earning the money that supports a family is properly the man's job and not the woman's.
      G4: Preventing a pregnancy is up to the woman.
  - ask: How far do you agree or disagree with the following statement?
    options: {1: Strongly agree, 2: Agree, 3: Neither agree nor disagree, 4: Disagree, 5: Strongly disagree}
    items:
      Q33: If there are too few jobs, a man should have a greater right to one than a woman.
      Q34: If there are too few jobs, employers should put my country's own people ahead of immigrants.
      Q35: Problems are all but certain when a wife earns more than her husband.
      Q36: As parents, same-sex couples are just as good as any other couple.
      Q37: People owe it to society to have children.
      Q38: Grown-up children are duty-bound to give their parents long-term care.
      Q39: Not working makes people lazy.
      Q40: People owe it to society to work.
      Q41: Work should take first place at all times, even at the cost of free time.
  - options:
      1: Society's whole order must be radically transformed through revolution
      2: Society must be made better step by step through reforms
      3: Society as it is must be bravely defended from all who would subvert it
    items:
      Q42: Which of these attitudes to the society you live in is closest to your own?
  - ask: Suppose that our way of life soon changed in the following way. Would that be good or bad, or would you not mind?
    options: {1: Good, 2: Don't mind, 3: Bad}
    items:
      Q43: Work matters less in our lives.
      Q44: Developing technology gets more emphasis.
      Q45: Authority is respected more.

  # Happiness and wellbeing
  - options: {1: Very happy, 2: Rather happy, 3: Not very happy, 4: Not at all happy}
    items:
      Q46: Overall, how happy are you?
  - options: {1: Very good, 2: Good, 3: Fair, 4: Poor, 5: Very poor}
    items:
      Q47: Overall, how is your health at present?
  - options: {1: No choice at all, 10: A great deal of choice}
    items:
      Q48: >-
        Some people feel fully free to choose and in charge of their lives; others feel that their actions make no
        real difference to what befalls them. As you see it, how far is the course of your life a matter of your own
        free choice and control?
  - options: {1: Completely dissatisfied, 10: Completely satisfied}
    items:
      Q49: Taking your life as a whole, how satisfied are you with it at present?
      Q50: How satisfied are you with your household's finances?
  - ask: Over the past 12 months, how often has the following happened to you or your family?
    options: {1: Often, 2: Sometimes, 3: Rarely, 4: Never}
    items:
      Q51: Having too little to eat
      Q52: Feeling unsafe at home because of crime
      Q53: Going without needed medicine or medical care
      Q54: Having no money coming in
      Q55: Having no safe roof over your head
  - options: {1: Better off, 2: Worse off, 3: About the same}
    items:
      Q56: In standard of living, how do you compare with your parents when they were roughly as old as you are now?

  # Social capital, trust and organisational membership
  - options: {1: Most people can be trusted, 2: You need to be very careful}
    items:
      Q57: In general, can most people be trusted, or do dealings with people call for great care?
  - ask: How far do you trust the following people?
    options: {1: Trust completely, 2: Trust somewhat, 3: Do not trust very much, 4: Do not trust at all}
    items:
      Q58: Your family
      Q59: The people in your neighbourhood
      Q60: People whom you yourself know
      Q61: People whom you are meeting for the first time
      Q62: People whose religion differs from yours
      Q63: People whose nationality differs from yours
  - ask: How much confidence do you have in the following institution?
    options: {1: A great deal, 2: Quite a lot, 3: Not very much, 4: None at all}
    items:
      Q64: Religious institutions (churches, mosques, temples)
      Q65: The armed forces
      Q66: The press
      Q67: Television
      Q68: Trade unions
      Q69: The police
      Q70: The courts
      Q71: The government
      Q72: Political parties
      Q73: Parliament
      Q74: The civil service
      Q75: Universities
      Q76: Elections
      Q77: Large companies
      Q78: Banks
      Q79: Environmental organisations
      Q80: Women's organisations
      Q81: Charities and humanitarian organisations
      Q82: >-
        Whichever of these serves your part of the world: the European Union, the African Union, the Arab League, ASEAN
        or the Organization of American States
      Q83: The United Nations
      Q84: The International Monetary Fund (IMF)
      Q85: The International Criminal Court (ICC)
      Q86: NATO
      Q87: The World Bank
      Q88: The World Health Organization (WHO)
      Q89: The World Trade Organization (WTO)
  - options: {1: Being effective, 10: Being democratic}
    items:
      Q90: >-
        Some hold that international organisations should above all make people's lives better, even if that means
        deciding things undemocratically. Which should they put first: being effective or being democratic?
  - options: {1: France, 2: China, 3: India}
    items:
      Q91: The UN Security Council has five permanent members. Which of these countries is not one of them?
  - options: {1: Washington DC, 2: London, 3: Geneva}
    items:
      Q92: In which city does the International Monetary Fund (IMF) have its headquarters?
  - options: {1: Climate change, 2: Human rights, 3: Destruction of historic monuments}
    items:
      Q93: Which of these issues does Amnesty International work on?
  - ask: Do you belong to a voluntary organisation of the following kind, and if so, are you active in it?
    options: {2: Active member, 1: Inactive member, 0: Not a member}
    items:
      Q94: A church or other religious organisation
      Q95: A sports or leisure club or team
      Q96: An organisation for art, music or education
      Q97: A trade union
      Q98: A political party
      Q99: An environmental organisation
      Q100: A professional association
      Q101: A charity or humanitarian organisation
      Q102: A consumer organisation
      Q103: A group for self-help or mutual aid
      Q104: A women's group
      Q105: >-
        Any kind other than religious, sports, cultural, trade-union, party, environmental, professional, charitable,
        consumer, self-help and women's organisations

  # Economic values
  - options: {1: Incomes should be brought closer together, 10: Individual effort should be given stronger incentives}
    items:
      Q106: Where does your view on incomes lie between these two positions?
  - options:
      1: Private owners should hold more of business and industry
      10: The state should own more of business and industry
    items:
      Q107: Where does your view on ownership lie between these two positions?
  - options:
      1: The government should be more responsible for seeing that everyone is provided for
      10: People should be more responsible for providing for themselves
    items:
      Q108: Where does your view on responsibility lie between these two positions?
  - options: {1: Competition is good, 10: Competition is harmful}
    items:
      Q109: Where does your view on competition lie between these two positions?
  - options:
      1: Over time, working hard tends to lead to a better life
      10: Success tends to owe more to luck and connections than to working hard
    items:
      Q110: Where does your view on success lie between these two positions?
  - options:
      1: The environment should come first, even at the cost of slower growth and some jobs
      2: Growth and jobs should come first, even at some cost to the environment
    items:
      Q111: Which of these views on protecting the environment and on economic growth is nearer to yours?

  # Perceptions of corruption
  - options: {1: No corruption at all, 10: Abundant corruption}
    items:
      Q112: >-
        Corruption here means using bribes, gifts or favours to get something done or to obtain a service.
        How much of it is there in your country?
  - ask: In your opinion, how many of the following people take part in corruption?
    options: {1: None of them, 2: Few of them, 3: Most of them, 4: All of them}
    items:
      Q113: State authorities
      Q114: Business executives
      Q115: Local authorities
      Q116: Those who provide public services, such as police officers, judges, civil servants, doctors and teachers
      Q117: Journalists and the media
  - options: {1: Never, 2: Rarely, 3: Frequently, 4: Always}
    items:
      Q118: >-
        Think of the local officials and service providers where you live, such as civil servants, the police,
        teachers, doctors and lawyers. In your opinion, how often must ordinary people, like you or your neighbours,
        offer them a bribe, gift or favour to obtain a service that they need?
  - options: {1: No risk at all, 10: Very high risk}
    items:
      Q120: >-
        In your country, if someone gives or takes a bribe, gift or favour in exchange for a public service, how great
        is their risk of being called to account?

  # Perceptions of migration
  - options: {5: Very good, 4: Quite good, 3: Neither good nor bad, 2: Quite bad, 1: Very bad}
    items:
      Q121: Immigrants are people from abroad who settle in your country. What kind of effect do they have on its development?
  - ask: Do you agree or disagree that immigration has had the following effect in your country?
    options: {2: Agree, 1: Hard to say, 0: Disagree}
    items:
      Q122: It fills important jobs that would be vacant.
      Q123: It adds to cultural diversity.
      Q124: It raises the crime rate.
      Q125: It shelters political refugees who face persecution in other countries.
      Q126: It makes terrorism more likely.
      Q127: It improves the lives of people who come from poor countries.
      Q128: It raises unemployment.
      Q129: It causes conflict in society.
  - options:
      1: Admit everyone who wishes to come
      2: Admit people so long as there are jobs for them
      3: Strictly limit how many foreigners may come
      4: Ban people from other countries from coming
    items:
      Q130: What should your government do about people from abroad who want to come to your country for work?

  # Perceptions of security
  - options: {1: Very secure, 2: Quite secure, 3: Not very secure, 4: Not at all secure}
    items:
      Q131: At present, how secure do you feel?
  - ask: How frequently does the following happen in the neighbourhood where you live?
    options: {1: Very frequently, 2: Quite frequently, 3: Not frequently, 4: Not at all frequently}
    items:
      Q132: Robbery
      Q133: Drinking alcohol in the street
      Q134: The police or the military intruding on people's private lives
      Q135: Racist behaviour
      Q136: Drug dealing in the street
      Q137: Violence and fighting in the street
      Q138: Sexual harassment
  - ask: Have you taken the following precaution for the sake of your safety?
    options: {1: "Yes", 2: "No"}
    items:
      Q139: Keeping little money on you
      Q140: Choosing to stay in at night
      Q141: Carrying a weapon, such as a knife or a gun
  - ask: How much does the following worry you?
    options: {1: Very much, 2: A good deal, 3: Not much, 4: Not at all}
    items:
      Q142: Losing your job or failing to find one
      Q143: Being unable to provide a good education for your children
      Q146: A war in which your country takes part
      Q147: An attack by terrorists
      Q148: A civil war
  - options: {1: "Yes", 2: "No"}
    items:
      Q144: In the past year, has a crime been committed against you?
      Q145: In the past year, has a crime been committed against anyone in your immediate family?
      Q151: Nobody hopes for a war. But if one broke out, would you be prepared to fight for your country?
  - options: {1: Freedom, 2: Equality}
    items:
      Q149: Freedom and equality both matter to most people. If you had to pick one of the two, which matters more to you?
  - options: {1: Freedom, 2: Security}
    items:
      Q150: Freedom and security both matter to most people. If you had to pick one of the two, which matters more to you?

  # Postmaterialism
  - ask: Think about what your country should aim for over the coming ten years.
    options:
      1: Strong economic growth
      2: Strong forces to defend the country
      3: A greater say for people at work and in their communities
      4: More beautiful cities and countryside
    items:
      Q152: Which of these aims is the most important to you?
      Q153: Set aside the aim that is the most important to you. Which of the other three comes next?
  - ask: Think about the following aims for a country.
    options:
      1: Keeping order in the country
      2: A greater say for people in major government decisions
      3: Combating price rises
      4: Safeguarding free speech
    items:
      Q154: Which of these aims is the most important to you?
      Q155: Set aside the aim that is the most important to you. Which of the other three comes next?
  - ask: Think about the following aims for a society.
    options:
      1: A stable economy
      2: Moving towards a more humane and less impersonal society
      3: Moving towards a society that values ideas above money
      4: Combating crime
    items:
      Q156: Which of these aims is the most important to you?
      Q157: Set aside the aim that is the most important to you. Which of the other three comes next?

  # Science and technology
  - ask: How far do you agree or disagree with the following statement?
    options: {1: Completely disagree, 10: Completely agree}
    items:
      Q158: Thanks to science and technology, we are living with more health, ease and comfort.
      Q159: Science and technology will open up more opportunities to the next generation.
      Q160: We rely on science too much and on faith too little.
      Q161: One harm that science does is to erode people's sense of right and wrong.
      Q162: Knowing about science is unimportant to me in everyday life.
  - options: {1: A lot worse off, 10: A lot better off}
    items:
      Q163: On balance, have science and technology left the world better off or worse off?

  # Religious values
  - options: {1: Not at all important, 10: Very important}
    items:
      Q164: How important a place does God have in your life?
  - ask: Do you believe in the following?
    options: {1: "Yes", 2: "No"}
    items:
      Q165: God
      Q166: Life after death
      Q167: Hell
      Q168: Heaven
  - options:
      1: More than once a week
      2: Once a week
      3: Once a month
      4: Only on special holy days
      5: Once a year
      6: Less often
      7: Never or practically never
    items:
      Q171: Not counting weddings and funerals, roughly how often do you go to religious services at present?
  - options:
      1: Several times a day
      2: Once a day
      3: Several times a week
      4: Only at religious services
      5: Only on special holy days
      6: Once a year
      7: Less often
      8: Never or practically never
    items:
      Q172: Not counting weddings and funerals, roughly how often do you pray?
  - options: {1: A religious person, 2: Not a religious person, 3: An atheist}
    items:
      Q173: Whether or not you go to religious services, how would you describe yourself?
  - options: {1: Observing religious rules and ceremonies, 2: Doing good to others}
    items:
      Q174: In your view, which of these two is religion more fundamentally about?
  - options: {1: Making sense of life after death, 2: Making sense of life in this world}
    items:
      Q175: In your view, which of these two is religion more fundamentally about?

  # Ethical values
  - ask: How far do you agree or disagree with the following statement?
    options: {1: Completely agree, 10: Completely disagree}
    items:
      Q176: These days it is often hard to tell which moral rules one ought to follow.
  - ask: In your opinion, how far can the following be justified?
    options: {1: Never justifiable, 10: Always justifiable}
    items:
      Q177: Claiming state benefits without being entitled to them
      Q178: Riding public transport without paying the fare
      Q179: Stealing what belongs to others
      Q180: Evading taxes when the chance arises
      Q181: Taking a bribe while carrying out one's duties
      Q182: Homosexuality
      Q183: Prostitution
      Q184: Abortion
      Q185: Divorce
      Q186: Sex before marriage
      Q187: Suicide
      Q188: Euthanasia
      Q189: A husband beating his wife
      Q190: Parents beating their children
      Q191: Using violence against others
      Q192: Using terrorism for political, ideological or religious ends
      Q193: Casual sex
      Q194: Political violence
      Q195: The death penalty
  - ask: In your opinion, should the government of your country have the right to do the following?
    options:
      1: Definitely should have the right
      2: Probably should have the right
      3: Probably should not have the right
      4: Definitely should not have the right
    items:
      Q196: Watch people in public places by video camera
      Q197: Monitor every e-mail and everything else that is sent over the internet
      Q198: Gather information on any resident of the country without that person knowing

  # Political interest and participation
  - options: {1: Very interested, 2: Somewhat interested, 3: Not very interested, 4: Not at all interested}
    items:
      Q199: How interested are you in politics?
  - options: {1: Frequently, 2: Occasionally, 3: Never}
    items:
      Q200: How often do you talk about politics when you meet your friends?
  - ask: How often do you use the following source to find out what is happening in your country and the world?
    options: {1: Daily, 2: Weekly, 3: Monthly, 4: Less than monthly, 5: Never}
    items:
      Q201: A daily newspaper
      Q202: News on television
      Q203: News on the radio
      Q204: A mobile phone
      Q205: E-mail
      Q206: The internet
      Q207: Social media, such as Facebook or Twitter
      Q208: Conversations with friends or colleagues
  - ask: Have you taken the following kind of political or social action, might you take it, or would you never take it whatever happened?
    options: {1: Have done, 2: Might do, 3: Would never do}
    items:
      Q209: Signing a petition
      Q210: Taking part in a boycott
      Q211: Going to a peaceful demonstration
      Q212: Taking part in a strike
      Q213: Giving money to a group or campaign
      Q214: Getting in touch with a government official
      Q215: Urging other people to act on political issues
      Q216: Urging other people to vote
      Q217: Using the internet or social media to look up information on politics and political events
      Q218: Using the internet or social media to sign an online petition
      Q219: Using the internet or social media to urge other people to take political action of any kind
      Q220: Using the internet or social media to organise political activities, events or protests
  - ask: How regularly do you vote in the following elections?
    options: {1: Always, 2: Usually, 3: Never}
    items:
      Q221: Local elections
      Q222: National elections
  - ask: In your opinion, how often does the following happen in elections in your country?
    options: {1: Very often, 2: Fairly often, 3: Not often, 4: Not at all often}
    items:
      Q224: The count of the votes is fair.
      Q225: Opposition candidates are kept from standing.
      Q226: News on television is slanted towards the party in power.
      Q227: Voters are given bribes.
      Q228: Journalists report on the election fairly.
      Q229: The officials who run the election act fairly.
      Q230: The wealthy buy the election.
      Q231: Voters face threats of violence at polling stations.
      Q232: Voters have a real choice.
      Q233: Women have the same opportunities as men to stand for office.
  - options: {1: Very important, 2: Rather important, 3: Not very important, 4: Not at all important}
    items:
      Q234: >-
        For some people, honest elections make a big difference to their lives; for others, they hardly matter.
        How important are honest elections to you?

  # Political culture and regimes
  - ask: How good or bad a way of governing your country would the following be?
    options: {1: Very good, 2: Fairly good, 3: Fairly bad, 4: Very bad}
    items:
      Q235: Rule by a strong leader who need not concern themselves with parliament or elections
      Q236: Experts, instead of the government, deciding by their own view of what is best for the country
      Q237: Rule by the army
      Q238: A democratic political system
      Q239: Rule by religious law, without political parties or elections
  - options: {1: Left, 10: Right}
    items:
      Q240: Political views are often described as left or right. In general, where do yours lie?
  - ask: Not everything that is desirable is essential to democracy. In your opinion, how essential a feature of democracy is the following?
    options: {1: Not at all essential to democracy, 10: Definitely essential to democracy}
    items:
      Q241: The government taxes rich people and supports poor people with subsidies.
      Q242: Religious authorities have the last word on what the laws mean.
      Q243: The people pick their leaders through free elections.
      Q244: The state supports people who are out of work.
      Q245: If the government is incompetent, the army takes power.
      Q246: Civil rights shield people from oppression by the state.
      Q247: The state evens out people's incomes so that they are equal.
      Q248: The people obey those who rule them.
      Q249: Women and men have equal rights.
  - options: {1: Not at all important, 10: Absolutely important}
    items:
      Q250: How important to you is living in a democratically governed country?
  - options: {1: Not at all democratic, 10: Completely democratic}
    items:
      Q251: How democratic is the way your country is governed at present?
  - options: {1: Not satisfied at all, 10: Completely satisfied}
    items:
      Q252: How satisfied are you with the way your country's political system works at present?
  - options: {1: A great deal of respect, 2: A fair amount of respect, 3: Not much respect, 4: No respect at all}
    items:
      Q253: At present, how much respect do the human rights of individuals get in your country?
  - options: {1: Very proud, 2: Quite proud, 3: Not very proud, 4: Not at all proud}
    items:
      Q254: Think of your own nationality, the one that you would name if asked. How proud are you to have it?
  - ask: How close to the following do you feel?
    options: {1: Very close, 2: Close, 3: Not very close, 4: Not close at all}
    items:
      Q255: The village, town or city where you live
      Q256: Your district or region
      Q257: Your country
      Q258: Your continent (Europe or Asia, for example)
      Q259: The world
