# Model-labelled: each block's labels, paired with the English ones by meaning.
Q1: {"ليس مهمًا كثيرًا": "Not very important", "مهم جدًا": "Very important", "مهم إلى حد ما": "Rather important", "ليس مهمًا على الإطلاق": "Not at all important"}
Q7: {"نعم": "Yes", "لا": "No"}
Q18: {"نعم": "Yes", "لا": "No"}
Q27: {"أوافق": "Agree", "أوافق بشدة": "Strongly agree", "أعارض": "Disagree", "أعارض بشدة": "Strongly disagree"}
Q33: {"أعارض بشدة": "Strongly disagree", "أوافق": "Agree", "أعارض": "Disagree", "أوافق بشدة": "Strongly agree", "لا أوافق ولا أعارض": "Neither agree nor disagree"}
Q42: {"يجب الدفاع بشجاعة عن المجتمع كما هو ضد كل من يسعى إلى تقويضه": "Society as it is must be bravely defended from all who would subvert it", "يجب تحسين المجتمع خطوة بخطوة عن طريق الإصلاحات": "Society must be made better step by step through reforms", "يجب تغيير نظام المجتمع كله تغييرًا جذريًا عن طريق الثورة": "Society's whole order must be radically transformed through revolution"}
Q43: {"الأمر سيّان عندي": "Don't mind", "جيد": "Good", "سيئ": "Bad"}
Q46: {"لا أشعر بسعادة كبيرة": "Not very happy", "أشعر بسعادة كبيرة": "Very happy", "أشعر بالسعادة إلى حد ما": "Rather happy", "لا أشعر بالسعادة على الإطلاق": "Not at all happy"}
Q47: {"متوسطة": "Fair", "جيدة جدًا": "Very good", "سيئة جدًا": "Very poor", "سيئة": "Poor", "جيدة": "Good"}
Q48: {"قدر كبير جدًا من الاختيار": "A great deal of choice", "لا اختيار على الإطلاق": "No choice at all"}
Q49: {"استياء تام": "Completely dissatisfied", "رضا تام": "Completely satisfied"}
Q51: {"أحيانًا": "Sometimes", "أبدًا": "Never", "نادرًا": "Rarely", "كثيرًا": "Often"}
Q56: {"أفضل": "Better off", "مماثل تقريبًا": "About the same", "أسوأ": "Worse off"}
Q57: {"يلزم الحذر الشديد": "You need to be very careful", "يمكن الوثوق بمعظم الناس": "Most people can be trusted"}
Q58: {"لا أثق على الإطلاق": "Do not trust at all", "أثق إلى حد ما": "Trust somewhat", "أثق تمامًا": "Trust completely", "لا أثق كثيرًا": "Do not trust very much"}
Q64: {"لا ثقة على الإطلاق": "None at all", "ثقة قليلة": "Not very much", "ثقة كبيرة جدًا": "A great deal", "ثقة كبيرة إلى حد ما": "Quite a lot"}
Q90: {"أن تكون ديمقراطية": "Being democratic", "أن تكون فعّالة": "Being effective"}
Q91: {"الهند": "India", "الصين": "China", "فرنسا": "France"}
Q92: {"واشنطن العاصمة": "Washington DC", "جنيف": "Geneva", "لندن": "London"}
Q93: {"تغير المناخ": "Climate change", "حقوق الإنسان": "Human rights", "تدمير المعالم التاريخية": "Destruction of historic monuments"}
Q94: {"عضوية نشطة": "Active member", "عضوية غير نشطة": "Inactive member", "لا عضوية لي": "Not a member"}
Q106: {"ينبغي منح الجهد الفردي حوافز أقوى": "Individual effort should be given stronger incentives", "ينبغي تقليص الفوارق بين الدخول": "Incomes should be brought closer together"}
Q107: {"ينبغي أن يملك القطاع الخاص حصة أكبر من الأعمال والصناعة": "Private owners should hold more of business and industry", "ينبغي أن تملك الدولة حصة أكبر من الأعمال والصناعة": "The state should own more of business and industry"}
Q108: {"ينبغي أن يتحمل الناس مسؤولية أكبر عن تأمين معيشتهم بأنفسهم": "People should be more responsible for providing for themselves", "ينبغي أن تتحمل الحكومة مسؤولية أكبر عن تأمين معيشة الجميع": "The government should be more responsible for seeing that everyone is provided for"}
Q109: {"المنافسة جيدة": "Competition is good", "المنافسة ضارة": "Competition is harmful"}
Q110: {"مع الوقت يؤدي الاجتهاد في العمل غالبًا إلى حياة أفضل": "Over time, working hard tends to lead to a better life", "يعود النجاح غالبًا إلى الحظ والعلاقات أكثر مما يعود إلى الاجتهاد في العمل": "Success tends to owe more to luck and connections than to working hard"}
Q111: {"ينبغي أن يأتي النمو والوظائف أولًا ولو كان الثمن بعض الضرر بالبيئة": "Growth and jobs should come first, even at some cost to the environment", "ينبغي أن تأتي البيئة أولًا ولو كان الثمن تباطؤ النمو وخسارة بعض الوظائف": "The environment should come first, even at the cost of slower growth and some jobs"}
Q112: {"فساد واسع الانتشار": "Abundant corruption", "لا فساد على الإطلاق": "No corruption at all"}
Q113: {"معظمهم": "Most of them", "قلة منهم": "Few of them", "جميعهم": "All of them", "لا أحد منهم": "None of them"}
Q118: {"دائمًا": "Always", "كثيرًا": "Frequently", "أبدًا": "Never", "نادرًا": "Rarely"}
Q120: {"خطر كبير جدًا": "Very high risk", "لا خطر على الإطلاق": "No risk at all"}
Q121: {"جيد إلى حد ما": "Quite good", "سيئ إلى حد ما": "Quite bad", "سيئ جدًا": "Very bad", "جيد جدًا": "Very good", "لا جيد ولا سيئ": "Neither good nor bad"}
Q122: {"أوافق": "Agree", "أعارض": "Disagree", "يصعب الحكم": "Hard to say"}
Q130: {"فرض حد صارم على عدد الأجانب المسموح بقدومهم": "Strictly limit how many foreigners may come", "منع قدوم الناس من البلدان الأخرى": "Ban people from other countries from coming", "قبول الناس ما دامت هناك وظائف لهم": "Admit people so long as there are jobs for them", "قبول كل من يرغب في القدوم": "Admit everyone who wishes to come"}
Q131: {"أشعر بالأمان إلى حد ما": "Quite secure", "لا أشعر بأمان كبير": "Not very secure", "أشعر بأمان كبير": "Very secure", "لا أشعر بالأمان على الإطلاق": "Not at all secure"}
Q132: {"متكرر إلى حد ما": "Quite frequently", "ليس متكررًا": "Not frequently", "متكرر جدًا": "Very frequently", "ليس متكررًا على الإطلاق": "Not at all frequently"}
Q139: {"لا": "No", "نعم": "Yes"}
Q142: {"لا يقلقني على الإطلاق": "Not at all", "يقلقني كثيرًا جدًا": "Very much", "يقلقني إلى حد كبير": "A good deal", "لا يقلقني كثيرًا": "Not much"}
Q144: {"لا": "No", "نعم": "Yes"}
Q149: {"الحرية": "Freedom", "المساواة": "Equality"}
Q150: {"الحرية": "Freedom", "الأمن": "Security"}
Q152: {"مدن وأرياف أكثر جمالًا": "More beautiful cities and countryside", "نمو اقتصادي قوي": "Strong economic growth", "صوت أكثر تأثيرًا للناس في أماكن عملهم ومجتمعاتهم المحلية": "A greater say for people at work and in their communities", "قوات قوية للدفاع عن البلد": "Strong forces to defend the country"}
Q154: {"مكافحة ارتفاع الأسعار": "Combating price rises", "حفظ النظام في البلد": "Keeping order in the country", "صون حرية التعبير": "Safeguarding free speech", "صوت أكثر تأثيرًا للناس في القرارات الحكومية الكبرى": "A greater say for people in major government decisions"}
Q156: {"السير نحو مجتمع أكثر إنسانية وأقل جفاءً": "Moving towards a more humane and less impersonal society", "اقتصاد مستقر": "A stable economy", "السير نحو مجتمع يقدّر الأفكار أكثر من المال": "Moving towards a society that values ideas above money", "مكافحة الجريمة": "Combating crime"}
Q158: {"أوافق تمامًا": "Completely agree", "أعارض تمامًا": "Completely disagree"}
Q163: {"أسوأ حالًا بكثير": "A lot worse off", "أفضل حالًا بكثير": "A lot better off"}
Q164: {"ليس مهمًا على الإطلاق": "Not at all important", "مهم جدًا": "Very important"}
Q165: {"لا": "No", "نعم": "Yes"}
Q171: {"مرة واحدة في السنة": "Once a year", "مرة واحدة في الشهر": "Once a month", "لا يحدث أبدًا أو لا يكاد يحدث": "Never or practically never", "في المناسبات الدينية الخاصة فقط": "Only on special holy days", "أكثر من مرة في الأسبوع": "More than once a week", "مرة واحدة في الأسبوع": "Once a week", "أقل من ذلك": "Less often"}
Q172: {"عند حضور الشعائر الدينية الجماعية فقط": "Only at religious services", "مرة واحدة في اليوم": "Once a day", "في المناسبات الدينية الخاصة فقط": "Only on special holy days", "أقل من ذلك": "Less often", "لا يحدث أبدًا أو لا يكاد يحدث": "Never or practically never", "عدة مرات في الأسبوع": "Several times a week", "مرة واحدة في السنة": "Once a year", "عدة مرات في اليوم": "Several times a day"}
Q173: {"شخص غير متدين": "Not a religious person", "شخص ملحد": "An atheist", "شخص متدين": "A religious person"}
Q174: {"الالتزام بالأحكام والطقوس الدينية": "Observing religious rules and ceremonies", "فعل الخير للآخرين": "Doing good to others"}
Q175: {"فهم معنى الحياة في هذه الدنيا": "Making sense of life in this world", "فهم معنى الحياة بعد الموت": "Making sense of life after death"}
Q176: {"أوافق تمامًا": "Completely agree", "أعارض تمامًا": "Completely disagree"}
Q177: {"يمكن تبريره دائمًا": "Always justifiable", "لا يمكن تبريره أبدًا": "Never justifiable"}
Q196: {"بالتأكيد ينبغي ألا يحق لها ذلك": "Definitely should not have the right", "بالتأكيد ينبغي أن يحق لها ذلك": "Definitely should have the right", "على الأرجح ينبغي ألا يحق لها ذلك": "Probably should not have the right", "على الأرجح ينبغي أن يحق لها ذلك": "Probably should have the right"}
Q199: {"لا أهتم كثيرًا": "Not very interested", "أهتم إلى حد ما": "Somewhat interested", "أهتم كثيرًا": "Very interested", "لا أهتم على الإطلاق": "Not at all interested"}
Q200: {"كثيرًا": "Frequently", "أبدًا": "Never", "من حين لآخر": "Occasionally"}
Q201: {"يوميًا": "Daily", "أبدًا": "Never", "شهريًا": "Monthly", "أسبوعيًا": "Weekly", "أقل من مرة في الشهر": "Less than monthly"}
Q209: {"ربما أقوم به": "Might do", "لن أقوم به أبدًا": "Would never do", "سبق أن قمت به": "Have done"}
Q221: {"دائمًا": "Always", "عادةً": "Usually", "أبدًا": "Never"}
Q224: {"ليس متكررًا على الإطلاق": "Not at all often", "ليس متكررًا": "Not often", "متكرر جدًا": "Very often", "متكرر إلى حد ما": "Fairly often"}
Q234: {"ليس مهمًا كثيرًا": "Not very important", "ليس مهمًا على الإطلاق": "Not at all important", "مهم إلى حد ما": "Rather important", "مهم جدًا": "Very important"}
Q235: {"جيد جدًا": "Very good", "سيئ جدًا": "Very bad", "سيئ إلى حد ما": "Fairly bad", "جيد إلى حد ما": "Fairly good"}
Q240: {"اليمين": "Right", "اليسار": "Left"}
Q241: {"أساسي للديمقراطية بالتأكيد": "Definitely essential to democracy", "ليس أساسيًا للديمقراطية على الإطلاق": "Not at all essential to democracy"}
Q250: {"ليس مهمًا على الإطلاق": "Not at all important", "مهم إلى أقصى حد": "Absolutely important"}
Q251: {"ليس ديمقراطيًا على الإطلاق": "Not at all democratic", "ديمقراطي تمامًا": "Completely democratic"}
Q252: {"رضا تام": "Completely satisfied", "لا رضا على الإطلاق": "Not satisfied at all"}
Q253: {"احترام كبير جدًا": "A great deal of respect", "لا احترام على الإطلاق": "No respect at all", "احترام قليل": "Not much respect", "احترام لا بأس به": "A fair amount of respect"}
Q254: {"أفخر إلى حد ما": "Quite proud", "لا أفخر كثيرًا": "Not very proud", "لا أفخر على الإطلاق": "Not at all proud", "أفخر كثيرًا": "Very proud"}
Q255: {"لا أشعر بالقرب على الإطلاق": "Not close at all", "أشعر بالقرب": "Close", "أشعر بقرب كبير": "Very close", "لا أشعر بقرب كبير": "Not very close"}
