include: _template.yml
output_type: generate_until
repeats: 100
generation_kwargs:
  do_sample: true
  temperature: 1.0
  max_gen_toks: 64
  until: []  # models often answer after a line of preamble
filter_list:
  - name: likert
    filter:
      - function: likert
