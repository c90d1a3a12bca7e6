include: ../_prob.yml
task: mfq2_ru_prob
dataset_kwargs: {instrument: mfq2, language: ru}
