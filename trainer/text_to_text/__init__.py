"""The denormalization thesis as published: a BART that writes the whole text again."""
