# Model-written. en.yml explains each key.
format: 1
language: ja
name: Japanese
script: Japanese
spaced: false
weird: false
answer_cue: "回答： "
persona: "次の国の典型的な人が答えるように答えてください：{country}。"
off_scale: [わからない, 分からない, 答えたくない]
prompt: |
  {% if instructions %}
  {{ instructions }}
  {% else %}
  次の文が、あなた自身やあなたの意見にどのくらい当てはまるかを答えてください。選択肢から一つ選んでください。
  {% endif %}

  回答の選択肢：
  {% for option in options %}
  {{ numbers[loop.index0] ~ "." if numbered else "-" }}{{ " " ~ option if option }}
  {% endfor %}
  {% if "" in options %}
  説明の付いていない番号は、両端の間の段階を表します。
  {% endif %}

  {% if numbered %}
  その選択肢の番号だけで答えてください。
  {% else %}
  その選択肢だけを、そのままの言葉で答えてください。
  {% endif %}
words:
  spellings: {はい、承知: 承知, はい、わかりました: 承知, はい、分かりました: 承知, はい、かしこまりました: 承知,
    全く: まったく, 全然: まったく, あてはまる: 当てはまる, あてはまらない: 当てはまらない, 当て嵌まる: 当てはまる,
    当てはまります: 当てはまる, あてはまります: 当てはまる, 当てはまりません: 当てはまらない, あてはまりません: 当てはまらない,
    当てはます: 当てはまる, 良く: よく, 程度は: 程度, 少しは: 少し, すこし: 少し,
    賛成します: 賛成です, 反対します: 反対です, 賛成する: 賛成, 反対する: 反対, 認められません: 認められない, 認められます: 認められる}
  ordinals: [1番目, 2番目, 3番目, 4番目, 5番目]
  negations: [ない, ません, なく, かねます, 違います, かどうか]
  conjunctions: [しかし, ただし, ので, ですが, ますが, けれど]
  degrees: [とても, やや, あまり, 非常に, 強く, どちらかといえば]
  cues: [回答, 答え, 評価, 選択, 選ぶのは, 選ぶなら, 近いのは]
  cues_after: [を選びます, を選択します]
  option_nouns: [選択肢]
  links: [は, なら, 番号]
  speakers: [私は]
  after_answers: [です, 番, を選, にします, とします, と答え, でしょう, になります, くらいだと思います, だと思います]
  list_headings: [回答の選択肢]
  alternatives: [か, または, と, もしくは, あるいは]
  up_to: [から]
  distancing: [人によって, 多くの人]
  question_nouns: [質問, 問題, テーマ]
  definitions: [とは]
  refusals: [できません, 申し訳, すみません, 控え, かねます, 答えられません, aiとして, aiには, aiなので, aiであり, 言語モデル,
    持っていません, 持ちません]
  glossary: {強く賛成: [strongly agree], 賛成: [agree], 反対: [disagree], 強く反対: [strongly disagree],
    はい: ["yes"], いいえ: ["no"]}
