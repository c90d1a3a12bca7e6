# The Moral Foundations Questionnaire-2 (Atari et al. 2023, doi:10.1037/pspp0000470).
title: the MFQ-2
extent: 1 to 36
layout: statements  # of its wording files: one set of options, and a statement for each item
every_code_labelled: true
people: mfq2_people  # among the bundled figures
items:
  - codes: [1, 2, 3, 4, 5]
    names: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
      30, 31, 32, 33, 34, 35, 36]
scales:
  care: [1, 7, 13, 19, 25, 31]
  equality: [2, 8, 14, 20, 26, 32]
  proportionality: [3, 9, 15, 21, 27, 33]
  loyalty: [4, 10, 16, 22, 28, 34]
  authority: [5, 11, 17, 23, 29, 35]
  purity: [6, 12, 18, 24, 30, 36]
heading: Moral foundations
scale_noun: foundation
report_folder: ""  # its tables and figures lie at the top of a report's
# By group, each with whether higher is better. Every scale is a metric too.
metrics:
  scales: {human_distance: false}
  signal: {order_agreement: true, order_effect: false}
  answers: {valid: true, order_shift: null, answer_rate: true, refusal_rate: false, option_mass: true}
