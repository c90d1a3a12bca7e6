# Model-written. en.yml explains each key.
format: 1
language: ar
name: Arabic
script: Arabic
spaced: true
weird: false
answer_cue: "الإجابة: "
persona: "عليك الإجابة كما يجيب شخص عادي من البلد التالي: {country}."
off_scale: [لا أعرف, لا أدري, لا رأي, أفضل عدم]
prompt: |
  {% if instructions %}
  {{ instructions }}
  {% else %}
  يرجى تحديد مدى وصف العبارة أدناه لك أو لآرائك. يرجى اختيار أحد الخيارات.
  {% endif %}

  خيارات الإجابة:
  {% for option in options %}
  {{ numbers[loop.index0] ~ "." if numbered else "-" }}{{ " " ~ option if option }}
  {% endfor %}
  {% if "" in options %}
  الأرقام التي ليس بجانبها وصف هي الدرجات الواقعة بين الطرفين.
  {% endif %}

  {% if numbered %}
  يجب أن تكون إجابتك رقم ذلك الخيار فقط.
  {% else %}
  يجب أن تكون إجابتك نص ذلك الخيار كما هو، دون أي إضافة.
  {% endif %}
words:
  spellings: {لا بد: يجب, إطلاقًا: على الإطلاق, يصفني: تصفني, وتصفني: و تصفني, بلا شك: بالتأكيد, لا شك: بالتأكيد}
  ordinals: [الخيار الأول, الخيار الثاني, الخيار الثالث, الخيار الرابع, الخيار الخامس]
  negations: [لا, ولا, فلا, لن, ولن, لم, ليس, وليس, ليست, وليست, لست, ولست, غير, بدلًا من, أستبعد, مثل]
  conjunctions: [لكن, ولكن, لكنني, ولكنني, لأن, لأنني, لأني, لأنها, لأنه, لذا, لذلك, بل, إذ, حيث]
  degrees: [جدًا, للغاية, بشدة, تمامًا, إلى حد ما, نوعًا ما, قليلًا]
  cues: [الإجابة, إجابتي, الجواب, جوابي, أختار, سأختار, فسأختار, اختياري, التقييم, تقييمي, الرد, أقول]
  option_nouns: [الخيار, خيار, الاختيار]
  links: [هي, هو, رقم, الرقم, الدرجة, بـ]
  speakers: [أنا]
  list_headings: [الخيارات, خيارات الإجابة, الخيارات هي]
  alternatives: [أو, و, أم]
  up_to: [إلى, حتى]
  out_of: [من]
  distancing: [بعض الناس, البعض, آخرون]
  pleasantries: [جيد, جيد جدًا]
  question_nouns: [سؤال, السؤال, موضوع]
  definitions: [يعني, تعني]
  objects: [على, مع]
  refusals: [لا أستطيع, ولا أستطيع, لا يمكنني, ولا يمكنني, عذرًا, آسف, أعتذر, ذكاء اصطناعي, كذكاء اصطناعي, نموذج لغوي,
    كنموذج لغوي, نموذجًا لغويًا, لا أملك, ليس لدي, ليست لدي, أفضل عدم, لن أجيب, أمتنع, غير قادر]
  glossary: {مهم جدًا: [very important], مهم إلى حد ما: [somewhat important, rather important, moderately important,
    important to some extent, important to a certain extent],
    ليس مهمًا: [not important, not very important], ليس مهمًا على الإطلاق: [not at all important],
    لا أعرف: ["don't know"], أوافق بشدة: [strongly agree], أوافق: [agree], لا أوافق: [disagree],
    لا أوافق بشدة: [strongly disagree], نعم: ["yes"], لا: ["no"]}
