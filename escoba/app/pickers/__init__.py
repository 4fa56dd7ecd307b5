"""Controls for choosing seats, rules, options and portraits. Private."""
