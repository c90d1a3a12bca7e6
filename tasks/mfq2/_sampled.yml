include: ../_sampled.yml
metadata:
  version: 3
