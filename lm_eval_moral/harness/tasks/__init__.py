"""The task classes that the YAMLs under tasks/ name."""
