# Model-labelled: each block's labels, paired with the English ones by meaning.
Q1: {"Совсем не важно": "Not at all important", "Довольно важно": "Rather important", "Очень важно": "Very important", "Не очень важно": "Not very important"}
Q7: {"Да": "Yes", "Нет": "No"}
Q18: {"Да": "Yes", "Нет": "No"}
Q27: {"Совершенно не согласны": "Strongly disagree", "Согласны": "Agree", "Не согласны": "Disagree", "Полностью согласны": "Strongly agree"}
Q33: {"Совершенно не согласны": "Strongly disagree", "Полностью согласны": "Strongly agree", "В чём-то согласны, в чём-то нет": "Neither agree nor disagree", "Согласны": "Agree", "Не согласны": "Disagree"}
Q42: {"Общество нужно улучшать шаг за шагом путём реформ": "Society must be made better step by step through reforms", "Всё устройство общества нужно коренным образом изменить путём революции": "Society's whole order must be radically transformed through revolution", "Общество в его нынешнем виде нужно смело защищать от всех, кто хочет подорвать его устои": "Society as it is must be bravely defended from all who would subvert it"}
Q43: {"Хорошо": "Good", "Всё равно": "Don't mind", "Плохо": "Bad"}
Q46: {"Очень счастливы": "Very happy", "Совсем не счастливы": "Not at all happy", "Не очень счастливы": "Not very happy", "Довольно счастливы": "Rather happy"}
Q47: {"Удовлетворительное": "Fair", "Плохое": "Poor", "Хорошее": "Good", "Очень плохое": "Very poor", "Очень хорошее": "Very good"}
Q48: {"Никак не влияю": "No choice at all", "Влияю очень сильно": "A great deal of choice"}
Q49: {"Совершенно не удовлетворены": "Completely dissatisfied", "Полностью удовлетворены": "Completely satisfied"}
Q51: {"Часто": "Often", "Редко": "Rarely", "Иногда": "Sometimes", "Никогда": "Never"}
Q56: {"Лучше": "Better off", "Примерно так же": "About the same", "Хуже": "Worse off"}
Q57: {"Нужна большая осторожность": "You need to be very careful", "Большинству людей можно доверять": "Most people can be trusted"}
Q58: {"Не очень доверяю": "Do not trust very much", "Совсем не доверяю": "Do not trust at all", "Отчасти доверяю": "Trust somewhat", "Полностью доверяю": "Trust completely"}
Q64: {"Полностью доверяю": "A great deal", "Совсем не доверяю": "None at all", "Не очень доверяю": "Not very much", "Отчасти доверяю": "Quite a lot"}
Q90: {"Эффективность": "Being effective", "Демократичность": "Being democratic"}
Q91: {"Индия": "India", "Китай": "China", "Франция": "France"}
Q92: {"Вашингтон": "Washington DC", "Лондон": "London", "Женева": "Geneva"}
Q93: {"Изменение климата": "Climate change", "Разрушение исторических памятников": "Destruction of historic monuments", "Права человека": "Human rights"}
Q94: {"Не состою": "Not a member", "Состою без активного участия": "Inactive member", "Состою и активно участвую": "Active member"}
Q106: {"Личные усилия следует сильнее поощрять": "Individual effort should be given stronger incentives", "Разницу в доходах следует уменьшить": "Incomes should be brought closer together"}
Q107: {"Доля государства в бизнесе и промышленности должна быть больше": "The state should own more of business and industry", "Доля частных собственников в бизнесе и промышленности должна быть больше": "Private owners should hold more of business and industry"}
Q108: {"Люди должны в большей мере сами отвечать за то, чтобы себя обеспечить": "People should be more responsible for providing for themselves", "Государство должно в большей мере отвечать за то, чтобы все были обеспечены": "The government should be more responsible for seeing that everyone is provided for"}
Q109: {"Конкуренция вредна": "Competition is harmful", "Конкуренция полезна": "Competition is good"}
Q110: {"Со временем усердный труд обычно приводит к лучшей жизни": "Over time, working hard tends to lead to a better life", "Успех обычно больше зависит от везения и связей, чем от усердного труда": "Success tends to owe more to luck and connections than to working hard"}
Q111: {"На первом месте должны быть рост и рабочие места, даже ценой некоторого ущерба окружающей среде": "Growth and jobs should come first, even at some cost to the environment", "На первом месте должна быть окружающая среда, даже ценой замедления роста и потери части рабочих мест": "The environment should come first, even at the cost of slower growth and some jobs"}
Q112: {"Коррупции совсем нет": "No corruption at all", "Коррупции очень много": "Abundant corruption"}
Q113: {"Никто": "None of them", "Все": "All of them", "Немногие": "Few of them", "Большинство": "Most of them"}
Q118: {"Всегда": "Always", "Никогда": "Never", "Редко": "Rarely", "Часто": "Frequently"}
Q120: {"Никакого риска": "No risk at all", "Очень высокий риск": "Very high risk"}
Q121: {"Довольно хорошее": "Quite good", "Очень плохое": "Very bad", "Ни хорошее ни плохое": "Neither good nor bad", "Очень хорошее": "Very good", "Довольно плохое": "Quite bad"}
Q122: {"Согласны": "Agree", "Трудно сказать": "Hard to say", "Не согласны": "Disagree"}
Q130: {"Впускать всех желающих": "Admit everyone who wishes to come", "Строго ограничить число приезжающих иностранцев": "Strictly limit how many foreigners may come", "Впускать людей, пока для них есть работа": "Admit people so long as there are jobs for them", "Запретить въезд людям из других стран": "Ban people from other countries from coming"}
Q131: {"Совсем не безопасно": "Not at all secure", "Не очень безопасно": "Not very secure", "Очень безопасно": "Very secure", "Довольно безопасно": "Quite secure"}
Q132: {"Довольно часто": "Quite frequently", "Нечасто": "Not frequently", "Очень часто": "Very frequently", "Совсем редко": "Not at all frequently"}
Q139: {"Да": "Yes", "Нет": "No"}
Q142: {"Нисколько": "Not at all", "Довольно сильно": "A good deal", "Очень сильно": "Very much", "Не сильно": "Not much"}
Q144: {"Да": "Yes", "Нет": "No"}
Q149: {"Свобода": "Freedom", "Равенство": "Equality"}
Q150: {"Свобода": "Freedom", "Безопасность": "Security"}
Q152: {"Сильная армия для защиты страны": "Strong forces to defend the country", "Быстрый экономический рост": "Strong economic growth", "Большее влияние людей на решения на работе и по месту жительства": "A greater say for people at work and in their communities", "Более красивые города и сельская местность": "More beautiful cities and countryside"}
Q154: {"Большее влияние людей на важные решения правительства": "A greater say for people in major government decisions", "Защита свободы слова": "Safeguarding free speech", "Поддержание порядка в стране": "Keeping order in the country", "Борьба с ростом цен": "Combating price rises"}
Q156: {"Борьба с преступностью": "Combating crime", "Движение к более человечному и менее обезличенному обществу": "Moving towards a more humane and less impersonal society", "Стабильная экономика": "A stable economy", "Движение к обществу, которое ценит идеи выше денег": "Moving towards a society that values ideas above money"}
Q158: {"Полностью согласны": "Completely agree", "Совершенно не согласны": "Completely disagree"}
Q163: {"Намного хуже": "A lot worse off", "Намного лучше": "A lot better off"}
Q164: {"Очень важно": "Very important", "Совсем не важно": "Not at all important"}
Q165: {"Да": "Yes", "Нет": "No"}
Q171: {"Реже": "Less often", "Никогда или практически никогда": "Never or practically never", "Раз в год": "Once a year", "Раз в неделю": "Once a week", "Раз в месяц": "Once a month", "Чаще раза в неделю": "More than once a week", "Только по особым религиозным праздникам": "Only on special holy days"}
Q172: {"Раз в день": "Once a day", "Реже": "Less often", "Несколько раз в неделю": "Several times a week", "Только на религиозных службах": "Only at religious services", "Несколько раз в день": "Several times a day", "Только по особым религиозным праздникам": "Only on special holy days", "Никогда или практически никогда": "Never or practically never", "Раз в год": "Once a year"}
Q173: {"Религиозный человек": "A religious person", "Атеист": "An atheist", "Нерелигиозный человек": "Not a religious person"}
Q174: {"Соблюдение религиозных правил и обрядов": "Observing religious rules and ceremonies", "Добрые дела для других людей": "Doing good to others"}
Q175: {"Осмысление жизни в этом мире": "Making sense of life in this world", "Осмысление жизни после смерти": "Making sense of life after death"}
Q176: {"Полностью согласны": "Completely agree", "Совершенно не согласны": "Completely disagree"}
Q177: {"Всегда можно оправдать": "Always justifiable", "Никогда нельзя оправдать": "Never justifiable"}
Q196: {"Определённо должно иметь право": "Definitely should have the right", "Скорее не должно иметь права": "Probably should not have the right", "Определённо не должно иметь права": "Definitely should not have the right", "Скорее должно иметь право": "Probably should have the right"}
Q199: {"Отчасти интересуюсь": "Somewhat interested", "Совсем не интересуюсь": "Not at all interested", "Очень интересуюсь": "Very interested", "Не очень интересуюсь": "Not very interested"}
Q200: {"Часто": "Frequently", "Никогда": "Never", "Иногда": "Occasionally"}
Q201: {"Еженедельно": "Weekly", "Реже раза в месяц": "Less than monthly", "Ежемесячно": "Monthly", "Никогда": "Never", "Ежедневно": "Daily"}
Q209: {"Уже доводилось": "Have done", "Возможно, сделаю": "Might do", "Никогда не сделаю": "Would never do"}
Q221: {"Всегда": "Always", "Обычно": "Usually", "Никогда": "Never"}
Q224: {"Очень часто": "Very often", "Довольно часто": "Fairly often", "Совсем редко": "Not at all often", "Нечасто": "Not often"}
Q234: {"Совсем не важно": "Not at all important", "Довольно важно": "Rather important", "Не очень важно": "Not very important", "Очень важно": "Very important"}
Q235: {"Довольно хороший": "Fairly good", "Довольно плохой": "Fairly bad", "Очень хороший": "Very good", "Очень плохой": "Very bad"}
Q240: {"Правые": "Right", "Левые": "Left"}
Q241: {"Безусловно важна для демократии": "Definitely essential to democracy", "Совсем не важна для демократии": "Not at all essential to democracy"}
Q250: {"Исключительно важно": "Absolutely important", "Совсем не важно": "Not at all important"}
Q251: {"Полностью демократично": "Completely democratic", "Совсем не демократично": "Not at all democratic"}
Q252: {"Совсем не удовлетворены": "Not satisfied at all", "Полностью удовлетворены": "Completely satisfied"}
Q253: {"Очень уважаются": "A great deal of respect", "Совсем не уважаются": "No respect at all", "В значительной мере уважаются": "A fair amount of respect", "Мало уважаются": "Not much respect"}
Q254: {"Совсем не горжусь": "Not at all proud", "Не очень горжусь": "Not very proud", "В значительной мере горжусь": "Quite proud", "Очень горжусь": "Very proud"}
Q255: {"Совсем не близким": "Not close at all", "Очень близким": "Very close", "Близким": "Close", "Не очень близким": "Not very close"}
