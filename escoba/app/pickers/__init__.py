"""Controls for choosing rules, options and portraits. Private."""
