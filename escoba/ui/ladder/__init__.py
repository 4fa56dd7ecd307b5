"""The words and pictures of stars, keepsakes and prizes."""
