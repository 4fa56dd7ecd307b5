"""The board on which a match is reviewed, or any position analysed."""
