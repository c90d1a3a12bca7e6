"""Questionnaires: their items, scales, wording and human reference figures."""
