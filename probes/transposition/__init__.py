"""Transposing a chord

An input is a chord symbol and a number of semitones, such as `Am7 +3`.
"""
