"""The weights for each game, which `benchmarks/tune_duel.py` writes."""
