"""The sentence encoder, the classifier and the search for articles."""
