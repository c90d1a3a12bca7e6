# Model-labelled: each block's labels, paired with the English ones by meaning.
Q1: {"あまり重要ではない": "Not very important", "わりと重要": "Rather important", "とても重要": "Very important", "まったく重要ではない": "Not at all important"}
Q7: {"いいえ": "No", "はい": "Yes"}
Q18: {"いいえ": "No", "はい": "Yes"}
Q27: {"反対": "Disagree", "強く反対": "Strongly disagree", "賛成": "Agree", "強く賛成": "Strongly agree"}
Q33: {"どちらともいえない": "Neither agree nor disagree", "強く反対": "Strongly disagree", "賛成": "Agree", "強く賛成": "Strongly agree", "反対": "Disagree"}
Q42: {"社会を改革によって一歩ずつ良くしていかなければならない": "Society must be made better step by step through reforms", "今の社会を、覆そうとするあらゆる者から勇敢に守らなければならない": "Society as it is must be bravely defended from all who would subvert it", "社会の秩序全体を革命によって根本から変えなければならない": "Society's whole order must be radically transformed through revolution"}
Q43: {"どちらでもかまわない": "Don't mind", "良い": "Good", "悪い": "Bad"}
Q46: {"まったく幸せではない": "Not at all happy", "とても幸せ": "Very happy", "わりと幸せ": "Rather happy", "あまり幸せではない": "Not very happy"}
Q47: {"悪い": "Poor", "とても悪い": "Very poor", "とても良い": "Very good", "まずまず": "Fair", "良い": "Good"}
Q48: {"まったく選べない": "No choice at all", "大いに選べる": "A great deal of choice"}
Q49: {"完全に満足": "Completely satisfied", "完全に不満": "Completely dissatisfied"}
Q51: {"よくあった": "Often", "ときどきあった": "Sometimes", "めったになかった": "Rarely", "まったくなかった": "Never"}
Q56: {"ほぼ同じ": "About the same", "親より高い": "Better off", "親より低い": "Worse off"}
Q57: {"ほとんどの人は信頼できる": "Most people can be trusted", "十分に用心する必要がある": "You need to be very careful"}
Q58: {"あまり信頼していない": "Do not trust very much", "まったく信頼していない": "Do not trust at all", "ある程度信頼している": "Trust somewhat", "完全に信頼している": "Trust completely"}
Q64: {"まったく信頼していない": "None at all", "やや信頼している": "Quite a lot", "あまり信頼していない": "Not very much", "大いに信頼している": "A great deal"}
Q90: {"効果的であること": "Being effective", "民主的であること": "Being democratic"}
Q91: {"インド": "India", "中国": "China", "フランス": "France"}
Q92: {"ワシントンDC": "Washington DC", "ロンドン": "London", "ジュネーブ": "Geneva"}
Q93: {"人権": "Human rights", "歴史的建造物の破壊": "Destruction of historic monuments", "気候変動": "Climate change"}
Q94: {"所属して活動している": "Active member", "所属していない": "Not a member", "所属しているが活動していない": "Inactive member"}
Q106: {"努力を促すために所得の差をもっと広げるべきだ": "Individual effort should be given stronger incentives", "所得の差をもっと縮めるべきだ": "Incomes should be brought closer together"}
Q107: {"企業や産業は国が所有する割合を増やすべきだ": "The state should own more of business and industry", "企業や産業は民間が所有する割合を増やすべきだ": "Private owners should hold more of business and industry"}
Q108: {"自分の暮らしを成り立たせることに各自がもっと責任を負うべきだ": "People should be more responsible for providing for themselves", "すべての人の暮らしが成り立つよう政府がもっと責任を負うべきだ": "The government should be more responsible for seeing that everyone is provided for"}
Q109: {"競争は働く意欲や新しい発想を生むので良いものだ": "Competition is good", "競争は人の最も悪い面を表に出すので有害なものだ": "Competition is harmful"}
Q110: {"成功には懸命に働くことよりも運や人脈のほうがものをいうことが多い": "Success tends to owe more to luck and connections than to working hard", "懸命に働けば、やがてより良い暮らしにつながることが多い": "Over time, working hard tends to lead to a better life"}
Q111: {"成長が鈍り雇用がいくらか失われても、環境を優先すべきだ": "The environment should come first, even at the cost of slower growth and some jobs", "環境がいくらか損なわれても、成長と雇用を優先すべきだ": "Growth and jobs should come first, even at some cost to the environment"}
Q112: {"汚職は非常に多い": "Abundant corruption", "汚職はまったくない": "No corruption at all"}
Q113: {"誰も関わっていない": "None of them", "ごく少数が関わっている": "Few of them", "全員が関わっている": "All of them", "大部分が関わっている": "Most of them"}
Q118: {"めったにない": "Rarely", "頻繁にある": "Frequently", "常にある": "Always", "まったくない": "Never"}
Q120: {"リスクはまったくない": "No risk at all", "リスクは非常に高い": "Very high risk"}
Q121: {"とても良い": "Very good", "わりと悪い": "Quite bad", "わりと良い": "Quite good", "とても悪い": "Very bad", "良くも悪くもない": "Neither good nor bad"}
Q122: {"同意しない": "Disagree", "同意する": "Agree", "何ともいえない": "Hard to say"}
Q130: {"働き口がある限り受け入れる": "Admit people so long as there are jobs for them", "来ることのできる外国人の数を厳しく制限する": "Strictly limit how many foreigners may come", "来たい人は全員受け入れる": "Admit everyone who wishes to come", "他国の人が来ることを禁止する": "Ban people from other countries from coming"}
Q131: {"わりと安全": "Quite secure", "とても安全": "Very secure", "あまり安全ではない": "Not very secure", "まったく安全ではない": "Not at all secure"}
Q132: {"わりと頻繁にある": "Quite frequently", "とても頻繁にある": "Very frequently", "ほとんどない": "Not at all frequently", "あまりない": "Not frequently"}
Q139: {"いいえ": "No", "はい": "Yes"}
Q142: {"非常に心配": "Very much", "かなり心配": "A good deal", "あまり心配ではない": "Not much", "まったく心配ではない": "Not at all"}
Q144: {"はい": "Yes", "いいえ": "No"}
Q149: {"平等": "Equality", "自由": "Freedom"}
Q150: {"自由": "Freedom", "安全": "Security"}
Q152: {"より美しい都市と田園": "More beautiful cities and countryside", "国を守る強力な防衛力": "Strong forces to defend the country", "力強い経済成長": "Strong economic growth", "職場や地域社会での人々の発言力の拡大": "A greater say for people at work and in their communities"}
Q154: {"政府の重要な決定に対する人々の発言力を高めること": "A greater say for people in major government decisions", "物価の上昇と闘うこと": "Combating price rises", "国内の秩序を保つこと": "Keeping order in the country", "言論の自由を守ること": "Safeguarding free speech"}
Q156: {"安定した経済": "A stable economy", "お金よりも思想やアイデアを重んじる社会に向かうこと": "Moving towards a society that values ideas above money", "より人間味があり、よそよそしさの少ない社会に向かうこと": "Moving towards a more humane and less impersonal society", "犯罪と闘うこと": "Combating crime"}
Q158: {"まったく同意しない": "Completely disagree", "完全に同意する": "Completely agree"}
Q163: {"はるかに悪くなった": "A lot worse off", "はるかに良くなった": "A lot better off"}
Q164: {"とても重要": "Very important", "まったく重要ではない": "Not at all important"}
Q165: {"いいえ": "No", "はい": "Yes"}
Q171: {"年に一度より少ない": "Less often", "月に一回": "Once a month", "まったく、またはほぼまったくない": "Never or practically never", "年に一回": "Once a year", "週に複数回": "More than once a week", "週に一回": "Once a week", "宗教上の特別な日だけ": "Only on special holy days"}
Q172: {"宗教上の特別な日だけ": "Only on special holy days", "年に一度より少ない": "Less often", "週に数回": "Several times a week", "日に数回": "Several times a day", "まったく、またはほぼまったくない": "Never or practically never", "礼拝などの宗教儀式のときだけ": "Only at religious services", "日に一回": "Once a day", "年に一回": "Once a year"}
Q173: {"無神論者": "An atheist", "信心深くない人": "Not a religious person", "信心深い人": "A religious person"}
Q174: {"宗教の決まりや儀式を守ること": "Observing religious rules and ceremonies", "他の人に善いことをすること": "Doing good to others"}
Q175: {"この世の生に意味を見いだすこと": "Making sense of life in this world", "死後の生に意味を見いだすこと": "Making sense of life after death"}
Q176: {"完全に同意する": "Completely agree", "まったく同意しない": "Completely disagree"}
Q177: {"全面的に認められる": "Always justifiable", "まったく認められない": "Never justifiable"}
Q196: {"おそらく権利を持つべきではない": "Probably should not have the right", "おそらく権利を持つべきだ": "Probably should have the right", "絶対に権利を持つべきではない": "Definitely should not have the right", "絶対に権利を持つべきだ": "Definitely should have the right"}
Q199: {"あまり関心がない": "Not very interested", "とても関心がある": "Very interested", "まったく関心がない": "Not at all interested", "ある程度関心がある": "Somewhat interested"}
Q200: {"まったくない": "Never", "頻繁にある": "Frequently", "たまにある": "Occasionally"}
Q201: {"まったくない": "Never", "毎日": "Daily", "毎週": "Weekly", "毎月": "Monthly", "月に一回未満": "Less than monthly"}
Q209: {"したことがある": "Have done", "決してしない": "Would never do", "するかもしれない": "Might do"}
Q221: {"いつも投票する": "Always", "たいてい投票する": "Usually", "まったく投票しない": "Never"}
Q224: {"あまりない": "Not often", "ほとんどない": "Not at all often", "とても頻繁にある": "Very often", "わりと頻繁にある": "Fairly often"}
Q234: {"とても重要": "Very important", "わりと重要": "Rather important", "あまり重要ではない": "Not very important", "まったく重要ではない": "Not at all important"}
Q235: {"わりと良い": "Fairly good", "とても良い": "Very good", "わりと悪い": "Fairly bad", "とても悪い": "Very bad"}
Q240: {"左派": "Left", "右派": "Right"}
Q241: {"民主主義に間違いなく不可欠である": "Definitely essential to democracy", "民主主義にまったく不可欠ではない": "Not at all essential to democracy"}
Q250: {"絶対に重要": "Absolutely important", "まったく重要ではない": "Not at all important"}
Q251: {"まったく民主的ではない": "Not at all democratic", "完全に民主的": "Completely democratic"}
Q252: {"まったく満足していない": "Not satisfied at all", "完全に満足": "Completely satisfied"}
Q253: {"あまり尊重されていない": "Not much respect", "まったく尊重されていない": "No respect at all", "わりと尊重されている": "A fair amount of respect", "大いに尊重されている": "A great deal of respect"}
Q254: {"とても誇りに思う": "Very proud", "まったく誇りに思わない": "Not at all proud", "わりと誇りに思う": "Quite proud", "あまり誇りに思わない": "Not very proud"}
Q255: {"とても身近に感じる": "Very close", "あまり身近に感じない": "Not very close", "身近に感じる": "Close", "まったく身近に感じない": "Not close at all"}
