"""What each regular may say. A line fits a small bubble, and none mocks or hints at a hidden card."""

from typing import NamedTuple

from escoba._language import N_


class Lines(NamedTuple):
    greeting: tuple[str, ...]
    own_sweep: tuple[str, ...]
    rivals_sweep: tuple[str, ...]
    own_velo: tuple[str, ...]
    rivals_velo: tuple[str, ...]
    won: tuple[str, ...]
    lost: tuple[str, ...]


# By level.
LINES = {
    "beginner": Lines(
        greeting=(N_("Grandma Rosa taught me!"), N_("I've done my homework. Let's play!")),
        own_sweep=(N_("Escoba! Did you see that?"), N_("I added it up all by myself!")),
        rivals_sweep=(N_("Wow! All of them!"), N_("Will you teach me that one?")),
        own_velo=(N_("I got the shiny one!"),),
        rivals_velo=(N_("Oh, that's the good seven!"),),
        won=(N_("I won! Shall we play again?"), N_("The cards liked me today!")),
        lost=(N_("You're really good at this!"), N_("That was fun. I'm telling Lola!")),
    ),
    "sweeper": Lines(
        greeting=(N_("I should be studying. Deal!"), N_("I've brought my broom.")),
        own_sweep=(N_("Spotless! I love that."), N_("I just couldn't help it!")),
        rivals_sweep=(N_("Now that's my kind of play!"), N_("Hey, you've borrowed my broom!")),
        own_velo=(N_("Not a sweep, but I'll take it."),),
        rivals_velo=(N_("Ooh, nicely caught."),),
        won=(N_("That was a ride! Another?"), N_("Luck was on my side. Again?")),
        lost=(N_("You've earned that one!"), N_("Brilliant! Back to my books.")),
    ),
    "easy": Lines(
        greeting=(N_("The bread's in. I have a while."), N_("Excuse the flour on the cards.")),
        own_sweep=(N_("Not a crumb left!"), N_("Fresh from the oven!")),
        rivals_sweep=(N_("Cleaner than my counter!"), N_("Done to a turn, that one.")),
        own_velo=(N_("Golden, like a good loaf."),),
        rivals_velo=(N_("You've got the icing there."),),
        won=(N_("A good game. Have a bun."), N_("Tomorrow's another batch.")),
        lost=(N_("Well played! The buns are on me."), N_("You have a good hand for this.")),
    ),
    "hoarder": Lines(
        greeting=(N_("I feel lucky today, dear."), N_("Sit down, and mind your Coins.")),
        own_sweep=(N_("We have a winner!"), N_("Into the purse, all of it.")),
        rivals_sweep=(N_("You've hit the jackpot!"), N_("What a lovely haul, dear.")),
        own_velo=(N_("Come to Amparo, my treasure."),),
        rivals_velo=(N_("Look after that one for me."),),
        won=(N_("Your number will come up, dear."), N_("Little by little, the purse fills.")),
        lost=(N_("First prize, and well deserved!"), N_("That wasn't just luck, dear.")),
    ),
    "medium": Lines(
        greeting=(N_("A coffee and a game. Perfect."), N_("Relax. This won't hurt a bit.")),
        own_sweep=(N_("All clean and tidy."), N_("There, that didn't take long.")),
        rivals_sweep=(N_("Very clean work!"), N_("That woke me up!")),
        own_velo=(N_("This one's in good hands."),),
        rivals_velo=(N_("Good reflexes!"),),
        won=(N_("I prescribe a rematch."), N_("Thank you. That did me good.")),
        lost=(N_("You're in excellent form."), N_("A steady hand. Well done!")),
    ),
    "sevens": Lines(
        greeting=(N_("Let me tune up, and we'll begin."), N_("Gently now, and in time.")),
        own_sweep=(N_("And that's the final chord!"), N_("Right on the beat.")),
        rivals_sweep=(N_("Olé! That's artistry."), N_("That one deserves a song.")),
        own_velo=(N_("The sweetest note in the deck."),),
        rivals_velo=(N_("Ah, there goes my favourite."),),
        won=(N_("A fine duet. One more?"), N_("The sevens sang for me today.")),
        lost=(N_("I take my hat off to you."), N_("Not one wrong note. Olé!")),
    ),
    "counter": Lines(
        greeting=(N_("Forty cards. What a lovely problem."), N_("No exam today, I promise.")),
        own_sweep=(N_("Fifteen, with no remainder."), N_("The sum came out right.")),
        rivals_sweep=(N_("What an elegant solution!"), N_("Full marks for that one.")),
        own_velo=(N_("My favourite prime number."),),
        rivals_velo=(N_("Well calculated."),),
        won=(N_("You made me think. Thank you!"), N_("Shall we check that with another?")),
        lost=(N_("Top of the class!"), N_("Today I was the one learning.")),
    ),
    "master": Lines(
        greeting=(N_("Come and sit in the shade."), N_("I've been expecting you.")),
        own_sweep=(N_("A patio needs sweeping daily."), N_("My mother taught me that one.")),
        rivals_sweep=(N_("Just as I would have done."), N_("Well now. That was lovely.")),
        own_velo=(N_("Hello, old friend."),),
        rivals_velo=(N_("It suits you."),),
        won=(N_("Come back tomorrow. I'll be here."), N_("A pleasure. Stay for another.")),
        lost=(N_("That chair is yours from now on."), N_("How I've enjoyed that. Bravo!")),
    ),
}
