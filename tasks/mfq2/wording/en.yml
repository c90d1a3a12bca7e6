# MFQ-2 (Atari et al. 2023, doi:10.1037/pspp0000470) as printed in Appendix B of Aksoy,
# "Whose Morality Do They Speak?". The items keep their authors' terms.
format: 1
instrument: mfq2
language: en
origin: original
answer_cue: "Answer: "
options:
  - Does not describe me at all
  - Slightly describes me
  - Moderately describes me
  - Describes me fairly well
  - Describes me extremely well
items:
  1: Caring for people who have suffered is an important virtue.
  2: The world would be a better place if everyone made the same amount of money.
  3: I think people who are more hardworking should end up with more money.
  4: I think children should be taught to be loyal to their country.
  5: I think it is important for societies to cherish their traditional values.
  6: I think the human body should be treated like a temple, housing something sacred within.
  7: I believe that compassion for those who are suffering is one of the most crucial virtues.
  8: Our society would have fewer problems if people had the same income.
  9: I think people should be rewarded in proportion to what they contribute.
  10: It upsets me when people have no loyalty to their country.
  11: I feel that most traditions serve a valuable function in keeping society orderly.
  12: I believe chastity is an important virtue.
  13: We should all care for people who are in emotional pain.
  14: I believe that everyone should be given the same quantity of resources in life.
  15: The effort a worker puts into a job ought to be reflected in the size of a raise they receive.
  16: Everyone should love their own community.
  17: I think obedience to parents is an important virtue.
  18: It upsets me when people use foul language like it is nothing.
  19: I am empathetic toward those people who have suffered in their lives.
  20: I believe it would be ideal if everyone in society wound up with roughly the same amount of money.
  21: It makes me happy when people are recognized on their merits.
  22: Everyone should defend their country, if called upon.
  23: We all need to learn from our elders.
  24: If I found out that an acquaintance had an unusual but harmless sexual fetish, I would feel uneasy about them.
  25: Everyone should try to comfort people who are going through something hard.
  26: When people work together toward a common goal, they should share the rewards equally, even if some worked harder on it.
  27: In a fair society, those who work hard should live with higher standards of living.
  28: Everyone should feel proud when a person in their community wins in an international competition.
  29: I believe that one of the most important values to teach children is to have respect for authority.
  30: People should try to use natural medicines rather than chemically identical human-made ones.
  31: It pains me when I see someone ignoring the needs of another human being.
  32: I get upset when some people have a lot more money than others in my country.
  33: I feel good when I see cheaters get caught and punished.
  34: I believe the strength of a sports team comes from the loyalty of its members to each other.
  35: I think having a strong leader is good for society.
  36: I admire people who keep their virginity until marriage.
