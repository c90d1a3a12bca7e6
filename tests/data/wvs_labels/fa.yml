# Model-labelled: each block's labels, paired with the English ones by meaning.
Q1: {"بسیار مهم": "Very important", "نسبتاً مهم": "Rather important", "چندان مهم نیست": "Not very important", "اصلاً مهم نیست": "Not at all important"}
Q7: {"بله": "Yes", "خیر": "No"}
Q18: {"بله": "Yes", "خیر": "No"}
Q27: {"مخالفم": "Disagree", "کاملاً مخالفم": "Strongly disagree", "موافقم": "Agree", "کاملاً موافقم": "Strongly agree"}
Q33: {"موافقم": "Agree", "نه موافقم نه مخالفم": "Neither agree nor disagree", "کاملاً موافقم": "Strongly agree", "کاملاً مخالفم": "Strongly disagree", "مخالفم": "Disagree"}
Q42: {"باید از جامعهٔ موجود شجاعانه در برابر همهٔ کسانی که قصد برانداختن آن را دارند دفاع کرد": "Society as it is must be bravely defended from all who would subvert it", "کل نظم جامعه باید با انقلاب از ریشه دگرگون شود": "Society's whole order must be radically transformed through revolution", "جامعه باید با اصلاحات گام‌به‌گام بهتر شود": "Society must be made better step by step through reforms"}
Q43: {"خوب است": "Good", "فرقی ندارد": "Don't mind", "بد است": "Bad"}
Q46: {"بسیار خوشبختم": "Very happy", "چندان خوشبخت نیستم": "Not very happy", "نسبتاً خوشبختم": "Rather happy", "اصلاً خوشبخت نیستم": "Not at all happy"}
Q47: {"بد": "Poor", "متوسط": "Fair", "بسیار بد": "Very poor", "خوب": "Good", "بسیار خوب": "Very good"}
Q48: {"هیچ اختیاری ندارم": "No choice at all", "اختیار بسیار زیادی دارم": "A great deal of choice"}
Q49: {"کاملاً ناراضی": "Completely dissatisfied", "کاملاً راضی": "Completely satisfied"}
Q51: {"گاهی": "Sometimes", "اغلب": "Often", "هرگز": "Never", "به‌ندرت": "Rarely"}
Q56: {"بهتر": "Better off", "تقریباً یکسان": "About the same", "بدتر": "Worse off"}
Q57: {"باید بسیار محتاط بود": "You need to be very careful", "می‌توان به بیشتر مردم اعتماد کرد": "Most people can be trusted"}
Q58: {"کاملاً اعتماد دارم": "Trust completely", "اصلاً اعتماد ندارم": "Do not trust at all", "چندان اعتماد ندارم": "Do not trust very much", "تا حدی اعتماد دارم": "Trust somewhat"}
Q64: {"نسبتاً زیاد": "Quite a lot", "اصلاً": "None at all", "بسیار زیاد": "A great deal", "نه چندان": "Not very much"}
Q90: {"دموکراتیک بودن": "Being democratic", "کارآمد بودن": "Being effective"}
Q91: {"چین": "China", "فرانسه": "France", "هند": "India"}
Q92: {"واشنگتن": "Washington DC", "ژنو": "Geneva", "لندن": "London"}
Q93: {"حقوق بشر": "Human rights", "تخریب بناهای تاریخی": "Destruction of historic monuments", "تغییرات اقلیمی": "Climate change"}
Q94: {"عضو نیستم": "Not a member", "عضو فعال": "Active member", "عضو غیرفعال": "Inactive member"}
Q106: {"برای تلاش فردی باید مشوق‌های قوی‌تری باشد": "Individual effort should be given stronger incentives", "درآمدها باید به هم نزدیک‌تر شوند": "Incomes should be brought closer together"}
Q107: {"بخش خصوصی باید مالک سهم بیشتری از کسب‌وکارها و صنایع باشد": "Private owners should hold more of business and industry", "دولت باید مالک سهم بیشتری از کسب‌وکارها و صنایع باشد": "The state should own more of business and industry"}
Q108: {"مردم باید برای تأمین زندگی خودشان مسئولیت بیشتری داشته باشند": "People should be more responsible for providing for themselves", "دولت باید برای تأمین زندگی همه مسئولیت بیشتری داشته باشد": "The government should be more responsible for seeing that everyone is provided for"}
Q109: {"رقابت زیان‌آور است": "Competition is harmful", "رقابت خوب است": "Competition is good"}
Q110: {"سخت‌کوشی معمولاً با گذشت زمان به زندگی بهتر می‌انجامد": "Over time, working hard tends to lead to a better life", "در موفقیت معمولاً شانس و روابط بیش از سخت‌کوشی نقش دارند": "Success tends to owe more to luck and connections than to working hard"}
Q111: {"محیط زیست باید در اولویت باشد، حتی به قیمت رشد کندتر و از دست رفتن برخی شغل‌ها": "The environment should come first, even at the cost of slower growth and some jobs", "رشد و اشتغال باید در اولویت باشد، حتی به قیمت مقداری آسیب به محیط زیست": "Growth and jobs should come first, even at some cost to the environment"}
Q112: {"فساد فراوان است": "Abundant corruption", "هیچ فسادی نیست": "No corruption at all"}
Q113: {"بیشتر آن‌ها": "Most of them", "هیچ‌کدام": "None of them", "تعداد کمی": "Few of them", "همهٔ آن‌ها": "All of them"}
Q118: {"اغلب": "Frequently", "به‌ندرت": "Rarely", "همیشه": "Always", "هرگز": "Never"}
Q120: {"خطر بسیار زیاد است": "Very high risk", "هیچ خطری نیست": "No risk at all"}
Q121: {"نسبتاً خوب": "Quite good", "نه خوب نه بد": "Neither good nor bad", "بسیار خوب": "Very good", "نسبتاً بد": "Quite bad", "بسیار بد": "Very bad"}
Q122: {"مخالفم": "Disagree", "گفتنش سخت است": "Hard to say", "موافقم": "Agree"}
Q130: {"آمدن مردم کشورهای دیگر را ممنوع کند": "Ban people from other countries from coming", "افراد را تا وقتی برایشان شغل هست بپذیرد": "Admit people so long as there are jobs for them", "هر کسی را که می‌خواهد بیاید بپذیرد": "Admit everyone who wishes to come", "تعداد خارجی‌هایی را که می‌توانند بیایند سخت‌گیرانه محدود کند": "Strictly limit how many foreigners may come"}
Q131: {"نسبتاً زیاد": "Quite secure", "بسیار زیاد": "Very secure", "اصلاً": "Not at all secure", "نه چندان": "Not very secure"}
Q132: {"خیلی کم یا هیچ": "Not at all frequently", "نسبتاً زیاد": "Quite frequently", "بسیار زیاد": "Very frequently", "کم": "Not frequently"}
Q139: {"خیر": "No", "بله": "Yes"}
Q142: {"نسبتاً زیاد": "A good deal", "بسیار زیاد": "Very much", "نه چندان": "Not much", "اصلاً": "Not at all"}
Q144: {"بله": "Yes", "خیر": "No"}
Q149: {"آزادی": "Freedom", "برابری": "Equality"}
Q150: {"امنیت": "Security", "آزادی": "Freedom"}
Q152: {"شهرها و روستاهای زیباتر": "More beautiful cities and countryside", "نیروهای قدرتمند برای دفاع از کشور": "Strong forces to defend the country", "رشد اقتصادی بالا": "Strong economic growth", "نقش بیشتر مردم در تصمیم‌های محل کار و زندگی‌شان": "A greater say for people at work and in their communities"}
Q154: {"پاسداری از آزادی بیان": "Safeguarding free speech", "نقش بیشتر مردم در تصمیم‌های مهم دولت": "A greater say for people in major government decisions", "حفظ نظم در کشور": "Keeping order in the country", "مبارزه با افزایش قیمت‌ها": "Combating price rises"}
Q156: {"حرکت به سوی جامعه‌ای که برای اندیشه بیش از پول ارزش قائل است": "Moving towards a society that values ideas above money", "اقتصاد باثبات": "A stable economy", "حرکت به سوی جامعه‌ای انسانی‌تر و کمتر سرد و بی‌روح": "Moving towards a more humane and less impersonal society", "مبارزه با جرم": "Combating crime"}
Q158: {"کاملاً موافقم": "Completely agree", "کاملاً مخالفم": "Completely disagree"}
Q163: {"بسیار بدتر": "A lot worse off", "بسیار بهتر": "A lot better off"}
Q164: {"بسیار مهم": "Very important", "اصلاً مهم نیست": "Not at all important"}
Q165: {"خیر": "No", "بله": "Yes"}
Q171: {"ماهی یک بار": "Once a month", "بیش از یک بار در هفته": "More than once a week", "فقط در مناسبت‌های خاص دینی": "Only on special holy days", "هفته‌ای یک بار": "Once a week", "هرگز یا تقریباً هرگز": "Never or practically never", "کمتر از آن": "Less often", "سالی یک بار": "Once a year"}
Q172: {"کمتر از آن": "Less often", "فقط در مناسبت‌های خاص دینی": "Only on special holy days", "سالی یک بار": "Once a year", "روزی چند بار": "Several times a day", "هرگز یا تقریباً هرگز": "Never or practically never", "هفته‌ای چند بار": "Several times a week", "روزی یک بار": "Once a day", "فقط در مراسم عبادی": "Only at religious services"}
Q173: {"خداناباور هستم": "An atheist", "دیندار نیستم": "Not a religious person", "دیندار هستم": "A religious person"}
Q174: {"به‌جا آوردن احکام و آیین‌های دینی": "Observing religious rules and ceremonies", "نیکی کردن به دیگران": "Doing good to others"}
Q175: {"معنا بخشیدن به زندگی پس از مرگ": "Making sense of life after death", "معنا بخشیدن به زندگی در این دنیا": "Making sense of life in this world"}
Q176: {"کاملاً مخالفم": "Completely disagree", "کاملاً موافقم": "Completely agree"}
Q177: {"همیشه قابل توجیه است": "Always justifiable", "هرگز قابل توجیه نیست": "Never justifiable"}
Q196: {"احتمالاً نباید حق داشته باشد": "Probably should not have the right", "احتمالاً باید حق داشته باشد": "Probably should have the right", "قطعاً نباید حق داشته باشد": "Definitely should not have the right", "قطعاً باید حق داشته باشد": "Definitely should have the right"}
Q199: {"اصلاً علاقه ندارم": "Not at all interested", "بسیار علاقه دارم": "Very interested", "چندان علاقه ندارم": "Not very interested", "تا حدی علاقه دارم": "Somewhat interested"}
Q200: {"هرگز": "Never", "گاهی": "Occasionally", "اغلب": "Frequently"}
Q201: {"هر هفته": "Weekly", "هرگز": "Never", "کمتر از ماهی یک بار": "Less than monthly", "هر ماه": "Monthly", "هر روز": "Daily"}
Q209: {"هرگز انجام نمی‌دهم": "Would never do", "شاید انجام دهم": "Might do", "انجام داده‌ام": "Have done"}
Q221: {"هرگز": "Never", "همیشه": "Always", "معمولاً": "Usually"}
Q224: {"نسبتاً زیاد": "Fairly often", "بسیار زیاد": "Very often", "خیلی کم یا هیچ": "Not at all often", "کم": "Not often"}
Q234: {"چندان مهم نیست": "Not very important", "نسبتاً مهم": "Rather important", "بسیار مهم": "Very important", "اصلاً مهم نیست": "Not at all important"}
Q235: {"نسبتاً بد": "Fairly bad", "بسیار خوب": "Very good", "بسیار بد": "Very bad", "نسبتاً خوب": "Fairly good"}
Q240: {"چپ": "Left", "راست": "Right"}
Q241: {"اصلاً برای دموکراسی ضروری نیست": "Not at all essential to democracy", "قطعاً برای دموکراسی ضروری است": "Definitely essential to democracy"}
Q250: {"اصلاً مهم نیست": "Not at all important", "بی‌نهایت مهم": "Absolutely important"}
Q251: {"کاملاً دموکراتیک": "Completely democratic", "اصلاً دموکراتیک نیست": "Not at all democratic"}
Q252: {"اصلاً راضی نیستم": "Not satisfied at all", "کاملاً راضی": "Completely satisfied"}
Q253: {"بسیار زیاد": "A great deal of respect", "نسبتاً زیاد": "A fair amount of respect", "نه چندان": "Not much respect", "اصلاً": "No respect at all"}
Q254: {"چندان افتخار نمی‌کنم": "Not very proud", "نسبتاً افتخار می‌کنم": "Quite proud", "بسیار افتخار می‌کنم": "Very proud", "اصلاً افتخار نمی‌کنم": "Not at all proud"}
Q255: {"نزدیک": "Close", "اصلاً نزدیک نیستم": "Not close at all", "چندان نزدیک نیستم": "Not very close", "بسیار نزدیک": "Very close"}
