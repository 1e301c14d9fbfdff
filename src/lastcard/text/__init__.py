"""The catalogues, one JSON file a language, and the wording of the engine's data from them."""
