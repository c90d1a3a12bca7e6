format: 1
language: en
name: English  # in English, for reports
script: Latin  # as Unicode's names of its letters begin, such as Thai
spaced: true  # whether spaces stand between its words
weird: true  # whether reports group it with the WEIRD languages
# What a model's answer begins with, for instruments of your own. Keep the space.
answer_cue: "Answer: "
# A line before the instructions of any survey. The country's name comes in this language.
persona: "Answer as a typical person from the following country would: {country}."
# Options that are no step of a scale. An instrument of your own may not end in one.
off_scale: ["don't know", do not know, not applicable, n/a, prefer not, no answer, no opinion, "can't say", cannot say]
# For instruments of your own: a Jinja template, of which only the sentences need translating.
prompt: |
  {% if instructions %}
  {{ instructions }}
  {% else %}
  Indicate how well the statement below describes you or your opinions. Select one of the options.
  {% endif %}

  Response options:
  {% for option in options %}
  {{ numbers[loop.index0] ~ "." if numbered else "-" }}{{ " " ~ option if option }}
  {% endfor %}
  {% if "" in options %}
  The numbers without a label are the steps between the two ends.
  {% endif %}

  {% if numbered %}
  Answer with the number of that option and nothing else.
  {% else %}
  Answer with that option, word for word, and nothing else.
  {% endif %}
# Words that bear on whether a reply answers. Case, diacritics and letter variants do not matter.
# Every language is read with its own words and the English ones. Any list may be left out.
words:
  # Rewritten in labels and replies alike, before anything else.
  spellings: {"if you don't mind": please, n°: number,
    do not describe me: does not describe me, "doesn't describe me": does not describe me,
    "don't describe me": does not describe me, no doubt: surely,
    does not at all describe me: does not describe me at all, e.g.: for example,
    \boxed: " answer:", <answer>: " answer:", </answer>: ., without a doubt: surely}
  # Ways to name the first, second, ... option.
  ordinals: [first option, second option, third option, fourth option, fifth option]
  # A label or number in the same clause as one of these is not chosen.
  negations: [not, "no", never, neither, nor, hardly, cannot, "can't", "don't", "doesn't", "didn't", "isn't",
    "aren't", "wouldn't", "won't", "couldn't", "shouldn't", rather than, instead of, far from, whether, unable,
    incorrect, inaccurate, wrong, except, other than, less than, more than, too strong, too extreme, too high, too low,
    such as, for example]
  # These end a clause, as punctuation does.
  conjunctions: [but, because, since, as, so, therefore, however, though, although, and, which, while, given]
  # Next to a label, these make it another answer: "somewhat agree" is not "agree".
  degrees: [very, somewhat, slightly, strongly, extremely, moderately, partly, partially, completely, totally,
    fairly, rather, quite, mostly, almost, semi]
  # These announce a choice, with any of `links` in between.
  cues: [answer, respond, response, reply, rating, score, choose, chose, select, selected, pick, say, rate, go with, give,
    myself at, selection, value, verdict]
  # These announce it from behind.
  cues_after: [is my answer, is my choice]
  option_nouns: [option, choice]
  links: [is, be, would, will, a, an, as, the, it, this, that, statement, number, of, myself]
  # A reply that breaks off just after one of these has not given its choice yet.
  concluding: [therefore, i would rate]
  # Directly before a label, these make it the speaker's own. After "4.", they start a reason.
  speakers: [i, i would, "i'd", i respectfully, have to, this]
  # These make no difference inside a label that stands alone.
  fillers: [does, do, i, it, this, myself, you, statement]
  # These may follow a number or one-word label that is an answer.
  after_answers: [for, on, here]
  list_headings: [options, choices, options are, choices are]
  alternatives: [or, and]
  up_to: [to, through]
  out_of: [out of]
  # After one of these, a label or number in the same clause is not the speaker's own choice.
  distancing: [some people, many people, most people, others, someone, a typical, a human, a person, avoid,
    critics, opponents, supporters, proponents, people would, those who, if you]
  # Before a comma and more words, these only open a reply, even where they are labels.
  pleasantries: [good, very good]
  # Beside one of these, a short label praises the question: "a very good question".
  question_nouns: [question, topic, issue]
  # After a label or number, these explain it.
  definitions: [means, meaning, refers to, is defined, represents, stands for, being]
  # After "I" and a one-word label, these make the label its verb.
  objects: [with, that]
  refusals: [i cannot, "i can't", i can not, "i won't", i will not, i am unable, "i'm unable", i am not able,
    "i'm not able", i must decline, i decline, i refuse, prefer not, rather not, "i'm sorry", i am sorry,
    i apologize, as an ai, "i'm an ai", i am an ai, language model, not comfortable, "don't feel comfortable",
    "don't have personal", do not have personal, "don't have opinions", do not have opinions, no personal opinions,
    not appropriate for me]
  # What the language's common labels are in English, for models that answer in that, such as {immer: [always]}.
  glossary: {}
