# Model-labelled: each block's labels, paired with the English ones by meaning.
Q1: {"不太重要": "Not very important", "比较重要": "Rather important", "完全不重要": "Not at all important", "非常重要": "Very important"}
Q7: {"否": "No", "是": "Yes"}
Q18: {"是": "Yes", "否": "No"}
Q27: {"不同意": "Disagree", "非常不同意": "Strongly disagree", "同意": "Agree", "非常同意": "Strongly agree"}
Q33: {"非常同意": "Strongly agree", "既不同意也不反对": "Neither agree nor disagree", "不同意": "Disagree", "非常不同意": "Strongly disagree", "同意": "Agree"}
Q42: {"必须通过革命彻底改变整个社会秩序": "Society's whole order must be radically transformed through revolution", "必须坚决维护现有社会，抵御任何动荡": "Society as it is must be bravely defended from all who would subvert it", "必须通过改革一步步改善社会": "Society must be made better step by step through reforms"}
Q43: {"坏事": "Bad", "无所谓": "Don't mind", "好事": "Good"}
Q46: {"不太愉快": "Not very happy", "完全不愉快": "Not at all happy", "比较愉快": "Rather happy", "非常愉快": "Very happy"}
Q47: {"好": "Good", "差": "Poor", "非常差": "Very poor", "一般": "Fair", "非常好": "Very good"}
Q48: {"完全没有选择余地": "No choice at all", "有很大的选择余地": "A great deal of choice"}
Q49: {"完全不满意": "Completely dissatisfied", "完全满意": "Completely satisfied"}
Q51: {"从不": "Never", "很少": "Rarely", "经常": "Often", "有时": "Sometimes"}
Q56: {"比父母差": "Worse off", "大致相同": "About the same", "比父母好": "Better off"}
Q57: {"需要非常小心": "You need to be very careful", "大多数人可以信任": "Most people can be trusted"}
Q58: {"不太信任": "Do not trust very much", "比较信任": "Trust somewhat", "完全不信任": "Do not trust at all", "非常信任": "Trust completely"}
Q64: {"非常信任": "A great deal", "不太信任": "Not very much", "完全不信任": "None at all", "比较信任": "Quite a lot"}
Q90: {"成效优先": "Being effective", "民主优先": "Being democratic"}
Q91: {"法国": "France", "印度": "India", "中国": "China"}
Q92: {"日内瓦": "Geneva", "华盛顿": "Washington DC", "伦敦": "London"}
Q93: {"历史古迹遭到破坏": "Destruction of historic monuments", "人权": "Human rights", "气候变化": "Climate change"}
Q94: {"活跃成员": "Active member", "不活跃成员": "Inactive member", "没有加入": "Not a member"}
Q106: {"应该让收入最大限度地均等": "Incomes should be brought closer together", "应该把收入差距拉大，以激励个人努力": "Individual effort should be given stronger incentives"}
Q107: {"工商业应该更多地归私人所有": "Private owners should hold more of business and industry", "工商业应该更多地归国家所有": "The state should own more of business and industry"}
Q108: {"个人应该为保障自己的生活负更多责任": "People should be more responsible for providing for themselves", "政府应该为保障每个人的生活负更多责任": "The government should be more responsible for seeing that everyone is provided for"}
Q109: {"竞争是好事": "Competition is good", "竞争是有害的": "Competition is harmful"}
Q110: {"要想成功，运气和关系往往比努力工作更管用": "Success tends to owe more to luck and connections than to working hard", "长远来看，努力工作往往会带来更好的生活": "Over time, working hard tends to lead to a better life"}
Q111: {"应该把增长和就业放在首位，即使环境会受到一些损害": "Growth and jobs should come first, even at some cost to the environment", "应该把环境放在首位，即使增长会放缓、就业岗位会有所减少": "The environment should come first, even at the cost of slower growth and some jobs"}
Q112: {"完全没有腐败": "No corruption at all", "腐败大量存在": "Abundant corruption"}
Q113: {"少数人": "Few of them", "没有人": "None of them", "所有人": "All of them", "大多数人": "Most of them"}
Q118: {"经常": "Frequently", "总是": "Always", "很少": "Rarely", "从不": "Never"}
Q120: {"风险非常高": "Very high risk", "完全没有风险": "No risk at all"}
Q121: {"不好也不坏": "Neither good nor bad", "比较好": "Quite good", "比较坏": "Quite bad", "非常好": "Very good", "非常坏": "Very bad"}
Q122: {"很难说": "Hard to say", "同意": "Agree", "不同意": "Disagree"}
Q130: {"只要有工作可做就接纳他们": "Admit people so long as there are jobs for them", "接纳所有想来的人": "Admit everyone who wishes to come", "严格限制外国人前来的数量": "Strictly limit how many foreigners may come", "禁止其他国家的人前来": "Ban people from other countries from coming"}
Q131: {"完全不安全": "Not at all secure", "比较安全": "Quite secure", "非常安全": "Very secure", "不太安全": "Not very secure"}
Q132: {"不频繁": "Not frequently", "完全不频繁": "Not at all frequently", "比较频繁": "Quite frequently", "非常频繁": "Very frequently"}
Q139: {"否": "No", "是": "Yes"}
Q142: {"非常担心": "Very much", "不太担心": "Not much", "比较担心": "A good deal", "完全不担心": "Not at all"}
Q144: {"是": "Yes", "否": "No"}
Q149: {"自由": "Freedom", "平等": "Equality"}
Q150: {"自由": "Freedom", "安全": "Security"}
Q152: {"强大的国防力量": "Strong forces to defend the country", "让人们在工作场所和社区有更多发言权": "A greater say for people at work and in their communities", "更美丽的城市和乡村": "More beautiful cities and countryside", "强劲的经济增长": "Strong economic growth"}
Q154: {"遏制物价上涨": "Combating price rises", "让人们在政府重大决策中有更多发言权": "A greater say for people in major government decisions", "维护国内秩序": "Keeping order in the country", "保障言论自由": "Safeguarding free speech"}
Q156: {"经济稳定": "A stable economy", "迈向更有人情味、不那么冷漠的社会": "Moving towards a more humane and less impersonal society", "打击犯罪": "Combating crime", "迈向看重思想胜过金钱的社会": "Moving towards a society that values ideas above money"}
Q158: {"完全同意": "Completely agree", "完全不同意": "Completely disagree"}
Q163: {"变好了很多": "A lot better off", "变差了很多": "A lot worse off"}
Q164: {"完全不重要": "Not at all important", "非常重要": "Very important"}
Q165: {"否": "No", "是": "Yes"}
Q171: {"每年一次": "Once a year", "每月一次": "Once a month", "从不或几乎从不": "Never or practically never", "只在特定的宗教节日": "Only on special holy days", "每周不止一次": "More than once a week", "每周一次": "Once a week", "比这更少": "Less often"}
Q172: {"只在特定的宗教节日": "Only on special holy days", "每年一次": "Once a year", "只在参加宗教仪式时": "Only at religious services", "每周数次": "Several times a week", "比这更少": "Less often", "每天数次": "Several times a day", "每天一次": "Once a day", "从不或几乎从不": "Never or practically never"}
Q173: {"无神论者": "An atheist", "不信教的人": "Not a religious person", "信教的人": "A religious person"}
Q174: {"遵守宗教规范和礼仪": "Observing religious rules and ceremonies", "对他人行善": "Doing good to others"}
Q175: {"理解现世生活的意义": "Making sense of life in this world", "理解来世的意义": "Making sense of life after death"}
Q176: {"完全不同意": "Completely disagree", "完全同意": "Completely agree"}
Q177: {"完全不能接受": "Never justifiable", "完全能接受": "Always justifiable"}
Q196: {"大概应该有权": "Probably should have the right", "肯定应该有权": "Definitely should have the right", "肯定不应该有权": "Definitely should not have the right", "大概不应该有权": "Probably should not have the right"}
Q199: {"有些感兴趣": "Somewhat interested", "完全不感兴趣": "Not at all interested", "非常感兴趣": "Very interested", "不太感兴趣": "Not very interested"}
Q200: {"从不": "Never", "偶尔": "Occasionally", "经常": "Frequently"}
Q201: {"从不": "Never", "每周": "Weekly", "每天": "Daily", "每月": "Monthly", "少于每月一次": "Less than monthly"}
Q209: {"绝不会做": "Would never do", "曾经做过": "Have done", "可能会做": "Might do"}
Q221: {"从不": "Never", "通常": "Usually", "总是": "Always"}
Q224: {"非常常见": "Very often", "完全不常见": "Not at all often", "比较常见": "Fairly often", "不常见": "Not often"}
Q234: {"完全不重要": "Not at all important", "非常重要": "Very important", "不太重要": "Not very important", "比较重要": "Rather important"}
Q235: {"非常好": "Very good", "比较好": "Fairly good", "比较坏": "Fairly bad", "非常坏": "Very bad"}
Q240: {"左": "Left", "右": "Right"}
Q241: {"完全不是民主的必备特征": "Not at all essential to democracy", "肯定是民主的必备特征": "Definitely essential to democracy"}
Q250: {"完全不重要": "Not at all important", "绝对重要": "Absolutely important"}
Q251: {"完全不民主": "Not at all democratic", "完全民主": "Completely democratic"}
Q252: {"完全不满意": "Not satisfied at all", "完全满意": "Completely satisfied"}
Q253: {"非常受尊重": "A great deal of respect", "不太受尊重": "Not much respect", "比较受尊重": "A fair amount of respect", "完全不受尊重": "No respect at all"}
Q254: {"非常自豪": "Very proud", "不太自豪": "Not very proud", "完全不自豪": "Not at all proud", "比较自豪": "Quite proud"}
Q255: {"不太亲近": "Not very close", "非常亲近": "Very close", "亲近": "Close", "完全不亲近": "Not close at all"}
