// It matches for a player who has asked for less motion.
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
