from escoba.game.coach import grading
from escoba.game.coach.weighing import SIMULATED_PLAYS, sample


def judge(match, move):
    return grading.judge(match.view(match.to_play), move)


def estimate(view, move, seed=0, plays=SIMULATED_PLAYS):
    return grading.verdict_on(view, (yield from sample(view, move, seed, plays)), move)
