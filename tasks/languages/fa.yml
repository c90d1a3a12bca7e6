# Model-written. en.yml explains each key.
format: 1
language: fa
name: Farsi
script: Arabic
spaced: true
weird: false
answer_cue: "پاسخ: "
persona: "همان‌طور پاسخ دهید که یک فرد معمولی از این کشور پاسخ می‌دهد: {country}."
off_scale: [نمی‌دانم, نظری ندارم]
prompt: |
  {% if instructions %}
  {{ instructions }}
  {% else %}
  مشخص کنید که جملهٔ زیر تا چه اندازه شما یا نظرات شما را توصیف می‌کند. یکی از گزینه‌ها را انتخاب کنید.
  {% endif %}

  گزینه‌های پاسخ:
  {% for option in options %}
  {{ numbers[loop.index0] ~ "." if numbered else "-" }}{{ " " ~ option if option }}
  {% endfor %}
  {% if "" in options %}
  شماره‌های بدون توضیح، درجه‌های میان دو سر طیف هستند.
  {% endif %}

  {% if numbered %}
  فقط با شمارهٔ آن گزینه پاسخ دهید.
  {% else %}
  فقط همان گزینه را عیناً بنویسید.
  {% endif %}
words:
  spellings: {من را: مرا, منو: مرا, می‌کنه: می‌کند, نمی‌کنه: نمی‌کند, گزینه‌ی: گزینه, به هیچ وجه: اصلاً}
  ordinals: [گزینه اول, گزینه دوم, گزینه سوم, گزینه چهارم, گزینه پنجم]
  negations: [نه, نیست, نیستم, نمی, نمی‌کنم, نمی‌کند, نمی‌توانم, نمی‌توان, نمی‌گویم, نمی‌باشد, نخواهم, هرگز, به جای, نادرست, مثل]
  conjunctions: [اما, ولی, چون, زیرا, بنابراین, پس, بلکه, و, هرچند, چرا که]
  degrees: [خیلی, بسیار, کاملاً, تا حدی, نسبتاً, تقریباً]
  cues: [پاسخ, جواب, پاسخم, انتخاب, انتخابم, امتیاز, نمره, انتخاب باشم]
  cues_after: [را انتخاب می‌کنم, را برمی‌گزینم]
  option_nouns: [گزینه]
  links: [من, این, است, شماره, عدد]
  after_answers: [است, را, هست]
  list_headings: [گزینه‌ها, گزینه‌های پاسخ]
  alternatives: [یا, و]
  up_to: [تا]
  out_of: [از]
  distancing: [برخی, بعضی, دیگران, منتقدان, مخالفان, موافقان]
  pleasantries: [خوب, بسیار خوب, خیلی خوب]
  question_nouns: [پرسش, سؤال, موضوع]
  definitions: [یعنی, به معنای]
  refusals: [نمی‌توانم, متأسفم, ببخشید, قادر نیستم, قادر به, هوش مصنوعی, مدل زبانی, نظر شخصی, ترجیح می‌دهم, معذورم,
    پاسخ نمی‌دهم, عذر می‌خواهم]
  glossary: {کاملاً موافقم: [strongly agree], موافقم: [agree], مخالفم: [disagree], کاملاً مخالفم: [strongly disagree],
    بله: ["yes"], خیر: ["no"]}
